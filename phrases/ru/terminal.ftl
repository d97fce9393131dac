### Model-written; not reviewed by a native speaker.

## Calls

call-running = Выполняется…
call-running-for = Выполняется… ({ $time })
call-background = Выполняется в фоне…
call-cancelled = Отменено
call-failed = Ошибка
call-exit-code = Код завершения { $code }
call-no-output = (Нет вывода)
call-read-lines = { $count ->
    [one] Прочитана { $count } строка
    [few] Прочитано { $count } строки
   *[many] Прочитано { $count } строк
}
call-more-lines = { $count ->
    [one] … ещё { $count } строка
    [few] … ещё { $count } строки
   *[many] … ещё { $count } строк
}
call-cut = { $count ->
    [one] … не показана ещё { $count } строка
    [few] … не показано ещё { $count } строки
   *[many] … не показано ещё { $count } строк
}
title-fetch = Загрузка
title-web-search = Поиск в интернете
title-quoted = «{ $text }»
title-folder = в { $path }
notice-retry = Повторная попытка
notice-compaction = Диалог сжат
notice-rewind = Разговор возвращён к более раннему месту

## File changes

file-created = Создан { $path }
file-updated = Изменён { $path }
file-deleted = Удалён { $path }
file-to-create = Создать { $path }
file-to-edit = Изменить { $path }
file-to-write = Создать или заменить { $path }
file-to-move = Переместить { $from } в { $path }
file-to-delete = Удалить { $path }
file-binary = Двоичное содержимое не показано
file-unavailable = Различия не записаны

## Hints

hint-more = (Ctrl+O — развернуть)
hint-expand = (нажмите, чтобы развернуть)
hint-collapse = (нажмите, чтобы свернуть)
hint-review = Нажмите на файл для просмотра
hint-diffs = Ctrl+O покажет различия

## Results

result-image = (Изображение)
result-audio = (Аудио)
result-binary = (Двоичное содержимое)
result-empty-directory = (Пустой каталог)
git-untracked = Не отслеживается
git-modified = Изменён
git-added = Добавлен
git-deleted = Удалён
git-renamed = Переименован
git-conflicted = Конфликт
git-clean = (Нет изменений)
message-to = Кому: { $name }
message-delivered = Доставлено
message-undelivered = Не доставлено

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] выполнен поиск по { $count } шаблону
    [few] выполнен поиск по { $count } шаблонам
   *[many] выполнен поиск по { $count } шаблонам
}
run-patterns-progressive = { $count ->
    [one] поиск по { $count } шаблону
    [few] поиск по { $count } шаблонам
   *[many] поиск по { $count } шаблонам
}
run-files-past = { $count ->
    [one] прочитан { $count } файл
    [few] прочитано { $count } файла
   *[many] прочитано { $count } файлов
}
run-files-progressive = { $count ->
    [one] чтение { $count } файла
    [few] чтение { $count } файлов
   *[many] чтение { $count } файлов
}
run-directories-past = { $count ->
    [one] просмотрен { $count } каталог
    [few] просмотрено { $count } каталога
   *[many] просмотрено { $count } каталогов
}
run-directories-progressive = { $count ->
    [one] просмотр { $count } каталога
    [few] просмотр { $count } каталогов
   *[many] просмотр { $count } каталогов
}
run-commands-past = { $count ->
    [one] выполнена { $count } команда оболочки
    [few] выполнено { $count } команды оболочки
   *[many] выполнено { $count } команд оболочки
}
run-commands-progressive = { $count ->
    [one] выполнение { $count } команды оболочки
    [few] выполнение { $count } команд оболочки
   *[many] выполнение { $count } команд оболочки
}
thought-for = размышления заняли { $time }
thinking-for = размышляет { $time }

## Time

duration-tenths = { $seconds },{ $tenths } с
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Изменён { $count } файл
    [few] Изменено { $count } файла
   *[many] Изменено { $count } файлов
}
turn-took = Работа заняла { $time }
turn-done-at = готово в { $time }
turn-failed = Ошибка
turn-interrupted = Прервано · Что { $name } должен сделать вместо этого?
turn-agent = агент

## Words in place of glyphs, for screen readers

plain-prompt = Вы:
plain-reply = Агент:
plain-thinking = Размышления:
plain-call = Вызов
plain-result = Результат:
plain-notice = Уведомление:
plain-task-pending = Сделать:
plain-task-active = В работе:
plain-task-done = Готово:

## The viewer

footer-transcript = alt+m свернуть · r изменения · q выход
footer-tools = ctrl+o — развернуть вызовы инструментов
footer-help = ? клавиши
footer-detail = Подробный журнал · ctrl+o переключить · ↑↓ прокрутка · v открыть в редакторе · ? клавиши
footer-review = Просмотр изменений · ↑↓ файл · j k прокрутка · esc назад
footer-copied = Скопировано
footer-not-found = Не найдено: { $text }
keys-row = прокрутка на строку
keys-half-page = прокрутка на полстраницы
keys-page = следующая и предыдущая страница
keys-ends = начало и конец
keys-prompt = предыдущий и следующий запрос
keys-search = поиск, следующее и предыдущее совпадение
keys-call = следующий и предыдущий вызов
keys-expand = развернуть или свернуть вызов
keys-failure = следующая ошибка
keys-print = закрыть и вывести в терминал
keys-edit = открыть в редакторе
keys-help = показать или скрыть клавиши
keys-close = закрыть
review-next-edit = Следующая правка
review-nothing = Файлы не изменялись
footer-sessions = ↑↓ выбрать · Enter открыть · / поиск · q выход
footer-sessions-search = Esc очистить

## Questions

question-other = Ввести другой ответ
question-keys = ↑↓ выбрать · Enter подтвердить · Esc отказаться
question-keys-multiple = Пробел отметить · Enter подтвердить · Esc отказаться
question-ask = Введите номер или свой ответ:
question-ask-multiple = Введите номера через запятую или свой ответ:
question-invalid = Варианта { $text } нет.
approval-question = Разрешить?
approval-reason = Отказать и объяснить причину
approval-allow = Разрешить
approval-refuse = Отказать
approval-answer = Ответить

export-shortened = Некоторые подробности опущены из-за ограничения размера.
export-cut = Здесь часть разговора опущена из-за ограничения размера.
