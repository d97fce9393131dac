buckets:
  memory:
    commands: [./bin/x, jot down]
    fallback: shell-test
  todo:
    commands: [jot down]
    fallback: nowhere
shell:
  bat: { bucket: raed }
