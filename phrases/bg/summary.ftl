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
    .attempt-count = { $count ->
        [one] опита да изпълни команда
       *[other] опита да изпълни { $count } команди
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
    .attempt-list = опита да създаде { $name }

edit =
    .past-single = редактира { $name }
    .past-count = { $count ->
        [one] редактира файл
       *[other] редактира { $count } файла
    }
    .past-list = редактира { $name }
    .progressive-single = в момента редактира { $name }
    .progressive-count = { $count ->
        [one] в момента редактира файл
       *[other] в момента редактира { $count } файла
    }
    .progressive-list = в момента редактира { $name }
    .attempt-single = опита да редактира { $name }
    .attempt-count = { $count ->
        [one] опита да редактира файл
       *[other] опита да редактира { $count } файла
    }
    .attempt-list = опита да редактира { $name }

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
    .attempt-list = опита да изтрие { $name }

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
    .attempt-single = опита да прочете { $name }
    .attempt-count = { $count ->
        [one] опита да прочете файл
       *[other] опита да прочете { $count } файла
    }
    .attempt-list = опита да прочете { $name }

list =
    .past-count = { $count ->
        [one] прегледа папка
       *[other] прегледа { $count } папки
    }
    .progressive-count = { $count ->
        [one] преглежда папка
       *[other] преглежда { $count } папки
    }
    .attempt-count = { $count ->
        [one] опита да прегледа папка
       *[other] опита да прегледа { $count } папки
    }

search =
    .past-single = потърси „{ $name }“
    .past-count = { $count ->
        [one] направи търсене
       *[other] направи { $count } търсения
    }
    .progressive-single = търси „{ $name }“
    .progressive-count = { $count ->
        [one] търси
       *[other] прави { $count } търсения
    }
    .attempt-single = опита да потърси „{ $name }“
    .attempt-count = { $count ->
        [one] опита да направи търсене
       *[other] опита да направи { $count } търсения
    }

web-search =
    .past-count = { $count ->
        [one] потърси в интернет
       *[other] потърси в интернет { $count } пъти
    }
    .progressive-count = търси в интернет
    .attempt-count = { $count ->
        [one] опита да потърси в интернет
       *[other] опита да потърси в интернет { $count } пъти
    }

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
    .attempt-single = опита да изтегли { $name }
    .attempt-count = { $count ->
        [one] опита да изтегли страница
       *[other] опита да изтегли { $count } страници
    }

browser =
    .past-count = използва браузъра
    .progressive-count = работи с браузъра
    .attempt-count = опита да използва браузъра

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
    .attempt-single = опита да пусне подагента { $name }
    .attempt-count = { $count ->
        [one] опита да пусне подагент
       *[other] опита да пусне { $count } подагента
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
    .attempt-count = { $count ->
        [one] опита да създаде изображение
       *[other] опита да създаде { $count } изображения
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
    .attempt-count = { $count ->
        [one] опита да направи анализ на изображение
       *[other] опита да направи анализ на { $count } изображения
    }

todo =
    .past-count = обнови задачите
    .progressive-count = обновява задачите
    .attempt-count = опита да обнови задачите

ask =
    .past-count = { $count ->
        [one] зададе въпрос
       *[other] зададе { $count } въпроса
    }
    .progressive-count = { $count ->
        [one] задава въпрос
       *[other] задава { $count } въпроса
    }
    .attempt-count = { $count ->
        [one] опита да зададе въпрос
       *[other] опита да зададе { $count } въпроса
    }

memory =
    .past-count = използва паметта си
    .progressive-count = работи с паметта си
    .attempt-count = опита да използва паметта си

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
    .attempt-single = опита да изпълни програмата { $name }
    .attempt-count = { $count ->
        [one] опита да изпълни програма
       *[other] опита да изпълни { $count } програми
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
    .attempt-single = опита да приложи умението { $name }
    .attempt-count = { $count ->
        [one] опита да приложи умение
       *[other] опита да приложи { $count } умения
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
    .attempt-single = опита да използва { $name }
    .attempt-count = { $count ->
        [one] опита да използва инструмент
       *[other] опита да използва { $count } инструмента
    }

shell-test =
    .past-count = пусна тестове
    .progressive-count = изпълнява тестове
    .attempt-count = опита да пусне тестове

shell-build =
    .past-count = пусна компилация
    .progressive-count = изпълнява компилация
    .attempt-count = опита да пусне компилация

shell-check =
    .past-count = пусна проверки
    .progressive-count = изпълнява проверки
    .attempt-count = опита да пусне проверки

shell-format =
    .past-count = пусна форматиране
    .progressive-count = изпълнява форматиране
    .attempt-count = опита да пусне форматиране

shell-install =
    .past-count = инсталира пакети
    .progressive-count = в момента инсталира пакети
    .attempt-count = опита да инсталира пакети

shell-git =
    .past-count = прегледа хранилището
    .progressive-count = преглежда хранилището
    .attempt-count = опита да прегледа хранилището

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
    .attempt-count = опита да потърси инструменти

mcp-resource =
    .past-count = прегледа ресурси на MCP
    .progressive-count = преглежда ресурси на MCP
    .attempt-count = опита да прегледа ресурси на MCP

plan-enter =
    .past-count = влезе в режим на планиране
    .progressive-count = влиза в режим на планиране
    .attempt-count = опита да влезе в режим на планиране

plan-exit =
    .past-count = представи план
    .progressive-count = представя план
    .attempt-count = опита да представи план

todo-read =
    .past-count = прегледа задачите
    .progressive-count = преглежда задачите
    .attempt-count = опита да прегледа задачите

command-wait =
    .past-count = изчака команда
    .progressive-count = изчаква команда
    .attempt-count = опита да изчака команда

agent-wait =
    .past-count = изчака подагент
    .progressive-count = изчаква подагент
    .attempt-count = опита да изчака подагент

agent-start =
    .past-single = пусна подагента { $name } във фонов режим
    .past-count = { $count ->
        [one] пусна подагент във фонов режим
       *[other] пусна { $count } подагента във фонов режим
    }

file-write =
    .past-count = записа файлове
    .progressive-count = записва файлове
    .attempt-count = опита да запише файлове

file-move =
    .past-count = премести файлове
    .progressive-count = премества файлове
    .attempt-count = опита да премести файлове

file-remove =
    .past-count = премахна файлове
    .progressive-count = премахва файлове
    .attempt-count = опита да премахне файлове

shell-branch =
    .past-count = поработи с клонове
    .progressive-count = работи с клонове
    .attempt-count = опита да работи с клонове

shell-stash =
    .past-count = поработи с stash
    .progressive-count = работи с stash
    .attempt-count = опита да работи с stash

issue-read =
    .past-count = прегледа билети
    .progressive-count = преглежда билети
    .attempt-count = опита да прегледа билети

issue-open =
    .past-count = { $count ->
        [one] отвори билет
       *[other] отвори { $count } билета
    }
    .progressive-count = { $count ->
        [one] отваря билет
       *[other] отваря { $count } билета
    }
    .attempt-count = { $count ->
        [one] опита да отвори билет
       *[other] опита да отвори { $count } билета
    }

issue-update =
    .past-count = обнови билети
    .progressive-count = обновява билети
    .attempt-count = опита да обнови билети

pr-read =
    .past-count = прегледа заявки за сливане
    .progressive-count = преглежда заявки за сливане
    .attempt-count = опита да прегледа заявки за сливане

pr-open =
    .past-count = { $count ->
        [one] отвори заявка за сливане
       *[other] отвори { $count } заявки за сливане
    }
    .progressive-count = { $count ->
        [one] отваря заявка за сливане
       *[other] отваря { $count } заявки за сливане
    }
    .attempt-count = { $count ->
        [one] опита да отвори заявка за сливане
       *[other] опита да отвори { $count } заявки за сливане
    }

pr-update =
    .past-count = обнови заявки за сливане
    .progressive-count = обновява заявки за сливане
    .attempt-count = опита да обнови заявки за сливане

pr-review =
    .past-count = направи рецензия на заявки за сливане
    .progressive-count = прави рецензия на заявки за сливане
    .attempt-count = опита да направи рецензия на заявки за сливане

pr-merge =
    .past-count = { $count ->
        [one] сля заявка за сливане
       *[other] сля { $count } заявки за сливане
    }
    .progressive-count = { $count ->
        [one] слива заявка за сливане
       *[other] слива { $count } заявки за сливане
    }
    .attempt-count = { $count ->
        [one] опита да слее заявка за сливане
       *[other] опита да слее { $count } заявки за сливане
    }

comment =
    .past-count = добави коментар
    .progressive-count = добавя коментар
    .attempt-count = опита да добави коментар

ci-check =
    .past-count = прегледа състоянието на CI
    .progressive-count = преглежда състоянието на CI
    .attempt-count = опита да прегледа състоянието на CI

repo-read =
    .past-count = прегледа хранилището
    .progressive-count = преглежда хранилището
    .attempt-count = опита да прегледа хранилището

page-read =
    .past-count = прегледа страници
    .progressive-count = преглежда страници
    .attempt-count = опита да прегледа страници

page-update =
    .past-count = обнови страници
    .progressive-count = обновява страници
    .attempt-count = опита да обнови страници

message-read =
    .past-count = прегледа съобщения
    .progressive-count = преглежда съобщения
    .attempt-count = опита да прегледа съобщения

message-send =
    .past-count = { $count ->
        [one] изпрати съобщение
       *[other] изпрати { $count } съобщения
    }
    .progressive-count = { $count ->
        [one] изпраща съобщение
       *[other] изпраща { $count } съобщения
    }
    .attempt-count = { $count ->
        [one] опита да изпрати съобщение
       *[other] опита да изпрати { $count } съобщения
    }

email-read =
    .past-count = прегледа имейли
    .progressive-count = преглежда имейли
    .attempt-count = опита да прегледа имейли

email-send =
    .past-count = { $count ->
        [one] изпрати имейл
       *[other] изпрати { $count } имейла
    }
    .progressive-count = { $count ->
        [one] изпраща имейл
       *[other] изпраща { $count } имейла
    }
    .attempt-count = { $count ->
        [one] опита да изпрати имейл
       *[other] опита да изпрати { $count } имейла
    }

database =
    .past-count = направи заявка към база данни
    .progressive-count = прави заявка към база данни
    .attempt-count = опита да направи заявка към база данни

docs-lookup =
    .past-count = прегледа документацията
    .progressive-count = преглежда документацията
    .attempt-count = опита да прегледа документацията

app-operate =
    .past-count = поработи с приложение
    .progressive-count = работи с приложение
    .attempt-count = опита да работи с приложение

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
line-allowed = разрешени: { $count }
line-allowed-alone = разрешено, не е започнато
# (invariant)
line-more = още { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } и { $second }
names-end = { $first } и { $last }
names-separator = { ", " }
duration-seconds = { $seconds } сек
duration-minutes = { $minutes } мин { $seconds } сек
duration-hours = { $hours } ч { $minutes } мин
