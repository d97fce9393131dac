// `npx toolfold summary` and `show`, against the binary.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRepo, scratch } from "./support.js";

const options = {
  cwd: inRepo(""),
  encoding: "utf8",
  env: { ...process.env, LC_ALL: "fr_FR.UTF-8", TZ: "Asia/Kolkata" },
};
execFileSync("cargo", ["build", "--quiet", "-p", "toolfold-cli"], { cwd: inRepo("") });

const npx = (args, input) => spawnSync("node", ["web/dist/cli.js", ...args], { ...options, input });
const binary = (args, input) => spawnSync(inRepo("target/debug/toolfold"), args, { ...options, input });

function assertSame(args, input) {
  const [own, theirs] = [npx, binary].map((run) => run(args, input));
  assert.deepEqual([own.status, own.stdout], [theirs.status, theirs.stdout], args.join(" "));
  return own;
}

test("it prints what the binary prints", () => {
  for (const command of [
    "summary",
    "summary --json --isolate --lang ar --time",
    "summary --format slack --per turn --style precise --names 2",
    "summary --width 30 --fit smart --color always",
    "--lang de show",
    "show --full --width 50 --lines all",
    "show --plain --no-merge --lines 1 --lang en-XA",
    "show --format markdown --max-bytes 1500 --from claude",
    "show --format html --full --phrases examples/orders/phrases",
  ]) {
    const { status, stdout } = assertSame([...command.split(" "), "examples/session.jsonl"]);
    assert.ok(status === 0 && stdout.length > 0, command);
  }
});

test("it reads a pipe, and refuses what the binary refuses", () => {
  assert.equal(
    assertSame(["summary", "--lang", "en"], '{"type": "call_finished", "id": "1", "tool": "bash"}').stdout,
    "Ran a command\n",
  );
  assert.match(assertSame(["show"], "no JSON").stderr, /^toolfold: standard input: line 1/);
  assert.match(assertSame(["show", "none.jsonl"]).stderr, /^toolfold: none.jsonl: /);
  for (const flags of [
    "--format slack",
    "--width wide",
    "--format html --max-bytes 9",
    "--per turn",
    "--unknown",
  ])
    assert.equal(assertSame(["show", "examples/session.jsonl", ...flags.split(" ")]).status, 2);
});

test("it joins a sub-agent's own file to its call", () => {
  const folder = scratch();
  const record = (role, block, more) =>
    JSON.stringify({ type: role, sessionId: "s", message: { role, content: [block] }, ...more });
  const call = (name, input, more) =>
    [
      record("assistant", { type: "tool_use", id: name, name, input }),
      record("user", { type: "tool_result", tool_use_id: name, content: "ok" }, more),
    ].join("\n");
  mkdirSync(join(folder, "main/subagents"), { recursive: true });
  writeFileSync(
    join(folder, "main.jsonl"),
    call("Agent", { description: "Look" }, { toolUseResult: { agentId: "a1" } }),
  );
  writeFileSync(join(folder, "main/subagents/agent-a1.jsonl"), call("Read", { file_path: "inner.rs" }));
  assert.match(assertSame(["show", "--format", "markdown", join(folder, "main.jsonl")]).stdout, /inner\.rs/);
});
