// Whether a call worked. Adapters pass on what their formats record, and only this judges a call.

import { ruleOf, wordsOf } from "../grammar/settings.js";
import type { ToolClass } from "../grammar/tools.js";
import { integer, isTrue, items } from "../json.js";
import type { Evidence } from "../model/evidence.js";
import { isFinished, type Scope } from "../model/native.js";
import { once } from "../once.js";
import type { Exit } from "../shell/paths.js";
import type { Member, Run } from "../shell/run.js";
import { isBlank, trimAscii } from "../text/line.js";
import type { Status } from "../types.js";
import type { Arguments } from "./arguments.js";
import { DOUBT, FAILURE, NOTHING, readsAsError, reportOf, SUCCESS } from "./report.js";

export interface Verdict {
  status: Status;
  /** The format's, or else the result's. */
  exitCode: number | undefined;
  /** Whether the call did what its bucket's phrases say. */
  evidence: Evidence;
  /** Those of a shell command. The classic style finds them only if it is asked, and only of one that may read files. */
  members: () => readonly Member[];
}

const NO_MEMBERS = () => [];

const hasEnded = ({ status }: Verdict) => status === "succeeded" || status === "failed";

/** Exit code 1 may say "no", and not "I failed". */
const mayBeAnswer = (verdict: Verdict) => hasEnded(verdict) && verdict.exitCode === 1;

export function verdictOf(
  args: Arguments,
  { kind, bucket }: ToolClass,
  changesFiles: boolean,
  given: Status,
  scope: Scope,
): Verdict {
  const verdict: Verdict = {
    status: given,
    exitCode: integer(args.call.exit_code),
    evidence: "unknown",
    members: NO_MEMBERS,
  };
  if (given === "running" && !scope.active && !isTrue(args.call.background)) verdict.status = "cancelled";
  if ((given === "waiting" || given === "allowed") && scope.status && scope.status !== "done")
    verdict.status = "cancelled";
  let says = NOTHING;
  if (hasEnded(verdict)) {
    const report = reportOf(args, bucket, changesFiles);
    says = report.says;
    verdict.exitCode ??= report.exitCode;
    if (says === FAILURE || verdict.exitCode) verdict.status = "failed";
  }
  if (kind === "bucket" && bucket === "command" && !changesFiles) judgeCommand(verdict, args);
  if (kind === "bucket" && bucket === "search" && mayBeAnswer(verdict) && isBlank(args.resultText()))
    verdict.status = "succeeded";
  const { status, exitCode } = verdict;
  const rule = ruleOf(args.settings, bucket);
  const isUnconfirmed = isTrue(args.call.unconfirmed) && exitCode === undefined && says !== SUCCESS;
  const isInDoubt =
    (says === DOUBT && items(args.call.changes).length === 0) ||
    (isUnconfirmed && (rule.isPreciseOnly || (rule.hasForeignText && isOneLineOfError(args))));
  if (status === "cancelled") verdict.evidence = "didNotHappen";
  else if (status !== "waiting" && status !== "allowed" && rule.onlyRuns && !changesFiles)
    verdict.evidence = "happened";
  else if (status === "failed") verdict.evidence = "didNotHappen";
  else if (status === "succeeded" && !isInDoubt) verdict.evidence = "happened";
  return verdict;
}

function judgeCommand(verdict: Verdict, args: Arguments): void {
  const { rules, isPrecise } = args.settings;
  const command = args.command();
  const shell = args.shell();
  if (!shell || command === undefined) return;
  // While a command runs, its output changes without its facts being made again.
  const hasOutput = args.call.result != null && args.isFinished;
  const run = once(() => new shell.Run(command, hasOutput ? args.resultText() : undefined, rules));
  const mayBeAnswered = mayBeAnswer(verdict);
  if (mayBeAnswered && run().isExitOneAnAnswer()) verdict.status = "succeeded";
  const judged = once(() => {
    const isOfUse = isPrecise || mayBeAnswered || (hasEnded(verdict) && shell.mayReadFiles(command, rules));
    return isOfUse && args.isPosix(command)
      ? run().judge(exitOf(verdict, args, run()))
      : { members: [], hasFailedCheck: false };
  });
  verdict.members = () => judged().members;
  if (isPrecise && judged().hasFailedCheck && verdict.status === "succeeded") verdict.status = "failed";
}

function exitOf({ status, exitCode: code }: Verdict, args: Arguments, run: Run): Exit {
  if (status === "cancelled") return status;
  // In the background it is told in the past tense.
  if (status === "running" && isTrue(args.call.background)) return "unknown";
  if (!isFinished(status)) return "unfinished";
  // A reader that sees such a command end says `background`. Others have only its start.
  if (status === "succeeded" && !isTrue(args.call.background) && isTrue(args.get("background")))
    return "mayNotHaveBegun";
  if (code === 0) return status === "failed" ? "unknown" : "zero";
  // The shell has these two codes, programs those up to 123 and 128, and `timeout` and signals the rest.
  if (code === 126 || code === 127) return "notStarted";
  if (code !== undefined) return (code > 0 && code < 124) || code === 128 ? "nonZero" : "killed";
  if (status === "failed") return harnessSays("stopped", args) ? "killed" : "cutOff";
  if (mayBeFromHarness(args)) return "mayNotHaveBegun";
  // A flag that isn't set stands for 0, unless the output says otherwise.
  return isTrue(args.call.unconfirmed) || run.contradictsZero() ? "unknown" : "zero";
}

/** Other people's text may start like an error, but is seldom one line. */
const isOneLineOfError = (args: Arguments) =>
  !trimAscii(args.resultText()).includes("\n") && readsAsError(args.resultText(), args.settings.rules);

/** Whether the result may be the harness's own words, in place of the command's output. */
function mayBeFromHarness(args: Arguments): boolean {
  const text = args.resultText();
  return (
    (isTrue(args.call.unconfirmed) || !trimAscii(text).includes("\n")) &&
    (readsAsError(text, args.settings.rules) || harnessSays("refused", args) || harnessSays("stopped", args))
  );
}

function harnessSays(list: string, args: Arguments): boolean {
  const text = trimAscii(args.resultText());
  const ends = `${text.split("\n", 1)[0]}\n${text.slice(text.lastIndexOf("\n") + 1)}`.toLowerCase();
  return wordsOf(args.settings.rules, `commands.${list}`).some((phrase) => ends.includes(phrase));
}
