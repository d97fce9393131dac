import { type Settings, settingsOf } from "../grammar/settings.js";
import { scopeOf } from "../model/native.js";
import { type BlockFacts, factsOf } from "../summary/facts.js";
import { Fold } from "../summary/fold.js";
import type { Block, CoreOptions, Event, GroupKey, Line, Phrase, Turn } from "../types.js";
import { apply, type Changed } from "./apply.js";
import { type LiveTurn, Log, liveTurn } from "./log.js";
import { Timeline } from "./timeline.js";

const asText = (facts: BlockFacts) =>
  JSON.stringify(facts, (_, value) => (typeof value === "function" ? value() : value));

/** A conversation that is kept folded as it streams. An event and its line cost the same at any length, unless a late result changes what a later write was. */
export class Transcript {
  private readonly log = new Log();
  private settings: Settings;
  /** For each turn. */
  private readonly folds: Fold[] = [];
  /** Of every turn but the last. */
  private readonly timeline = new Timeline();

  constructor(options: CoreOptions) {
    this.settings = settingsOf(options);
  }

  /** Changes the language or the style, even in the middle of a turn. */
  setOptions(options: CoreOptions): void {
    this.settings = settingsOf(options);
    for (const turn of this.folds.keys()) this.refold(turn);
  }

  /** Takes an event, and returns the group of the call or thinking that it is about. */
  apply(event: Event): GroupKey | undefined {
    const changed = apply(this.log, event);
    const isNew = (changed?.turn ?? 0) >= this.folds.length;
    this.catchUp();
    if (!changed) return undefined;
    const { turn, position } = changed;
    if (!isNew) this.update(changed);
    const fold = this.folds[turn] as Fold;
    const block = position === undefined ? undefined : fold.groups[fold.groupAt(position)]?.start;
    return block === undefined ? undefined : { turn, block };
  }

  /** Appends a whole turn, such as one of a saved session. If it is active, events carry it on. */
  pushTurn(turn: Turn): void {
    this.log.push(liveTurn(turn));
    this.catchUp();
  }

  /** Keeps only the first `turns` turns, as after a rewind. */
  truncate(turns: number): void {
    if (turns < 0 || turns >= this.folds.length) return;
    for (let turn = Math.max(0, turns - 1); turn < this.folds.length; turn++)
      this.timeline.remove(turn, (this.folds[turn] as Fold).history);
    this.log.truncate(turns);
    this.folds.splice(turns);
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
    const group = this.folds[turn]?.groupAt(block) ?? -1;
    return group < 0 ? undefined : this.folds[turn]?.line(group);
  }

  /** A group's phrases. They list every target and call, so they cost more than its line. */
  phrases({ turn, block }: GroupKey): Phrase[] {
    const fold = this.folds[turn];
    return fold?.summary(fold.groupAt(block)).phrases ?? [];
  }

  /** Brings a turn's fold up to date with a change to the log. */
  private update({ turn, position, extent }: Changed): void {
    if (position === undefined || extent === "turn") {
      this.refold(turn);
      return;
    }
    const fold = this.folds[turn] as Fold;
    const before = fold.facts[position];
    // More text never makes a reply blank again.
    if (before && (extent === "content" || before === "words")) return;
    const now = factsOf(fold.blocks[position] as Block, position, fold.scope, this.settings);
    if (now === before || (typeof before === "object" && asText(now) === asText(before))) return;
    if (turn === this.folds.length - 1 && fold.set(position, now)) return;
    fold.facts[position] = now;
    this.refold(turn, fold.facts);
  }

  /** Folds the turns that the log has gained. */
  private catchUp(): void {
    while (this.folds.length < this.log.turns.length) {
      const last = this.folds.length - 1;
      if (this.folds[last]?.scope.active) this.fold(last);
      if (last >= 0) this.timeline.add(last, (this.folds[last] as Fold).history);
      this.fold(last + 1);
    }
  }

  /** Folds a turn again, and the later ones that it bears on. Without `facts`, it looks at every block again. */
  private refold(turn: number, facts?: readonly BlockFacts[]): void {
    const before = (this.folds[turn] as Fold).history;
    const after = this.fold(turn, facts).history;
    const last = this.folds.length - 1;
    if (turn === last || !before || !after) return;
    this.timeline.remove(turn, before);
    this.timeline.add(turn, after);
    const [old, now] = [before.outcomes(), after.outcomes()];
    const dependents = new Set<number>();
    for (const key of new Set([...old.keys(), ...now.keys()])) {
      if (old.get(key) === now.get(key)) continue;
      for (const later of this.timeline.dependents(key, turn)) dependents.add(later);
      if (this.folds[last]?.history?.dependsOnEarlier(key)) dependents.add(last);
    }
    // How a later turn leaves its own paths doesn't depend on how it found them.
    for (const later of dependents) this.fold(later, this.folds[later]?.facts);
  }

  private fold(index: number, facts?: readonly BlockFacts[]): Fold {
    const turn = this.log.turns[index] as LiveTurn;
    const existed = (key: string) => this.timeline.existedBefore(key, index);
    const fold = new Fold(turn.blocks, scopeOf(turn), this.settings, existed, false, facts);
    this.folds[index] = fold;
    return fold;
  }
}
