// The shapes that results have: MCP envelopes, lists of content blocks, and a command's streams.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { any, get, integer, items, parse, string } from "../json.js";

/** The text as JSON, if it is one object. Other text is not parsed. */
export const objectIn = (text: string) => (/^\s*\{/.test(text) ? parse(text) : undefined);

export const exitCode = (result: unknown, rules: Rules) =>
  integer(any(result, wordsOf(rules, "results.exit-code")));

export const structuredContent = (result: unknown) =>
  any(result, ["structuredContent", "structured_content"]);

/** The texts of an envelope, or of a list of content blocks. */
export function texts(result: unknown): string[] {
  const blocks = items(Array.isArray(result) ? result : get(result, "content"));
  return blocks.flatMap((block) =>
    string(get(block, "type"))?.endsWith("text") ? (string(get(block, "text")) ?? []) : [],
  );
}

function withoutLastBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

/** What a command printed, if the result is a command's. */
export function printed(result: unknown, rules: Rules): string | undefined {
  if (result === undefined) return undefined;
  const streams = wordsOf(rules, "results.streams").flatMap((key) => string(get(result, key)) ?? []);
  const output =
    exitCode(result, rules) === undefined ? undefined : string(any(result, wordsOf(rules, "results.output")));
  if (streams.length === 0) return output;
  return streams.map(withoutLastBreaks).filter(Boolean).join("\n") || (output ?? "");
}

/** What a result can be read as, for a place in it: what an MCP envelope holds, and then the result itself. */
export function readings(result: unknown): unknown[] {
  const read = (value: unknown) => (typeof value === "string" ? (parse(value) ?? value.trim()) : value);
  const outer = read(result);
  return [structuredContent(outer), ...texts(outer).map(read), read(outer)];
}
