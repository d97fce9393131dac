// Counts acts by bucket and tense. The result doesn't depend on the order in which they are added.

import type { Settings } from "../grammar/settings.js";
import { serverOf } from "../grammar/tools.js";
import { mask, withoutQueries } from "../text/secrets/index.js";
import type { Phrase } from "../types.js";
import type { Act } from "./act.js";
import type { Facts } from "./facts.js";
import type { Target } from "./target.js";
import type { Value } from "./values.js";

interface Seen {
  first: number;
  target: Target;
  /** A call with a fixed weight has this target, so it adds nothing itself. */
  isCountedByCall: boolean;
}

export interface Counter {
  bucket: string;
  tense: Phrase["tense"];
  /** As in `Act`. */
  follows: string | undefined;
  /** It speaks for its bucket in place of the others, as long as none of the bucket's calls has worked. */
  isStandIn: boolean;
  /** One of its calls has succeeded, or still may. */
  hasWorked: boolean;
  /** The place of its first act: the call's position, and a fraction for the act. */
  first: number;
  acts: number;
  count: number;
  targets: number;
  values: Value[] | undefined;
  /** The target and the values of the first act. */
  firstTarget: Target | undefined;
  firstValues: Value[] | undefined;
  /** For `other`: its tools are not all of one server. */
  hasSeveralServers: boolean;
  /** Nothing tells how many different things its acts were about. */
  isUncounted: boolean;
  seen: Map<string, Seen>;
  calls: Facts[];
  /** The place of its latest act; infinite once one has come out of order. */
  last: number;
  /** The counter that this one goes on from, and leaves as it is. */
  base: Counter | undefined;
}

/** A copy to which calls can be added, at a cost that doesn't grow with the counter. */
export const overlay = (base: Counter): Counter => ({ ...base, seen: new Map(), calls: [], base });

/** Where an act is counted, and for how much. */
export type Entry = Pick<Act, "bucket" | "weight" | "target" | "isAnyNumber">;

export function addAct(
  counters: Counter[],
  facts: Facts,
  index: number,
  { bucket, weight, target, isAnyNumber }: Entry,
  tense: Phrase["tense"],
  isStandIn = false,
): void {
  const { follows } = facts.acts[index] as Act;
  const first = facts.position + index / facts.acts.length;
  let counter: Counter | undefined;
  for (const one of counters)
    if (
      one.bucket === bucket &&
      one.tense === tense &&
      one.follows === follows &&
      one.isStandIn === isStandIn
    )
      counter = one;
  if (!counter) {
    counter = {
      bucket,
      tense,
      follows,
      isStandIn,
      hasWorked: false,
      first,
      acts: 0,
      count: 0,
      targets: 0,
      values: undefined,
      firstTarget: target,
      firstValues: undefined,
      hasSeveralServers: false,
      isUncounted: false,
      seen: new Map(),
      calls: [],
      last: first,
      base: undefined,
    };
    counters.push(counter);
  }
  // A call counts once for its values, however many targets it has.
  if (counter.calls[counter.calls.length - 1] !== facts) {
    counter.calls.push(facts);
    const values = facts.values?.[bucket];
    counter.values =
      counter.acts === 0 ? values : counter.values?.map((sum, at) => merged(sum, values?.[at]));
  }
  if (bucket === "other" && counter.acts > 0)
    counter.hasSeveralServers ||= serverOf(counter.firstTarget?.spelling) !== serverOf(target?.spelling);
  // One that is not named may be any of the others.
  const isComparable = target && counter.firstTarget && target.manner === counter.firstTarget.manner;
  if (isAnyNumber || (weight === undefined && !target) || (counter.acts > 0 && !isComparable))
    counter.isUncounted = true;
  if (first <= counter.first) {
    counter.first = first;
    counter.firstTarget = target;
    counter.firstValues = facts.values?.[bucket];
  }
  counter.last = first < counter.last ? Infinity : first;
  counter.hasWorked ||= facts.status === "succeeded" || facts.status === "running";
  counter.acts++;
  counter.count += weight ?? (target ? 0 : 1);
  if (!target) return;
  const known = counter.seen.get(target.identity) ?? counter.base?.seen.get(target.identity);
  const isCountedByCall = weight !== undefined || known?.isCountedByCall === true;
  counter.targets += known ? 0 : 1;
  counter.count += (isCountedByCall ? 0 : 1) - (known && !known.isCountedByCall ? 1 : 0);
  counter.seen.set(
    target.identity,
    known && known.first < first ? { ...known, isCountedByCall } : { first, target, isCountedByCall },
  );
}

/** Numbers add up, and texts must agree. */
function merged(sum: Value, value: Value): Value {
  if (typeof sum === "number" && typeof value === "number") return sum + value;
  return sum === value ? sum : undefined;
}

/** In order, as first spelt. */
export function targetsOf({ base, seen, last }: Counter): Target[] {
  const all = [...(base ? new Map([...base.seen, ...seen]) : seen).values()];
  if (last === Infinity) all.sort((a, b) => a.first - b.first);
  return all.map((one) => one.target);
}

export function phraseOf(counter: Counter, settings: Settings): Phrase {
  const calls = (counter.base?.calls ?? []).concat(counter.calls);
  if (counter.last === Infinity) calls.sort((a, b) => a.position - b.position);
  const ids = new Set<string>();
  for (const { id } of calls) if (id !== undefined) ids.add(id);
  const targets = targetsOf(counter).map(({ spelling }) =>
    mask(withoutQueries(spelling, settings), "call", settings),
  );
  return {
    bucket: counter.bucket,
    tense: counter.tense,
    count: counter.count,
    targets,
    call_ids: [...ids],
  };
}
