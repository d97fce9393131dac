### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] a exécuté une commande
       *[other] a exécuté { $count } commandes
    }
    .progressive-count = { $count ->
        [one] exécution d’une commande
       *[other] exécution de { $count } commandes
    }

create =
    .past-single = a créé { $name }
    .past-count = { $count ->
        [one] a créé un fichier
       *[other] a créé { $count } fichiers
    }
    .past-list = a créé { $name }
    .progressive-single = création de { $name }
    .progressive-count = { $count ->
        [one] création d’un fichier
       *[other] création de { $count } fichiers
    }
    .progressive-list = création de { $name }
    .attempt-single = a tenté de créer { $name }
    .attempt-count = { $count ->
        [one] a tenté de créer un fichier
       *[other] a tenté de créer { $count } fichiers
    }

edit =
    .past-single = a modifié { $name }
    .past-count = { $count ->
        [one] a modifié un fichier
       *[other] a modifié { $count } fichiers
    }
    .past-list = a modifié { $name }
    .progressive-single = modification de { $name }
    .progressive-count = { $count ->
        [one] modification d’un fichier
       *[other] modification de { $count } fichiers
    }
    .progressive-list = modification de { $name }
    .attempt-single = a tenté de modifier { $name }
    .attempt-count = { $count ->
        [one] a tenté de modifier un fichier
       *[other] a tenté de modifier { $count } fichiers
    }

delete =
    .past-single = a supprimé { $name }
    .past-count = { $count ->
        [one] a supprimé un fichier
       *[other] a supprimé { $count } fichiers
    }
    .past-list = a supprimé { $name }
    .progressive-single = suppression de { $name }
    .progressive-count = { $count ->
        [one] suppression d’un fichier
       *[other] suppression de { $count } fichiers
    }
    .progressive-list = suppression de { $name }
    .attempt-single = a tenté de supprimer { $name }
    .attempt-count = { $count ->
        [one] a tenté de supprimer un fichier
       *[other] a tenté de supprimer { $count } fichiers
    }

read =
    .past-single = a lu { $name }
    .past-count = { $count ->
        [one] a lu un fichier
       *[other] a lu { $count } fichiers
    }
    .past-list = a lu { $name }
    .progressive-single = lecture de { $name }
    .progressive-count = { $count ->
        [one] lecture d’un fichier
       *[other] lecture de { $count } fichiers
    }
    .progressive-list = lecture de { $name }

list =
    .past-count = { $count ->
        [one] a parcouru un dossier
       *[other] a parcouru { $count } dossiers
    }
    .progressive-count = { $count ->
        [one] parcours d’un dossier
       *[other] parcours de { $count } dossiers
    }

search =
    .past-single = a recherché « { $name } »
    .past-count = { $count ->
        [one] a effectué une recherche
       *[other] a effectué { $count } recherches
    }
    .progressive-single = recherche de « { $name } »
    .progressive-count = { $count ->
        [one] recherche en cours
       *[other] { $count } recherches en cours
    }

web-search =
    .past-count = { $count ->
        [one] a cherché sur le Web
       *[other] a cherché { $count } fois sur le Web
    }
    .progressive-count = recherche sur le Web

fetch =
    .past-single = a récupéré { $name }
    .past-count = { $count ->
        [one] a récupéré une page
       *[other] a récupéré { $count } pages
    }
    .progressive-single = récupération de { $name }
    .progressive-count = { $count ->
        [one] récupération d’une page
       *[other] récupération de { $count } pages
    }

browser =
    .past-count = a utilisé le navigateur
    .progressive-count = utilisation du navigateur

agent =
    .past-single = a lancé le sous-agent { $name }
    .past-count = { $count ->
        [one] a lancé un sous-agent
       *[other] a lancé { $count } sous-agents
    }
    .progressive-single = exécution du sous-agent { $name }
    .progressive-count = { $count ->
        [one] exécution d’un sous-agent
       *[other] exécution de { $count } sous-agents
    }

image-generate =
    .past-count = { $count ->
        [one] a généré une image
       *[other] a généré { $count } images
    }
    .progressive-count = { $count ->
        [one] génération d’une image
       *[other] génération de { $count } images
    }

image-analyze =
    .past-count = { $count ->
        [one] a analysé une image
       *[other] a analysé { $count } images
    }
    .progressive-count = { $count ->
        [one] analyse d’une image
       *[other] analyse de { $count } images
    }

todo =
    .past-count = a mis à jour les tâches
    .progressive-count = mise à jour des tâches

ask =
    .past-count = { $count ->
        [one] a posé une question
       *[other] a posé { $count } questions
    }
    .progressive-count = { $count ->
        [one] envoi d’une question
       *[other] envoi de { $count } questions
    }

memory =
    .past-count = a accédé à la mémoire
    .progressive-count = accès à la mémoire

program =
    .past-single = a exécuté le programme { $name }
    .past-count = { $count ->
        [one] a exécuté un programme
       *[other] a exécuté { $count } programmes
    }
    .progressive-single = exécution du programme { $name }
    .progressive-count = { $count ->
        [one] exécution d’un programme
       *[other] exécution de { $count } programmes
    }

skill =
    .past-single = a utilisé la compétence { $name }
    .past-count = { $count ->
        [one] a utilisé une compétence
       *[other] a utilisé { $count } compétences
    }
    .progressive-single = utilisation de la compétence { $name }
    .progressive-count = { $count ->
        [one] utilisation d’une compétence
       *[other] utilisation de { $count } compétences
    }

other =
    .past-single = a utilisé { $name }
    .past-count = { $count ->
        [one] a utilisé un outil
       *[other] a utilisé { $count } outils
    }
    .progressive-single = utilisation de { $name }
    .progressive-count = { $count ->
        [one] utilisation d’un outil
       *[other] utilisation de { $count } outils
    }
    .past-repeated = { $count ->
        [one] a utilisé { $name } une fois
       *[other] a utilisé { $name } { $count } fois
    }
    .past-pair = a utilisé { $first } et { $second }

shell-test =
    .past-count = a lancé des tests
    .progressive-count = exécution des tests

shell-build =
    .past-count = a lancé une compilation
    .progressive-count = compilation en cours

shell-check =
    .past-count = a lancé des vérifications
    .progressive-count = exécution des vérifications

shell-format =
    .past-count = a lancé un formatage
    .progressive-count = formatage en cours

shell-install =
    .past-count = a installé des paquets
    .progressive-count = installation de paquets
    .attempt-count = a tenté d’installer des paquets

shell-git =
    .past-count = a inspecté le dépôt
    .progressive-count = inspection du dépôt

shell-commit =
    .past-count = a validé des modifications
    .progressive-count = validation des modifications
    .attempt-count = a tenté de valider des modifications

shell-push =
    .past-count = a poussé des modifications
    .progressive-count = envoi des modifications
    .attempt-count = a tenté de pousser des modifications

tool-search =
    .past-count = a cherché des outils
    .progressive-count = recherche d’outils

mcp-resource =
    .past-count = a consulté des ressources MCP
    .progressive-count = consultation de ressources MCP

plan-enter =
    .past-count = a activé le mode plan
    .progressive-count = activation du mode plan
    .attempt-count = a tenté d’activer le mode plan

plan-exit =
    .past-count = a présenté un plan
    .progressive-count = présentation d’un plan

line-thought = a réfléchi
line-thinking = réflexion
line-empty = exécution
line-failed = { $count ->
    [one] { $count } échec
   *[other] { $count } échecs
}
line-cancelled = { $count ->
    [one] { $count } annulation
   *[other] { $count } annulations
}
# (invariant)
line-waiting = { $count } en attente d’approbation
line-waiting-alone = en attente d’approbation
line-more = { $count ->
    [one] +{ $count } autre
   *[other] +{ $count } autres
}
line-separator = { ", " }
names-pair = { $first } et { $second }
names-end = { $first } et { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
