### Model-written; not reviewed by a native speaker.

## Calls

call-running = Ejecutando…
call-running-for = Ejecutando… ({ $time })
call-background = Ejecutando en segundo plano…
call-cancelled = Cancelada
call-failed = Falló
call-exit-code = Código de salida { $code }
call-no-output = (Sin salida)
call-read-lines = { $count ->
    [one] Leyó { $count } línea
   *[other] Leyó { $count } líneas
}
call-more-lines = { $count ->
    [one] … +{ $count } línea
   *[other] … +{ $count } líneas
}
call-cut = { $count ->
    [one] … { $count } línea más sin mostrar
   *[other] … { $count } líneas más sin mostrar
}
title-fetch = Consulta
title-web-search = Búsqueda web
title-quoted = «{ $text }»
title-folder = en { $path }
notice-retry = Reintentando
notice-compaction = Conversación compactada
notice-rewind = La conversación volvió a un punto anterior

## File changes

file-created = Creó { $path }
file-updated = Actualizó { $path }
file-deleted = Eliminó { $path }
file-to-create = Crear { $path }
file-to-edit = Editar { $path }
file-to-write = Crear o reemplazar { $path }
file-to-move = Mover { $from } a { $path }
file-to-delete = Eliminar { $path }
file-binary = No se muestra el contenido binario
file-unavailable = No se registraron las diferencias

## Hints

hint-more = (Ctrl+O para expandir)
hint-expand = (clic para expandir)
hint-collapse = (clic para contraer)
hint-review = Haz clic en un archivo para revisarlo
hint-diffs = Ctrl+O muestra las diferencias

## Results

result-image = (Imagen)
result-audio = (Audio)
result-binary = (Contenido binario)
result-empty-directory = (Directorio vacío)
git-untracked = Sin seguimiento
git-modified = Modificado
git-added = Añadido
git-deleted = Eliminado
git-renamed = Renombrado
git-conflicted = En conflicto
git-clean = (Sin cambios)
message-to = Para { $name }
message-delivered = Entregado
message-undelivered = No entregado

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] buscó { $count } patrón
   *[other] buscó { $count } patrones
}
run-patterns-progressive = { $count ->
    [one] buscando { $count } patrón
   *[other] buscando { $count } patrones
}
run-files-past = { $count ->
    [one] leyó { $count } archivo
   *[other] leyó { $count } archivos
}
run-files-progressive = { $count ->
    [one] leyendo { $count } archivo
   *[other] leyendo { $count } archivos
}
run-directories-past = { $count ->
    [one] listó { $count } directorio
   *[other] listó { $count } directorios
}
run-directories-progressive = { $count ->
    [one] listando { $count } directorio
   *[other] listando { $count } directorios
}
run-commands-past = { $count ->
    [one] ejecutó { $count } comando de shell
   *[other] ejecutó { $count } comandos de shell
}
run-commands-progressive = { $count ->
    [one] ejecutando { $count } comando de shell
   *[other] ejecutando { $count } comandos de shell
}
thought-for = pensó durante { $time }
thinking-for = pensando desde hace { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Cambió { $count } archivo
   *[other] Cambió { $count } archivos
}
turn-took = Trabajó durante { $time }
turn-done-at = fin: { $time }
turn-failed = Falló
turn-interrupted = Interrumpido · ¿Qué debe hacer { $name } en su lugar?
turn-agent = el agente

## Words in place of glyphs, for screen readers

plain-prompt = Tú:
plain-reply = Agente:
plain-thinking = Razonamiento:
plain-call = Llamada
plain-result = Resultado:
plain-notice = Aviso:
plain-task-pending = Pendiente:
plain-task-active = En curso:
plain-task-done = Hecho:

## The viewer

footer-transcript = alt+m plegar · r revisar · q salir
footer-tools = ctrl+o para expandir las llamadas
footer-help = ? atajos
footer-detail = Transcripción detallada · ctrl+o alternar · ↑↓ desplazar · v abrir en un editor · ? atajos
footer-review = Revisando cambios · ↑↓ archivo · j k desplazar · esc volver
footer-copied = Copiado
footer-not-found = No se encontró: { $text }
keys-row = desplazar una línea
keys-half-page = desplazar media página
keys-page = página siguiente y anterior
keys-ends = inicio y final
keys-prompt = mensaje anterior y siguiente
keys-search = buscar, resultado siguiente y anterior
keys-call = llamada siguiente y anterior
keys-expand = expandir o contraer la llamada
keys-failure = siguiente fallo
keys-print = cerrar e imprimir en la terminal
keys-edit = abrir en un editor
keys-help = mostrar u ocultar estas teclas
keys-close = cerrar
review-next-edit = Siguiente edición
review-nothing = No se cambió ningún archivo
footer-sessions = ↑↓ elegir · Intro abrir · / buscar · q salir
footer-sessions-search = Esc limpiar

## Questions

question-other = Escribir otra cosa
question-keys = ↑↓ elegir · Intro confirmar · Esc rechazar
question-keys-multiple = Espacio marcar · Intro confirmar · Esc rechazar
question-ask = Escribe un número o tu respuesta:
question-ask-multiple = Escribe números separados por comas o tu respuesta:
question-invalid = No existe la opción { $text }.
approval-question = ¿Permitir esto?
approval-reason = Rechazar y explicar por qué
approval-allow = Permitir
approval-refuse = Rechazar
approval-answer = Responder

export-shortened = Se omitieron algunos detalles para respetar el límite de tamaño.
export-cut = Aquí se omitió parte de la conversación para respetar el límite de tamaño.
