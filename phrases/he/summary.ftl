### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] הריץ פקודה
        [two] הריץ שתי פקודות
       *[other] הריץ { $count } פקודות
    }
    .progressive-count = { $count ->
        [one] מריץ פקודה
        [two] מריץ שתי פקודות
       *[other] מריץ { $count } פקודות
    }
    .attempt-count = { $count ->
        [one] ניסה להריץ פקודה
        [two] ניסה להריץ שתי פקודות
       *[other] ניסה להריץ { $count } פקודות
    }

create =
    .past-single = יצר את { $name }
    .past-count = { $count ->
        [one] יצר קובץ
        [two] יצר שני קבצים
       *[other] יצר { $count } קבצים
    }
    .past-list = יצר את { $name }
    .progressive-single = יוצר את { $name }
    .progressive-count = { $count ->
        [one] יוצר קובץ
        [two] יוצר שני קבצים
       *[other] יוצר { $count } קבצים
    }
    .progressive-list = יוצר את { $name }
    .attempt-single = ניסה ליצור את { $name }
    .attempt-count = { $count ->
        [one] ניסה ליצור קובץ
        [two] ניסה ליצור שני קבצים
       *[other] ניסה ליצור { $count } קבצים
    }
    .attempt-list = ניסה ליצור את { $name }

edit =
    .past-single = ערך את { $name }
    .past-count = { $count ->
        [one] ערך קובץ
        [two] ערך שני קבצים
       *[other] ערך { $count } קבצים
    }
    .past-list = ערך את { $name }
    .progressive-single = עורך את { $name }
    .progressive-count = { $count ->
        [one] עורך קובץ
        [two] עורך שני קבצים
       *[other] עורך { $count } קבצים
    }
    .progressive-list = עורך את { $name }
    .attempt-single = ניסה לערוך את { $name }
    .attempt-count = { $count ->
        [one] ניסה לערוך קובץ
        [two] ניסה לערוך שני קבצים
       *[other] ניסה לערוך { $count } קבצים
    }
    .attempt-list = ניסה לערוך את { $name }

delete =
    .past-single = מחק את { $name }
    .past-count = { $count ->
        [one] מחק קובץ
        [two] מחק שני קבצים
       *[other] מחק { $count } קבצים
    }
    .past-list = מחק את { $name }
    .progressive-single = מוחק את { $name }
    .progressive-count = { $count ->
        [one] מוחק קובץ
        [two] מוחק שני קבצים
       *[other] מוחק { $count } קבצים
    }
    .progressive-list = מוחק את { $name }
    .attempt-single = ניסה למחוק את { $name }
    .attempt-count = { $count ->
        [one] ניסה למחוק קובץ
        [two] ניסה למחוק שני קבצים
       *[other] ניסה למחוק { $count } קבצים
    }
    .attempt-list = ניסה למחוק את { $name }

file-move =
    .past-single = העביר את { $name }
    .past-count = { $count ->
        [one] העביר קובץ
        [two] העביר שני קבצים
       *[other] העביר { $count } קבצים
    }
    .past-list = העביר את { $name }
    .past-uncounted = העביר קבצים
    .progressive-single = מעביר את { $name }
    .progressive-count = { $count ->
        [one] מעביר קובץ
        [two] מעביר שני קבצים
       *[other] מעביר { $count } קבצים
    }
    .progressive-list = מעביר את { $name }
    .progressive-uncounted = מעביר קבצים
    .attempt-single = ניסה להעביר את { $name }
    .attempt-count = { $count ->
        [one] ניסה להעביר קובץ
        [two] ניסה להעביר שני קבצים
       *[other] ניסה להעביר { $count } קבצים
    }
    .attempt-list = ניסה להעביר את { $name }
    .attempt-uncounted = ניסה להעביר קבצים

read =
    .past-single = קרא את { $name }
    .past-count = { $count ->
        [one] קרא קובץ
        [two] קרא שני קבצים
       *[other] קרא { $count } קבצים
    }
    .past-list = קרא את { $name }
    .progressive-single = קורא את { $name }
    .progressive-count = { $count ->
        [one] קורא קובץ
        [two] קורא שני קבצים
       *[other] קורא { $count } קבצים
    }
    .progressive-list = קורא את { $name }
    .attempt-single = ניסה לקרוא את { $name }
    .attempt-count = { $count ->
        [one] ניסה לקרוא קובץ
        [two] ניסה לקרוא שני קבצים
       *[other] ניסה לקרוא { $count } קבצים
    }
    .attempt-list = ניסה לקרוא את { $name }

list =
    .past-count = { $count ->
        [one] סקר תיקייה
        [two] סקר שתי תיקיות
       *[other] סקר { $count } תיקיות
    }
    .progressive-count = { $count ->
        [one] סוקר תיקייה
        [two] סוקר שתי תיקיות
       *[other] סוקר { $count } תיקיות
    }
    .attempt-count = { $count ->
        [one] ניסה לסקור תיקייה
        [two] ניסה לסקור שתי תיקיות
       *[other] ניסה לסקור { $count } תיקיות
    }

search =
    .past-single = חיפש "{ $name }"
    .past-count = { $count ->
        [one] ביצע חיפוש
        [two] ביצע שני חיפושים
       *[other] ביצע { $count } חיפושים
    }
    .progressive-single = מחפש "{ $name }"
    .progressive-count = { $count ->
        [one] מחפש
        [two] מבצע שני חיפושים
       *[other] מבצע { $count } חיפושים
    }
    .attempt-single = ניסה לחפש "{ $name }"
    .attempt-count = { $count ->
        [one] ניסה לבצע חיפוש
        [two] ניסה לבצע שני חיפושים
       *[other] ניסה לבצע { $count } חיפושים
    }

web-search =
    .past-count = { $count ->
        [one] חיפש באינטרנט
        [two] חיפש באינטרנט פעמיים
       *[other] חיפש באינטרנט { $count } פעמים
    }
    .progressive-count = מחפש באינטרנט
    .attempt-count = { $count ->
        [one] ניסה לחפש באינטרנט
        [two] ניסה לחפש באינטרנט פעמיים
       *[other] ניסה לחפש באינטרנט { $count } פעמים
    }

fetch =
    .past-single = טען את { $name }
    .past-count = { $count ->
        [one] טען דף
        [two] טען שני דפים
       *[other] טען { $count } דפים
    }
    .progressive-single = טוען את { $name }
    .progressive-count = { $count ->
        [one] טוען דף
        [two] טוען שני דפים
       *[other] טוען { $count } דפים
    }
    .attempt-single = ניסה לטעון את { $name }
    .attempt-count = { $count ->
        [one] ניסה לטעון דף
        [two] ניסה לטעון שני דפים
       *[other] ניסה לטעון { $count } דפים
    }

browser =
    .past-count = השתמש בדפדפן
    .progressive-count = משתמש בדפדפן
    .attempt-count = ניסה להשתמש בדפדפן

agent =
    .past-single = הפעיל את סוכן המשנה { $name }
    .past-count = { $count ->
        [one] הפעיל סוכן משנה
        [two] הפעיל שני סוכני משנה
       *[other] הפעיל { $count } סוכני משנה
    }
    .progressive-single = מפעיל את סוכן המשנה { $name }
    .progressive-count = { $count ->
        [one] מפעיל סוכן משנה
        [two] מפעיל שני סוכני משנה
       *[other] מפעיל { $count } סוכני משנה
    }
    .attempt-single = ניסה להפעיל את סוכן המשנה { $name }
    .attempt-count = { $count ->
        [one] ניסה להפעיל סוכן משנה
        [two] ניסה להפעיל שני סוכני משנה
       *[other] ניסה להפעיל { $count } סוכני משנה
    }

image-generate =
    .past-count = { $count ->
        [one] יצר תמונה
        [two] יצר שתי תמונות
       *[other] יצר { $count } תמונות
    }
    .progressive-count = { $count ->
        [one] יוצר תמונה
        [two] יוצר שתי תמונות
       *[other] יוצר { $count } תמונות
    }
    .attempt-count = { $count ->
        [one] ניסה ליצור תמונה
        [two] ניסה ליצור שתי תמונות
       *[other] ניסה ליצור { $count } תמונות
    }

image-analyze =
    .past-count = { $count ->
        [one] ניתח תמונה
        [two] ניתח שתי תמונות
       *[other] ניתח { $count } תמונות
    }
    .progressive-count = { $count ->
        [one] מנתח תמונה
        [two] מנתח שתי תמונות
       *[other] מנתח { $count } תמונות
    }
    .attempt-count = { $count ->
        [one] ניסה לנתח תמונה
        [two] ניסה לנתח שתי תמונות
       *[other] ניסה לנתח { $count } תמונות
    }

todo =
    .past-count = עדכן את רשימת המשימות
    .progressive-count = מעדכן את רשימת המשימות
    .attempt-count = ניסה לעדכן את רשימת המשימות

ask =
    .past-count = { $count ->
        [one] שאל שאלה
        [two] שאל שתי שאלות
       *[other] שאל { $count } שאלות
    }
    .progressive-count = { $count ->
        [one] שואל שאלה
        [two] שואל שתי שאלות
       *[other] שואל { $count } שאלות
    }
    .attempt-count = { $count ->
        [one] ניסה לשאול שאלה
        [two] ניסה לשאול שתי שאלות
       *[other] ניסה לשאול { $count } שאלות
    }

memory =
    .past-count = השתמש בזיכרון שלו
    .progressive-count = משתמש בזיכרון שלו
    .attempt-count = ניסה להשתמש בזיכרון שלו

memory-delete =
    .past-count = מחק מהזיכרון שלו
    .progressive-count = מוחק מהזיכרון שלו
    .attempt-count = ניסה למחוק מהזיכרון שלו

program =
    .past-single = הריץ את התוכנית { $name }
    .past-count = { $count ->
        [one] הריץ תוכנית
        [two] הריץ שתי תוכניות
       *[other] הריץ { $count } תוכניות
    }
    .progressive-single = מריץ את התוכנית { $name }
    .progressive-count = { $count ->
        [one] מריץ תוכנית
        [two] מריץ שתי תוכניות
       *[other] מריץ { $count } תוכניות
    }
    .attempt-single = ניסה להריץ את התוכנית { $name }
    .attempt-count = { $count ->
        [one] ניסה להריץ תוכנית
        [two] ניסה להריץ שתי תוכניות
       *[other] ניסה להריץ { $count } תוכניות
    }

skill =
    .past-single = השתמש במיומנות { $name }
    .past-count = { $count ->
        [one] השתמש במיומנות
        [two] השתמש בשתי מיומנויות
       *[other] השתמש ב־{ $count } מיומנויות
    }
    .progressive-single = משתמש במיומנות { $name }
    .progressive-count = { $count ->
        [one] משתמש במיומנות
        [two] משתמש בשתי מיומנויות
       *[other] משתמש ב־{ $count } מיומנויות
    }
    .attempt-single = ניסה להשתמש במיומנות { $name }
    .attempt-count = { $count ->
        [one] ניסה להשתמש במיומנות
        [two] ניסה להשתמש בשתי מיומנויות
       *[other] ניסה להשתמש ב־{ $count } מיומנויות
    }

other =
    .past-single = השתמש ב־{ $name }
    .past-count = { $count ->
        [one] השתמש בכלי
        [two] השתמש בשני כלים
       *[other] השתמש ב־{ $count } כלים
    }
    .progressive-single = משתמש ב־{ $name }
    .progressive-count = { $count ->
        [one] משתמש בכלי
        [two] משתמש בשני כלים
       *[other] משתמש ב־{ $count } כלים
    }
    .past-repeated = { $count ->
        [one] השתמש ב־{ $name } פעם אחת
        [two] השתמש ב־{ $name } פעמיים
       *[other] השתמש ב־{ $name } { $count } פעמים
    }
    .past-pair = השתמש ב־{ $first } וב־{ $second }
    .attempt-single = ניסה להשתמש ב־{ $name }
    .attempt-count = { $count ->
        [one] ניסה להשתמש בכלי
        [two] ניסה להשתמש בשני כלים
       *[other] ניסה להשתמש ב־{ $count } כלים
    }

tool-search =
    .past-count = חיפש כלים
    .progressive-count = מחפש כלים
    .attempt-count = ניסה לחפש כלים

mcp-resource =
    .past-count = עיין במשאבי MCP
    .progressive-count = מעיין במשאבי MCP
    .attempt-count = ניסה לעיין במשאבי MCP

plan-enter =
    .past-count = עבר למצב תכנון
    .progressive-count = עובר למצב תכנון
    .attempt-count = ניסה לעבור למצב תכנון

plan-exit =
    .past-count = הציג תוכנית עבודה
    .progressive-count = מציג תוכנית עבודה
    .attempt-count = ניסה להציג תוכנית עבודה

todo-read =
    .past-count = בדק את רשימת המשימות
    .progressive-count = בודק את רשימת המשימות
    .attempt-count = ניסה לבדוק את רשימת המשימות

command-wait =
    .past-count = המתין לסיום פקודה
    .progressive-count = ממתין לסיום פקודה
    .attempt-count = ניסה לבדוק מצב של פקודה

agent-wait =
    .past-count = המתין לסוכן משנה
    .progressive-count = ממתין לסוכן משנה
    .attempt-count = ניסה לבדוק מצב של סוכן משנה

agent-start =
    .past-single = הפעיל את סוכן המשנה { $name } ברקע
    .past-count = { $count ->
        [one] הפעיל סוכן משנה ברקע
        [two] הפעיל שני סוכני משנה ברקע
       *[other] הפעיל { $count } סוכני משנה ברקע
    }

language-name = עברית

line-thought = חשב
line-thinking = חושב
line-empty = ביצוע
line-failed = { $count ->
    [one] כשל אחד
    [two] שני כשלים
   *[other] { $count } כשלים
}
line-cancelled = { $count ->
    [one] ביטול אחד
    [two] שני ביטולים
   *[other] { $count } ביטולים
}
# (invariant)
line-waiting = { $count } בהמתנה לאישור
line-waiting-alone = ממתין לאישור
# (invariant)
line-allowed = אושרו: { $count }
line-allowed-alone = אושר, טרם התחיל
# (invariant)
line-more = { $count ->
    [one] ועוד פעולה אחת
    [two] ועוד שתי פעולות
   *[other] ועוד { $count } פעולות
}
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } ו־{ $second }
names-end = { $first } ו־{ $last }
names-separator = { ", " }

duration-seconds = { $seconds } שנ׳
duration-minutes = { $minutes } דק׳ { $seconds } שנ׳
duration-hours = { $hours } שע׳ { $minutes } דק׳

## The precise style

shell-test =
    .past-count = הריץ בדיקות
    .progressive-count = מריץ בדיקות
    .attempt-count = ניסה להריץ בדיקות

shell-build =
    .past-count = הריץ בנייה
    .progressive-count = מריץ בנייה
    .attempt-count = ניסה להריץ בנייה

shell-check =
    .past-count = הריץ בדיקות תקינות
    .progressive-count = מריץ בדיקות תקינות
    .attempt-count = ניסה להריץ בדיקות תקינות

shell-format =
    .past-count = הריץ מעצב קוד
    .progressive-count = מריץ מעצב קוד
    .attempt-count = ניסה להריץ מעצב קוד

shell-install =
    .past-count = התקין חבילות
    .progressive-count = מתקין חבילות
    .attempt-count = ניסה להתקין חבילות

shell-git =
    .past-count = בחן את המאגר
    .progressive-count = בוחן את המאגר
    .attempt-count = ניסה לבחון את המאגר

shell-commit =
    .past-count = ביצע קומיט לשינויים
    .progressive-count = מבצע קומיט לשינויים
    .attempt-count = ניסה לבצע קומיט לשינויים

shell-push =
    .past-count = דחף שינויים
    .progressive-count = דוחף שינויים
    .attempt-count = ניסה לדחוף שינויים

shell-force-push =
    .past-count = דחף שינויים בכפייה
    .progressive-count = דוחף שינויים בכפייה
    .attempt-count = ניסה לדחוף שינויים בכפייה

file-write =
    .past-single = כתב אל { $name }
    .past-count = { $count ->
        [one] כתב לקובץ
        [two] כתב לשני קבצים
       *[other] כתב ל־{ $count } קבצים
    }
    .past-list = כתב אל { $name }
    .past-uncounted = כתב לקבצים
    .progressive-single = כותב אל { $name }
    .progressive-count = { $count ->
        [one] כותב לקובץ
        [two] כותב לשני קבצים
       *[other] כותב ל־{ $count } קבצים
    }
    .progressive-list = כותב אל { $name }
    .progressive-uncounted = כותב לקבצים
    .attempt-single = ניסה לכתוב אל { $name }
    .attempt-count = { $count ->
        [one] ניסה לכתוב לקובץ
        [two] ניסה לכתוב לשני קבצים
       *[other] ניסה לכתוב ל־{ $count } קבצים
    }
    .attempt-list = ניסה לכתוב אל { $name }
    .attempt-uncounted = ניסה לכתוב לקבצים

file-remove =
    .past-single = הסיר את { $name }
    .past-count = { $count ->
        [one] הסיר קובץ
        [two] הסיר שני קבצים
       *[other] הסיר { $count } קבצים
    }
    .past-list = הסיר את { $name }
    .past-uncounted = הסיר קבצים
    .progressive-single = מסיר את { $name }
    .progressive-count = { $count ->
        [one] מסיר קובץ
        [two] מסיר שני קבצים
       *[other] מסיר { $count } קבצים
    }
    .progressive-list = מסיר את { $name }
    .progressive-uncounted = מסיר קבצים
    .attempt-single = ניסה להסיר את { $name }
    .attempt-count = { $count ->
        [one] ניסה להסיר קובץ
        [two] ניסה להסיר שני קבצים
       *[other] ניסה להסיר { $count } קבצים
    }
    .attempt-list = ניסה להסיר את { $name }
    .attempt-uncounted = ניסה להסיר קבצים

shell-branch =
    .past-single = הריץ { $name }
    .past-count = { $count ->
        [one] הריץ פקודה על ענפים
        [two] הריץ שתי פקודות על ענפים
       *[other] הריץ { $count } פקודות על ענפים
    }
    .progressive-single = מריץ { $name }
    .progressive-count = { $count ->
        [one] מריץ פקודה על ענפים
        [two] מריץ שתי פקודות על ענפים
       *[other] מריץ { $count } פקודות על ענפים
    }
    .attempt-single = ניסה להריץ { $name }
    .attempt-count = { $count ->
        [one] ניסה להריץ פקודה על ענפים
        [two] ניסה להריץ שתי פקודות על ענפים
       *[other] ניסה להריץ { $count } פקודות על ענפים
    }

shell-branch-delete =
    .past-single = מחק את הענף { $name }
    .past-count = { $count ->
        [one] מחק ענף
        [two] מחק שני ענפים
       *[other] מחק { $count } ענפים
    }
    .past-uncounted = מחק ענפים
    .progressive-single = מוחק את הענף { $name }
    .progressive-count = { $count ->
        [one] מוחק ענף
        [two] מוחק שני ענפים
       *[other] מוחק { $count } ענפים
    }
    .progressive-uncounted = מוחק ענפים
    .attempt-single = ניסה למחוק את הענף { $name }
    .attempt-count = { $count ->
        [one] ניסה למחוק ענף
        [two] ניסה למחוק שני ענפים
       *[other] ניסה למחוק { $count } ענפים
    }
    .attempt-uncounted = ניסה למחוק ענפים

shell-stash =
    .past-count = הריץ git stash
    .progressive-count = מריץ git stash
    .attempt-count = ניסה להריץ git stash

shell-stash-drop =
    .past-count = מחק שינויים שנשמרו ב־stash
    .progressive-count = מוחק שינויים שנשמרו ב־stash
    .attempt-count = ניסה למחוק שינויים שנשמרו ב־stash

## The workplace words

issue-read =
    .past-single = קרא את כרטיס { $name }
    .past-count = { $count ->
        [one] קרא כרטיס
        [two] קרא שני כרטיסים
       *[other] קרא { $count } כרטיסים
    }
    .past-uncounted = עיין בכרטיסים
    .progressive-single = קורא את כרטיס { $name }
    .progressive-count = { $count ->
        [one] קורא כרטיס
        [two] קורא שני כרטיסים
       *[other] קורא { $count } כרטיסים
    }
    .progressive-uncounted = מעיין בכרטיסים
    .attempt-single = ניסה לקרוא את כרטיס { $name }
    .attempt-count = { $count ->
        [one] ניסה לקרוא כרטיס
        [two] ניסה לקרוא שני כרטיסים
       *[other] ניסה לקרוא { $count } כרטיסים
    }
    .attempt-uncounted = ניסה לעיין בכרטיסים

issue-open =
    .past-count = { $count ->
        [one] פתח כרטיס
        [two] פתח שני כרטיסים
       *[other] פתח { $count } כרטיסים
    }
    .progressive-count = { $count ->
        [one] פותח כרטיס
        [two] פותח שני כרטיסים
       *[other] פותח { $count } כרטיסים
    }
    .attempt-count = { $count ->
        [one] ניסה לפתוח כרטיס
        [two] ניסה לפתוח שני כרטיסים
       *[other] ניסה לפתוח { $count } כרטיסים
    }

issue-update =
    .past-single = עדכן את כרטיס { $name }
    .past-count = { $count ->
        [one] עדכן כרטיס
        [two] עדכן שני כרטיסים
       *[other] עדכן { $count } כרטיסים
    }
    .past-uncounted = עדכן כרטיסים
    .progressive-single = מעדכן את כרטיס { $name }
    .progressive-count = { $count ->
        [one] מעדכן כרטיס
        [two] מעדכן שני כרטיסים
       *[other] מעדכן { $count } כרטיסים
    }
    .progressive-uncounted = מעדכן כרטיסים
    .attempt-single = ניסה לעדכן את כרטיס { $name }
    .attempt-count = { $count ->
        [one] ניסה לעדכן כרטיס
        [two] ניסה לעדכן שני כרטיסים
       *[other] ניסה לעדכן { $count } כרטיסים
    }
    .attempt-uncounted = ניסה לעדכן כרטיסים

issue-close =
    .past-single = סגר את כרטיס { $name }
    .past-count = { $count ->
        [one] סגר כרטיס
        [two] סגר שני כרטיסים
       *[other] סגר { $count } כרטיסים
    }
    .past-uncounted = סגר כרטיסים
    .progressive-single = סוגר את כרטיס { $name }
    .progressive-count = { $count ->
        [one] סוגר כרטיס
        [two] סוגר שני כרטיסים
       *[other] סוגר { $count } כרטיסים
    }
    .progressive-uncounted = סוגר כרטיסים
    .attempt-single = ניסה לסגור את כרטיס { $name }
    .attempt-count = { $count ->
        [one] ניסה לסגור כרטיס
        [two] ניסה לסגור שני כרטיסים
       *[other] ניסה לסגור { $count } כרטיסים
    }
    .attempt-uncounted = ניסה לסגור כרטיסים

pr-read =
    .past-single = קרא את בקשת המשיכה { $name }
    .past-count = { $count ->
        [one] קרא בקשת משיכה
        [two] קרא שתי בקשות משיכה
       *[other] קרא { $count } בקשות משיכה
    }
    .past-uncounted = דפדף בין בקשות משיכה
    .progressive-single = קורא את בקשת המשיכה { $name }
    .progressive-count = { $count ->
        [one] קורא בקשת משיכה
        [two] קורא שתי בקשות משיכה
       *[other] קורא { $count } בקשות משיכה
    }
    .progressive-uncounted = מדפדף בין בקשות משיכה
    .attempt-single = ניסה לקרוא את בקשת המשיכה { $name }
    .attempt-count = { $count ->
        [one] ניסה לקרוא בקשת משיכה
        [two] ניסה לקרוא שתי בקשות משיכה
       *[other] ניסה לקרוא { $count } בקשות משיכה
    }
    .attempt-uncounted = ניסה לדפדף בין בקשות משיכה

pr-open =
    .past-count = { $count ->
        [one] פתח בקשת משיכה
        [two] פתח שתי בקשות משיכה
       *[other] פתח { $count } בקשות משיכה
    }
    .progressive-count = { $count ->
        [one] פותח בקשת משיכה
        [two] פותח שתי בקשות משיכה
       *[other] פותח { $count } בקשות משיכה
    }
    .attempt-count = { $count ->
        [one] ניסה לפתוח בקשת משיכה
        [two] ניסה לפתוח שתי בקשות משיכה
       *[other] ניסה לפתוח { $count } בקשות משיכה
    }

pr-update =
    .past-single = עדכן את בקשת המשיכה { $name }
    .past-count = { $count ->
        [one] עדכן בקשת משיכה
        [two] עדכן שתי בקשות משיכה
       *[other] עדכן { $count } בקשות משיכה
    }
    .past-uncounted = עדכן בקשות משיכה
    .progressive-single = מעדכן את בקשת המשיכה { $name }
    .progressive-count = { $count ->
        [one] מעדכן בקשת משיכה
        [two] מעדכן שתי בקשות משיכה
       *[other] מעדכן { $count } בקשות משיכה
    }
    .progressive-uncounted = מעדכן בקשות משיכה
    .attempt-single = ניסה לעדכן את בקשת המשיכה { $name }
    .attempt-count = { $count ->
        [one] ניסה לעדכן בקשת משיכה
        [two] ניסה לעדכן שתי בקשות משיכה
       *[other] ניסה לעדכן { $count } בקשות משיכה
    }
    .attempt-uncounted = ניסה לעדכן בקשות משיכה

pr-close =
    .past-single = סגר את בקשת המשיכה { $name }
    .past-count = { $count ->
        [one] סגר בקשת משיכה
        [two] סגר שתי בקשות משיכה
       *[other] סגר { $count } בקשות משיכה
    }
    .past-uncounted = סגר בקשות משיכה
    .progressive-single = סוגר את בקשת המשיכה { $name }
    .progressive-count = { $count ->
        [one] סוגר בקשת משיכה
        [two] סוגר שתי בקשות משיכה
       *[other] סוגר { $count } בקשות משיכה
    }
    .progressive-uncounted = סוגר בקשות משיכה
    .attempt-single = ניסה לסגור את בקשת המשיכה { $name }
    .attempt-count = { $count ->
        [one] ניסה לסגור בקשת משיכה
        [two] ניסה לסגור שתי בקשות משיכה
       *[other] ניסה לסגור { $count } בקשות משיכה
    }
    .attempt-uncounted = ניסה לסגור בקשות משיכה

pr-review =
    .past-single = סקר את בקשת המשיכה { $name }
    .past-count = { $count ->
        [one] סקר בקשת משיכה
        [two] סקר שתי בקשות משיכה
       *[other] סקר { $count } בקשות משיכה
    }
    .past-uncounted = סקר בקשות משיכה
    .progressive-single = סוקר את בקשת המשיכה { $name }
    .progressive-count = { $count ->
        [one] סוקר בקשת משיכה
        [two] סוקר שתי בקשות משיכה
       *[other] סוקר { $count } בקשות משיכה
    }
    .progressive-uncounted = סוקר בקשות משיכה
    .attempt-single = ניסה לסקור את בקשת המשיכה { $name }
    .attempt-count = { $count ->
        [one] ניסה לסקור בקשת משיכה
        [two] ניסה לסקור שתי בקשות משיכה
       *[other] ניסה לסקור { $count } בקשות משיכה
    }
    .attempt-uncounted = ניסה לסקור בקשות משיכה

pr-merge =
    .past-single = מיזג את בקשת המשיכה { $name }
    .past-count = { $count ->
        [one] מיזג בקשת משיכה
        [two] מיזג שתי בקשות משיכה
       *[other] מיזג { $count } בקשות משיכה
    }
    .progressive-single = ממזג את בקשת המשיכה { $name }
    .progressive-count = { $count ->
        [one] ממזג בקשת משיכה
        [two] ממזג שתי בקשות משיכה
       *[other] ממזג { $count } בקשות משיכה
    }
    .attempt-single = ניסה למזג את בקשת המשיכה { $name }
    .attempt-count = { $count ->
        [one] ניסה למזג בקשת משיכה
        [two] ניסה למזג שתי בקשות משיכה
       *[other] ניסה למזג { $count } בקשות משיכה
    }

comment =
    .past-count = { $count ->
        [one] הוסיף תגובה
        [two] הוסיף שתי תגובות
       *[other] הוסיף { $count } תגובות
    }
    .progressive-count = { $count ->
        [one] מוסיף תגובה
        [two] מוסיף שתי תגובות
       *[other] מוסיף { $count } תגובות
    }
    .attempt-count = { $count ->
        [one] ניסה להוסיף תגובה
        [two] ניסה להוסיף שתי תגובות
       *[other] ניסה להוסיף { $count } תגובות
    }

ci-check =
    .past-count = בדק את מצב ה־CI
    .progressive-count = בודק את מצב ה־CI
    .attempt-count = ניסה לבדוק את מצב ה־CI

repo-read =
    .past-count = עיין במאגר המרוחק
    .progressive-count = מעיין במאגר המרוחק
    .attempt-count = ניסה לעיין במאגר המרוחק

page-read =
    .past-count = { $count ->
        [one] קרא דף
        [two] קרא שני דפים
       *[other] קרא { $count } דפים
    }
    .past-uncounted = עיין בדפים
    .progressive-count = { $count ->
        [one] קורא דף
        [two] קורא שני דפים
       *[other] קורא { $count } דפים
    }
    .progressive-uncounted = מעיין בדפים
    .attempt-count = { $count ->
        [one] ניסה לקרוא דף
        [two] ניסה לקרוא שני דפים
       *[other] ניסה לקרוא { $count } דפים
    }
    .attempt-uncounted = ניסה לעיין בדפים

page-create =
    .past-count = { $count ->
        [one] יצר דף
        [two] יצר שני דפים
       *[other] יצר { $count } דפים
    }
    .progressive-count = { $count ->
        [one] יוצר דף
        [two] יוצר שני דפים
       *[other] יוצר { $count } דפים
    }
    .attempt-count = { $count ->
        [one] ניסה ליצור דף
        [two] ניסה ליצור שני דפים
       *[other] ניסה ליצור { $count } דפים
    }

page-update =
    .past-count = { $count ->
        [one] ערך דף
        [two] ערך שני דפים
       *[other] ערך { $count } דפים
    }
    .past-uncounted = ערך דפים
    .progressive-count = { $count ->
        [one] עורך דף
        [two] עורך שני דפים
       *[other] עורך { $count } דפים
    }
    .progressive-uncounted = עורך דפים
    .attempt-count = { $count ->
        [one] ניסה לערוך דף
        [two] ניסה לערוך שני דפים
       *[other] ניסה לערוך { $count } דפים
    }
    .attempt-uncounted = ניסה לערוך דפים

message-read =
    .past-count = קרא הודעות
    .progressive-count = קורא הודעות
    .attempt-count = ניסה לקרוא הודעות

message-send =
    .past-count = { $count ->
        [one] שלח הודעה
        [two] שלח שתי הודעות
       *[other] שלח { $count } הודעות
    }
    .progressive-count = { $count ->
        [one] שולח הודעה
        [two] שולח שתי הודעות
       *[other] שולח { $count } הודעות
    }
    .attempt-count = { $count ->
        [one] ניסה לשלוח הודעה
        [two] ניסה לשלוח שתי הודעות
       *[other] ניסה לשלוח { $count } הודעות
    }

email-read =
    .past-count = { $count ->
        [one] קרא הודעת דוא״ל
        [two] קרא שתי הודעות דוא״ל
       *[other] קרא { $count } הודעות דוא״ל
    }
    .past-uncounted = עיין בהודעות דוא״ל
    .progressive-count = { $count ->
        [one] קורא הודעת דוא״ל
        [two] קורא שתי הודעות דוא״ל
       *[other] קורא { $count } הודעות דוא״ל
    }
    .progressive-uncounted = מעיין בהודעות דוא״ל
    .attempt-count = { $count ->
        [one] ניסה לקרוא הודעת דוא״ל
        [two] ניסה לקרוא שתי הודעות דוא״ל
       *[other] ניסה לקרוא { $count } הודעות דוא״ל
    }
    .attempt-uncounted = ניסה לעיין בהודעות דוא״ל

email-send =
    .past-count = { $count ->
        [one] שלח הודעת דוא״ל
        [two] שלח שתי הודעות דוא״ל
       *[other] שלח { $count } הודעות דוא״ל
    }
    .progressive-count = { $count ->
        [one] שולח הודעת דוא״ל
        [two] שולח שתי הודעות דוא״ל
       *[other] שולח { $count } הודעות דוא״ל
    }
    .attempt-count = { $count ->
        [one] ניסה לשלוח הודעת דוא״ל
        [two] ניסה לשלוח שתי הודעות דוא״ל
       *[other] ניסה לשלוח { $count } הודעות דוא״ל
    }

database =
    .past-count = הריץ SQL
    .progressive-count = מריץ SQL
    .attempt-count = ניסה להריץ SQL

docs-lookup =
    .past-count = בדק את התיעוד
    .progressive-count = בודק את התיעוד
    .attempt-count = ניסה לבדוק את התיעוד

app-operate =
    .past-count = שלט באפליקציה
    .progressive-count = שולט באפליקציה
    .attempt-count = ניסה לשלוט באפליקציה
