# Refused calls, with their files listed.
names: 2
turns:
  - blocks:
      - {type: tool, tool: create_file, input: {path: c1.rs}, outcome: cancelled}
      - {type: tool, tool: create_file, input: {path: c2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: edit, input: {path: e1.rs}, outcome: cancelled}
      - {type: tool, tool: edit, input: {path: e2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: delete_file, input: {path: d1.rs}, outcome: cancelled}
      - {type: tool, tool: delete_file, input: {path: d2.rs}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: read, input: {path: r1.rs}, outcome: cancelled}
      - {type: tool, tool: read, input: {path: r2.rs}, outcome: cancelled}
