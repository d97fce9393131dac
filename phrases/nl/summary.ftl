### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = { $name } verplaatst
    .past-count = { $count ->
        [one] een bestand verplaatst
       *[other] { $count } bestanden verplaatst
    }
    .past-list = { $name } verplaatst
    .past-uncounted = bestanden verplaatst
    .progressive-single = is { $name } aan het verplaatsen
    .progressive-count = { $count ->
        [one] is een bestand aan het verplaatsen
       *[other] is { $count } bestanden aan het verplaatsen
    }
    .progressive-list = is { $name } aan het verplaatsen
    .progressive-uncounted = is bestanden aan het verplaatsen
    .attempt-single = geprobeerd { $name } te verplaatsen
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te verplaatsen
       *[other] geprobeerd { $count } bestanden te verplaatsen
    }
    .attempt-list = geprobeerd { $name } te verplaatsen
    .attempt-uncounted = geprobeerd bestanden te verplaatsen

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

memory-delete =
    .past-count = notities uit eigen geheugen verwijderd
    .progressive-count = verwijdert notities uit het eigen geheugen
    .attempt-count = geprobeerd notities uit eigen geheugen te verwijderen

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
    .past-count = gewacht op het einde van een opdracht
    .progressive-count = wacht op het einde van een opdracht
    .attempt-count = geprobeerd de status van een opdracht op te vragen

agent-wait =
    .past-count = op een subagent gewacht
    .progressive-count = wacht op een subagent
    .attempt-count = geprobeerd de status van een subagent op te vragen

agent-start =
    .past-single = subagent { $name } gestart
    .past-count = { $count ->
        [one] een subagent gestart
       *[other] { $count } subagents gestart
    }

language-name = Nederlands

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

## The precise style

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

shell-force-push =
    .past-count = wijzigingen geforceerd gepusht
    .progressive-count = pusht wijzigingen geforceerd
    .attempt-count = geprobeerd wijzigingen geforceerd te pushen

file-write =
    .past-single = naar { $name } geschreven
    .past-count = { $count ->
        [one] naar een bestand geschreven
       *[other] naar { $count } bestanden geschreven
    }
    .past-list = naar { $name } geschreven
    .past-uncounted = naar bestanden geschreven
    .progressive-single = schrijft naar { $name }
    .progressive-count = { $count ->
        [one] schrijft naar een bestand
       *[other] schrijft naar { $count } bestanden
    }
    .progressive-list = schrijft naar { $name }
    .progressive-uncounted = schrijft naar bestanden
    .attempt-single = geprobeerd naar { $name } te schrijven
    .attempt-count = { $count ->
        [one] geprobeerd naar een bestand te schrijven
       *[other] geprobeerd naar { $count } bestanden te schrijven
    }
    .attempt-list = geprobeerd naar { $name } te schrijven
    .attempt-uncounted = geprobeerd naar bestanden te schrijven

file-remove =
    .past-single = { $name } gewist
    .past-count = { $count ->
        [one] een bestand gewist
       *[other] { $count } bestanden gewist
    }
    .past-list = { $name } gewist
    .past-uncounted = bestanden gewist
    .progressive-single = is { $name } aan het wissen
    .progressive-count = { $count ->
        [one] is een bestand aan het wissen
       *[other] is { $count } bestanden aan het wissen
    }
    .progressive-list = is { $name } aan het wissen
    .progressive-uncounted = is bestanden aan het wissen
    .attempt-single = geprobeerd { $name } te wissen
    .attempt-count = { $count ->
        [one] geprobeerd een bestand te wissen
       *[other] geprobeerd { $count } bestanden te wissen
    }
    .attempt-list = geprobeerd { $name } te wissen
    .attempt-uncounted = geprobeerd bestanden te wissen

shell-branch =
    .past-single = { $name } uitgevoerd
    .past-count = { $count ->
        [one] een branchopdracht uitgevoerd
       *[other] { $count } branchopdrachten uitgevoerd
    }
    .progressive-single = voert { $name } uit
    .progressive-count = { $count ->
        [one] voert een branchopdracht uit
       *[other] voert { $count } branchopdrachten uit
    }
    .attempt-single = geprobeerd { $name } uit te voeren
    .attempt-count = { $count ->
        [one] geprobeerd een branchopdracht uit te voeren
       *[other] geprobeerd { $count } branchopdrachten uit te voeren
    }

shell-branch-delete =
    .past-single = branch { $name } verwijderd
    .past-count = { $count ->
        [one] een branch verwijderd
       *[other] { $count } branches verwijderd
    }
    .past-uncounted = branches verwijderd
    .progressive-single = verwijdert branch { $name }
    .progressive-count = { $count ->
        [one] verwijdert een branch
       *[other] verwijdert { $count } branches
    }
    .progressive-uncounted = verwijdert branches
    .attempt-single = geprobeerd branch { $name } te verwijderen
    .attempt-count = { $count ->
        [one] geprobeerd een branch te verwijderen
       *[other] geprobeerd { $count } branches te verwijderen
    }
    .attempt-uncounted = geprobeerd branches te verwijderen

shell-stash =
    .past-count = de opdracht git stash uitgevoerd
    .progressive-count = voert de opdracht git stash uit
    .attempt-count = geprobeerd de opdracht git stash uit te voeren

shell-stash-drop =
    .past-count = wijzigingen uit de stash weggegooid
    .progressive-count = gooit wijzigingen uit de stash weg
    .attempt-count = geprobeerd wijzigingen uit de stash weg te gooien

## The workplace words

issue-read =
    .past-single = issue { $name } gelezen
    .past-count = { $count ->
        [one] een issue gelezen
       *[other] { $count } issues gelezen
    }
    .past-uncounted = issues doorzocht
    .progressive-single = leest issue { $name }
    .progressive-count = { $count ->
        [one] leest een issue
       *[other] leest { $count } issues
    }
    .progressive-uncounted = doorzoekt issues
    .attempt-single = geprobeerd issue { $name } te lezen
    .attempt-count = { $count ->
        [one] geprobeerd een issue te lezen
       *[other] geprobeerd { $count } issues te lezen
    }
    .attempt-uncounted = geprobeerd issues te doorzoeken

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
    .past-single = issue { $name } bijgewerkt
    .past-count = { $count ->
        [one] een issue bijgewerkt
       *[other] { $count } issues bijgewerkt
    }
    .past-uncounted = issues bijgewerkt
    .progressive-single = werkt issue { $name } bij
    .progressive-count = { $count ->
        [one] werkt een issue bij
       *[other] werkt { $count } issues bij
    }
    .progressive-uncounted = werkt issues bij
    .attempt-single = geprobeerd issue { $name } bij te werken
    .attempt-count = { $count ->
        [one] geprobeerd een issue bij te werken
       *[other] geprobeerd { $count } issues bij te werken
    }
    .attempt-uncounted = geprobeerd issues bij te werken

issue-close =
    .past-single = issue { $name } gesloten
    .past-count = { $count ->
        [one] een issue gesloten
       *[other] { $count } issues gesloten
    }
    .past-uncounted = issues gesloten
    .progressive-single = sluit issue { $name }
    .progressive-count = { $count ->
        [one] sluit een issue
       *[other] sluit { $count } issues
    }
    .progressive-uncounted = sluit issues
    .attempt-single = geprobeerd issue { $name } te sluiten
    .attempt-count = { $count ->
        [one] geprobeerd een issue te sluiten
       *[other] geprobeerd { $count } issues te sluiten
    }
    .attempt-uncounted = geprobeerd issues te sluiten

pr-read =
    .past-single = pull request { $name } gelezen
    .past-count = { $count ->
        [one] een pull request gelezen
       *[other] { $count } pull requests gelezen
    }
    .past-uncounted = pull requests doorzocht
    .progressive-single = leest pull request { $name }
    .progressive-count = { $count ->
        [one] leest een pull request
       *[other] leest { $count } pull requests
    }
    .progressive-uncounted = doorzoekt pull requests
    .attempt-single = geprobeerd pull request { $name } te lezen
    .attempt-count = { $count ->
        [one] geprobeerd een pull request te lezen
       *[other] geprobeerd { $count } pull requests te lezen
    }
    .attempt-uncounted = geprobeerd pull requests te doorzoeken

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
    .past-single = pull request { $name } bijgewerkt
    .past-count = { $count ->
        [one] een pull request bijgewerkt
       *[other] { $count } pull requests bijgewerkt
    }
    .past-uncounted = pull requests bijgewerkt
    .progressive-single = werkt pull request { $name } bij
    .progressive-count = { $count ->
        [one] werkt een pull request bij
       *[other] werkt { $count } pull requests bij
    }
    .progressive-uncounted = werkt pull requests bij
    .attempt-single = geprobeerd pull request { $name } bij te werken
    .attempt-count = { $count ->
        [one] geprobeerd een pull request bij te werken
       *[other] geprobeerd { $count } pull requests bij te werken
    }
    .attempt-uncounted = geprobeerd pull requests bij te werken

pr-close =
    .past-single = pull request { $name } gesloten
    .past-count = { $count ->
        [one] een pull request gesloten
       *[other] { $count } pull requests gesloten
    }
    .past-uncounted = pull requests gesloten
    .progressive-single = sluit pull request { $name }
    .progressive-count = { $count ->
        [one] sluit een pull request
       *[other] sluit { $count } pull requests
    }
    .progressive-uncounted = sluit pull requests
    .attempt-single = geprobeerd pull request { $name } te sluiten
    .attempt-count = { $count ->
        [one] geprobeerd een pull request te sluiten
       *[other] geprobeerd { $count } pull requests te sluiten
    }
    .attempt-uncounted = geprobeerd pull requests te sluiten

pr-review =
    .past-single = pull request { $name } beoordeeld
    .past-count = { $count ->
        [one] een pull request beoordeeld
       *[other] { $count } pull requests beoordeeld
    }
    .past-uncounted = pull requests beoordeeld
    .progressive-single = beoordeelt pull request { $name }
    .progressive-count = { $count ->
        [one] beoordeelt een pull request
       *[other] beoordeelt { $count } pull requests
    }
    .progressive-uncounted = beoordeelt pull requests
    .attempt-single = geprobeerd pull request { $name } te beoordelen
    .attempt-count = { $count ->
        [one] geprobeerd een pull request te beoordelen
       *[other] geprobeerd { $count } pull requests te beoordelen
    }
    .attempt-uncounted = geprobeerd pull requests te beoordelen

pr-merge =
    .past-single = pull request { $name } samengevoegd
    .past-count = { $count ->
        [one] een pull request samengevoegd
       *[other] { $count } pull requests samengevoegd
    }
    .progressive-single = voegt pull request { $name } samen
    .progressive-count = { $count ->
        [one] voegt een pull request samen
       *[other] voegt { $count } pull requests samen
    }
    .attempt-single = geprobeerd pull request { $name } samen te voegen
    .attempt-count = { $count ->
        [one] geprobeerd een pull request samen te voegen
       *[other] geprobeerd { $count } pull requests samen te voegen
    }

comment =
    .past-count = { $count ->
        [one] een opmerking geplaatst
       *[other] { $count } opmerkingen geplaatst
    }
    .progressive-count = { $count ->
        [one] plaatst een opmerking
       *[other] plaatst { $count } opmerkingen
    }
    .attempt-count = { $count ->
        [one] geprobeerd een opmerking te plaatsen
       *[other] geprobeerd { $count } opmerkingen te plaatsen
    }

ci-check =
    .past-count = de CI-status bekeken
    .progressive-count = bekijkt de CI-status
    .attempt-count = geprobeerd de CI-status te bekijken

repo-read =
    .past-count = de remote repository bekeken
    .progressive-count = bekijkt de remote repository
    .attempt-count = geprobeerd de remote repository te bekijken

page-read =
    .past-count = { $count ->
        [one] een pagina gelezen
       *[other] { $count } pagina’s gelezen
    }
    .past-uncounted = pagina’s doorzocht
    .progressive-count = { $count ->
        [one] leest een pagina
       *[other] leest { $count } pagina’s
    }
    .progressive-uncounted = doorzoekt pagina’s
    .attempt-count = { $count ->
        [one] geprobeerd een pagina te lezen
       *[other] geprobeerd { $count } pagina’s te lezen
    }
    .attempt-uncounted = geprobeerd pagina’s te doorzoeken

page-create =
    .past-count = { $count ->
        [one] een pagina aangemaakt
       *[other] { $count } pagina’s aangemaakt
    }
    .progressive-count = { $count ->
        [one] maakt een pagina aan
       *[other] maakt { $count } pagina’s aan
    }
    .attempt-count = { $count ->
        [one] geprobeerd een pagina aan te maken
       *[other] geprobeerd { $count } pagina’s aan te maken
    }

page-update =
    .past-count = { $count ->
        [one] een pagina bewerkt
       *[other] { $count } pagina’s bewerkt
    }
    .past-uncounted = pagina’s bewerkt
    .progressive-count = { $count ->
        [one] is een pagina aan het bewerken
       *[other] is { $count } pagina’s aan het bewerken
    }
    .progressive-uncounted = is pagina’s aan het bewerken
    .attempt-count = { $count ->
        [one] geprobeerd een pagina te bewerken
       *[other] geprobeerd { $count } pagina’s te bewerken
    }
    .attempt-uncounted = geprobeerd pagina’s te bewerken

message-read =
    .past-count = berichten gelezen
    .progressive-count = leest berichten
    .attempt-count = geprobeerd berichten te lezen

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
    .past-count = { $count ->
        [one] een e-mail gelezen
       *[other] { $count } e-mails gelezen
    }
    .past-uncounted = e-mails doorzocht
    .progressive-count = { $count ->
        [one] leest een e-mail
       *[other] leest { $count } e-mails
    }
    .progressive-uncounted = doorzoekt e-mails
    .attempt-count = { $count ->
        [one] geprobeerd een e-mail te lezen
       *[other] geprobeerd { $count } e-mails te lezen
    }
    .attempt-uncounted = geprobeerd e-mails te doorzoeken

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
    .past-count = SQL uitgevoerd
    .progressive-count = voert SQL uit
    .attempt-count = geprobeerd SQL uit te voeren

docs-lookup =
    .past-count = de documentatie bekeken
    .progressive-count = bekijkt de documentatie
    .attempt-count = geprobeerd de documentatie te bekijken

app-operate =
    .past-count = een app bediend
    .progressive-count = bedient een app
    .attempt-count = geprobeerd een app te bedienen
