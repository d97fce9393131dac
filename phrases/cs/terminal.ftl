### Model-written; not reviewed by a native speaker.

## Calls

call-running = Probíhá…
call-running-for = Probíhá… ({ $time })
call-background = Běží na pozadí…
call-cancelled = Zrušeno
call-failed = Selhalo
call-exit-code = Návratový kód { $code }
call-no-output = (Žádný výstup)
call-read-lines = { $count ->
    [one] Přečten { $count } řádek
    [few] Přečteny { $count } řádky
   *[other] Přečteno { $count } řádků
}
call-more-lines = { $count ->
    [one] … +{ $count } řádek
    [few] … +{ $count } řádky
   *[other] … +{ $count } řádků
}
call-cut = { $count ->
    [one] … { $count } další řádek není zobrazen
    [few] … { $count } další řádky nejsou zobrazeny
   *[other] … { $count } dalších řádků není zobrazeno
}
title-fetch = Načtení
title-web-search = Hledání na webu
title-quoted = „{ $text }“
title-folder = v { $path }
notice-retry = Nový pokus
notice-compaction = Konverzace zkrácena
notice-rewind = Konverzace vrácena zpět

## File changes

file-created = Vytvořen soubor { $path }
file-updated = Aktualizován soubor { $path }
file-deleted = Smazán soubor { $path }
file-to-create = Vytvořit { $path }
file-to-edit = Upravit { $path }
file-to-write = Vytvořit nebo nahradit { $path }
file-to-move = Přesunout { $from } do { $path }
file-to-delete = Smazat { $path }
file-binary = Binární obsah se nezobrazuje
file-unavailable = Rozdíly nebyly zaznamenány

## Hints

hint-more = (Ctrl+O rozbalí)
hint-expand = (kliknutím rozbalíte)
hint-collapse = (kliknutím sbalíte)
hint-review = Kliknutím na soubor jej zkontrolujete
hint-diffs = Ctrl+O zobrazí rozdíly

## Results

result-image = (Obrázek)
result-audio = (Zvuk)
result-binary = (Binární obsah)
result-empty-directory = (Prázdný adresář)
git-untracked = Nesledováno
git-modified = Změněno
git-added = Přidáno
git-deleted = Smazáno
git-renamed = Přejmenováno
git-conflicted = V konfliktu
git-clean = (Žádné změny)
message-to = Komu: { $name }
message-delivered = Doručeno
message-undelivered = Nedoručeno

## Merged read-only calls

run-patterns-past = { $count ->
    [one] vyhledán { $count } výraz
    [few] vyhledány { $count } výrazy
   *[other] vyhledáno { $count } výrazů
}
run-patterns-progressive = { $count ->
    [one] hledání { $count } výrazu
    [few] hledání { $count } výrazů
   *[other] hledání { $count } výrazů
}
run-files-past = { $count ->
    [one] přečten { $count } soubor
    [few] přečteny { $count } soubory
   *[other] přečteno { $count } souborů
}
run-files-progressive = { $count ->
    [one] čtení { $count } souboru
    [few] čtení { $count } souborů
   *[other] čtení { $count } souborů
}
run-directories-past = { $count ->
    [one] vypsán { $count } adresář
    [few] vypsány { $count } adresáře
   *[other] vypsáno { $count } adresářů
}
run-directories-progressive = { $count ->
    [one] vypisování { $count } adresáře
    [few] vypisování { $count } adresářů
   *[other] vypisování { $count } adresářů
}
run-commands-past = { $count ->
    [one] spuštěn { $count } příkaz shellu
    [few] spuštěny { $count } příkazy shellu
   *[other] spuštěno { $count } příkazů shellu
}
run-commands-progressive = { $count ->
    [one] spouštění { $count } příkazu shellu
    [few] spouštění { $count } příkazů shellu
   *[other] spouštění { $count } příkazů shellu
}
thought-for = přemýšlení trvalo { $time }
thinking-for = přemýšlení trvá { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Změněn { $count } soubor
    [few] Změněny { $count } soubory
   *[other] Změněno { $count } souborů
}
turn-took = Práce trvala { $time }
turn-done-at = hotovo: { $time }
turn-failed = Selhalo
turn-interrupted = Přerušeno · Co má { $name } udělat místo toho?
turn-agent = agent

## Words in place of glyphs

plain-prompt = Vy:
plain-reply = Agent:
plain-thinking = Úvaha:
plain-call = Volání
plain-result = Výsledek:
plain-notice = Oznámení:
plain-task-pending = Zbývá:
plain-task-active = Probíhá:
plain-task-done = Hotovo:

## The viewer

footer-transcript = alt+m sbalit · r zkontrolovat · q ukončit
footer-tools = ctrl+o rozbalit volání
footer-help = ? zkratky
footer-detail = Podrobný přepis · ctrl+o přepnout · ↑↓ posun · v otevřít v editoru · ? zkratky
footer-review = Kontrola změn · ↑↓ soubor · j k posun · esc zpět
footer-copied = Zkopírováno
footer-not-found = Nenalezeno: { $text }
keys-row = posun o řádek
keys-half-page = posun o půl stránky
keys-page = další a předchozí stránka
keys-ends = začátek a konec
keys-prompt = předchozí a další zadání
keys-search = hledat, další a předchozí výskyt
keys-call = další a předchozí volání
keys-expand = rozbalit nebo sbalit volání
keys-failure = další selhání
keys-print = zavřít a vypsat do terminálu
keys-edit = otevřít v editoru
keys-help = zobrazit nebo skrýt tyto klávesy
keys-close = zavřít
review-next-edit = Další úprava
review-nothing = Žádný soubor nebyl změněn
footer-sessions = ↑↓ vybrat · Enter otevřít · / hledat · q ukončit
footer-sessions-search = Esc vymazat

## Questions

question-other = Napsat něco jiného
question-keys = ↑↓ vybrat · Enter potvrdit · Esc odmítnout
question-keys-multiple = Mezerník zaškrtnout · Enter potvrdit · Esc odmítnout
question-ask = Zadejte číslo nebo vlastní odpověď:
question-ask-multiple = Zadejte čísla oddělená čárkami nebo vlastní odpověď:
question-invalid = Možnost { $text } neexistuje.
approval-question = Povolit tuto akci?
approval-reason = Odmítnout a uvést důvod
approval-allow = Povolit
approval-refuse = Odmítnout
approval-answer = Odpovědět

export-shortened = Některé podrobnosti byly kvůli limitu velikosti vynechány.
export-cut = Zde byla kvůli limitu velikosti vynechána část konverzace.
