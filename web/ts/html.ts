// `toolfold/html`: a fold as a string, for any server.

import type { Card } from "./cards/types.js";
import type { Line } from "./types.js";
import { hasContent, listView, rowContent, rowPart } from "./ui/fold.js";
import { type Make, newMemory } from "./ui/markup.js";
import { SCOPED } from "./ui/style.js";

export interface FoldHtmlOptions {
  summary: Line;
  /** What the line opens to, from `toolfold/cards` or an adapter. */
  cards?: readonly Card[];
  /** Whether it starts open. */
  open?: boolean;
  /** Leaves out the `<style>`, for a page that loads `toolfold/style.css`. */
  unstyled?: boolean;
}

/** A string is text, and only this is markup. */
interface Markup {
  html: string;
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const make: Make<Markup> = (tag, attributes, children) => {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    name === "key" || value === undefined
      ? []
      : ` ${name.toLowerCase()}="${name === "open" ? "" : escaped(String(value))}"`,
  );
  const content = children.map((child) => (typeof child === "string" ? escaped(child) : child.html));
  return { html: `<${tag}${written.join("")}>${content.join("")}</${tag}>` };
};

/** The markup of React's `ToolFold`. It opens without JavaScript, and all of a transcript's text is escaped. */
export function foldHtml({ summary, cards = [], open, unstyled }: FoldHtmlOptions): string {
  const canOpen = cards.some(hasContent);
  const row = make(
    canOpen ? "summary" : "div",
    { part: rowPart(summary) },
    rowContent(make, summary, canOpen),
  );
  const content = make("div", { part: "content" }, [listView(cards, { make, memory: newMemory() })]);
  const line = canOpen ? make("details", { open: open || undefined }, [row, content]) : row;
  const style = unstyled ? [] : [make("style", {}, [{ html: SCOPED }])];
  return make("div", { class: "tool-fold", part: "fold", lang: summary.lang, dir: summary.dir }, [
    ...style,
    line,
  ]).html;
}
