### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = { $count } parancs lefuttatva
    .progressive-count = { $count } parancs futtatása

create =
    .past-single = { $name } létrehozva
    .past-count = { $count } fájl létrehozva
    .past-list = { $name } létrehozva
    .progressive-single = { $name } létrehozása
    .progressive-count = { $count } fájl létrehozása
    .progressive-list = { $name } létrehozása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } létrehozására
    .attempt-count = kísérlet { $count } fájl létrehozására

edit =
    .past-single = { $name } szerkesztve
    .past-count = { $count } fájl szerkesztve
    .past-list = { $name } szerkesztve
    .progressive-single = { $name } szerkesztése
    .progressive-count = { $count } fájl szerkesztése
    .progressive-list = { $name } szerkesztése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } szerkesztésére
    .attempt-count = kísérlet { $count } fájl szerkesztésére

delete =
    .past-single = { $name } törölve
    .past-count = { $count } fájl törölve
    .past-list = { $name } törölve
    .progressive-single = { $name } törlése
    .progressive-count = { $count } fájl törlése
    .progressive-list = { $name } törlése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } törlésére
    .attempt-count = kísérlet { $count } fájl törlésére

read =
    .past-single = { $name } beolvasva
    .past-count = { $count } fájl beolvasva
    .past-list = { $name } beolvasva
    .progressive-single = { $name } olvasása
    .progressive-count = { $count } fájl olvasása
    .progressive-list = { $name } olvasása

list =
    .past-count = { $count } mappa listázva
    .progressive-count = { $count } mappa listázása

search =
    .past-single = keresés { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } „{ $name }” kifejezésre
    .past-count = keresés { $count } kifejezésre
    .progressive-single = „{ $name }” kifejezés keresése
    .progressive-count = { $count } kifejezés keresése

web-search =
    .past-count = { $count } webes keresés elvégezve
    .progressive-count = keresés a weben

fetch =
    .past-single = { $name } letöltve
    .past-count = { $count } oldal letöltve
    .progressive-single = { $name } letöltése
    .progressive-count = { $count } oldal letöltése

browser =
    .past-count = böngésző használva
    .progressive-count = böngésző használata

agent =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } alügynök lefuttatva
    .past-count = { $count } alügynök lefuttatva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } alügynök futtatása
    .progressive-count = { $count } alügynök futtatása

image-generate =
    .past-count = { $count } kép elkészítve
    .progressive-count = { $count } kép készítése

image-analyze =
    .past-count = { $count } kép elemezve
    .progressive-count = { $count } kép elemzése

todo =
    .past-count = teendők frissítve
    .progressive-count = teendők frissítése

ask =
    .past-count = { $count } kérdés feltéve
    .progressive-count = { $count } kérdés feltevése

memory =
    .past-count = emlékezet használva
    .progressive-count = emlékezet használata

program =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } program lefuttatva
    .past-count = { $count } program lefuttatva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } program futtatása
    .progressive-count = { $count } program futtatása

skill =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } képesség használva
    .past-count = { $count } képesség használva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[no] a
    } { $name } képesség használata
    .progressive-count = { $count } képesség használata

other =
    .past-single = { $name } használva
    .past-count = { $count } eszköz használva
    .progressive-single = { $name } használata
    .progressive-count = { $count } eszköz használata
    .past-repeated = { $name } { $count } alkalommal használva
    .past-pair = { $first } és { $second } használva

shell-test =
    .past-count = tesztek lefuttatva
    .progressive-count = tesztek futtatása

shell-build =
    .past-count = fordítás lefuttatva
    .progressive-count = fordítás futtatása

shell-check =
    .past-count = ellenőrzések lefuttatva
    .progressive-count = ellenőrzések futtatása

shell-format =
    .past-count = formázó lefuttatva
    .progressive-count = formázó futtatása

shell-install =
    .past-count = csomagok telepítve
    .progressive-count = csomagok telepítése
    .attempt-count = kísérlet csomagok telepítésére

shell-git =
    .past-count = tároló átnézve
    .progressive-count = tároló átnézése

shell-commit =
    .past-count = módosítások véglegesítve
    .progressive-count = módosítások véglegesítése
    .attempt-count = kísérlet a módosítások véglegesítésére

shell-push =
    .past-count = módosítások feltöltve
    .progressive-count = módosítások feltöltése
    .attempt-count = kísérlet a módosítások feltöltésére

tool-search =
    .past-count = eszközök kikeresve
    .progressive-count = eszközök keresése

mcp-resource =
    .past-count = MCP-erőforrások lekérdezve
    .progressive-count = MCP-erőforrások lekérdezése

plan-enter =
    .past-count = tervezési mód bekapcsolva
    .progressive-count = tervezési mód bekapcsolása
    .attempt-count = kísérlet a tervezési mód bekapcsolására

plan-exit =
    .past-count = terv bemutatva
    .progressive-count = terv bemutatása

line-thought = gondolkodott
line-thinking = gondolkodik
line-empty = végrehajtás
line-failed = { $count } sikertelen
line-cancelled = { $count } megszakítva
line-waiting = { $count } jóváhagyásra vár
line-waiting-alone = jóváhagyásra vár
line-more = még { $count }
line-separator = { ", " }
names-pair = { $first } és { $second }
names-end = { $first } és { $last }
names-separator = { ", " }
duration-seconds = { $seconds } mp
duration-minutes = { $minutes } p { $seconds } mp
duration-hours = { $hours } ó { $minutes } p
