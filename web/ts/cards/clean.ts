// Makes a card's text safe to show: output as a terminal would print it, all else with every character
// visible, and no secret in either.

import { inCallText, inScript } from "../shell/secrets/index.js";
import { push, textOf } from "../text/line.js";
import { marked } from "../text/marks.js";
import { visible } from "../text/sanitize.js";
import {
  findSecrets,
  MASK,
  mask,
  masked as maskedText,
  type Range,
  type Scope,
  type Secrets,
} from "../text/secrets/index.js";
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

const asPrinted = (text: string) =>
  /[^ -~\n]/.test(text)
    ? text
        .split("\n")
        .map((line) => append("", line))
        .join("\n")
    : text;

function printed(line: readonly Span[]): Span[] {
  if (!/[^ -~\n]/.test(textOf(line))) return [...line];
  const clean: Span[] = [];
  let row = "";
  for (const { role, text } of line) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) push(clean, "separator", "\n");
      const before = index > 0 ? "" : row;
      row = append(before, part);
      push(clean, role, row.slice(before.length));
    }
  }
  return clean;
}

/** The lines are searched as one text, since a private key takes several. */
function masked(lines: readonly Span[][], scope: Scope, secrets: Secrets): Span[][] {
  const text = lines.map(textOf).join("\n");
  // The search knows only spaces, and a diff still has its tabs.
  const found = (
    scope === "call" ? inCallText(text, secrets) : findSecrets(text.replace(/\t/g, " "), scope, secrets)
  ).reverse();
  let at = -1;
  return lines.map((line) => {
    const own: Range[] = [];
    const start = at + 1;
    at = start + textOf(line).length;
    while ((found[found.length - 1]?.[0] ?? at) < at) own.push(found.pop() as Range);
    return own.length > 0 ? maskedLine(line, start, own.reverse()) : line;
  });
}

/** `secrets` has the first one last, and counts from before the line's `start`. */
function maskedLine(line: readonly Span[], start: number, secrets: Range[]): Span[] {
  const shown: Span[] = [];
  let [spanStart, done] = [start, start];
  for (const { role, text } of line) {
    const spanEnd = spanStart + text.length;
    let kept = "";
    while ((secrets[secrets.length - 1]?.[0] ?? spanEnd) < spanEnd) {
      const [from, to] = secrets.pop() as Range;
      [kept, done] = [kept + text.slice(done - spanStart, from - spanStart) + MASK, to];
    }
    push(shown, role, kept + text.slice(done - spanStart));
    [spanStart, done] = [spanEnd, Math.max(done, spanEnd)];
  }
  return shown;
}

const markedLine = (line: Span[]) => printed(line.map(({ role, text }) => ({ role, text: marked(text) })));

const exactTitle = (title: Span[], secrets: Secrets) => markedLine(masked([title], "call", secrets).flat());

/** Colours may stand in the middle of a secret, so they go first. */
const output = (lines: readonly Span[][], secrets: Secrets) => masked(lines.map(printed), "output", secrets);

/** An argument may be a whole file, whose line endings are not marked. */
function exactText(given: string, secrets: Secrets): string {
  const text = given.replace(/\r\n/g, "\n");
  return asPrinted(marked(maskedText(text, inCallText(text, secrets))));
}

function cleanBody(body: Body, secrets: Secrets): Body {
  const whole = (text: string) => exactText(text, secrets);
  switch (body.type) {
    case "text":
    case "markdown":
      return { ...body, text: mask(asPrinted(body.text), "output", { ...secrets, isWaiting: false }) };
    case "note":
      return { ...body, line: output([body.line], secrets).flat() };
    case "list":
      return { ...body, lines: output(body.lines, secrets) };
    case "diff": {
      const lines = body.lines.map((line) => ({ ...line }));
      // A secret may take several lines, so the old file's are searched apart from the new one's.
      for (const otherSide of ["added", "removed"]) {
        const side = lines.filter(({ mark }) => mark !== otherSide);
        const texts = masked(
          side.map(({ text }) => text),
          "output",
          secrets,
        );
        for (const [index, line] of side.entries()) line.text = texts[index] ?? [];
      }
      for (const line of lines) line.text = markedLine(line.text);
      const paths = { path: whole(body.path), moved_from: body.moved_from && whole(body.moved_from) };
      return { ...body, ...paths, title: exactTitle(body.title, secrets), lines };
    }
    case "checklist":
      return { ...body, tasks: body.tasks.map((task) => ({ ...task, text: whole(task.text) })) };
    case "question": {
      const choices = body.choices.map(({ label, description, preview }) => ({
        label: whole(label),
        description: whole(description),
        preview: whole(preview),
      }));
      return { ...body, header: whole(body.header), text: whole(body.text), choices };
    }
    // Its cards are clean already.
    case "agent":
      return body;
  }
}

/** With `isPosix`, the secrets of a script in its title are found by its words. */
export type Fields = Partial<Card> & { isPosix?: boolean };

export function cleanCard({ isPosix, ...card }: Card & Fields, { rules, reveal }: Secrets): Card {
  const secrets = { rules, reveal, isWaiting: card.state === "waiting" };
  let title: Span[];
  if (card.has_script && isPosix) title = scriptTitle(card.title, secrets);
  else title = card.kind === "call" ? exactTitle(card.title, secrets) : output([card.title], secrets).flat();
  return {
    ...card,
    tool: card.tool && exactText(card.tool, secrets),
    title,
    body: card.body.map((body) => cleanBody(body, secrets)),
    expanded: card.expanded.map((body) => cleanBody(body, secrets)),
    arguments: card.arguments.map((argument) => exactText(argument, secrets)),
  };
}

function scriptTitle(title: readonly Span[], secrets: Secrets): Span[] {
  const found = ({ role, text }: Span) =>
    role === "target" ? inScript(text, secrets) : inCallText(text, secrets);
  return markedLine(title.flatMap((span) => maskedLine([span], 0, found(span).reverse())));
}
