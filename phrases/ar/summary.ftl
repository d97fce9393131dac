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
    .attempt-list = حاول حذف { $name }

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
        [one] بحث في الويب
        [two] بحث في الويب مرتين
        [few] بحث في الويب { $count } مرات
        [many] بحث في الويب { $count } مرة
       *[other] بحث في الويب { $count } مرة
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
    .past-count = دفع التغييرات
    .progressive-count = يدفع التغييرات
    .attempt-count = حاول دفع التغييرات

tool-search =
    .past-count = بحث عن أدوات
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
    .past-count = انتظر أمرًا
    .progressive-count = ينتظر أمرًا
    .attempt-count = حاول انتظار أمر

agent-wait =
    .past-count = انتظر وكيلًا فرعيًا
    .progressive-count = ينتظر وكيلًا فرعيًا
    .attempt-count = حاول انتظار وكيل فرعي

agent-start =
    .past-single = شغّل الوكيل الفرعي { $name } في الخلفية
    .past-count = { $count ->
        [one] شغّل وكيلًا فرعيًا في الخلفية
        [two] شغّل وكيلين فرعيين في الخلفية
        [few] شغّل { $count } وكلاء فرعيين في الخلفية
        [many] شغّل { $count } وكيلًا فرعيًا في الخلفية
       *[other] شغّل { $count } وكيل فرعي في الخلفية
    }

file-write =
    .past-count = كتب ملفات
    .progressive-count = يكتب ملفات
    .attempt-count = حاول كتابة ملفات

file-move =
    .past-count = نقل ملفات
    .progressive-count = ينقل ملفات
    .attempt-count = حاول نقل ملفات

file-remove =
    .past-count = حذف ملفات
    .progressive-count = يحذف ملفات
    .attempt-count = حاول حذف ملفات

shell-branch =
    .past-count = تعامل مع الفروع
    .progressive-count = يتعامل مع الفروع
    .attempt-count = حاول التعامل مع الفروع

shell-stash =
    .past-count = تعامل مع المخبأ (stash)
    .progressive-count = يتعامل مع المخبأ (stash)
    .attempt-count = حاول التعامل مع المخبأ (stash)

issue-read =
    .past-count = اطّلع على تذاكر
    .progressive-count = يطّلع على تذاكر
    .attempt-count = حاول الاطلاع على تذاكر

issue-open =
    .past-count = { $count ->
        [one] فتح تذكرة
        [two] فتح تذكرتين
        [few] فتح { $count } تذاكر
        [many] فتح { $count } تذكرة
       *[other] فتح { $count } تذكرة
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
    .past-count = حدّث تذاكر
    .progressive-count = يحدّث تذاكر
    .attempt-count = حاول تحديث تذاكر

pr-read =
    .past-count = اطّلع على طلبات سحب
    .progressive-count = يطّلع على طلبات سحب
    .attempt-count = حاول الاطلاع على طلبات سحب

pr-open =
    .past-count = { $count ->
        [one] فتح طلب سحب
        [two] فتح طلبَي سحب
        [few] فتح { $count } طلبات سحب
        [many] فتح { $count } طلب سحب
       *[other] فتح { $count } طلب سحب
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
    .past-count = حدّث طلبات سحب
    .progressive-count = يحدّث طلبات سحب
    .attempt-count = حاول تحديث طلبات سحب

pr-review =
    .past-count = راجع طلبات سحب
    .progressive-count = يراجع طلبات سحب
    .attempt-count = حاول مراجعة طلبات سحب

pr-merge =
    .past-count = { $count ->
        [one] دمج طلب سحب
        [two] دمج طلبَي سحب
        [few] دمج { $count } طلبات سحب
        [many] دمج { $count } طلب سحب
       *[other] دمج { $count } طلب سحب
    }
    .progressive-count = { $count ->
        [one] يدمج طلب سحب
        [two] يدمج طلبَي سحب
        [few] يدمج { $count } طلبات سحب
        [many] يدمج { $count } طلب سحب
       *[other] يدمج { $count } طلب سحب
    }
    .attempt-count = { $count ->
        [one] حاول دمج طلب سحب
        [two] حاول دمج طلبَي سحب
        [few] حاول دمج { $count } طلبات سحب
        [many] حاول دمج { $count } طلب سحب
       *[other] حاول دمج { $count } طلب سحب
    }

comment =
    .past-count = أضاف تعليقًا
    .progressive-count = يضيف تعليقًا
    .attempt-count = حاول إضافة تعليق

ci-check =
    .past-count = اطّلع على حالة CI
    .progressive-count = يطّلع على حالة CI
    .attempt-count = حاول الاطلاع على حالة CI

repo-read =
    .past-count = عاين المستودع
    .progressive-count = يعاين المستودع
    .attempt-count = حاول معاينة المستودع

page-read =
    .past-count = اطّلع على صفحات
    .progressive-count = يطّلع على صفحات
    .attempt-count = حاول الاطلاع على صفحات

page-update =
    .past-count = حدّث صفحات
    .progressive-count = يحدّث صفحات
    .attempt-count = حاول تحديث صفحات

message-read =
    .past-count = اطّلع على رسائل
    .progressive-count = يطّلع على رسائل
    .attempt-count = حاول الاطلاع على رسائل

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
    .past-count = اطّلع على رسائل بريد
    .progressive-count = يطّلع على رسائل بريد
    .attempt-count = حاول الاطلاع على رسائل بريد

email-send =
    .past-count = { $count ->
        [one] أرسل رسالة بريد
        [two] أرسل رسالتَي بريد
        [few] أرسل { $count } رسائل بريد
        [many] أرسل { $count } رسالة بريد
       *[other] أرسل { $count } رسالة بريد
    }
    .progressive-count = { $count ->
        [one] يرسل رسالة بريد
        [two] يرسل رسالتَي بريد
        [few] يرسل { $count } رسائل بريد
        [many] يرسل { $count } رسالة بريد
       *[other] يرسل { $count } رسالة بريد
    }
    .attempt-count = { $count ->
        [one] حاول إرسال رسالة بريد
        [two] حاول إرسال رسالتَي بريد
        [few] حاول إرسال { $count } رسائل بريد
        [many] حاول إرسال { $count } رسالة بريد
       *[other] حاول إرسال { $count } رسالة بريد
    }

database =
    .past-count = استعلم من قاعدة بيانات
    .progressive-count = يستعلم من قاعدة بيانات
    .attempt-count = حاول الاستعلام من قاعدة بيانات

docs-lookup =
    .past-count = اطّلع على التوثيق
    .progressive-count = يطّلع على التوثيق
    .attempt-count = حاول الاطلاع على التوثيق

app-operate =
    .past-count = تعامل مع تطبيق
    .progressive-count = يتعامل مع تطبيق
    .attempt-count = حاول التعامل مع تطبيق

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
