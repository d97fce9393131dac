import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findLocale, locales } from "toolfold";
import { cards } from "toolfold/cards";
import { summarizeTurns, Transcript } from "toolfold/core";
import { generator } from "./random.js";
import { inRepo, scratch } from "./support.js";

const CASES = 3000;

const grammar = scratch();
writeFileSync(join(grammar, "package.json"), '{"type": "module"}');
execFileSync("node", ["web/dist/cli.js", "compile", "tests/grammars/tracker", "--out", grammar], {
  cwd: inRepo(""),
  stdio: "pipe",
});
const load = async (tag) => (await import(pathToFileURL(join(grammar, `${tag}.js`)))).default;
const tracker = { en: await load("en"), de: await load("de"), sl: await load("sl") };

function asInRust({ label, line, calls, notes, badge, duration_ms = null, live, phrases, spans, lang, dir }) {
  const count = (role) => notes.find((note) => note.role === role)?.count ?? 0;
  const { added = null, removed = null, estimate = false } = badge ?? {};
  return {
    label,
    line,
    calls,
    failed: count("failed"),
    cancelled: count("cancelled"),
    waiting: count("waiting"),
    allowed: count("allowed"),
    added,
    removed,
    estimate,
    duration_ms,
    live,
    phrases,
    spans,
    notes,
    badge,
    lang,
    dir,
  };
}

/** What `oracle.rs` prints. */
function answer({ locale, is_tracker, style, names, ...texts }) {
  const [turns, events] = [texts.turns, texts.events].map((all) => all.map((text) => JSON.parse(text)));
  const options = { locale: is_tracker ? tracker[locale] : findLocale(locale), style, names, time: true };
  const transcript = new Transcript(options);
  for (const turn of turns) transcript.pushTurn(turn);
  const steps = events.map((event) => {
    const key = transcript.apply(event);
    return key ? [key.turn, key.block, transcript.line(key).line] : null;
  });
  const summaries = transcript
    .groups()
    .map((key) => ({ ...transcript.line(key), phrases: transcript.phrases(key) }));
  const all =
    events.length > 0 || turns.slice(0, -1).some((turn) => turn.active) ? transcript.turns() : turns;
  assert.deepEqual(summarizeTurns(all, options).flat(), summaries);
  return {
    steps,
    summaries: summaries.map(asInRust),
    cards: all.map((turn, index) => cards(turn, { ...options, earlier: all.slice(0, index) })),
  };
}

test(`${CASES} random transcripts and streams give the lines, spans and cards of the Rust runtime`, () => {
  const { pick, some, turn, event } = generator(1);
  const inputs = Array.from({ length: CASES }, (_, index) => {
    const is_tracker = index % 3 === 0;
    const wording = {
      is_tracker,
      locale: pick(is_tracker ? Object.keys(tracker) : locales),
      style: pick(["classic", "precise"]),
      names: pick([1, 1, 3]),
    };
    return JSON.stringify({
      ...wording,
      turns: some(index % 2 ? 1 : 3, () => JSON.stringify(turn())),
      events: some(index % 2 ? 30 : 0, () => JSON.stringify(event())),
    });
  });
  const printed = execFileSync("cargo", ["run", "--quiet", "--example", "oracle"], {
    cwd: inRepo(""),
    input: inputs.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const expected = printed
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.equal(expected.length, CASES);
  // A line that only waits, or is only allowed, says so in its label, and has no such note.
  for (const summary of expected.flatMap(({ summaries }) => summaries))
    if (summary.phrases.length === 0) summary[summary.waiting > 0 ? "waiting" : "allowed"] = 0;
  for (const [index, input] of inputs.entries()) {
    assert.deepEqual(answer(JSON.parse(input)), expected[index], input);
  }
});
