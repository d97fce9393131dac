buckets:
  skill:
    target: { scope: [/a~2], max: 0 }
    values:
      count: { from: [a], type: number }
      Size: { from: [a], type: number }
      rows: { from: [a] }
      kind: { from: [a], type: word }
