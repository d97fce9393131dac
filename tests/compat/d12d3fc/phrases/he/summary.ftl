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

search =
    .past-single = חיפש "{ $name }"
    .past-count = { $count ->
        [one] חיפש תבנית
        [two] חיפש שתי תבניות
       *[other] חיפש { $count } תבניות
    }
    .progressive-single = מחפש "{ $name }"
    .progressive-count = { $count ->
        [one] מחפש תבנית
        [two] מחפש שתי תבניות
       *[other] מחפש { $count } תבניות
    }

web-search =
    .past-count = { $count ->
        [one] חיפש באינטרנט
        [two] חיפש באינטרנט פעמיים
       *[other] חיפש באינטרנט { $count } פעמים
    }
    .progressive-count = מחפש באינטרנט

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

browser =
    .past-count = הפעיל את הדפדפן
    .progressive-count = מפעיל את הדפדפן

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

todo =
    .past-count = עדכן את רשימת המשימות
    .progressive-count = מעדכן את רשימת המשימות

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

memory =
    .past-count = השתמש בזיכרון שלו
    .progressive-count = משתמש בזיכרון שלו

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

shell-test =
    .past-count = הריץ בדיקות
    .progressive-count = מריץ בדיקות

shell-build =
    .past-count = הריץ בנייה
    .progressive-count = מריץ בנייה

shell-check =
    .past-count = הריץ בדיקות תקינות
    .progressive-count = מריץ בדיקות תקינות

shell-format =
    .past-count = הריץ מעצב קוד
    .progressive-count = מריץ מעצב קוד

shell-install =
    .past-count = התקין חבילות
    .progressive-count = מתקין חבילות
    .attempt-count = ניסה להתקין חבילות

shell-git =
    .past-count = בחן את המאגר
    .progressive-count = בוחן את המאגר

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

mcp-resource =
    .past-count = עיין במשאבי MCP
    .progressive-count = מעיין במשאבי MCP

plan-enter =
    .past-count = עבר למצב תכנון
    .progressive-count = עובר למצב תכנון
    .attempt-count = ניסה לעבור למצב תכנון

plan-exit =
    .past-count = הציג תוכנית
    .progressive-count = מציג תוכנית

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
line-more = ועוד { $count }
line-separator = { ", " }
names-pair = { $first } ו־{ $second }
names-end = { $first } ו־{ $last }
names-separator = { ", " }
duration-seconds = { $seconds } שנ׳
duration-minutes = { $minutes } דק׳ { $seconds } שנ׳
duration-hours = { $hours } שע׳ { $minutes } דק׳
