// Seeded random transcripts and event streams.

const PATHS = [
  "a.rs",
  "./a.rs",
  "/w/a.rs",
  "src/a.rs",
  "src//b.rs",
  "lib/b.rs",
  "C:\\w\\c.ts",
  "/etc/hosts",
  "日本語.md",
  "a b.txt",
  "x\u001b[31m.rs",
  "<b>.js",
  "",
  "src/",
  "é\n.py",
];
const TEXTS = [
  "",
  " ",
  "ok",
  "one\ntwo\n",
  "a\tb\r\nc",
  "10%\r100%",
  "\u001b[1mbold\u001b[0m",
  "see https://me:secret@host.example/a?token=1",
  "مرحبا \u202eworld",
  "👩‍👩‍👧 a very long pattern that must be cut short 日本語",
  "Exit code 2",
  " M a.rs\n?? b.rs\n",
  "done (3 replacements)",
  "Task #1 created",
  "[main 1a2b3c4] x\n ! [rejected] main -> main",
  "  1a2b..3c4d  main -> main",
  "bash: cd: src: No such file\ncat: a.rs: No such file",
  "sh: cargo: command not found",
  "test result: ok\nsrc",
  "Error: no",
  'DB_PASS=made;Up\n"API_KEY": "made up",\nA_SECRET: madeUp\nx = "A_TOKEN=" + y',
  "see -ghp\\_madeUpEXAMPLEmadeUp. or ghp_made",
  "postgres://me:madeUp",
  "a-1-API_KEY: str = 'madeUp' # é\nB_TOKEN = made'Up1\nAuthorization: Basic madeUp\nA_PASS=\"made",
  "1 failed, 2 passed in 0.1s\nerror: could not compile `a`",
  "rm: cannot remove 'a': No such file\nfatal: no",
  "bash: -c: line 1: syntax error near `)'",
  "The file a.rs has been updated.",
  '{"exit_code": 1, "stdout": ""}',
  '{"error": "no"}',
  "\ufeff",
  "API_KEY=madeUp; curl -u me:madeUp --token x",
  "ghp_madeUpEXAMPLEmadeUp eyJmadeUpHeaderPart.eyJmadeUp.x",
  "-----BEGIN PRIVATE KEY-----\nMADEUPmadeupMADEUPmadeup\nMADE==\n-----END PRIVATE KEY-----",
  "http://api:8080/?to=a@b.example a\u200db \u009b2J",
  '{"sky": "\\u6674", "answers": {"db": {"answers": ["a"]}}}',
];
const CODE = [
  "let a = 1;",
  "let a = 2;",
  "let b = f(a);",
  "}",
  "",
  "// 注释 one",
  "// 注释 two",
  "\treturn;",
];
const COMMANDS = [
  "ls",
  "ls -la src",
  "cat a.rs",
  "cat a.rs b.rs | head -5",
  "sed -n 1,5p a.rs",
  "sed -i s/a/b/ a.rs",
  "rg -n 'fn main' src",
  "grep -r x .",
  "cargo test --workspace",
  "npm run build",
  "git commit -m 'a b'",
  "git add -A",
  "git status",
  "git push",
  "git diff",
  "cd src",
  "cd /w",
  "echo hi",
  "echo $(rm x)",
  "cat *.rs",
  "cat a > b",
  "FOO=1 timeout 60 pytest -q",
  "find . -name '*.rs'",
  "find . -delete",
  "bash -lc 'cat a.rs'",
  "ship release",
  "npm install",
  "rm -rf x",
  "cat <<EOF\nx\nEOF",
  "diff a b",
  "cat 'a",
  "cargo fmt --check",
  "uv run ruff check",
  "git push 2>&1 | tail -3",
  "git push -n",
  "(cd a && npm test)",
  "set -eo pipefail",
  "exit 1",
  "make clean test",
  "ls a.txt",
  "git diff --quiet",
  "sleep 1 &",
  "if true; then git push; fi",
  "__proto__",
  "rm a",
  "gh pr create",
  "curl -s https://a.example/x",
  "curl -H 'Authorization: Bearer madeUp' -d x https://a.example",
  "Get-Content src\\a.rs",
  "mysql -pmadeUp\r#",
  "cat src/a.rs",
  "! git push -q",
  "for a in b; do rm $a; done",
  "case a in b) git push ;; esac",
  "{ pytest; exit; } 2>/dev/null",
  "f() { git commit; }",
  "eval a",
  "docker run -e 'A_TOKEN=made up' b mysql -p'madeUp' --run='pw=é (a'",
  "npm run a -- --token=madeUp 'host=a password=made;Up b=1' -H 'Cookie: a b'",
  "# a note\ncd /w",
  "A_TOKEN='made up'\"$b\"c\\ d sudo -u me mysql -pmadeUp",
  "pw=/; rm -- --token $pw",
  'bash -c "curl -su me:made\\"Up \'a.example/?key=1&token=madeUp&b=2\'"',
  "echo `ssh a 'PASSWORD=madeUp go'`",
  'cat <<E\nAPI_KEY="made up" $(a)\nE',
  "gh issue create",
  "npx tsc | tee log",
  "mv a.rs b.rs src/",
  "mv b.rs c.rs",
  "git branch -D a",
  "GH_REPO=a/b gh issue edit 1 --add-label x 2",
  "gh pr view 7",
];
const URLS = [
  "https://example.com/a",
  "https://me:pw@Example.com:8080/b?key=1#c",
  "example.org",
  "read https://a.example and https://b.example.",
  "",
];

/** A source of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function generator(seed) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const rarely = (odds, make) => (below(odds) === 0 ? make() : undefined);
  const [path, text] = [() => pick(PATHS), () => pick(TEXTS)];
  const code = () => some(9, () => pick(CODE)).join("\n");
  const command = () =>
    [pick(COMMANDS), ...some(2, () => pick([" && ", "; ", " | ", "\n", " || "]) + pick(COMMANDS))].join("");
  const patch = () =>
    `*** Begin Patch\n${pick(["*** Add File: n.rs\n+x\n+y\n", "*** Delete File: a.rs\n", ""])}*** Update File: ${pick(["a.rs", "src/a.rs"])}\n${pick(["", "*** Move to: m.rs\n"])}@@\n let\n-a = 1\n+a = 2\n*** End Patch`;

  const tools = [
    () => [pick(["Read", "read_file"]), { file_path: path(), limit: rarely(3, () => 5) }],
    () => ["Write", { file_path: path(), content: code(), dryRun: rarely(9, () => true) }],
    () => [
      "Edit",
      { file_path: path(), old_string: code(), new_string: code(), replace_all: rarely(5, () => true) },
    ],
    () => [
      "MultiEdit",
      { file_path: path(), edits: some(2, () => ({ old_string: code(), new_string: code() })) },
    ],
    () => ["apply_patch", pick([patch(), { input: patch() }])],
    () => ["Bash", { command: command(), description: rarely(2, text) }],
    () => ["Bash", { command: command() }],
    () => [
      "shell",
      {
        command: pick([
          ["bash", "-lc", command()],
          ["cat", "a b"],
          ["apply_patch", patch()],
        ]),
        workdir: rarely(3, () => "/w/src"),
      },
    ],
    () => [pick(["Grep", "Glob"]), { pattern: text(), path: rarely(3, path) }],
    () => [
      pick(["mcp__github__create_issue", "github.get_issue", "mcp__db__drop", "db/list"]),
      { password: text(), a: { token: 7 } },
    ],
    () => [pick(["write_stdin", "ExitPlanMode"]), { session_id: 7, chars: text(), plan: rarely(2, text) }],
    // Damaged arguments.
    () => [
      "Read",
      pick([
        '{"path": "a.rs", "limit": NaN}',
        '{"path": "a\tb"}',
        '{"path": 1234567890123456789}',
        '{"path": "a.r',
      ]),
    ],
    () => [pick(["LS", "list_dir", "delete_file"]), { path: rarely(2, path) }],
    () => ["WebFetch", { url: pick(URLS) }],
    () => ["WebSearch", { query: text() }],
    () => [
      pick(["Task", "Skill", "SendMessage"]),
      {
        description: text(),
        subagent_type: rarely(2, () => "explore"),
        skill: "pdf",
        run_in_background: rarely(4, () => true),
        channel: rarely(5, () => "#a"),
        to: pick(["a", "b"]),
        message: text(),
      },
    ],
    () => [
      "TodoWrite",
      { todos: some(3, () => ({ content: text(), status: pick(["pending", "in_progress", "completed"]) })) },
    ],
    () => [
      pick(["TaskCreate", "TaskUpdate"]),
      pick([{ subject: text() }, { taskId: "1", status: "completed" }]),
    ],
    () => [
      "AskUserQuestion",
      { questions: some(2, () => ({ question: text(), options: [{ label: text() }, "no"] })) },
    ],
    () => [
      pick([
        "git_status",
        "git_diff",
        "BashOutput",
        "KillShell",
        "wait_agent",
        "TaskList",
        "mcp__db__query",
        "frobnicate",
        "",
      ]),
      pick([{}, { a: [1, null], b: text() }, text(), undefined]),
    ],
    () => [
      pick(["mcp__jira__new_ticket", "mcp__x__ticket_write"]),
      {
        action: pick(["open", "update"]),
        id: pick([7, "T-123456789"]),
        board: pick(["a", "b"]),
        fields: { state: "closed" },
      },
    ],
    () => [
      pick(["book_flight", "book_hotel", "get_weather", "search_flights"]),
      {
        flight: rarely(2, text) ?? "2",
        city: pick([text(), ["Oslo", "Lima"]]),
        to: text(),
        Passenger: text(),
        price: 2,
      },
    ],
    () => [
      pick(["get_issue", "mcp__claude_ai_Linear__get_issue", "update_issue", "notion-fetch", "move_file"]),
      {
        id: pick([7, "ENG-7", "eng-7", "https://a.example/7"]),
        owner: rarely(3, text),
        state: rarely(3, () => "closed"),
        source: rarely(2, path),
      },
    ],
    () => ["book_flight", pick([text(), ["A", 5], { flight: [text(), "2"] }])],
    () => [
      "ask_user",
      {
        question: text(),
        header: rarely(2, text),
        options: rarely(2, () => pick([[text()], [15], text(), [{ label: "a", price: 1 }], '["a"]'])),
        why: text(),
      },
    ],
    () => ["export", { dry: pick([true, false]), options: [{ format: text() }] }],
  ];
  const result = () =>
    pick([
      text,
      text,
      text,
      () => ({ ticket: { id: below(3) }, rows: below(30) }),
      () => [
        { type: "text", text: text() },
        { type: "image", mimeType: "image/png" },
      ],
      () => ({ content: [{ type: "text", text: '{"rows": 1}' }] }),
      () => ({ entries: [{ name: "src", is_dir: true }] }),
      () => undefined,
      () =>
        pick([
          { stdout: text(), exitCode: below(3) },
          { ok: false },
          { status: "failed" },
          { content: [], isError: true },
          { error: { a: 1 }, id: 1 },
        ]),
    ])();
  const change = () => ({
    path: pick(PATHS.slice(0, 6)),
    op: pick(["create", "modify", "delete"]),
    ...rarely(2, () => ({ added: below(2000), removed: below(3) })),
    diff: rarely(2, () => "@@ -3,2 +3,2 @@\n x\n-old word\n+new word\n"),
  });
  const start = () => {
    const [tool, input] = pick(tools)();
    const json = typeof input === "object" ? JSON.stringify(input) : input;
    return {
      tool,
      input: pick([input, input, json, json, json?.slice(0, below(json.length)).toWellFormed()]),
    };
  };
  const finish = () => ({
    result: result(),
    is_error: rarely(8, () => true),
    outcome: rarely(8, () =>
      pick(["failed", "cancelled", "not_started", "running", "waiting", "waiting", "allowed"]),
    ),
    cancellation: rarely(12, () => pick(["refused", "interrupted", "bored"])),
    exit_code: rarely(6, () => pick([0, 1, 2, 124])),
    unconfirmed: rarely(6, () => true),
    changes: rarely(12, () => some(2, change)),
    duration_ms: rarely(3, () => below(5_000_000)),
  });
  const id = () => `c${below(8)}`;
  const block = (depth) => {
    if (below(5) === 0)
      return {
        type: pick(["text", "thinking", "thinking", "notice", "prompt"]),
        text: text(),
        duration_ms: rarely(3, () => below(9000)),
        level: rarely(2, () => "warning"),
      };
    const children = depth > 0 ? rarely(10, () => some(3, () => block(depth - 1))) : undefined;
    return {
      type: "tool",
      tool_call_id: id(),
      ...start(),
      ...finish(),
      children,
      background: rarely(15, () => true),
      started_at: rarely(4, () => 1_700_000_000_000 + below(90_000)),
    };
  };
  const end = () => ({
    status: rarely(3, () => pick(["done", "failed", "interrupted"])),
    turnFiles: rarely(6, () => some(2, change)),
  });
  const turn = () => ({
    prompt: rarely(2, text),
    cwd: rarely(2, () => "/w"),
    blocks: some(8, () => block(2)),
    active: rarely(3, () => true),
    runningIds: some(2, id),
    spawnNames: rarely(10, () => ["scout"]),
    ...end(),
  });
  const events = [
    () => ({ type: "call_started", id: id(), ...start() }),
    () => ({ type: "call_started", id: id(), ...start() }),
    () => ({ type: "call_finished", id: id(), ...finish() }),
    () => ({ type: "call_finished", id: id(), ...start(), ...finish() }),
    () => ({ type: pick(["call_waiting", "call_approved", "retracted"]), id: id() }),
    () => ({
      type: pick(["arguments", "output"]),
      id: id(),
      text: pick(['{"file_path":', '"a.rs"}', "x"]),
      seq: rarely(2, () => below(3)),
    }),
    () => ({ type: pick(["text", "thinking", "notice", "prompt"]), id: `t${below(4)}`, text: text() }),
    () =>
      pick([
        { type: "turn_started", prompt: text(), cwd: "/w" },
        { type: "turn_ended", ...end() },
      ]),
  ];
  const event = () => ({
    ...pick(events)(),
    turn: rarely(8, () => `u${below(2)}`),
    under: rarely(10, id),
    at: rarely(3, () => 1_700_000_000_000 + below(90_000)),
  });
  return { pick, some, turn, event };
}
