### Model-written; not reviewed by a native speaker.

## Calls

call-running = Executando…
call-running-for = Executando… ({ $time })
call-background = Executando em segundo plano…
call-cancelled = Cancelada
call-failed = Falhou
call-exit-code = Código de saída { $code }
call-no-output = (Sem saída)
call-read-lines = { $count ->
    [one] Leu { $count } linha
   *[other] Leu { $count } linhas
}
call-more-lines = { $count ->
    [one] … +{ $count } linha
   *[other] … +{ $count } linhas
}
call-cut = { $count ->
    [one] … mais { $count } linha não exibida
   *[other] … mais { $count } linhas não exibidas
}
title-fetch = Acesso
title-web-search = Pesquisa na web
title-quoted = “{ $text }”
title-folder = em { $path }
notice-retry = Tentando de novo
notice-compaction = Conversa compactada
notice-rewind = A conversa voltou a um ponto anterior

## File changes

file-created = Criou { $path }
file-updated = Atualizou { $path }
file-deleted = Excluiu { $path }
file-to-create = Criar { $path }
file-to-edit = Editar { $path }
file-to-write = Criar ou substituir { $path }
file-to-move = Mover { $from } para { $path }
file-to-delete = Excluir { $path }
file-binary = O conteúdo binário não é exibido
file-unavailable = Nenhuma diferença foi registrada

## Hints

hint-more = (Ctrl+O para expandir)
hint-expand = (clique para expandir)
hint-collapse = (clique para recolher)
hint-review = Clique em um arquivo para revisar
hint-diffs = Ctrl+O mostra as diferenças

## Results

result-image = (Imagem)
result-audio = (Áudio)
result-binary = (Conteúdo binário)
result-empty-directory = (Diretório vazio)
git-untracked = Não rastreado
git-modified = Modificado
git-added = Adicionado
git-deleted = Excluído
git-renamed = Renomeado
git-conflicted = Em conflito
git-clean = (Sem alterações)
message-to = Para { $name }
message-delivered = Entregue
message-undelivered = Não entregue

## Merged read-only calls, joined and capitalised like a label

run-patterns-past = { $count ->
    [one] pesquisou { $count } padrão
   *[other] pesquisou { $count } padrões
}
run-patterns-progressive = { $count ->
    [one] pesquisando { $count } padrão
   *[other] pesquisando { $count } padrões
}
run-files-past = { $count ->
    [one] leu { $count } arquivo
   *[other] leu { $count } arquivos
}
run-files-progressive = { $count ->
    [one] lendo { $count } arquivo
   *[other] lendo { $count } arquivos
}
run-directories-past = { $count ->
    [one] listou { $count } diretório
   *[other] listou { $count } diretórios
}
run-directories-progressive = { $count ->
    [one] listando { $count } diretório
   *[other] listando { $count } diretórios
}
run-commands-past = { $count ->
    [one] executou { $count } comando de shell
   *[other] executou { $count } comandos de shell
}
run-commands-progressive = { $count ->
    [one] executando { $count } comando de shell
   *[other] executando { $count } comandos de shell
}
thought-for = pensou por { $time }
thinking-for = pensando há { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Alterou { $count } arquivo
   *[other] Alterou { $count } arquivos
}
turn-took = Trabalhou por { $time }
turn-done-at = concluído às { $time }
turn-failed = Falhou
turn-interrupted = Interrompido · O que { $name } deve fazer em vez disso?
turn-agent = o agente

## Words in place of glyphs, for screen readers

plain-prompt = Você:
plain-reply = Agente:
plain-thinking = Raciocínio:
plain-call = Chamada
plain-result = Resultado:
plain-notice = Aviso:
plain-task-pending = A fazer:
plain-task-active = Em andamento:
plain-task-done = Concluído:

## The viewer

footer-transcript = alt+m recolher · r revisar · q sair
footer-tools = ctrl+o para expandir as chamadas
footer-help = ? atalhos
footer-detail = Transcrição detalhada · ctrl+o alternar · ↑↓ rolar · v abrir em um editor · ? atalhos
footer-review = Revisando alterações · ↑↓ arquivo · j k rolar · esc voltar
footer-copied = Copiado
footer-not-found = Não encontrado: { $text }
keys-row = rolar uma linha
keys-half-page = rolar meia página
keys-page = página seguinte e anterior
keys-ends = início e fim
keys-prompt = mensagem anterior e seguinte
keys-search = pesquisar, resultado seguinte e anterior
keys-call = chamada seguinte e anterior
keys-expand = expandir ou recolher a chamada
keys-failure = próxima falha
keys-print = fechar e imprimir no terminal
keys-edit = abrir em um editor
keys-help = mostrar ou ocultar estas teclas
keys-close = fechar
review-next-edit = Próxima edição
review-nothing = Nenhum arquivo foi alterado
footer-sessions = ↑↓ escolher · Enter abrir · / pesquisar · q sair
footer-sessions-search = Esc limpar

## Questions

question-other = Digitar outra resposta
question-keys = ↑↓ escolher · Enter confirmar · Esc recusar
question-keys-multiple = Espaço marcar · Enter confirmar · Esc recusar
question-ask = Digite um número ou sua resposta:
question-ask-multiple = Digite números separados por vírgulas ou sua resposta:
question-invalid = Não existe a opção { $text }.
approval-question = Permitir isto?
approval-reason = Recusar e dizer o motivo
approval-allow = Permitir
approval-refuse = Recusar
approval-answer = Responder

export-shortened = Alguns detalhes foram omitidos para respeitar o limite de tamanho.
export-cut = Parte da conversa foi omitida aqui para respeitar o limite de tamanho.
