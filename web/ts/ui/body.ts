// The markup of what stands under a card's title.

import type { Body, Card, Diff } from "../cards/types.js";
import { textOf } from "../text/line.js";
import type { Span } from "../types.js";
import { indented } from "./indent.js";
import { box, chevron, type Host, isLongerThan, keyOf, spansView, stateView, titleView } from "./markup.js";
import { questionView } from "./question.js";

const TASKS = { pending: "○", active: "◐", done: "✓", cancelled: "✕" };
const SIGNS = { context: " ", added: "+", removed: "−", gap: "⋯" };
const MOST_PROSE_LINES = 8;

export function bodyView<Node>(
  body: Exclude<Body, { type: "note" | "agent" }>,
  card: Card,
  host: Host<Node>,
): Node[] {
  const { make } = host;
  const line = (spans: readonly Span[], part: string) => make("div", { part }, spansView(make, spans));
  switch (body.type) {
    case "text": {
      const text = body.text.replace(/^\s*\n/, "").trimEnd();
      return [
        card.kind === "call"
          ? outputView({ ...body, text }, card, host)
          : proseView(text, `reply ${body.role}`, card, host),
      ];
    }
    case "markdown":
      return [proseView(body.text, "reply", card, host)];
    case "list":
      return [
        box(
          make,
          "output",
          body.lines.map((spans) => line(spans, "line")),
        ),
      ];
    case "diff":
      return [
        make("div", { part: "note" }, [titleView(make, body.title)]),
        ...(body.lines.length > 0 ? [box(make, "output diff", diffRows(body, host))] : []),
        line(body.note, "note"),
      ];
    case "checklist":
      return body.tasks.map(({ text, state, state_label }) =>
        make("div", { part: `task task-${state}` }, [
          stateView(make, TASKS[state], state_label),
          make("bdi", {}, [text]),
        ]),
      );
    case "question":
      return card.state === "waiting" && host.approval ? [] : questionView(make, body, card);
  }
}

function outputView<Node>(
  { text, role, preview }: Extract<Body, { type: "text" }>,
  card: Card,
  host: Host<Node>,
): Node {
  const { make, memory, highlight, streamed } = host;
  const json = indented(text);
  const shown = (json && highlight?.(json, ".json")) ?? streamed?.(json ?? text) ?? json ?? text;
  // A box that changed its end would lose its scroll position.
  if (preview === "end") memory.fromEnd.add(keyOf(card));
  const part = memory.fromEnd.has(keyOf(card)) ? "output from-end" : "output";
  return box(make, part, [make("div", { part: role, dir: "auto" }, [shown])]);
}

/** A long prompt or reply shows its start, and opens to the rest. */
function proseView<Node>(text: string, part: string, card: Card, { make, streamed }: Host<Node>): Node {
  const prose = make("span", { part, dir: "auto" }, [streamed?.(text) ?? text]);
  const folds = card.kind !== "thinking" && card.state !== "waiting" && isLongerThan(MOST_PROSE_LINES, text);
  return folds
    ? make("details", { part: "long" }, [make("summary", { part: "head" }, [prose, chevron(make)])])
    : prose;
}

function diffRows<Node>({ lines, path }: Diff, { make, highlight }: Host<Node>): Node[] {
  return lines.map(({ mark, number, text }) => {
    const coloured = mark === "gap" ? undefined : highlight?.(textOf(text), path);
    return make("div", { part: `line line-${mark}` }, [
      ...(number === null ? [] : [make("span", { part: "number" }, [String(number)])]),
      make("span", { part: "sign" }, [SIGNS[mark]]),
      make("span", {}, coloured ? [coloured] : spansView(make, text)),
    ]);
  });
}
