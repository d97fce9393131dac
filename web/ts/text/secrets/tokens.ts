// Tokens, which are known by their own shape.

import type { Rules } from "../../grammar/rules.js";
import { wordsOf } from "../../grammar/settings.js";
import type { Range } from "../url.js";
import { matchAt } from "./named.js";

/** The fewest characters after one of an application's `prefixes`. */
const SHORTEST = 16;
const ALPHABETS: Readonly<Record<string, RegExp>> = {
  capitals: /[A-Z\d]*/y,
  hex: /[\da-fA-F]*/y,
  alphanumeric: /[a-zA-Z\d]*/y,
  // Markdown may have a backslash before any sign.
  url: /(?:[\w-]|\\[_-])*/y,
  // A long run of words is no token, and is not read to its end from each prefix in it.
  mixed: /(?:[\w-]|\\[_-]){0,64}/y,
  dotted: /(?:[\w.-]|\\[_.-])*/y,
  base64: /(?:[\w+/=%-]|\\[_+-])*/y,
};
/** The first two parts of a JWT are JSON objects in base64. */
const JWT = `eyJ dotted ${SHORTEST}`;

/** A shape's prefix, and all that follows it in its alphabet. */
interface Candidate {
  range: Range;
  isToken: boolean;
}

const patterns = new WeakMap<Rules, { shapes: [prefix: RegExp, entry: string][]; any: RegExp }>();

function patternsOf(rules: Rules) {
  const entries = [
    ...wordsOf(rules, "secrets.shapes"),
    ...wordsOf(rules, "secrets.prefixes").map((prefix) => `${prefix} url ${SHORTEST}`),
    JWT,
  ];
  const sources = entries.map((entry) =>
    entry
      .replace(/ \w+ \d+$/, "")
      .replace(/[^a-z\d]/gi, (sign) => `${/[_.+-]/.test(sign) ? "\\\\?" : ""}\\${sign}`),
  );
  const shapes = entries.map((entry, at): [RegExp, string] => [
    new RegExp(sources[at] as string, "y"),
    entry,
  ]);
  const made = { shapes, any: new RegExp(`(?=${sources.join("|")})`, "g") };
  patterns.set(rules, made);
  return made;
}

export const findTokens = (text: string, rules: Rules): Range[] =>
  text.length < SHORTEST
    ? []
    : candidates(text, rules).flatMap(({ range, isToken }) => (isToken ? [range] : []));

/** Where a token may start, of which a word has only the beginning so far. */
export function unfinishedToken(word: string, rules: Rules): number | undefined {
  const end = withoutFullStops(word, 0, word.length);
  const first = candidates(word, rules).find(({ range }) => range[1] >= end);
  return first && !first.isToken ? first.range[0] : undefined;
}

function candidates(text: string, rules: Rules): Candidate[] {
  const { shapes, any } = patterns.get(rules) ?? patternsOf(rules);
  const found: Candidate[] = [];
  let [tokenEnd, jwtEnd] = [0, 0];
  any.lastIndex = 0;
  for (let match = any.exec(text); match; match = any.exec(text)) {
    const at = match.index;
    for (const [prefix, entry] of mayStart(text, at) ? shapes : []) {
      const given = matchAt(prefix, text, at);
      if (!given || (entry === JWT && at < jwtEnd)) continue;
      const one = candidate(text, at, given, entry);
      if (entry === JWT) {
        jwtEnd = one.range[1];
        one.isToken &&= /^[^.]*\.ey[^.]*\./.test(text.slice(...one.range));
      }
      if (one.isToken) tokenEnd = Math.max(tokenEnd, one.range[1]);
      found.push(one);
    }
    any.lastIndex = Math.max(at + 1, tokenEnd);
  }
  return found;
}

/** No word is this long and has both cases and a digit. */
const isRandom = (part: string) =>
  part.length >= 10 && [/[A-Z]/, /[a-z]/, /\d/].every((kind) => kind.test(part));

/** A token starts no further into a word than after `%20`, `\n`, a short flag or a colour. */
const mayStart = (text: string, at: number) =>
  /(^|[^a-zA-Z\d]|%\d.|(^|[ "'])-.|\\[nrt]|\[[\d;]*[mK])$/.test(text.slice(Math.max(0, at - 40), at));

function candidate(text: string, start: number, prefix: string, entry: string): Candidate {
  const [alphabet = "", least] = entry.split(" ").slice(-2);
  const body = start + prefix.length;
  const run = matchAt(ALPHABETS[alphabet] as RegExp, text, body);
  const count = run.replace(/\\/g, "").length;
  let [end, isToken] = [body + run.length, count >= Number(least)];
  if (alphabet === "mixed") isToken &&= run.split(/[_-]/).some(isRandom);
  if (alphabet === "capitals") isToken = count === Number(least) && !/[a-z]/.test(text[end] ?? "");
  else if (isToken) end += matchAt(ALPHABETS.url as RegExp, text, end).length;
  // The address of a webhook says where a call goes.
  return { range: [prefix.endsWith("/") ? body : start, withoutFullStops(text, body, end)], isToken };
}

/** A full stop may end the sentence. */
function withoutFullStops(text: string, start: number, given: number): number {
  let end = given;
  while (end > start && ".\\".includes(text[end - 1] as string)) end--;
  return end;
}
