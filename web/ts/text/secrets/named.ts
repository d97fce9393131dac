// Secrets that are known by the name before them, in text that no shell has to split.

import type { Rules } from "../../grammar/rules.js";
import { wordsOf } from "../../grammar/settings.js";
import { toolKey } from "../../grammar/tools.js";
import { INVISIBLE } from "../marks.js";
import type { Range } from "../url.js";
import { isInCapitals, type Needed } from "./needed.js";

/**
 * What a text is, which decides the names whose values are secrets in it. In `output` they are those in capitals, and in a
 * `call` any. Inside a command's `word`, which may be a sed script, a name must start a word of its own.
 */
export type Scope = "output" | "call" | "word";

/** How far back a line is searched for a quote that is still open. */
const LOOKED_BACK = 200;
const QUOTE = /\\"|["']/y;

const endOf = (ends: string) => new RegExp(`[\\p{White_Space}${INVISIBLE}${ends}]|\\$\\(|$`, "gu");
const [SPACE, QUOTING, SYNTAX] = [endOf(""), endOf("\"'`\\\\"), endOf("\"'`\\\\;&|<>")];

function upTo(end: RegExp, text: string, start: number): string {
  end.lastIndex = start;
  return text.slice(start, end.exec(text)?.index);
}

/** From a place up to where a shell would begin another word or command. */
export const beforeSyntax = (text: string, start: number) => upTo(SYNTAX, text, start);

/** What a sticky pattern matches at a place, or nothing. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}

const endings = new WeakMap<Rules, string[]>();

export function isSecretName(given: string, rules: Rules): boolean {
  const name = given.replace(/^-+/, "");
  const key = toolKey(name.replace(/\d{1,9}$/, ""));
  if (!endings.has(rules)) endings.set(rules, wordsOf(rules, "secrets.names").map(toolKey));
  const isExact = (exact: string) => (exact[0] === "_" ? name.endsWith(exact) : name === exact);
  return (
    endings.get(rules)?.some((ending) => key.endsWith(ending)) ||
    wordsOf(rules, "secrets.exact-names").some(isExact)
  );
}

/** The length of `Bearer ` or its like, at the start of a header's value. */
export const schemeLength = (text: string, at = 0) =>
  matchAt(/(bearer|basic|token|bot|digest|apikey) /iy, text, at).length;

/** Whether a value only says where the secret is, as `$TOKEN` does. `$2b$…` is a hash. */
export const isReference = (value: string) =>
  /^(\$[{(]|\{\{|\$[a-z]\w*$)/i.test(value.slice(schemeLength(value)));

/** Whether a long flag takes the next word, and that is a secret. */
export const isSecretFlag = (flag: string, rules: Rules) =>
  flag[0] === "-" &&
  isSecretName(flag, rules) &&
  !wordsOf(rules, "secrets.switches").some((start) => flag.startsWith(start));

/** The values of variables, flags, headers and keys. */
export function namedValues(text: string, scope: Scope, rules: Rules, needed: Needed | undefined): Range[] {
  const found: Range[] = [];
  if (!/[=:-]/.test(text)) return found;
  let done = 0;
  // In JSON text, the letter of an escape such as `\n` stands right before a word.
  for (const { 1: escaped = "", 2: name = "", index } of text.matchAll(/(\\[nrt])?([\w-]+)/g)) {
    const start = index + escaped.length;
    if (start < done || (scope === "output" && !isInCapitals(name))) continue;
    if (scope === "word" && !escaped && start > 0 && !/[ \t\n"'({,]/.test(text[start - 1] as string))
      continue;
    const at = afterSign(text, start, name, scope, rules);
    if (at === undefined || !isSecretName(name, rules)) continue;
    const range = valueAt(text, at, scope === "output" && !needed);
    const value = text.slice(...range);
    done = range[1];
    const isCode = range[0] === at && /[([]$|env\./.test(value);
    const isPlain =
      /^<.*>$/s.test(value) ||
      wordsOf(rules, "secrets.plain-values").some((word) => word.toLowerCase() === value.toLowerCase());
    if (!isCode && !isPlain && !isReference(value) && !needed?.(name, value)) found.push(range);
  }
  return found;
}

/** Where a name's value starts, if the name is given one. */
function afterSign(
  text: string,
  start: number,
  name: string,
  scope: Scope,
  rules: Rules,
): number | undefined {
  const end = start + name.length;
  const sign = matchAt(/=| = |(\\"|["'])?: *| +/y, text, end);
  const at = end + sign.length;
  const isQuoted = matchAt(QUOTE, text, at) !== "";
  let hasValue = isQuoted && sign === " = ";
  if (sign === "=")
    hasValue = (scope !== "word" || isInCapitals(name) || isQuoted) && !/[=>]/.test(text[at] ?? "");
  else if (sign.includes(":"))
    hasValue =
      (scope === "call" && (/authorization$/i.test(name) || /["']/.test(text[start - 1] ?? ""))) ||
      (isQuoted && (sign[0] !== ":" || isInCapitals(name))) ||
      // Otherwise, what follows a colon is as likely a type, a message or another operand.
      (isInCapitals(name) && sign.endsWith(" ") && isLastOnItsLine(text, at));
  else if (sign && sign !== " = ")
    hasValue = scope === "call" && name.startsWith("--") && text[at] !== "-" && isSecretFlag(name, rules);
  return hasValue ? at : undefined;
}

function isLastOnItsLine(text: string, at: number): boolean {
  const word = upTo(SPACE, text, at);
  return !/[,;]$/.test(word) && /[\n\r]/.test(text[at + word.length] ?? "\n");
}

/** The value that starts at a place, without its quotes. In a file such as `.env`, shell syntax is part of it. */
function valueAt(text: string, at: number, takesSyntax: boolean): Range {
  const quote = matchAt(QUOTE, text, at);
  const start = at + quote.length + schemeLength(text, at + quote.length);
  const whole = quote && !isOpen(text, at, quote) ? inQuotes(text, start, quote) : undefined;
  if (whole !== undefined && (quote === "'" || !/\$\(|`/.test(whole))) return [start, start + whole.length];
  let end = start + upTo(takesSyntax ? QUOTING : SYNTAX, text, start).length;
  while (end > start && ",;)]}".includes(text[end - 1] as string)) end--;
  return [start, end];
}

/** Whether the quote at a place ends a string, as in `"TOKEN=" + token`. */
function isOpen(text: string, at: number, quote: string): boolean {
  const before = text.slice(Math.max(0, at - LOOKED_BACK), at);
  return quote.length === 1 && before.slice(before.lastIndexOf("\n") + 1).split(quote).length % 2 === 0;
}

/** What stands before the closing quote, if that is on this line. */
function inQuotes(text: string, start: number, quote: string): string | undefined {
  for (let at = start; at < text.length && text[at] !== "\n"; at++) {
    if (text.startsWith(quote, at)) return text.slice(start, at);
    if (quote === '"' && text[at] === "\\" && text[at + 1] !== "\n") at++;
  }
  return undefined;
}
