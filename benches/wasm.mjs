// `summarize` through wasm, on the same mix of calls as src/group.rs.
import assert from "node:assert/strict";
import { summarize } from "../web/dist/index.js";

const code = (version) =>
  Array.from({ length: 20 }, (_, i) => `    let value_${i + 1} = compute("item", ${(i + 1) % 5 ? 0 : version});\n`).join("");

function block(index) {
  const file_path = `/home/dev/project/src/module_${index}.rs`;
  const [tool, input] = [
    ["Read", { file_path }],
    ["Read", { file_path }],
    ["Grep", { pattern: `fn parse_${index}`, path: "src" }],
    ["Bash", { command: "cargo test --workspace", description: "Run the tests" }],
    ["Edit", { file_path, old_string: code(1), new_string: code(2) }],
  ][Math.floor((index % 10) / 2)];
  return { type: "tool", tool, tool_call_id: `call_${index}`, input: JSON.stringify(input) };
}

for (const count of [10, 1000]) {
  const blocks = Array.from({ length: count }, (_, index) => block(index));
  assert.equal(summarize(blocks).badge.added, count * 0.8);
  const times = 10_000 / count;
  const rounds = Array.from({ length: 21 }, () => {
    const start = performance.now();
    for (let time = 0; time < times; time++) summarize(blocks);
    return ((performance.now() - start) * 1000) / times;
  });
  console.log(`summarize through wasm, ${count} calls: ${rounds.sort((a, b) => a - b)[10].toFixed(1)} µs`);
}
