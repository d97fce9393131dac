buckets:
  read:
    tools: [peek_file]
  list:
    tools: [PeekFile]
