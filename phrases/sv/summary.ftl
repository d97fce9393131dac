### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] körde ett kommando
       *[other] körde { $count } kommandon
    }
    .progressive-count = { $count ->
        [one] kör ett kommando
       *[other] kör { $count } kommandon
    }
    .attempt-count = { $count ->
        [one] försökte köra ett kommando
       *[other] försökte köra { $count } kommandon
    }

create =
    .past-single = skapade { $name }
    .past-count = { $count ->
        [one] skapade en fil
       *[other] skapade { $count } filer
    }
    .past-list = skapade { $name }
    .progressive-single = skapar { $name }
    .progressive-count = { $count ->
        [one] skapar en fil
       *[other] skapar { $count } filer
    }
    .progressive-list = skapar { $name }
    .attempt-single = försökte skapa { $name }
    .attempt-count = { $count ->
        [one] försökte skapa en fil
       *[other] försökte skapa { $count } filer
    }
    .attempt-list = försökte skapa { $name }

edit =
    .past-single = redigerade { $name }
    .past-count = { $count ->
        [one] redigerade en fil
       *[other] redigerade { $count } filer
    }
    .past-list = redigerade { $name }
    .progressive-single = redigerar { $name }
    .progressive-count = { $count ->
        [one] redigerar en fil
       *[other] redigerar { $count } filer
    }
    .progressive-list = redigerar { $name }
    .attempt-single = försökte redigera { $name }
    .attempt-count = { $count ->
        [one] försökte redigera en fil
       *[other] försökte redigera { $count } filer
    }
    .attempt-list = försökte redigera { $name }

delete =
    .past-single = tog bort { $name }
    .past-count = { $count ->
        [one] tog bort en fil
       *[other] tog bort { $count } filer
    }
    .past-list = tog bort { $name }
    .progressive-single = tar bort { $name }
    .progressive-count = { $count ->
        [one] tar bort en fil
       *[other] tar bort { $count } filer
    }
    .progressive-list = tar bort { $name }
    .attempt-single = försökte ta bort { $name }
    .attempt-count = { $count ->
        [one] försökte ta bort en fil
       *[other] försökte ta bort { $count } filer
    }
    .attempt-list = försökte ta bort { $name }

file-move =
    .past-single = flyttade { $name }
    .past-count = { $count ->
        [one] flyttade en fil
       *[other] flyttade { $count } filer
    }
    .past-list = flyttade { $name }
    .past-uncounted = flyttade filer
    .progressive-single = flyttar { $name }
    .progressive-count = { $count ->
        [one] flyttar en fil
       *[other] flyttar { $count } filer
    }
    .progressive-list = flyttar { $name }
    .progressive-uncounted = flyttar filer
    .attempt-single = försökte flytta { $name }
    .attempt-count = { $count ->
        [one] försökte flytta en fil
       *[other] försökte flytta { $count } filer
    }
    .attempt-list = försökte flytta { $name }
    .attempt-uncounted = försökte flytta filer

read =
    .past-single = läste { $name }
    .past-count = { $count ->
        [one] läste en fil
       *[other] läste { $count } filer
    }
    .past-list = läste { $name }
    .progressive-single = läser { $name }
    .progressive-count = { $count ->
        [one] läser en fil
       *[other] läser { $count } filer
    }
    .progressive-list = läser { $name }
    .attempt-single = försökte läsa { $name }
    .attempt-count = { $count ->
        [one] försökte läsa en fil
       *[other] försökte läsa { $count } filer
    }
    .attempt-list = försökte läsa { $name }

list =
    .past-count = { $count ->
        [one] listade en mapp
       *[other] listade { $count } mappar
    }
    .progressive-count = { $count ->
        [one] listar en mapp
       *[other] listar { $count } mappar
    }
    .attempt-count = { $count ->
        [one] försökte lista en mapp
       *[other] försökte lista { $count } mappar
    }

search =
    .past-single = sökte efter ”{ $name }”
    .past-count = { $count ->
        [one] gjorde en sökning
       *[other] gjorde { $count } sökningar
    }
    .progressive-single = söker efter ”{ $name }”
    .progressive-count = { $count ->
        [one] söker
       *[other] gör { $count } sökningar
    }
    .attempt-single = försökte söka efter ”{ $name }”
    .attempt-count = { $count ->
        [one] försökte göra en sökning
       *[other] försökte göra { $count } sökningar
    }

web-search =
    .past-count = { $count ->
        [one] sökte på webben
       *[other] sökte på webben { $count } gånger
    }
    .progressive-count = söker på webben
    .attempt-count = { $count ->
        [one] försökte söka på webben
       *[other] försökte söka på webben { $count } gånger
    }

fetch =
    .past-single = hämtade { $name }
    .past-count = { $count ->
        [one] hämtade en sida
       *[other] hämtade { $count } sidor
    }
    .progressive-single = hämtar { $name }
    .progressive-count = { $count ->
        [one] hämtar en sida
       *[other] hämtar { $count } sidor
    }
    .attempt-single = försökte hämta { $name }
    .attempt-count = { $count ->
        [one] försökte hämta en sida
       *[other] försökte hämta { $count } sidor
    }

browser =
    .past-count = använde webbläsaren
    .progressive-count = använder webbläsaren
    .attempt-count = försökte använda webbläsaren

agent =
    .past-single = körde underagenten { $name }
    .past-count = { $count ->
        [one] körde en underagent
       *[other] körde { $count } underagenter
    }
    .progressive-single = kör underagenten { $name }
    .progressive-count = { $count ->
        [one] kör en underagent
       *[other] kör { $count } underagenter
    }
    .attempt-single = försökte köra underagenten { $name }
    .attempt-count = { $count ->
        [one] försökte köra en underagent
       *[other] försökte köra { $count } underagenter
    }

image-generate =
    .past-count = { $count ->
        [one] genererade en bild
       *[other] genererade { $count } bilder
    }
    .progressive-count = { $count ->
        [one] genererar en bild
       *[other] genererar { $count } bilder
    }
    .attempt-count = { $count ->
        [one] försökte generera en bild
       *[other] försökte generera { $count } bilder
    }

image-analyze =
    .past-count = { $count ->
        [one] analyserade en bild
       *[other] analyserade { $count } bilder
    }
    .progressive-count = { $count ->
        [one] analyserar en bild
       *[other] analyserar { $count } bilder
    }
    .attempt-count = { $count ->
        [one] försökte analysera en bild
       *[other] försökte analysera { $count } bilder
    }

todo =
    .past-count = uppdaterade att göra-listan
    .progressive-count = uppdaterar att göra-listan
    .attempt-count = försökte uppdatera att göra-listan

ask =
    .past-count = { $count ->
        [one] ställde en fråga
       *[other] ställde { $count } frågor
    }
    .progressive-count = { $count ->
        [one] ställer en fråga
       *[other] ställer { $count } frågor
    }
    .attempt-count = { $count ->
        [one] försökte ställa en fråga
       *[other] försökte ställa { $count } frågor
    }

memory =
    .past-count = använde sitt minne
    .progressive-count = använder sitt minne
    .attempt-count = försökte använda sitt minne

memory-delete =
    .past-count = tog bort anteckningar ur sitt minne
    .progressive-count = tar bort anteckningar ur sitt minne
    .attempt-count = försökte ta bort anteckningar ur sitt minne

program =
    .past-single = körde programmet { $name }
    .past-count = { $count ->
        [one] körde ett program
       *[other] körde { $count } program
    }
    .progressive-single = kör programmet { $name }
    .progressive-count = { $count ->
        [one] kör ett program
       *[other] kör { $count } program
    }
    .attempt-single = försökte köra programmet { $name }
    .attempt-count = { $count ->
        [one] försökte köra ett program
       *[other] försökte köra { $count } program
    }

skill =
    .past-single = använde färdigheten { $name }
    .past-count = { $count ->
        [one] använde en färdighet
       *[other] använde { $count } färdigheter
    }
    .progressive-single = använder färdigheten { $name }
    .progressive-count = { $count ->
        [one] använder en färdighet
       *[other] använder { $count } färdigheter
    }
    .attempt-single = försökte använda färdigheten { $name }
    .attempt-count = { $count ->
        [one] försökte använda en färdighet
       *[other] försökte använda { $count } färdigheter
    }

other =
    .past-single = använde { $name }
    .past-count = { $count ->
        [one] använde ett verktyg
       *[other] använde { $count } verktyg
    }
    .progressive-single = använder { $name }
    .progressive-count = { $count ->
        [one] använder ett verktyg
       *[other] använder { $count } verktyg
    }
    .past-repeated = { $count ->
        [one] använde { $name } en gång
       *[other] använde { $name } { $count } gånger
    }
    .past-pair = använde { $first } och { $second }
    .attempt-single = försökte använda { $name }
    .attempt-count = { $count ->
        [one] försökte använda ett verktyg
       *[other] försökte använda { $count } verktyg
    }

tool-search =
    .past-count = slog upp verktyg
    .progressive-count = slår upp verktyg
    .attempt-count = försökte slå upp verktyg

mcp-resource =
    .past-count = slog upp MCP-resurser
    .progressive-count = slår upp MCP-resurser
    .attempt-count = försökte slå upp MCP-resurser

plan-enter =
    .past-count = gick in i planeringsläge
    .progressive-count = går in i planeringsläge
    .attempt-count = försökte gå in i planeringsläge

plan-exit =
    .past-count = presenterade en plan
    .progressive-count = presenterar en plan
    .attempt-count = försökte presentera en plan

todo-read =
    .past-count = läste att göra-listan
    .progressive-count = läser att göra-listan
    .attempt-count = försökte läsa att göra-listan

command-wait =
    .past-count = väntade på att ett kommando skulle bli klart
    .progressive-count = väntar på att ett kommando ska bli klart
    .attempt-count = försökte kontrollera status för ett kommando

agent-wait =
    .past-count = väntade på en underagent
    .progressive-count = väntar på en underagent
    .attempt-count = försökte kontrollera status för en underagent

agent-start =
    .past-single = startade underagenten { $name }
    .past-count = { $count ->
        [one] startade en underagent
       *[other] startade { $count } underagenter
    }

language-name = Svenska

line-thought = tänkte
line-thinking = tänker
line-empty = körning
# (invariant)
line-failed = { $count } misslyckades
# (invariant)
line-cancelled = { $count } avbröts
# (invariant)
line-waiting = { $count } väntar på godkännande
line-waiting-alone = väntar på godkännande
# (invariant)
line-allowed = { $count } med tillåtelse
line-allowed-alone = tillåtet, inte startat
# (invariant)
line-more = +{ $count } till
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } och { $second }
names-end = { $first } och { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } tim { $minutes } min

## The precise style

shell-test =
    .past-count = körde tester
    .progressive-count = kör tester
    .attempt-count = försökte köra tester

shell-build =
    .past-count = körde ett bygge
    .progressive-count = kör ett bygge
    .attempt-count = försökte köra ett bygge

shell-check =
    .past-count = körde kontroller
    .progressive-count = kör kontroller
    .attempt-count = försökte köra kontroller

shell-format =
    .past-count = körde en formaterare
    .progressive-count = kör en formaterare
    .attempt-count = försökte köra en formaterare

shell-install =
    .past-count = installerade paket
    .progressive-count = installerar paket
    .attempt-count = försökte installera paket

shell-git =
    .past-count = granskade kodförrådet
    .progressive-count = granskar kodförrådet
    .attempt-count = försökte granska kodförrådet

shell-commit =
    .past-count = checkade in ändringar
    .progressive-count = checkar in ändringar
    .attempt-count = försökte checka in ändringar

shell-push =
    .past-count = pushade ändringar
    .progressive-count = pushar ändringar
    .attempt-count = försökte pusha ändringar

shell-force-push =
    .past-count = force-pushade ändringar
    .progressive-count = force-pushar ändringar
    .attempt-count = försökte force-pusha ändringar

file-write =
    .past-single = skrev till { $name }
    .past-count = { $count ->
        [one] skrev till en fil
       *[other] skrev till { $count } filer
    }
    .past-list = skrev till { $name }
    .past-uncounted = skrev till filer
    .progressive-single = skriver till { $name }
    .progressive-count = { $count ->
        [one] skriver till en fil
       *[other] skriver till { $count } filer
    }
    .progressive-list = skriver till { $name }
    .progressive-uncounted = skriver till filer
    .attempt-single = försökte skriva till { $name }
    .attempt-count = { $count ->
        [one] försökte skriva till en fil
       *[other] försökte skriva till { $count } filer
    }
    .attempt-list = försökte skriva till { $name }
    .attempt-uncounted = försökte skriva till filer

file-remove =
    .past-single = raderade { $name }
    .past-count = { $count ->
        [one] raderade en fil
       *[other] raderade { $count } filer
    }
    .past-list = raderade { $name }
    .past-uncounted = raderade filer
    .progressive-single = raderar { $name }
    .progressive-count = { $count ->
        [one] raderar en fil
       *[other] raderar { $count } filer
    }
    .progressive-list = raderar { $name }
    .progressive-uncounted = raderar filer
    .attempt-single = försökte radera { $name }
    .attempt-count = { $count ->
        [one] försökte radera en fil
       *[other] försökte radera { $count } filer
    }
    .attempt-list = försökte radera { $name }
    .attempt-uncounted = försökte radera filer

shell-branch =
    .past-single = körde { $name }
    .past-count = { $count ->
        [one] körde ett grenkommando
       *[other] körde { $count } grenkommandon
    }
    .progressive-single = kör { $name }
    .progressive-count = { $count ->
        [one] kör ett grenkommando
       *[other] kör { $count } grenkommandon
    }
    .attempt-single = försökte köra { $name }
    .attempt-count = { $count ->
        [one] försökte köra ett grenkommando
       *[other] försökte köra { $count } grenkommandon
    }

shell-branch-delete =
    .past-single = tog bort grenen { $name }
    .past-count = { $count ->
        [one] tog bort en gren
       *[other] tog bort { $count } grenar
    }
    .past-uncounted = tog bort grenar
    .progressive-single = tar bort grenen { $name }
    .progressive-count = { $count ->
        [one] tar bort en gren
       *[other] tar bort { $count } grenar
    }
    .progressive-uncounted = tar bort grenar
    .attempt-single = försökte ta bort grenen { $name }
    .attempt-count = { $count ->
        [one] försökte ta bort en gren
       *[other] försökte ta bort { $count } grenar
    }
    .attempt-uncounted = försökte ta bort grenar

shell-stash =
    .past-count = körde git stash
    .progressive-count = kör git stash
    .attempt-count = försökte köra git stash

shell-stash-drop =
    .past-count = kasserade ändringar från stashen
    .progressive-count = kasserar ändringar från stashen
    .attempt-count = försökte kassera ändringar från stashen

## The workplace words

issue-read =
    .past-single = läste ärende { $name }
    .past-count = { $count ->
        [one] läste ett ärende
       *[other] läste { $count } ärenden
    }
    .past-uncounted = bläddrade bland ärenden
    .progressive-single = läser ärende { $name }
    .progressive-count = { $count ->
        [one] läser ett ärende
       *[other] läser { $count } ärenden
    }
    .progressive-uncounted = bläddrar bland ärenden
    .attempt-single = försökte läsa ärende { $name }
    .attempt-count = { $count ->
        [one] försökte läsa ett ärende
       *[other] försökte läsa { $count } ärenden
    }
    .attempt-uncounted = försökte bläddra bland ärenden

issue-open =
    .past-count = { $count ->
        [one] öppnade ett ärende
       *[other] öppnade { $count } ärenden
    }
    .progressive-count = { $count ->
        [one] öppnar ett ärende
       *[other] öppnar { $count } ärenden
    }
    .attempt-count = { $count ->
        [one] försökte öppna ett ärende
       *[other] försökte öppna { $count } ärenden
    }

issue-update =
    .past-single = uppdaterade ärende { $name }
    .past-count = { $count ->
        [one] uppdaterade ett ärende
       *[other] uppdaterade { $count } ärenden
    }
    .past-uncounted = uppdaterade ärenden
    .progressive-single = uppdaterar ärende { $name }
    .progressive-count = { $count ->
        [one] uppdaterar ett ärende
       *[other] uppdaterar { $count } ärenden
    }
    .progressive-uncounted = uppdaterar ärenden
    .attempt-single = försökte uppdatera ärende { $name }
    .attempt-count = { $count ->
        [one] försökte uppdatera ett ärende
       *[other] försökte uppdatera { $count } ärenden
    }
    .attempt-uncounted = försökte uppdatera ärenden

issue-close =
    .past-single = stängde ärende { $name }
    .past-count = { $count ->
        [one] stängde ett ärende
       *[other] stängde { $count } ärenden
    }
    .past-uncounted = stängde ärenden
    .progressive-single = stänger ärende { $name }
    .progressive-count = { $count ->
        [one] stänger ett ärende
       *[other] stänger { $count } ärenden
    }
    .progressive-uncounted = stänger ärenden
    .attempt-single = försökte stänga ärende { $name }
    .attempt-count = { $count ->
        [one] försökte stänga ett ärende
       *[other] försökte stänga { $count } ärenden
    }
    .attempt-uncounted = försökte stänga ärenden

pr-read =
    .past-single = läste pull request { $name }
    .past-count = { $count ->
        [one] läste en pull request
       *[other] läste { $count } pull requests
    }
    .past-uncounted = bläddrade bland pull requests
    .progressive-single = läser pull request { $name }
    .progressive-count = { $count ->
        [one] läser en pull request
       *[other] läser { $count } pull requests
    }
    .progressive-uncounted = bläddrar bland pull requests
    .attempt-single = försökte läsa pull request { $name }
    .attempt-count = { $count ->
        [one] försökte läsa en pull request
       *[other] försökte läsa { $count } pull requests
    }
    .attempt-uncounted = försökte bläddra bland pull requests

pr-open =
    .past-count = { $count ->
        [one] öppnade en pull request
       *[other] öppnade { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] öppnar en pull request
       *[other] öppnar { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] försökte öppna en pull request
       *[other] försökte öppna { $count } pull requests
    }

pr-update =
    .past-single = uppdaterade pull request { $name }
    .past-count = { $count ->
        [one] uppdaterade en pull request
       *[other] uppdaterade { $count } pull requests
    }
    .past-uncounted = uppdaterade pull requests
    .progressive-single = uppdaterar pull request { $name }
    .progressive-count = { $count ->
        [one] uppdaterar en pull request
       *[other] uppdaterar { $count } pull requests
    }
    .progressive-uncounted = uppdaterar pull requests
    .attempt-single = försökte uppdatera pull request { $name }
    .attempt-count = { $count ->
        [one] försökte uppdatera en pull request
       *[other] försökte uppdatera { $count } pull requests
    }
    .attempt-uncounted = försökte uppdatera pull requests

pr-close =
    .past-single = stängde pull request { $name }
    .past-count = { $count ->
        [one] stängde en pull request
       *[other] stängde { $count } pull requests
    }
    .past-uncounted = stängde pull requests
    .progressive-single = stänger pull request { $name }
    .progressive-count = { $count ->
        [one] stänger en pull request
       *[other] stänger { $count } pull requests
    }
    .progressive-uncounted = stänger pull requests
    .attempt-single = försökte stänga pull request { $name }
    .attempt-count = { $count ->
        [one] försökte stänga en pull request
       *[other] försökte stänga { $count } pull requests
    }
    .attempt-uncounted = försökte stänga pull requests

pr-review =
    .past-single = granskade pull request { $name }
    .past-count = { $count ->
        [one] granskade en pull request
       *[other] granskade { $count } pull requests
    }
    .past-uncounted = granskade pull requests
    .progressive-single = granskar pull request { $name }
    .progressive-count = { $count ->
        [one] granskar en pull request
       *[other] granskar { $count } pull requests
    }
    .progressive-uncounted = granskar pull requests
    .attempt-single = försökte granska pull request { $name }
    .attempt-count = { $count ->
        [one] försökte granska en pull request
       *[other] försökte granska { $count } pull requests
    }
    .attempt-uncounted = försökte granska pull requests

pr-merge =
    .past-single = slog ihop pull request { $name }
    .past-count = { $count ->
        [one] slog ihop en pull request
       *[other] slog ihop { $count } pull requests
    }
    .progressive-single = slår ihop pull request { $name }
    .progressive-count = { $count ->
        [one] slår ihop en pull request
       *[other] slår ihop { $count } pull requests
    }
    .attempt-single = försökte slå ihop pull request { $name }
    .attempt-count = { $count ->
        [one] försökte slå ihop en pull request
       *[other] försökte slå ihop { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [one] lade till en kommentar
       *[other] lade till { $count } kommentarer
    }
    .progressive-count = { $count ->
        [one] lägger till en kommentar
       *[other] lägger till { $count } kommentarer
    }
    .attempt-count = { $count ->
        [one] försökte lägga till en kommentar
       *[other] försökte lägga till { $count } kommentarer
    }

ci-check =
    .past-count = kontrollerade CI-statusen
    .progressive-count = kontrollerar CI-statusen
    .attempt-count = försökte kontrollera CI-statusen

repo-read =
    .past-count = bläddrade i fjärrkodförrådet
    .progressive-count = bläddrar i fjärrkodförrådet
    .attempt-count = försökte bläddra i fjärrkodförrådet

page-read =
    .past-count = { $count ->
        [one] läste en sida
       *[other] läste { $count } sidor
    }
    .past-uncounted = bläddrade bland sidor
    .progressive-count = { $count ->
        [one] läser en sida
       *[other] läser { $count } sidor
    }
    .progressive-uncounted = bläddrar bland sidor
    .attempt-count = { $count ->
        [one] försökte läsa en sida
       *[other] försökte läsa { $count } sidor
    }
    .attempt-uncounted = försökte bläddra bland sidor

page-create =
    .past-count = { $count ->
        [one] skapade en sida
       *[other] skapade { $count } sidor
    }
    .progressive-count = { $count ->
        [one] skapar en sida
       *[other] skapar { $count } sidor
    }
    .attempt-count = { $count ->
        [one] försökte skapa en sida
       *[other] försökte skapa { $count } sidor
    }

page-update =
    .past-count = { $count ->
        [one] redigerade en sida
       *[other] redigerade { $count } sidor
    }
    .past-uncounted = redigerade sidor
    .progressive-count = { $count ->
        [one] redigerar en sida
       *[other] redigerar { $count } sidor
    }
    .progressive-uncounted = redigerar sidor
    .attempt-count = { $count ->
        [one] försökte redigera en sida
       *[other] försökte redigera { $count } sidor
    }
    .attempt-uncounted = försökte redigera sidor

message-read =
    .past-count = läste meddelanden
    .progressive-count = läser meddelanden
    .attempt-count = försökte läsa meddelanden

message-send =
    .past-count = { $count ->
        [one] skickade ett meddelande
       *[other] skickade { $count } meddelanden
    }
    .progressive-count = { $count ->
        [one] skickar ett meddelande
       *[other] skickar { $count } meddelanden
    }
    .attempt-count = { $count ->
        [one] försökte skicka ett meddelande
       *[other] försökte skicka { $count } meddelanden
    }

email-read =
    .past-count = { $count ->
        [one] läste ett mejl
       *[other] läste { $count } mejl
    }
    .past-uncounted = bläddrade bland mejl
    .progressive-count = { $count ->
        [one] läser ett mejl
       *[other] läser { $count } mejl
    }
    .progressive-uncounted = bläddrar bland mejl
    .attempt-count = { $count ->
        [one] försökte läsa ett mejl
       *[other] försökte läsa { $count } mejl
    }
    .attempt-uncounted = försökte bläddra bland mejl

email-send =
    .past-count = { $count ->
        [one] skickade ett mejl
       *[other] skickade { $count } mejl
    }
    .progressive-count = { $count ->
        [one] skickar ett mejl
       *[other] skickar { $count } mejl
    }
    .attempt-count = { $count ->
        [one] försökte skicka ett mejl
       *[other] försökte skicka { $count } mejl
    }

database =
    .past-count = körde SQL
    .progressive-count = kör SQL
    .attempt-count = försökte köra SQL

docs-lookup =
    .past-count = läste i dokumentationen
    .progressive-count = läser i dokumentationen
    .attempt-count = försökte läsa i dokumentationen

app-operate =
    .past-count = styrde en app
    .progressive-count = styr en app
    .attempt-count = försökte styra en app
