// A shell command's members as acts, each worded only as far as it is known to have got.

import { ruleOf, wordedBucket } from "../grammar/settings.js";
import { isTrue, string } from "../json.js";
import type { Member, Work } from "../shell/members.js";
import { joinPath } from "../text/path.js";
import type { Status } from "../types.js";
import { type Act, bucketActs, plainAct } from "./act.js";
import type { Arguments } from "./arguments.js";
import { pageTarget, pathTarget, textTarget } from "./target.js";
import { exitOf, type Verdict } from "./verdict.js";

/** `nothing` says only that a command ran. */
type Claim = "done" | "attempt" | "nothing";

const UNKNOWN: Work = { kind: "bucket", bucket: "command" };

/** At least one. */
export function commandActs(args: Arguments, verdict: Verdict, cwd: string | undefined): Act[] {
  const all = membersOf(args, verdict);
  if (all.length === 0) all.push({ work: UNKNOWN, progress: "ran", hasAlternative: false });
  // A bucket counts once for the call, and is done if any of its members is.
  const told = new Map<string, Act[]>();
  return all.flatMap((member) => {
    const claim = claimOf(member, args, verdict.status);
    const work = claim === "nothing" ? UNKNOWN : member.work;
    let acts: Act[];
    if (work.kind === "search") {
      acts = [plainAct("search", 1, work.pattern === undefined ? undefined : textTarget(work.pattern))];
    } else if (work.kind === "fetch") {
      acts = work.pages.map((page) => plainAct("fetch", undefined, pageTarget(page)));
    } else if ("paths" in work) {
      acts = work.paths.map((path) => plainAct(work.kind, undefined, targetOf(args, path, cwd)));
    } else {
      const bucket = work.kind === "companion" ? "command" : memberBucket(args, work.bucket);
      const earlier = told.get(bucket);
      if (claim !== "attempt") for (const act of earlier ?? []) act.evidence = "happened";
      if (earlier) return [];
      acts = bucketActs(args, bucket, cwd);
      told.set(bucket, acts);
    }
    if (claim === "attempt") for (const act of acts) act.evidence = "didNotHappen";
    return acts;
  });
}

/** The keys of the files that a command shows to be there, by reading them. */
export function filesRead(args: Arguments, verdict: Verdict, cwd: string | undefined): string[] {
  const hasRun = verdict.status === "succeeded" || verdict.status === "failed";
  if (!hasRun || !args.settings.rules.shell?.mayReadFiles(args.command() ?? "", args.settings.rules))
    return [];
  return membersOf(args, verdict).flatMap(({ work, progress, hasAlternative }) => {
    const wasRead = progress === "succeeded" || (progress === "ran" && !hasAlternative);
    return wasRead && work.kind === "read" ? work.paths.map((path) => targetOf(args, path, cwd).key) : [];
  });
}

/** A member whose bucket would fall back to `other` is still a command. */
function memberBucket({ settings }: Arguments, bucket: string): string {
  const worded = wordedBucket(settings, bucket);
  return worded === "other" && worded !== bucket ? "command" : worded;
}

function membersOf(args: Arguments, verdict: Verdict): Member[] {
  const { rules } = args.settings;
  return rules.shell?.members(args.posixCommand() ?? "", exitOf(verdict), args.resultText(), rules) ?? [];
}

const targetOf = (args: Arguments, path: string, cwd: string | undefined) =>
  pathTarget(joinPath(string(args.get("workdir")), path), cwd);

function claimOf({ work, progress }: Member, args: Arguments, status: Status): Claim {
  if (status === "cancelled" || progress === "neverStarted") return "attempt";
  if (status === "running" || status === "waiting") {
    // In the background it is told in the past tense, and nothing is known yet.
    const isInBackground = status === "running" && isTrue(args.call.background);
    return isInBackground || progress === "alternative" ? "nothing" : "done";
  }
  const onlyRuns =
    work.kind === "companion" ||
    (work.kind === "bucket" && ruleOf(args.settings, memberBucket(args, work.bucket)).onlyRuns);
  const hasEffect = work.kind === "bucket" && !onlyRuns;
  if (progress === "succeeded" || (progress === "ran" && !hasEffect) || (progress === "failed" && onlyRuns))
    return "done";
  return progress === "failed" || status === "failed" ? "attempt" : "nothing";
}
