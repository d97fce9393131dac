// The secret values among one program's words: those of assignments, flags, headers and query keys.

import type { Rules } from "../../grammar/rules.js";
import { wordsOf } from "../../grammar/settings.js";
import type { Range } from "../../text/secrets/index.js";
import { isSecretFlag, isSecretName, matchAt, schemeLength } from "../../text/secrets/named.js";
import type { Needed } from "../../text/secrets/needed.js";
import { isFlag } from "../read-only.js";
import { flagsOf, isCommand, type Program } from "./programs.js";

/** What a flag, or a setting's name, says of its value. */
type Takes = "secret" | "userAndPassword";

/** A value, with the variable that it is assigned to, if any. */
type Value = [range: Range, variable?: string];

/** For each word, the ranges to mask in its text. */
export function valuesOf(program: Program, rules: Rules, needed: Needed | undefined): Range[][] {
  const joined = flagsOf("password-flags", program, rules);
  const own = [
    ...flagsOf("value-flags", program, rules).map((flag) => ["secret", flag] as const),
    ...flagsOf("user-flags", program, rules).map((flag) => ["userAndPassword", flag] as const),
  ];
  const isSetter = wordsOf(rules, "secrets.setters").some((setter) => isCommand(program, setter));
  const isAssigner = /^(env|export|)$/.test(program.name);
  let takesFlags = true;
  let next: Takes | undefined;
  return program.words.map(({ text }) => {
    const unlessNeeded = (values: Value[]) =>
      values.flatMap(([range, name = ""]) => (needed?.(name, text.slice(...range)) ? [] : [range]));
    function from(takes: Takes, start: number): Range[] {
      if (takes === "secret") return unlessNeeded([[[start, text.length]]]);
      return text.includes(":", start) ? [[text.indexOf(":", start) + 1, text.length]] : [];
    }
    const given = text[0] === "-" ? undefined : next;
    next = undefined;
    takesFlags &&= text !== "--";
    if (given) return from(given, 0);
    if (text[0] === "-" && !takesFlags) return [];
    for (const [takes, flag] of isFlag(text) ? own : []) {
      const start = valueStart(text, flag);
      if (start === text.length) next = takes;
      if (start !== undefined) return from(takes, start);
    }
    const password = isFlag(text) && joined.find((flag) => text.startsWith(flag));
    if (password) return from("secret", password.length);
    if (
      !/[= ]/.test(text) &&
      (isFlag(text) ? isSecretFlag(text, rules) : isSetter && isSecretName(text, rules))
    )
      next = "secret";
    return unlessNeeded(keyed(text, isAssigner, rules).concat(header(text, rules)));
  });
}

/** Where a flag's value starts in a word: after `--user=`, or after `u` in a cluster such as `-su`. */
function valueStart(word: string, flag: string): number | undefined {
  if (word === flag || word.startsWith(`${flag}=`)) return Math.min(word.length, flag.length + 1);
  const at = flag.length === 2 ? word.indexOf(flag[1] as string, 1) : -1;
  // Any other letter before it may be a flag whose value this is.
  return at > 0 && /^-[sSfLkviIq]*$/.test(word.slice(0, at)) ? at + 1 : undefined;
}

/** The value of `Authorization: Bearer …`, also right after `-H` or `--header=`. */
function header(text: string, rules: Rules): Value[] {
  const [whole = "", name = "", space] = /^(?:--[^=:]*=)?([\w-]+):( *)/.exec(text) ?? [];
  // `secret:latest` is an image, and `token:/etc` a host's folder.
  const isHeader = (space || /-|ation$/.test(name)) && isSecretName(name, rules);
  return isHeader ? [[[whole.length + schemeLength(text, whole.length), text.length]]] : [];
}

/** The values in a word that is `key=value`, or a list of such, or an address with a query. */
function keyed(text: string, isAssigner: boolean, rules: Rules): Value[] {
  const found: Value[] = [];
  const separators = keyAt(text, 0) ? /[?&;,]/g : /[?&]/g;
  const firstSpace = text.search(/\p{White_Space}|$/u);
  let at = 0;
  for (;;) {
    // A flag's value may be an assignment, as in `--set=password=…`.
    for (let key = keyAt(text, at); key; key = keyAt(text, at)) {
      const isWhole = at === 0 && (key[0] === "-" || !/[a-z]/.test(key) || isAssigner);
      const start = at + key.length + 1;
      at = start;
      if (!isSecretName(key, rules) && !isSecretName(key.slice(key.lastIndexOf(".") + 1), rules)) continue;
      at = isWhole ? text.length : valueEnd(text, start, firstSpace < start);
      found.push([[start, at], key]);
      break;
    }
    separators.lastIndex = at;
    const separator = separators.exec(text);
    if (!separator) return found;
    at = separator.index + 1;
  }
}

/** A value in a list ends where the next key begins, and one in a sentence also with its word. */
function valueEnd(text: string, start: number, isInSentence: boolean): number {
  const end = isInSentence ? /[&;,][\w.-]+=|\p{White_Space}/gu : /[&;,][\w.-]+=/g;
  end.lastIndex = start;
  return end.exec(text)?.index ?? text.length;
}

/** The key of a `key=` that starts at a place, or nothing. */
const keyAt = (text: string, at: number) => matchAt(/[\w.-]+=/y, text, at).slice(0, -1);
