// Exports, read back by real parsers: micromark with GitHub's extensions, parse5, and Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parse, parseFragment } from "parse5";
import { escapeLine, summarize } from "toolfold";
import { toHtml, toMarkdown } from "toolfold/export";
import { seeded } from "./random.js";
import { launch, tool } from "./support.js";

/** As unsafe as a host may be, but for GitHub's filter of tags, which would hide a fault. */
const rendered = (markdown) =>
  parseFragment(
    micromark(markdown, {
      allowDangerousHtml: true,
      allowDangerousProtocol: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    }),
  );

function* walk(node, parents = []) {
  yield [node, parents];
  for (const child of node.childNodes ?? []) yield* walk(child, [...parents, node.nodeName]);
}

const textOf = (node) => Array.from(walk(node), ([one]) => one.value ?? "").join("");
const all = (root, name) => [...walk(root)].flatMap(([node]) => (node.nodeName === name ? [node] : []));

// biome-ignore format: a table
const PIECES = [
  "__init__.py", "</summary>", "</details>", "</pre>", "<img src=x onerror=a()>", "<script>", "<!--", "-->", "@ann", "#12", ":tada:",
  "`", "``", "```", "~~~", "~~", "*", "**", "***", "_", "\\", "|", "&amp;", "&#10;", "&#96;", "!", "[", "]", "(", ")", "$", "<", ">", '"',
  "![a](https://a.example/p.png)", "[a](javascript:a())", "[b]: javascript:a()", "[b]", "[]()", "<javascript:a()>", "https://a.example/_x_",
  "www.a.example", "a@b.example", "[^1]", "\n", "\n", "\n\n", "\n```\n", "\n~~~\n", "\n- ", "\n1. ", "\n9. ", "\n> ", "\n# ", "\n    ", "\n---\n",
  "\n|a|b|\n|-|-|\n|", "`<img src=x>`", "`a|<img src=x>`", " ", " ", "word", "字",
];
const noise = (below, most = 14) =>
  Array.from({ length: 1 + below(most) }, () => PIECES[below(PIECES.length)]).join("");

const MARKDOWN_TAGS =
  "p br em strong del code pre a ul ol li input blockquote hr h1 h2 h3 h4 h5 h6 table thead tbody tr th td";
const OWN_TAGS = "details summary sub html head meta link title style body main div span bdi samp";
const ALLOWED = new Set(
  `#document #document-fragment #documentType #text #comment ${MARKDOWN_TAGS} ${OWN_TAGS}`.split(" "),
);

function assertInert(root, source) {
  for (const [{ nodeName, attrs = [] }] of walk(root)) {
    assert.ok(ALLOWED.has(nodeName), `${nodeName} in ${source}`);
    for (const { name, value } of attrs) {
      assert.doesNotMatch(name, /^(on|src)/, source);
      if (name === "href") assert.match(value, /^(https?:\/\/|mailto:|data:,$)/, source);
    }
  }
}

/** GitHub looks for these in all text but that of code and links. */
function assertNoMentions(root, source) {
  for (const [{ value = "" }, parents] of walk(root))
    if (!parents.some((name) => ["code", "pre", "a"].includes(name)))
      assert.doesNotMatch(value, /@|#\d/, source);
}

test("an escaped line is read back as its text, alone or in a table", () => {
  const below = seeded(1);
  for (let round = 0; round < 3000; round++) {
    const line = noise(below).replace(/\n/g, " ").trim();
    const markdown = escapeLine(line, "markdown");
    const roots = [
      rendered(markdown),
      all(rendered(`|a|\n|-|\n| ${markdown} |`), "td")[0],
      parseFragment(escapeLine(line, "html")),
    ];
    for (const root of roots) {
      assert.equal(textOf(root), line, markdown);
      for (const [{ nodeName }] of walk(root)) assert.match(nodeName, /^(#|p$|td$|code$)/, markdown);
      assertNoMentions(root, markdown);
    }
  }
});

test("the option isolate marks names and figures in the line alone", () => {
  const { line, label } = summarize([tool("edit", { path: "a.rs", old_string: "a", new_string: "b" })], {
    isolate: true,
  });
  assert.deepEqual([label, line], ["Edited a.rs", "Edited \u2068a.rs\u2069 \u2066+1\u2069 \u2066−1\u2069"]);
});

test("whatever a transcript says, its export is inert, and keeps its folds and its output", () => {
  const below = seeded(2);
  for (let round = 0; round < 1500; round++) {
    const text = () => noise(below);
    const output = `x${text()}x`;
    const blocks = [
      { type: "text", text: `${noise(below, 30)}.` },
      tool("Bash", { command: text(), note: text() }, { result: output }),
      tool(text(), { [text()]: text() }, { result: text(), children: [tool("Grep", { pattern: text() })] }),
      tool("Edit", { file_path: text(), old_string: text(), new_string: text() }),
      tool("TodoWrite", { todos: [{ content: text() }] }),
      { type: "notice", text: `${text()}.` },
      tool("Read", { file_path: "last" }),
    ];
    const turns = [{ prompt: text(), blocks, status: "failed", error: text() }];
    const markdown = toMarkdown(turns, { reveal: true });
    const root = rendered(markdown);
    assertInert(root, markdown);
    assertNoMentions(root, markdown);
    const folds = root.childNodes.filter(({ nodeName }) => nodeName === "details");
    assert.deepEqual([folds.length, all(root, "summary").length], [2, 3], markdown);
    assert.equal(textOf(all(folds[1], "summary")[0]), "Read last");
    assert.ok(
      all(folds[0], "pre").some((pre) => textOf(pre) === `${output}\n`),
      markdown,
    );

    const page = parse(toHtml(turns, { reveal: true }));
    assertInert(page, markdown);
    assert.ok(
      all(page, "samp").some((samp) => textOf(samp) === output),
      output,
    );
  }
});

test("a page makes no request, opens without script, and follows the scheme and the direction", async () => {
  const blocks = [
    tool("Bash", { command: "make" }, { result: "x".repeat(500), exit_code: 1 }),
    { type: "text", text: "![a](https://a.example/p.png)" },
  ];
  const html = toHtml([{ prompt: "Bake it", blocks }], { locale: "ar" });
  const browser = await launch();
  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await browser.newPage({ colorScheme, viewport: { width: 320, height: 600 } });
    const requests = [];
    await page.route("**", (route) => route.abort(void requests.push(route.request().url())));
    await page.setContent(html);
    assert.equal(await page.locator("samp").isVisible(), false);
    await page.locator(".group > summary").click();
    assert.equal(await page.locator("samp").isVisible(), true);
    const seen = await page.evaluate(() => {
      const { backgroundColor, direction } = getComputedStyle(document.body);
      return { backgroundColor, direction, width: document.documentElement.scrollWidth };
    });
    assert.deepEqual([seen.direction, seen.width, requests], ["rtl", 320, []]);
    backgrounds.push(seen.backgroundColor);
  }
  assert.notEqual(...backgrounds);
});
