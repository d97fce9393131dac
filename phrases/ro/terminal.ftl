### Model-written; not reviewed by a native speaker.

## Calls

call-running = Rulează…
call-running-for = Rulează… ({ $time })
call-background = Rulează în fundal…
call-cancelled = Anulat
call-failed = Eșuat
call-exit-code = Cod de ieșire { $code }
call-no-output = (Nicio ieșire)
call-read-lines = { $count ->
    [one] A citit { $count } linie
    [few] A citit { $count } linii
   *[other] A citit { $count } de linii
}
call-more-lines = { $count ->
    [one] … +{ $count } linie
    [few] … +{ $count } linii
   *[other] … +{ $count } de linii
}
call-cut = { $count ->
    [one] … încă { $count } linie nu este afișată
    [few] … încă { $count } linii nu sunt afișate
   *[other] … încă { $count } de linii nu sunt afișate
}
title-fetch = Preluare
title-web-search = Căutare pe web
title-quoted = „{ $text }”
title-folder = în { $path }
notice-retry = Se reîncearcă
notice-compaction = Conversație compactată
notice-rewind = Conversația a revenit la un punct anterior

## File changes

file-created = A creat { $path }
file-updated = A actualizat { $path }
file-deleted = A șters { $path }
file-to-create = Creează { $path }
file-to-edit = Editează { $path }
file-to-write = Creează sau înlocuiește { $path }
file-to-move = Mută { $from } în { $path }
file-to-delete = Șterge { $path }
file-binary = Conținutul binar nu este afișat
file-unavailable = Nu s-a înregistrat nicio diferență

## Hints

hint-more = (Ctrl+O pentru extindere)
hint-expand = (clic pentru extindere)
hint-collapse = (clic pentru restrângere)
hint-review = Dă clic pe un fișier pentru a-l revizui
hint-diffs = Ctrl+O arată diferențele

## Results

result-image = (Imagine)
result-audio = (Audio)
result-binary = (Conținut binar)
result-empty-directory = (Director gol)
git-untracked = Neurmărit
git-modified = Modificat
git-added = Adăugat
git-deleted = Șters
git-renamed = Redenumit
git-conflicted = În conflict
git-clean = (Nicio modificare)
message-to = Către { $name }
message-delivered = Livrat
message-undelivered = Nelivrat

## Merged read-only calls

run-patterns-past = { $count ->
    [one] a căutat { $count } șablon
    [few] a căutat { $count } șabloane
   *[other] a căutat { $count } de șabloane
}
run-patterns-progressive = { $count ->
    [one] caută { $count } șablon
    [few] caută { $count } șabloane
   *[other] caută { $count } de șabloane
}
run-files-past = { $count ->
    [one] a citit { $count } fișier
    [few] a citit { $count } fișiere
   *[other] a citit { $count } de fișiere
}
run-files-progressive = { $count ->
    [one] citește { $count } fișier
    [few] citește { $count } fișiere
   *[other] citește { $count } de fișiere
}
run-directories-past = { $count ->
    [one] a listat { $count } director
    [few] a listat { $count } directoare
   *[other] a listat { $count } de directoare
}
run-directories-progressive = { $count ->
    [one] listează { $count } director
    [few] listează { $count } directoare
   *[other] listează { $count } de directoare
}
run-commands-past = { $count ->
    [one] a rulat { $count } comandă shell
    [few] a rulat { $count } comenzi shell
   *[other] a rulat { $count } de comenzi shell
}
run-commands-progressive = { $count ->
    [one] rulează { $count } comandă shell
    [few] rulează { $count } comenzi shell
   *[other] rulează { $count } de comenzi shell
}
thought-for = s-a gândit { $time }
thinking-for = se gândește de { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }.{ $month }.{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] A modificat { $count } fișier
    [few] A modificat { $count } fișiere
   *[other] A modificat { $count } de fișiere
}
turn-took = A lucrat { $time }
turn-done-at = terminat la { $time }
turn-failed = Eșuat
turn-interrupted = Întrerupt · Ce ar trebui să facă { $name } în schimb?
turn-agent = agentul

## Words in place of glyphs

plain-prompt = Tu:
plain-reply = Agent:
plain-thinking = Raționament:
plain-call = Apel
plain-result = Rezultat:
plain-notice = Notificare:
plain-task-pending = De făcut:
plain-task-active = În curs:
plain-task-done = Gata:

## The viewer

footer-transcript = alt+m restrânge · r revizuiește · q ieșire
footer-tools = ctrl+o extinde apelurile
footer-help = ? pentru scurtături
footer-detail = Transcriere detaliată · ctrl+o comută · ↑↓ derulează · v deschide într-un editor · ? pentru scurtături
footer-review = Revizuirea modificărilor · ↑↓ fișier · j k derulează · esc înapoi
footer-copied = Copiat
footer-not-found = Nu s-a găsit: { $text }
keys-row = derulează un rând
keys-half-page = derulează o jumătate de pagină
keys-page = pagina următoare și anterioară
keys-ends = început și sfârșit
keys-prompt = cererea anterioară și următoare
keys-search = caută, potrivirea următoare și anterioară
keys-call = apelul următor și cel anterior
keys-expand = extinde sau restrânge apelul
keys-failure = eșecul următor
keys-print = închide și afișează în terminal
keys-edit = deschide într-un editor
keys-help = arată sau ascunde aceste taste
keys-close = închide
review-next-edit = Editarea următoare
review-nothing = Niciun fișier nu a fost modificat
footer-sessions = ↑↓ alege · Enter deschide · / caută · q ieșire
footer-sessions-search = Esc șterge căutarea

## Questions

question-other = Scrie altceva
question-keys = ↑↓ alege · Enter confirmă · Esc refuză
question-keys-multiple = Spațiu bifează · Enter confirmă · Esc refuză
question-ask = Scrie un număr sau propriul răspuns:
question-ask-multiple = Scrie numere separate prin virgule sau propriul răspuns:
question-invalid = Nu există opțiunea { $text }.
approval-question = Permiți această acțiune?
approval-reason = Refuză și spune de ce
approval-allow = Permite
approval-refuse = Refuză
approval-answer = Răspunde

export-shortened = Unele detalii au fost omise din cauza limitei de dimensiune.
export-cut = Aici a fost omisă o parte din conversație din cauza limitei de dimensiune.
