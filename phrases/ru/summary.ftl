### Model-written; not reviewed by a native speaker.

## The default line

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
    .attempt-list = попытка создать { $name }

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
    .attempt-list = попытка изменить { $name }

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
    .attempt-list = попытка удалить { $name }

file-move =
    .past-single = перемещён { $name }
    .past-count = { $count ->
        [1] перемещён файл
        [one] перемещён { $count } файл
        [few] перемещено { $count } файла
       *[many] перемещено { $count } файлов
    }
    .past-list = перемещены { $name }
    .past-uncounted = перемещены файлы
    .progressive-single = перемещение { $name }
    .progressive-count = { $count ->
        [1] перемещение файла
        [one] перемещение { $count } файла
        [few] перемещение { $count } файлов
       *[many] перемещение { $count } файлов
    }
    .progressive-list = перемещение { $name }
    .progressive-uncounted = перемещение файлов
    .attempt-single = попытка переместить { $name }
    .attempt-count = { $count ->
        [1] попытка переместить файл
        [one] попытка переместить { $count } файл
        [few] попытка переместить { $count } файла
       *[many] попытка переместить { $count } файлов
    }
    .attempt-list = попытка переместить { $name }
    .attempt-uncounted = попытка переместить файлы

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
    .attempt-list = попытка прочитать { $name }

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
        [2] попытка запустить { $count } субагентов
        [3] попытка запустить { $count } субагентов
        [4] попытка запустить { $count } субагентов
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
        [1] задаётся вопрос
        [one] задаётся { $count } вопрос
        [few] задаются { $count } вопроса
       *[many] задаётся { $count } вопросов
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

memory-delete =
    .past-count = удалены данные из памяти агента
    .progressive-count = удаление данных из памяти агента
    .attempt-count = попытка удалить данные из памяти агента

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
    .progressive-count = проверка хода выполнения команды
    .attempt-count = попытка проверить ход выполнения команды

agent-wait =
    .past-count = проверен ход работы субагента
    .progressive-count = проверка хода работы субагента
    .attempt-count = попытка проверить ход работы субагента

agent-start =
    .past-single = запущен субагент { $name } в фоне
    .past-count = { $count ->
        [1] запущен субагент в фоне
        [one] запущен { $count } субагент в фоне
        [few] запущено { $count } субагента в фоне
       *[many] запущено { $count } субагентов в фоне
    }

language-name = Русский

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
line-allowed = разрешено: { $count }
line-allowed-alone = разрешено, не начато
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

## The precise style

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
    .past-count = выполнена фиксация изменений
    .progressive-count = фиксация изменений
    .attempt-count = попытка зафиксировать изменения

shell-push =
    .past-count = отправлены изменения
    .progressive-count = отправка изменений
    .attempt-count = попытка отправить изменения

shell-force-push =
    .past-count = принудительно отправлены изменения
    .progressive-count = принудительная отправка изменений
    .attempt-count = попытка принудительно отправить изменения

file-write =
    .past-single = выполнена запись в { $name }
    .past-count = { $count ->
        [1] выполнена запись в файл
        [one] выполнена запись в { $count } файл
        [few] выполнена запись в { $count } файла
       *[many] выполнена запись в { $count } файлов
    }
    .past-list = выполнена запись в { $name }
    .past-uncounted = выполнена запись в файлы
    .progressive-single = запись в { $name }
    .progressive-count = { $count ->
        [1] запись в файл
        [one] запись в { $count } файл
        [few] запись в { $count } файла
       *[many] запись в { $count } файлов
    }
    .progressive-list = запись в { $name }
    .progressive-uncounted = запись в файлы
    .attempt-single = попытка выполнить запись в { $name }
    .attempt-count = { $count ->
        [1] попытка выполнить запись в файл
        [one] попытка выполнить запись в { $count } файл
        [few] попытка выполнить запись в { $count } файла
       *[many] попытка выполнить запись в { $count } файлов
    }
    .attempt-list = попытка выполнить запись в { $name }
    .attempt-uncounted = попытка выполнить запись в файлы

file-remove =
    .past-single = стёрт { $name }
    .past-count = { $count ->
        [1] стёрт файл
        [one] стёрт { $count } файл
        [few] стёрто { $count } файла
       *[many] стёрто { $count } файлов
    }
    .past-list = стёрты { $name }
    .past-uncounted = стёрты файлы
    .progressive-single = стирание { $name }
    .progressive-count = { $count ->
        [1] стирание файла
        [one] стирание { $count } файла
        [few] стирание { $count } файлов
       *[many] стирание { $count } файлов
    }
    .progressive-list = стирание { $name }
    .progressive-uncounted = стирание файлов
    .attempt-single = попытка стереть { $name }
    .attempt-count = { $count ->
        [1] попытка стереть файл
        [one] попытка стереть { $count } файл
        [few] попытка стереть { $count } файла
       *[many] попытка стереть { $count } файлов
    }
    .attempt-list = попытка стереть { $name }
    .attempt-uncounted = попытка стереть файлы

shell-branch =
    .past-single = выполнен { $name }
    .past-count = { $count ->
        [1] выполнена операция с ветками
        [one] выполнена { $count } операция с ветками
        [few] выполнено { $count } операции с ветками
       *[many] выполнено { $count } операций с ветками
    }
    .progressive-single = выполнение { $name }
    .progressive-count = { $count ->
        [1] выполнение операции с ветками
        [one] выполнение { $count } операции с ветками
        [few] выполнение { $count } операций с ветками
       *[many] выполнение { $count } операций с ветками
    }
    .attempt-single = попытка выполнить { $name }
    .attempt-count = { $count ->
        [1] попытка выполнить операцию с ветками
        [one] попытка выполнить { $count } операцию с ветками
        [few] попытка выполнить { $count } операции с ветками
       *[many] попытка выполнить { $count } операций с ветками
    }

shell-branch-delete =
    .past-single = удалена ветка { $name }
    .past-count = { $count ->
        [1] удалена ветка
        [one] удалена { $count } ветка
        [few] удалено { $count } ветки
       *[many] удалено { $count } веток
    }
    .past-uncounted = удалены ветки
    .progressive-single = удаление ветки { $name }
    .progressive-count = { $count ->
        [1] удаление ветки
        [one] удаление { $count } ветки
        [few] удаление { $count } веток
       *[many] удаление { $count } веток
    }
    .progressive-uncounted = удаление веток
    .attempt-single = попытка удалить ветку { $name }
    .attempt-count = { $count ->
        [1] попытка удалить ветку
        [one] попытка удалить { $count } ветку
        [few] попытка удалить { $count } ветки
       *[many] попытка удалить { $count } веток
    }
    .attempt-uncounted = попытка удалить ветки

shell-stash =
    .past-count = выполнен git stash
    .progressive-count = выполнение git stash
    .attempt-count = попытка выполнить git stash

shell-stash-drop =
    .past-count = удалены изменения из stash
    .progressive-count = удаление изменений из stash
    .attempt-count = попытка удалить изменения из stash

## The workplace words

issue-read =
    .past-single = прочитан тикет { $name }
    .past-count = { $count ->
        [1] прочитан тикет
        [one] прочитан { $count } тикет
        [few] прочитано { $count } тикета
       *[many] прочитано { $count } тикетов
    }
    .past-uncounted = просмотрены тикеты
    .progressive-single = чтение тикета { $name }
    .progressive-count = { $count ->
        [1] чтение тикета
        [one] чтение { $count } тикета
        [few] чтение { $count } тикетов
       *[many] чтение { $count } тикетов
    }
    .progressive-uncounted = просмотр тикетов
    .attempt-single = попытка прочитать тикет { $name }
    .attempt-count = { $count ->
        [1] попытка прочитать тикет
        [one] попытка прочитать { $count } тикет
        [few] попытка прочитать { $count } тикета
       *[many] попытка прочитать { $count } тикетов
    }
    .attempt-uncounted = попытка просмотреть тикеты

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
    .past-single = обновлён тикет { $name }
    .past-count = { $count ->
        [1] обновлён тикет
        [one] обновлён { $count } тикет
        [few] обновлено { $count } тикета
       *[many] обновлено { $count } тикетов
    }
    .past-uncounted = обновлены тикеты
    .progressive-single = обновление тикета { $name }
    .progressive-count = { $count ->
        [1] обновление тикета
        [one] обновление { $count } тикета
        [few] обновление { $count } тикетов
       *[many] обновление { $count } тикетов
    }
    .progressive-uncounted = обновление тикетов
    .attempt-single = попытка обновить тикет { $name }
    .attempt-count = { $count ->
        [1] попытка обновить тикет
        [one] попытка обновить { $count } тикет
        [few] попытка обновить { $count } тикета
       *[many] попытка обновить { $count } тикетов
    }
    .attempt-uncounted = попытка обновить тикеты

issue-close =
    .past-single = закрыт тикет { $name }
    .past-count = { $count ->
        [1] закрыт тикет
        [one] закрыт { $count } тикет
        [few] закрыто { $count } тикета
       *[many] закрыто { $count } тикетов
    }
    .past-uncounted = закрыты тикеты
    .progressive-single = закрытие тикета { $name }
    .progressive-count = { $count ->
        [1] закрытие тикета
        [one] закрытие { $count } тикета
        [few] закрытие { $count } тикетов
       *[many] закрытие { $count } тикетов
    }
    .progressive-uncounted = закрытие тикетов
    .attempt-single = попытка закрыть тикет { $name }
    .attempt-count = { $count ->
        [1] попытка закрыть тикет
        [one] попытка закрыть { $count } тикет
        [few] попытка закрыть { $count } тикета
       *[many] попытка закрыть { $count } тикетов
    }
    .attempt-uncounted = попытка закрыть тикеты

pr-read =
    .past-single = прочитан пул-реквест { $name }
    .past-count = { $count ->
        [1] прочитан пул-реквест
        [one] прочитан { $count } пул-реквест
        [few] прочитано { $count } пул-реквеста
       *[many] прочитано { $count } пул-реквестов
    }
    .past-uncounted = просмотрен список пул-реквестов
    .progressive-single = чтение пул-реквеста { $name }
    .progressive-count = { $count ->
        [1] чтение пул-реквеста
        [one] чтение { $count } пул-реквеста
        [few] чтение { $count } пул-реквестов
       *[many] чтение { $count } пул-реквестов
    }
    .progressive-uncounted = просмотр списка пул-реквестов
    .attempt-single = попытка прочитать пул-реквест { $name }
    .attempt-count = { $count ->
        [1] попытка прочитать пул-реквест
        [one] попытка прочитать { $count } пул-реквест
        [few] попытка прочитать { $count } пул-реквеста
       *[many] попытка прочитать { $count } пул-реквестов
    }
    .attempt-uncounted = попытка просмотреть список пул-реквестов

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
    .past-single = обновлён пул-реквест { $name }
    .past-count = { $count ->
        [1] обновлён пул-реквест
        [one] обновлён { $count } пул-реквест
        [few] обновлено { $count } пул-реквеста
       *[many] обновлено { $count } пул-реквестов
    }
    .past-uncounted = обновлены пул-реквесты
    .progressive-single = обновление пул-реквеста { $name }
    .progressive-count = { $count ->
        [1] обновление пул-реквеста
        [one] обновление { $count } пул-реквеста
        [few] обновление { $count } пул-реквестов
       *[many] обновление { $count } пул-реквестов
    }
    .progressive-uncounted = обновление пул-реквестов
    .attempt-single = попытка обновить пул-реквест { $name }
    .attempt-count = { $count ->
        [1] попытка обновить пул-реквест
        [one] попытка обновить { $count } пул-реквест
        [few] попытка обновить { $count } пул-реквеста
       *[many] попытка обновить { $count } пул-реквестов
    }
    .attempt-uncounted = попытка обновить пул-реквесты

pr-close =
    .past-single = закрыт пул-реквест { $name }
    .past-count = { $count ->
        [1] закрыт пул-реквест
        [one] закрыт { $count } пул-реквест
        [few] закрыто { $count } пул-реквеста
       *[many] закрыто { $count } пул-реквестов
    }
    .past-uncounted = закрыты пул-реквесты
    .progressive-single = закрытие пул-реквеста { $name }
    .progressive-count = { $count ->
        [1] закрытие пул-реквеста
        [one] закрытие { $count } пул-реквеста
        [few] закрытие { $count } пул-реквестов
       *[many] закрытие { $count } пул-реквестов
    }
    .progressive-uncounted = закрытие пул-реквестов
    .attempt-single = попытка закрыть пул-реквест { $name }
    .attempt-count = { $count ->
        [1] попытка закрыть пул-реквест
        [one] попытка закрыть { $count } пул-реквест
        [few] попытка закрыть { $count } пул-реквеста
       *[many] попытка закрыть { $count } пул-реквестов
    }
    .attempt-uncounted = попытка закрыть пул-реквесты

pr-review =
    .past-single = проведено ревью пул-реквеста { $name }
    .past-count = { $count ->
        [1] проведено ревью пул-реквеста
        [one] проведено ревью { $count } пул-реквеста
        [few] проведено ревью { $count } пул-реквестов
       *[many] проведено ревью { $count } пул-реквестов
    }
    .past-uncounted = проведено ревью пул-реквестов
    .progressive-single = ревью пул-реквеста { $name }
    .progressive-count = { $count ->
        [1] ревью пул-реквеста
        [one] ревью { $count } пул-реквеста
        [few] ревью { $count } пул-реквестов
       *[many] ревью { $count } пул-реквестов
    }
    .progressive-uncounted = ревью пул-реквестов
    .attempt-single = попытка провести ревью пул-реквеста { $name }
    .attempt-count = { $count ->
        [1] попытка провести ревью пул-реквеста
        [one] попытка провести ревью { $count } пул-реквеста
        [few] попытка провести ревью { $count } пул-реквестов
       *[many] попытка провести ревью { $count } пул-реквестов
    }
    .attempt-uncounted = попытка провести ревью пул-реквестов

pr-merge =
    .past-single = выполнено слияние пул-реквеста { $name }
    .past-count = { $count ->
        [1] выполнено слияние пул-реквеста
        [one] выполнено слияние { $count } пул-реквеста
        [few] выполнено слияние { $count } пул-реквестов
       *[many] выполнено слияние { $count } пул-реквестов
    }
    .progressive-single = слияние пул-реквеста { $name }
    .progressive-count = { $count ->
        [1] слияние пул-реквеста
        [one] слияние { $count } пул-реквеста
        [few] слияние { $count } пул-реквестов
       *[many] слияние { $count } пул-реквестов
    }
    .attempt-single = попытка выполнить слияние пул-реквеста { $name }
    .attempt-count = { $count ->
        [1] попытка выполнить слияние пул-реквеста
        [one] попытка выполнить слияние { $count } пул-реквеста
        [few] попытка выполнить слияние { $count } пул-реквестов
       *[many] попытка выполнить слияние { $count } пул-реквестов
    }

comment =
    .past-count = { $count ->
        [1] добавлен комментарий
        [one] добавлен { $count } комментарий
        [few] добавлено { $count } комментария
       *[many] добавлено { $count } комментариев
    }
    .progressive-count = { $count ->
        [1] добавление комментария
        [one] добавление { $count } комментария
        [few] добавление { $count } комментариев
       *[many] добавление { $count } комментариев
    }
    .attempt-count = { $count ->
        [1] попытка добавить комментарий
        [one] попытка добавить { $count } комментарий
        [few] попытка добавить { $count } комментария
       *[many] попытка добавить { $count } комментариев
    }

ci-check =
    .past-count = просмотрен статус CI
    .progressive-count = просмотр статуса CI
    .attempt-count = попытка просмотреть статус CI

repo-read =
    .past-count = просмотрен репозиторий на сервере
    .progressive-count = просмотр репозитория на сервере
    .attempt-count = попытка просмотреть репозиторий на сервере

page-read =
    .past-count = { $count ->
        [1] прочитана страница
        [one] прочитана { $count } страница
        [few] прочитано { $count } страницы
       *[many] прочитано { $count } страниц
    }
    .past-uncounted = просмотрены страницы
    .progressive-count = { $count ->
        [1] чтение страницы
        [one] чтение { $count } страницы
        [few] чтение { $count } страниц
       *[many] чтение { $count } страниц
    }
    .progressive-uncounted = просмотр страниц
    .attempt-count = { $count ->
        [1] попытка прочитать страницу
        [one] попытка прочитать { $count } страницу
        [few] попытка прочитать { $count } страницы
       *[many] попытка прочитать { $count } страниц
    }
    .attempt-uncounted = попытка просмотреть страницы

page-create =
    .past-count = { $count ->
        [1] создана страница
        [one] создана { $count } страница
        [few] создано { $count } страницы
       *[many] создано { $count } страниц
    }
    .progressive-count = { $count ->
        [1] создание страницы
        [one] создание { $count } страницы
        [few] создание { $count } страниц
       *[many] создание { $count } страниц
    }
    .attempt-count = { $count ->
        [1] попытка создать страницу
        [one] попытка создать { $count } страницу
        [few] попытка создать { $count } страницы
       *[many] попытка создать { $count } страниц
    }

page-update =
    .past-count = { $count ->
        [1] изменена страница
        [one] изменена { $count } страница
        [few] изменено { $count } страницы
       *[many] изменено { $count } страниц
    }
    .past-uncounted = изменены страницы
    .progressive-count = { $count ->
        [1] изменение страницы
        [one] изменение { $count } страницы
        [few] изменение { $count } страниц
       *[many] изменение { $count } страниц
    }
    .progressive-uncounted = изменение страниц
    .attempt-count = { $count ->
        [1] попытка изменить страницу
        [one] попытка изменить { $count } страницу
        [few] попытка изменить { $count } страницы
       *[many] попытка изменить { $count } страниц
    }
    .attempt-uncounted = попытка изменить страницы

message-read =
    .past-count = прочитаны сообщения
    .progressive-count = чтение сообщений
    .attempt-count = попытка прочитать сообщения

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
    .past-count = { $count ->
        [1] прочитано письмо
        [one] прочитано { $count } письмо
        [few] прочитано { $count } письма
       *[many] прочитано { $count } писем
    }
    .past-uncounted = просмотрены письма
    .progressive-count = { $count ->
        [1] чтение письма
        [one] чтение { $count } письма
        [few] чтение { $count } писем
       *[many] чтение { $count } писем
    }
    .progressive-uncounted = просмотр писем
    .attempt-count = { $count ->
        [1] попытка прочитать письмо
        [one] попытка прочитать { $count } письмо
        [few] попытка прочитать { $count } письма
       *[many] попытка прочитать { $count } писем
    }
    .attempt-uncounted = попытка просмотреть письма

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
    .past-count = выполнен SQL-код
    .progressive-count = выполнение SQL-кода
    .attempt-count = попытка выполнить SQL-код

docs-lookup =
    .past-count = просмотрена документация
    .progressive-count = просмотр документации
    .attempt-count = попытка просмотреть документацию

app-operate =
    .past-count = выполнены действия в приложении
    .progressive-count = выполнение действий в приложении
    .attempt-count = попытка выполнить действия в приложении
