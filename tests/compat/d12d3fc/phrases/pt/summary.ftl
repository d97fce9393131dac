### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] executou um comando
       *[other] executou { $count } comandos
    }
    .progressive-count = { $count ->
        [one] executando um comando
       *[other] executando { $count } comandos
    }

create =
    .past-single = criou { $name }
    .past-count = { $count ->
        [one] criou um arquivo
       *[other] criou { $count } arquivos
    }
    .past-list = criou { $name }
    .progressive-single = criando { $name }
    .progressive-count = { $count ->
        [one] criando um arquivo
       *[other] criando { $count } arquivos
    }
    .progressive-list = criando { $name }
    .attempt-single = tentou criar { $name }
    .attempt-count = { $count ->
        [one] tentou criar um arquivo
       *[other] tentou criar { $count } arquivos
    }

edit =
    .past-single = editou { $name }
    .past-count = { $count ->
        [one] editou um arquivo
       *[other] editou { $count } arquivos
    }
    .past-list = editou { $name }
    .progressive-single = editando { $name }
    .progressive-count = { $count ->
        [one] editando um arquivo
       *[other] editando { $count } arquivos
    }
    .progressive-list = editando { $name }
    .attempt-single = tentou editar { $name }
    .attempt-count = { $count ->
        [one] tentou editar um arquivo
       *[other] tentou editar { $count } arquivos
    }

delete =
    .past-single = excluiu { $name }
    .past-count = { $count ->
        [one] excluiu um arquivo
       *[other] excluiu { $count } arquivos
    }
    .past-list = excluiu { $name }
    .progressive-single = excluindo { $name }
    .progressive-count = { $count ->
        [one] excluindo um arquivo
       *[other] excluindo { $count } arquivos
    }
    .progressive-list = excluindo { $name }
    .attempt-single = tentou excluir { $name }
    .attempt-count = { $count ->
        [one] tentou excluir um arquivo
       *[other] tentou excluir { $count } arquivos
    }

read =
    .past-single = leu { $name }
    .past-count = { $count ->
        [one] leu um arquivo
       *[other] leu { $count } arquivos
    }
    .past-list = leu { $name }
    .progressive-single = lendo { $name }
    .progressive-count = { $count ->
        [one] lendo um arquivo
       *[other] lendo { $count } arquivos
    }
    .progressive-list = lendo { $name }

list =
    .past-count = { $count ->
        [one] listou uma pasta
       *[other] listou { $count } pastas
    }
    .progressive-count = { $count ->
        [one] listando uma pasta
       *[other] listando { $count } pastas
    }

search =
    .past-single = pesquisou “{ $name }”
    .past-count = { $count ->
        [one] fez uma pesquisa
       *[other] fez { $count } pesquisas
    }
    .progressive-single = pesquisando “{ $name }”
    .progressive-count = { $count ->
        [one] pesquisando
       *[other] fazendo { $count } pesquisas
    }

web-search =
    .past-count = { $count ->
        [one] pesquisou na web
       *[other] pesquisou { $count } vezes na web
    }
    .progressive-count = pesquisando na web

fetch =
    .past-single = acessou { $name }
    .past-count = { $count ->
        [one] acessou uma página
       *[other] acessou { $count } páginas
    }
    .progressive-single = acessando { $name }
    .progressive-count = { $count ->
        [one] acessando uma página
       *[other] acessando { $count } páginas
    }

browser =
    .past-count = usou o navegador
    .progressive-count = usando o navegador

agent =
    .past-single = executou o subagente { $name }
    .past-count = { $count ->
        [one] executou um subagente
       *[other] executou { $count } subagentes
    }
    .progressive-single = executando o subagente { $name }
    .progressive-count = { $count ->
        [one] executando um subagente
       *[other] executando { $count } subagentes
    }

image-generate =
    .past-count = { $count ->
        [one] gerou uma imagem
       *[other] gerou { $count } imagens
    }
    .progressive-count = { $count ->
        [one] gerando uma imagem
       *[other] gerando { $count } imagens
    }

image-analyze =
    .past-count = { $count ->
        [one] analisou uma imagem
       *[other] analisou { $count } imagens
    }
    .progressive-count = { $count ->
        [one] analisando uma imagem
       *[other] analisando { $count } imagens
    }

todo =
    .past-count = atualizou as tarefas
    .progressive-count = atualizando as tarefas

ask =
    .past-count = { $count ->
        [one] fez uma pergunta
       *[other] fez { $count } perguntas
    }
    .progressive-count = { $count ->
        [one] fazendo uma pergunta
       *[other] fazendo { $count } perguntas
    }

memory =
    .past-count = acessou a memória
    .progressive-count = acessando a memória

program =
    .past-single = executou o programa { $name }
    .past-count = { $count ->
        [one] executou um programa
       *[other] executou { $count } programas
    }
    .progressive-single = executando o programa { $name }
    .progressive-count = { $count ->
        [one] executando um programa
       *[other] executando { $count } programas
    }

skill =
    .past-single = usou a habilidade { $name }
    .past-count = { $count ->
        [one] usou uma habilidade
       *[other] usou { $count } habilidades
    }
    .progressive-single = usando a habilidade { $name }
    .progressive-count = { $count ->
        [one] usando uma habilidade
       *[other] usando { $count } habilidades
    }

other =
    .past-single = usou { $name }
    .past-count = { $count ->
        [one] usou uma ferramenta
       *[other] usou { $count } ferramentas
    }
    .progressive-single = usando { $name }
    .progressive-count = { $count ->
        [one] usando uma ferramenta
       *[other] usando { $count } ferramentas
    }
    .past-repeated = { $count ->
        [one] usou { $name } uma vez
       *[other] usou { $name } { $count } vezes
    }
    .past-pair = usou { $first } e { $second }

shell-test =
    .past-count = executou testes
    .progressive-count = executando testes

shell-build =
    .past-count = executou uma compilação
    .progressive-count = executando uma compilação

shell-check =
    .past-count = executou verificações
    .progressive-count = executando verificações

shell-format =
    .past-count = executou um formatador
    .progressive-count = executando um formatador

shell-install =
    .past-count = instalou pacotes
    .progressive-count = instalando pacotes
    .attempt-count = tentou instalar pacotes

shell-git =
    .past-count = inspecionou o repositório
    .progressive-count = inspecionando o repositório

shell-commit =
    .past-count = fez commit das alterações
    .progressive-count = fazendo commit das alterações
    .attempt-count = tentou fazer commit das alterações

shell-push =
    .past-count = enviou as alterações
    .progressive-count = enviando as alterações
    .attempt-count = tentou enviar as alterações

tool-search =
    .past-count = procurou ferramentas
    .progressive-count = procurando ferramentas

mcp-resource =
    .past-count = consultou recursos MCP
    .progressive-count = consultando recursos MCP

plan-enter =
    .past-count = entrou no modo de planejamento
    .progressive-count = entrando no modo de planejamento
    .attempt-count = tentou entrar no modo de planejamento

plan-exit =
    .past-count = apresentou um plano
    .progressive-count = apresentando um plano

line-thought = pensou
line-thinking = pensando
line-empty = execução
line-failed = { $count ->
    [one] { $count } falha
   *[other] { $count } falhas
}
line-cancelled = { $count ->
    [one] { $count } cancelamento
   *[other] { $count } cancelamentos
}
# (invariant)
line-waiting = { $count } aguardando aprovação
line-waiting-alone = aguardando aprovação
# (invariant)
line-more = mais { $count }
line-separator = { ", " }
names-pair = { $first } e { $second }
names-end = { $first } e { $last }
names-separator = { ", " }

duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
