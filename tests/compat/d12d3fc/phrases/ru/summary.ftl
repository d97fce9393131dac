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

web-search =
    .past-count = { $count ->
        [1] выполнен поиск в интернете
        [one] выполнен { $count } поиск в интернете
        [few] выполнено { $count } поиска в интернете
       *[many] выполнено { $count } поисков в интернете
    }
    .progressive-count = поиск в интернете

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

browser =
    .past-count = использован браузер
    .progressive-count = работа в браузере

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

todo =
    .past-count = обновлён список задач
    .progressive-count = обновление списка задач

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

memory =
    .past-count = использована память агента
    .progressive-count = обращение к памяти агента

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

shell-test =
    .past-count = запущены тесты
    .progressive-count = выполнение тестов

shell-build =
    .past-count = запущена сборка
    .progressive-count = выполнение сборки

shell-check =
    .past-count = запущены проверки
    .progressive-count = выполнение проверок

shell-format =
    .past-count = запущено форматирование
    .progressive-count = форматирование

shell-install =
    .past-count = установлены пакеты
    .progressive-count = установка пакетов
    .attempt-count = попытка установить пакеты

shell-git =
    .past-count = просмотрен репозиторий
    .progressive-count = просмотр репозитория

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

mcp-resource =
    .past-count = просмотрены ресурсы MCP
    .progressive-count = просмотр ресурсов MCP

plan-enter =
    .past-count = включён режим планирования
    .progressive-count = включение режима планирования
    .attempt-count = попытка включить режим планирования

plan-exit =
    .past-count = представлен план
    .progressive-count = представление плана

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
line-separator = { ", " }
names-pair = { $first } и { $second }
names-end = { $first } и { $last }
names-separator = { ", " }

duration-seconds = { $seconds } с
duration-minutes = { $minutes } мин { $seconds } с
duration-hours = { $hours } ч { $minutes } мин
