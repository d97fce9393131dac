### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

command =
    .past-count = { $count } parancs lefuttatva
    .progressive-count = { $count } parancs futtatása
    .attempt-count = kísérlet { $count } parancs futtatására

create =
    .past-single = { $name } létrehozva
    .past-count = { $count } fájl létrehozva
    .past-list = { $name } létrehozva
    .progressive-single = { $name } létrehozása
    .progressive-count = { $count } fájl létrehozása
    .progressive-list = { $name } létrehozása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } létrehozására
    .attempt-count = kísérlet { $count } fájl létrehozására
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } létrehozására

edit =
    .past-single = { $name } szerkesztve
    .past-count = { $count } fájl szerkesztve
    .past-list = { $name } szerkesztve
    .progressive-single = { $name } szerkesztése
    .progressive-count = { $count } fájl szerkesztése
    .progressive-list = { $name } szerkesztése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } szerkesztésére
    .attempt-count = kísérlet { $count } fájl szerkesztésére
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } szerkesztésére

delete =
    .past-single = { $name } törölve
    .past-count = { $count } fájl törölve
    .past-list = { $name } törölve
    .progressive-single = { $name } törlése
    .progressive-count = { $count } fájl törlése
    .progressive-list = { $name } törlése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } törlésére
    .attempt-count = kísérlet { $count } fájl törlésére
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } törlésére

read =
    .past-single = { $name } beolvasva
    .past-count = { $count } fájl beolvasva
    .past-list = { $name } beolvasva
    .progressive-single = { $name } olvasása
    .progressive-count = { $count } fájl olvasása
    .progressive-list = { $name } olvasása
    .attempt-single = kísérlet { $name } beolvasására
    .attempt-count = kísérlet { $count } fájl beolvasására
    .attempt-list = kísérlet { $name } beolvasására

list =
    .past-count = { $count } mappa listázva
    .progressive-count = { $count } mappa listázása
    .attempt-count = kísérlet { $count } mappa listázására

search =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } „{ $name }” keresése elvégezve
    .past-count = { $count } keresés elvégezve
    .progressive-single = „{ $name }” kifejezés keresése
    .progressive-count = { $count } keresés végzése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } „{ $name }” keresésére
    .attempt-count = kísérlet { $count } keresés elvégzésére

web-search =
    .past-count = { $count } webes keresés elvégezve
    .progressive-count = keresés a weben
    .attempt-count = kísérlet { $count } webes keresés elvégzésére

fetch =
    .past-single = { $name } letöltve
    .past-count = { $count } oldal letöltve
    .progressive-single = { $name } letöltése
    .progressive-count = { $count } oldal letöltése
    .attempt-single = kísérlet { $name } letöltésére
    .attempt-count = kísérlet { $count } oldal letöltésére

browser =
    .past-count = böngésző használva
    .progressive-count = böngésző használata
    .attempt-count = kísérlet a böngésző használatára

agent =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } alügynök lefuttatva
    .past-count = { $count } alügynök lefuttatva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } alügynök futtatása
    .progressive-count = { $count } alügynök futtatása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } alügynök futtatására
    .attempt-count = kísérlet { $count } alügynök futtatására

image-generate =
    .past-count = { $count } kép elkészítve
    .progressive-count = { $count } kép készítése
    .attempt-count = kísérlet { $count } kép elkészítésére

image-analyze =
    .past-count = { $count } kép elemezve
    .progressive-count = { $count } kép elemzése
    .attempt-count = kísérlet { $count } kép elemzésére

todo =
    .past-count = teendők frissítve
    .progressive-count = teendők frissítése
    .attempt-count = kísérlet teendők frissítésére

ask =
    .past-count = { $count } kérdés feltéve
    .progressive-count = { $count } kérdés feltevése
    .attempt-count = kísérlet { $count } kérdés feltevésére

memory =
    .past-count = emlékezet használva
    .progressive-count = emlékezet használata
    .attempt-count = kísérlet az emlékezet használatára

program =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } program lefuttatva
    .past-count = { $count } program lefuttatva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } program futtatása
    .progressive-count = { $count } program futtatása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } program futtatására
    .attempt-count = kísérlet { $count } program futtatására

skill =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } képesség használva
    .past-count = { $count } képesség használva
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } képesség használata
    .progressive-count = { $count } képesség használata
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } képesség használatára
    .attempt-count = kísérlet { $count } képesség használatára

other =
    .past-single = { $name } használva
    .past-count = { $count } eszköz használva
    .progressive-single = { $name } használata
    .progressive-count = { $count } eszköz használata
    .past-repeated = { $name } { $count } alkalommal használva
    .past-pair = { $first } és { $second } használva
    .attempt-single = kísérlet { $name } használatára
    .attempt-count = kísérlet { $count } eszköz használatára

shell-test =
    .past-count = tesztek lefuttatva
    .progressive-count = tesztek futtatása
    .attempt-count = kísérlet tesztek futtatására

shell-build =
    .past-count = fordítás lefuttatva
    .progressive-count = fordítás futtatása
    .attempt-count = kísérlet fordítás futtatására

shell-check =
    .past-count = ellenőrzések lefuttatva
    .progressive-count = ellenőrzések futtatása
    .attempt-count = kísérlet ellenőrzések futtatására

shell-format =
    .past-count = formázó lefuttatva
    .progressive-count = formázó futtatása
    .attempt-count = kísérlet formázó futtatására

shell-install =
    .past-count = csomagok telepítve
    .progressive-count = csomagok telepítése
    .attempt-count = kísérlet csomagok telepítésére

shell-git =
    .past-count = tároló átnézve
    .progressive-count = tároló átnézése
    .attempt-count = kísérlet a tároló átnézésére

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
    .attempt-count = kísérlet eszközök keresésére

mcp-resource =
    .past-count = MCP-erőforrások lekérdezve
    .progressive-count = MCP-erőforrások lekérdezése
    .attempt-count = kísérlet MCP-erőforrások lekérdezésére

plan-enter =
    .past-count = tervezési mód bekapcsolva
    .progressive-count = tervezési mód bekapcsolása
    .attempt-count = kísérlet a tervezési mód bekapcsolására

plan-exit =
    .past-count = terv bemutatva
    .progressive-count = terv bemutatása
    .attempt-count = kísérlet terv bemutatására

todo-read =
    .past-count = teendők átnézve
    .progressive-count = teendők átnézése
    .attempt-count = kísérlet a teendők átnézésére

command-wait =
    .past-count = parancs megvárva
    .progressive-count = várakozás egy parancsra
    .attempt-count = kísérlet egy parancs megvárására

agent-wait =
    .past-count = alügynök megvárva
    .progressive-count = várakozás egy alügynökre
    .attempt-count = kísérlet egy alügynök megvárására

agent-start =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } alügynök elindítva
    .past-count = { $count } alügynök elindítva

file-write =
    .past-count = fájlok megírva
    .progressive-count = fájlok írása
    .attempt-count = kísérlet fájlok írására

file-move =
    .past-count = fájlok áthelyezve
    .progressive-count = fájlok áthelyezése
    .attempt-count = kísérlet fájlok áthelyezésére

file-remove =
    .past-count = fájlok eltávolítva
    .progressive-count = fájlok eltávolítása
    .attempt-count = kísérlet fájlok eltávolítására

shell-branch =
    .past-count = ágak kezelve
    .progressive-count = ágak kezelése
    .attempt-count = kísérlet ágak kezelésére

shell-stash =
    .past-count = stash kezelve
    .progressive-count = stash kezelése
    .attempt-count = kísérlet stash kezelésére

issue-read =
    .past-count = hibajegyek megtekintve
    .progressive-count = hibajegyek megtekintése
    .attempt-count = kísérlet hibajegyek megtekintésére

issue-open =
    .past-count = { $count } hibajegy megnyitva
    .progressive-count = { $count } hibajegy megnyitása
    .attempt-count = kísérlet { $count } hibajegy megnyitására

issue-update =
    .past-count = hibajegyek frissítve
    .progressive-count = hibajegyek frissítése
    .attempt-count = kísérlet hibajegyek frissítésére

pr-read =
    .past-count = pull requestek megtekintve
    .progressive-count = pull requestek megtekintése
    .attempt-count = kísérlet pull requestek megtekintésére

pr-open =
    .past-count = { $count } pull request megnyitva
    .progressive-count = { $count } pull request megnyitása
    .attempt-count = kísérlet { $count } pull request megnyitására

pr-update =
    .past-count = pull requestek frissítve
    .progressive-count = pull requestek frissítése
    .attempt-count = kísérlet pull requestek frissítésére

pr-review =
    .past-count = pull requestek véleményezve
    .progressive-count = pull requestek véleményezése
    .attempt-count = kísérlet pull requestek véleményezésére

pr-merge =
    .past-count = { $count } pull request beolvasztva
    .progressive-count = { $count } pull request beolvasztása
    .attempt-count = kísérlet { $count } pull request beolvasztására

comment =
    .past-count = hozzászólás elküldve
    .progressive-count = hozzászólás küldése
    .attempt-count = kísérlet hozzászólás küldésére

ci-check =
    .past-count = CI-állapot megtekintve
    .progressive-count = CI-állapot megtekintése
    .attempt-count = kísérlet CI-állapot megtekintésére

repo-read =
    .past-count = tároló átnézve
    .progressive-count = tároló átnézése
    .attempt-count = kísérlet a tároló átnézésére

page-read =
    .past-count = oldalak megtekintve
    .progressive-count = oldalak megtekintése
    .attempt-count = kísérlet oldalak megtekintésére

page-update =
    .past-count = oldalak frissítve
    .progressive-count = oldalak frissítése
    .attempt-count = kísérlet oldalak frissítésére

message-read =
    .past-count = üzenetek megtekintve
    .progressive-count = üzenetek megtekintése
    .attempt-count = kísérlet üzenetek megtekintésére

message-send =
    .past-count = { $count } üzenet elküldve
    .progressive-count = { $count } üzenet küldése
    .attempt-count = kísérlet { $count } üzenet elküldésére

email-read =
    .past-count = e-mailek megtekintve
    .progressive-count = e-mailek megtekintése
    .attempt-count = kísérlet e-mailek megtekintésére

email-send =
    .past-count = { $count } e-mail elküldve
    .progressive-count = { $count } e-mail küldése
    .attempt-count = kísérlet { $count } e-mail elküldésére

database =
    .past-count = adatbázis lekérdezve
    .progressive-count = adatbázis lekérdezése
    .attempt-count = kísérlet adatbázis lekérdezésére

docs-lookup =
    .past-count = dokumentáció megtekintve
    .progressive-count = dokumentáció megtekintése
    .attempt-count = kísérlet dokumentáció megtekintésére

app-operate =
    .past-count = alkalmazás kezelve
    .progressive-count = alkalmazás kezelése
    .attempt-count = kísérlet alkalmazás kezelésére

line-thought = gondolkodott
line-thinking = gondolkodik
line-empty = végrehajtás
line-failed = { $count } sikertelen
line-cancelled = { $count } megszakítva
line-waiting = { $count } jóváhagyásra vár
line-waiting-alone = jóváhagyásra vár
# (invariant)
line-allowed = { $count } engedélyezve
line-allowed-alone = engedélyezve, nem indult el
line-more = még { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } és { $second }
names-end = { $first } és { $last }
names-separator = { ", " }
duration-seconds = { $seconds } mp
duration-minutes = { $minutes } p { $seconds } mp
duration-hours = { $hours } ó { $minutes } p
