buckets:
  open-ticket:
    tools:
      - mcp__*__new_ticket
      - { name: mcp__*__ticket_write, when: { action: open } }
    target: { from: ["result:/ticket/id"], scope: [board] }
  close-ticket:
    tools:
      - { name: mcp__*__ticket_write, when: { action: update, /fields/state: [closed, done] } }
    target: { from: [id], scope: [board], max: 8 }
  export:
    tools: [{ name: export, when: { dry: false } }]
    count: calls
    values:
      rows: { from: ["result:/rows"], type: number }
      format: { from: [/options/0/format], type: text }
  deploy:
    commands: [ship release, ship --now]
    count: none
    fallback: command
partial: [sl]
