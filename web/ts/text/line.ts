// Text, cut into spans by role.

import type { Span } from "../types.js";

export const isBlank = (text: string) => !/\P{White_Space}/u.test(text);

/** Unlike those of `String`, these two keep U+FEFF, as Rust does. */
export const trim = (text: string) => /\P{White_Space}(?:.*\P{White_Space})?/su.exec(text)?.[0] ?? "";

export const trimEnd = (text: string) => /^.*\P{White_Space}/su.exec(text)?.[0] ?? "";

export function trimAscii(text: string): string {
  const isSpace = (index: number) => " \t\n\f\r".includes(text[index] as string);
  let [start, end] = [0, text.length];
  while (start < end && isSpace(start)) start++;
  while (start < end && isSpace(end - 1)) end--;
  return text.slice(start, end);
}

export function push(line: Span[], role: Span["role"], text: string): Span[] {
  const last = line[line.length - 1];
  if (last?.role === role && role !== "target") last.text += text;
  else if (text) line.push({ role, text });
  return line;
}

export const textOf = (line: readonly Span[]) => line.map((span) => span.text).join("");
