// A command's pipelines once any `bash -lc` is taken off, and the patch that one may carry.

import { parsePatch } from "../diff/patch.js";
import { joinPath } from "../text/path.js";
import { pipelines } from "./parse/index.js";
import { asPosix, isPowerShell, ownScript } from "./powershell.js";
import { firstStage, isPlain, literalStage, type Pipeline, texts } from "./syntax.js";

/** A script, or a program and its arguments. */
export type Command = string | readonly string[];

const DEEPEST_WRAPPER = 4;
/** Each pipeline has a copy of its directory, so a command that goes further is not taken apart. */
const LONGEST_DIRECTORY = 1024;

/** A program's name, where it is given bare or in one of the system's own folders. */
export const systemProgram = (word: string) => word.replace(/^(\/usr(\/local)?|\/opt\/homebrew)?\/bin\//, "");

/** The script of `bash -lc SCRIPT`. */
export function wrappedScript(words: readonly string[]): string | undefined {
  const [shell = "", flag, script] = words;
  const isWrapper =
    words.length === 3 && /^(ba|z)?sh$/.test(systemProgram(shell)) && (flag === "-c" || flag === "-lc");
  return isWrapper ? script : undefined;
}

/** A command's pipelines, with their directories. Empty if it can't be read. */
export function pipelinesOf(given: Command): Pipeline[] {
  const command = isPowerShell(given) ? (asPosix(ownScript(given)) ?? "") : given;
  const all = typeof command === "string" ? pipelines(command) : [{ stages: [literalStage(command)] }];
  return all && resolve(all, undefined, 0) ? all : [];
}

/** Gives each pipeline its directory, and each `bash -lc` the pipelines of its script. */
function resolve(all: Pipeline[], start: string | undefined, depth: number): boolean {
  let directory = start;
  for (const pipeline of all) {
    pipeline.directory = directory;
    const to = cdTarget(pipeline);
    if (to !== undefined) directory = joinPath(directory, to);
    if (directory && directory.length > LONGEST_DIRECTORY) return false;
    for (const stage of pipeline.stages) {
      const isLiteral = !stage.hasExpansion && stage.words.every((word) => word.wildcard === undefined);
      const script = isLiteral && depth < DEEPEST_WRAPPER ? wrappedScript(texts(stage.words)) : undefined;
      if (script !== undefined) {
        const inner = pipelines(script);
        if (!inner) return false;
        stage.inner = inner;
        stage.kind = "shell";
      }
      if (!resolve(stage.inner, directory, depth + 1)) return false;
    }
  }
  return true;
}

/** The words of a command that has no pipe, and whose words tell all that it does. */
function onlyWords(pipeline: Pipeline): string[] | undefined {
  const { stages, isBackground, isNegated } = pipeline;
  const stage = firstStage(pipeline);
  return stages.length === 1 && isPlain(stage) && !isBackground && !isNegated
    ? texts(stage.words)
    : undefined;
}

/** Where a plain `cd` goes. */
export function cdTarget(pipeline: Pipeline): string | undefined {
  const words = onlyWords(pipeline);
  return words?.length === 2 && words[0] === "cd" ? words[1] : undefined;
}

/** The words of each command of a script that has no pipe, and whose words tell all that it does. */
export function plainCommands(script: string): string[][] {
  const all = (pipelines(script) ?? []).map(onlyWords);
  return all.every((words) => words !== undefined) ? all : [];
}

/** A patch that is applied through the shell, and the directory of a `cd` before it. */
export function embeddedPatch(command: Command): [patch: string, directory?: string] | undefined {
  const isApply = (word = "") => /^apply_?patch$/.test(word);
  // Codex knows a shell by its name, wherever it is installed.
  const inWrapper = ([shell = "", ...rest]: readonly string[] = []) =>
    wrappedScript([shell.replace(/.*[/\\]|(\.exe)+$/gs, ""), ...rest]);
  const outer = typeof command === "string" ? plainCommands(command) : [];
  let script: string | undefined;
  if (typeof command === "string") script = (outer.length === 1 && inWrapper(outer[0])) || command;
  else if (command.length === 2 && isApply(command[0])) return [command[1] as string];
  else if (command.length > 2 && /^(-command|\/c)$/i.test(command[command.length - 2] as string))
    script = command[command.length - 1];
  else script = inWrapper(command);
  const start = script?.indexOf("<") ?? -1;
  if (!script || start < 0) return undefined;
  const commands = plainCommands(script.slice(0, start));
  const [apply, cd] = [commands.pop(), commands.pop()];
  const isOnlyPatch =
    commands.length === 0 &&
    apply?.length === 1 &&
    isApply(apply[0]) &&
    (!cd || (cd.length === 2 && cd[0] === "cd"));
  // With anything after the here-document, the script does more than patch.
  return isOnlyPatch && parsePatch(script.slice(start)) ? [script.slice(start), cd?.[1]] : undefined;
}
