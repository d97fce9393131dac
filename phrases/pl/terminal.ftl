### Model-written; not reviewed by a native speaker.

## Calls

call-running = W toku…
call-running-for = W toku… ({ $time })
call-background = Działa w tle…
call-cancelled = Anulowano
call-failed = Niepowodzenie
call-exit-code = Kod wyjścia { $code }
call-no-output = (Brak danych wyjściowych)
call-read-lines = { $count ->
    [one] Odczytano { $count } wiersz
    [few] Odczytano { $count } wiersze
   *[many] Odczytano { $count } wierszy
}
call-more-lines = { $count ->
    [one] … +{ $count } wiersz
    [few] … +{ $count } wiersze
   *[many] … +{ $count } wierszy
}
call-cut = { $count ->
    [one] … ukryto jeszcze { $count } wiersz
    [few] … ukryto jeszcze { $count } wiersze
   *[many] … ukryto jeszcze { $count } wierszy
}
title-fetch = Pobieranie
title-web-search = Wyszukiwanie w internecie
title-quoted = „{ $text }”
title-folder = w { $path }
notice-retry = Ponawianie
notice-compaction = Skrócono rozmowę
notice-rewind = Cofnięto rozmowę

## File changes

file-created = Utworzono { $path }
file-updated = Zaktualizowano { $path }
file-deleted = Usunięto { $path }
file-to-create = Utwórz { $path }
file-to-edit = Edytuj { $path }
file-to-write = Utwórz lub zastąp { $path }
file-to-move = Przenieś { $from } do { $path }
file-to-delete = Usuń { $path }
file-binary = Zawartość binarna nie jest wyświetlana
file-unavailable = Nie zapisano różnic

## Hints

hint-more = (Ctrl+O, aby rozwinąć)
hint-expand = (kliknij, aby rozwinąć)
hint-collapse = (kliknij, aby zwinąć)
hint-review = Kliknij plik, aby go przejrzeć
hint-diffs = Ctrl+O pokazuje różnice

## Results

result-image = (Obraz)
result-audio = (Dźwięk)
result-binary = (Zawartość binarna)
result-empty-directory = (Pusty katalog)
git-untracked = Nieśledzony
git-modified = Zmieniony
git-added = Dodany
git-deleted = Usunięty
git-renamed = Zmieniona nazwa
git-conflicted = Konflikt
git-clean = (Brak zmian)
message-to = Do: { $name }
message-delivered = Dostarczono
message-undelivered = Nie dostarczono

## Merged read-only calls

run-patterns-past = { $count ->
    [one] wyszukano { $count } wzorzec
    [few] wyszukano { $count } wzorce
   *[many] wyszukano { $count } wzorców
}
run-patterns-progressive = { $count ->
    [one] wyszukiwanie { $count } wzorca
    [few] wyszukiwanie { $count } wzorców
   *[many] wyszukiwanie { $count } wzorców
}
run-files-past = { $count ->
    [one] odczytano { $count } plik
    [few] odczytano { $count } pliki
   *[many] odczytano { $count } plików
}
run-files-progressive = { $count ->
    [one] odczytywanie { $count } pliku
    [few] odczytywanie { $count } plików
   *[many] odczytywanie { $count } plików
}
run-directories-past = { $count ->
    [one] przejrzano { $count } katalog
    [few] przejrzano { $count } katalogi
   *[many] przejrzano { $count } katalogów
}
run-directories-progressive = { $count ->
    [one] przeglądanie { $count } katalogu
    [few] przeglądanie { $count } katalogów
   *[many] przeglądanie { $count } katalogów
}
run-commands-past = { $count ->
    [one] uruchomiono { $count } polecenie powłoki
    [few] uruchomiono { $count } polecenia powłoki
   *[many] uruchomiono { $count } poleceń powłoki
}
run-commands-progressive = { $count ->
    [one] uruchamianie { $count } polecenia powłoki
    [few] uruchamianie { $count } poleceń powłoki
   *[many] uruchamianie { $count } poleceń powłoki
}
thought-for = rozumowanie trwało { $time }
thinking-for = myślenie od { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Zmieniono { $count } plik
    [few] Zmieniono { $count } pliki
   *[many] Zmieniono { $count } plików
}
turn-took = Praca trwała { $time }
turn-done-at = ukończono o { $time }
turn-failed = Niepowodzenie
turn-interrupted = Przerwano · Co { $name } ma zrobić zamiast tego?
turn-agent = agent

## Words in place of glyphs

plain-prompt = Ty:
plain-reply = Agent:
plain-thinking = Rozumowanie:
plain-call = Wywołanie
plain-result = Wynik:
plain-notice = Komunikat:
plain-task-pending = Do zrobienia:
plain-task-active = W toku:
plain-task-done = Gotowe:

## The viewer

footer-transcript = alt+m zwiń · r przegląd · q zakończ
footer-tools = ctrl+o rozwiń wywołania
footer-help = ? skróty
footer-detail = Szczegółowy zapis · ctrl+o przełącz · ↑↓ przewiń · v otwórz w edytorze · ? skróty
footer-review = Przegląd zmian · ↑↓ plik · j k przewiń · esc wróć
footer-copied = Skopiowano
footer-not-found = Nie znaleziono: { $text }
keys-row = przewiń o wiersz
keys-half-page = przewiń o pół strony
keys-page = następna i poprzednia strona
keys-ends = początek i koniec
keys-prompt = poprzednie i następne zapytanie
keys-search = szukaj, następny i poprzedni wynik
keys-call = następne i poprzednie wywołanie
keys-expand = rozwiń lub zwiń wywołanie
keys-failure = następny błąd
keys-print = zamknij i wypisz w terminalu
keys-edit = otwórz w edytorze
keys-help = pokaż lub ukryj te klawisze
keys-close = zamknij
review-next-edit = Następna zmiana
review-nothing = Nie zmieniono żadnego pliku
footer-sessions = ↑↓ wybierz · Enter otwórz · / szukaj · q zakończ
footer-sessions-search = Esc wyczyść

## Questions

question-other = Wpisz coś innego
question-keys = ↑↓ wybierz · Enter potwierdź · Esc odrzuć
question-keys-multiple = Spacja zaznacz · Enter potwierdź · Esc odrzuć
question-ask = Wpisz numer lub własną odpowiedź:
question-ask-multiple = Wpisz numery oddzielone przecinkami lub własną odpowiedź:
question-invalid = Nie ma opcji { $text }.
approval-question = Zezwolić na to?
approval-reason = Odmów i podaj powód
approval-allow = Zezwól
approval-refuse = Odmów
approval-answer = Odpowiedz

export-shortened = Niektóre szczegóły pominięto ze względu na limit rozmiaru.
export-cut = Tu pominięto część rozmowy ze względu na limit rozmiaru.
