### Model-written; not reviewed by a native speaker.

## Calls

call-running = Изпълнява се…
call-running-for = Изпълнява се… ({ $time })
call-background = Изпълнява се във фонов режим…
call-cancelled = Отменено
call-failed = Неуспешно
call-exit-code = Код на изход { $code }
call-no-output = (Няма изход)
call-read-lines = { $count ->
    [one] Прочетен { $count } ред
   *[other] Прочетени { $count } реда
}
call-more-lines = { $count ->
    [one] … +{ $count } ред
   *[other] … +{ $count } реда
}
call-cut = { $count ->
    [one] … още { $count } ред не е показан
   *[other] … още { $count } реда не са показани
}
title-fetch = Изтегляне
title-web-search = Търсене в интернет
title-quoted = „{ $text }“
title-folder = в { $path }
notice-retry = Нов опит
notice-compaction = Разговорът е съкратен
notice-rewind = Разговорът е върнат назад

## File changes

file-created = Създаден е { $path }
file-updated = Обновен е { $path }
file-deleted = Изтрит е { $path }
file-to-create = Създаване на { $path }
file-to-edit = Редактиране на { $path }
file-to-write = Създаване или замяна на { $path }
file-to-move = Преместване на { $from } в { $path }
file-to-delete = Изтриване на { $path }
file-binary = Двоичното съдържание не се показва
file-unavailable = Няма записани разлики

## Hints

hint-more = (Ctrl+O за разгъване)
hint-expand = (щракнете за разгъване)
hint-collapse = (щракнете за свиване)
hint-review = Щракнете върху файл, за да го прегледате
hint-diffs = Ctrl+O показва разликите

## Results

result-image = (Изображение)
result-audio = (Аудио)
result-binary = (Двоично съдържание)
result-empty-directory = (Празна директория)
git-untracked = Неследен
git-modified = Променен
git-added = Добавен
git-deleted = Изтрит
git-renamed = Преименуван
git-conflicted = В конфликт
git-clean = (Няма промени)
message-to = До { $name }
message-delivered = Доставено
message-undelivered = Недоставено

## Merged read-only calls

run-patterns-past = { $count ->
    [one] потърси по { $count } шаблон
   *[other] потърси по { $count } шаблона
}
run-patterns-progressive = { $count ->
    [one] търси по { $count } шаблон
   *[other] търси по { $count } шаблона
}
run-files-past = { $count ->
    [one] прочете { $count } файл
   *[other] прочете { $count } файла
}
run-files-progressive = { $count ->
    [one] чете { $count } файл
   *[other] чете { $count } файла
}
run-directories-past = { $count ->
    [one] прегледа { $count } директория
   *[other] прегледа { $count } директории
}
run-directories-progressive = { $count ->
    [one] преглежда { $count } директория
   *[other] преглежда { $count } директории
}
run-commands-past = { $count ->
    [one] изпълни { $count } команда в обвивката
   *[other] изпълни { $count } команди в обвивката
}
run-commands-progressive = { $count ->
    [one] изпълнява { $count } команда в обвивката
   *[other] изпълнява { $count } команди в обвивката
}
thought-for = помисли { $time }
thinking-for = мисли от { $time }

## Time

duration-tenths = { $seconds },{ $tenths } сек
clock = { $hour }:{ $minute }
date-time = { $day }.{ $month }.{ $year } г., { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Променен { $count } файл
   *[other] Променени { $count } файла
}
turn-took = Работата отне { $time }
turn-done-at = готово в { $time }
turn-failed = Неуспешно
turn-interrupted = Прекъснато · Какво да направи { $name } вместо това?
turn-agent = агентът

## Words in place of glyphs

plain-prompt = Вие:
plain-reply = Агент:
plain-thinking = Разсъждение:
plain-call = Извикване
plain-result = Резултат:
plain-notice = Известие:
plain-task-pending = Предстои:
plain-task-active = В ход:
plain-task-done = Готово:

## The viewer

footer-transcript = alt+m свиване · r преглед · q изход
footer-tools = ctrl+o разгъване на извикванията
footer-help = ? клавиши
footer-detail = Подробен запис · ctrl+o превключване · ↑↓ превъртане · v отваряне в редактор · ? клавиши
footer-review = Преглед на промените · ↑↓ файл · j k превъртане · esc назад
footer-copied = Копирано
footer-not-found = Не е намерено: { $text }
keys-row = превъртане с ред
keys-half-page = превъртане с половин страница
keys-page = следваща и предишна страница
keys-ends = начало и край
keys-prompt = предишна и следваща заявка
keys-search = търсене, следващо и предишно съвпадение
keys-call = следващо и предишно извикване
keys-expand = разгъване или свиване на извикването
keys-failure = следваща грешка
keys-print = затваряне и извеждане в терминала
keys-edit = отваряне в редактор
keys-help = показване или скриване на тези клавиши
keys-close = затваряне
review-next-edit = Следваща промяна
review-nothing = Няма променени файлове
footer-sessions = ↑↓ избор · Enter отваряне · / търсене · q изход
footer-sessions-search = Esc изчистване

## Questions

question-other = Въведете друг отговор
question-keys = ↑↓ избор · Enter потвърждаване · Esc отказ
question-keys-multiple = Интервал отмятане · Enter потвърждаване · Esc отказ
question-ask = Въведете номер или свой отговор:
question-ask-multiple = Въведете номера, разделени със запетаи, или свой отговор:
question-invalid = Няма вариант { $text }.
approval-question = Разрешавате ли това?
approval-reason = Отказ с обяснение
approval-allow = Разрешаване
approval-refuse = Отказ
approval-answer = Отговор

export-shortened = Някои подробности са пропуснати заради ограничението за размер.
export-cut = Тук част от разговора е пропусната заради ограничението за размер.
