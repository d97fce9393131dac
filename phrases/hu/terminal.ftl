### Model-written; not reviewed by a native speaker.
### (invariant) A noun stays in the singular after a number.

## Calls

call-running = Fut…
call-running-for = Fut… ({ $time })
call-background = A háttérben fut…
call-cancelled = Megszakítva
call-failed = Sikertelen
call-exit-code = Kilépési kód: { $code }
call-no-output = (Nincs kimenet)
call-read-lines = { $count } sor beolvasva
call-more-lines = … +{ $count } sor
call-cut = … további { $count } sor nem látható
title-fetch = Letöltés
title-web-search = Webes keresés
title-quoted = „{ $text }”
title-folder = itt: { $path }
notice-retry = Újrapróbálkozás
notice-compaction = Beszélgetés tömörítve
notice-rewind = Beszélgetés visszatekerve

## File changes

file-created = { $path } létrehozva
file-updated = { $path } frissítve
file-deleted = { $path } törölve
file-to-create = { $path } létrehozása
file-to-edit = { $path } szerkesztése
file-to-write = { $path } létrehozása vagy felülírása
file-to-move = { $from } áthelyezése ide: { $path }
file-to-delete = { $path } törlése
file-binary = A bináris tartalom nem jelenik meg
file-unavailable = Nincs rögzített eltérés

## Hints

hint-more = (Ctrl+O: kibontás)
hint-expand = (kattintson a kibontáshoz)
hint-collapse = (kattintson az összecsukáshoz)
hint-review = Kattintson egy fájlra az áttekintéshez
hint-diffs = A Ctrl+O megmutatja az eltéréseket

## Results

result-image = (Kép)
result-audio = (Hang)
result-binary = (Bináris tartalom)
result-empty-directory = (Üres könyvtár)
git-untracked = Nem követett
git-modified = Módosítva
git-added = Hozzáadva
git-deleted = Törölve
git-renamed = Átnevezve
git-conflicted = Ütközik
git-clean = (Nincs módosítás)
message-to = Címzett: { $name }
message-delivered = Kézbesítve
message-undelivered = Nincs kézbesítve

## Merged read-only calls

run-patterns-past = { $count } minta keresése elvégezve
run-patterns-progressive = { $count } minta keresése
run-files-past = { $count } fájl beolvasva
run-files-progressive = { $count } fájl olvasása
run-directories-past = { $count } könyvtár listázva
run-directories-progressive = { $count } könyvtár listázása
run-commands-past = { $count } shellparancs lefuttatva
run-commands-progressive = { $count } shellparancs futtatása
thought-for = { $time } gondolkodás után
thinking-for = { $time } óta gondolkodik

## Time

duration-tenths = { $seconds },{ $tenths } mp
clock = { $hour }:{ $minute }
date-time = { $year }. { $month }. { $day }. { $time }

## The end of a turn

turn-changed = { $count } fájl módosítva
turn-took = Időtartam: { $time }
turn-done-at = kész: { $time }
turn-failed = Sikertelen
turn-interrupted = Megszakítva · Mit tegyen inkább { $name }?
turn-agent = az ügynök

## Words in place of glyphs

plain-prompt = Ön:
plain-reply = Ügynök:
plain-thinking = Gondolatmenet:
plain-call = Hívás
plain-result = Eredmény:
plain-notice = Értesítés:
plain-task-pending = Teendő:
plain-task-active = Folyamatban:
plain-task-done = Kész:

## The viewer

footer-transcript = alt+m összecsukás · r áttekintés · q kilépés
footer-tools = ctrl+o hívások kibontása
footer-help = ? gyorsbillentyűk
footer-detail = Részletes átirat · ctrl+o váltás · ↑↓ görgetés · v megnyitás szerkesztőben · ? gyorsbillentyűk
footer-review = Módosítások áttekintése · ↑↓ fájl · j k görgetés · esc vissza
footer-copied = Másolva
footer-not-found = Nem található: { $text }
keys-row = görgetés egy sorral
keys-half-page = görgetés fél oldallal
keys-page = következő és előző oldal
keys-ends = eleje és vége
keys-prompt = előző és következő kérés
keys-search = keresés, következő és előző találat
keys-call = következő és előző hívás
keys-expand = hívás kibontása vagy összecsukása
keys-failure = következő hiba
keys-print = bezárás és kiírás a terminálba
keys-edit = megnyitás szerkesztőben
keys-help = e billentyűk megjelenítése vagy elrejtése
keys-close = bezárás
review-next-edit = Következő módosítás
review-nothing = Egy fájl sem módosult
footer-sessions = ↑↓ választás · Enter megnyitás · / keresés · q kilépés
footer-sessions-search = Esc keresés törlése

## Questions

question-other = Más válasz beírása
question-keys = ↑↓ választás · Enter megerősítés · Esc elutasítás
question-keys-multiple = Szóköz kijelölés · Enter megerősítés · Esc elutasítás
question-ask = Írjon be egy számot vagy saját választ:
question-ask-multiple = Írjon be számokat vesszővel elválasztva, vagy saját választ:
question-invalid = Nincs ilyen lehetőség: { $text }.
approval-question = Engedélyezi?
approval-reason = Elutasítás indoklással
approval-allow = Engedélyezés
approval-refuse = Elutasítás
approval-answer = Válasz

export-shortened = A méretkorlát miatt néhány részlet kimaradt.
export-cut = A méretkorlát miatt itt kimaradt a beszélgetés egy része.
