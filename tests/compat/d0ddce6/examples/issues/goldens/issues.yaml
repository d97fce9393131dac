turns:
  - blocks:
      - {type: tool, tool: mcp__github__issue_write, input: {method: create, repo: shop}, result: {number: 42}}
      - {type: tool, tool: mcp__github__issue_write, input: {method: create}, outcome: cancelled}
text:
  en: |2
    Opened issue #42, tried to open an issue · 1 cancelled
  zh: |2
    创建了议题 #42，尝试创建 1 个议题 · 1 个已取消
