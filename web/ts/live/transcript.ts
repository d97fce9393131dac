import { type Facts, factsOf } from "../runtime/facts.js";
import { Fold } from "../runtime/fold.js";
import { eachPath, isUndecided, outcomeOf } from "../runtime/history.js";
import { readTurn, scopeOf } from "../runtime/native.js";
import { type Settings, settingsOf } from "../runtime/settings.js";
import type { CoreOptions, Event, GroupKey, Line, Phrase, Turn } from "../types.js";
import { apply } from "./apply.js";
import { adopt, type LiveTurn, Log } from "./log.js";

/** A conversation that is kept folded as it streams. An event and its line cost the same at any length. */
export class Transcript {
  private readonly log = new Log();
  private settings: Settings;
  /** For each turn. */
  private readonly folds: Fold[] = [];
  /** For each path, the turns but the last that have touched it, in order. */
  private readonly visitors = new Map<string, number[]>();
  /** For each path, the turns that have written all of it, and so depend on those before them. */
  private readonly writers = new Map<string, Set<number>>();
  /** For each path, where the last turn has counted its last such write. */
  private counted = new Map<string, number>();

  constructor(options: CoreOptions) {
    this.settings = settingsOf(options);
  }

  /** Changes the language or the style, even in the middle of a turn. */
  setOptions(options: CoreOptions): void {
    this.settings = settingsOf(options);
    this.foldFrom(0);
  }

  /** Takes an event, and returns the group of the call or thinking that it is about. */
  apply(event: Event): GroupKey | undefined {
    const touch = apply(this.log, event);
    const isNew = (touch?.turn ?? 0) >= this.folds.length;
    this.catchUp();
    if (!touch) return undefined;
    const { turn, position, reach } = touch;
    if (!isNew && (position === undefined || reach === "turn" || !this.update(turn, position, reach)))
      this.refold(turn);
    const block =
      position === undefined ? undefined : this.folds[turn]?.groups[this.groupAt(turn, position)]?.start;
    return block === undefined ? undefined : { turn, block };
  }

  /** Appends a whole turn, such as one of a saved session. If it is active, events carry it on. */
  pushTurn(turn: Turn): void {
    const [blocks, scope] = readTurn(turn);
    this.log.push({ ...turn, blocks: adopt(blocks, scope), active: scope.active, runningIds: undefined });
    this.catchUp();
  }

  /** Keeps only the first `turns` turns, as after a rewind. */
  truncate(turns: number): void {
    if (turns < 0 || turns >= this.folds.length) return;
    this.log.truncate(turns);
    this.foldFrom(Math.max(0, turns - 1));
  }

  /** The turns so far, for `toolfold/cards`. They change as events come. */
  turns(): readonly Turn[] {
    return this.log.turns;
  }

  /** Every group, in order. */
  groups(): GroupKey[] {
    return this.folds.flatMap((fold, turn) => fold.groups.map((group) => ({ turn, block: group.start })));
  }

  /** A group's line as it stands. */
  line({ turn, block }: GroupKey): Line | undefined {
    const group = this.groupAt(turn, block);
    return group < 0 ? undefined : this.folds[turn]?.line(group);
  }

  /** A group's phrases. They list every target and call, so they cost more than its line. */
  phrases({ turn, block }: GroupKey): Phrase[] {
    return this.folds[turn]?.summary(this.groupAt(turn, block)).phrases ?? [];
  }

  /** Drops all that the transcript holds. */
  free(): void {
    this.truncate(0);
  }

  /** The group that holds a block, or that starts there without any; or else -1. */
  private groupAt(turn: number, position: number): number {
    const groups = this.folds[turn]?.groups ?? [];
    const index = partitionPoint(groups, (group) => group.start <= position) - 1;
    const group = groups[index];
    return group && (position < group.end || position === group.start) ? index : -1;
  }

  /** Brings a turn's fold up to date with one block, if that can be done in place. */
  private update(turn: number, position: number, reach: "content" | "block"): boolean {
    const fold = this.folds[turn] as Fold;
    const before = fold.facts[position];
    // More text never makes a reply blank again.
    if (before && (reach === "content" || before === "words")) return true;
    const now = factsOf(
      fold.blocks[position] as LiveTurn["blocks"][number],
      position,
      fold.scope,
      this.settings,
    );
    if (now === before || (typeof before === "object" && JSON.stringify(now) === JSON.stringify(before)))
      return true;
    // Leftover sub-agent names were counted as if no block would follow.
    if (turn < this.folds.length - 1 || fold.scope.spawnNames.length > 0) return false;
    if (!before || (before === "blank" && position === fold.facts.length - 1)) fold.push(now, position);
    else if (typeof now === "object" && !this.isTooLate(now) && fold.pending.delete(position)) {
      fold.facts[position] = now;
      fold.take(now, this.groupAt(turn, position));
    } else return false;
    if (typeof now === "object") this.noteWrites(now, turn);
    return true;
  }

  /** Whether a later write was counted without knowing that this call would succeed. */
  private isTooLate(facts: Facts): boolean {
    let isLate = false;
    eachPath(facts, (key) => {
      isLate ||=
        (facts.status === "succeeded" || facts.filesRead.length > 0) &&
        (this.counted.get(key) ?? -1) > facts.position;
    });
    return isLate;
  }

  private noteWrites(facts: Facts, turn: number): void {
    eachPath(facts, (key, act) => {
      if (!isUndecided(act)) return;
      this.writers.set(key, (this.writers.get(key) ?? new Set<number>()).add(turn));
      const isCounted = turn === this.log.turns.length - 1 && !this.folds[turn]?.pending.has(facts.position);
      if (isCounted) this.counted.set(key, Math.max(facts.position, this.counted.get(key) ?? -1));
    });
  }

  /** Folds the turns that the log has gained. */
  private catchUp(): void {
    while (this.folds.length < this.log.turns.length) {
      const last = this.folds.length - 1;
      if (this.folds[last]?.scope.active) this.fold(last);
      if (last >= 0) this.noteVisits(last);
      this.fold(last + 1);
    }
  }

  private foldFrom(turn: number): void {
    this.folds.splice(turn);
    for (const [key, turns] of this.visitors)
      this.visitors.set(
        key,
        turns.filter((one) => one < turn),
      );
    this.catchUp();
  }

  /** Folds a turn again, and the later ones that it bears on. */
  private refold(turn: number): void {
    const before = (this.folds[turn] as Fold).history.paths;
    const after = this.fold(turn).history.paths;
    if (turn === this.folds.length - 1) return;
    this.noteVisits(turn);
    const heirs = new Set<number>();
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      const [old, now] = [before.get(key), after.get(key)];
      if ((old && outcomeOf(old)) !== (now && outcomeOf(now)))
        for (const heir of this.writers.get(key) ?? []) heirs.add(heir);
    }
    for (const heir of heirs) if (heir > turn && heir < this.folds.length) this.fold(heir);
  }

  private fold(index: number): Fold {
    const turn = this.log.turns[index] as LiveTurn;
    const fold = new Fold(turn.blocks, scopeOf(turn), this.settings, (key) => this.existedBefore(key, index));
    this.folds[index] = fold;
    if (index === this.log.turns.length - 1) this.counted = new Map();
    for (const facts of fold.facts) if (typeof facts === "object") this.noteWrites(facts, index);
    return fold;
  }

  private noteVisits(turn: number): void {
    for (const key of (this.folds[turn] as Fold).history.paths.keys()) {
      const turns = this.visitors.get(key) ?? [];
      const at = countBelow(turns, turn);
      if (turns[at] !== turn) turns.splice(at, 0, turn);
      this.visitors.set(key, turns);
    }
  }

  private existedBefore(key: string, turn: number): boolean {
    const turns = this.visitors.get(key) ?? [];
    for (let at = countBelow(turns, turn) - 1; at >= 0; at--) {
      const log = this.folds[turns[at] as number]?.history.paths.get(key);
      const isThere = log && outcomeOf(log);
      if (isThere !== undefined) return isThere;
    }
    return false;
  }
}

/** How many of some rising numbers are below a limit. */
function countBelow(numbers: readonly number[], limit: number): number {
  return partitionPoint(numbers, (number) => number < limit);
}

function partitionPoint<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
