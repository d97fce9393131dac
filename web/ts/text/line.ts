// Text, cut into spans by role.

import type { Span } from "../types.js";

export const isBlank = (text: string) => !/\P{White_Space}/u.test(text);

function trimmed(text: string, space: RegExp): [start: number, end: number] {
  let [start, end] = [0, text.length];
  while (start < end && space.test(text[start] as string)) start++;
  while (start < end && space.test(text[end - 1] as string)) end--;
  return [start, end];
}

/** Unlike those of `String`, these two keep U+FEFF, as Rust does. */
export const trim = (text: string) => text.slice(...trimmed(text, /\p{White_Space}/u));

export const trimEnd = (text: string) =>
  isBlank(text) ? "" : text.slice(0, trimmed(text, /\p{White_Space}/u)[1]);

export const trimAscii = (text: string) => text.slice(...trimmed(text, /[ \t\n\f\r]/));

export function push(line: Span[], role: Span["role"], text: string): Span[] {
  const last = line[line.length - 1];
  if (last?.role === role && role !== "target") last.text += text;
  else if (text) line.push({ role, text });
  return line;
}

export const textOf = (line: readonly Span[]) => line.map((span) => span.text).join("");

/** The text with each target and each figure between Unicode's isolation marks. */
export function isolated(line: readonly Span[]): string {
  const isolate = ({ role, text }: Span) => {
    if (role === "target") return `\u2068${text}\u2069`;
    return role === "added" || role === "removed" ? `\u2066${text}\u2069` : text;
  };
  return line.map(isolate).join("");
}
