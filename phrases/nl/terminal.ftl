### Model-written; not reviewed by a native speaker.

## Calls

call-running = Bezig…
call-running-for = Bezig… ({ $time })
call-background = Bezig op de achtergrond…
call-cancelled = Geannuleerd
call-failed = Mislukt
call-exit-code = Afsluitcode { $code }
call-no-output = (Geen uitvoer)
call-read-lines = { $count ->
    [one] { $count } regel gelezen
   *[other] { $count } regels gelezen
}
call-more-lines = { $count ->
    [one] … +{ $count } regel
   *[other] … +{ $count } regels
}
call-cut = { $count ->
    [one] … nog { $count } regel wordt niet getoond
   *[other] … nog { $count } regels worden niet getoond
}
title-fetch = Ophalen
title-web-search = Zoeken op het web
title-quoted = ‘{ $text }’
title-folder = in { $path }
notice-retry = Nieuwe poging
notice-compaction = Gesprek samengevat
notice-rewind = Gesprek teruggedraaid

## File changes

file-created = { $path } aangemaakt
file-updated = { $path } bijgewerkt
file-deleted = { $path } verwijderd
file-to-create = { $path } aanmaken
file-to-edit = { $path } bewerken
file-to-write = { $path } aanmaken of vervangen
file-to-move = { $from } naar { $path } verplaatsen
file-to-delete = { $path } verwijderen
file-binary = Binaire inhoud wordt niet getoond
file-unavailable = Er zijn geen verschillen vastgelegd

## Hints

hint-more = (Ctrl+O om uit te vouwen)
hint-expand = (klik om uit te vouwen)
hint-collapse = (klik om samen te vouwen)
hint-review = Klik op een bestand om het na te kijken
hint-diffs = Ctrl+O toont de verschillen

## Results

result-image = (Afbeelding)
result-audio = (Audio)
result-binary = (Binaire inhoud)
result-empty-directory = (Lege map)
git-untracked = Niet gevolgd
git-modified = Gewijzigd
git-added = Toegevoegd
git-deleted = Verwijderd
git-renamed = Hernoemd
git-conflicted = In conflict
git-clean = (Geen wijzigingen)
message-to = Aan { $name }
message-delivered = Bezorgd
message-undelivered = Niet bezorgd

## Merged read-only calls

run-patterns-past = { $count ->
    [one] gezocht naar { $count } patroon
   *[other] gezocht naar { $count } patronen
}
run-patterns-progressive = { $count ->
    [one] zoekt naar { $count } patroon
   *[other] zoekt naar { $count } patronen
}
run-files-past = { $count ->
    [one] { $count } bestand gelezen
   *[other] { $count } bestanden gelezen
}
run-files-progressive = { $count ->
    [one] leest { $count } bestand
   *[other] leest { $count } bestanden
}
run-directories-past = { $count ->
    [one] { $count } map bekeken
   *[other] { $count } mappen bekeken
}
run-directories-progressive = { $count ->
    [one] bekijkt { $count } map
   *[other] bekijkt { $count } mappen
}
run-commands-past = { $count ->
    [one] { $count } shellopdracht uitgevoerd
   *[other] { $count } shellopdrachten uitgevoerd
}
run-commands-progressive = { $count ->
    [one] voert { $count } shellopdracht uit
   *[other] voert { $count } shellopdrachten uit
}
thought-for = { $time } nagedacht
thinking-for = denkt al { $time } na

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }-{ $month }-{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } bestand gewijzigd
   *[other] { $count } bestanden gewijzigd
}
turn-took = { $time } gewerkt
turn-done-at = klaar om { $time }
turn-failed = Mislukt
turn-interrupted = Onderbroken · Wat moet { $name } in plaats daarvan doen?
turn-agent = de agent

## Words in place of glyphs

plain-prompt = Jij:
plain-reply = Agent:
plain-thinking = Redenering:
plain-call = Aanroep
plain-result = Resultaat:
plain-notice = Melding:
plain-task-pending = Te doen:
plain-task-active = Bezig:
plain-task-done = Klaar:

## The viewer

footer-transcript = alt+m samenvouwen · r nakijken · q afsluiten
footer-tools = ctrl+o aanroepen uitvouwen
footer-help = ? voor sneltoetsen
footer-detail = Uitgebreid transcript · ctrl+o wisselen · ↑↓ scrollen · v openen in een editor · ? voor sneltoetsen
footer-review = Wijzigingen nakijken · ↑↓ bestand · j k scrollen · esc terug
footer-copied = Gekopieerd
footer-not-found = Niet gevonden: { $text }
keys-row = een regel scrollen
keys-half-page = een halve pagina scrollen
keys-page = volgende en vorige pagina
keys-ends = begin en einde
keys-prompt = vorige en volgende prompt
keys-search = zoeken, volgende en vorige treffer
keys-call = volgende en vorige aanroep
keys-expand = aanroep uit- of inklappen
keys-failure = volgende fout
keys-print = sluiten en in de terminal afdrukken
keys-edit = openen in een editor
keys-help = deze toetsen tonen of verbergen
keys-close = sluiten
review-next-edit = Volgende bewerking
review-nothing = Er is geen bestand gewijzigd
footer-sessions = ↑↓ kiezen · Enter openen · / zoeken · q afsluiten
footer-sessions-search = Esc zoektekst wissen

## Questions

question-other = Iets anders typen
question-keys = ↑↓ kiezen · Enter bevestigen · Esc weigeren
question-keys-multiple = Spatie aanvinken · Enter bevestigen · Esc weigeren
question-ask = Typ een nummer of je eigen antwoord:
question-ask-multiple = Typ nummers gescheiden door komma’s, of je eigen antwoord:
question-invalid = Er is geen optie { $text }.
approval-question = Dit toestaan?
approval-reason = Weigeren en zeggen waarom
approval-allow = Toestaan
approval-refuse = Weigeren
approval-answer = Antwoorden

export-shortened = Vanwege de maximale grootte zijn enkele details weggelaten.
export-cut = Vanwege de maximale grootte is hier een deel van het gesprek weggelaten.
