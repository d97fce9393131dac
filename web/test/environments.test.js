// The packed tarball, wherever it must load with no set-up.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { Miniflare } from "miniflare";
import { build, createServer, preview } from "vite";
import webpack from "webpack";
import { inRepo, install, launch, run } from "./support.js";

const { project, write } = install(inRepo("web"), inRepo("web/wasm"));
const browser = await launch();
const bin = (name, ...args) => run(project, inRepo(`web/node_modules/.bin/${name}`), ...args);
const bundle = (entry, options) =>
  buildSync({
    entryPoints: [join(project, entry)],
    bundle: true,
    write: false,
    tsconfigRaw: "{}",
    ...options,
  }).outputFiles[0].text;

const BLOCKS = '[{ type: "tool", tool: "grep", input: { pattern: "é".repeat(30) } }]';
const LINE = `Searched for "${"é".repeat(24)}…"`;
write(
  "line.js",
  `import { summarize } from "toolfold"; export const summary = summarize(${BLOCKS}); globalThis.line = summary.line;`,
);

test("Node, by import and require", () => {
  const entries = [
    "core",
    "cards",
    "react",
    "element",
    "html",
    "ai-sdk",
    "assistant-ui",
    "ag-ui",
    "langchain",
    "locales/zh",
  ];
  write(
    "all.cjs",
    `${entries.map((entry) => `require("toolfold/${entry}"); import("toolfold/${entry}");`).join("")} console.log(require("toolfold").summarize(${BLOCKS}).line);`,
  );
  assert.equal(run(project, "node", "all.cjs"), `${LINE}\n`);
});

test("esbuild to iife and ES2020, in an engine without WebAssembly or Intl.Segmenter", () => {
  const code = bundle("line.js", { format: "iife", target: "es2020" });
  assert.equal(runInNewContext(`delete globalThis.WebAssembly; delete Intl.Segmenter; ${code}; line`), LINE);
});

test("webpack", async () => {
  const stats = await new Promise((resolve, reject) =>
    webpack(
      {
        mode: "development",
        devtool: false,
        context: project,
        entry: "./line.js",
        output: { path: project, filename: "packed.js" },
      },
      (error, done) => (error ? reject(error) : resolve(done)),
    ),
  );
  assert.deepEqual(stats.compilation.errors, []);
  assert.equal(runInNewContext(`${readFileSync(join(project, "packed.js"), "utf8")}; line`), LINE);
});

test("Jest and Vitest under jsdom", () => {
  const body = `test("a line", () => {
    const fold = document.createElement("tool-fold");
    fold.summary = summarize(${BLOCKS});
    expect(fold.shadowRoot.textContent).toBe(${JSON.stringify(LINE)});
  });`;
  write("jest/a.test.cjs", `const { summarize } = require("toolfold"); require("toolfold/element"); ${body}`);
  write("vitest/a.test.js", `import { summarize } from "toolfold"; import "toolfold/element"; ${body}`);
  assert.equal(JSON.parse(bin("jest", "--env=jsdom", "--json", "--roots=jest")).numPassedTests, 1);
  assert.equal(
    JSON.parse(bin("vitest", "run", "--environment=jsdom", "--globals", "--reporter=json", "--dir=vitest"))
      .numPassedTests,
    1,
  );
});

test("a Cloudflare Worker", async (t) => {
  write(
    "worker.js",
    'import { summary } from "./line.js"; export default { fetch: () => new Response(summary.line) };',
  );
  const worker = new Miniflare({ modules: true, cf: false, script: bundle("worker.js", { format: "esm" }) });
  t.after(() => worker.dispose());
  assert.equal(await (await worker.dispatchFetch(await worker.ready)).text(), LINE);
});

const local = {
  root: project,
  logLevel: "error",
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
};

async function visit(t, server, options) {
  t.after(() => server.close());
  const page = await browser.newPage(options);
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

test("Vite, served and built, under script-src 'self'", async (t) => {
  write(
    "index.html",
    `<meta http-equiv="Content-Security-Policy" content="script-src 'self'"><tool-fold></tool-fold><script type="module" src="main.js"></script>`,
  );
  write(
    "main.js",
    'import "toolfold/element"; import { summary } from "./line.js"; document.querySelector("tool-fold").summary = summary;',
  );
  await build(local);
  for (const server of [await (await createServer(local)).listen(), await preview(local)]) {
    assert.equal(await (await visit(t, server)).locator("[part~=row]").textContent(), LINE);
  }
});

test("the example chat asks for approval, and stays open in another language", async (t) => {
  const root = join(project, "chat");
  cpSync(inRepo("web/example"), root, { recursive: true, filter: (path) => !path.endsWith("grammar") });
  await build({ ...local, root });
  const page = await visit(t, await preview({ ...local, root }));
  await page.getByText("Plan my trip").click();
  const allow = page.getByRole("button", { name: "Allow" });
  await allow.nth(1).waitFor();
  assert.equal(await page.getByRole("button", { name: "Plan my trip" }).isDisabled(), true);
  assert.equal(await page.getByText("Traveller: A. Traveller").isVisible(), true);
  await page.getByText("the weather in 2 cities").click();
  await allow.first().dblclick();
  await page.getByText("1 allowed").waitFor();
  await allow.click();
  await page.getByText("Lima: 24 °C").waitFor();
  assert.equal(await page.locator("[part=heading]").nth(3).textContent(), "Booked flight XY 12");
  for (const [language, words] of [
    ["中文", "查询了 2 个城市的天气"],
    ["العربية", "الطقس في مدينتين"],
  ]) {
    await page.getByText(language).click();
    await page.getByText(words).waitFor();
    assert.equal(await page.getByText("no room is free").isVisible(), true);
  }
});

test("the Vite plug-in shows a fault, and recompiles once it is mended", async (t) => {
  write(
    "live/index.html",
    '<script type="module">import { summarize } from "toolfold/core"; import locale from "./src/grammar/en.js"; document.body.textContent = summarize([{ type: "tool", tool: "read", input: { path: "a" } }], { locale }).line;</script>',
  );
  write(
    "live/vite.config.js",
    'import toolfold from "toolfold/vite"; export default { plugins: [toolfold()] };',
  );
  const word = (words) =>
    write("live/phrases/en/summary.ftl", `read = \n  .past-single = ${words} { $name }\n`);
  word("did it");
  const page = await visit(
    t,
    await (await createServer({ ...local, root: join(project, "live"), logLevel: "silent" })).listen(),
  );
  await page.getByText("Did it").waitFor();
  word("{ $nothing }");
  await page.locator("vite-error-overlay").getByText("summary.ftl:2").first().waitFor();
  word("did it again");
  await page.getByText("Did it again").waitFor();
});

test("Next.js server and client components render whole, without JavaScript", async () => {
  const component = (
    name,
  ) => `import { summarize } from "toolfold/core"; import { cards } from "toolfold/cards"; import locale from "toolfold/locales/en"; import { ToolFold } from "toolfold/react";
    const blocks = [{ type: "tool", tool: "edit", input: { path: "${name}.rs", old_string: "a", new_string: "b" } }, { type: "tool", tool: "bash", is_error: true }];
    const ${name} = () => <ToolFold summary={summarize(blocks, { locale })} cards={cards({ blocks }, { locale })} />;`;
  write("app/layout.jsx", 'export default ({ children }) => <html lang="en"><body>{children}</body></html>;');
  write("app/client.jsx", `"use client"; ${component("Client")} export default Client;`);
  write(
    "app/page.jsx",
    `import Client from "./client.jsx"; ${component("Server")} export default () => <><Server /><Client /></>;`,
  );
  // Or else it would find ours, whose paths lead to the source.
  write("tsconfig.json", "{}");
  write("next.config.js", `export default { turbopack: { root: ${JSON.stringify(inRepo("web"))} } };`);
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  bin("next", "build");
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.setContent(readFileSync(join(project, ".next/server/app/index.html"), "utf8"));
  assert.deepEqual(
    await page.locator("[part=row]").allTextContents(),
    ["Server", "Client"].map((name) => `Edited ${name}.rs, ran a command · 1 failed+1 −1`),
  );
  assert.equal(await page.locator("[part=cards]").first().isVisible(), false);
  await page.locator("[part=row]").first().click();
  assert.equal(await page.getByText("Updated Server.rs").isVisible(), true);
});
