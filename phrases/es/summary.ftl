### Model-written; not reviewed by a native speaker.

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
        [one] consultó una página
       *[other] consultó { $count } páginas
    }
    .progressive-single = consultando { $name }
    .progressive-count = { $count ->
        [one] consultando una página
       *[other] consultando { $count } páginas
    }
    .attempt-single = intentó consultar { $name }
    .attempt-count = { $count ->
        [one] intentó consultar una página
       *[other] intentó consultar { $count } páginas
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
    .past-count = esperó a un comando
    .progressive-count = esperando a un comando
    .attempt-count = intentó esperar a un comando

agent-wait =
    .past-count = esperó a un subagente
    .progressive-count = esperando a un subagente
    .attempt-count = intentó esperar a un subagente

agent-start =
    .past-single = inició el subagente { $name }
    .past-count = { $count ->
        [one] inició un subagente
       *[other] inició { $count } subagentes
    }

file-write =
    .past-count = escribió archivos
    .progressive-count = escribiendo archivos
    .attempt-count = intentó escribir archivos

file-move =
    .past-count = movió archivos
    .progressive-count = moviendo archivos
    .attempt-count = intentó mover archivos

file-remove =
    .past-count = eliminó archivos
    .progressive-count = eliminando archivos
    .attempt-count = intentó eliminar archivos

shell-branch =
    .past-count = trabajó con ramas
    .progressive-count = trabajando con ramas
    .attempt-count = intentó trabajar con ramas

shell-stash =
    .past-count = trabajó con el stash
    .progressive-count = trabajando con el stash
    .attempt-count = intentó trabajar con el stash

issue-read =
    .past-count = consultó incidencias
    .progressive-count = consultando incidencias
    .attempt-count = intentó consultar incidencias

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
    .past-count = actualizó incidencias
    .progressive-count = actualizando incidencias
    .attempt-count = intentó actualizar incidencias

pr-read =
    .past-count = consultó pull requests
    .progressive-count = consultando pull requests
    .attempt-count = intentó consultar pull requests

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
    .past-count = actualizó pull requests
    .progressive-count = actualizando pull requests
    .attempt-count = intentó actualizar pull requests

pr-review =
    .past-count = revisó pull requests
    .progressive-count = revisando pull requests
    .attempt-count = intentó revisar pull requests

pr-merge =
    .past-count = { $count ->
        [one] fusionó una pull request
       *[other] fusionó { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] fusionando una pull request
       *[other] fusionando { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] intentó fusionar una pull request
       *[other] intentó fusionar { $count } pull requests
    }

comment =
    .past-count = comentó
    .progressive-count = comentando
    .attempt-count = intentó comentar

ci-check =
    .past-count = consultó el estado de la CI
    .progressive-count = consultando el estado de la CI
    .attempt-count = intentó consultar el estado de la CI

repo-read =
    .past-count = inspeccionó el repositorio
    .progressive-count = inspeccionando el repositorio
    .attempt-count = intentó inspeccionar el repositorio

page-read =
    .past-count = consultó páginas
    .progressive-count = consultando páginas
    .attempt-count = intentó consultar páginas

page-update =
    .past-count = actualizó páginas
    .progressive-count = actualizando páginas
    .attempt-count = intentó actualizar páginas

message-read =
    .past-count = consultó mensajes
    .progressive-count = consultando mensajes
    .attempt-count = intentó consultar mensajes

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
    .past-count = consultó correos
    .progressive-count = consultando correos
    .attempt-count = intentó consultar correos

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
    .past-count = consultó una base de datos
    .progressive-count = consultando una base de datos
    .attempt-count = intentó consultar una base de datos

docs-lookup =
    .past-count = consultó la documentación
    .progressive-count = consultando la documentación
    .attempt-count = intentó consultar la documentación

app-operate =
    .past-count = trabajó con una aplicación
    .progressive-count = trabajando con una aplicación
    .attempt-count = intentó trabajar con una aplicación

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
