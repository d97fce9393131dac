### Model-written; not reviewed by a native speaker.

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
    .past-count = tittade på att göra-listan
    .progressive-count = tittar på att göra-listan
    .attempt-count = försökte titta på att göra-listan

command-wait =
    .past-count = väntade på ett kommando
    .progressive-count = väntar på ett kommando
    .attempt-count = försökte vänta på ett kommando

agent-wait =
    .past-count = väntade på en underagent
    .progressive-count = väntar på en underagent
    .attempt-count = försökte vänta på en underagent

agent-start =
    .past-single = startade underagenten { $name }
    .past-count = { $count ->
        [one] startade en underagent
       *[other] startade { $count } underagenter
    }

file-write =
    .past-count = skrev filer
    .progressive-count = skriver filer
    .attempt-count = försökte skriva filer

file-move =
    .past-count = flyttade filer
    .progressive-count = flyttar filer
    .attempt-count = försökte flytta filer

file-remove =
    .past-count = tog bort filer
    .progressive-count = tar bort filer
    .attempt-count = försökte ta bort filer

shell-branch =
    .past-count = arbetade med grenar
    .progressive-count = arbetar med grenar
    .attempt-count = försökte arbeta med grenar

shell-stash =
    .past-count = arbetade med stashen
    .progressive-count = arbetar med stashen
    .attempt-count = försökte arbeta med stashen

issue-read =
    .past-count = tittade på ärenden
    .progressive-count = tittar på ärenden
    .attempt-count = försökte titta på ärenden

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
    .past-count = uppdaterade ärenden
    .progressive-count = uppdaterar ärenden
    .attempt-count = försökte uppdatera ärenden

pr-read =
    .past-count = tittade på pull requests
    .progressive-count = tittar på pull requests
    .attempt-count = försökte titta på pull requests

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
    .past-count = uppdaterade pull requests
    .progressive-count = uppdaterar pull requests
    .attempt-count = försökte uppdatera pull requests

pr-review =
    .past-count = granskade pull requests
    .progressive-count = granskar pull requests
    .attempt-count = försökte granska pull requests

pr-merge =
    .past-count = { $count ->
        [one] slog ihop en pull request
       *[other] slog ihop { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] slår ihop en pull request
       *[other] slår ihop { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] försökte slå ihop en pull request
       *[other] försökte slå ihop { $count } pull requests
    }

comment =
    .past-count = kommenterade
    .progressive-count = kommenterar
    .attempt-count = försökte kommentera

ci-check =
    .past-count = tittade på CI-statusen
    .progressive-count = tittar på CI-statusen
    .attempt-count = försökte titta på CI-statusen

repo-read =
    .past-count = granskade kodförrådet
    .progressive-count = granskar kodförrådet
    .attempt-count = försökte granska kodförrådet

page-read =
    .past-count = tittade på sidor
    .progressive-count = tittar på sidor
    .attempt-count = försökte titta på sidor

page-update =
    .past-count = uppdaterade sidor
    .progressive-count = uppdaterar sidor
    .attempt-count = försökte uppdatera sidor

message-read =
    .past-count = tittade på meddelanden
    .progressive-count = tittar på meddelanden
    .attempt-count = försökte titta på meddelanden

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
    .past-count = tittade på mejl
    .progressive-count = tittar på mejl
    .attempt-count = försökte titta på mejl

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
    .past-count = frågade en databas
    .progressive-count = frågar en databas
    .attempt-count = försökte fråga en databas

docs-lookup =
    .past-count = tittade på dokumentationen
    .progressive-count = tittar på dokumentationen
    .attempt-count = försökte titta på dokumentationen

app-operate =
    .past-count = arbetade med en app
    .progressive-count = arbetar med en app
    .attempt-count = försökte arbeta med en app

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
