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

list =
    .past-count = { $count ->
        [one] ha llistat una carpeta
       *[other] ha llistat { $count } carpetes
    }
    .progressive-count = { $count ->
        [one] llistant una carpeta
       *[other] llistant { $count } carpetes
    }

search =
    .past-single = ha cercat «{ $name }»
    .past-count = { $count ->
        [one] ha cercat un patró
       *[other] ha cercat { $count } patrons
    }
    .progressive-single = cercant «{ $name }»
    .progressive-count = { $count ->
        [one] cercant un patró
       *[other] cercant { $count } patrons
    }

web-search =
    .past-count = { $count ->
        [one] ha cercat al web
       *[other] ha cercat al web { $count } vegades
    }
    .progressive-count = cercant al web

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

browser =
    .past-count = ha utilitzat el navegador
    .progressive-count = utilitzant el navegador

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

image-generate =
    .past-count = { $count ->
        [one] ha generat una imatge
       *[other] ha generat { $count } imatges
    }
    .progressive-count = { $count ->
        [one] generant una imatge
       *[other] generant { $count } imatges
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

todo =
    .past-count = ha actualitzat les tasques
    .progressive-count = actualitzant les tasques

ask =
    .past-count = { $count ->
        [one] ha fet una pregunta
       *[other] ha fet { $count } preguntes
    }
    .progressive-count = { $count ->
        [one] fent una pregunta
       *[other] fent { $count } preguntes
    }

memory =
    .past-count = ha accedit a la seva memòria
    .progressive-count = accedint a la seva memòria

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

shell-test =
    .past-count = ha executat proves
    .progressive-count = executant proves

shell-build =
    .past-count = ha executat una compilació
    .progressive-count = executant una compilació

shell-check =
    .past-count = ha fet comprovacions
    .progressive-count = fent comprovacions

shell-format =
    .past-count = ha executat un formatador
    .progressive-count = executant un formatador

shell-install =
    .past-count = ha instal·lat paquets
    .progressive-count = instal·lant paquets
    .attempt-count = ha intentat instal·lar paquets

shell-git =
    .past-count = ha examinat el repositori
    .progressive-count = examinant el repositori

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

mcp-resource =
    .past-count = ha consultat recursos MCP
    .progressive-count = consultant recursos MCP

plan-enter =
    .past-count = ha entrat al mode de planificació
    .progressive-count = entrant al mode de planificació
    .attempt-count = ha intentat entrar al mode de planificació

plan-exit =
    .past-count = ha presentat un pla
    .progressive-count = presentant un pla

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
line-more = +{ $count } més
line-separator = { ", " }
names-pair = { $first } i { $second }
names-end = { $first } i { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
