buckets:
  read:
    tools:
      - { name: x, when: { a: 1 } }
      - { when: { a: 1 } }
      - { name: y, when: { a: [] } }
      - { name: z, when: { "result:number": 1 } }
      - mcp__*__
  search:
    tools: [{ name: x, when: { a: [1, 2] } }]
