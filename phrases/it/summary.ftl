### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] ha eseguito un comando
       *[other] ha eseguito { $count } comandi
    }
    .progressive-count = { $count ->
        [one] sta eseguendo un comando
       *[other] sta eseguendo { $count } comandi
    }
    .attempt-count = { $count ->
        [one] ha tentato di eseguire un comando
       *[other] ha tentato di eseguire { $count } comandi
    }

create =
    .past-single = ha creato { $name }
    .past-count = { $count ->
        [one] ha creato un file
       *[other] ha creato { $count } file
    }
    .past-list = ha creato { $name }
    .progressive-single = sta creando { $name }
    .progressive-count = { $count ->
        [one] sta creando un file
       *[other] sta creando { $count } file
    }
    .progressive-list = sta creando { $name }
    .attempt-single = ha tentato di creare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di creare un file
       *[other] ha tentato di creare { $count } file
    }
    .attempt-list = ha tentato di creare { $name }

edit =
    .past-single = ha modificato { $name }
    .past-count = { $count ->
        [one] ha modificato un file
       *[other] ha modificato { $count } file
    }
    .past-list = ha modificato { $name }
    .progressive-single = sta modificando { $name }
    .progressive-count = { $count ->
        [one] sta modificando un file
       *[other] sta modificando { $count } file
    }
    .progressive-list = sta modificando { $name }
    .attempt-single = ha tentato di modificare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di modificare un file
       *[other] ha tentato di modificare { $count } file
    }
    .attempt-list = ha tentato di modificare { $name }

delete =
    .past-single = ha eliminato { $name }
    .past-count = { $count ->
        [one] ha eliminato un file
       *[other] ha eliminato { $count } file
    }
    .past-list = ha eliminato { $name }
    .progressive-single = sta eliminando { $name }
    .progressive-count = { $count ->
        [one] sta eliminando un file
       *[other] sta eliminando { $count } file
    }
    .progressive-list = sta eliminando { $name }
    .attempt-single = ha tentato di eliminare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di eliminare un file
       *[other] ha tentato di eliminare { $count } file
    }
    .attempt-list = ha tentato di eliminare { $name }

file-move =
    .past-single = ha spostato { $name }
    .past-count = { $count ->
        [one] ha spostato un file
       *[other] ha spostato { $count } file
    }
    .past-list = ha spostato { $name }
    .past-uncounted = ha spostato dei file
    .progressive-single = sta spostando { $name }
    .progressive-count = { $count ->
        [one] sta spostando un file
       *[other] sta spostando { $count } file
    }
    .progressive-list = sta spostando { $name }
    .progressive-uncounted = sta spostando dei file
    .attempt-single = ha tentato di spostare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di spostare un file
       *[other] ha tentato di spostare { $count } file
    }
    .attempt-list = ha tentato di spostare { $name }
    .attempt-uncounted = ha tentato di spostare dei file

read =
    .past-single = ha letto { $name }
    .past-count = { $count ->
        [one] ha letto un file
       *[other] ha letto { $count } file
    }
    .past-list = ha letto { $name }
    .progressive-single = sta leggendo { $name }
    .progressive-count = { $count ->
        [one] sta leggendo un file
       *[other] sta leggendo { $count } file
    }
    .progressive-list = sta leggendo { $name }
    .attempt-single = ha tentato di leggere { $name }
    .attempt-count = { $count ->
        [one] ha tentato di leggere un file
       *[other] ha tentato di leggere { $count } file
    }
    .attempt-list = ha tentato di leggere { $name }

list =
    .past-count = { $count ->
        [one] ha elencato una cartella
       *[other] ha elencato { $count } cartelle
    }
    .progressive-count = { $count ->
        [one] sta elencando una cartella
       *[other] sta elencando { $count } cartelle
    }
    .attempt-count = { $count ->
        [one] ha tentato di elencare una cartella
       *[other] ha tentato di elencare { $count } cartelle
    }

search =
    .past-single = ha cercato “{ $name }”
    .past-count = { $count ->
        [one] ha eseguito una ricerca
       *[other] ha eseguito { $count } ricerche
    }
    .progressive-single = sta cercando “{ $name }”
    .progressive-count = { $count ->
        [one] sta eseguendo una ricerca
       *[other] sta eseguendo { $count } ricerche
    }
    .attempt-single = ha tentato di cercare “{ $name }”
    .attempt-count = { $count ->
        [one] ha tentato di eseguire una ricerca
       *[other] ha tentato di eseguire { $count } ricerche
    }

web-search =
    .past-count = { $count ->
        [one] ha cercato sul web
       *[other] ha cercato sul web { $count } volte
    }
    .progressive-count = sta cercando sul web
    .attempt-count = { $count ->
        [one] ha tentato di cercare sul web
       *[other] ha tentato di cercare sul web { $count } volte
    }

fetch =
    .past-single = ha recuperato { $name }
    .past-count = { $count ->
        [one] ha recuperato una pagina
       *[other] ha recuperato { $count } pagine
    }
    .progressive-single = sta recuperando { $name }
    .progressive-count = { $count ->
        [one] sta recuperando una pagina
       *[other] sta recuperando { $count } pagine
    }
    .attempt-single = ha tentato di recuperare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di recuperare una pagina
       *[other] ha tentato di recuperare { $count } pagine
    }

browser =
    .past-count = ha usato il browser
    .progressive-count = sta usando il browser
    .attempt-count = ha tentato di usare il browser

agent =
    .past-single = ha eseguito il sottoagente { $name }
    .past-count = { $count ->
        [one] ha eseguito un sottoagente
       *[other] ha eseguito { $count } sottoagenti
    }
    .progressive-single = sta eseguendo il sottoagente { $name }
    .progressive-count = { $count ->
        [one] sta eseguendo un sottoagente
       *[other] sta eseguendo { $count } sottoagenti
    }
    .attempt-single = ha tentato di eseguire il sottoagente { $name }
    .attempt-count = { $count ->
        [one] ha tentato di eseguire un sottoagente
       *[other] ha tentato di eseguire { $count } sottoagenti
    }

image-generate =
    .past-count = { $count ->
        [one] ha generato un’immagine
       *[other] ha generato { $count } immagini
    }
    .progressive-count = { $count ->
        [one] sta generando un’immagine
       *[other] sta generando { $count } immagini
    }
    .attempt-count = { $count ->
        [one] ha tentato di generare un’immagine
       *[other] ha tentato di generare { $count } immagini
    }

image-analyze =
    .past-count = { $count ->
        [one] ha analizzato un’immagine
       *[other] ha analizzato { $count } immagini
    }
    .progressive-count = { $count ->
        [one] sta analizzando un’immagine
       *[other] sta analizzando { $count } immagini
    }
    .attempt-count = { $count ->
        [one] ha tentato di analizzare un’immagine
       *[other] ha tentato di analizzare { $count } immagini
    }

todo =
    .past-count = ha aggiornato le attività
    .progressive-count = sta aggiornando le attività
    .attempt-count = ha tentato di aggiornare le attività

ask =
    .past-count = { $count ->
        [one] ha posto una domanda
       *[other] ha posto { $count } domande
    }
    .progressive-count = { $count ->
        [one] sta ponendo una domanda
       *[other] sta ponendo { $count } domande
    }
    .attempt-count = { $count ->
        [one] ha tentato di porre una domanda
       *[other] ha tentato di porre { $count } domande
    }

memory =
    .past-count = ha usato la propria memoria
    .progressive-count = sta usando la propria memoria
    .attempt-count = ha tentato di usare la propria memoria

memory-delete =
    .past-count = ha eliminato delle note dalla memoria
    .progressive-count = sta eliminando delle note dalla memoria
    .attempt-count = ha tentato di eliminare delle note dalla memoria

program =
    .past-single = ha eseguito il programma { $name }
    .past-count = { $count ->
        [one] ha eseguito un programma
       *[other] ha eseguito { $count } programmi
    }
    .progressive-single = sta eseguendo il programma { $name }
    .progressive-count = { $count ->
        [one] sta eseguendo un programma
       *[other] sta eseguendo { $count } programmi
    }
    .attempt-single = ha tentato di eseguire il programma { $name }
    .attempt-count = { $count ->
        [one] ha tentato di eseguire un programma
       *[other] ha tentato di eseguire { $count } programmi
    }

skill =
    .past-single = ha usato la skill { $name }
    .past-count = { $count ->
        [one] ha usato una skill
       *[other] ha usato { $count } skill
    }
    .progressive-single = sta usando la skill { $name }
    .progressive-count = { $count ->
        [one] sta usando una skill
       *[other] sta usando { $count } skill
    }
    .attempt-single = ha tentato di usare la skill { $name }
    .attempt-count = { $count ->
        [one] ha tentato di usare una skill
       *[other] ha tentato di usare { $count } skill
    }

other =
    .past-single = ha usato { $name }
    .past-count = { $count ->
        [one] ha usato uno strumento
       *[other] ha usato { $count } strumenti
    }
    .progressive-single = sta usando { $name }
    .progressive-count = { $count ->
        [one] sta usando uno strumento
       *[other] sta usando { $count } strumenti
    }
    .past-repeated = { $count ->
        [one] ha usato { $name } una volta
       *[other] ha usato { $name } { $count } volte
    }
    .past-pair = ha usato { $first } e { $second }
    .attempt-single = ha tentato di usare { $name }
    .attempt-count = { $count ->
        [one] ha tentato di usare uno strumento
       *[other] ha tentato di usare { $count } strumenti
    }

tool-search =
    .past-count = ha cercato strumenti
    .progressive-count = sta cercando strumenti
    .attempt-count = ha tentato di cercare strumenti

mcp-resource =
    .past-count = ha consultato risorse MCP
    .progressive-count = sta consultando risorse MCP
    .attempt-count = ha tentato di consultare risorse MCP

plan-enter =
    .past-count = ha attivato la modalità di pianificazione
    .progressive-count = sta attivando la modalità di pianificazione
    .attempt-count = ha tentato di attivare la modalità di pianificazione

plan-exit =
    .past-count = ha presentato un piano
    .progressive-count = sta presentando un piano
    .attempt-count = ha tentato di presentare un piano

todo-read =
    .past-count = ha consultato le attività
    .progressive-count = sta consultando le attività
    .attempt-count = ha tentato di consultare le attività

command-wait =
    .past-count = ha atteso la fine di un comando
    .progressive-count = sta attendendo la fine di un comando
    .attempt-count = ha tentato di verificare lo stato di un comando

agent-wait =
    .past-count = ha atteso che un sottoagente terminasse
    .progressive-count = sta attendendo che un sottoagente termini
    .attempt-count = ha tentato di verificare lo stato di un sottoagente

agent-start =
    .past-single = ha avviato il sottoagente { $name }
    .past-count = { $count ->
        [one] ha avviato un sottoagente
       *[other] ha avviato { $count } sottoagenti
    }

language-name = Italiano

line-thought = ha riflettuto
line-thinking = sta riflettendo
line-empty = esecuzione
line-failed = { $count ->
    [one] { $count } errore
   *[other] { $count } errori
}
line-cancelled = { $count ->
    [one] { $count } annullamento
   *[other] { $count } annullamenti
}
# (invariant)
line-waiting = { $count } in attesa di approvazione
line-waiting-alone = in attesa di approvazione
# (invariant)
line-allowed = { $count } con autorizzazione
line-allowed-alone = consentito, non avviato
line-more = { $count ->
    [one] +{ $count } altro
   *[other] +{ $count } altri
}
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } e { $second }
names-end = { $first } e { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## The precise style

shell-test =
    .past-count = ha eseguito i test
    .progressive-count = sta eseguendo i test
    .attempt-count = ha tentato di eseguire i test

shell-build =
    .past-count = ha eseguito una build
    .progressive-count = sta eseguendo una build
    .attempt-count = ha tentato di eseguire una build

shell-check =
    .past-count = ha eseguito i controlli
    .progressive-count = sta eseguendo i controlli
    .attempt-count = ha tentato di eseguire i controlli

shell-format =
    .past-count = ha eseguito un formattatore
    .progressive-count = sta eseguendo un formattatore
    .attempt-count = ha tentato di eseguire un formattatore

shell-install =
    .past-count = ha installato pacchetti
    .progressive-count = sta installando pacchetti
    .attempt-count = ha tentato di installare pacchetti

shell-git =
    .past-count = ha esaminato il repository
    .progressive-count = sta esaminando il repository
    .attempt-count = ha tentato di esaminare il repository

shell-commit =
    .past-count = ha fatto il commit delle modifiche
    .progressive-count = sta facendo il commit delle modifiche
    .attempt-count = ha tentato di fare il commit delle modifiche

shell-push =
    .past-count = ha fatto il push delle modifiche
    .progressive-count = sta facendo il push delle modifiche
    .attempt-count = ha tentato di fare il push delle modifiche

shell-force-push =
    .past-count = ha fatto il push forzato delle modifiche
    .progressive-count = sta facendo il push forzato delle modifiche
    .attempt-count = ha tentato di fare il push forzato delle modifiche

file-write =
    .past-single = ha scritto su { $name }
    .past-count = { $count ->
        [one] ha scritto su un file
       *[other] ha scritto su { $count } file
    }
    .past-list = ha scritto su { $name }
    .past-uncounted = ha scritto su dei file
    .progressive-single = sta scrivendo su { $name }
    .progressive-count = { $count ->
        [one] sta scrivendo su un file
       *[other] sta scrivendo su { $count } file
    }
    .progressive-list = sta scrivendo su { $name }
    .progressive-uncounted = sta scrivendo su dei file
    .attempt-single = ha tentato di scrivere su { $name }
    .attempt-count = { $count ->
        [one] ha tentato di scrivere su un file
       *[other] ha tentato di scrivere su { $count } file
    }
    .attempt-list = ha tentato di scrivere su { $name }
    .attempt-uncounted = ha tentato di scrivere su dei file

file-remove =
    .past-single = ha rimosso { $name }
    .past-count = { $count ->
        [one] ha rimosso un file
       *[other] ha rimosso { $count } file
    }
    .past-list = ha rimosso { $name }
    .past-uncounted = ha rimosso dei file
    .progressive-single = sta rimuovendo { $name }
    .progressive-count = { $count ->
        [one] sta rimuovendo un file
       *[other] sta rimuovendo { $count } file
    }
    .progressive-list = sta rimuovendo { $name }
    .progressive-uncounted = sta rimuovendo dei file
    .attempt-single = ha tentato di rimuovere { $name }
    .attempt-count = { $count ->
        [one] ha tentato di rimuovere un file
       *[other] ha tentato di rimuovere { $count } file
    }
    .attempt-list = ha tentato di rimuovere { $name }
    .attempt-uncounted = ha tentato di rimuovere dei file

shell-branch =
    .past-single = ha eseguito { $name }
    .past-count = { $count ->
        [one] ha eseguito un comando sui branch
       *[other] ha eseguito { $count } comandi sui branch
    }
    .progressive-single = sta eseguendo { $name }
    .progressive-count = { $count ->
        [one] sta eseguendo un comando sui branch
       *[other] sta eseguendo { $count } comandi sui branch
    }
    .attempt-single = ha tentato di eseguire { $name }
    .attempt-count = { $count ->
        [one] ha tentato di eseguire un comando sui branch
       *[other] ha tentato di eseguire { $count } comandi sui branch
    }

shell-branch-delete =
    .past-single = ha eliminato il branch { $name }
    .past-count = { $count ->
        [one] ha eliminato un branch
       *[other] ha eliminato { $count } branch
    }
    .past-uncounted = ha eliminato dei branch
    .progressive-single = sta eliminando il branch { $name }
    .progressive-count = { $count ->
        [one] sta eliminando un branch
       *[other] sta eliminando { $count } branch
    }
    .progressive-uncounted = sta eliminando dei branch
    .attempt-single = ha tentato di eliminare il branch { $name }
    .attempt-count = { $count ->
        [one] ha tentato di eliminare un branch
       *[other] ha tentato di eliminare { $count } branch
    }
    .attempt-uncounted = ha tentato di eliminare dei branch

shell-stash =
    .past-count = ha eseguito git stash
    .progressive-count = sta eseguendo git stash
    .attempt-count = ha tentato di eseguire git stash

shell-stash-drop =
    .past-count = ha eliminato delle modifiche dallo stash
    .progressive-count = sta eliminando delle modifiche dallo stash
    .attempt-count = ha tentato di eliminare delle modifiche dallo stash

## The workplace words

issue-read =
    .past-single = ha letto la issue { $name }
    .past-count = { $count ->
        [one] ha letto una issue
       *[other] ha letto { $count } issue
    }
    .past-uncounted = ha consultato delle issue
    .progressive-single = sta leggendo la issue { $name }
    .progressive-count = { $count ->
        [one] sta leggendo una issue
       *[other] sta leggendo { $count } issue
    }
    .progressive-uncounted = sta consultando delle issue
    .attempt-single = ha tentato di leggere la issue { $name }
    .attempt-count = { $count ->
        [one] ha tentato di leggere una issue
       *[other] ha tentato di leggere { $count } issue
    }
    .attempt-uncounted = ha tentato di consultare delle issue

issue-open =
    .past-count = { $count ->
        [one] ha aperto una issue
       *[other] ha aperto { $count } issue
    }
    .progressive-count = { $count ->
        [one] sta aprendo una issue
       *[other] sta aprendo { $count } issue
    }
    .attempt-count = { $count ->
        [one] ha tentato di aprire una issue
       *[other] ha tentato di aprire { $count } issue
    }

issue-update =
    .past-single = ha aggiornato la issue { $name }
    .past-count = { $count ->
        [one] ha aggiornato una issue
       *[other] ha aggiornato { $count } issue
    }
    .past-uncounted = ha aggiornato delle issue
    .progressive-single = sta aggiornando la issue { $name }
    .progressive-count = { $count ->
        [one] sta aggiornando una issue
       *[other] sta aggiornando { $count } issue
    }
    .progressive-uncounted = sta aggiornando delle issue
    .attempt-single = ha tentato di aggiornare la issue { $name }
    .attempt-count = { $count ->
        [one] ha tentato di aggiornare una issue
       *[other] ha tentato di aggiornare { $count } issue
    }
    .attempt-uncounted = ha tentato di aggiornare delle issue

issue-close =
    .past-single = ha chiuso la issue { $name }
    .past-count = { $count ->
        [one] ha chiuso una issue
       *[other] ha chiuso { $count } issue
    }
    .past-uncounted = ha chiuso delle issue
    .progressive-single = sta chiudendo la issue { $name }
    .progressive-count = { $count ->
        [one] sta chiudendo una issue
       *[other] sta chiudendo { $count } issue
    }
    .progressive-uncounted = sta chiudendo delle issue
    .attempt-single = ha tentato di chiudere la issue { $name }
    .attempt-count = { $count ->
        [one] ha tentato di chiudere una issue
       *[other] ha tentato di chiudere { $count } issue
    }
    .attempt-uncounted = ha tentato di chiudere delle issue

pr-read =
    .past-single = ha letto la pull request { $name }
    .past-count = { $count ->
        [one] ha letto una pull request
       *[other] ha letto { $count } pull request
    }
    .past-uncounted = ha consultato delle pull request
    .progressive-single = sta leggendo la pull request { $name }
    .progressive-count = { $count ->
        [one] sta leggendo una pull request
       *[other] sta leggendo { $count } pull request
    }
    .progressive-uncounted = sta consultando delle pull request
    .attempt-single = ha tentato di leggere la pull request { $name }
    .attempt-count = { $count ->
        [one] ha tentato di leggere una pull request
       *[other] ha tentato di leggere { $count } pull request
    }
    .attempt-uncounted = ha tentato di consultare delle pull request

pr-open =
    .past-count = { $count ->
        [one] ha aperto una pull request
       *[other] ha aperto { $count } pull request
    }
    .progressive-count = { $count ->
        [one] sta aprendo una pull request
       *[other] sta aprendo { $count } pull request
    }
    .attempt-count = { $count ->
        [one] ha tentato di aprire una pull request
       *[other] ha tentato di aprire { $count } pull request
    }

pr-update =
    .past-single = ha aggiornato la pull request { $name }
    .past-count = { $count ->
        [one] ha aggiornato una pull request
       *[other] ha aggiornato { $count } pull request
    }
    .past-uncounted = ha aggiornato delle pull request
    .progressive-single = sta aggiornando la pull request { $name }
    .progressive-count = { $count ->
        [one] sta aggiornando una pull request
       *[other] sta aggiornando { $count } pull request
    }
    .progressive-uncounted = sta aggiornando delle pull request
    .attempt-single = ha tentato di aggiornare la pull request { $name }
    .attempt-count = { $count ->
        [one] ha tentato di aggiornare una pull request
       *[other] ha tentato di aggiornare { $count } pull request
    }
    .attempt-uncounted = ha tentato di aggiornare delle pull request

pr-close =
    .past-single = ha chiuso la pull request { $name }
    .past-count = { $count ->
        [one] ha chiuso una pull request
       *[other] ha chiuso { $count } pull request
    }
    .past-uncounted = ha chiuso delle pull request
    .progressive-single = sta chiudendo la pull request { $name }
    .progressive-count = { $count ->
        [one] sta chiudendo una pull request
       *[other] sta chiudendo { $count } pull request
    }
    .progressive-uncounted = sta chiudendo delle pull request
    .attempt-single = ha tentato di chiudere la pull request { $name }
    .attempt-count = { $count ->
        [one] ha tentato di chiudere una pull request
       *[other] ha tentato di chiudere { $count } pull request
    }
    .attempt-uncounted = ha tentato di chiudere delle pull request

pr-review =
    .past-single = ha revisionato la pull request { $name }
    .past-count = { $count ->
        [one] ha revisionato una pull request
       *[other] ha revisionato { $count } pull request
    }
    .past-uncounted = ha revisionato delle pull request
    .progressive-single = sta revisionando la pull request { $name }
    .progressive-count = { $count ->
        [one] sta revisionando una pull request
       *[other] sta revisionando { $count } pull request
    }
    .progressive-uncounted = sta revisionando delle pull request
    .attempt-single = ha tentato di revisionare la pull request { $name }
    .attempt-count = { $count ->
        [one] ha tentato di revisionare una pull request
       *[other] ha tentato di revisionare { $count } pull request
    }
    .attempt-uncounted = ha tentato di revisionare delle pull request

pr-merge =
    .past-single = ha fatto il merge della pull request { $name }
    .past-count = { $count ->
        [one] ha fatto il merge di una pull request
       *[other] ha fatto il merge di { $count } pull request
    }
    .progressive-single = sta facendo il merge della pull request { $name }
    .progressive-count = { $count ->
        [one] sta facendo il merge di una pull request
       *[other] sta facendo il merge di { $count } pull request
    }
    .attempt-single = ha tentato di fare il merge della pull request { $name }
    .attempt-count = { $count ->
        [one] ha tentato di fare il merge di una pull request
       *[other] ha tentato di fare il merge di { $count } pull request
    }

comment =
    .past-count = { $count ->
        [one] ha aggiunto un commento
       *[other] ha aggiunto { $count } commenti
    }
    .progressive-count = { $count ->
        [one] sta aggiungendo un commento
       *[other] sta aggiungendo { $count } commenti
    }
    .attempt-count = { $count ->
        [one] ha tentato di aggiungere un commento
       *[other] ha tentato di aggiungere { $count } commenti
    }

ci-check =
    .past-count = ha consultato lo stato della CI
    .progressive-count = sta consultando lo stato della CI
    .attempt-count = ha tentato di consultare lo stato della CI

repo-read =
    .past-count = ha consultato il repository remoto
    .progressive-count = sta consultando il repository remoto
    .attempt-count = ha tentato di consultare il repository remoto

page-read =
    .past-count = { $count ->
        [one] ha letto una pagina
       *[other] ha letto { $count } pagine
    }
    .past-uncounted = ha consultato delle pagine
    .progressive-count = { $count ->
        [one] sta leggendo una pagina
       *[other] sta leggendo { $count } pagine
    }
    .progressive-uncounted = sta consultando delle pagine
    .attempt-count = { $count ->
        [one] ha tentato di leggere una pagina
       *[other] ha tentato di leggere { $count } pagine
    }
    .attempt-uncounted = ha tentato di consultare delle pagine

page-create =
    .past-count = { $count ->
        [one] ha creato una pagina
       *[other] ha creato { $count } pagine
    }
    .progressive-count = { $count ->
        [one] sta creando una pagina
       *[other] sta creando { $count } pagine
    }
    .attempt-count = { $count ->
        [one] ha tentato di creare una pagina
       *[other] ha tentato di creare { $count } pagine
    }

page-update =
    .past-count = { $count ->
        [one] ha modificato una pagina
       *[other] ha modificato { $count } pagine
    }
    .past-uncounted = ha modificato delle pagine
    .progressive-count = { $count ->
        [one] sta modificando una pagina
       *[other] sta modificando { $count } pagine
    }
    .progressive-uncounted = sta modificando delle pagine
    .attempt-count = { $count ->
        [one] ha tentato di modificare una pagina
       *[other] ha tentato di modificare { $count } pagine
    }
    .attempt-uncounted = ha tentato di modificare delle pagine

message-read =
    .past-count = ha letto dei messaggi
    .progressive-count = sta leggendo dei messaggi
    .attempt-count = ha tentato di leggere dei messaggi

message-send =
    .past-count = { $count ->
        [one] ha inviato un messaggio
       *[other] ha inviato { $count } messaggi
    }
    .progressive-count = { $count ->
        [one] sta inviando un messaggio
       *[other] sta inviando { $count } messaggi
    }
    .attempt-count = { $count ->
        [one] ha tentato di inviare un messaggio
       *[other] ha tentato di inviare { $count } messaggi
    }

email-read =
    .past-count = { $count ->
        [one] ha letto un’email
       *[other] ha letto { $count } email
    }
    .past-uncounted = ha consultato delle email
    .progressive-count = { $count ->
        [one] sta leggendo un’email
       *[other] sta leggendo { $count } email
    }
    .progressive-uncounted = sta consultando delle email
    .attempt-count = { $count ->
        [one] ha tentato di leggere un’email
       *[other] ha tentato di leggere { $count } email
    }
    .attempt-uncounted = ha tentato di consultare delle email

email-send =
    .past-count = { $count ->
        [one] ha inviato un’email
       *[other] ha inviato { $count } email
    }
    .progressive-count = { $count ->
        [one] sta inviando un’email
       *[other] sta inviando { $count } email
    }
    .attempt-count = { $count ->
        [one] ha tentato di inviare un’email
       *[other] ha tentato di inviare { $count } email
    }

database =
    .past-count = ha eseguito codice SQL
    .progressive-count = sta eseguendo codice SQL
    .attempt-count = ha tentato di eseguire codice SQL

docs-lookup =
    .past-count = ha consultato la documentazione
    .progressive-count = sta consultando la documentazione
    .attempt-count = ha tentato di consultare la documentazione

app-operate =
    .past-count = ha interagito con un’app
    .progressive-count = sta interagendo con un’app
    .attempt-count = ha tentato di interagire con un’app
