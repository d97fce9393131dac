### Model-written; not reviewed by a native speaker.

## Calls

call-running = S’està executant…
call-running-for = S’està executant… ({ $time })
call-background = S’està executant en segon pla…
call-cancelled = S’ha cancel·lat
call-failed = Ha fallat
call-exit-code = Codi de sortida { $code }
call-no-output = (Sense sortida)
call-read-lines = { $count ->
    [one] { $count } línia llegida
   *[other] { $count } línies llegides
}
call-more-lines = { $count ->
    [one] … +{ $count } línia
   *[other] … +{ $count } línies
}
call-cut = { $count ->
    [one] … hi ha { $count } línia més que no es mostra
   *[other] … hi ha { $count } línies més que no es mostren
}
title-fetch = Obtenció
title-web-search = Cerca al web
title-quoted = «{ $text }»
title-folder = a { $path }
notice-retry = S’està tornant a provar
notice-compaction = S’ha compactat la conversa
notice-rewind = La conversa ha tornat a un punt anterior

## File changes

file-created = S’ha creat { $path }
file-updated = S’ha actualitzat { $path }
file-deleted = S’ha suprimit { $path }
file-to-create = Crea { $path }
file-to-edit = Edita { $path }
file-to-write = Crea o substitueix { $path }
file-to-move = Mou { $from } a { $path }
file-to-delete = Suprimeix { $path }
file-binary = El contingut binari no es mostra
file-unavailable = No s’ha registrat cap diferència

## Hints

hint-more = (Ctrl+O per desplegar)
hint-expand = (feu clic per desplegar)
hint-collapse = (feu clic per plegar)
hint-review = Feu clic en un fitxer per revisar-lo
hint-diffs = Ctrl+O mostra les diferències

## Results

result-image = (Imatge)
result-audio = (Àudio)
result-binary = (Contingut binari)
result-empty-directory = (Directori buit)
git-untracked = Sense seguiment
git-modified = Modificat
git-added = Afegit
git-deleted = Suprimit
git-renamed = Reanomenat
git-conflicted = En conflicte
git-clean = (Sense canvis)
message-to = Per a { $name }
message-delivered = Lliurat
message-undelivered = No lliurat

## Merged read-only calls

run-patterns-past = { $count ->
    [one] ha cercat { $count } patró
   *[other] ha cercat { $count } patrons
}
run-patterns-progressive = { $count ->
    [one] cercant { $count } patró
   *[other] cercant { $count } patrons
}
run-files-past = { $count ->
    [one] ha llegit { $count } fitxer
   *[other] ha llegit { $count } fitxers
}
run-files-progressive = { $count ->
    [one] llegint { $count } fitxer
   *[other] llegint { $count } fitxers
}
run-directories-past = { $count ->
    [one] ha llistat { $count } directori
   *[other] ha llistat { $count } directoris
}
run-directories-progressive = { $count ->
    [one] llistant { $count } directori
   *[other] llistant { $count } directoris
}
run-commands-past = { $count ->
    [one] ha executat { $count } ordre de shell
   *[other] ha executat { $count } ordres de shell
}
run-commands-progressive = { $count ->
    [one] executant { $count } ordre de shell
   *[other] executant { $count } ordres de shell
}
thought-for = ha pensat durant { $time }
thinking-for = pensant des de fa { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] { $count } fitxer modificat
   *[other] { $count } fitxers modificats
}
turn-took = Ha treballat durant { $time }
turn-done-at = final: { $time }
turn-failed = Ha fallat
turn-interrupted = Interromput · Què ha de fer { $name } en lloc d’això?
turn-agent = l’agent

## Words in place of glyphs

plain-prompt = Vós:
plain-reply = Agent:
plain-thinking = Raonament:
plain-call = Crida
plain-result = Resultat:
plain-notice = Avís:
plain-task-pending = Pendent:
plain-task-active = En curs:
plain-task-done = Fet:

## The viewer

footer-transcript = alt+m per plegar · r per revisar · q per sortir
footer-tools = ctrl+o per desplegar les crides
footer-help = ? per a les dreceres
footer-detail = Transcripció detallada · ctrl+o per tornar · ↑↓ desplaça · v per obrir en un editor · ? per a les dreceres
footer-review = Revisió dels canvis · ↑↓ fitxer · j k desplaça · esc per tornar
footer-copied = Copiat
footer-not-found = No s’ha trobat: { $text }
keys-row = desplaça una fila
keys-half-page = desplaça mitja pàgina
keys-page = pàgina següent i anterior
keys-ends = inici i final
keys-prompt = petició anterior i següent
keys-search = cerca, coincidència següent i anterior
keys-call = crida següent i anterior
keys-expand = desplega o plega la crida
keys-failure = error següent
keys-print = tanca i imprimeix al terminal
keys-edit = obre en un editor
keys-help = mostra o amaga aquestes tecles
keys-close = tanca
review-next-edit = Edició següent
review-nothing = No s’ha modificat cap fitxer
footer-sessions = ↑↓ per triar · Retorn per obrir · / per cercar · q per sortir
footer-sessions-search = Esc per netejar

## Questions

question-other = Escriu una altra resposta
question-keys = ↑↓ per triar · Retorn per confirmar · Esc per rebutjar
question-keys-multiple = Espai per marcar · Retorn per confirmar · Esc per rebutjar
question-ask = Escriviu un número o la vostra resposta:
question-ask-multiple = Escriviu números separats per comes o la vostra resposta:
question-invalid = No hi ha cap opció { $text }.
approval-question = Voleu permetre-ho?
approval-reason = Rebutja i explica per què
approval-allow = Permet
approval-refuse = Rebutja
approval-answer = Respon

export-shortened = S’han omès alguns detalls per respectar el límit de mida.
export-cut = Aquí s’ha omès part de la conversa per respectar el límit de mida.
