### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] نفّذ أمرًا
        [two] نفّذ أمرين
        [few] نفّذ { $count } أوامر
        [many] نفّذ { $count } أمرًا
       *[other] نفّذ { $count } أمر
    }
    .progressive-count = { $count ->
        [one] ينفّذ أمرًا
        [two] ينفّذ أمرين
        [few] ينفّذ { $count } أوامر
        [many] ينفّذ { $count } أمرًا
       *[other] ينفّذ { $count } أمر
    }
    .attempt-count = { $count ->
        [one] حاول تنفيذ أمر
        [two] حاول تنفيذ أمرين
        [few] حاول تنفيذ { $count } أوامر
        [many] حاول تنفيذ { $count } أمرًا
       *[other] حاول تنفيذ { $count } أمر
    }

create =
    .past-single = أنشأ { $name }
    .past-count = { $count ->
        [one] أنشأ ملفًا
        [two] أنشأ ملفين
        [few] أنشأ { $count } ملفات
        [many] أنشأ { $count } ملفًا
       *[other] أنشأ { $count } ملف
    }
    .past-list = أنشأ { $name }
    .progressive-single = ينشئ { $name }
    .progressive-count = { $count ->
        [one] ينشئ ملفًا
        [two] ينشئ ملفين
        [few] ينشئ { $count } ملفات
        [many] ينشئ { $count } ملفًا
       *[other] ينشئ { $count } ملف
    }
    .progressive-list = ينشئ { $name }
    .attempt-single = حاول إنشاء { $name }
    .attempt-count = { $count ->
        [one] حاول إنشاء ملف
        [two] حاول إنشاء ملفين
        [few] حاول إنشاء { $count } ملفات
        [many] حاول إنشاء { $count } ملفًا
       *[other] حاول إنشاء { $count } ملف
    }
    .attempt-list = حاول إنشاء { $name }

edit =
    .past-single = عدّل { $name }
    .past-count = { $count ->
        [one] عدّل ملفًا
        [two] عدّل ملفين
        [few] عدّل { $count } ملفات
        [many] عدّل { $count } ملفًا
       *[other] عدّل { $count } ملف
    }
    .past-list = عدّل { $name }
    .progressive-single = يعدّل { $name }
    .progressive-count = { $count ->
        [one] يعدّل ملفًا
        [two] يعدّل ملفين
        [few] يعدّل { $count } ملفات
        [many] يعدّل { $count } ملفًا
       *[other] يعدّل { $count } ملف
    }
    .progressive-list = يعدّل { $name }
    .attempt-single = حاول تعديل { $name }
    .attempt-count = { $count ->
        [one] حاول تعديل ملف
        [two] حاول تعديل ملفين
        [few] حاول تعديل { $count } ملفات
        [many] حاول تعديل { $count } ملفًا
       *[other] حاول تعديل { $count } ملف
    }
    .attempt-list = حاول تعديل { $name }

delete =
    .past-single = حذَف { $name }
    .past-count = { $count ->
        [one] حذَف ملفًا
        [two] حذَف ملفين
        [few] حذَف { $count } ملفات
        [many] حذَف { $count } ملفًا
       *[other] حذَف { $count } ملف
    }
    .past-list = حذَف { $name }
    .progressive-single = يحذف { $name }
    .progressive-count = { $count ->
        [one] يحذف ملفًا
        [two] يحذف ملفين
        [few] يحذف { $count } ملفات
        [many] يحذف { $count } ملفًا
       *[other] يحذف { $count } ملف
    }
    .progressive-list = يحذف { $name }
    .attempt-single = حاول حذف { $name }
    .attempt-count = { $count ->
        [one] حاول حذف ملف
        [two] حاول حذف ملفين
        [few] حاول حذف { $count } ملفات
        [many] حاول حذف { $count } ملفًا
       *[other] حاول حذف { $count } ملف
    }
    .attempt-list = حاول حذف { $name }

file-move =
    .past-single = نقَل { $name }
    .past-count = { $count ->
        [one] نقَل ملفًا
        [two] نقَل ملفين
        [few] نقَل { $count } ملفات
        [many] نقَل { $count } ملفًا
       *[other] نقَل { $count } ملف
    }
    .past-list = نقَل { $name }
    .past-uncounted = نقَل ملفات
    .progressive-single = ينقل { $name }
    .progressive-count = { $count ->
        [one] ينقل ملفًا
        [two] ينقل ملفين
        [few] ينقل { $count } ملفات
        [many] ينقل { $count } ملفًا
       *[other] ينقل { $count } ملف
    }
    .progressive-list = ينقل { $name }
    .progressive-uncounted = ينقل ملفات
    .attempt-single = حاول نقل { $name }
    .attempt-count = { $count ->
        [one] حاول نقل ملف
        [two] حاول نقل ملفين
        [few] حاول نقل { $count } ملفات
        [many] حاول نقل { $count } ملفًا
       *[other] حاول نقل { $count } ملف
    }
    .attempt-list = حاول نقل { $name }
    .attempt-uncounted = حاول نقل ملفات

read =
    .past-single = قرأ { $name }
    .past-count = { $count ->
        [one] قرأ ملفًا
        [two] قرأ ملفين
        [few] قرأ { $count } ملفات
        [many] قرأ { $count } ملفًا
       *[other] قرأ { $count } ملف
    }
    .past-list = قرأ { $name }
    .progressive-single = يقرأ { $name }
    .progressive-count = { $count ->
        [one] يقرأ ملفًا
        [two] يقرأ ملفين
        [few] يقرأ { $count } ملفات
        [many] يقرأ { $count } ملفًا
       *[other] يقرأ { $count } ملف
    }
    .progressive-list = يقرأ { $name }
    .attempt-single = حاول قراءة { $name }
    .attempt-count = { $count ->
        [one] حاول قراءة ملف
        [two] حاول قراءة ملفين
        [few] حاول قراءة { $count } ملفات
        [many] حاول قراءة { $count } ملفًا
       *[other] حاول قراءة { $count } ملف
    }
    .attempt-list = حاول قراءة { $name }

list =
    .past-count = { $count ->
        [one] استعرض مجلدًا
        [two] استعرض مجلدين
        [few] استعرض { $count } مجلدات
        [many] استعرض { $count } مجلدًا
       *[other] استعرض { $count } مجلد
    }
    .progressive-count = { $count ->
        [one] يستعرض مجلدًا
        [two] يستعرض مجلدين
        [few] يستعرض { $count } مجلدات
        [many] يستعرض { $count } مجلدًا
       *[other] يستعرض { $count } مجلد
    }
    .attempt-count = { $count ->
        [one] حاول استعراض مجلد
        [two] حاول استعراض مجلدين
        [few] حاول استعراض { $count } مجلدات
        [many] حاول استعراض { $count } مجلدًا
       *[other] حاول استعراض { $count } مجلد
    }

search =
    .past-single = بحَث عن «{ $name }»
    .past-count = { $count ->
        [one] أجرى عملية بحث
        [two] أجرى عمليتي بحث
        [few] أجرى { $count } عمليات بحث
        [many] أجرى { $count } عملية بحث
       *[other] أجرى { $count } عملية بحث
    }
    .progressive-single = يبحث عن «{ $name }»
    .progressive-count = { $count ->
        [one] يجري عملية بحث
        [two] يجري عمليتي بحث
        [few] يجري { $count } عمليات بحث
        [many] يجري { $count } عملية بحث
       *[other] يجري { $count } عملية بحث
    }
    .attempt-single = حاول البحث عن «{ $name }»
    .attempt-count = { $count ->
        [one] حاول إجراء عملية بحث
        [two] حاول إجراء عمليتي بحث
        [few] حاول إجراء { $count } عمليات بحث
        [many] حاول إجراء { $count } عملية بحث
       *[other] حاول إجراء { $count } عملية بحث
    }

web-search =
    .past-count = { $count ->
        [one] بحَث في الويب
        [two] بحَث في الويب مرتين
        [few] بحَث في الويب { $count } مرات
        [many] بحَث في الويب { $count } مرة
       *[other] بحَث في الويب { $count } مرة
    }
    .progressive-count = يبحث في الويب
    .attempt-count = { $count ->
        [one] حاول البحث في الويب
        [two] حاول البحث في الويب مرتين
        [few] حاول البحث في الويب { $count } مرات
        [many] حاول البحث في الويب { $count } مرة
       *[other] حاول البحث في الويب { $count } مرة
    }

fetch =
    .past-single = جلَب { $name }
    .past-count = { $count ->
        [one] جلَب صفحة
        [two] جلَب صفحتين
        [few] جلَب { $count } صفحات
        [many] جلَب { $count } صفحة
       *[other] جلَب { $count } صفحة
    }
    .progressive-single = يجلب { $name }
    .progressive-count = { $count ->
        [one] يجلب صفحة
        [two] يجلب صفحتين
        [few] يجلب { $count } صفحات
        [many] يجلب { $count } صفحة
       *[other] يجلب { $count } صفحة
    }
    .attempt-single = حاول جلب { $name }
    .attempt-count = { $count ->
        [one] حاول جلب صفحة
        [two] حاول جلب صفحتين
        [few] حاول جلب { $count } صفحات
        [many] حاول جلب { $count } صفحة
       *[other] حاول جلب { $count } صفحة
    }

browser =
    .past-count = استخدم المتصفح
    .progressive-count = يستخدم المتصفح
    .attempt-count = حاول استخدام المتصفح

agent =
    .past-single = شغّل الوكيل الفرعي { $name }
    .past-count = { $count ->
        [one] شغّل وكيلًا فرعيًا
        [two] شغّل وكيلين فرعيين
        [few] شغّل { $count } وكلاء فرعيين
        [many] شغّل { $count } وكيلًا فرعيًا
       *[other] شغّل { $count } وكيل فرعي
    }
    .progressive-single = يشغّل الوكيل الفرعي { $name }
    .progressive-count = { $count ->
        [one] يشغّل وكيلًا فرعيًا
        [two] يشغّل وكيلين فرعيين
        [few] يشغّل { $count } وكلاء فرعيين
        [many] يشغّل { $count } وكيلًا فرعيًا
       *[other] يشغّل { $count } وكيل فرعي
    }
    .attempt-single = حاول تشغيل الوكيل الفرعي { $name }
    .attempt-count = { $count ->
        [one] حاول تشغيل وكيل فرعي
        [two] حاول تشغيل وكيلين فرعيين
        [few] حاول تشغيل { $count } وكلاء فرعيين
        [many] حاول تشغيل { $count } وكيلًا فرعيًا
       *[other] حاول تشغيل { $count } وكيل فرعي
    }

image-generate =
    .past-count = { $count ->
        [one] ولّد صورة
        [two] ولّد صورتين
        [few] ولّد { $count } صور
        [many] ولّد { $count } صورة
       *[other] ولّد { $count } صورة
    }
    .progressive-count = { $count ->
        [one] يولّد صورة
        [two] يولّد صورتين
        [few] يولّد { $count } صور
        [many] يولّد { $count } صورة
       *[other] يولّد { $count } صورة
    }
    .attempt-count = { $count ->
        [one] حاول توليد صورة
        [two] حاول توليد صورتين
        [few] حاول توليد { $count } صور
        [many] حاول توليد { $count } صورة
       *[other] حاول توليد { $count } صورة
    }

image-analyze =
    .past-count = { $count ->
        [one] حلّل صورة
        [two] حلّل صورتين
        [few] حلّل { $count } صور
        [many] حلّل { $count } صورة
       *[other] حلّل { $count } صورة
    }
    .progressive-count = { $count ->
        [one] يحلّل صورة
        [two] يحلّل صورتين
        [few] يحلّل { $count } صور
        [many] يحلّل { $count } صورة
       *[other] يحلّل { $count } صورة
    }
    .attempt-count = { $count ->
        [one] حاول تحليل صورة
        [two] حاول تحليل صورتين
        [few] حاول تحليل { $count } صور
        [many] حاول تحليل { $count } صورة
       *[other] حاول تحليل { $count } صورة
    }

todo =
    .past-count = حدّث المهام
    .progressive-count = يحدّث المهام
    .attempt-count = حاول تحديث المهام

ask =
    .past-count = { $count ->
        [one] طرَح سؤالًا
        [two] طرَح سؤالين
        [few] طرَح { $count } أسئلة
        [many] طرَح { $count } سؤالًا
       *[other] طرَح { $count } سؤال
    }
    .progressive-count = { $count ->
        [one] يطرح سؤالًا
        [two] يطرح سؤالين
        [few] يطرح { $count } أسئلة
        [many] يطرح { $count } سؤالًا
       *[other] يطرح { $count } سؤال
    }
    .attempt-count = { $count ->
        [one] حاول طرح سؤال
        [two] حاول طرح سؤالين
        [few] حاول طرح { $count } أسئلة
        [many] حاول طرح { $count } سؤالًا
       *[other] حاول طرح { $count } سؤال
    }

memory =
    .past-count = استخدم الذاكرة
    .progressive-count = يستخدم الذاكرة
    .attempt-count = حاول استخدام الذاكرة

memory-delete =
    .past-count = حذَف من الذاكرة
    .progressive-count = يحذف من الذاكرة
    .attempt-count = حاول الحذف من الذاكرة

program =
    .past-single = شغّل البرنامج { $name }
    .past-count = { $count ->
        [one] شغّل برنامجًا
        [two] شغّل برنامجين
        [few] شغّل { $count } برامج
        [many] شغّل { $count } برنامجًا
       *[other] شغّل { $count } برنامج
    }
    .progressive-single = يشغّل البرنامج { $name }
    .progressive-count = { $count ->
        [one] يشغّل برنامجًا
        [two] يشغّل برنامجين
        [few] يشغّل { $count } برامج
        [many] يشغّل { $count } برنامجًا
       *[other] يشغّل { $count } برنامج
    }
    .attempt-single = حاول تشغيل البرنامج { $name }
    .attempt-count = { $count ->
        [one] حاول تشغيل برنامج
        [two] حاول تشغيل برنامجين
        [few] حاول تشغيل { $count } برامج
        [many] حاول تشغيل { $count } برنامجًا
       *[other] حاول تشغيل { $count } برنامج
    }

skill =
    .past-single = استخدم المهارة { $name }
    .past-count = { $count ->
        [one] استخدم مهارة
        [two] استخدم مهارتين
        [few] استخدم { $count } مهارات
        [many] استخدم { $count } مهارة
       *[other] استخدم { $count } مهارة
    }
    .progressive-single = يستخدم المهارة { $name }
    .progressive-count = { $count ->
        [one] يستخدم مهارة
        [two] يستخدم مهارتين
        [few] يستخدم { $count } مهارات
        [many] يستخدم { $count } مهارة
       *[other] يستخدم { $count } مهارة
    }
    .attempt-single = حاول استخدام المهارة { $name }
    .attempt-count = { $count ->
        [one] حاول استخدام مهارة
        [two] حاول استخدام مهارتين
        [few] حاول استخدام { $count } مهارات
        [many] حاول استخدام { $count } مهارة
       *[other] حاول استخدام { $count } مهارة
    }

other =
    .past-single = استخدم { $name }
    .past-count = { $count ->
        [one] استخدم أداة
        [two] استخدم أداتين
        [few] استخدم { $count } أدوات
        [many] استخدم { $count } أداة
       *[other] استخدم { $count } أداة
    }
    .progressive-single = يستخدم { $name }
    .progressive-count = { $count ->
        [one] يستخدم أداة
        [two] يستخدم أداتين
        [few] يستخدم { $count } أدوات
        [many] يستخدم { $count } أداة
       *[other] يستخدم { $count } أداة
    }
    .past-repeated = { $count ->
        [one] استخدم { $name } مرة
        [two] استخدم { $name } مرتين
        [few] استخدم { $name } { $count } مرات
        [many] استخدم { $name } { $count } مرة
       *[other] استخدم { $name } { $count } مرة
    }
    .past-pair = استخدم { $first } و{ $second }
    .attempt-single = حاول استخدام { $name }
    .attempt-count = { $count ->
        [one] حاول استخدام أداة
        [two] حاول استخدام أداتين
        [few] حاول استخدام { $count } أدوات
        [many] حاول استخدام { $count } أداة
       *[other] حاول استخدام { $count } أداة
    }

tool-search =
    .past-count = بحَث عن أدوات
    .progressive-count = يبحث عن أدوات
    .attempt-count = حاول البحث عن أدوات

mcp-resource =
    .past-count = اطّلع على موارد MCP
    .progressive-count = يطّلع على موارد MCP
    .attempt-count = حاول الاطلاع على موارد MCP

plan-enter =
    .past-count = دخل وضع التخطيط
    .progressive-count = يدخل وضع التخطيط
    .attempt-count = حاول دخول وضع التخطيط

plan-exit =
    .past-count = قدّم خطة
    .progressive-count = يقدّم خطة
    .attempt-count = حاول تقديم خطة

todo-read =
    .past-count = اطّلع على المهام
    .progressive-count = يطّلع على المهام
    .attempt-count = حاول الاطلاع على المهام

command-wait =
    .past-count = انتظر انتهاء تنفيذ أمر
    .progressive-count = ينتظر انتهاء تنفيذ أمر
    .attempt-count = حاول التحقق من حالة تنفيذ أمر

agent-wait =
    .past-count = انتظر انتهاء عمل وكيل فرعي
    .progressive-count = ينتظر انتهاء عمل وكيل فرعي
    .attempt-count = حاول التحقق من حالة وكيل فرعي

agent-start =
    .past-single = شغّل الوكيل الفرعي { $name } في الخلفية
    .past-count = { $count ->
        [one] شغّل وكيلًا فرعيًا في الخلفية
        [two] شغّل وكيلين فرعيين في الخلفية
        [few] شغّل { $count } وكلاء فرعيين في الخلفية
        [many] شغّل { $count } وكيلًا فرعيًا في الخلفية
       *[other] شغّل { $count } وكيل فرعي في الخلفية
    }

language-name = العربية

line-thought = فكّر
line-thinking = يفكّر
line-empty = التنفيذ
# (invariant)
line-failed = فشل { $count }
# (invariant)
line-cancelled = أُلغي { $count }
# (invariant)
line-waiting = { $count } بانتظار الموافقة
line-waiting-alone = بانتظار الموافقة
# (invariant)
line-allowed = المسموح به: { $count }
line-allowed-alone = تم السماح، ولم يبدأ
# (invariant)
line-more = و{ $count } أخرى
line-first-of = { $phrase } ({ $more })
line-separator = { "، " }
names-pair = { $first } و{ $second }
names-end = { $first } و{ $last }
names-separator = { " و" }

duration-seconds = { $seconds } ث
duration-minutes = { $minutes } د { $seconds } ث
duration-hours = { $hours } س { $minutes } د

## The precise style

shell-test =
    .past-count = شغّل الاختبارات
    .progressive-count = يشغّل الاختبارات
    .attempt-count = حاول تشغيل الاختبارات

shell-build =
    .past-count = شغّل عملية بناء
    .progressive-count = يشغّل عملية بناء
    .attempt-count = حاول تشغيل عملية بناء

shell-check =
    .past-count = أجرى فحوصات
    .progressive-count = يجري فحوصات
    .attempt-count = حاول إجراء فحوصات

shell-format =
    .past-count = شغّل أداة التنسيق
    .progressive-count = يشغّل أداة التنسيق
    .attempt-count = حاول تشغيل أداة التنسيق

shell-install =
    .past-count = ثبّت حزمًا
    .progressive-count = يثبّت حزمًا
    .attempt-count = حاول تثبيت حزم

shell-git =
    .past-count = عاين المستودع
    .progressive-count = يعاين المستودع
    .attempt-count = حاول معاينة المستودع

shell-commit =
    .past-count = أودع التغييرات
    .progressive-count = يودع التغييرات
    .attempt-count = حاول إيداع التغييرات

shell-push =
    .past-count = دفَع التغييرات
    .progressive-count = يدفع التغييرات
    .attempt-count = حاول دفع التغييرات

shell-force-push =
    .past-count = دفَع التغييرات قسرًا
    .progressive-count = يدفع التغييرات قسرًا
    .attempt-count = حاول دفع التغييرات قسرًا

file-write =
    .past-single = كتب في { $name }
    .past-count = { $count ->
        [one] كتب في ملف
        [two] كتب في ملفين
        [few] كتب في { $count } ملفات
        [many] كتب في { $count } ملفًا
       *[other] كتب في { $count } ملف
    }
    .past-list = كتب في { $name }
    .past-uncounted = كتب في ملفات
    .progressive-single = يكتب في { $name }
    .progressive-count = { $count ->
        [one] يكتب في ملف
        [two] يكتب في ملفين
        [few] يكتب في { $count } ملفات
        [many] يكتب في { $count } ملفًا
       *[other] يكتب في { $count } ملف
    }
    .progressive-list = يكتب في { $name }
    .progressive-uncounted = يكتب في ملفات
    .attempt-single = حاول الكتابة في { $name }
    .attempt-count = { $count ->
        [one] حاول الكتابة في ملف
        [two] حاول الكتابة في ملفين
        [few] حاول الكتابة في { $count } ملفات
        [many] حاول الكتابة في { $count } ملفًا
       *[other] حاول الكتابة في { $count } ملف
    }
    .attempt-list = حاول الكتابة في { $name }
    .attempt-uncounted = حاول الكتابة في ملفات

file-remove =
    .past-single = أزال { $name }
    .past-count = { $count ->
        [one] أزال ملفًا
        [two] أزال ملفين
        [few] أزال { $count } ملفات
        [many] أزال { $count } ملفًا
       *[other] أزال { $count } ملف
    }
    .past-list = أزال { $name }
    .past-uncounted = أزال ملفات
    .progressive-single = يزيل { $name }
    .progressive-count = { $count ->
        [one] يزيل ملفًا
        [two] يزيل ملفين
        [few] يزيل { $count } ملفات
        [many] يزيل { $count } ملفًا
       *[other] يزيل { $count } ملف
    }
    .progressive-list = يزيل { $name }
    .progressive-uncounted = يزيل ملفات
    .attempt-single = حاول إزالة { $name }
    .attempt-count = { $count ->
        [one] حاول إزالة ملف
        [two] حاول إزالة ملفين
        [few] حاول إزالة { $count } ملفات
        [many] حاول إزالة { $count } ملفًا
       *[other] حاول إزالة { $count } ملف
    }
    .attempt-list = حاول إزالة { $name }
    .attempt-uncounted = حاول إزالة ملفات

shell-branch =
    .past-single = نفّذ { $name }
    .past-count = { $count ->
        [one] نفّذ أمرًا على الفروع
        [two] نفّذ أمرين على الفروع
        [few] نفّذ { $count } أوامر على الفروع
        [many] نفّذ { $count } أمرًا على الفروع
       *[other] نفّذ { $count } أمر على الفروع
    }
    .progressive-single = ينفّذ { $name }
    .progressive-count = { $count ->
        [one] ينفّذ أمرًا على الفروع
        [two] ينفّذ أمرين على الفروع
        [few] ينفّذ { $count } أوامر على الفروع
        [many] ينفّذ { $count } أمرًا على الفروع
       *[other] ينفّذ { $count } أمر على الفروع
    }
    .attempt-single = حاول تنفيذ { $name }
    .attempt-count = { $count ->
        [one] حاول تنفيذ أمر على الفروع
        [two] حاول تنفيذ أمرين على الفروع
        [few] حاول تنفيذ { $count } أوامر على الفروع
        [many] حاول تنفيذ { $count } أمرًا على الفروع
       *[other] حاول تنفيذ { $count } أمر على الفروع
    }

shell-branch-delete =
    .past-single = حذَف الفرع { $name }
    .past-count = { $count ->
        [one] حذَف فرعًا
        [two] حذَف فرعين
        [few] حذَف { $count } فروع
        [many] حذَف { $count } فرعًا
       *[other] حذَف { $count } فرع
    }
    .past-uncounted = حذَف فروعًا
    .progressive-single = يحذف الفرع { $name }
    .progressive-count = { $count ->
        [one] يحذف فرعًا
        [two] يحذف فرعين
        [few] يحذف { $count } فروع
        [many] يحذف { $count } فرعًا
       *[other] يحذف { $count } فرع
    }
    .progressive-uncounted = يحذف فروعًا
    .attempt-single = حاول حذف الفرع { $name }
    .attempt-count = { $count ->
        [one] حاول حذف فرع
        [two] حاول حذف فرعين
        [few] حاول حذف { $count } فروع
        [many] حاول حذف { $count } فرعًا
       *[other] حاول حذف { $count } فرع
    }
    .attempt-uncounted = حاول حذف فروع

shell-stash =
    .past-count = نفّذ git stash
    .progressive-count = ينفّذ git stash
    .attempt-count = حاول تنفيذ git stash

shell-stash-drop =
    .past-count = حذَف تغييرات محفوظة في stash
    .progressive-count = يحذف تغييرات محفوظة في stash
    .attempt-count = حاول حذف تغييرات محفوظة في stash

## The workplace words

issue-read =
    .past-single = قرأ التذكرة { $name }
    .past-count = { $count ->
        [one] قرأ تذكرة
        [two] قرأ تذكرتين
        [few] قرأ { $count } تذاكر
        [many] قرأ { $count } تذكرة
       *[other] قرأ { $count } تذكرة
    }
    .past-uncounted = تصفَّح التذاكر
    .progressive-single = يقرأ التذكرة { $name }
    .progressive-count = { $count ->
        [one] يقرأ تذكرة
        [two] يقرأ تذكرتين
        [few] يقرأ { $count } تذاكر
        [many] يقرأ { $count } تذكرة
       *[other] يقرأ { $count } تذكرة
    }
    .progressive-uncounted = يتصفّح التذاكر
    .attempt-single = حاول قراءة التذكرة { $name }
    .attempt-count = { $count ->
        [one] حاول قراءة تذكرة
        [two] حاول قراءة تذكرتين
        [few] حاول قراءة { $count } تذاكر
        [many] حاول قراءة { $count } تذكرة
       *[other] حاول قراءة { $count } تذكرة
    }
    .attempt-uncounted = حاول تصفّح التذاكر

issue-open =
    .past-count = { $count ->
        [one] فتَح تذكرة
        [two] فتَح تذكرتين
        [few] فتَح { $count } تذاكر
        [many] فتَح { $count } تذكرة
       *[other] فتَح { $count } تذكرة
    }
    .progressive-count = { $count ->
        [one] يفتح تذكرة
        [two] يفتح تذكرتين
        [few] يفتح { $count } تذاكر
        [many] يفتح { $count } تذكرة
       *[other] يفتح { $count } تذكرة
    }
    .attempt-count = { $count ->
        [one] حاول فتح تذكرة
        [two] حاول فتح تذكرتين
        [few] حاول فتح { $count } تذاكر
        [many] حاول فتح { $count } تذكرة
       *[other] حاول فتح { $count } تذكرة
    }

issue-update =
    .past-single = حدّث التذكرة { $name }
    .past-count = { $count ->
        [one] حدّث تذكرة
        [two] حدّث تذكرتين
        [few] حدّث { $count } تذاكر
        [many] حدّث { $count } تذكرة
       *[other] حدّث { $count } تذكرة
    }
    .past-uncounted = حدّث تذاكر
    .progressive-single = يحدّث التذكرة { $name }
    .progressive-count = { $count ->
        [one] يحدّث تذكرة
        [two] يحدّث تذكرتين
        [few] يحدّث { $count } تذاكر
        [many] يحدّث { $count } تذكرة
       *[other] يحدّث { $count } تذكرة
    }
    .progressive-uncounted = يحدّث تذاكر
    .attempt-single = حاول تحديث التذكرة { $name }
    .attempt-count = { $count ->
        [one] حاول تحديث تذكرة
        [two] حاول تحديث تذكرتين
        [few] حاول تحديث { $count } تذاكر
        [many] حاول تحديث { $count } تذكرة
       *[other] حاول تحديث { $count } تذكرة
    }
    .attempt-uncounted = حاول تحديث تذاكر

issue-close =
    .past-single = أغلق التذكرة { $name }
    .past-count = { $count ->
        [one] أغلق تذكرة
        [two] أغلق تذكرتين
        [few] أغلق { $count } تذاكر
        [many] أغلق { $count } تذكرة
       *[other] أغلق { $count } تذكرة
    }
    .past-uncounted = أغلق تذاكر
    .progressive-single = يغلق التذكرة { $name }
    .progressive-count = { $count ->
        [one] يغلق تذكرة
        [two] يغلق تذكرتين
        [few] يغلق { $count } تذاكر
        [many] يغلق { $count } تذكرة
       *[other] يغلق { $count } تذكرة
    }
    .progressive-uncounted = يغلق تذاكر
    .attempt-single = حاول إغلاق التذكرة { $name }
    .attempt-count = { $count ->
        [one] حاول إغلاق تذكرة
        [two] حاول إغلاق تذكرتين
        [few] حاول إغلاق { $count } تذاكر
        [many] حاول إغلاق { $count } تذكرة
       *[other] حاول إغلاق { $count } تذكرة
    }
    .attempt-uncounted = حاول إغلاق تذاكر

pr-read =
    .past-single = قرأ طلب السحب { $name }
    .past-count = { $count ->
        [one] قرأ طلب سحب
        [two] قرأ طلبَي سحب
        [few] قرأ { $count } طلبات سحب
        [many] قرأ { $count } طلب سحب
       *[other] قرأ { $count } طلب سحب
    }
    .past-uncounted = تصفَّح طلبات السحب
    .progressive-single = يقرأ طلب السحب { $name }
    .progressive-count = { $count ->
        [one] يقرأ طلب سحب
        [two] يقرأ طلبَي سحب
        [few] يقرأ { $count } طلبات سحب
        [many] يقرأ { $count } طلب سحب
       *[other] يقرأ { $count } طلب سحب
    }
    .progressive-uncounted = يتصفّح طلبات السحب
    .attempt-single = حاول قراءة طلب السحب { $name }
    .attempt-count = { $count ->
        [one] حاول قراءة طلب سحب
        [two] حاول قراءة طلبَي سحب
        [few] حاول قراءة { $count } طلبات سحب
        [many] حاول قراءة { $count } طلب سحب
       *[other] حاول قراءة { $count } طلب سحب
    }
    .attempt-uncounted = حاول تصفّح طلبات السحب

pr-open =
    .past-count = { $count ->
        [one] فتَح طلب سحب
        [two] فتَح طلبَي سحب
        [few] فتَح { $count } طلبات سحب
        [many] فتَح { $count } طلب سحب
       *[other] فتَح { $count } طلب سحب
    }
    .progressive-count = { $count ->
        [one] يفتح طلب سحب
        [two] يفتح طلبَي سحب
        [few] يفتح { $count } طلبات سحب
        [many] يفتح { $count } طلب سحب
       *[other] يفتح { $count } طلب سحب
    }
    .attempt-count = { $count ->
        [one] حاول فتح طلب سحب
        [two] حاول فتح طلبَي سحب
        [few] حاول فتح { $count } طلبات سحب
        [many] حاول فتح { $count } طلب سحب
       *[other] حاول فتح { $count } طلب سحب
    }

pr-update =
    .past-single = حدّث طلب السحب { $name }
    .past-count = { $count ->
        [one] حدّث طلب سحب
        [two] حدّث طلبَي سحب
        [few] حدّث { $count } طلبات سحب
        [many] حدّث { $count } طلب سحب
       *[other] حدّث { $count } طلب سحب
    }
    .past-uncounted = حدّث طلبات سحب
    .progressive-single = يحدّث طلب السحب { $name }
    .progressive-count = { $count ->
        [one] يحدّث طلب سحب
        [two] يحدّث طلبَي سحب
        [few] يحدّث { $count } طلبات سحب
        [many] يحدّث { $count } طلب سحب
       *[other] يحدّث { $count } طلب سحب
    }
    .progressive-uncounted = يحدّث طلبات سحب
    .attempt-single = حاول تحديث طلب السحب { $name }
    .attempt-count = { $count ->
        [one] حاول تحديث طلب سحب
        [two] حاول تحديث طلبَي سحب
        [few] حاول تحديث { $count } طلبات سحب
        [many] حاول تحديث { $count } طلب سحب
       *[other] حاول تحديث { $count } طلب سحب
    }
    .attempt-uncounted = حاول تحديث طلبات سحب

pr-close =
    .past-single = أغلق طلب السحب { $name }
    .past-count = { $count ->
        [one] أغلق طلب سحب
        [two] أغلق طلبَي سحب
        [few] أغلق { $count } طلبات سحب
        [many] أغلق { $count } طلب سحب
       *[other] أغلق { $count } طلب سحب
    }
    .past-uncounted = أغلق طلبات سحب
    .progressive-single = يغلق طلب السحب { $name }
    .progressive-count = { $count ->
        [one] يغلق طلب سحب
        [two] يغلق طلبَي سحب
        [few] يغلق { $count } طلبات سحب
        [many] يغلق { $count } طلب سحب
       *[other] يغلق { $count } طلب سحب
    }
    .progressive-uncounted = يغلق طلبات سحب
    .attempt-single = حاول إغلاق طلب السحب { $name }
    .attempt-count = { $count ->
        [one] حاول إغلاق طلب سحب
        [two] حاول إغلاق طلبَي سحب
        [few] حاول إغلاق { $count } طلبات سحب
        [many] حاول إغلاق { $count } طلب سحب
       *[other] حاول إغلاق { $count } طلب سحب
    }
    .attempt-uncounted = حاول إغلاق طلبات سحب

pr-review =
    .past-single = راجع طلب السحب { $name }
    .past-count = { $count ->
        [one] راجع طلب سحب
        [two] راجع طلبَي سحب
        [few] راجع { $count } طلبات سحب
        [many] راجع { $count } طلب سحب
       *[other] راجع { $count } طلب سحب
    }
    .past-uncounted = راجع طلبات سحب
    .progressive-single = يراجع طلب السحب { $name }
    .progressive-count = { $count ->
        [one] يراجع طلب سحب
        [two] يراجع طلبَي سحب
        [few] يراجع { $count } طلبات سحب
        [many] يراجع { $count } طلب سحب
       *[other] يراجع { $count } طلب سحب
    }
    .progressive-uncounted = يراجع طلبات سحب
    .attempt-single = حاول مراجعة طلب السحب { $name }
    .attempt-count = { $count ->
        [one] حاول مراجعة طلب سحب
        [two] حاول مراجعة طلبَي سحب
        [few] حاول مراجعة { $count } طلبات سحب
        [many] حاول مراجعة { $count } طلب سحب
       *[other] حاول مراجعة { $count } طلب سحب
    }
    .attempt-uncounted = حاول مراجعة طلبات سحب

pr-merge =
    .past-single = دمَج طلب السحب { $name }
    .past-count = { $count ->
        [one] دمَج طلب سحب
        [two] دمَج طلبَي سحب
        [few] دمَج { $count } طلبات سحب
        [many] دمَج { $count } طلب سحب
       *[other] دمَج { $count } طلب سحب
    }
    .progressive-single = يدمج طلب السحب { $name }
    .progressive-count = { $count ->
        [one] يدمج طلب سحب
        [two] يدمج طلبَي سحب
        [few] يدمج { $count } طلبات سحب
        [many] يدمج { $count } طلب سحب
       *[other] يدمج { $count } طلب سحب
    }
    .attempt-single = حاول دمج طلب السحب { $name }
    .attempt-count = { $count ->
        [one] حاول دمج طلب سحب
        [two] حاول دمج طلبَي سحب
        [few] حاول دمج { $count } طلبات سحب
        [many] حاول دمج { $count } طلب سحب
       *[other] حاول دمج { $count } طلب سحب
    }

comment =
    .past-count = { $count ->
        [one] أضاف تعليقًا
        [two] أضاف تعليقين
        [few] أضاف { $count } تعليقات
        [many] أضاف { $count } تعليقًا
       *[other] أضاف { $count } تعليق
    }
    .progressive-count = { $count ->
        [one] يضيف تعليقًا
        [two] يضيف تعليقين
        [few] يضيف { $count } تعليقات
        [many] يضيف { $count } تعليقًا
       *[other] يضيف { $count } تعليق
    }
    .attempt-count = { $count ->
        [one] حاول إضافة تعليق
        [two] حاول إضافة تعليقين
        [few] حاول إضافة { $count } تعليقات
        [many] حاول إضافة { $count } تعليقًا
       *[other] حاول إضافة { $count } تعليق
    }

ci-check =
    .past-count = اطّلع على حالة CI
    .progressive-count = يطّلع على حالة CI
    .attempt-count = حاول الاطلاع على حالة CI

repo-read =
    .past-count = تصفَّح المستودع البعيد
    .progressive-count = يتصفّح المستودع البعيد
    .attempt-count = حاول تصفّح المستودع البعيد

page-read =
    .past-count = { $count ->
        [one] قرأ صفحة
        [two] قرأ صفحتين
        [few] قرأ { $count } صفحات
        [many] قرأ { $count } صفحة
       *[other] قرأ { $count } صفحة
    }
    .past-uncounted = استعرض صفحات
    .progressive-count = { $count ->
        [one] يقرأ صفحة
        [two] يقرأ صفحتين
        [few] يقرأ { $count } صفحات
        [many] يقرأ { $count } صفحة
       *[other] يقرأ { $count } صفحة
    }
    .progressive-uncounted = يستعرض صفحات
    .attempt-count = { $count ->
        [one] حاول قراءة صفحة
        [two] حاول قراءة صفحتين
        [few] حاول قراءة { $count } صفحات
        [many] حاول قراءة { $count } صفحة
       *[other] حاول قراءة { $count } صفحة
    }
    .attempt-uncounted = حاول استعراض صفحات

page-create =
    .past-count = { $count ->
        [one] أنشأ صفحة
        [two] أنشأ صفحتين
        [few] أنشأ { $count } صفحات
        [many] أنشأ { $count } صفحة
       *[other] أنشأ { $count } صفحة
    }
    .progressive-count = { $count ->
        [one] ينشئ صفحة
        [two] ينشئ صفحتين
        [few] ينشئ { $count } صفحات
        [many] ينشئ { $count } صفحة
       *[other] ينشئ { $count } صفحة
    }
    .attempt-count = { $count ->
        [one] حاول إنشاء صفحة
        [two] حاول إنشاء صفحتين
        [few] حاول إنشاء { $count } صفحات
        [many] حاول إنشاء { $count } صفحة
       *[other] حاول إنشاء { $count } صفحة
    }

page-update =
    .past-count = { $count ->
        [one] عدّل صفحة
        [two] عدّل صفحتين
        [few] عدّل { $count } صفحات
        [many] عدّل { $count } صفحة
       *[other] عدّل { $count } صفحة
    }
    .past-uncounted = عدّل صفحات
    .progressive-count = { $count ->
        [one] يعدّل صفحة
        [two] يعدّل صفحتين
        [few] يعدّل { $count } صفحات
        [many] يعدّل { $count } صفحة
       *[other] يعدّل { $count } صفحة
    }
    .progressive-uncounted = يعدّل صفحات
    .attempt-count = { $count ->
        [one] حاول تعديل صفحة
        [two] حاول تعديل صفحتين
        [few] حاول تعديل { $count } صفحات
        [many] حاول تعديل { $count } صفحة
       *[other] حاول تعديل { $count } صفحة
    }
    .attempt-uncounted = حاول تعديل صفحات

message-read =
    .past-count = قرأ رسائل
    .progressive-count = يقرأ رسائل
    .attempt-count = حاول قراءة رسائل

message-send =
    .past-count = { $count ->
        [one] أرسل رسالة
        [two] أرسل رسالتين
        [few] أرسل { $count } رسائل
        [many] أرسل { $count } رسالة
       *[other] أرسل { $count } رسالة
    }
    .progressive-count = { $count ->
        [one] يرسل رسالة
        [two] يرسل رسالتين
        [few] يرسل { $count } رسائل
        [many] يرسل { $count } رسالة
       *[other] يرسل { $count } رسالة
    }
    .attempt-count = { $count ->
        [one] حاول إرسال رسالة
        [two] حاول إرسال رسالتين
        [few] حاول إرسال { $count } رسائل
        [many] حاول إرسال { $count } رسالة
       *[other] حاول إرسال { $count } رسالة
    }

email-read =
    .past-count = { $count ->
        [one] قرأ رسالة بريد إلكتروني
        [two] قرأ رسالتَي بريد إلكتروني
        [few] قرأ { $count } رسائل بريد إلكتروني
        [many] قرأ { $count } رسالة بريد إلكتروني
       *[other] قرأ { $count } رسالة بريد إلكتروني
    }
    .past-uncounted = تصفَّح البريد الإلكتروني
    .progressive-count = { $count ->
        [one] يقرأ رسالة بريد إلكتروني
        [two] يقرأ رسالتَي بريد إلكتروني
        [few] يقرأ { $count } رسائل بريد إلكتروني
        [many] يقرأ { $count } رسالة بريد إلكتروني
       *[other] يقرأ { $count } رسالة بريد إلكتروني
    }
    .progressive-uncounted = يتصفّح البريد الإلكتروني
    .attempt-count = { $count ->
        [one] حاول قراءة رسالة بريد إلكتروني
        [two] حاول قراءة رسالتَي بريد إلكتروني
        [few] حاول قراءة { $count } رسائل بريد إلكتروني
        [many] حاول قراءة { $count } رسالة بريد إلكتروني
       *[other] حاول قراءة { $count } رسالة بريد إلكتروني
    }
    .attempt-uncounted = حاول تصفّح البريد الإلكتروني

email-send =
    .past-count = { $count ->
        [one] أرسل رسالة بريد إلكتروني
        [two] أرسل رسالتَي بريد إلكتروني
        [few] أرسل { $count } رسائل بريد إلكتروني
        [many] أرسل { $count } رسالة بريد إلكتروني
       *[other] أرسل { $count } رسالة بريد إلكتروني
    }
    .progressive-count = { $count ->
        [one] يرسل رسالة بريد إلكتروني
        [two] يرسل رسالتَي بريد إلكتروني
        [few] يرسل { $count } رسائل بريد إلكتروني
        [many] يرسل { $count } رسالة بريد إلكتروني
       *[other] يرسل { $count } رسالة بريد إلكتروني
    }
    .attempt-count = { $count ->
        [one] حاول إرسال رسالة بريد إلكتروني
        [two] حاول إرسال رسالتَي بريد إلكتروني
        [few] حاول إرسال { $count } رسائل بريد إلكتروني
        [many] حاول إرسال { $count } رسالة بريد إلكتروني
       *[other] حاول إرسال { $count } رسالة بريد إلكتروني
    }

database =
    .past-count = نفّذ تعليمات SQL
    .progressive-count = ينفّذ تعليمات SQL
    .attempt-count = حاول تنفيذ تعليمات SQL

docs-lookup =
    .past-count = اطّلع على التوثيق
    .progressive-count = يطّلع على التوثيق
    .attempt-count = حاول الاطلاع على التوثيق

app-operate =
    .past-count = تحكَّم في تطبيق
    .progressive-count = يتحكّم في تطبيق
    .attempt-count = حاول التحكّم في تطبيق
