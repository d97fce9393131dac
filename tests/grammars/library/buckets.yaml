builtin: []

buckets:
  shelve:
    tools: [mcp__*__shelve_book]
    target: { from: [book], show: basename }
    values:
      shelf: { from: [to], type: text, show: basename, required: true }
  fine:
    tools: [fine]
    count: none
    values:
      euros: { from: [euros], type: number }
    fails: [{ "result:/state": [declined] }]
  command:
    tools: [sh]
