// The markup of a fold: its row, and where its cards stand.

import type { Card } from "../cards/types.js";
import type { Line } from "../types.js";
import { cardView } from "./card.js";
import { chevron, type Host, keyOf, type Make, questionsOf, spansView } from "./markup.js";

export const rowPart = (line: Line | undefined) => (line?.live ? "row live" : "row");

/** The label, the notes, the badge and the chevron. */
export function rowContent<Node>(
  make: Make<Node>,
  { label, spans }: Pick<Line, "label" | "spans">,
  hasChevron: boolean,
): Node[] {
  let length = 0;
  const labelEnd = spans.findIndex(({ text }) => {
    length += text.length;
    return length > label.length;
  });
  const tail = labelEnd < 0 ? [] : spans.slice(labelEnd);
  const badgeStart = tail.findIndex(({ role }) => role === "added");
  const content = [
    make("span", { part: "label" }, spansView(make, spans.slice(0, spans.length - tail.length))),
    make("span", { part: "notes" }, spansView(make, badgeStart < 0 ? tail : tail.slice(0, badgeStart - 1))),
  ];
  if (badgeStart >= 0)
    content.push(
      make("span", { part: "badge" }, [make("bdi", { dir: "ltr" }, spansView(make, tail.slice(badgeStart)))]),
    );
  if (hasChevron) content.push(chevron(make));
  return content;
}

export const hasContent = (card: Card) => card.kind !== "thinking" || card.body.length > 0;

/** The cards that wait, a sub-agent's too. It makes no finished card's body. */
function waitingCards(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => {
    if (card.state === "waiting") return [card];
    const bodies = card.state === "running" ? card.body : [];
    return bodies.flatMap((body) => (body.type === "agent" ? waitingCards(body.cards) : []));
  });
}

/** The cards that the line opens to, and those that stand below it, since they need an answer. */
export function placed<Node>(
  cards: readonly Card[],
  isOpen: boolean,
  { approval, memory: { listed } }: Host<Node>,
): [folded: Card[], asked: Card[]] {
  if (!isOpen) listed.clear();
  // A question never does, since closing the fold would move it and lose what was typed.
  const staysInList = (card: Card) =>
    cards.includes(card) && listed.has(keyOf(card)) && questionsOf(card).length === 0;
  const asked = approval ? waitingCards(cards).filter((card) => !staysInList(card)) : [];
  const folded = cards.filter((card) => !asked.includes(card));
  if (isOpen) for (const card of folded) listed.add(keyOf(card));
  return [folded, asked];
}

export const listView = <Node>(cards: readonly Card[], host: Host<Node>) =>
  host.make(
    "div",
    { part: "cards" },
    cards.map((card) => cardView(card, host)),
  );
