// What a result reports of its own call.

import type { Condition, Rules } from "../grammar/rules.js";
import { ruleOf, wordsOf } from "../grammar/settings.js";
import { any, get, integer, isObject, isTrue, string } from "../json.js";
import { trimAscii } from "../text/line.js";
import type { Arguments } from "./arguments.js";
import { exitCode, type Layer } from "./result.js";

// Where a result says several of these, the highest holds.
export const NOTHING = 0;
export const SUCCESS = 1;
/** Something failed, which may be the call or the thing that it looked up. */
export const DOUBT = 2;
export const FAILURE = 3;

export interface Report {
  says: number;
  exitCode?: number;
}

interface Context {
  rules: Rules;
  hasExitCode: boolean;
  changesFiles: boolean;
  /** What it means that a result looks like an error. */
  errorSays: number;
  hasForeignText: boolean;
}

export function reportOf(args: Arguments, bucket: string, changesFiles: boolean): Report {
  const { fails, alsoFails, onlyRuns, onlyReads, hasForeignText } = ruleOf(args.settings, bucket);
  const holds = (all: readonly Condition[]) => all.every((condition) => args.meets(condition));
  if ((fails ?? alsoFails)?.some(holds)) return { says: FAILURE };
  if (args.call.result == null) return { says: NOTHING };
  if (fails) return { says: SUCCESS };
  const hasExitCode = integer(args.call.exit_code) !== undefined;
  let errorSays = onlyReads ? DOUBT : FAILURE;
  if (onlyRuns || hasForeignText || bucket === "other") errorSays = NOTHING;
  // A patch that a shell applies is judged by its exit code, if it has one.
  if (changesFiles && !hasExitCode) errorSays = FAILURE;
  const context = {
    rules: args.settings.rules,
    hasExitCode,
    changesFiles,
    errorSays,
    hasForeignText: hasForeignText === 1,
  };
  const { outer, structured, texts } = args.result();
  const report = ofLayer(outer, context);
  if (outer.isText && hasForeignText) return report;
  for (const layer of [...structured, ...texts.slice(0, 1)]) {
    const inner = ofLayer(layer, context);
    report.says = Math.max(report.says, inner.says);
    report.exitCode ??= inner.exitCode;
  }
  return report;
}

export function readsAsError(text: string, rules: Rules): boolean {
  const line = firstLine(text, rules);
  const initial = line[0]?.toLowerCase();
  const isStart = (words: string) => {
    const [start = "", ...parts] = words.split("*");
    let at = start.length;
    const follows = (part: string) => {
      at = line.indexOf(part, at) + part.length;
      return at >= part.length;
    };
    return line.slice(0, at).toLowerCase() === start.toLowerCase() && parts.every(follows);
  };
  return (
    wordsOf(rules, "results.error-words").some(
      (words) => (words[0] === "*" || initial === words[0]?.toLowerCase()) && isStart(words),
    ) || wordsOf(rules, "results.error-ends").some((words) => trimAscii(text).endsWith(words))
  );
}

function raisesDoubt(text: string, rules: Rules): boolean {
  // The space lets a word that needs one before it stand first.
  const line = ` ${firstLine(text, rules).toLowerCase()}`;
  const has = (list: string) => wordsOf(rules, `results.${list}`).some((words) => line.includes(words));
  return has("doubt-words") && !has("success-words");
}

function firstLine(text: string, rules: Rules): string {
  for (const [line] of text.matchAll(/[^ \t\n\f\r][^\n]*/g)) {
    const label = wordsOf(rules, "results.labels").find((one) => line.startsWith(one)) ?? "";
    const rest = trimAscii(line.slice(label.length));
    if (rest && !(label && rest.endsWith(":"))) return rest;
  }
  return "";
}

function ofLayer({ value, isText }: Layer, context: Context): Report {
  if (value instanceof Error) return { says: FAILURE };
  if (typeof value === "string" && context.errorSays !== NOTHING) {
    if (readsAsError(value, context.rules)) return { says: context.errorSays };
    if (context.errorSays === FAILURE && raisesDoubt(value, context.rules)) return { says: DOUBT };
  }
  if (!isObject(value)) return { says: Array.isArray(value) ? SUCCESS : NOTHING };
  if (isText && context.hasForeignText) return ofForeignObject(value, context);
  return { says: ofObject(value, context), exitCode: exitCode(value, context.rules) };
}

/** Other people's text may be any JSON, so only an envelope or a command's record counts. */
function ofForeignObject(object: object, { rules, hasExitCode }: Context): Report {
  // With the format's own exit code, the text is all output.
  if (hasExitCode) return { says: NOTHING };
  const field = (list: string) => any(object, wordsOf(rules, `results.${list}`));
  const hasFailed = Array.isArray(get(object, "content")) && isTrue(field("error-flag"));
  const hasOutput = (field("streams") ?? field("output")) !== undefined;
  return { says: hasFailed ? FAILURE : NOTHING, exitCode: hasOutput ? exitCode(object, rules) : undefined };
}

function ofObject(object: object, { rules, errorSays, changesFiles }: Context): number {
  const words = (list: string) => wordsOf(rules, `results.${list}`);
  const field = (list: string) => any(object, words(list));
  const isErrorKind = (key: string) =>
    words("kind").includes(key) && string(get(object, key))?.toLowerCase() === "error";
  const isAboutError = (key: string) =>
    get(object, key) === undefined ||
    words("error").includes(key) ||
    words("beside-error").includes(key) ||
    isErrorKind(key);
  const hasError = hasContent(field("error"));
  const status = get(object, "status");
  const hasFailedStatus = words("failed-status").some(
    (word) => word.toLowerCase() === string(status)?.toLowerCase(),
  );
  const isHttpError = /^[45]\d\d$/.test(String(integer(status)));
  if (
    isTrue(field("error-flag")) ||
    field("success-flag") === false ||
    (hasError && Object.keys(object).every(isAboutError)) ||
    (changesFiles && hasFailedStatus)
  )
    return FAILURE;
  if (errorSays !== NOTHING && words("kind").some(isErrorKind)) return errorSays;
  if (errorSays !== NOTHING && hasFailedStatus) return DOUBT;
  if (errorSays === FAILURE && (hasError || hasContent(field("errors")) || isHttpError)) return DOUBT;
  const isRecord = field("record") !== undefined && !hasError;
  return Array.isArray(get(object, "content")) || isTrue(field("success-flag")) || isRecord
    ? SUCCESS
    : NOTHING;
}

function hasContent(value: unknown): boolean {
  if (typeof value === "number") return integer(value) !== 0;
  return (
    value instanceof Error ||
    (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value))
  );
}
