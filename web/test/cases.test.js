// The tables in `tests/cases/`, which the Rust runtime passes too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findLocale, summarizeTurns } from "toolfold";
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
check("commands", "shown", ({ command, outcome }) => {
  const { title } = cardOf(tool("sh", { command }, { like: "bash", outcome }));
  return title
    .map(({ text }) => text)
    .join("")
    .slice("sh(".length, -1);
});
check("outputs", "shown", ({ output, streams }) => {
  const call = tool("bash", {}, { result: output, tool_call_id: "1" });
  return cardOf(call, { active: streams, runningIds: ["1"] }).body[0].text;
});
check("times", "milliseconds", ({ given }) => cardOf(tool("a", {}, { started_at: given })).started_at);
check("languages", "tag", ({ wishes }) => findLocale(wishes).tag);
