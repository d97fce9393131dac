### Model-written; not reviewed by a native speaker.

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
    .past-count = הפעיל את הדפדפן
    .progressive-count = מפעיל את הדפדפן
    .attempt-count = ניסה להפעיל את הדפדפן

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
    .past-count = ביצע קומיט
    .progressive-count = מבצע קומיט
    .attempt-count = ניסה לבצע קומיט

shell-push =
    .past-count = דחף שינויים
    .progressive-count = דוחף שינויים
    .attempt-count = ניסה לדחוף שינויים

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
    .past-count = הציג תוכנית
    .progressive-count = מציג תוכנית
    .attempt-count = ניסה להציג תוכנית

todo-read =
    .past-count = בדק את רשימת המשימות
    .progressive-count = בודק את רשימת המשימות
    .attempt-count = ניסה לבדוק את רשימת המשימות

command-wait =
    .past-count = המתין לפקודה
    .progressive-count = ממתין לפקודה
    .attempt-count = ניסה להמתין לפקודה

agent-wait =
    .past-count = המתין לסוכן משנה
    .progressive-count = ממתין לסוכן משנה
    .attempt-count = ניסה להמתין לסוכן משנה

agent-start =
    .past-single = הפעיל את סוכן המשנה { $name } ברקע
    .past-count = { $count ->
        [one] הפעיל סוכן משנה ברקע
        [two] הפעיל שני סוכני משנה ברקע
       *[other] הפעיל { $count } סוכני משנה ברקע
    }

file-write =
    .past-count = כתב קבצים
    .progressive-count = כותב קבצים
    .attempt-count = ניסה לכתוב קבצים

file-move =
    .past-count = העביר קבצים
    .progressive-count = מעביר קבצים
    .attempt-count = ניסה להעביר קבצים

file-remove =
    .past-count = הסיר קבצים
    .progressive-count = מסיר קבצים
    .attempt-count = ניסה להסיר קבצים

shell-branch =
    .past-count = עבד עם ענפים
    .progressive-count = עובד עם ענפים
    .attempt-count = ניסה לעבוד עם ענפים

shell-stash =
    .past-count = עבד עם ה־stash
    .progressive-count = עובד עם ה־stash
    .attempt-count = ניסה לעבוד עם ה־stash

issue-read =
    .past-count = בדק קריאות
    .progressive-count = בודק קריאות
    .attempt-count = ניסה לבדוק קריאות

issue-open =
    .past-count = { $count ->
        [one] פתח קריאה
        [two] פתח שתי קריאות
       *[other] פתח { $count } קריאות
    }
    .progressive-count = { $count ->
        [one] פותח קריאה
        [two] פותח שתי קריאות
       *[other] פותח { $count } קריאות
    }
    .attempt-count = { $count ->
        [one] ניסה לפתוח קריאה
        [two] ניסה לפתוח שתי קריאות
       *[other] ניסה לפתוח { $count } קריאות
    }

issue-update =
    .past-count = עדכן קריאות
    .progressive-count = מעדכן קריאות
    .attempt-count = ניסה לעדכן קריאות

pr-read =
    .past-count = בדק בקשות משיכה
    .progressive-count = בודק בקשות משיכה
    .attempt-count = ניסה לבדוק בקשות משיכה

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
    .past-count = עדכן בקשות משיכה
    .progressive-count = מעדכן בקשות משיכה
    .attempt-count = ניסה לעדכן בקשות משיכה

pr-review =
    .past-count = סקר בקשות משיכה
    .progressive-count = סוקר בקשות משיכה
    .attempt-count = ניסה לסקור בקשות משיכה

pr-merge =
    .past-count = { $count ->
        [one] מיזג בקשת משיכה
        [two] מיזג שתי בקשות משיכה
       *[other] מיזג { $count } בקשות משיכה
    }
    .progressive-count = { $count ->
        [one] ממזג בקשת משיכה
        [two] ממזג שתי בקשות משיכה
       *[other] ממזג { $count } בקשות משיכה
    }
    .attempt-count = { $count ->
        [one] ניסה למזג בקשת משיכה
        [two] ניסה למזג שתי בקשות משיכה
       *[other] ניסה למזג { $count } בקשות משיכה
    }

comment =
    .past-count = הגיב
    .progressive-count = מגיב
    .attempt-count = ניסה להגיב

ci-check =
    .past-count = בדק את מצב ה־CI
    .progressive-count = בודק את מצב ה־CI
    .attempt-count = ניסה לבדוק את מצב ה־CI

repo-read =
    .past-count = בחן את המאגר
    .progressive-count = בוחן את המאגר
    .attempt-count = ניסה לבחון את המאגר

page-read =
    .past-count = בדק דפים
    .progressive-count = בודק דפים
    .attempt-count = ניסה לבדוק דפים

page-update =
    .past-count = עדכן דפים
    .progressive-count = מעדכן דפים
    .attempt-count = ניסה לעדכן דפים

message-read =
    .past-count = בדק הודעות
    .progressive-count = בודק הודעות
    .attempt-count = ניסה לבדוק הודעות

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
    .past-count = בדק הודעות דוא״ל
    .progressive-count = בודק הודעות דוא״ל
    .attempt-count = ניסה לבדוק הודעות דוא״ל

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
    .past-count = הריץ שאילתה במסד נתונים
    .progressive-count = מריץ שאילתה במסד נתונים
    .attempt-count = ניסה להריץ שאילתה במסד נתונים

docs-lookup =
    .past-count = בדק את התיעוד
    .progressive-count = בודק את התיעוד
    .attempt-count = ניסה לבדוק את התיעוד

app-operate =
    .past-count = עבד עם אפליקציה
    .progressive-count = עובד עם אפליקציה
    .attempt-count = ניסה לעבוד עם אפליקציה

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
