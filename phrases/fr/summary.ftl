### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = a déplacé { $name }
    .past-count = { $count ->
        [1] a déplacé un fichier
        [one] a déplacé { $count } fichier
       *[other] a déplacé { $count } fichiers
    }
    .past-list = a déplacé { $name }
    .past-uncounted = a déplacé des fichiers
    .progressive-single = déplacement de { $name }
    .progressive-count = { $count ->
        [1] déplacement d’un fichier
        [one] déplacement de { $count } fichier
       *[other] déplacement de { $count } fichiers
    }
    .progressive-list = déplacement de { $name }
    .progressive-uncounted = déplacement de fichiers
    .attempt-single = a tenté de déplacer { $name }
    .attempt-count = { $count ->
        [1] a tenté de déplacer un fichier
        [one] a tenté de déplacer { $count } fichier
       *[other] a tenté de déplacer { $count } fichiers
    }
    .attempt-list = a tenté de déplacer { $name }
    .attempt-uncounted = a tenté de déplacer des fichiers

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

memory-delete =
    .past-count = a supprimé des notes de la mémoire
    .progressive-count = suppression de notes de la mémoire
    .attempt-count = a tenté de supprimer des notes de la mémoire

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
    .past-count = a attendu la fin d’une commande
    .progressive-count = attente de la fin d’une commande
    .attempt-count = a tenté de suivre l’exécution d’une commande

agent-wait =
    .past-count = a attendu un sous-agent
    .progressive-count = attente d’un sous-agent
    .attempt-count = a tenté de vérifier l’avancement d’un sous-agent

agent-start =
    .past-single = a lancé le sous-agent { $name } en arrière-plan
    .past-count = { $count ->
        [one] a lancé un sous-agent en arrière-plan
       *[other] a lancé { $count } sous-agents en arrière-plan
    }

language-name = Français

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

## The precise style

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
    .past-count = a commité des modifications
    .progressive-count = commit des modifications
    .attempt-count = a tenté de commiter des modifications

shell-push =
    .past-count = a poussé des modifications
    .progressive-count = push des modifications
    .attempt-count = a tenté de pousser des modifications

shell-force-push =
    .past-count = a poussé de force des modifications
    .progressive-count = push forcé des modifications
    .attempt-count = a tenté de pousser de force des modifications

file-write =
    .past-single = a écrit dans { $name }
    .past-count = { $count ->
        [1] a écrit dans un fichier
        [one] a écrit dans { $count } fichier
       *[other] a écrit dans { $count } fichiers
    }
    .past-list = a écrit dans { $name }
    .past-uncounted = a écrit dans des fichiers
    .progressive-single = écriture dans { $name }
    .progressive-count = { $count ->
        [1] écriture dans un fichier
        [one] écriture dans { $count } fichier
       *[other] écriture dans { $count } fichiers
    }
    .progressive-list = écriture dans { $name }
    .progressive-uncounted = écriture dans des fichiers
    .attempt-single = a tenté d’écrire dans { $name }
    .attempt-count = { $count ->
        [1] a tenté d’écrire dans un fichier
        [one] a tenté d’écrire dans { $count } fichier
       *[other] a tenté d’écrire dans { $count } fichiers
    }
    .attempt-list = a tenté d’écrire dans { $name }
    .attempt-uncounted = a tenté d’écrire dans des fichiers

file-remove =
    .past-single = a effacé { $name }
    .past-count = { $count ->
        [1] a effacé un fichier
        [one] a effacé { $count } fichier
       *[other] a effacé { $count } fichiers
    }
    .past-list = a effacé { $name }
    .past-uncounted = a effacé des fichiers
    .progressive-single = effacement de { $name }
    .progressive-count = { $count ->
        [1] effacement d’un fichier
        [one] effacement de { $count } fichier
       *[other] effacement de { $count } fichiers
    }
    .progressive-list = effacement de { $name }
    .progressive-uncounted = effacement de fichiers
    .attempt-single = a tenté d’effacer { $name }
    .attempt-count = { $count ->
        [1] a tenté d’effacer un fichier
        [one] a tenté d’effacer { $count } fichier
       *[other] a tenté d’effacer { $count } fichiers
    }
    .attempt-list = a tenté d’effacer { $name }
    .attempt-uncounted = a tenté d’effacer des fichiers

shell-branch =
    .past-single = a exécuté { $name }
    .past-count = { $count ->
        [1] a exécuté une commande de gestion des branches
        [one] a exécuté { $count } commande de gestion des branches
       *[other] a exécuté { $count } commandes de gestion des branches
    }
    .progressive-single = exécution de { $name }
    .progressive-count = { $count ->
        [1] exécution d’une commande de gestion des branches
        [one] exécution de { $count } commande de gestion des branches
       *[other] exécution de { $count } commandes de gestion des branches
    }
    .attempt-single = a tenté d’exécuter { $name }
    .attempt-count = { $count ->
        [1] a tenté d’exécuter une commande de gestion des branches
        [one] a tenté d’exécuter { $count } commande de gestion des branches
       *[other] a tenté d’exécuter { $count } commandes de gestion des branches
    }

shell-branch-delete =
    .past-single = a supprimé la branche { $name }
    .past-count = { $count ->
        [1] a supprimé une branche
        [one] a supprimé { $count } branche
       *[other] a supprimé { $count } branches
    }
    .past-uncounted = a supprimé des branches
    .progressive-single = suppression de la branche { $name }
    .progressive-count = { $count ->
        [1] suppression d’une branche
        [one] suppression de { $count } branche
       *[other] suppression de { $count } branches
    }
    .progressive-uncounted = suppression de branches
    .attempt-single = a tenté de supprimer la branche { $name }
    .attempt-count = { $count ->
        [1] a tenté de supprimer une branche
        [one] a tenté de supprimer { $count } branche
       *[other] a tenté de supprimer { $count } branches
    }
    .attempt-uncounted = a tenté de supprimer des branches

shell-stash =
    .past-count = a exécuté git stash
    .progressive-count = exécution de git stash
    .attempt-count = a tenté d’exécuter git stash

shell-stash-drop =
    .past-count = a supprimé des modifications du stash
    .progressive-count = suppression de modifications du stash
    .attempt-count = a tenté de supprimer des modifications du stash

## The workplace words

issue-read =
    .past-single = a lu le ticket { $name }
    .past-count = { $count ->
        [1] a lu un ticket
        [one] a lu { $count } ticket
       *[other] a lu { $count } tickets
    }
    .past-uncounted = a parcouru des tickets
    .progressive-single = lecture du ticket { $name }
    .progressive-count = { $count ->
        [1] lecture d’un ticket
        [one] lecture de { $count } ticket
       *[other] lecture de { $count } tickets
    }
    .progressive-uncounted = parcours de tickets
    .attempt-single = a tenté de lire le ticket { $name }
    .attempt-count = { $count ->
        [1] a tenté de lire un ticket
        [one] a tenté de lire { $count } ticket
       *[other] a tenté de lire { $count } tickets
    }
    .attempt-uncounted = a tenté de parcourir des tickets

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
    .past-single = a mis à jour le ticket { $name }
    .past-count = { $count ->
        [1] a mis à jour un ticket
        [one] a mis à jour { $count } ticket
       *[other] a mis à jour { $count } tickets
    }
    .past-uncounted = a mis à jour des tickets
    .progressive-single = mise à jour du ticket { $name }
    .progressive-count = { $count ->
        [1] mise à jour d’un ticket
        [one] mise à jour de { $count } ticket
       *[other] mise à jour de { $count } tickets
    }
    .progressive-uncounted = mise à jour de tickets
    .attempt-single = a tenté de mettre à jour le ticket { $name }
    .attempt-count = { $count ->
        [1] a tenté de mettre à jour un ticket
        [one] a tenté de mettre à jour { $count } ticket
       *[other] a tenté de mettre à jour { $count } tickets
    }
    .attempt-uncounted = a tenté de mettre à jour des tickets

issue-close =
    .past-single = a fermé le ticket { $name }
    .past-count = { $count ->
        [1] a fermé un ticket
        [one] a fermé { $count } ticket
       *[other] a fermé { $count } tickets
    }
    .past-uncounted = a fermé des tickets
    .progressive-single = fermeture du ticket { $name }
    .progressive-count = { $count ->
        [1] fermeture d’un ticket
        [one] fermeture de { $count } ticket
       *[other] fermeture de { $count } tickets
    }
    .progressive-uncounted = fermeture de tickets
    .attempt-single = a tenté de fermer le ticket { $name }
    .attempt-count = { $count ->
        [1] a tenté de fermer un ticket
        [one] a tenté de fermer { $count } ticket
       *[other] a tenté de fermer { $count } tickets
    }
    .attempt-uncounted = a tenté de fermer des tickets

pr-read =
    .past-single = a lu la pull request { $name }
    .past-count = { $count ->
        [1] a lu une pull request
        [one] a lu { $count } pull request
       *[other] a lu { $count } pull requests
    }
    .past-uncounted = a parcouru des pull requests
    .progressive-single = lecture de la pull request { $name }
    .progressive-count = { $count ->
        [1] lecture d’une pull request
        [one] lecture de { $count } pull request
       *[other] lecture de { $count } pull requests
    }
    .progressive-uncounted = parcours de pull requests
    .attempt-single = a tenté de lire la pull request { $name }
    .attempt-count = { $count ->
        [1] a tenté de lire une pull request
        [one] a tenté de lire { $count } pull request
       *[other] a tenté de lire { $count } pull requests
    }
    .attempt-uncounted = a tenté de parcourir des pull requests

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
    .past-single = a mis à jour la pull request { $name }
    .past-count = { $count ->
        [1] a mis à jour une pull request
        [one] a mis à jour { $count } pull request
       *[other] a mis à jour { $count } pull requests
    }
    .past-uncounted = a mis à jour des pull requests
    .progressive-single = mise à jour de la pull request { $name }
    .progressive-count = { $count ->
        [1] mise à jour d’une pull request
        [one] mise à jour de { $count } pull request
       *[other] mise à jour de { $count } pull requests
    }
    .progressive-uncounted = mise à jour de pull requests
    .attempt-single = a tenté de mettre à jour la pull request { $name }
    .attempt-count = { $count ->
        [1] a tenté de mettre à jour une pull request
        [one] a tenté de mettre à jour { $count } pull request
       *[other] a tenté de mettre à jour { $count } pull requests
    }
    .attempt-uncounted = a tenté de mettre à jour des pull requests

pr-close =
    .past-single = a fermé la pull request { $name }
    .past-count = { $count ->
        [1] a fermé une pull request
        [one] a fermé { $count } pull request
       *[other] a fermé { $count } pull requests
    }
    .past-uncounted = a fermé des pull requests
    .progressive-single = fermeture de la pull request { $name }
    .progressive-count = { $count ->
        [1] fermeture d’une pull request
        [one] fermeture de { $count } pull request
       *[other] fermeture de { $count } pull requests
    }
    .progressive-uncounted = fermeture de pull requests
    .attempt-single = a tenté de fermer la pull request { $name }
    .attempt-count = { $count ->
        [1] a tenté de fermer une pull request
        [one] a tenté de fermer { $count } pull request
       *[other] a tenté de fermer { $count } pull requests
    }
    .attempt-uncounted = a tenté de fermer des pull requests

pr-review =
    .past-single = a fait la revue de la pull request { $name }
    .past-count = { $count ->
        [1] a fait la revue d’une pull request
        [one] a fait la revue de { $count } pull request
       *[other] a fait la revue de { $count } pull requests
    }
    .past-uncounted = a fait la revue de pull requests
    .progressive-single = revue de la pull request { $name }
    .progressive-count = { $count ->
        [1] revue d’une pull request
        [one] revue de { $count } pull request
       *[other] revue de { $count } pull requests
    }
    .progressive-uncounted = revue de pull requests
    .attempt-single = a tenté de faire la revue de la pull request { $name }
    .attempt-count = { $count ->
        [1] a tenté de faire la revue d’une pull request
        [one] a tenté de faire la revue de { $count } pull request
       *[other] a tenté de faire la revue de { $count } pull requests
    }
    .attempt-uncounted = a tenté de faire la revue de pull requests

pr-merge =
    .past-single = a fusionné la pull request { $name }
    .past-count = { $count ->
        [1] a fusionné une pull request
        [one] a fusionné { $count } pull request
       *[other] a fusionné { $count } pull requests
    }
    .progressive-single = fusion de la pull request { $name }
    .progressive-count = { $count ->
        [1] fusion d’une pull request
        [one] fusion de { $count } pull request
       *[other] fusion de { $count } pull requests
    }
    .attempt-single = a tenté de fusionner la pull request { $name }
    .attempt-count = { $count ->
        [1] a tenté de fusionner une pull request
        [one] a tenté de fusionner { $count } pull request
       *[other] a tenté de fusionner { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [1] a ajouté un commentaire
        [one] a ajouté { $count } commentaire
       *[other] a ajouté { $count } commentaires
    }
    .progressive-count = { $count ->
        [1] ajout d’un commentaire
        [one] ajout de { $count } commentaire
       *[other] ajout de { $count } commentaires
    }
    .attempt-count = { $count ->
        [1] a tenté d’ajouter un commentaire
        [one] a tenté d’ajouter { $count } commentaire
       *[other] a tenté d’ajouter { $count } commentaires
    }

ci-check =
    .past-count = a consulté l’état de la CI
    .progressive-count = consultation de l’état de la CI
    .attempt-count = a tenté de consulter l’état de la CI

repo-read =
    .past-count = a parcouru le dépôt distant
    .progressive-count = parcours du dépôt distant
    .attempt-count = a tenté de parcourir le dépôt distant

page-read =
    .past-count = { $count ->
        [1] a lu une page
        [one] a lu { $count } page
       *[other] a lu { $count } pages
    }
    .past-uncounted = a parcouru des pages
    .progressive-count = { $count ->
        [1] lecture d’une page
        [one] lecture de { $count } page
       *[other] lecture de { $count } pages
    }
    .progressive-uncounted = parcours de pages
    .attempt-count = { $count ->
        [1] a tenté de lire une page
        [one] a tenté de lire { $count } page
       *[other] a tenté de lire { $count } pages
    }
    .attempt-uncounted = a tenté de parcourir des pages

page-create =
    .past-count = { $count ->
        [1] a créé une page
        [one] a créé { $count } page
       *[other] a créé { $count } pages
    }
    .progressive-count = { $count ->
        [1] création d’une page
        [one] création de { $count } page
       *[other] création de { $count } pages
    }
    .attempt-count = { $count ->
        [1] a tenté de créer une page
        [one] a tenté de créer { $count } page
       *[other] a tenté de créer { $count } pages
    }

page-update =
    .past-count = { $count ->
        [1] a modifié une page
        [one] a modifié { $count } page
       *[other] a modifié { $count } pages
    }
    .past-uncounted = a modifié des pages
    .progressive-count = { $count ->
        [1] modification d’une page
        [one] modification de { $count } page
       *[other] modification de { $count } pages
    }
    .progressive-uncounted = modification de pages
    .attempt-count = { $count ->
        [1] a tenté de modifier une page
        [one] a tenté de modifier { $count } page
       *[other] a tenté de modifier { $count } pages
    }
    .attempt-uncounted = a tenté de modifier des pages

message-read =
    .past-count = a lu des messages
    .progressive-count = lecture de messages
    .attempt-count = a tenté de lire des messages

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
    .past-count = { $count ->
        [1] a lu un e-mail
        [one] a lu { $count } e-mail
       *[other] a lu { $count } e-mails
    }
    .past-uncounted = a parcouru des e-mails
    .progressive-count = { $count ->
        [1] lecture d’un e-mail
        [one] lecture de { $count } e-mail
       *[other] lecture de { $count } e-mails
    }
    .progressive-uncounted = parcours d’e-mails
    .attempt-count = { $count ->
        [1] a tenté de lire un e-mail
        [one] a tenté de lire { $count } e-mail
       *[other] a tenté de lire { $count } e-mails
    }
    .attempt-uncounted = a tenté de parcourir des e-mails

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
    .past-count = a exécuté du SQL
    .progressive-count = exécution de SQL
    .attempt-count = a tenté d’exécuter du SQL

docs-lookup =
    .past-count = a consulté la documentation
    .progressive-count = consultation de la documentation
    .attempt-count = a tenté de consulter la documentation

app-operate =
    .past-count = a piloté une application
    .progressive-count = pilotage d’une application
    .attempt-count = a tenté de piloter une application
