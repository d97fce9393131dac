// Secrets that are known by the name before them, in text that no shell has to split.

import type { Rules } from "../../grammar/rules.js";
import { wordsOf } from "../../grammar/settings.js";
import { toolKey } from "../../grammar/tools.js";
import { INVISIBLE } from "../marks.js";
import type { Range } from "../url.js";
import { isInCapitals, type Needed } from "./needed.js";
import { Quotes } from "./quotes.js";

/**
 * What a text is, which decides the names whose values are secrets in it. In `output` they are those in capitals, and in a
 * `call` any. Inside a command's `word`, which may be a sed script, a name must start a word of its own.
 */
export type Scope = "output" | "call" | "word";

const QUOTE = /\\"|["']/y;

const endOf = (ends: string, more = "") => new RegExp(`[\\p{White_Space}${INVISIBLE}${ends}]|${more}$`, "gu");
const [SPACE, QUOTING, SYNTAX] = [endOf(""), endOf("\"'`\\\\"), endOf("\"'`\\\\;&|<>", "\\$\\(|,[\\w.-]*=|")];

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
  const suffix = wordsOf(rules, "secrets.suffixes").find((one) => given.endsWith(one)) ?? "";
  const name = given.slice(0, given.length - suffix.length).replace(/^-+/, "");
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

const countsAnywhere = (name: string, rules: Rules) =>
  isInCapitals(name) || wordsOf(rules, "secrets.output-names").includes(name);

/** Whether a value only says where the secret is, as `$TOKEN` does. `$2b$…` is a hash. */
export const isReference = (value: string) =>
  /^(\$[{(]|[{#]\{|\$[a-z]\w*$)/i.test(value.slice(schemeLength(value)));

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
  const [hasLines, quotes] = [text.includes("\n"), new Quotes()];
  // In JSON text, the letter of an escape such as `\n` stands right before a word.
  for (const { 1: escaped = "", 2: run = "", index } of text.matchAll(/(\\[nrt])?([\w-]+)/g)) {
    const start = index + escaped.length;
    // grep puts `.env-3-` before a line of context.
    const name = scope === "output" && !isInCapitals(run) ? run.slice(run.lastIndexOf("-") + 1) : run;
    const before = escaped ? " " : (text[start - 1] ?? " ");
    const isAssigned = text[start + run.length] === "=";
    const isQuery = isAssigned && /[?&]/.test(before);
    // As in a connection string.
    const isListed =
      isAssigned && /; ?$/.test(text.slice(Math.max(0, start - 2), start)) && !isInCapitals(name);
    if (start < done || (scope === "output" && !isQuery && !isListed && !countsAnywhere(name, rules)))
      continue;
    const at = valueStart(text, before, name, start + run.length, scope, rules);
    if (at === undefined) continue;
    // In a sed script that has run, the value of the replacement ends at the script's delimiter.
    const isInSed = scope === "word" && /[/|#]/.test(before);
    const ending = isInSed ? before : isListed && !matchAt(QUOTE, text, at) && ";";
    const delimiter = ending ? text.indexOf(ending, at) : -1;
    // A call may hold a file, as in a here-document.
    const isShort = text.slice(at, at + 100).includes("\n") || text.length - at < 100;
    const word = scope === "call" && hasLines && isShort ? lastWord(text, at) : undefined;
    const isWholeLine = word !== undefined && (text[start - 1] === "\n" || !/[;|]|&&/.test(word));
    const isOfFile = !isQuery && (scope === "output" || isWholeLine);
    const range = valueAt(delimiter < 0 ? text : text.slice(0, delimiter), at, isOfFile && !needed, quotes);
    // Its quotes may have been paired wrongly, and then this is what runs between two strings.
    const taken = text.slice(...range);
    if (needed && / |^[+.,)]/.test(taken) && /[;&|(]/.test(taken))
      range[1] = range[0] + beforeSyntax(taken, 0).length;
    const value = text.slice(...range);
    done = range[1];
    if (isInSed && (needed || value.includes(".*"))) continue;
    const isLiteral =
      range[0] > at || !(isCode(value, text, range[1]) || isVariableOfCode(name, value, text, range[1]));
    // In single quotes, `$` is no sign of a variable unless capitals follow it.
    const isQuoted =
      scope === "output" &&
      text.startsWith("'$", at) &&
      /\d/.test(value) &&
      !isInCapitals(value) &&
      !/[{(]/.test(value);
    if (isLiteral && (isQuoted || !isReference(value)) && !stays(name, value, rules, needed))
      found.push(range);
  }
  return found;
}

/**
 * Whether a value without quotes, which ends at `end` of a text, is a call, an index or a placeholder.
 * A password may have brackets too, but they seldom close or go on as those of code do.
 */
export function isCode(value: string, text: string, end: number): boolean {
  const next = text[end] ?? "";
  const closesLater = matchAt(/[ '][^\n)]{0,98}\)/y, text, end) !== "";
  const goesOn = /[()[\],]$|[)\]]\.|\]=/.test(value) || /[)\],]/.test(next) || closesLater;
  const isPlaceholder = value === "{" || /^\{[\w.]*\}$/.test(value) || /^\{[\w.]*\}$/.test(value + next);
  return (/^[\w.]*[([][^!@#$%^&]*$/.test(value) && goesOn) || isPlaceholder || /(^|\.)env\./.test(value);
}

/** As in `connect(api_key=key, …)`. A password has a digit as a rule, and a setting's name is in capitals. */
const isVariableOfCode = (name: string, value: string, text: string, end: number) =>
  /^[a-zA-Z_.]*$/.test(value) &&
  matchAt(/,[ \n\r]|\)/y, text, end) !== "" &&
  (!isInCapitals(name) || value.includes("_"));

/** Whether a name's value is no secret, or is needed to judge a waiting call. */
export const stays = (name: string, value: string, rules: Rules, needed: Needed | undefined) =>
  // As in `api_key=args.api_key`.
  (name !== "" && value.split(".").pop() === name && (value !== name || name.includes("_"))) ||
  // A pattern, or a variable.
  /^((\\?\()?\[\^|\(?\.\*|\\K|\$\{[\w-]*\}$)/.test(value) ||
  /^(<.*>|\d{0,2})$/s.test(value) ||
  wordsOf(rules, "secrets.plain-values").some(
    (word) => word.length === value.length && word.toLowerCase() === value.toLowerCase(),
  ) ||
  needed?.(name, value);

/** Where the value starts of a name that ends at `end`, if it is a secret's and is given one. `before` is the character before it. */
function valueStart(
  text: string,
  before: string,
  name: string,
  end: number,
  scope: Scope,
  rules: Rules,
): number | undefined {
  const isHeader = /authorization$/i.test(name);
  if (
    scope === "word" &&
    !isHeader &&
    !/[ \t\n"'({,;]/.test(before) &&
    !(before === "=" && name.startsWith("--")) &&
    !(/[:./|#]/.test(before) && countsAnywhere(name, rules))
  )
    return undefined;
  const spaced = matchAt(/(\\"|["'])?(\]=(?=\\"|["'])|(: [a-zA-Z&[\]]*|\])? +(=>|[:?]?=) +)/y, text, end);
  const pair = matchAt(/(\\"|["'])?, *["'\\]*[vV]alue["'\\]*: */y, text, end);
  const sign = spaced || pair || matchAt(/=|(\\"|["'])?: *| +/y, text, end);
  if (!sign || !isSecretName(name, rules)) return undefined;
  // The letter of Python's `b'…'` or `r'…'` is left out.
  const at =
    end +
    sign.length +
    (spaced || sign === "=" ? matchAt(/[br](?=["'])/y, text, end + sign.length).length : 0);
  const quote = matchAt(QUOTE, text, at);
  const startsLine = (text[end - name.length - 1] ?? "\n") === "\n";
  let hasValue: unknown;
  if (sign === "=")
    hasValue =
      (scope !== "word" || countsAnywhere(name, rules) || quote) &&
      (startsLine || !/[=>]/.test(text[at] ?? ""));
  // A name from the code has no digit, as a rule.
  else if (spaced) hasValue = quote || (countsAnywhere(name, rules) && /\d/.test(lastWord(text, at) ?? ""));
  else if (pair) hasValue = countsAnywhere(name, rules) && quote;
  else if (sign.includes(":"))
    hasValue =
      (scope === "call" && sign[0] === ":" && (isHeader || /["']/.test(before))) ||
      (isHeader && schemeLength(text, at + quote.length) > 0) ||
      (quote && (scope !== "output" || countsAnywhere(name, rules))) ||
      (scope !== "output" && sign[0] !== ":" && /\d/.test(text[at] ?? "")) ||
      (scope === "output" && sign.endsWith(" ") && countsAnywhere(name, rules) && startsWithKey(text, at)) ||
      // Otherwise, what follows a colon is as likely a type, a message or another operand.
      (sign.endsWith(" ") &&
        (isInCapitals(name)
          ? lastWord(text, at) !== undefined
          : countsAnywhere(name, rules) && /\d/.test(lastWord(text, at) ?? "")));
  else
    hasValue =
      name.startsWith("--") &&
      text[at] !== "-" &&
      isSecretFlag(name, rules) &&
      (scope === "call" || (scope === "word" && /\d/.test(upTo(SPACE, text, at))));
  return hasValue ? at : undefined;
}

/** Whether the word at a place is made like a key, and not like a type or a word of a message. */
function startsWithKey(text: string, at: number): boolean {
  const word = upTo(SPACE, text, at);
  return /\d/.test(word) && /^[\w+/=-]{6,}[,.;)]*$/.test(word);
}

/** The word that starts at a place, if only a comment follows it on its line. */
function lastWord(text: string, at: number): string | undefined {
  const word = upTo(SPACE, text, at);
  const end = at + word.length + matchAt(/ */y, text, at + word.length).length;
  const isLast = /[\n\r#]/.test(text[end] ?? "\n");
  return isLast && !/[,;)]$/.test(word) ? word : undefined;
}

/** The value that starts at a place, without its quotes. In a file such as `.env`, shell syntax is part of it. */
function valueAt(text: string, at: number, takesSyntax: boolean, quotes: Quotes): Range {
  const quote = matchAt(QUOTE, text, at);
  const start = at + quote.length + schemeLength(text, at + quote.length);
  const opens = quote !== "" && !quotes.closes(text, at, quote);
  if (quote && !opens && !matchAt(/[\p{Alphabetic}\p{N}]/uy, text, start)) return [start, start];
  const whole = opens ? inQuotes(text, start, quote) : undefined;
  // A quote that is not closed on its line may still be streaming.
  if (opens && takesSyntax && whole === undefined)
    return [start, start + matchAt(/[^\n\r]*/y, text, start).length];
  if (whole !== undefined && (quote === "'" || !/\$\(|`/.test(whole))) return [start, start + whole.length];
  let end = start + upTo(takesSyntax ? QUOTING : SYNTAX, text, start).length;
  // A quote or a backslash between two letters is part of it.
  while (
    takesSyntax &&
    end > start &&
    /^[a-zA-Z\d](["'][a-zA-Z\d]|\\(?![nrt])[a-zA-Z\d])/.test(text.slice(end - 1, end + 2))
  )
    end += 1 + upTo(QUOTING, text, end + 1).length;
  while (end > start && ",;)]}".includes(text[end - 1] as string)) end--;
  return [start, end];
}

/** What stands before the closing quote, if that is on this line. */
function inQuotes(text: string, start: number, quote: string): string | undefined {
  for (let at = start; at < text.length && text[at] !== "\n"; at++) {
    if (text.startsWith(quote, at)) return text.slice(start, at);
    if (quote === '"' && text[at] === "\\" && text[at + 1] !== "\n") at++;
  }
  return undefined;
}
