// The markup of lines and cards, once for React and for the element. Every piece has a `part` to style it by.

import type { Body, Card, Diff } from "../cards/types.js";
import type { Language, Piece } from "../grammar/rules.js";
import { plain } from "../grammar/words.js";
import { textOf } from "../text/line.js";
import type { Line, Span } from "../types.js";
import { indented } from "./indent.js";

/** Makes a node. A string among its children is text. */
export type Make<Node> = (
  tag: string,
  attributes: Record<string, string | number | ((event: Click) => void)>,
  children: readonly (Node | string)[],
) => Node;

/** What React's events and the DOM's have in common. */
export interface Click {
  detail: number;
  currentTarget: EventTarget | null;
  preventDefault(): void;
}

/** Puts each call that waits for approval below the line, with two buttons in this language. */
export interface Approval {
  locale: Language;
  onAnswer: (card: Card, isApproved: boolean) => void;
}

/** What a host adds to the cards. */
export interface Extras<Node> {
  icon?: (card: Card) => Node | undefined;
  action?: (card: Card) => Node | undefined;
  replace?: (card: Card, usual: Node) => Node;
  /** `path` is the file of a line of a diff, or `.json` for a result. */
  highlight?: (code: string, path: string) => Node | undefined;
  approval?: Approval;
}

const STATES = { running: "◌", waiting: "?", allowed: "○", succeeded: "✓", failed: "✕", cancelled: "–" };
const TASKS = { pending: "○", active: "◐", done: "✓", cancelled: "✕" };
const SIGNS = { context: " ", added: "+", removed: "−", gap: "⋯" };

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

export const rowPart = (line: Line | undefined) => (line?.live ? "row live" : "row");

const chevron = <Node>(make: Make<Node>) => make("span", { part: "chevron" }, []);

/** The label, the notes, the badge and the chevron. */
export function rowContent<Node>(
  make: Make<Node>,
  { label, spans }: Pick<Line, "label" | "spans">,
  canOpen: boolean,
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
  if (canOpen) content.push(chevron(make));
  return content;
}

/** The cards that wait, a sub-agent's too. It makes no finished card's body. */
export function waitingCards(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => {
    if (card.state === "waiting") return [card];
    const bodies = card.state === "running" ? card.body : [];
    return bodies.flatMap((body) => (body.type === "agent" ? waitingCards(body.cards) : []));
  });
}

export const hasContent = (card: Card) => card.kind !== "thinking" || card.body.length > 0;

/** A mark for the eye, and words for a screen reader. */
const stateView = <Node>(make: Make<Node>, mark: Node | string, label: string) =>
  make("span", label ? { part: "icon", role: "img", "aria-label": label } : { part: "icon" }, [mark]);

export function cardView<Node>(make: Make<Node>, card: Card, extras: Extras<Node> = {}): Node {
  const approval = card.state === "waiting" ? extras.approval : undefined;
  const bodies = (all: readonly Body[]) =>
    all.map((body, index) =>
      make("div", { key: `${body.type} ${index}`, part: "body" }, bodyView(make, body, card, extras)),
    );
  const listed = make("div", { part: "output", dir: "ltr", tabIndex: 0 }, [
    make("div", { part: "muted" }, [card.arguments.join("\n")]),
  ]);
  const given = card.arguments.length > 0 ? [make("div", { key: "arguments", part: "body" }, [listed])] : [];
  // All of a call is in view before it is allowed, and the line has already said that it waits.
  const isWaiting = card.state === "waiting";
  const own = approval ? card.body.filter((body) => body.type !== "note") : card.body;
  const more = isWaiting ? [] : [...given, ...bodies(card.expanded)];

  const mark = extras.icon?.(card) ?? (card.kind === "call" && card.state ? STATES[card.state] : undefined);
  const title = [
    make("span", { part: "heading" }, [
      card.has_script ? scriptView(make, card) : titleView(make, card.title),
    ]),
  ];
  if (mark) title.unshift(stateView(make, mark, card.state_label));
  const head =
    more.length > 0
      ? make("details", {}, [make("summary", { part: "head" }, [...title, chevron(make)]), ...more])
      : make("div", { part: "head" }, title);
  const action = extras.action?.(card);
  const parts = [
    make("div", { key: "bodies", part: "bodies" }, isWaiting ? [...given, ...bodies(own)] : bodies(own)),
  ];
  if (card.title.length > 0)
    parts.unshift(
      make(
        "div",
        { key: "top", part: "top" },
        action ? [head, make("span", { part: "action" }, [action])] : [head],
      ),
    );
  const usual = make(
    "div",
    { part: `card card-${card.kind} ${card.state ? `card-${card.state}` : ""}` },
    parts,
  );
  const shown = extras.replace ? extras.replace(card, usual) : usual;
  const key = `${card.block} ${card.id}`;
  if (!approval) return make("div", { key }, [shown]);
  // The buttons stand outside the card, so that one of the host's own can be answered too.
  const announcement = make("span", { part: "announcement", role: "alert" }, [
    `${card.state_label}: ${textOf(card.title)}`,
  ]);
  return make("div", { key, part: "approval" }, [shown, buttons(make, card, approval), announcement]);
}

/** A title whose target is a script. One that waits, or has several lines, is a block without the brackets around it. */
function scriptView<Node>(make: Make<Node>, { title, state }: Card): Node {
  const at = title.findIndex(({ role }) => role === "target");
  const script = title[at]?.text;
  if (script === undefined) return titleView(make, title);
  const isBlock = state === "waiting" || script.includes("\n");
  const code = make("code", { part: isBlock ? "target script block" : "target script", dir: "ltr" }, [
    script,
  ]);
  const [before, after] = [title.slice(0, at), title.slice(at + 1)];
  if (!isBlock) return make("bdi", {}, [...spansView(make, before), code, ...spansView(make, after)]);
  const words = [...before, ...after].map(({ role, text }) => ({
    role,
    text: role === "separator" ? text.replace(/[()]/g, "") : text,
  }));
  return make("span", {}, [titleView(make, words), code]);
}

function buttons<Node>(make: Make<Node>, card: Card, { locale: { messages }, onAnswer }: Approval): Node {
  const button = (part: string, words: Piece) => {
    const onClick = ({ detail, currentTarget }: Click) => {
      // The second click of a double click lands on whichever call has moved under the pointer.
      if (detail > 1) return;
      // The button is about to go. On the next one, a key that is still held would answer that call too.
      (currentTarget as Element).closest<HTMLElement>("[part~=fold]")?.focus({ preventScroll: true });
      onAnswer(card, part === "allow");
    };
    // Its press would give that call's button the focus, and Space would then answer it.
    const onMouseDown = (event: Click) => event.detail > 1 && event.preventDefault();
    return make("button", { type: "button", part, onClick, onMouseDown }, [plain(words)]);
  };
  return make("div", { key: "footer", part: "footer", role: "group", "aria-label": textOf(card.title) }, [
    button("allow", messages.approvalAllow()),
    button("refuse", messages.approvalRefuse()),
  ]);
}

function bodyView<Node>(make: Make<Node>, body: Body, card: Card, extras: Extras<Node>): Node[] {
  const line = (spans: readonly Span[], part = "note") => make("div", { part }, spansView(make, spans));
  // It may scroll, so the keyboard must reach it.
  const box = (part: string, children: (Node | string)[]) =>
    make("div", { part, dir: "ltr", tabIndex: 0 }, children);
  switch (body.type) {
    case "text": {
      const given = body.text.replace(/^\s*\n/, "").trimEnd();
      if (card.kind !== "call") return [make("div", { part: `reply ${body.role}`, dir: "auto" }, [given])];
      const json = indented(given);
      const text = json === undefined ? given : (extras.highlight?.(json, ".json") ?? json);
      return [
        box(body.preview === "end" ? "output from-end" : "output", [
          make("div", { part: body.role, dir: "auto" }, [text]),
        ]),
      ];
    }
    case "markdown":
      return [make("div", { part: "reply", dir: "auto" }, [body.text])];
    case "note":
      return [line(body.line)];
    case "list":
      return [
        box(
          "output",
          body.lines.map((spans) => line(spans, "line")),
        ),
      ];
    case "diff":
      return [
        make("div", { part: "note" }, [titleView(make, body.title)]),
        ...(body.lines.length > 0 ? [box("output diff", diffRows(make, body, extras))] : []),
        line(body.note),
      ];
    case "checklist":
      return body.tasks.map(({ text, state, state_label }) =>
        make("div", { part: `task task-${state}` }, [
          stateView(make, TASKS[state], state_label),
          make("bdi", {}, [text]),
        ]),
      );
    case "question": {
      const choices = body.choices.map(({ label, description }) =>
        make("li", {}, [make("bdi", {}, [label]), " ", make("bdi", { part: "muted" }, [description])]),
      );
      return [make("div", { dir: "auto" }, [body.text]), make("ol", { part: "choices" }, choices)];
    }
    case "agent": {
      const row = make("summary", { part: "row" }, [
        make("span", { part: "label" }, spansView(make, body.line)),
        chevron(make),
      ]);
      const cards = body.cards.map((one) => cardView(make, one, { ...extras, approval: undefined }));
      return [make("details", {}, [row, make("div", { part: "cards" }, cards)])];
    }
  }
}

function diffRows<Node>(make: Make<Node>, { lines, path }: Diff, { highlight }: Extras<Node>): Node[] {
  return lines.map(({ mark, number, text }) => {
    const coloured = mark === "gap" ? undefined : highlight?.(textOf(text), path);
    return make("div", { part: `line line-${mark}` }, [
      ...(number === null ? [] : [make("span", { part: "number" }, [String(number)])]),
      make("span", { part: "sign" }, [SIGNS[mark]]),
      make("span", {}, coloured ? [coloured] : spansView(make, text)),
    ]);
  });
}
