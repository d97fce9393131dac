// Spans, paths, and the cleaning of text from outside.

import type { Span } from "../types.js";
import { hidePasswords } from "./url.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what must go
const SEQUENCES =
  /(?:\x1b\[|\x9b)[^@-~\x1b\n]*[@-~]?|(?:\x1b\]|\x9d)[^\x07\x1b\x9c\n]*\x07?|(?:\x1b[PX^_]|[\x90\x98\x9e\x9f])[^\x1b\x9c\n]*|\x1b[^0-~\x1b\n]*[0-~]?/g;
const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** Without escape sequences and controls; tabs and line breaks pass. */
export const visible = (text: string) =>
  text
    .replace(SEQUENCES, "")
    .replace(CONTROLS, "")
    .replace(/\p{Cs}/gu, "\ufffd");

/** A name from outside, on one line. */
export const oneLine = (text: string) =>
  hidePasswords(/[^ -~]/.test(text) ? visible(text).replace(/\r\n|[\t\n\r\x85\u2028\u2029]/g, " ") : text);

export const isBlank = (text: string) => !/\S/.test(text);

export function push(line: Span[], role: Span["role"], text: string): Span[] {
  const last = line[line.length - 1];
  if (last?.role === role && role !== "target") last.text += text;
  else if (text) line.push({ role, text });
  return line;
}

export const textOf = (line: readonly Span[]) => line.map((span) => span.text).join("");

/** `path`, below `base` unless it is absolute. */
export const joinPath = (base: string | undefined, path: string) =>
  base && !/^([/\\]|~\/|[a-z]:[/\\])/i.test(path) ? `${base}/${path}` : path;

/** Without Windows' `\\?\` prefix. */
export const plainPath = (path: string) =>
  path.replace(/^\\\\\?\\(UNC\\)?/, (_, share) => (share ? "\\\\" : ""));

/** The spelling that all spellings of one file share. */
export function pathKey(path: string, cwd?: string): string {
  const joined = joinPath(cwd, path);
  if (!/\\|[/.](\/|$)|^[a-z]:/.test(joined) && joined) return joined;
  const plain = plainPath(joined);
  const segments = plain.split(/[/\\]/).filter((segment) => segment && segment !== ".");
  const key = (/^[/\\]/.test(plain) ? "/" : "") + segments.join("/");
  return key.replace(/^[a-z]:(?=\/|$)/, (drive) => drive.toUpperCase()) || ".";
}
