// Redirections and here-documents.

import { ANYTHING, INPUT, NOTHING, type Redirections, type Stage, WRITES_FILE } from "../syntax.js";
import { type Cursor, unreadable } from "./cursor.js";
import { substitution, word } from "./word.js";

export const isAtRedirection = (cursor: Cursor) => cursor.peek(/\d?[<>]|&>/y) !== undefined;

export function redirection(cursor: Cursor, stage: Stage): void {
  if (cursor.eat(/[<>]\(/y)) {
    substitution(cursor, stage);
    return;
  }
  const descriptor = cursor.eat(/\d/y);
  const operator = cursor.eat(/<<[<-]?|<[>&]?|&>>?|>[>&|]?/y) ?? unreadable();
  cursor.skipBlanks();
  const { text, isQuoted = false } = word(cursor, stage);
  if (operator === "<<" || operator === "<<-")
    cursor.documents.push({ endMark: text, isLiteral: isQuoted, stripsTabs: operator === "<<-" });
  add(stage.redirections, descriptor, operator, text);
}

export function skipDocuments(cursor: Cursor): void {
  for (const { endMark, isLiteral, stripsTabs } of cursor.documents.splice(0)) {
    for (;;) {
      const whole = (cursor.eat(/[^\n]*\n?/y) || unreadable()).replace("\n", "");
      const line = stripsTabs ? whole.replace(/^\t+/, "") : whole;
      if (line === endMark) break;
      if (cursor.offset === undefined && !isLiteral && /\$\(|`/.test(line)) unreadable();
    }
  }
}

function add(own: Redirections, descriptor = "", operator: string, target: string): void {
  // In bash, opening `/dev/tcp/…` makes a connection.
  const isFile = target !== "" && !target.startsWith("/dev/");
  const isCopy = operator === ">&" && /^[12]$/.test(target);
  let reach = ANYTHING;
  if (/^<[<&]/.test(operator)) reach = INPUT;
  else if (isCopy || target === "/dev/null" || (operator === "<" && isFile)) reach = NOTHING;
  else if (/^>[>|]?$/.test(operator) && isFile && target[0] !== "$") reach = WRITES_FILE;
  own.reach = Math.max(own.reach, reach);
  if (reach === WRITES_FILE) own.written.push(target);
  if (isFile && !isCopy && reach !== INPUT) own.files.push(target);
  if (operator[0] === "<") return;
  if (descriptor === "2") own.errors = isCopy && !own.hidesOutput ? "withOutput" : "hidden";
  if (descriptor !== "" && descriptor !== "1") return;
  own.hidesOutput = !isCopy || own.errors === "hidden";
  if (!isCopy && descriptor === "" && operator.includes("&")) own.errors = "hidden";
}
