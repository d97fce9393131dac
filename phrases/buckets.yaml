# Which tools fall in which bucket, and what each bucket names and counts. See docs/phrases.md.
# Tool names match without regard to case, `_` or `-`; a trailing `*` matches a name's first words.
# A bucket is in the set `coding` unless it names another; `builtin` in an application's file chooses the sets.
# A name such as `copilot/view` is for one format's tool, whose own name is too common a word.
version: 1

buckets:
  command:
    tools: [bash, process, terminal_use, execute_code, powershell, shell, shell_command, exec_command,
            local_shell, run_shell_command, run_terminal_command, code_execution, bash_code_execution,
            code_interpreter, run_command, execute_command, run_terminal_cmd, run_in_terminal, monitor,
            run_commands, terminal, execute_bash, execute_pwsh, execute_ipython_cell, developer__shell]
    follow-ups: [bash_output, task_output, task_stop, kill_bash, kill_shell, write_stdin, read_bash, write_bash,
                 stop_bash, list_bash, read_powershell, write_powershell, stop_powershell, list_powershell,
                 read_background_output, list_background_processes, write_shell_stdin,
                 cursor/await, job_output, job_kill, get_terminal_output, kill_terminal, command_status]
    # Known programs whose flags change their work or take it away. The fixers come first.
    commands: [cargo clippy --fix|-V, eslint --fix|--init|--print-config|--env-info|-v,
               oxlint --fix*|--rules|--init, stylelint --fix|--print-config|-v,
               ruff check --fix|--fix-only|--add-noqa|--show-files|--show-settings,
               biome check --write|--fix|--apply*, biome lint --write|--fix|--apply*, golangci-lint run --fix,
               rubocop -a|-A|-x|-v|-V|-L|--auto*|--fix-layout|--init|--show-cops, swiftlint --fix|--autocorrect,
               deno lint --fix|--rules, clang-tidy --fix*|-fix*|--list-checks|--dump-config, ktlint -F|--format,
               detekt --auto-correct|-ac, psalm --alter|--init, npm run lint --fix|--write,
               npm run check --fix|--write, pnpm --fix|--write, yarn --fix|--write, bun run --fix|--write,
               git push -n|-d|--delete|--prune, "git push * :*", "git push * * :*", "git push * * * :*",
               "git push * :* -f|--force|--force-with-lease", "git push * * :* -f|--force|--force-with-lease",
               "git push * +:*", "git push * * +:*", "git push * * * +:*", "git push * * * :* -f|--force|--force-with-lease",
               git checkout -f -b|-B, git checkout --force -b|-B, git switch -f|--force|--discard-changes,
               gh pr checkout -f|--force, gh pr close -d|--delete-branch, cp * /dev/*, git stash drop -m|--message,
               git commit --short|--porcelain|--long|-z|--null,
               cargo test --list, cargo t --list, cargo nextest list, cargo nextest archive,
               pytest --co|--fixtures*|--markers|--setup-only|--setup-plan|--cache-show|-V,
               py.test --co|--fixtures*|--markers, tox -l|-a|--listenvs*|--showconfig|--notest, tox list,
               tox config, nox -l|--list*|--install-only, go test -list|-n|-c, go build -n, go vet -n,
               go fmt -n, go get -n, go install -n, jest --listTests|--showConfig|--clearCache|--init|-v,
               vitest list, vitest init, vitest -v, mocha --list-*|-V, playwright test --list,
               npm test --listTests, deno test --no-run, dotnet test -t|--list-tests,
               ctest -N|--show-only|--print-labels, meson test --list,
               phpunit --list-*|--generate-configuration, pest --list-*|--init, swift test -l|--list-tests,
               swift test list, swift build --show-bin-path, rspec --init|-v, rake -n|-T, bazel test --nobuild,
               bazel build --nobuild, make -n|-q|-t|-v|--just-print|--recon|--question|--touch,
               just -n|-l|-s|--list|--show|--summary, gradle* -m|-v, mvn* -v, ninja -n|-t,
               rustc -V|--print|--explain, gcc -E|-M|-MM|-dump*|-print*, g++ -E|-M|-MM|-dump*|-print*,
               cc -E|-M|-MM|-dump*|-print*, clang -E|-M|-MM|-dump*|-print*, clang++ -E|-M|-MM|-dump*|-print*,
               gcc -v $, g++ -v $, cc -v $, clang -v $, clang++ -v $, javac -version, kotlinc -version,
               msbuild -version, cmake --build --target, docker build --check, webpack -v, webpack serve,
               rollup -v, tsc -v|--init|--showConfig|--listFilesOnly|--clean|--dry,
               vue-tsc -v|--init|--showConfig, mypy -V, pylint --list-*|--generate-*, flake8 --bug-report,
               shellcheck -V|--list-optional, staticcheck -explain|-list-checks, phpcs -i|-e,
               prettier -v|--find-config-path|--file-info|--support-info, rustfmt -V|--print-config,
               isort -V|--show-config|--show-files, clang-format --dump-config|-dump-config,
               npm install --package-lock-only, npm i --package-lock-only, pnpm install --lockfile-only,
               pnpm i --lockfile-only, yarn install --mode, bun install --lockfile-only,
               uv add --no-sync|--frozen, uv sync --check, poetry add --lock, cargo install --list,
               cargo add -n, composer require --no-install|--no-update, gem install --explain,
               conda install -d|--download-only,
               apt* install -s|-d|--simulate|--just-print|--no-act|--download-only|--print-uris,
               dnf install --downloadonly|--assumeno, apk add -s|--simulate, brew install -n,
               rm -f|-i|-I|--force|--interactive, mv -n|-i|-u|--no-clobber|--update|--interactive,
               cp -n|-i|-u|--no-clobber|--update|--interactive, git rm -n|--cached|--ignore-unmatch,
               git mv -n|-k, git branch $, git branch -a|-r|-l|--list|--contains|--merged|--no-merged|--points-at,
               git stash list, git stash show, git stash create, git stash clear, gh pr create -w|--web, gh issue create -w|--web,
               gh pr merge --auto|--disable-auto, tee /dev/*, gh pr comment -w|--web|--delete-last|--edit-last,
               gh issue comment -w|--web|--delete-last|--edit-last, mise run -n, task -n|-l|-a|--dry|--list*|--summary|--status,
               turbo --dry*|--graph, nx --graph]
    only-runs: true
    foreign-text: true
    count: calls

  # What a file writer did picks one of the next three; see `writers` below.
  create:
    tools: [create_file, copilot/create]
    target: &file
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file,
             absolutePath, TargetFile, targetFile]
      show: basename
    importance: high
  edit:
    target: *file
    importance: high
  delete:
    tools: [delete_file, remove_file, cursor/delete, delete_path]
    target: *file
    importance: high

  read:
    tools: [read, pdf, read_file, file_read, read_many_files, notebook_read, view_file, "editor:view",
            read_files, copilot/view, read_multiple_files, mcp__*__read_file, mcp__*__read_text_file,
            mcp__*__read_media_file, mcp__*__read_multiple_files]
    target:
      from: [file_path, path, filename, file, filePath, notebook_path, absolute_path, target_file, include, paths,
             absolutePath, AbsolutePath]
      show: basename
    importance: low
    foreign-text: true
  list:
    foreign-text: true
    tools: [list, ls, list_dir, list_directory, list_files, mcp__*__list_directory,
            mcp__*__list_directory_with_sizes, mcp__*__directory_tree]
    target:
      from: [file_path, path, filename, file, filePath, dir_path, target_directory, DirectoryPath]
      show: folder
      default: .
    importance: low
  search:
    tools: [grep, glob, semble_*, lsp_*, grep_files, grep_search, search_file_content, find_file,
            rg, search_files, file_search, codebase_search, semantic_search, sem_search, finder,
            search_codebase, pi/find, find_path, find_by_name, find_references, search_workspace_symbols,
            list_code_usages, sourcegraph, mcp__*__search_files]
    target:
      from: [pattern, query, regex, glob, symbol, file_name, glob_pattern, filePattern, queries, Pattern, Query]
      show: pattern
    signs:
      ignore: ["grep: *: binary file matches", "grep: warning: *", "grep: *: Is a directory"]
    count: calls
    importance: low
    foreign-text: true
  web-search:
    foreign-text: true
    tools: [web_search, google_web_search, search_web]
    count: calls
    importance: low
  fetch:
    tools: [web_fetch, fetch, fetch_url, read_web_page, fetch_web_content, fetch_webpage, read_url_content,
            mcp__fetch__fetch]
    commands: [curl, wget]
    target: { from: [url, prompt, urls, Url], show: host }
    importance: low
    foreign-text: true
  browser:
    tools: [web_use, browser_use, agent_browser, playwright_browser, computer, browser_action,
            mcp__playwright__*, mcp__chrome-devtools__*, mcp__claude-in-chrome__*, mcp__*__browser_*]
    count: none
    only-reads: true
  agent:
    tools: [agent, task, spawn_agent, invoke_agent, oracle, librarian, use_subagents]
    messages: [send_message, followup_task]
    follow-ups: [wait_agent, send_input, close_agent, resume_agent, interrupt_agent, read_agent]
    target: &agent { from: [name, subagent_type, agent_name, task_name, agent_type], show: text }
    also-fails: [{ "result:/delivered": false }]
    count: calls
    only-runs: true
  image-generate:
    tools: [image_generate, image_generation, image_gen, generate_image]
    count: calls
  image-analyze:
    tools: [image_analyze, view_image]
    count: calls
    only-reads: true
  todo:
    tools: [todo_*, todowrite, task_create, task_update, update_plan,
            write_todos, update_todo, update_todos, update_todo_list, tracker_*, todos, manage_todo_list,
            task_tracker]
    count: none
  ask:
    tools: [ask_user_question, request_user_input, ask_user, question, ask_question, ask_followup_question]
    count: entries
    entries: [questions]
    foreign-text: true
  memory:
    tools: [memory_*, save_memory, store_memory, create_memory, mcp__memory__*]
    count: none
  memory-delete:
    tools: [memory_delete*, memory_forget*, memory_clear*, memory_remove*, mcp__memory__delete_*,
            { name: memory, when: { command: delete } }]
    count: none
    fallback: other
    importance: high
  program:
    tools: [program, workflow, exec, js_repl, pi/codemode]
    follow-ups: [wait]
    target: { from: [name], show: text }
    only-runs: true
  skill:
    tools: [skill, activate_skill, cline/skills]
    target: { from: [name, skill], show: text }
    only-reads: true
  # Every tool that nothing else claims, those under `lsp_*` that change things, comments that may be only an emoji or an
  # edit, and calls that may destroy a page.
  other:
    tools: [lsp_rename*, lsp_format*, lsp_apply*, lsp_code_action*, lsp_execute*, lsp_organize*, lsp_fix*,
            lsp_refactor*, lsp_edit*, lsp_replace*, lsp_insert*, lsp_move*, lsp_delete*, lsp_write*,
            lsp_restart,
            { name: mcp__*__add_issue_comment,
              when: &reaction { reaction: ["+1", "-1", laugh, confused, heart, hooray, rocket, eyes] } },
            { name: mcp__*__add_reply_to_pull_request_comment, when: *reaction },
            { name: mcp__linear__save_comment, has: id }, { name: mcp__*__addOrEditJiraIssueComment, has: commentId },
            { name: mcp__*__API-patch-page, when: { archived: true } },
            { name: mcp__*__API-patch-page, when: { in_trash: true } },
            { name: mcp__*__API-update-a-block, when: { archived: true } },
            { name: mcp__*__API-update-a-block, when: { in_trash: true } }]
    target: { show: tool }

  # What the precise style makes of a command's members. An entry is a program and its first operands, with
  # any flags that it must have; `*` ends a word's start, `|` gives a choice for the last flag, and `$` allows no
  # further operand. Each of `signs` is a whole line that the program prints when it has no terminal; in it `*` is
  # any text, `#` a hexadecimal digit, `{n}` a number above zero, and `{hash}` a commit's hash.
  shell-test:
    set: shell
    commands: [cargo test, cargo t, cargo nextest, pytest, py.test, unittest, tox, nox,
               python* manage.py test, go test, gotestsum, npm test, npm t, npm run test*, pnpm test*,
               pnpm run test*, yarn test*, yarn run test*, bun run test*, bun test, deno test, node --test,
               jest, vitest, mocha, playwright test, cypress run, mvn* test, mvn* verify, mvn* clean test,
               mvn* clean verify, gradle* test*, gradle* clean test*, sbt test*, dotnet test, ctest,
               meson test, bazel test, rspec, rake test*, rake spec, rails test*, phpunit, pest,
               php artisan test, composer test, swift test, xcodebuild test, dart test, flutter test,
               mix test, zig test, zig build test, make test*, just test*, mise run test*, mise r test*, mise test*,
               task test*, turbo test*, turbo run test*, nx test, poe test*, hatch test, deno task test*]
    signs:
      done: ["running {n} test*", "test result: *", "Summary [*] #* test* run: *", ".* [*{n}%]", "*.py* [*{n}%]", "FAILED *.py::*",
             "*{n} passed* in #*s*", "*{n} failed* in #*s*", "{n} error* in #*.#*s*", "=* {n} error* in #*s*=",
             "Ran {n} test* in *", "Test Suites: *", "Tests: * total", "Test Files  *", "#* passing (*", "# pass #*",
             "ℹ pass #*", "--- FAIL: *", "--- PASS: *", "ok  \t*", "FAIL\t*\t#*s", "Ran {n} test* across *",
             "{n} passed (*s)", "*Tests run: {n}, *", "{n} example*, #* failure*"]
      failed: ["test result: FAILED. *", "error: test failed, *", "error: test run failed", "{n} failed* in #*s*",
               "=* {n} failed* in #*s*=", "{n} error* in #*.#*s*", "{n} passed*, {n} error* in #*s*",
               "=* {n} error* in #*s*=", "FAILED *.py::*", "FAILED (*={n}*)", "Test Suites: {n} failed, *",
               "Tests: * {n} failed, *", "Test Files  {n} failed*", "Tests  {n} failed*", "{n} failing", "# fail {n}",
               "ℹ fail {n}", "--- FAIL: *", "FAIL\t*", FAIL, "{n} fail", "{n} failed", "*, {n} tests failed out of {n}",
               "=* FAILURES =*", "FAIL *.test.*", "Errors  {n} error*",
               Errors while running CTest, &gradle-failed "BUILD FAILED in *", &mise-failed "[*] ERROR task failed",
               &npm-failed npm error command failed, &bun-failed "error: script * exited with code {n}",
               "*: Some tests failed.",
               "{n} example*, {n} failure*", "[ERROR] Tests run: *",
               &maven-failed "[INFO] BUILD FAILURE", &make-failed "make*: *[*] Error {n}",
               &pnpm-failed "*ELIFECYCLE* failed*", &yarn-failed "error Command failed with exit code {n}."]
      unchanged: ["*no tests ran in *", "Error: No tests found*", "error: package ID specification *",
                  &no-script "error: Script not found *", &no-subcommand "error: unrecognized subcommand *",
                  "ERROR: file or directory not found: *", "No test* found, exiting with code 1",
                  &rust-failed "error: could not compile *",
                  &c-failed "*:{n}:{n}: error: *", &go-failed "*.go:{n}:{n}: *", &ts-failed "*({n},{n}): error TS{n}: *",
                  &rust-error "error[E####]*", "FAIL\t* [setup failed]", "FAIL\t* [build failed]",
                  "*pytest: error: unrecognized arguments: *", "ImportError while loading conftest *",
                  "ERROR: not found: *", "error: no test target named *", "error: unexpected argument *",
                  "● Validation Error:", &no-manifest "error: could not find `Cargo.toml` *",
                  &no-package "npm error enoent Could not read package.json*"]
    count: none
    fallback: command
    only-runs: true
  shell-build:
    set: shell
    only-runs: true
    commands: [cargo build, cargo b, cargo test --no-run, rustc, go build, npm run build*, pnpm build*,
               pnpm run build*, yarn build*, yarn run build*, bun run build*, bun build, vite build,
               next build, webpack, esbuild, rollup, python* -m build, uv build, poetry build, make $,
               make build*, just build*, make all, mise run build*, mise r build*, mise build*, task build*,
               turbo build*, turbo run build*, nx build, deno task build*, cmake --build, ninja $, meson compile, bazel build, gcc,
               g++, cc, clang, clang++, javac, kotlinc, mvn* compile, mvn* package, mvn* clean compile,
               mvn* clean package, gradle* build, gradle* assemble*, gradle* compile*, gradle* clean build,
               sbt compile, dotnet build, msbuild, swift build, xcodebuild build, flutter build, mix compile,
               zig build $, docker build, cargo t --no-run, mvn* verify -DskipTests|-Dmaven.test.skip,
               mvn* test -DskipTests|-Dmaven.test.skip, mvn* clean verify -DskipTests|-Dmaven.test.skip,
               mvn* clean test -DskipTests|-Dmaven.test.skip]
    signs:
      done: [&rust-done "Finished `*` profile *", "✓ built in *", "[INFO] BUILD SUCCESS", "BUILD SUCCESSFUL in *"]
      failed: [*rust-failed, *rust-error, "error: aborting due to *", *c-failed, "*:{n}:{n}: fatal error: *",
               "collect2: error: *", "*.java:{n}: error: *", *go-failed, *ts-failed, "error during build:", *maven-failed,
               *make-failed, *pnpm-failed, *yarn-failed, *gradle-failed, *mise-failed, *npm-failed, *bun-failed]
      unchanged: [*no-manifest, *no-package, *no-script, *no-subcommand, "make: * No targets specified and no makefile found*"]
    count: none
    fallback: command
  shell-check:
    set: shell
    commands: [cargo clippy, cargo check, tsc, vue-tsc, eslint, oxlint, stylelint, biome check, biome lint,
               deno check, deno lint, node --check, npm run lint, pnpm lint, pnpm run lint, yarn lint,
               yarn run lint, bun run lint, npm run typecheck, pnpm typecheck, pnpm run typecheck,
               yarn typecheck, yarn run typecheck, bun run typecheck, npm run type-check, pnpm type-check,
               pnpm run type-check, yarn type-check, yarn run type-check, bun run type-check, npm run check,
               pnpm check, pnpm run check, yarn check, yarn run check, bun run check, ruff check, mypy,
               pyright, pylint, flake8, py_compile, ty check, go vet, golangci-lint run, staticcheck,
               clang-tidy, cppcheck, shellcheck, bash -n, rubocop, ruby -c, php -l, phpstan, psalm, phpcs,
               gradle* check, gradle* lint*, ktlint, detekt, swiftlint, dart analyze, flutter analyze,
               mix credo, make lint, just lint, make check, just check, just typecheck, make typecheck,
               mise run lint, mise run check, mise run typecheck, task lint, task check, task typecheck, turbo lint,
               turbo run lint, turbo typecheck, turbo run typecheck, nx lint, nx typecheck]
    signs:
      done: [*rust-done, "Success: no issues found*", "All checks passed!", "#* error*, #* warning*, #* information*",
             "✖ {n} problem* (*)", "Checked {n} file* in *"]
      failed: [*rust-failed, *rust-error, *go-failed, *ts-failed, "Found {n} error.", "Found {n} errors.",
               "Found {n} error* in *", "*.py:{n}: error: *", "*.py:{n}:{n}: E### *", "*.py:{n}:{n}: F### *",
               "{n} error*, #* warning*, #* information*", "✖ {n} problem* ({n} error*)", *make-failed, *pnpm-failed,
               *yarn-failed, *gradle-failed, *mise-failed, *npm-failed, "{n} issues:", *bun-failed,
               "{n} issue* found. (ran in *",
               &black-failed "{n} file* would be reformatted*", &prettier-failed "[warn] Code style issues found in *"]
      unchanged: [*no-manifest, *no-package, *no-script, *no-subcommand]
    count: none
    fallback: command
    only-runs: true
  shell-format:
    set: shell
    only-runs: true
    commands: [cargo fmt, rustfmt, prettier, biome format, deno fmt, npm run format*, pnpm format*,
               pnpm run format*, yarn format*, yarn run format*, bun run format*, npm run fmt, pnpm fmt,
               pnpm run fmt, yarn fmt, yarn run fmt, bun run fmt, black, isort, ruff format, gofmt,
               goimports, go fmt, clang-format, shfmt, dotnet format, google-java-format, ktfmt,
               mvn* spotless:apply, gradle* spotlessApply, swiftformat, swift format, dart format,
               mix format, php-cs-fixer, zig fmt, terraform fmt, make fmt, just fmt, make format,
               just format, mise run fmt, mise run format, task fmt, task format, turbo format, turbo run format,
               nx format*]
    signs: { failed: [*black-failed, *prettier-failed] }
    count: none
    fallback: command
  shell-install:
    set: shell
    commands: [npm install, npm i, npm ci, npm add, pnpm install, pnpm i, pnpm add, yarn install, yarn add,
               bun install, bun add, deno add, pip* install, pipx install, uv add, uv sync, uv pip install,
               poetry add, poetry install, pipenv install, conda install, cargo add, cargo install, go get,
               go install, go mod download, bundle install, bundle add, gem install, composer install,
               composer require, dotnet restore, dotnet add, pod install, dart pub get, dart pub add,
               flutter pub get, flutter pub add, mix deps.get, vcpkg install, conan install, apt* install,
               dnf install, apk add, brew install]
    signs:
      done: ["Successfully installed *", "added {n} package* in *", "Installed {n} package* in *", "Bundle complete! *",
             "Installed package `*", "Done in * using pnpm *"]
      failed: ["npm error code *", "npm ERR! code *", "error: externally-managed-environment",
               "ERROR: Could not install *", "ERROR: No matching distribution found for *", "error: No solution found *",
               "E: Unable to *", "*ERR_PNPM_*", "error Couldn't find any versions *", *pnpm-failed,
               *yarn-failed]
    count: none
    fallback: command
  shell-git:
    set: shell
    tools: [mcp__git__git_status, mcp__git__git_diff*, mcp__git__git_log, mcp__git__git_show, mcp__git__git_branch]
    # `git status` prints these too.
    signs:
      ignore: &status-lines ["nothing to commit*", "nothing added to commit*", "no changes added to commit*"]
    count: none
    only-reads: true
    fallback: command
    importance: low
  shell-commit:
    set: shell
    tools: [mcp__git__git_commit]
    commands: [git commit]
    companions: [git add]
    signs:
      done: ["[* {hash}] *"]
      failed: ["nothing to commit*", "nothing added to commit*", "no changes added to commit*", "Aborting commit *",
               "Author identity unknown", "FAILED: git commit", "husky - pre-commit script failed*", "husky - *commit-msg script failed*"]
    count: none
    fallback: command
    importance: high
  shell-push:
    set: shell
    commands: [git push]
    signs: &push-signs
      done: ["####*..####* -> *", "+ ####*...####* -> *", "* [new branch] * -> *", "* [new tag] * -> *",
             "*refs/*\t{hash}..*", "*\trefs/*\t[new *]"]
      failed: ["! [rejected] *", "! [remote rejected] *", "!\trefs/*", "error: failed to push some refs*",
               "fatal: The current branch * has no upstream branch.", "fatal: No configured push destination.",
               "FAILED: git push"]
      unchanged: [Everything up-to-date, "=\trefs/*\t[up to date]"]
      # What the server's hooks print.
      ignore: ["remote: *"]
    count: none
    fallback: command
    importance: high
  shell-force-push:
    set: shell
    commands: [git push -f|--force|--force-with-lease|--mirror, git push * +*, git push * * +*, git push * * * +*]
    signs: *push-signs
    count: none
    fallback: command
    importance: high

  tool-search:
    tools: [tool_search, tool_search_tool_*]
    count: none
    only-reads: true
    fallback: other
    importance: low
  mcp-resource:
    tools: [list_mcp_resources, list_mcp_resources_tool, list_mcp_resource_templates, read_mcp_resource,
            read_mcp_resource_tool, read_mcp_resource_dir_tool, access_mcp_resource]
    count: none
    only-reads: true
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
  todo-read:
    tools: [todo_read, todo_list, todo_get, read_todos, task_list, task_get, tracker_list*, tracker_get*,
            tracker_visualize]
    count: none
    only-reads: true
    fallback: other
    importance: low

  # The engine picks these: for follow-ups without their call, and for a sub-agent in the background.
  command-wait: &wait
    count: none
    fallback: other
    importance: low
    only-runs: true
  agent-wait: *wait
  agent-start:
    target: *agent
    count: calls
    fallback: other
    past-only: true

  # What is certain to have happened to files, with no figures. A redirection may write one too. A command's targets come
  # from `commands.operands` below.
  file-write:
    set: shell
    commands: [cp, tee *, sed -i*|--in-place]
    signs: { ignore: ["cp: warning: *"] }
    target: *file
    fallback: command
    importance: high
  file-move:
    tools: [move_file, move_path, mcp__*__move_file]
    commands: [mv, git mv]
    signs: { ignore: ["mv: failed to preserve *", "mv: preserving *"] }
    target: { from: [source, source_path, old_path, from], show: basename }
    fallback: other
    importance: high
  file-remove:
    set: shell
    commands: [rm, unlink, git rm]
    target: *file
    fallback: command
    importance: high
  shell-branch:
    set: shell
    tools: [mcp__git__git_create_branch, mcp__git__git_checkout]
    # The line names the entry, so flags that force or undo something have their own.
    commands: [git switch, git switch -C|--force-create, git checkout -b|-B, git branch,
               git branch -m|-M|-C|-f|--force, git merge, git merge --abort, git rebase, git rebase --abort|--skip,
               git pull, git fetch, git cherry-pick, git cherry-pick --abort|--skip, gh pr checkout]
    target: { show: command }
    signs: { failed: ["Automatic merge failed; *", "error: could not apply {hash}*"] }
    count: calls
    fallback: command
    only-runs: true
  shell-branch-delete:
    set: shell
    commands: [git branch -d|-D|--delete]
    target: { show: text }
    fallback: command
    importance: high
  shell-stash:
    set: shell
    commands: [git stash]
    signs: { ignore: *status-lines }
    count: none
    fallback: command
    only-runs: true
  shell-stash-drop:
    set: shell
    commands: [git stash drop]
    count: none
    fallback: command
    importance: high

  # The set `workplace`, which only the precise style speaks of. A tool that may either read or change is left out.
  issue-read:
    set: workplace
    tools: [mcp__*__issue_read, mcp__*__get_issue, mcp__*__list_issues, mcp__*__search_issues, mcp__*__list_my_issues,
            mcp__*__get_issue_comments, mcp__*__list_sub_issues, mcp__*__get_issue_details,
            mcp__*__get_issue_activity, mcp__*__get_issue_tag_values, mcp__*__search_issue_events,
            mcp__*__getJiraIssue, mcp__*__searchJiraIssuesUsingJql, mcp__*__getTransitionsForJiraIssue,
            mcp__*__getJiraIssueRemoteIssueLinks, mcp__*__listJiraIssueComments, mcp__*__jira_search,
            mcp__*__jira_get_issue*, mcp__*__jira_get_project_issues, mcp__*__jira_get_board_issues,
            mcp__*__jira_get_sprint_issues, mcp__*__jira_get_queue_issues, mcp__*__jira_get_transitions,
            mcp__*__jira_get_worklog, mcp__*__jira_batch_get_changelogs, mcp__linear__list_comments]
    commands: [gh issue view, gh issue list, gh issue status, gh search issues]
    signs: &gh-signs { failed: &gh-errors ["GraphQL: *", "HTTP {n}: *", "*  gh auth login", "error connecting to *",
                                           no git remotes found, "no pull requests found for branch *", "Unknown JSON field: *",
                                           "unknown flag: *", "accepts * arg(s), received *",
                                           "X Pull request * is not mergeable*"] }
    target: &issue
      from: [issue_number, issueNumber, issue_iid, issueIdOrKey, issue_key, issueKey, issueId, issue_id, number, id]
      scope: &repository [owner, repo, project_id]
      max: 24
    only-reads: true
    fallback: other
    importance: low
  issue-open:
    set: workplace
    tools: [mcp__*__create_issue, { name: mcp__*__issue_write, when: { method: create } }, mcp__*__createJiraIssue,
            mcp__*__jira_create_issue]
    commands: [gh issue create]
    signs: { done: &issue-address ["https://*/issues/{n}"], failed: *gh-errors }
    count: calls
    fallback: other
    importance: high
  issue-update:
    set: workplace
    tools: [mcp__*__update_issue, { name: mcp__*__issue_write, when: { method: update } }, mcp__*__sub_issue_write,
            mcp__*__add_sub_issue, mcp__*__assign_copilot_to_issue, mcp__*__editJiraIssue,
            mcp__*__transitionJiraIssue, mcp__*__addWorklogToJiraIssue, mcp__*__jira_update_issue,
            mcp__*__jira_transition_issue, mcp__*__jira_assign_issue, mcp__*__jira_move_issue,
            mcp__*__jira_add_worklog, mcp__*__jira_link_to_epic, mcp__*__jira_create_issue_link,
            mcp__*__jira_create_remote_issue_link, mcp__*__jira_remove_issue_link, mcp__*__jira_add_watcher,
            mcp__*__jira_remove_watcher]
    also-fails: [{ "result:/message": [Issue update failed, No issue updates were requested] }]
    commands: [gh issue edit, gh issue reopen]
    signs: &issue-signs
      done: *issue-address
      failed: *gh-errors
      unchanged: ["! Issue * is already *"]
    target: *issue
    fallback: other
  issue-close:
    set: workplace
    tools: [{ name: mcp__*__update_issue, when: { state: closed } }, { name: mcp__*__update_issue, when: { state_event: close } },
            { name: mcp__*__issue_write, when: { method: update, state: closed } }]
    commands: [gh issue close]
    signs: *issue-signs
    target: *issue
    fallback: other
    importance: high
  pr-read:
    set: workplace
    tools: [mcp__*__pull_request_read, mcp__*__get_pull_request*, mcp__*__list_pull_requests,
            mcp__*__search_pull_requests]
    commands: [gh pr view, gh pr list, gh pr diff, gh pr status, gh search prs]
    signs: *gh-signs
    target: &pull-request { from: [pullNumber, pull_number, pull_request_id, pullRequestId], scope: *repository, max: 24 }
    only-reads: true
    fallback: other
    importance: low
  pr-open:
    set: workplace
    tools: [mcp__*__create_pull_request]
    commands: [gh pr create]
    # An address in the output proves nothing, since gh also prints that of one that exists.
    signs:
      failed: ["a pull request for branch * already exists*", "aborted: you must first push *",
               "*GraphQL: *", "HTTP {n}: *", "*  gh auth login", "error connecting to *"]
    count: calls
    fallback: other
    importance: high
  pr-update:
    set: workplace
    tools: [mcp__*__update_pull_request, mcp__*__update_pull_request_branch, mcp__*__request_copilot_review]
    commands: [gh pr edit, gh pr reopen, gh pr ready, gh pr update-branch]
    signs: &pull-request-signs
      failed: *gh-errors
      unchanged: ["! Pull request * is already closed", "! Pull request * is already open",
                  "! Pull request * is already \"*\"", "*PR branch already up-to-date"]
    target: *pull-request
    fallback: other
  pr-close:
    set: workplace
    tools: [{ name: mcp__*__update_pull_request, when: { state: closed } }]
    commands: [gh pr close]
    signs: *pull-request-signs
    target: *pull-request
    fallback: other
    importance: high
  pr-review:
    set: workplace
    # Without an `event`, a review is a draft that nobody else sees.
    tools: [mcp__*__create_and_submit_pull_request_review, mcp__*__submit_pending_pull_request_review,
            { name: mcp__*__create_pull_request_review, when: { event: &verdicts [APPROVE, REQUEST_CHANGES, COMMENT] } },
            { name: mcp__*__pull_request_review_write, when: { method: [create, submit_pending], event: *verdicts } }]
    commands: [gh pr review]
    signs: *gh-signs
    target: *pull-request
    fallback: other
  pr-merge:
    set: workplace
    tools: [mcp__*__merge_pull_request]
    also-fails: [{ "result:/merged": false }]
    # Without a terminal or one of these flags, gh can only add to a merge queue.
    commands: [gh pr merge -m|-r|-s|--merge|--rebase|--squash]
    signs:
      failed: *gh-errors
      unchanged: ["! The merge strategy for * is set by the merge queue", "! Pull request * is already queued to merge",
                  "! Pull request * was already merged"]
    target: *pull-request
    count: calls
    fallback: other
    importance: high
  comment:
    set: workplace
    tools: [mcp__*__add_issue_comment, mcp__*__add_reply_to_pull_request_comment, mcp__*__add_discussion_comment,
            mcp__*__add_issue_note, mcp__linear__create_comment, mcp__linear__save_comment,
            mcp__*__addCommentToJiraIssue, mcp__*__addOrEditJiraIssueComment, mcp__*__jira_add_comment,
            mcp__*__createConfluenceFooterComment, mcp__*__createConfluenceInlineComment,
            mcp__*__confluence_add_comment, mcp__*__confluence_add_inline_comment,
            mcp__*__confluence_reply_to_comment, mcp__*__notion-create-comment, mcp__*__API-create-a-comment]
    commands: [gh pr comment, gh issue comment]
    signs: *gh-signs
    count: calls
    fallback: other
  ci-check:
    set: workplace
    tools: [mcp__*__actions_get, mcp__*__actions_list, mcp__*__get_job_logs, mcp__*__list_workflow_runs,
            mcp__*__list_workflow_jobs, mcp__*__get_workflow_run, mcp__*__get_workflow_run_logs]
    commands: [gh pr checks, gh run list, gh run view, gh run watch]
    # gh fails when a check has.
    only-runs: true
    count: none
    fallback: other
    importance: low
  repo-read:
    set: workplace
    tools: [mcp__github__get_file_contents, mcp__github__get_commit, mcp__github__list_commits,
            mcp__github__list_branches, mcp__github__list_tags, mcp__github__get_tag, mcp__github__list_releases,
            mcp__github__get_latest_release, mcp__github__get_release_by_tag, mcp__github__get_repository_tree,
            mcp__github__search_code]
    commands: [gh repo view, gh release list, gh release view]
    signs: *gh-signs
    only-reads: true
    foreign-text: true
    count: none
    fallback: other
    importance: low
  page-read:
    set: workplace
    tools: [mcp__*__notion-fetch, mcp__*__notion-search, mcp__*__notion-get-comments, mcp__*__API-retrieve-*,
            mcp__*__API-get-block-children, mcp__*__API-post-search, mcp__*__API-query-data-source,
            mcp__*__getConfluencePage*, mcp__*__getConfluenceContent, mcp__*__getPagesInConfluenceSpace,
            mcp__*__searchConfluence*, mcp__*__confluence_search, mcp__*__confluence_get_page*,
            mcp__*__confluence_get_space_page_tree, mcp__*__confluence_get_comments,
            mcp__*__confluence_get_inline_comments, mcp__*__confluence_get_labels, mcp__linear__get_document,
            mcp__linear__list_documents]
    target: &page { from: [page_id, pageId, /data/page_id, contentId, id], show: id }
    only-reads: true
    fallback: other
    importance: low
  page-create:
    set: workplace
    tools: [mcp__*__notion-create-pages, mcp__*__notion-duplicate-page, mcp__*__API-post-page,
            mcp__*__createConfluencePage, mcp__*__createConfluenceContent, mcp__*__confluence_create_page*,
            mcp__*__confluence_copy_page, mcp__linear__create_document]
    entries: [pages]
    fallback: other
  page-update:
    set: workplace
    tools: [mcp__*__notion-update-page, mcp__*__notion-move-pages, mcp__*__API-patch-page, mcp__*__API-move-page,
            mcp__*__API-update-page-markdown, mcp__*__API-patch-block-children, mcp__*__API-update-a-block,
            mcp__*__updateConfluencePage, mcp__*__updateConfluenceContent, mcp__*__confluence_update_page*,
            mcp__*__confluence_move_page, mcp__*__confluence_add_label, mcp__linear__update_document]
    target: *page
    fallback: other
  message-read:
    set: workplace
    tools: [mcp__*__slack_get_channel_history, mcp__*__slack_get_thread_replies, mcp__*__slack_read_channel,
            mcp__*__slack_read_thread, mcp__*__slack_search_public*, mcp__*__conversations_history,
            mcp__*__conversations_replies, mcp__*__conversations_search_messages]
    count: none
    only-reads: true
    fallback: other
    importance: low
  message-send:
    set: workplace
    tools: [mcp__*__slack_post_message, mcp__*__slack_reply_to_thread, mcp__*__slack_send_message,
            mcp__*__conversations_add_message]
    count: calls
    fallback: other
    importance: high
  email-read:
    set: workplace
    tools: [mcp__*__read_email, mcp__*__search_emails]
    target: { from: [messageId, message_id], show: id }
    only-reads: true
    fallback: other
    importance: low
  email-send:
    set: workplace
    tools: [mcp__gmail__send_email]
    count: calls
    fallback: other
    importance: high
  database:
    set: workplace
    tools: [mcp__*__execute_sql, mcp__*__explain_query, mcp__postgres__*]
    count: none
    fallback: other
  docs-lookup:
    set: workplace
    tools: [mcp__context7__*, mcp__*__resolve-library-id, mcp__*__get-library-docs, mcp__*__query-docs,
            mcp__*__search_docs, mcp__*__search_documentation, mcp__sentry__get_doc]
    foreign-text: true
    count: none
    fallback: other
    importance: low
  app-operate:
    set: workplace
    tools: [mcp__computer-use__*, mcp__*__mobile_click_on_screen_at_coordinates, mcp__*__mobile_double_tap_on_screen,
            mcp__*__mobile_long_press_on_screen_at_coordinates, mcp__*__mobile_swipe_on_screen,
            mcp__*__mobile_type_keys, mcp__*__mobile_press_button, mcp__*__mobile_launch_app,
            mcp__*__mobile_terminate_app]
    count: none
    fallback: other

writers:
  write: [write, write_file, file_write, write_to_file, "editor:create", cline/editor, cline/new_rule, "editor:write",
          fs_write, mcp__*__write_file]
  edit: [edit, multi_edit, notebook_edit, replace, search_replace, edit_file, str_replace, replace_in_file,
         apply_diff, "editor:str_replace", "editor:insert", replace_string_in_file, insert_edit_into_file,
         edit_notebook_file, replace_file_content, fs_append, mcp__*__edit_file]
  patch: [apply_patch, patch]
  # One tool for several jobs: its `command` argument is looked up as "editor:COMMAND".
  editor: [str_replace_based_edit_tool, str_replace_editor, text_editor_code_execution, file_editor,
           developer__text_editor]

# The keys under which tools pass each of these. The first that a call has is taken.
arguments:
  command: [command, cmd, CommandLine]
  workdir: [workdir, working_directory, Cwd]
  # Where a search looks.
  folder: [path, dir_path, directory, target_directory]
  content: [content, file_text, contents, fileText, CodeContent]
  old: [old_string, oldString, old_str, oldText, old_text, oldStr, search]
  new: [new_string, newString, new_str, newText, new_text, newStr, replace]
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
  # With this, a tool that writes files changes nothing.
  dry-run: [dryRun, dry_run]
  # With this, the result of a sub-agent or a command only says that it has started.
  background: [run_in_background, background, is_background, isBackground]
  # With this, a message is for people.
  channel: [channel, channel_id, chat, chat_id, chatId, room, room_id, conversation_id]
  # What a follow-up asks about.
  handle: [session_id, bash_id, shell_id, shellId, task_id, cell_id]
  # What a follow-up types into a command.
  keys: [chars, input]
  plan: [plan]

# What a result says of its call, in a bucket without `fails`. The first lists are of keys at its top.
results:
  error-flag: [isError, is_error]
  exit-code: [exit_code, exitCode, return_code, returnCode, returncode]
  # A command's output: all its streams, or else the first of `output`.
  streams: [stdout, stderr]
  output: [output, formatted_output, aggregated_output]
  success-flag: [success, ok]
  error: [error]
  # With any other key, a result that has an error is a record of something else.
  beside-error: [message, code, details]
  # In a bucket that claims an effect, the value `error` under one of these is a failure.
  kind: [status, object]
  # Where a format records no failure, one of these shows that the call made or found something.
  record: [id, url, html_url, number, sha, key, ts]
  # Values of `status`, in any case. They are a failure for a tool that changes files, and leave another's effect unknown.
  failed-status: [failed, error, failure, declined, rejected, denied]
  # Keys that leave an effect unknown if they hold anything, as `error` does beside other keys.
  errors: [errors, errorMessages, errorMessage, error_message]
  # In a bucket that claims an effect: how a failure's text starts, or ends. `*` is any text on that line, and case counts
  # only after it.
  error-words: ["Error:", "Error *ing *:", "Error code:", Error occurred, "Error in *:", "Error (", Error -, Error!, Error 4, Error 5, "[Error]", "[Errno ", "ENOENT:", "ENOSPC:", "EACCES:", "EPERM:", ❌,
                Error calling, Error creating, Error deleting, Error editing, Error executing, Error sending,
                Error updating, Error while, Error writing, An error occurred, MCP error, "Exception:",
                Traceback (most recent, Failed to, Unable to, Could not, Permission denied, No replacement was performed,
                Invalid patch, Invalid context, Your proposed edit has introduced new syntax error]
  error-ends: [Please fix the issue and try again.]
  # How a line starts that a harness puts above each result.
  labels: ["OBSERVATION:", EXECUTION RESULT of]
  # Small words in the first line that leave an effect unknown, unless it also has one of the second list.
  doubt-words: ["error:", " error ", "error(", "exception:", "failed:", " failed ", " failed.", "failure:", "cannot ",
                could not, unable to, not been applied, does not exist, no such file, already exists, not found,
                is not an absolute path, " is required", no match, " matches for ", tool_use_error, not been read, no changes made,
                " enotdir", " enotfound", " eisdir", " eexist", econnref, econnres, econnab, etimedout,
                " declined", " denied", " rejected", "'success': false"]
  success-words: [successfully, has been updated, has been edited]
  # Words in the first line, which show that a written file was there before.
  updated: [has been updated, Successfully overwrote, Successfully updated, Updated file, File updated,
            Overwrote]

# What is shown as `***`. A URL's password, a JWT and a private key's body always are.
secrets:
  # Anywhere: a prefix, its alphabet, and the fewest characters after it. Where no other word starts so, that is less than
  # the vendor's length, so that a token which was cut short is masked too. `capitals` takes just that many.
  shapes: [ghp_ alphanumeric 16, gho_ alphanumeric 16, ghu_ alphanumeric 16, ghr_ alphanumeric 16, ghs_ dotted 30,
           github_pat_ alphanumeric 16, glpat- dotted 20, gldt- dotted 20, glrt- dotted 20,
           sk- alphanumeric 20, sk- mixed 20,
           sk-proj- url 32, sk-svcacct- url 32, sk-admin- url 32, sk-ant- url 32, sk-or-v1- hex 32,
           sk-lf- url 36, sk-None- url 32, sk_live_ alphanumeric 16, sk_test_ alphanumeric 16, rk_live_ alphanumeric 16,
           rk_test_ alphanumeric 16, whsec_ base64 24, gsk_ alphanumeric 32, xai- alphanumeric 32,
           xoxb- url 16, xoxp- url 16, xoxa- url 16, xoxs- url 16, xoxr- url 16, xoxc- url 16, xoxd- base64 16,
           xoxe- url 16, xapp-1- url 16, hooks.slack.com/services/ base64 40, hooks.slack.com/workflows/ base64 40,
           hooks.slack.com/triggers/ base64 40, AKIA capitals 16, ASIA capitals 16,
           AIza url 30, GOCSPX- url 24, ya29. dotted 32, 1//0 url 40, pypi-AgE url 16, npm_ alphanumeric 32,
           hf_ alphanumeric 30, ntn_ alphanumeric 32, secret_ alphanumeric 43, ATATT3 base64 32, ATCTT3 base64 32,
           sntrys_ base64 16, sntryu_ hex 32, hvs. url 24, hvb. url 24, hvr. url 24, sbp_ hex 32, sbp_v0_ hex 32,
           sb_secret_ url 22, dckr_pat_ url 16, dckr_oat_ url 16, SG. dotted 60, dop_v1_ hex 32, shpat_ hex 32,
           lin_api_ alphanumeric 16]
  # The value of a name that ends in one of these, compared as tool names are. In output, the name must be in capitals.
  names: [password, passwd, passphrase, mysql_pwd, secret, token, api_key, access_key, secret_key,
          secret_key_base, private_key, account_key, encryption_key, signing_key, master_key, service_key,
          service_role_key, license_key, app_key, auth_key, openai_key, anthropic_key, stripe_key, supabase_key,
          authorization, github_pat, db_pass, database_pass, admin_pass, root_pass, user_pass, account_pass, smtp_pass,
          mail_pass, ssh_pass, sudo_pass, become_pass]
  # The same for a name that is written just so, or ends so if it starts with `_`. `PWD` is the working directory.
  exact-names: [Pwd, pwd, pass, pw, Cookie, cookie, _PASS, _PWD, _PAT]
  # A name may go on with one of these, as `API_KEY_PROD` does.
  suffixes: [_PROD, _PRODUCTION, _LIVE, _STAGING, _STAGE, _DEV, _DEVELOPMENT, _TEST, _QA, _LOCAL, _SANDBOX, _OLD, _NEW,
             _PRIMARY, _SECONDARY, _BACKUP, _VALUE, _BASE64, _B64, _V1, _V2]
  # These count in output too, although they are not in capitals.
  output-names: [Authorization, authorization, _authToken, aws_secret_access_key, aws_session_token, SecretAccessKey,
                 SessionToken]
  # These values are no secrets.
  plain-values: ["true", "false", "yes", "no", "0", "1", "null",
                 none, nil, undefined, set, unset, missing, empty, present, enabled, disabled, required, bearer, str, string, int, "%s", "***", "|", "|-", "|+", ">", ">-"]
  # A flag that starts so takes no secret, whatever it ends in. An entry may also be a program and its flag, which may end in `*`.
  switches: [--no-, --with-, --without-, --ask-, --prompt-, --show-, --print-, --use-, --skip-, --disable-, --disabled-,
             --enable-, --generate-, --random-, --require-, --rotate-, --reset-, --delete-, --auth-user-pass,
             psql --password, pg_dump --password, pg_restore --password, createdb --password, dropdb --password,
             createuser --password, pg_dumpall --password,
             mysql --password, mysqldump --password, mysqladmin --password, mariadb --password,
             gcloud --secret*, docker build --secret*, docker buildx --secret*, docker service --secret*,
             podman build --secret*, ansible --private-key, ansible-playbook --private-key, gpg --export*, gpg --list*, grep -*, rg -*, git grep -*]
  # The next three have a program, any operands that it needs, and a flag. These take `user:password`.
  user-flags: [curl -u, curl --user, curl -U, curl --proxy-user, http -a, http --auth]
  # These have the password in the same word.
  password-flags: [mysql -p, mysqldump -p, mysqladmin -p, mariadb -p, mariadb-dump -p, 7z -p, "openssl pass:"]
  # These have it there, or in the next word.
  value-flags: [docker login -p, podman login -p, helm login -p, az login -p, oc login -p, sshpass -p, redis-cli -a,
                mongo -p, mongosh -p, mongodump -p, mongorestore -p, sqlcmd -P, twine upload -p, zip -P, unzip -P,
                ssh-keygen -N, ssh-keygen -P, gh secret set -b, gh secret set --body, curl --oauth2-bearer,
                redis-server --requirepass, keytool -storepass, keytool -keypass]
  # These take a setting's name, and then its value.
  setters: [aws configure set, npm config set, npm set, pnpm config set, yarn config set, git config, poetry config,
            dotnet user-secrets set, pulumi config set]
  # These run the program after them. An entry has their operands, where `*` is any, and their flags that take a value.
  runners: [sudo -u -g -h -p -C -D -R -T -U, doas -u, env -u -C, timeout * -s -k, nice -n, nohup, time, exec, command,
            stdbuf -i -o -e, xargs -I -n -P -d, watch -n, sshpass -p -f, ssh * -i -p -l -o -F -J -L -R -D]
  # These may run a program further on: after `--` or the entry's own word, or where one with a password flag is named.
  launchers: [docker, docker-compose, podman, kubectl, oc, npm, npx, pnpm, yarn, bun, bunx, cargo, go, dotnet, uv, poetry,
              bundle, mise, op, doppler, dotenv, claude, codex, gemini, flock, chroot, ddev, wsl, winpty, find -exec, find -execdir]
  # These launchers run a program only after a word such as `exec`. The first operand there names a container, unless a flag follows it.
  container-tools: [docker, docker-compose, podman, kubectl, oc]
  # The word after their `-c` is a script.
  shells: [sh, bash, zsh, dash, ksh, fish, su]
  # Their words may become a script, so no mask in a waiting call reaches over shell syntax there.
  text-passers: [eval, ssh, watch, tmux, screen, parallel, echo, printf, trap, alias]
  # Where a quoted word such as `'NAME=a b'` is data, and no script: a program's operands, or the value of its flag.
  # `*` is any program, or any word.
  data: [env, env -i, export, declare, declare -x, local, readonly, sudo, sudo -E, curl *, wget *, "* -H", "* --header", "* --env",
         "* --build-arg", "* --from-literal", "* --set", "* -var", docker -e, docker-compose -e, podman -e]

# The types of the blocks in a result.
content:
  text: [text, input_text, output_text]
  image: [image, input_image, image-data]
  audio: [audio]
  binary: [document, media, file, file-data]
  link: [resource_link, web_search_result]
  resource: [resource]

# What a tool with the view `git-status` may call each state of a file.
git-status:
  untracked: ["??", untracked]
  conflicted: [DD, AA, UU, AU, UA, DU, UD, conflicted]
  added: [A, AM, C, added]
  deleted: [D, MD, AD, deleted]
  renamed: [R, RM, renamed]
  modified: [M, MM, T, modified]

# Tools that are treated in their own way.
views:
  git-status: [git_status]
  git-diff: [git_diff]
  agents: [list_agents]
  # Their quoting is not a POSIX shell's, so none of their commands is certain to be read-only.
  foreign-shell: [powershell]
  # Follow-ups that do something else than wait.
  stop: [task_stop, kill_bash, kill_shell, stop_bash, list_bash, stop_powershell, list_powershell,
         list_background_processes, job_kill, kill_terminal, send_input,
         close_agent, resume_agent, interrupt_agent]

# How the precise style finds a member's program.
commands:
  # These say nothing, and succeed unless the output shows their error.
  silent: [cd, set, echo, printf, pwd, "true"]
  # Beside a program's name in the output, these show that it never started.
  missing: [command not found, ": not found", No module named, Missing script, No rule to make target,
            Failed to spawn, failed to run command]
  # With one of these in its output and no sign, a check whose exit code is hidden may never have got to its work.
  trouble: ["error:", "Error:", "error ", ERROR, FAIL, "usage:", "Usage:", "fatal:", not found, ermission denied,
            No such file, ERR_, "Stop.", failed to]
  # With one of these in its output and no sign of success, a member may have done nothing, whatever its exit code.
  nothing-done: [No projects matched the filters, None of the selected packages has, "' is up to date.",
                 Nothing to be done for, No tests found, Ran 0 tests, " deselected"]
  # Errors that may be those of any member with an effect.
  errors: ["fatal: *", "usage: *", "error: unknown *", "error: pathspec *", "curl: ({n}) *",
           "error: branch * not found*", "error: *he branch * is not fully merged*", "error: *annot delete branch *",
           "error: * is not a valid reference", No stash entries found.]
  # What a shell's own errors start with, and those of them after which it may run nothing more.
  shells: ["*sh", "(eval)"]
  gave-up: ["*yntax error*", "*parse error*", "*unexpected EOF*", "*unmatched *", "*ad substitution", "*bad pattern*",
            "*unbound variable", "*parameter not set", "*only variable*", "*division by *", "*Illegal option*",
            "*no matches found: *", "*:{n}: =* not found"]
  # These may end the shell, or change how it runs what follows.
  unfollowed: [eval, source, ., exec, trap, return, logout, alias, builtin, command, enable, shopt, setopt, coproc]
  # The next five are lists of commands: a program, its first operands, and flags of which `|` gives a choice.
  # These print only names, figures and their own errors, so no sign comes from them.
  plain: [cd, pushd, popd, pwd, set, export, unset, exit, wait, sleep, "true", "false", ":", test, "[", "[[",
          source */activate, . */activate, source */.cargo/env, . */.cargo/env, command -v, which, type, ls, tree,
          wc, du, df, stat, nproc, date, whoami, mkdir, rmdir, touch, chmod, ln, rm, mv, cp, kill, pkill, sed -i*,
          grep -q|-c|-l, git add, git status, git rev-parse, git ls-files, git log --oneline,
          git diff --stat|--shortstat|--name-only|--name-status|--quiet, git branch, git switch, git checkout,
          git restore, git reset, git stash, git init, git config, git remote -v, git remote get-url,
          git remote set-url, git tag, git rm, git mv]
  # These print other people's text, as the programs under `shell` do, so any sign may be only quoted.
  quoting: [awk, sed, xargs, less, more, bat, zcat, yq, curl, wget, journalctl, docker logs, kubectl logs, gh api,
            gh search, gh * view, gh * list, gh * diff, gh * checks, gh * watch, git log --format|--pretty,
            git diff --word-diff|--color-words]
  # These put space, `+`, `-` or a line number before each line that they quote.
  prefixing: [git diff, git log, grep -n, rg -n, cat -n, nl]
  # These may fail after they have done some of their work. A wildcard counts as any number of operands.
  piecemeal: [rm * *, rm -r|-R|--recursive, mv * * *, cp * * *, cp -r|-R|-a|--recursive, git mv * * *, cat *, tee,
              sed * * *, git branch * *, git push * * *, git push --all|--mirror|--tags|--follow-tags,
              gh pr merge -d|--delete-branch, gh issue edit * *,
              gh pr create -l|-r|-a|--label|--reviewer|--assignee, grep * * *, rg * * *]
  # These leave out the line that says that they had nothing to do.
  quiet: [git push -q|--quiet|--porcelain]
  # These filters pass on an error that is all of their input.
  passing: [cat, head, tail, tee, sort, uniq]
  # Small words in an output's first or last line, by which a harness says that it refused or put off a command,
  # or stopped it.
  refused: [in background, in the background, user declined, user denied, user rejected, by the user, by user, not allowed, was denied, was blocked,
            was rejected]
  stopped: [timed out, was interrupted, was aborted, was killed, was terminated]
  # What a command acts on: its first words, a placeholder, `_` for any other operand, and the only flags that it may have.
  # A NAME is one of what its bucket counts, a PATH is that if it has a file's extension, a FOLDER holds any number, and a
  # NUMBER is named only if it is one. A last `S` takes several. With `-*`, the word after any other flag is its value.
  operands: [rm NAMES -v --verbose, rm FOLDERS -r -R -d -v --recursive --dir --verbose, unlink NAME,
             git rm NAMES -f -q --force --quiet, git rm FOLDERS -r -f -q --force --quiet,
             mv PATHS _ -f -v --force --verbose, git mv PATHS _ -f -v --force --verbose,
             cp _ PATH -f -p -v --force --verbose, cp _ FOLDER -r -R -a -f -p -v --recursive --archive --force --verbose,
             tee NAMES -a --append, sed _ PATHS -i* -E -r --in-place,
             git branch NAMES -d -D -f -q --delete --force --quiet,
             gh issue edit NUMBERS --remove-milestone -*, gh issue view NUMBER -*, gh issue close NUMBER -*, gh issue reopen NUMBER -*,
             gh pr view NUMBER -*, gh pr diff NUMBER -*, gh pr edit NUMBER -*, gh pr close NUMBER -*,
             gh pr reopen NUMBER -*, gh pr ready NUMBER -*, gh pr update-branch NUMBER -*,
             gh pr review NUMBER -a --approve -*, gh pr merge NUMBER -m -r -s -d --merge --rebase --squash --delete-branch -*]
  # Each operand of these is a member of its own.
  several-targets: [make, mvn*, gradle*]
  # With one of these, a program that fetches may send something. A short one counts anywhere in a cluster.
  sending: [-d, -F, -K, -T, -X, --data*, --form*, --json, --upload-file, --request, --config, --post*, --method,
            --body*, --spider]
  # These run the program after them.
  wrappers: [env, time, timeout, nice, nohup, sudo, xvfb-run, npx, npm exec, bunx, pnpm exec, pnpm dlx,
             yarn dlx, pnpm, yarn, uv run, uvx, poetry run, pipenv run, pdm run, hatch run, python* -m,
             py -m, coverage run, bundle exec, php, mise exec, mise x, rtk]
  # With one of these, a program doesn't do its work.
  idle: [--help, -h, --version, --dry-run, --collect-only]
  # Flags that take a value, where that could be taken for an operand.
  values:
    cargo: [--manifest-path, --config, -C, -Z]
    env: [-u, -C]
    gh: [-R, --repo]
    git: [-C, -c, --git-dir, --work-tree]
    go: [-C, -run, -cpu]
    gradle: &gradle [-p, -x, --project-dir, --exclude-task, --tests]
    gradlew: *gradle
    make: [-C, -f, -I, -o, -W, --directory, --file]
    mvn: &maven [-f, -pl, -P, -s, -T, -rf]
    mvnw: *maven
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
  # PowerShell's, in a script that is plain enough to read as a POSIX shell would.
  Get-Content:
    reads: file
    allow: [-Path, -LiteralPath, -Raw, -Encoding, -TotalCount, -Head, -First, -Tail, -Last, -ErrorAction]
    values: [-Encoding, -TotalCount, -Head, -First, -Tail, -Last, -ErrorAction]
  Get-ChildItem:
    reads: directory
    allow: [-Path, -LiteralPath, -Recurse, -Force, -Name, -File, -Directory, -Filter, -Depth, -ErrorAction]
    values: [-Filter, -Depth, -ErrorAction]
  Select-String:
    reads: pattern
    pattern: true
    expressions: [-Pattern]
    allow: [-Pattern, -Path, -LiteralPath, -SimpleMatch, -CaseSensitive, -Context, -List, -AllMatches]
    values: [-Path, -LiteralPath, -Context]
  Select-Object: { allow: [-First, -Last, -Skip, -ExpandProperty, -Unique] }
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
  nproc:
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
  which: { answers: true }
  whoami:
  # For a program with subcommands, its own entry covers the flags before the subcommand.
  git: { allow: [-C, -P, --no-pager], values: [-C] }
  git status: &git { bucket: shell-git }
  git rev-parse: *git
  git ls-files: *git
  git ls-tree: *git
  git rev-list: *git
  git merge-base: *git
  git describe: *git
  git check-ignore: *git
  git show-ref: *git
  git for-each-ref: *git
  git shortlog: *git
  git ls-remote: { bucket: shell-git, deny: [--upload-pack, --exec] }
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
