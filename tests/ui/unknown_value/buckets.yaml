buckets:
  skill:
    values:
      rows: { from: [a], type: number }
