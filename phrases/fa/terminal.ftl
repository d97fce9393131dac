### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## Calls

call-running = در حال اجرا…
call-running-for = در حال اجرا… ({ $time })
call-background = در حال اجرا در پس‌زمینه…
call-cancelled = لغو شد
call-failed = ناموفق
call-exit-code = کد خروج { $code }
call-no-output = (بدون خروجی)
call-read-lines = { $count } خط خوانده شد
call-more-lines = … { $count } خط دیگر
call-cut = … { $count } خط دیگر نمایش داده نشده است
title-fetch = دریافت
title-web-search = جست‌وجوی وب
title-quoted = «{ $text }»
title-folder = در { $path }
notice-retry = تلاش دوباره
notice-compaction = گفت‌وگو فشرده شد
notice-rewind = گفت‌وگو به عقب برگردانده شد

## File changes

file-created = { $path } ایجاد شد
file-updated = { $path } به‌روز شد
file-deleted = { $path } حذف شد
file-to-create = ایجاد { $path }
file-to-edit = ویرایش { $path }
file-to-write = ایجاد یا جایگزینی { $path }
file-to-move = انتقال { $from } به { $path }
file-to-delete = حذف { $path }
file-binary = محتوای دودویی نمایش داده نمی‌شود
file-unavailable = تفاوتی ثبت نشده است

## Hints

hint-more = (Ctrl+O برای باز کردن)
hint-expand = (برای باز کردن کلیک کنید)
hint-collapse = (برای بستن کلیک کنید)
hint-review = برای بازبینی روی یک فایل کلیک کنید
hint-diffs = Ctrl+O تفاوت‌ها را نشان می‌دهد

## Results

result-image = (تصویر)
result-audio = (صدا)
result-binary = (محتوای دودویی)
result-empty-directory = (پوشهٔ خالی)
git-untracked = ردیابی‌نشده
git-modified = تغییریافته
git-added = افزوده‌شده
git-deleted = حذف‌شده
git-renamed = تغییر نام‌یافته
git-conflicted = دارای تداخل
git-clean = (بدون تغییر)
message-to = به { $name }
message-delivered = تحویل شد
message-undelivered = تحویل نشد

## Merged read-only calls

run-patterns-past = { $count } الگو جست‌وجو شد
run-patterns-progressive = در حال جست‌وجوی { $count } الگو
run-files-past = { $count } فایل خوانده شد
run-files-progressive = در حال خواندن { $count } فایل
run-directories-past = { $count } پوشه فهرست شد
run-directories-progressive = در حال فهرست کردن { $count } پوشه
run-commands-past = { $count } فرمان پوسته اجرا شد
run-commands-progressive = در حال اجرای { $count } فرمان پوسته
thought-for = { $time } صرف فکر کردن شد
thinking-for = { $time } است که فکر می‌کند

## Time

duration-tenths = { $seconds }٫{ $tenths } ثانیه
clock = { $hour }:{ $minute }
date-time = { $year }/{ $month }/{ $day } { $time }

## The end of a turn

turn-changed = { $count } فایل تغییر کرد
turn-took = { $time } کار کرد
turn-done-at = پایان در { $time }
turn-failed = ناموفق
turn-interrupted = متوقف شد · { $name } به‌جای آن چه کند؟
turn-agent = عامل

## Words in place of glyphs

plain-prompt = شما:
plain-reply = عامل:
plain-thinking = استدلال:
plain-call = فراخوانی
plain-result = نتیجه:
plain-notice = اعلان:
plain-task-pending = برای انجام:
plain-task-active = در حال انجام:
plain-task-done = انجام‌شده:

## The viewer

footer-transcript = alt+m جمع کردن · r بازبینی · q خروج
footer-tools = ctrl+o باز کردن فراخوانی‌ها
footer-help = ? میان‌برها
footer-detail = رونوشت کامل · ctrl+o تغییر نما · ↑↓ پیمایش · v باز کردن در ویرایشگر · ? میان‌برها
footer-review = بازبینی تغییرات · ↑↓ فایل · j k پیمایش · esc بازگشت
footer-copied = کپی شد
footer-not-found = پیدا نشد: { $text }
keys-row = پیمایش یک خط
keys-half-page = پیمایش نیم صفحه
keys-page = صفحهٔ بعد و قبل
keys-ends = ابتدا و انتها
keys-prompt = درخواست قبل و بعد
keys-search = جست‌وجو، مورد بعد و قبل
keys-call = فراخوانی بعدی و قبلی
keys-expand = باز یا بسته کردن فراخوانی
keys-failure = خطای بعدی
keys-print = بستن و چاپ در پایانه
keys-edit = باز کردن در ویرایشگر
keys-help = نمایش یا پنهان کردن این کلیدها
keys-close = بستن
review-next-edit = ویرایش بعدی
review-nothing = هیچ فایلی تغییر نکرد
footer-sessions = ↑↓ انتخاب · Enter باز کردن · / جست‌وجو · q خروج
footer-sessions-search = Esc پاک کردن جست‌وجو

## Questions

question-other = نوشتن پاسخی دیگر
question-keys = ↑↓ انتخاب · Enter تأیید · Esc رد
question-keys-multiple = فاصله علامت زدن · Enter تأیید · Esc رد
question-ask = یک شماره یا پاسخ خودتان را بنویسید:
question-ask-multiple = شماره‌ها را جداشده با ویرگول، یا پاسخ خودتان را بنویسید:
question-invalid = گزینهٔ { $text } وجود ندارد.
approval-question = اجازه می‌دهید؟
approval-reason = رد کردن با ذکر دلیل
approval-allow = اجازه دادن
approval-refuse = رد کردن
approval-answer = ارسال پاسخ

export-shortened = برای رعایت محدودیت اندازه، برخی جزئیات حذف شد.
export-cut = برای رعایت محدودیت اندازه، بخشی از گفتگو در اینجا حذف شد.

title-separator = { "، " }
