// `toolfold/html`, and the manual's examples of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { JSDOM } from "jsdom";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { compile } from "svelte/compiler";
import { summarize } from "toolfold";
import { cards } from "toolfold/cards";
import { foldHtml } from "toolfold/html";
import locale from "toolfold/locales/en";
import { ToolFold } from "toolfold/react";
import { compileScript, parse } from "vue/compiler-sfc";
import { inRepo, scratch, tool } from "./support.js";

const MARKUP = `</summary><img src=x onerror="alert(1)">&amp;'`;
const blocks = [
  tool("edit", { path: MARKUP, old_string: "a", new_string: MARKUP }),
  tool(MARKUP, { a: MARKUP }, { result: MARKUP, is_error: true, tool_call_id: MARKUP }),
];
const group = { summary: summarize(blocks), cards: cards({ blocks }, { locale }) };

const shapeOf = (html) => {
  const fold = JSDOM.fragment(html).querySelector(".tool-fold");
  return [
    fold.textContent,
    ...[...fold.querySelectorAll("[part]")].map((one) => `${one.localName} ${one.getAttribute("part")}`),
  ];
};

test("it has React's markup, in which a transcript's text stays text", () => {
  const html = foldHtml({ ...group, open: true, unstyled: true });
  assert.deepEqual(
    shapeOf(html),
    shapeOf(renderToStaticMarkup(createElement(ToolFold, { ...group, unstyled: true }))),
  );
  const page = JSDOM.fragment(html);
  assert.deepEqual(
    [
      page.querySelector("img"),
      page.querySelector("details").open,
      page.querySelector("[part=failed][dir]").textContent,
    ],
    [null, true, MARKUP],
  );
  assert.equal(JSDOM.fragment(foldHtml(group)).querySelectorAll("style").length, 1);
});

/** What a server makes of the manual's component in a language. `render` is the code that draws `Fold` with `group`. */
function rendered(language, toModule, render) {
  const [, source] = readFileSync(inRepo("docs/web.md"), "utf8").match(
    new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"),
  );
  const contents = `${toModule(source).replace("export default", "const Fold =")}\n${render}`;
  const outfile = `${scratch()}/fold.cjs`;
  buildSync({
    stdin: { contents, resolveDir: inRepo("web/test") },
    bundle: true,
    platform: "node",
    tsconfigRaw: "{}",
    loader: { ".css": "empty" },
    outfile,
  });
  return createRequire(import.meta.url)(outfile).draw(group);
}

test("Vue and Svelte render a fold on the server", async () => {
  const vue = rendered(
    "vue",
    (source) => compileScript(parse(source).descriptor, { id: "fold", inlineTemplate: true }).content,
    'import { createSSRApp } from "vue"; import { renderToString } from "vue/server-renderer"; export const draw = (group) => renderToString(createSSRApp(Fold, { group }));',
  );
  const svelte = rendered(
    "svelte",
    (source) => compile(source, { generate: "server" }).js.code,
    'import { render } from "svelte/server"; export const draw = (group) => render(Fold, { props: { group } }).body;',
  );
  for (const html of [await vue, svelte])
    assert.deepEqual(shapeOf(html), shapeOf(foldHtml({ ...group, unstyled: true })));
});
