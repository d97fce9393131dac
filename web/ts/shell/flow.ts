// What an exit code proves of the pipelines in a chain of `&&` and `||`. `undefined` is doubt throughout.

import type { Pipeline } from "./lex.js";

/**
 * How a whole command ended. `presumedZero` has no exit code and no failure; `answer` is an exit code 1 such as
 * "no match"; `cutOff` failed without a code of its own, so it may have stopped anywhere.
 */
export type Exit = "zero" | "presumedZero" | "answer" | "failure" | "cutOff" | "unfinished";

/** One pipeline of a chain. */
export interface Link {
  operator: Pipeline["operator"];
  ran?: boolean;
  /** Whether it succeeded, if it ran. */
  succeeded?: boolean;
}

/** Adds to each link what follows from the others, and from the chain's own `status`. Returns that status. */
export function settle(links: readonly Link[], status: boolean | undefined): boolean | undefined {
  // The status of the chain up to each link, from what came after it, the last first.
  const soFar: (boolean | undefined)[] = [];
  let after = status;
  for (const link of [...links].reverse()) {
    soFar.push(after);
    // What the links before it must have given for it to run.
    const needed = link.operator === "&&";
    after = after === needed || link.ran ? needed : undefined;
  }
  let before: boolean | undefined;
  for (const [index, link] of links.entries()) {
    const known = soFar.pop();
    const needed = link.operator === "&&";
    if (index > 0 && before !== undefined) link.ran ??= before === needed;
    if (link.ran) {
      link.succeeded = known ?? link.succeeded;
      before = link.succeeded;
    } else if (link.ran === undefined) {
      // Whether it ran or not, the chain may give the same.
      before = index > 0 && link.succeeded === !needed ? link.succeeded : known;
    }
  }
  return before;
}
