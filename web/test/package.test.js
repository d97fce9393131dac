import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { inRepo, install, run, scratch } from "./support.js";

const { project, write } = install(inRepo("web"));

test("the examples in the docs run in Node and print what they say", () => {
  for (const page of ["web/README.md", "docs/web.md", "docs/export.md"]) {
    const examples = [...readFileSync(inRepo(page), "utf8").matchAll(/```js\n(.*?)```/gs)].map(
      (match) => match[1],
    );
    assert.ok(examples.length > 0);
    for (const example of examples) {
      write("example.js", `import "toolfold/element";\n${example}`);
      const promised = [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map((match) => `${match[1]}\n`);
      assert.equal(run(project, "node", "example.js"), promised.join(""));
    }
  }
});

test("the React example in the docs renders", () => {
  const [, contents] = readFileSync(inRepo("docs/web.md"), "utf8").match(/```tsx\n(.*?)```/s);
  const message = {
    role: "assistant",
    parts: [{ type: "tool-bash", toolCallId: "1", state: "input-available" }],
  };
  const show = `import { renderToString } from "react-dom/server"; console.log(renderToString(<Message message={${JSON.stringify(message)}} streaming />));`;
  const stdin = { contents: contents + show, loader: "tsx", resolveDir: project };
  buildSync({
    stdin,
    bundle: true,
    jsx: "automatic",
    platform: "node",
    nodePaths: [inRepo("web/node_modules")],
    outfile: `${project}/react.cjs`,
  });
  assert.match(run(project, "node", "react.cjs"), /<summary.*Running a command/);
});

test("its types check, and so do the manual's examples, where a message's tools reach `except` and `renderCard`", () => {
  const { project, write } = install(inRepo("web"), inRepo("web/wasm"));
  const examples = [...readFileSync(inRepo("docs/web.md"), "utf8").matchAll(/```tsx\n(.*?)```/gs)];
  for (const [index, [, example]] of examples.entries()) write(`example${index}.tsx`, example);
  write(
    "typed.tsx",
    `import { summarizeTurns } from "toolfold"; import { fromAiSdk } from "toolfold/read"; import "toolfold/element";
     import type { ModelMessage, UIMessage } from "ai"; import { groups } from "toolfold/ai-sdk"; import locale from "toolfold/locales/en"; import { ToolFold } from "toolfold/react";
     document.createElement("tool-fold").summary = summarizeTurns(fromAiSdk([]))[0][0];
     // @ts-expect-error
     summarizeTurns([{ blocks: [{ type: "nope" }] }]);
     declare const typed: UIMessage<unknown, {}, { map: { input: { city: string }; output: string } }>;
     declare const loose: UIMessage[] | ModelMessage[];
     groups(loose, { locale, except: ["any"] });
     // @ts-expect-error
     groups(typed, { locale, except: ["mpa"] });
     // @ts-expect-error
     <ToolFold {...groups(typed, { locale })[0]} renderCard={(_, usual, call) => (call.tool === "map" ? call.input?.town : usual)} />;`,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    jsx: "react-jsx",
    skipLibCheck: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
  const { stdout } = spawnSync(inRepo("web/node_modules/.bin/tsc"), { cwd: project, encoding: "utf8" });
  assert.deepEqual([examples.length, stdout], [2, ""]);
});

test("the command line makes, checks, previews and compiles a locale, and tests goldens", () => {
  const toolfold = (...args) =>
    spawnSync("npx", ["--offline", "toolfold", ...args], { cwd: project, encoding: "utf8" });
  assert.match(toolfold("phrases", "new", "sl", "--dir", "phrases").stdout, /wrote phrases.sl.summary\.ftl/);
  assert.match(toolfold("phrases", "new", "sl", "--dir", "phrases").stderr, /nothing was written/);
  assert.equal(toolfold("phrases", "check", "phrases").status, 0);
  assert.match(toolfold("phrases", "status").stdout, /^sl +0% .* still in English\n {2}the default line/);
  write("phrases/sl/terminal.ftl", "call-failed = Napaka \n");
  assert.match(toolfold("phrases", "sync").stdout, /^sl: \d+ added/m);
  assert.deepEqual(
    [toolfold("phrases", "check").status, toolfold("phrases", "check", "--strict").status],
    [0, 1],
  );
  assert.match(toolfold("phrases", "preview", "--lang", "en,zh").stdout, /read 2 files/i);
  assert.equal(toolfold("phrases", "test", inRepo("tests/golden")).status, 0);
  write("taken/en.js", "mine");
  assert.match(
    toolfold("compile", "phrases", "--out", "taken").stderr,
    /en\.js is not the compiler's own file/,
  );
  write("phrases/en/summary.ftl", "\ncommand =\n  .past-count = ran { $nothing }\n");
  const { status, stderr } = toolfold("compile", "phrases", "--out", "grammar");
  assert.deepEqual([status, stderr.includes("phrases/en/summary.ftl:3")], [1, true]);
});

test("a build can extend the grammar and choose its locales", () => {
  const out = scratch();
  run(inRepo(""), "web/build.sh", "--phrases", "examples/orders/phrases", "--locales", "zh,it", "--out", out);
  const shop = install(out);
  shop.write(
    "main.js",
    `import { locales, summarize } from "toolfold";
     console.log(locales.join(), summarize([{ type: "tool", tool: "get_order", input: { order_ids: [1, 2, 3] } }], { locale: "zh" }).label);`,
  );
  assert.equal(run(shop.project, "node", "main.js"), "it,zh 查询了 3 个订单\n");
});

test("an install from git derives this package's entry points", () => {
  const [own, root] = ["web/package.json", "package.json"].map((path) =>
    JSON.parse(readFileSync(inRepo(path), "utf8")),
  );
  assert.equal(root.exports, undefined, "`prepare` writes the root's map, which is not to be committed");
  assert.deepEqual([root.version, root.bin], [own.version, { toolfold: `web/${own.bin.toolfold}` }]);
  for (const [name, version] of Object.entries(root.devDependencies))
    assert.equal(version, own.devDependencies[name]);

  const clone = scratch(inRepo("web/wasm"));
  for (const path of ["package.json", "web/package.json", "web/scripts", "web/dist"])
    cpSync(inRepo(path), join(clone, path), { recursive: true });
  writeFileSync(join(clone, "web/build.sh"), "#!/bin/sh\n", { mode: 0o755 });
  // npm prepares a git dependency twice: after it has installed the tools, and when it packs.
  run(clone, "npm", "run", "prepare");
  const fromGit = install(clone).project;

  const names = Object.keys(own.exports).map((path) => `toolfold${path.slice(1).replace("*", "en")}`);
  const resolve = `for (const name of ${JSON.stringify(names)}) console.log(import.meta.resolve(name).split("node_modules/").pop());`;
  for (const flags of [[], ["--conditions=types"]]) {
    const files = (folder) => run(folder, "node", ...flags, "--input-type=module", "--eval", resolve);
    assert.equal(files(fromGit), files(project).replaceAll("toolfold/dist/", "toolfold/web/dist/"));
  }
  const required = run(fromGit, "node", "--print", 'require("toolfold"); require.resolve("toolfold")');
  assert.match(required, /web.dist.cjs.index\.js/);
  const { sideEffects } = JSON.parse(
    readFileSync(join(fromGit, "node_modules/toolfold/package.json"), "utf8"),
  );
  assert.ok(sideEffects.includes("./web/dist/element.js"));
});
