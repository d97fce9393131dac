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

search =
    .past-single = wyszukano „{ $name }”
    .past-count = { $count ->
        [one] wyszukano wzorzec
        [few] wyszukano { $count } wzorce
       *[many] wyszukano { $count } wzorców
    }
    .progressive-single = wyszukiwanie „{ $name }”
    .progressive-count = { $count ->
        [one] wyszukiwanie wzorca
        [few] wyszukiwanie { $count } wzorców
       *[many] wyszukiwanie { $count } wzorców
    }

web-search =
    .past-count = { $count ->
        [one] przeszukano internet
        [few] przeszukano internet { $count } razy
       *[many] przeszukano internet { $count } razy
    }
    .progressive-count = przeszukiwanie internetu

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

browser =
    .past-count = użyto przeglądarki
    .progressive-count = używanie przeglądarki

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

todo =
    .past-count = zaktualizowano listę zadań
    .progressive-count = aktualizowanie listy zadań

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

memory =
    .past-count = użyto pamięci agenta
    .progressive-count = używanie pamięci agenta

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

shell-test =
    .past-count = uruchomiono testy
    .progressive-count = uruchamianie testów

shell-build =
    .past-count = uruchomiono kompilację
    .progressive-count = kompilowanie

shell-check =
    .past-count = uruchomiono sprawdzanie
    .progressive-count = sprawdzanie kodu

shell-format =
    .past-count = uruchomiono formatowanie
    .progressive-count = formatowanie kodu

shell-install =
    .past-count = zainstalowano pakiety
    .progressive-count = instalowanie pakietów
    .attempt-count = próbowano zainstalować pakiety

shell-git =
    .past-count = przejrzano repozytorium
    .progressive-count = przeglądanie repozytorium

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

mcp-resource =
    .past-count = sprawdzono zasoby MCP
    .progressive-count = sprawdzanie zasobów MCP

plan-enter =
    .past-count = włączono tryb planowania
    .progressive-count = włączanie trybu planowania
    .attempt-count = próbowano włączyć tryb planowania

plan-exit =
    .past-count = przedstawiono plan
    .progressive-count = przedstawianie planu

line-thought = przemyślano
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
line-more = jeszcze { $count }
line-separator = { ", " }
names-pair = { $first } i { $second }
names-end = { $first } i { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } godz. { $minutes } min
