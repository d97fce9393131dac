### Model-written; not reviewed by a native speaker.

command =
    .past-count = { $count ->
        [one] executou um comando
       *[other] executou { $count } comandos
    }
    .progressive-count = { $count ->
        [one] a executar um comando
       *[other] a executar { $count } comandos
    }

create =
    .past-single = criou { $name }
    .past-count = { $count ->
        [one] criou um ficheiro
       *[other] criou { $count } ficheiros
    }
    .past-list = criou { $name }
    .progressive-single = a criar { $name }
    .progressive-count = { $count ->
        [one] a criar um ficheiro
       *[other] a criar { $count } ficheiros
    }
    .progressive-list = a criar { $name }
    .attempt-single = tentou criar { $name }
    .attempt-count = { $count ->
        [one] tentou criar um ficheiro
       *[other] tentou criar { $count } ficheiros
    }

edit =
    .past-single = editou { $name }
    .past-count = { $count ->
        [one] editou um ficheiro
       *[other] editou { $count } ficheiros
    }
    .past-list = editou { $name }
    .progressive-single = a editar { $name }
    .progressive-count = { $count ->
        [one] a editar um ficheiro
       *[other] a editar { $count } ficheiros
    }
    .progressive-list = a editar { $name }
    .attempt-single = tentou editar { $name }
    .attempt-count = { $count ->
        [one] tentou editar um ficheiro
       *[other] tentou editar { $count } ficheiros
    }

delete =
    .past-single = eliminou { $name }
    .past-count = { $count ->
        [one] eliminou um ficheiro
       *[other] eliminou { $count } ficheiros
    }
    .past-list = eliminou { $name }
    .progressive-single = a eliminar { $name }
    .progressive-count = { $count ->
        [one] a eliminar um ficheiro
       *[other] a eliminar { $count } ficheiros
    }
    .progressive-list = a eliminar { $name }
    .attempt-single = tentou eliminar { $name }
    .attempt-count = { $count ->
        [one] tentou eliminar um ficheiro
       *[other] tentou eliminar { $count } ficheiros
    }

read =
    .past-single = leu { $name }
    .past-count = { $count ->
        [one] leu um ficheiro
       *[other] leu { $count } ficheiros
    }
    .past-list = leu { $name }
    .progressive-single = a ler { $name }
    .progressive-count = { $count ->
        [one] a ler um ficheiro
       *[other] a ler { $count } ficheiros
    }
    .progressive-list = a ler { $name }

list =
    .past-count = { $count ->
        [one] listou uma pasta
       *[other] listou { $count } pastas
    }
    .progressive-count = { $count ->
        [one] a listar uma pasta
       *[other] a listar { $count } pastas
    }

search =
    .past-single = procurou «{ $name }»
    .past-count = { $count ->
        [one] procurou um padrão
       *[other] procurou { $count } padrões
    }
    .progressive-single = a procurar «{ $name }»
    .progressive-count = { $count ->
        [one] a procurar um padrão
       *[other] a procurar { $count } padrões
    }

web-search =
    .past-count = { $count ->
        [one] pesquisou na Web
       *[other] pesquisou { $count } vezes na Web
    }
    .progressive-count = a pesquisar na Web

fetch =
    .past-single = obteve { $name }
    .past-count = { $count ->
        [one] obteve uma página
       *[other] obteve { $count } páginas
    }
    .progressive-single = a obter { $name }
    .progressive-count = { $count ->
        [one] a obter uma página
       *[other] a obter { $count } páginas
    }

browser =
    .past-count = utilizou o navegador
    .progressive-count = a utilizar o navegador

agent =
    .past-single = executou o subagente { $name }
    .past-count = { $count ->
        [one] executou um subagente
       *[other] executou { $count } subagentes
    }
    .progressive-single = a executar o subagente { $name }
    .progressive-count = { $count ->
        [one] a executar um subagente
       *[other] a executar { $count } subagentes
    }

image-generate =
    .past-count = { $count ->
        [one] gerou uma imagem
       *[other] gerou { $count } imagens
    }
    .progressive-count = { $count ->
        [one] a gerar uma imagem
       *[other] a gerar { $count } imagens
    }

image-analyze =
    .past-count = { $count ->
        [one] analisou uma imagem
       *[other] analisou { $count } imagens
    }
    .progressive-count = { $count ->
        [one] a analisar uma imagem
       *[other] a analisar { $count } imagens
    }

todo =
    .past-count = atualizou as tarefas
    .progressive-count = a atualizar as tarefas

ask =
    .past-count = { $count ->
        [one] fez uma pergunta
       *[other] fez { $count } perguntas
    }
    .progressive-count = { $count ->
        [one] a fazer uma pergunta
       *[other] a fazer { $count } perguntas
    }

memory =
    .past-count = acedeu à sua memória
    .progressive-count = a aceder à sua memória

program =
    .past-single = executou o programa { $name }
    .past-count = { $count ->
        [one] executou um programa
       *[other] executou { $count } programas
    }
    .progressive-single = a executar o programa { $name }
    .progressive-count = { $count ->
        [one] a executar um programa
       *[other] a executar { $count } programas
    }

skill =
    .past-single = utilizou a competência { $name }
    .past-count = { $count ->
        [one] utilizou uma competência
       *[other] utilizou { $count } competências
    }
    .progressive-single = a utilizar a competência { $name }
    .progressive-count = { $count ->
        [one] a utilizar uma competência
       *[other] a utilizar { $count } competências
    }

other =
    .past-single = utilizou { $name }
    .past-count = { $count ->
        [one] utilizou uma ferramenta
       *[other] utilizou { $count } ferramentas
    }
    .progressive-single = a utilizar { $name }
    .progressive-count = { $count ->
        [one] a utilizar uma ferramenta
       *[other] a utilizar { $count } ferramentas
    }
    .past-repeated = { $count ->
        [one] utilizou { $name } uma vez
       *[other] utilizou { $name } { $count } vezes
    }
    .past-pair = utilizou { $first } e { $second }

shell-test =
    .past-count = executou testes
    .progressive-count = a executar testes

shell-build =
    .past-count = executou uma compilação
    .progressive-count = a executar uma compilação

shell-check =
    .past-count = executou verificações
    .progressive-count = a executar verificações

shell-format =
    .past-count = executou um formatador
    .progressive-count = a executar um formatador

shell-install =
    .past-count = instalou pacotes
    .progressive-count = a instalar pacotes
    .attempt-count = tentou instalar pacotes

shell-git =
    .past-count = inspecionou o repositório
    .progressive-count = a inspecionar o repositório

shell-commit =
    .past-count = fez commit das alterações
    .progressive-count = a fazer commit das alterações
    .attempt-count = tentou fazer commit das alterações

shell-push =
    .past-count = enviou as alterações
    .progressive-count = a enviar as alterações
    .attempt-count = tentou enviar as alterações

tool-search =
    .past-count = procurou ferramentas
    .progressive-count = a procurar ferramentas

mcp-resource =
    .past-count = consultou recursos MCP
    .progressive-count = a consultar recursos MCP

plan-enter =
    .past-count = entrou no modo de planeamento
    .progressive-count = a entrar no modo de planeamento
    .attempt-count = tentou entrar no modo de planeamento

plan-exit =
    .past-count = apresentou um plano
    .progressive-count = a apresentar um plano

line-thought = pensou
line-thinking = a pensar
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
line-waiting = { $count } a aguardar aprovação
line-waiting-alone = a aguardar aprovação
# (invariant)
line-more = mais { $count }
line-separator = { ", " }
names-pair = { $first } e { $second }
names-end = { $first } e { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
