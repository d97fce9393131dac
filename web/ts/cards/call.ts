// The card of a call.

import { Arguments } from "../runtime/arguments.js";
import { lines } from "../runtime/diff.js";
import type { Facts } from "../runtime/facts.js";
import type { Fold } from "../runtime/fold.js";
import type { Language, Piece } from "../runtime/grammar.js";
import type { History } from "../runtime/history.js";
import { any, get, isTrue, items, parse, string } from "../runtime/json.js";
import { isFinished } from "../runtime/native.js";
import { ruleOf } from "../runtime/settings.js";
import { isBlank, textOf } from "../runtime/text.js";
import { capitalize, withRoles, write } from "../runtime/words.js";
import type { Call, Span } from "../types.js";
import { checklist } from "./checklist.js";
import { diffsOf } from "./diff.js";
import { laidOut, plainResult } from "./result.js";
import { targetNames, titleOf, wordedTitle } from "./title.js";
import type { Body, Card, Question } from "./types.js";

/** A target comes early, and a frame should not pay for all of a long file. */
const LOOKED_AT = 8192;

export type Messages = Language["messages"];

/** A call, and all that its card depends on. */
export interface CallView {
  args: Arguments;
  facts: Facts;
  fold: Fold;
  cwd: string | undefined;
  history: History;
  messages: Messages;
}

export function callCard(call: Call, facts: Facts, fold: Fold): Partial<Card> & { body: Body[] } {
  const { settings, scope, history } = fold;
  const { status, toolClass } = facts;
  const args = argumentsSoFar(call, fold, isFinished(status));
  const view = { args, facts, fold, cwd: scope.cwd, history, messages: settings.language.messages };
  const diffs = status === "succeeded" || status === "waiting" ? diffsOf(view) : [];
  const card = {
    id: facts.id ?? null,
    tool: args.tool,
    state: status,
    started_at: facts.startedAt ?? null,
    duration_ms: isFinished(status) ? (facts.duration ?? null) : null,
  };
  const [first, ...others] = diffs;
  if (first && status === "succeeded")
    return { ...card, title: wordedTitle(view) ?? first.title, body: [{ ...first, title: [] }, ...others] };
  const titled = { ...card, ...titleOf(view) };
  const bucket = toolClass.kind === "bucket" ? toolClass.bucket : undefined;
  const body: Body[] = diffs;
  const tasks = bucket === "todo" && status !== "failed" && status !== "cancelled" && checklist(view);
  if (tasks) {
    body.push({ type: "checklist", tasks });
    titled.arguments = [];
  }
  if (bucket === "ask" && !isFinished(status)) body.push(...questions(args));
  if (status !== "succeeded") return { ...titled, body: [...body, ...withoutSuccess(view)] };
  return { ...titled, ...(tasks ? { body } : success(view, bucket)) };
}

/** Of arguments that still stream, the fields that have come whole. */
function argumentsSoFar(call: Call, { settings }: Fold, hasResult: boolean): Arguments {
  const args = new Arguments(call, settings, hasResult);
  if (typeof call.input !== "string" || args.all() || !/^\s*\{/.test(call.input)) return args;
  const text = call.input.slice(0, LOOKED_AT);
  // A field ends at a comma of the outermost object, or with its string.
  let [end, depth, isValue] = [text.indexOf("{") + 1, 0, false];
  for (const { 0: token, 1: closing, index } of text.matchAll(/"(?:[^"\\]|\\.)*(")?|[[\]{},:]/gs)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    else if (depth === 1 && token === ",") [end, isValue] = [index, false];
    else if (depth === 1 && token === ":") isValue = true;
    else if (depth === 1 && closing && isValue) end = index + token.length;
    if (depth > 0) continue;
    end = index;
    break;
  }
  return new Arguments(call, settings, hasResult, parse(`${text.slice(0, end)}}`) ?? null);
}

function questions(args: Arguments): Question[] {
  const field = (value: unknown, key: string) => string(get(value, key)) ?? "";
  return items(args.target(ruleOf(args.settings, "ask"))).map((entry) => ({
    type: "question",
    header: field(entry, "header"),
    text: string(entry) ?? string(args.get("question", entry ?? {})) ?? "",
    choices: items(get(entry, "options")).map((option) => ({
      label: string(option) ?? field(option, "label"),
      description: field(option, "description"),
      preview: field(option, "preview"),
    })),
    is_multiple: isTrue(any(entry, ["multiSelect", "multiple"])),
  }));
}

function success(view: CallView, bucket: string | undefined): { body: Body[]; expanded: Body[] } {
  const { args, messages } = view;
  const real = laidOut(view);
  const text = real?.type === "text" ? real.text : undefined;
  const isEmpty = text !== undefined && isBlank(text);
  let line = bucket === undefined ? undefined : wordedResult(view, bucket);
  if (text !== undefined && bucket === "read" && typeof args.call.result === "string")
    line ??= write([], "text", messages.callReadLines(lines(text).length));
  if (isEmpty) line ??= write([], "muted", messages.callNoOutput());
  return line
    ? { body: [{ type: "note", line }], expanded: real && !isEmpty ? [real] : [] }
    : { body: real ? [real] : [], expanded: [] };
}

function wordedResult(view: CallView, bucket: string): Span[] | undefined {
  const { forms, namedResults } = view.args.settings.language;
  const form = forms[bucket]?.result;
  if (!form) return undefined;
  const names = targetNames(view, bucket);
  if (names.length === 0 && namedResults.includes(bucket)) return undefined;
  return write([], "text", form(1, names, withRoles(view.args.values(bucket)), undefined));
}

function withoutSuccess(view: CallView): Body[] {
  const [line, { status, toolClass }] = [verdict(view), view.facts];
  const [given, words] = [plainResult(view), textOf(line)];
  // Some hosts end the output with the same words.
  const text = `\n${given.trimEnd()}`.endsWith(`\n${words}`)
    ? given.trimEnd().slice(0, -words.length)
    : given;
  const preview = toolClass.bucket === "command" || status === "running" ? "end" : "start";
  const note: Body = { type: "note", line };
  return isBlank(text)
    ? [note]
    : [{ type: "text", text, role: status === "failed" ? "failed" : "text", preview }, note];
}

function verdict({ args, facts, messages }: CallView): Span[] {
  const say = (role: Span["role"], message: Piece) => write([], role, message);
  const code = facts.exitCode;
  if (facts.status === "running")
    return say("muted", isTrue(args.call.background) ? messages.callBackground() : messages.callRunning());
  if (facts.status === "waiting")
    return capitalize(say("waiting", messages.lineWaitingAlone()), args.settings.language);
  if (facts.status === "cancelled") return say("cancelled", messages.callCancelled());
  return say("failed", code ? messages.callExitCode(String(code)) : messages.callFailed());
}
