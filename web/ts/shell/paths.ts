// The ways through a script's steps, and what is true on all of those that agree with what was seen.

import { evidenceOf } from "../model/evidence.js";

/**
 * How a whole command ended. `cutOff` failed without an exit code of its own, so any step may have been its last. With
 * `notStarted` the shell could not start a program, and with `killed` that step may also have done its work.
 * `unknown` began, and nothing says how it ended. `cancelled` was refused
 * or interrupted. `unfinished` runs or waits, and is taken to do what it will if all goes well.
 */
export type Exit =
  | "zero"
  | "nonZero"
  | "cutOff"
  | "notStarted"
  | "killed"
  | "unknown"
  | "mayNotHaveBegun"
  | "cancelled"
  | "unfinished";

export const isCutOff = (exit: Exit) => exit === "cutOff" || exit === "notStarted" || exit === "killed";

/** What a step may have done. */
export interface Possible {
  skip: boolean;
  success: boolean;
  failure: boolean;
}

export const anything = (): Possible => ({ skip: true, success: true, failure: true });
export const ran = ({ skip, success, failure }: Possible) => evidenceOf(success || failure, skip);
export const succeeded = ({ skip, success, failure }: Possible) => evidenceOf(success, failure || skip);

/** Where the shell comes from when it goes on to a step or ends. */
export interface Origin {
  step: number;
  result: "success" | "failure";
}

export const START: Origin = { step: -1, result: "success" };

/** The origins from which the shell reaches some point, by the status that it has there. */
export interface Ends {
  zero: readonly Origin[];
  nonZero: readonly Origin[];
}

export const NO_ENDS: Ends = { zero: [], nonZero: [] };
export const all = ({ zero, nonZero }: Ends) => zero.concat(nonZero);
export const joined = (first: Ends, second: Ends): Ends => ({
  zero: first.zero.concat(second.zero),
  nonZero: first.nonZero.concat(second.nonZero),
});

export interface Edge {
  from: Origin;
  /** A step's index, or the number of steps for the script's end. */
  to: number;
}

/** Every edge leads forward, so a step is skipped by the edges that pass over it. */
const skipped = (steps: readonly Possible[], { from, to }: Edge) => steps.slice(from.step + 1, to);

/**
 * The edges that lie on a path from start to end on which each step did only what `seen` allows. They must be in the
 * order of the steps that they lead to.
 */
export function agreeing(edges: readonly Edge[], seen: readonly Possible[]): Edge[] {
  const reached = new Set<number>();
  const open = edges.filter((edge) => {
    const { step, result } = edge.from;
    const canLeave = edge.from === START || (reached.has(step) && seen[step]?.[result]);
    const isOpen = canLeave && skipped(seen, edge).every(({ skip }) => skip);
    if (isOpen) reached.add(edge.to);
    return isOpen;
  });
  const leadToEnd = new Set([seen.length]);
  for (const { from, to } of [...open].reverse()) if (leadToEnd.has(to)) leadToEnd.add(from.step);
  return open.filter(({ to }) => leadToEnd.has(to));
}

/** What each of `count` steps does on any of these edges. */
export function possibleOn(edges: readonly Edge[], count: number): Possible[] {
  const steps = Array.from({ length: count }, () => ({ skip: false, success: false, failure: false }));
  for (const edge of edges) {
    const own = steps[edge.from.step];
    if (own) own[edge.from.result] = true;
    for (const step of skipped(steps, edge)) step.skip = true;
  }
  return steps;
}
