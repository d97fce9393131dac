import assert from "node:assert/strict";
import { test } from "node:test";
import { summarize } from "toolfold";
import { seeded } from "./random.js";
import { tool } from "./support.js";

/** The length of the longest common subsequence, by the textbook's table. */
function common(old, now) {
  let row = Array(now.length + 1).fill(0);
  for (const line of old) {
    const above = row;
    row = [0];
    for (const [at, other] of now.entries())
      row.push(line === other ? above[at] + 1 : Math.max(above[at + 1], row[at]));
  }
  return row[now.length];
}

test("a badge is the shortest diff, of alike texts and of unlike ones", () => {
  const below = seeded(1);
  for (let round = 0; round < 3000; round++) {
    const [kinds, odds, ending] = [2 + below(30), 2 + below(12), below(2) ? "\n" : "\r\n"];
    const lines = (most) => Array.from({ length: below(most + 1) }, () => "x".repeat(below(kinds)));
    const old = lines(60);
    const now = old.flatMap((line) => (below(odds) === 0 ? lines(3) : line));
    const input = {
      path: "a",
      old_string: old.map((line) => `${line}\n`).join(""),
      new_string: now.map((line) => line + ending).join(""),
    };
    const kept = common(old, now);
    const badge = { added: now.length - kept, removed: old.length - kept, estimate: false };
    assert.deepEqual(summarize([tool("edit", input)]).badge, badge, JSON.stringify(input));
  }
});
