// The markup of lines and cards, once for React and for the element. Every piece has a `part` to style it by.

import type { Body, Card, Diff } from "../cards/types.js";
import type { Line, Span } from "../types.js";

/** Makes a node. A string among its children is text. */
export type Make<Node> = (
  tag: string,
  attributes: Record<string, string | number>,
  children: readonly (Node | string)[],
) => Node;

/** What a host adds to the cards. */
export interface Extras<Node> {
  icon?: (card: Card) => Node | undefined;
  action?: (card: Card) => Node | undefined;
  footer?: (card: Card) => Node | undefined;
  replace?: (card: Card, usual: Node) => Node;
}

const STATES = { running: "◌", waiting: "?", succeeded: "✓", failed: "✕", cancelled: "–" };
const TASKS = { pending: "○", active: "◐", done: "✓", cancelled: "✕" };
const SIGNS = { context: " ", added: "+", removed: "−", gap: "⋯" };

export const spansView = <Node>(make: Make<Node>, spans: readonly Span[]) =>
  spans.map(({ role, text }) => make(role === "target" ? "bdi" : "span", { part: role }, [text]));

export const rowPart = (line: Line | undefined) => (line?.live ? "row live" : "row");

/** The label, the notes, the badge and the chevron. */
export function rowContent<Node>(
  make: Make<Node>,
  { label, spans }: Pick<Line, "label" | "spans">,
  canOpen = true,
): Node[] {
  let length = 0;
  const labelEnd = spans.findIndex(({ text }) => {
    length += text.length;
    return length > label.length;
  });
  const tail = labelEnd < 0 ? [] : spans.slice(labelEnd);
  const badgeStart = tail.findIndex(({ role }) => role === "added");
  return [
    make("span", { part: "label" }, spansView(make, spans.slice(0, spans.length - tail.length))),
    make("span", { part: "notes" }, spansView(make, badgeStart < 0 ? tail : tail.slice(0, badgeStart - 1))),
    ...(badgeStart < 0
      ? []
      : [
          make("span", { part: "badge" }, [
            make("bdi", { dir: "ltr" }, spansView(make, tail.slice(badgeStart))),
          ]),
        ]),
    ...(canOpen ? [make("span", { part: "chevron" }, [])] : []),
  ];
}

export function cardView<Node>(make: Make<Node>, card: Card, extras: Extras<Node> = {}): Node {
  const slot = (part: string, node: Node | string | null | undefined) =>
    node ? [make("span", { part }, [node])] : [];
  const bodies = (all: readonly Body[]) =>
    all.map((body, index) =>
      make("div", { key: `${body.type} ${index}`, part: "body" }, bodyView(make, body, extras)),
    );
  const more = bodies([
    ...card.arguments.map((text): Body => ({ type: "text", text, role: "muted", preview: "start" })),
    ...card.expanded,
  ]);
  const mark = card.kind === "call" && card.state ? STATES[card.state] : undefined;
  const title = [
    ...slot("icon", extras.icon?.(card) ?? mark),
    make("span", { part: "heading" }, spansView(make, card.title)),
  ];
  const head =
    more.length > 0
      ? make("details", {}, [
          make("summary", { part: "head" }, [...title, make("span", { part: "chevron" }, [])]),
          ...more,
        ])
      : make("div", { part: "head" }, title);
  const usual = make("div", { part: `card card-${card.kind} ${card.state ? `card-${card.state}` : ""}` }, [
    ...(card.title.length > 0
      ? [make("div", { part: "top" }, [head, ...slot("action", extras.action?.(card))])]
      : []),
    make("div", { part: "bodies" }, bodies(card.body)),
    ...slot("footer", extras.footer?.(card)),
  ]);
  return make("div", { key: `${card.block} ${card.id}` }, [
    extras.replace ? extras.replace(card, usual) : usual,
  ]);
}

function bodyView<Node>(make: Make<Node>, body: Body, extras: Extras<Node>): Node[] {
  const line = (spans: readonly Span[], part = "note") => make("div", { part }, spansView(make, spans));
  // It may scroll, so the keyboard must reach it.
  const box = (part: string, children: (Node | string)[]) =>
    make("div", { part, dir: "ltr", tabIndex: 0 }, children);
  switch (body.type) {
    case "text": {
      const text = make("div", { part: body.role, dir: "auto" }, [body.text.trimEnd()]);
      return [box(body.preview === "end" ? "output from-end" : "output", [text])];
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
        line(body.title),
        ...(body.lines.length > 0 ? [box("output diff", diffRows(make, body))] : []),
        line(body.note),
      ];
    case "checklist":
      return body.tasks.map(({ text, state }) =>
        make("div", { part: `task task-${state}` }, [
          make("span", { part: "icon" }, [TASKS[state]]),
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
        make("span", { part: "chevron" }, []),
      ]);
      return [
        make("details", {}, [
          row,
          make(
            "div",
            { part: "cards" },
            body.cards.map((card) => cardView(make, card, extras)),
          ),
        ]),
      ];
    }
  }
}

function diffRows<Node>(make: Make<Node>, { lines }: Diff): Node[] {
  return lines.map(({ mark, number, text }) =>
    make("div", { part: `line line-${mark}` }, [
      ...(number === null ? [] : [make("span", { part: "number" }, [String(number)])]),
      make("span", { part: "sign" }, [SIGNS[mark]]),
      make("span", {}, spansView(make, text)),
    ]),
  );
}
