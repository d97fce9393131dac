### Model-written; not reviewed by a native speaker.

## The default line

command =
    .past-count = { $count ->
        [one] executou um comando
       *[other] executou { $count } comandos
    }
    .progressive-count = { $count ->
        [one] executando um comando
       *[other] executando { $count } comandos
    }
    .attempt-count = { $count ->
        [one] tentou executar um comando
       *[other] tentou executar { $count } comandos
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
    .attempt-list = tentou criar { $name }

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
    .attempt-list = tentou editar { $name }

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
    .attempt-list = tentou excluir { $name }

file-move =
    .past-single = moveu { $name }
    .past-count = { $count ->
        [1] moveu um arquivo
        [one] moveu { $count } arquivo
       *[other] moveu { $count } arquivos
    }
    .past-list = moveu { $name }
    .past-uncounted = moveu arquivos
    .progressive-single = movendo { $name }
    .progressive-count = { $count ->
        [1] movendo um arquivo
        [one] movendo { $count } arquivo
       *[other] movendo { $count } arquivos
    }
    .progressive-list = movendo { $name }
    .progressive-uncounted = movendo arquivos
    .attempt-single = tentou mover { $name }
    .attempt-count = { $count ->
        [1] tentou mover um arquivo
        [one] tentou mover { $count } arquivo
       *[other] tentou mover { $count } arquivos
    }
    .attempt-list = tentou mover { $name }
    .attempt-uncounted = tentou mover arquivos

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
    .attempt-single = tentou ler { $name }
    .attempt-count = { $count ->
        [one] tentou ler um arquivo
       *[other] tentou ler { $count } arquivos
    }
    .attempt-list = tentou ler { $name }

list =
    .past-count = { $count ->
        [one] listou uma pasta
       *[other] listou { $count } pastas
    }
    .progressive-count = { $count ->
        [one] listando uma pasta
       *[other] listando { $count } pastas
    }
    .attempt-count = { $count ->
        [one] tentou listar uma pasta
       *[other] tentou listar { $count } pastas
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
    .attempt-single = tentou pesquisar “{ $name }”
    .attempt-count = { $count ->
        [one] tentou fazer uma pesquisa
       *[other] tentou fazer { $count } pesquisas
    }

web-search =
    .past-count = { $count ->
        [one] pesquisou na web
       *[other] pesquisou { $count } vezes na web
    }
    .progressive-count = pesquisando na web
    .attempt-count = { $count ->
        [one] tentou pesquisar na web
       *[other] tentou pesquisar { $count } vezes na web
    }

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
    .attempt-single = tentou acessar { $name }
    .attempt-count = { $count ->
        [one] tentou acessar uma página
       *[other] tentou acessar { $count } páginas
    }

browser =
    .past-count = usou o navegador
    .progressive-count = usando o navegador
    .attempt-count = tentou usar o navegador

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
        [one] gerando uma imagem
       *[other] gerando { $count } imagens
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
        [one] analisando uma imagem
       *[other] analisando { $count } imagens
    }
    .attempt-count = { $count ->
        [one] tentou analisar uma imagem
       *[other] tentou analisar { $count } imagens
    }

todo =
    .past-count = atualizou as tarefas
    .progressive-count = atualizando as tarefas
    .attempt-count = tentou atualizar as tarefas

ask =
    .past-count = { $count ->
        [one] fez uma pergunta
       *[other] fez { $count } perguntas
    }
    .progressive-count = { $count ->
        [one] fazendo uma pergunta
       *[other] fazendo { $count } perguntas
    }
    .attempt-count = { $count ->
        [one] tentou fazer uma pergunta
       *[other] tentou fazer { $count } perguntas
    }

memory =
    .past-count = acessou a memória
    .progressive-count = acessando a memória
    .attempt-count = tentou acessar a memória

memory-delete =
    .past-count = excluiu anotações da memória
    .progressive-count = excluindo anotações da memória
    .attempt-count = tentou excluir anotações da memória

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
    .attempt-single = tentou executar o programa { $name }
    .attempt-count = { $count ->
        [one] tentou executar um programa
       *[other] tentou executar { $count } programas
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
    .attempt-single = tentou usar a habilidade { $name }
    .attempt-count = { $count ->
        [one] tentou usar uma habilidade
       *[other] tentou usar { $count } habilidades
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
    .attempt-single = tentou usar { $name }
    .attempt-count = { $count ->
        [one] tentou usar uma ferramenta
       *[other] tentou usar { $count } ferramentas
    }

tool-search =
    .past-count = procurou ferramentas
    .progressive-count = procurando ferramentas
    .attempt-count = tentou procurar ferramentas

mcp-resource =
    .past-count = consultou recursos MCP
    .progressive-count = consultando recursos MCP
    .attempt-count = tentou consultar recursos MCP

plan-enter =
    .past-count = entrou no modo de planejamento
    .progressive-count = entrando no modo de planejamento
    .attempt-count = tentou entrar no modo de planejamento

plan-exit =
    .past-count = apresentou um plano
    .progressive-count = apresentando um plano
    .attempt-count = tentou apresentar um plano

todo-read =
    .past-count = consultou as tarefas
    .progressive-count = consultando as tarefas
    .attempt-count = tentou consultar as tarefas

command-wait =
    .past-count = aguardou a conclusão de um comando
    .progressive-count = aguardando a conclusão de um comando
    .attempt-count = tentou consultar o status de um comando

agent-wait =
    .past-count = aguardou a conclusão de um subagente
    .progressive-count = aguardando a conclusão de um subagente
    .attempt-count = tentou consultar o status de um subagente

agent-start =
    .past-single = iniciou o subagente { $name }
    .past-count = { $count ->
        [one] iniciou um subagente
       *[other] iniciou { $count } subagentes
    }

language-name = Português (Brasil)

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
line-allowed = { $count } com permissão
line-allowed-alone = permitido, não iniciado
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
    .progressive-count = executando testes
    .attempt-count = tentou executar testes

shell-build =
    .past-count = executou uma compilação
    .progressive-count = executando uma compilação
    .attempt-count = tentou executar uma compilação

shell-check =
    .past-count = executou verificações
    .progressive-count = executando verificações
    .attempt-count = tentou executar verificações

shell-format =
    .past-count = executou um formatador
    .progressive-count = executando um formatador
    .attempt-count = tentou executar um formatador

shell-install =
    .past-count = instalou pacotes
    .progressive-count = instalando pacotes
    .attempt-count = tentou instalar pacotes

shell-git =
    .past-count = inspecionou o repositório
    .progressive-count = inspecionando o repositório
    .attempt-count = tentou inspecionar o repositório

shell-commit =
    .past-count = fez commit das alterações
    .progressive-count = fazendo commit das alterações
    .attempt-count = tentou fazer commit das alterações

shell-push =
    .past-count = enviou as alterações
    .progressive-count = enviando as alterações
    .attempt-count = tentou enviar as alterações

shell-force-push =
    .past-count = fez push forçado das alterações
    .progressive-count = fazendo push forçado das alterações
    .attempt-count = tentou fazer push forçado das alterações

file-write =
    .past-single = gravou em { $name }
    .past-count = { $count ->
        [1] gravou em um arquivo
        [one] gravou em { $count } arquivo
       *[other] gravou em { $count } arquivos
    }
    .past-list = gravou em { $name }
    .past-uncounted = gravou em arquivos
    .progressive-single = gravando em { $name }
    .progressive-count = { $count ->
        [1] gravando em um arquivo
        [one] gravando em { $count } arquivo
       *[other] gravando em { $count } arquivos
    }
    .progressive-list = gravando em { $name }
    .progressive-uncounted = gravando em arquivos
    .attempt-single = tentou gravar em { $name }
    .attempt-count = { $count ->
        [1] tentou gravar em um arquivo
        [one] tentou gravar em { $count } arquivo
       *[other] tentou gravar em { $count } arquivos
    }
    .attempt-list = tentou gravar em { $name }
    .attempt-uncounted = tentou gravar em arquivos

file-remove =
    .past-single = apagou { $name }
    .past-count = { $count ->
        [1] apagou um arquivo
        [one] apagou { $count } arquivo
       *[other] apagou { $count } arquivos
    }
    .past-list = apagou { $name }
    .past-uncounted = apagou arquivos
    .progressive-single = apagando { $name }
    .progressive-count = { $count ->
        [1] apagando um arquivo
        [one] apagando { $count } arquivo
       *[other] apagando { $count } arquivos
    }
    .progressive-list = apagando { $name }
    .progressive-uncounted = apagando arquivos
    .attempt-single = tentou apagar { $name }
    .attempt-count = { $count ->
        [1] tentou apagar um arquivo
        [one] tentou apagar { $count } arquivo
       *[other] tentou apagar { $count } arquivos
    }
    .attempt-list = tentou apagar { $name }
    .attempt-uncounted = tentou apagar arquivos

shell-branch =
    .past-single = executou { $name }
    .past-count = { $count ->
        [1] executou um comando de branch
        [one] executou { $count } comando de branch
       *[other] executou { $count } comandos de branch
    }
    .progressive-single = executando { $name }
    .progressive-count = { $count ->
        [1] executando um comando de branch
        [one] executando { $count } comando de branch
       *[other] executando { $count } comandos de branch
    }
    .attempt-single = tentou executar { $name }
    .attempt-count = { $count ->
        [1] tentou executar um comando de branch
        [one] tentou executar { $count } comando de branch
       *[other] tentou executar { $count } comandos de branch
    }

shell-branch-delete =
    .past-single = excluiu a branch { $name }
    .past-count = { $count ->
        [1] excluiu uma branch
        [one] excluiu { $count } branch
       *[other] excluiu { $count } branches
    }
    .past-uncounted = excluiu branches
    .progressive-single = excluindo a branch { $name }
    .progressive-count = { $count ->
        [1] excluindo uma branch
        [one] excluindo { $count } branch
       *[other] excluindo { $count } branches
    }
    .progressive-uncounted = excluindo branches
    .attempt-single = tentou excluir a branch { $name }
    .attempt-count = { $count ->
        [1] tentou excluir uma branch
        [one] tentou excluir { $count } branch
       *[other] tentou excluir { $count } branches
    }
    .attempt-uncounted = tentou excluir branches

shell-stash =
    .past-count = executou git stash
    .progressive-count = executando git stash
    .attempt-count = tentou executar git stash

shell-stash-drop =
    .past-count = descartou alterações do stash
    .progressive-count = descartando alterações do stash
    .attempt-count = tentou descartar alterações do stash

## The workplace words

issue-read =
    .past-single = leu a issue { $name }
    .past-count = { $count ->
        [1] leu uma issue
        [one] leu { $count } issue
       *[other] leu { $count } issues
    }
    .past-uncounted = consultou issues
    .progressive-single = lendo a issue { $name }
    .progressive-count = { $count ->
        [1] lendo uma issue
        [one] lendo { $count } issue
       *[other] lendo { $count } issues
    }
    .progressive-uncounted = consultando issues
    .attempt-single = tentou ler a issue { $name }
    .attempt-count = { $count ->
        [1] tentou ler uma issue
        [one] tentou ler { $count } issue
       *[other] tentou ler { $count } issues
    }
    .attempt-uncounted = tentou consultar issues

issue-open =
    .past-count = { $count ->
        [one] abriu uma issue
       *[other] abriu { $count } issues
    }
    .progressive-count = { $count ->
        [one] abrindo uma issue
       *[other] abrindo { $count } issues
    }
    .attempt-count = { $count ->
        [one] tentou abrir uma issue
       *[other] tentou abrir { $count } issues
    }

issue-update =
    .past-single = atualizou a issue { $name }
    .past-count = { $count ->
        [1] atualizou uma issue
        [one] atualizou { $count } issue
       *[other] atualizou { $count } issues
    }
    .past-uncounted = atualizou issues
    .progressive-single = atualizando a issue { $name }
    .progressive-count = { $count ->
        [1] atualizando uma issue
        [one] atualizando { $count } issue
       *[other] atualizando { $count } issues
    }
    .progressive-uncounted = atualizando issues
    .attempt-single = tentou atualizar a issue { $name }
    .attempt-count = { $count ->
        [1] tentou atualizar uma issue
        [one] tentou atualizar { $count } issue
       *[other] tentou atualizar { $count } issues
    }
    .attempt-uncounted = tentou atualizar issues

issue-close =
    .past-single = fechou a issue { $name }
    .past-count = { $count ->
        [1] fechou uma issue
        [one] fechou { $count } issue
       *[other] fechou { $count } issues
    }
    .past-uncounted = fechou issues
    .progressive-single = fechando a issue { $name }
    .progressive-count = { $count ->
        [1] fechando uma issue
        [one] fechando { $count } issue
       *[other] fechando { $count } issues
    }
    .progressive-uncounted = fechando issues
    .attempt-single = tentou fechar a issue { $name }
    .attempt-count = { $count ->
        [1] tentou fechar uma issue
        [one] tentou fechar { $count } issue
       *[other] tentou fechar { $count } issues
    }
    .attempt-uncounted = tentou fechar issues

pr-read =
    .past-single = leu o pull request { $name }
    .past-count = { $count ->
        [1] leu um pull request
        [one] leu { $count } pull request
       *[other] leu { $count } pull requests
    }
    .past-uncounted = consultou pull requests
    .progressive-single = lendo o pull request { $name }
    .progressive-count = { $count ->
        [1] lendo um pull request
        [one] lendo { $count } pull request
       *[other] lendo { $count } pull requests
    }
    .progressive-uncounted = consultando pull requests
    .attempt-single = tentou ler o pull request { $name }
    .attempt-count = { $count ->
        [1] tentou ler um pull request
        [one] tentou ler { $count } pull request
       *[other] tentou ler { $count } pull requests
    }
    .attempt-uncounted = tentou consultar pull requests

pr-open =
    .past-count = { $count ->
        [one] abriu um pull request
       *[other] abriu { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] abrindo um pull request
       *[other] abrindo { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tentou abrir um pull request
       *[other] tentou abrir { $count } pull requests
    }

pr-update =
    .past-single = atualizou o pull request { $name }
    .past-count = { $count ->
        [1] atualizou um pull request
        [one] atualizou { $count } pull request
       *[other] atualizou { $count } pull requests
    }
    .past-uncounted = atualizou pull requests
    .progressive-single = atualizando o pull request { $name }
    .progressive-count = { $count ->
        [1] atualizando um pull request
        [one] atualizando { $count } pull request
       *[other] atualizando { $count } pull requests
    }
    .progressive-uncounted = atualizando pull requests
    .attempt-single = tentou atualizar o pull request { $name }
    .attempt-count = { $count ->
        [1] tentou atualizar um pull request
        [one] tentou atualizar { $count } pull request
       *[other] tentou atualizar { $count } pull requests
    }
    .attempt-uncounted = tentou atualizar pull requests

pr-close =
    .past-single = fechou o pull request { $name }
    .past-count = { $count ->
        [1] fechou um pull request
        [one] fechou { $count } pull request
       *[other] fechou { $count } pull requests
    }
    .past-uncounted = fechou pull requests
    .progressive-single = fechando o pull request { $name }
    .progressive-count = { $count ->
        [1] fechando um pull request
        [one] fechando { $count } pull request
       *[other] fechando { $count } pull requests
    }
    .progressive-uncounted = fechando pull requests
    .attempt-single = tentou fechar o pull request { $name }
    .attempt-count = { $count ->
        [1] tentou fechar um pull request
        [one] tentou fechar { $count } pull request
       *[other] tentou fechar { $count } pull requests
    }
    .attempt-uncounted = tentou fechar pull requests

pr-review =
    .past-single = revisou o pull request { $name }
    .past-count = { $count ->
        [1] revisou um pull request
        [one] revisou { $count } pull request
       *[other] revisou { $count } pull requests
    }
    .past-uncounted = revisou pull requests
    .progressive-single = revisando o pull request { $name }
    .progressive-count = { $count ->
        [1] revisando um pull request
        [one] revisando { $count } pull request
       *[other] revisando { $count } pull requests
    }
    .progressive-uncounted = revisando pull requests
    .attempt-single = tentou revisar o pull request { $name }
    .attempt-count = { $count ->
        [1] tentou revisar um pull request
        [one] tentou revisar { $count } pull request
       *[other] tentou revisar { $count } pull requests
    }
    .attempt-uncounted = tentou revisar pull requests

pr-merge =
    .past-single = mesclou o pull request { $name }
    .past-count = { $count ->
        [1] mesclou um pull request
        [one] mesclou { $count } pull request
       *[other] mesclou { $count } pull requests
    }
    .progressive-single = mesclando o pull request { $name }
    .progressive-count = { $count ->
        [1] mesclando um pull request
        [one] mesclando { $count } pull request
       *[other] mesclando { $count } pull requests
    }
    .attempt-single = tentou mesclar o pull request { $name }
    .attempt-count = { $count ->
        [1] tentou mesclar um pull request
        [one] tentou mesclar { $count } pull request
       *[other] tentou mesclar { $count } pull requests
    }

comment =
    .past-count = { $count ->
        [1] adicionou um comentário
        [one] adicionou { $count } comentário
       *[other] adicionou { $count } comentários
    }
    .progressive-count = { $count ->
        [1] adicionando um comentário
        [one] adicionando { $count } comentário
       *[other] adicionando { $count } comentários
    }
    .attempt-count = { $count ->
        [1] tentou adicionar um comentário
        [one] tentou adicionar { $count } comentário
       *[other] tentou adicionar { $count } comentários
    }

ci-check =
    .past-count = consultou o status da CI
    .progressive-count = consultando o status da CI
    .attempt-count = tentou consultar o status da CI

repo-read =
    .past-count = explorou o repositório remoto
    .progressive-count = explorando o repositório remoto
    .attempt-count = tentou explorar o repositório remoto

page-read =
    .past-count = { $count ->
        [1] leu uma página
        [one] leu { $count } página
       *[other] leu { $count } páginas
    }
    .past-uncounted = consultou páginas
    .progressive-count = { $count ->
        [1] lendo uma página
        [one] lendo { $count } página
       *[other] lendo { $count } páginas
    }
    .progressive-uncounted = consultando páginas
    .attempt-count = { $count ->
        [1] tentou ler uma página
        [one] tentou ler { $count } página
       *[other] tentou ler { $count } páginas
    }
    .attempt-uncounted = tentou consultar páginas

page-create =
    .past-count = { $count ->
        [1] criou uma página
        [one] criou { $count } página
       *[other] criou { $count } páginas
    }
    .progressive-count = { $count ->
        [1] criando uma página
        [one] criando { $count } página
       *[other] criando { $count } páginas
    }
    .attempt-count = { $count ->
        [1] tentou criar uma página
        [one] tentou criar { $count } página
       *[other] tentou criar { $count } páginas
    }

page-update =
    .past-count = { $count ->
        [1] editou uma página
        [one] editou { $count } página
       *[other] editou { $count } páginas
    }
    .past-uncounted = editou páginas
    .progressive-count = { $count ->
        [1] editando uma página
        [one] editando { $count } página
       *[other] editando { $count } páginas
    }
    .progressive-uncounted = editando páginas
    .attempt-count = { $count ->
        [1] tentou editar uma página
        [one] tentou editar { $count } página
       *[other] tentou editar { $count } páginas
    }
    .attempt-uncounted = tentou editar páginas

message-read =
    .past-count = leu mensagens
    .progressive-count = lendo mensagens
    .attempt-count = tentou ler mensagens

message-send =
    .past-count = { $count ->
        [one] enviou uma mensagem
       *[other] enviou { $count } mensagens
    }
    .progressive-count = { $count ->
        [one] enviando uma mensagem
       *[other] enviando { $count } mensagens
    }
    .attempt-count = { $count ->
        [one] tentou enviar uma mensagem
       *[other] tentou enviar { $count } mensagens
    }

email-read =
    .past-count = { $count ->
        [1] leu um e-mail
        [one] leu { $count } e-mail
       *[other] leu { $count } e-mails
    }
    .past-uncounted = consultou e-mails
    .progressive-count = { $count ->
        [1] lendo um e-mail
        [one] lendo { $count } e-mail
       *[other] lendo { $count } e-mails
    }
    .progressive-uncounted = consultando e-mails
    .attempt-count = { $count ->
        [1] tentou ler um e-mail
        [one] tentou ler { $count } e-mail
       *[other] tentou ler { $count } e-mails
    }
    .attempt-uncounted = tentou consultar e-mails

email-send =
    .past-count = { $count ->
        [one] enviou um e-mail
       *[other] enviou { $count } e-mails
    }
    .progressive-count = { $count ->
        [one] enviando um e-mail
       *[other] enviando { $count } e-mails
    }
    .attempt-count = { $count ->
        [one] tentou enviar um e-mail
       *[other] tentou enviar { $count } e-mails
    }

database =
    .past-count = executou SQL
    .progressive-count = executando SQL
    .attempt-count = tentou executar SQL

docs-lookup =
    .past-count = consultou a documentação
    .progressive-count = consultando a documentação
    .attempt-count = tentou consultar a documentação

app-operate =
    .past-count = controlou um aplicativo
    .progressive-count = controlando um aplicativo
    .attempt-count = tentou controlar um aplicativo
