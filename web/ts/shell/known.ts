// Finds a command among those that the buckets list.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { get, string } from "../json.js";
import { fitsPattern } from "./pattern.js";
import { isFlag, listOf } from "./read-only.js";
import { isAssignment, programName, texts, type Word } from "./syntax.js";

const MOST_WRAPPERS = 16;
const MOST_TARGETS = 16;

export interface Entry {
  bucket: string;
  layer: number;
  isCompanion: 0 | 1;
  words: string[];
  flags: string[];
  isWhole: boolean;
}

const tables = new WeakMap<Rules, Entry[]>();

function tableOf(rules: Rules): Entry[] {
  const table =
    tables.get(rules) ??
    rules.commands.flatMap(([bucket, layer, isCompanion, commands]) =>
      commands.split("|").map((command) => {
        const own = listOf(command);
        const words = own.filter((word) => !isFlag(word) && word !== "$");
        return { bucket, layer, isCompanion, words, flags: own.filter(isFlag), isWhole: own.includes("$") };
      }),
    );
  tables.set(rules, table);
  return table;
}

export const fits = (wanted: string, word: string | undefined) =>
  wanted.endsWith("*") ? word?.startsWith(wanted.slice(0, -1)) : wanted === word;
export const valuedFlags = (program: string, rules: Rules) => listOf(string(get(rules.valuedFlags, program)));

export interface Known {
  /** The program and its arguments, behind any assignments and wrappers. */
  words: readonly Word[];
  /** The command's entry, or one for each of its targets. Empty for an unknown program. */
  entries: (Entry | undefined)[];
  /** A flag changes the work of those entries, or takes it away. */
  isAltered: boolean;
}

export function known(all: readonly Word[], rules: Rules): Known {
  let words = all;
  for (let wrappers = 0; wrappers < MOST_WRAPPERS; wrappers++) {
    const start = words.findIndex((word) => !isAssignment(word.text));
    words = start < 0 ? [] : words.slice(start);
    const [first, ...rest] = texts(words);
    if (first === undefined) break;
    const program = programName(first);
    const { entries, isAltered } = entriesOf(program, rest, rules);
    if (isAltered || entries.some(Boolean)) {
      const isIdle = listOf(rules.idle).some((flag) => all.some(({ text }) => isOrAbbreviates(text, flag)));
      return { words, entries, isAltered: isAltered || isIdle };
    }
    const isWrapper = (own: string[]) =>
      own.every((wanted, at) => fits(wanted, at > 0 ? rest[at - 1] : program));
    const wrapper = rules.wrappers.split("|").map(listOf).find(isWrapper);
    if (!wrapper) break;
    words = words.slice(1 + (operands(rest, wrapper.length - 1, program, rules)[0] ?? rest.length));
  }
  return { words, entries: [], isAltered: false };
}

/** Whether a command fits an entry of one of the lists under `commands`. */
export function isListed(list: string, words: readonly Word[], rules: Rules): boolean {
  const [first = "", ...rest] = texts(words);
  const program = programName(first);
  const valued = valuedFlags(program, rules);
  const hasWildcard = words.slice(1).some((word) => word.wildcard !== undefined);
  const isGiven = (flag: string) => rest.some((word) => gives(word, flag, valued));
  return wordsOf(rules, `commands.${list}`).some((entry) => {
    const [name, ...wanted] = listOf(entry);
    if (name !== program) return false;
    const given = rest.filter((word, at) => !isFlag(word) && !valued.includes(rest[at - 1] ?? ""));
    return wanted.every((one) => {
      if (isFlag(one)) return one.split("|").some(isGiven);
      const operand = given.shift();
      return operand === undefined ? one === "*" && hasWildcard : fitsPattern(one, operand);
    });
  });
}

/** Many programs take any start of a long flag for the flag. */
const isOrAbbreviates = (word: string, flag: string) =>
  word === flag || (/^--./s.test(word) && flag.startsWith(word));

/** The indices of the operands from `start` on. A number or an assignment is none. */
function operands(words: readonly string[], start: number, program: string, rules: Rules): number[] {
  const valued = valuedFlags(program, rules);
  const found: number[] = [];
  for (let at = start; at < words.length; at++) {
    const word = words[at] as string;
    if (isFlag(word) && valued.includes(word)) at++;
    else if (!isFlag(word) && !isAssignment(word) && !/^\d/.test(word)) found.push(at);
  }
  return found;
}

/** Whether a word is a flag: alone, with its value, or in a short cluster such as `-vV`. */
function gives(word: string, flag: string, valued: readonly string[]): boolean {
  if (fits(flag, word.split("=", 1)[0])) return true;
  return (
    flag.length === 2 &&
    /^-[a-z]{1,3}$/i.test(word) &&
    word.includes(flag[1] as string, 1) &&
    !valued.includes(word)
  );
}

/** Also says whether an entry of the bucket `command` outranks them. */
function entriesOf(program: string, words: readonly string[], rules: Rules): Omit<Known, "words"> {
  const valued = valuedFlags(program, rules);
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const hasFlag = (flag: string, { bucket }: Entry) =>
    // What follows `--` is for a program whose short flags we don't know.
    words.some(
      (word, at) =>
        ((at <= end || flag.startsWith("--")) && gives(word, flag, valued)) ||
        word === flag ||
        (bucket === "command" && isOrAbbreviates(word, flag)),
    );
  const candidates = tableOf(rules).filter(
    (one) => fits(one.words[0] as string, program) && one.flags.every((flag) => hasFlag(flag, one)),
  );
  const rank = (one?: Entry) => (one ? one.layer * 1e6 + one.flags.length * 1e3 + one.words.length : 0);
  let isAltered = false;
  function best(given: readonly (string | undefined)[]): Entry | undefined {
    let named: Entry | undefined;
    let plain = 0;
    for (const one of candidates) {
      const takes =
        (!one.isWhole || given.length === one.words.length - 1) &&
        one.words.slice(1).every((word, at) => fits(word, given[at]));
      if (takes && one.bucket === "command") plain = Math.max(plain, rank(one));
      else if (takes && rank(one) >= rank(named)) named = one;
    }
    isAltered ||= plain > 0 && plain >= rank(named);
    return named;
  }
  const hasToolchain = words[0]?.startsWith("+");
  const given = operands(words, hasToolchain ? 1 : 0, program, rules).map((at) => words[at]);
  const entries = [best(given)];
  if (wordsOf(rules, "commands.several-targets").some((name) => fits(name, program))) {
    const later = given.slice(entries[0] ? entries[0].words.length - 1 : 1).slice(0, MOST_TARGETS + 1);
    entries.push(...later.map((target, index) => (index < MOST_TARGETS ? best([target]) : undefined)));
  }
  return { entries, isAltered };
}
