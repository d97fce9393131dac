### Model-written; not reviewed by a native speaker.

## Calls

call-running = Виконується…
call-running-for = Виконується… ({ $time })
call-background = Виконується у фоні…
call-cancelled = Скасовано
call-failed = Помилка
call-exit-code = Код завершення { $code }
call-no-output = (Немає виводу)
call-read-lines = { $count ->
    [one] Прочитано { $count } рядок
    [few] Прочитано { $count } рядки
   *[many] Прочитано { $count } рядків
}
call-more-lines = { $count ->
    [one] … +{ $count } рядок
    [few] … +{ $count } рядки
   *[many] … +{ $count } рядків
}
call-cut = { $count ->
    [one] … приховано ще { $count } рядок
    [few] … приховано ще { $count } рядки
   *[many] … приховано ще { $count } рядків
}
title-fetch = Завантаження
title-web-search = Пошук в інтернеті
title-quoted = «{ $text }»
title-folder = у { $path }
notice-retry = Повторна спроба
notice-compaction = Розмову стиснуто
notice-rewind = Розмову повернуто до ранішого місця

## File changes

file-created = Створено { $path }
file-updated = Оновлено { $path }
file-deleted = Видалено { $path }
file-to-create = Створити { $path }
file-to-edit = Змінити { $path }
file-to-write = Створити або замінити { $path }
file-to-move = Перемістити { $from } до { $path }
file-to-delete = Видалити { $path }
file-binary = Двійковий вміст не показано
file-unavailable = Відмінності не записано

## Hints

hint-more = (Ctrl+O, щоб розгорнути)
hint-expand = (клацніть, щоб розгорнути)
hint-collapse = (клацніть, щоб згорнути)
hint-review = Клацніть файл, щоб переглянути зміни
hint-diffs = Ctrl+O показує відмінності

## Results

result-image = (Зображення)
result-audio = (Аудіо)
result-binary = (Двійковий вміст)
result-empty-directory = (Порожній каталог)
git-untracked = Не відстежується
git-modified = Змінено
git-added = Додано
git-deleted = Видалено
git-renamed = Перейменовано
git-conflicted = Конфлікт
git-clean = (Немає змін)
message-to = Кому: { $name }
message-delivered = Доставлено
message-undelivered = Не доставлено

## Merged read-only calls

run-patterns-past = { $count ->
    [one] виконано пошук за { $count } шаблоном
    [few] виконано пошук за { $count } шаблонами
   *[many] виконано пошук за { $count } шаблонами
}
run-patterns-progressive = { $count ->
    [one] пошук за { $count } шаблоном
    [few] пошук за { $count } шаблонами
   *[many] пошук за { $count } шаблонами
}
run-files-past = { $count ->
    [one] прочитано { $count } файл
    [few] прочитано { $count } файли
   *[many] прочитано { $count } файлів
}
run-files-progressive = { $count ->
    [one] читання { $count } файлу
    [few] читання { $count } файлів
   *[many] читання { $count } файлів
}
run-directories-past = { $count ->
    [one] переглянуто { $count } каталог
    [few] переглянуто { $count } каталоги
   *[many] переглянуто { $count } каталогів
}
run-directories-progressive = { $count ->
    [one] перегляд { $count } каталогу
    [few] перегляд { $count } каталогів
   *[many] перегляд { $count } каталогів
}
run-commands-past = { $count ->
    [one] виконано { $count } команду оболонки
    [few] виконано { $count } команди оболонки
   *[many] виконано { $count } команд оболонки
}
run-commands-progressive = { $count ->
    [one] виконання { $count } команди оболонки
    [few] виконання { $count } команд оболонки
   *[many] виконання { $count } команд оболонки
}
thought-for = міркування тривало { $time }
thinking-for = міркування триває { $time }

## Time

duration-tenths = { $seconds },{ $tenths } с
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Змінено { $count } файл
    [few] Змінено { $count } файли
   *[many] Змінено { $count } файлів
}
turn-took = Робота тривала { $time }
turn-done-at = завершено: { $time }
turn-failed = Помилка
turn-interrupted = Перервано · Що { $name } має зробити натомість?
turn-agent = агент

## Words in place of glyphs

plain-prompt = Ви:
plain-reply = Агент:
plain-thinking = Міркування:
plain-call = Виклик
plain-result = Результат:
plain-notice = Сповіщення:
plain-task-pending = Зробити:
plain-task-active = У роботі:
plain-task-done = Готово:

## The viewer

footer-transcript = alt+m згорнути · r переглянути · q вийти
footer-tools = ctrl+o розгорнути виклики
footer-help = ? клавіші
footer-detail = Докладний запис · ctrl+o перемкнути · ↑↓ гортати · v відкрити в редакторі · ? клавіші
footer-review = Перегляд змін · ↑↓ файл · j k гортати · esc назад
footer-copied = Скопійовано
footer-not-found = Не знайдено: { $text }
keys-row = прогорнути на рядок
keys-half-page = прогорнути на пів сторінки
keys-page = наступна й попередня сторінка
keys-ends = початок і кінець
keys-prompt = попередній і наступний запит
keys-search = пошук, наступний і попередній збіг
keys-call = наступний і попередній виклик
keys-expand = розгорнути або згорнути виклик
keys-failure = наступна помилка
keys-print = закрити й вивести в термінал
keys-edit = відкрити в редакторі
keys-help = показати або сховати ці клавіші
keys-close = закрити
review-next-edit = Наступна зміна
review-nothing = Жодного файлу не змінено
footer-sessions = ↑↓ вибрати · Enter відкрити · / шукати · q вийти
footer-sessions-search = Esc очистити

## Questions

question-other = Ввести іншу відповідь
question-keys = ↑↓ вибрати · Enter підтвердити · Esc відхилити
question-keys-multiple = Пробіл позначити · Enter підтвердити · Esc відхилити
question-ask = Введіть номер або власну відповідь:
question-ask-multiple = Введіть номери через кому або власну відповідь:
question-invalid = Варіанта { $text } немає.
approval-question = Дозволити цю дію?
approval-reason = Відхилити й пояснити чому
approval-allow = Дозволити
approval-refuse = Відхилити
approval-answer = Відповісти

export-shortened = Деякі подробиці пропущено через обмеження розміру.
export-cut = Тут частину розмови пропущено через обмеження розміру.
