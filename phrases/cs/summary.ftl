### Model-written; not reviewed by a native speaker.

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
    .past-count = vytvořen commit
    .progressive-count = vytváření commitu
    .attempt-count = pokus vytvořit commit

shell-push =
    .past-count = odeslány změny
    .progressive-count = odesílání změn
    .attempt-count = pokus odeslat změny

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
    .past-count = vyčkáno na příkaz
    .progressive-count = čekání na příkaz
    .attempt-count = pokus počkat na příkaz

agent-wait =
    .past-count = vyčkáno na subagenta
    .progressive-count = čekání na subagenta
    .attempt-count = pokus počkat na subagenta

agent-start =
    .past-single = spuštěn subagent { $name } na pozadí
    .past-count = { $count ->
        [one] spuštěn subagent na pozadí
        [few] spuštěni { $count } subagenti na pozadí
       *[other] spuštěno { $count } subagentů na pozadí
    }

file-write =
    .past-count = zapsány soubory
    .progressive-count = zápis souborů
    .attempt-count = pokus zapsat soubory

file-move =
    .past-count = přesunuty soubory
    .progressive-count = přesouvání souborů
    .attempt-count = pokus přesunout soubory

file-remove =
    .past-count = odstraněny soubory
    .progressive-count = odstraňování souborů
    .attempt-count = pokus odstranit soubory

shell-branch =
    .past-count = provedena práce s větvemi
    .progressive-count = práce s větvemi
    .attempt-count = pokus pracovat s větvemi

shell-stash =
    .past-count = provedena práce se stashem
    .progressive-count = práce se stashem
    .attempt-count = pokus pracovat se stashem

issue-read =
    .past-count = prohlédnuty tikety
    .progressive-count = prohlížení tiketů
    .attempt-count = pokus prohlédnout tikety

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
    .past-count = aktualizovány tikety
    .progressive-count = aktualizace tiketů
    .attempt-count = pokus aktualizovat tikety

pr-read =
    .past-count = prohlédnuty pull requesty
    .progressive-count = prohlížení pull requestů
    .attempt-count = pokus prohlédnout pull requesty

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
    .past-count = aktualizovány pull requesty
    .progressive-count = aktualizace pull requestů
    .attempt-count = pokus aktualizovat pull requesty

pr-review =
    .past-count = zrevidovány pull requesty
    .progressive-count = revize pull requestů
    .attempt-count = pokus zrevidovat pull requesty

pr-merge =
    .past-count = { $count ->
        [one] sloučen pull request
        [few] sloučeny { $count } pull requesty
       *[other] sloučeno { $count } pull requestů
    }
    .progressive-count = { $count ->
        [one] slučování pull requestu
        [few] slučování { $count } pull requestů
       *[other] slučování { $count } pull requestů
    }
    .attempt-count = { $count ->
        [one] pokus sloučit pull request
        [few] pokus sloučit { $count } pull requesty
       *[other] pokus sloučit { $count } pull requestů
    }

comment =
    .past-count = přidán komentář
    .progressive-count = přidávání komentáře
    .attempt-count = pokus přidat komentář

ci-check =
    .past-count = prohlédnut stav CI
    .progressive-count = prohlížení stavu CI
    .attempt-count = pokus prohlédnout stav CI

repo-read =
    .past-count = prohlédnut repozitář
    .progressive-count = prohlížení repozitáře
    .attempt-count = pokus prohlédnout repozitář

page-read =
    .past-count = prohlédnuty stránky
    .progressive-count = prohlížení stránek
    .attempt-count = pokus prohlédnout stránky

page-update =
    .past-count = aktualizovány stránky
    .progressive-count = aktualizace stránek
    .attempt-count = pokus aktualizovat stránky

message-read =
    .past-count = prohlédnuty zprávy
    .progressive-count = prohlížení zpráv
    .attempt-count = pokus prohlédnout zprávy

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
    .past-count = prohlédnuty e-maily
    .progressive-count = prohlížení e-mailů
    .attempt-count = pokus prohlédnout e-maily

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
    .past-count = proveden dotaz do databáze
    .progressive-count = dotazování databáze
    .attempt-count = pokus provést dotaz do databáze

docs-lookup =
    .past-count = prohlédnuta dokumentace
    .progressive-count = prohlížení dokumentace
    .attempt-count = pokus prohlédnout dokumentaci

app-operate =
    .past-count = provedena práce s aplikací
    .progressive-count = práce s aplikací
    .attempt-count = pokus pracovat s aplikací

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
