// Opens a result: an MCP envelope, a list of content blocks, FastMCP's wrapper, and a command's streams.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { any, get, integer, isObject, items, parse, string } from "../json.js";
import { trim } from "../text/line.js";

/** A result, or something that its envelope holds. */
export interface Layer {
  /** A text is parsed if it is JSON, and otherwise trimmed. */
  value: unknown;
  /** It came as text, so it may be a file's content that only looks like a report. */
  isText: boolean;
}

export interface Opened {
  outer: Layer;
  /** What the envelope has as `structuredContent`, the innermost first. */
  structured: Layer[];
  /** Each text block. */
  texts: Layer[];
}

export function open(result: unknown): Opened {
  const outer = layerOf(result);
  if (typeof outer.value === "string") return { outer, structured: [], texts: [] };
  const content = any(outer.value, ["structuredContent", "structured_content"]);
  const structured: Layer[] = [];
  // FastMCP wraps whatever is no object, and ADK does so without an envelope.
  const wrapper = content ?? outer.value;
  if (isObject(wrapper) && String(Object.keys(wrapper)) === "result")
    structured.push(layerOf(wrapper.result));
  if (content !== undefined) structured.push({ value: content, isText: typeof content === "string" });
  return { outer, structured, texts: blockTexts(outer.value).map(layerOf) };
}

function layerOf(value: unknown): Layer {
  if (typeof value !== "string") return { value, isText: false };
  const text = trim(value);
  return { value: (/^[{["]/.test(text) ? parse(text) : undefined) ?? text, isText: true };
}

/** A structured result, or a text that is one JSON object. */
export const resultValue = ({ outer }: Opened) =>
  outer.isText && !isObject(outer.value) ? undefined : (outer.value ?? undefined);

/** Where a place in the result is looked for, the innermost first. */
export const layersOf = ({ structured, texts, outer }: Opened) => [...structured, ...texts, outer];

/** The content blocks, if a result has a list of them or is one. */
export const blocksIn = (result: unknown) =>
  items(
    Array.isArray(result) ? result : get(result, get(result, "type") === "content" ? "value" : "content"),
  );

const blockTexts = (result: unknown) =>
  blocksIn(result).flatMap((block) =>
    string(get(block, "type"))?.endsWith("text") ? (string(get(block, "text")) ?? []) : [],
  );

/** The words of a structured result: what a command printed, or else its text blocks. */
export function resultWords(result: Opened, rules: Rules): string {
  const streams = layersOf(result).map(({ value }) => printed(value, rules));
  const texts = blockTexts(result.outer.value);
  const words = texts.length > 0 ? texts.join("\n") : string(result.structured[0]?.value);
  return streams.find((text) => text !== undefined) ?? words ?? "";
}

/** Whether it is an MCP result, and has nothing else. */
export const isEnvelope = ({ outer: { value }, structured, texts }: Opened) =>
  structured.length + texts.length > 0 &&
  isObject(value) &&
  Object.keys(value).every((key) => /^(content|structured(C|_c)ontent|is(E|_e)rror|_meta)$/.test(key));

export const exitCode = (result: unknown, rules: Rules) =>
  integer(any(result, wordsOf(rules, "results.exit-code")));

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
