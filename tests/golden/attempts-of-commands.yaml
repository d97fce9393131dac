# What commands did or only tried, in the precise style.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: "cargo test"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "cargo build"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "cargo clippy"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: bash, input: {command: "cargo fmt"}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: "git status"}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: bash, input: {command: "npm install"}, exit_code: 0}
      - {type: tool, tool: bash, input: {command: "git commit -m x"}, exit_code: 0}
