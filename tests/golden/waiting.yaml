# Calls that look at to-dos, poll, or start a sub-agent in the background.
turns:
  - blocks:
      - {type: tool, tool: todo_read}
      - {type: tool, tool: bash_output}
      - {type: tool, tool: wait_agent}
  - blocks:
      - {type: tool, tool: bash_output, outcome: cancelled}
      - {type: tool, tool: wait_agent, outcome: cancelled}
  - active: true
    runningIds: [r, s]
    blocks:
      - {type: tool, tool: todo_read, tool_call_id: r}
  - active: true
    runningIds: [r, s]
    blocks:
      - {type: tool, tool: bash_output, tool_call_id: r}
      - {type: tool, tool: wait_agent, tool_call_id: s}
  - blocks:
      - {type: tool, tool: task, input: {name: Scout, run_in_background: true}, result: Started}
  - blocks:
      - {type: tool, tool: task, input: {name: Scout, run_in_background: true}, result: Started}
      - {type: tool, tool: task, input: {name: Tester, run_in_background: true}, result: Started}
