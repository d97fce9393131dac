// The card of a call.

import { lines } from "../diff/lines.js";
import type { Piece } from "../grammar/rules.js";
import { ruleOf } from "../grammar/settings.js";
import { capitalize, plain, withRoles, write } from "../grammar/words.js";
import { isObject, isTrue, name, parse } from "../json.js";
import { isFinished } from "../model/native.js";
import { isPowerShell } from "../shell/powershell.js";
import { Arguments } from "../summary/arguments.js";
import type { Facts } from "../summary/facts.js";
import type { Fold } from "../summary/fold.js";
import { resultValue } from "../summary/result.js";
import { hasRequired, valuesOf } from "../summary/values.js";
import { isBlank, textOf } from "../text/line.js";
import { withoutUnfinished } from "../text/secrets/index.js";
import type { Call, Span } from "../types.js";
import { besideQuestions, besideTasks } from "./arguments.js";
import { questions } from "./asking.js";
import type { CallView, Messages } from "./call-view.js";
import { checklist } from "./checklist.js";
import type { Fields } from "./clean.js";
import { diffsOf } from "./diff.js";
import { laidOut, message, plainResult } from "./result.js";
import { planOf, titleOf } from "./title.js";
import type { Body, Card, CardNote } from "./types.js";
import { targetNames, wordedTitle } from "./worded-title.js";

/** A target comes early, and a frame should not pay for all of a long file. */
const LOOKED_AT = 8192;

/** The fields that cost nothing to make. */
export function callHead(
  call: Call,
  { id, status, evidence, startedAt, duration }: Facts,
  messages: Messages,
): Partial<Card> {
  const words = {
    running: messages.plainTaskActive,
    waiting: messages.lineWaitingAlone,
    allowed: messages.lineAllowedAlone,
    succeeded: messages.plainTaskDone,
    failed: messages.callFailed,
    cancelled: messages.callCancelled,
  };
  const isInDoubt = status === "succeeded" && evidence === "unknown";
  return {
    id: id ?? null,
    tool: name(call.tool) ?? "",
    state: status,
    state_label: isInDoubt ? "" : plain(words[status]()),
    is_in_doubt: isInDoubt,
    started_at: startedAt ?? null,
    duration_ms: isFinished(status) ? (duration ?? null) : null,
  };
}

export function callCard(call: Call, facts: Facts, fold: Fold): Fields & { body: Body[] } {
  const { settings, scope, history } = fold;
  const { status, toolClass } = facts;
  const args = argumentsSoFar(call, fold, isFinished(status));
  const view = { args, facts, fold, cwd: scope.cwd, history, messages: settings.language.messages };
  const diffs = status === "succeeded" || status === "waiting" ? diffsOf(view) : [];
  const [first, ...others] = diffs;
  if (first && status === "succeeded")
    return { title: wordedTitle(view) ?? first.title, body: [{ ...first, title: [] }, ...others] };
  const command = args.command();
  const titled = {
    ...titleOf(
      view,
      diffs.some((diff) => diff.lines.length > 0),
    ),
    isPosix: command !== undefined && args.view() !== "foreign-shell" && !isPowerShell(command),
  };
  const bucket = toolClass.kind === "bucket" ? toolClass.bucket : undefined;
  const body: Body[] = diffs;
  const tasks =
    bucket === "todo" && (!isFinished(status) || facts.evidence === "happened") && checklist(view);
  if (tasks) {
    body.push({ type: "checklist", tasks });
    titled.arguments = besideTasks(view);
  }
  const asked = bucket === "ask" && !isFinished(status) ? questions(args) : [];
  if (asked.length > 0 && asked.every(({ text, choices }) => text && choices.every(({ label }) => label))) {
    for (const question of asked) body.push(question);
    titled.arguments = besideQuestions(view);
  }
  const text = planOf(view);
  const plan: Body[] = text === undefined ? [] : [{ type: "markdown", text }];
  if (status !== "succeeded") {
    const [note, line] = standing(view);
    return { ...titled, note, body: [...plan, ...body, ...withoutSuccess(view, line)] };
  }
  if (tasks) return { ...titled, body };
  const result = success(view, bucket);
  return { ...titled, ...result, body: [...plan, ...result.body] };
}

/** Of arguments that still stream, the fields that have come whole. */
function argumentsSoFar(call: Call, { settings }: Fold, hasResult: boolean): Arguments {
  const args = new Arguments(call, settings, hasResult);
  if (typeof call.input !== "string" || args.all() || !/^\s*\{/.test(call.input)) return args;
  const text = call.input.slice(0, LOOKED_AT);
  let [end, depth, isValue] = [text.indexOf("{") + 1, 0, false];
  for (const { 0: token, 1: closing, index } of text.matchAll(/"(?:[^"\\]|\\.)*(")?|[\w.+-]+|\S/gs)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    if (depth === 0) break;
    if (depth > 1) continue;
    const after = index + token.length;
    // A number at the very end may have more digits to come.
    if (isValue && (closing || (token[0] !== '"' && after < text.length))) end = after;
    if (isValue && !/^\s*,/.test(text.slice(after))) break;
    isValue = token === ":";
  }
  return new Arguments(call, settings, hasResult, parse(`${text.slice(0, end)}}`) ?? null);
}

function success(view: CallView, bucket: string | undefined): Pick<Card, "note" | "body" | "expanded"> {
  const { args, messages } = view;
  const real = laidOut(view);
  const text = real?.type === "text" ? real.text : undefined;
  const isEmpty = text !== undefined && isBlank(text);
  const summedUp = (note: CardNote, line: Span[]) => ({
    note,
    body: [{ type: "note" as const, line }],
    expanded: real && !isEmpty ? [real] : [],
  });
  const worded = bucket === undefined ? undefined : wordedResult(view, bucket);
  if (worded) return summedUp({ type: "result" }, worded);
  const isRead =
    bucket === "read" && view.facts.evidence === "happened" && typeof args.call.result === "string";
  if (text !== undefined && isRead) {
    const count = lines(text).length;
    return summedUp({ type: "lines-read", count }, write([], "text", messages.callReadLines(count)));
  }
  if (isEmpty) return summedUp({ type: "no-output" }, write([], "muted", messages.callNoOutput()));
  return { note: null, body: real ? [real] : [], expanded: [] };
}

function wordedResult(view: CallView, bucket: string): Span[] | undefined {
  const { forms, namedResults } = view.args.settings.language;
  const form = forms[bucket]?.result;
  if (!form || view.facts.evidence !== "happened") return undefined;
  const names = targetNames(view, bucket);
  const values = valuesOf(view.args, bucket);
  if (names.length === 0 && namedResults.includes(bucket)) return undefined;
  return hasRequired(ruleOf(view.args.settings, bucket), values)
    ? write([], "text", form(1, names, withRoles(values)))
    : undefined;
}

function withoutSuccess(view: CallView, line: Span[]): Body[] {
  const { status, toolClass } = view.facts;
  const words = textOf(line);
  let whole = plainResult(view);
  if (status === "failed" && toolClass.kind === "message") {
    const [said, result] = [message(view), resultValue(view.args.result())];
    // A result of one flag has no reason to add.
    const hasReason = isObject(result) && Object.keys(result).length > 1 && !said.includes(whole);
    whole = hasReason ? `${said}\n${whole}` : said;
  }
  const given = status === "running" ? withoutUnfinished(whole, view.args.settings) : whole;
  // Some hosts end the output with the same words.
  const text = `\n${given.trimEnd()}`.endsWith(`\n${words}`)
    ? given.trimEnd().slice(0, -words.length)
    : given;
  // Without an exit code the command may never have run, and then the reason comes first.
  const hasRun = toolClass.bucket === "command" && (status !== "failed" || view.facts.exitCode !== undefined);
  const preview = hasRun || status === "running" ? "end" : "start";
  const note: Body = { type: "note", line };
  return isBlank(text)
    ? [note]
    : [{ type: "text", text, role: status === "failed" ? "failed" : "text", preview }, note];
}

function standing({ args, facts, messages }: CallView): [CardNote, Span[]] {
  const say = (role: Span["role"], message: Piece) => write([], role, message);
  const sentence = (role: Span["role"], message: Piece) =>
    capitalize(say(role, message), args.settings.language);
  const { status, exitCode: code } = facts;
  const state = { type: "state" } as const;
  if (status === "running" && isTrue(args.call.background))
    return [{ type: "background" }, say("muted", messages.callBackground())];
  if (status === "running") return [state, say("muted", messages.callRunning())];
  if (status === "waiting") return [state, sentence("waiting", messages.lineWaitingAlone())];
  if (status === "allowed") return [state, sentence("muted", messages.lineAllowedAlone())];
  if (status === "cancelled") return [state, say("cancelled", messages.callCancelled())];
  if (code) return [{ type: "exit-code", code }, say("failed", messages.callExitCode(String(code)))];
  return [state, say("failed", messages.callFailed())];
}
