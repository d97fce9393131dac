### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] изпълни команда
       *[other] изпълни { $count } команди
    }
    .progressive-count = { $count ->
        [one] изпълнява команда
       *[other] изпълнява { $count } команди
    }

create =
    .past-single = създаде { $name }
    .past-count = { $count ->
        [one] създаде файл
       *[other] създаде { $count } файла
    }
    .past-list = създаде { $name }
    .progressive-single = създава { $name }
    .progressive-count = { $count ->
        [one] създава файл
       *[other] създава { $count } файла
    }
    .progressive-list = създава { $name }
    .attempt-single = опита да създаде { $name }
    .attempt-count = { $count ->
        [one] опита да създаде файл
       *[other] опита да създаде { $count } файла
    }

edit =
    .past-single = редактира { $name }
    .past-count = { $count ->
        [one] редактира файл
       *[other] редактира { $count } файла
    }
    .past-list = редактира { $name }
    .progressive-single = редактиране на { $name }
    .progressive-count = { $count ->
        [one] редактиране на файл
       *[other] редактиране на { $count } файла
    }
    .progressive-list = редактиране на { $name }
    .attempt-single = опита да редактира { $name }
    .attempt-count = { $count ->
        [one] опита да редактира файл
       *[other] опита да редактира { $count } файла
    }

delete =
    .past-single = изтри { $name }
    .past-count = { $count ->
        [one] изтри файл
       *[other] изтри { $count } файла
    }
    .past-list = изтри { $name }
    .progressive-single = изтрива { $name }
    .progressive-count = { $count ->
        [one] изтрива файл
       *[other] изтрива { $count } файла
    }
    .progressive-list = изтрива { $name }
    .attempt-single = опита да изтрие { $name }
    .attempt-count = { $count ->
        [one] опита да изтрие файл
       *[other] опита да изтрие { $count } файла
    }

read =
    .past-single = прочете { $name }
    .past-count = { $count ->
        [one] прочете файл
       *[other] прочете { $count } файла
    }
    .past-list = прочете { $name }
    .progressive-single = чете { $name }
    .progressive-count = { $count ->
        [one] чете файл
       *[other] чете { $count } файла
    }
    .progressive-list = чете { $name }

list =
    .past-count = { $count ->
        [one] прегледа папка
       *[other] прегледа { $count } папки
    }
    .progressive-count = { $count ->
        [one] преглежда папка
       *[other] преглежда { $count } папки
    }

search =
    .past-single = потърси „{ $name }“
    .past-count = { $count ->
        [one] потърси по шаблон
       *[other] потърси по { $count } шаблона
    }
    .progressive-single = търси „{ $name }“
    .progressive-count = { $count ->
        [one] търси по шаблон
       *[other] търси по { $count } шаблона
    }

web-search =
    .past-count = { $count ->
        [one] потърси в интернет
       *[other] потърси в интернет { $count } пъти
    }
    .progressive-count = търси в интернет

fetch =
    .past-single = изтегли { $name }
    .past-count = { $count ->
        [one] изтегли страница
       *[other] изтегли { $count } страници
    }
    .progressive-single = изтегля { $name }
    .progressive-count = { $count ->
        [one] изтегля страница
       *[other] изтегля { $count } страници
    }

browser =
    .past-count = използва браузъра
    .progressive-count = работи с браузъра

agent =
    .past-single = пусна подагента { $name }
    .past-count = { $count ->
        [one] пусна подагент
       *[other] пусна { $count } подагента
    }
    .progressive-single = пуска подагента { $name }
    .progressive-count = { $count ->
        [one] пуска подагент
       *[other] пуска { $count } подагента
    }

image-generate =
    .past-count = { $count ->
        [one] създаде изображение
       *[other] създаде { $count } изображения
    }
    .progressive-count = { $count ->
        [one] създава изображение
       *[other] създава { $count } изображения
    }

image-analyze =
    .past-count = { $count ->
        [one] направи анализ на изображение
       *[other] направи анализ на { $count } изображения
    }
    .progressive-count = { $count ->
        [one] прави анализ на изображение
       *[other] прави анализ на { $count } изображения
    }

todo =
    .past-count = обнови задачите
    .progressive-count = обновява задачите

ask =
    .past-count = { $count ->
        [one] зададе въпрос
       *[other] зададе { $count } въпроса
    }
    .progressive-count = { $count ->
        [one] задава въпрос
       *[other] задава { $count } въпроса
    }

memory =
    .past-count = използва паметта си
    .progressive-count = работи с паметта си

program =
    .past-single = изпълни програмата { $name }
    .past-count = { $count ->
        [one] изпълни програма
       *[other] изпълни { $count } програми
    }
    .progressive-single = изпълнява програмата { $name }
    .progressive-count = { $count ->
        [one] изпълнява програма
       *[other] изпълнява { $count } програми
    }

skill =
    .past-single = приложи умението { $name }
    .past-count = { $count ->
        [one] приложи умение
       *[other] приложи { $count } умения
    }
    .progressive-single = прилага умението { $name }
    .progressive-count = { $count ->
        [one] прилага умение
       *[other] прилага { $count } умения
    }

other =
    .past-single = използва { $name }
    .past-count = { $count ->
        [one] използва инструмент
       *[other] използва { $count } инструмента
    }
    .progressive-single = работи с { $name }
    .progressive-count = { $count ->
        [one] работи с инструмент
       *[other] работи с { $count } инструмента
    }
    .past-repeated = { $count ->
        [one] използва { $name } веднъж
       *[other] използва { $name } { $count } пъти
    }
    .past-pair = използва { $first } и { $second }

shell-test =
    .past-count = пусна тестове
    .progressive-count = изпълнява тестове

shell-build =
    .past-count = пусна компилация
    .progressive-count = изпълнява компилация

shell-check =
    .past-count = пусна проверки
    .progressive-count = изпълнява проверки

shell-format =
    .past-count = пусна форматиране
    .progressive-count = изпълнява форматиране

shell-install =
    .past-count = инсталира пакети
    .progressive-count = инсталиране на пакети
    .attempt-count = опита да инсталира пакети

shell-git =
    .past-count = прегледа хранилището
    .progressive-count = преглежда хранилището

shell-commit =
    .past-count = направи комит
    .progressive-count = прави комит
    .attempt-count = опита да направи комит

shell-push =
    .past-count = изпрати промените
    .progressive-count = изпраща промените
    .attempt-count = опита да изпрати промените

tool-search =
    .past-count = потърси инструменти
    .progressive-count = търси инструменти

mcp-resource =
    .past-count = прегледа ресурси на MCP
    .progressive-count = преглежда ресурси на MCP

plan-enter =
    .past-count = влезе в режим на планиране
    .progressive-count = влиза в режим на планиране
    .attempt-count = опита да влезе в режим на планиране

plan-exit =
    .past-count = представи план
    .progressive-count = представя план

line-thought = помисли
line-thinking = мисли
line-empty = изпълнение
line-failed = { $count ->
    [one] { $count } грешка
   *[other] { $count } грешки
}
line-cancelled = { $count ->
    [one] { $count } отмяна
   *[other] { $count } отмени
}
line-waiting = { $count ->
    [one] { $count } чака одобрение
   *[other] { $count } чакат одобрение
}
line-waiting-alone = чака одобрение
# (invariant)
line-more = още { $count }
line-separator = { ", " }
names-pair = { $first } и { $second }
names-end = { $first } и { $last }
names-separator = { ", " }
duration-seconds = { $seconds } сек
duration-minutes = { $minutes } мин { $seconds } сек
duration-hours = { $hours } ч { $minutes } мин
