### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [1] выполнена команда
        [one] выполнена { $count } команда
        [few] выполнено { $count } команды
       *[many] выполнено { $count } команд
    }
    .progressive-count = { $count ->
        [1] выполнение команды
        [one] выполнение { $count } команды
        [few] выполнение { $count } команд
       *[many] выполнение { $count } команд
    }
    .attempt-count = { $count ->
        [1] попытка выполнить команду
        [one] попытка выполнить { $count } команду
        [few] попытка выполнить { $count } команды
       *[many] попытка выполнить { $count } команд
    }

create =
    .past-single = создан { $name }
    .past-count = { $count ->
        [1] создан файл
        [one] создан { $count } файл
        [few] создано { $count } файла
       *[many] создано { $count } файлов
    }
    .progressive-single = создание { $name }
    .progressive-count = { $count ->
        [1] создание файла
        [one] создание { $count } файла
        [few] создание { $count } файлов
       *[many] создание { $count } файлов
    }
    .progressive-list = создание { $name }
    .past-list = созданы { $name }
    .attempt-single = попытка создать { $name }
    .attempt-count = { $count ->
        [1] попытка создать файл
        [one] попытка создать { $count } файл
        [few] попытка создать { $count } файла
       *[many] попытка создать { $count } файлов
    }

edit =
    .past-single = изменён { $name }
    .past-count = { $count ->
        [1] изменён файл
        [one] изменён { $count } файл
        [few] изменено { $count } файла
       *[many] изменено { $count } файлов
    }
    .progressive-single = изменение { $name }
    .progressive-count = { $count ->
        [1] изменение файла
        [one] изменение { $count } файла
        [few] изменение { $count } файлов
       *[many] изменение { $count } файлов
    }
    .progressive-list = изменение { $name }
    .past-list = изменены { $name }
    .attempt-single = попытка изменить { $name }
    .attempt-count = { $count ->
        [1] попытка изменить файл
        [one] попытка изменить { $count } файл
        [few] попытка изменить { $count } файла
       *[many] попытка изменить { $count } файлов
    }

delete =
    .past-single = удалён { $name }
    .past-count = { $count ->
        [1] удалён файл
        [one] удалён { $count } файл
        [few] удалено { $count } файла
       *[many] удалено { $count } файлов
    }
    .progressive-single = удаление { $name }
    .progressive-count = { $count ->
        [1] удаление файла
        [one] удаление { $count } файла
        [few] удаление { $count } файлов
       *[many] удаление { $count } файлов
    }
    .progressive-list = удаление { $name }
    .past-list = удалены { $name }
    .attempt-single = попытка удалить { $name }
    .attempt-count = { $count ->
        [1] попытка удалить файл
        [one] попытка удалить { $count } файл
        [few] попытка удалить { $count } файла
       *[many] попытка удалить { $count } файлов
    }

read =
    .past-single = прочитан { $name }
    .past-count = { $count ->
        [1] прочитан файл
        [one] прочитан { $count } файл
        [few] прочитано { $count } файла
       *[many] прочитано { $count } файлов
    }
    .progressive-single = чтение { $name }
    .progressive-count = { $count ->
        [1] чтение файла
        [one] чтение { $count } файла
        [few] чтение { $count } файлов
       *[many] чтение { $count } файлов
    }
    .progressive-list = чтение { $name }
    .past-list = прочитаны { $name }
    .attempt-single = попытка прочитать { $name }
    .attempt-count = { $count ->
        [1] попытка прочитать файл
        [one] попытка прочитать { $count } файл
        [few] попытка прочитать { $count } файла
       *[many] попытка прочитать { $count } файлов
    }

list =
    .past-count = { $count ->
        [1] просмотрена папка
        [one] просмотрена { $count } папка
        [few] просмотрено { $count } папки
       *[many] просмотрено { $count } папок
    }
    .progressive-count = { $count ->
        [1] просмотр папки
        [one] просмотр { $count } папки
        [few] просмотр { $count } папок
       *[many] просмотр { $count } папок
    }
    .attempt-count = { $count ->
        [1] попытка просмотреть папку
        [one] попытка просмотреть { $count } папку
        [few] попытка просмотреть { $count } папки
       *[many] попытка просмотреть { $count } папок
    }

search =
    .past-single = выполнен поиск «{ $name }»
    .past-count = { $count ->
        [1] выполнен поиск
        [one] выполнен { $count } поиск
        [few] выполнено { $count } поиска
       *[many] выполнено { $count } поисков
    }
    .progressive-single = поиск «{ $name }»
    .progressive-count = { $count ->
        [1] поиск
        [one] поиск по { $count } запросу
        [few] поиск по { $count } запросам
       *[many] поиск по { $count } запросам
    }
    .attempt-single = попытка выполнить поиск «{ $name }»
    .attempt-count = { $count ->
        [1] попытка выполнить поиск
        [one] попытка выполнить { $count } поиск
        [few] попытка выполнить { $count } поиска
       *[many] попытка выполнить { $count } поисков
    }

web-search =
    .past-count = { $count ->
        [1] выполнен поиск в интернете
        [one] выполнен { $count } поиск в интернете
        [few] выполнено { $count } поиска в интернете
       *[many] выполнено { $count } поисков в интернете
    }
    .progressive-count = поиск в интернете
    .attempt-count = { $count ->
        [1] попытка выполнить поиск в интернете
        [one] попытка выполнить { $count } поиск в интернете
        [few] попытка выполнить { $count } поиска в интернете
       *[many] попытка выполнить { $count } поисков в интернете
    }

fetch =
    .past-single = загружена страница { $name }
    .past-count = { $count ->
        [1] загружена страница
        [one] загружена { $count } страница
        [few] загружено { $count } страницы
       *[many] загружено { $count } страниц
    }
    .progressive-single = загрузка { $name }
    .progressive-count = { $count ->
        [1] загрузка страницы
        [one] загрузка { $count } страницы
        [few] загрузка { $count } страниц
       *[many] загрузка { $count } страниц
    }
    .attempt-single = попытка загрузить страницу { $name }
    .attempt-count = { $count ->
        [1] попытка загрузить страницу
        [one] попытка загрузить { $count } страницу
        [few] попытка загрузить { $count } страницы
       *[many] попытка загрузить { $count } страниц
    }

browser =
    .past-count = использован браузер
    .progressive-count = работа в браузере
    .attempt-count = попытка использовать браузер

agent =
    .past-single = запущен субагент { $name }
    .past-count = { $count ->
        [1] запущен субагент
        [one] запущен { $count } субагент
        [few] запущено { $count } субагента
       *[many] запущено { $count } субагентов
    }
    .progressive-single = работает субагент { $name }
    .progressive-count = { $count ->
        [1] работает субагент
        [one] работает { $count } субагент
        [few] работают { $count } субагента
       *[many] работают { $count } субагентов
    }
    .attempt-single = попытка запустить субагента { $name }
    .attempt-count = { $count ->
        [1] попытка запустить субагента
        [one] попытка запустить { $count } субагента
        [few] попытка запустить { $count } субагента
       *[many] попытка запустить { $count } субагентов
    }

image-generate =
    .past-count = { $count ->
        [1] создано изображение
        [one] создано { $count } изображение
        [few] создано { $count } изображения
       *[many] создано { $count } изображений
    }
    .progressive-count = { $count ->
        [1] создание изображения
        [one] создание { $count } изображения
        [few] создание { $count } изображений
       *[many] создание { $count } изображений
    }
    .attempt-count = { $count ->
        [1] попытка создать изображение
        [one] попытка создать { $count } изображение
        [few] попытка создать { $count } изображения
       *[many] попытка создать { $count } изображений
    }

image-analyze =
    .past-count = { $count ->
        [1] проанализировано изображение
        [one] проанализировано { $count } изображение
        [few] проанализировано { $count } изображения
       *[many] проанализировано { $count } изображений
    }
    .progressive-count = { $count ->
        [1] анализ изображения
        [one] анализ { $count } изображения
        [few] анализ { $count } изображений
       *[many] анализ { $count } изображений
    }
    .attempt-count = { $count ->
        [1] попытка проанализировать изображение
        [one] попытка проанализировать { $count } изображение
        [few] попытка проанализировать { $count } изображения
       *[many] попытка проанализировать { $count } изображений
    }

todo =
    .past-count = обновлён список задач
    .progressive-count = обновление списка задач
    .attempt-count = попытка обновить список задач

ask =
    .past-count = { $count ->
        [1] задан вопрос
        [one] задан { $count } вопрос
        [few] задано { $count } вопроса
       *[many] задано { $count } вопросов
    }
    .progressive-count = { $count ->
        [1] ожидание ответа на вопрос
        [one] ожидание ответа на { $count } вопрос
        [few] ожидание ответа на { $count } вопроса
       *[many] ожидание ответа на { $count } вопросов
    }
    .attempt-count = { $count ->
        [1] попытка задать вопрос
        [one] попытка задать { $count } вопрос
        [few] попытка задать { $count } вопроса
       *[many] попытка задать { $count } вопросов
    }

memory =
    .past-count = использована память агента
    .progressive-count = обращение к памяти агента
    .attempt-count = попытка использовать память агента

program =
    .past-single = запущена программа { $name }
    .past-count = { $count ->
        [1] запущена программа
        [one] запущена { $count } программа
        [few] запущено { $count } программы
       *[many] запущено { $count } программ
    }
    .progressive-single = выполнение программы { $name }
    .progressive-count = { $count ->
        [1] выполнение программы
        [one] выполнение { $count } программы
        [few] выполнение { $count } программ
       *[many] выполнение { $count } программ
    }
    .attempt-single = попытка запустить программу { $name }
    .attempt-count = { $count ->
        [1] попытка запустить программу
        [one] попытка запустить { $count } программу
        [few] попытка запустить { $count } программы
       *[many] попытка запустить { $count } программ
    }

skill =
    .past-single = использован навык { $name }
    .past-count = { $count ->
        [1] использован навык
        [one] использован { $count } навык
        [few] использовано { $count } навыка
       *[many] использовано { $count } навыков
    }
    .progressive-single = использование навыка { $name }
    .progressive-count = { $count ->
        [1] использование навыка
        [one] использование { $count } навыка
        [few] использование { $count } навыков
       *[many] использование { $count } навыков
    }
    .attempt-single = попытка использовать навык { $name }
    .attempt-count = { $count ->
        [1] попытка использовать навык
        [one] попытка использовать { $count } навык
        [few] попытка использовать { $count } навыка
       *[many] попытка использовать { $count } навыков
    }

other =
    .past-single = использован инструмент { $name }
    .past-count = { $count ->
        [1] использован инструмент
        [one] использован { $count } инструмент
        [few] использовано { $count } инструмента
       *[many] использовано { $count } инструментов
    }
    .progressive-single = использование { $name }
    .progressive-count = { $count ->
        [1] использование инструмента
        [one] использование { $count } инструмента
        [few] использование { $count } инструментов
       *[many] использование { $count } инструментов
    }
    .past-repeated = { $count ->
        [one] инструмент { $name } использован { $count } раз
        [few] инструмент { $name } использован { $count } раза
       *[many] инструмент { $name } использован { $count } раз
    }
    .past-pair = использованы { $first } и { $second }
    .attempt-single = попытка использовать инструмент { $name }
    .attempt-count = { $count ->
        [1] попытка использовать инструмент
        [one] попытка использовать { $count } инструмент
        [few] попытка использовать { $count } инструмента
       *[many] попытка использовать { $count } инструментов
    }

shell-test =
    .past-count = запущены тесты
    .progressive-count = выполнение тестов
    .attempt-count = попытка запустить тесты

shell-build =
    .past-count = запущена сборка
    .progressive-count = выполнение сборки
    .attempt-count = попытка запустить сборку

shell-check =
    .past-count = запущены проверки
    .progressive-count = выполнение проверок
    .attempt-count = попытка запустить проверки

shell-format =
    .past-count = запущено форматирование
    .progressive-count = форматирование
    .attempt-count = попытка запустить форматирование

shell-install =
    .past-count = установлены пакеты
    .progressive-count = установка пакетов
    .attempt-count = попытка установить пакеты

shell-git =
    .past-count = просмотрен репозиторий
    .progressive-count = просмотр репозитория
    .attempt-count = попытка просмотреть репозиторий

shell-commit =
    .past-count = создан коммит
    .progressive-count = создание коммита
    .attempt-count = попытка создать коммит

shell-push =
    .past-count = отправлены изменения
    .progressive-count = отправка изменений
    .attempt-count = попытка отправить изменения

tool-search =
    .past-count = выполнен поиск инструментов
    .progressive-count = поиск инструментов
    .attempt-count = попытка выполнить поиск инструментов

mcp-resource =
    .past-count = просмотрены ресурсы MCP
    .progressive-count = просмотр ресурсов MCP
    .attempt-count = попытка просмотреть ресурсы MCP

plan-enter =
    .past-count = включён режим планирования
    .progressive-count = включение режима планирования
    .attempt-count = попытка включить режим планирования

plan-exit =
    .past-count = представлен план
    .progressive-count = представление плана
    .attempt-count = попытка представить план

todo-read =
    .past-count = просмотрен список задач
    .progressive-count = просмотр списка задач
    .attempt-count = попытка просмотреть список задач

command-wait =
    .past-count = проверен ход выполнения команды
    .progressive-count = ожидание команды
    .attempt-count = попытка дождаться команды

agent-wait =
    .past-count = проверен ход работы субагента
    .progressive-count = ожидание субагента
    .attempt-count = попытка дождаться субагента

agent-start =
    .past-single = запущен субагент { $name } в фоне
    .past-count = { $count ->
        [1] запущен субагент в фоне
        [one] запущен { $count } субагент в фоне
        [few] запущено { $count } субагента в фоне
       *[many] запущено { $count } субагентов в фоне
    }

file-write =
    .past-count = записаны файлы
    .progressive-count = запись файлов
    .attempt-count = попытка записать файлы

file-move =
    .past-count = перемещены файлы
    .progressive-count = перемещение файлов
    .attempt-count = попытка переместить файлы

file-remove =
    .past-count = удалены файлы
    .progressive-count = удаление файлов
    .attempt-count = попытка удалить файлы

shell-branch =
    .past-count = выполнена работа с ветками
    .progressive-count = работа с ветками
    .attempt-count = попытка поработать с ветками

shell-stash =
    .past-count = выполнена работа со stash
    .progressive-count = работа со stash
    .attempt-count = попытка поработать со stash

issue-read =
    .past-count = просмотрены тикеты
    .progressive-count = просмотр тикетов
    .attempt-count = попытка просмотреть тикеты

issue-open =
    .past-count = { $count ->
        [1] создан тикет
        [one] создан { $count } тикет
        [few] создано { $count } тикета
       *[many] создано { $count } тикетов
    }
    .progressive-count = { $count ->
        [1] создание тикета
        [one] создание { $count } тикета
        [few] создание { $count } тикетов
       *[many] создание { $count } тикетов
    }
    .attempt-count = { $count ->
        [1] попытка создать тикет
        [one] попытка создать { $count } тикет
        [few] попытка создать { $count } тикета
       *[many] попытка создать { $count } тикетов
    }

issue-update =
    .past-count = обновлены тикеты
    .progressive-count = обновление тикетов
    .attempt-count = попытка обновить тикеты

pr-read =
    .past-count = просмотрены пул-реквесты
    .progressive-count = просмотр пул-реквестов
    .attempt-count = попытка просмотреть пул-реквесты

pr-open =
    .past-count = { $count ->
        [1] создан пул-реквест
        [one] создан { $count } пул-реквест
        [few] создано { $count } пул-реквеста
       *[many] создано { $count } пул-реквестов
    }
    .progressive-count = { $count ->
        [1] создание пул-реквеста
        [one] создание { $count } пул-реквеста
        [few] создание { $count } пул-реквестов
       *[many] создание { $count } пул-реквестов
    }
    .attempt-count = { $count ->
        [1] попытка создать пул-реквест
        [one] попытка создать { $count } пул-реквест
        [few] попытка создать { $count } пул-реквеста
       *[many] попытка создать { $count } пул-реквестов
    }

pr-update =
    .past-count = обновлены пул-реквесты
    .progressive-count = обновление пул-реквестов
    .attempt-count = попытка обновить пул-реквесты

pr-review =
    .past-count = проверены пул-реквесты
    .progressive-count = проверка пул-реквестов
    .attempt-count = попытка проверить пул-реквесты

pr-merge =
    .past-count = { $count ->
        [1] влит пул-реквест
        [one] влит { $count } пул-реквест
        [few] влито { $count } пул-реквеста
       *[many] влито { $count } пул-реквестов
    }
    .progressive-count = { $count ->
        [1] слияние пул-реквеста
        [one] слияние { $count } пул-реквеста
        [few] слияние { $count } пул-реквестов
       *[many] слияние { $count } пул-реквестов
    }
    .attempt-count = { $count ->
        [1] попытка влить пул-реквест
        [one] попытка влить { $count } пул-реквест
        [few] попытка влить { $count } пул-реквеста
       *[many] попытка влить { $count } пул-реквестов
    }

comment =
    .past-count = добавлен комментарий
    .progressive-count = добавление комментария
    .attempt-count = попытка добавить комментарий

ci-check =
    .past-count = просмотрен статус CI
    .progressive-count = просмотр статуса CI
    .attempt-count = попытка просмотреть статус CI

repo-read =
    .past-count = просмотрен репозиторий
    .progressive-count = просмотр репозитория
    .attempt-count = попытка просмотреть репозиторий

page-read =
    .past-count = просмотрены страницы
    .progressive-count = просмотр страниц
    .attempt-count = попытка просмотреть страницы

page-update =
    .past-count = обновлены страницы
    .progressive-count = обновление страниц
    .attempt-count = попытка обновить страницы

message-read =
    .past-count = просмотрены сообщения
    .progressive-count = просмотр сообщений
    .attempt-count = попытка просмотреть сообщения

message-send =
    .past-count = { $count ->
        [1] отправлено сообщение
        [one] отправлено { $count } сообщение
        [few] отправлено { $count } сообщения
       *[many] отправлено { $count } сообщений
    }
    .progressive-count = { $count ->
        [1] отправка сообщения
        [one] отправка { $count } сообщения
        [few] отправка { $count } сообщений
       *[many] отправка { $count } сообщений
    }
    .attempt-count = { $count ->
        [1] попытка отправить сообщение
        [one] попытка отправить { $count } сообщение
        [few] попытка отправить { $count } сообщения
       *[many] попытка отправить { $count } сообщений
    }

email-read =
    .past-count = просмотрены письма
    .progressive-count = просмотр писем
    .attempt-count = попытка просмотреть письма

email-send =
    .past-count = { $count ->
        [1] отправлено письмо
        [one] отправлено { $count } письмо
        [few] отправлено { $count } письма
       *[many] отправлено { $count } писем
    }
    .progressive-count = { $count ->
        [1] отправка письма
        [one] отправка { $count } письма
        [few] отправка { $count } писем
       *[many] отправка { $count } писем
    }
    .attempt-count = { $count ->
        [1] попытка отправить письмо
        [one] попытка отправить { $count } письмо
        [few] попытка отправить { $count } письма
       *[many] попытка отправить { $count } писем
    }

database =
    .past-count = выполнен запрос к базе данных
    .progressive-count = выполнение запроса к базе данных
    .attempt-count = попытка выполнить запрос к базе данных

docs-lookup =
    .past-count = просмотрена документация
    .progressive-count = просмотр документации
    .attempt-count = попытка просмотреть документацию

app-operate =
    .past-count = выполнена работа с приложением
    .progressive-count = работа с приложением
    .attempt-count = попытка поработать с приложением

line-thought = размышления
line-thinking = размышляет
line-empty = выполнение
line-failed = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
line-cancelled = { $count ->
    [one] { $count } отмена
    [few] { $count } отмены
   *[many] { $count } отмен
}
# (invariant)
line-waiting = { $count } на подтверждении
line-waiting-alone = ожидание подтверждения
# (invariant)
line-more = ещё { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } и { $second }
names-end = { $first } и { $last }
names-separator = { ", " }

duration-seconds = { $seconds } с
duration-minutes = { $minutes } мин { $seconds } с
duration-hours = { $hours } ч { $minutes } мин
