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

list =
    .past-count = { $count ->
        [one] listade en mapp
       *[other] listade { $count } mappar
    }
    .progressive-count = { $count ->
        [one] listar en mapp
       *[other] listar { $count } mappar
    }

search =
    .past-single = sökte efter ”{ $name }”
    .past-count = { $count ->
        [one] sökte efter ett mönster
       *[other] sökte efter { $count } mönster
    }
    .progressive-single = söker efter ”{ $name }”
    .progressive-count = { $count ->
        [one] söker efter ett mönster
       *[other] söker efter { $count } mönster
    }

web-search =
    .past-count = { $count ->
        [one] sökte på webben
       *[other] sökte på webben { $count } gånger
    }
    .progressive-count = söker på webben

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

browser =
    .past-count = använde webbläsaren
    .progressive-count = använder webbläsaren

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

image-generate =
    .past-count = { $count ->
        [one] genererade en bild
       *[other] genererade { $count } bilder
    }
    .progressive-count = { $count ->
        [one] genererar en bild
       *[other] genererar { $count } bilder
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

todo =
    .past-count = uppdaterade att göra-listan
    .progressive-count = uppdaterar att göra-listan

ask =
    .past-count = { $count ->
        [one] ställde en fråga
       *[other] ställde { $count } frågor
    }
    .progressive-count = { $count ->
        [one] ställer en fråga
       *[other] ställer { $count } frågor
    }

memory =
    .past-count = använde sitt minne
    .progressive-count = använder sitt minne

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

shell-test =
    .past-count = körde tester
    .progressive-count = kör tester

shell-build =
    .past-count = körde ett bygge
    .progressive-count = kör ett bygge

shell-check =
    .past-count = körde kontroller
    .progressive-count = kör kontroller

shell-format =
    .past-count = körde en formaterare
    .progressive-count = kör en formaterare

shell-install =
    .past-count = installerade paket
    .progressive-count = installerar paket
    .attempt-count = försökte installera paket

shell-git =
    .past-count = granskade kodförrådet
    .progressive-count = granskar kodförrådet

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

mcp-resource =
    .past-count = slog upp MCP-resurser
    .progressive-count = slår upp MCP-resurser

plan-enter =
    .past-count = gick in i planeringsläge
    .progressive-count = går in i planeringsläge
    .attempt-count = försökte gå in i planeringsläge

plan-exit =
    .past-count = presenterade en plan
    .progressive-count = presenterar en plan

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
line-more = +{ $count } till
line-separator = { ", " }
names-pair = { $first } och { $second }
names-end = { $first } och { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } tim { $minutes } min
