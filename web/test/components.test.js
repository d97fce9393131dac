// The React components and the element.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { installed, open } from "./page.js";
import { SETS, tool, travelGrammar } from "./support.js";

const waiting = (id) => tool("bash", { command: `rm ${id}` }, { tool_call_id: id, outcome: "waiting" });
const EDIT = tool("edit", { path: "a.rs", old_string: "a", new_string: "b\nc" });
const BLOCKS = [
  { type: "thinking", text: "Hm." },
  EDIT,
  tool("sum", {}, { result: { total: 3 } }),
  tool("todowrite", { todos: [{ content: "Knead", status: "pending" }] }),
  waiting("a"),
];

const ASK = tool(
  "AskUserQuestion",
  {
    questions: [
      { question: "Which seat?", options: [{ label: "Window", description: "A view" }, { label: "Aisle" }] },
      { question: "Which meals?", multiSelect: true, options: [{ label: "Lunch" }, { label: "Dinner" }] },
    ],
  },
  { tool_call_id: "q", outcome: "waiting" },
);
const FAILED = tool("bash", { command: "make", description: "Build" }, { result: "No rule", exit_code: 2 });

test("it has the same shape under Tailwind's resets as without, and a host's own rule wins", async () => {
  const shapes = [];
  for (const reset of [
    "",
    `@layer base{${installed("tailwindcss/preflight.css")}}`,
    installed("tailwindcss3/src/css/preflight.css"),
  ]) {
    const { page, show, style } = await open({
      css: `${reset} body { margin: 0; font-family: sans-serif } .tool-fold [part~=refuse] { padding-left: 1px }`,
    });
    await show("react", [FAILED, ...BLOCKS, ASK], "en", { defaultOpen: true });
    shapes.push(
      await page
        .locator("[part]")
        .evaluateAll((all) => all.map((one) => `${one.part} ${JSON.stringify(one.getBoundingClientRect())}`)),
    );
    assert.equal(await style("refuse", "paddingLeft"), "1px");
  }
  assert.deepEqual(shapes.slice(1), [shapes[0], shapes[0]]);
});

for (const sets of SETS) {
  test(`an application's cards read in its words, with \`builtin: [${sets}]\``, async () => {
    const { page, show } = await open();
    const stdin = {
      contents: 'import own from "./en.js"; window.own = own;',
      resolveDir: travelGrammar(sets).folder,
    };
    await page.addScriptTag({
      content: buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text,
    });
    const blocks = [
      tool("get_weather", { city: "Lima" }, { result: "24 °C" }),
      tool("book_hotel", { hotel: "Casa Azul" }, { result: "Error: full" }),
      tool("unknown", { a: 1 }),
      tool("book_flight", { flight: "2", passenger: "A. Traveller", price: 2 }, { outcome: "waiting" }),
    ];
    for (const how of ["react", "element"]) {
      await show(how, blocks, "en", { defaultOpen: true });
      const titles = [
        "Checked the weather in Lima",
        "Tried to book a room at Casa Azul Failed",
        "unknown(a: 1)",
        "Book flight 2?",
      ];
      assert.deepEqual(await page.locator("[part=heading]").allTextContents(), titles);
      assert.equal(
        (await page.locator("[part=argument]").allTextContents()).join(),
        "Traveller: A. Traveller,Price: 2",
      );
      const visible = () =>
        Promise.all(["24 °C", "Error: full"].map((text) => page.getByText(text).isVisible()));
      assert.deepEqual(await visible(), [false, true]);
      await page.locator("[part=heading]").first().click();
      assert.deepEqual(await visible(), [true, true]);
    }
    await page.close();
  });
}

test("a waiting question is asked, and its answers go to the host, even from beside a card of its own", async () => {
  for (const how of ["react", "element", "replaced", "drawn"]) {
    const { page, show, answers } = await open();
    await show(how, [ASK]);
    assert.equal(await page.getByText(/AskUserQuestion|questions:/).count(), 0);
    const send = page.getByRole("button", { name: "Answer", exact: true });
    await page.getByRole("textbox").first().fill("Any");
    await page.getByRole("radio", { name: "Aisle" }).check();
    await send.click();
    assert.deepEqual(await answers(), []);
    await page.getByRole("checkbox", { name: "Dinner" }).check();
    await page.getByRole("textbox").last().fill("Tea");
    await send.click();
    assert.deepEqual(await answers(), [
      [
        "q",
        true,
        [
          { chosen: [1], typed: "" },
          { chosen: [1], typed: "Tea" },
        ],
      ],
    ]);
    await page.close();
  }
});

test("a question shows its header, previews and other arguments, and keeps what was typed as the fold shuts", async () => {
  const input = {
    header: "Bank",
    question: "Go ahead?",
    options: [{ label: "Yes", preview: "Fee: 50" }],
    details: "To Eve",
  };
  for (const how of ["react", "element"]) {
    const { page, show, part } = await open();
    for (const outcome of ["running", "waiting"])
      await show(how, [EDIT, tool("ask_user", input, { outcome })], "en", { defaultOpen: true });
    await part("answer").fill("Later");
    await part("row").click();
    for (const text of ["Bank Go ahead?", "Fee: 50", "details: To Eve"])
      assert.ok(await page.getByText(text).isVisible(), text);
    assert.equal(await part("answer").inputValue(), "Later");
  }
});

test("a value keeps its own direction and column, and an outcome in doubt has no tick and shows its result", async () => {
  const { page, show, part, style } = await open();
  const issue = tool("create_file", { path: "a" }, { result: "cannot write" });
  await show("react", [issue, tool("pay", { חשבון: "4000 1234\nAmount: 5" }, { outcome: "waiting" })], "he", {
    defaultOpen: true,
  });
  const value = page.locator("[part=approval] [part=argument] > :last-child");
  assert.deepEqual(
    [await value.evaluate((one) => getComputedStyle(one).direction), await value.textContent()],
    ["ltr", "4000 1234\nAmount: 5"],
  );
  assert.equal(await style("argument", "display"), "flex");
  assert.deepEqual(
    [await part("icon").textContent(), await page.getByText("cannot write").isVisible()],
    ["•", true],
  );
});

test("a card stays open and focused through a wait, and can't be shut while it has buttons", async () => {
  const call = (outcome) => [
    tool("ExitPlanMode", { plan: "Drop it", why: "Old" }, { tool_call_id: "m", outcome }),
  ];
  for (const how of ["react", "element"]) {
    const { page, show, part } = await open();
    const draw = (outcome) => show(how, call(outcome), "en", { defaultOpen: true });
    await draw("running");
    await part("heading").click();
    await draw("waiting");
    await part("heading").click({ force: true });
    await part("arguments").focus();
    await draw("running");
    assert.deepEqual(
      [
        await page.getByText("Drop it").isVisible(),
        await part("arguments").evaluate((one) => one.matches(":focus")),
      ],
      [true, true],
      how,
    );
  }
  for (const how of ["react", "element"]) {
    const { show, part } = await open();
    await show(how, call("waiting"));
    await part("arguments").focus();
    await show(how, call("running"));
    assert.equal(await part("fold").evaluate((one) => one.matches(":focus")), true, how);
  }
});

test("the focus, a selection and the scroll position outlast progress, a wait and the end", async () => {
  const log = (last) => `${"a line\n".repeat(60)}${last}`;
  const call = (outcome, last) => [
    tool("bash", { command: "make" }, { tool_call_id: "m", outcome, result: log(last) }),
  ];
  for (const how of ["react", "element"]) {
    for (const end of [undefined, "failed"]) {
      const { page, show, part } = await open();
      const draw = (blocks) => show(how, blocks, "en", { defaultOpen: true });
      await draw(call("running", "10%"));
      await part("heading").click();
      const output = await part("output").elementHandle();
      await output.evaluate((box) => {
        box.focus();
        box.scrollTop = -100;
        const text = document.createTreeWalker(box, NodeFilter.SHOW_TEXT).nextNode();
        getSelection().setBaseAndExtent(text, 2, text, 6);
      });
      const state = () =>
        output.evaluate((box) => [box.matches(":focus"), box.scrollTop, String(getSelection())]);
      for (const blocks of [call("running", "10%\r55%"), call(end, "100%")]) {
        await draw(blocks);
        assert.deepEqual(await state(), [true, -100, "line"], how);
      }
      await page.close();
    }
    for (const [focused, defaultOpen] of [
      ["row", false],
      ["row", true],
      ["head", true],
    ]) {
      const { page, show, part } = await open();
      const draw = (outcome) =>
        show(
          how,
          [tool("mail", { to: "me", body: "a\nb" }, { tool_call_id: "m", outcome, result: "…" })],
          "en",
          { defaultOpen },
        );
      await draw("running");
      const element = await part(focused).elementHandle();
      await element.focus();
      await draw("waiting");
      assert.deepEqual(
        [await element.evaluate((one) => one.matches(":focus")), await part("allow").isVisible()],
        [true, true],
        how,
      );
      await page.close();
    }
  }
});

test("at 320px the notes stay whole, and an opened line shows all of its label", async () => {
  const blocks = [
    EDIT,
    FAILED,
    tool("a", {}, { outcome: "cancelled" }),
    tool("b", {}, { outcome: "allowed" }),
    waiting("w"),
  ];
  for (const how of ["react", "element"]) {
    const { page, show, part } = await open({ viewport: { width: 320, height: 900 } });
    const isCut = (name) => part(name).evaluate((one) => one.scrollWidth > one.clientWidth);
    await show(how, blocks, "de");
    assert.deepEqual([await isCut("label"), await isCut("notes"), await isCut("row")], [true, false, false]);
    await part("row").click();
    assert.deepEqual([await isCut("label"), await isCut("row")], [false, false]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});

test("a very long title or prompt folds, but not while its call waits", async () => {
  const { page, show, part } = await open({ viewport: { width: 320, height: 900 } });
  const command = "echo padding ".repeat(200);
  const height = async (name) => (await part(name).boundingBox()).height;
  await show("react", [tool("bash", { command }), { type: "prompt", text: command }], "en", {
    defaultOpen: true,
  });
  assert.ok((await height("heading")) < 50 && (await height("reply")) < 50);
  await part("heading").click();
  await part("reply").click();
  assert.ok((await part("output").textContent()).includes(command.trim()) && (await height("reply")) > 500);
  await show("react", [tool("bash", { command }, { outcome: "waiting" })]);
  assert.ok((await height("heading")) > 500);
  await page.close();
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
    // The element once froze at its second render.
    if (how !== "vue") await show(how, [waiting("m")]);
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
  assert.equal(await page.locator("[part~=arguments]").textContent(), "body: One\nTwo");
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

test("states have words, waiting is said once, and axe finds nothing on a light or a dark page", async () => {
  for (const [colorScheme, css] of [
    ["light", "html{background:Canvas}"],
    ["light", "html{background:#f4f4f5;color:#27272a}"],
    ["dark", "html{background:Canvas}"],
    // Dark through a class alone.
    ["light", "html{background:#18181b;color:#e4e4e7}"],
  ]) {
    const { page, show } = await open({ colorScheme, css });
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
    await show(
      "react",
      [
        FAILED,
        tool("a", {}, { outcome: "cancelled" }),
        tool("read", { path: "a" }, { result: "b" }),
        ...BLOCKS,
        ASK,
      ],
      "en",
      { defaultOpen: true },
    );
    await page.addScriptTag({ content: installed("axe-core/axe.min.js") });
    const { violations } = await page.evaluate(() => window.axe.run("main"));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
      [],
    );
  }
});

test("at 320px some of the label shows, and Arabic figures keep their order", async () => {
  const { page, show, part } = await open({ viewport: { width: 320, height: 900 } });
  const long = tool("bash", { command: "echo padding ".repeat(40) }, { is_error: true });
  await show("react", [long, EDIT, tool("a", {}, { outcome: "cancelled" })], "ar", { defaultOpen: true });
  assert.ok((await part("label").boundingBox()).width >= 45);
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
  await part("heading").click();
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

test("a fold that was opened before hydration keeps its cards", async () => {
  const { page, show, part } = await open();
  await show("served", [FAILED]);
  await part("row").click();
  await show("hydrated", [FAILED]);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await page.getByText("No rule").isVisible(), true);
});

test("a number is a choice, an option's other fields show, and a choice stays with its question", async () => {
  const ask = (question, options) => [
    tool("ask_user", { question, options }, { tool_call_id: "q", outcome: "waiting" }),
  ];
  for (const how of ["react", "element"]) {
    const { page, show } = await open();
    await show(how, ask("How long?", [15, 30]));
    await page.getByRole("radio", { name: "15" }).check();
    await show(how, ask("Which day?", [{ label: "Mon", price: "$90" }, "Tue"]));
    assert.deepEqual(
      [await page.getByRole("radio").first().isChecked(), await page.getByText("$90").isVisible()],
      [false, true],
    );
  }
});
