### Model-written; not reviewed by a native speaker.

## Calls

call-running = פועל…
call-running-for = פועל… ({ $time })
call-background = פועל ברקע…
call-cancelled = בוטל
call-failed = נכשל
call-exit-code = קוד יציאה { $code }
call-no-output = (אין פלט)
call-read-lines = { $count ->
    [one] קרא שורה אחת
    [two] קרא שתי שורות
   *[other] קרא { $count } שורות
}
call-more-lines = { $count ->
    [one] … עוד שורה אחת
    [two] … עוד שתי שורות
   *[other] … עוד { $count } שורות
}
call-cut = { $count ->
    [one] … עוד שורה אחת אינה מוצגת
    [two] … עוד שתי שורות אינן מוצגות
   *[other] … עוד { $count } שורות אינן מוצגות
}
title-fetch = טעינה
title-web-search = חיפוש באינטרנט
title-quoted = "{ $text }"
title-folder = בתיקייה { $path }
notice-retry = מנסה שוב
notice-compaction = השיחה תומצתה
notice-rewind = השיחה הוחזרה לנקודה קודמת

## File changes

file-created = נוצר { $path }
file-updated = עודכן { $path }
file-deleted = נמחק { $path }
file-to-create = יצירת { $path }
file-to-edit = עריכת { $path }
file-to-write = יצירה או החלפה של { $path }
file-to-move = העברת { $from } אל { $path }
file-to-delete = מחיקת { $path }
file-binary = תוכן בינארי אינו מוצג
file-unavailable = לא נרשמו הבדלים

## Hints

hint-more = (Ctrl+O להרחבה)
hint-expand = (לחצו להרחבה)
hint-collapse = (לחצו לכיווץ)
hint-review = לחצו על קובץ כדי לסקור אותו
hint-diffs = Ctrl+O מציג את ההבדלים

## Results

result-image = (תמונה)
result-audio = (שמע)
result-binary = (תוכן בינארי)
result-empty-directory = (תיקייה ריקה)
git-untracked = לא במעקב
git-modified = שונה
git-added = נוסף
git-deleted = נמחק
git-renamed = שמו שונה
git-conflicted = בהתנגשות
git-clean = (אין שינויים)
message-to = אל { $name }
message-delivered = נמסרה
message-undelivered = לא נמסרה

## Merged read-only calls

run-patterns-past = { $count ->
    [one] חיפש תבנית אחת
    [two] חיפש שתי תבניות
   *[other] חיפש { $count } תבניות
}
run-patterns-progressive = { $count ->
    [one] מחפש תבנית אחת
    [two] מחפש שתי תבניות
   *[other] מחפש { $count } תבניות
}
run-files-past = { $count ->
    [one] קרא קובץ אחד
    [two] קרא שני קבצים
   *[other] קרא { $count } קבצים
}
run-files-progressive = { $count ->
    [one] קורא קובץ אחד
    [two] קורא שני קבצים
   *[other] קורא { $count } קבצים
}
run-directories-past = { $count ->
    [one] סקר תיקייה אחת
    [two] סקר שתי תיקיות
   *[other] סקר { $count } תיקיות
}
run-directories-progressive = { $count ->
    [one] סוקר תיקייה אחת
    [two] סוקר שתי תיקיות
   *[other] סוקר { $count } תיקיות
}
run-commands-past = { $count ->
    [one] הריץ פקודת מעטפת אחת
    [two] הריץ שתי פקודות מעטפת
   *[other] הריץ { $count } פקודות מעטפת
}
run-commands-progressive = { $count ->
    [one] מריץ פקודת מעטפת אחת
    [two] מריץ שתי פקודות מעטפת
   *[other] מריץ { $count } פקודות מעטפת
}
thought-for = חשב במשך { $time }
thinking-for = חושב כבר { $time }

## Time

duration-tenths = { $seconds }.{ $tenths } שנ׳
clock = { $hour }:{ $minute }
date-time = { $day }.{ $month }.{ $year }, { $time }

## The end of a turn

turn-changed = { $count ->
    [one] שינה קובץ אחד
    [two] שינה שני קבצים
   *[other] שינה { $count } קבצים
}
turn-took = עבד במשך { $time }
turn-done-at = הסתיים ב־{ $time }
turn-failed = נכשל
turn-interrupted = הופסק · מה על { $name } לעשות במקום זאת?
turn-agent = הסוכן

## Words in place of glyphs

plain-prompt = את/ה:
plain-reply = סוכן:
plain-thinking = חשיבה:
plain-call = קריאה
plain-result = תוצאה:
plain-notice = הודעה:
plain-task-pending = לביצוע:
plain-task-active = בתהליך:
plain-task-done = בוצע:

## The viewer

footer-transcript = alt+m לקיפול · r לסקירה · q ליציאה
footer-tools = ctrl+o להרחבת הקריאות
footer-help = ? לקיצורים
footer-detail = תמליל מפורט · ctrl+o להחלפה · ↑↓ לגלילה · v לפתיחה בעורך · ? לקיצורים
footer-review = סקירת שינויים · ↑↓ קובץ · j k לגלילה · esc לחזרה
footer-copied = הועתק
footer-not-found = לא נמצא: { $text }
keys-row = גלילת שורה
keys-half-page = גלילת חצי עמוד
keys-page = העמוד הבא והקודם
keys-ends = התחלה וסוף
keys-prompt = הבקשה הקודמת והבאה
keys-search = חיפוש, ההתאמה הבאה והקודמת
keys-call = הקריאה הבאה והקודמת
keys-expand = הרחבה או כיווץ של הקריאה
keys-failure = הכשל הבא
keys-print = סגירה והדפסה למסוף
keys-edit = פתיחה בעורך
keys-help = הצגה או הסתרה של המקשים האלה
keys-close = סגירה
review-next-edit = העריכה הבאה
review-nothing = אף קובץ לא שונה
footer-sessions = ↑↓ לבחירה · Enter לפתיחה · / לחיפוש · q ליציאה
footer-sessions-search = Esc לניקוי

## Questions

question-other = הקלדת תשובה אחרת
question-keys = ↑↓ לבחירה · Enter לאישור · Esc לדחייה
question-keys-multiple = רווח לסימון · Enter לאישור · Esc לדחייה
question-ask = הקלידו מספר או תשובה משלכם:
question-ask-multiple = הקלידו מספרים מופרדים בפסיקים או תשובה משלכם:
question-invalid = אין אפשרות { $text }.
approval-question = לאשר את הפעולה?
approval-reason = דחייה עם הסבר
approval-allow = אישור
approval-refuse = דחייה
approval-answer = שליחת תשובה

export-shortened = חלק מהפרטים הושמטו בגלל מגבלת הגודל.
export-cut = חלק מהשיחה הושמט כאן בגלל מגבלת הגודל.
