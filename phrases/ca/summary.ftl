### Model-written; not reviewed by a native speaker.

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
    .past-count = ha esperat una ordre
    .progressive-count = esperant una ordre
    .attempt-count = ha intentat esperar una ordre

agent-wait =
    .past-count = ha esperat un subagent
    .progressive-count = esperant un subagent
    .attempt-count = ha intentat esperar un subagent

agent-start =
    .past-single = ha iniciat el subagent { $name }
    .past-count = { $count ->
        [one] ha iniciat un subagent
       *[other] ha iniciat { $count } subagents
    }

file-write =
    .past-count = ha escrit fitxers
    .progressive-count = escrivint fitxers
    .attempt-count = ha intentat escriure fitxers

file-move =
    .past-count = ha mogut fitxers
    .progressive-count = movent fitxers
    .attempt-count = ha intentat moure fitxers

file-remove =
    .past-count = ha suprimit fitxers
    .progressive-count = suprimint fitxers
    .attempt-count = ha intentat suprimir fitxers

shell-branch =
    .past-count = ha treballat amb branques
    .progressive-count = treballant amb branques
    .attempt-count = ha intentat treballar amb branques

shell-stash =
    .past-count = ha treballat amb l’stash
    .progressive-count = treballant amb l’stash
    .attempt-count = ha intentat treballar amb l’stash

issue-read =
    .past-count = ha consultat incidències
    .progressive-count = consultant incidències
    .attempt-count = ha intentat consultar incidències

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
    .past-count = ha actualitzat incidències
    .progressive-count = actualitzant incidències
    .attempt-count = ha intentat actualitzar incidències

pr-read =
    .past-count = ha consultat pull requests
    .progressive-count = consultant pull requests
    .attempt-count = ha intentat consultar pull requests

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
    .past-count = ha actualitzat pull requests
    .progressive-count = actualitzant pull requests
    .attempt-count = ha intentat actualitzar pull requests

pr-review =
    .past-count = ha revisat pull requests
    .progressive-count = revisant pull requests
    .attempt-count = ha intentat revisar pull requests

pr-merge =
    .past-count = { $count ->
        [one] ha fusionat una pull request
       *[other] ha fusionat { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] fusionant una pull request
       *[other] fusionant { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] ha intentat fusionar una pull request
       *[other] ha intentat fusionar { $count } pull requests
    }

comment =
    .past-count = ha comentat
    .progressive-count = comentant
    .attempt-count = ha intentat comentar

ci-check =
    .past-count = ha consultat l’estat de la CI
    .progressive-count = consultant l’estat de la CI
    .attempt-count = ha intentat consultar l’estat de la CI

repo-read =
    .past-count = ha examinat el repositori
    .progressive-count = examinant el repositori
    .attempt-count = ha intentat examinar el repositori

page-read =
    .past-count = ha consultat pàgines
    .progressive-count = consultant pàgines
    .attempt-count = ha intentat consultar pàgines

page-update =
    .past-count = ha actualitzat pàgines
    .progressive-count = actualitzant pàgines
    .attempt-count = ha intentat actualitzar pàgines

message-read =
    .past-count = ha consultat missatges
    .progressive-count = consultant missatges
    .attempt-count = ha intentat consultar missatges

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
    .past-count = ha consultat correus
    .progressive-count = consultant correus
    .attempt-count = ha intentat consultar correus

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
    .past-count = ha consultat una base de dades
    .progressive-count = consultant una base de dades
    .attempt-count = ha intentat consultar una base de dades

docs-lookup =
    .past-count = ha consultat la documentació
    .progressive-count = consultant la documentació
    .attempt-count = ha intentat consultar la documentació

app-operate =
    .past-count = ha treballat amb una aplicació
    .progressive-count = treballant amb una aplicació
    .attempt-count = ha intentat treballar amb una aplicació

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
