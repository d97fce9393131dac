// The bodies of private keys: the lines of base64 below a PEM marker.

import type { Range } from "../url.js";

const BEGIN = "-----BEGIN ";
const END = "-----END ";
/** The fewest characters of a line that is not a key's last. */
const SHORTEST_LINE = 16;
const WIDEST_MARGIN = 200;

/** A body ends at the first line that is anything else, so that a marker can hide no command or code. */
export function keyBodies(text: string): Range[] {
  if (!text.includes("PRIVATE KEY")) return [];
  let end = -BEGIN.length;
  return text.split(BEGIN).flatMap((part, index) => {
    end += BEGIN.length + part.length;
    const label = part.slice(0, Math.max(0, part.indexOf("-----")));
    if (index === 0 || !label.includes("PRIVATE KEY") || label.includes("\n")) return [];
    const rest = part.slice(label.length + "-----".length);
    const offset = end - rest.length;
    const marker = end - part.length - BEGIN.length;
    const margin = text
      .slice(Math.max(0, marker - WIDEST_MARGIN), marker)
      .split("\n")
      .pop() as string;
    return (onOneLine(rest) ?? linesIn(rest, margin.length)).map(
      ([from, to]): Range => [offset + from, offset + to],
    );
  });
}

/** As `echo $KEY` prints it. */
function onOneLine(rest: string): Range[] | undefined {
  const length = rest.search(/[^a-zA-Z\d+/= ]/);
  return length >= SHORTEST_LINE && rest.startsWith(END, length) ? [[0, length]] : undefined;
}

/** `margin` is the length of what stands before the marker, such as a log's time, which each line may have. */
function linesIn(rest: string, margin: number): Range[] {
  // In JSON and in code, a line ends with `\n`.
  const [first = "", ...pieces] = rest.split(/(\n|\\n)/);
  const found: Range[] = [];
  // With anything after it but the backslash of an escape, the marker is only mentioned.
  if (!/^[\\\r ]*(\\r)*$/.test(first) && !/["+,]$/.test(first)) return found;
  let [end, hasHeader] = [first.length, false];
  for (let at = 1; at < pieces.length; at += 2) {
    const [line = "", next] = [pieces[at], pieces[at + 2]];
    const start = end + (pieces[at - 1] as string).length;
    end = start + line.length;
    if (/(Proc-Type|DEK-Info|Version|Comment):/.test(line)) {
      hasHeader = true;
      continue;
    }
    const run = base64In(line, margin);
    if (!run) break;
    const text = line.slice(...run);
    // It is blank, but for its number or the sign of a diff.
    if (/^[\d+]*$/.test(text)) continue;
    const hasBegun = found.length > 0;
    const isLast =
      next === undefined
        ? hasBegun || text[0] !== "/"
        : hasBegun && (next.includes(END) || text.endsWith("="));
    // Only an encrypted key can start as a path does.
    const mayBeFirst = hasBegun || hasHeader || text[0] !== "/";
    if (!isLast && !(mayBeFirst && text.length >= SHORTEST_LINE && /[A-Z]/.test(text))) break;
    found.push([start + run[0], start + run[1]]);
  }
  return found;
}

/** A line's one run of base64, beside which it may have quotes, a line number or the file name that grep prints. */
function base64In(line: string, margin: number): Range | undefined {
  let end = line.replace(/( \+)?(\\r)?$/, "").length;
  while (/["',\\\r \t]/.test(line[end - 1] ?? "")) end--;
  let start = end;
  while (/[a-zA-Z\d+/=\\]/.test(line[start - 1] ?? "")) start--;
  const before = line.slice(0, start);
  // A line number in it may gain a digit.
  const isMargin = margin > 1 && Math.abs(start - margin) <= 1;
  return isMargin || /^[^ ]*[:-]$/.test(before) || !/[a-zA-Z;|&$`]/.test(before) ? [start, end] : undefined;
}

/** Whether a line has the width at which PEM or OpenSSH wraps a key, and nothing but base64. */
export const isFullKeyLine = (line: string) =>
  /^[ \t]*(?=\S*[A-Z])(?=\S*[a-z])(?=\S*\d)([a-zA-Z\d+/=]{64}|[a-zA-Z\d+/=]{70})[ \t\r]*$/.test(line);
