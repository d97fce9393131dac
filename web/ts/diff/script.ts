// The steps from one text to another, from the two texts or from a unified diff.

import type { DiffLine } from "../cards/types.js";
import { differing, lines, sweep } from "./lines.js";

const CONTEXT = 3;

type Mark = DiffLine["mark"];

/** A line's number in the old text and in the new. */
type Numbers = readonly [old: number, now: number] | undefined;

export interface Step {
  mark: Mark;
  numbers: Numbers;
  text: string;
}

function advance(numbers: Numbers, mark: Mark): Numbers {
  return numbers && mark !== "gap"
    ? [numbers[0] + Number(mark !== "added"), numbers[1] + Number(mark !== "removed")]
    : numbers;
}

/** The positions of a longest common subsequence, in order. */
function commonPairs(old: readonly string[], now: readonly string[]): [number, number][] {
  const rows: Uint16Array[] = [];
  sweep(old, now, (row) => rows.push(Uint16Array.from(row)));
  const pairs: [number, number][] = [];
  for (let [i, j] = [old.length - 1, now.length - 1]; i >= 0 && j >= 0; ) {
    if (old[i] === now[j]) pairs.push([i--, j--]);
    else if (rows[j]?.includes(i)) j--;
    else i--;
  }
  return pairs.reverse();
}

/** Past `cap` differing items, all that differs is removed and added. */
export function script(old: readonly string[], now: readonly string[], cap: number): [Mark, string][] {
  const [first, oldRest, nowRest] = differing(old, now);
  const all: [Mark, string][] = [];
  const add = (mark: Mark, texts: readonly string[]) => {
    for (const text of texts) all.push([mark, text]);
  };
  add("context", old.slice(0, first));
  const pairs = Math.max(oldRest.length, nowRest.length) > cap ? [] : commonPairs(oldRest, nowRest);
  let [inOld, inNow] = [0, 0];
  for (const [i, j] of [...pairs, [oldRest.length, nowRest.length] as const]) {
    add("removed", oldRest.slice(inOld, i));
    add("added", nowRest.slice(inNow, j));
    add("context", oldRest.slice(i, i + 1));
    [inOld, inNow] = [i + 1, j + 1];
  }
  add("context", old.slice(first + oldRest.length));
  return all;
}

/** The changed lines with their context, and a gap before each run. */
export function hunks(old: string, now: string, cap: number, start?: Numbers): Step[] {
  const all = script(lines(old), lines(now), cap);
  const steps: Step[] = [];
  let [numbers, inHunk] = [start, false];
  for (const [index, [mark, text]] of all.entries()) {
    const isShown = all
      .slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1)
      .some(([near]) => near !== "context");
    if (isShown && !inHunk) steps.push({ mark: "gap", numbers, text: "" });
    if (isShown) steps.push({ mark, numbers, text });
    [numbers, inHunk] = [advance(numbers, mark), isShown];
  }
  return steps;
}

const MARKS: Readonly<Record<string, Mark>> = { "+": "added", "-": "removed", " ": "context", "@": "gap" };

export function stepsOf(diffLines: readonly string[], start?: Numbers): Step[] {
  let numbers = start;
  return diffLines.flatMap((line) => {
    const mark = MARKS[line[0] ?? " "];
    if (!mark) return [];
    if (mark === "gap") {
      const header = /^[^ ]* -(\d+)(?:,[^ ]*)? \+(\d+)(?:[, ]|$)/.exec(line);
      numbers = header ? [Number(header[1]), Number(header[2])] : undefined;
    }
    const step = { mark, numbers, text: mark === "gap" ? "" : line.slice(1) };
    numbers = advance(numbers, mark);
    return step;
  });
}

export function readUnified(diff: string): Step[] {
  const all = lines(diff);
  const start = /^(--- [^\n]*\n\+\+\+ |diff |Index:|===|index )/.test(diff)
    ? all.findIndex((line) => line.startsWith("@@"))
    : 0;
  return start < 0 ? [] : stepsOf(all.slice(start));
}

export const isBinary = (diff: string) =>
  diff.includes("\0") ||
  diff.split("\n", 8).some((line) => /^(Binary files |GIT binary patch\r?$)/.test(line));
