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

list =
    .past-count = { $count ->
        [one] listó una carpeta
       *[other] listó { $count } carpetas
    }
    .progressive-count = { $count ->
        [one] listando una carpeta
       *[other] listando { $count } carpetas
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

web-search =
    .past-count = { $count ->
        [one] buscó en la web
       *[other] buscó { $count } veces en la web
    }
    .progressive-count = buscando en la web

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

browser =
    .past-count = usó el navegador
    .progressive-count = usando el navegador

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

image-generate =
    .past-count = { $count ->
        [one] generó una imagen
       *[other] generó { $count } imágenes
    }
    .progressive-count = { $count ->
        [one] generando una imagen
       *[other] generando { $count } imágenes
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

todo =
    .past-count = actualizó las tareas
    .progressive-count = actualizando las tareas

ask =
    .past-count = { $count ->
        [one] hizo una pregunta
       *[other] hizo { $count } preguntas
    }
    .progressive-count = { $count ->
        [one] haciendo una pregunta
       *[other] haciendo { $count } preguntas
    }

memory =
    .past-count = accedió a la memoria
    .progressive-count = accediendo a la memoria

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

shell-test =
    .past-count = ejecutó pruebas
    .progressive-count = ejecutando pruebas

shell-build =
    .past-count = ejecutó una compilación
    .progressive-count = ejecutando una compilación

shell-check =
    .past-count = ejecutó comprobaciones
    .progressive-count = ejecutando comprobaciones

shell-format =
    .past-count = ejecutó un formateador
    .progressive-count = ejecutando un formateador

shell-install =
    .past-count = instaló paquetes
    .progressive-count = instalando paquetes
    .attempt-count = intentó instalar paquetes

shell-git =
    .past-count = inspeccionó el repositorio
    .progressive-count = inspeccionando el repositorio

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

mcp-resource =
    .past-count = consultó recursos MCP
    .progressive-count = consultando recursos MCP

plan-enter =
    .past-count = entró en el modo de planificación
    .progressive-count = entrando en el modo de planificación
    .attempt-count = intentó entrar en el modo de planificación

plan-exit =
    .past-count = presentó un plan
    .progressive-count = presentando un plan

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
line-more = +{ $count } más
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
