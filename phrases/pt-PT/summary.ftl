### Model-written; not reviewed by a native speaker.

## The default line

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

file-move =
    .past-single = moveu { $name }
    .past-count = { $count ->
        [one] moveu um ficheiro
       *[other] moveu { $count } ficheiros
    }
    .past-list = moveu { $name }
    .past-uncounted = moveu ficheiros
    .progressive-single = a mover { $name }
    .progressive-count = { $count ->
        [one] a mover um ficheiro
       *[other] a mover { $count } ficheiros
    }
    .progressive-list = a mover { $name }
    .progressive-uncounted = a mover ficheiros
    .attempt-single = tentou mover { $name }
    .attempt-count = { $count ->
        [one] tentou mover um ficheiro
       *[other] tentou mover { $count } ficheiros
    }
    .attempt-list = tentou mover { $name }
    .attempt-uncounted = tentou mover ficheiros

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

memory-delete =
    .past-count = eliminou notas da memória
    .progressive-count = a eliminar notas da memória
    .attempt-count = tentou eliminar notas da memória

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
    .past-count = aguardou a conclusão de um comando
    .progressive-count = a aguardar a conclusão de um comando
    .attempt-count = tentou consultar o estado de um comando

agent-wait =
    .past-count = aguardou a conclusão de um subagente
    .progressive-count = a aguardar a conclusão de um subagente
    .attempt-count = tentou consultar o estado de um subagente

agent-start =
    .past-single = iniciou o subagente { $name }
    .past-count = { $count ->
        [one] iniciou um subagente
       *[other] iniciou { $count } subagentes
    }

language-name = Português (Portugal)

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

## The precise style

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

shell-force-push =
    .past-count = fez push forçado das alterações
    .progressive-count = a fazer push forçado das alterações
    .attempt-count = tentou fazer push forçado das alterações

file-write =
    .past-single = escreveu em { $name }
    .past-count = { $count ->
        [one] escreveu num ficheiro
       *[other] escreveu em { $count } ficheiros
    }
    .past-list = escreveu em { $name }
    .past-uncounted = escreveu em ficheiros
    .progressive-single = a escrever em { $name }
    .progressive-count = { $count ->
        [one] a escrever num ficheiro
       *[other] a escrever em { $count } ficheiros
    }
    .progressive-list = a escrever em { $name }
    .progressive-uncounted = a escrever em ficheiros
    .attempt-single = tentou escrever em { $name }
    .attempt-count = { $count ->
        [one] tentou escrever num ficheiro
       *[other] tentou escrever em { $count } ficheiros
    }
    .attempt-list = tentou escrever em { $name }
    .attempt-uncounted = tentou escrever em ficheiros

file-remove =
    .past-single = apagou { $name }
    .past-count = { $count ->
        [one] apagou um ficheiro
       *[other] apagou { $count } ficheiros
    }
    .past-list = apagou { $name }
    .past-uncounted = apagou ficheiros
    .progressive-single = a apagar { $name }
    .progressive-count = { $count ->
        [one] a apagar um ficheiro
       *[other] a apagar { $count } ficheiros
    }
    .progressive-list = a apagar { $name }
    .progressive-uncounted = a apagar ficheiros
    .attempt-single = tentou apagar { $name }
    .attempt-count = { $count ->
        [one] tentou apagar um ficheiro
       *[other] tentou apagar { $count } ficheiros
    }
    .attempt-list = tentou apagar { $name }
    .attempt-uncounted = tentou apagar ficheiros

shell-branch =
    .past-single = executou { $name }
    .past-count = { $count ->
        [one] executou um comando de gestão de ramos
       *[other] executou { $count } comandos de gestão de ramos
    }
    .progressive-single = a executar { $name }
    .progressive-count = { $count ->
        [one] a executar um comando de gestão de ramos
       *[other] a executar { $count } comandos de gestão de ramos
    }
    .attempt-single = tentou executar { $name }
    .attempt-count = { $count ->
        [one] tentou executar um comando de gestão de ramos
       *[other] tentou executar { $count } comandos de gestão de ramos
    }

shell-branch-delete =
    .past-single = eliminou o ramo { $name }
    .past-count = { $count ->
        [one] eliminou um ramo
       *[other] eliminou { $count } ramos
    }
    .past-uncounted = eliminou ramos
    .progressive-single = a eliminar o ramo { $name }
    .progressive-count = { $count ->
        [one] a eliminar um ramo
       *[other] a eliminar { $count } ramos
    }
    .progressive-uncounted = a eliminar ramos
    .attempt-single = tentou eliminar o ramo { $name }
    .attempt-count = { $count ->
        [one] tentou eliminar um ramo
       *[other] tentou eliminar { $count } ramos
    }
    .attempt-uncounted = tentou eliminar ramos

shell-stash =
    .past-count = executou git stash
    .progressive-count = a executar git stash
    .attempt-count = tentou executar git stash

shell-stash-drop =
    .past-count = descartou alterações do stash
    .progressive-count = a descartar alterações do stash
    .attempt-count = tentou descartar alterações do stash

## The workplace words

issue-read =
    .past-single = leu a issue { $name }
    .past-count = { $count ->
        [one] leu uma issue
       *[other] leu { $count } issues
    }
    .past-uncounted = consultou issues
    .progressive-single = a ler a issue { $name }
    .progressive-count = { $count ->
        [one] a ler uma issue
       *[other] a ler { $count } issues
    }
    .progressive-uncounted = a consultar issues
    .attempt-single = tentou ler a issue { $name }
    .attempt-count = { $count ->
        [one] tentou ler uma issue
       *[other] tentou ler { $count } issues
    }
    .attempt-uncounted = tentou consultar issues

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
    .past-single = atualizou a issue { $name }
    .past-count = { $count ->
        [one] atualizou uma issue
       *[other] atualizou { $count } issues
    }
    .past-uncounted = atualizou issues
    .progressive-single = a atualizar a issue { $name }
    .progressive-count = { $count ->
        [one] a atualizar uma issue
       *[other] a atualizar { $count } issues
    }
    .progressive-uncounted = a atualizar issues
    .attempt-single = tentou atualizar a issue { $name }
    .attempt-count = { $count ->
        [one] tentou atualizar uma issue
       *[other] tentou atualizar { $count } issues
    }
    .attempt-uncounted = tentou atualizar issues

issue-close =
    .past-single = fechou a issue { $name }
    .past-count = { $count ->
        [one] fechou uma issue
       *[other] fechou { $count } issues
    }
    .past-uncounted = fechou issues
    .progressive-single = a fechar a issue { $name }
    .progressive-count = { $count ->
        [one] a fechar uma issue
       *[other] a fechar { $count } issues
    }
    .progressive-uncounted = a fechar issues
    .attempt-single = tentou fechar a issue { $name }
    .attempt-count = { $count ->
        [one] tentou fechar uma issue
       *[other] tentou fechar { $count } issues
    }
    .attempt-uncounted = tentou fechar issues

pr-read =
    .past-single = leu o pull request { $name }
    .past-count = { $count ->
        [one] leu um pull request
       *[other] leu { $count } pull requests
    }
    .past-uncounted = consultou pull requests
    .progressive-single = a ler o pull request { $name }
    .progressive-count = { $count ->
        [one] a ler um pull request
       *[other] a ler { $count } pull requests
    }
    .progressive-uncounted = a consultar pull requests
    .attempt-single = tentou ler o pull request { $name }
    .attempt-count = { $count ->
        [one] tentou ler um pull request
       *[other] tentou ler { $count } pull requests
    }
    .attempt-uncounted = tentou consultar pull requests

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
    .past-single = atualizou o pull request { $name }
    .past-count = { $count ->
        [one] atualizou um pull request
       *[other] atualizou { $count } pull requests
    }
    .past-uncounted = atualizou pull requests
    .progressive-single = a atualizar o pull request { $name }
    .progressive-count = { $count ->
        [one] a atualizar um pull request
       *[other] a atualizar { $count } pull requests
    }
    .progressive-uncounted = a atualizar pull requests
    .attempt-single = tentou atualizar o pull request { $name }
    .attempt-count = { $count ->
        [one] tentou atualizar um pull request
       *[other] tentou atualizar { $count } pull requests
    }
    .attempt-uncounted = tentou atualizar pull requests

pr-close =
    .past-single = fechou o pull request { $name }
    .past-count = { $count ->
        [one] fechou um pull request
       *[other] fechou { $count } pull requests
    }
    .past-uncounted = fechou pull requests
    .progressive-single = a fechar o pull request { $name }
    .progressive-count = { $count ->
        [one] a fechar um pull request
       *[other] a fechar { $count } pull requests
    }
    .progressive-uncounted = a fechar pull requests
    .attempt-single = tentou fechar o pull request { $name }
    .attempt-count = { $count ->
        [one] tentou fechar um pull request
       *[other] tentou fechar { $count } pull requests
    }
    .attempt-uncounted = tentou fechar pull requests

pr-review =
    .past-single = reviu o pull request { $name }
    .past-count = { $count ->
        [one] reviu um pull request
       *[other] reviu { $count } pull requests
    }
    .past-uncounted = reviu pull requests
    .progressive-single = a rever o pull request { $name }
    .progressive-count = { $count ->
        [one] a rever um pull request
       *[other] a rever { $count } pull requests
    }
    .progressive-uncounted = a rever pull requests
    .attempt-single = tentou rever o pull request { $name }
    .attempt-count = { $count ->
        [one] tentou rever um pull request
       *[other] tentou rever { $count } pull requests
    }
    .attempt-uncounted = tentou rever pull requests

pr-merge =
    .past-single = integrou o pull request { $name }
    .past-count = { $count ->
        [one] integrou um pull request
       *[other] integrou { $count } pull requests
    }
    .progressive-single = a integrar o pull request { $name }
    .progressive-count = { $count ->
        [one] a integrar um pull request
       *[other] a integrar { $count } pull requests
    }
    .attempt-single = tentou integrar o pull request { $name }
    .attempt-count = { $count ->
        [one] tentou integrar um pull request
       *[other] tentou integrar { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [one] adicionou um comentário
       *[other] adicionou { $count } comentários
    }
    .progressive-count = { $count ->
        [one] a adicionar um comentário
       *[other] a adicionar { $count } comentários
    }
    .attempt-count = { $count ->
        [one] tentou adicionar um comentário
       *[other] tentou adicionar { $count } comentários
    }

ci-check =
    .past-count = consultou o estado da CI
    .progressive-count = a consultar o estado da CI
    .attempt-count = tentou consultar o estado da CI

repo-read =
    .past-count = explorou o repositório remoto
    .progressive-count = a explorar o repositório remoto
    .attempt-count = tentou explorar o repositório remoto

page-read =
    .past-count = { $count ->
        [one] leu uma página
       *[other] leu { $count } páginas
    }
    .past-uncounted = consultou páginas
    .progressive-count = { $count ->
        [one] a ler uma página
       *[other] a ler { $count } páginas
    }
    .progressive-uncounted = a consultar páginas
    .attempt-count = { $count ->
        [one] tentou ler uma página
       *[other] tentou ler { $count } páginas
    }
    .attempt-uncounted = tentou consultar páginas

page-create =
    .past-count = { $count ->
        [one] criou uma página
       *[other] criou { $count } páginas
    }
    .progressive-count = { $count ->
        [one] a criar uma página
       *[other] a criar { $count } páginas
    }
    .attempt-count = { $count ->
        [one] tentou criar uma página
       *[other] tentou criar { $count } páginas
    }

page-update =
    .past-count = { $count ->
        [one] editou uma página
       *[other] editou { $count } páginas
    }
    .past-uncounted = editou páginas
    .progressive-count = { $count ->
        [one] a editar uma página
       *[other] a editar { $count } páginas
    }
    .progressive-uncounted = a editar páginas
    .attempt-count = { $count ->
        [one] tentou editar uma página
       *[other] tentou editar { $count } páginas
    }
    .attempt-uncounted = tentou editar páginas

message-read =
    .past-count = leu mensagens
    .progressive-count = a ler mensagens
    .attempt-count = tentou ler mensagens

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
    .past-count = { $count ->
        [one] leu um e-mail
       *[other] leu { $count } e-mails
    }
    .past-uncounted = consultou e-mails
    .progressive-count = { $count ->
        [one] a ler um e-mail
       *[other] a ler { $count } e-mails
    }
    .progressive-uncounted = a consultar e-mails
    .attempt-count = { $count ->
        [one] tentou ler um e-mail
       *[other] tentou ler { $count } e-mails
    }
    .attempt-uncounted = tentou consultar e-mails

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
    .past-count = executou SQL
    .progressive-count = a executar SQL
    .attempt-count = tentou executar SQL

docs-lookup =
    .past-count = consultou a documentação
    .progressive-count = a consultar a documentação
    .attempt-count = tentou consultar a documentação

app-operate =
    .past-count = controlou uma aplicação
    .progressive-count = a controlar uma aplicação
    .attempt-count = tentou controlar uma aplicação
