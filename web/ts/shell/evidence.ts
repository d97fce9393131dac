// What a part's signs rule out, and what may be claimed of it once its paths are known.

import type { Rules } from "../grammar/rules.js";
import type { Evidence } from "../model/evidence.js";
import { isListed } from "./known.js";
import { ABSENT, errorOf, OWN, type Part, QUOTED, SHARED } from "./part.js";
import { type Exit, isCutOff, type Possible, ran, succeeded } from "./paths.js";
import { programOf } from "./syntax.js";

export class Judge {
  /** `output` is `undefined` where the transcript has none, which is not the same as an empty one. */
  constructor(
    readonly rules: Rules,
    readonly output: string | undefined,
    private readonly isOutputWhole: boolean,
    /** The output has an error that we may have no sign for. */
    private readonly showsTrouble: boolean,
    /** Some program says that it found nothing to do. */
    private readonly showsNothingDone: boolean,
  ) {}

  /** Rules out what the output shows that a part's step did not do. */
  narrow(step: Possible, part: Part, exit: Exit): void {
    const { signs, work } = part;
    if (Math.max(errorOf(part), signs.done, signs.unchanged) === OWN) step.skip = false;
    if (part.onlyRuns) {
      // A project's own script may print a failure and still exit with 0.
      const hasFailed = signs.failed === OWN && (exit === "nonZero" || isCutOff(exit));
      const isMissing = signs.missing === OWN && signs.done === ABSENT;
      step.success &&= !hasFailed && !isMissing;
    } else if (errorOf(part) === OWN) step.success = false;
    else if (work.kind === "silent" || (work.kind === "targets" && work.bucket !== "fetch")) {
      // These never fail without a word.
      const wouldShow = this.isOutputWhole && part.place.errors === "all";
      step.failure &&= !wouldShow || errorOf(part) > ABSENT;
    } else if (showsSuccess(part)) step.failure &&= this.isPiecemeal(part);
  }

  /** Whether a part did what its bucket's phrases say. */
  evidence(part: Part, step: Possible, exit: Exit): Evidence {
    if (!part.isFollowed) return this.bySignsAlone(part);
    const { signs, work } = part;
    const wasSkipped = ran(step) === "didNotHappen";
    const isMissing = signs.missing === OWN && succeeded(step) !== "happened";
    if ((wasSkipped || isMissing) && signs.done === ABSENT) return "didNotHappen";
    if (wasSkipped || !work.bucket) return "unknown";
    if (
      work.kind === "bucket" &&
      this.showsNothingDone &&
      (part.onlyRuns || this.ruleOf(part)?.signs?.done.length) &&
      step.success &&
      signs.done === ABSENT
    )
      return "unknown";
    if (part.onlyRuns) return this.ofCheck(part, step, exit);
    return work.kind === "search" ||
      work.kind === "inspection" ||
      (work.kind === "bucket" &&
        this.ruleOf(part)?.onlyReads &&
        step.success &&
        part.place.errors !== "nothing")
      ? this.ofQuery(part, step)
      : this.ofEffect(part, step, exit);
  }

  private ruleOf({ work }: Part) {
    return this.rules.buckets[work.bucket ?? ""];
  }

  /** It may have run any number of times, so nothing shows that it didn't happen, or how often it did. */
  private bySignsAlone(part: Part): Evidence {
    const { done, failed, unchanged, missing } = part.signs;
    const isShown = part.onlyRuns
      ? Math.max(done, failed) === OWN && Math.max(unchanged, missing) === ABSENT
      : showsSuccess(part);
    return isShown && !part.isAltered && this.ruleOf(part)?.count === "none" ? "happened" : "unknown";
  }

  /** For tests, builds and whatever else is only said to have run. */
  private ofCheck({ signs, place }: Part, step: Possible, exit: Exit): Evidence {
    if (succeeded(step) === "happened") return "happened";
    if (signs.done === ABSENT) {
      // In `build && test`, no test ran, whichever of the two could not compile.
      const wasStopped = signs.unchanged >= SHARED && place.output === "all" && step.skip && !step.success;
      const lackedAProgram = signs.innerMissing === OWN && exit === "notStarted" && signs.failed === ABSENT;
      if (signs.unchanged === OWN || wasStopped || lackedAProgram) return "didNotHappen";
      const mayNotHaveBegun = place.errors === "nothing" || (step.success && this.showsTrouble);
      if (Math.max(signs.missing, signs.innerMissing) > ABSENT || (mayNotHaveBegun && signs.failed < SHARED))
        return "unknown";
    }
    // Without a note of failure, "ran tests" reads as if they had passed.
    return signs.failed === QUOTED && step.success ? "unknown" : ran(step);
  }

  /** A search that finds nothing has an exit code of its own, and has still searched. */
  private ofQuery(part: Part, step: Possible): Evidence {
    if (succeeded(step) === "happened") return "happened";
    if (errorOf(part) === ABSENT) return ran(step);
    const isOnlyAnError = !this.output?.trim().includes("\n");
    return succeeded(step) === "didNotHappen" && isOnlyAnError && !this.isPiecemeal(part)
      ? "didNotHappen"
      : "unknown";
  }

  /** For a read, a fetch, and whatever changes something. */
  private ofEffect(part: Part, step: Possible, exit: Exit): Evidence {
    const { signs, work } = part;
    if (showsSuccess(part) && step.success) return "happened";
    const hasFailed = succeeded(step) === "didNotHappen";
    const mayHaveBeenKilled =
      (exit === "killed" || programOf(part.stage) === "timeout") && errorOf(part) < OWN;
    const mayBePartlyDone =
      signs.done > ABSENT || (hasFailed && (mayHaveBeenKilled || this.isPiecemeal(part)));
    if ((hasFailed || signs.unchanged === OWN) && !mayBePartlyDone) return "didNotHappen";
    const isDisputed =
      (signs.failed === OWN && work.kind === "bucket") ||
      signs.unchanged > ABSENT ||
      this.mayDoNothingUnseen(part);
    return succeeded(step) === "happened" && !isDisputed ? "happened" : "unknown";
  }

  /** Whether it may fail after it has done some of its work. */
  private isPiecemeal({ work, words, hasOtherTargets }: Part): boolean {
    if (work.kind === "targets") return work.targets.length > 1;
    return hasOtherTargets || isListed("piecemeal", words, this.rules);
  }

  /** Whether it may succeed without doing anything, and the line that says so would not be seen. */
  private mayDoNothingUnseen(part: Part): boolean {
    if (!this.ruleOf(part)?.signs?.unchanged.length) return false;
    return part.place.errors !== "all" || isListed("quiet", part.words, this.rules);
  }
}

/** A sign of failure beats a sign of success. */
const showsSuccess = ({ signs }: Part) =>
  signs.done === OWN && Math.max(signs.failed, signs.unchanged) < SHARED;

/** The note is about the whole call, so it doesn't matter which part's tests or build printed the sign. */
export function showsFailedCheck({ onlyRuns, signs, work }: Part, rules: Rules): boolean {
  // For an application's command, `unchanged` may mean that it had nothing to do.
  const neverGotToWork =
    signs.unchanged >= SHARED && signs.done === ABSENT && !rules.buckets[work.bucket ?? ""]?.isOwn;
  return onlyRuns && (signs.failed >= SHARED || neverGotToWork);
}
