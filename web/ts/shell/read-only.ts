// Decides from the grammar's list of programs whether a command is certain to only read.

import type { Program, Rules } from "../grammar/rules.js";
import { get } from "../json.js";
import { joinPath } from "../text/path.js";
import { type Command, cdTarget, systemProgram } from "./command.js";
import { INPUT, isPlain, type Pipeline, type Stage, type Word } from "./syntax.js";

export interface Reading {
  program: Program;
  /** The files or the directories; none where their names are not certain. */
  paths: string[];
  /** What it searches for, where that is certain. */
  pattern: string | undefined;
}

export const isFlag = (word: string) => word.length > 1 && word[0] === "-";

export const listOf = (words: string | undefined) => (words ? words.split(" ") : []);

/** The flag of this word that takes a value, and the value if that is in the word too. */
function valuedFlag(word: string, program: Program): [flag?: string, value?: string] {
  const valued = [...listOf(program.values), ...listOf(program.expressions)];
  if (valued.includes(word)) return [word];
  if (word.startsWith("--")) {
    const flag = word.split("=", 1)[0] as string;
    return valued.includes(flag) ? [flag, word.slice(flag.length + 1)] : [];
  }
  const at = word.split("").findIndex((letter, index) => index > 0 && valued.includes(`-${letter}`));
  return at < 0 ? [] : [`-${word[at]}`, word.slice(at + 1) || undefined];
}

/** The indices of the operands, and the values of the flags that give a script or a pattern. */
function parse(words: readonly Word[], program: Program): [number[], Word[]] {
  const [operands, expressions]: [number[], Word[]] = [[], []];
  let hasFlags = true;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as Word;
    if (hasFlags && word.text === "--") hasFlags = false;
    else if (!hasFlags || !isFlag(word.text)) operands.push(index);
    else {
      const [flag, text] = valuedFlag(word.text, program);
      const value = flag && (text === undefined ? words[++index] : { ...word, text });
      if (value && listOf(program.expressions).includes(flag)) expressions.push(value);
    }
  }
  return [operands, expressions];
}

/** Whether a word could give one of `flags`: whole, abbreviated, or in a cluster such as `-no`. */
function gives(word: string, flags: string | undefined, program: Program): boolean {
  return listOf(flags).some((flag) => {
    if (/^--./s.test(word)) return flag.startsWith(word.split("=", 1)[0] as string);
    if (word[0] !== "-" || !/^-.$/.test(flag)) return word === flag;
    // Some programs read on after a flag that takes a value, so only what can't be more flags is left out.
    const [, value = ""] = valuedFlag(word, program);
    return word.slice(1, /[^a-z\d]/i.test(value) ? -value.length : undefined).includes(flag[1] as string);
  });
}

/** Looks at every word, values too, since programs differ in what they take for a value. */
function areHarmless(words: readonly Word[], program: Program): boolean {
  const hasList = program.allow !== undefined;
  const allowed = listOf(program.allow);
  return words.every(({ text, wildcard }) => {
    const isAllowed =
      !hasList ||
      !isFlag(text) ||
      allowed.includes(text) ||
      [...text.slice(1)].every((letter) => allowed.includes(`-${letter}`));
    // A wildcard can expand to a flag, or to more words than were written.
    const mayExpandBadly =
      wildcard !== undefined &&
      (program.maxOperands !== undefined ||
        (!program.script && hasList) ||
        ((program.deny || hasList) && (wildcard === 0 || isFlag(text))));
    return isAllowed && !mayExpandBadly && !gives(text, program.deny, program);
  });
}

/** The entry for a program or its subcommand, and the words after that. */
export function entry(
  [first, ...words]: readonly Word[],
  { programs }: Rules,
): [Program | undefined, Word[]] {
  const name = systemProgram(first?.text ?? " ");
  const program = name.includes(" ") ? undefined : (get(programs, name) as Program | undefined);
  if (!program || !Object.keys(programs).some((other) => other.startsWith(`${name} `)))
    return [program, words];
  const [at = words.length] = parse(words, program)[0];
  return [
    areHarmless(words.slice(0, at), program) ? programs[`${name} ${words[at]?.text}`] : undefined,
    words.slice(at + 1),
  ];
}

// Nothing but `ADDRESS[,ADDRESS]p` commands. With brackets or escapes, where a pattern ends is not certain.
const ADDRESS = String.raw`(?:[\d$+~]*|/(?:[^/[\n]*[^/[\n\\])?/)`;
const PRINT = new RegExp(String.raw`\s*${ADDRESS}(?:,${ADDRESS})?\s*p\s*(?:;|$)`, "gy");

/** A quick test, which spares most commands being taken apart in the classic style. */
export function mayReadFiles(command: Command, rules: Rules): boolean {
  const words = String(command).split(/[^\w-]+/);
  return words.some((word) => (get(rules.programs, word) as Program | undefined)?.reads === "file");
}

/** Whether a stage only reads, whatever its variables hold and whatever text it is given. */
export function isHarmlessWithAnyWords({ words, redirections }: Stage, rules: Rules): boolean {
  const [program] = entry(words, rules);
  if (!program || redirections.reach > INPUT) return false;
  const { deny, allow, needs, maxOperands, script } = program;
  return (deny ?? allow ?? needs ?? maxOperands ?? script) === undefined;
}

export function allOnlyRead(all: readonly Pipeline[], rules: Rules): boolean {
  const onlyReads = (stage: Stage, index: number) =>
    index === 0 && stage.kind === "shell" && isPlain(stage)
      ? allOnlyRead(stage.inner, rules)
      : reading(stage, rules);
  return all.every(
    (pipeline) =>
      cdTarget(pipeline) !== undefined || (!pipeline.isBackground && pipeline.stages.every(onlyReads)),
  );
}

const hasExtension = (path: string) =>
  path
    .slice(path.lastIndexOf("/") + 1)
    .replace(/^\.+/, "")
    .includes(".");

function pathsOf(operands: readonly Word[], { reads }: Program, directory: string | undefined): string[] {
  const names = operands.filter(({ text }) => text !== "-");
  // A wildcard stands for any number of names, and `ls` takes files too.
  if (
    names.some(
      ({ text, wildcard }) => wildcard !== undefined || (reads === "directory" && hasExtension(text)),
    )
  )
    return [];
  if (names.length === 0 && reads === "directory") return [directory ?? "."];
  return names.map(({ text }) => joinPath(directory, text));
}

export function reading(stage: Stage, rules: Rules, directory?: string): Reading | undefined {
  const [program, words] = entry(stage.words, rules);
  if (!program || !isPlain(stage)) return undefined;
  const [operands, expressions] = parse(words, program);
  const has = (flags?: string) => words.some((word) => gives(word.text, flags, program));
  // BSD tools take no flags after an operand, so there a flag would name the output file.
  const hasTooMany = words.length - (operands[0] ?? words.length) > (program.maxOperands ?? words.length);
  if (hasTooMany || !areHarmless(words, program) || (program.needs && !has(program.needs))) return undefined;
  if ((program.script || program.pattern) && expressions.length === 0)
    expressions.push(...operands.splice(0, 1).map((at) => words[at] as Word));
  const isLiteral = expressions.length > 0 && expressions.every((word) => word.wildcard === undefined);
  if (program.script && !(isLiteral && expressions.every(({ text }) => text && !text.replace(PRINT, ""))))
    return undefined;
  return {
    program,
    paths: pathsOf(
      operands.map((at) => words[at] as Word),
      program,
      directory,
    ),
    pattern:
      isLiteral && expressions.length === 1 && !has(program.noPattern) ? expressions[0]?.text : undefined,
  };
}
