### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## The default line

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

file-move =
    .past-single = { $name } áthelyezve
    .past-count = { $count } fájl áthelyezve
    .past-list = { $name } áthelyezve
    .past-uncounted = fájlok áthelyezve
    .progressive-single = { $name } áthelyezése
    .progressive-count = { $count } fájl áthelyezése
    .progressive-list = { $name } áthelyezése
    .progressive-uncounted = fájlok áthelyezése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } áthelyezésére
    .attempt-count = kísérlet { $count } fájl áthelyezésére
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } áthelyezésére
    .attempt-uncounted = kísérlet fájlok áthelyezésére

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

memory-delete =
    .past-count = bejegyzések törölve az emlékezetből
    .progressive-count = bejegyzések törlése az emlékezetből
    .attempt-count = kísérlet bejegyzések törlésére az emlékezetből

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
    .past-count = várakozott egy parancs befejeződésére
    .progressive-count = várakozás egy parancs befejeződésére
    .attempt-count = kísérlet egy parancs állapotának lekérdezésére

agent-wait =
    .past-count = várakozott egy alügynökre
    .progressive-count = várakozás egy alügynökre
    .attempt-count = kísérlet egy alügynök állapotának lekérdezésére

agent-start =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } alügynök elindítva
    .past-count = { $count } alügynök elindítva

language-name = Magyar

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

## The precise style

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

shell-force-push =
    .past-count = módosítások kényszerített feltöltése elvégezve
    .progressive-count = módosítások kényszerített feltöltése
    .attempt-count = kísérlet a módosítások kényszerített feltöltésére

file-write =
    .past-single = írás történt { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba
    .past-count = írás történt { $count } fájlba
    .past-list = írás történt { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba
    .past-uncounted = írás történt fájlokba
    .progressive-single = írás { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba
    .progressive-count = írás { $count } fájlba
    .progressive-list = írás { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba
    .progressive-uncounted = írás fájlokba
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba való írásra
    .attempt-count = kísérlet { $count } fájlba való írásra
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } fájlba való írásra
    .attempt-uncounted = kísérlet fájlokba való írásra

file-remove =
    .past-single = { $name } eltávolítva
    .past-count = { $count } fájl eltávolítva
    .past-list = { $name } eltávolítva
    .past-uncounted = fájlok eltávolítva
    .progressive-single = { $name } eltávolítása
    .progressive-count = { $count } fájl eltávolítása
    .progressive-list = { $name } eltávolítása
    .progressive-uncounted = fájlok eltávolítása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } eltávolítására
    .attempt-count = kísérlet { $count } fájl eltávolítására
    .attempt-list = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } eltávolítására
    .attempt-uncounted = kísérlet fájlok eltávolítására

shell-branch =
    .past-single = { $name } lefuttatva
    .past-count = { $count } ágkezelő parancs lefuttatva
    .progressive-single = { $name } futtatása
    .progressive-count = { $count } ágkezelő parancs futtatása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } futtatására
    .attempt-count = kísérlet { $count } ágkezelő parancs futtatására

shell-branch-delete =
    .past-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } ág törölve
    .past-count = { $count } ág törölve
    .past-uncounted = ágak törölve
    .progressive-single = { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } ág törlése
    .progressive-count = { $count } ág törlése
    .progressive-uncounted = ágak törlése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } ág törlésére
    .attempt-count = kísérlet { $count } ág törlésére
    .attempt-uncounted = kísérlet ágak törlésére

shell-stash =
    .past-count = a git stash lefuttatva
    .progressive-count = a git stash futtatása
    .attempt-count = kísérlet a git stash futtatására

shell-stash-drop =
    .past-count = stashbe mentett módosítások elvetve
    .progressive-count = stashbe mentett módosítások elvetése
    .attempt-count = kísérlet stashbe mentett módosítások elvetésére

## The workplace words

issue-read =
    .past-single = { $name } azonosítójú hibajegy elolvasva
    .past-count = { $count } hibajegy elolvasva
    .past-uncounted = hibajegyek lekérdezve
    .progressive-single = { $name } azonosítójú hibajegy olvasása
    .progressive-count = { $count } hibajegy olvasása
    .progressive-uncounted = hibajegyek lekérdezése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } azonosítójú hibajegy elolvasására
    .attempt-count = kísérlet { $count } hibajegy elolvasására
    .attempt-uncounted = kísérlet hibajegyek lekérdezésére

issue-open =
    .past-count = { $count } hibajegy létrehozva
    .progressive-count = { $count } hibajegy létrehozása
    .attempt-count = kísérlet { $count } hibajegy létrehozására

issue-update =
    .past-single = { $name } azonosítójú hibajegy frissítve
    .past-count = { $count } hibajegy frissítve
    .past-uncounted = hibajegyek frissítve
    .progressive-single = { $name } azonosítójú hibajegy frissítése
    .progressive-count = { $count } hibajegy frissítése
    .progressive-uncounted = hibajegyek frissítése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } azonosítójú hibajegy frissítésére
    .attempt-count = kísérlet { $count } hibajegy frissítésére
    .attempt-uncounted = kísérlet hibajegyek frissítésére

issue-close =
    .past-single = { $name } azonosítójú hibajegy lezárva
    .past-count = { $count } hibajegy lezárva
    .past-uncounted = hibajegyek lezárva
    .progressive-single = { $name } azonosítójú hibajegy lezárása
    .progressive-count = { $count } hibajegy lezárása
    .progressive-uncounted = hibajegyek lezárása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name } azonosítójú hibajegy lezárására
    .attempt-count = kísérlet { $count } hibajegy lezárására
    .attempt-uncounted = kísérlet hibajegyek lezárására

pr-read =
    .past-single = { $name }. számú pull request elolvasva
    .past-count = { $count } pull request elolvasva
    .past-uncounted = pull requestek lekérdezve
    .progressive-single = { $name }. számú pull request olvasása
    .progressive-count = { $count } pull request olvasása
    .progressive-uncounted = pull requestek lekérdezése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name }. számú pull request elolvasására
    .attempt-count = kísérlet { $count } pull request elolvasására
    .attempt-uncounted = kísérlet pull requestek lekérdezésére

pr-open =
    .past-count = { $count } pull request létrehozva
    .progressive-count = { $count } pull request létrehozása
    .attempt-count = kísérlet { $count } pull request létrehozására

pr-update =
    .past-single = { $name }. számú pull request frissítve
    .past-count = { $count } pull request frissítve
    .past-uncounted = pull requestek frissítve
    .progressive-single = { $name }. számú pull request frissítése
    .progressive-count = { $count } pull request frissítése
    .progressive-uncounted = pull requestek frissítése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name }. számú pull request frissítésére
    .attempt-count = kísérlet { $count } pull request frissítésére
    .attempt-uncounted = kísérlet pull requestek frissítésére

pr-close =
    .past-single = { $name }. számú pull request lezárva
    .past-count = { $count } pull request lezárva
    .past-uncounted = pull requestek lezárva
    .progressive-single = { $name }. számú pull request lezárása
    .progressive-count = { $count } pull request lezárása
    .progressive-uncounted = pull requestek lezárása
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name }. számú pull request lezárására
    .attempt-count = kísérlet { $count } pull request lezárására
    .attempt-uncounted = kísérlet pull requestek lezárására

pr-review =
    .past-single = { $name }. számú pull request véleményezve
    .past-count = { $count } pull request véleményezve
    .past-uncounted = pull requestek véleményezve
    .progressive-single = { $name }. számú pull request véleményezése
    .progressive-count = { $count } pull request véleményezése
    .progressive-uncounted = pull requestek véleményezése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name }. számú pull request véleményezésére
    .attempt-count = kísérlet { $count } pull request véleményezésére
    .attempt-uncounted = kísérlet pull requestek véleményezésére

pr-merge =
    .past-single = { $name }. számú pull request összefésülve
    .past-count = { $count } pull request összefésülve
    .progressive-single = { $name }. számú pull request összefésülése
    .progressive-count = { $count } pull request összefésülése
    .attempt-single = kísérlet { STARTS($name, with: "a á e é i í o ó ö ő u ú ü ű 1 5", except: "10 11 12 13 14 15 16 17 18 19") ->
        [yes] az
       *[no] a
    } { $name }. számú pull request összefésülésére
    .attempt-count = kísérlet { $count } pull request összefésülésére

comment =
    .past-count = { $count } hozzászólás elküldve
    .progressive-count = { $count } hozzászólás küldése
    .attempt-count = kísérlet { $count } hozzászólás elküldésére

ci-check =
    .past-count = CI-állapot megtekintve
    .progressive-count = CI-állapot megtekintése
    .attempt-count = kísérlet CI-állapot megtekintésére

repo-read =
    .past-count = távoli tároló átnézve
    .progressive-count = távoli tároló átnézése
    .attempt-count = kísérlet a távoli tároló átnézésére

page-read =
    .past-count = { $count } oldal elolvasva
    .past-uncounted = oldalak lekérdezve
    .progressive-count = { $count } oldal olvasása
    .progressive-uncounted = oldalak lekérdezése
    .attempt-count = kísérlet { $count } oldal elolvasására
    .attempt-uncounted = kísérlet oldalak lekérdezésére

page-create =
    .past-count = { $count } oldal létrehozva
    .progressive-count = { $count } oldal létrehozása
    .attempt-count = kísérlet { $count } oldal létrehozására

page-update =
    .past-count = { $count } oldal szerkesztve
    .past-uncounted = oldalak szerkesztve
    .progressive-count = { $count } oldal szerkesztése
    .progressive-uncounted = oldalak szerkesztése
    .attempt-count = kísérlet { $count } oldal szerkesztésére
    .attempt-uncounted = kísérlet oldalak szerkesztésére

message-read =
    .past-count = üzenetek elolvasva
    .progressive-count = üzenetek olvasása
    .attempt-count = kísérlet üzenetek elolvasására

message-send =
    .past-count = { $count } üzenet elküldve
    .progressive-count = { $count } üzenet küldése
    .attempt-count = kísérlet { $count } üzenet elküldésére

email-read =
    .past-count = { $count } e-mail elolvasva
    .past-uncounted = e-mailek lekérdezve
    .progressive-count = { $count } e-mail olvasása
    .progressive-uncounted = e-mailek lekérdezése
    .attempt-count = kísérlet { $count } e-mail elolvasására
    .attempt-uncounted = kísérlet e-mailek lekérdezésére

email-send =
    .past-count = { $count } e-mail elküldve
    .progressive-count = { $count } e-mail küldése
    .attempt-count = kísérlet { $count } e-mail elküldésére

database =
    .past-count = SQL lefuttatva
    .progressive-count = SQL futtatása
    .attempt-count = kísérlet SQL futtatására

docs-lookup =
    .past-count = dokumentáció megtekintve
    .progressive-count = dokumentáció megtekintése
    .attempt-count = kísérlet dokumentáció megtekintésére

app-operate =
    .past-count = alkalmazás vezérelve
    .progressive-count = alkalmazás vezérlése
    .attempt-count = kísérlet alkalmazás vezérlésére
