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
    .attempt-count = { $count ->
        [one] a tenté d’exécuter une commande
       *[other] a tenté d’exécuter { $count } commandes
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
    .attempt-list = a tenté de créer { $name }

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
    .attempt-list = a tenté de modifier { $name }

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
    .attempt-list = a tenté de supprimer { $name }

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
    .attempt-single = a tenté de lire { $name }
    .attempt-count = { $count ->
        [one] a tenté de lire un fichier
       *[other] a tenté de lire { $count } fichiers
    }
    .attempt-list = a tenté de lire { $name }

list =
    .past-count = { $count ->
        [one] a parcouru un dossier
       *[other] a parcouru { $count } dossiers
    }
    .progressive-count = { $count ->
        [one] parcours d’un dossier
       *[other] parcours de { $count } dossiers
    }
    .attempt-count = { $count ->
        [one] a tenté de parcourir un dossier
       *[other] a tenté de parcourir { $count } dossiers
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
    .attempt-single = a tenté de rechercher « { $name } »
    .attempt-count = { $count ->
        [one] a tenté d’effectuer une recherche
       *[other] a tenté d’effectuer { $count } recherches
    }

web-search =
    .past-count = { $count ->
        [one] a cherché sur le Web
       *[other] a cherché { $count } fois sur le Web
    }
    .progressive-count = recherche sur le Web
    .attempt-count = { $count ->
        [one] a tenté de chercher sur le Web
       *[other] a tenté de chercher { $count } fois sur le Web
    }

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
    .attempt-single = a tenté de récupérer { $name }
    .attempt-count = { $count ->
        [one] a tenté de récupérer une page
       *[other] a tenté de récupérer { $count } pages
    }

browser =
    .past-count = a utilisé le navigateur
    .progressive-count = utilisation du navigateur
    .attempt-count = a tenté d’utiliser le navigateur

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
    .attempt-single = a tenté de lancer le sous-agent { $name }
    .attempt-count = { $count ->
        [one] a tenté de lancer un sous-agent
       *[other] a tenté de lancer { $count } sous-agents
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
    .attempt-count = { $count ->
        [one] a tenté de générer une image
       *[other] a tenté de générer { $count } images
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
    .attempt-count = { $count ->
        [one] a tenté d’analyser une image
       *[other] a tenté d’analyser { $count } images
    }

todo =
    .past-count = a mis à jour les tâches
    .progressive-count = mise à jour des tâches
    .attempt-count = a tenté de mettre à jour les tâches

ask =
    .past-count = { $count ->
        [one] a posé une question
       *[other] a posé { $count } questions
    }
    .progressive-count = { $count ->
        [one] envoi d’une question
       *[other] envoi de { $count } questions
    }
    .attempt-count = { $count ->
        [one] a tenté de poser une question
       *[other] a tenté de poser { $count } questions
    }

memory =
    .past-count = a accédé à la mémoire
    .progressive-count = accès à la mémoire
    .attempt-count = a tenté d’accéder à la mémoire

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
    .attempt-single = a tenté d’exécuter le programme { $name }
    .attempt-count = { $count ->
        [one] a tenté d’exécuter un programme
       *[other] a tenté d’exécuter { $count } programmes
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
    .attempt-single = a tenté d’utiliser la compétence { $name }
    .attempt-count = { $count ->
        [one] a tenté d’utiliser une compétence
       *[other] a tenté d’utiliser { $count } compétences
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
    .attempt-single = a tenté d’utiliser { $name }
    .attempt-count = { $count ->
        [one] a tenté d’utiliser un outil
       *[other] a tenté d’utiliser { $count } outils
    }

shell-test =
    .past-count = a lancé des tests
    .progressive-count = exécution des tests
    .attempt-count = a tenté de lancer des tests

shell-build =
    .past-count = a lancé une compilation
    .progressive-count = compilation en cours
    .attempt-count = a tenté de lancer une compilation

shell-check =
    .past-count = a lancé des vérifications
    .progressive-count = exécution des vérifications
    .attempt-count = a tenté de lancer des vérifications

shell-format =
    .past-count = a lancé un formatage
    .progressive-count = formatage en cours
    .attempt-count = a tenté de lancer un formatage

shell-install =
    .past-count = a installé des paquets
    .progressive-count = installation de paquets
    .attempt-count = a tenté d’installer des paquets

shell-git =
    .past-count = a inspecté le dépôt
    .progressive-count = inspection du dépôt
    .attempt-count = a tenté d’inspecter le dépôt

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
    .attempt-count = a tenté de chercher des outils

mcp-resource =
    .past-count = a consulté des ressources MCP
    .progressive-count = consultation de ressources MCP
    .attempt-count = a tenté de consulter des ressources MCP

plan-enter =
    .past-count = a activé le mode plan
    .progressive-count = activation du mode plan
    .attempt-count = a tenté d’activer le mode plan

plan-exit =
    .past-count = a présenté un plan
    .progressive-count = présentation d’un plan
    .attempt-count = a tenté de présenter un plan

todo-read =
    .past-count = a consulté les tâches
    .progressive-count = consultation des tâches
    .attempt-count = a tenté de consulter les tâches

command-wait =
    .past-count = a attendu une commande
    .progressive-count = attente d’une commande
    .attempt-count = a tenté d’attendre une commande

agent-wait =
    .past-count = a attendu un sous-agent
    .progressive-count = attente d’un sous-agent
    .attempt-count = a tenté d’attendre un sous-agent

agent-start =
    .past-single = a lancé le sous-agent { $name } en arrière-plan
    .past-count = { $count ->
        [one] a lancé un sous-agent en arrière-plan
       *[other] a lancé { $count } sous-agents en arrière-plan
    }

file-write =
    .past-count = a écrit des fichiers
    .progressive-count = écriture de fichiers
    .attempt-count = a tenté d’écrire des fichiers

file-move =
    .past-count = a déplacé des fichiers
    .progressive-count = déplacement de fichiers
    .attempt-count = a tenté de déplacer des fichiers

file-remove =
    .past-count = a supprimé des fichiers
    .progressive-count = suppression de fichiers
    .attempt-count = a tenté de supprimer des fichiers

shell-branch =
    .past-count = a manipulé des branches
    .progressive-count = manipulation de branches
    .attempt-count = a tenté de manipuler des branches

shell-stash =
    .past-count = a manipulé le stash
    .progressive-count = manipulation du stash
    .attempt-count = a tenté de manipuler le stash

issue-read =
    .past-count = a consulté des tickets
    .progressive-count = consultation de tickets
    .attempt-count = a tenté de consulter des tickets

issue-open =
    .past-count = { $count ->
        [one] a ouvert un ticket
       *[other] a ouvert { $count } tickets
    }
    .progressive-count = { $count ->
        [one] ouverture d’un ticket
       *[other] ouverture de { $count } tickets
    }
    .attempt-count = { $count ->
        [one] a tenté d’ouvrir un ticket
       *[other] a tenté d’ouvrir { $count } tickets
    }

issue-update =
    .past-count = a mis à jour des tickets
    .progressive-count = mise à jour de tickets
    .attempt-count = a tenté de mettre à jour des tickets

pr-read =
    .past-count = a consulté des pull requests
    .progressive-count = consultation de pull requests
    .attempt-count = a tenté de consulter des pull requests

pr-open =
    .past-count = { $count ->
        [one] a ouvert une pull request
       *[other] a ouvert { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] ouverture d’une pull request
       *[other] ouverture de { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] a tenté d’ouvrir une pull request
       *[other] a tenté d’ouvrir { $count } pull requests
    }

pr-update =
    .past-count = a mis à jour des pull requests
    .progressive-count = mise à jour de pull requests
    .attempt-count = a tenté de mettre à jour des pull requests

pr-review =
    .past-count = a relu des pull requests
    .progressive-count = relecture de pull requests
    .attempt-count = a tenté de relire des pull requests

pr-merge =
    .past-count = { $count ->
        [one] a fusionné une pull request
       *[other] a fusionné { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] fusion d’une pull request
       *[other] fusion de { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] a tenté de fusionner une pull request
       *[other] a tenté de fusionner { $count } pull requests
    }

comment =
    .past-count = a ajouté un commentaire
    .progressive-count = ajout d’un commentaire
    .attempt-count = a tenté d’ajouter un commentaire

ci-check =
    .past-count = a consulté l’état de la CI
    .progressive-count = consultation de l’état de la CI
    .attempt-count = a tenté de consulter l’état de la CI

repo-read =
    .past-count = a inspecté le dépôt
    .progressive-count = inspection du dépôt
    .attempt-count = a tenté d’inspecter le dépôt

page-read =
    .past-count = a consulté des pages
    .progressive-count = consultation de pages
    .attempt-count = a tenté de consulter des pages

page-update =
    .past-count = a mis à jour des pages
    .progressive-count = mise à jour de pages
    .attempt-count = a tenté de mettre à jour des pages

message-read =
    .past-count = a consulté des messages
    .progressive-count = consultation de messages
    .attempt-count = a tenté de consulter des messages

message-send =
    .past-count = { $count ->
        [one] a envoyé un message
       *[other] a envoyé { $count } messages
    }
    .progressive-count = { $count ->
        [one] envoi d’un message
       *[other] envoi de { $count } messages
    }
    .attempt-count = { $count ->
        [one] a tenté d’envoyer un message
       *[other] a tenté d’envoyer { $count } messages
    }

email-read =
    .past-count = a consulté des e-mails
    .progressive-count = consultation d’e-mails
    .attempt-count = a tenté de consulter des e-mails

email-send =
    .past-count = { $count ->
        [one] a envoyé un e-mail
       *[other] a envoyé { $count } e-mails
    }
    .progressive-count = { $count ->
        [one] envoi d’un e-mail
       *[other] envoi de { $count } e-mails
    }
    .attempt-count = { $count ->
        [one] a tenté d’envoyer un e-mail
       *[other] a tenté d’envoyer { $count } e-mails
    }

database =
    .past-count = a interrogé une base de données
    .progressive-count = interrogation d’une base de données
    .attempt-count = a tenté d’interroger une base de données

docs-lookup =
    .past-count = a consulté la documentation
    .progressive-count = consultation de la documentation
    .attempt-count = a tenté de consulter la documentation

app-operate =
    .past-count = a manipulé une application
    .progressive-count = manipulation d’une application
    .attempt-count = a tenté de manipuler une application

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
# (invariant)
line-allowed = { $count } avec autorisation
line-allowed-alone = autorisé, pas encore lancé
line-more = { $count ->
    [one] +{ $count } autre
   *[other] +{ $count } autres
}
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } et { $second }
names-end = { $first } et { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
