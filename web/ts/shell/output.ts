// A command's output, as the lines in which a sign may stand.

import { trimAscii } from "../text/line.js";
import { visible } from "../text/sanitize.js";
import { fitsPattern } from "./pattern.js";
import { programName } from "./syntax.js";

/** The middle of a longer output is left out, as harnesses leave it out. */
const LINES_AT_EACH_END = 500;
/** A longer line is no sign. */
const LONGEST_LINE = 400;
/** In an error, the program's name may follow the shell's and a line number. */
const FIELDS_BEFORE_MESSAGE = 3;
const BOUND = /[ :'"`‘’]/;

export interface Line {
  /** Without colours, or space at its ends. */
  text: string;
  /** It starts at the margin and has a colon, as errors do. */
  mayBeError: boolean;
  isIndented: boolean;
}

/** Also says whether they are all of them. */
export function linesOf(output: string): [Line[], boolean] {
  const lines: Line[] = [];
  for (const given of output.split(/[\n\r]/)) {
    const printed = given.includes("\x1b") ? visible(given) : given;
    const text = trimAscii(printed);
    const isIndented = /^[ \t]/.test(printed);
    if (text && text.length <= LONGEST_LINE)
      lines.push({ text, isIndented, mayBeError: !isIndented && text.includes(":") });
  }
  const middle = lines.splice(LINES_AT_EACH_END, lines.length - 2 * LINES_AT_EACH_END);
  return [lines, middle.length === 0];
}

export const fitsAny = ({ text }: Line, patterns: readonly string[] = []) =>
  patterns.some((pattern) => fitsPattern(pattern, text));

/** Whether it starts with space, `+` or `-`, or has a line number as in `7:` and `a.log-7-`. */
export const mayBePrefixed = ({ text, isIndented }: Line) =>
  isIndented || /^[-+]|(^|[-:\t])\d+[-:\t]/.test(text);

/** What stands between its colons. */
export const fieldsOf = ({ text }: Line) => text.split(":").map(trimAscii);

/** The programs whose error it may be, as in `cat: a.rs: No such file` or `bash: cd: x: No such file`. */
export const speakersOf = (line: Line) =>
  fieldsOf(line).slice(0, -1).slice(0, FIELDS_BEFORE_MESSAGE).map(programName).filter(Boolean);

/** Whether it has `word` as a whole, perhaps in quotes. */
export function names({ text }: Line, word: string): boolean {
  for (let at = word ? text.indexOf(word) : -1; at >= 0; at = text.indexOf(word, at + word.length))
    if (BOUND.test(text[at - 1] ?? "") && BOUND.test(text[at + word.length] ?? " ")) return true;
  return false;
}

/** Whether it ends with a path, as `ls` prints a file that it was given. */
export function lists({ text }: Line, path: string): boolean {
  const last = text.slice(text.lastIndexOf(" ") + 1);
  return last !== "." && last !== ".." && `/${path}`.endsWith(`/${last}`);
}
