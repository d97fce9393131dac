// The React components and the element, in a page as an application has them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { inRepo, launch, tool } from "./support.js";

const browser = await launch();

const contents = `
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { createApp, h } from "vue";
import { findLocale, summarize } from "toolfold";
import { cards } from "toolfold/cards";
import { groups } from "toolfold/ai-sdk";
import { ToolFold } from "toolfold/react";
import "toolfold/element";

const root = createRoot(document.querySelector("main"));
window.answers = [];
function props(blocks, tag = "en") {
  const locale = findLocale(tag);
  const onAnswer = (card, isApproved) => answers.push([card.id, isApproved]);
  return { summary: summarize(blocks, { locale, active: true }), cards: cards({ blocks, active: true }, { locale }), approval: { locale, onAnswer } };
}
function Asking({ blocks, tag, more }) {
  const [answered, setAnswered] = useState([]);
  const all = props(blocks.map((block) => (answered.includes(block.tool_call_id) ? { ...block, outcome: undefined } : block)), tag);
  const onAnswer = (card, isApproved) => {
    all.approval.onAnswer(card, isApproved);
    setAnswered([...answered, card.id]);
  };
  return createElement(ToolFold, { ...all, approval: { ...all.approval, onAnswer }, ...more });
}
const show = (element) => flushSync(() => root.render(element));
window.react = (blocks, tag, more) => show(createElement(Asking, { blocks, tag, more }));
window.element = (blocks) => show(createElement("tool-fold", props(blocks)));
window.replaced = (blocks) => show(createElement(Asking, { blocks, more: { renderCard: () => "Mine" } }));
window.chat = (parts, streaming) => show(createElement(ToolFold, { ...groups({ role: "assistant", parts }, { locale: findLocale("en"), streaming })[0], defaultOpen: true }));
window.drawn = (blocks) => show(createElement("tool-fold", { ...props(blocks), renderCard: () => new Text("Mine") }));
window.asJson = (blocks) => show(createElement("tool-fold", { summary: JSON.stringify(props(blocks).summary) }));
window.vue = (blocks) => createApp(() => h("tool-fold", { ...props(blocks), open: true }, h("b", { slot: "card-m" }, "A map"))).mount("main");
`;
const stdin = { contents, resolveDir: inRepo("web/test") };
const script = buildSync({ stdin, bundle: true, write: false, tsconfigRaw: "{}" }).outputFiles[0].text;
const installed = (path) => readFileSync(inRepo(`web/node_modules/${path}`), "utf8");

async function open({ css = "", ...options } = {}) {
  const page = await browser.newPage(options);
  await page.setContent(
    `<!doctype html><html lang="en"><title>A chat</title><style>:root{color-scheme:light dark}${css}</style><main></main>`,
  );
  await page.addScriptTag({ content: script });
  const show = (how, ...given) => page.evaluate(([name, all]) => void window[name](...all), [how, given]);
  const part = (name) => page.locator(`[part~=${name}]`).first();
  const style = (name, property) => part(name).evaluate((one, key) => getComputedStyle(one)[key], property);
  return { page, show, part, style, answers: () => page.evaluate("answers") };
}

const waiting = (id) => tool("bash", { command: `rm ${id}` }, { tool_call_id: id, outcome: "waiting" });
const EDIT = tool("edit", { path: "a.rs", old_string: "a", new_string: "b\nc" });
const BLOCKS = [
  { type: "thinking", text: "Hm." },
  EDIT,
  tool("sum", {}, { result: { total: 3 } }),
  tool("todowrite", { todos: [{ content: "Knead", status: "pending" }] }),
  waiting("a"),
];

test("Tailwind's resets leave the look alone, and a host's own rule wins", async () => {
  for (const reset of [
    `@layer base{${installed("tailwindcss/preflight.css")}}`,
    installed("tailwindcss3/src/css/preflight.css"),
  ]) {
    const { show, style } = await open({ css: `${reset} .tool-fold [part~=refuse] { padding-left: 1px }` });
    await show("react", BLOCKS, "en", { defaultOpen: true });
    const found = [
      style("allow", "paddingLeft"),
      style("refuse", "paddingLeft"),
      style("chevron", "borderRightStyle"),
      style("output", "paddingTop"),
    ];
    assert.deepEqual(await Promise.all(found), ["14px", "1px", "solid", "6px"]);
    assert.notEqual(await style("chevron", "borderRightWidth"), "0px");
  }
});

test("a double click answers one call, and the focus stays in the fold", async () => {
  const { page, show, part, answers } = await open();
  await show("react", [EDIT, waiting("a"), waiting("b"), waiting("c")]);
  await part("allow").dblclick();
  assert.deepEqual(await answers(), [["a", true]]);
  await page.keyboard.press("Space");
  assert.deepEqual(await answers(), [["a", true]]);
  await part("refuse").press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.className), "tool-fold");
});

test("a card of the host's own can be answered, in React and in the element", async () => {
  for (const how of ["replaced", "drawn", "vue"]) {
    const { page, show, part, answers } = await open();
    await show(how, [waiting("m")]);
    assert.equal(await page.getByText(/Mine|A map/).isVisible(), true);
    await part("allow").click();
    assert.deepEqual(await answers(), [["m", true]]);
  }
});

test("a waiting script is code from left to right, and an argument keeps its lines", async () => {
  const { page, show, part, style } = await open();
  const script = tool("bash", { command: "cd a\n  rm -r b" }, { outcome: "waiting" });
  await show("react", [script, tool("mail", { to: "me", body: "One\nTwo" }, { outcome: "waiting" })], "ar");
  const look = await Promise.all(["direction", "textAlign", "whiteSpace"].map((key) => style("script", key)));
  assert.deepEqual(look, ["ltr", "left", "pre-wrap"]);
  assert.match(await style("script", "fontFamily"), /monospace/);
  assert.equal(await part("script").innerText(), "cd a\n  rm -r b");
  assert.equal(await page.locator("[part=output]").innerText(), "body: One\nTwo");
});

test("a screen reader hears that each call waits, and which call a pair of buttons answers", async () => {
  for (const how of ["react", "element"]) {
    const { page, show, answers } = await open();
    await show(how, [waiting("a"), waiting("b")]);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), [
      "waiting for approval: bash(rm a)",
      "waiting for approval: bash(rm b)",
    ]);
    await page.getByRole("group", { name: "bash(rm b)" }).getByRole("button", { name: "Refuse" }).click();
    assert.deepEqual(await answers(), [["b", false]]);
  }
});

test("an allowed call runs while the chat streams, and in an idle chat is only allowed", async () => {
  const { page, show, part } = await open();
  const call = (id, state, approved) => ({
    type: "tool-bash",
    toolCallId: id,
    state,
    input: { command: id },
    approval: { id, approved },
  });
  const [allowed, asked] = [call("a", "approval-responded", true), call("b", "approval-requested")];
  for (const [parts, streaming, line, note] of [
    [[allowed], true, "Running a command…", "Running…"],
    [[allowed], false, "Allowed, not started", "Allowed, not started"],
    [[allowed, asked], false, "Waiting for approval · 1 allowed", "Allowed, not started"],
  ]) {
    await show("chat", parts, streaming);
    assert.deepEqual([await part("row").textContent(), await part("note").textContent()], [line, note]);
  }
  await page.close();
});

test("cards are made when the line is opened, and a host can hold it shut", async () => {
  const { page, show, part } = await open();
  await show("react", BLOCKS.slice(0, -1), "en", { open: false });
  await part("row").click();
  assert.equal(await page.locator("[part~=card]").count(), 0);
  await show("react", BLOCKS.slice(0, -1), "en", { open: true });
  assert.equal(await page.locator("[part~=output]").last().textContent(), '{\n  "total": 3\n}');
});

test("states have words, waiting is said once, and axe finds nothing in either colour scheme", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const { page, show } = await open({ colorScheme, css: "html{background:Canvas}" });
    await show("react", BLOCKS, "en", { defaultOpen: true });
    assert.deepEqual(await page.getByRole("img").evaluateAll((all) => all.map((one) => one.ariaLabel)), [
      "Done:",
      "Done:",
      "Done:",
      "To do:",
      "waiting for approval",
    ]);
    assert.equal(
      await page
        .getByText(/approval/)
        .and(page.locator(":not([role=alert])"))
        .count(),
      1,
    );
    await page.addScriptTag({ content: installed("axe-core/axe.min.js") });
    const { violations } = await page.evaluate(() => window.axe.run("main"));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
      [],
    );
  }
});

test("at 320px the label and all of a long command show, and Arabic figures keep their order", async () => {
  const { page, show, part } = await open({ viewport: { width: 320, height: 900 } });
  const long = tool("bash", { command: "echo padding ".repeat(40) }, { is_error: true });
  await show("react", [long, EDIT, tool("a", {}, { outcome: "cancelled" })], "ar", { defaultOpen: true });
  assert.ok((await part("label").boundingBox()).width >= 60);
  assert.equal(await part("heading").evaluate((one) => one.scrollHeight > one.clientHeight), false);
  const left = async (name) => (await page.locator(`[part=heading] [part=${name}]`).first().boundingBox()).x;
  assert.ok((await left("added")) < (await left("removed")));
});

test("the element is updated in place, so a click, a selection and the scroll position survive", async () => {
  const { page, show, part } = await open();
  const blocks = (lines) => [
    tool("bash", { command: "make" }, { result: "a line\n".repeat(lines) }),
    ...Array(lines - 59).fill(EDIT),
  ];
  await show("element", blocks(60));
  await part("phrase").hover();
  await page.mouse.down();
  await show("element", blocks(61));
  await page.mouse.up();
  await part("output").evaluate((box) => {
    box.scrollTop = 40;
    const text = box.firstChild.firstChild;
    getSelection().setBaseAndExtent(text, 2, text, 6);
  });
  await show("element", blocks(62));
  assert.deepEqual(await part("output").evaluate((box) => [box.scrollTop, String(getSelection())]), [
    40,
    "line",
  ]);
});

test("the element takes JSON as a property, and has no chevron with nothing to open", async () => {
  const { page, show, part } = await open();
  await show("asJson", [EDIT]);
  assert.deepEqual(
    [await part("label").textContent(), await page.locator("[part=chevron]").count()],
    ["Edited a.rs", 0],
  );
});

test("in Vue the element has approvals and a card of the host's own", async () => {
  const { page, show, part, answers } = await open();
  await show("vue", [tool("map", {}, { tool_call_id: "m" }), waiting("a")]);
  await part("refuse").click();
  assert.deepEqual([await page.getByText("A map").isVisible(), await answers()], [true, [["a", false]]]);
});
