# Commands on files and branches, and the workplace: done, refused and running.
style: precise
turns:
  - blocks:
      - {type: tool, tool: bash, input: {command: cp a b}}
      - {type: tool, tool: bash, input: {command: mv a b}}
      - {type: tool, tool: bash, input: {command: rm a}}
      - {type: tool, tool: bash, input: {command: git switch x}}
      - {type: tool, tool: bash, input: {command: git stash}}
  - blocks:
      - {type: tool, tool: get_issue}
      - {type: tool, tool: create_issue}
      - {type: tool, tool: update_issue}
      - {type: tool, tool: list_pull_requests}
  - blocks:
      - {type: tool, tool: create_pull_request}
      - {type: tool, tool: update_pull_request}
      - {type: tool, tool: create_pull_request_review}
      - {type: tool, tool: merge_pull_request}
  - blocks:
      - {type: tool, tool: add_issue_comment}
      - {type: tool, tool: get_job_logs}
      - {type: tool, tool: github.get_commit}
      - {type: tool, tool: notion-fetch}
  - blocks:
      - {type: tool, tool: notion-update-page}
      - {type: tool, tool: slack_read_thread}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: read_email}
  - blocks:
      - {type: tool, tool: gmail.send_email}
      - {type: tool, tool: execute_sql}
      - {type: tool, tool: query-docs}
      - {type: tool, tool: mobile_type_keys}
  - blocks:
      - {type: tool, tool: bash, input: {command: cp a b}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: mv a b}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: rm a}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: git switch x}, outcome: cancelled}
      - {type: tool, tool: bash, input: {command: git stash}, outcome: cancelled}
  - blocks:
      - {type: tool, tool: get_issue, outcome: cancelled}
      - {type: tool, tool: create_issue, outcome: cancelled}
      - {type: tool, tool: update_issue, outcome: cancelled}
      - {type: tool, tool: list_pull_requests, outcome: cancelled}
  - blocks:
      - {type: tool, tool: create_pull_request, outcome: cancelled}
      - {type: tool, tool: update_pull_request, outcome: cancelled}
      - {type: tool, tool: create_pull_request_review, outcome: cancelled}
      - {type: tool, tool: merge_pull_request, outcome: cancelled}
  - blocks:
      - {type: tool, tool: add_issue_comment, outcome: cancelled}
      - {type: tool, tool: get_job_logs, outcome: cancelled}
      - {type: tool, tool: github.get_commit, outcome: cancelled}
      - {type: tool, tool: notion-fetch, outcome: cancelled}
  - blocks:
      - {type: tool, tool: notion-update-page, outcome: cancelled}
      - {type: tool, tool: slack_read_thread, outcome: cancelled}
      - {type: tool, tool: slack_post_message, outcome: cancelled}
      - {type: tool, tool: read_email, outcome: cancelled}
  - blocks:
      - {type: tool, tool: gmail.send_email, outcome: cancelled}
      - {type: tool, tool: execute_sql, outcome: cancelled}
      - {type: tool, tool: query-docs, outcome: cancelled}
      - {type: tool, tool: mobile_type_keys, outcome: cancelled}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: bash, input: {command: cp a b}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: mv a b}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: rm a}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: git switch x}, tool_call_id: r}
      - {type: tool, tool: bash, input: {command: git stash}, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: get_issue, tool_call_id: r}
      - {type: tool, tool: create_issue, tool_call_id: r}
      - {type: tool, tool: update_issue, tool_call_id: r}
      - {type: tool, tool: list_pull_requests, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: create_pull_request, tool_call_id: r}
      - {type: tool, tool: update_pull_request, tool_call_id: r}
      - {type: tool, tool: create_pull_request_review, tool_call_id: r}
      - {type: tool, tool: merge_pull_request, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: add_issue_comment, tool_call_id: r}
      - {type: tool, tool: get_job_logs, tool_call_id: r}
      - {type: tool, tool: github.get_commit, tool_call_id: r}
      - {type: tool, tool: notion-fetch, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: notion-update-page, tool_call_id: r}
      - {type: tool, tool: slack_read_thread, tool_call_id: r}
      - {type: tool, tool: slack_post_message, tool_call_id: r}
      - {type: tool, tool: read_email, tool_call_id: r}
  - active: true
    runningIds: [r]
    blocks:
      - {type: tool, tool: gmail.send_email, tool_call_id: r}
      - {type: tool, tool: execute_sql, tool_call_id: r}
      - {type: tool, tool: query-docs, tool_call_id: r}
      - {type: tool, tool: mobile_type_keys, tool_call_id: r}
  - blocks:
      - {type: tool, tool: create_issue}
      - {type: tool, tool: create_issue}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: merge_pull_request}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
      - {type: tool, tool: slack_post_message}
