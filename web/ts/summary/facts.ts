// All that a summary needs of one block, so that a call's arguments are looked at once.

import { ruleOf, type Settings } from "../grammar/settings.js";
import type { ToolClass } from "../grammar/tools.js";
import { count, isTrue, name } from "../json.js";
import type { Evidence } from "../model/evidence.js";
import { givenStatus, instant, isFinished, type Scope } from "../model/native.js";
import { once } from "../once.js";
import { isBlank } from "../text/line.js";
import { pathKey } from "../text/path.js";
import type { Block, Status } from "../types.js";
import { type Act, bucketActs, plainAct } from "./act.js";
import { Arguments } from "./arguments.js";
import { commandActs, filesRead } from "./command-acts.js";
import type * as Files from "./files.js";
import { pathTarget, type Target, textTarget, toolTarget } from "./target.js";
import { type Value, valuesOf } from "./values.js";
import { type Verdict, verdictOf } from "./verdict.js";
import type { Write } from "./writes.js";

export interface Facts {
  position: number;
  id: string | undefined;
  toolClass: ToolClass;
  /** The verdict on it. */
  status: Status;
  exitCode: number | undefined;
  /** Whether it did what its bucket's phrases say. */
  evidence: Evidence;
  /** It may have changed files, which none of its acts says. */
  hasUnknownChange?: boolean;
  isBackground: boolean;
  acts: Act[];
  /** The keys of the files that a shell command read. */
  filesRead: () => readonly string[];
  /** The tool, for acts that their own bucket has no true words for. */
  tool: Target | undefined;
  /** For a follow-up that only tells of a command's failure, what names that command. */
  failedHandle: string | undefined;
  /** For each bucket that has any, and that an act can go to. */
  values: Record<string, Value[]> | undefined;
  startedAt: number | undefined;
  duration: number | undefined;
}

/** `words` end a group. */
export type BlockFacts = Facts | "thinking" | "blank" | "words";

export const isCommand = ({ kind, bucket }: ToolClass) => kind === "bucket" && bucket === "command";

/** Nothing where the grammar has no tool that changes files. */
export const filesOf = ({ rules }: Settings) => rules.modules.files as typeof Files | undefined;

const NO_FILES = () => [];

export function factsOf(block: Block, position: number, scope: Scope, settings: Settings): BlockFacts {
  if (block.type === "thinking") return block.type;
  if (block.type !== "tool")
    return block.type === "text" && isBlank(name(block.text) ?? "") ? "blank" : "words";
  const given = givenStatus(block, scope);
  const args = new Arguments(block, settings, isFinished(given));
  const toolClass = args.toolClass();
  const changes = filesOf(settings)?.writes(args, toolClass, scope.cwd);
  const verdict = verdictOf(args, toolClass, changes !== undefined, given, scope);
  // A change that may not have been made has no figures, diff or place in a file's history.
  const hasUnknownChange =
    changes !== undefined && verdict.status === "succeeded" && verdict.evidence === "unknown";
  const acts = actsOf(args, toolClass, hasUnknownChange ? undefined : changes, verdict, scope.cwd);
  const tellsOfFailure =
    toolClass.kind === "followUp" && verdict.status === "failed" && verdict.exitCode !== undefined;
  return {
    position,
    id: name(block.tool_call_id),
    toolClass,
    status: verdict.status,
    exitCode: verdict.exitCode,
    evidence: verdict.evidence,
    hasUnknownChange,
    isBackground: isTrue(block.background),
    acts,
    filesRead: isCommand(toolClass) && !changes ? once(() => filesRead(args, verdict, scope.cwd)) : NO_FILES,
    tool: acts.some((act) => act.evidence !== "happened") ? toolTarget(args) : undefined,
    failedHandle: tellsOfFailure ? (name(args.get("handle")) ?? "") : undefined,
    values: settings.index.valued.length > 0 ? allValues(args, acts) : undefined,
    startedAt: instant(block.started_at),
    duration: count(block.duration_ms),
  };
}

function allValues(args: Arguments, acts: readonly Act[]): Facts["values"] {
  const isReached = (bucket: string) =>
    acts.some((act) => (act.change ? /^(create|edit|delete)$/.test(bucket) : act.bucket === bucket));
  return Object.fromEntries(
    args.settings.index.valued.filter(isReached).map((bucket) => [bucket, valuesOf(args, bucket)]),
  );
}

function actsOf(
  args: Arguments,
  toolClass: ToolClass,
  changes: Write[] | undefined,
  verdict: Verdict,
  cwd: string | undefined,
): Act[] {
  if (!changes && args.settings.isPrecise && isCommand(toolClass)) return commandActs(args, verdict, cwd);
  const acts = changes?.map((write) => changeAct(write, cwd)) ?? plainActs(args, toolClass, verdict, cwd);
  for (const act of acts) act.evidence = verdict.evidence;
  return acts;
}

function changeAct({ path, op, figures, movedFrom }: Write, cwd: string | undefined): Act {
  const act = plainAct("edit", undefined, path === undefined ? undefined : pathTarget(path, cwd));
  act.change = { op, figures, vacated: movedFrom && pathKey(movedFrom, cwd) };
  return act;
}

function plainActs(
  args: Arguments,
  { kind, bucket }: ToolClass,
  verdict: Verdict,
  cwd: string | undefined,
): Act[] {
  if (kind === "followUp") return followUpActs(args, bucket, cwd);
  if (kind === "message") {
    const recipient = name(args.get("recipient"));
    return [plainAct(bucket, undefined, recipient ? textTarget(recipient) : undefined)];
  }
  if (!args.settings.isPrecise && ruleOf(args.settings, bucket).isPreciseOnly)
    return bucketActs(args, "other", cwd);
  return bucketActs(args, bucket === "agent" && isOnlyStarted(args, verdict) ? "agent-start" : bucket, cwd);
}

/** A reader that sees a sub-agent end says `background` and gives that ending. Others have only its start. */
function isOnlyStarted(args: Arguments, { status }: Verdict): boolean {
  if (isTrue(args.call.background)) return status === "running";
  return status === "succeeded" && isTrue(args.get("background"));
}

function followUpActs(args: Arguments, followed: string, cwd: string | undefined): Act[] {
  let bucket = "other";
  if (followed === "command" || followed === "program") bucket = "command-wait";
  if (followed === "agent") bucket = "agent-wait";
  const acts = bucketActs(args, args.view() === "stop" ? "other" : bucket, cwd);
  for (const act of acts) act.follows = followed;
  return acts;
}
