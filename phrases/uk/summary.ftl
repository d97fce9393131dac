### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [1] виконано команду
        [one] виконано { $count } команду
        [few] виконано { $count } команди
       *[many] виконано { $count } команд
    }
    .progressive-count = { $count ->
        [1] виконання команди
        [one] виконання { $count } команди
        [few] виконання { $count } команд
       *[many] виконання { $count } команд
    }
    .attempt-count = { $count ->
        [1] спроба виконати команду
        [one] спроба виконати { $count } команду
        [few] спроба виконати { $count } команди
       *[many] спроба виконати { $count } команд
    }

create =
    .past-single = створено { $name }
    .past-count = { $count ->
        [1] створено файл
        [one] створено { $count } файл
        [few] створено { $count } файли
       *[many] створено { $count } файлів
    }
    .past-list = створено { $name }
    .progressive-single = створення { $name }
    .progressive-count = { $count ->
        [1] створення файлу
        [one] створення { $count } файлу
        [few] створення { $count } файлів
       *[many] створення { $count } файлів
    }
    .progressive-list = створення { $name }
    .attempt-single = спроба створити { $name }
    .attempt-count = { $count ->
        [1] спроба створити файл
        [one] спроба створити { $count } файл
        [few] спроба створити { $count } файли
       *[many] спроба створити { $count } файлів
    }
    .attempt-list = спроба створити { $name }

edit =
    .past-single = змінено { $name }
    .past-count = { $count ->
        [1] змінено файл
        [one] змінено { $count } файл
        [few] змінено { $count } файли
       *[many] змінено { $count } файлів
    }
    .past-list = змінено { $name }
    .progressive-single = редагування { $name }
    .progressive-count = { $count ->
        [1] редагування файлу
        [one] редагування { $count } файлу
        [few] редагування { $count } файлів
       *[many] редагування { $count } файлів
    }
    .progressive-list = редагування { $name }
    .attempt-single = спроба змінити { $name }
    .attempt-count = { $count ->
        [1] спроба змінити файл
        [one] спроба змінити { $count } файл
        [few] спроба змінити { $count } файли
       *[many] спроба змінити { $count } файлів
    }
    .attempt-list = спроба змінити { $name }

delete =
    .past-single = видалено { $name }
    .past-count = { $count ->
        [1] видалено файл
        [one] видалено { $count } файл
        [few] видалено { $count } файли
       *[many] видалено { $count } файлів
    }
    .past-list = видалено { $name }
    .progressive-single = видалення { $name }
    .progressive-count = { $count ->
        [1] видалення файлу
        [one] видалення { $count } файлу
        [few] видалення { $count } файлів
       *[many] видалення { $count } файлів
    }
    .progressive-list = видалення { $name }
    .attempt-single = спроба видалити { $name }
    .attempt-count = { $count ->
        [1] спроба видалити файл
        [one] спроба видалити { $count } файл
        [few] спроба видалити { $count } файли
       *[many] спроба видалити { $count } файлів
    }
    .attempt-list = спроба видалити { $name }

file-move =
    .past-single = переміщено { $name }
    .past-count = { $count ->
        [1] переміщено файл
        [one] переміщено { $count } файл
        [few] переміщено { $count } файли
       *[many] переміщено { $count } файлів
    }
    .past-list = переміщено { $name }
    .past-uncounted = переміщено файли
    .progressive-single = переміщення { $name }
    .progressive-count = { $count ->
        [1] переміщення файлу
        [one] переміщення { $count } файлу
        [few] переміщення { $count } файлів
       *[many] переміщення { $count } файлів
    }
    .progressive-list = переміщення { $name }
    .progressive-uncounted = переміщення файлів
    .attempt-single = спроба перемістити { $name }
    .attempt-count = { $count ->
        [1] спроба перемістити файл
        [one] спроба перемістити { $count } файл
        [few] спроба перемістити { $count } файли
       *[many] спроба перемістити { $count } файлів
    }
    .attempt-list = спроба перемістити { $name }
    .attempt-uncounted = спроба перемістити файли

read =
    .past-single = прочитано { $name }
    .past-count = { $count ->
        [1] прочитано файл
        [one] прочитано { $count } файл
        [few] прочитано { $count } файли
       *[many] прочитано { $count } файлів
    }
    .past-list = прочитано { $name }
    .progressive-single = читання { $name }
    .progressive-count = { $count ->
        [1] читання файлу
        [one] читання { $count } файлу
        [few] читання { $count } файлів
       *[many] читання { $count } файлів
    }
    .progressive-list = читання { $name }
    .attempt-single = спроба прочитати { $name }
    .attempt-count = { $count ->
        [1] спроба прочитати файл
        [one] спроба прочитати { $count } файл
        [few] спроба прочитати { $count } файли
       *[many] спроба прочитати { $count } файлів
    }
    .attempt-list = спроба прочитати { $name }

list =
    .past-count = { $count ->
        [1] переглянуто папку
        [one] переглянуто { $count } папку
        [few] переглянуто { $count } папки
       *[many] переглянуто { $count } папок
    }
    .progressive-count = { $count ->
        [1] перегляд папки
        [one] перегляд { $count } папки
        [few] перегляд { $count } папок
       *[many] перегляд { $count } папок
    }
    .attempt-count = { $count ->
        [1] спроба переглянути папку
        [one] спроба переглянути { $count } папку
        [few] спроба переглянути { $count } папки
       *[many] спроба переглянути { $count } папок
    }

search =
    .past-single = виконано пошук «{ $name }»
    .past-count = { $count ->
        [1] виконано пошук
        [one] виконано { $count } пошук
        [few] виконано { $count } пошуки
       *[many] виконано { $count } пошуків
    }
    .progressive-single = пошук «{ $name }»
    .progressive-count = { $count ->
        [1] пошук
        [one] виконання { $count } пошуку
        [few] виконання { $count } пошуків
       *[many] виконання { $count } пошуків
    }
    .attempt-single = спроба виконати пошук «{ $name }»
    .attempt-count = { $count ->
        [1] спроба виконати пошук
        [one] спроба виконати { $count } пошук
        [few] спроба виконати { $count } пошуки
       *[many] спроба виконати { $count } пошуків
    }

web-search =
    .past-count = { $count ->
        [1] виконано пошук в інтернеті
        [one] виконано { $count } пошук в інтернеті
        [few] виконано { $count } пошуки в інтернеті
       *[many] виконано { $count } пошуків в інтернеті
    }
    .progressive-count = пошук в інтернеті
    .attempt-count = { $count ->
        [1] спроба виконати пошук в інтернеті
        [one] спроба виконати { $count } пошук в інтернеті
        [few] спроба виконати { $count } пошуки в інтернеті
       *[many] спроба виконати { $count } пошуків в інтернеті
    }

fetch =
    .past-single = завантажено { $name }
    .past-count = { $count ->
        [1] завантажено сторінку
        [one] завантажено { $count } сторінку
        [few] завантажено { $count } сторінки
       *[many] завантажено { $count } сторінок
    }
    .progressive-single = завантаження { $name }
    .progressive-count = { $count ->
        [1] завантаження сторінки
        [one] завантаження { $count } сторінки
        [few] завантаження { $count } сторінок
       *[many] завантаження { $count } сторінок
    }
    .attempt-single = спроба завантажити { $name }
    .attempt-count = { $count ->
        [1] спроба завантажити сторінку
        [one] спроба завантажити { $count } сторінку
        [few] спроба завантажити { $count } сторінки
       *[many] спроба завантажити { $count } сторінок
    }

browser =
    .past-count = використано браузер
    .progressive-count = робота з браузером
    .attempt-count = спроба використати браузер

agent =
    .past-single = запущено субагента { $name }
    .past-count = { $count ->
        [1] запущено субагента
        [one] запущено { $count } субагента
        [few] запущено { $count } субагентів
       *[many] запущено { $count } субагентів
    }
    .progressive-single = запуск субагента { $name }
    .progressive-count = { $count ->
        [1] запуск субагента
        [one] запуск { $count } субагента
        [few] запуск { $count } субагентів
       *[many] запуск { $count } субагентів
    }
    .attempt-single = спроба запустити субагента { $name }
    .attempt-count = { $count ->
        [1] спроба запустити субагента
        [one] спроба запустити { $count } субагента
        [few] спроба запустити { $count } субагентів
       *[many] спроба запустити { $count } субагентів
    }

image-generate =
    .past-count = { $count ->
        [1] згенеровано зображення
        [one] згенеровано { $count } зображення
        [few] згенеровано { $count } зображення
       *[many] згенеровано { $count } зображень
    }
    .progressive-count = { $count ->
        [1] генерування зображення
        [one] генерування { $count } зображення
        [few] генерування { $count } зображень
       *[many] генерування { $count } зображень
    }
    .attempt-count = { $count ->
        [1] спроба згенерувати зображення
        [one] спроба згенерувати { $count } зображення
        [few] спроба згенерувати { $count } зображення
       *[many] спроба згенерувати { $count } зображень
    }

image-analyze =
    .past-count = { $count ->
        [1] проаналізовано зображення
        [one] проаналізовано { $count } зображення
        [few] проаналізовано { $count } зображення
       *[many] проаналізовано { $count } зображень
    }
    .progressive-count = { $count ->
        [1] аналіз зображення
        [one] аналіз { $count } зображення
        [few] аналіз { $count } зображень
       *[many] аналіз { $count } зображень
    }
    .attempt-count = { $count ->
        [1] спроба проаналізувати зображення
        [one] спроба проаналізувати { $count } зображення
        [few] спроба проаналізувати { $count } зображення
       *[many] спроба проаналізувати { $count } зображень
    }

todo =
    .past-count = оновлено список завдань
    .progressive-count = оновлення списку завдань
    .attempt-count = спроба оновити список завдань

ask =
    .past-count = { $count ->
        [1] поставлено запитання
        [one] поставлено { $count } запитання
        [few] поставлено { $count } запитання
       *[many] поставлено { $count } запитань
    }
    .progressive-count = { $count ->
        [1] надсилання запитання
        [one] надсилання { $count } запитання
        [few] надсилання { $count } запитань
       *[many] надсилання { $count } запитань
    }
    .attempt-count = { $count ->
        [1] спроба поставити запитання
        [one] спроба поставити { $count } запитання
        [few] спроба поставити { $count } запитання
       *[many] спроба поставити { $count } запитань
    }

memory =
    .past-count = використано пам’ять агента
    .progressive-count = звернення до пам’яті агента
    .attempt-count = спроба використати пам’ять агента

memory-delete =
    .past-count = видалено дані з пам’яті агента
    .progressive-count = видалення даних із пам’яті агента
    .attempt-count = спроба видалити дані з пам’яті агента

program =
    .past-single = запущено програму { $name }
    .past-count = { $count ->
        [1] запущено програму
        [one] запущено { $count } програму
        [few] запущено { $count } програми
       *[many] запущено { $count } програм
    }
    .progressive-single = виконання програми { $name }
    .progressive-count = { $count ->
        [1] виконання програми
        [one] виконання { $count } програми
        [few] виконання { $count } програм
       *[many] виконання { $count } програм
    }
    .attempt-single = спроба запустити програму { $name }
    .attempt-count = { $count ->
        [1] спроба запустити програму
        [one] спроба запустити { $count } програму
        [few] спроба запустити { $count } програми
       *[many] спроба запустити { $count } програм
    }

skill =
    .past-single = використано навичку { $name }
    .past-count = { $count ->
        [1] використано навичку
        [one] використано { $count } навичку
        [few] використано { $count } навички
       *[many] використано { $count } навичок
    }
    .progressive-single = використання навички { $name }
    .progressive-count = { $count ->
        [1] використання навички
        [one] використання { $count } навички
        [few] використання { $count } навичок
       *[many] використання { $count } навичок
    }
    .attempt-single = спроба використати навичку { $name }
    .attempt-count = { $count ->
        [1] спроба використати навичку
        [one] спроба використати { $count } навичку
        [few] спроба використати { $count } навички
       *[many] спроба використати { $count } навичок
    }

other =
    .past-single = використано { $name }
    .past-count = { $count ->
        [1] використано інструмент
        [one] використано { $count } інструмент
        [few] використано { $count } інструменти
       *[many] використано { $count } інструментів
    }
    .progressive-single = використання { $name }
    .progressive-count = { $count ->
        [1] використання інструмента
        [one] використання { $count } інструмента
        [few] використання { $count } інструментів
       *[many] використання { $count } інструментів
    }
    .past-repeated = { $count ->
        [one] використано { $name } { $count } раз
        [few] використано { $name } { $count } рази
       *[many] використано { $name } { $count } разів
    }
    .past-pair = використано { $first } і { $second }
    .attempt-single = спроба використати { $name }
    .attempt-count = { $count ->
        [1] спроба використати інструмент
        [one] спроба використати { $count } інструмент
        [few] спроба використати { $count } інструменти
       *[many] спроба використати { $count } інструментів
    }

tool-search =
    .past-count = виконано пошук інструментів
    .progressive-count = пошук інструментів
    .attempt-count = спроба виконати пошук інструментів

mcp-resource =
    .past-count = переглянуто ресурси MCP
    .progressive-count = перегляд ресурсів MCP
    .attempt-count = спроба переглянути ресурси MCP

plan-enter =
    .past-count = увімкнено режим планування
    .progressive-count = перехід у режим планування
    .attempt-count = спроба ввімкнути режим планування

plan-exit =
    .past-count = запропоновано план
    .progressive-count = подання плану
    .attempt-count = спроба запропонувати план

todo-read =
    .past-count = переглянуто список завдань
    .progressive-count = перегляд списку завдань
    .attempt-count = спроба переглянути список завдань

command-wait =
    .past-count = перевірено хід виконання команди
    .progressive-count = перевірка ходу виконання команди
    .attempt-count = спроба перевірити хід виконання команди

agent-wait =
    .past-count = перевірено хід роботи субагента
    .progressive-count = перевірка ходу роботи субагента
    .attempt-count = спроба перевірити хід роботи субагента

agent-start =
    .past-single = запущено субагента { $name } у фоні
    .past-count = { $count ->
        [1] запущено субагента у фоні
        [one] запущено { $count } субагента у фоні
        [few] запущено { $count } субагентів у фоні
       *[many] запущено { $count } субагентів у фоні
    }

language-name = Українська

line-thought = обмірковано
line-thinking = міркування
line-empty = виконання
line-failed = { $count ->
    [one] { $count } помилка
    [few] { $count } помилки
   *[many] { $count } помилок
}
line-cancelled = { $count ->
    [one] { $count } скасування
    [few] { $count } скасування
   *[many] { $count } скасувань
}
# (invariant)
line-waiting = { $count } на підтвердженні
line-waiting-alone = очікування підтвердження
# (invariant)
line-allowed = дозволено: { $count }
line-allowed-alone = дозволено, не розпочато
# (invariant)
line-more = ще { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } і { $second }
names-end = { $first } і { $last }
names-separator = { ", " }

duration-seconds = { $seconds } с
duration-minutes = { $minutes } хв { $seconds } с
duration-hours = { $hours } год { $minutes } хв

## The precise style

shell-test =
    .past-count = запущено тести
    .progressive-count = виконання тестів
    .attempt-count = спроба запустити тести

shell-build =
    .past-count = запущено збирання
    .progressive-count = збирання проєкту
    .attempt-count = спроба запустити збирання

shell-check =
    .past-count = запущено перевірки
    .progressive-count = виконання перевірок
    .attempt-count = спроба запустити перевірки

shell-format =
    .past-count = запущено форматування
    .progressive-count = форматування коду
    .attempt-count = спроба запустити форматування

shell-install =
    .past-count = встановлено пакунки
    .progressive-count = встановлення пакунків
    .attempt-count = спроба встановити пакунки

shell-git =
    .past-count = переглянуто репозиторій
    .progressive-count = перегляд репозиторію
    .attempt-count = спроба переглянути репозиторій

shell-commit =
    .past-count = виконано фіксацію змін
    .progressive-count = фіксація змін
    .attempt-count = спроба зафіксувати зміни

shell-push =
    .past-count = надіслано зміни
    .progressive-count = надсилання змін
    .attempt-count = спроба надіслати зміни

shell-force-push =
    .past-count = примусово надіслано зміни
    .progressive-count = примусове надсилання змін
    .attempt-count = спроба примусово надіслати зміни

file-write =
    .past-single = виконано запис у { $name }
    .past-count = { $count ->
        [1] виконано запис у файл
        [one] виконано запис у { $count } файл
        [few] виконано запис у { $count } файли
       *[many] виконано запис у { $count } файлів
    }
    .past-list = виконано запис у { $name }
    .past-uncounted = виконано запис у файли
    .progressive-single = запис у { $name }
    .progressive-count = { $count ->
        [1] запис у файл
        [one] запис у { $count } файл
        [few] запис у { $count } файли
       *[many] запис у { $count } файлів
    }
    .progressive-list = запис у { $name }
    .progressive-uncounted = запис у файли
    .attempt-single = спроба виконати запис у { $name }
    .attempt-count = { $count ->
        [1] спроба виконати запис у файл
        [one] спроба виконати запис у { $count } файл
        [few] спроба виконати запис у { $count } файли
       *[many] спроба виконати запис у { $count } файлів
    }
    .attempt-list = спроба виконати запис у { $name }
    .attempt-uncounted = спроба виконати запис у файли

file-remove =
    .past-single = вилучено { $name }
    .past-count = { $count ->
        [1] вилучено файл
        [one] вилучено { $count } файл
        [few] вилучено { $count } файли
       *[many] вилучено { $count } файлів
    }
    .past-list = вилучено { $name }
    .past-uncounted = вилучено файли
    .progressive-single = вилучення { $name }
    .progressive-count = { $count ->
        [1] вилучення файлу
        [one] вилучення { $count } файлу
        [few] вилучення { $count } файлів
       *[many] вилучення { $count } файлів
    }
    .progressive-list = вилучення { $name }
    .progressive-uncounted = вилучення файлів
    .attempt-single = спроба вилучити { $name }
    .attempt-count = { $count ->
        [1] спроба вилучити файл
        [one] спроба вилучити { $count } файл
        [few] спроба вилучити { $count } файли
       *[many] спроба вилучити { $count } файлів
    }
    .attempt-list = спроба вилучити { $name }
    .attempt-uncounted = спроба вилучити файли

shell-branch =
    .past-single = виконано { $name }
    .past-count = { $count ->
        [1] виконано операцію з гілками
        [one] виконано { $count } операцію з гілками
        [few] виконано { $count } операції з гілками
       *[many] виконано { $count } операцій з гілками
    }
    .progressive-single = виконання { $name }
    .progressive-count = { $count ->
        [1] виконання операції з гілками
        [one] виконання { $count } операції з гілками
        [few] виконання { $count } операцій з гілками
       *[many] виконання { $count } операцій з гілками
    }
    .attempt-single = спроба виконати { $name }
    .attempt-count = { $count ->
        [1] спроба виконати операцію з гілками
        [one] спроба виконати { $count } операцію з гілками
        [few] спроба виконати { $count } операції з гілками
       *[many] спроба виконати { $count } операцій з гілками
    }

shell-branch-delete =
    .past-single = видалено гілку { $name }
    .past-count = { $count ->
        [1] видалено гілку
        [one] видалено { $count } гілку
        [few] видалено { $count } гілки
       *[many] видалено { $count } гілок
    }
    .past-uncounted = видалено гілки
    .progressive-single = видалення гілки { $name }
    .progressive-count = { $count ->
        [1] видалення гілки
        [one] видалення { $count } гілки
        [few] видалення { $count } гілок
       *[many] видалення { $count } гілок
    }
    .progressive-uncounted = видалення гілок
    .attempt-single = спроба видалити гілку { $name }
    .attempt-count = { $count ->
        [1] спроба видалити гілку
        [one] спроба видалити { $count } гілку
        [few] спроба видалити { $count } гілки
       *[many] спроба видалити { $count } гілок
    }
    .attempt-uncounted = спроба видалити гілки

shell-stash =
    .past-count = виконано git stash
    .progressive-count = виконання git stash
    .attempt-count = спроба виконати git stash

shell-stash-drop =
    .past-count = видалено зміни зі stash
    .progressive-count = видалення змін зі stash
    .attempt-count = спроба видалити зміни зі stash

## The workplace words

issue-read =
    .past-single = прочитано тікет { $name }
    .past-count = { $count ->
        [1] прочитано тікет
        [one] прочитано { $count } тікет
        [few] прочитано { $count } тікети
       *[many] прочитано { $count } тікетів
    }
    .past-uncounted = переглянуто тікети
    .progressive-single = читання тікета { $name }
    .progressive-count = { $count ->
        [1] читання тікета
        [one] читання { $count } тікета
        [few] читання { $count } тікетів
       *[many] читання { $count } тікетів
    }
    .progressive-uncounted = перегляд тікетів
    .attempt-single = спроба прочитати тікет { $name }
    .attempt-count = { $count ->
        [1] спроба прочитати тікет
        [one] спроба прочитати { $count } тікет
        [few] спроба прочитати { $count } тікети
       *[many] спроба прочитати { $count } тікетів
    }
    .attempt-uncounted = спроба переглянути тікети

issue-open =
    .past-count = { $count ->
        [1] створено тікет
        [one] створено { $count } тікет
        [few] створено { $count } тікети
       *[many] створено { $count } тікетів
    }
    .progressive-count = { $count ->
        [1] створення тікета
        [one] створення { $count } тікета
        [few] створення { $count } тікетів
       *[many] створення { $count } тікетів
    }
    .attempt-count = { $count ->
        [1] спроба створити тікет
        [one] спроба створити { $count } тікет
        [few] спроба створити { $count } тікети
       *[many] спроба створити { $count } тікетів
    }

issue-update =
    .past-single = оновлено тікет { $name }
    .past-count = { $count ->
        [1] оновлено тікет
        [one] оновлено { $count } тікет
        [few] оновлено { $count } тікети
       *[many] оновлено { $count } тікетів
    }
    .past-uncounted = оновлено тікети
    .progressive-single = оновлення тікета { $name }
    .progressive-count = { $count ->
        [1] оновлення тікета
        [one] оновлення { $count } тікета
        [few] оновлення { $count } тікетів
       *[many] оновлення { $count } тікетів
    }
    .progressive-uncounted = оновлення тікетів
    .attempt-single = спроба оновити тікет { $name }
    .attempt-count = { $count ->
        [1] спроба оновити тікет
        [one] спроба оновити { $count } тікет
        [few] спроба оновити { $count } тікети
       *[many] спроба оновити { $count } тікетів
    }
    .attempt-uncounted = спроба оновити тікети

issue-close =
    .past-single = закрито тікет { $name }
    .past-count = { $count ->
        [1] закрито тікет
        [one] закрито { $count } тікет
        [few] закрито { $count } тікети
       *[many] закрито { $count } тікетів
    }
    .past-uncounted = закрито тікети
    .progressive-single = закриття тікета { $name }
    .progressive-count = { $count ->
        [1] закриття тікета
        [one] закриття { $count } тікета
        [few] закриття { $count } тікетів
       *[many] закриття { $count } тікетів
    }
    .progressive-uncounted = закриття тікетів
    .attempt-single = спроба закрити тікет { $name }
    .attempt-count = { $count ->
        [1] спроба закрити тікет
        [one] спроба закрити { $count } тікет
        [few] спроба закрити { $count } тікети
       *[many] спроба закрити { $count } тікетів
    }
    .attempt-uncounted = спроба закрити тікети

pr-read =
    .past-single = прочитано пул-реквест { $name }
    .past-count = { $count ->
        [1] прочитано пул-реквест
        [one] прочитано { $count } пул-реквест
        [few] прочитано { $count } пул-реквести
       *[many] прочитано { $count } пул-реквестів
    }
    .past-uncounted = переглянуто список пул-реквестів
    .progressive-single = читання пул-реквесту { $name }
    .progressive-count = { $count ->
        [1] читання пул-реквесту
        [one] читання { $count } пул-реквесту
        [few] читання { $count } пул-реквестів
       *[many] читання { $count } пул-реквестів
    }
    .progressive-uncounted = перегляд списку пул-реквестів
    .attempt-single = спроба прочитати пул-реквест { $name }
    .attempt-count = { $count ->
        [1] спроба прочитати пул-реквест
        [one] спроба прочитати { $count } пул-реквест
        [few] спроба прочитати { $count } пул-реквести
       *[many] спроба прочитати { $count } пул-реквестів
    }
    .attempt-uncounted = спроба переглянути список пул-реквестів

pr-open =
    .past-count = { $count ->
        [1] створено пул-реквест
        [one] створено { $count } пул-реквест
        [few] створено { $count } пул-реквести
       *[many] створено { $count } пул-реквестів
    }
    .progressive-count = { $count ->
        [1] створення пул-реквесту
        [one] створення { $count } пул-реквесту
        [few] створення { $count } пул-реквестів
       *[many] створення { $count } пул-реквестів
    }
    .attempt-count = { $count ->
        [1] спроба створити пул-реквест
        [one] спроба створити { $count } пул-реквест
        [few] спроба створити { $count } пул-реквести
       *[many] спроба створити { $count } пул-реквестів
    }

pr-update =
    .past-single = оновлено пул-реквест { $name }
    .past-count = { $count ->
        [1] оновлено пул-реквест
        [one] оновлено { $count } пул-реквест
        [few] оновлено { $count } пул-реквести
       *[many] оновлено { $count } пул-реквестів
    }
    .past-uncounted = оновлено пул-реквести
    .progressive-single = оновлення пул-реквесту { $name }
    .progressive-count = { $count ->
        [1] оновлення пул-реквесту
        [one] оновлення { $count } пул-реквесту
        [few] оновлення { $count } пул-реквестів
       *[many] оновлення { $count } пул-реквестів
    }
    .progressive-uncounted = оновлення пул-реквестів
    .attempt-single = спроба оновити пул-реквест { $name }
    .attempt-count = { $count ->
        [1] спроба оновити пул-реквест
        [one] спроба оновити { $count } пул-реквест
        [few] спроба оновити { $count } пул-реквести
       *[many] спроба оновити { $count } пул-реквестів
    }
    .attempt-uncounted = спроба оновити пул-реквести

pr-close =
    .past-single = закрито пул-реквест { $name }
    .past-count = { $count ->
        [1] закрито пул-реквест
        [one] закрито { $count } пул-реквест
        [few] закрито { $count } пул-реквести
       *[many] закрито { $count } пул-реквестів
    }
    .past-uncounted = закрито пул-реквести
    .progressive-single = закриття пул-реквесту { $name }
    .progressive-count = { $count ->
        [1] закриття пул-реквесту
        [one] закриття { $count } пул-реквесту
        [few] закриття { $count } пул-реквестів
       *[many] закриття { $count } пул-реквестів
    }
    .progressive-uncounted = закриття пул-реквестів
    .attempt-single = спроба закрити пул-реквест { $name }
    .attempt-count = { $count ->
        [1] спроба закрити пул-реквест
        [one] спроба закрити { $count } пул-реквест
        [few] спроба закрити { $count } пул-реквести
       *[many] спроба закрити { $count } пул-реквестів
    }
    .attempt-uncounted = спроба закрити пул-реквести

pr-review =
    .past-single = проведено рев’ю пул-реквесту { $name }
    .past-count = { $count ->
        [1] проведено рев’ю пул-реквесту
        [one] проведено рев’ю { $count } пул-реквесту
        [few] проведено рев’ю { $count } пул-реквестів
       *[many] проведено рев’ю { $count } пул-реквестів
    }
    .past-uncounted = проведено рев’ю пул-реквестів
    .progressive-single = рев’ю пул-реквесту { $name }
    .progressive-count = { $count ->
        [1] рев’ю пул-реквесту
        [one] рев’ю { $count } пул-реквесту
        [few] рев’ю { $count } пул-реквестів
       *[many] рев’ю { $count } пул-реквестів
    }
    .progressive-uncounted = рев’ю пул-реквестів
    .attempt-single = спроба провести рев’ю пул-реквесту { $name }
    .attempt-count = { $count ->
        [1] спроба провести рев’ю пул-реквесту
        [one] спроба провести рев’ю { $count } пул-реквесту
        [few] спроба провести рев’ю { $count } пул-реквестів
       *[many] спроба провести рев’ю { $count } пул-реквестів
    }
    .attempt-uncounted = спроба провести рев’ю пул-реквестів

pr-merge =
    .past-single = виконано злиття пул-реквесту { $name }
    .past-count = { $count ->
        [1] виконано злиття пул-реквесту
        [one] виконано злиття { $count } пул-реквесту
        [few] виконано злиття { $count } пул-реквестів
       *[many] виконано злиття { $count } пул-реквестів
    }
    .progressive-single = злиття пул-реквесту { $name }
    .progressive-count = { $count ->
        [1] злиття пул-реквесту
        [one] злиття { $count } пул-реквесту
        [few] злиття { $count } пул-реквестів
       *[many] злиття { $count } пул-реквестів
    }
    .attempt-single = спроба виконати злиття пул-реквесту { $name }
    .attempt-count = { $count ->
        [1] спроба виконати злиття пул-реквесту
        [one] спроба виконати злиття { $count } пул-реквесту
        [few] спроба виконати злиття { $count } пул-реквестів
       *[many] спроба виконати злиття { $count } пул-реквестів
    }

comment =
    .past-count = { $count ->
        [1] додано коментар
        [one] додано { $count } коментар
        [few] додано { $count } коментарі
       *[many] додано { $count } коментарів
    }
    .progressive-count = { $count ->
        [1] додавання коментаря
        [one] додавання { $count } коментаря
        [few] додавання { $count } коментарів
       *[many] додавання { $count } коментарів
    }
    .attempt-count = { $count ->
        [1] спроба додати коментар
        [one] спроба додати { $count } коментар
        [few] спроба додати { $count } коментарі
       *[many] спроба додати { $count } коментарів
    }

ci-check =
    .past-count = переглянуто стан CI
    .progressive-count = перегляд стану CI
    .attempt-count = спроба переглянути стан CI

repo-read =
    .past-count = переглянуто репозиторій на сервері
    .progressive-count = перегляд репозиторію на сервері
    .attempt-count = спроба переглянути репозиторій на сервері

page-read =
    .past-count = { $count ->
        [1] прочитано сторінку
        [one] прочитано { $count } сторінку
        [few] прочитано { $count } сторінки
       *[many] прочитано { $count } сторінок
    }
    .past-uncounted = переглянуто сторінки
    .progressive-count = { $count ->
        [1] читання сторінки
        [one] читання { $count } сторінки
        [few] читання { $count } сторінок
       *[many] читання { $count } сторінок
    }
    .progressive-uncounted = перегляд сторінок
    .attempt-count = { $count ->
        [1] спроба прочитати сторінку
        [one] спроба прочитати { $count } сторінку
        [few] спроба прочитати { $count } сторінки
       *[many] спроба прочитати { $count } сторінок
    }
    .attempt-uncounted = спроба переглянути сторінки

page-create =
    .past-count = { $count ->
        [1] створено сторінку
        [one] створено { $count } сторінку
        [few] створено { $count } сторінки
       *[many] створено { $count } сторінок
    }
    .progressive-count = { $count ->
        [1] створення сторінки
        [one] створення { $count } сторінки
        [few] створення { $count } сторінок
       *[many] створення { $count } сторінок
    }
    .attempt-count = { $count ->
        [1] спроба створити сторінку
        [one] спроба створити { $count } сторінку
        [few] спроба створити { $count } сторінки
       *[many] спроба створити { $count } сторінок
    }

page-update =
    .past-count = { $count ->
        [1] змінено сторінку
        [one] змінено { $count } сторінку
        [few] змінено { $count } сторінки
       *[many] змінено { $count } сторінок
    }
    .past-uncounted = змінено сторінки
    .progressive-count = { $count ->
        [1] редагування сторінки
        [one] редагування { $count } сторінки
        [few] редагування { $count } сторінок
       *[many] редагування { $count } сторінок
    }
    .progressive-uncounted = редагування сторінок
    .attempt-count = { $count ->
        [1] спроба змінити сторінку
        [one] спроба змінити { $count } сторінку
        [few] спроба змінити { $count } сторінки
       *[many] спроба змінити { $count } сторінок
    }
    .attempt-uncounted = спроба змінити сторінки

message-read =
    .past-count = прочитано листування в чаті
    .progressive-count = читання листування в чаті
    .attempt-count = спроба прочитати листування в чаті

message-send =
    .past-count = { $count ->
        [1] надіслано повідомлення
        [one] надіслано { $count } повідомлення
        [few] надіслано { $count } повідомлення
       *[many] надіслано { $count } повідомлень
    }
    .progressive-count = { $count ->
        [1] надсилання повідомлення
        [one] надсилання { $count } повідомлення
        [few] надсилання { $count } повідомлень
       *[many] надсилання { $count } повідомлень
    }
    .attempt-count = { $count ->
        [1] спроба надіслати повідомлення
        [one] спроба надіслати { $count } повідомлення
        [few] спроба надіслати { $count } повідомлення
       *[many] спроба надіслати { $count } повідомлень
    }

email-read =
    .past-count = { $count ->
        [1] прочитано лист
        [one] прочитано { $count } лист
        [few] прочитано { $count } листи
       *[many] прочитано { $count } листів
    }
    .past-uncounted = переглянуто листи
    .progressive-count = { $count ->
        [1] читання листа
        [one] читання { $count } листа
        [few] читання { $count } листів
       *[many] читання { $count } листів
    }
    .progressive-uncounted = перегляд листів
    .attempt-count = { $count ->
        [1] спроба прочитати лист
        [one] спроба прочитати { $count } лист
        [few] спроба прочитати { $count } листи
       *[many] спроба прочитати { $count } листів
    }
    .attempt-uncounted = спроба переглянути листи

email-send =
    .past-count = { $count ->
        [1] надіслано лист
        [one] надіслано { $count } лист
        [few] надіслано { $count } листи
       *[many] надіслано { $count } листів
    }
    .progressive-count = { $count ->
        [1] надсилання листа
        [one] надсилання { $count } листа
        [few] надсилання { $count } листів
       *[many] надсилання { $count } листів
    }
    .attempt-count = { $count ->
        [1] спроба надіслати лист
        [one] спроба надіслати { $count } лист
        [few] спроба надіслати { $count } листи
       *[many] спроба надіслати { $count } листів
    }

database =
    .past-count = виконано SQL-код
    .progressive-count = виконання SQL-коду
    .attempt-count = спроба виконати SQL-код

docs-lookup =
    .past-count = переглянуто документацію
    .progressive-count = перегляд документації
    .attempt-count = спроба переглянути документацію

app-operate =
    .past-count = виконано дії в застосунку
    .progressive-count = виконання дій у застосунку
    .attempt-count = спроба виконати дії в застосунку
