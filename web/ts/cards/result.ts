// A call's result as a person would read it: envelopes opened, and listings, git output and messages laid out.

import { lines } from "../runtime/diff.js";
import { any, get, isTrue, items, name, string, toJson, toText } from "../runtime/json.js";
import { printed, structuredContent } from "../runtime/result.js";
import { isBlank, push } from "../runtime/text.js";
import { plain } from "../runtime/words.js";
import type { CallView, Messages } from "./call.js";
import { width } from "./clean.js";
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
  const rows =
    kind === "bucket" && bucket === "list"
      ? listing(result, messages)
      : own === "git-status"
        ? gitStatus(result, messages)
        : own === "agents"
          ? agents(result)
          : undefined;
  if (rows)
    return rows.length > 0 ? { type: "list", lines: rows.map((row) => push([], "text", row)) } : textBody("");
  return own === "git-diff"
    ? gitDiff(string(get(result, "diff")) ?? plainResult(view))
    : textBody(plainResult(view));
}

/** The result's text, out of its MCP envelope if it has one. */
export function plainResult({ args, messages }: CallView): string {
  const { result } = args.call;
  if (result instanceof Error) return String(result);
  const output = typeof result === "string" ? undefined : printed(result, args.settings.rules);
  if (output !== undefined) return output;
  const content = Array.isArray(result) ? result : get(result, "content");
  const blocks = whole(items(content).map((block) => contentBlock(block, messages)));
  const structured = structuredContent(result);
  if (blocks?.length === 0 && structured != null) return toJson(structured);
  return blocks && (blocks.length > 0 || Array.isArray(get(result, "content")))
    ? blocks.join("\n")
    : toText(result);
}

function contentBlock(block: unknown, messages: Messages): string | undefined {
  const joined = (...parts: string[]) => parts.filter(Boolean).join(" ");
  const [resource, mediaType] = [
    get(block, "resource"),
    string(get(block, "mimeType")) ?? str(get(block, "source"), "media_type"),
  ];
  switch (get(block, "type")) {
    case "text":
    case "input_text":
    case "output_text":
      return string(get(block, "text"));
    case "image":
    case "input_image":
      return joined(plain(messages.resultImage()), mediaType);
    case "audio":
      return joined(plain(messages.resultAudio()), mediaType);
    case "document":
      return joined(plain(messages.resultBinary()), mediaType);
    case "resource_link":
      return joined(str(block, "name", "title"), str(block, "uri"));
    case "web_search_result":
      return joined(str(block, "title"), str(block, "url"));
    case "resource":
      return string(get(resource, "text")) ?? joined(plain(messages.resultBinary()), str(resource, "uri"));
    default:
      return undefined;
  }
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
    : { type: "list", lines: lines(diff.trimEnd()).map((line) => push([], role(line), line)) };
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

function gitStatus(result: unknown, messages: Messages): string[] | undefined {
  const porcelain = (line: string) => /^([ ?MTADRCU]{2}) (.*)/s.exec(line)?.slice(1);
  const recorded = (file: unknown) => whole([string(get(file, "status")), string(get(file, "path"))]);
  const files = whole(
    typeof result === "string"
      ? lines(result)
          .filter((line) => !line.startsWith("## "))
          .map(porcelain)
      : listAt(result, "files")?.map(recorded),
  );
  const states = [
    [/^(\?\?|untracked)$/, messages.gitUntracked],
    [/^(DD|AA|U[UAD]|[AD]U|conflicted)$/, messages.gitConflicted],
    [/^(AM?|C|added)$/, messages.gitAdded],
    [/^([MA]?D|deleted)$/, messages.gitDeleted],
    [/^(RM?|renamed)$/, messages.gitRenamed],
    [/^(MM?|T|modified)$/, messages.gitModified],
  ] as const;
  const state = (code: string) => plain(states.find(([codes]) => codes.test(code))?.[1]() ?? code);
  return files?.length === 0
    ? [plain(messages.gitClean())]
    : files && table(files.map(([code = "", path = ""]) => [state(code.trim()), path]));
}

function agents(result: unknown): string[] | undefined {
  const rows = whole(
    listAt(result, "agents")?.map((agent) =>
      whole([string(get(agent, "name")), str(agent, "type"), str(agent, "state", "status")]),
    ),
  );
  return rows && table(rows);
}

function message(view: CallView): string {
  const { args, messages } = view;
  const [delivered, recipient] = [
    any(args.call.result, ["delivered", "success"]),
    name(args.get("recipient")),
  ];
  const delivery =
    typeof delivered === "boolean"
      ? plain(delivered ? messages.messageDelivered() : messages.messageUndelivered())
      : (string(get(args.call.result, "status")) ?? plainResult(view));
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
