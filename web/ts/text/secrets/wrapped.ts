// Values that stand on the lines below their name, as formatters wrap a long string and as YAML has a block.

import type { Rules } from "../../grammar/rules.js";
import { trimAscii } from "../line.js";
import type { Range } from "../url.js";
import { isReference, isSecretName } from "./named.js";
import { isInCapitals } from "./needed.js";

/**
 * Each line of such a value counts, so in a diff both the old and the new one do.
 * A waiting call keeps its blocks, whose lines may be commands or the next entries.
 */
export function wrappedValues(text: string, rules: Rules, isWaiting: boolean): Range[] {
  const found: Range[] = [];
  if (!text.includes("\n")) return found;
  let isBlock: boolean | undefined;
  for (const { 0: whole, index } of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    const line = trimAscii(`.${whole}`).slice(1);
    const own = isBlock === undefined ? undefined : valueIn(line, isBlock);
    if (!own) isBlock = opensBlock(line, rules);
    else if (!isReference(line.slice(...own))) found.push([index + own[0], index + own[1]]);
    if (isBlock && isWaiting) isBlock = undefined;
  }
  return found;
}

/** Nothing unless the line ends with a secret's name and its sign. */
function opensBlock(line: string, rules: Rules): boolean | undefined {
  const sign = /( =| = \(|: [|>]-?)$/.exec(line);
  const name = sign && (line.slice(0, sign.index).split(/\W/).pop() as string);
  return name && isInCapitals(name) && isSecretName(name, rules) ? sign[0][0] === ":" : undefined;
}

/** The one word or string that a line has after its indentation, and after any line number or sign of a diff. */
function valueIn(line: string, isBlock: boolean): Range | undefined {
  const start = Math.max(line.lastIndexOf(" "), line.lastIndexOf("\t")) + 1;
  const word = line.slice(start);
  if (start === 0 || /[a-zA-Z]/.test(line.slice(0, start))) return undefined;
  if (isBlock) return /[:#]/.test(word) ? undefined : [start, line.length];
  const inside = /^(["'])(.*)\1[;,]*$/s.exec(word)?.[2];
  return inside === undefined ? undefined : [start + 1, start + 1 + inside.length];
}
