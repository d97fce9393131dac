// What each step of a script is for, by the tables of `buckets.yaml`.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { type Entry, fits, known } from "./known.js";
import { type Operands, operandsOf, written } from "./operands.js";
import { type Line, lists } from "./output.js";
import { isHarmlessWithAnyWords, listOf, reading } from "./read-only.js";
import { FILTER, FOLLOWED, type Place, type Step, SUBSTITUTION } from "./step.js";
import { programOf, type Stage, texts, type Word, WRITES_FILE } from "./syntax.js";

/**
 * An `inspection` only reads, and has a bucket of its own. A `companion` says nothing beside another member of the bucket
 * `beside`, and alone it is unknown. A `silent` one says nothing at all, as `cd` and `echo` don't.
 */
export type Work =
  | { kind: "targets"; bucket: "read" | "list" | "fetch"; targets: string[] }
  | { kind: "search"; bucket: "search"; pattern: string | undefined }
  | { kind: "inspection" | "bucket"; bucket: string }
  | { kind: "companion"; bucket?: undefined; beside: string }
  | { kind: "silent" | "unknown"; bucket?: undefined };

const UNKNOWN: Work = { kind: "unknown" };

/** One thing that a step does. `make build test` is one step with two parts. */
export interface Part extends Step {
  /** The index of its step. */
  step: number;
  /** Its program and arguments, behind any wrappers. */
  words: readonly Word[];
  work: Work;
  /** What it acts on, for a bucket that takes its targets from commands. */
  operands: Operands | undefined;
  /** `work` is all that it does, and the flow says whether it did that. Otherwise only its own signs can. */
  isFollowed: boolean;
  /** A flag changes its work or takes it away, so it is told only as a command. */
  isAltered: boolean;
  /** Its bucket says only that something ran. */
  onlyRuns: boolean;
  isLaterTarget: boolean;
  hasOtherTargets: boolean;
  signs: Signs;
}

// Where a sign may have come from. The higher, the more it shows.
export const ABSENT = 0;
/** It may be text that was only quoted, as from an old log. */
export const QUOTED = 1;
/** It tells of this run, but perhaps of another part. */
export const SHARED = 2;
export const OWN = 3;

/** What the output says of a part. */
export interface Signs {
  done: number;
  failed: number;
  /** It had nothing to do, or never got to its work. */
  unchanged: number;
  /** Its program, or a file that the shell opens for it, isn't there. */
  missing: number;
  /** A program that its script runs isn't there, which the script may do without. */
  innerMissing: number;
}

export const errorOf = ({ signs }: Part) => Math.max(signs.failed, signs.missing);

export function partsOf(steps: readonly Step[], output: readonly Line[], rules: Rules): Part[] {
  const onlyReads = (stage: Stage) => reading(stage, rules) !== undefined;
  return steps.flatMap(({ stage, place }, step) => {
    const { words, entries, isAltered } = known(stage.words, rules);
    const writesFile = stage.redirections.reach >= WRITES_FILE;
    const isOnlyWrite = onlyWrites(stage, rules);
    if (place.position === SUBSTITUTION && isHarmlessWithAnyWords(stage, rules)) return [];
    const works = isOnlyWrite ? [] : worksOf(stage, place, entries, output, rules);
    if (place.position >= FILTER && onlyReads(stage) && works[0]?.bucket !== "read") return [];
    if (writesFile) works.push({ kind: "bucket", bucket: "file-write" });
    const isFollowed =
      place.position === FOLLOWED && (isOnlyWrite || !writesFile) && place.filters.every(onlyReads);
    function operandsFor(work: Work, target: number): Operands | undefined {
      const entry = entries[target];
      const isRedirection = writesFile && target === works.length - 1;
      const own = isRedirection
        ? written(stage.redirections)
        : work.kind === "bucket" && entry && operandsOf(words, entry, rules);
      if (!own) return undefined;
      const before = isRedirection ? [] : stage.words.slice(0, stage.words.length - words.length);
      const settings = before.map(({ text }) => text).filter((text) => text.includes("="));
      return { ...own, settings, directory: place.directory };
    }
    return works.map((work, target) => ({
      step,
      stage,
      place,
      words,
      work,
      operands: operandsFor(work, target),
      isFollowed: isFollowed && !(isAltered && work.kind === "bucket"),
      isAltered: isAltered && work.kind === "bucket",
      onlyRuns: work.kind === "bucket" && rules.buckets[work.bucket]?.onlyRuns === 1,
      isLaterTarget: target > 0,
      hasOtherTargets: entries.length > 1,
      signs: { done: ABSENT, failed: ABSENT, unchanged: ABSENT, missing: ABSENT, innerMissing: ABSENT },
    }));
  });
}

/** At least one. */
function worksOf(
  stage: Stage,
  { directory }: Place,
  entries: readonly (Entry | undefined)[],
  output: readonly Line[],
  rules: Rules,
): Work[] {
  // An application's own entry wins even for a program that only reads.
  const read = entries.some((entry) => entry?.layer) ? undefined : reading(stage, rules, directory);
  if (read) {
    const { program, paths: targets, pattern } = read;
    const isFile = (path: string) => output.some((line) => lists(line, path));
    if (program.bucket) return [{ kind: "inspection", bucket: program.bucket }];
    if (program.reads === "pattern") return [{ kind: "search", bucket: "search", pattern }];
    if (program.reads === "file" && targets.length > 0) return [{ kind: "targets", bucket: "read", targets }];
    if (program.reads === "directory" && targets.length > 0 && !targets.some(isFile))
      return [{ kind: "targets", bucket: "list", targets }];
  }
  if (entries.length === 0)
    return [listOf(rules.silent).includes(programOf(stage)) ? { kind: "silent" } : UNKNOWN];
  return entries.map((entry) => {
    if (!entry) return UNKNOWN;
    if (entry.isCompanion) return { kind: "companion", beside: entry.bucket };
    return entry.bucket === "fetch" && !entry.layer
      ? fetch(stage, rules)
      : { kind: "bucket", bucket: entry.bucket };
  });
}

/** Whether a stage does nothing but put text in a file, as `echo a > b` does. */
const onlyWrites = (stage: Stage, rules: Rules) =>
  stage.redirections.reach === WRITES_FILE &&
  stage.substituted.length === 0 &&
  /^(cat|echo|printf)$/.test(programOf(stage)) &&
  "file-write" in rules.buckets;

function fetch(stage: Stage, rules: Rules): Work {
  const words = texts(stage.words);
  const gives = (word: string, flag: string) =>
    flag.length === 2 ? /^-(?!-)/.test(word) && word.includes(flag.slice(1)) : fits(flag, word.split("=")[0]);
  const sends = wordsOf(rules, "commands.sending").some((flag) => words.some((word) => gives(word, flag)));
  const targets = words.filter((word) => /^https?:\/\//.test(word));
  const isPlain = targets.length > 0 && stage.substituted.length === 0 && !sends;
  return isPlain ? { kind: "targets", bucket: "fetch", targets } : UNKNOWN;
}
