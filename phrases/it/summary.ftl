### Model-written; not reviewed by a native speaker.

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
    .attempt-count = ha tentato il commit delle modifiche

shell-push =
    .past-count = ha fatto il push delle modifiche
    .progressive-count = sta facendo il push delle modifiche
    .attempt-count = ha tentato il push delle modifiche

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
    .past-count = ha atteso un comando
    .progressive-count = sta attendendo un comando
    .attempt-count = ha tentato di attendere un comando

agent-wait =
    .past-count = ha atteso un sottoagente
    .progressive-count = sta attendendo un sottoagente
    .attempt-count = ha tentato di attendere un sottoagente

agent-start =
    .past-single = ha avviato il sottoagente { $name }
    .past-count = { $count ->
        [one] ha avviato un sottoagente
       *[other] ha avviato { $count } sottoagenti
    }

file-write =
    .past-count = ha scritto dei file
    .progressive-count = sta scrivendo dei file
    .attempt-count = ha tentato di scrivere dei file

file-move =
    .past-count = ha spostato dei file
    .progressive-count = sta spostando dei file
    .attempt-count = ha tentato di spostare dei file

file-remove =
    .past-count = ha rimosso dei file
    .progressive-count = sta rimuovendo dei file
    .attempt-count = ha tentato di rimuovere dei file

shell-branch =
    .past-count = ha lavorato con i branch
    .progressive-count = sta lavorando con i branch
    .attempt-count = ha tentato di lavorare con i branch

shell-stash =
    .past-count = ha lavorato con lo stash
    .progressive-count = sta lavorando con lo stash
    .attempt-count = ha tentato di lavorare con lo stash

issue-read =
    .past-count = ha consultato delle issue
    .progressive-count = sta consultando delle issue
    .attempt-count = ha tentato di consultare delle issue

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
    .past-count = ha aggiornato delle issue
    .progressive-count = sta aggiornando delle issue
    .attempt-count = ha tentato di aggiornare delle issue

pr-read =
    .past-count = ha consultato delle pull request
    .progressive-count = sta consultando delle pull request
    .attempt-count = ha tentato di consultare delle pull request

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
    .past-count = ha aggiornato delle pull request
    .progressive-count = sta aggiornando delle pull request
    .attempt-count = ha tentato di aggiornare delle pull request

pr-review =
    .past-count = ha revisionato delle pull request
    .progressive-count = sta revisionando delle pull request
    .attempt-count = ha tentato di revisionare delle pull request

pr-merge =
    .past-count = { $count ->
        [one] ha unito una pull request
       *[other] ha unito { $count } pull request
    }
    .progressive-count = { $count ->
        [one] sta unendo una pull request
       *[other] sta unendo { $count } pull request
    }
    .attempt-count = { $count ->
        [one] ha tentato di unire una pull request
       *[other] ha tentato di unire { $count } pull request
    }

comment =
    .past-count = ha commentato
    .progressive-count = sta commentando
    .attempt-count = ha tentato di commentare

ci-check =
    .past-count = ha consultato lo stato della CI
    .progressive-count = sta consultando lo stato della CI
    .attempt-count = ha tentato di consultare lo stato della CI

repo-read =
    .past-count = ha esaminato il repository
    .progressive-count = sta esaminando il repository
    .attempt-count = ha tentato di esaminare il repository

page-read =
    .past-count = ha consultato delle pagine
    .progressive-count = sta consultando delle pagine
    .attempt-count = ha tentato di consultare delle pagine

page-update =
    .past-count = ha aggiornato delle pagine
    .progressive-count = sta aggiornando delle pagine
    .attempt-count = ha tentato di aggiornare delle pagine

message-read =
    .past-count = ha consultato dei messaggi
    .progressive-count = sta consultando dei messaggi
    .attempt-count = ha tentato di consultare dei messaggi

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
    .past-count = ha consultato delle email
    .progressive-count = sta consultando delle email
    .attempt-count = ha tentato di consultare delle email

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
    .past-count = ha interrogato un database
    .progressive-count = sta interrogando un database
    .attempt-count = ha tentato di interrogare un database

docs-lookup =
    .past-count = ha consultato la documentazione
    .progressive-count = sta consultando la documentazione
    .attempt-count = ha tentato di consultare la documentazione

app-operate =
    .past-count = ha lavorato con un’app
    .progressive-count = sta lavorando con un’app
    .attempt-count = ha tentato di lavorare con un’app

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
