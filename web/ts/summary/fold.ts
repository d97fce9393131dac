// One turn, folded a block at a time. The batch path and the live path both drive this.

import type { Settings } from "../grammar/settings.js";
import { name, requireArray } from "../json.js";
import { isFinished, readTurn, type Scope } from "../model/native.js";
import { lazyField } from "../once.js";
import { partitionPoint } from "../sorted.js";
import type { Block, Line, Summary, Turn } from "../types.js";
import { plainAct } from "./act.js";
import { type BlockFacts, type Facts, factsOf, filesOf } from "./facts.js";
import { addCall, badgeOf, copyOf, type Group, newGroup } from "./group.js";
import type { Existed, History } from "./history.js";
import { lineOf, shownCounters } from "./label.js";
import { addAct, phraseOf } from "./tally.js";
import { pathTarget, textTarget } from "./target.js";

const spawn = (given: unknown) => plainAct("agent", 1, name(given) ? textTarget(String(given)) : undefined);

/** A turn's `turnFiles`, by their paths' keys. */
export const totalsOf = ({ files, cwd }: Scope) =>
  new Map(files.map((file) => [pathTarget(file.path, cwd).key, file]));

export class Fold {
  /** Absent where the grammar has no tool that changes files. */
  readonly history: History | undefined;
  readonly groups: Group[] = [];
  /** For each block. */
  readonly facts: BlockFacts[] = [];
  /** The calls that run or wait, by position. They are in no group's count yet. */
  private readonly unfinished = new Map<number, Facts>();
  /** Finished whole-file writes that are not counted yet, since an earlier call on the same path is unfinished. */
  private readonly held: Facts[] = [];
  /** No text has come since the last group. */
  private isOpen = false;
  private spawns = 0;

  /** `isWhole` makes all the blocks one group. */
  constructor(
    readonly blocks: readonly Block[],
    readonly scope: Scope,
    readonly settings: Settings,
    existed: Existed,
    private readonly isWhole = false,
    known?: readonly BlockFacts[],
  ) {
    const files = filesOf(settings);
    this.history = files && new files.History(totalsOf(scope), existed);
    const all = known ?? blocks.map((block, position) => factsOf(block, position, scope, settings));
    for (let position = 0; position < all.length; position++)
      this.push(all[position] as BlockFacts, position);
    if (scope.spawnNames.length > 0 && settings.rules.buckets.agent) this.addUnspawned();
  }

  /** Takes what a known block or the next is now. `false` if the turn must be folded again for that. */
  set(position: number, now: BlockFacts): boolean {
    const before = this.facts[position];
    // Leftover sub-agent names were counted as if no block would follow.
    if (this.scope.spawnNames.length > 0) return false;
    if (!before || (before === "blank" && position === this.facts.length - 1)) {
      this.push(now, position);
      return true;
    }
    if (typeof now !== "object" || this.history?.isTooLateFor(now) || !this.unfinished.delete(position))
      return false;
    this.facts[position] = now;
    this.take(now, this.groupAt(position));
    for (const write of this.held.splice(0)) this.countOrHold(write, this.groupAt(write.position));
    return true;
  }

  /** The group that holds a block, or that starts there without any; or else -1. */
  groupAt(position: number): number {
    const index = partitionPoint(this.groups, (group) => group.start <= position) - 1;
    const group = this.groups[index];
    return group && (position < group.end || position === group.start) ? index : -1;
  }

  private push(block: BlockFacts, position: number): void {
    this.facts[position] = block;
    if (block === "words") this.isOpen &&= this.isWhole;
    if (block === "words" || block === "blank") return;
    if (!this.isOpen) this.groups.push(newGroup(position));
    this.isOpen = true;
    const group = this.groups[this.groups.length - 1] as Group;
    group.end = position + 1;
    if (block === "thinking") group.hasThinking = true;
    else this.take(this.withSpawnName(block), this.groups.length - 1);
  }

  private take(facts: Facts, group: number): void {
    this.history?.record(facts, group);
    if (isFinished(facts.status)) this.countOrHold(facts, group);
    else this.unfinished.set(facts.position, facts);
  }

  private countOrHold(facts: Facts, group: number): void {
    if (this.history?.admits(facts, this.unfinished.values()) === false) this.held.push(facts);
    else addCall(this.groups[group] as Group, facts, false, this.history, this.settings);
  }

  private withSpawnName(facts: Facts): Facts {
    const first = facts.acts[0];
    const given =
      first?.bucket === "agent" && first.weight === 1 && !first.follows
        ? this.scope.spawnNames[this.spawns++]
        : undefined;
    return name(given) ? { ...facts, acts: [{ ...spawn(given), evidence: facts.evidence }] } : facts;
  }

  /** Old records have sub-agents' names and no calls for them. */
  private addUnspawned(): void {
    const facts = {
      position: this.blocks.length,
      acts: this.scope.spawnNames.slice(this.spawns).map(spawn),
    } as Facts;
    if (facts.acts.length > 0 && this.groups.length === 0) this.groups.push(newGroup(facts.position));
    for (const [index, act] of facts.acts.entries())
      addAct(this.groups[this.groups.length - 1]?.counters ?? [], facts, index, act, "past");
  }

  /** Past the last group, that of an empty one. */
  line(index: number): Line {
    return this.word(index)[0];
  }

  summary(index: number): Summary {
    const [line, group] = this.word(index);
    return lazyField(line, "phrases", () =>
      shownCounters(group).map((counter) => phraseOf(counter, this.settings)),
    );
  }

  private word(index: number): [Line, Group] {
    const isLive = this.scope.active && this.isOpen && index === this.groups.length - 1;
    const counted = this.groups[index] ?? newGroup(0);
    const calls = [...this.unfinished.values(), ...this.held].filter(
      ({ position }) => position >= counted.start && position < counted.end,
    );
    const group = calls.length > 0 ? copyOf(counted) : counted;
    for (const facts of calls) addCall(group, facts, isLive, this.history, this.settings);
    return [lineOf(group, badgeOf(group, this.history, this.scope.active), isLive, this.settings), group];
  }
}

/** Each turn knows what those before it did to files. */
export function foldTurns(turns: readonly Turn[], settings: Settings): Fold[] {
  requireArray(turns, "turns");
  const files = new Map<string, boolean | undefined>();
  /** The earlier turns that `files` doesn't reflect yet. */
  const unread: Fold[] = [];
  function existed(path: string): boolean {
    for (const { history } of unread.splice(0))
      for (const [key, isThere] of history?.outcomes() ?? []) files.set(key, isThere ?? files.get(key));
    return files.get(path) === true;
  }
  return turns.map((turn) => {
    const fold = new Fold(...readTurn(turn), settings, existed);
    unread.push(fold);
    return fold;
  });
}
