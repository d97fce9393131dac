buckets:
  read:
    tols: [peek]
  list:
    tools: [dir]
  list:
    tools: [folder]
