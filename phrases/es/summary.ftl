### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] ejecutó un comando
       *[other] ejecutó { $count } comandos
    }
    .progressive-count = { $count ->
        [one] ejecutando un comando
       *[other] ejecutando { $count } comandos
    }
    .attempt-count = { $count ->
        [one] intentó ejecutar un comando
       *[other] intentó ejecutar { $count } comandos
    }

create =
    .past-single = creó { $name }
    .past-count = { $count ->
        [one] creó un archivo
       *[other] creó { $count } archivos
    }
    .past-list = creó { $name }
    .progressive-single = creando { $name }
    .progressive-count = { $count ->
        [one] creando un archivo
       *[other] creando { $count } archivos
    }
    .progressive-list = creando { $name }
    .attempt-single = intentó crear { $name }
    .attempt-count = { $count ->
        [one] intentó crear un archivo
       *[other] intentó crear { $count } archivos
    }
    .attempt-list = intentó crear { $name }

edit =
    .past-single = editó { $name }
    .past-count = { $count ->
        [one] editó un archivo
       *[other] editó { $count } archivos
    }
    .past-list = editó { $name }
    .progressive-single = editando { $name }
    .progressive-count = { $count ->
        [one] editando un archivo
       *[other] editando { $count } archivos
    }
    .progressive-list = editando { $name }
    .attempt-single = intentó editar { $name }
    .attempt-count = { $count ->
        [one] intentó editar un archivo
       *[other] intentó editar { $count } archivos
    }
    .attempt-list = intentó editar { $name }

delete =
    .past-single = eliminó { $name }
    .past-count = { $count ->
        [one] eliminó un archivo
       *[other] eliminó { $count } archivos
    }
    .past-list = eliminó { $name }
    .progressive-single = eliminando { $name }
    .progressive-count = { $count ->
        [one] eliminando un archivo
       *[other] eliminando { $count } archivos
    }
    .progressive-list = eliminando { $name }
    .attempt-single = intentó eliminar { $name }
    .attempt-count = { $count ->
        [one] intentó eliminar un archivo
       *[other] intentó eliminar { $count } archivos
    }
    .attempt-list = intentó eliminar { $name }

file-move =
    .past-single = movió { $name }
    .past-count = { $count ->
        [one] movió un archivo
       *[other] movió { $count } archivos
    }
    .past-list = movió { $name }
    .past-uncounted = movió archivos
    .progressive-single = moviendo { $name }
    .progressive-count = { $count ->
        [one] moviendo un archivo
       *[other] moviendo { $count } archivos
    }
    .progressive-list = moviendo { $name }
    .progressive-uncounted = moviendo archivos
    .attempt-single = intentó mover { $name }
    .attempt-count = { $count ->
        [one] intentó mover un archivo
       *[other] intentó mover { $count } archivos
    }
    .attempt-list = intentó mover { $name }
    .attempt-uncounted = intentó mover archivos

read =
    .past-single = leyó { $name }
    .past-count = { $count ->
        [one] leyó un archivo
       *[other] leyó { $count } archivos
    }
    .past-list = leyó { $name }
    .progressive-single = leyendo { $name }
    .progressive-count = { $count ->
        [one] leyendo un archivo
       *[other] leyendo { $count } archivos
    }
    .progressive-list = leyendo { $name }
    .attempt-single = intentó leer { $name }
    .attempt-count = { $count ->
        [one] intentó leer un archivo
       *[other] intentó leer { $count } archivos
    }
    .attempt-list = intentó leer { $name }

list =
    .past-count = { $count ->
        [one] listó una carpeta
       *[other] listó { $count } carpetas
    }
    .progressive-count = { $count ->
        [one] listando una carpeta
       *[other] listando { $count } carpetas
    }
    .attempt-count = { $count ->
        [one] intentó listar una carpeta
       *[other] intentó listar { $count } carpetas
    }

search =
    .past-single = buscó «{ $name }»
    .past-count = { $count ->
        [one] hizo una búsqueda
       *[other] hizo { $count } búsquedas
    }
    .progressive-single = buscando «{ $name }»
    .progressive-count = { $count ->
        [one] buscando
       *[other] haciendo { $count } búsquedas
    }
    .attempt-single = intentó buscar «{ $name }»
    .attempt-count = { $count ->
        [one] intentó hacer una búsqueda
       *[other] intentó hacer { $count } búsquedas
    }

web-search =
    .past-count = { $count ->
        [one] buscó en la web
       *[other] buscó { $count } veces en la web
    }
    .progressive-count = buscando en la web
    .attempt-count = { $count ->
        [one] intentó buscar en la web
       *[other] intentó buscar { $count } veces en la web
    }

fetch =
    .past-single = consultó { $name }
    .past-count = { $count ->
        [one] consultó una página web
       *[other] consultó { $count } páginas web
    }
    .progressive-single = consultando { $name }
    .progressive-count = { $count ->
        [one] consultando una página web
       *[other] consultando { $count } páginas web
    }
    .attempt-single = intentó consultar { $name }
    .attempt-count = { $count ->
        [one] intentó consultar una página web
       *[other] intentó consultar { $count } páginas web
    }

browser =
    .past-count = usó el navegador
    .progressive-count = usando el navegador
    .attempt-count = intentó usar el navegador

agent =
    .past-single = ejecutó el subagente { $name }
    .past-count = { $count ->
        [one] ejecutó un subagente
       *[other] ejecutó { $count } subagentes
    }
    .progressive-single = ejecutando el subagente { $name }
    .progressive-count = { $count ->
        [one] ejecutando un subagente
       *[other] ejecutando { $count } subagentes
    }
    .attempt-single = intentó ejecutar el subagente { $name }
    .attempt-count = { $count ->
        [one] intentó ejecutar un subagente
       *[other] intentó ejecutar { $count } subagentes
    }

image-generate =
    .past-count = { $count ->
        [one] generó una imagen
       *[other] generó { $count } imágenes
    }
    .progressive-count = { $count ->
        [one] generando una imagen
       *[other] generando { $count } imágenes
    }
    .attempt-count = { $count ->
        [one] intentó generar una imagen
       *[other] intentó generar { $count } imágenes
    }

image-analyze =
    .past-count = { $count ->
        [one] analizó una imagen
       *[other] analizó { $count } imágenes
    }
    .progressive-count = { $count ->
        [one] analizando una imagen
       *[other] analizando { $count } imágenes
    }
    .attempt-count = { $count ->
        [one] intentó analizar una imagen
       *[other] intentó analizar { $count } imágenes
    }

todo =
    .past-count = actualizó las tareas
    .progressive-count = actualizando las tareas
    .attempt-count = intentó actualizar las tareas

ask =
    .past-count = { $count ->
        [one] hizo una pregunta
       *[other] hizo { $count } preguntas
    }
    .progressive-count = { $count ->
        [one] haciendo una pregunta
       *[other] haciendo { $count } preguntas
    }
    .attempt-count = { $count ->
        [one] intentó hacer una pregunta
       *[other] intentó hacer { $count } preguntas
    }

memory =
    .past-count = accedió a la memoria
    .progressive-count = accediendo a la memoria
    .attempt-count = intentó acceder a la memoria

memory-delete =
    .past-count = eliminó notas de la memoria
    .progressive-count = eliminando notas de la memoria
    .attempt-count = intentó eliminar notas de la memoria

program =
    .past-single = ejecutó el programa { $name }
    .past-count = { $count ->
        [one] ejecutó un programa
       *[other] ejecutó { $count } programas
    }
    .progressive-single = ejecutando el programa { $name }
    .progressive-count = { $count ->
        [one] ejecutando un programa
       *[other] ejecutando { $count } programas
    }
    .attempt-single = intentó ejecutar el programa { $name }
    .attempt-count = { $count ->
        [one] intentó ejecutar un programa
       *[other] intentó ejecutar { $count } programas
    }

skill =
    .past-single = usó la habilidad { $name }
    .past-count = { $count ->
        [one] usó una habilidad
       *[other] usó { $count } habilidades
    }
    .progressive-single = usando la habilidad { $name }
    .progressive-count = { $count ->
        [one] usando una habilidad
       *[other] usando { $count } habilidades
    }
    .attempt-single = intentó usar la habilidad { $name }
    .attempt-count = { $count ->
        [one] intentó usar una habilidad
       *[other] intentó usar { $count } habilidades
    }

other =
    .past-single = usó { $name }
    .past-count = { $count ->
        [one] usó una herramienta
       *[other] usó { $count } herramientas
    }
    .progressive-single = usando { $name }
    .progressive-count = { $count ->
        [one] usando una herramienta
       *[other] usando { $count } herramientas
    }
    .past-repeated = { $count ->
        [one] usó { $name } una vez
       *[other] usó { $name } { $count } veces
    }
    .past-pair = usó { $first } { STARTS($second, with: "i í hi hí", except: "hia hie hio") ->
        [yes] e
       *[no] y
    } { $second }
    .attempt-single = intentó usar { $name }
    .attempt-count = { $count ->
        [one] intentó usar una herramienta
       *[other] intentó usar { $count } herramientas
    }

tool-search =
    .past-count = buscó herramientas
    .progressive-count = buscando herramientas
    .attempt-count = intentó buscar herramientas

mcp-resource =
    .past-count = consultó recursos MCP
    .progressive-count = consultando recursos MCP
    .attempt-count = intentó consultar recursos MCP

plan-enter =
    .past-count = entró en el modo de planificación
    .progressive-count = entrando en el modo de planificación
    .attempt-count = intentó entrar en el modo de planificación

plan-exit =
    .past-count = presentó un plan
    .progressive-count = presentando un plan
    .attempt-count = intentó presentar un plan

todo-read =
    .past-count = consultó las tareas
    .progressive-count = consultando las tareas
    .attempt-count = intentó consultar las tareas

command-wait =
    .past-count = esperó a que terminara un comando
    .progressive-count = esperando a que termine un comando
    .attempt-count = intentó consultar el estado de un comando

agent-wait =
    .past-count = esperó a que terminara un subagente
    .progressive-count = esperando a que termine un subagente
    .attempt-count = intentó consultar el estado de un subagente

agent-start =
    .past-single = inició el subagente { $name }
    .past-count = { $count ->
        [one] inició un subagente
       *[other] inició { $count } subagentes
    }

language-name = Español

line-thought = pensó
line-thinking = pensando
line-empty = ejecución
line-failed = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
line-cancelled = { $count ->
    [one] { $count } cancelación
   *[other] { $count } cancelaciones
}
# (invariant)
line-waiting = { $count } por aprobar
line-waiting-alone = esperando aprobación
# (invariant)
line-allowed = { $count } con permiso
line-allowed-alone = permitido, sin iniciar
# (invariant)
line-more = +{ $count } más
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } { STARTS($second, with: "i í hi hí", except: "hia hie hio") ->
    [yes] e
   *[no] y
} { $second }
names-end = { $first } { STARTS($last, with: "i í hi hí", except: "hia hie hio") ->
    [yes] e
   *[no] y
} { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min

## The precise style

shell-test =
    .past-count = ejecutó pruebas
    .progressive-count = ejecutando pruebas
    .attempt-count = intentó ejecutar pruebas

shell-build =
    .past-count = ejecutó una compilación
    .progressive-count = ejecutando una compilación
    .attempt-count = intentó ejecutar una compilación

shell-check =
    .past-count = ejecutó comprobaciones
    .progressive-count = ejecutando comprobaciones
    .attempt-count = intentó ejecutar comprobaciones

shell-format =
    .past-count = ejecutó un formateador
    .progressive-count = ejecutando un formateador
    .attempt-count = intentó ejecutar un formateador

shell-install =
    .past-count = instaló paquetes
    .progressive-count = instalando paquetes
    .attempt-count = intentó instalar paquetes

shell-git =
    .past-count = inspeccionó el repositorio
    .progressive-count = inspeccionando el repositorio
    .attempt-count = intentó inspeccionar el repositorio

shell-commit =
    .past-count = confirmó cambios
    .progressive-count = confirmando cambios
    .attempt-count = intentó confirmar cambios

shell-push =
    .past-count = subió cambios
    .progressive-count = subiendo cambios
    .attempt-count = intentó subir cambios

shell-force-push =
    .past-count = hizo push forzado de los cambios
    .progressive-count = haciendo push forzado de los cambios
    .attempt-count = intentó hacer push forzado de los cambios

file-write =
    .past-single = escribió en { $name }
    .past-count = { $count ->
        [one] escribió en un archivo
       *[other] escribió en { $count } archivos
    }
    .past-list = escribió en { $name }
    .past-uncounted = escribió en archivos
    .progressive-single = escribiendo en { $name }
    .progressive-count = { $count ->
        [one] escribiendo en un archivo
       *[other] escribiendo en { $count } archivos
    }
    .progressive-list = escribiendo en { $name }
    .progressive-uncounted = escribiendo en archivos
    .attempt-single = intentó escribir en { $name }
    .attempt-count = { $count ->
        [one] intentó escribir en un archivo
       *[other] intentó escribir en { $count } archivos
    }
    .attempt-list = intentó escribir en { $name }
    .attempt-uncounted = intentó escribir en archivos

file-remove =
    .past-single = borró { $name }
    .past-count = { $count ->
        [one] borró un archivo
       *[other] borró { $count } archivos
    }
    .past-list = borró { $name }
    .past-uncounted = borró archivos
    .progressive-single = borrando { $name }
    .progressive-count = { $count ->
        [one] borrando un archivo
       *[other] borrando { $count } archivos
    }
    .progressive-list = borrando { $name }
    .progressive-uncounted = borrando archivos
    .attempt-single = intentó borrar { $name }
    .attempt-count = { $count ->
        [one] intentó borrar un archivo
       *[other] intentó borrar { $count } archivos
    }
    .attempt-list = intentó borrar { $name }
    .attempt-uncounted = intentó borrar archivos

shell-branch =
    .past-single = ejecutó { $name }
    .past-count = { $count ->
        [one] ejecutó un comando de gestión de ramas
       *[other] ejecutó { $count } comandos de gestión de ramas
    }
    .progressive-single = ejecutando { $name }
    .progressive-count = { $count ->
        [one] ejecutando un comando de gestión de ramas
       *[other] ejecutando { $count } comandos de gestión de ramas
    }
    .attempt-single = intentó ejecutar { $name }
    .attempt-count = { $count ->
        [one] intentó ejecutar un comando de gestión de ramas
       *[other] intentó ejecutar { $count } comandos de gestión de ramas
    }

shell-branch-delete =
    .past-single = eliminó la rama { $name }
    .past-count = { $count ->
        [one] eliminó una rama
       *[other] eliminó { $count } ramas
    }
    .past-uncounted = eliminó ramas
    .progressive-single = eliminando la rama { $name }
    .progressive-count = { $count ->
        [one] eliminando una rama
       *[other] eliminando { $count } ramas
    }
    .progressive-uncounted = eliminando ramas
    .attempt-single = intentó eliminar la rama { $name }
    .attempt-count = { $count ->
        [one] intentó eliminar una rama
       *[other] intentó eliminar { $count } ramas
    }
    .attempt-uncounted = intentó eliminar ramas

shell-stash =
    .past-count = ejecutó git stash
    .progressive-count = ejecutando git stash
    .attempt-count = intentó ejecutar git stash

shell-stash-drop =
    .past-count = descartó cambios del stash
    .progressive-count = descartando cambios del stash
    .attempt-count = intentó descartar cambios del stash

## The workplace words

issue-read =
    .past-single = leyó la incidencia { $name }
    .past-count = { $count ->
        [one] leyó una incidencia
       *[other] leyó { $count } incidencias
    }
    .past-uncounted = consultó incidencias
    .progressive-single = leyendo la incidencia { $name }
    .progressive-count = { $count ->
        [one] leyendo una incidencia
       *[other] leyendo { $count } incidencias
    }
    .progressive-uncounted = consultando incidencias
    .attempt-single = intentó leer la incidencia { $name }
    .attempt-count = { $count ->
        [one] intentó leer una incidencia
       *[other] intentó leer { $count } incidencias
    }
    .attempt-uncounted = intentó consultar incidencias

issue-open =
    .past-count = { $count ->
        [one] abrió una incidencia
       *[other] abrió { $count } incidencias
    }
    .progressive-count = { $count ->
        [one] abriendo una incidencia
       *[other] abriendo { $count } incidencias
    }
    .attempt-count = { $count ->
        [one] intentó abrir una incidencia
       *[other] intentó abrir { $count } incidencias
    }

issue-update =
    .past-single = actualizó la incidencia { $name }
    .past-count = { $count ->
        [one] actualizó una incidencia
       *[other] actualizó { $count } incidencias
    }
    .past-uncounted = actualizó incidencias
    .progressive-single = actualizando la incidencia { $name }
    .progressive-count = { $count ->
        [one] actualizando una incidencia
       *[other] actualizando { $count } incidencias
    }
    .progressive-uncounted = actualizando incidencias
    .attempt-single = intentó actualizar la incidencia { $name }
    .attempt-count = { $count ->
        [one] intentó actualizar una incidencia
       *[other] intentó actualizar { $count } incidencias
    }
    .attempt-uncounted = intentó actualizar incidencias

issue-close =
    .past-single = cerró la incidencia { $name }
    .past-count = { $count ->
        [one] cerró una incidencia
       *[other] cerró { $count } incidencias
    }
    .past-uncounted = cerró incidencias
    .progressive-single = cerrando la incidencia { $name }
    .progressive-count = { $count ->
        [one] cerrando una incidencia
       *[other] cerrando { $count } incidencias
    }
    .progressive-uncounted = cerrando incidencias
    .attempt-single = intentó cerrar la incidencia { $name }
    .attempt-count = { $count ->
        [one] intentó cerrar una incidencia
       *[other] intentó cerrar { $count } incidencias
    }
    .attempt-uncounted = intentó cerrar incidencias

pr-read =
    .past-single = leyó la pull request { $name }
    .past-count = { $count ->
        [one] leyó una pull request
       *[other] leyó { $count } pull requests
    }
    .past-uncounted = consultó pull requests
    .progressive-single = leyendo la pull request { $name }
    .progressive-count = { $count ->
        [one] leyendo una pull request
       *[other] leyendo { $count } pull requests
    }
    .progressive-uncounted = consultando pull requests
    .attempt-single = intentó leer la pull request { $name }
    .attempt-count = { $count ->
        [one] intentó leer una pull request
       *[other] intentó leer { $count } pull requests
    }
    .attempt-uncounted = intentó consultar pull requests

pr-open =
    .past-count = { $count ->
        [one] abrió una pull request
       *[other] abrió { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] abriendo una pull request
       *[other] abriendo { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] intentó abrir una pull request
       *[other] intentó abrir { $count } pull requests
    }

pr-update =
    .past-single = actualizó la pull request { $name }
    .past-count = { $count ->
        [one] actualizó una pull request
       *[other] actualizó { $count } pull requests
    }
    .past-uncounted = actualizó pull requests
    .progressive-single = actualizando la pull request { $name }
    .progressive-count = { $count ->
        [one] actualizando una pull request
       *[other] actualizando { $count } pull requests
    }
    .progressive-uncounted = actualizando pull requests
    .attempt-single = intentó actualizar la pull request { $name }
    .attempt-count = { $count ->
        [one] intentó actualizar una pull request
       *[other] intentó actualizar { $count } pull requests
    }
    .attempt-uncounted = intentó actualizar pull requests

pr-close =
    .past-single = cerró la pull request { $name }
    .past-count = { $count ->
        [one] cerró una pull request
       *[other] cerró { $count } pull requests
    }
    .past-uncounted = cerró pull requests
    .progressive-single = cerrando la pull request { $name }
    .progressive-count = { $count ->
        [one] cerrando una pull request
       *[other] cerrando { $count } pull requests
    }
    .progressive-uncounted = cerrando pull requests
    .attempt-single = intentó cerrar la pull request { $name }
    .attempt-count = { $count ->
        [one] intentó cerrar una pull request
       *[other] intentó cerrar { $count } pull requests
    }
    .attempt-uncounted = intentó cerrar pull requests

pr-review =
    .past-single = revisó la pull request { $name }
    .past-count = { $count ->
        [one] revisó una pull request
       *[other] revisó { $count } pull requests
    }
    .past-uncounted = revisó pull requests
    .progressive-single = revisando la pull request { $name }
    .progressive-count = { $count ->
        [one] revisando una pull request
       *[other] revisando { $count } pull requests
    }
    .progressive-uncounted = revisando pull requests
    .attempt-single = intentó revisar la pull request { $name }
    .attempt-count = { $count ->
        [one] intentó revisar una pull request
       *[other] intentó revisar { $count } pull requests
    }
    .attempt-uncounted = intentó revisar pull requests

pr-merge =
    .past-single = fusionó la pull request { $name }
    .past-count = { $count ->
        [one] fusionó una pull request
       *[other] fusionó { $count } pull requests
    }
    .progressive-single = fusionando la pull request { $name }
    .progressive-count = { $count ->
        [one] fusionando una pull request
       *[other] fusionando { $count } pull requests
    }
    .attempt-single = intentó fusionar la pull request { $name }
    .attempt-count = { $count ->
        [one] intentó fusionar una pull request
       *[other] intentó fusionar { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [one] añadió un comentario
       *[other] añadió { $count } comentarios
    }
    .progressive-count = { $count ->
        [one] añadiendo un comentario
       *[other] añadiendo { $count } comentarios
    }
    .attempt-count = { $count ->
        [one] intentó añadir un comentario
       *[other] intentó añadir { $count } comentarios
    }

ci-check =
    .past-count = consultó el estado de la CI
    .progressive-count = consultando el estado de la CI
    .attempt-count = intentó consultar el estado de la CI

repo-read =
    .past-count = exploró el repositorio remoto
    .progressive-count = explorando el repositorio remoto
    .attempt-count = intentó explorar el repositorio remoto

page-read =
    .past-count = { $count ->
        [one] leyó una página
       *[other] leyó { $count } páginas
    }
    .past-uncounted = exploró páginas
    .progressive-count = { $count ->
        [one] leyendo una página
       *[other] leyendo { $count } páginas
    }
    .progressive-uncounted = explorando páginas
    .attempt-count = { $count ->
        [one] intentó leer una página
       *[other] intentó leer { $count } páginas
    }
    .attempt-uncounted = intentó explorar páginas

page-create =
    .past-count = { $count ->
        [one] creó una página
       *[other] creó { $count } páginas
    }
    .progressive-count = { $count ->
        [one] creando una página
       *[other] creando { $count } páginas
    }
    .attempt-count = { $count ->
        [one] intentó crear una página
       *[other] intentó crear { $count } páginas
    }

page-update =
    .past-count = { $count ->
        [one] editó una página
       *[other] editó { $count } páginas
    }
    .past-uncounted = editó páginas
    .progressive-count = { $count ->
        [one] editando una página
       *[other] editando { $count } páginas
    }
    .progressive-uncounted = editando páginas
    .attempt-count = { $count ->
        [one] intentó editar una página
       *[other] intentó editar { $count } páginas
    }
    .attempt-uncounted = intentó editar páginas

message-read =
    .past-count = leyó mensajes
    .progressive-count = leyendo mensajes
    .attempt-count = intentó leer mensajes

message-send =
    .past-count = { $count ->
        [one] envió un mensaje
       *[other] envió { $count } mensajes
    }
    .progressive-count = { $count ->
        [one] enviando un mensaje
       *[other] enviando { $count } mensajes
    }
    .attempt-count = { $count ->
        [one] intentó enviar un mensaje
       *[other] intentó enviar { $count } mensajes
    }

email-read =
    .past-count = { $count ->
        [one] leyó un correo
       *[other] leyó { $count } correos
    }
    .past-uncounted = consultó correos
    .progressive-count = { $count ->
        [one] leyendo un correo
       *[other] leyendo { $count } correos
    }
    .progressive-uncounted = consultando correos
    .attempt-count = { $count ->
        [one] intentó leer un correo
       *[other] intentó leer { $count } correos
    }
    .attempt-uncounted = intentó consultar correos

email-send =
    .past-count = { $count ->
        [one] envió un correo
       *[other] envió { $count } correos
    }
    .progressive-count = { $count ->
        [one] enviando un correo
       *[other] enviando { $count } correos
    }
    .attempt-count = { $count ->
        [one] intentó enviar un correo
       *[other] intentó enviar { $count } correos
    }

database =
    .past-count = ejecutó SQL
    .progressive-count = ejecutando SQL
    .attempt-count = intentó ejecutar SQL

docs-lookup =
    .past-count = consultó la documentación
    .progressive-count = consultando la documentación
    .attempt-count = intentó consultar la documentación

app-operate =
    .past-count = controló una aplicación
    .progressive-count = controlando una aplicación
    .attempt-count = intentó controlar una aplicación
