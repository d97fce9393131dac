import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { summarizeTurns } from "toolfold";
import { parse } from "toolfold/read";
import { inRepo, launch } from "./support.js";

const browser = await launch();
const PLAYGROUND = pathToFileURL(inRepo("web/site/index.html")).href;

test("the playground edits the grammar, keeps lines open, and fits 320px", async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
  await page.goto(PLAYGROUND);
  await page.locator("#chat summary:has([part=badge])").first().click();
  await page.selectOption("#locale", "de");
  await page.selectOption("#style", "precise");
  await page.locator("#chat [part~=line-added]").first().waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.selectOption("#source", "de/summary.ftl");
  await page.fill("#editor", "edit =\n  .past-single = { $nothing }");
  await page.locator("#diagnostics", { hasText: "phrases/de/summary.ftl:2" }).waitFor();
  await page.fill("#editor", "create =\n  .past-single = { $name } verbessert");
  await page.locator("#languages").getByText("verbessert").waitFor();
});

test("the playground reads, translates, resizes and replays a file, and sends nothing", async () => {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  // The replay moves on whether or not the test has looked, so the test holds the clock.
  await page.clock.install({ time: 0 });
  await page.goto(PLAYGROUND);
  page.on("request", (request) => problems.push(request.url()));
  const chat = page.locator("#chat");
  await chat.getByText("rounding.rs").first().waitFor();
  assert.equal(await page.locator("#languages .tool-fold").count(), 30);
  await page.setInputFiles("#file", inRepo("web/package.json"));
  await page.getByText("no transcript").waitFor();
  await page.setInputFiles("#file", inRepo("tests/formats/codex-exec.jsonl"));
  await page.selectOption("#locale", "zh");
  await chat.getByText("搜索了网页").waitFor();
  await page.fill("#width", "240");
  assert.equal(await chat.evaluate((section) => section.style.width), "240px");
  await page.clock.pauseAt(3_600_000);
  await page.click("#replay");
  await page.clock.runFor(1000);
  await chat.getByText("正在运行命令…").waitFor();
  await page.clock.runFor(60_000);
  await chat.getByText("搜索了网页").waitFor();
  assert.equal(await page.textContent("#replay"), "Replay live");
  assert.deepEqual(problems, []);
});

test("the playground keeps its grammar over a reload, and takes the same file twice", async () => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(PLAYGROUND);
  await page.fill("#editor", "edit =\n  .past-single = { $nothing }");
  await page.reload();
  const error = page.locator("#diagnostics.error");
  await error.waitFor();
  assert.ok((await error.boundingBox()).y < 600);
  await page.evaluate(() => scrollTo(0, 200));
  await page.setInputFiles("#file", inRepo("tests/formats/claude-log.jsonl"));
  await page.getByText("claude-log.jsonl").waitFor();
  assert.deepEqual(await page.evaluate(() => [document.getElementById("file").value, scrollY]), ["", 0]);
});

test("its starter grammar changes no line, and its link leads to the manual", async () => {
  const page = await browser.newPage();
  await page.goto(PLAYGROUND);
  await page.getByText("No errors.").waitFor();
  const lines = summarizeTurns(parse(readFileSync(inRepo("examples/session.jsonl"))).turns).flat();
  assert.deepEqual(
    await page.locator("#chat [part=label]").allTextContents(),
    lines.map(({ label }) => label),
  );
  assert.equal(
    await page
      .getByRole("link")
      .first()
      .evaluate((link) => link.href),
    pathToFileURL(inRepo("README.md")).href,
  );
  await page.fill("#editor", (await page.inputValue("#editor")).replace(/^# (?!To)/gm, ""));
  await page.locator("#chat").getByText("Changed cart.rs").waitFor();
});

test("a reply's Markdown is drawn, and its markup, images and masks stay text", async () => {
  const page = await browser.newPage();
  await page.goto(PLAYGROUND);
  const text =
    "**Bold** <b>raw</b> ![map](https://example.org/a.png) [go](javascript:alert(1)) A_TOKEN=madeUp1 or B_TOKEN=madeUp2 ok";
  const buffer = Buffer.from(JSON.stringify({ blocks: [{ type: "text", text }] }));
  await page.setInputFiles("#file", { name: "a.json", mimeType: "application/json", buffer });
  await page.locator(".reply strong", { hasText: "Bold" }).waitFor();
  assert.equal(await page.textContent(".reply"), "Bold <b>raw</b> map go A_TOKEN=∗∗∗ or B_TOKEN=∗∗∗ ok");
  assert.equal(await page.locator(".reply :is(img, b, [href^=javascript])").count(), 0);
});

test("two tabs keep each other's edits", async () => {
  const context = await browser.newContext();
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const page of [first, second]) await page.goto(PLAYGROUND);
  await first.fill("#editor", "# first");
  await second.waitForFunction(() => document.getElementById("editor").value === "# first");
  await second.selectOption("#source", "buckets.yaml");
  await second.fill("#editor", "# second");
  await second.reload();
  assert.equal(await second.inputValue("#editor"), "# first");
  await second.selectOption("#source", "buckets.yaml");
  assert.equal(await second.inputValue("#editor"), "# second");
});

test("a replay keeps its live line in view", async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 400 } });
  await page.clock.install({ time: 0 });
  await page.goto(PLAYGROUND);
  await page.clock.pauseAt(3_600_000);
  await page.click("#replay");
  await page.clock.runFor(7000);
  await page.locator("#chat").getByText("cart.rs").last().waitFor();
  const { y } = await page.locator("#chat .tool-fold").last().boundingBox();
  assert.ok(y > 0 && y < 400 && (await page.evaluate(() => scrollY)) > 200);
});

test("a replay leaves a call that has not ended as it stands", async () => {
  const page = await browser.newPage();
  await page.clock.install({ time: 0 });
  await page.goto(PLAYGROUND);
  const write = (path, outcome) => ({ type: "tool", tool: "Write", input: { path, content: "x" }, outcome });
  const buffer = Buffer.from(
    JSON.stringify({ active: true, blocks: [write("a.ts", "running"), write("b.ts", "waiting")] }),
  );
  await page.setInputFiles("#file", { name: "a.json", mimeType: "application/json", buffer });
  await page.getByText("a.json").waitFor();
  const atRest = await page.textContent("#chat [part~=row]");
  await page.clock.pauseAt(3_600_000);
  await page.click("#replay");
  await page.clock.runFor(4 * 450 + 100);
  await page.locator("#chat [part=waiting]").waitFor();
  assert.deepEqual(
    [await page.textContent("#chat [part~=row]"), await page.textContent("#replay")],
    [atRest, "Stop"],
  );
});
