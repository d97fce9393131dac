// A page with the React components and the element, as an application has them.

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { inRepo, launch } from "./support.js";

const browser = await launch();

const contents = `
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { createApp, h } from "vue";
import { findLocale, summarize } from "toolfold";
import { cards } from "toolfold/cards";
import { groups } from "toolfold/ai-sdk";
import { ToolFold } from "toolfold/react";
import "toolfold/element";

let root;
window.answers = [];
function props(blocks, tag = "en") {
  const locale = window.own ?? findLocale(tag);
  const onAnswer = (card, ...given) => answers.push([card.id, ...given.filter((one) => one !== undefined)]);
  return { summary: summarize(blocks, { locale, active: true }), cards: cards({ blocks, active: true }, { locale }), approval: { locale, onAnswer } };
}
function Asking({ blocks, tag, more }) {
  const [answered, setAnswered] = useState([]);
  const all = props(blocks.map((block) => (answered.includes(block.tool_call_id) ? { ...block, outcome: undefined } : block)), tag);
  const onAnswer = (card, ...given) => {
    all.approval.onAnswer(card, ...given);
    setAnswered([...answered, card.id]);
  };
  return createElement(ToolFold, { ...all, approval: { ...all.approval, onAnswer }, ...more });
}
const show = (element) => flushSync(() => (root ??= createRoot(document.querySelector("main"))).render(element));
window.react = (blocks, tag, more) => show(createElement(Asking, { blocks, tag, more }));
window.element = (blocks, tag, more) => show(createElement("tool-fold", { ...props(blocks, tag), open: more?.defaultOpen }));
window.replaced = (blocks) => show(createElement(Asking, { blocks, more: { renderCard: () => "Mine" } }));
window.chat = (parts, streaming) => show(createElement(ToolFold, { ...groups({ role: "assistant", parts }, { locale: findLocale("en"), streaming })[0], defaultOpen: true }));
window.drawn = (blocks) => show(createElement("tool-fold", { ...props(blocks), renderCard: () => new Text("Mine") }));
window.served = (blocks) => (document.querySelector("main").innerHTML = renderToString(createElement(ToolFold, props(blocks))));
window.hydrated = (blocks) => flushSync(() => hydrateRoot(document.querySelector("main"), createElement(ToolFold, props(blocks))));
window.asJson = (blocks) => show(createElement("tool-fold", { summary: JSON.stringify(props(blocks).summary) }));
window.vue = (blocks) => createApp(() => h("tool-fold", { ...props(blocks), open: true }, h("b", { slot: "card-m" }, "A map"))).mount("main");
`;
const stdin = { contents, resolveDir: inRepo("web/test") };
const script = buildSync({ stdin, bundle: true, write: false, tsconfigRaw: "{}" }).outputFiles[0].text;
export const installed = (path) => readFileSync(inRepo(`web/node_modules/${path}`), "utf8");

export async function open({ css = "", ...options } = {}) {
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
