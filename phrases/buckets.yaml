# Which tools fall in which bucket, and what each bucket names and counts. See docs/phrases.md.
# Tool names match without regard to case, `_` or `-`; a trailing `*` matches a name's first words.
version: 1

buckets:
  command:
    tools: [bash, process, terminal_use, execute_code, powershell, shell, shell_command, exec_command,
            local_shell, run_shell_command, run_terminal_command, code_execution, bash_code_execution,
            code_interpreter]
    follow-ups: [bash_output, task_output, task_stop, kill_bash, kill_shell, write_stdin]
    count: calls

  # What a file writer did picks one of the next three; see `writers` below.
  create:
    target: &file
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file]
      show: basename
    importance: high
  edit:
    target: *file
    importance: high
  delete:
    tools: [delete_file]
    target: *file
    importance: high

  read:
    tools: [read, pdf, read_file, file_read, read_many_files, notebook_read, "editor:view"]
    target:
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file, include, paths]
      show: basename
    importance: low
  list:
    tools: [list, ls, list_dir, list_directory]
    target: { from: [file_path, path, filename, file, filePath, dir_path, target_directory], show: folder, default: . }
    importance: low
  search:
    tools: [grep, glob, semble_*, lsp_*, grep_files, grep_search, search_file_content, find_file]
    target: { from: [pattern, query, regex, glob, symbol, file_name], show: pattern }
    count: calls
    importance: low
  web-search:
    tools: [web_search, google_web_search]
    count: calls
    importance: low
  fetch:
    tools: [web_fetch]
    target: { from: [url, prompt], show: host }
    importance: low
  browser:
    tools: [web_use, browser_use, agent_browser, playwright_browser, computer, mcp__playwright__*,
            mcp__chrome-devtools__*, mcp__claude-in-chrome__*]
    count: none
  agent:
    tools: [agent, task, spawn_agent, invoke_agent]
    messages: [send_message]
    follow-ups: [wait_agent, send_input, close_agent, resume_agent]
    target: { from: [name, subagent_type, agent_name, task_name, agent_type], show: text }
    count: calls
  image-generate:
    tools: [image_generate, image_generation]
    count: calls
  image-analyze:
    tools: [image_analyze, view_image]
    count: calls
  todo:
    tools: [todo_*, todowrite, todoread, task_create, task_update, task_list, task_get, update_plan,
            write_todos, tracker_*]
    count: none
  ask:
    tools: [ask_user_question, request_user_input, ask_user, question]
    count: entries
    entries: [questions]
  memory:
    tools: [memory_*, save_memory]
    count: none
  program:
    tools: [program, workflow, exec, js_repl]
    target: { from: [name], show: text }
  skill:
    tools: [skill, activate_skill]
    target: { from: [name, skill], show: text }
  # Every tool that nothing else claims.
  other:
    target: { show: tool }

writers:
  write: [write, write_file, file_write, "editor:create"]
  edit: [edit, multi_edit, notebook_edit, replace, search_replace, "editor:str_replace", "editor:insert"]
  patch: [apply_patch, patch]
  # One tool for several jobs: its `command` argument is looked up as "editor:COMMAND".
  editor: [str_replace_based_edit_tool, str_replace_editor, text_editor_code_execution]

# The keys under which tools pass each of these. The first that a call has is taken.
arguments:
  command: [command, cmd]
  workdir: [workdir, working_directory]
  content: [content, file_text]
  old: [old_string, oldString, old_str, search]
  new: [new_string, newString, new_str, replace]
  edits: [edits]
  replace-all: [replace_all, replaceAll, allow_multiple]
  patch: [patch, input, patchText]
  recipient: [to, recipient]
  body: [message, content, text]
  # What a call's title shows, beside or in place of its target.
  title: [description, subject, query, task_id, bash_id, shell_id]

# Tools that the terminal view treats in their own way.
views:
  git-status: [git_status]
  git-diff: [git_diff]
  agents: [list_agents]
  # Their quoting is not a POSIX shell's, so none of their commands is certain to be read-only.
  foreign-shell: [powershell]

# The programs that only read. Any other makes a command an ordinary call.
shell:
  cat: { reads: file }
  nl: { reads: file, values: [-b, -d, -f, -h, -i, -l, -n, -s, -v, -w] }
  head: { reads: file, values: [-n, -c, --lines, --bytes] }
  tail: { reads: file, values: [-n, -c, -s, --lines, --bytes, --pid] }
  sed: { reads: file, needs: [-n, --quiet, --silent], allow: [-n, -E, -r, --quiet, --silent], script: true }
  ls: { reads: directory, values: [-I, -w] }
  tree: { reads: directory, deny: [-o, -R], values: [-L, -I, -P] }
  grep: { reads: pattern }
  egrep: { reads: pattern }
  fgrep: { reads: pattern }
  rg:
    reads: pattern
    deny: [--pre, --hostname-bin, --search-zip, -z]
    values: [-e, -g, -t, -T, -m, -A, -B, -C, --glob, --regexp, --type]
  find:
    reads: pattern
    deny: [-delete, -exec, -execdir, -ok, -okdir, -fls, -fprint, -fprint0, -fprintf]
  sort: { deny: [-o, --output, --compress-program], values: [-k, -t] }
  uniq: { max-operands: 1, values: [-f, -s, -w] }
  file: { deny: [-C, --compile] }
  printf: { deny: [-v] }
  basename:
  cmp:
  comm:
  cut:
  df:
  diff:
  dirname:
  du:
  echo:
  id:
  jq:
  pwd:
  readlink:
  realpath:
  rev:
  stat:
  tac:
  tr:
  "true":
  uname:
  wc:
  which:
  whoami:
  # For a program with subcommands, its own entry covers the flags before the subcommand.
  git: { allow: [-C, -P, --no-pager], values: [-C] }
  git status:
  git rev-parse:
  git ls-files:
  git ls-tree:
  git log: &git-output { deny: [--output, --ext-diff] }
  git diff: *git-output
  git show: *git-output
  git blame: *git-output
  git grep: { deny: [-O, --open-files-in-pager] }
  git branch: { allow: [-a, -r, -v, --all, --remotes, --list, --verbose, --show-current], max-operands: 0 }
  git remote: { allow: [-v, --verbose], max-operands: 0 }
