// What the package adds to a page. The figures in docs/performance.md are those that this prints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { inRepo, travelGrammar } from "./support.js";

const CHAT = 'export * from "toolfold/ai-sdk"; export * from "toolfold/react";';

const [own, builtIn] = [travelGrammar([]).folder, inRepo("web/dist/locales")];

/** Each budget is in KB, minified and gzipped, without React. Raise one only for something that users gain. */
for (const [name, grammar, more, budget] of [
  ["the line, own tools only", own, "", 24.5],
  ["the same with the AI SDK adapter and React", own, CHAT, 53.5],
  ["the line, every set", builtIn, "", 54.5],
  ["the same with the AI SDK adapter and React", builtIn, CHAT, 81],
]) {
  test(`${name} stays within ${budget} KB`, (t) => {
    const contents = `export { summarize } from "toolfold/core"; export { default } from ${JSON.stringify(`${grammar}/en.js`)}; ${more}`;
    const [file] = buildSync({
      stdin: { contents, resolveDir: inRepo("web/test") },
      bundle: true,
      minify: true,
      charset: "utf8",
      format: "esm",
      external: ["react"],
      tsconfigRaw: "{}",
      write: false,
    }).outputFiles;
    const size = gzipSync(file.contents, { level: 9 }).length / 1000;
    t.diagnostic(`${size.toFixed(1)} KB`);
    assert.ok(size <= budget, `${size} KB`);
  });
}
