### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## The default line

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

file-move =
    .past-single = { $name } جابه‌جا شد
    .past-count = { $count } فایل جابه‌جا شد
    .past-list = { $name } جابه‌جا شد
    .past-uncounted = تعدادی فایل جابه‌جا شد
    .progressive-single = در حال جابه‌جایی { $name }
    .progressive-count = در حال جابه‌جایی { $count } فایل
    .progressive-list = در حال جابه‌جایی { $name }
    .progressive-uncounted = در حال جابه‌جایی تعدادی فایل
    .attempt-single = تلاش برای جابه‌جایی { $name }
    .attempt-count = تلاش برای جابه‌جایی { $count } فایل
    .attempt-list = تلاش برای جابه‌جایی { $name }
    .attempt-uncounted = تلاش برای جابه‌جایی تعدادی فایل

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
    .progressive-count = در حال استفاده از مرورگر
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

memory-delete =
    .past-count = مواردی از حافظهٔ عامل حذف شد
    .progressive-count = در حال حذف مواردی از حافظهٔ عامل
    .attempt-count = تلاش برای حذف مواردی از حافظهٔ عامل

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
    .past-count = برای پایان اجرای یک فرمان صبر شد
    .progressive-count = در انتظار پایان اجرای یک فرمان
    .attempt-count = تلاش برای بررسی وضعیت اجرای یک فرمان

agent-wait =
    .past-count = برای پایان کار یک زیرعامل صبر شد
    .progressive-count = در انتظار پایان کار یک زیرعامل
    .attempt-count = تلاش برای بررسی وضعیت کار یک زیرعامل

agent-start =
    .past-single = زیرعامل { $name } راه‌اندازی شد
    .past-count = { $count } زیرعامل راه‌اندازی شد

language-name = فارسی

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

## The precise style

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
    .past-count = ابزار قالب‌بندی کد اجرا شد
    .progressive-count = در حال اجرای ابزار قالب‌بندی کد
    .attempt-count = تلاش برای اجرای ابزار قالب‌بندی کد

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

shell-force-push =
    .past-count = ارسال اجباری تغییرات انجام شد
    .progressive-count = در حال ارسال اجباری تغییرات
    .attempt-count = تلاش برای ارسال اجباری تغییرات

file-write =
    .past-single = در { $name } نوشته شد
    .past-count = در { $count } فایل نوشته شد
    .past-list = در { $name } نوشته شد
    .past-uncounted = در تعدادی فایل نوشته شد
    .progressive-single = در حال نوشتن در { $name }
    .progressive-count = در حال نوشتن در { $count } فایل
    .progressive-list = در حال نوشتن در { $name }
    .progressive-uncounted = در حال نوشتن در تعدادی فایل
    .attempt-single = تلاش برای نوشتن در { $name }
    .attempt-count = تلاش برای نوشتن در { $count } فایل
    .attempt-list = تلاش برای نوشتن در { $name }
    .attempt-uncounted = تلاش برای نوشتن در تعدادی فایل

file-remove =
    .past-single = { $name } پاک شد
    .past-count = { $count } فایل پاک شد
    .past-list = { $name } پاک شد
    .past-uncounted = تعدادی فایل پاک شد
    .progressive-single = در حال پاک کردن { $name }
    .progressive-count = در حال پاک کردن { $count } فایل
    .progressive-list = در حال پاک کردن { $name }
    .progressive-uncounted = در حال پاک کردن تعدادی فایل
    .attempt-single = تلاش برای پاک کردن { $name }
    .attempt-count = تلاش برای پاک کردن { $count } فایل
    .attempt-list = تلاش برای پاک کردن { $name }
    .attempt-uncounted = تلاش برای پاک کردن تعدادی فایل

shell-branch =
    .past-single = فرمان { $name } اجرا شد
    .past-count = { $count } فرمان مربوط به شاخه‌ها اجرا شد
    .progressive-single = در حال اجرای فرمان { $name }
    .progressive-count = در حال اجرای { $count } فرمان مربوط به شاخه‌ها
    .attempt-single = تلاش برای اجرای فرمان { $name }
    .attempt-count = تلاش برای اجرای { $count } فرمان مربوط به شاخه‌ها

shell-branch-delete =
    .past-single = شاخهٔ { $name } حذف شد
    .past-count = { $count } شاخه حذف شد
    .past-uncounted = تعدادی شاخه حذف شد
    .progressive-single = در حال حذف شاخهٔ { $name }
    .progressive-count = در حال حذف { $count } شاخه
    .progressive-uncounted = در حال حذف تعدادی شاخه
    .attempt-single = تلاش برای حذف شاخهٔ { $name }
    .attempt-count = تلاش برای حذف { $count } شاخه
    .attempt-uncounted = تلاش برای حذف تعدادی شاخه

shell-stash =
    .past-count = فرمان git stash اجرا شد
    .progressive-count = در حال اجرای فرمان git stash
    .attempt-count = تلاش برای اجرای فرمان git stash

shell-stash-drop =
    .past-count = تغییرات ذخیره‌شده در stash حذف شد
    .progressive-count = در حال حذف تغییرات ذخیره‌شده در stash
    .attempt-count = تلاش برای حذف تغییرات ذخیره‌شده در stash

## The workplace words

issue-read =
    .past-single = تیکت { $name } خوانده شد
    .past-count = { $count } تیکت خوانده شد
    .past-uncounted = تیکت‌ها مرور شد
    .progressive-single = در حال خواندن تیکت { $name }
    .progressive-count = در حال خواندن { $count } تیکت
    .progressive-uncounted = در حال مرور تیکت‌ها
    .attempt-single = تلاش برای خواندن تیکت { $name }
    .attempt-count = تلاش برای خواندن { $count } تیکت
    .attempt-uncounted = تلاش برای مرور تیکت‌ها

issue-open =
    .past-count = { $count } تیکت ایجاد شد
    .progressive-count = در حال ایجاد { $count } تیکت
    .attempt-count = تلاش برای ایجاد { $count } تیکت

issue-update =
    .past-single = تیکت { $name } به‌روزرسانی شد
    .past-count = { $count } تیکت به‌روزرسانی شد
    .past-uncounted = تعدادی تیکت به‌روزرسانی شد
    .progressive-single = در حال به‌روزرسانی تیکت { $name }
    .progressive-count = در حال به‌روزرسانی { $count } تیکت
    .progressive-uncounted = در حال به‌روزرسانی تعدادی تیکت
    .attempt-single = تلاش برای به‌روزرسانی تیکت { $name }
    .attempt-count = تلاش برای به‌روزرسانی { $count } تیکت
    .attempt-uncounted = تلاش برای به‌روزرسانی تعدادی تیکت

issue-close =
    .past-single = تیکت { $name } بسته شد
    .past-count = { $count } تیکت بسته شد
    .past-uncounted = تعدادی تیکت بسته شد
    .progressive-single = در حال بستن تیکت { $name }
    .progressive-count = در حال بستن { $count } تیکت
    .progressive-uncounted = در حال بستن تعدادی تیکت
    .attempt-single = تلاش برای بستن تیکت { $name }
    .attempt-count = تلاش برای بستن { $count } تیکت
    .attempt-uncounted = تلاش برای بستن تعدادی تیکت

pr-read =
    .past-single = پول‌ریکوئست { $name } خوانده شد
    .past-count = { $count } پول‌ریکوئست خوانده شد
    .past-uncounted = فهرست پول‌ریکوئست‌ها مشاهده شد
    .progressive-single = در حال خواندن پول‌ریکوئست { $name }
    .progressive-count = در حال خواندن { $count } پول‌ریکوئست
    .progressive-uncounted = در حال مشاهدهٔ فهرست پول‌ریکوئست‌ها
    .attempt-single = تلاش برای خواندن پول‌ریکوئست { $name }
    .attempt-count = تلاش برای خواندن { $count } پول‌ریکوئست
    .attempt-uncounted = تلاش برای مشاهدهٔ فهرست پول‌ریکوئست‌ها

pr-open =
    .past-count = { $count } پول‌ریکوئست ایجاد شد
    .progressive-count = در حال ایجاد { $count } پول‌ریکوئست
    .attempt-count = تلاش برای ایجاد { $count } پول‌ریکوئست

pr-update =
    .past-single = پول‌ریکوئست { $name } به‌روزرسانی شد
    .past-count = { $count } پول‌ریکوئست به‌روزرسانی شد
    .past-uncounted = تعدادی پول‌ریکوئست به‌روزرسانی شد
    .progressive-single = در حال به‌روزرسانی پول‌ریکوئست { $name }
    .progressive-count = در حال به‌روزرسانی { $count } پول‌ریکوئست
    .progressive-uncounted = در حال به‌روزرسانی تعدادی پول‌ریکوئست
    .attempt-single = تلاش برای به‌روزرسانی پول‌ریکوئست { $name }
    .attempt-count = تلاش برای به‌روزرسانی { $count } پول‌ریکوئست
    .attempt-uncounted = تلاش برای به‌روزرسانی تعدادی پول‌ریکوئست

pr-close =
    .past-single = پول‌ریکوئست { $name } بسته شد
    .past-count = { $count } پول‌ریکوئست بسته شد
    .past-uncounted = تعدادی پول‌ریکوئست بسته شد
    .progressive-single = در حال بستن پول‌ریکوئست { $name }
    .progressive-count = در حال بستن { $count } پول‌ریکوئست
    .progressive-uncounted = در حال بستن تعدادی پول‌ریکوئست
    .attempt-single = تلاش برای بستن پول‌ریکوئست { $name }
    .attempt-count = تلاش برای بستن { $count } پول‌ریکوئست
    .attempt-uncounted = تلاش برای بستن تعدادی پول‌ریکوئست

pr-review =
    .past-single = پول‌ریکوئست { $name } بازبینی شد
    .past-count = { $count } پول‌ریکوئست بازبینی شد
    .past-uncounted = تعدادی پول‌ریکوئست بازبینی شد
    .progressive-single = در حال بازبینی پول‌ریکوئست { $name }
    .progressive-count = در حال بازبینی { $count } پول‌ریکوئست
    .progressive-uncounted = در حال بازبینی تعدادی پول‌ریکوئست
    .attempt-single = تلاش برای بازبینی پول‌ریکوئست { $name }
    .attempt-count = تلاش برای بازبینی { $count } پول‌ریکوئست
    .attempt-uncounted = تلاش برای بازبینی تعدادی پول‌ریکوئست

pr-merge =
    .past-single = پول‌ریکوئست { $name } ادغام شد
    .past-count = { $count } پول‌ریکوئست ادغام شد
    .progressive-single = در حال ادغام پول‌ریکوئست { $name }
    .progressive-count = در حال ادغام { $count } پول‌ریکوئست
    .attempt-single = تلاش برای ادغام پول‌ریکوئست { $name }
    .attempt-count = تلاش برای ادغام { $count } پول‌ریکوئست

comment =
    .past-count = { $count } نظر ثبت شد
    .progressive-count = در حال ثبت { $count } نظر
    .attempt-count = تلاش برای ثبت { $count } نظر

ci-check =
    .past-count = وضعیت CI مشاهده شد
    .progressive-count = در حال مشاهده وضعیت CI
    .attempt-count = تلاش برای مشاهده وضعیت CI

repo-read =
    .past-count = مخزن راه دور مرور شد
    .progressive-count = در حال مرور مخزن راه دور
    .attempt-count = تلاش برای مرور مخزن راه دور

page-read =
    .past-count = { $count } صفحه خوانده شد
    .past-uncounted = صفحه‌ها مرور شد
    .progressive-count = در حال خواندن { $count } صفحه
    .progressive-uncounted = در حال مرور صفحه‌ها
    .attempt-count = تلاش برای خواندن { $count } صفحه
    .attempt-uncounted = تلاش برای مرور صفحه‌ها

page-create =
    .past-count = { $count } صفحه ایجاد شد
    .progressive-count = در حال ایجاد { $count } صفحه
    .attempt-count = تلاش برای ایجاد { $count } صفحه

page-update =
    .past-count = { $count } صفحه ویرایش شد
    .past-uncounted = تعدادی صفحه ویرایش شد
    .progressive-count = در حال ویرایش { $count } صفحه
    .progressive-uncounted = در حال ویرایش تعدادی صفحه
    .attempt-count = تلاش برای ویرایش { $count } صفحه
    .attempt-uncounted = تلاش برای ویرایش تعدادی صفحه

message-read =
    .past-count = پیام‌ها خوانده شد
    .progressive-count = در حال خواندن پیام‌ها
    .attempt-count = تلاش برای خواندن پیام‌ها

message-send =
    .past-count = { $count } پیام ارسال شد
    .progressive-count = در حال ارسال { $count } پیام
    .attempt-count = تلاش برای ارسال { $count } پیام

email-read =
    .past-count = { $count } ایمیل خوانده شد
    .past-uncounted = ایمیل‌ها مرور شد
    .progressive-count = در حال خواندن { $count } ایمیل
    .progressive-uncounted = در حال مرور ایمیل‌ها
    .attempt-count = تلاش برای خواندن { $count } ایمیل
    .attempt-uncounted = تلاش برای مرور ایمیل‌ها

email-send =
    .past-count = { $count } ایمیل ارسال شد
    .progressive-count = در حال ارسال { $count } ایمیل
    .attempt-count = تلاش برای ارسال { $count } ایمیل

database =
    .past-count = کد SQL اجرا شد
    .progressive-count = در حال اجرای کد SQL
    .attempt-count = تلاش برای اجرای کد SQL

docs-lookup =
    .past-count = مستندات مشاهده شد
    .progressive-count = در حال مشاهده مستندات
    .attempt-count = تلاش برای مشاهده مستندات

app-operate =
    .past-count = از یک اپلیکیشن استفاده شد
    .progressive-count = در حال استفاده از یک اپلیکیشن
    .attempt-count = تلاش برای استفاده از یک اپلیکیشن
