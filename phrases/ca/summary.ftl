### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] ha executat una ordre
       *[other] ha executat { $count } ordres
    }
    .progressive-count = { $count ->
        [one] executant una ordre
       *[other] executant { $count } ordres
    }
    .attempt-count = { $count ->
        [one] ha intentat executar una ordre
       *[other] ha intentat executar { $count } ordres
    }

create =
    .past-single = ha creat { $name }
    .past-count = { $count ->
        [one] ha creat un fitxer
       *[other] ha creat { $count } fitxers
    }
    .past-list = ha creat { $name }
    .progressive-single = creant { $name }
    .progressive-count = { $count ->
        [one] creant un fitxer
       *[other] creant { $count } fitxers
    }
    .progressive-list = creant { $name }
    .attempt-single = ha intentat crear { $name }
    .attempt-count = { $count ->
        [one] ha intentat crear un fitxer
       *[other] ha intentat crear { $count } fitxers
    }
    .attempt-list = ha intentat crear { $name }

edit =
    .past-single = ha editat { $name }
    .past-count = { $count ->
        [one] ha editat un fitxer
       *[other] ha editat { $count } fitxers
    }
    .past-list = ha editat { $name }
    .progressive-single = editant { $name }
    .progressive-count = { $count ->
        [one] editant un fitxer
       *[other] editant { $count } fitxers
    }
    .progressive-list = editant { $name }
    .attempt-single = ha intentat editar { $name }
    .attempt-count = { $count ->
        [one] ha intentat editar un fitxer
       *[other] ha intentat editar { $count } fitxers
    }
    .attempt-list = ha intentat editar { $name }

delete =
    .past-single = ha suprimit { $name }
    .past-count = { $count ->
        [one] ha suprimit un fitxer
       *[other] ha suprimit { $count } fitxers
    }
    .past-list = ha suprimit { $name }
    .progressive-single = suprimint { $name }
    .progressive-count = { $count ->
        [one] suprimint un fitxer
       *[other] suprimint { $count } fitxers
    }
    .progressive-list = suprimint { $name }
    .attempt-single = ha intentat suprimir { $name }
    .attempt-count = { $count ->
        [one] ha intentat suprimir un fitxer
       *[other] ha intentat suprimir { $count } fitxers
    }
    .attempt-list = ha intentat suprimir { $name }

file-move =
    .past-single = ha mogut { $name }
    .past-count = { $count ->
        [one] ha mogut un fitxer
       *[other] ha mogut { $count } fitxers
    }
    .past-list = ha mogut { $name }
    .past-uncounted = ha mogut fitxers
    .progressive-single = movent { $name }
    .progressive-count = { $count ->
        [one] movent un fitxer
       *[other] movent { $count } fitxers
    }
    .progressive-list = movent { $name }
    .progressive-uncounted = movent fitxers
    .attempt-single = ha intentat moure { $name }
    .attempt-count = { $count ->
        [one] ha intentat moure un fitxer
       *[other] ha intentat moure { $count } fitxers
    }
    .attempt-list = ha intentat moure { $name }
    .attempt-uncounted = ha intentat moure fitxers

read =
    .past-single = ha llegit { $name }
    .past-count = { $count ->
        [one] ha llegit un fitxer
       *[other] ha llegit { $count } fitxers
    }
    .past-list = ha llegit { $name }
    .progressive-single = llegint { $name }
    .progressive-count = { $count ->
        [one] llegint un fitxer
       *[other] llegint { $count } fitxers
    }
    .progressive-list = llegint { $name }
    .attempt-single = ha intentat llegir { $name }
    .attempt-count = { $count ->
        [one] ha intentat llegir un fitxer
       *[other] ha intentat llegir { $count } fitxers
    }
    .attempt-list = ha intentat llegir { $name }

list =
    .past-count = { $count ->
        [one] ha llistat una carpeta
       *[other] ha llistat { $count } carpetes
    }
    .progressive-count = { $count ->
        [one] llistant una carpeta
       *[other] llistant { $count } carpetes
    }
    .attempt-count = { $count ->
        [one] ha intentat llistar una carpeta
       *[other] ha intentat llistar { $count } carpetes
    }

search =
    .past-single = ha cercat «{ $name }»
    .past-count = { $count ->
        [one] ha fet una cerca
       *[other] ha fet { $count } cerques
    }
    .progressive-single = cercant «{ $name }»
    .progressive-count = { $count ->
        [one] fent una cerca
       *[other] fent { $count } cerques
    }
    .attempt-single = ha intentat cercar «{ $name }»
    .attempt-count = { $count ->
        [one] ha intentat fer una cerca
       *[other] ha intentat fer { $count } cerques
    }

web-search =
    .past-count = { $count ->
        [one] ha cercat al web
       *[other] ha cercat al web { $count } vegades
    }
    .progressive-count = cercant al web
    .attempt-count = { $count ->
        [one] ha intentat cercar al web
       *[other] ha intentat cercar al web { $count } vegades
    }

fetch =
    .past-single = ha obtingut { $name }
    .past-count = { $count ->
        [one] ha obtingut una pàgina
       *[other] ha obtingut { $count } pàgines
    }
    .progressive-single = obtenint { $name }
    .progressive-count = { $count ->
        [one] obtenint una pàgina
       *[other] obtenint { $count } pàgines
    }
    .attempt-single = ha intentat obtenir { $name }
    .attempt-count = { $count ->
        [one] ha intentat obtenir una pàgina
       *[other] ha intentat obtenir { $count } pàgines
    }

browser =
    .past-count = ha utilitzat el navegador
    .progressive-count = utilitzant el navegador
    .attempt-count = ha intentat utilitzar el navegador

agent =
    .past-single = ha executat el subagent { $name }
    .past-count = { $count ->
        [one] ha executat un subagent
       *[other] ha executat { $count } subagents
    }
    .progressive-single = executant el subagent { $name }
    .progressive-count = { $count ->
        [one] executant un subagent
       *[other] executant { $count } subagents
    }
    .attempt-single = ha intentat executar el subagent { $name }
    .attempt-count = { $count ->
        [one] ha intentat executar un subagent
       *[other] ha intentat executar { $count } subagents
    }

image-generate =
    .past-count = { $count ->
        [one] ha generat una imatge
       *[other] ha generat { $count } imatges
    }
    .progressive-count = { $count ->
        [one] generant una imatge
       *[other] generant { $count } imatges
    }
    .attempt-count = { $count ->
        [one] ha intentat generar una imatge
       *[other] ha intentat generar { $count } imatges
    }

image-analyze =
    .past-count = { $count ->
        [one] ha analitzat una imatge
       *[other] ha analitzat { $count } imatges
    }
    .progressive-count = { $count ->
        [one] analitzant una imatge
       *[other] analitzant { $count } imatges
    }
    .attempt-count = { $count ->
        [one] ha intentat analitzar una imatge
       *[other] ha intentat analitzar { $count } imatges
    }

todo =
    .past-count = ha actualitzat les tasques
    .progressive-count = actualitzant les tasques
    .attempt-count = ha intentat actualitzar les tasques

ask =
    .past-count = { $count ->
        [one] ha fet una pregunta
       *[other] ha fet { $count } preguntes
    }
    .progressive-count = { $count ->
        [one] fent una pregunta
       *[other] fent { $count } preguntes
    }
    .attempt-count = { $count ->
        [one] ha intentat fer una pregunta
       *[other] ha intentat fer { $count } preguntes
    }

memory =
    .past-count = ha accedit a la seva memòria
    .progressive-count = accedint a la seva memòria
    .attempt-count = ha intentat accedir a la seva memòria

memory-delete =
    .past-count = ha suprimit notes de la seva memòria
    .progressive-count = suprimint notes de la seva memòria
    .attempt-count = ha intentat suprimir notes de la seva memòria

program =
    .past-single = ha executat el programa { $name }
    .past-count = { $count ->
        [one] ha executat un programa
       *[other] ha executat { $count } programes
    }
    .progressive-single = executant el programa { $name }
    .progressive-count = { $count ->
        [one] executant un programa
       *[other] executant { $count } programes
    }
    .attempt-single = ha intentat executar el programa { $name }
    .attempt-count = { $count ->
        [one] ha intentat executar un programa
       *[other] ha intentat executar { $count } programes
    }

skill =
    .past-single = ha utilitzat l’habilitat { $name }
    .past-count = { $count ->
        [one] ha utilitzat una habilitat
       *[other] ha utilitzat { $count } habilitats
    }
    .progressive-single = utilitzant l’habilitat { $name }
    .progressive-count = { $count ->
        [one] utilitzant una habilitat
       *[other] utilitzant { $count } habilitats
    }
    .attempt-single = ha intentat utilitzar l’habilitat { $name }
    .attempt-count = { $count ->
        [one] ha intentat utilitzar una habilitat
       *[other] ha intentat utilitzar { $count } habilitats
    }

other =
    .past-single = ha utilitzat { $name }
    .past-count = { $count ->
        [one] ha utilitzat una eina
       *[other] ha utilitzat { $count } eines
    }
    .progressive-single = utilitzant { $name }
    .progressive-count = { $count ->
        [one] utilitzant una eina
       *[other] utilitzant { $count } eines
    }
    .past-repeated = { $count ->
        [one] ha utilitzat { $name } una vegada
       *[other] ha utilitzat { $name } { $count } vegades
    }
    .past-pair = ha utilitzat { $first } i { $second }
    .attempt-single = ha intentat utilitzar { $name }
    .attempt-count = { $count ->
        [one] ha intentat utilitzar una eina
       *[other] ha intentat utilitzar { $count } eines
    }

tool-search =
    .past-count = ha cercat eines
    .progressive-count = cercant eines
    .attempt-count = ha intentat cercar eines

mcp-resource =
    .past-count = ha consultat recursos MCP
    .progressive-count = consultant recursos MCP
    .attempt-count = ha intentat consultar recursos MCP

plan-enter =
    .past-count = ha entrat al mode de planificació
    .progressive-count = entrant al mode de planificació
    .attempt-count = ha intentat entrar al mode de planificació

plan-exit =
    .past-count = ha presentat un pla
    .progressive-count = presentant un pla
    .attempt-count = ha intentat presentar un pla

todo-read =
    .past-count = ha consultat les tasques
    .progressive-count = consultant les tasques
    .attempt-count = ha intentat consultar les tasques

command-wait =
    .past-count = ha esperat que acabés una ordre
    .progressive-count = esperant que acabi una ordre
    .attempt-count = ha intentat consultar l’estat d’una ordre

agent-wait =
    .past-count = ha esperat que acabés un subagent
    .progressive-count = esperant que acabi un subagent
    .attempt-count = ha intentat consultar l’estat d’un subagent

agent-start =
    .past-single = ha iniciat el subagent { $name }
    .past-count = { $count ->
        [one] ha iniciat un subagent
       *[other] ha iniciat { $count } subagents
    }

language-name = Català

line-thought = ha pensat
line-thinking = pensant
line-empty = execució
line-failed = { $count ->
    [one] { $count } error
   *[other] { $count } errors
}
line-cancelled = { $count ->
    [one] { $count } cancel·lació
   *[other] { $count } cancel·lacions
}
# (invariant)
line-waiting = { $count } per aprovar
line-waiting-alone = esperant l’aprovació
# (invariant)
line-allowed = { $count } amb permís
line-allowed-alone = permès, sense iniciar
# (invariant)
line-more = +{ $count } més
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } i { $second }
names-end = { $first } i { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## The precise style

shell-test =
    .past-count = ha executat proves
    .progressive-count = executant proves
    .attempt-count = ha intentat executar proves

shell-build =
    .past-count = ha executat una compilació
    .progressive-count = executant una compilació
    .attempt-count = ha intentat executar una compilació

shell-check =
    .past-count = ha fet comprovacions
    .progressive-count = fent comprovacions
    .attempt-count = ha intentat fer comprovacions

shell-format =
    .past-count = ha executat un formatador
    .progressive-count = executant un formatador
    .attempt-count = ha intentat executar un formatador

shell-install =
    .past-count = ha instal·lat paquets
    .progressive-count = instal·lant paquets
    .attempt-count = ha intentat instal·lar paquets

shell-git =
    .past-count = ha examinat el repositori
    .progressive-count = examinant el repositori
    .attempt-count = ha intentat examinar el repositori

shell-commit =
    .past-count = ha fet commit dels canvis
    .progressive-count = fent commit dels canvis
    .attempt-count = ha intentat fer commit dels canvis

shell-push =
    .past-count = ha pujat els canvis
    .progressive-count = pujant els canvis
    .attempt-count = ha intentat pujar els canvis

shell-force-push =
    .past-count = ha fet push forçat dels canvis
    .progressive-count = fent push forçat dels canvis
    .attempt-count = ha intentat fer push forçat dels canvis

file-write =
    .past-single = ha escrit en { $name }
    .past-count = { $count ->
        [one] ha escrit en un fitxer
       *[other] ha escrit en { $count } fitxers
    }
    .past-list = ha escrit en { $name }
    .past-uncounted = ha escrit en fitxers
    .progressive-single = escrivint en { $name }
    .progressive-count = { $count ->
        [one] escrivint en un fitxer
       *[other] escrivint en { $count } fitxers
    }
    .progressive-list = escrivint en { $name }
    .progressive-uncounted = escrivint en fitxers
    .attempt-single = ha intentat escriure en { $name }
    .attempt-count = { $count ->
        [one] ha intentat escriure en un fitxer
       *[other] ha intentat escriure en { $count } fitxers
    }
    .attempt-list = ha intentat escriure en { $name }
    .attempt-uncounted = ha intentat escriure en fitxers

file-remove =
    .past-single = ha esborrat { $name }
    .past-count = { $count ->
        [one] ha esborrat un fitxer
       *[other] ha esborrat { $count } fitxers
    }
    .past-list = ha esborrat { $name }
    .past-uncounted = ha esborrat fitxers
    .progressive-single = esborrant { $name }
    .progressive-count = { $count ->
        [one] esborrant un fitxer
       *[other] esborrant { $count } fitxers
    }
    .progressive-list = esborrant { $name }
    .progressive-uncounted = esborrant fitxers
    .attempt-single = ha intentat esborrar { $name }
    .attempt-count = { $count ->
        [one] ha intentat esborrar un fitxer
       *[other] ha intentat esborrar { $count } fitxers
    }
    .attempt-list = ha intentat esborrar { $name }
    .attempt-uncounted = ha intentat esborrar fitxers

shell-branch =
    .past-single = ha executat { $name }
    .past-count = { $count ->
        [one] ha executat una ordre de gestió de branques
       *[other] ha executat { $count } ordres de gestió de branques
    }
    .progressive-single = executant { $name }
    .progressive-count = { $count ->
        [one] executant una ordre de gestió de branques
       *[other] executant { $count } ordres de gestió de branques
    }
    .attempt-single = ha intentat executar { $name }
    .attempt-count = { $count ->
        [one] ha intentat executar una ordre de gestió de branques
       *[other] ha intentat executar { $count } ordres de gestió de branques
    }

shell-branch-delete =
    .past-single = ha suprimit la branca { $name }
    .past-count = { $count ->
        [one] ha suprimit una branca
       *[other] ha suprimit { $count } branques
    }
    .past-uncounted = ha suprimit branques
    .progressive-single = suprimint la branca { $name }
    .progressive-count = { $count ->
        [one] suprimint una branca
       *[other] suprimint { $count } branques
    }
    .progressive-uncounted = suprimint branques
    .attempt-single = ha intentat suprimir la branca { $name }
    .attempt-count = { $count ->
        [one] ha intentat suprimir una branca
       *[other] ha intentat suprimir { $count } branques
    }
    .attempt-uncounted = ha intentat suprimir branques

shell-stash =
    .past-count = ha executat git stash
    .progressive-count = executant git stash
    .attempt-count = ha intentat executar git stash

shell-stash-drop =
    .past-count = ha descartat canvis de l’stash
    .progressive-count = descartant canvis de l’stash
    .attempt-count = ha intentat descartar canvis de l’stash

## The workplace words

issue-read =
    .past-single = ha llegit la incidència { $name }
    .past-count = { $count ->
        [one] ha llegit una incidència
       *[other] ha llegit { $count } incidències
    }
    .past-uncounted = ha consultat incidències
    .progressive-single = llegint la incidència { $name }
    .progressive-count = { $count ->
        [one] llegint una incidència
       *[other] llegint { $count } incidències
    }
    .progressive-uncounted = consultant incidències
    .attempt-single = ha intentat llegir la incidència { $name }
    .attempt-count = { $count ->
        [one] ha intentat llegir una incidència
       *[other] ha intentat llegir { $count } incidències
    }
    .attempt-uncounted = ha intentat consultar incidències

issue-open =
    .past-count = { $count ->
        [one] ha obert una incidència
       *[other] ha obert { $count } incidències
    }
    .progressive-count = { $count ->
        [one] obrint una incidència
       *[other] obrint { $count } incidències
    }
    .attempt-count = { $count ->
        [one] ha intentat obrir una incidència
       *[other] ha intentat obrir { $count } incidències
    }

issue-update =
    .past-single = ha actualitzat la incidència { $name }
    .past-count = { $count ->
        [one] ha actualitzat una incidència
       *[other] ha actualitzat { $count } incidències
    }
    .past-uncounted = ha actualitzat incidències
    .progressive-single = actualitzant la incidència { $name }
    .progressive-count = { $count ->
        [one] actualitzant una incidència
       *[other] actualitzant { $count } incidències
    }
    .progressive-uncounted = actualitzant incidències
    .attempt-single = ha intentat actualitzar la incidència { $name }
    .attempt-count = { $count ->
        [one] ha intentat actualitzar una incidència
       *[other] ha intentat actualitzar { $count } incidències
    }
    .attempt-uncounted = ha intentat actualitzar incidències

issue-close =
    .past-single = ha tancat la incidència { $name }
    .past-count = { $count ->
        [one] ha tancat una incidència
       *[other] ha tancat { $count } incidències
    }
    .past-uncounted = ha tancat incidències
    .progressive-single = tancant la incidència { $name }
    .progressive-count = { $count ->
        [one] tancant una incidència
       *[other] tancant { $count } incidències
    }
    .progressive-uncounted = tancant incidències
    .attempt-single = ha intentat tancar la incidència { $name }
    .attempt-count = { $count ->
        [one] ha intentat tancar una incidència
       *[other] ha intentat tancar { $count } incidències
    }
    .attempt-uncounted = ha intentat tancar incidències

pr-read =
    .past-single = ha llegit la pull request { $name }
    .past-count = { $count ->
        [one] ha llegit una pull request
       *[other] ha llegit { $count } pull requests
    }
    .past-uncounted = ha consultat pull requests
    .progressive-single = llegint la pull request { $name }
    .progressive-count = { $count ->
        [one] llegint una pull request
       *[other] llegint { $count } pull requests
    }
    .progressive-uncounted = consultant pull requests
    .attempt-single = ha intentat llegir la pull request { $name }
    .attempt-count = { $count ->
        [one] ha intentat llegir una pull request
       *[other] ha intentat llegir { $count } pull requests
    }
    .attempt-uncounted = ha intentat consultar pull requests

pr-open =
    .past-count = { $count ->
        [one] ha obert una pull request
       *[other] ha obert { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] obrint una pull request
       *[other] obrint { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] ha intentat obrir una pull request
       *[other] ha intentat obrir { $count } pull requests
    }

pr-update =
    .past-single = ha actualitzat la pull request { $name }
    .past-count = { $count ->
        [one] ha actualitzat una pull request
       *[other] ha actualitzat { $count } pull requests
    }
    .past-uncounted = ha actualitzat pull requests
    .progressive-single = actualitzant la pull request { $name }
    .progressive-count = { $count ->
        [one] actualitzant una pull request
       *[other] actualitzant { $count } pull requests
    }
    .progressive-uncounted = actualitzant pull requests
    .attempt-single = ha intentat actualitzar la pull request { $name }
    .attempt-count = { $count ->
        [one] ha intentat actualitzar una pull request
       *[other] ha intentat actualitzar { $count } pull requests
    }
    .attempt-uncounted = ha intentat actualitzar pull requests

pr-close =
    .past-single = ha tancat la pull request { $name }
    .past-count = { $count ->
        [one] ha tancat una pull request
       *[other] ha tancat { $count } pull requests
    }
    .past-uncounted = ha tancat pull requests
    .progressive-single = tancant la pull request { $name }
    .progressive-count = { $count ->
        [one] tancant una pull request
       *[other] tancant { $count } pull requests
    }
    .progressive-uncounted = tancant pull requests
    .attempt-single = ha intentat tancar la pull request { $name }
    .attempt-count = { $count ->
        [one] ha intentat tancar una pull request
       *[other] ha intentat tancar { $count } pull requests
    }
    .attempt-uncounted = ha intentat tancar pull requests

pr-review =
    .past-single = ha revisat la pull request { $name }
    .past-count = { $count ->
        [one] ha revisat una pull request
       *[other] ha revisat { $count } pull requests
    }
    .past-uncounted = ha revisat pull requests
    .progressive-single = revisant la pull request { $name }
    .progressive-count = { $count ->
        [one] revisant una pull request
       *[other] revisant { $count } pull requests
    }
    .progressive-uncounted = revisant pull requests
    .attempt-single = ha intentat revisar la pull request { $name }
    .attempt-count = { $count ->
        [one] ha intentat revisar una pull request
       *[other] ha intentat revisar { $count } pull requests
    }
    .attempt-uncounted = ha intentat revisar pull requests

pr-merge =
    .past-single = ha fusionat la pull request { $name }
    .past-count = { $count ->
        [one] ha fusionat una pull request
       *[other] ha fusionat { $count } pull requests
    }
    .progressive-single = fusionant la pull request { $name }
    .progressive-count = { $count ->
        [one] fusionant una pull request
       *[other] fusionant { $count } pull requests
    }
    .attempt-single = ha intentat fusionar la pull request { $name }
    .attempt-count = { $count ->
        [one] ha intentat fusionar una pull request
       *[other] ha intentat fusionar { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [one] ha afegit un comentari
       *[other] ha afegit { $count } comentaris
    }
    .progressive-count = { $count ->
        [one] afegint un comentari
       *[other] afegint { $count } comentaris
    }
    .attempt-count = { $count ->
        [one] ha intentat afegir un comentari
       *[other] ha intentat afegir { $count } comentaris
    }

ci-check =
    .past-count = ha consultat l’estat de la CI
    .progressive-count = consultant l’estat de la CI
    .attempt-count = ha intentat consultar l’estat de la CI

repo-read =
    .past-count = ha explorat el repositori remot
    .progressive-count = explorant el repositori remot
    .attempt-count = ha intentat explorar el repositori remot

page-read =
    .past-count = { $count ->
        [one] ha llegit una pàgina
       *[other] ha llegit { $count } pàgines
    }
    .past-uncounted = ha consultat pàgines
    .progressive-count = { $count ->
        [one] llegint una pàgina
       *[other] llegint { $count } pàgines
    }
    .progressive-uncounted = consultant pàgines
    .attempt-count = { $count ->
        [one] ha intentat llegir una pàgina
       *[other] ha intentat llegir { $count } pàgines
    }
    .attempt-uncounted = ha intentat consultar pàgines

page-create =
    .past-count = { $count ->
        [one] ha creat una pàgina
       *[other] ha creat { $count } pàgines
    }
    .progressive-count = { $count ->
        [one] creant una pàgina
       *[other] creant { $count } pàgines
    }
    .attempt-count = { $count ->
        [one] ha intentat crear una pàgina
       *[other] ha intentat crear { $count } pàgines
    }

page-update =
    .past-count = { $count ->
        [one] ha editat una pàgina
       *[other] ha editat { $count } pàgines
    }
    .past-uncounted = ha editat pàgines
    .progressive-count = { $count ->
        [one] editant una pàgina
       *[other] editant { $count } pàgines
    }
    .progressive-uncounted = editant pàgines
    .attempt-count = { $count ->
        [one] ha intentat editar una pàgina
       *[other] ha intentat editar { $count } pàgines
    }
    .attempt-uncounted = ha intentat editar pàgines

message-read =
    .past-count = ha llegit missatges
    .progressive-count = llegint missatges
    .attempt-count = ha intentat llegir missatges

message-send =
    .past-count = { $count ->
        [one] ha enviat un missatge
       *[other] ha enviat { $count } missatges
    }
    .progressive-count = { $count ->
        [one] enviant un missatge
       *[other] enviant { $count } missatges
    }
    .attempt-count = { $count ->
        [one] ha intentat enviar un missatge
       *[other] ha intentat enviar { $count } missatges
    }

email-read =
    .past-count = { $count ->
        [one] ha llegit un correu
       *[other] ha llegit { $count } correus
    }
    .past-uncounted = ha consultat correus
    .progressive-count = { $count ->
        [one] llegint un correu
       *[other] llegint { $count } correus
    }
    .progressive-uncounted = consultant correus
    .attempt-count = { $count ->
        [one] ha intentat llegir un correu
       *[other] ha intentat llegir { $count } correus
    }
    .attempt-uncounted = ha intentat consultar correus

email-send =
    .past-count = { $count ->
        [one] ha enviat un correu
       *[other] ha enviat { $count } correus
    }
    .progressive-count = { $count ->
        [one] enviant un correu
       *[other] enviant { $count } correus
    }
    .attempt-count = { $count ->
        [one] ha intentat enviar un correu
       *[other] ha intentat enviar { $count } correus
    }

database =
    .past-count = ha executat SQL
    .progressive-count = executant SQL
    .attempt-count = ha intentat executar SQL

docs-lookup =
    .past-count = ha consultat la documentació
    .progressive-count = consultant la documentació
    .attempt-count = ha intentat consultar la documentació

app-operate =
    .past-count = ha controlat una aplicació
    .progressive-count = controlant una aplicació
    .attempt-count = ha intentat controlar una aplicació
