### Model-written; not reviewed by a native speaker.

## Calls

call-running = A executar…
call-running-for = A executar… ({ $time })
call-background = A executar em segundo plano…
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
    [one] … mais { $count } linha não apresentada
   *[other] … mais { $count } linhas não apresentadas
}
title-fetch = Obtenção
title-web-search = Pesquisa na Web
title-quoted = «{ $text }»
title-folder = em { $path }
notice-retry = A tentar novamente
notice-compaction = Conversa compactada
notice-rewind = A conversa recuou para um ponto anterior

## File changes

file-created = Criou { $path }
file-updated = Atualizou { $path }
file-deleted = Eliminou { $path }
file-to-create = Criar { $path }
file-to-edit = Editar { $path }
file-to-write = Criar ou substituir { $path }
file-to-move = Mover { $from } para { $path }
file-to-delete = Eliminar { $path }
file-binary = O conteúdo binário não é apresentado
file-unavailable = Não foram registadas diferenças

## Hints

hint-more = (Ctrl+O para expandir)
hint-expand = (clique para expandir)
hint-collapse = (clique para recolher)
hint-review = Clique num ficheiro para o rever
hint-diffs = Ctrl+O mostra as diferenças

## Results

result-image = (Imagem)
result-audio = (Áudio)
result-binary = (Conteúdo binário)
result-empty-directory = (Diretório vazio)
git-untracked = Não monitorizado
git-modified = Modificado
git-added = Adicionado
git-deleted = Eliminado
git-renamed = Nome alterado
git-conflicted = Em conflito
git-clean = (Sem alterações)
message-to = Para { $name }
message-delivered = Entregue
message-undelivered = Não entregue

## Merged read-only calls

run-patterns-past = { $count ->
    [one] procurou { $count } padrão
   *[other] procurou { $count } padrões
}
run-patterns-progressive = { $count ->
    [one] a procurar { $count } padrão
   *[other] a procurar { $count } padrões
}
run-files-past = { $count ->
    [one] leu { $count } ficheiro
   *[other] leu { $count } ficheiros
}
run-files-progressive = { $count ->
    [one] a ler { $count } ficheiro
   *[other] a ler { $count } ficheiros
}
run-directories-past = { $count ->
    [one] listou { $count } diretório
   *[other] listou { $count } diretórios
}
run-directories-progressive = { $count ->
    [one] a listar { $count } diretório
   *[other] a listar { $count } diretórios
}
run-commands-past = { $count ->
    [one] executou { $count } comando de shell
   *[other] executou { $count } comandos de shell
}
run-commands-progressive = { $count ->
    [one] a executar { $count } comando de shell
   *[other] a executar { $count } comandos de shell
}
thought-for = pensou durante { $time }
thinking-for = a pensar há { $time }

## Time

duration-tenths = { $seconds },{ $tenths } s
clock = { $hour24 }:{ $minute }
date-time = { $day }/{ $month }/{ $year } { $time }

## The end of a turn

turn-changed = { $count ->
    [one] Alterou { $count } ficheiro
   *[other] Alterou { $count } ficheiros
}
turn-took = Trabalhou durante { $time }
turn-done-at = fim: { $time }
turn-failed = Falhou
turn-interrupted = Interrompido · O que deve { $name } fazer em alternativa?
turn-agent = o agente

## Words in place of glyphs

plain-prompt = Utilizador:
plain-reply = Agente:
plain-thinking = Raciocínio:
plain-call = Chamada
plain-result = Resultado:
plain-notice = Aviso:
plain-task-pending = Por fazer:
plain-task-active = Em curso:
plain-task-done = Feito:

## The viewer

footer-transcript = alt+m para recolher · r para rever · q para sair
footer-tools = ctrl+o para expandir as chamadas
footer-help = ? para atalhos
footer-detail = Transcrição detalhada · ctrl+o para alternar · ↑↓ deslocar · v para abrir num editor · ? para atalhos
footer-review = A rever alterações · ↑↓ ficheiro · j k deslocar · esc para voltar
footer-copied = Copiado
footer-not-found = Não encontrado: { $text }
keys-row = deslocar uma linha
keys-half-page = deslocar meia página
keys-page = página seguinte e anterior
keys-ends = início e fim
keys-prompt = pedido anterior e seguinte
keys-search = procurar, ocorrência seguinte e anterior
keys-call = chamada seguinte e anterior
keys-expand = expandir ou fechar a chamada
keys-failure = falha seguinte
keys-print = fechar e escrever no terminal
keys-edit = abrir num editor
keys-help = mostrar ou ocultar estas teclas
keys-close = fechar
review-next-edit = Edição seguinte
review-nothing = Nenhum ficheiro foi alterado
footer-sessions = ↑↓ para escolher · Enter para abrir · / para procurar · q para sair
footer-sessions-search = Esc para limpar

## Questions

question-other = Escrever outra resposta
question-keys = ↑↓ para escolher · Enter para confirmar · Esc para recusar
question-keys-multiple = Espaço para marcar · Enter para confirmar · Esc para recusar
question-ask = Escreva um número ou a sua própria resposta:
question-ask-multiple = Escreva números separados por vírgulas ou a sua própria resposta:
question-invalid = Não existe a opção { $text }.
approval-question = Permitir esta ação?
approval-reason = Recusar e dizer porquê
approval-allow = Permitir
approval-refuse = Recusar
approval-answer = Responder

export-shortened = Foram omitidos alguns pormenores para respeitar o limite de tamanho.
export-cut = Parte da conversa foi aqui omitida para respeitar o limite de tamanho.
