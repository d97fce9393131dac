### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] wykonano polecenie
        [few] wykonano { $count } polecenia
       *[many] wykonano { $count } poleceń
    }
    .progressive-count = { $count ->
        [one] wykonywanie polecenia
        [few] wykonywanie { $count } poleceń
       *[many] wykonywanie { $count } poleceń
    }

create =
    .past-single = utworzono { $name }
    .past-count = { $count ->
        [one] utworzono plik
        [few] utworzono { $count } pliki
       *[many] utworzono { $count } plików
    }
    .progressive-single = tworzenie { $name }
    .progressive-count = { $count ->
        [one] tworzenie pliku
        [few] tworzenie { $count } plików
       *[many] tworzenie { $count } plików
    }

edit =
    .past-single = zmieniono { $name }
    .past-count = { $count ->
        [one] zmieniono plik
        [few] zmieniono { $count } pliki
       *[many] zmieniono { $count } plików
    }
    .progressive-single = zmienianie { $name }
    .progressive-count = { $count ->
        [one] zmienianie pliku
        [few] zmienianie { $count } plików
       *[many] zmienianie { $count } plików
    }

delete =
    .past-single = usunięto { $name }
    .past-count = { $count ->
        [one] usunięto plik
        [few] usunięto { $count } pliki
       *[many] usunięto { $count } plików
    }
    .progressive-single = usuwanie { $name }
    .progressive-count = { $count ->
        [one] usuwanie pliku
        [few] usuwanie { $count } plików
       *[many] usuwanie { $count } plików
    }

read =
    .past-single = odczytano { $name }
    .past-count = { $count ->
        [one] odczytano plik
        [few] odczytano { $count } pliki
       *[many] odczytano { $count } plików
    }
    .progressive-single = odczytywanie { $name }
    .progressive-count = { $count ->
        [one] odczytywanie pliku
        [few] odczytywanie { $count } plików
       *[many] odczytywanie { $count } plików
    }

list =
    .past-count = { $count ->
        [one] wyświetlono folder
        [few] wyświetlono { $count } foldery
       *[many] wyświetlono { $count } folderów
    }
    .progressive-count = { $count ->
        [one] wyświetlanie folderu
        [few] wyświetlanie { $count } folderów
       *[many] wyświetlanie { $count } folderów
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
        [few] wyszukiwanie { $count } fraz
       *[many] wyszukiwanie { $count } fraz
    }

web-search =
    .past-count = { $count ->
        [one] przeszukano sieć
        [few] przeszukano sieć { $count } razy
       *[many] przeszukano sieć { $count } razy
    }
    .progressive-count = przeszukiwanie sieci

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
    .past-count = zaktualizowano zadania
    .progressive-count = aktualizowanie zadań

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
    .past-count = użyto pamięci
    .progressive-count = używanie pamięci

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

line-thought = przemyślano
line-thinking = myślenie
line-empty = wykonanie
line-failed = { $count ->
    [one] { $count } błąd
    [few] { $count } błędy
   *[many] { $count } błędów
}
line-cancelled = anulowano { $count }
line-more = jeszcze { $count }
line-separator = { ", " }
names-pair = { $first } i { $second }
names-end = { $first } i { $last }
names-separator = { ", " }

ticket =
    .past-single = zamknięto { $name }
    .past-count = zamknięte zgłoszenia: { $count }
    .progressive-single = zamykanie { $name }
    .progressive-count = zamykanie zgłoszeń
