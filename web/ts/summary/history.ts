// What a turn has done to each path, which decides whether a write creates or edits.

import type { Recorded } from "../model/native.js";
import { partitionPoint } from "../sorted.js";
import type { Badge, Change } from "../types.js";
import type { Act } from "./act.js";
import type { Facts } from "./facts.js";

/** Says whether earlier turns left a file at a path. */
export type Existed = (key: string) => boolean;

export interface PathLog {
  /** As earlier turns left it; looked up only for a whole-file write. */
  existed: boolean | undefined;
  firstRead: number;
  lastRead: number;
  /** The last whole-file write that has been counted as a create or as an edit. */
  lastCounted: number;
  /** Each successful change in order, with whether it left the file there. */
  changes: { position: number; isThere: boolean; group: number }[] | undefined;
}

export interface Decided {
  op: Change["op"];
  figures: Badge | undefined;
  isPresumed: boolean;
}

const isUndecided = (act: Act | undefined) => act?.change !== undefined && !act.change.op;

/** Visits the paths that a call changes, each with its act, and those that it reads. */
function eachPath(facts: Facts, visit: (key: string, act?: Act) => void): void {
  for (const key of facts.filesRead()) visit(key);
  const isRead = facts.toolClass.bucket === "read" && facts.toolClass.kind === "bucket";
  for (const act of facts.acts) {
    if (act.change?.vacated) visit(act.change.vacated, act);
    if (act.target && (isRead || act.change)) visit(act.target.key, act);
  }
}

function keysOf(facts: Facts): string[] {
  const keys: string[] = [];
  eachPath(facts, (key) => keys.push(key));
  return keys;
}

/** Whether the turn left a file at a path, if that is known. */
function outcomeOf({ lastRead, changes }: PathLog): boolean | undefined {
  const last = changes?.[changes.length - 1];
  return last && last.position > lastRead ? last.isThere : lastRead >= 0 || undefined;
}

export class History {
  private readonly logs = new Map<string, PathLog>();
  /** Calls that are not in `logs` yet. Most turns never ask about a path, and finding what a command read takes a parse. */
  private readonly unlogged: [Facts, group: number][] = [];

  /** `totals` are from `turnFiles`, by their paths' keys. */
  constructor(
    readonly totals: ReadonlyMap<string, Recorded>,
    private readonly existed: Existed,
  ) {}

  /** Notes a call of `group`. Calls may come in any order. */
  record(facts: Facts, group: number): void {
    this.unlogged.push([facts, group]);
    // `existed` answers for this moment.
    if (facts.acts.some(isUndecided)) this.paths();
  }

  private paths(): Map<string, PathLog> {
    for (const [facts, group] of this.unlogged.splice(0)) this.log(facts, group);
    return this.logs;
  }

  private log(facts: Facts, group: number): void {
    const { position } = facts;
    eachPath(facts, (key, act) => {
      let log = this.logs.get(key);
      if (!log) {
        log = { existed: undefined, firstRead: Infinity, lastRead: -1, lastCounted: -1, changes: undefined };
        this.logs.set(key, log);
      }
      if (isUndecided(act)) log.existed ??= this.existed(key);
      if (act && facts.status !== "succeeded") return;
      if (act?.change) {
        log.changes ??= [];
        log.changes.splice(before(log, position + 1), 0, {
          position,
          group,
          isThere: act.target?.key === key && act.change.op !== "delete",
        });
      } else {
        log.firstRead = Math.min(log.firstRead, position);
        log.lastRead = Math.max(log.lastRead, position);
      }
    });
  }

  /**
   * Whether a finished call can be counted, which is then noted. A whole-file write can't while an earlier call on its
   * path is unfinished.
   */
  admits(facts: Facts, unfinished: Iterable<Facts>): boolean {
    if (!facts.acts.some(isUndecided)) return true;
    const own = keysOf(facts);
    const isInTheWay = (call: Facts) =>
      call.position < facts.position && keysOf(call).some((key) => own.includes(key));
    if ([...unfinished].some(isInTheWay)) return false;
    eachPath(facts, (key, act) => {
      const log = this.paths().get(key);
      if (log && isUndecided(act)) log.lastCounted = Math.max(log.lastCounted, facts.position);
    });
    return true;
  }

  /** Whether a later write was counted without knowing that this call would succeed. */
  isTooLateFor(facts: Facts): boolean {
    const isEvidence = facts.status === "succeeded" || facts.filesRead().length > 0;
    return (
      isEvidence && keysOf(facts).some((key) => (this.paths().get(key)?.lastCounted ?? -1) > facts.position)
    );
  }

  /** Whether a write depends on how earlier turns left a path. */
  dependsOnEarlier(key: string): boolean {
    return this.paths().get(key)?.existed !== undefined;
  }

  /** Each path that the turn touched, and whether it left a file there if that is known. */
  outcomes(): Map<string, boolean | undefined> {
    return new Map(Array.from(this.paths(), ([key, log]) => [key, outcomeOf(log)]));
  }

  /** Settles a change by what came before `position`; nothing for any other act. */
  decide({ change, target }: Act, position: number): Decided | undefined {
    if (!change) return undefined;
    if (change.op) return { op: change.op, figures: change.figures, isPresumed: false };
    const existed = target && this.existedBefore(target.key, position);
    const isPresumed = existed === undefined;
    if (existed) return { op: "modify", figures: undefined, isPresumed };
    return {
      op: "create",
      figures: change.figures && { ...change.figures, estimate: isPresumed },
      isPresumed,
    };
  }

  private existedBefore(key: string, position: number): boolean | undefined {
    const log = this.paths().get(key) as PathLog;
    const [last, total] = [log.changes?.[before(log, position) - 1], this.totals.get(key)?.op];
    if (last) return last.isThere;
    if (total && total !== "delete") return total === "modify";
    return log.existed || log.firstRead < position || undefined;
  }

  /** The turn's figures for a path, if one group alone changed it. */
  totalOfOneGroup(key: string): Badge | undefined {
    const changes = this.paths().get(key)?.changes ?? [];
    return changes[0]?.group === changes[changes.length - 1]?.group
      ? this.totals.get(key)?.figures
      : undefined;
  }
}

/** How many changes come before a position. */
const before = ({ changes = [] }: PathLog, position: number) =>
  partitionPoint(changes, (change) => change.position < position);
