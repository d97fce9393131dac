// What the wasm behind `summary` and `show` asks of the machine that it runs on.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { once } from "../once.js";

/** Codex has a folder for each day, and a sub-agent may start on a later day than its parent. */
const DAY_FOLDER = /[\\/]\d+[\\/]\d+[\\/]\d+$/;

/** The files in which Claude Code and Codex may have recorded the sub-agents of a transcript. */
function filesNear(transcript: string): string[] {
  const { dir, name } = parse(resolve(transcript));
  const list = (folder: string, recursive = false) =>
    statSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(folder, { recursive, encoding: "utf8" }).map((file) => join(folder, file))
      : [];
  const beside = DAY_FOLDER.test(dir) ? list(dirname(dirname(dirname(dir))), true) : list(dir);
  return [...list(join(dir, name, "subagents")), ...beside];
}

/** `transcript` is the path of a file, unless the input is a pipe. */
export function machineFor(transcript: string | undefined, name: string) {
  const candidates = once(() => (transcript === undefined ? [] : filesNear(transcript)));
  return {
    subAgent(id: string): Uint8Array | undefined {
      try {
        const file = candidates().find(
          (path) => basename(path).endsWith(`-${id}.jsonl`) && statSync(path).isFile(),
        );
        return file === undefined ? undefined : readFileSync(file);
      } catch {
        // The reader reports the file as not found.
        return undefined;
      }
    },
    utcOffset: (milliseconds: number) => -60 * new Date(milliseconds).getTimezoneOffset(),
    now: () => Date.now(),
    warn: (text: string) => console.error(`toolfold: warning: ${name}: ${text}`),
  };
}
