// The state of one shell or subshell.

import type { Evidence } from "../model/evidence.js";
import { type Ends, NO_ENDS } from "./paths.js";
import { type Stage, texts } from "./syntax.js";

export interface Shell {
  /** Whether `set` has turned each on. */
  stopsAtError: Evidence;
  hasPipefail: Evidence;
  isFollowed: boolean;
  /** The ways in which it ends early. */
  exits: Ends;
}

export const newShell = (): Shell => ({
  stopsAtError: "didNotHappen",
  hasPipefail: "didNotHappen",
  isFollowed: true,
  exits: NO_ENDS,
});

export const subshellOf = (shell: Shell): Shell => ({ ...shell, exits: NO_ENDS });

/** Takes the arguments of `set`. `false` for any that changes more than we follow. */
export function set(shell: Shell, stage: Stage, isConditional = false): boolean {
  const words = texts(stage.words).slice(1);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (!/^[-+]/.test(word)) return false;
    const value = word[0] === "-" ? "happened" : "didNotHappen";
    for (const letter of word.slice(1)) {
      const name = letter === "o" ? (words.shift() ?? "") : letter;
      if (/^(u|nounset|x|xtrace|a|allexport)$/.test(name)) continue;
      if (!/^(e|errexit|pipefail)$/.test(name)) return false;
      const option = name === "pipefail" ? "hasPipefail" : "stopsAtError";
      shell[option] = !isConditional || shell[option] === value ? value : "unknown";
    }
  }
  return true;
}
