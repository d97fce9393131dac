// One run of thinking and calls, counted. Calls are only ever added, so one that may still change is added to a copy.

import type { Badge, Phrase } from "../types.js";
import { figures, plus } from "./diff.js";
import type { Act, Facts } from "./facts.js";
import type { History } from "./history.js";
import { hasForm, type Settings } from "./settings.js";
import { addAct, type Counter, overlay } from "./tally.js";

interface Sum {
  known: Badge;
  hasUnknown: boolean;
  hasPresumed: boolean;
}

export interface Group {
  start: number;
  end: number;
  hasThinking: boolean;
  counters: Counter[];
  /** The changes to each path that `turnFiles` could stand in for, and under `""` all others. */
  sums: Map<string, Sum>;
  calls: number;
  failed: number;
  cancelled: number;
  waiting: number;
  firstStart: number;
  lastEnd: number;
  summedTime: number | undefined;
}

export function groupAt(start: number): Group {
  const counts = { calls: 0, failed: 0, cancelled: 0, waiting: 0 };
  return {
    start,
    end: start,
    hasThinking: false,
    counters: [],
    sums: new Map(),
    ...counts,
    firstStart: Infinity,
    lastEnd: -1,
    summedTime: undefined,
  };
}

export const copyOf = (group: Group): Group => ({
  ...group,
  counters: group.counters.map(overlay),
  sums: new Map(group.sums),
});

/** `running` is the tense for a call that still runs. */
export function addCall(
  group: Group,
  facts: Facts,
  running: Phrase["tense"],
  history: History,
  settings: Settings,
): void {
  const { status, startedAt, duration, acts } = facts;
  group.calls++;
  if (status !== "succeeded" && status !== "running") group[status]++;
  if (status === "waiting") return;
  if (startedAt !== undefined) group.firstStart = Math.min(group.firstStart, startedAt);
  if (duration !== undefined) {
    if (startedAt !== undefined) group.lastEnd = Math.max(group.lastEnd, startedAt + duration);
    group.summedTime = (group.summedTime ?? 0) + duration;
  }
  const isAttempt = status === "cancelled" || (status === "failed" && settings.isPrecise);
  for (let index = 0; index < acts.length; index++) {
    const act = acts[index] as Act;
    const change = history.decide(act, facts.position);
    const bucket = change && change.op !== "modify" ? change.op : act.bucket;
    addAct(
      group.counters,
      facts,
      index,
      bucket,
      status === "running"
        ? running
        : isAttempt && hasForm(settings, bucket, "attemptCount")
          ? "attempt"
          : "past",
    );
    if (!change || status !== "succeeded") continue;
    const key = act.target && history.totals.has(act.target.key) ? act.target.key : "";
    const sum = group.sums.get(key);
    const known = plus(sum?.known ?? figures(0, 0), change.figures ?? figures(0, 0));
    group.sums.set(key, {
      known,
      hasUnknown: sum?.hasUnknown || !change.figures,
      hasPresumed: sum?.hasPresumed || change.isPresumed,
    });
  }
}

export function badgeOf(group: Group, history: History, isActive: boolean): Badge | null {
  let total: Badge | null = null;
  for (const [key, { known, hasUnknown, hasPresumed }] of group.sums) {
    // While the turn runs, `turnFiles` may yet turn a presumed create into an edit.
    const own = hasUnknown || (hasPresumed && isActive) ? history.totalOfOneGroup(key) : known;
    if (!own) return null;
    total = plus(total ?? figures(0, 0), own);
  }
  return total;
}

export const durationOf = (group: Group) =>
  group.lastEnd >= group.firstStart ? group.lastEnd - group.firstStart : group.summedTime;
