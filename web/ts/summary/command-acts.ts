// A shell command's members as acts.

import { ruleOf, type Settings, wordedBucket } from "../grammar/settings.js";
import { string } from "../json.js";
import { isFinished } from "../model/native.js";
import type { Work } from "../shell/part.js";
import type { Member } from "../shell/run.js";
import { joinPath } from "../text/path.js";
import { type Act, bucketActs, plainAct } from "./act.js";
import type { Arguments } from "./arguments.js";
import { pageTarget, pathTarget, textTarget } from "./target.js";
import type { Verdict } from "./verdict.js";

/** At least one. */
export function commandActs(args: Arguments, verdict: Verdict, cwd: string | undefined): Act[] {
  const { settings } = args;
  const done = new Set(
    verdict.members.flatMap(({ work, evidence }) => (evidence === "happened" ? JSON.stringify(work) : [])),
  );
  const countsEach = (bucket: string) => bucket !== "command" && ruleOf(settings, bucket).count === "calls";
  // The buckets that count once for the call, however many of its members they have.
  const told = new Set<string>();
  const acts = verdict.members.flatMap((member) => {
    const { work, evidence } = member;
    const own = memberBucket(work, settings);
    if (evidence !== "happened" && !countsEach(own) && done.has(JSON.stringify(work))) return [];
    const bucket = evidence === "unknown" ? "command" : own;
    if (told.has(bucket) && !countsEach(bucket) && (bucket === "command" || work.kind !== "targets"))
      return [];
    told.add(bucket);
    if (bucket === "command") return plainCommand(verdict, settings);
    return memberActs(args, work, bucket, cwd).map((act) => ({ ...act, evidence }));
  });
  return acts.length > 0 ? acts : [plainCommand(verdict, settings)];
}

function memberActs(args: Arguments, work: Work, bucket: string, cwd: string | undefined): Act[] {
  if (work.kind === "search")
    return [plainAct(bucket, 1, work.pattern === undefined ? undefined : textTarget(work.pattern))];
  if (work.kind !== "targets") return bucketActs(args, bucket, cwd);
  const target = (given: string) =>
    work.bucket === "fetch" ? pageTarget(given) : targetOf(args, given, cwd);
  return work.targets.map((given) => plainAct(bucket, undefined, target(given)));
}

/** What stands for all the members that have no true words of their own. */
function plainCommand({ members, status }: Verdict, settings: Settings): Act {
  const plain = members.filter(
    ({ work, evidence }) => evidence === "unknown" || memberBucket(work, settings) === "command",
  );
  const neverBegan = ({ work, evidence }: Member) => work.kind === "unknown" && evidence === "didNotHappen";
  const isAttempt = status === "cancelled" || (members.length > 0 && plain.every(neverBegan));
  return { ...plainAct("command", 1), evidence: isAttempt ? "didNotHappen" : "happened" };
}

/** The keys of the files that a command shows to be there, by reading them. */
export function filesRead(args: Arguments, { members, status }: Verdict, cwd: string | undefined): string[] {
  return members.flatMap(({ work, evidence }) => {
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
