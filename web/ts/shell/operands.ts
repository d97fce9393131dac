// What a known command acts on, by the entries under `commands.operands`.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { type Entry, fits, valuedFlags } from "./known.js";
import { isFlag, listOf } from "./read-only.js";
import { programName, type Redirections, type Word, WRITES_FILE } from "./syntax.js";

export interface Operand {
  name?: string;
  /** It is certain to be one of what its bucket counts, and no folder or pattern. */
  isOne: boolean;
}

export interface Operands {
  /** At least one. */
  all: Operand[];
  /** The values of the flags that say where it acts, as `gh --repo` does. */
  scope?: string[];
  /** The variables that are set for it. As `GH_REPO` does, any may say where it acts. */
  settings?: string[];
  directory?: string | undefined;
  /** What follows them, as for `mv`. A file that is moved twice has two names, so only those that go to one place are counted. */
  destination?: string;
}

const ANY: Operand = { isOne: false };
/** Any number of things, without names. */
export const UNKNOWN_OPERANDS: Operands = { all: [ANY] };

/** The files that a command's redirections write. */
export function written({ reach, written: files }: Redirections): Operands {
  if (reach !== WRITES_FILE) return UNKNOWN_OPERANDS;
  return { all: files.map((file) => (/[*?[{]/.test(file) ? ANY : operand("NAME", file))) };
}

/** Nothing where the entry's bucket has no target. */
export function operandsOf(words: readonly Word[], entry: Entry, rules: Rules): Operands | undefined {
  const show = rules.buckets[entry.bucket]?.show;
  if (!show || show === "tool") return undefined;
  if (show === "command")
    return { all: [operand("NAME", [...entry.words, ...entry.flags].join(" ").replaceAll("*", ""))] };
  for (const shape of wordsOf(rules, "commands.operands")) {
    const found = byShape(shape, words, rules);
    if (found) return found;
  }
  return UNKNOWN_OPERANDS;
}

/** Nothing if the command doesn't have this shape. */
function byShape(shape: string, [first, ...rest]: readonly Word[], rules: Rules): Operands | undefined {
  const [program = "", ...wanted] = listOf(shape).filter((word) => !isFlag(word));
  const at = wanted.findIndex((word) => /^(NAME|PATH|FOLDER|NUMBER)S?$/.test(word));
  const kind = wanted[at];
  if (!kind || programName(first?.text ?? "") !== program) return undefined;
  const parts = split(rest, valuedFlags(program, rules), listOf(shape).filter(isFlag));
  if (!parts || parts.given.length < wanted.length - 1) return undefined;
  const { given, scope } = parts;
  const own = given.splice(at, given.length - wanted.length + 1);
  wanted.splice(at, 1);
  const takesSeveral = kind.endsWith("S");
  const suits = ({ text, wildcard }: Word, index: number) =>
    wildcard === undefined && (wanted[index] === "_" || fits(wanted[index] as string, text));
  if (!given.every(suits) || (own.length > 1 && !takesSeveral)) return undefined;
  const all = own.map(({ text, wildcard }) =>
    wildcard === undefined ? operand(kind.replace(/S$/, ""), text) : ANY,
  );
  const destination = given
    .slice(at)
    .map(({ text }) => text)
    .join("");
  return { all: all.length > 0 ? all : [{ isOne: !takesSeveral }], scope, destination };
}

/** The operands and the scope. Nothing if there is a flag that may take an operand for its value. */
function split(words: readonly Word[], valued: readonly string[], allowed: readonly string[]) {
  const isAllowed = (flag: string) => allowed.some((own) => own !== "-*" && fits(own, flag));
  const given: Word[] = [];
  const scope: string[] = [];
  let valueAt = -1;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const [, flag = "", attached] = /^([^=]*)=?(.*)/s.exec(word.text) ?? [];
    if (word.text === "--") return { given: [...given, ...words.slice(at + 1)], scope };
    if (!isFlag(flag) || (at === valueAt && flag.includes(" "))) {
      // BSD's `sed -i ''` has an empty word.
      if (at !== valueAt && word.text) given.push(word);
    } else if (valued.includes(flag)) {
      const value = attached || words[++at]?.text;
      if (value === undefined) return undefined;
      scope.push(value);
    } else if (!isAllowed(flag) && ![...flag.slice(1)].every((letter) => isAllowed(`-${letter}`))) {
      if (!allowed.includes("-*")) return undefined;
      if (!attached) valueAt = at + 1;
    }
  }
  return { given, scope };
}

function operand(kind: string, text: string): Operand {
  if (kind === "NUMBER")
    return /^#?\d+$/.test(text) ? { name: text.replace("#", ""), isOne: true } : { isOne: true };
  const last = text.split("/").filter(Boolean).pop() ?? "";
  // Git expands a pattern that the shell has left alone.
  if (/[$`*?]/.test(text) || /^(\.\.?|~|-|)$/.test(last)) return ANY;
  // Longer extensions are more likely a folder's, as in `shop.egg-info`, and so is the one of `conf.d`.
  const hasExtension = /[^/]\.[a-z][a-z\d]{0,4}$/i.test(text) && !text.endsWith(".d");
  return { name: text, isOne: kind === "PATH" ? hasExtension : kind === "NAME" };
}
