# Which tools fall in which bucket, and what each bucket names and counts. See docs/phrases.md.
# Tool names match without regard to case, `_` or `-`; a trailing `*` matches a name's first words.
version: 1

buckets:
  command:
    tools: [bash, process, terminal_use, execute_code, powershell, shell, shell_command, exec_command,
            local_shell, run_shell_command, run_terminal_command, code_execution, bash_code_execution,
            code_interpreter, run_command, execute_command, run_terminal_cmd, run_in_terminal, monitor]
    follow-ups: [bash_output, task_output, task_stop, kill_bash, kill_shell, write_stdin, read_bash, write_bash,
                 stop_bash, list_bash, read_background_output, list_background_processes]
    # These change files, so they are no mere checks.
    commands: [cargo clippy --fix, eslint --fix, oxlint --fix, stylelint --fix, ruff check --fix,
               biome check --write, biome lint --write, golangci-lint run --fix, rubocop -a, rubocop -A,
               swiftlint --fix, npm run lint --fix, pnpm lint --fix, yarn lint --fix]
    count: calls

  # What a file writer did picks one of the next three; see `writers` below.
  create:
    tools: [create_file]
    target: &file
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file]
      show: basename
    importance: high
  edit:
    target: *file
    importance: high
  delete:
    tools: [delete_file, remove_file]
    target: *file
    importance: high

  read:
    tools: [read, pdf, read_file, file_read, read_many_files, notebook_read, view_file, "editor:view"]
    target:
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file, include, paths]
      show: basename
    importance: low
  list:
    tools: [list, ls, list_dir, list_directory, list_files]
    target: { from: [file_path, path, filename, file, filePath, dir_path, target_directory], show: folder, default: . }
    importance: low
  search:
    tools: [grep, glob, semble_*, lsp_*, grep_files, grep_search, search_file_content, find_file,
            rg, search_files, file_search, codebase_search, semantic_search, sem_search, finder]
    target: { from: [pattern, query, regex, glob, symbol, file_name, glob_pattern, filePattern, queries], show: pattern }
    count: calls
    importance: low
  web-search:
    tools: [web_search, google_web_search]
    count: calls
    importance: low
  fetch:
    tools: [web_fetch, fetch, fetch_url, read_web_page]
    target: { from: [url, prompt], show: host }
    importance: low
  browser:
    tools: [web_use, browser_use, agent_browser, playwright_browser, computer, browser_action,
            mcp__playwright__*, mcp__chrome-devtools__*, mcp__claude-in-chrome__*]
    count: none
  agent:
    tools: [agent, task, spawn_agent, invoke_agent, oracle, librarian]
    messages: [send_message, followup_task]
    follow-ups: [wait_agent, send_input, close_agent, resume_agent, interrupt_agent, read_agent]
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
            write_todos, update_todo, update_todos, update_todo_list, tracker_*]
    count: none
  ask:
    tools: [ask_user_question, request_user_input, ask_user, question, ask_question, ask_followup_question]
    count: entries
    entries: [questions]
  memory:
    tools: [memory_*, save_memory, store_memory]
    count: none
  program:
    tools: [program, workflow, exec, js_repl]
    follow-ups: [wait]
    target: { from: [name], show: text }
  skill:
    tools: [skill, activate_skill]
    target: { from: [name, skill], show: text }
  # Every tool that nothing else claims, and those under `lsp_*` that change things.
  other:
    tools: [lsp_rename*, lsp_format*, lsp_apply*, lsp_code_action*, lsp_execute*, lsp_organize*, lsp_fix*,
            lsp_refactor*, lsp_edit*, lsp_replace*, lsp_insert*, lsp_move*, lsp_delete*, lsp_write*]
    target: { show: tool }

  # What the precise style makes of a command's members. An entry is a program and its first operands, with
  # any flags that it must have; `*` ends a word's start, and `$` allows no further operand.
  shell-test:
    commands: [cargo test, cargo t, cargo nextest, pytest, py.test, unittest, tox, nox,
               python* manage.py test, go test, gotestsum, npm test, npm t, npm run test*, pnpm test*,
               pnpm run test*, yarn test*, yarn run test*, bun run test*, bun test, deno test, node --test,
               jest, vitest, mocha, playwright test, cypress run, mvn* test, mvn* verify, mvn* clean test,
               mvn* clean verify, gradle* test*, gradle* clean test*, sbt test*, dotnet test, ctest,
               meson test, bazel test, rspec, rake test*, rake spec, rails test*, phpunit, pest,
               php artisan test, composer test, swift test, xcodebuild test, dart test, flutter test,
               mix test, zig test, zig build test, make test*, just test*]
    count: none
    fallback: command
  shell-build:
    commands: [cargo build, cargo b, cargo test --no-run, rustc, go build, npm run build*, pnpm build*,
               pnpm run build*, yarn build*, yarn run build*, bun run build*, bun build, vite build,
               next build, webpack, esbuild, rollup, python* -m build, uv build, poetry build, make $,
               make build*, just build*, make all, cmake --build, ninja $, meson compile, bazel build, gcc,
               g++, cc, clang, clang++, javac, kotlinc, mvn* compile, mvn* package, mvn* clean compile,
               mvn* clean package, gradle* build, gradle* assemble*, gradle* compile*, gradle* clean build,
               sbt compile, dotnet build, msbuild, swift build, xcodebuild build, flutter build, mix compile,
               zig build $, docker build]
    count: none
    fallback: command
  shell-check:
    commands: [cargo clippy, cargo check, tsc, vue-tsc, eslint, oxlint, stylelint, biome check, biome lint,
               deno check, deno lint, node --check, npm run lint, pnpm lint, pnpm run lint, yarn lint,
               yarn run lint, bun run lint, npm run typecheck, pnpm typecheck, pnpm run typecheck,
               yarn typecheck, yarn run typecheck, bun run typecheck, npm run type-check, pnpm type-check,
               pnpm run type-check, yarn type-check, yarn run type-check, bun run type-check, npm run check,
               pnpm check, pnpm run check, yarn check, yarn run check, bun run check, ruff check, mypy,
               pyright, pylint, flake8, py_compile, ty check, go vet, golangci-lint run, staticcheck,
               clang-tidy, cppcheck, shellcheck, bash -n, rubocop, ruby -c, php -l, phpstan, psalm, phpcs,
               gradle* check, gradle* lint*, ktlint, detekt, swiftlint, dart analyze, flutter analyze,
               mix credo, make lint, just lint, make check, just check]
    count: none
    fallback: command
  shell-format:
    commands: [cargo fmt, rustfmt, prettier, biome format, deno fmt, npm run format*, pnpm format*,
               pnpm run format*, yarn format*, yarn run format*, bun run format*, npm run fmt, pnpm fmt,
               pnpm run fmt, yarn fmt, yarn run fmt, bun run fmt, black, isort, ruff format, gofmt,
               goimports, go fmt, clang-format, shfmt, dotnet format, google-java-format, ktfmt,
               mvn* spotless:apply, gradle* spotlessApply, swiftformat, swift format, dart format,
               mix format, php-cs-fixer, zig fmt, terraform fmt, make fmt, just fmt, make format,
               just format]
    count: none
    fallback: command
  shell-install:
    commands: [npm install, npm i, npm ci, npm add, pnpm install, pnpm i, pnpm add, yarn install, yarn add,
               bun install, bun add, deno add, pip* install, pipx install, uv add, uv sync, uv pip install,
               poetry add, poetry install, pipenv install, conda install, cargo add, cargo install, go get,
               go install, go mod download, bundle install, bundle add, gem install, composer install,
               composer require, dotnet restore, dotnet add, pod install, dart pub get, dart pub add,
               flutter pub get, flutter pub add, mix deps.get, vcpkg install, conan install, apt* install,
               dnf install, apk add, brew install]
    count: none
    fallback: command
  shell-git:
    count: none
    fallback: command
    importance: low
  shell-commit:
    commands: [git commit]
    companions: [git add]
    count: none
    fallback: command
    importance: high
  shell-push:
    commands: [git push]
    count: none
    fallback: command
    importance: high

  tool-search:
    tools: [tool_search, tool_search_tool_*]
    count: none
    fallback: other
    importance: low
  mcp-resource:
    tools: [list_mcp_resources, list_mcp_resources_tool, list_mcp_resource_templates, read_mcp_resource,
            read_mcp_resource_tool, read_mcp_resource_dir_tool, access_mcp_resource]
    count: none
    fallback: other
    importance: low
  plan-enter:
    tools: [enter_plan_mode, plan_enter]
    count: none
    fallback: other
  plan-exit:
    tools: [exit_plan_mode, plan_exit]
    count: none
    fallback: other

writers:
  write: [write, write_file, file_write, write_to_file, "editor:create"]
  edit: [edit, multi_edit, notebook_edit, replace, search_replace, edit_file, str_replace, replace_in_file,
         apply_diff, "editor:str_replace", "editor:insert"]
  patch: [apply_patch, patch]
  # One tool for several jobs: its `command` argument is looked up as "editor:COMMAND".
  editor: [str_replace_based_edit_tool, str_replace_editor, text_editor_code_execution]

# The keys under which tools pass each of these. The first that a call has is taken.
arguments:
  command: [command, cmd]
  workdir: [workdir, working_directory]
  content: [content, file_text, contents, fileText]
  old: [old_string, oldString, old_str, oldText, old_text, search]
  new: [new_string, newString, new_str, newText, new_text, replace]
  edits: [edits]
  replace-all: [replace_all, replaceAll, allow_multiple]
  patch: [patch, input, patchText]
  recipient: [to, recipient, target]
  body: [message, content, text]
  # What a call's title shows, beside or in place of its target.
  title: [description, subject, query, task_id, bash_id, shell_id]
  query: [query, search_term, searchTerm]
  question: [question]
  # A checklist, and within each of its entries (or in a call about one entry) the next three.
  tasks: [todos, plan, entries, items, tasks]
  task: [content, step, subject, title, description, text]
  task-id: [taskId, task_id, id]
  task-state: [status, state, completed]

# Tools that the terminal view treats in their own way.
views:
  git-status: [git_status]
  git-diff: [git_diff]
  agents: [list_agents]
  # Their quoting is not a POSIX shell's, so none of their commands is certain to be read-only.
  foreign-shell: [powershell]

# How the precise style finds a member's program.
commands:
  # These say nothing.
  silent: [cd, echo, printf, pwd, "true"]
  # These run the program after them.
  wrappers: [env, time, timeout, nice, nohup, sudo, xvfb-run, npx, npm exec, bunx, pnpm exec, pnpm dlx,
             yarn dlx, pnpm, yarn, uv run, uvx, poetry run, pipenv run, pdm run, hatch run, python* -m,
             py -m, coverage run, bundle exec, php]
  # With one of these, a program doesn't do its work.
  idle: [--help, -h, --version, --dry-run, --collect-only]
  # Flags that take a value, where that could be taken for an operand.
  values:
    cargo: [--manifest-path, --config, -C, -Z]
    env: [-u, -C]
    git: [-C, -c, --git-dir, --work-tree]
    go: [-C]
    make: [-C, -f, --directory, --file]
    mvn: [-f, -pl, -P, -s]
    ninja: [-C]
    npm: [--prefix, -w, --workspace]
    npx: [-p, --package]
    pnpm: [-C, -F, --dir, --filter]
    sudo: [-u]
    timeout: [-s, -k]
    uv: [--with, --python, --project, --directory, --extra, --group, --package]
    uvx: [--from, --with, --python]
    yarn: [--cwd]

# The programs that only read. Any other makes a command an ordinary call.
shell:
  cat: { reads: file }
  nl: { reads: file, values: [-b, -d, -f, -h, -i, -l, -n, -s, -v, -w] }
  head: { reads: file, values: [-n, -c, --lines, --bytes] }
  tail: { reads: file, values: [-n, -c, -s, --lines, --bytes, --pid, --sleep-interval] }
  sed:
    reads: file
    needs: [-n, --quiet, --silent]
    allow: [-n, -e, -E, -r, --quiet, --silent]
    script: true
    expressions: [-e]
  ls: { reads: directory, values: [-I, -w, --ignore, --hide, --width, --sort, --time, --time-style, --format] }
  tree: { reads: directory, deny: [-o, -R], values: [-L, -I, -P, --filelimit, --charset, --sort] }
  grep: &grep
    reads: pattern
    pattern: true
    expressions: [-e, --regexp]
    no-pattern: [-f, --file]
    values: [-f, -m, -A, -B, -C, -d, -D, --file, --max-count, --after-context, --before-context, --context,
             --include, --exclude, --exclude-dir, --exclude-from, --directories, --devices, --binary-files,
             --label]
  egrep: *grep
  fgrep: *grep
  rg:
    reads: pattern
    deny: [--pre, --hostname-bin, --search-zip, -z]
    pattern: true
    expressions: [-e, --regexp]
    no-pattern: [-f, --file, --files, --type-list]
    values: [-f, -g, -t, -T, -m, -M, -A, -B, -C, -d, -j, -r, -E, --file, --glob, --iglob, --type, --type-not,
             --type-add, --max-count, --max-columns, --max-depth, --max-filesize, --after-context,
             --before-context, --context, --context-separator, --threads, --replace, --encoding, --engine,
             --color, --colors, --sort, --sortr, --ignore-file, --path-separator]
  find:
    reads: pattern
    deny: [-delete, -exec, -execdir, -ok, -okdir, -fls, -fprint, -fprint0, -fprintf]
    expressions: [-name, -iname]
    no-pattern: [-not, "!", -or, -prune]
  sort: { deny: [-o, --output, --compress-program], values: [-k, -t] }
  uniq: { max-operands: 1, values: [-f, -s, -w] }
  file: { deny: [-C, --compile] }
  printf: { deny: [-v] }
  basename:
  cmp: { answers: true }
  comm:
  cut:
  df:
  diff: { answers: true }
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
  test: { answers: true }
  "[": { answers: true }
  tr:
  "true":
  uname:
  wc:
  which:
  whoami:
  # For a program with subcommands, its own entry covers the flags before the subcommand.
  git: { allow: [-C, -P, --no-pager], values: [-C] }
  git status: &git { bucket: shell-git }
  git rev-parse: *git
  git ls-files: *git
  git ls-tree: *git
  git log: &git-output { bucket: shell-git, deny: [--output, --ext-diff] }
  git diff: *git-output
  git show: *git-output
  git blame: *git-output
  git grep:
    reads: pattern
    deny: [-O, --open-files-in-pager]
    pattern: true
    expressions: [-e]
    no-pattern: [-f]
    values: [-f, -m, -A, -B, -C, --max-count, --max-depth, --threads]
    answers: true
  git branch:
    bucket: shell-git
    allow: [-a, -r, -v, --all, --remotes, --list, --verbose, --show-current]
    max-operands: 0
  git remote: { bucket: shell-git, allow: [-v, --verbose], max-operands: 0 }
