// A grammar's words, as spans.

import { push, textOf } from "../text/line.js";
import type { Span } from "../types.js";
import type { Language, Piece } from "./rules.js";

export const target = (text: string): Span => ({ role: "target", text });

/** Appends a message. Its words take `role`, and so do the arguments that have none of their own. */
export function write(line: Span[], role: Span["role"], piece: Piece): Span[] {
  if (typeof piece === "string") push(line, role, piece);
  else if (Array.isArray(piece)) for (const part of piece) write(line, role, part);
  else if (piece) push(line, (piece as Span).role, (piece as Span).text);
  return line;
}

export const plain = (piece: Piece) => textOf(write([], "phrase", piece));

/** Appends a separator, unless there is nothing yet to separate. */
export const separate = (line: Span[], separator: Piece) =>
  line.length > 0 ? write(line, "separator", separator) : line;

export const withRoles = (values: readonly (number | string | undefined)[] = []) =>
  values.map((value) => (typeof value === "string" ? target(value) : value));

/** Capitalises the first letter, if a phrase file wrote it. */
export function capitalize(line: Span[], { capitals }: Language): Span[] {
  const [first] = line;
  if (first && first.role !== "target") {
    const own = capitals.find(([small]) => first.text.startsWith(small));
    first.text = own
      ? first.text.replace(...own)
      : first.text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  }
  return line;
}

/** In whole seconds, at least one: `5s`, `4m 13s`, `1h 2m`. */
export function duration(milliseconds: number, { messages }: Language): string {
  const total = Math.max(1, Math.floor(milliseconds / 1000));
  const [minutes, seconds] = [`${Math.floor(total / 60) % 60}`, `${total % 60}`];
  if (total < 60) return plain(messages.durationSeconds(seconds));
  return plain(
    total < 3600
      ? messages.durationMinutes(minutes, seconds)
      : messages.durationHours(`${Math.floor(total / 3600)}`, minutes),
  );
}
