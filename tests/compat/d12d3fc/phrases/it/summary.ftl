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

list =
    .past-count = { $count ->
        [one] ha elencato una cartella
       *[other] ha elencato { $count } cartelle
    }
    .progressive-count = { $count ->
        [one] sta elencando una cartella
       *[other] sta elencando { $count } cartelle
    }

search =
    .past-single = ha cercato “{ $name }”
    .past-count = { $count ->
        [one] ha cercato un’espressione
       *[other] ha cercato { $count } espressioni
    }
    .progressive-single = sta cercando “{ $name }”
    .progressive-count = { $count ->
        [one] sta cercando un’espressione
       *[other] sta cercando { $count } espressioni
    }

web-search =
    .past-count = { $count ->
        [one] ha cercato sul web
       *[other] ha cercato sul web { $count } volte
    }
    .progressive-count = sta cercando sul web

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

browser =
    .past-count = ha usato il browser
    .progressive-count = sta usando il browser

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

image-generate =
    .past-count = { $count ->
        [one] ha generato un’immagine
       *[other] ha generato { $count } immagini
    }
    .progressive-count = { $count ->
        [one] sta generando un’immagine
       *[other] sta generando { $count } immagini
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

todo =
    .past-count = ha aggiornato le attività
    .progressive-count = sta aggiornando le attività

ask =
    .past-count = { $count ->
        [one] ha posto una domanda
       *[other] ha posto { $count } domande
    }
    .progressive-count = { $count ->
        [one] sta ponendo una domanda
       *[other] sta ponendo { $count } domande
    }

memory =
    .past-count = ha usato la propria memoria
    .progressive-count = sta usando la propria memoria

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

shell-test =
    .past-count = ha eseguito i test
    .progressive-count = sta eseguendo i test

shell-build =
    .past-count = ha eseguito una build
    .progressive-count = sta eseguendo una build

shell-check =
    .past-count = ha eseguito i controlli
    .progressive-count = sta eseguendo i controlli

shell-format =
    .past-count = ha eseguito un formattatore
    .progressive-count = sta eseguendo un formattatore

shell-install =
    .past-count = ha installato pacchetti
    .progressive-count = sta installando pacchetti
    .attempt-count = ha tentato di installare pacchetti

shell-git =
    .past-count = ha esaminato il repository
    .progressive-count = sta esaminando il repository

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

mcp-resource =
    .past-count = ha consultato risorse MCP
    .progressive-count = sta consultando risorse MCP

plan-enter =
    .past-count = ha attivato la pianificazione
    .progressive-count = sta attivando la pianificazione
    .attempt-count = ha tentato di attivare la pianificazione

plan-exit =
    .past-count = ha presentato un piano
    .progressive-count = sta presentando un piano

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
line-more = { $count ->
    [one] +{ $count } altro
   *[other] +{ $count } altri
}
line-separator = { ", " }
names-pair = { $first } e { $second }
names-end = { $first } e { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
