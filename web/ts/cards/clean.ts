// A card's text is sanitised once, when the card is whole.

import { push, textOf, visible } from "../runtime/text.js";
import { hidePasswords } from "../runtime/url.js";
import type { Span } from "../types.js";
import type { Body, Card } from "./types.js";

const TAB_STOP = 4;
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/gu;

/** The cells of a fixed-width font. It only aligns tabs and columns, so an estimate will do. */
export const width = (text: string) =>
  [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "").replace(WIDE, "  ")].length;

/** Appends one line's text. Of a progress bar's frames the last one stays. */
function append(clean: string, text: string): string {
  if (!/[^ -~]/.test(text)) return clean + text;
  const frame = text.split("\r").map(visible).reverse().find(Boolean) ?? "";
  const [first, ...cells] = frame.replace(/[\x85\u2028\u2029]/g, " ").split("\t");
  let [done, last] = ["", clean + first];
  for (const cell of cells)
    [done, last] = [done + last + " ".repeat(TAB_STOP - (width(last) % TAB_STOP)), cell];
  return done + last;
}

export const cleanText = (text: string) =>
  hidePasswords(
    text
      .split("\n")
      .map((line) => append("", line))
      .join("\n"),
  );

export function cleanLine(line: readonly Span[]): Span[] {
  const clean: Span[] = [];
  let row = "";
  for (const { role, text } of line) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) push(clean, "separator", "\n");
      const before = index > 0 ? "" : row;
      row = append(before, part);
      push(clean, role, hidePasswords(row.slice(before.length)));
    }
  }
  // A password that reaches across spans costs the line its roles.
  const hidden = hidePasswords(textOf(clean));
  return hidden === textOf(clean) ? clean : push([], clean[0]?.role ?? "text", hidden);
}

function cleanBody(body: Body): Body {
  switch (body.type) {
    case "text":
    case "markdown":
      return { ...body, text: cleanText(body.text) };
    case "note":
    case "agent":
      return { ...body, line: cleanLine(body.line) };
    case "list":
      return { ...body, lines: body.lines.map(cleanLine) };
    case "diff": {
      const lines = body.lines.map((line) => ({ ...line, text: cleanLine(line.text) }));
      return { ...body, title: cleanLine(body.title), path: cleanText(body.path), lines };
    }
    case "checklist":
      return { ...body, tasks: body.tasks.map((task) => ({ ...task, text: cleanText(task.text) })) };
    case "question": {
      const choices = body.choices.map(({ label, description, preview }) => ({
        label: cleanText(label),
        description: cleanText(description),
        preview: cleanText(preview),
      }));
      return { ...body, header: cleanText(body.header), text: cleanText(body.text), choices };
    }
  }
}

export const cleanCard = (card: Card): Card => ({
  ...card,
  tool: card.tool && cleanText(card.tool),
  title: cleanLine(card.title),
  body: card.body.map(cleanBody),
  expanded: card.expanded.map(cleanBody),
  arguments: card.arguments.map(cleanText),
});
