// All that a summary needs of one block, so that a call's arguments are looked at once.

import type { Badge, Block, Change, Status } from "../types.js";
import { Arguments, type Value } from "./arguments.js";
import { count, integer, isTrue, items, name, string, toText } from "./json.js";
import { givenStatus, instant, isFinished, type LiveCall, type Scope } from "./native.js";
import { hasForm, ruleOf, type Settings } from "./settings.js";
import { members } from "./shell/command.js";
import { reading } from "./shell/read-only.js";
import { work } from "./shell/work.js";
import { pathTarget, type Target, targets, textTarget } from "./targets.js";
import { isBlank, joinPath, pathKey } from "./text.js";
import type { ToolClass } from "./tools.js";
import { writes } from "./writes.js";

/** One thing that a call did. */
export interface Act {
  /** For a change, what it turns out to be decides. */
  bucket: string;
  /** What it adds to its bucket's count. Where absent: one, unless the bucket already has its target. */
  weight: number | undefined;
  target: Target | undefined;
  change:
    | { op: Change["op"] | undefined; figures: Badge | undefined; vacated: string | undefined }
    | undefined;
}

export interface Facts {
  position: number;
  id: string | undefined;
  toolClass: ToolClass;
  /** With the exit code and the end of the turn taken into account. */
  status: Status;
  acts: Act[];
  /** For each bucket that has any, and that an act can go to. */
  values: Record<string, Value[]> | undefined;
  startedAt: number | undefined;
  duration: number | undefined;
}

/** `words` end a group. */
export type BlockFacts = Facts | "thinking" | "blank" | "words";

export const plainAct = (bucket: string, weight?: number, target?: Target): Act => ({
  bucket,
  weight,
  target,
  change: undefined,
});

export function factsOf(block: Block, position: number, scope: Scope, settings: Settings): BlockFacts {
  if (block.type === "thinking") return block.type;
  if (block.type !== "tool")
    return block.type === "text" && isBlank(name(block.text) ?? "") ? "blank" : "words";
  const given = givenStatus(block, scope);
  const args = new Arguments(block, settings, isFinished(given));
  const toolClass = args.toolClass();
  const acts = actsOf(args, toolClass, scope.cwd);
  const status = statusOf(args, toolClass, given, scope);
  return {
    position,
    id: name(block.tool_call_id),
    toolClass,
    status,
    acts,
    values: settings.index.valued.length > 0 ? valuesOf(args, acts) : undefined,
    startedAt: instant(block.started_at),
    duration: count(block.duration_ms),
  };
}

function valuesOf(args: Arguments, acts: readonly Act[]): Facts["values"] {
  const isReached = (bucket: string) =>
    acts.some((act) => (act.change ? /^(create|edit|delete)$/.test(bucket) : act.bucket === bucket));
  return Object.fromEntries(
    args.settings.index.valued.filter(isReached).map((bucket) => [bucket, args.values(bucket)]),
  );
}

function actsOf(args: Arguments, toolClass: ToolClass, cwd: string | undefined): Act[] {
  const { kind, bucket } = toolClass;
  const changes = writes(args, toolClass, cwd);
  if (changes) {
    return changes.map(({ path, op, figures, movedFrom }) => ({
      bucket: "edit",
      weight: undefined,
      target: path === undefined ? undefined : pathTarget(path, cwd),
      change: { op, figures, vacated: movedFrom && pathKey(movedFrom, cwd) },
    }));
  }
  if (kind === "followUp") return [plainAct(bucket, 0)];
  if (kind === "message") {
    const recipient = name(args.get("recipient"));
    return [plainAct(bucket, undefined, recipient ? textTarget(recipient) : undefined)];
  }
  return bucket === "command" && args.settings.isPrecise
    ? commandActs(args, cwd)
    : bucketActs(args, worded(args.settings, bucket), cwd);
}

/** The bucket, or its fallback in a locale that has no words for it. */
function worded(settings: Settings, bucket: string): string {
  const { fallback } = ruleOf(settings, bucket);
  return fallback && !hasForm(settings, bucket, "pastCount") ? fallback : bucket;
}

function bucketActs(args: Arguments, bucket: string, cwd: string | undefined): Act[] {
  const rule = ruleOf(args.settings, bucket);
  const counted = rule.count;
  const weight =
    counted === "targets"
      ? undefined
      : counted === "entries"
        ? Math.max(1, items(args.target(rule)).length)
        : 1;
  const all = targets(args, rule, cwd);
  if (all.length > 1 && weight === undefined) return all.map((target) => plainAct(bucket, weight, target));
  const isAgentByOwnName = bucket === "agent" && name(args.call.like) && !args.classOf(args.tool);
  return [plainAct(bucket, weight, all[0] ?? (isAgentByOwnName ? textTarget(args.tool) : undefined))];
}

/** What the members of a shell command did. */
function commandActs(args: Arguments, cwd: string | undefined): Act[] {
  const command = args.view() === "foreign-shell" ? undefined : args.command();
  const all = command === undefined ? [] : work(command, args.settings.rules);
  const used = new Set<string>();
  return (all.length > 0 ? all : ["command"]).flatMap((one) => {
    if (typeof one === "string") {
      const bucket = worded(args.settings, one);
      return used.has(bucket) || !used.add(bucket) ? [] : bucketActs(args, bucket, cwd);
    }
    const { reads } = one.program;
    if (reads === "pattern")
      return plainAct("search", 1, one.pattern === undefined ? undefined : textTarget(one.pattern));
    const paths = one.paths.map((path) => pathTarget(joinPath(string(args.get("workdir")), path), cwd));
    return paths.map((path) => plainAct(reads === "file" ? "read" : "list", undefined, path));
  });
}

function statusOf(args: Arguments, toolClass: ToolClass, given: Status, scope: Scope): Status {
  const call: LiveCall = args.call;
  if (given === "running") return scope.active || isTrue(call.background) ? given : "cancelled";
  if (given === "waiting") return scope.status && scope.status !== "done" ? "cancelled" : given;
  const code = integer(call.exit_code);
  if (!code || given === "cancelled") return given;
  return code === 1 && isAnswer(args, toolClass) ? "succeeded" : "failed";
}

/** Whether exit code 1 says "no", and not "I failed". */
function isAnswer(args: Arguments, { kind, bucket }: ToolClass): boolean {
  const all = bucket === "command" ? members(args.command() ?? "") : undefined;
  const readings =
    all?.flatMap((member) => member.stages.map((stage) => reading(stage, args.settings.rules))) ?? [];
  const last = readings.every(Boolean) ? readings.pop()?.program : undefined;
  const isSearch = bucket === "search" || last?.reads === "pattern";
  return kind === "bucket" && (last?.answers === 1 || (isSearch && isBlank(toText(args.call.result))));
}
