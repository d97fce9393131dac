// What the views share. They describe their markup once, for React, the element and a string alike, and every piece has a
// `part` to style it by.

import type { Card, Question } from "../cards/types.js";
import type { Language } from "../grammar/rules.js";
import type { Span } from "../types.js";

export type Attributes = Record<string, string | number | true | undefined | ((event: UiEvent) => void)>;

/** Makes a node. A string among its children is text. */
export type Make<Node> = (tag: string, attributes: Attributes, children: readonly (Node | string)[]) => Node;

/** What React's events and the DOM's have in common. */
export interface UiEvent {
  detail: number;
  currentTarget: EventTarget | null;
  preventDefault(): void;
}

/** The answer to one question: the positions of the choices that were made, and any words that were typed. */
export interface Answer {
  chosen: number[];
  typed: string;
}

/** Puts each call that waits for approval in view, with two buttons in this language. */
export interface Approval {
  locale: Language;
  /** For a call that asks questions, `answers` has one for each, in their order. */
  onAnswer: (card: Card, isApproved: boolean, answers?: Answer[]) => void;
}

/** What a fold keeps between two renders, so that nothing moves under the reader. Each set holds cards' keys. */
export interface Memory {
  /** Tells its fields from those of the page's other folds. */
  id: string;
  /** Those that have been in view in the list since it was opened. One that then waits is answered there. */
  listed: Set<string>;
  /** Those of them that have opened by themselves, and so never shut by themselves. */
  opened: Set<string>;
  /** Those whose output has scrolled from its end. */
  fromEnd: Set<string>;
}

export const newMemory = (id = ""): Memory => ({
  id,
  listed: new Set(),
  opened: new Set(),
  fromEnd: new Set(),
});

export const questionsOf = ({ body }: Card) => body.filter((one): one is Question => one.type === "question");

export const keyOf = (card: Card) => `${card.block} ${card.id}`;

/** How a host draws, and what it adds to the cards. */
export interface Host<Node> {
  make: Make<Node>;
  memory: Memory;
  /** For text that changes as it streams, where a plain string would lose its selection. */
  streamed?: (text: string) => Node;
  icon?: (card: Card) => Node | undefined;
  action?: (card: Card) => Node | undefined;
  replace?: (card: Card, usual: Node) => Node;
  /** `path` is the file of a line of a diff, or `.json` for a result. */
  highlight?: (code: string, path: string) => Node | undefined;
  approval?: Approval;
}

export const spansView = <Node>(make: Make<Node>, spans: readonly Span[]) =>
  spans.map(({ role, text }) => make(role === "target" ? "bdi" : "span", { part: role }, [text]));

/** It takes the direction of its own first word, and its figures run from left to right in any language. */
export function titleView<Node>(make: Make<Node>, spans: readonly Span[]): Node {
  const start = spans.findIndex(({ role }) => role === "added");
  const end = spans.findIndex(({ role }) => role === "removed") + 1;
  if (start < 0 || end <= start) return make("bdi", {}, spansView(make, spans));
  const figures = make("bdi", { dir: "ltr" }, spansView(make, spans.slice(start, end)));
  return make("bdi", {}, [
    ...spansView(make, spans.slice(0, start)),
    figures,
    ...spansView(make, spans.slice(end)),
  ]);
}

export const chevron = <Node>(make: Make<Node>) => make("span", { key: "chevron", part: "chevron" }, []);

/** A mark for the eye, and words for a screen reader. */
export const stateView = <Node>(make: Make<Node>, mark: Node | string, label: string) =>
  make("span", label ? { part: "icon", role: "img", "aria-label": label } : { part: "icon" }, [mark]);

/** For a row or a head that can't be opened or shut now. It stays the same element, and so keeps the focus. */
export const INERT = { tabIndex: -1, "aria-disabled": "true" };

/** It may scroll, so the keyboard must reach it. */
export const box = <Node>(make: Make<Node>, part: string, children: readonly (Node | string)[]) =>
  make("div", { part, dir: "ltr", tabIndex: 0 }, children);

/** Whether a text would take more than about this many lines of a narrow chat. */
export const isLongerThan = (lines: number, text: string) =>
  text.length > lines * 80 || text.split("\n").length > lines;
