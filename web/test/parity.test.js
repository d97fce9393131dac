import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findLocale, locales } from "toolfold";
import { cards } from "toolfold/cards";
import { summarizeTurns, Transcript } from "toolfold/core";
import { generator } from "./random.js";
import { compiled, inRepo, SETS, travelGrammar } from "./support.js";

const CASES = 3000;

async function languagesOf(folder, tags) {
  const load = async (tag) => [tag, (await import(pathToFileURL(join(folder, `${tag}.js`)))).default];
  return Object.fromEntries(await Promise.all(tags.map(load)));
}

const tracker = await languagesOf(compiled("tests/grammars/tracker", "en,de,sl"), ["en", "de", "sl"]);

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
function answer({ style, names, ...texts }, locale) {
  const [turns, events] = [texts.turns, texts.events].map((all) => all.map((text) => JSON.parse(text)));
  const options = { locale, style, names, time: true };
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

/** `wording` gives each case's grammar and locale, and `languageOf` finds those for this runtime. */
function assertParity(count, seed, wording, languageOf) {
  const { pick, some, turn, event } = generator(seed);
  const inputs = Array.from({ length: count }, (_, index) =>
    JSON.stringify({
      ...wording(index, pick),
      style: pick(["classic", "precise"]),
      names: pick([1, 1, 3]),
      turns: some(index % 2 ? 1 : 3, () => JSON.stringify(turn())),
      events: some(index % 2 ? 30 : 0, () => JSON.stringify(event())),
    }),
  );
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
  assert.equal(expected.length, count);
  // A line that only waits, or is only allowed, says so in its label, and has no such note.
  for (const summary of expected.flatMap(({ summaries }) => summaries))
    if (summary.phrases.length === 0) summary[summary.waiting > 0 ? "waiting" : "allowed"] = 0;
  for (const [index, input] of inputs.entries()) {
    const given = JSON.parse(input);
    assert.deepEqual(answer(given, languageOf(given)), expected[index], input);
  }
}

test(`${CASES} random transcripts and streams give the lines, spans and cards of the Rust runtime`, () => {
  const wording = (index, pick) => ({
    is_tracker: index % 3 === 0,
    locale: pick(index % 3 ? locales : Object.keys(tracker)),
  });
  assertParity(CASES, 1, wording, ({ is_tracker, locale }) =>
    is_tracker ? tracker[locale] : findLocale(locale),
  );
});

for (const [seed, sets] of SETS.entries()) {
  test(`and so they do with an application's tools and \`builtin: [${sets}]\``, async () => {
    const tags = ["en", "ar", "de"];
    const { files, folder } = travelGrammar(sets, tags.join());
    const languages = await languagesOf(folder, tags);
    const wording = (index, pick) => ({
      is_tracker: false,
      locale: pick(tags),
      phrases: index === 0 ? files : null,
    });
    assertParity(CASES / 10, seed + 2, wording, ({ locale }) => languages[locale]);
  });
}
