### Model-written; not reviewed by a native speaker.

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
    .past-count = створено коміт
    .progressive-count = створення коміту
    .attempt-count = спроба створити коміт

shell-push =
    .past-count = надіслано зміни
    .progressive-count = надсилання змін
    .attempt-count = спроба надіслати зміни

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
    .progressive-count = очікування команди
    .attempt-count = спроба дочекатися команди

agent-wait =
    .past-count = перевірено хід роботи субагента
    .progressive-count = очікування субагента
    .attempt-count = спроба дочекатися субагента

agent-start =
    .past-single = запущено субагента { $name } у фоні
    .past-count = { $count ->
        [1] запущено субагента у фоні
        [one] запущено { $count } субагента у фоні
        [few] запущено { $count } субагентів у фоні
       *[many] запущено { $count } субагентів у фоні
    }

file-write =
    .past-count = записано файли
    .progressive-count = запис файлів
    .attempt-count = спроба записати файли

file-move =
    .past-count = переміщено файли
    .progressive-count = переміщення файлів
    .attempt-count = спроба перемістити файли

file-remove =
    .past-count = видалено файли
    .progressive-count = видалення файлів
    .attempt-count = спроба видалити файли

shell-branch =
    .past-count = виконано роботу з гілками
    .progressive-count = робота з гілками
    .attempt-count = спроба попрацювати з гілками

shell-stash =
    .past-count = виконано роботу зі stash
    .progressive-count = робота зі stash
    .attempt-count = спроба попрацювати зі stash

issue-read =
    .past-count = переглянуто тікети
    .progressive-count = перегляд тікетів
    .attempt-count = спроба переглянути тікети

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
    .past-count = оновлено тікети
    .progressive-count = оновлення тікетів
    .attempt-count = спроба оновити тікети

pr-read =
    .past-count = переглянуто пул-реквести
    .progressive-count = перегляд пул-реквестів
    .attempt-count = спроба переглянути пул-реквести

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
    .past-count = оновлено пул-реквести
    .progressive-count = оновлення пул-реквестів
    .attempt-count = спроба оновити пул-реквести

pr-review =
    .past-count = перевірено пул-реквести
    .progressive-count = перевірка пул-реквестів
    .attempt-count = спроба перевірити пул-реквести

pr-merge =
    .past-count = { $count ->
        [1] злито пул-реквест
        [one] злито { $count } пул-реквест
        [few] злито { $count } пул-реквести
       *[many] злито { $count } пул-реквестів
    }
    .progressive-count = { $count ->
        [1] злиття пул-реквесту
        [one] злиття { $count } пул-реквесту
        [few] злиття { $count } пул-реквестів
       *[many] злиття { $count } пул-реквестів
    }
    .attempt-count = { $count ->
        [1] спроба злити пул-реквест
        [one] спроба злити { $count } пул-реквест
        [few] спроба злити { $count } пул-реквести
       *[many] спроба злити { $count } пул-реквестів
    }

comment =
    .past-count = додано коментар
    .progressive-count = додавання коментаря
    .attempt-count = спроба додати коментар

ci-check =
    .past-count = переглянуто стан CI
    .progressive-count = перегляд стану CI
    .attempt-count = спроба переглянути стан CI

repo-read =
    .past-count = переглянуто репозиторій
    .progressive-count = перегляд репозиторію
    .attempt-count = спроба переглянути репозиторій

page-read =
    .past-count = переглянуто сторінки
    .progressive-count = перегляд сторінок
    .attempt-count = спроба переглянути сторінки

page-update =
    .past-count = оновлено сторінки
    .progressive-count = оновлення сторінок
    .attempt-count = спроба оновити сторінки

message-read =
    .past-count = переглянуто повідомлення
    .progressive-count = перегляд повідомлень
    .attempt-count = спроба переглянути повідомлення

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
    .past-count = переглянуто листи
    .progressive-count = перегляд листів
    .attempt-count = спроба переглянути листи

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
    .past-count = виконано запит до бази даних
    .progressive-count = виконання запиту до бази даних
    .attempt-count = спроба виконати запит до бази даних

docs-lookup =
    .past-count = переглянуто документацію
    .progressive-count = перегляд документації
    .attempt-count = спроба переглянути документацію

app-operate =
    .past-count = виконано роботу із застосунком
    .progressive-count = робота із застосунком
    .attempt-count = спроба попрацювати із застосунком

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
