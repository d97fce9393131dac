buckets:
  open-issue:
    tools:
      - { name: mcp__*__issue_write, when: { method: create } }
    target: { from: ["result:/number"], scope: [repo] }
    fallback: other
