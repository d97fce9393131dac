### Model-written; not reviewed by a native speaker.

## Calls

call-running = Läuft…
call-running-for = Läuft… ({ $time })
call-background = Läuft im Hintergrund…
call-cancelled = Abgebrochen
call-failed = Fehlgeschlagen
call-exit-code = Exit-Code { $code }
call-no-output = (Keine Ausgabe)
call-read-lines = { $count ->
    [one] { $count } Zeile gelesen
   *[other] { $count } Zeilen gelesen
}
call-more-lines = { $count ->
    [one] … +{ $count } Zeile
   *[other] … +{ $count } Zeilen
}
call-cut = { $count ->
    [one] … { $count } weitere Zeile wird nicht angezeigt
   *[other] … { $count } weitere Zeilen werden nicht angezeigt
}
title-fetch = Abruf
title-web-search = Websuche
title-quoted = „{ $text }“
title-folder = in { $path }
notice-retry = Neuer Versuch
notice-compaction = Unterhaltung zusammengefasst
notice-rewind = Unterhaltung zurückgespult

## File changes

file-created = { $path } erstellt
file-updated = { $path } geändert
file-deleted = { $path } gelöscht
file-to-create = { $path } erstellen
file-to-edit = { $path } bearbeiten
file-to-write = { $path } erstellen oder ersetzen
file-to-move = { $from } nach { $path } verschieben
file-to-delete = { $path } löschen
file-binary = Binärer Inhalt wird nicht angezeigt
file-unavailable = Kein Diff aufgezeichnet

## Hints

hint-more = (Strg+O zum Ausklappen)
hint-expand = (zum Ausklappen klicken)
hint-collapse = (zum Einklappen klicken)
hint-review = Zum Prüfen auf eine Datei klicken
hint-diffs = Strg+O zeigt die Diffs

## Results

result-image = (Bild)
result-audio = (Audio)
result-binary = (Binärer Inhalt)
result-empty-directory = (Leeres Verzeichnis)
git-untracked = Unversioniert
git-modified = Geändert
git-added = Hinzugefügt
git-deleted = Gelöscht
git-renamed = Umbenannt
git-conflicted = Konflikt
git-clean = (Keine Änderungen)
message-to = An { $name }
message-delivered = Zugestellt
message-undelivered = Nicht zugestellt

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] nach { $count } Muster gesucht
   *[other] nach { $count } Mustern gesucht
}
run-patterns-progressive = { $count ->
    [one] sucht nach { $count } Muster
   *[other] sucht nach { $count } Mustern
}
run-files-past = { $count ->
    [one] { $count } Datei gelesen
   *[other] { $count } Dateien gelesen
}
run-files-progressive = { $count ->
    [one] liest { $count } Datei
   *[other] liest { $count } Dateien
}
run-directories-past = { $count ->
    [one] { $count } Verzeichnis aufgelistet
   *[other] { $count } Verzeichnisse aufgelistet
}
run-directories-progressive = { $count ->
    [one] listet { $count } Verzeichnis auf
   *[other] listet { $count } Verzeichnisse auf
}
run-commands-past = { $count ->
    [one] { $count } Shell-Befehl ausgeführt
   *[other] { $count } Shell-Befehle ausgeführt
}
run-commands-progressive = { $count ->
    [one] führt { $count } Shell-Befehl aus
   *[other] führt { $count } Shell-Befehle aus
}
thought-for = { $time } nachgedacht
thinking-for = denkt seit { $time } nach

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year }, { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } Datei geändert
   *[other] { $count } Dateien geändert
}
turn-took = { $time } gearbeitet
turn-done-at = fertig um { $time }
turn-failed = Fehlgeschlagen
turn-interrupted = Unterbrochen · Was soll { $name } stattdessen tun?
turn-agent = der Agent

## Words in place of glyphs, for screen readers

plain-prompt = Du:
plain-reply = Agent:
plain-thinking = Gedanken:
plain-call = Aufruf
plain-result = Ergebnis:
plain-notice = Hinweis:
plain-task-pending = Offen:
plain-task-active = In Arbeit:
plain-task-done = Erledigt:

## The viewer

footer-transcript = Alt+M einklappen · r prüfen · q beenden
footer-tools = Strg+O klappt Tool-Aufrufe aus
footer-help = ? Tasten
footer-detail = Ausführliches Protokoll · Strg+O umschalten · ↑↓ scrollen · v im Editor öffnen · ? Tasten
footer-review = Änderungen prüfen · ↑↓ Datei · j k scrollen · Esc zurück
footer-copied = Kopiert
footer-not-found = Nicht gefunden: { $text }
keys-row = eine Zeile scrollen
keys-half-page = eine halbe Seite scrollen
keys-page = nächste und vorige Seite
keys-ends = Anfang und Ende
keys-prompt = vorige und nächste Eingabe
keys-search = suchen, nächster und voriger Treffer
keys-call = nächster und vorheriger Aufruf
keys-expand = Aufruf auf- oder zuklappen
keys-failure = nächster Fehler
keys-print = schließen und ins Terminal ausgeben
keys-edit = im Editor öffnen
keys-help = diese Tasten ein- oder ausblenden
keys-close = schließen
review-next-edit = Nächste Änderung
review-nothing = Keine Datei wurde geändert
footer-sessions = ↑↓ wählen · Enter öffnen · / suchen · q beenden
footer-sessions-search = Esc Suche leeren

## Questions

question-other = Etwas anderes eingeben
question-keys = ↑↓ wählen · Enter bestätigen · Esc ablehnen
question-keys-multiple = Leertaste ankreuzen · Enter bestätigen · Esc ablehnen
question-ask = Nummer oder eigene Antwort eingeben:
question-ask-multiple = Nummern (mit Komma getrennt) oder eigene Antwort eingeben:
question-invalid = Es gibt keine Option { $text }.
approval-question = Erlauben?
approval-reason = Ablehnen und begründen
approval-allow = Erlauben
approval-refuse = Ablehnen
approval-answer = Antworten

export-shortened = Wegen der Größenbeschränkung wurden einige Details weggelassen.
export-cut = Wegen der Größenbeschränkung wurde hier ein Teil der Unterhaltung weggelassen.
