import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build as bundle } from "esbuild";
import { build, createServer, preview } from "vite";
import { inRepo, launch, run, scratch } from "./support.js";

/** An empty project with the package in `folder` installed from its tarball. */
function install(folder) {
  const project = scratch();
  const tarball = run(folder, "npm", "pack", "--silent", "--pack-destination", project).trim();
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  run(project, "npm", "install", "--silent", "--offline", `./${tarball}`);
  return { project, write: (name, text) => writeFileSync(join(project, name), text) };
}

const { project, write } = install(inRepo("web"));
const browser = await launch();

test("the examples in the docs run in Node and print what they say", () => {
  for (const page of ["web/README.md", "docs/web.md"]) {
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

test("its types check", () => {
  write(
    "typed.ts",
    `import { summarizeTurns } from "toolfold"; import { fromAiSdk } from "toolfold/read"; import "toolfold/element";
     document.createElement("tool-fold").summary = summarizeTurns(fromAiSdk([]))[0][0];
     // @ts-expect-error
     summarizeTurns([{ blocks: [{ type: "nope" }] }]);`,
  );
  assert.equal(
    run(
      project,
      inRepo("web/node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "typed.ts",
    ),
    "",
  );
});

test("it works under Vite without set-up, served and built", async () => {
  write("index.html", '<tool-fold></tool-fold><script type="module" src="main.js"></script>');
  write(
    "main.js",
    `import { summarize } from "toolfold"; import "toolfold/element";
     document.querySelector("tool-fold").summary = summarize([{ type: "tool", tool: "bash" }]);`,
  );
  const config = {
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1" },
    preview: { host: "127.0.0.1" },
  };
  await build(config);
  for (const start of [async () => (await createServer(config)).listen(), () => preview(config)]) {
    const server = await start();
    try {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      assert.equal(await page.getByRole("button").textContent(), "Ran a command");
    } finally {
      await server.close();
    }
  }
});

test("the React example shows a line, and keeps it current", async () => {
  write("calls.jsx", readFileSync(inRepo("docs/web.md"), "utf8").match(/```jsx\n(.*?)```/s)[1]);
  write(
    "app.jsx",
    `import { createRoot } from "react-dom/client"; import { Calls } from "./calls.jsx";
     const root = createRoot(document.querySelector("main"));
     const blocks = [{ type: "tool", tool: "bash", tool_call_id: "1" }];
     window.show = (runningIds) => root.render(<Calls {...{ blocks, runningIds }}>the calls</Calls>);
     show(["1"]);`,
  );
  const { outputFiles } = await bundle({
    entryPoints: [join(project, "app.jsx")],
    nodePaths: [inRepo("web/node_modules")],
    bundle: true,
    format: "esm",
    jsx: "automatic",
    write: false,
  });
  const page = await browser.newPage();
  await page.setContent("<main></main>");
  await page.addScriptTag({ content: outputFiles[0].text, type: "module" });
  await page.getByRole("button", { name: "Running a command…" }).click();
  await page.evaluate(() => window.show([]));
  await page.getByRole("button", { name: "Ran a command" }).waitFor();
  assert.equal(await page.getByText("the calls").isVisible(), true);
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
