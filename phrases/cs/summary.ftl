### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] spuštěn příkaz
        [few] spuštěny { $count } příkazy
       *[other] spuštěno { $count } příkazů
    }
    .progressive-count = { $count ->
        [one] spouštění příkazu
        [few] spouštění { $count } příkazů
       *[other] spouštění { $count } příkazů
    }
    .attempt-count = { $count ->
        [one] pokus spustit příkaz
        [few] pokus spustit { $count } příkazy
       *[other] pokus spustit { $count } příkazů
    }

create =
    .past-single = vytvořen { $name }
    .past-count = { $count ->
        [one] vytvořen soubor
        [few] vytvořeny { $count } soubory
       *[other] vytvořeno { $count } souborů
    }
    .past-list = vytvořeny { $name }
    .progressive-single = vytváření { $name }
    .progressive-count = { $count ->
        [one] vytváření souboru
        [few] vytváření { $count } souborů
       *[other] vytváření { $count } souborů
    }
    .progressive-list = vytváření { $name }
    .attempt-single = pokus vytvořit { $name }
    .attempt-count = { $count ->
        [one] pokus vytvořit soubor
        [few] pokus vytvořit { $count } soubory
       *[other] pokus vytvořit { $count } souborů
    }
    .attempt-list = pokus vytvořit { $name }

edit =
    .past-single = upraven { $name }
    .past-count = { $count ->
        [one] upraven soubor
        [few] upraveny { $count } soubory
       *[other] upraveno { $count } souborů
    }
    .past-list = upraveny { $name }
    .progressive-single = úprava { $name }
    .progressive-count = { $count ->
        [one] úprava souboru
        [few] úprava { $count } souborů
       *[other] úprava { $count } souborů
    }
    .progressive-list = úprava { $name }
    .attempt-single = pokus upravit { $name }
    .attempt-count = { $count ->
        [one] pokus upravit soubor
        [few] pokus upravit { $count } soubory
       *[other] pokus upravit { $count } souborů
    }
    .attempt-list = pokus upravit { $name }

delete =
    .past-single = smazán { $name }
    .past-count = { $count ->
        [one] smazán soubor
        [few] smazány { $count } soubory
       *[other] smazáno { $count } souborů
    }
    .past-list = smazány { $name }
    .progressive-single = mazání { $name }
    .progressive-count = { $count ->
        [one] mazání souboru
        [few] mazání { $count } souborů
       *[other] mazání { $count } souborů
    }
    .progressive-list = mazání { $name }
    .attempt-single = pokus smazat { $name }
    .attempt-count = { $count ->
        [one] pokus smazat soubor
        [few] pokus smazat { $count } soubory
       *[other] pokus smazat { $count } souborů
    }
    .attempt-list = pokus smazat { $name }

file-move =
    .past-single = přesunuto { $name }
    .past-count = { $count ->
        [one] přesunut soubor
        [few] přesunuty { $count } soubory
       *[other] přesunuto { $count } souborů
    }
    .past-list = přesunuto { $name }
    .past-uncounted = přesunuty soubory
    .progressive-single = přesouvání { $name }
    .progressive-count = { $count ->
        [one] přesouvání souboru
        [few] přesouvání { $count } souborů
       *[other] přesouvání { $count } souborů
    }
    .progressive-list = přesouvání { $name }
    .progressive-uncounted = přesouvání souborů
    .attempt-single = pokus přesunout { $name }
    .attempt-count = { $count ->
        [one] pokus přesunout soubor
        [few] pokus přesunout { $count } soubory
       *[other] pokus přesunout { $count } souborů
    }
    .attempt-list = pokus přesunout { $name }
    .attempt-uncounted = pokus přesunout soubory

read =
    .past-single = přečten { $name }
    .past-count = { $count ->
        [one] přečten soubor
        [few] přečteny { $count } soubory
       *[other] přečteno { $count } souborů
    }
    .past-list = přečteny { $name }
    .progressive-single = čtení { $name }
    .progressive-count = { $count ->
        [one] čtení souboru
        [few] čtení { $count } souborů
       *[other] čtení { $count } souborů
    }
    .progressive-list = čtení { $name }
    .attempt-single = pokus přečíst { $name }
    .attempt-count = { $count ->
        [one] pokus přečíst soubor
        [few] pokus přečíst { $count } soubory
       *[other] pokus přečíst { $count } souborů
    }
    .attempt-list = pokus přečíst { $name }

list =
    .past-count = { $count ->
        [one] vypsána složka
        [few] vypsány { $count } složky
       *[other] vypsáno { $count } složek
    }
    .progressive-count = { $count ->
        [one] vypisování složky
        [few] vypisování { $count } složek
       *[other] vypisování { $count } složek
    }
    .attempt-count = { $count ->
        [one] pokus vypsat složku
        [few] pokus vypsat { $count } složky
       *[other] pokus vypsat { $count } složek
    }

search =
    .past-single = vyhledán výraz „{ $name }“
    .past-count = { $count ->
        [one] provedeno hledání
        [few] provedena { $count } hledání
       *[other] provedeno { $count } hledání
    }
    .progressive-single = hledání výrazu „{ $name }“
    .progressive-count = { $count ->
        [one] hledání
        [few] provádění { $count } hledání
       *[other] provádění { $count } hledání
    }
    .attempt-single = pokus vyhledat výraz „{ $name }“
    .attempt-count = { $count ->
        [one] pokus provést hledání
        [few] pokus provést { $count } hledání
       *[other] pokus provést { $count } hledání
    }

web-search =
    .past-count = { $count ->
        [one] prohledán web
        [few] { $count }× prohledán web
       *[other] { $count }× prohledán web
    }
    .progressive-count = hledání na webu
    .attempt-count = { $count ->
        [one] pokus prohledat web
        [few] pokus { $count }× prohledat web
       *[other] pokus { $count }× prohledat web
    }

fetch =
    .past-single = načtena stránka { $name }
    .past-count = { $count ->
        [one] načtena stránka
        [few] načteny { $count } stránky
       *[other] načteno { $count } stránek
    }
    .progressive-single = načítání stránky { $name }
    .progressive-count = { $count ->
        [one] načítání stránky
        [few] načítání { $count } stránek
       *[other] načítání { $count } stránek
    }
    .attempt-single = pokus načíst stránku { $name }
    .attempt-count = { $count ->
        [one] pokus načíst stránku
        [few] pokus načíst { $count } stránky
       *[other] pokus načíst { $count } stránek
    }

browser =
    .past-count = použit prohlížeč
    .progressive-count = práce s prohlížečem
    .attempt-count = pokus použít prohlížeč

agent =
    .past-single = spuštěn subagent { $name }
    .past-count = { $count ->
        [one] spuštěn subagent
        [few] spuštěni { $count } subagenti
       *[other] spuštěno { $count } subagentů
    }
    .progressive-single = spouštění subagenta { $name }
    .progressive-count = { $count ->
        [one] spouštění subagenta
        [few] spouštění { $count } subagentů
       *[other] spouštění { $count } subagentů
    }
    .attempt-single = pokus spustit subagenta { $name }
    .attempt-count = { $count ->
        [one] pokus spustit subagenta
        [few] pokus spustit { $count } subagenty
       *[other] pokus spustit { $count } subagentů
    }

image-generate =
    .past-count = { $count ->
        [one] vygenerován obrázek
        [few] vygenerovány { $count } obrázky
       *[other] vygenerováno { $count } obrázků
    }
    .progressive-count = { $count ->
        [one] generování obrázku
        [few] generování { $count } obrázků
       *[other] generování { $count } obrázků
    }
    .attempt-count = { $count ->
        [one] pokus vygenerovat obrázek
        [few] pokus vygenerovat { $count } obrázky
       *[other] pokus vygenerovat { $count } obrázků
    }

image-analyze =
    .past-count = { $count ->
        [one] analyzován obrázek
        [few] analyzovány { $count } obrázky
       *[other] analyzováno { $count } obrázků
    }
    .progressive-count = { $count ->
        [one] analýza obrázku
        [few] analýza { $count } obrázků
       *[other] analýza { $count } obrázků
    }
    .attempt-count = { $count ->
        [one] pokus analyzovat obrázek
        [few] pokus analyzovat { $count } obrázky
       *[other] pokus analyzovat { $count } obrázků
    }

todo =
    .past-count = aktualizován seznam úkolů
    .progressive-count = aktualizace seznamu úkolů
    .attempt-count = pokus aktualizovat seznam úkolů

ask =
    .past-count = { $count ->
        [one] položena otázka
        [few] položeny { $count } otázky
       *[other] položeno { $count } otázek
    }
    .progressive-count = { $count ->
        [one] pokládání otázky
        [few] pokládání { $count } otázek
       *[other] pokládání { $count } otázek
    }
    .attempt-count = { $count ->
        [one] pokus položit otázku
        [few] pokus položit { $count } otázky
       *[other] pokus položit { $count } otázek
    }

memory =
    .past-count = použita paměť agenta
    .progressive-count = práce s pamětí agenta
    .attempt-count = pokus použít paměť agenta

memory-delete =
    .past-count = smazána data z paměti agenta
    .progressive-count = mazání dat z paměti agenta
    .attempt-count = pokus smazat data z paměti agenta

program =
    .past-single = spuštěn program { $name }
    .past-count = { $count ->
        [one] spuštěn program
        [few] spuštěny { $count } programy
       *[other] spuštěno { $count } programů
    }
    .progressive-single = spouštění programu { $name }
    .progressive-count = { $count ->
        [one] spouštění programu
        [few] spouštění { $count } programů
       *[other] spouštění { $count } programů
    }
    .attempt-single = pokus spustit program { $name }
    .attempt-count = { $count ->
        [one] pokus spustit program
        [few] pokus spustit { $count } programy
       *[other] pokus spustit { $count } programů
    }

skill =
    .past-single = použita dovednost { $name }
    .past-count = { $count ->
        [one] použita dovednost
        [few] použity { $count } dovednosti
       *[other] použito { $count } dovedností
    }
    .progressive-single = používání dovednosti { $name }
    .progressive-count = { $count ->
        [one] používání dovednosti
        [few] používání { $count } dovedností
       *[other] používání { $count } dovedností
    }
    .attempt-single = pokus použít dovednost { $name }
    .attempt-count = { $count ->
        [one] pokus použít dovednost
        [few] pokus použít { $count } dovednosti
       *[other] pokus použít { $count } dovedností
    }

other =
    .past-single = použit nástroj { $name }
    .past-count = { $count ->
        [one] použit nástroj
        [few] použity { $count } nástroje
       *[other] použito { $count } nástrojů
    }
    .progressive-single = používání nástroje { $name }
    .progressive-count = { $count ->
        [one] používání nástroje
        [few] používání { $count } nástrojů
       *[other] používání { $count } nástrojů
    }
    .past-repeated = { $count ->
        [one] jednou použit nástroj { $name }
        [few] { $count }× použit nástroj { $name }
       *[other] { $count }× použit nástroj { $name }
    }
    .past-pair = použity nástroje { $first } a { $second }
    .attempt-single = pokus použít nástroj { $name }
    .attempt-count = { $count ->
        [one] pokus použít nástroj
        [few] pokus použít { $count } nástroje
       *[other] pokus použít { $count } nástrojů
    }

tool-search =
    .past-count = vyhledány nástroje
    .progressive-count = hledání nástrojů
    .attempt-count = pokus vyhledat nástroje

mcp-resource =
    .past-count = vyhledány zdroje MCP
    .progressive-count = hledání zdrojů MCP
    .attempt-count = pokus vyhledat zdroje MCP

plan-enter =
    .past-count = zapnut režim plánování
    .progressive-count = zapínání režimu plánování
    .attempt-count = pokus zapnout režim plánování

plan-exit =
    .past-count = předložen plán
    .progressive-count = předkládání plánu
    .attempt-count = pokus předložit plán

todo-read =
    .past-count = zkontrolován seznam úkolů
    .progressive-count = kontrola seznamu úkolů
    .attempt-count = pokus zkontrolovat seznam úkolů

command-wait =
    .past-count = čekalo se na dokončení příkazu
    .progressive-count = čekání na dokončení příkazu
    .attempt-count = pokus zjistit stav příkazu

agent-wait =
    .past-count = čekalo se na subagenta
    .progressive-count = čekání na subagenta
    .attempt-count = pokus zjistit stav subagenta

agent-start =
    .past-single = spuštěn subagent { $name } na pozadí
    .past-count = { $count ->
        [one] spuštěn subagent na pozadí
        [few] spuštěni { $count } subagenti na pozadí
       *[other] spuštěno { $count } subagentů na pozadí
    }

language-name = Čeština

line-thought = promyšleno
line-thinking = přemýšlení
line-empty = provedení
line-failed = { $count ->
    [one] { $count } chyba
    [few] { $count } chyby
   *[other] { $count } chyb
}
# (invariant)
line-cancelled = { $count } zrušení
# (invariant)
line-waiting = { $count } ke schválení
line-waiting-alone = čeká na schválení
# (invariant)
line-allowed = povoleno: { $count }
line-allowed-alone = povoleno, nezahájeno
line-more = { $count ->
    [one] +{ $count } další
    [few] +{ $count } další
   *[other] +{ $count } dalších
}
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } a { $second }
names-end = { $first } a { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## The precise style

shell-test =
    .past-count = spuštěny testy
    .progressive-count = spouštění testů
    .attempt-count = pokus spustit testy

shell-build =
    .past-count = spuštěno sestavení
    .progressive-count = sestavování
    .attempt-count = pokus spustit sestavení

shell-check =
    .past-count = spuštěny kontroly
    .progressive-count = spouštění kontrol
    .attempt-count = pokus spustit kontroly

shell-format =
    .past-count = spuštěno formátování
    .progressive-count = formátování kódu
    .attempt-count = pokus spustit formátování

shell-install =
    .past-count = nainstalovány balíčky
    .progressive-count = instalace balíčků
    .attempt-count = pokus nainstalovat balíčky

shell-git =
    .past-count = prohlédnut repozitář
    .progressive-count = prohlížení repozitáře
    .attempt-count = pokus prohlédnout repozitář

shell-commit =
    .past-count = commitovány změny
    .progressive-count = commitování změn
    .attempt-count = pokus commitovat změny

shell-push =
    .past-count = odeslány změny
    .progressive-count = odesílání změn
    .attempt-count = pokus odeslat změny

shell-force-push =
    .past-count = vynuceno odeslání změn
    .progressive-count = vynucené odesílání změn
    .attempt-count = pokus vynutit odeslání změn

file-write =
    .past-single = zapsáno do { $name }
    .past-count = { $count ->
        [one] zapsáno do souboru
        [few] zapsáno do { $count } souborů
       *[other] zapsáno do { $count } souborů
    }
    .past-list = zapsáno do { $name }
    .past-uncounted = zapsáno do souborů
    .progressive-single = zápis do { $name }
    .progressive-count = { $count ->
        [one] zápis do souboru
        [few] zápis do { $count } souborů
       *[other] zápis do { $count } souborů
    }
    .progressive-list = zápis do { $name }
    .progressive-uncounted = zápis do souborů
    .attempt-single = pokus zapsat do { $name }
    .attempt-count = { $count ->
        [one] pokus zapsat do souboru
        [few] pokus zapsat do { $count } souborů
       *[other] pokus zapsat do { $count } souborů
    }
    .attempt-list = pokus zapsat do { $name }
    .attempt-uncounted = pokus zapsat do souborů

file-remove =
    .past-single = odstraněno { $name }
    .past-count = { $count ->
        [one] odstraněn soubor
        [few] odstraněny { $count } soubory
       *[other] odstraněno { $count } souborů
    }
    .past-list = odstraněno { $name }
    .past-uncounted = odstraněny soubory
    .progressive-single = odstraňování { $name }
    .progressive-count = { $count ->
        [one] odstraňování souboru
        [few] odstraňování { $count } souborů
       *[other] odstraňování { $count } souborů
    }
    .progressive-list = odstraňování { $name }
    .progressive-uncounted = odstraňování souborů
    .attempt-single = pokus odstranit { $name }
    .attempt-count = { $count ->
        [one] pokus odstranit soubor
        [few] pokus odstranit { $count } soubory
       *[other] pokus odstranit { $count } souborů
    }
    .attempt-list = pokus odstranit { $name }
    .attempt-uncounted = pokus odstranit soubory

shell-branch =
    .past-single = spuštěn příkaz { $name }
    .past-count = { $count ->
        [one] provedena operace s větvemi
        [few] provedeny { $count } operace s větvemi
       *[other] provedeno { $count } operací s větvemi
    }
    .progressive-single = spouštění příkazu { $name }
    .progressive-count = { $count ->
        [one] provádění operace s větvemi
        [few] provádění { $count } operací s větvemi
       *[other] provádění { $count } operací s větvemi
    }
    .attempt-single = pokus spustit příkaz { $name }
    .attempt-count = { $count ->
        [one] pokus provést operaci s větvemi
        [few] pokus provést { $count } operace s větvemi
       *[other] pokus provést { $count } operací s větvemi
    }

shell-branch-delete =
    .past-single = smazána větev { $name }
    .past-count = { $count ->
        [one] smazána větev
        [few] smazány { $count } větve
       *[other] smazáno { $count } větví
    }
    .past-uncounted = smazány větve
    .progressive-single = mazání větve { $name }
    .progressive-count = { $count ->
        [one] mazání větve
        [few] mazání { $count } větví
       *[other] mazání { $count } větví
    }
    .progressive-uncounted = mazání větví
    .attempt-single = pokus smazat větev { $name }
    .attempt-count = { $count ->
        [one] pokus smazat větev
        [few] pokus smazat { $count } větve
       *[other] pokus smazat { $count } větví
    }
    .attempt-uncounted = pokus smazat větve

shell-stash =
    .past-count = spuštěn git stash
    .progressive-count = spouštění git stash
    .attempt-count = pokus spustit git stash

shell-stash-drop =
    .past-count = zahozeny změny ze stashe
    .progressive-count = zahazování změn ze stashe
    .attempt-count = pokus zahodit změny ze stashe

## The workplace words

issue-read =
    .past-single = přečten tiket { $name }
    .past-count = { $count ->
        [one] přečten tiket
        [few] přečteny { $count } tikety
       *[other] přečteno { $count } tiketů
    }
    .past-uncounted = prohlédnuty tikety
    .progressive-single = čtení tiketu { $name }
    .progressive-count = { $count ->
        [one] čtení tiketu
        [few] čtení { $count } tiketů
       *[other] čtení { $count } tiketů
    }
    .progressive-uncounted = prohlížení tiketů
    .attempt-single = pokus přečíst tiket { $name }
    .attempt-count = { $count ->
        [one] pokus přečíst tiket
        [few] pokus přečíst { $count } tikety
       *[other] pokus přečíst { $count } tiketů
    }
    .attempt-uncounted = pokus prohlédnout tikety

issue-open =
    .past-count = { $count ->
        [one] založen tiket
        [few] založeny { $count } tikety
       *[other] založeno { $count } tiketů
    }
    .progressive-count = { $count ->
        [one] zakládání tiketu
        [few] zakládání { $count } tiketů
       *[other] zakládání { $count } tiketů
    }
    .attempt-count = { $count ->
        [one] pokus založit tiket
        [few] pokus založit { $count } tikety
       *[other] pokus založit { $count } tiketů
    }

issue-update =
    .past-single = aktualizován tiket { $name }
    .past-count = { $count ->
        [one] aktualizován tiket
        [few] aktualizovány { $count } tikety
       *[other] aktualizováno { $count } tiketů
    }
    .past-uncounted = aktualizovány tikety
    .progressive-single = aktualizace tiketu { $name }
    .progressive-count = { $count ->
        [one] aktualizace tiketu
        [few] aktualizace { $count } tiketů
       *[other] aktualizace { $count } tiketů
    }
    .progressive-uncounted = aktualizace tiketů
    .attempt-single = pokus aktualizovat tiket { $name }
    .attempt-count = { $count ->
        [one] pokus aktualizovat tiket
        [few] pokus aktualizovat { $count } tikety
       *[other] pokus aktualizovat { $count } tiketů
    }
    .attempt-uncounted = pokus aktualizovat tikety

issue-close =
    .past-single = uzavřen tiket { $name }
    .past-count = { $count ->
        [one] uzavřen tiket
        [few] uzavřeny { $count } tikety
       *[other] uzavřeno { $count } tiketů
    }
    .past-uncounted = uzavřeny tikety
    .progressive-single = uzavírání tiketu { $name }
    .progressive-count = { $count ->
        [one] uzavírání tiketu
        [few] uzavírání { $count } tiketů
       *[other] uzavírání { $count } tiketů
    }
    .progressive-uncounted = uzavírání tiketů
    .attempt-single = pokus uzavřít tiket { $name }
    .attempt-count = { $count ->
        [one] pokus uzavřít tiket
        [few] pokus uzavřít { $count } tikety
       *[other] pokus uzavřít { $count } tiketů
    }
    .attempt-uncounted = pokus uzavřít tikety

pr-read =
    .past-single = přečten pull request { $name }
    .past-count = { $count ->
        [one] přečten pull request
        [few] přečteny { $count } pull requesty
       *[other] přečteno { $count } pull requestů
    }
    .past-uncounted = vypsány pull requesty
    .progressive-single = čtení pull requestu { $name }
    .progressive-count = { $count ->
        [one] čtení pull requestu
        [few] čtení { $count } pull requestů
       *[other] čtení { $count } pull requestů
    }
    .progressive-uncounted = vypisování pull requestů
    .attempt-single = pokus přečíst pull request { $name }
    .attempt-count = { $count ->
        [one] pokus přečíst pull request
        [few] pokus přečíst { $count } pull requesty
       *[other] pokus přečíst { $count } pull requestů
    }
    .attempt-uncounted = pokus vypsat pull requesty

pr-open =
    .past-count = { $count ->
        [one] založen pull request
        [few] založeny { $count } pull requesty
       *[other] založeno { $count } pull requestů
    }
    .progressive-count = { $count ->
        [one] zakládání pull requestu
        [few] zakládání { $count } pull requestů
       *[other] zakládání { $count } pull requestů
    }
    .attempt-count = { $count ->
        [one] pokus založit pull request
        [few] pokus založit { $count } pull requesty
       *[other] pokus založit { $count } pull requestů
    }

pr-update =
    .past-single = aktualizován pull request { $name }
    .past-count = { $count ->
        [one] aktualizován pull request
        [few] aktualizovány { $count } pull requesty
       *[other] aktualizováno { $count } pull requestů
    }
    .past-uncounted = aktualizovány pull requesty
    .progressive-single = aktualizace pull requestu { $name }
    .progressive-count = { $count ->
        [one] aktualizace pull requestu
        [few] aktualizace { $count } pull requestů
       *[other] aktualizace { $count } pull requestů
    }
    .progressive-uncounted = aktualizace pull requestů
    .attempt-single = pokus aktualizovat pull request { $name }
    .attempt-count = { $count ->
        [one] pokus aktualizovat pull request
        [few] pokus aktualizovat { $count } pull requesty
       *[other] pokus aktualizovat { $count } pull requestů
    }
    .attempt-uncounted = pokus aktualizovat pull requesty

pr-close =
    .past-single = uzavřen pull request { $name }
    .past-count = { $count ->
        [one] uzavřen pull request
        [few] uzavřeny { $count } pull requesty
       *[other] uzavřeno { $count } pull requestů
    }
    .past-uncounted = uzavřeny pull requesty
    .progressive-single = uzavírání pull requestu { $name }
    .progressive-count = { $count ->
        [one] uzavírání pull requestu
        [few] uzavírání { $count } pull requestů
       *[other] uzavírání { $count } pull requestů
    }
    .progressive-uncounted = uzavírání pull requestů
    .attempt-single = pokus uzavřít pull request { $name }
    .attempt-count = { $count ->
        [one] pokus uzavřít pull request
        [few] pokus uzavřít { $count } pull requesty
       *[other] pokus uzavřít { $count } pull requestů
    }
    .attempt-uncounted = pokus uzavřít pull requesty

pr-review =
    .past-single = zrevidován pull request { $name }
    .past-count = { $count ->
        [one] zrevidován pull request
        [few] zrevidovány { $count } pull requesty
       *[other] zrevidováno { $count } pull requestů
    }
    .past-uncounted = zrevidovány pull requesty
    .progressive-single = revize pull requestu { $name }
    .progressive-count = { $count ->
        [one] revize pull requestu
        [few] revize { $count } pull requestů
       *[other] revize { $count } pull requestů
    }
    .progressive-uncounted = revize pull requestů
    .attempt-single = pokus zrevidovat pull request { $name }
    .attempt-count = { $count ->
        [one] pokus zrevidovat pull request
        [few] pokus zrevidovat { $count } pull requesty
       *[other] pokus zrevidovat { $count } pull requestů
    }
    .attempt-uncounted = pokus zrevidovat pull requesty

pr-merge =
    .past-single = sloučen pull request { $name }
    .past-count = { $count ->
        [one] sloučen pull request
        [few] sloučeny { $count } pull requesty
       *[other] sloučeno { $count } pull requestů
    }
    .progressive-single = slučování pull requestu { $name }
    .progressive-count = { $count ->
        [one] slučování pull requestu
        [few] slučování { $count } pull requestů
       *[other] slučování { $count } pull requestů
    }
    .attempt-single = pokus sloučit pull request { $name }
    .attempt-count = { $count ->
        [one] pokus sloučit pull request
        [few] pokus sloučit { $count } pull requesty
       *[other] pokus sloučit { $count } pull requestů
    }

comment =
    .past-count = { $count ->
        [one] přidán komentář
        [few] přidány { $count } komentáře
       *[other] přidáno { $count } komentářů
    }
    .progressive-count = { $count ->
        [one] přidávání komentáře
        [few] přidávání { $count } komentářů
       *[other] přidávání { $count } komentářů
    }
    .attempt-count = { $count ->
        [one] pokus přidat komentář
        [few] pokus přidat { $count } komentáře
       *[other] pokus přidat { $count } komentářů
    }

ci-check =
    .past-count = zkontrolován stav CI
    .progressive-count = kontrola stavu CI
    .attempt-count = pokus zkontrolovat stav CI

repo-read =
    .past-count = prohlédnut vzdálený repozitář
    .progressive-count = prohlížení vzdáleného repozitáře
    .attempt-count = pokus prohlédnout vzdálený repozitář

page-read =
    .past-count = { $count ->
        [one] přečtena stránka
        [few] přečteny { $count } stránky
       *[other] přečteno { $count } stránek
    }
    .past-uncounted = prohlédnuty stránky
    .progressive-count = { $count ->
        [one] čtení stránky
        [few] čtení { $count } stránek
       *[other] čtení { $count } stránek
    }
    .progressive-uncounted = prohlížení stránek
    .attempt-count = { $count ->
        [one] pokus přečíst stránku
        [few] pokus přečíst { $count } stránky
       *[other] pokus přečíst { $count } stránek
    }
    .attempt-uncounted = pokus prohlédnout stránky

page-create =
    .past-count = { $count ->
        [one] vytvořena stránka
        [few] vytvořeny { $count } stránky
       *[other] vytvořeno { $count } stránek
    }
    .progressive-count = { $count ->
        [one] vytváření stránky
        [few] vytváření { $count } stránek
       *[other] vytváření { $count } stránek
    }
    .attempt-count = { $count ->
        [one] pokus vytvořit stránku
        [few] pokus vytvořit { $count } stránky
       *[other] pokus vytvořit { $count } stránek
    }

page-update =
    .past-count = { $count ->
        [one] upravena stránka
        [few] upraveny { $count } stránky
       *[other] upraveno { $count } stránek
    }
    .past-uncounted = upraveny stránky
    .progressive-count = { $count ->
        [one] úprava stránky
        [few] úprava { $count } stránek
       *[other] úprava { $count } stránek
    }
    .progressive-uncounted = úprava stránek
    .attempt-count = { $count ->
        [one] pokus upravit stránku
        [few] pokus upravit { $count } stránky
       *[other] pokus upravit { $count } stránek
    }
    .attempt-uncounted = pokus upravit stránky

message-read =
    .past-count = přečteny zprávy
    .progressive-count = čtení zpráv
    .attempt-count = pokus přečíst zprávy

message-send =
    .past-count = { $count ->
        [one] odeslána zpráva
        [few] odeslány { $count } zprávy
       *[other] odesláno { $count } zpráv
    }
    .progressive-count = { $count ->
        [one] odesílání zprávy
        [few] odesílání { $count } zpráv
       *[other] odesílání { $count } zpráv
    }
    .attempt-count = { $count ->
        [one] pokus odeslat zprávu
        [few] pokus odeslat { $count } zprávy
       *[other] pokus odeslat { $count } zpráv
    }

email-read =
    .past-count = { $count ->
        [one] přečten e-mail
        [few] přečteny { $count } e-maily
       *[other] přečteno { $count } e-mailů
    }
    .past-uncounted = prohlédnuty e-maily
    .progressive-count = { $count ->
        [one] čtení e-mailu
        [few] čtení { $count } e-mailů
       *[other] čtení { $count } e-mailů
    }
    .progressive-uncounted = prohlížení e-mailů
    .attempt-count = { $count ->
        [one] pokus přečíst e-mail
        [few] pokus přečíst { $count } e-maily
       *[other] pokus přečíst { $count } e-mailů
    }
    .attempt-uncounted = pokus prohlédnout e-maily

email-send =
    .past-count = { $count ->
        [one] odeslán e-mail
        [few] odeslány { $count } e-maily
       *[other] odesláno { $count } e-mailů
    }
    .progressive-count = { $count ->
        [one] odesílání e-mailu
        [few] odesílání { $count } e-mailů
       *[other] odesílání { $count } e-mailů
    }
    .attempt-count = { $count ->
        [one] pokus odeslat e-mail
        [few] pokus odeslat { $count } e-maily
       *[other] pokus odeslat { $count } e-mailů
    }

database =
    .past-count = spuštěn kód SQL
    .progressive-count = spouštění kódu SQL
    .attempt-count = pokus spustit kód SQL

docs-lookup =
    .past-count = prohlédnuta dokumentace
    .progressive-count = prohlížení dokumentace
    .attempt-count = pokus prohlédnout dokumentaci

app-operate =
    .past-count = ovládána aplikace
    .progressive-count = ovládání aplikace
    .attempt-count = pokus ovládat aplikaci
