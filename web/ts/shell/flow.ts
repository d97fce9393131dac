// A script as steps, and the ways in which the shell can get from one to the next. It follows `&&`, `||`, `!`, pipes,
// groups, subshells, `set -e`, `pipefail` and a plain `exit`. Of any other construct it lists the commands, and claims
// nothing.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { isListed } from "./known.js";
import {
  all,
  type Edge,
  type Ends,
  type Exit,
  isCutOff,
  joined,
  NO_ENDS,
  type Origin,
  START,
} from "./paths.js";
import { newShell, type Shell, set, subshellOf } from "./state.js";
import { at, FILTER, FOLLOWED, type Place, redirected, type Step, SUBSTITUTION, UNFOLLOWED } from "./step.js";
import { firstStage, type Pipeline, programOf, type Stage, WRITES_FILE } from "./syntax.js";

export class Flow {
  /** In the order of the script. */
  readonly steps: Step[] = [];
  /** It has a command, such as `eval`, that may do anything to the shell. */
  hasUnfollowed = false;
  private hasBackground = false;
  private readonly inner: Edge[] = [];
  private readonly ends: Ends;

  constructor(
    script: readonly Pipeline[],
    private readonly rules: Rules,
  ) {
    const place: Place = { position: FOLLOWED, filters: [], output: "all", errors: "all" };
    this.ends = this.shell(script, [START], newShell(), place);
  }

  /** Its edges, with only those to its end that agree with `exit`. */
  edges(exit: Exit): Edge[] {
    let last: readonly Origin[] = [];
    // A job in the background can make a harness time out after the script has ended well.
    if (exit !== "nonZero" && (!isCutOff(exit) || this.hasBackground)) last = this.ends.zero;
    if (exit !== "zero" && exit !== "unfinished") last = last.concat(this.ends.nonZero);
    if (isCutOff(exit) || exit === "unknown")
      last = last.concat(this.steps.map((_, step) => ({ step, result: "failure" })));
    return this.inner.concat(last.map((from) => ({ from, to: this.steps.length })));
  }

  /** All the ways in which a shell ends that runs these pipelines. */
  private shell(pipelines: readonly Pipeline[], entries: readonly Origin[], own: Shell, place: Place): Ends {
    const last = this.list(pipelines, entries, own, place);
    return joined(own.exits, last);
  }

  private list(pipelines: readonly Pipeline[], entries: readonly Origin[], shell: Shell, place: Place): Ends {
    const chains: Pipeline[][] = [];
    for (const pipeline of pipelines) {
      if (!pipeline.operator) chains.push([]);
      chains[chains.length - 1]?.push(pipeline);
    }
    let ends: Ends = { zero: entries, nonZero: [] };
    for (const chain of chains) {
      if (chain[chain.length - 1]?.isBackground) {
        this.hasBackground = true;
        this.chain(chain, [], newShell(), at(place, UNFOLLOWED));
        ends = { zero: all(ends), nonZero: [] };
      } else ends = this.chain(chain, all(ends), shell, place);
    }
    return ends;
  }

  /** Pipelines that are joined by `&&` and `||`. */
  private chain(chain: readonly Pipeline[], entries: readonly Origin[], shell: Shell, outer: Place): Ends {
    let ends: Ends = { zero: entries, nonZero: [] };
    for (const [index, pipeline] of chain.entries()) {
      const side = pipeline.operator === "||" ? "nonZero" : "zero";
      const place = {
        ...outer,
        directory: pipeline.directory,
        isAlternative: outer.isAlternative || side === "nonZero",
        isConditional: outer.isConditional || index > 0,
        isTested: outer.isTested || pipeline.isNegated || index + 1 < chain.length,
      };
      let own = this.pipeline(pipeline.stages, ends[side], shell, place);
      if (pipeline.isNegated) own = { zero: own.nonZero, nonZero: own.zero };
      if (!place.isTested && shell.stopsAtError !== "didNotHappen") {
        shell.exits = joined(shell.exits, { ...own, zero: [] });
        // The status of a group or a compound may come from a tested command, and then the shell goes on.
        const mayGoOn = pipeline.stages.length === 1 && /group|compound/.test(firstStage(pipeline).kind);
        if (shell.stopsAtError === "happened" && !mayGoOn) own = { ...own, nonZero: [] };
      }
      ends = joined({ ...ends, [side]: [] }, own);
    }
    return ends;
  }

  private pipeline(stages: readonly Stage[], first: readonly Origin[], shell: Shell, outer: Place): Ends {
    if (stages.length === 1) return this.stage(stages[0] as Stage, first, shell, outer);
    let [entries, ends] = [first, NO_ENDS];
    for (const [index, stage] of stages.entries()) {
      const filters = stages.slice(index + 1);
      const place = { ...outer, filters };
      if (filters.some(({ words }) => !isListed("passing", words, this.rules))) place.output = "nothing";
      else if (filters.length > 0 && place.output === "all") place.output = "part";
      const subshell = subshellOf(shell);
      const last = this.stage(stage, entries, subshell, index > 0 ? at(place, FILTER) : place);
      const own = joined(subshell.exits, last);
      if (filters.length === 0) ends = joined(ends, own);
      else if (shell.hasPipefail !== "didNotHappen") ends = joined(ends, { ...own, zero: [] });
      entries = shell.hasPipefail === "happened" ? own.zero : all(own);
    }
    return ends;
  }

  private stage(stage: Stage, entries: readonly Origin[], shell: Shell, outer: Place): Ends {
    const { kind, inner } = stage;
    if (stage.substituted.length > 0) this.onlyList(stage.substituted, at(outer, SUBSTITUTION));
    const place = at(redirected(outer, stage), shell.isFollowed ? FOLLOWED : UNFOLLOWED);
    if (kind === "simple") return this.simple(stage, entries, shell, place);
    if (kind === "function" || kind === "compound" || stage.redirections.reach >= WRITES_FILE)
      return this.compound(stage, entries, shell, place);
    if (kind === "subshell") return this.shell(inner, entries, subshellOf(shell), place);
    if (kind === "group") return this.list(inner, entries, shell, place);
    return this.shell(inner, entries, newShell(), { ...place, isTested: false, isConditional: false });
  }

  /** One step stands for all the commands in it. */
  private compound(stage: Stage, entries: readonly Origin[], shell: Shell, place: Place): Ends {
    const first = this.steps.length;
    this.onlyList(stage.inner, at(place, UNFOLLOWED));
    const ends = this.addStep(stage, entries, place);
    const actsOnShell = (step: Step) =>
      /^(exit|set)$/.test(programOf(step.stage)) || this.isUnfollowed(step.stage);
    return this.steps.slice(first).some(actsOnShell) ? this.stopFollowing(ends, shell) : ends;
  }

  private simple(stage: Stage, entries: readonly Origin[], shell: Shell, place: Place): Ends {
    const ends = this.addStep(stage, entries, place);
    const program = programOf(stage);
    if (program === "set")
      return set(shell, stage, place.isConditional) ? ends : this.stopFollowing(ends, shell);
    if (program !== "exit") return this.isUnfollowed(stage) ? this.stopFollowing(ends, shell) : ends;
    const code = stage.words.length === 2 ? (stage.words[1]?.text ?? "") : "";
    if (!/^\d+$/.test(code) || Number(code) > 255) return this.stopFollowing(ends, shell);
    shell.exits = joined(shell.exits, { ...NO_ENDS, [Number(code) === 0 ? "zero" : "nonZero"]: all(ends) });
    return NO_ENDS;
  }

  private isUnfollowed(stage: Stage): boolean {
    const program = programOf(stage);
    return (
      stage.kind === "function" ||
      /^[$`][^/]*$/.test(program) ||
      (wordsOf(this.rules, "commands.unfollowed").includes(program) &&
        !isListed("plain", stage.words, this.rules))
    );
  }

  /** After a step that may end the shell with any status, or change how it runs the rest. */
  private stopFollowing(ends: Ends, shell: Shell): Ends {
    this.hasUnfollowed = true;
    shell.isFollowed = false;
    shell.exits = joined(shell.exits, { zero: all(ends), nonZero: all(ends) });
    return ends;
  }

  /** Adds steps to which no edge leads. */
  private onlyList(pipelines: readonly Pipeline[], place: Place): void {
    this.list(pipelines, [], newShell(), place);
  }

  private addStep(stage: Stage, entries: readonly Origin[], place: Place): Ends {
    const step = this.steps.length;
    this.steps.push({ stage, place });
    for (const from of entries) this.inner.push({ from, to: step });
    return { zero: [{ step, result: "success" }], nonZero: [{ step, result: "failure" }] };
  }
}
