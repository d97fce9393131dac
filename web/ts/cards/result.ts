// A call's result as a person would read it: content blocks, listings, git output and messages laid out.

import { lines } from "../diff/lines.js";
import { ruleOf, wordsOf } from "../grammar/settings.js";
import { plain } from "../grammar/words.js";
import { any, each, get, isTrue, items, name, string, toText } from "../json.js";
import { blocksIn, printed, resultValue } from "../summary/result.js";
import { isBlank, push, trimEnd } from "../text/line.js";
import type { CallView, Messages } from "./call-view.js";
import { width } from "./clean.js";
import { gitPath, withLetters, withoutImages } from "./encoded.js";
import type { Body } from "./types.js";

const WIDEST_COLUMN = 40;

const str = (value: unknown, ...keys: string[]) => string(any(value, keys)) ?? "";

export const textBody = (text: string): Body => ({ type: "text", text, role: "text", preview: "start" });

/** The list, unless one of its items could not be read. */
export const whole = <T>(list: (T | undefined)[] | undefined) =>
  list?.includes(undefined) ? undefined : (list as T[] | undefined);

export function laidOut(view: CallView): Body | undefined {
  const { args, facts, messages } = view;
  const [{ result }, { kind, bucket }, own] = [args.call, facts.toolClass, args.view()];
  if (result == null) return undefined;
  if (kind === "message") return textBody(message(view));
  let rows: string[] | undefined;
  if (kind === "bucket" && bucket === "list") rows = listing(result, messages);
  else if (kind === "bucket" && bucket === "ask") rows = answers(view);
  else if (own === "git-status") rows = gitStatus(result, view);
  else if (own === "agents") rows = agents(result);
  if (rows)
    return rows.length > 0 ? { type: "list", lines: rows.map((row) => push([], "text", row)) } : textBody("");
  return own === "git-diff"
    ? gitDiff(string(get(result, "diff")) ?? plainResult(view))
    : textBody(plainResult(view));
}

/** The result's text, out of its MCP envelope if it has one. */
export const plainResult = (view: CallView) => withoutImages(opened(view), view.messages);

function opened(view: CallView): string {
  const { args, facts } = view;
  const { result } = args.call;
  if (result instanceof Error) return String(result);
  const isText = typeof result === "string";
  // Other people's text stays as it is, even if it is JSON.
  if (isText && ruleOf(args.settings, facts.toolClass.bucket).hasForeignText) return result;
  const output = isText ? undefined : printed(result, args.settings.rules);
  return output ?? withLetters(contentText(view) ?? toText(result));
}

/** What an envelope holds, as text. Nothing for a result that is no envelope. */
function contentText(view: CallView): string | undefined {
  const result = view.args.result();
  const texts = whole(blocksIn(resultValue(result)).map((block) => contentBlock(block, view)));
  if (!texts || texts.length > 0) return texts?.join("\n");
  if (result.structured[0]) return toText(result.structured[0].value);
  return Array.isArray(get(resultValue(result), "content")) ? "" : undefined;
}

function contentBlock(block: unknown, { args, messages }: CallView): string | undefined {
  const is = (kind: string) => wordsOf(args.settings.rules, `content.${kind}`).includes(str(block, "type"));
  const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");
  const resource = get(block, "resource");
  const mediaType = string(any(block, ["mimeType", "mediaType"])) ?? str(get(block, "source"), "media_type");
  if (is("text")) return string(get(block, "text"));
  if (is("image") || (is("binary") && mediaType.startsWith("image/")))
    return joined(plain(messages.resultImage()), mediaType);
  if (is("audio")) return joined(plain(messages.resultAudio()), mediaType);
  if (is("binary")) return joined(plain(messages.resultBinary()), mediaType);
  if (is("link")) return joined(str(block, "name", "title"), str(block, "uri", "url"));
  if (!is("resource")) return undefined;
  return string(get(resource, "text")) ?? joined(plain(messages.resultBinary()), str(resource, "uri"));
}

/** Each question with its answer, where the result has them by the questions' ids or texts. */
function answers({ args, messages }: CallView): string[] | undefined {
  const given = get(resultValue(args.result()), "answers");
  const rows = items(args.target(ruleOf(args.settings, "ask"))).map((entry) => {
    const question = string(args.get("question", entry ?? {})) ?? "";
    const answer = get(given, str(entry, "id")) ?? get(given, question);
    const chosen = whole(each(get(answer, "answers") ?? answer).map(string));
    return chosen?.length
      ? plain(messages.titleArgument(question, chosen.join(plain(messages.titleSeparator()))))
      : undefined;
  });
  return rows.length > 0 ? whole(rows) : undefined;
}

function gitDiff(diff: string): Body {
  const role = (line: string) =>
    /^(\+\+\+ |--- |@)/.test(line)
      ? "muted"
      : line[0] === "+"
        ? "added"
        : line[0] === "-"
          ? "removed"
          : "text";
  return isBlank(diff)
    ? textBody("")
    : { type: "list", lines: lines(trimEnd(diff)).map((line) => push([], role(line), line)) };
}

const listAt = (result: unknown, key: string) =>
  [result, get(result, key)].find(Array.isArray) as unknown[] | undefined;

function listing(result: unknown, messages: Messages): string[] | undefined {
  const entry = (one: unknown) => {
    const own = string(one) ?? string(get(one, "name"));
    const isFolder = isTrue(get(one, "is_dir")) || /^dir(ectory)?$/.test(str(one, "type"));
    return isFolder ? own?.replace(/\/*$/, "/") : own;
  };
  const entries =
    typeof result === "string" && isBlank(result) ? [] : whole(listAt(result, "entries")?.map(entry));
  return entries?.length === 0 ? [plain(messages.resultEmptyDirectory())] : entries;
}

function gitStatus(result: unknown, { args, messages }: CallView): string[] | undefined {
  const porcelain = (line: string) => /^([ ?MTADRCU]{2}) (.*)/s.exec(line)?.slice(1);
  const recorded = (file: unknown) => whole([string(get(file, "status")), string(get(file, "path"))]);
  const files = whole(
    typeof result === "string"
      ? lines(result)
          .filter((line) => !line.startsWith("## "))
          .map(porcelain)
      : listAt(result, "files")?.map(recorded),
  );
  const states = Object.entries({
    untracked: messages.gitUntracked,
    conflicted: messages.gitConflicted,
    added: messages.gitAdded,
    deleted: messages.gitDeleted,
    renamed: messages.gitRenamed,
    modified: messages.gitModified,
  });
  const state = (code: string) =>
    plain(
      states.find(([list]) => wordsOf(args.settings.rules, `git-status.${list}`).includes(code))?.[1]() ??
        code,
    );
  return files?.length === 0
    ? [plain(messages.gitClean())]
    : files &&
        table(
          files.map(([code = "", path = ""]) => [
            state(code.trim()),
            path.split(" -> ").map(gitPath).join(" -> "),
          ]),
        );
}

function agents(result: unknown): string[] | undefined {
  const rows = whole(
    listAt(result, "agents")?.map((agent) =>
      whole([string(get(agent, "name")), str(agent, "type"), str(agent, "state", "status")]),
    ),
  );
  return rows && table(rows);
}

/** Whom a message was for, how its delivery went, and its text. */
export function message(view: CallView): string {
  const { args, messages } = view;
  const result = resultValue(args.result());
  const recipient = name(args.get("recipient"));
  let delivery: string;
  const flag = any(result, ["delivered", "success"]);
  if (flag === false) delivery = plain(messages.messageUndelivered());
  else if (flag === true) delivery = plain(messages.messageDelivered());
  else delivery = string(get(result, "status")) ?? plainResult(view);
  const head = [recipient && plain(messages.messageTo(recipient)), delivery].filter(Boolean);
  return `${head.join(plain(messages.lineNoteSeparator()))}\n${string(args.get("body")) ?? ""}`;
}

function table(rows: readonly string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, Math.min(width(cell), WIDEST_COLUMN));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - width(cell)) + 2))
      .join("")
      .trimEnd(),
  );
}
