### Model-written; not reviewed by a native speaker.

## Calls

call-running = قيد التنفيذ…
call-running-for = قيد التنفيذ… ({ $time })
call-background = قيد التنفيذ في الخلفية…
call-cancelled = أُلغي
call-failed = فشل
call-exit-code = رمز الخروج { $code }
call-no-output = (لا مخرجات)
call-read-lines = { $count ->
    [one] قرأ سطرًا واحدًا
    [two] قرأ سطرين
    [few] قرأ { $count } أسطر
    [many] قرأ { $count } سطرًا
   *[other] قرأ { $count } سطر
}
call-more-lines = { $count ->
    [one] … بقي سطر واحد
    [two] … بقي سطران
    [few] … بقي { $count } أسطر
    [many] … بقي { $count } سطرًا
   *[other] … بقي { $count } سطر
}
call-cut = { $count ->
    [one] … بقي سطر واحد لم يُعرض
    [two] … بقي سطران لم يُعرضا
    [few] … بقيت { $count } أسطر لم تُعرض
    [many] … بقي { $count } سطرًا لم تُعرض
   *[other] … بقي { $count } سطر لم تُعرض
}
title-fetch = جلب
title-web-search = بحث في الويب
title-quoted = «{ $text }»
title-folder = في { $path }
notice-retry = إعادة المحاولة
notice-compaction = تم اختصار المحادثة
notice-rewind = أُعيدت المحادثة إلى نقطة سابقة

## File changes

file-created = أنشأ { $path }
file-updated = حدّث { $path }
file-deleted = حذَف { $path }
file-to-create = إنشاء { $path }
file-to-edit = تعديل { $path }
file-to-write = إنشاء { $path } أو استبداله
file-to-move = نقل { $from } إلى { $path }
file-to-delete = حذف { $path }
file-binary = لا يُعرض المحتوى الثنائي
file-unavailable = لم تُسجَّل الفروق

## Hints

hint-more = (Ctrl+O للتوسيع)
hint-expand = (انقر للتوسيع)
hint-collapse = (انقر للطي)
hint-review = انقر على ملف لمراجعته
hint-diffs = يعرض Ctrl+O الفروق

## Results

result-image = (صورة)
result-audio = (صوت)
result-binary = (محتوى ثنائي)
result-empty-directory = (مجلد فارغ)
git-untracked = غير متتبَّع
git-modified = معدَّل
git-added = مضاف
git-deleted = محذوف
git-renamed = أعيدت تسميته
git-conflicted = متعارض
git-clean = (لا تغييرات)
message-to = إلى { $name }
message-delivered = تم التسليم
message-undelivered = لم يتم التسليم

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] بحَث عن نمط
    [two] بحَث عن نمطين
    [few] بحَث عن { $count } أنماط
    [many] بحَث عن { $count } نمطًا
   *[other] بحَث عن { $count } نمط
}
run-patterns-progressive = { $count ->
    [one] يبحث عن نمط
    [two] يبحث عن نمطين
    [few] يبحث عن { $count } أنماط
    [many] يبحث عن { $count } نمطًا
   *[other] يبحث عن { $count } نمط
}
run-files-past = { $count ->
    [one] قرأ ملفًا
    [two] قرأ ملفين
    [few] قرأ { $count } ملفات
    [many] قرأ { $count } ملفًا
   *[other] قرأ { $count } ملف
}
run-files-progressive = { $count ->
    [one] يقرأ ملفًا
    [two] يقرأ ملفين
    [few] يقرأ { $count } ملفات
    [many] يقرأ { $count } ملفًا
   *[other] يقرأ { $count } ملف
}
run-directories-past = { $count ->
    [one] استعرض مجلدًا
    [two] استعرض مجلدين
    [few] استعرض { $count } مجلدات
    [many] استعرض { $count } مجلدًا
   *[other] استعرض { $count } مجلد
}
run-directories-progressive = { $count ->
    [one] يستعرض مجلدًا
    [two] يستعرض مجلدين
    [few] يستعرض { $count } مجلدات
    [many] يستعرض { $count } مجلدًا
   *[other] يستعرض { $count } مجلد
}
run-commands-past = { $count ->
    [one] نفّذ أمرًا في الطرفية
    [two] نفّذ أمرين في الطرفية
    [few] نفّذ { $count } أوامر في الطرفية
    [many] نفّذ { $count } أمرًا في الطرفية
   *[other] نفّذ { $count } أمر في الطرفية
}
run-commands-progressive = { $count ->
    [one] ينفّذ أمرًا في الطرفية
    [two] ينفّذ أمرين في الطرفية
    [few] ينفّذ { $count } أوامر في الطرفية
    [many] ينفّذ { $count } أمرًا في الطرفية
   *[other] ينفّذ { $count } أمر في الطرفية
}
thought-for = فكّر لمدة { $time }
thinking-for = يفكّر منذ { $time }

## Time

duration-tenths = { $seconds }.{ $tenths } ث
clock = { $hour12 }:{ $minute } { $period }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] غيّر ملفًا
    [two] غيّر ملفين
    [few] غيّر { $count } ملفات
    [many] غيّر { $count } ملفًا
   *[other] غيّر { $count } ملف
}
turn-took = عمل لمدة { $time }
turn-done-at = انتهى في { $time }
turn-failed = فشل
turn-interrupted = تمت المقاطعة · ماذا يفعل { $name } بدلًا من ذلك؟
turn-agent = الوكيل

## Words in place of glyphs, for screen readers

plain-prompt = أنت:
plain-reply = الوكيل:
plain-thinking = التفكير:
plain-call = استدعاء
plain-result = النتيجة:
plain-notice = إشعار:
plain-task-pending = مطلوب:
plain-task-active = قيد التنفيذ:
plain-task-done = تم:

## The viewer

footer-transcript = alt+m للطي · r للمراجعة · q للخروج
footer-tools = ctrl+o لتوسيع استدعاءات الأدوات
footer-help = ? للاختصارات
footer-detail = السجل المفصّل · ctrl+o للتبديل · ↑↓ للتمرير · v للفتح في محرر · ? للاختصارات
footer-review = مراجعة التغييرات · ↑↓ الملف · j k للتمرير · esc للرجوع
footer-copied = تم النسخ
footer-not-found = لم يُعثر على: { $text }
keys-row = تمرير سطر
keys-half-page = تمرير نصف صفحة
keys-page = الصفحة التالية والسابقة
keys-ends = البداية والنهاية
keys-prompt = الطلب السابق والتالي
keys-search = البحث، النتيجة التالية والسابقة
keys-call = الاستدعاء التالي والسابق
keys-expand = توسيع الاستدعاء أو طيّه
keys-failure = الإخفاق التالي
keys-print = الإغلاق والطباعة في الطرفية
keys-edit = الفتح في محرر
keys-help = إظهار هذه المفاتيح أو إخفاؤها
keys-close = الإغلاق
review-next-edit = التعديل التالي
review-nothing = لم يتغيّر أي ملف
footer-sessions = ↑↓ للاختيار · Enter للفتح · / للبحث · q للخروج
footer-sessions-search = Esc لمسح البحث

## Questions

question-other = اكتب إجابة أخرى
question-keys = ↑↓ للاختيار · Enter للتأكيد · Esc للرفض
question-keys-multiple = المسافة للتحديد · Enter للتأكيد · Esc للرفض
question-ask = اكتب رقمًا أو إجابتك:
question-ask-multiple = اكتب أرقامًا مفصولة بفواصل أو إجابتك:
question-invalid = لا يوجد خيار { $text }.
approval-question = هل تسمح بهذا؟
approval-reason = ارفض مع ذكر السبب
approval-allow = سماح
approval-refuse = رفض
approval-answer = إرسال الإجابة

export-shortened = حُذفت بعض التفاصيل للالتزام بحد الحجم.
export-cut = حُذف جزء من المحادثة هنا للالتزام بحد الحجم.

clock-am = ص
clock-pm = م

title-separator = { "، " }
