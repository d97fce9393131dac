// One word, with its quotes and expansions.

import type { Stage, Word } from "../syntax.js";
import { type Cursor, unreadable } from "./cursor.js";

/** These expand to exit codes, which are no flags, paths or signs. */
const EXIT_CODE = /\?|\{\?\}|\{PIPESTATUS\[0\]\}/y;

/** Notes in `stage` what the word expands or runs. */
export function word(cursor: Cursor, stage: Stage): Word {
  const own: Word = { text: "" };
  for (;;) {
    const piece = cursor.eat(/[^ \t\n;|&<>()\\'"$`*?[{=]+|\\.?|\$'|=\(|['"$`*?[{=]/sy);
    if (!piece) return own;
    if (piece === "\\\n") continue;
    own.isQuoted ||= /^(\\|\$?'|")/.test(piece);
    if ("$`*?[{".includes(piece)) own.wildcard ??= own.text.length;
    if (piece === "'") own.text += upTo(cursor, /[^']*'/y);
    else if (piece === '"') own.text += doubleQuoted(cursor, stage);
    else if (piece === "$'") own.text += escapedText(cursor, stage);
    else if (piece === "$" || piece === "`") own.text += expansion(cursor, piece, stage);
    else if (piece[0] === "\\") own.text += piece[1] ?? unreadable();
    else if (piece === "=(") {
      own.text += "=";
      substitution(cursor, stage);
    } else own.text += piece;
  }
}

/** What a pattern matches, without its last character. */
const upTo = (cursor: Cursor, pattern: RegExp) => cursor.eat(pattern)?.slice(0, -1) ?? unreadable();

function doubleQuoted(cursor: Cursor, stage: Stage): string {
  let text = "";
  for (;;) {
    // Before these, `$` is the end of a regular expression and expands nothing.
    const piece = cursor.eat(/[^"$`\\]+|\$(?=["|) /])|\\(?![\n$`"\\])/y);
    const sign = piece ?? cursor.eat(/\\?./sy) ?? unreadable();
    if (sign === '"') return text;
    text += piece ?? (sign[0] === "\\" ? sign.slice(1).trim() : expansion(cursor, sign, stage));
  }
}

/** The inside of `$'…'`, whose escapes stay as they are. */
function escapedText(cursor: Cursor, stage: Stage): string {
  stage.hasExpansion = true;
  let text = "";
  while (!cursor.eat(/'/y)) text += cursor.eat(/[^'\\]+|\\./sy) ?? unreadable();
  return text;
}

function expansion(cursor: Cursor, sign: string, stage: Stage): string {
  if (sign === "$" && cursor.eat(EXIT_CODE)) return sign;
  stage.hasExpansion = true;
  if (sign === "`") {
    const script = upTo(cursor, /[^`]*`/y);
    if (script.endsWith("\\")) unreadable();
    for (const pipeline of cursor.nested(script)) stage.substituted.push(pipeline);
  } else if (cursor.eat(/\(/y)) substitution(cursor, stage);
  // With any of these inside, it may end at a later brace, run a command, or stop the shell.
  else if (cursor.peek(/\{/y)) return sign + (cursor.eat(/\{[^{}(`'"\\?]*\}/y) ?? unreadable());
  return sign;
}

/** The commands up to a closing bracket. */
export function substitution(cursor: Cursor, stage: Stage): void {
  stage.hasExpansion = true;
  // Here-documents of the outer line start only after that line.
  const outer = cursor.documents;
  cursor.documents = [];
  for (const pipeline of cursor.list(")")) stage.substituted.push(pipeline);
  cursor.documents = outer;
}
