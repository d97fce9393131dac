// Finds secrets, and shows `***` in their place.

import type { Rules } from "../grammar/rules.js";
import { type Settings, wordsOf } from "../grammar/settings.js";
import { toolKey } from "../grammar/tools.js";
import { INVISIBLE, markedOnOneLine } from "./marks.js";
import { masked, passwords, type Range, withoutSecrets } from "./url.js";

/**
 * What a text is. In `output`, secrets are known by their shape. In `code` no mask reaches over shell syntax
 * either, since the text may be run. In a `call`, values are also known by their names.
 */
export type Scope = "output" | "code" | "call";

/** The fewest characters of a token after its prefix, and of a full line of a key. */
const SHORTEST = 16;
const LITERAL = new RegExp(`[^\\s${INVISIBLE}"'\`;&|<>(){}$\\\\]*`, "uy");
// In JSON text, the letter of an escape such as `\n` stands right before a word.
const WORDS = /(\\[nrt])?([\w-]+)/g;

/** The ranges to mask, in order and apart. */
export function findSecrets(text: string, scope: Scope, { rules, reveal }: Settings): Range[] {
  if (reveal) return [];
  const inUrls = passwords(text).map(
    ([start, end]): Range => [start, scope === "output" ? end : literal(text.slice(0, end), start)[1]],
  );
  const named =
    scope === "call" && /[=:-]/.test(text) ? [values(text, rules), flagPasswords(text, rules)] : [];
  const found = [inUrls, tokens(text, rules), privateKeys(text), ...named].flat();
  const apart: Range[] = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    const last = apart[apart.length - 1];
    if (start === end) continue;
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else apart.push([start, end]);
  }
  return apart;
}

export const mask = (text: string, scope: Scope, settings: Settings) =>
  masked(text, findSecrets(text, scope, settings));

/** A name from outside, as a line shows it. */
export const shownName = (text: string, settings: Settings) => markedOnOneLine(mask(text, "call", settings));

/** Without the passwords and the queries of its URLs, which a folded line never needs. */
export const withoutQueries = (text: string, { reveal }: Settings) => (reveal ? text : withoutSecrets(text));

export function isSecretName(name: string, rules: Rules): boolean {
  const key = toolKey(name).replace(/\d{1,9}$/, "");
  return (
    wordsOf(rules, "secrets.names").some((ending) => key.endsWith(toolKey(ending))) ||
    wordsOf(rules, "secrets.exact-names").includes(name)
  );
}

/** What a sticky pattern matches at a place. */
function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** From a place up to white space, a quote or any shell syntax. */
const literal = (text: string, start: number): Range => [
  start,
  start + (matchAt(LITERAL, text, start)?.length ?? 0),
];

function* runs(text: string, pattern: RegExp): Generator<[start: number, run: string]> {
  for (const { 1: prefix = "", 2: run = "", index } of text.matchAll(pattern))
    yield [index + prefix.length, run];
}

function tokens(text: string, rules: Rules): Range[] {
  const found: Range[] = [];
  if (!/[\w-]{16}/.test(text)) return found;
  for (const [start, word] of runs(text, WORDS)) {
    if (word.length < SHORTEST) continue;
    const isToken = (prefix: string) => word.startsWith(prefix) && word.length >= prefix.length + SHORTEST;
    // The first two parts of a JWT are JSON objects in base64.
    const token = wordsOf(rules, "secrets.prefixes").some(isToken)
      ? word
      : matchAt(/eyJ[\w-]*\.ey[\w-]*\.[\w-]*/y, text, start);
    if (token) found.push([start, start + token.length]);
  }
  return found;
}

/** The base64 lines of PEM keys. Other words between the markers stay, so that markers can hide no command. */
function privateKeys(text: string): Range[] {
  const found: Range[] = [];
  if (!text.includes("PRIVATE KEY")) return found;
  for (const { 0: begin, index } of text.matchAll(/-----BEGIN /g)) {
    const offset = text.indexOf("-----", index + begin.length) + 5;
    const label = text.slice(index, Math.max(index, offset));
    if (!label.includes("PRIVATE KEY") || label.includes("\n")) continue;
    const close = text.indexOf("-----", offset);
    const [body, before] = [text.slice(offset, close < 0 ? undefined : close), found.length];
    for (const [start, run] of runs(body, /(\\[nrt])?([a-zA-Z\d+/=]+)/g)) {
      const end = start + run.length;
      const isLastLine = found.length > before && /[\n\r\\]/.test(body[end] ?? "");
      if (/[A-Z]/.test(run) && (run.length >= SHORTEST || isLastLine))
        found.push([offset + start, offset + end]);
    }
  }
  return found;
}

/** The values of variables, flags, headers and keys. */
function values(text: string, rules: Rules): Range[] {
  const found: Range[] = [];
  for (const [start, name] of runs(text, WORDS)) {
    if (start < (found[found.length - 1]?.[1] ?? 0)) continue;
    const value = valueStart(text, start, name);
    if (value !== undefined && isSecretName(name, rules)) found.push(literal(text, value));
  }
  return found;
}

/** Where a name's value starts, if the name is given one. */
function valueStart(text: string, start: number, name: string): number | undefined {
  const [end, isHeader] = [start + name.length, /authorization$/i.test(name)];
  // Outside quotes, what follows a colon is as likely another operand.
  const takesColon = isHeader || /["']/.test(text[start - 1] ?? "");
  const isFlag = /^--(?!no-)/.test(name) && !text.startsWith(" = ", end);
  const between =
    matchAt(/=| = (?=["'])/y, text, end) ??
    (takesColon ? matchAt(/(\\"|["'])?: */y, text, end) : undefined) ??
    (isFlag ? matchAt(/ +(?![ -])/y, text, end) : undefined);
  if (between === undefined) return undefined;
  const value = afterQuote(text, end + between.length);
  return value + ((isHeader && matchAt(/[a-z]+ /iy, text, value)) || "").length;
}

const afterQuote = (text: string, at: number) => at + (matchAt(/\\"|["']/y, text, at)?.length ?? 0);

/** The passwords in `curl -u me:password` and `mysql -ppassword`. */
function flagPasswords(text: string, rules: Rules): Range[] {
  const [userFlags, passwordFlags] = [
    wordsOf(rules, "secrets.user-flags"),
    wordsOf(rules, "secrets.password-flags"),
  ];
  const found: Range[] = [];
  let program = "";
  for (const { 0: word, index } of text.matchAll(/[^ \t\n;|&]*[ \t\n;|&]?/g)) {
    const afterFlag = (entries: readonly string[]) => {
      const flags = entries.flatMap((entry) =>
        entry.startsWith(`${program} `) ? entry.slice(program.length + 1) : [],
      );
      const flag = flags.find((own) => text.startsWith(own, index));
      return flag === undefined ? undefined : index + flag.length;
    };
    const [attached, given] = [afterFlag(passwordFlags), afterFlag(userFlags)];
    const user = given === undefined ? undefined : matchAt(/(?!-)[ =]*(?![ =])[^:\s;|&]*:/y, text, given);
    if (attached !== undefined) found.push(literal(text, afterQuote(text, attached)));
    else if (given !== undefined && user) found.push(literal(text, given + user.length));
    const name = word
      .trimEnd()
      .split(/[/("'`]/)
      .pop() as string;
    const hasFlags = (entry: string) => entry.startsWith(`${name} `);
    if (/[;|&\n]$/.test(word) && !word.endsWith("\\\n")) program = "";
    else if (userFlags.some(hasFlags) || passwordFlags.some(hasFlags)) program = name;
  }
  return found;
}
