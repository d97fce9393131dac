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
    .attempt-count = { $count ->
        [one] tentou executar um comando
       *[other] tentou executar { $count } comandos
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
    .attempt-list = tentou criar { $name }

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
    .attempt-list = tentou editar { $name }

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
    .attempt-list = tentou eliminar { $name }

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
    .attempt-single = tentou ler { $name }
    .attempt-count = { $count ->
        [one] tentou ler um ficheiro
       *[other] tentou ler { $count } ficheiros
    }
    .attempt-list = tentou ler { $name }

list =
    .past-count = { $count ->
        [one] listou uma pasta
       *[other] listou { $count } pastas
    }
    .progressive-count = { $count ->
        [one] a listar uma pasta
       *[other] a listar { $count } pastas
    }
    .attempt-count = { $count ->
        [one] tentou listar uma pasta
       *[other] tentou listar { $count } pastas
    }

search =
    .past-single = procurou «{ $name }»
    .past-count = { $count ->
        [one] fez uma pesquisa
       *[other] fez { $count } pesquisas
    }
    .progressive-single = a procurar «{ $name }»
    .progressive-count = { $count ->
        [one] a fazer uma pesquisa
       *[other] a fazer { $count } pesquisas
    }
    .attempt-single = tentou procurar «{ $name }»
    .attempt-count = { $count ->
        [one] tentou fazer uma pesquisa
       *[other] tentou fazer { $count } pesquisas
    }

web-search =
    .past-count = { $count ->
        [one] pesquisou na Web
       *[other] pesquisou { $count } vezes na Web
    }
    .progressive-count = a pesquisar na Web
    .attempt-count = { $count ->
        [one] tentou pesquisar na Web
       *[other] tentou pesquisar { $count } vezes na Web
    }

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
    .attempt-single = tentou obter { $name }
    .attempt-count = { $count ->
        [one] tentou obter uma página
       *[other] tentou obter { $count } páginas
    }

browser =
    .past-count = utilizou o navegador
    .progressive-count = a utilizar o navegador
    .attempt-count = tentou utilizar o navegador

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
    .attempt-single = tentou executar o subagente { $name }
    .attempt-count = { $count ->
        [one] tentou executar um subagente
       *[other] tentou executar { $count } subagentes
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
    .attempt-count = { $count ->
        [one] tentou gerar uma imagem
       *[other] tentou gerar { $count } imagens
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
    .attempt-count = { $count ->
        [one] tentou analisar uma imagem
       *[other] tentou analisar { $count } imagens
    }

todo =
    .past-count = atualizou as tarefas
    .progressive-count = a atualizar as tarefas
    .attempt-count = tentou atualizar as tarefas

ask =
    .past-count = { $count ->
        [one] fez uma pergunta
       *[other] fez { $count } perguntas
    }
    .progressive-count = { $count ->
        [one] a fazer uma pergunta
       *[other] a fazer { $count } perguntas
    }
    .attempt-count = { $count ->
        [one] tentou fazer uma pergunta
       *[other] tentou fazer { $count } perguntas
    }

memory =
    .past-count = acedeu à memória
    .progressive-count = a aceder à memória
    .attempt-count = tentou aceder à memória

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
    .attempt-single = tentou executar o programa { $name }
    .attempt-count = { $count ->
        [one] tentou executar um programa
       *[other] tentou executar { $count } programas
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
    .attempt-single = tentou utilizar a competência { $name }
    .attempt-count = { $count ->
        [one] tentou utilizar uma competência
       *[other] tentou utilizar { $count } competências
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
    .attempt-single = tentou utilizar { $name }
    .attempt-count = { $count ->
        [one] tentou utilizar uma ferramenta
       *[other] tentou utilizar { $count } ferramentas
    }

shell-test =
    .past-count = executou testes
    .progressive-count = a executar testes
    .attempt-count = tentou executar testes

shell-build =
    .past-count = executou uma compilação
    .progressive-count = a executar uma compilação
    .attempt-count = tentou executar uma compilação

shell-check =
    .past-count = executou verificações
    .progressive-count = a executar verificações
    .attempt-count = tentou executar verificações

shell-format =
    .past-count = executou um formatador
    .progressive-count = a executar um formatador
    .attempt-count = tentou executar um formatador

shell-install =
    .past-count = instalou pacotes
    .progressive-count = a instalar pacotes
    .attempt-count = tentou instalar pacotes

shell-git =
    .past-count = inspecionou o repositório
    .progressive-count = a inspecionar o repositório
    .attempt-count = tentou inspecionar o repositório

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
    .attempt-count = tentou procurar ferramentas

mcp-resource =
    .past-count = consultou recursos MCP
    .progressive-count = a consultar recursos MCP
    .attempt-count = tentou consultar recursos MCP

plan-enter =
    .past-count = entrou no modo de planeamento
    .progressive-count = a entrar no modo de planeamento
    .attempt-count = tentou entrar no modo de planeamento

plan-exit =
    .past-count = apresentou um plano
    .progressive-count = a apresentar um plano
    .attempt-count = tentou apresentar um plano

todo-read =
    .past-count = consultou as tarefas
    .progressive-count = a consultar as tarefas
    .attempt-count = tentou consultar as tarefas

command-wait =
    .past-count = aguardou um comando
    .progressive-count = a aguardar um comando
    .attempt-count = tentou aguardar um comando

agent-wait =
    .past-count = aguardou um subagente
    .progressive-count = a aguardar um subagente
    .attempt-count = tentou aguardar um subagente

agent-start =
    .past-single = iniciou o subagente { $name }
    .past-count = { $count ->
        [one] iniciou um subagente
       *[other] iniciou { $count } subagentes
    }

file-write =
    .past-count = gravou ficheiros
    .progressive-count = a gravar ficheiros
    .attempt-count = tentou gravar ficheiros

file-move =
    .past-count = moveu ficheiros
    .progressive-count = a mover ficheiros
    .attempt-count = tentou mover ficheiros

file-remove =
    .past-count = removeu ficheiros
    .progressive-count = a remover ficheiros
    .attempt-count = tentou remover ficheiros

shell-branch =
    .past-count = trabalhou com ramos
    .progressive-count = a trabalhar com ramos
    .attempt-count = tentou trabalhar com ramos

shell-stash =
    .past-count = trabalhou com o stash
    .progressive-count = a trabalhar com o stash
    .attempt-count = tentou trabalhar com o stash

issue-read =
    .past-count = consultou issues
    .progressive-count = a consultar issues
    .attempt-count = tentou consultar issues

issue-open =
    .past-count = { $count ->
        [one] abriu uma issue
       *[other] abriu { $count } issues
    }
    .progressive-count = { $count ->
        [one] a abrir uma issue
       *[other] a abrir { $count } issues
    }
    .attempt-count = { $count ->
        [one] tentou abrir uma issue
       *[other] tentou abrir { $count } issues
    }

issue-update =
    .past-count = atualizou issues
    .progressive-count = a atualizar issues
    .attempt-count = tentou atualizar issues

pr-read =
    .past-count = consultou pull requests
    .progressive-count = a consultar pull requests
    .attempt-count = tentou consultar pull requests

pr-open =
    .past-count = { $count ->
        [one] abriu um pull request
       *[other] abriu { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] a abrir um pull request
       *[other] a abrir { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tentou abrir um pull request
       *[other] tentou abrir { $count } pull requests
    }

pr-update =
    .past-count = atualizou pull requests
    .progressive-count = a atualizar pull requests
    .attempt-count = tentou atualizar pull requests

pr-review =
    .past-count = reviu pull requests
    .progressive-count = a rever pull requests
    .attempt-count = tentou rever pull requests

pr-merge =
    .past-count = { $count ->
        [one] integrou um pull request
       *[other] integrou { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] a integrar um pull request
       *[other] a integrar { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tentou integrar um pull request
       *[other] tentou integrar { $count } pull requests
    }

comment =
    .past-count = comentou
    .progressive-count = a comentar
    .attempt-count = tentou comentar

ci-check =
    .past-count = consultou o estado da CI
    .progressive-count = a consultar o estado da CI
    .attempt-count = tentou consultar o estado da CI

repo-read =
    .past-count = inspecionou o repositório
    .progressive-count = a inspecionar o repositório
    .attempt-count = tentou inspecionar o repositório

page-read =
    .past-count = consultou páginas
    .progressive-count = a consultar páginas
    .attempt-count = tentou consultar páginas

page-update =
    .past-count = atualizou páginas
    .progressive-count = a atualizar páginas
    .attempt-count = tentou atualizar páginas

message-read =
    .past-count = consultou mensagens
    .progressive-count = a consultar mensagens
    .attempt-count = tentou consultar mensagens

message-send =
    .past-count = { $count ->
        [one] enviou uma mensagem
       *[other] enviou { $count } mensagens
    }
    .progressive-count = { $count ->
        [one] a enviar uma mensagem
       *[other] a enviar { $count } mensagens
    }
    .attempt-count = { $count ->
        [one] tentou enviar uma mensagem
       *[other] tentou enviar { $count } mensagens
    }

email-read =
    .past-count = consultou e-mails
    .progressive-count = a consultar e-mails
    .attempt-count = tentou consultar e-mails

email-send =
    .past-count = { $count ->
        [one] enviou um e-mail
       *[other] enviou { $count } e-mails
    }
    .progressive-count = { $count ->
        [one] a enviar um e-mail
       *[other] a enviar { $count } e-mails
    }
    .attempt-count = { $count ->
        [one] tentou enviar um e-mail
       *[other] tentou enviar { $count } e-mails
    }

database =
    .past-count = consultou uma base de dados
    .progressive-count = a consultar uma base de dados
    .attempt-count = tentou consultar uma base de dados

docs-lookup =
    .past-count = consultou a documentação
    .progressive-count = a consultar a documentação
    .attempt-count = tentou consultar a documentação

app-operate =
    .past-count = trabalhou com uma aplicação
    .progressive-count = a trabalhar com uma aplicação
    .attempt-count = tentou trabalhar com uma aplicação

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
line-allowed = { $count } com permissão
line-allowed-alone = permitido, por iniciar
# (invariant)
line-more = mais { $count }
line-first-of = { $phrase } ({ $more })
line-separator = { ", " }
names-pair = { $first } e { $second }
names-end = { $first } e { $last }
names-separator = { ", " }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
duration-hours = { $hours } h { $minutes } min
