buckets:
  read:
    tools: [*_reader]
