// Whether a call worked. Adapters pass on what their formats record, and only this judges a call.

import { ruleOf } from "../grammar/settings.js";
import type { ToolClass } from "../grammar/tools.js";
import { integer, isTrue } from "../json.js";
import type { Evidence } from "../model/evidence.js";
import type { Scope } from "../model/native.js";
import type { Exit } from "../shell/flow.js";
import { isBlank } from "../text/line.js";
import type { Status } from "../types.js";
import type { Arguments } from "./arguments.js";
import { DOUBT, FAILURE, NOTHING, reportOf, SUCCESS } from "./report.js";

/** Exit codes from here up come from `timeout`, the shell or a signal. */
const FIRST_IMPOSED_CODE = 124;

export interface Verdict {
  status: Status;
  /** The format's, or else the result's. */
  exitCode: number | undefined;
  /** Whether the call did what its bucket's phrases say. */
  evidence: Evidence;
}

export function verdictOf(
  args: Arguments,
  toolClass: ToolClass,
  changesFiles: boolean,
  given: Status,
  scope: Scope,
): Verdict {
  let status = given;
  if (given === "running" && !scope.active && !isTrue(args.call.background)) status = "cancelled";
  if (given === "waiting" && scope.status && scope.status !== "done") status = "cancelled";
  let exitCode = integer(args.call.exit_code);
  let says = NOTHING;
  if (status === "succeeded" || status === "failed") {
    const report = reportOf(args, toolClass.bucket, changesFiles);
    exitCode ??= report.exitCode;
    says = report.says;
    if (exitCode === 1 && isAnswer(args, toolClass)) status = "succeeded";
    else if (exitCode || says === FAILURE) status = "failed";
  }
  const rule = ruleOf(args.settings, toolClass.bucket);
  const isUnconfirmed = isTrue(args.call.unconfirmed) && exitCode === undefined && says !== SUCCESS;
  let evidence: Evidence = "happened";
  if (status === "cancelled") evidence = "didNotHappen";
  else if (status === "waiting") evidence = "unknown";
  else if (rule.onlyRuns && !changesFiles) evidence = "happened";
  else if (status === "failed") evidence = "didNotHappen";
  else if (status === "running" || says === DOUBT || (isUnconfirmed && rule.isPreciseOnly))
    evidence = "unknown";
  return { status, exitCode, evidence };
}

/** How the call ended, as a shell command. */
export function exitOf({ status, exitCode: code }: Verdict): Exit {
  if (status === "succeeded" && code === undefined) return "presumedZero";
  if (status === "succeeded") return code === 0 ? "zero" : "answer";
  if (status !== "failed") return "unfinished";
  return code !== undefined && code > 0 && (code < FIRST_IMPOSED_CODE || code === 128) ? "failure" : "cutOff";
}

/** Whether exit code 1 says "no", and not "I failed". */
function isAnswer(args: Arguments, { kind, bucket }: ToolClass): boolean {
  if (kind !== "bucket") return false;
  if (bucket === "search") return isBlank(args.resultText());
  const { rules } = args.settings;
  return (
    bucket === "command" &&
    rules.shell?.isExitOneAnAnswer(args.command() ?? "", args.resultText(), rules) === true
  );
}
