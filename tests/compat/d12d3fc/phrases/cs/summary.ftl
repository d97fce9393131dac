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

search =
    .past-single = vyhledán výraz „{ $name }“
    .past-count = { $count ->
        [one] vyhledán výraz
        [few] vyhledány { $count } výrazy
       *[other] vyhledáno { $count } výrazů
    }
    .progressive-single = hledání výrazu „{ $name }“
    .progressive-count = { $count ->
        [one] hledání výrazu
        [few] hledání { $count } výrazů
       *[other] hledání { $count } výrazů
    }

web-search =
    .past-count = { $count ->
        [one] prohledán web
        [few] { $count }× prohledán web
       *[other] { $count }× prohledán web
    }
    .progressive-count = hledání na webu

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

browser =
    .past-count = použit prohlížeč
    .progressive-count = práce s prohlížečem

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

todo =
    .past-count = aktualizován seznam úkolů
    .progressive-count = aktualizace seznamu úkolů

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

memory =
    .past-count = použita paměť agenta
    .progressive-count = práce s pamětí agenta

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

shell-test =
    .past-count = spuštěny testy
    .progressive-count = spouštění testů

shell-build =
    .past-count = spuštěno sestavení
    .progressive-count = sestavování

shell-check =
    .past-count = spuštěny kontroly
    .progressive-count = spouštění kontrol

shell-format =
    .past-count = spuštěno formátování
    .progressive-count = formátování kódu

shell-install =
    .past-count = nainstalovány balíčky
    .progressive-count = instalace balíčků
    .attempt-count = pokus nainstalovat balíčky

shell-git =
    .past-count = prohlédnut repozitář
    .progressive-count = prohlížení repozitáře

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

mcp-resource =
    .past-count = vyhledány zdroje MCP
    .progressive-count = hledání zdrojů MCP

plan-enter =
    .past-count = zapnut režim plánování
    .progressive-count = zapínání režimu plánování
    .attempt-count = pokus zapnout režim plánování

plan-exit =
    .past-count = předložen plán
    .progressive-count = předkládání plánu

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
line-more = { $count ->
    [one] +{ $count } další
    [few] +{ $count } další
   *[other] +{ $count } dalších
}
line-separator = { ", " }
names-pair = { $first } a { $second }
names-end = { $first } a { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
