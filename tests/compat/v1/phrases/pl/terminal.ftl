### Model-written; not reviewed by a native speaker.

## Calls

call-running = Trwa…
call-running-for = Trwa… ({ $time })
call-cancelled = Anulowano
call-failed = Błąd
call-exit-code = Kod wyjścia { $code }
call-no-output = (Brak wyniku)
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
    [one] … pominięto { $count } wiersz
    [few] … pominięto { $count } wiersze
   *[many] … pominięto { $count } wierszy
}
title-fetch = Pobieranie
title-web-search = Wyszukiwanie
title-quoted = „{ $text }”

## File changes

file-created = Utworzono { $path }
file-updated = Zmieniono { $path }
file-deleted = Usunięto { $path }
file-binary = Zawartość binarna
file-unavailable = Nie zapisano różnic

## Hints

hint-more = (Ctrl+O rozwija)
hint-expand = (kliknij, aby rozwinąć)
hint-collapse = (kliknij, aby zwinąć)
hint-review = Kliknij plik
hint-diffs = Ctrl+O pokazuje różnice

## Results

result-image = (Obraz)
result-audio = (Dźwięk)
result-binary = (Dane binarne)
result-empty-directory = (Pusty katalog)
git-untracked = Nieśledzony
git-modified = Zmieniony
git-added = Dodany
git-deleted = Usunięty
git-renamed = Przemianowany
git-conflicted = Konflikt
git-clean = (Brak zmian)
message-to = Do: { $name }
message-delivered = Dostarczono
message-undelivered = Nie dostarczono

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = wyszukane wzorce: { $count }
run-patterns-progressive = szukane wzorce: { $count }
run-files-past = odczytane pliki: { $count }
run-files-progressive = czytane pliki: { $count }
run-directories-past = wyświetlone katalogi: { $count }
run-directories-progressive = wyświetlane katalogi: { $count }
run-commands-past = wykonane polecenia: { $count }
run-commands-progressive = wykonywane polecenia: { $count }
thought-for = myślano { $time }
thinking-for = myślenie od { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } godz. { $minutes } min
clock = { $hour24 }:{ $minute }

## The end of a turn

turn-changed = Zmienione pliki: { $count }
turn-took = Trwało { $time }
turn-done-at = koniec { $time }
turn-failed = Błąd
turn-interrupted = Przerwano · Co ma zrobić { $name }?
turn-agent = agent

## Words in place of glyphs, for screen readers

plain-prompt = Ty:
plain-reply = Agent:
plain-thinking = Myśli:
plain-call = Wywołanie
plain-result = Wynik:

## The viewer

footer-transcript = alt+m zwiń · r przegląd · q wyjście
footer-tools = ctrl+o rozwija wywołania
footer-detail = Szczegóły · ? skróty
footer-review = Przegląd zmian · esc powrót
footer-copied = Skopiowano
footer-not-found = Nie znaleziono: { $text }
keys-row = wiersz
keys-half-page = pół strony
keys-page = strona
keys-ends = początek i koniec
keys-prompt = polecenia
keys-search = szukaj
keys-print = wydrukuj
keys-edit = edytor
keys-help = pomoc
keys-close = zamknij
review-next-edit = Następna zmiana
review-nothing = Brak zmian

## Questions

question-other = Inna odpowiedź
question-keys = ↑↓ wybór · Enter
question-keys-multiple = Spacja zaznacza · Enter
question-ask = Podaj numer lub odpowiedź:
question-ask-multiple = Podaj numery lub odpowiedź:
question-invalid = Nie ma opcji { $text }.
