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

search =
    .past-single = виконано пошук «{ $name }»
    .past-count = { $count ->
        [1] виконано пошук за шаблоном
        [one] виконано пошук за { $count } шаблоном
        [few] виконано пошук за { $count } шаблонами
       *[many] виконано пошук за { $count } шаблонами
    }
    .progressive-single = пошук «{ $name }»
    .progressive-count = { $count ->
        [1] пошук за шаблоном
        [one] пошук за { $count } шаблоном
        [few] пошук за { $count } шаблонами
       *[many] пошук за { $count } шаблонами
    }

web-search =
    .past-count = { $count ->
        [1] виконано пошук в інтернеті
        [one] виконано { $count } пошук в інтернеті
        [few] виконано { $count } пошуки в інтернеті
       *[many] виконано { $count } пошуків в інтернеті
    }
    .progressive-count = пошук в інтернеті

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

browser =
    .past-count = використано браузер
    .progressive-count = робота з браузером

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

todo =
    .past-count = оновлено список завдань
    .progressive-count = оновлення списку завдань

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

memory =
    .past-count = використано пам’ять агента
    .progressive-count = звернення до пам’яті агента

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

shell-test =
    .past-count = запущено тести
    .progressive-count = виконання тестів

shell-build =
    .past-count = запущено збирання
    .progressive-count = збирання проєкту

shell-check =
    .past-count = запущено перевірки
    .progressive-count = виконання перевірок

shell-format =
    .past-count = запущено форматування
    .progressive-count = форматування коду

shell-install =
    .past-count = встановлено пакунки
    .progressive-count = встановлення пакунків
    .attempt-count = спроба встановити пакунки

shell-git =
    .past-count = переглянуто репозиторій
    .progressive-count = перегляд репозиторію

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

mcp-resource =
    .past-count = переглянуто ресурси MCP
    .progressive-count = перегляд ресурсів MCP

plan-enter =
    .past-count = увімкнено режим планування
    .progressive-count = перехід у режим планування
    .attempt-count = спроба увімкнути режим планування

plan-exit =
    .past-count = запропоновано план
    .progressive-count = подання плану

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
line-more = ще { $count }
line-separator = { ", " }
names-pair = { $first } і { $second }
names-end = { $first } і { $last }
names-separator = { ", " }
duration-seconds = { $seconds } с
duration-minutes = { $minutes } хв { $seconds } с
duration-hours = { $hours } год { $minutes } хв
