// The tables in `tests/cases/`, which the Rust runtime passes too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { escapeLine, findLocale, summarizeTurns } from "toolfold";
import { cards } from "toolfold/cards";
import locale from "toolfold/locales/en";
import { inRepo, tool } from "./support.js";

function check(name, key, answer) {
  test(`the cases of ${name}`, () => {
    const lines = readFileSync(inRepo(`tests/cases/${name}.jsonl`), "utf8")
      .trimEnd()
      .split("\n");
    const cases = lines.map((line) => JSON.parse(line));
    const faults = cases
      .filter((one) => answer(one) !== one[key])
      .map((one) => `${answer(one)} for ${JSON.stringify(one)}`);
    assert.deepEqual(faults, []);
  });
}

const cardOf = (call, turn) => cards({ cwd: "/w", ...turn, blocks: [call] }, { locale })[0];

check("lines", "line", ({ turn, style }) =>
  summarizeTurns([turn], { style })[0]
    .map(({ line }) => line)
    .join("\n"),
);
const targetOf = (call) =>
  cardOf(call)
    .title.map(({ text }) => text)
    .join("")
    .slice(call.tool.length + 1, -1);
check("commands", "shown", ({ command, outcome }) =>
  targetOf(tool("sh", { command }, { like: "bash", outcome })),
);
check("arguments", "shown", ({ input, outcome }) => targetOf(tool("own", input, { outcome })));
check("outputs", "shown", ({ output, streams }) => {
  const call = tool("bash", {}, { result: output, tool_call_id: "1" });
  return cardOf(call, { active: streams, runningIds: ["1"] }).body[0].text;
});
check("times", "milliseconds", ({ given }) => cardOf(tool("a", {}, { started_at: given })).started_at);
check("languages", "tag", ({ wishes }) => findLocale(wishes).tag);
check("escapes", "escaped", ({ text, markup }) => escapeLine(text, markup));
