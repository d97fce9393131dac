// The things that one call did, each for one bucket.

import { ruleOf, wordedBucket } from "../grammar/settings.js";
import { items, name } from "../json.js";
import type { Evidence } from "../model/evidence.js";
import { isBlank } from "../text/line.js";
import type { Badge, Change } from "../types.js";
import type { Arguments } from "./arguments.js";
import { type Target, targets, textTarget } from "./target.js";
import { hasRequired, valuesOf } from "./values.js";

export interface Act {
  /** For a change, what it turns out to be decides. */
  bucket: string;
  /** What it adds to its bucket's count. Where absent: one, unless the bucket already has its target. */
  weight: number | undefined;
  target: Target | undefined;
  /** Its target may hold any number of what the bucket counts, as a folder does. */
  isAnyNumber?: boolean;
  change:
    | { op: Change["op"] | undefined; figures: Badge | undefined; vacated: string | undefined }
    | undefined;
  evidence: Evidence;
  /** For a follow-up, the bucket of the call that it is about. It is not told beside such a call. */
  follows: string | undefined;
}

export const plainAct = (bucket: string, weight?: number, target?: Target): Act => ({
  bucket,
  weight,
  target,
  change: undefined,
  evidence: "happened",
  follows: undefined,
});

/** In a locale without words for the bucket, they go to its fallback. */
export function bucketActs(args: Arguments, wanted: string, cwd: string | undefined): Act[] {
  const bucket = wordedBucket(args.settings, wanted);
  const rule = ruleOf(args.settings, bucket);
  let weight = rule.count === "targets" ? undefined : 1;
  if (rule.count === "entries") weight = Math.max(1, items(args.target(rule)).length);
  const all = targets(args, rule, cwd);
  // Three orders are three acts, and three recipients one. Nothing tells which an application's phrases count.
  if (rule.isOwn && rule.count === "calls" && all.length > 1) return bucketActs(args, "other", cwd);
  // With no count form, there are no words for a call that lacks what the single form needs.
  if (rule.isShort && (isBlank(all[0]?.spelling ?? "") || !hasRequired(rule, valuesOf(args, bucket))))
    return bucketActs(args, "other", cwd);
  // What a tool moves may be a folder, or a file that it has moved before.
  if (bucket === "file-move" && weight === undefined && all.length > 0)
    return all.map((target) => ({ ...plainAct(bucket, weight, target), isAnyNumber: true }));
  if (all.length > 1 && weight === undefined) return all.map((target) => plainAct(bucket, weight, target));
  const isAgentByOwnName = bucket === "agent" && name(args.call.like) && !args.classOf(args.tool);
  return [plainAct(bucket, weight, all[0] ?? (isAgentByOwnName ? textTarget(args.tool) : undefined))];
}
