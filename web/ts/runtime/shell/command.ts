// A command's pipelines once any `bash -lc` is taken off, and the patch that one may carry.

import type { Command } from "../arguments.js";
import { parsePatch } from "../diff.js";
import { joinPath } from "../text.js";
import { pipelines, type Stage } from "./lex.js";

/** A pipeline, and where it runs if a `cd` came before it. */
export interface Member {
  stages: Stage[];
  directory: string | undefined;
}

/** A program's name, where it is given bare or in one of the system's own folders. */
export const systemProgram = (word: string) => word.replace(/^(\/usr(\/local)?|\/opt\/homebrew)?\/bin\//, "");

/** The script of `bash -lc SCRIPT`. */
export function wrappedScript(words: readonly string[]): string | undefined {
  return words.length === 3 && /^(ba|z)?sh -l?c$/.test(`${systemProgram(words[0] as string)} ${words[1]}`)
    ? words[2]
    : undefined;
}

export const texts = (stage: Stage) => stage.words.map((word) => word.text);

/** In order, but for each plain `cd`. `undefined` if the command is empty or can't be split. */
export function members(command: Command): Member[] | undefined {
  const all: Member[] = [];
  function add(list: Stage[][] | undefined, start: string | undefined, depth: number): boolean {
    let directory = start;
    for (const stages of list ?? []) {
      const first = stages[0] as Stage;
      const words = first.doubt === 0 && stages.length === 1 ? texts(first) : [];
      const script = wrappedScript(words);
      if (script !== undefined && depth < 4 && first.words.every((word) => word.wildcard === undefined)) {
        if (!add(pipelines(script), directory, depth + 1)) return false;
      } else if (words.length === 2 && words[0] === "cd") directory = joinPath(directory, words[1] as string);
      else all.push({ stages, directory });
    }
    return list !== undefined;
  }
  const list =
    typeof command === "string"
      ? pipelines(command)
      : [[{ words: command.map((text) => ({ text })), doubt: 0 }]];
  return list?.length && add(list, undefined, 0) ? all : undefined;
}

/** The words of each command of a script that has no pipe and leaves no doubt. */
export function plainCommands(script: string): string[][] {
  const all = pipelines(script) ?? [];
  return all.every((stages) => stages.length === 1 && stages[0]?.doubt === 0) ? all.flat().map(texts) : [];
}

/** The inner script of one that is just `bash -lc '…'`, or else itself. */
export function unwrapped(script: string): string {
  const commands = /^\S*sh /.test(script) ? plainCommands(script) : [];
  return (commands.length === 1 ? wrappedScript(commands[0] as string[]) : undefined) ?? script;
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
  const isPlain =
    commands.length === 0 &&
    apply?.length === 1 &&
    isApply(apply[0]) &&
    (!cd || (cd.length === 2 && cd[0] === "cd"));
  // With anything after the here-document, the script does more than patch.
  return isPlain && parsePatch(script.slice(start)) ? [script.slice(start), cd?.[1]] : undefined;
}
