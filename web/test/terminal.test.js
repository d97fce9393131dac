import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { findLocale } from "toolfold";
import { fitLine, View } from "toolfold/terminal";
import { inRepo, tool } from "./support.js";

test("a line fits its cells in any script, with an application's own phrases", () => {
  const blocks = [tool("get_order", { order_id: 1001 }), tool("bash", {}, { is_error: true })];
  const line = (width, more) =>
    fitLine(blocks, { width, locale: "zh", phrases: inRepo("examples/orders/phrases"), ...more }).line;
  assert.deepEqual(
    [line(80), line(24)],
    ["查询了订单 1001，运行了 1 条命令 · 1 个失败", "查询了订单 1… · 1 个失败"],
  );
  assert.throws(() => line(80, { style: "terse" }), /^TypeError: toolfold: .*terse/);
});

test("a view gives each row once as final, with a command's own colours", () => {
  const view = new View();
  const texts = (rows) => rows.map(({ text }) => text);
  view.apply({ type: "call_started", id: "1", tool: "Bash", input: { command: "make" } });
  assert.deepEqual(
    [view.takeFinalRows(40), texts(view.liveRows(40))],
    [[], ["● #1 Bash(make)", "  ⎿  Running…", ""]],
  );
  view.apply({ type: "call_finished", id: "1", result: "\x1b[35mok\x1b[2J" });
  view.apply({ type: "turn_ended" });
  const rows = view.takeFinalRows(40);
  assert.deepEqual([texts(rows), view.liveRows(40)], [["● #1 Bash(make)", "  ⎿  ok", ""], []]);
  assert.deepEqual(rows[1].spans.at(-1), { role: "text", text: "ok", colour: 5 });
});

test("a view toggles a region's part, and changes its options and its appearance", () => {
  const view = new View({ style: "precise", appearance: { result_rows: 1, glyphs: { call: "*" } } });
  view.pushTurn({ blocks: [tool("Bash", { command: "cargo test" }, { result: "a\nb", exit_code: 0 })] });
  const texts = () => view.rows(40).map(({ text }) => text.trim());
  assert.deepEqual(texts(), ["* #1 Bash(cargo test)", "⎿  a", "… +1 line", ""]);
  const [{ part }] = view.rows(40)[1].regions;
  view.toggle(part);
  view.setOptions({ locale: "de", appearance: { numbers_calls: false } });
  assert.deepEqual(texts(), ["* Bash(cargo test)", "⎿  a", "b", ""]);
  assert.deepEqual([view.textToCopy(part), view.line(40).text], ["a\nb", "Tests ausgeführt"]);
  assert.throws(() => view.apply({ type: "output" }), /^TypeError: toolfold: .*needs an `id`/);
});

test("phrases come from memory too, and a compiled locale is refused", () => {
  const phrases = { "en/summary.ftl": "todo =\n  .past-count = made plans\n" };
  assert.equal(fitLine([tool("todo_write")], { width: 40, phrases }).line, "Made plans");
  assert.throws(() => new View({ phrases: { "en/summary.ftl": "todo = {" } }), /phrases\/en\/summary.ftl:1/);
  assert.throws(() => new View({ locale: findLocale("de") }), /^TypeError: toolfold: `locale` must be a tag/);
});

test("the Ink example asks in a pseudo-terminal, and prints each final row once", async () => {
  const command = "stty cols 60 rows 30; npm run --silent example:ink";
  const child = spawn("script", ["-qec", command, "/dev/null"], {
    cwd: inRepo("web"),
    env: { ...process.env, CI: "false", LANG: "C" },
  });
  const keys = [
    ["Refuse (n)", "y"],
    ["❯ Allow", "\r"],
  ];
  let output = "";
  // Ink listens for a key only some time after it has drawn the question, so the key is pressed until it is heard.
  const typist = setInterval(() => {
    const [, key] = keys.findLast(([question]) => stripVTControlCharacters(output).includes(question)) ?? [];
    if (key && child.stdin.writable) child.stdin.write(key);
  }, 50);
  child.stdin.on("error", () => clearInterval(typist));
  for await (const chunk of child.stdout.setEncoding("utf8")) output += chunk;
  clearInterval(typist);
  const times = (text) => stripVTControlCharacters(output).split(text).length - 1;
  assert.deepEqual(["Round the discount once", "Exit code 101", "Changed 1 file"].map(times), [1, 1, 1]);
});
