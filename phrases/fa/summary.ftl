### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = { $count } فرمان اجرا شد
    .progressive-count = در حال اجرای { $count } فرمان
    .attempt-count = تلاش برای اجرای { $count } فرمان

create =
    .past-single = { $name } ایجاد شد
    .past-count = { $count } فایل ایجاد شد
    .past-list = { $name } ایجاد شد
    .progressive-single = در حال ایجاد { $name }
    .progressive-count = در حال ایجاد { $count } فایل
    .progressive-list = در حال ایجاد { $name }
    .attempt-single = تلاش برای ایجاد { $name }
    .attempt-count = تلاش برای ایجاد { $count } فایل
    .attempt-list = تلاش برای ایجاد { $name }

edit =
    .past-single = { $name } ویرایش شد
    .past-count = { $count } فایل ویرایش شد
    .past-list = { $name } ویرایش شد
    .progressive-single = در حال ویرایش { $name }
    .progressive-count = در حال ویرایش { $count } فایل
    .progressive-list = در حال ویرایش { $name }
    .attempt-single = تلاش برای ویرایش { $name }
    .attempt-count = تلاش برای ویرایش { $count } فایل
    .attempt-list = تلاش برای ویرایش { $name }

delete =
    .past-single = { $name } حذف شد
    .past-count = { $count } فایل حذف شد
    .past-list = { $name } حذف شد
    .progressive-single = در حال حذف { $name }
    .progressive-count = در حال حذف { $count } فایل
    .progressive-list = در حال حذف { $name }
    .attempt-single = تلاش برای حذف { $name }
    .attempt-count = تلاش برای حذف { $count } فایل
    .attempt-list = تلاش برای حذف { $name }

read =
    .past-single = { $name } خوانده شد
    .past-count = { $count } فایل خوانده شد
    .past-list = { $name } خوانده شد
    .progressive-single = در حال خواندن { $name }
    .progressive-count = در حال خواندن { $count } فایل
    .progressive-list = در حال خواندن { $name }
    .attempt-single = تلاش برای خواندن { $name }
    .attempt-count = تلاش برای خواندن { $count } فایل
    .attempt-list = تلاش برای خواندن { $name }

list =
    .past-count = { $count } پوشه فهرست شد
    .progressive-count = در حال فهرست کردن { $count } پوشه
    .attempt-count = تلاش برای فهرست کردن { $count } پوشه

search =
    .past-single = «{ $name }» جست‌وجو شد
    .past-count = { $count } جست‌وجو انجام شد
    .progressive-single = در حال جست‌وجوی «{ $name }»
    .progressive-count = در حال انجام { $count } جست‌وجو
    .attempt-single = تلاش برای جست‌وجوی «{ $name }»
    .attempt-count = تلاش برای انجام { $count } جست‌وجو

web-search =
    .past-count = { $count } بار در وب جست‌وجو شد
    .progressive-count = در حال جست‌وجو در وب
    .attempt-count = تلاش برای { $count } بار جست‌وجو در وب

fetch =
    .past-single = { $name } دریافت شد
    .past-count = { $count } صفحه دریافت شد
    .progressive-single = در حال دریافت { $name }
    .progressive-count = در حال دریافت { $count } صفحه
    .attempt-single = تلاش برای دریافت { $name }
    .attempt-count = تلاش برای دریافت { $count } صفحه

browser =
    .past-count = از مرورگر استفاده شد
    .progressive-count = در حال کار با مرورگر
    .attempt-count = تلاش برای استفاده از مرورگر

agent =
    .past-single = زیرعامل { $name } اجرا شد
    .past-count = { $count } زیرعامل اجرا شد
    .progressive-single = در حال اجرای زیرعامل { $name }
    .progressive-count = در حال اجرای { $count } زیرعامل
    .attempt-single = تلاش برای اجرای زیرعامل { $name }
    .attempt-count = تلاش برای اجرای { $count } زیرعامل

image-generate =
    .past-count = { $count } تصویر ساخته شد
    .progressive-count = در حال ساخت { $count } تصویر
    .attempt-count = تلاش برای ساخت { $count } تصویر

image-analyze =
    .past-count = { $count } تصویر تحلیل شد
    .progressive-count = در حال تحلیل { $count } تصویر
    .attempt-count = تلاش برای تحلیل { $count } تصویر

todo =
    .past-count = فهرست کارها به‌روز شد
    .progressive-count = در حال به‌روزرسانی فهرست کارها
    .attempt-count = تلاش برای به‌روزرسانی فهرست کارها

ask =
    .past-count = { $count } سؤال پرسیده شد
    .progressive-count = در حال پرسیدن { $count } سؤال
    .attempt-count = تلاش برای پرسیدن { $count } سؤال

memory =
    .past-count = از حافظهٔ عامل استفاده شد
    .progressive-count = در حال استفاده از حافظهٔ عامل
    .attempt-count = تلاش برای استفاده از حافظهٔ عامل

program =
    .past-single = برنامهٔ { $name } اجرا شد
    .past-count = { $count } برنامه اجرا شد
    .progressive-single = در حال اجرای برنامهٔ { $name }
    .progressive-count = در حال اجرای { $count } برنامه
    .attempt-single = تلاش برای اجرای برنامهٔ { $name }
    .attempt-count = تلاش برای اجرای { $count } برنامه

skill =
    .past-single = از مهارت { $name } استفاده شد
    .past-count = از { $count } مهارت استفاده شد
    .progressive-single = در حال استفاده از مهارت { $name }
    .progressive-count = در حال استفاده از { $count } مهارت
    .attempt-single = تلاش برای استفاده از مهارت { $name }
    .attempt-count = تلاش برای استفاده از { $count } مهارت

other =
    .past-single = از { $name } استفاده شد
    .past-count = از { $count } ابزار استفاده شد
    .progressive-single = در حال استفاده از { $name }
    .progressive-count = در حال استفاده از { $count } ابزار
    .past-repeated = { $count } بار از { $name } استفاده شد
    .past-pair = از { $first } و { $second } استفاده شد
    .attempt-single = تلاش برای استفاده از { $name }
    .attempt-count = تلاش برای استفاده از { $count } ابزار

shell-test =
    .past-count = آزمون‌ها اجرا شد
    .progressive-count = در حال اجرای آزمون‌ها
    .attempt-count = تلاش برای اجرای آزمون‌ها

shell-build =
    .past-count = فرایند ساخت اجرا شد
    .progressive-count = در حال اجرای فرایند ساخت
    .attempt-count = تلاش برای اجرای فرایند ساخت

shell-check =
    .past-count = بررسی‌ها اجرا شد
    .progressive-count = در حال اجرای بررسی‌ها
    .attempt-count = تلاش برای اجرای بررسی‌ها

shell-format =
    .past-count = قالب‌بندی کد اجرا شد
    .progressive-count = در حال قالب‌بندی کد
    .attempt-count = تلاش برای اجرای قالب‌بندی کد

shell-install =
    .past-count = بسته‌ها نصب شد
    .progressive-count = در حال نصب بسته‌ها
    .attempt-count = تلاش برای نصب بسته‌ها

shell-git =
    .past-count = مخزن بررسی شد
    .progressive-count = در حال بررسی مخزن
    .attempt-count = تلاش برای بررسی مخزن

shell-commit =
    .past-count = تغییرات کامیت شد
    .progressive-count = در حال کامیت تغییرات
    .attempt-count = تلاش برای کامیت تغییرات

shell-push =
    .past-count = تغییرات ارسال شد
    .progressive-count = در حال ارسال تغییرات
    .attempt-count = تلاش برای ارسال تغییرات

tool-search =
    .past-count = ابزارها جست‌وجو شد
    .progressive-count = در حال جست‌وجوی ابزارها
    .attempt-count = تلاش برای جست‌وجوی ابزارها

mcp-resource =
    .past-count = منابع MCP بررسی شد
    .progressive-count = در حال بررسی منابع MCP
    .attempt-count = تلاش برای بررسی منابع MCP

plan-enter =
    .past-count = حالت برنامه‌ریزی فعال شد
    .progressive-count = در حال ورود به حالت برنامه‌ریزی
    .attempt-count = تلاش برای ورود به حالت برنامه‌ریزی

plan-exit =
    .past-count = طرحی ارائه شد
    .progressive-count = در حال ارائهٔ طرح
    .attempt-count = تلاش برای ارائهٔ طرح

todo-read =
    .past-count = فهرست کارها بررسی شد
    .progressive-count = در حال بررسی فهرست کارها
    .attempt-count = تلاش برای بررسی فهرست کارها

command-wait =
    .past-count = برای یک فرمان صبر شد
    .progressive-count = در انتظار یک فرمان
    .attempt-count = تلاش برای انتظار یک فرمان

agent-wait =
    .past-count = برای یک زیرعامل صبر شد
    .progressive-count = در انتظار یک زیرعامل
    .attempt-count = تلاش برای انتظار یک زیرعامل

agent-start =
    .past-single = زیرعامل { $name } راه‌اندازی شد
    .past-count = { $count } زیرعامل راه‌اندازی شد

file-write =
    .past-count = فایل‌ها ذخیره شد
    .progressive-count = در حال ذخیره فایل‌ها
    .attempt-count = تلاش برای ذخیره فایل‌ها

file-move =
    .past-count = فایل‌ها جابه‌جا شد
    .progressive-count = در حال جابه‌جایی فایل‌ها
    .attempt-count = تلاش برای جابه‌جایی فایل‌ها

file-remove =
    .past-count = فایل‌ها حذف شد
    .progressive-count = در حال حذف فایل‌ها
    .attempt-count = تلاش برای حذف فایل‌ها

shell-branch =
    .past-count = با شاخه‌ها کار شد
    .progressive-count = در حال کار با شاخه‌ها
    .attempt-count = تلاش برای کار با شاخه‌ها

shell-stash =
    .past-count = با stash کار شد
    .progressive-count = در حال کار با stash
    .attempt-count = تلاش برای کار با stash

issue-read =
    .past-count = تیکت‌ها مشاهده شد
    .progressive-count = در حال مشاهده تیکت‌ها
    .attempt-count = تلاش برای مشاهده تیکت‌ها

issue-open =
    .past-count = { $count } تیکت ایجاد شد
    .progressive-count = در حال ایجاد { $count } تیکت
    .attempt-count = تلاش برای ایجاد { $count } تیکت

issue-update =
    .past-count = تیکت‌ها به‌روزرسانی شد
    .progressive-count = در حال به‌روزرسانی تیکت‌ها
    .attempt-count = تلاش برای به‌روزرسانی تیکت‌ها

pr-read =
    .past-count = درخواست‌های ادغام مشاهده شد
    .progressive-count = در حال مشاهده درخواست‌های ادغام
    .attempt-count = تلاش برای مشاهده درخواست‌های ادغام

pr-open =
    .past-count = { $count } درخواست ادغام ایجاد شد
    .progressive-count = در حال ایجاد { $count } درخواست ادغام
    .attempt-count = تلاش برای ایجاد { $count } درخواست ادغام

pr-update =
    .past-count = درخواست‌های ادغام به‌روزرسانی شد
    .progressive-count = در حال به‌روزرسانی درخواست‌های ادغام
    .attempt-count = تلاش برای به‌روزرسانی درخواست‌های ادغام

pr-review =
    .past-count = درخواست‌های ادغام بازبینی شد
    .progressive-count = در حال بازبینی درخواست‌های ادغام
    .attempt-count = تلاش برای بازبینی درخواست‌های ادغام

pr-merge =
    .past-count = { $count } درخواست ادغام ادغام شد
    .progressive-count = در حال ادغام { $count } درخواست ادغام
    .attempt-count = تلاش برای ادغام { $count } درخواست ادغام

comment =
    .past-count = نظر ثبت شد
    .progressive-count = در حال ثبت نظر
    .attempt-count = تلاش برای ثبت نظر

ci-check =
    .past-count = وضعیت CI مشاهده شد
    .progressive-count = در حال مشاهده وضعیت CI
    .attempt-count = تلاش برای مشاهده وضعیت CI

repo-read =
    .past-count = مخزن بررسی شد
    .progressive-count = در حال بررسی مخزن
    .attempt-count = تلاش برای بررسی مخزن

page-read =
    .past-count = صفحه‌ها مشاهده شد
    .progressive-count = در حال مشاهده صفحه‌ها
    .attempt-count = تلاش برای مشاهده صفحه‌ها

page-update =
    .past-count = صفحه‌ها به‌روزرسانی شد
    .progressive-count = در حال به‌روزرسانی صفحه‌ها
    .attempt-count = تلاش برای به‌روزرسانی صفحه‌ها

message-read =
    .past-count = پیام‌ها مشاهده شد
    .progressive-count = در حال مشاهده پیام‌ها
    .attempt-count = تلاش برای مشاهده پیام‌ها

message-send =
    .past-count = { $count } پیام ارسال شد
    .progressive-count = در حال ارسال { $count } پیام
    .attempt-count = تلاش برای ارسال { $count } پیام

email-read =
    .past-count = ایمیل‌ها مشاهده شد
    .progressive-count = در حال مشاهده ایمیل‌ها
    .attempt-count = تلاش برای مشاهده ایمیل‌ها

email-send =
    .past-count = { $count } ایمیل ارسال شد
    .progressive-count = در حال ارسال { $count } ایمیل
    .attempt-count = تلاش برای ارسال { $count } ایمیل

database =
    .past-count = از پایگاه داده پرس‌وجو شد
    .progressive-count = در حال پرس‌وجو از پایگاه داده
    .attempt-count = تلاش برای پرس‌وجو از پایگاه داده

docs-lookup =
    .past-count = مستندات مشاهده شد
    .progressive-count = در حال مشاهده مستندات
    .attempt-count = تلاش برای مشاهده مستندات

app-operate =
    .past-count = با برنامه کار شد
    .progressive-count = در حال کار با برنامه
    .attempt-count = تلاش برای کار با برنامه

line-thought = فکر کرد
line-thinking = در حال فکر کردن
line-empty = اجرا
line-failed = { $count } ناموفق
line-cancelled = { $count } لغوشده
line-waiting = { $count } در انتظار تأیید
line-waiting-alone = در انتظار تأیید
# (invariant)
line-allowed = { $count } مجاز شد
line-allowed-alone = مجاز شد، شروع نشده
line-more = { $count } مورد دیگر
line-first-of = { $phrase } ({ $more })
line-separator = { "، " }
names-pair = { $first } و { $second }
names-end = { $first } و { $last }
names-separator = { "، " }
duration-seconds = { $seconds } ثانیه
duration-minutes = { $seconds ->
    [0] { $minutes } دقیقه
   *[other] { $minutes } دقیقه و { $seconds } ثانیه
}
duration-hours = { $minutes ->
    [0] { $hours } ساعت
   *[other] { $hours } ساعت و { $minutes } دقیقه
}
