// What each member of a command did, for the precise style.

import type { Command } from "../arguments.js";
import type { Rules } from "../grammar.js";
import { get } from "../json.js";
import { type Member, members, texts } from "./command.js";
import { EFFECT, type Stage, SUBSTITUTION } from "./lex.js";
import { isFlag, listOf, type Reading, reading } from "./read-only.js";

/** A bucket's name; or a read, a listing or a search. */
export type Work = string | Reading;

interface Known {
  bucket: string;
  layer: number;
  isCompanion: 0 | 1;
}

/** In order. Empty where no member says anything. */
export function work(command: Command, rules: Rules): Work[] {
  const all = (members(command) ?? []).flatMap((member) => ofMember(member, rules) ?? []);
  const main = all.map((one) =>
    typeof one === "object" && "layer" in one && !one.isCompanion ? one.bucket : one,
  );
  // A companion says nothing beside its bucket's own command, and alone it is unknown.
  return main.flatMap((one) =>
    typeof one === "string" || "paths" in one ? one : main.includes(one.bucket) ? [] : "command",
  );
}

function ofMember({ stages, directory }: Member, rules: Rules): Work | Known | undefined {
  const [first, ...later] = stages as [Stage, ...Stage[]];
  if (first.doubt === EFFECT || !later.every((stage) => reading(stage, rules))) return "command";
  const words = texts(first);
  const known = listOf(rules.idle).some((flag) => words.includes(flag))
    ? undefined
    : knownCommand(words, rules);
  // An application's own entry wins even for a program that only reads.
  const read = known?.layer ? undefined : reading(first, rules, directory);
  const { bucket, reads } = read?.program ?? {};
  if (bucket || reads === "pattern" || (reads && read?.paths.length)) return bucket ?? read;
  const isSilent = first.doubt < SUBSTITUTION && listOf(rules.silent).includes(words[0] as string);
  return known ?? (isSilent ? undefined : "command");
}

const isAssignment = (word: string) => /^\w+=/.test(word);

const fits = (wanted: string, word: string | undefined) =>
  wanted.endsWith("*") ? word?.startsWith(wanted.slice(0, -1)) : wanted === word;

/** The entry for a command, behind any assignments and wrappers. */
function knownCommand(all: readonly string[], rules: Rules): Known | undefined {
  let words = all;
  for (;;) {
    const start = words.findIndex((word) => !isAssignment(word));
    if (start < 0) return undefined;
    // Without its folder, `.exe` or `@version`.
    const program = (words[start] as string).replace(/.*[/\\]|(\.exe)*(@[^/\\]*)?$/gs, "");
    const rest = words.slice(start + 1);
    const known = entry(program, rest, rules);
    const wrappers = rules.wrappers.split("|").map(listOf);
    const wrapper = wrappers.find((own) =>
      own.every((wanted, at) => fits(wanted, at > 0 ? rest[at - 1] : program)),
    );
    if (known || !wrapper) return known;
    words = rest.slice(operands(rest, wrapper.length - 1, program, rules)[0] ?? rest.length);
  }
}

/** The indices of the operands from `start` on. A number, an assignment or a `+toolchain` is none. */
function operands(words: readonly string[], start: number, program: string, rules: Rules): number[] {
  const valued = listOf(get(rules.valuedFlags, program) as string | undefined);
  const found: number[] = [];
  for (let at = start; at < words.length; at++) {
    const word = words[at] as string;
    if (isFlag(word) && valued.includes(word)) at++;
    else if (!isFlag(word) && !isAssignment(word) && !/^[+\d]/.test(word)) found.push(at);
  }
  return found;
}

function entry(program: string, words: readonly string[], rules: Rules): Known | undefined {
  const given = [program, ...operands(words, 0, program, rules).map((at) => words[at])];
  const hasFlag = (flag: string) => words.some((word) => word.split("=", 1)[0] === flag);
  let [best, bestRank]: [Known | undefined, number] = [undefined, 0];
  for (const [bucket, layer, isCompanion, commands] of rules.commands) {
    for (const command of commands.split("|").filter((one) => one[0] === program[0])) {
      const own = listOf(command);
      const [flags, wanted] = [own.filter(isFlag), own.filter((word) => !isFlag(word) && word !== "$")];
      const rank = layer * 1e6 + flags.length * 1e3 + wanted.length;
      const isWhole = !own.includes("$") || given.length === wanted.length;
      if (
        rank >= bestRank &&
        isWhole &&
        wanted.every((word, at) => fits(word, given[at])) &&
        flags.every(hasFlag)
      ) {
        [best, bestRank] = [{ bucket, layer, isCompanion }, rank];
      }
    }
  }
  return best;
}
