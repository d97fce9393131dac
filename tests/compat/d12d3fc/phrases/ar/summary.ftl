### Model-written; not reviewed by a native speaker.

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

delete =
    .past-single = حذف { $name }
    .past-count = { $count ->
        [one] حذف ملفًا
        [two] حذف ملفين
        [few] حذف { $count } ملفات
        [many] حذف { $count } ملفًا
       *[other] حذف { $count } ملف
    }
    .past-list = حذف { $name }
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

search =
    .past-single = بحث عن «{ $name }»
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

web-search =
    .past-count = { $count ->
        [one] بحث في الويب
        [two] بحث في الويب مرتين
        [few] بحث في الويب { $count } مرات
        [many] بحث في الويب { $count } مرة
       *[other] بحث في الويب { $count } مرة
    }
    .progressive-count = يبحث في الويب

fetch =
    .past-single = جلب { $name }
    .past-count = { $count ->
        [one] جلب صفحة
        [two] جلب صفحتين
        [few] جلب { $count } صفحات
        [many] جلب { $count } صفحة
       *[other] جلب { $count } صفحة
    }
    .progressive-single = يجلب { $name }
    .progressive-count = { $count ->
        [one] يجلب صفحة
        [two] يجلب صفحتين
        [few] يجلب { $count } صفحات
        [many] يجلب { $count } صفحة
       *[other] يجلب { $count } صفحة
    }

browser =
    .past-count = استخدم المتصفح
    .progressive-count = يستخدم المتصفح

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

todo =
    .past-count = حدّث المهام
    .progressive-count = يحدّث المهام

ask =
    .past-count = { $count ->
        [one] طرح سؤالًا
        [two] طرح سؤالين
        [few] طرح { $count } أسئلة
        [many] طرح { $count } سؤالًا
       *[other] طرح { $count } سؤال
    }
    .progressive-count = { $count ->
        [one] يطرح سؤالًا
        [two] يطرح سؤالين
        [few] يطرح { $count } أسئلة
        [many] يطرح { $count } سؤالًا
       *[other] يطرح { $count } سؤال
    }

memory =
    .past-count = استخدم الذاكرة
    .progressive-count = يستخدم الذاكرة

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

shell-test =
    .past-count = شغّل الاختبارات
    .progressive-count = يشغّل الاختبارات

shell-build =
    .past-count = شغّل عملية بناء
    .progressive-count = يشغّل عملية بناء

shell-check =
    .past-count = أجرى فحوصات
    .progressive-count = يجري فحوصات

shell-format =
    .past-count = شغّل أداة التنسيق
    .progressive-count = يشغّل أداة التنسيق

shell-install =
    .past-count = ثبّت حزمًا
    .progressive-count = يثبّت حزمًا
    .attempt-count = حاول تثبيت حزم

shell-git =
    .past-count = عاين المستودع
    .progressive-count = يعاين المستودع

shell-commit =
    .past-count = أودع التغييرات
    .progressive-count = يودع التغييرات
    .attempt-count = حاول إيداع التغييرات

shell-push =
    .past-count = دفع التغييرات
    .progressive-count = يدفع التغييرات
    .attempt-count = حاول دفع التغييرات

tool-search =
    .past-count = بحث عن أدوات
    .progressive-count = يبحث عن أدوات

mcp-resource =
    .past-count = اطّلع على موارد MCP
    .progressive-count = يطّلع على موارد MCP

plan-enter =
    .past-count = دخل وضع التخطيط
    .progressive-count = يدخل وضع التخطيط
    .attempt-count = حاول دخول وضع التخطيط

plan-exit =
    .past-count = قدّم خطة
    .progressive-count = يقدّم خطة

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
line-more = و{ $count } أخرى
line-separator = { "، " }
names-pair = { $first } و{ $second }
names-end = { $first } و{ $last }
names-separator = { " و" }

duration-seconds = { $seconds } ث
duration-minutes = { $minutes } د { $seconds } ث
duration-hours = { $hours } س { $minutes } د
