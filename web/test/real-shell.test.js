// The Rust test of the same name holds these lines against what the scripts really did.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { summarizeTurns } from "toolfold";
import { inRepo } from "./support.js";

test("scripts that ran in real bash get the lines of the Rust runtime", () => {
  const printed = execFileSync("cargo", ["run", "--quiet", "--example", "shell_runs"], {
    cwd: inRepo(""),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  for (const run of printed.trimEnd().split("\n")) {
    const { turn, line } = JSON.parse(run);
    const [[summary]] = summarizeTurns([JSON.parse(turn)], { style: "precise" });
    assert.equal(summary.line, line, turn);
  }
});
