weather =
    .past-single = تم التحقق من الطقس في { $name }
    .past-count = { $count ->
        [one] تم التحقق من الطقس
        [two] تم التحقق من الطقس في مدينتين
        [few] تم التحقق من الطقس في { $count } مدن
        [many] تم التحقق من الطقس في { $count } مدينة
       *[other] تم التحقق من الطقس في { $count } مدينة
    }
    .progressive-single = جارٍ التحقق من الطقس في { $name }
    .progressive-count = { $count ->
        [one] جارٍ التحقق من الطقس
        [two] جارٍ التحقق من الطقس في مدينتين
        [few] جارٍ التحقق من الطقس في { $count } مدن
        [many] جارٍ التحقق من الطقس في { $count } مدينة
       *[other] جارٍ التحقق من الطقس في { $count } مدينة
    }
    .attempt-single = محاولة التحقق من الطقس في { $name }
    .attempt-count = { $count ->
        [one] محاولة التحقق من الطقس
        [two] محاولة التحقق من الطقس في مدينتين
        [few] محاولة التحقق من الطقس في { $count } مدن
        [many] محاولة التحقق من الطقس في { $count } مدينة
       *[other] محاولة التحقق من الطقس في { $count } مدينة
    }

flights =
    .past-single = تم البحث عن رحلات إلى { $name }
    .past-count = { $count ->
        [one] تم البحث عن رحلات
        [two] تم البحث عن رحلات مرتين
        [few] تم البحث عن رحلات { $count } مرات
        [many] تم البحث عن رحلات { $count } مرة
       *[other] تم البحث عن رحلات { $count } مرة
    }
    .progressive-single = جارٍ البحث عن رحلات إلى { $name }
    .progressive-count = { $count ->
        [one] جارٍ البحث عن رحلات
        [two] جارٍ البحث عن رحلات مرتين
        [few] جارٍ البحث عن رحلات { $count } مرات
        [many] جارٍ البحث عن رحلات { $count } مرة
       *[other] جارٍ البحث عن رحلات { $count } مرة
    }
    .attempt-single = محاولة البحث عن رحلات إلى { $name }
    .attempt-count = { $count ->
        [one] محاولة البحث عن رحلات
        [two] محاولة البحث عن رحلات مرتين
        [few] محاولة البحث عن رحلات { $count } مرات
        [many] محاولة البحث عن رحلات { $count } مرة
       *[other] محاولة البحث عن رحلات { $count } مرة
    }
    .arg-from = من
    .arg-date = التاريخ

book-flight =
    .past-single = تم حجز الرحلة { $name }
    .past-count = { $count ->
        [one] تم حجز رحلة
        [two] تم حجز رحلتين
        [few] تم حجز { $count } رحلات
        [many] تم حجز { $count } رحلة
       *[other] تم حجز { $count } رحلة
    }
    .progressive-single = جارٍ حجز الرحلة { $name }
    .progressive-count = { $count ->
        [one] جارٍ حجز رحلة
        [two] جارٍ حجز رحلتين
        [few] جارٍ حجز { $count } رحلات
        [many] جارٍ حجز { $count } رحلة
       *[other] جارٍ حجز { $count } رحلة
    }
    .attempt-single = محاولة حجز الرحلة { $name }
    .attempt-count = { $count ->
        [one] محاولة حجز رحلة
        [two] محاولة حجز رحلتين
        [few] محاولة حجز { $count } رحلات
        [many] محاولة حجز { $count } رحلة
       *[other] محاولة حجز { $count } رحلة
    }
    .title-waiting = هل تريد حجز الرحلة { $name }؟
    .arg-passenger = المسافر
    .arg-price = السعر

book-hotel =
    .past-single = تم حجز غرفة في { $name }
    .past-count = { $count ->
        [one] تم حجز غرفة
        [two] تم حجز غرفتين
        [few] تم حجز { $count } غرف
        [many] تم حجز { $count } غرفة
       *[other] تم حجز { $count } غرفة
    }
    .progressive-single = جارٍ حجز غرفة في { $name }
    .progressive-count = { $count ->
        [one] جارٍ حجز غرفة
        [two] جارٍ حجز غرفتين
        [few] جارٍ حجز { $count } غرف
        [many] جارٍ حجز { $count } غرفة
       *[other] جارٍ حجز { $count } غرفة
    }
    .attempt-single = محاولة حجز غرفة في { $name }
    .attempt-count = { $count ->
        [one] محاولة حجز غرفة
        [two] محاولة حجز غرفتين
        [few] محاولة حجز { $count } غرف
        [many] محاولة حجز { $count } غرفة
       *[other] محاولة حجز { $count } غرفة
    }
    .title-waiting = هل تريد حجز غرفة في { $name }؟
    .arg-nights = عدد الليالي
    .arg-price = السعر
