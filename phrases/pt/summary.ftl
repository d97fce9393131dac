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
    .past-count = aguardou um comando
    .progressive-count = aguardando um comando
    .attempt-count = tentou aguardar um comando

agent-wait =
    .past-count = aguardou um subagente
    .progressive-count = aguardando um subagente
    .attempt-count = tentou aguardar um subagente

agent-start =
    .past-single = iniciou o subagente { $name }
    .past-count = { $count ->
        [one] iniciou um subagente
       *[other] iniciou { $count } subagentes
    }

file-write =
    .past-count = gravou arquivos
    .progressive-count = gravando arquivos
    .attempt-count = tentou gravar arquivos

file-move =
    .past-count = moveu arquivos
    .progressive-count = movendo arquivos
    .attempt-count = tentou mover arquivos

file-remove =
    .past-count = removeu arquivos
    .progressive-count = removendo arquivos
    .attempt-count = tentou remover arquivos

shell-branch =
    .past-count = trabalhou com branches
    .progressive-count = trabalhando com branches
    .attempt-count = tentou trabalhar com branches

shell-stash =
    .past-count = trabalhou com o stash
    .progressive-count = trabalhando com o stash
    .attempt-count = tentou trabalhar com o stash

issue-read =
    .past-count = consultou issues
    .progressive-count = consultando issues
    .attempt-count = tentou consultar issues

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
    .past-count = atualizou issues
    .progressive-count = atualizando issues
    .attempt-count = tentou atualizar issues

pr-read =
    .past-count = consultou pull requests
    .progressive-count = consultando pull requests
    .attempt-count = tentou consultar pull requests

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
    .past-count = atualizou pull requests
    .progressive-count = atualizando pull requests
    .attempt-count = tentou atualizar pull requests

pr-review =
    .past-count = revisou pull requests
    .progressive-count = revisando pull requests
    .attempt-count = tentou revisar pull requests

pr-merge =
    .past-count = { $count ->
        [one] mesclou um pull request
       *[other] mesclou { $count } pull requests
    }
    .progressive-count = { $count ->
        [one] mesclando um pull request
       *[other] mesclando { $count } pull requests
    }
    .attempt-count = { $count ->
        [one] tentou mesclar um pull request
       *[other] tentou mesclar { $count } pull requests
    }

comment =
    .past-count = comentou
    .progressive-count = comentando
    .attempt-count = tentou comentar

ci-check =
    .past-count = consultou o status da CI
    .progressive-count = consultando o status da CI
    .attempt-count = tentou consultar o status da CI

repo-read =
    .past-count = inspecionou o repositório
    .progressive-count = inspecionando o repositório
    .attempt-count = tentou inspecionar o repositório

page-read =
    .past-count = consultou páginas
    .progressive-count = consultando páginas
    .attempt-count = tentou consultar páginas

page-update =
    .past-count = atualizou páginas
    .progressive-count = atualizando páginas
    .attempt-count = tentou atualizar páginas

message-read =
    .past-count = consultou mensagens
    .progressive-count = consultando mensagens
    .attempt-count = tentou consultar mensagens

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
    .past-count = consultou e-mails
    .progressive-count = consultando e-mails
    .attempt-count = tentou consultar e-mails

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
    .past-count = consultou um banco de dados
    .progressive-count = consultando um banco de dados
    .attempt-count = tentou consultar um banco de dados

docs-lookup =
    .past-count = consultou a documentação
    .progressive-count = consultando a documentação
    .attempt-count = tentou consultar a documentação

app-operate =
    .past-count = trabalhou com um aplicativo
    .progressive-count = trabalhando com um aplicativo
    .attempt-count = tentou trabalhar com um aplicativo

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
