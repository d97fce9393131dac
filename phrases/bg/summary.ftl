### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = премести { $name }
    .past-count = { $count ->
        [one] премести файл
       *[other] премести { $count } файла
    }
    .past-list = премести { $name }
    .past-uncounted = премести файлове
    .progressive-single = премества { $name }
    .progressive-count = { $count ->
        [one] премества файл
       *[other] премества { $count } файла
    }
    .progressive-list = премества { $name }
    .progressive-uncounted = премества файлове
    .attempt-single = опита да премести { $name }
    .attempt-count = { $count ->
        [one] опита да премести файл
       *[other] опита да премести { $count } файла
    }
    .attempt-list = опита да премести { $name }
    .attempt-uncounted = опита да премести файлове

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

memory-delete =
    .past-count = изтри данни от паметта си
    .progressive-count = изтрива данни от паметта си
    .attempt-count = опита да изтрие данни от паметта си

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
    .past-count = провери състоянието на команда
    .progressive-count = проверява състоянието на команда
    .attempt-count = опита да провери състоянието на команда

agent-wait =
    .past-count = провери състоянието на подагент
    .progressive-count = проверява състоянието на подагент
    .attempt-count = опита да провери състоянието на подагент

agent-start =
    .past-single = пусна подагента { $name } във фонов режим
    .past-count = { $count ->
        [one] пусна подагент във фонов режим
       *[other] пусна { $count } подагента във фонов режим
    }

language-name = Български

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

## The precise style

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
    .past-count = запази промените с комит
    .progressive-count = запазва промените с комит
    .attempt-count = опита да запази промените с комит

shell-push =
    .past-count = изпрати промените
    .progressive-count = изпраща промените
    .attempt-count = опита да изпрати промените

shell-force-push =
    .past-count = принудително изпрати промените
    .progressive-count = принудително изпраща промените
    .attempt-count = опита да изпрати принудително промените

file-write =
    .past-single = записа в { $name }
    .past-count = { $count ->
        [one] записа във файл
       *[other] записа в { $count } файла
    }
    .past-list = записа в { $name }
    .past-uncounted = записа във файлове
    .progressive-single = записва в { $name }
    .progressive-count = { $count ->
        [one] записва във файл
       *[other] записва в { $count } файла
    }
    .progressive-list = записва в { $name }
    .progressive-uncounted = записва във файлове
    .attempt-single = опита да запише в { $name }
    .attempt-count = { $count ->
        [one] опита да запише във файл
       *[other] опита да запише в { $count } файла
    }
    .attempt-list = опита да запише в { $name }
    .attempt-uncounted = опита да запише във файлове

file-remove =
    .past-single = премахна { $name }
    .past-count = { $count ->
        [one] премахна файл
       *[other] премахна { $count } файла
    }
    .past-list = премахна { $name }
    .past-uncounted = премахна файлове
    .progressive-single = премахва { $name }
    .progressive-count = { $count ->
        [one] премахва файл
       *[other] премахва { $count } файла
    }
    .progressive-list = премахва { $name }
    .progressive-uncounted = премахва файлове
    .attempt-single = опита да премахне { $name }
    .attempt-count = { $count ->
        [one] опита да премахне файл
       *[other] опита да премахне { $count } файла
    }
    .attempt-list = опита да премахне { $name }
    .attempt-uncounted = опита да премахне файлове

shell-branch =
    .past-single = изпълни { $name }
    .past-count = { $count ->
        [one] изпълни операция с клонове
       *[other] изпълни { $count } операции с клонове
    }
    .progressive-single = изпълнява { $name }
    .progressive-count = { $count ->
        [one] изпълнява операция с клонове
       *[other] изпълнява { $count } операции с клонове
    }
    .attempt-single = опита да изпълни { $name }
    .attempt-count = { $count ->
        [one] опита да изпълни операция с клонове
       *[other] опита да изпълни { $count } операции с клонове
    }

shell-branch-delete =
    .past-single = изтри клона { $name }
    .past-count = { $count ->
        [one] изтри клон
       *[other] изтри { $count } клона
    }
    .past-uncounted = изтри клонове
    .progressive-single = изтрива клона { $name }
    .progressive-count = { $count ->
        [one] изтрива клон
       *[other] изтрива { $count } клона
    }
    .progressive-uncounted = изтрива клонове
    .attempt-single = опита да изтрие клона { $name }
    .attempt-count = { $count ->
        [one] опита да изтрие клон
       *[other] опита да изтрие { $count } клона
    }
    .attempt-uncounted = опита да изтрие клонове

shell-stash =
    .past-count = изпълни git stash
    .progressive-count = изпълнява git stash
    .attempt-count = опита да изпълни git stash

shell-stash-drop =
    .past-count = изтри промени от stash
    .progressive-count = изтрива промени от stash
    .attempt-count = опита да изтрие промени от stash

## The workplace words

issue-read =
    .past-single = прочете тикет { $name }
    .past-count = { $count ->
        [one] прочете тикет
       *[other] прочете { $count } тикета
    }
    .past-uncounted = прегледа тикети
    .progressive-single = чете тикет { $name }
    .progressive-count = { $count ->
        [one] чете тикет
       *[other] чете { $count } тикета
    }
    .progressive-uncounted = преглежда тикети
    .attempt-single = опита да прочете тикет { $name }
    .attempt-count = { $count ->
        [one] опита да прочете тикет
       *[other] опита да прочете { $count } тикета
    }
    .attempt-uncounted = опита да прегледа тикети

issue-open =
    .past-count = { $count ->
        [one] създаде тикет
       *[other] създаде { $count } тикета
    }
    .progressive-count = { $count ->
        [one] създава тикет
       *[other] създава { $count } тикета
    }
    .attempt-count = { $count ->
        [one] опита да създаде тикет
       *[other] опита да създаде { $count } тикета
    }

issue-update =
    .past-single = обнови тикет { $name }
    .past-count = { $count ->
        [one] обнови тикет
       *[other] обнови { $count } тикета
    }
    .past-uncounted = обнови тикети
    .progressive-single = обновява тикет { $name }
    .progressive-count = { $count ->
        [one] обновява тикет
       *[other] обновява { $count } тикета
    }
    .progressive-uncounted = обновява тикети
    .attempt-single = опита да обнови тикет { $name }
    .attempt-count = { $count ->
        [one] опита да обнови тикет
       *[other] опита да обнови { $count } тикета
    }
    .attempt-uncounted = опита да обнови тикети

issue-close =
    .past-single = затвори тикет { $name }
    .past-count = { $count ->
        [one] затвори тикет
       *[other] затвори { $count } тикета
    }
    .past-uncounted = затвори тикети
    .progressive-single = затваря тикет { $name }
    .progressive-count = { $count ->
        [one] затваря тикет
       *[other] затваря { $count } тикета
    }
    .progressive-uncounted = затваря тикети
    .attempt-single = опита да затвори тикет { $name }
    .attempt-count = { $count ->
        [one] опита да затвори тикет
       *[other] опита да затвори { $count } тикета
    }
    .attempt-uncounted = опита да затвори тикети

pr-read =
    .past-single = прочете заявка за сливане { $name }
    .past-count = { $count ->
        [one] прочете заявка за сливане
       *[other] прочете { $count } заявки за сливане
    }
    .past-uncounted = прегледа списък със заявки за сливане
    .progressive-single = чете заявка за сливане { $name }
    .progressive-count = { $count ->
        [one] чете заявка за сливане
       *[other] чете { $count } заявки за сливане
    }
    .progressive-uncounted = преглежда списък със заявки за сливане
    .attempt-single = опита да прочете заявка за сливане { $name }
    .attempt-count = { $count ->
        [one] опита да прочете заявка за сливане
       *[other] опита да прочете { $count } заявки за сливане
    }
    .attempt-uncounted = опита да прегледа списък със заявки за сливане

pr-open =
    .past-count = { $count ->
        [one] създаде заявка за сливане
       *[other] създаде { $count } заявки за сливане
    }
    .progressive-count = { $count ->
        [one] създава заявка за сливане
       *[other] създава { $count } заявки за сливане
    }
    .attempt-count = { $count ->
        [one] опита да създаде заявка за сливане
       *[other] опита да създаде { $count } заявки за сливане
    }

pr-update =
    .past-single = обнови заявка за сливане { $name }
    .past-count = { $count ->
        [one] обнови заявка за сливане
       *[other] обнови { $count } заявки за сливане
    }
    .past-uncounted = обнови заявки за сливане
    .progressive-single = обновява заявка за сливане { $name }
    .progressive-count = { $count ->
        [one] обновява заявка за сливане
       *[other] обновява { $count } заявки за сливане
    }
    .progressive-uncounted = обновява заявки за сливане
    .attempt-single = опита да обнови заявка за сливане { $name }
    .attempt-count = { $count ->
        [one] опита да обнови заявка за сливане
       *[other] опита да обнови { $count } заявки за сливане
    }
    .attempt-uncounted = опита да обнови заявки за сливане

pr-close =
    .past-single = затвори заявка за сливане { $name }
    .past-count = { $count ->
        [one] затвори заявка за сливане
       *[other] затвори { $count } заявки за сливане
    }
    .past-uncounted = затвори заявки за сливане
    .progressive-single = затваря заявка за сливане { $name }
    .progressive-count = { $count ->
        [one] затваря заявка за сливане
       *[other] затваря { $count } заявки за сливане
    }
    .progressive-uncounted = затваря заявки за сливане
    .attempt-single = опита да затвори заявка за сливане { $name }
    .attempt-count = { $count ->
        [one] опита да затвори заявка за сливане
       *[other] опита да затвори { $count } заявки за сливане
    }
    .attempt-uncounted = опита да затвори заявки за сливане

pr-review =
    .past-single = направи рецензия на заявка за сливане { $name }
    .past-count = { $count ->
        [one] направи рецензия на заявка за сливане
       *[other] направи рецензия на { $count } заявки за сливане
    }
    .past-uncounted = направи рецензия на заявки за сливане
    .progressive-single = прави рецензия на заявка за сливане { $name }
    .progressive-count = { $count ->
        [one] прави рецензия на заявка за сливане
       *[other] прави рецензия на { $count } заявки за сливане
    }
    .progressive-uncounted = прави рецензия на заявки за сливане
    .attempt-single = опита да направи рецензия на заявка за сливане { $name }
    .attempt-count = { $count ->
        [one] опита да направи рецензия на заявка за сливане
       *[other] опита да направи рецензия на { $count } заявки за сливане
    }
    .attempt-uncounted = опита да направи рецензия на заявки за сливане

pr-merge =
    .past-single = обедини заявка за сливане { $name }
    .past-count = { $count ->
        [one] обедини заявка за сливане
       *[other] обедини { $count } заявки за сливане
    }
    .progressive-single = обединява заявка за сливане { $name }
    .progressive-count = { $count ->
        [one] обединява заявка за сливане
       *[other] обединява { $count } заявки за сливане
    }
    .attempt-single = опита да обедини заявка за сливане { $name }
    .attempt-count = { $count ->
        [one] опита да обедини заявка за сливане
       *[other] опита да обедини { $count } заявки за сливане
    }

comment =
    .past-count = { $count ->
        [one] добави коментар
       *[other] добави { $count } коментара
    }
    .progressive-count = { $count ->
        [one] добавя коментар
       *[other] добавя { $count } коментара
    }
    .attempt-count = { $count ->
        [one] опита да добави коментар
       *[other] опита да добави { $count } коментара
    }

ci-check =
    .past-count = прегледа състоянието на CI
    .progressive-count = преглежда състоянието на CI
    .attempt-count = опита да прегледа състоянието на CI

repo-read =
    .past-count = прегледа отдалеченото хранилище
    .progressive-count = преглежда отдалеченото хранилище
    .attempt-count = опита да прегледа отдалеченото хранилище

page-read =
    .past-count = { $count ->
        [one] прочете страница
       *[other] прочете { $count } страници
    }
    .past-uncounted = прегледа страници
    .progressive-count = { $count ->
        [one] чете страница
       *[other] чете { $count } страници
    }
    .progressive-uncounted = преглежда страници
    .attempt-count = { $count ->
        [one] опита да прочете страница
       *[other] опита да прочете { $count } страници
    }
    .attempt-uncounted = опита да прегледа страници

page-create =
    .past-count = { $count ->
        [one] създаде страница
       *[other] създаде { $count } страници
    }
    .progressive-count = { $count ->
        [one] създава страница
       *[other] създава { $count } страници
    }
    .attempt-count = { $count ->
        [one] опита да създаде страница
       *[other] опита да създаде { $count } страници
    }

page-update =
    .past-count = { $count ->
        [one] редактира страница
       *[other] редактира { $count } страници
    }
    .past-uncounted = редактира страници
    .progressive-count = { $count ->
        [one] в момента редактира страница
       *[other] в момента редактира { $count } страници
    }
    .progressive-uncounted = в момента редактира страници
    .attempt-count = { $count ->
        [one] опита да редактира страница
       *[other] опита да редактира { $count } страници
    }
    .attempt-uncounted = опита да редактира страници

message-read =
    .past-count = прочете съобщения
    .progressive-count = чете съобщения
    .attempt-count = опита да прочете съобщения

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
    .past-count = { $count ->
        [one] прочете имейл
       *[other] прочете { $count } имейла
    }
    .past-uncounted = прегледа имейли
    .progressive-count = { $count ->
        [one] чете имейл
       *[other] чете { $count } имейла
    }
    .progressive-uncounted = преглежда имейли
    .attempt-count = { $count ->
        [one] опита да прочете имейл
       *[other] опита да прочете { $count } имейла
    }
    .attempt-uncounted = опита да прегледа имейли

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
    .past-count = изпълни SQL код
    .progressive-count = изпълнява SQL код
    .attempt-count = опита да изпълни SQL код

docs-lookup =
    .past-count = прегледа документацията
    .progressive-count = преглежда документацията
    .attempt-count = опита да прегледа документацията

app-operate =
    .past-count = извърши действия в приложение
    .progressive-count = извършва действия в приложение
    .attempt-count = опита да извърши действия в приложение
