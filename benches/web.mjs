// The npm package: `summarize` against `JSON.parse` of the same arguments.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { groups } from "../web/dist/ai-sdk.js";
import { summarize, Transcript } from "../web/dist/core.js";
import locale from "../web/dist/locales/en.js";

const code = (version) =>
  Array.from({ length: 20 }, (_, i) => `    let value_${i + 1} = compute("item", ${(i + 1) % 5 ? 0 : version});\n`).join("");

function block(index, hasEdits, result) {
  const file_path = `/home/dev/project/src/module_${index}.rs`;
  const read = ["Read", { file_path }];
  const [tool, input] = [
    read,
    read,
    ["Grep", { pattern: `fn parse_${index}`, path: "src" }],
    ["Bash", { command: "cargo test --workspace", description: "Run the tests" }],
    hasEdits ? ["Edit", { file_path, old_string: code(1), new_string: code(2) }] : read,
  ][index % 5];
  return { type: "tool", tool, tool_call_id: `call_${index}`, input: JSON.stringify(input), result };
}

const ROUNDS = 41;

const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];

/** The mean of a job's runs, in µs. The job is told which run it is. */
function mean(runs, job) {
  const start = performance.now();
  for (let run = 0; run < runs; run++) job(run);
  return ((performance.now() - start) * 1000) / runs;
}

/** Each job's median over rounds that take turns, in µs. */
function medians(runs, ...jobs) {
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map((job) => mean(runs, job)));
  return jobs.map((_, job) => median(rounds.map((round) => round[job])));
}

for (const [name, hasEdits, result] of [
  ["reads, searches and commands", false, "ok"],
  ["one in five a 20-line edit", true, "ok"],
  ["the same with 20 KB results", true, "a line of output ..\n".repeat(1000)],
]) {
  const blocks = Array.from({ length: 100 }, (_, index) => block(index, hasEdits, result));
  assert.equal(summarize(blocks, { locale }).badge?.added, hasEdits ? 80 : undefined);
  const [ours, parse] = medians(100, () => summarize(blocks, { locale }), () => blocks.map(({ input }) => JSON.parse(input)));
  console.log(`100 calls, ${name}: ${ours.toFixed(0)} µs, ${(ours / parse).toFixed(1)}× JSON.parse`);
}

/** The mean over the next 50 calls of a transcript that has `count`, in µs. The events are made beforehand. */
function live(count) {
  const events = Array.from({ length: count + 50 }, (_, index) => ({ ...block(index, true, "ok"), type: "call_finished" }));
  const rounds = Array.from({ length: ROUNDS }, () => {
    const transcript = new Transcript({ locale });
    const add = (index) => transcript.line(transcript.apply(events[index]));
    for (let index = 0; index < count; index++) add(index);
    return mean(50, (run) => add(count + run));
  });
  return median(rounds);
}

// The long one first, which warms the engine up for both.
for (const count of [10_000, 100]) console.log(`an event and its line, after ${count} calls: ${live(count).toFixed(1)} µs`);

const group = (count) => Array.from({ length: count }, (_, index) => block(index, false, "ok"));
const [five, hundred] = [group(5), group(100)];
const [small, large] = medians(200, () => summarize(five, { locale }), () => summarize(hundred, { locale }));
console.log(`a call in a group of 5, against one in a group of 100: ${(small / 5 / (large / 100)).toFixed(2)}×`);

/** A token makes a host group its message again. Its folds are closed, so nothing reads their cards. */
function token(lines) {
  const output = "a line of output\n".repeat(lines);
  const call = (index) => ({ type: "tool-bash", toolCallId: `c${index}`, state: "output-available", input: { command: `make ${index}` }, output });
  const parts = Array.from({ length: 200 }, (_, index) => (index % 5 ? [call(index)] : [{ type: "text", text: "Next." }, call(index)])).flat();
  return () => {
    const folds = groups({ role: "assistant", parts: [...parts] }, { locale, streaming: true });
    flushSync(() => root.render(folds.map(({ summary, cards }, key) => createElement(ToolFold, { key, summary, cards, unstyled: true }))));
  };
}

process.env.NODE_ENV = "production";
const require = createRequire(new URL("../web/", import.meta.url));
const { window } = new (require("jsdom").JSDOM)("<div></div>");
Object.assign(globalThis, { window, document: window.document, navigator: window.navigator });
const [{ createElement, memo }, { flushSync }] = [require("react"), require("react-dom")];
const { ToolFold } = await import("../web/dist/react.js");
const root = require("react-dom/client").createRoot(window.document.querySelector("div"));
const [short, long] = medians(3, token(1), token(500));
console.log(`a token after 200 calls with closed folds: ${(long / 1000).toFixed(1)} ms with 500-line results, ${(long / short).toFixed(2)}× that with 1-line ones`);

/** A token in the last of 20 messages that have 10 calls each. */
function tokenInChat(wrap) {
  const call = (index) => ({ type: "tool-bash", toolCallId: `c${index}`, state: "output-available", input: { command: `make ${index}` }, output: "ok" });
  const messages = Array.from({ length: 20 }, () => ({ role: "assistant", parts: Array.from({ length: 10 }, (_, index) => call(index)) }));
  const Message = wrap(({ message }) => groups(message, { locale }).map(({ summary, cards }, key) => createElement(ToolFold, { key, summary, cards, unstyled: true })));
  const own = require("react-dom/client").createRoot(window.document.createElement("div"));
  return () => {
    messages.push({ ...messages.pop() });
    flushSync(() => own.render(messages.map((message, key) => createElement(Message, { key, message }))));
  };
}

const [bare, memoised] = medians(10, tokenInChat((component) => component), tokenInChat(memo));
console.log(`a token after 20 messages of 10 calls: ${(bare / 1000).toFixed(1)} ms, and ${(bare / memoised).toFixed(0)}× less with memo`);

/** One event, in µs, when each file's edit and write finish in reverse order. */
function reversed(count) {
  const transcript = new Transcript({ locale });
  const pair = (index) => {
    const [edit, write] = [`e${index}`, `w${index}`];
    const file_path = `f${index}.ts`;
    for (const event of [
      { type: "call_started", id: edit, tool: "Edit", input: { file_path, old_string: "a", new_string: "b" } },
      { type: "call_started", id: write, tool: "Write", input: { file_path, content: "c\n" } },
      { type: "call_finished", id: write, result: "ok" },
      { type: "call_finished", id: edit, result: "ok" },
    ])
      transcript.line(transcript.apply(event));
  };
  return mean(count / 2, pair) / 4;
}

reversed(1000);
for (const count of [1000, 10_000]) console.log(`an edit and a write in reverse order, ${count} calls: ${reversed(count).toFixed(1)} µs an event`);

for (const runtime of ["node", "bun"]) {
  const run = () => spawnSync(runtime, [fileURLToPath(new URL("first-view.mjs", import.meta.url))], { encoding: "utf8" });
  if (run().error) continue;
  const runs = Array.from({ length: ROUNDS }, () => run().stdout.split(" ").map(Number));
  const [load, view, rows] = [0, 1, 2].map((step) => median(runs.map((times) => times[step])).toFixed(0));
  console.log(`toolfold/terminal in ${runtime}: import ${load} ms, first View ${view} ms, first rows ${rows} ms`);
}
