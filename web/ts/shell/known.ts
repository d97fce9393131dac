// Finds a command among those that the buckets list.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { get, string } from "../json.js";
import { programName } from "./lex.js";
import { isFlag, listOf } from "./read-only.js";

const MOST_WRAPPERS = 16;
const MOST_TARGETS = 16;

export interface Known {
  bucket: string;
  layer: number;
  isCompanion: 0 | 1;
  words: string[];
  flags: string[];
  isWhole: boolean;
}

const tables = new WeakMap<Rules, Known[]>();

function tableOf(rules: Rules): Known[] {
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

const isAssignment = (word: string) => /^\w+=/.test(word);
export const fits = (wanted: string, word: string | undefined) =>
  wanted.endsWith("*") ? word?.startsWith(wanted.slice(0, -1)) : wanted === word;
const valuedFlags = (program: string, rules: Rules) => listOf(string(get(rules.valuedFlags, program)));

/** The entry for a command behind any assignments and wrappers, or one for each of its targets. Empty for an unknown program. */
export function known(all: readonly string[], rules: Rules): (Known | undefined)[] {
  if (listOf(rules.idle).some((flag) => all.includes(flag))) return [];
  let words = all;
  for (let wrappers = 0; wrappers < MOST_WRAPPERS; wrappers++) {
    const start = words.findIndex((word) => !isAssignment(word));
    if (start < 0) break;
    const program = programName(words[start] as string);
    const rest = words.slice(start + 1);
    const found = entries(program, rest, rules);
    if (found.some(Boolean)) return found;
    const isWrapper = (own: string[]) =>
      own.every((wanted, at) => fits(wanted, at > 0 ? rest[at - 1] : program));
    const wrapper = rules.wrappers.split("|").map(listOf).find(isWrapper);
    if (!wrapper) break;
    words = rest.slice(operands(rest, wrapper.length - 1, program, rules)[0] ?? rest.length);
  }
  return [];
}

/** The indices of the operands from `start` on. A number, an assignment or a `+toolchain` is none. */
function operands(words: readonly string[], start: number, program: string, rules: Rules): number[] {
  const valued = valuedFlags(program, rules);
  const found: number[] = [];
  for (let at = start; at < words.length; at++) {
    const word = words[at] as string;
    if (isFlag(word) && valued.includes(word)) at++;
    else if (!isFlag(word) && !isAssignment(word) && !/^[+\d]/.test(word)) found.push(at);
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

function entries(program: string, words: readonly string[], rules: Rules): (Known | undefined)[] {
  const valued = valuedFlags(program, rules);
  const hasFlag = (flag: string) => words.some((word) => gives(word, flag, valued));
  const candidates = tableOf(rules).filter(
    (one) => fits(one.words[0] as string, program) && one.flags.every(hasFlag),
  );
  const rank = (one: Known) => one.layer * 1e6 + one.flags.length * 1e3 + one.words.length;
  function entry(given: readonly (string | undefined)[]): Known | undefined {
    let best: Known | undefined;
    for (const one of candidates) {
      const takes =
        (!one.isWhole || given.length === one.words.length - 1) &&
        one.words.slice(1).every((word, at) => fits(word, given[at]));
      if (takes && (!best || rank(one) >= rank(best))) best = one;
    }
    return best;
  }
  const given = operands(words, 0, program, rules).map((at) => words[at]);
  const first = entry(given);
  if (!wordsOf(rules, "commands.several-targets").some((name) => fits(name, program))) return [first];
  const later = given.slice(first ? first.words.length - 1 : 1).slice(0, MOST_TARGETS + 1);
  return [first, ...later.map((target, index) => (index < MOST_TARGETS ? entry([target]) : undefined))];
}
