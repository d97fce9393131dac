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
    .attempt-count = { $count ->
        [one] geprobeerd een opdracht uit te voeren
       *[other] geprobeerd { $count } opdrachten uit te voeren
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
    .attempt-list = geprobeerd { $name } aan te maken

edit =
    .past-single = { $name } bewerkt
    .past-count = { $count ->
        [one] een bestand bewerkt
       *[other] { $count } bestanden bewerkt
    }
    .past-list = { $name } bewerkt
    .progressive-single = is { $name } aan het bewerken
    .progressive-count = { $count ->
        [one] is een bestand aan het bewerken
       *[other] is { $count } bestanden aan het bewerken
    }
    .progressive-list = is { $name } aan het bewerken
    .attempt-single = geprobeerd { $name } te bewerken
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te bewerken
       *[other] geprobeerd { $count } bestanden te bewerken
    }
    .attempt-list = geprobeerd { $name } te bewerken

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
    .attempt-list = geprobeerd { $name } te verwijderen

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
    .attempt-single = geprobeerd { $name } te lezen
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te lezen
       *[other] geprobeerd { $count } bestanden te lezen
    }
    .attempt-list = geprobeerd { $name } te lezen

list =
    .past-count = { $count ->
        [one] een map bekeken
       *[other] { $count } mappen bekeken
    }
    .progressive-count = { $count ->
        [one] bekijkt een map
       *[other] bekijkt { $count } mappen
    }
    .attempt-count = { $count ->
        [one] geprobeerd een map te bekijken
       *[other] geprobeerd { $count } mappen te bekijken
    }

search =
    .past-single = gezocht naar ‘{ $name }’
    .past-count = { $count ->
        [one] een zoekopdracht uitgevoerd
       *[other] { $count } zoekopdrachten uitgevoerd
    }
    .progressive-single = zoekt naar ‘{ $name }’
    .progressive-count = { $count ->
        [one] voert een zoekopdracht uit
       *[other] voert { $count } zoekopdrachten uit
    }
    .attempt-single = geprobeerd te zoeken naar ‘{ $name }’
    .attempt-count = { $count ->
        [one] geprobeerd een zoekopdracht uit te voeren
       *[other] geprobeerd { $count } zoekopdrachten uit te voeren
    }

web-search =
    .past-count = { $count ->
        [one] op het web gezocht
       *[other] { $count } keer op het web gezocht
    }
    .progressive-count = zoekt op het web
    .attempt-count = { $count ->
        [one] geprobeerd op het web te zoeken
       *[other] geprobeerd { $count } keer op het web te zoeken
    }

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
    .attempt-single = geprobeerd { $name } op te halen
    .attempt-count = { $count ->
        [one] geprobeerd een pagina op te halen
       *[other] geprobeerd { $count } pagina’s op te halen
    }

browser =
    .past-count = de browser bediend
    .progressive-count = bedient de browser
    .attempt-count = geprobeerd de browser te bedienen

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
    .attempt-single = geprobeerd subagent { $name } uit te voeren
    .attempt-count = { $count ->
        [one] geprobeerd een subagent uit te voeren
       *[other] geprobeerd { $count } subagents uit te voeren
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
    .attempt-count = { $count ->
        [one] geprobeerd een afbeelding te genereren
       *[other] geprobeerd { $count } afbeeldingen te genereren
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
    .attempt-count = { $count ->
        [one] geprobeerd een afbeelding te analyseren
       *[other] geprobeerd { $count } afbeeldingen te analyseren
    }

todo =
    .past-count = takenlijst bijgewerkt
    .progressive-count = werkt de takenlijst bij
    .attempt-count = geprobeerd de takenlijst bij te werken

ask =
    .past-count = { $count ->
        [one] een vraag gesteld
       *[other] { $count } vragen gesteld
    }
    .progressive-count = { $count ->
        [one] stelt een vraag
       *[other] stelt { $count } vragen
    }
    .attempt-count = { $count ->
        [one] geprobeerd een vraag te stellen
       *[other] geprobeerd { $count } vragen te stellen
    }

memory =
    .past-count = eigen geheugen gebruikt
    .progressive-count = is het eigen geheugen aan het gebruiken
    .attempt-count = geprobeerd eigen geheugen te gebruiken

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
    .attempt-single = geprobeerd programma { $name } uit te voeren
    .attempt-count = { $count ->
        [one] geprobeerd een programma uit te voeren
       *[other] geprobeerd { $count } programma’s uit te voeren
    }

skill =
    .past-single = vaardigheid { $name } gebruikt
    .past-count = { $count ->
        [one] een vaardigheid gebruikt
       *[other] { $count } vaardigheden gebruikt
    }
    .progressive-single = is vaardigheid { $name } aan het gebruiken
    .progressive-count = { $count ->
        [one] is een vaardigheid aan het gebruiken
       *[other] is { $count } vaardigheden aan het gebruiken
    }
    .attempt-single = geprobeerd vaardigheid { $name } te gebruiken
    .attempt-count = { $count ->
        [one] geprobeerd een vaardigheid te gebruiken
       *[other] geprobeerd { $count } vaardigheden te gebruiken
    }

other =
    .past-single = { $name } gebruikt
    .past-count = { $count ->
        [one] een tool gebruikt
       *[other] { $count } tools gebruikt
    }
    .progressive-single = is { $name } aan het gebruiken
    .progressive-count = { $count ->
        [one] is een tool aan het gebruiken
       *[other] is { $count } tools aan het gebruiken
    }
    .past-repeated = { $count ->
        [one] { $name } één keer gebruikt
       *[other] { $name } { $count } keer gebruikt
    }
    .past-pair = { $first } en { $second } gebruikt
    .attempt-single = geprobeerd { $name } te gebruiken
    .attempt-count = { $count ->
        [one] geprobeerd een tool te gebruiken
       *[other] geprobeerd { $count } tools te gebruiken
    }

shell-test =
    .past-count = tests uitgevoerd
    .progressive-count = voert tests uit
    .attempt-count = geprobeerd tests uit te voeren

shell-build =
    .past-count = een build uitgevoerd
    .progressive-count = voert een build uit
    .attempt-count = geprobeerd een build uit te voeren

shell-check =
    .past-count = controles uitgevoerd
    .progressive-count = voert controles uit
    .attempt-count = geprobeerd controles uit te voeren

shell-format =
    .past-count = een formatter uitgevoerd
    .progressive-count = voert een formatter uit
    .attempt-count = geprobeerd een formatter uit te voeren

shell-install =
    .past-count = pakketten geïnstalleerd
    .progressive-count = installeert pakketten
    .attempt-count = geprobeerd pakketten te installeren

shell-git =
    .past-count = de repository bekeken
    .progressive-count = bekijkt de repository
    .attempt-count = geprobeerd de repository te bekijken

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
    .attempt-count = geprobeerd tools op te zoeken

mcp-resource =
    .past-count = MCP-bronnen geraadpleegd
    .progressive-count = raadpleegt MCP-bronnen
    .attempt-count = geprobeerd MCP-bronnen te raadplegen

plan-enter =
    .past-count = planmodus gestart
    .progressive-count = start de planmodus
    .attempt-count = geprobeerd de planmodus te starten

plan-exit =
    .past-count = een plan voorgelegd
    .progressive-count = legt een plan voor
    .attempt-count = geprobeerd een plan voor te leggen

todo-read =
    .past-count = takenlijst bekeken
    .progressive-count = bekijkt de takenlijst
    .attempt-count = geprobeerd de takenlijst te bekijken

command-wait =
    .past-count = op een opdracht gewacht
    .progressive-count = wacht op een opdracht
    .attempt-count = geprobeerd op een opdracht te wachten

agent-wait =
    .past-count = op een subagent gewacht
    .progressive-count = wacht op een subagent
    .attempt-count = geprobeerd op een subagent te wachten

agent-start =
    .past-single = subagent { $name } gestart
    .past-count = { $count ->
        [one] een subagent gestart
       *[other] { $count } subagents gestart
    }

file-write =
    .past-count = bestanden geschreven
    .progressive-count = schrijft bestanden
    .attempt-count = geprobeerd bestanden te schrijven

file-move =
    .past-count = bestanden verplaatst
    .progressive-count = is bestanden aan het verplaatsen
    .attempt-count = geprobeerd bestanden te verplaatsen

file-remove =
    .past-count = bestanden verwijderd
    .progressive-count = verwijdert bestanden
    .attempt-count = geprobeerd bestanden te verwijderen

shell-branch =
    .past-count = met branches gewerkt
    .progressive-count = werkt met branches
    .attempt-count = geprobeerd met branches te werken

shell-stash =
    .past-count = met de stash gewerkt
    .progressive-count = werkt met de stash
    .attempt-count = geprobeerd met de stash te werken

issue-read =
    .past-count = issues bekeken
    .progressive-count = bekijkt issues
    .attempt-count = geprobeerd issues te bekijken

issue-open =
    .past-count = { $count ->
        [one] een issue geopend
       *[other] { $count } issues geopend
    }
    .progressive-count = { $count ->
        [one] opent een issue
       *[other] opent { $count } issues
    }
    .attempt-count = { $count ->
        [one] geprobeerd een issue te openen
       *[other] geprobeerd { $count } issues te openen
    }

issue-update =
    .past-count = issues bijgewerkt
    .progressive-count = werkt issues bij
    .attempt-count = geprobeerd issues bij te werken

pr-read =
    .past-count = pull requests bekeken
    .progressive-count = bekijkt pull requests
    .attempt-count = geprobeerd pull requests te bekijken

pr-open =
    .past-count = { $count ->
        [one] een pull request geopend
       *[other] { $count } pull requests geopend
    }
    .progressive-count = { $count ->
        [one] opent een pull request
       *[other] opent { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] geprobeerd een pull request te openen
       *[other] geprobeerd { $count } pull requests te openen
    }

pr-update =
    .past-count = pull requests bijgewerkt
    .progressive-count = werkt pull requests bij
    .attempt-count = geprobeerd pull requests bij te werken

pr-review =
    .past-count = pull requests beoordeeld
    .progressive-count = beoordeelt pull requests
    .attempt-count = geprobeerd pull requests te beoordelen

pr-merge =
    .past-count = { $count ->
        [one] een pull request samengevoegd
       *[other] { $count } pull requests samengevoegd
    }
    .progressive-count = { $count ->
        [one] voegt een pull request samen
       *[other] voegt { $count } pull requests samen
    }
    .attempt-count = { $count ->
        [one] geprobeerd een pull request samen te voegen
       *[other] geprobeerd { $count } pull requests samen te voegen
    }

comment =
    .past-count = gereageerd
    .progressive-count = reageert
    .attempt-count = geprobeerd te reageren

ci-check =
    .past-count = de CI-status bekeken
    .progressive-count = bekijkt de CI-status
    .attempt-count = geprobeerd de CI-status te bekijken

repo-read =
    .past-count = de repository bekeken
    .progressive-count = bekijkt de repository
    .attempt-count = geprobeerd de repository te bekijken

page-read =
    .past-count = pagina’s bekeken
    .progressive-count = bekijkt pagina’s
    .attempt-count = geprobeerd pagina’s te bekijken

page-update =
    .past-count = pagina’s bijgewerkt
    .progressive-count = werkt pagina’s bij
    .attempt-count = geprobeerd pagina’s bij te werken

message-read =
    .past-count = berichten bekeken
    .progressive-count = bekijkt berichten
    .attempt-count = geprobeerd berichten te bekijken

message-send =
    .past-count = { $count ->
        [one] een bericht verzonden
       *[other] { $count } berichten verzonden
    }
    .progressive-count = { $count ->
        [one] verzendt een bericht
       *[other] verzendt { $count } berichten
    }
    .attempt-count = { $count ->
        [one] geprobeerd een bericht te verzenden
       *[other] geprobeerd { $count } berichten te verzenden
    }

email-read =
    .past-count = e-mails bekeken
    .progressive-count = bekijkt e-mails
    .attempt-count = geprobeerd e-mails te bekijken

email-send =
    .past-count = { $count ->
        [one] een e-mail verzonden
       *[other] { $count } e-mails verzonden
    }
    .progressive-count = { $count ->
        [one] verzendt een e-mail
       *[other] verzendt { $count } e-mails
    }
    .attempt-count = { $count ->
        [one] geprobeerd een e-mail te verzenden
       *[other] geprobeerd { $count } e-mails te verzenden
    }

database =
    .past-count = een database bevraagd
    .progressive-count = bevraagt een database
    .attempt-count = geprobeerd een database te bevragen

docs-lookup =
    .past-count = de documentatie bekeken
    .progressive-count = bekijkt de documentatie
    .attempt-count = geprobeerd de documentatie te bekijken

app-operate =
    .past-count = met een app gewerkt
    .progressive-count = werkt met een app
    .attempt-count = geprobeerd met een app te werken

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
line-allowed = { $count } toegestaan
line-allowed-alone = toegestaan, niet gestart
# (invariant)
line-more = nog { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } en { $second }
names-end = { $first } en { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } u { $minutes } min
