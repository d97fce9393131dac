// A shell command's members as acts.

import { ruleOf, type Settings, wordedBucket } from "../grammar/settings.js";
import { asciiLowerCase } from "../grammar/tools.js";
import { string } from "../json.js";
import { isFinished } from "../model/native.js";
import type { Operands } from "../shell/operands.js";
import type { Work } from "../shell/part.js";
import type { Member } from "../shell/run.js";
import { isAbsolute, joinPath } from "../text/path.js";
import { type Act, bucketActs, plainAct } from "./act.js";
import type { Arguments } from "./arguments.js";
import { inManner, pageTarget, pathTarget, type Target, textTarget, withScope } from "./target.js";
import { hasRequired, valuesOf } from "./values.js";
import type { Verdict } from "./verdict.js";

/** At least one. */
export function commandActs(args: Arguments, verdict: Verdict, cwd: string | undefined): Act[] {
  const { settings } = args;
  const done = new Set(
    verdict.members().flatMap(({ work, evidence }) => (evidence === "happened" ? JSON.stringify(work) : [])),
  );
  // The buckets that count once for the call, however many of its members they have.
  const told = new Set<string>();
  const acts = verdict.members().flatMap((member) => {
    const { work, operands, evidence } = member;
    function countsEach(bucket: string): boolean {
      const { count } = ruleOf(settings, bucket);
      return count === "calls" ? bucket !== "command" : count === "targets" && operands !== undefined;
    }
    const own = memberBucket(work, settings);
    if (evidence !== "happened" && !countsEach(own) && done.has(JSON.stringify(work))) return [];
    const bucket = evidence === "unknown" ? "command" : own;
    if (told.has(bucket) && !countsEach(bucket) && (bucket === "command" || work.kind !== "targets"))
      return [];
    told.add(bucket);
    if (bucket === "command") return plainCommand(verdict, settings);
    return memberActs(args, member, bucket, cwd).map((act) => ({ ...act, evidence }));
  });
  return acts.length > 0 ? acts : [plainCommand(verdict, settings)];
}

function memberActs(
  args: Arguments,
  { work, operands }: Member,
  bucket: string,
  cwd: string | undefined,
): Act[] {
  if (work.kind === "search")
    return [plainAct(bucket, 1, work.pattern === undefined ? undefined : textTarget(work.pattern))];
  if (operands && work.bucket === bucket && areTargets(operands, args, bucket))
    return operandActs(args, operands, bucket, cwd);
  if (work.kind !== "targets") return bucketActs(args, bucket, cwd);
  const target = (given: string) =>
    work.bucket === "fetch" ? pageTarget(given) : targetOf(args, given, cwd);
  return work.targets.map((given) => plainAct(bucket, undefined, target(given)));
}

/** An application's bucket prefers the call's own target, and may have no words for an operand without a name. */
function areTargets({ all }: Operands, args: Arguments, bucket: string): boolean {
  const rule = ruleOf(args.settings, bucket);
  return (
    !rule.isOwn ||
    (args.target(rule) === undefined &&
      all.every(({ name }) => name !== undefined) &&
      hasRequired(rule, valuesOf(args, bucket)))
  );
}

function operandActs(args: Arguments, operands: Operands, bucket: string, cwd: string | undefined): Act[] {
  const { show, count } = ruleOf(args.settings, bucket);
  function named(name: string): Target {
    if (show === "basename" || show === "folder") return pathOperand(args, operands, name, cwd);
    return namedOperand(args, operands, show === "host" ? pageTarget(name) : textTarget(name), bucket, cwd);
  }
  return operands.all.map(({ name, isOne }) => {
    const target = name === undefined ? undefined : named(name);
    const isAnyNumber = count === "targets" && !isOne;
    const isCountedAsTarget = count === "targets" && (target || isAnyNumber);
    return { ...plainAct(bucket, isCountedAsTarget ? undefined : 1, target), isAnyNumber };
  });
}

/** A path may be another's in other words if it starts from elsewhere: after a `cd`, which a shell may keep, at `~`, or above `..`. */
function pathOperand(
  args: Arguments,
  { scope = [], directory, destination }: Operands,
  name: string,
  cwd: string | undefined,
): Target {
  const file = targetOf(args, joinPath(directory, name), cwd);
  const start = file.key.split("/").includes("..")
    ? file.key
    : (isAbsolute(name) ? "" : (directory ?? "")) + (/^[~/]/.exec(file.key)?.[0] ?? ".");
  return withScope(inManner(inManner(file, start), destination), scope);
}

/** An issue or a branch. Another folder or setting may or may not mean another repository, unless `gh` is told which. */
function namedOperand(
  args: Arguments,
  { scope = [], settings = [], directory }: Operands,
  named: Target,
  bucket: string,
  cwd: string | undefined,
): Target {
  const [place, repository] = [[...settings], [] as string[]];
  const given = scope[scope.length - 1];
  if (given !== undefined && ruleOf(args.settings, bucket).isPreciseOnly) {
    repository.push(asciiLowerCase(given).replace(/^.*github\.com\/|\.git$/gs, ""));
  } else {
    const folder = scope.reduce<string | undefined>((base, inner) => joinPath(base, inner), directory);
    if (folder !== undefined || string(args.get("workdir")) !== undefined)
      place.push(targetOf(args, folder ?? ".", cwd).key);
  }
  return withScope(inManner(named, place.join("\0")), [...place, ...repository]);
}

/** What stands for all the members that have no true words of their own. */
function plainCommand({ members, status }: Verdict, settings: Settings): Act {
  const plain = members().filter(
    ({ work, evidence }) => evidence === "unknown" || memberBucket(work, settings) === "command",
  );
  const neverBegan = ({ work, evidence }: Member) => work.kind === "unknown" && evidence === "didNotHappen";
  const isAttempt = status === "cancelled" || (members().length > 0 && plain.every(neverBegan));
  return { ...plainAct("command", 1), evidence: isAttempt ? "didNotHappen" : "happened" };
}

/** The keys of the files that a command shows to be there, by reading them. */
export function filesRead(args: Arguments, { members, status }: Verdict, cwd: string | undefined): string[] {
  return members().flatMap(({ work, evidence }) => {
    const wasRead = work.kind === "targets" && work.bucket === "read" && evidence === "happened";
    return wasRead && isFinished(status) ? work.targets.map((path) => targetOf(args, path, cwd).key) : [];
  });
}

/** A member whose bucket would fall back to `other` is still a command. */
function memberBucket({ bucket = "command" }: Work, settings: Settings): string {
  const worded = wordedBucket(settings, bucket);
  return worded === "other" && worded !== bucket ? "command" : worded;
}

const targetOf = (args: Arguments, path: string, cwd: string | undefined) =>
  pathTarget(joinPath(string(args.get("workdir")), path), cwd);
