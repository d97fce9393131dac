### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] uruchomiono polecenie
        [few] uruchomiono { $count } polecenia
       *[many] uruchomiono { $count } poleceń
    }
    .progressive-count = { $count ->
        [one] uruchamianie polecenia
        [few] uruchamianie { $count } poleceń
       *[many] uruchamianie { $count } poleceń
    }
    .attempt-count = { $count ->
        [one] próbowano uruchomić polecenie
        [few] próbowano uruchomić { $count } polecenia
       *[many] próbowano uruchomić { $count } poleceń
    }

create =
    .past-single = utworzono { $name }
    .past-count = { $count ->
        [one] utworzono plik
        [few] utworzono { $count } pliki
       *[many] utworzono { $count } plików
    }
    .past-list = utworzono { $name }
    .progressive-single = tworzenie { $name }
    .progressive-count = { $count ->
        [one] tworzenie pliku
        [few] tworzenie { $count } plików
       *[many] tworzenie { $count } plików
    }
    .progressive-list = tworzenie { $name }
    .attempt-single = próbowano utworzyć { $name }
    .attempt-count = { $count ->
        [one] próbowano utworzyć plik
        [few] próbowano utworzyć { $count } pliki
       *[many] próbowano utworzyć { $count } plików
    }
    .attempt-list = próbowano utworzyć { $name }

edit =
    .past-single = zmieniono { $name }
    .past-count = { $count ->
        [one] zmieniono plik
        [few] zmieniono { $count } pliki
       *[many] zmieniono { $count } plików
    }
    .past-list = zmieniono { $name }
    .progressive-single = edytowanie { $name }
    .progressive-count = { $count ->
        [one] edytowanie pliku
        [few] edytowanie { $count } plików
       *[many] edytowanie { $count } plików
    }
    .progressive-list = edytowanie { $name }
    .attempt-single = próbowano zmienić { $name }
    .attempt-count = { $count ->
        [one] próbowano zmienić plik
        [few] próbowano zmienić { $count } pliki
       *[many] próbowano zmienić { $count } plików
    }
    .attempt-list = próbowano zmienić { $name }

delete =
    .past-single = usunięto { $name }
    .past-count = { $count ->
        [one] usunięto plik
        [few] usunięto { $count } pliki
       *[many] usunięto { $count } plików
    }
    .past-list = usunięto { $name }
    .progressive-single = usuwanie { $name }
    .progressive-count = { $count ->
        [one] usuwanie pliku
        [few] usuwanie { $count } plików
       *[many] usuwanie { $count } plików
    }
    .progressive-list = usuwanie { $name }
    .attempt-single = próbowano usunąć { $name }
    .attempt-count = { $count ->
        [one] próbowano usunąć plik
        [few] próbowano usunąć { $count } pliki
       *[many] próbowano usunąć { $count } plików
    }
    .attempt-list = próbowano usunąć { $name }

read =
    .past-single = odczytano { $name }
    .past-count = { $count ->
        [one] odczytano plik
        [few] odczytano { $count } pliki
       *[many] odczytano { $count } plików
    }
    .past-list = odczytano { $name }
    .progressive-single = odczytywanie { $name }
    .progressive-count = { $count ->
        [one] odczytywanie pliku
        [few] odczytywanie { $count } plików
       *[many] odczytywanie { $count } plików
    }
    .progressive-list = odczytywanie { $name }
    .attempt-single = próbowano odczytać { $name }
    .attempt-count = { $count ->
        [one] próbowano odczytać plik
        [few] próbowano odczytać { $count } pliki
       *[many] próbowano odczytać { $count } plików
    }
    .attempt-list = próbowano odczytać { $name }

list =
    .past-count = { $count ->
        [one] przejrzano folder
        [few] przejrzano { $count } foldery
       *[many] przejrzano { $count } folderów
    }
    .progressive-count = { $count ->
        [one] przeglądanie folderu
        [few] przeglądanie { $count } folderów
       *[many] przeglądanie { $count } folderów
    }
    .attempt-count = { $count ->
        [one] próbowano przejrzeć folder
        [few] próbowano przejrzeć { $count } foldery
       *[many] próbowano przejrzeć { $count } folderów
    }

search =
    .past-single = wyszukano „{ $name }”
    .past-count = { $count ->
        [one] wykonano wyszukiwanie
        [few] wykonano { $count } wyszukiwania
       *[many] wykonano { $count } wyszukiwań
    }
    .progressive-single = wyszukiwanie „{ $name }”
    .progressive-count = { $count ->
        [one] wyszukiwanie
        [few] wykonywanie { $count } wyszukiwań
       *[many] wykonywanie { $count } wyszukiwań
    }
    .attempt-single = próbowano wyszukać „{ $name }”
    .attempt-count = { $count ->
        [one] próbowano wykonać wyszukiwanie
        [few] próbowano wykonać { $count } wyszukiwania
       *[many] próbowano wykonać { $count } wyszukiwań
    }

web-search =
    .past-count = { $count ->
        [one] przeszukano internet
        [few] przeszukano internet { $count } razy
       *[many] przeszukano internet { $count } razy
    }
    .progressive-count = przeszukiwanie internetu
    .attempt-count = { $count ->
        [one] próbowano przeszukać internet
        [few] próbowano przeszukać internet { $count } razy
       *[many] próbowano przeszukać internet { $count } razy
    }

fetch =
    .past-single = pobrano { $name }
    .past-count = { $count ->
        [one] pobrano stronę
        [few] pobrano { $count } strony
       *[many] pobrano { $count } stron
    }
    .progressive-single = pobieranie { $name }
    .progressive-count = { $count ->
        [one] pobieranie strony
        [few] pobieranie { $count } stron
       *[many] pobieranie { $count } stron
    }
    .attempt-single = próbowano pobrać { $name }
    .attempt-count = { $count ->
        [one] próbowano pobrać stronę
        [few] próbowano pobrać { $count } strony
       *[many] próbowano pobrać { $count } stron
    }

browser =
    .past-count = użyto przeglądarki
    .progressive-count = używanie przeglądarki
    .attempt-count = próbowano użyć przeglądarki

agent =
    .past-single = uruchomiono podagenta { $name }
    .past-count = { $count ->
        [one] uruchomiono podagenta
        [few] uruchomiono { $count } podagentów
       *[many] uruchomiono { $count } podagentów
    }
    .progressive-single = uruchamianie podagenta { $name }
    .progressive-count = { $count ->
        [one] uruchamianie podagenta
        [few] uruchamianie { $count } podagentów
       *[many] uruchamianie { $count } podagentów
    }
    .attempt-single = próbowano uruchomić podagenta { $name }
    .attempt-count = { $count ->
        [one] próbowano uruchomić podagenta
        [few] próbowano uruchomić { $count } podagentów
       *[many] próbowano uruchomić { $count } podagentów
    }

image-generate =
    .past-count = { $count ->
        [one] wygenerowano obraz
        [few] wygenerowano { $count } obrazy
       *[many] wygenerowano { $count } obrazów
    }
    .progressive-count = { $count ->
        [one] generowanie obrazu
        [few] generowanie { $count } obrazów
       *[many] generowanie { $count } obrazów
    }
    .attempt-count = { $count ->
        [one] próbowano wygenerować obraz
        [few] próbowano wygenerować { $count } obrazy
       *[many] próbowano wygenerować { $count } obrazów
    }

image-analyze =
    .past-count = { $count ->
        [one] przeanalizowano obraz
        [few] przeanalizowano { $count } obrazy
       *[many] przeanalizowano { $count } obrazów
    }
    .progressive-count = { $count ->
        [one] analizowanie obrazu
        [few] analizowanie { $count } obrazów
       *[many] analizowanie { $count } obrazów
    }
    .attempt-count = { $count ->
        [one] próbowano przeanalizować obraz
        [few] próbowano przeanalizować { $count } obrazy
       *[many] próbowano przeanalizować { $count } obrazów
    }

todo =
    .past-count = zaktualizowano listę zadań
    .progressive-count = aktualizowanie listy zadań
    .attempt-count = próbowano zaktualizować listę zadań

ask =
    .past-count = { $count ->
        [one] zadano pytanie
        [few] zadano { $count } pytania
       *[many] zadano { $count } pytań
    }
    .progressive-count = { $count ->
        [one] zadawanie pytania
        [few] zadawanie { $count } pytań
       *[many] zadawanie { $count } pytań
    }
    .attempt-count = { $count ->
        [one] próbowano zadać pytanie
        [few] próbowano zadać { $count } pytania
       *[many] próbowano zadać { $count } pytań
    }

memory =
    .past-count = użyto pamięci agenta
    .progressive-count = używanie pamięci agenta
    .attempt-count = próbowano użyć pamięci agenta

program =
    .past-single = uruchomiono program { $name }
    .past-count = { $count ->
        [one] uruchomiono program
        [few] uruchomiono { $count } programy
       *[many] uruchomiono { $count } programów
    }
    .progressive-single = uruchamianie programu { $name }
    .progressive-count = { $count ->
        [one] uruchamianie programu
        [few] uruchamianie { $count } programów
       *[many] uruchamianie { $count } programów
    }
    .attempt-single = próbowano uruchomić program { $name }
    .attempt-count = { $count ->
        [one] próbowano uruchomić program
        [few] próbowano uruchomić { $count } programy
       *[many] próbowano uruchomić { $count } programów
    }

skill =
    .past-single = użyto umiejętności { $name }
    .past-count = { $count ->
        [one] użyto umiejętności
        [few] użyto { $count } umiejętności
       *[many] użyto { $count } umiejętności
    }
    .progressive-single = używanie umiejętności { $name }
    .progressive-count = { $count ->
        [one] używanie umiejętności
        [few] używanie { $count } umiejętności
       *[many] używanie { $count } umiejętności
    }
    .attempt-single = próbowano użyć umiejętności { $name }
    .attempt-count = { $count ->
        [one] próbowano użyć umiejętności
        [few] próbowano użyć { $count } umiejętności
       *[many] próbowano użyć { $count } umiejętności
    }

other =
    .past-single = użyto { $name }
    .past-count = { $count ->
        [one] użyto narzędzia
        [few] użyto { $count } narzędzi
       *[many] użyto { $count } narzędzi
    }
    .progressive-single = używanie { $name }
    .progressive-count = { $count ->
        [one] używanie narzędzia
        [few] używanie { $count } narzędzi
       *[many] używanie { $count } narzędzi
    }
    .past-repeated = { $count ->
        [one] użyto { $name } raz
        [few] użyto { $name } { $count } razy
       *[many] użyto { $name } { $count } razy
    }
    .past-pair = użyto { $first } i { $second }
    .attempt-single = próbowano użyć { $name }
    .attempt-count = { $count ->
        [one] próbowano użyć narzędzia
        [few] próbowano użyć { $count } narzędzi
       *[many] próbowano użyć { $count } narzędzi
    }

shell-test =
    .past-count = uruchomiono testy
    .progressive-count = uruchamianie testów
    .attempt-count = próbowano uruchomić testy

shell-build =
    .past-count = uruchomiono kompilację
    .progressive-count = kompilowanie
    .attempt-count = próbowano uruchomić kompilację

shell-check =
    .past-count = uruchomiono sprawdzanie
    .progressive-count = sprawdzanie kodu
    .attempt-count = próbowano uruchomić sprawdzanie

shell-format =
    .past-count = uruchomiono formatowanie
    .progressive-count = formatowanie kodu
    .attempt-count = próbowano uruchomić formatowanie

shell-install =
    .past-count = zainstalowano pakiety
    .progressive-count = instalowanie pakietów
    .attempt-count = próbowano zainstalować pakiety

shell-git =
    .past-count = przejrzano repozytorium
    .progressive-count = przeglądanie repozytorium
    .attempt-count = próbowano przejrzeć repozytorium

shell-commit =
    .past-count = utworzono commit
    .progressive-count = tworzenie commita
    .attempt-count = próbowano utworzyć commit

shell-push =
    .past-count = wypchnięto zmiany
    .progressive-count = wypychanie zmian
    .attempt-count = próbowano wypchnąć zmiany

tool-search =
    .past-count = wyszukano narzędzia
    .progressive-count = wyszukiwanie narzędzi
    .attempt-count = próbowano wyszukać narzędzia

mcp-resource =
    .past-count = sprawdzono zasoby MCP
    .progressive-count = sprawdzanie zasobów MCP
    .attempt-count = próbowano sprawdzić zasoby MCP

plan-enter =
    .past-count = włączono tryb planowania
    .progressive-count = włączanie trybu planowania
    .attempt-count = próbowano włączyć tryb planowania

plan-exit =
    .past-count = przedstawiono plan
    .progressive-count = przedstawianie planu
    .attempt-count = próbowano przedstawić plan

todo-read =
    .past-count = sprawdzono listę zadań
    .progressive-count = sprawdzanie listy zadań
    .attempt-count = próbowano sprawdzić listę zadań

command-wait =
    .past-count = czekano na polecenie
    .progressive-count = oczekiwanie na polecenie
    .attempt-count = próbowano poczekać na polecenie

agent-wait =
    .past-count = czekano na podagenta
    .progressive-count = oczekiwanie na podagenta
    .attempt-count = próbowano poczekać na podagenta

agent-start =
    .past-single = uruchomiono podagenta { $name } w tle
    .past-count = { $count ->
        [one] uruchomiono podagenta w tle
        [few] uruchomiono { $count } podagentów w tle
       *[many] uruchomiono { $count } podagentów w tle
    }

file-write =
    .past-count = zapisano pliki
    .progressive-count = zapisywanie plików
    .attempt-count = próbowano zapisać pliki

file-move =
    .past-count = przeniesiono pliki
    .progressive-count = przenoszenie plików
    .attempt-count = próbowano przenieść pliki

file-remove =
    .past-count = usunięto pliki
    .progressive-count = usuwanie plików
    .attempt-count = próbowano usunąć pliki

shell-branch =
    .past-count = pracowano z gałęziami
    .progressive-count = praca z gałęziami
    .attempt-count = próbowano pracować z gałęziami

shell-stash =
    .past-count = pracowano ze schowkiem (stash)
    .progressive-count = praca ze schowkiem (stash)
    .attempt-count = próbowano pracować ze schowkiem (stash)

issue-read =
    .past-count = przejrzano zgłoszenia
    .progressive-count = przeglądanie zgłoszeń
    .attempt-count = próbowano przejrzeć zgłoszenia

issue-open =
    .past-count = { $count ->
        [one] utworzono zgłoszenie
        [few] utworzono { $count } zgłoszenia
       *[many] utworzono { $count } zgłoszeń
    }
    .progressive-count = { $count ->
        [one] tworzenie zgłoszenia
        [few] tworzenie { $count } zgłoszeń
       *[many] tworzenie { $count } zgłoszeń
    }
    .attempt-count = { $count ->
        [one] próbowano utworzyć zgłoszenie
        [few] próbowano utworzyć { $count } zgłoszenia
       *[many] próbowano utworzyć { $count } zgłoszeń
    }

issue-update =
    .past-count = zaktualizowano zgłoszenia
    .progressive-count = aktualizowanie zgłoszeń
    .attempt-count = próbowano zaktualizować zgłoszenia

pr-read =
    .past-count = przejrzano pull requesty
    .progressive-count = przeglądanie pull requestów
    .attempt-count = próbowano przejrzeć pull requesty

pr-open =
    .past-count = { $count ->
        [one] utworzono pull request
        [few] utworzono { $count } pull requesty
       *[many] utworzono { $count } pull requestów
    }
    .progressive-count = { $count ->
        [one] tworzenie pull requesta
        [few] tworzenie { $count } pull requestów
       *[many] tworzenie { $count } pull requestów
    }
    .attempt-count = { $count ->
        [one] próbowano utworzyć pull request
        [few] próbowano utworzyć { $count } pull requesty
       *[many] próbowano utworzyć { $count } pull requestów
    }

pr-update =
    .past-count = zaktualizowano pull requesty
    .progressive-count = aktualizowanie pull requestów
    .attempt-count = próbowano zaktualizować pull requesty

pr-review =
    .past-count = zrecenzowano pull requesty
    .progressive-count = recenzowanie pull requestów
    .attempt-count = próbowano zrecenzować pull requesty

pr-merge =
    .past-count = { $count ->
        [one] scalono pull request
        [few] scalono { $count } pull requesty
       *[many] scalono { $count } pull requestów
    }
    .progressive-count = { $count ->
        [one] scalanie pull requesta
        [few] scalanie { $count } pull requestów
       *[many] scalanie { $count } pull requestów
    }
    .attempt-count = { $count ->
        [one] próbowano scalić pull request
        [few] próbowano scalić { $count } pull requesty
       *[many] próbowano scalić { $count } pull requestów
    }

comment =
    .past-count = dodano komentarz
    .progressive-count = dodawanie komentarza
    .attempt-count = próbowano dodać komentarz

ci-check =
    .past-count = przejrzano stan CI
    .progressive-count = przeglądanie stanu CI
    .attempt-count = próbowano przejrzeć stan CI

repo-read =
    .past-count = przejrzano repozytorium
    .progressive-count = przeglądanie repozytorium
    .attempt-count = próbowano przejrzeć repozytorium

page-read =
    .past-count = przejrzano strony
    .progressive-count = przeglądanie stron
    .attempt-count = próbowano przejrzeć strony

page-update =
    .past-count = zaktualizowano strony
    .progressive-count = aktualizowanie stron
    .attempt-count = próbowano zaktualizować strony

message-read =
    .past-count = przejrzano wiadomości
    .progressive-count = przeglądanie wiadomości
    .attempt-count = próbowano przejrzeć wiadomości

message-send =
    .past-count = { $count ->
        [one] wysłano wiadomość
        [few] wysłano { $count } wiadomości
       *[many] wysłano { $count } wiadomości
    }
    .progressive-count = { $count ->
        [one] wysyłanie wiadomości
        [few] wysyłanie { $count } wiadomości
       *[many] wysyłanie { $count } wiadomości
    }
    .attempt-count = { $count ->
        [one] próbowano wysłać wiadomość
        [few] próbowano wysłać { $count } wiadomości
       *[many] próbowano wysłać { $count } wiadomości
    }

email-read =
    .past-count = przejrzano e-maile
    .progressive-count = przeglądanie e-maili
    .attempt-count = próbowano przejrzeć e-maile

email-send =
    .past-count = { $count ->
        [one] wysłano e-mail
        [few] wysłano { $count } e-maile
       *[many] wysłano { $count } e-maili
    }
    .progressive-count = { $count ->
        [one] wysyłanie e-maila
        [few] wysyłanie { $count } e-maili
       *[many] wysyłanie { $count } e-maili
    }
    .attempt-count = { $count ->
        [one] próbowano wysłać e-mail
        [few] próbowano wysłać { $count } e-maile
       *[many] próbowano wysłać { $count } e-maili
    }

database =
    .past-count = odpytano bazę danych
    .progressive-count = odpytywanie bazy danych
    .attempt-count = próbowano odpytać bazę danych

docs-lookup =
    .past-count = przejrzano dokumentację
    .progressive-count = przeglądanie dokumentacji
    .attempt-count = próbowano przejrzeć dokumentację

app-operate =
    .past-count = pracowano z aplikacją
    .progressive-count = praca z aplikacją
    .attempt-count = próbowano pracować z aplikacją

line-thought = zakończono rozumowanie
line-thinking = myślenie
line-empty = wykonanie
line-failed = { $count ->
    [one] { $count } błąd
    [few] { $count } błędy
   *[many] { $count } błędów
}
line-cancelled = { $count ->
    [one] { $count } anulowanie
    [few] { $count } anulowania
   *[many] { $count } anulowań
}
# (invariant)
line-waiting = { $count } do zatwierdzenia
line-waiting-alone = oczekiwanie na zatwierdzenie
# (invariant)
line-allowed = dozwolone: { $count }
line-allowed-alone = dozwolono, nie rozpoczęto
# (invariant)
line-more = jeszcze { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } i { $second }
names-end = { $first } i { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } godz. { $minutes } min
