### Model-written; not reviewed by a native speaker.

## Calls

call-running = En cours…
call-running-for = En cours… ({ $time })
call-background = En cours en arrière-plan…
call-cancelled = Annulé
call-failed = Échec
call-exit-code = Code de sortie { $code }
call-no-output = (Aucune sortie)
call-read-lines = { $count ->
    [one] { $count } ligne lue
   *[other] { $count } lignes lues
}
call-more-lines = { $count ->
    [one] … +{ $count } ligne
   *[other] … +{ $count } lignes
}
call-cut = { $count ->
    [one] … { $count } autre ligne non affichée
   *[other] … { $count } autres lignes non affichées
}
title-fetch = Récupération
title-web-search = Recherche Web
title-quoted = « { $text } »
title-folder = dans { $path }
notice-retry = Nouvelle tentative
notice-compaction = Conversation condensée
notice-rewind = Conversation ramenée à un point antérieur

## File changes

file-created = { $path } créé
file-updated = { $path } modifié
file-deleted = { $path } supprimé
file-to-create = Créer { $path }
file-to-edit = Modifier { $path }
file-to-write = Créer ou remplacer { $path }
file-to-move = Déplacer { $from } vers { $path }
file-to-delete = Supprimer { $path }
file-binary = Le contenu binaire n’est pas affiché
file-unavailable = Aucun diff n’a été enregistré

## Hints

hint-more = (Ctrl+O pour développer)
hint-expand = (cliquer pour développer)
hint-collapse = (cliquer pour réduire)
hint-review = Cliquez sur un fichier pour l’examiner
hint-diffs = Ctrl+O affiche les diffs

## Results

result-image = (Image)
result-audio = (Audio)
result-binary = (Contenu binaire)
result-empty-directory = (Répertoire vide)
git-untracked = Non suivi
git-modified = Modifié
git-added = Ajouté
git-deleted = Supprimé
git-renamed = Renommé
git-conflicted = En conflit
git-clean = (Aucune modification)
message-to = À { $name }
message-delivered = Remis
message-undelivered = Non remis

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] a recherché { $count } motif
   *[other] a recherché { $count } motifs
}
run-patterns-progressive = { $count ->
    [one] recherche d’un motif
   *[other] recherche de { $count } motifs
}
run-files-past = { $count ->
    [one] a lu { $count } fichier
   *[other] a lu { $count } fichiers
}
run-files-progressive = { $count ->
    [one] lecture d’un fichier
   *[other] lecture de { $count } fichiers
}
run-directories-past = { $count ->
    [one] a parcouru { $count } répertoire
   *[other] a parcouru { $count } répertoires
}
run-directories-progressive = { $count ->
    [one] parcours d’un répertoire
   *[other] parcours de { $count } répertoires
}
run-commands-past = { $count ->
    [one] a exécuté { $count } commande shell
   *[other] a exécuté { $count } commandes shell
}
run-commands-progressive = { $count ->
    [one] exécution d’une commande shell
   *[other] exécution de { $count } commandes shell
}
thought-for = a réfléchi pendant { $time }
thinking-for = réflexion depuis { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } fichier modifié
   *[other] { $count } fichiers modifiés
}
turn-took = A travaillé pendant { $time }
turn-done-at = terminé à { $time }
turn-failed = Échec
turn-interrupted = Interrompu · Que doit faire { $name } à la place ?
turn-agent = l’agent

## Words in place of glyphs, for screen readers

plain-prompt = Vous :
plain-reply = Agent :
plain-thinking = Réflexion :
plain-call = Appel
plain-result = Résultat :
plain-notice = Avis :
plain-task-pending = À faire :
plain-task-active = En cours :
plain-task-done = Terminé :

## The viewer

footer-transcript = alt+m replier · r examiner · q quitter
footer-tools = ctrl+o pour développer les appels d’outils
footer-help = ? raccourcis
footer-detail = Transcription détaillée · ctrl+o basculer · ↑↓ défiler · v ouvrir dans un éditeur · ? raccourcis
footer-review = Examen des modifications · ↑↓ fichier · j k défiler · échap retour
footer-copied = Copié
footer-not-found = Introuvable : { $text }
keys-row = défiler d’une ligne
keys-half-page = défiler d’une demi-page
keys-page = page suivante et précédente
keys-ends = début et fin
keys-prompt = invite précédente et suivante
keys-search = rechercher, résultat suivant et précédent
keys-call = appel suivant et précédent
keys-expand = déplier ou replier l’appel
keys-failure = échec suivant
keys-print = fermer et imprimer dans le terminal
keys-edit = ouvrir dans un éditeur
keys-help = afficher ou masquer ces touches
keys-close = fermer
review-next-edit = Modification suivante
review-nothing = Aucun fichier n’a été modifié
footer-sessions = ↑↓ choisir · Entrée ouvrir · / rechercher · q quitter
footer-sessions-search = Échap effacer

## Questions

question-other = Saisir autre chose
question-keys = ↑↓ choisir · Entrée valider · Échap refuser
question-keys-multiple = Espace cocher · Entrée valider · Échap refuser
question-ask = Saisissez un numéro ou votre réponse :
question-ask-multiple = Saisissez des numéros séparés par des virgules, ou votre réponse :
question-invalid = L’option { $text } n’existe pas.
approval-question = Autoriser ?
approval-reason = Refuser et dire pourquoi
approval-allow = Autoriser
approval-refuse = Refuser
approval-answer = Répondre

export-shortened = Certains détails ont été omis pour respecter la limite de taille.
export-cut = Une partie de la conversation a été omise ici pour respecter la limite de taille.
