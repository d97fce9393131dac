// Whether a call worked. Adapters pass on what their formats record, and only this judges a result.

import type { Rules } from "../grammar/rules.js";
import { ruleOf, wordsOf } from "../grammar/settings.js";
import type { ToolClass } from "../grammar/tools.js";
import { any, get, integer, isObject, isTrue, string } from "../json.js";
import type { Scope } from "../model/native.js";
import type { Exit } from "../shell/flow.js";
import { isBlank } from "../text/line.js";
import type { Status } from "../types.js";
import { type Arguments, changesFiles } from "./arguments.js";
import { exitCode, objectIn, structuredContent, texts } from "./result.js";

/** Exit codes from here up come from `timeout`, the shell or a signal. */
const FIRST_IMPOSED_CODE = 124;

export interface Verdict {
  status: Status;
  /** The format's, or else the result's. */
  exitCode: number | undefined;
}

/** What a result says by itself. */
interface Finding {
  hasFailed?: boolean;
  exitCode?: number;
}

interface Judge {
  rules: Rules;
  hasExitCode: boolean;
  changesFiles: boolean;
  hasForeignText: boolean;
}

export function verdictOf(args: Arguments, toolClass: ToolClass, given: Status, scope: Scope): Verdict {
  const ownCode = integer(args.call.exit_code);
  let status = given;
  if (given === "running" && !scope.active && !isTrue(args.call.background)) status = "cancelled";
  if (given === "waiting" && scope.status && scope.status !== "done") status = "cancelled";
  if (status !== "succeeded" && status !== "failed") return { status, exitCode: ownCode };
  const finding = findingOf(args, toolClass, ownCode !== undefined);
  const code = ownCode ?? finding.exitCode;
  if (code === 1 && isAnswer(args, toolClass)) status = "succeeded";
  else if (code || finding.hasFailed) status = "failed";
  return { status, exitCode: code };
}

/** How the call ended, as a shell command. */
export function exitOf({ status, exitCode: code }: Verdict): Exit {
  if (status === "succeeded" && code === undefined) return "presumedZero";
  if (status === "succeeded") return code === 0 ? "zero" : "answer";
  if (status !== "failed") return "unfinished";
  return code !== undefined && code > 0 && (code < FIRST_IMPOSED_CODE || code === 128) ? "failure" : "cutOff";
}

function findingOf(args: Arguments, toolClass: ToolClass, hasExitCode: boolean): Finding {
  const { fails, hasForeignText } = ruleOf(args.settings, toolClass.bucket);
  if (fails) return { hasFailed: fails.some((all) => all.every((condition) => args.meets(condition))) };
  const { result } = args.call;
  if (result == null) return {};
  const judge = {
    rules: args.settings.rules,
    hasExitCode,
    changesFiles: changesFiles(toolClass),
    hasForeignText: hasForeignText === 1,
  };
  return typeof result === "string" ? ofText(result, args.structured(), judge) : ofValue(result, judge);
}

/** A structured result, and then what it holds if it is an MCP envelope or a list of content blocks. */
function ofValue(result: unknown, judge: Judge): Finding {
  if (result instanceof Error) return { hasFailed: true };
  const own = ofFields(result, judge);
  if (own.hasFailed || own.exitCode !== undefined) return own;
  const structured = structuredContent(result);
  if (isObject(structured)) return ofFields(structured, judge);
  const [text] = texts(result);
  return text === undefined ? own : ofText(text, objectIn(text), judge);
}

/** `object` is the text as JSON, if it is one object. */
function ofText(text: string, object: unknown, judge: Judge): Finding {
  const words = (list: string) => wordsOf(judge.rules, `results.${list}`);
  if (!isObject(object))
    return {
      hasFailed:
        judge.changesFiles && words("error-words").some((start) => text.trimStart().startsWith(start)),
    };
  if (!judge.hasForeignText) return ofFields(object, judge);
  // With the format's own exit code, the text is all output.
  if (judge.hasExitCode) return {};
  const hasOutput = any(object, [...words("streams"), ...words("output")]) !== undefined;
  return {
    hasFailed: Array.isArray(object.content) && isTrue(any(object, words("error-flag"))),
    exitCode: hasOutput ? exitCode(object, judge.rules) : undefined,
  };
}

function ofFields(result: unknown, judge: Judge): Finding {
  const words = (list: string) => wordsOf(judge.rules, `results.${list}`);
  const isAboutError = (key: string) =>
    get(result, key) === undefined || words("error").includes(key) || words("beside-error").includes(key);
  const hasFailed =
    isTrue(any(result, words("error-flag"))) ||
    any(result, words("success-flag")) === false ||
    (hasContent(any(result, words("error"))) && Object.keys(result as object).every(isAboutError)) ||
    (judge.changesFiles && words("failed-status").includes(string(get(result, "status")) ?? ""));
  return { hasFailed, exitCode: exitCode(result, judge.rules) };
}

function hasContent(value: unknown): boolean {
  if (typeof value === "number") return integer(value) !== 0;
  return (
    value instanceof Error ||
    (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value))
  );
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
