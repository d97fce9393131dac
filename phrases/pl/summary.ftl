### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = przeniesiono { $name }
    .past-count = { $count ->
        [one] przeniesiono plik
        [few] przeniesiono { $count } pliki
       *[many] przeniesiono { $count } plików
    }
    .past-list = przeniesiono { $name }
    .past-uncounted = przeniesiono pliki
    .progressive-single = przenoszenie { $name }
    .progressive-count = { $count ->
        [one] przenoszenie pliku
        [few] przenoszenie { $count } plików
       *[many] przenoszenie { $count } plików
    }
    .progressive-list = przenoszenie { $name }
    .progressive-uncounted = przenoszenie plików
    .attempt-single = próbowano przenieść { $name }
    .attempt-count = { $count ->
        [one] próbowano przenieść plik
        [few] próbowano przenieść { $count } pliki
       *[many] próbowano przenieść { $count } plików
    }
    .attempt-list = próbowano przenieść { $name }
    .attempt-uncounted = próbowano przenieść pliki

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

memory-delete =
    .past-count = usunięto dane z pamięci agenta
    .progressive-count = usuwanie danych z pamięci agenta
    .attempt-count = próbowano usunąć dane z pamięci agenta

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
    .past-count = czekano na zakończenie polecenia
    .progressive-count = oczekiwanie na zakończenie polecenia
    .attempt-count = próbowano sprawdzić stan polecenia

agent-wait =
    .past-count = czekano na podagenta
    .progressive-count = oczekiwanie na podagenta
    .attempt-count = próbowano sprawdzić stan podagenta

agent-start =
    .past-single = uruchomiono podagenta { $name } w tle
    .past-count = { $count ->
        [one] uruchomiono podagenta w tle
        [few] uruchomiono { $count } podagentów w tle
       *[many] uruchomiono { $count } podagentów w tle
    }

language-name = Polski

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

## The precise style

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
    .past-count = zatwierdzono zmiany w repozytorium
    .progressive-count = zatwierdzanie zmian w repozytorium
    .attempt-count = próbowano zatwierdzić zmiany w repozytorium

shell-push =
    .past-count = wypchnięto zmiany
    .progressive-count = wypychanie zmian
    .attempt-count = próbowano wypchnąć zmiany

shell-force-push =
    .past-count = wymuszono wypchnięcie zmian
    .progressive-count = wymuszone wypychanie zmian
    .attempt-count = próbowano wymusić wypchnięcie zmian

file-write =
    .past-single = zapisano do { $name }
    .past-count = { $count ->
        [one] zapisano do pliku
        [few] zapisano do { $count } plików
       *[many] zapisano do { $count } plików
    }
    .past-list = zapisano do { $name }
    .past-uncounted = zapisano do plików
    .progressive-single = zapisywanie do { $name }
    .progressive-count = { $count ->
        [one] zapisywanie do pliku
        [few] zapisywanie do { $count } plików
       *[many] zapisywanie do { $count } plików
    }
    .progressive-list = zapisywanie do { $name }
    .progressive-uncounted = zapisywanie do plików
    .attempt-single = próbowano zapisać do { $name }
    .attempt-count = { $count ->
        [one] próbowano zapisać do pliku
        [few] próbowano zapisać do { $count } plików
       *[many] próbowano zapisać do { $count } plików
    }
    .attempt-list = próbowano zapisać do { $name }
    .attempt-uncounted = próbowano zapisać do plików

file-remove =
    .past-single = skasowano { $name }
    .past-count = { $count ->
        [one] skasowano plik
        [few] skasowano { $count } pliki
       *[many] skasowano { $count } plików
    }
    .past-list = skasowano { $name }
    .past-uncounted = skasowano pliki
    .progressive-single = kasowanie { $name }
    .progressive-count = { $count ->
        [one] kasowanie pliku
        [few] kasowanie { $count } plików
       *[many] kasowanie { $count } plików
    }
    .progressive-list = kasowanie { $name }
    .progressive-uncounted = kasowanie plików
    .attempt-single = próbowano skasować { $name }
    .attempt-count = { $count ->
        [one] próbowano skasować plik
        [few] próbowano skasować { $count } pliki
       *[many] próbowano skasować { $count } plików
    }
    .attempt-list = próbowano skasować { $name }
    .attempt-uncounted = próbowano skasować pliki

shell-branch =
    .past-single = uruchomiono { $name }
    .past-count = { $count ->
        [one] wykonano operację na gałęziach
        [few] wykonano { $count } operacje na gałęziach
       *[many] wykonano { $count } operacji na gałęziach
    }
    .progressive-single = uruchamianie { $name }
    .progressive-count = { $count ->
        [one] wykonywanie operacji na gałęziach
        [few] wykonywanie { $count } operacji na gałęziach
       *[many] wykonywanie { $count } operacji na gałęziach
    }
    .attempt-single = próbowano uruchomić { $name }
    .attempt-count = { $count ->
        [one] próbowano wykonać operację na gałęziach
        [few] próbowano wykonać { $count } operacje na gałęziach
       *[many] próbowano wykonać { $count } operacji na gałęziach
    }

shell-branch-delete =
    .past-single = usunięto gałąź { $name }
    .past-count = { $count ->
        [one] usunięto gałąź
        [few] usunięto { $count } gałęzie
       *[many] usunięto { $count } gałęzi
    }
    .past-uncounted = usunięto gałęzie
    .progressive-single = usuwanie gałęzi { $name }
    .progressive-count = { $count ->
        [one] usuwanie gałęzi
        [few] usuwanie { $count } gałęzi
       *[many] usuwanie { $count } gałęzi
    }
    .progressive-uncounted = usuwanie gałęzi
    .attempt-single = próbowano usunąć gałąź { $name }
    .attempt-count = { $count ->
        [one] próbowano usunąć gałąź
        [few] próbowano usunąć { $count } gałęzie
       *[many] próbowano usunąć { $count } gałęzi
    }
    .attempt-uncounted = próbowano usunąć gałęzie

shell-stash =
    .past-count = uruchomiono git stash
    .progressive-count = uruchamianie git stash
    .attempt-count = próbowano uruchomić git stash

shell-stash-drop =
    .past-count = odrzucono zmiany ze stasha
    .progressive-count = odrzucanie zmian ze stasha
    .attempt-count = próbowano odrzucić zmiany ze stasha

## The workplace words

issue-read =
    .past-single = odczytano zgłoszenie { $name }
    .past-count = { $count ->
        [one] odczytano zgłoszenie
        [few] odczytano { $count } zgłoszenia
       *[many] odczytano { $count } zgłoszeń
    }
    .past-uncounted = przejrzano zgłoszenia
    .progressive-single = odczytywanie zgłoszenia { $name }
    .progressive-count = { $count ->
        [one] odczytywanie zgłoszenia
        [few] odczytywanie { $count } zgłoszeń
       *[many] odczytywanie { $count } zgłoszeń
    }
    .progressive-uncounted = przeglądanie zgłoszeń
    .attempt-single = próbowano odczytać zgłoszenie { $name }
    .attempt-count = { $count ->
        [one] próbowano odczytać zgłoszenie
        [few] próbowano odczytać { $count } zgłoszenia
       *[many] próbowano odczytać { $count } zgłoszeń
    }
    .attempt-uncounted = próbowano przejrzeć zgłoszenia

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
    .past-single = zaktualizowano zgłoszenie { $name }
    .past-count = { $count ->
        [one] zaktualizowano zgłoszenie
        [few] zaktualizowano { $count } zgłoszenia
       *[many] zaktualizowano { $count } zgłoszeń
    }
    .past-uncounted = zaktualizowano zgłoszenia
    .progressive-single = aktualizowanie zgłoszenia { $name }
    .progressive-count = { $count ->
        [one] aktualizowanie zgłoszenia
        [few] aktualizowanie { $count } zgłoszeń
       *[many] aktualizowanie { $count } zgłoszeń
    }
    .progressive-uncounted = aktualizowanie zgłoszeń
    .attempt-single = próbowano zaktualizować zgłoszenie { $name }
    .attempt-count = { $count ->
        [one] próbowano zaktualizować zgłoszenie
        [few] próbowano zaktualizować { $count } zgłoszenia
       *[many] próbowano zaktualizować { $count } zgłoszeń
    }
    .attempt-uncounted = próbowano zaktualizować zgłoszenia

issue-close =
    .past-single = zamknięto zgłoszenie { $name }
    .past-count = { $count ->
        [one] zamknięto zgłoszenie
        [few] zamknięto { $count } zgłoszenia
       *[many] zamknięto { $count } zgłoszeń
    }
    .past-uncounted = zamknięto zgłoszenia
    .progressive-single = zamykanie zgłoszenia { $name }
    .progressive-count = { $count ->
        [one] zamykanie zgłoszenia
        [few] zamykanie { $count } zgłoszeń
       *[many] zamykanie { $count } zgłoszeń
    }
    .progressive-uncounted = zamykanie zgłoszeń
    .attempt-single = próbowano zamknąć zgłoszenie { $name }
    .attempt-count = { $count ->
        [one] próbowano zamknąć zgłoszenie
        [few] próbowano zamknąć { $count } zgłoszenia
       *[many] próbowano zamknąć { $count } zgłoszeń
    }
    .attempt-uncounted = próbowano zamknąć zgłoszenia

pr-read =
    .past-single = odczytano pull request { $name }
    .past-count = { $count ->
        [one] odczytano pull request
        [few] odczytano { $count } pull requesty
       *[many] odczytano { $count } pull requestów
    }
    .past-uncounted = wyświetlono pull requesty
    .progressive-single = odczytywanie pull requesta { $name }
    .progressive-count = { $count ->
        [one] odczytywanie pull requesta
        [few] odczytywanie { $count } pull requestów
       *[many] odczytywanie { $count } pull requestów
    }
    .progressive-uncounted = wyświetlanie pull requestów
    .attempt-single = próbowano odczytać pull request { $name }
    .attempt-count = { $count ->
        [one] próbowano odczytać pull request
        [few] próbowano odczytać { $count } pull requesty
       *[many] próbowano odczytać { $count } pull requestów
    }
    .attempt-uncounted = próbowano wyświetlić pull requesty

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
    .past-single = zaktualizowano pull request { $name }
    .past-count = { $count ->
        [one] zaktualizowano pull request
        [few] zaktualizowano { $count } pull requesty
       *[many] zaktualizowano { $count } pull requestów
    }
    .past-uncounted = zaktualizowano pull requesty
    .progressive-single = aktualizowanie pull requesta { $name }
    .progressive-count = { $count ->
        [one] aktualizowanie pull requesta
        [few] aktualizowanie { $count } pull requestów
       *[many] aktualizowanie { $count } pull requestów
    }
    .progressive-uncounted = aktualizowanie pull requestów
    .attempt-single = próbowano zaktualizować pull request { $name }
    .attempt-count = { $count ->
        [one] próbowano zaktualizować pull request
        [few] próbowano zaktualizować { $count } pull requesty
       *[many] próbowano zaktualizować { $count } pull requestów
    }
    .attempt-uncounted = próbowano zaktualizować pull requesty

pr-close =
    .past-single = zamknięto pull request { $name }
    .past-count = { $count ->
        [one] zamknięto pull request
        [few] zamknięto { $count } pull requesty
       *[many] zamknięto { $count } pull requestów
    }
    .past-uncounted = zamknięto pull requesty
    .progressive-single = zamykanie pull requesta { $name }
    .progressive-count = { $count ->
        [one] zamykanie pull requesta
        [few] zamykanie { $count } pull requestów
       *[many] zamykanie { $count } pull requestów
    }
    .progressive-uncounted = zamykanie pull requestów
    .attempt-single = próbowano zamknąć pull request { $name }
    .attempt-count = { $count ->
        [one] próbowano zamknąć pull request
        [few] próbowano zamknąć { $count } pull requesty
       *[many] próbowano zamknąć { $count } pull requestów
    }
    .attempt-uncounted = próbowano zamknąć pull requesty

pr-review =
    .past-single = zrecenzowano pull request { $name }
    .past-count = { $count ->
        [one] zrecenzowano pull request
        [few] zrecenzowano { $count } pull requesty
       *[many] zrecenzowano { $count } pull requestów
    }
    .past-uncounted = zrecenzowano pull requesty
    .progressive-single = recenzowanie pull requesta { $name }
    .progressive-count = { $count ->
        [one] recenzowanie pull requesta
        [few] recenzowanie { $count } pull requestów
       *[many] recenzowanie { $count } pull requestów
    }
    .progressive-uncounted = recenzowanie pull requestów
    .attempt-single = próbowano zrecenzować pull request { $name }
    .attempt-count = { $count ->
        [one] próbowano zrecenzować pull request
        [few] próbowano zrecenzować { $count } pull requesty
       *[many] próbowano zrecenzować { $count } pull requestów
    }
    .attempt-uncounted = próbowano zrecenzować pull requesty

pr-merge =
    .past-single = scalono pull request { $name }
    .past-count = { $count ->
        [one] scalono pull request
        [few] scalono { $count } pull requesty
       *[many] scalono { $count } pull requestów
    }
    .progressive-single = scalanie pull requesta { $name }
    .progressive-count = { $count ->
        [one] scalanie pull requesta
        [few] scalanie { $count } pull requestów
       *[many] scalanie { $count } pull requestów
    }
    .attempt-single = próbowano scalić pull request { $name }
    .attempt-count = { $count ->
        [one] próbowano scalić pull request
        [few] próbowano scalić { $count } pull requesty
       *[many] próbowano scalić { $count } pull requestów
    }

comment =
    .past-count = { $count ->
        [one] dodano komentarz
        [few] dodano { $count } komentarze
       *[many] dodano { $count } komentarzy
    }
    .progressive-count = { $count ->
        [one] dodawanie komentarza
        [few] dodawanie { $count } komentarzy
       *[many] dodawanie { $count } komentarzy
    }
    .attempt-count = { $count ->
        [one] próbowano dodać komentarz
        [few] próbowano dodać { $count } komentarze
       *[many] próbowano dodać { $count } komentarzy
    }

ci-check =
    .past-count = sprawdzono stan CI
    .progressive-count = sprawdzanie stanu CI
    .attempt-count = próbowano sprawdzić stan CI

repo-read =
    .past-count = przejrzano zdalne repozytorium
    .progressive-count = przeglądanie zdalnego repozytorium
    .attempt-count = próbowano przejrzeć zdalne repozytorium

page-read =
    .past-count = { $count ->
        [one] odczytano stronę
        [few] odczytano { $count } strony
       *[many] odczytano { $count } stron
    }
    .past-uncounted = przejrzano strony
    .progressive-count = { $count ->
        [one] odczytywanie strony
        [few] odczytywanie { $count } stron
       *[many] odczytywanie { $count } stron
    }
    .progressive-uncounted = przeglądanie stron
    .attempt-count = { $count ->
        [one] próbowano odczytać stronę
        [few] próbowano odczytać { $count } strony
       *[many] próbowano odczytać { $count } stron
    }
    .attempt-uncounted = próbowano przejrzeć strony

page-create =
    .past-count = { $count ->
        [one] utworzono stronę
        [few] utworzono { $count } strony
       *[many] utworzono { $count } stron
    }
    .progressive-count = { $count ->
        [one] tworzenie strony
        [few] tworzenie { $count } stron
       *[many] tworzenie { $count } stron
    }
    .attempt-count = { $count ->
        [one] próbowano utworzyć stronę
        [few] próbowano utworzyć { $count } strony
       *[many] próbowano utworzyć { $count } stron
    }

page-update =
    .past-count = { $count ->
        [one] edytowano stronę
        [few] edytowano { $count } strony
       *[many] edytowano { $count } stron
    }
    .past-uncounted = edytowano strony
    .progressive-count = { $count ->
        [one] edytowanie strony
        [few] edytowanie { $count } stron
       *[many] edytowanie { $count } stron
    }
    .progressive-uncounted = edytowanie stron
    .attempt-count = { $count ->
        [one] próbowano edytować stronę
        [few] próbowano edytować { $count } strony
       *[many] próbowano edytować { $count } stron
    }
    .attempt-uncounted = próbowano edytować strony

message-read =
    .past-count = odczytano wiadomości
    .progressive-count = odczytywanie wiadomości
    .attempt-count = próbowano odczytać wiadomości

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
    .past-count = { $count ->
        [one] odczytano e-mail
        [few] odczytano { $count } e-maile
       *[many] odczytano { $count } e-maili
    }
    .past-uncounted = przejrzano e-maile
    .progressive-count = { $count ->
        [one] odczytywanie e-maila
        [few] odczytywanie { $count } e-maili
       *[many] odczytywanie { $count } e-maili
    }
    .progressive-uncounted = przeglądanie e-maili
    .attempt-count = { $count ->
        [one] próbowano odczytać e-mail
        [few] próbowano odczytać { $count } e-maile
       *[many] próbowano odczytać { $count } e-maili
    }
    .attempt-uncounted = próbowano przejrzeć e-maile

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
    .past-count = wykonano kod SQL
    .progressive-count = wykonywanie kodu SQL
    .attempt-count = próbowano wykonać kod SQL

docs-lookup =
    .past-count = przejrzano dokumentację
    .progressive-count = przeglądanie dokumentacji
    .attempt-count = próbowano przejrzeć dokumentację

app-operate =
    .past-count = sterowano aplikacją
    .progressive-count = sterowanie aplikacją
    .attempt-count = próbowano sterować aplikacją
