import assert from "node:assert/strict";
import { test } from "node:test";
import { summarize } from "toolfold";
import { cards } from "toolfold/cards";
import en from "toolfold/locales/en";
import { inRepo, launch, tool } from "./support.js";

const browser = await launch();

const edit = (path) => tool("edit", { path, old_string: "a", new_string: "b\nc" });
const BLOCKS = [edit("a_long_component_name.tsx"), tool("grep"), tool("bash", {}, { is_error: true })];

/** A page with one element, whose summary is set before the element is defined. */
async function show(summary, { width = 240, ...options } = {}) {
  const page = await browser.newPage(options);
  await page.setContent(
    `<div style="width: ${width}px"><tool-fold label="Plain"><p>the calls</p></tool-fold></div>`,
  );
  await page.$eval("tool-fold", (fold, summary) => Object.assign(fold, { summary }), summary);
  await page.addScriptTag({ path: inRepo("web/dist/element.js"), type: "module" });
  await page.waitForFunction(() => customElements.get("tool-fold"));
  const part = (name) => page.locator(`[part~=${name}]`);
  const isCut = (name) => part(name).evaluate((element) => element.scrollWidth > element.clientWidth);
  return { page, part, isCut, box: (name) => part(name).boundingBox() };
}

test("at 240px the label is cut, and the note and the badge stay whole", async () => {
  const [narrow, wide] = [await show(summarize(BLOCKS)), await show(summarize(BLOCKS), { width: 900 })];
  assert.deepEqual([await narrow.isCut("label"), await wide.isCut("label")], [true, false]);
  const row = await narrow.box("row");
  assert.deepEqual([row.width, row.height], [240, 28]);
  for (const name of ["notes", "badge", "chevron"]) {
    const box = await narrow.box(name);
    assert.ok(Math.abs(box.width - (await wide.box(name)).width) < 0.1, name);
    assert.ok(box.x + box.width <= row.x + row.width, name);
  }
  assert.equal(await narrow.page.locator("[title]").count(), 0);
});

test("Arabic runs right to left, with the badge intact", async () => {
  const { part, box } = await show(summarize(BLOCKS, { locale: "ar" }));
  assert.deepEqual(
    [await part("row").getAttribute("lang"), await part("row").getAttribute("dir")],
    ["ar", "rtl"],
  );
  const lefts = await Promise.all(
    ["label", "notes", "badge", "chevron"].map(async (name) => (await box(name)).x),
  );
  assert.deepEqual(
    lefts,
    lefts.toSorted((a, b) => b - a),
  );
  assert.equal(await part("badge").textContent(), "+2 −1");
  assert.ok((await box("added")).x < (await box("removed")).x);
});

test("a file named like markup stays text", async () => {
  const name = "<img src=x onerror=document.title='hit'>";
  const { page, part } = await show(summarize([edit(name)]));
  assert.deepEqual(
    await part("target").evaluate((bdi) => [bdi.localName, bdi.textContent, bdi.childElementCount]),
    ["bdi", name, 0],
  );
  assert.deepEqual([await page.locator("img").count(), await page.title()], [0, ""]);
});

test("it expands by click and by keyboard", async () => {
  const { page } = await show(undefined);
  const state = async () => [
    await page.getByRole("button", { name: "Plain" }).getAttribute("aria-expanded"),
    await page.getByText("the calls").isVisible(),
  ];
  assert.deepEqual(await state(), ["false", false]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual(await state(), ["true", true]);
  await page.keyboard.press("Space");
  assert.deepEqual(await state(), ["false", false]);
  await page.getByRole("button").click();
  assert.deepEqual(await state(), ["true", true]);
});

test("a live line shimmers unless motion is reduced, and takes a theme", async () => {
  const live = summarize([...BLOCKS, tool("bash", {}, { tool_call_id: "1" })], { runningIds: ["1"] });
  for (const [reducedMotion, animation] of [
    ["no-preference", "tool-fold-shimmer"],
    ["reduce", "none"],
  ]) {
    const { page, part } = await show(live, { reducedMotion });
    assert.equal(await part("label").evaluate((label) => getComputedStyle(label).animationName), animation);
    await page.addStyleTag({ content: "tool-fold { --tool-fold-failed: rgb(1, 2, 3) }" });
    assert.equal(await part("failed").evaluate((note) => getComputedStyle(note).color), "rgb(1, 2, 3)");
  }
});

test("at 200px two notes and a badge leave the chevron in the row", async () => {
  const { box } = await show(summarize([...BLOCKS, tool("bash", {}, { outcome: "cancelled" })]), {
    width: 200,
  });
  const [row, chevron] = [await box("row"), await box("chevron")];
  assert.ok(chevron.x + chevron.width <= row.x + row.width);
});

test("the element's cards stay open and focused as they change", async () => {
  const read = tool("Read", { file_path: "a.rs" }, { result: "<i>text</i>" });
  const { page, part } = await show(summarize([read]));
  const give = (blocks) =>
    page.$eval(
      "tool-fold",
      (fold, all) => Object.assign(fold, { open: true, cards: all }),
      cards({ blocks }, { locale: en }),
    );
  await give([read]);
  await page.getByText("Read(a.rs)").click();
  await give([read, edit("b.rs")]);
  assert.equal(await page.getByText("<i>text</i>").isVisible(), true);
  assert.equal(await page.locator("summary:focus").textContent(), "✓Read(a.rs) Read 1 line");
  assert.deepEqual(await part("line-added").allTextContents(), ["+b", "+c"]);
});
