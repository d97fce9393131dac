// One run of a command: what its exit code and its output show of each of its members.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import type { Evidence } from "../model/evidence.js";
import { trim } from "../text/line.js";
import { type Command, pipelinesOf } from "./command.js";
import { Judge, showsFailedCheck } from "./evidence.js";
import { Flow } from "./flow.js";
import { type Operands, UNKNOWN_OPERANDS } from "./operands.js";
import { linesOf } from "./output.js";
import { errorOf, OWN, type Part, partsOf, QUOTED, SHARED, type Work } from "./part.js";
import {
  agreeing,
  anything,
  type Edge,
  type Exit,
  type Possible,
  possibleOn,
  ran,
  succeeded,
} from "./paths.js";
import { allOnlyRead, entry, reading } from "./read-only.js";
import { findSigns } from "./signs.js";
import { FOLLOWED } from "./step.js";
import { type Pipeline, programOf, total } from "./syntax.js";

/** Each sign is held against each step and its words, so a longer script is not taken apart. */
const MOST_STEPS = 200;
const MOST_WORDS = 2000;

export interface Member {
  work: Work;
  operands: Operands | undefined;
  /** Whether it did what its bucket's phrases say. */
  evidence: Evidence;
}

export interface Judgement {
  /** In order. Empty where no member says anything. */
  members: Member[];
  /** The output shows that tests, a build or checks failed, and the exit code allows it. */
  hasFailedCheck: boolean;
}

interface Told {
  part: Part;
  operands: Operands | undefined;
  evidence: Evidence;
}

export class Run {
  private readonly script: Pipeline[];
  private readonly byPart: Judge;
  private readonly flow: Flow;
  private readonly parts: Part[];
  /** The shell itself stopped at an error. */
  private readonly gaveUp: number;

  /** `output` is `undefined` where the transcript has none. */
  constructor(command: Command, output: string | undefined, rules: Rules) {
    const script = pipelinesOf(command);
    const [lines, areAll] = linesOf(output ?? "");
    const words = total(script, ({ words, redirections }) => words.length + redirections.files.length);
    this.script = total(script, () => 1) > MOST_STEPS || words > MOST_WORDS ? [] : script;
    this.flow = new Flow(this.script, rules);
    this.parts = partsOf(this.flow.steps, lines, rules);
    const hasBucket = this.parts.some(({ work }) => work.kind === "bucket");
    const shows = (list: string) =>
      hasBucket &&
      wordsOf(rules, `commands.${list}`).some((words) => lines.some(({ text }) => text.includes(words)));
    this.byPart = new Judge(
      rules,
      output,
      output !== undefined && areAll,
      shows("trouble"),
      shows("nothing-done"),
    );
    this.gaveUp = findSigns(this.parts, lines, rules);
  }

  /** Whether the output shows a failure that exit code 0 would rule out. */
  contradictsZero(): boolean {
    const failed = this.parts.filter(
      (part) =>
        Math.max(errorOf(part), part.signs.innerMissing) >= SHARED ||
        showsFailedCheck(part, this.byPart.rules),
    );
    if (this.gaveUp >= SHARED) return true;
    if (failed.length === 0) return false;
    const steps = possibleOn(this.edgesByExit("zero"), this.flow.steps.length);
    return failed.some(({ step }) => succeeded(steps[step] as Possible) === "happened");
  }

  /** Whether exit code 1 says "no", and not "I failed". */
  isExitOneAnAnswer(): boolean {
    const [{ rules, output = "" }, { steps }] = [this.byPart, this.flow];
    const [last] = entry(steps[steps.length - 1]?.stage.words ?? [], rules);
    // `grep -c` prints a 0.
    const answers =
      (last?.answers === 1 && allOnlyRead(this.script, rules)) ||
      (last?.reads === "pattern" && /^0?$/.test(trim(output)));
    const hasError = (part: Part) => errorOf(part) >= (part.work.kind === "silent" ? QUOTED : SHARED);
    // Before `&&`, or under `set -e`, another step may be the one that exited.
    const isOtherExit = ({ from, to }: Edge) => {
      const stage = to === steps.length && from.step + 1 < to ? steps[from.step]?.stage : undefined;
      return stage && programOf(stage) !== "cd" && !reading(stage, rules);
    };
    return (
      answers &&
      this.gaveUp < SHARED &&
      !this.parts.some(hasError) &&
      !this.edgesByExit("nonZero").some(isOtherExit)
    );
  }

  judge(exit: Exit): Judgement {
    const steps = this.possibleSteps(exit);
    let hasFailedCheck = false;
    const told: Told[] = [];
    for (const part of this.parts) {
      const step = part.place.position === FOLLOWED ? { ...(steps[part.step] as Possible) } : anything();
      // A later target is made only once the earlier ones have been.
      step.skip ||= part.isLaterTarget && step.failure && part.signs.done < OWN;
      hasFailedCheck ||= step.failure && showsFailedCheck(part, this.byPart.rules);
      const wasNotNeeded = part.place.isAlternative && ran(step) === "didNotHappen";
      if (part.work.kind === "silent" || wasNotNeeded || this.isBesideItsBucket(part)) continue;
      const evidence =
        exit === "unfinished" && part.isFollowed ? ran(step) : this.byPart.evidence(part, step, exit);
      // A sign of success may be that of only one of its operands.
      const isPartlyShown = evidence === "happened" && step.failure && exit !== "unfinished";
      const hasSeveral = part.operands && part.operands.all.length > 1;
      told.push({ part, operands: hasSeveral && isPartlyShown ? UNKNOWN_OPERANDS : part.operands, evidence });
    }
    // A cancelled command did not get to its end, however far it got.
    const last = told[told.length - 1];
    if (exit === "cancelled" && last?.part.isFollowed && (last.evidence === "unknown" || last.part.onlyRuns))
      last.evidence = "didNotHappen";
    const members = told.map(({ part, operands, evidence }) => ({
      work: part.work,
      operands,
      evidence: evidence === "didNotHappen" && this.mayBeDoneByAnother(part, told) ? "unknown" : evidence,
    }));
    return { members, hasFailedCheck };
  }

  private isBesideItsBucket({ work }: Part): boolean {
    return (
      work.kind === "companion" &&
      this.parts.some((other) => other.work.kind === "bucket" && other.work.bucket === work.beside)
    );
  }

  /** An attempt would deny what another part may have done. */
  private mayBeDoneByAnother({ work }: Part, told: readonly Told[]): boolean {
    const isTwin = ({ part, evidence }: Told) =>
      part.work.kind === work.kind && part.work.bucket === work.bucket && evidence === "unknown";
    return work.kind === "bucket" && (this.flow.hasUnfollowed || told.some(isTwin));
  }

  private edgesByExit(exit: Exit): Edge[] {
    return agreeing(this.flow.edges(exit), this.flow.steps.map(anything));
  }

  private possibleSteps(exit: Exit): Possible[] {
    const seen = this.flow.steps.map(anything);
    for (const part of this.parts)
      if (part.isFollowed) this.byPart.narrow(seen[part.step] as Possible, part, exit);
    const gaveUp = this.gaveUp >= (exit === "zero" ? SHARED : QUOTED);
    if (gaveUp || exit === "mayNotHaveBegun" || exit === "cancelled") return seen;
    let edges = agreeing(this.flow.edges(exit), seen);
    // Where the signs contradict the exit code, that holds.
    if (edges.length === 0) edges = this.edgesByExit(exit);
    return edges.length === 0 ? seen.map(anything) : possibleOn(edges, seen.length);
  }
}
