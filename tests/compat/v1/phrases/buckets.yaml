version: 1
buckets:
  ticket:
    tools: [close_ticket, pdf, task_*]
    follow-ups: [ticket_status]
    messages: [comment_on_ticket]
    target: { from: [id], show: text }
    count: targets
    importance: high
  create:
    target: { from: [note] }
writers:
  write: [save_note]
arguments:
  content: [body_text]
views:
  git-diff: [show_changes]
shell:
  bat: { reads: file, values: [-l], deny: [--pager] }
partial: []
