// One run of thinking and calls, counted. Calls are only ever added, so one that may still change is added to a copy.

import { figures, plus } from "../diff/lines.js";
import { hasAttempts, ruleOf, type Settings } from "../grammar/settings.js";
import type { Badge } from "../types.js";
import type { Act } from "./act.js";
import { type Facts, isCommand } from "./facts.js";
import type { History } from "./history.js";
import { addAct, type Counter, type Entry, overlay } from "./tally.js";

const CHANGES = ["create", "edit", "delete", "file-move", "shell-commit", "image-generate"];

interface Sum {
  known: Badge;
  hasUnknown: boolean;
  hasPresumed: boolean;
}

export interface Group {
  start: number;
  end: number;
  hasThinking: boolean;
  hasCommand: boolean;
  counters: Counter[];
  /** The changes to each path that `turnFiles` could stand in for, and under `""` all others. */
  sums: Map<string, Sum>;
  calls: number;
  failed: number;
  /** The failures that a follow-up may tell of again. */
  failedCommands: number;
  /** The commands whose failure a follow-up has told of. */
  failedHandles: Set<string>;
  cancelled: number;
  waiting: number;
  allowed: number;
  firstStart: number;
  lastEnd: number;
  summedTime: number | undefined;
}

export function newGroup(start: number): Group {
  const counts = { calls: 0, failed: 0, cancelled: 0, waiting: 0, allowed: 0 };
  return {
    start,
    end: start,
    hasThinking: false,
    hasCommand: false,
    failedCommands: 0,
    failedHandles: new Set(),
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
  failedHandles: new Set(group.failedHandles),
});

/** A command fails once, however many of its follow-ups tell of it. */
export const failuresOf = (group: Group) =>
  group.failed + Math.max(0, group.failedHandles.size - group.failedCommands);
export function addCall(
  group: Group,
  facts: Facts,
  isLive: boolean,
  history: History | undefined,
  settings: Settings,
): void {
  const { status, startedAt, duration, acts } = facts;
  group.calls++;
  if (facts.failedHandle !== undefined) group.failedHandles.add(facts.failedHandle);
  else if (status !== "succeeded" && status !== "running") group[status]++;
  if (facts.hasUnknownChange)
    group.sums.set("", { known: figures(0, 0), hasUnknown: true, hasPresumed: false });
  if (status === "waiting" || status === "allowed") return;
  if (isCommand(facts.toolClass)) {
    group.hasCommand = true;
    if (status === "failed") group.failedCommands++;
  }
  if (startedAt !== undefined) group.firstStart = Math.min(group.firstStart, startedAt);
  if (duration !== undefined) {
    if (startedAt !== undefined) group.lastEnd = Math.max(group.lastEnd, startedAt + duration);
    group.summedTime = (group.summedTime ?? 0) + duration;
  }

  for (let index = 0; index < acts.length; index++) {
    const act = acts[index] as Act;
    const change = history?.decide(act, facts.position);
    const bucket = change && change.op !== "modify" ? change.op : act.bucket;
    const entry = bucket === act.bucket ? act : { bucket, weight: act.weight, target: act.target };
    // What runs in the background has been started, and its group goes on without it.
    const isLeftRunning = facts.isBackground && (!isLive || bucket === "agent-start");
    if (status === "running" && !isLeftRunning) addAct(group.counters, facts, index, entry, "progressive");
    else if (act.evidence === "happened") addAct(group.counters, facts, index, entry, "past");
    else addUnproved(group.counters, facts, index, entry, settings);
    if (!change || status !== "succeeded") continue;
    const key = act.target && history?.totals.has(act.target.key) ? act.target.key : "";
    const sum = group.sums.get(key);
    const known = plus(sum?.known ?? figures(0, 0), change.figures ?? figures(0, 0));
    group.sums.set(key, {
      known,
      hasUnknown: sum?.hasUnknown || !change.figures,
      hasPresumed: sum?.hasPresumed || change.isPresumed,
    });
  }
}

/** Counts an act that did not happen, or may not have. */
function addUnproved(counters: Counter[], facts: Facts, index: number, own: Entry, settings: Settings): void {
  const asTool = { bucket: "other", weight: undefined, target: facts.tool };
  const add = (entry: Entry, tense: Counter["tense"]) => addAct(counters, facts, index, entry, tense);
  const isCounted = countsFailedCalls(own.bucket, settings);
  if (facts.acts[index]?.evidence === "unknown") add(asTool, "past");
  else if (facts.status === "failed" && isCounted) add(own, "past");
  else if (hasAttempts(settings, own.bucket)) add(own, "attempt");
  else add(asTool, "attempt");
  if (facts.evidence === "didNotHappen" && isCounted && CHANGES.includes(own.bucket))
    addAct(counters, facts, index, own, "attempt", true);
}

/** The classic style counts a failed call in a built-in phrase. One for a change must have a stand-in. */
const countsFailedCalls = (bucket: string, settings: Settings) =>
  !settings.isPrecise &&
  !ruleOf(settings, bucket).isOwn &&
  (!CHANGES.includes(bucket) || hasAttempts(settings, bucket));

export function badgeOf(group: Group, history: History | undefined, isActive: boolean): Badge | null {
  let total: Badge | null = null;
  for (const [key, { known, hasUnknown, hasPresumed }] of group.sums) {
    // While the turn runs, `turnFiles` may yet turn a presumed create into an edit.
    const own = hasUnknown || (hasPresumed && isActive) ? history?.totalOfOneGroup(key) : known;
    if (!own) return null;
    total = plus(total ?? figures(0, 0), own);
  }
  return total;
}

export const durationOf = (group: Group) =>
  group.lastEnd >= group.firstStart ? group.lastEnd - group.firstStart : group.summedTime;
