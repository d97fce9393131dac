### Model-written; not reviewed by a native speaker.

## Calls

call-running = Körs…
call-running-for = Körs… ({ $time })
call-background = Körs i bakgrunden…
call-cancelled = Avbröts
call-failed = Misslyckades
call-exit-code = Slutkod { $code }
call-no-output = (Inga utdata)
call-read-lines = { $count ->
    [one] Läste { $count } rad
   *[other] Läste { $count } rader
}
call-more-lines = { $count ->
    [one] … +{ $count } rad
   *[other] … +{ $count } rader
}
call-cut = { $count ->
    [one] … ytterligare { $count } rad visas inte
   *[other] … ytterligare { $count } rader visas inte
}
title-fetch = Hämtning
title-web-search = Webbsökning
title-quoted = ”{ $text }”
title-folder = i { $path }
notice-retry = Försöker igen
notice-compaction = Konversationen komprimerades
notice-rewind = Konversationen har spolats tillbaka

## File changes

file-created = Skapade { $path }
file-updated = Uppdaterade { $path }
file-deleted = Tog bort { $path }
file-to-create = Skapa { $path }
file-to-edit = Redigera { $path }
file-to-write = Skapa eller ersätt { $path }
file-to-move = Flytta { $from } till { $path }
file-to-delete = Ta bort { $path }
file-binary = Binärt innehåll visas inte
file-unavailable = Ingen diff har sparats

## Hints

hint-more = (Ctrl+O för att fälla ut)
hint-expand = (klicka för att fälla ut)
hint-collapse = (klicka för att fälla ihop)
hint-review = Klicka på en fil för att granska den
hint-diffs = Ctrl+O visar ändringarna

## Results

result-image = (Bild)
result-audio = (Ljud)
result-binary = (Binärt innehåll)
result-empty-directory = (Tom katalog)
git-untracked = Ospårad
git-modified = Ändrad
git-added = Tillagd
git-deleted = Borttagen
git-renamed = Omdöpt
git-conflicted = I konflikt
git-clean = (Inga ändringar)
message-to = Till { $name }
message-delivered = Levererat
message-undelivered = Inte levererat

## Merged read-only calls

# (invariant)
run-patterns-past = sökte efter { $count } mönster
# (invariant)
run-patterns-progressive = söker efter { $count } mönster
run-files-past = { $count ->
    [one] läste { $count } fil
   *[other] läste { $count } filer
}
run-files-progressive = { $count ->
    [one] läser { $count } fil
   *[other] läser { $count } filer
}
run-directories-past = { $count ->
    [one] listade { $count } katalog
   *[other] listade { $count } kataloger
}
run-directories-progressive = { $count ->
    [one] listar { $count } katalog
   *[other] listar { $count } kataloger
}
run-commands-past = { $count ->
    [one] körde { $count } skalkommando
   *[other] körde { $count } skalkommandon
}
run-commands-progressive = { $count ->
    [one] kör { $count } skalkommando
   *[other] kör { $count } skalkommandon
}
thought-for = tänkte i { $time }
thinking-for = har tänkt i { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $year }-{ $month }-{ $day } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Ändrade { $count } fil
   *[other] Ändrade { $count } filer
}
turn-took = Arbetade i { $time }
turn-done-at = klart { $time }
turn-failed = Misslyckades
turn-interrupted = Avbrutet · Vad ska { $name } göra i stället?
turn-agent = agenten

## Words in place of glyphs

plain-prompt = Du:
plain-reply = Agent:
plain-thinking = Resonemang:
plain-call = Anrop
plain-result = Resultat:
plain-notice = Meddelande:
plain-task-pending = Att göra:
plain-task-active = Pågår:
plain-task-done = Klart:

## The viewer

footer-transcript = alt+m fäll ihop · r granska · q avsluta
footer-tools = ctrl+o fäll ut anropen
footer-help = ? för kortkommandon
footer-detail = Detaljerad logg · ctrl+o växla · ↑↓ rulla · v öppna i en redigerare · ? för kortkommandon
footer-review = Granskar ändringar · ↑↓ fil · j k rulla · esc tillbaka
footer-copied = Kopierat
footer-not-found = Hittades inte: { $text }
keys-row = rulla en rad
keys-half-page = rulla en halv sida
keys-page = nästa och föregående sida
keys-ends = början och slutet
keys-prompt = föregående och nästa prompt
keys-search = sök, nästa och föregående träff
keys-call = nästa och föregående anrop
keys-expand = fäll ut eller ihop anropet
keys-failure = nästa fel
keys-print = stäng och skriv ut i terminalen
keys-edit = öppna i en redigerare
keys-help = visa eller dölj dessa tangenter
keys-close = stäng
review-next-edit = Nästa ändring
review-nothing = Ingen fil ändrades
footer-sessions = ↑↓ välj · Enter öppna · / sök · q avsluta
footer-sessions-search = Esc rensa

## Questions

question-other = Skriv något annat
question-keys = ↑↓ välj · Enter bekräfta · Esc avböj
question-keys-multiple = Blanksteg markera · Enter bekräfta · Esc avböj
question-ask = Skriv ett nummer eller ett eget svar:
question-ask-multiple = Skriv nummer åtskilda med komma, eller ett eget svar:
question-invalid = Det finns inget alternativ { $text }.
approval-question = Tillåta detta?
approval-reason = Neka och förklara varför
approval-allow = Tillåt
approval-refuse = Neka
approval-answer = Svara

export-shortened = Vissa detaljer har utelämnats på grund av storleksgränsen.
export-cut = Här har en del av konversationen utelämnats på grund av storleksgränsen.
