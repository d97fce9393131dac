import { parse } from "../json.js";

/** A longer result is left as it is. */
const LONGEST = 100_000;
const DEEPEST = 32;

/** One line of JSON, with a field on each line and every value as it was written. Nothing for other text. */
export function indented(text: string): string | undefined {
  if (!/^[[{]/.test(text) || text.length > LONGEST || text.includes("\n") || !parse(text)) return undefined;
  let depth = 0;
  const lineBreak = () => `\n${"  ".repeat(Math.min(depth, DEEPEST))}`;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[[\]{},:\s]/g, (token) => {
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") {
      depth--;
      return lineBreak() + token;
    }
    if (token.length > 1) return token;
    return token === ":" ? ": " : token.trim() && token + lineBreak();
  });
}
