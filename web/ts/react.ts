// `toolfold/react`. The components use no hooks, so they work in server and client components alike.

import {
  createElement,
  type DetailedHTMLProps,
  Fragment,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from "react";
import type { Card, TurnEnding } from "./cards/types.js";
import type { Language, Piece } from "./runtime/grammar.js";
import { plain } from "./runtime/words.js";
import type { Line } from "./types.js";
import { KEYFRAMES, RULES } from "./ui/style.js";
import { cardView, type Extras, type Make, rowContent, rowPart, spansView } from "./ui/view.js";

export interface ToolFoldProps {
  summary: Line;
  /** What the line opens to, from `toolfold/cards` or an adapter. */
  cards?: readonly Card[];
  /** Shown below the cards. */
  children?: ReactNode;
  className?: string;
  /** Replaces a card. Return `usual` for those that you leave alone. */
  renderCard?: (card: Card, usual: ReactNode) => ReactNode;
  /** Replaces the mark of a card's state. */
  icon?: (card: Card) => ReactNode;
  /** Stands at the end of a card's title. */
  action?: (card: Card) => ReactNode;
  /** Puts each call that waits for approval below the line, with two buttons in this language. */
  approval?: { locale: Language; onAnswer: (card: Card, isApproved: boolean) => void };
  onToggle?: (isOpen: boolean) => void;
}

const make: Make<ReactNode> = (tag, attributes, children) => createElement(tag, attributes, ...children);

/** React hoists this and keeps one copy. The layer lets any rule of the host's win. */
const style = () =>
  createElement(
    "style",
    { href: "tool-fold", precedence: "low" },
    `@layer tool-fold{.tool-fold{min-width:0;${RULES}}${KEYFRAMES}}`,
  );

/** A card that waits, or whose sub-agent does. */
const waiting = (card: Card): Card[] =>
  card.state === "waiting"
    ? [card]
    : card.body.flatMap((body) => (body.type === "agent" ? body.cards.flatMap(waiting) : []));

/** A folded line that opens to its calls. */
export function ToolFold({
  summary,
  cards,
  children,
  className = "",
  renderCard,
  icon,
  action,
  approval,
  onToggle,
}: ToolFoldProps): ReactElement {
  const extras: Extras<ReactNode> = { icon, action, replace: renderCard };
  const list = (all: readonly Card[], own: Extras<ReactNode>) =>
    createElement(
      "div",
      { part: "cards" },
      all.map((card) => cardView(make, card, own)),
    );
  const asked = approval ? (cards ?? []).flatMap(waiting) : [];
  const footer = (card: Card) => {
    if (!approval || card.state !== "waiting") return undefined;
    const { approvalAllow, approvalRefuse } = approval.locale.messages;
    const button = (part: string, words: Piece) =>
      createElement(
        "button",
        { type: "button", part, onClick: () => approval.onAnswer(card, part === "allow") },
        plain(words),
      );
    return createElement(
      Fragment,
      null,
      button("allow", approvalAllow()),
      button("refuse", approvalRefuse()),
    );
  };
  // A host may leave the cards out until the line is opened.
  const canOpen =
    Boolean(children) ||
    (cards ? cards.some((card) => card.kind !== "thinking" || card.body.length > 0) : Boolean(onToggle));
  const row = make(
    canOpen ? "summary" : "div",
    { part: rowPart(summary) },
    rowContent(make, summary, canOpen),
  );
  const toggled =
    onToggle &&
    ((event: { target: unknown; currentTarget: HTMLDetailsElement }) =>
      event.target === event.currentTarget && onToggle(event.currentTarget.open));
  const content = createElement(
    "div",
    { part: "content" },
    list(
      (cards ?? []).filter((card) => !asked.includes(card)),
      extras,
    ),
    children,
  );
  return createElement(
    "div",
    { className: `tool-fold ${className}`.trim(), lang: summary.lang, dir: summary.dir },
    style(),
    canOpen ? createElement("details", { onToggle: toggled }, row, content) : row,
    asked.length > 0 && list(asked, { ...extras, footer }),
  );
}

/** A turn's changed files and how it ended, from `endings` of `toolfold/cards`. */
export function Ending({ ending }: { ending: TurnEnding | undefined }): ReactElement | null {
  if (!ending || ending.line.length + ending.files.length === 0) return null;
  const files = ending.files.map(({ path, line }) =>
    make("div", { key: path, part: "file" }, [
      make("bdi", {}, [path]),
      make("bdi", { dir: "ltr" }, spansView(make, line)),
    ]),
  );
  const changed =
    files.length > 0 &&
    createElement(
      "details",
      null,
      make("summary", { part: "head" }, [
        make("span", { part: "heading" }, spansView(make, ending.filesTitle)),
        make("span", { part: "chevron" }, []),
      ]),
      files,
    );
  return createElement(
    "div",
    { className: "tool-fold", dir: "auto" },
    style(),
    make("div", { part: "ending" }, [changed, make("div", { part: "note" }, spansView(make, ending.line))]),
  );
}

type ElementProps = DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement> & {
  summary?: Line | string;
  cards?: readonly Card[] | string;
  label?: string;
  open?: boolean;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      /** A server drops properties that are objects, so give their JSON there. */
      "tool-fold": ElementProps;
    }
  }
}
