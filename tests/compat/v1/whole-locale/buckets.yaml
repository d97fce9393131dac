# `lb` holds the German of version 1, so that it is a whole locale which is not built in.
version: 1
buckets:
  shell-test:
    tools: [probe, lsp_rename]
    count: none
