### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = { $count } فرمان اجرا شد
    .progressive-count = در حال اجرای { $count } فرمان

create =
    .past-single = { $name } ایجاد شد
    .past-count = { $count } فایل ایجاد شد
    .past-list = { $name } ایجاد شد
    .progressive-single = در حال ایجاد { $name }
    .progressive-count = در حال ایجاد { $count } فایل
    .progressive-list = در حال ایجاد { $name }
    .attempt-single = تلاش برای ایجاد { $name }
    .attempt-count = تلاش برای ایجاد { $count } فایل

edit =
    .past-single = { $name } ویرایش شد
    .past-count = { $count } فایل ویرایش شد
    .past-list = { $name } ویرایش شد
    .progressive-single = در حال ویرایش { $name }
    .progressive-count = در حال ویرایش { $count } فایل
    .progressive-list = در حال ویرایش { $name }
    .attempt-single = تلاش برای ویرایش { $name }
    .attempt-count = تلاش برای ویرایش { $count } فایل

delete =
    .past-single = { $name } حذف شد
    .past-count = { $count } فایل حذف شد
    .past-list = { $name } حذف شد
    .progressive-single = در حال حذف { $name }
    .progressive-count = در حال حذف { $count } فایل
    .progressive-list = در حال حذف { $name }
    .attempt-single = تلاش برای حذف { $name }
    .attempt-count = تلاش برای حذف { $count } فایل

read =
    .past-single = { $name } خوانده شد
    .past-count = { $count } فایل خوانده شد
    .past-list = { $name } خوانده شد
    .progressive-single = در حال خواندن { $name }
    .progressive-count = در حال خواندن { $count } فایل
    .progressive-list = در حال خواندن { $name }

list =
    .past-count = { $count } پوشه فهرست شد
    .progressive-count = در حال فهرست کردن { $count } پوشه

search =
    .past-single = «{ $name }» جست‌وجو شد
    .past-count = { $count } الگو جست‌وجو شد
    .progressive-single = در حال جست‌وجوی «{ $name }»
    .progressive-count = در حال جست‌وجوی { $count } الگو

web-search =
    .past-count = { $count } بار در وب جست‌وجو شد
    .progressive-count = در حال جست‌وجو در وب

fetch =
    .past-single = { $name } دریافت شد
    .past-count = { $count } صفحه دریافت شد
    .progressive-single = در حال دریافت { $name }
    .progressive-count = در حال دریافت { $count } صفحه

browser =
    .past-count = از مرورگر استفاده شد
    .progressive-count = در حال کار با مرورگر

agent =
    .past-single = زیرعامل { $name } اجرا شد
    .past-count = { $count } زیرعامل اجرا شد
    .progressive-single = در حال اجرای زیرعامل { $name }
    .progressive-count = در حال اجرای { $count } زیرعامل

image-generate =
    .past-count = { $count } تصویر ساخته شد
    .progressive-count = در حال ساخت { $count } تصویر

image-analyze =
    .past-count = { $count } تصویر تحلیل شد
    .progressive-count = در حال تحلیل { $count } تصویر

todo =
    .past-count = فهرست کارها به‌روز شد
    .progressive-count = در حال به‌روزرسانی فهرست کارها

ask =
    .past-count = { $count } سؤال پرسیده شد
    .progressive-count = در حال پرسیدن { $count } سؤال

memory =
    .past-count = از حافظهٔ عامل استفاده شد
    .progressive-count = در حال استفاده از حافظهٔ عامل

program =
    .past-single = برنامهٔ { $name } اجرا شد
    .past-count = { $count } برنامه اجرا شد
    .progressive-single = در حال اجرای برنامهٔ { $name }
    .progressive-count = در حال اجرای { $count } برنامه

skill =
    .past-single = از مهارت { $name } استفاده شد
    .past-count = از { $count } مهارت استفاده شد
    .progressive-single = در حال استفاده از مهارت { $name }
    .progressive-count = در حال استفاده از { $count } مهارت

other =
    .past-single = از { $name } استفاده شد
    .past-count = از { $count } ابزار استفاده شد
    .progressive-single = در حال استفاده از { $name }
    .progressive-count = در حال استفاده از { $count } ابزار
    .past-repeated = { $count } بار از { $name } استفاده شد
    .past-pair = از { $first } و { $second } استفاده شد

shell-test =
    .past-count = آزمون‌ها اجرا شد
    .progressive-count = در حال اجرای آزمون‌ها

shell-build =
    .past-count = فرایند ساخت اجرا شد
    .progressive-count = در حال اجرای فرایند ساخت

shell-check =
    .past-count = بررسی‌ها اجرا شد
    .progressive-count = در حال اجرای بررسی‌ها

shell-format =
    .past-count = قالب‌بندی کد اجرا شد
    .progressive-count = در حال قالب‌بندی کد

shell-install =
    .past-count = بسته‌ها نصب شد
    .progressive-count = در حال نصب بسته‌ها
    .attempt-count = تلاش برای نصب بسته‌ها

shell-git =
    .past-count = مخزن بررسی شد
    .progressive-count = در حال بررسی مخزن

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

mcp-resource =
    .past-count = منابع MCP بررسی شد
    .progressive-count = در حال بررسی منابع MCP

plan-enter =
    .past-count = حالت برنامه‌ریزی فعال شد
    .progressive-count = در حال ورود به حالت برنامه‌ریزی
    .attempt-count = تلاش برای ورود به حالت برنامه‌ریزی

plan-exit =
    .past-count = طرحی ارائه شد
    .progressive-count = در حال ارائهٔ طرح

line-thought = فکر کرد
line-thinking = در حال فکر کردن
line-empty = اجرا
line-failed = { $count } ناموفق
line-cancelled = { $count } لغوشده
line-waiting = { $count } در انتظار تأیید
line-waiting-alone = در انتظار تأیید
line-more = { $count } مورد دیگر
line-separator = { "، " }
names-pair = { $first } و { $second }
names-end = { $first } و { $last }
names-separator = { "، " }
duration-seconds = { $seconds } ثانیه
duration-minutes = { $minutes } دقیقه و { $seconds } ثانیه
duration-hours = { $hours } ساعت و { $minutes } دقیقه
