### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] een opdracht uitgevoerd
       *[other] { $count } opdrachten uitgevoerd
    }
    .progressive-count = { $count ->
        [one] voert een opdracht uit
       *[other] voert { $count } opdrachten uit
    }

create =
    .past-single = { $name } aangemaakt
    .past-count = { $count ->
        [one] een bestand aangemaakt
       *[other] { $count } bestanden aangemaakt
    }
    .past-list = { $name } aangemaakt
    .progressive-single = maakt { $name } aan
    .progressive-count = { $count ->
        [one] maakt een bestand aan
       *[other] maakt { $count } bestanden aan
    }
    .progressive-list = maakt { $name } aan
    .attempt-single = geprobeerd { $name } aan te maken
    .attempt-count = { $count ->
        [one] geprobeerd een bestand aan te maken
       *[other] geprobeerd { $count } bestanden aan te maken
    }

edit =
    .past-single = { $name } bewerkt
    .past-count = { $count ->
        [one] een bestand bewerkt
       *[other] { $count } bestanden bewerkt
    }
    .past-list = { $name } bewerkt
    .progressive-single = bewerkt { $name }
    .progressive-count = { $count ->
        [one] bewerkt een bestand
       *[other] bewerkt { $count } bestanden
    }
    .progressive-list = bewerkt { $name }
    .attempt-single = geprobeerd { $name } te bewerken
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te bewerken
       *[other] geprobeerd { $count } bestanden te bewerken
    }

delete =
    .past-single = { $name } verwijderd
    .past-count = { $count ->
        [one] een bestand verwijderd
       *[other] { $count } bestanden verwijderd
    }
    .past-list = { $name } verwijderd
    .progressive-single = verwijdert { $name }
    .progressive-count = { $count ->
        [one] verwijdert een bestand
       *[other] verwijdert { $count } bestanden
    }
    .progressive-list = verwijdert { $name }
    .attempt-single = geprobeerd { $name } te verwijderen
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te verwijderen
       *[other] geprobeerd { $count } bestanden te verwijderen
    }

read =
    .past-single = { $name } gelezen
    .past-count = { $count ->
        [one] een bestand gelezen
       *[other] { $count } bestanden gelezen
    }
    .past-list = { $name } gelezen
    .progressive-single = leest { $name }
    .progressive-count = { $count ->
        [one] leest een bestand
       *[other] leest { $count } bestanden
    }
    .progressive-list = leest { $name }

list =
    .past-count = { $count ->
        [one] een map bekeken
       *[other] { $count } mappen bekeken
    }
    .progressive-count = { $count ->
        [one] bekijkt een map
       *[other] bekijkt { $count } mappen
    }

search =
    .past-single = gezocht naar ‘{ $name }’
    .past-count = { $count ->
        [one] gezocht naar een patroon
       *[other] gezocht naar { $count } patronen
    }
    .progressive-single = zoekt naar ‘{ $name }’
    .progressive-count = { $count ->
        [one] zoekt naar een patroon
       *[other] zoekt naar { $count } patronen
    }

web-search =
    .past-count = { $count ->
        [one] op het web gezocht
       *[other] { $count } keer op het web gezocht
    }
    .progressive-count = zoekt op het web

fetch =
    .past-single = { $name } opgehaald
    .past-count = { $count ->
        [one] een pagina opgehaald
       *[other] { $count } pagina’s opgehaald
    }
    .progressive-single = haalt { $name } op
    .progressive-count = { $count ->
        [one] haalt een pagina op
       *[other] haalt { $count } pagina’s op
    }

browser =
    .past-count = de browser bediend
    .progressive-count = bedient de browser

agent =
    .past-single = subagent { $name } uitgevoerd
    .past-count = { $count ->
        [one] een subagent uitgevoerd
       *[other] { $count } subagents uitgevoerd
    }
    .progressive-single = voert subagent { $name } uit
    .progressive-count = { $count ->
        [one] voert een subagent uit
       *[other] voert { $count } subagents uit
    }

image-generate =
    .past-count = { $count ->
        [one] een afbeelding gegenereerd
       *[other] { $count } afbeeldingen gegenereerd
    }
    .progressive-count = { $count ->
        [one] genereert een afbeelding
       *[other] genereert { $count } afbeeldingen
    }

image-analyze =
    .past-count = { $count ->
        [one] een afbeelding geanalyseerd
       *[other] { $count } afbeeldingen geanalyseerd
    }
    .progressive-count = { $count ->
        [one] analyseert een afbeelding
       *[other] analyseert { $count } afbeeldingen
    }

todo =
    .past-count = takenlijst bijgewerkt
    .progressive-count = werkt de takenlijst bij

ask =
    .past-count = { $count ->
        [one] een vraag gesteld
       *[other] { $count } vragen gesteld
    }
    .progressive-count = { $count ->
        [one] stelt een vraag
       *[other] stelt { $count } vragen
    }

memory =
    .past-count = eigen geheugen gebruikt
    .progressive-count = gebruikt het eigen geheugen

program =
    .past-single = programma { $name } uitgevoerd
    .past-count = { $count ->
        [one] een programma uitgevoerd
       *[other] { $count } programma’s uitgevoerd
    }
    .progressive-single = voert programma { $name } uit
    .progressive-count = { $count ->
        [one] voert een programma uit
       *[other] voert { $count } programma’s uit
    }

skill =
    .past-single = vaardigheid { $name } gebruikt
    .past-count = { $count ->
        [one] een vaardigheid gebruikt
       *[other] { $count } vaardigheden gebruikt
    }
    .progressive-single = gebruikt vaardigheid { $name }
    .progressive-count = { $count ->
        [one] gebruikt een vaardigheid
       *[other] gebruikt { $count } vaardigheden
    }

other =
    .past-single = { $name } gebruikt
    .past-count = { $count ->
        [one] een tool gebruikt
       *[other] { $count } tools gebruikt
    }
    .progressive-single = gebruikt { $name }
    .progressive-count = { $count ->
        [one] gebruikt een tool
       *[other] gebruikt { $count } tools
    }
    .past-repeated = { $count ->
        [one] { $name } één keer gebruikt
       *[other] { $name } { $count } keer gebruikt
    }
    .past-pair = { $first } en { $second } gebruikt

shell-test =
    .past-count = tests uitgevoerd
    .progressive-count = voert tests uit

shell-build =
    .past-count = een build uitgevoerd
    .progressive-count = voert een build uit

shell-check =
    .past-count = controles uitgevoerd
    .progressive-count = voert controles uit

shell-format =
    .past-count = een formatter uitgevoerd
    .progressive-count = voert een formatter uit

shell-install =
    .past-count = pakketten geïnstalleerd
    .progressive-count = installeert pakketten
    .attempt-count = geprobeerd pakketten te installeren

shell-git =
    .past-count = de repository bekeken
    .progressive-count = bekijkt de repository

shell-commit =
    .past-count = wijzigingen gecommit
    .progressive-count = commit wijzigingen
    .attempt-count = geprobeerd wijzigingen te committen

shell-push =
    .past-count = wijzigingen gepusht
    .progressive-count = pusht wijzigingen
    .attempt-count = geprobeerd wijzigingen te pushen

tool-search =
    .past-count = tools opgezocht
    .progressive-count = zoekt tools op

mcp-resource =
    .past-count = MCP-bronnen geraadpleegd
    .progressive-count = raadpleegt MCP-bronnen

plan-enter =
    .past-count = planmodus gestart
    .progressive-count = start de planmodus
    .attempt-count = geprobeerd de planmodus te starten

plan-exit =
    .past-count = een plan voorgelegd
    .progressive-count = legt een plan voor

line-thought = nagedacht
line-thinking = denkt na
line-empty = uitvoering
# (invariant)
line-failed = { $count } mislukt
# (invariant)
line-cancelled = { $count } geannuleerd
line-waiting = { $count ->
    [one] { $count } wacht op goedkeuring
   *[other] { $count } wachten op goedkeuring
}
line-waiting-alone = wacht op goedkeuring
# (invariant)
line-more = nog { $count }
line-separator = { ", " }
names-pair = { $first } en { $second }
names-end = { $first } en { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } u { $minutes } min
