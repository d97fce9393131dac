### Model-written; not reviewed by a native speaker.

## Calls

call-running = In esecuzione…
call-running-for = In esecuzione… ({ $time })
call-background = In esecuzione in background…
call-cancelled = Operazione annullata
call-failed = Errore
call-exit-code = Codice di uscita { $code }
call-no-output = (Nessun output)
call-read-lines = { $count ->
    [one] { $count } riga letta
   *[other] { $count } righe lette
}
call-more-lines = { $count ->
    [one] … +{ $count } riga
   *[other] … +{ $count } righe
}
call-cut = { $count ->
    [one] … { $count } altra riga non mostrata
   *[other] … altre { $count } righe non mostrate
}
title-fetch = Recupero
title-web-search = Ricerca web
title-quoted = “{ $text }”
title-folder = in { $path }
notice-retry = Nuovo tentativo
notice-compaction = Conversazione compattata
notice-rewind = Conversazione riportata a un punto precedente

## File changes

file-created = Creato { $path }
file-updated = Aggiornato { $path }
file-deleted = Eliminato { $path }
file-to-create = Crea { $path }
file-to-edit = Modifica { $path }
file-to-write = Crea o sostituisci { $path }
file-to-move = Sposta { $from } in { $path }
file-to-delete = Elimina { $path }
file-binary = Il contenuto binario non viene mostrato
file-unavailable = Nessuna differenza registrata

## Hints

hint-more = (Ctrl+O per espandere)
hint-expand = (clic per espandere)
hint-collapse = (clic per comprimere)
hint-review = Fai clic su un file per rivederlo
hint-diffs = Ctrl+O mostra le differenze

## Results

result-image = (Immagine)
result-audio = (Audio)
result-binary = (Contenuto binario)
result-empty-directory = (Cartella vuota)
git-untracked = Non tracciato
git-modified = Modificato
git-added = Aggiunto
git-deleted = Eliminato
git-renamed = Rinominato
git-conflicted = In conflitto
git-clean = (Nessuna modifica)
message-to = A { $name }
message-delivered = Consegnato
message-undelivered = Non consegnato

## Merged read-only calls

run-patterns-past = { $count ->
    [one] ha cercato { $count } espressione
   *[other] ha cercato { $count } espressioni
}
run-patterns-progressive = { $count ->
    [one] sta cercando { $count } espressione
   *[other] sta cercando { $count } espressioni
}
# (invariant)
run-files-past = ha letto { $count } file
# (invariant)
run-files-progressive = sta leggendo { $count } file
run-directories-past = { $count ->
    [one] ha elencato { $count } cartella
   *[other] ha elencato { $count } cartelle
}
run-directories-progressive = { $count ->
    [one] sta elencando { $count } cartella
   *[other] sta elencando { $count } cartelle
}
run-commands-past = { $count ->
    [one] ha eseguito { $count } comando shell
   *[other] ha eseguito { $count } comandi shell
}
run-commands-progressive = { $count ->
    [one] sta eseguendo { $count } comando shell
   *[other] sta eseguendo { $count } comandi shell
}
thought-for = ha riflettuto per { $time }
thinking-for = sta riflettendo da { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } file modificato
   *[other] { $count } file modificati
}
turn-took = Ha lavorato per { $time }
turn-done-at = fine: { $time }
turn-failed = Errore
turn-interrupted = Interrotto · Che cosa deve fare invece { $name }?
turn-agent = l’agente

## Words in place of glyphs

plain-prompt = Tu:
plain-reply = Agente:
plain-thinking = Ragionamento:
plain-call = Chiamata
plain-result = Risultato:
plain-notice = Avviso:
plain-task-pending = Da fare:
plain-task-active = In corso:
plain-task-done = Fatto:

## The viewer

footer-transcript = alt+m per comprimere · r per rivedere · q per uscire
footer-tools = ctrl+o per espandere le chiamate
footer-help = ? per i tasti
footer-detail = Trascrizione dettagliata · ctrl+o per tornare · ↑↓ scorri · v per aprire in un editor · ? per i tasti
footer-review = Revisione delle modifiche · ↑↓ file · j k scorri · esc per tornare
footer-copied = Copiato
footer-not-found = Non trovato: { $text }
keys-row = scorri di una riga
keys-half-page = scorri di mezza pagina
keys-page = pagina successiva e precedente
keys-ends = inizio e fine
keys-prompt = richiesta precedente e successiva
keys-search = cerca, risultato successivo e precedente
keys-call = chiamata successiva e precedente
keys-expand = espandi o comprimi la chiamata
keys-failure = errore successivo
keys-print = chiudi e stampa nel terminale
keys-edit = apri in un editor
keys-help = mostra o nascondi questi tasti
keys-close = chiudi
review-next-edit = Modifica successiva
review-nothing = Nessun file è stato modificato
footer-sessions = ↑↓ per scegliere · Invio per aprire · / per cercare · q per uscire
footer-sessions-search = Esc per cancellare la ricerca

## Questions

question-other = Scrivi un’altra risposta
question-keys = ↑↓ per scegliere · Invio per confermare · Esc per rifiutare
question-keys-multiple = Spazio per selezionare · Invio per confermare · Esc per rifiutare
question-ask = Scrivi un numero o la tua risposta:
question-ask-multiple = Scrivi numeri separati da virgole o la tua risposta:
question-invalid = L’opzione { $text } non esiste.
approval-question = Vuoi consentirlo?
approval-reason = Rifiuta e spiega perché
approval-allow = Consenti
approval-refuse = Rifiuta
approval-answer = Rispondi

export-shortened = Alcuni dettagli sono stati omessi per rispettare il limite di dimensione.
export-cut = Qui è stata omessa una parte della conversazione per rispettare il limite di dimensione.
