// The markup of a card. It keeps one shape in every state, so that the focus and a selection outlast a change.

import type { Body, Card } from "../cards/types.js";
import { textOf } from "../text/line.js";
import type { Span } from "../types.js";
import { approvalView } from "./approval.js";
import { bodyView } from "./body.js";
import {
  box,
  chevron,
  type Host,
  INERT,
  isLongerThan,
  keyOf,
  type Make,
  questionsOf,
  spansView,
  stateView,
  titleView,
  type UiEvent,
} from "./markup.js";
import { questionTitle } from "./question.js";

const STATES = { running: "◌", waiting: "?", allowed: "○", succeeded: "✓", failed: "✕", cancelled: "–" };
/** The bodies that show without being asked for. */
const AT_ONCE: readonly Body["type"][] = ["diff", "checklist", "question", "markdown"];
const MOST_TITLE_LINES = 2;

export function cardView<Node>(card: Card, host: Host<Node>): Node {
  const { make } = host;
  const approval = card.state === "waiting" ? host.approval : undefined;
  const state = card.is_in_doubt ? "unknown" : card.state;
  const usual = make(
    "div",
    { part: `card card-${card.kind} ${state ? `card-${state}` : ""}`.trim() },
    card.title.length > 0 ? titledView(card, host) : bodiesView(card, host),
  );
  const shown = host.replace ? host.replace(card, usual) : usual;
  // The buttons stand outside the card, so that one of the host's own can be answered too.
  return make("div", { key: keyOf(card), part: approval && "approval" }, [
    shown,
    ...(approval ? approvalView(card, approval, host) : []),
  ]);
}

function titledView<Node>(card: Card, host: Host<Node>): Node[] {
  const { make } = host;
  const [question] = questionsOf(card);
  // All of a call is in view before it is allowed.
  const hasButtons = card.state === "waiting" && host.approval !== undefined;
  const isCut = card.state !== "waiting" && !question && isLongerThan(MOST_TITLE_LINES, textOf(card.title));
  const title = () => (card.has_script ? scriptView(make, card, isCut) : titleView(make, card.title));

  const body = (key: string, content: Node) => make("div", { key, part: "body" }, [content]);
  const content = bodiesView(card, host);
  if (card.arguments.length > 0) content.unshift(body("arguments", argumentsView(make, card.arguments)));
  if (isCut) content.unshift(body("title", box(make, "output", [title()])));

  const remark = hasButtons
    ? []
    : remarksOf(card).flatMap((line, index) => [
        index > 0 ? " · " : " ",
        make("bdi", { part: "note" }, spansView(make, line)),
      ]);
  const isInert = hasButtons || content.length === 0;
  const onClick = hasButtons ? (event: UiEvent) => event.preventDefault() : undefined;
  const head = make("summary", { key: "head", part: "head", onClick, ...(isInert ? INERT : {}) }, [
    markView(card, host),
    make("span", { part: "heading" }, [
      make("span", { part: isCut ? "cut" : undefined }, [question ? questionTitle(make, question) : title()]),
      ...remark,
    ]),
    ...(isInert ? [] : [chevron(make)]),
  ]);
  const action = host.action?.(card);
  return [
    make("details", { open: openness(card, host) }, [head, ...content]),
    ...(action ? [make("span", { part: "action" }, [action])] : []),
  ];
}

/** The attribute `open`, which is written only when its value changes. A new value opens a card that the reader has shut. */
function openness<Node>(card: Card, { memory: { listed, opened } }: Host<Node>): string | undefined {
  const has = (types: readonly Body["type"][]) => card.body.some(({ type }) => types.includes(type));
  const needsReading =
    card.state === "waiting" || ((card.state === "failed" || card.is_in_doubt) && has(["text"]));
  const isOpen = needsReading || has(AT_ONCE) || opened.has(keyOf(card));
  if (isOpen && listed.has(keyOf(card))) opened.add(keyOf(card));
  if (!isOpen) return undefined;
  return needsReading ? String(card.state) : "open";
}

function markView<Node>(card: Card, { make, icon }: Host<Node>): Node {
  if (card.is_in_doubt) return stateView(make, icon?.(card) ?? "•", "");
  const mark = icon?.(card) ?? (card.kind === "call" && card.state ? STATES[card.state] : undefined);
  return stateView(make, mark ?? "", mark ? card.state_label : "");
}

/** A value stands apart from its label, so that it keeps its own direction, and no line of it looks like another argument. */
function argumentsView<Node>(make: Make<Node>, all: readonly string[]): Node {
  const rows = all.map((argument) => {
    const label = /^[^:：\n]{1,60}(: |：)/.exec(argument)?.[0] ?? "";
    return make("div", { part: "argument" }, [
      make("bdi", { part: "muted" }, [label]),
      make("bdi", {}, [argument.slice(label.length)]),
    ]);
  });
  return make("div", { part: "output arguments", tabIndex: 0 }, rows);
}

/** The few words after a title: a sub-agent's line, and how the call stands or what its result comes to. */
function remarksOf({ state, body }: Card): Span[][] {
  const lines = body.flatMap((one) => (one.type === "note" || one.type === "agent" ? [one.line] : []));
  // A success without a result needs no word.
  return lines.filter((line) => state !== "succeeded" || line[0]?.role !== "muted");
}

function bodiesView<Node>(card: Card, host: Host<Node>): Node[] {
  const { make } = host;
  const counts: Record<string, number> = {};
  return [...card.body, ...card.expanded].flatMap((body) => {
    if (body.type === "note") return [];
    counts[body.type] = (counts[body.type] ?? 0) + 1;
    // A sub-agent's calls are answered below the line.
    const content =
      body.type === "agent"
        ? [
            make(
              "div",
              { part: "cards" },
              body.cards.map((one) => cardView(one, { ...host, approval: undefined })),
            ),
          ]
        : bodyView(body, card, host);
    if (content.length === 0) return [];
    return make("div", { key: `${body.type} ${counts[body.type]}`, part: "body" }, content);
  });
}

/** A title whose target is a script. One that waits, or has several lines, is a block without the brackets around it. */
function scriptView<Node>(make: Make<Node>, { title, state }: Card, isCut: boolean): Node {
  const at = title.findIndex(({ role }) => role === "target");
  const script = title[at]?.text;
  if (script === undefined) return titleView(make, title);
  const isBlock = !isCut && (state === "waiting" || script.includes("\n"));
  const code = make(
    "code",
    { key: "script", part: isBlock ? "target script block" : "target script", dir: "ltr" },
    [script],
  );
  const [before, after] = [title.slice(0, at), title.slice(at + 1)];
  if (!isBlock) return make("bdi", {}, [...spansView(make, before), code, ...spansView(make, after)]);
  const words = [...before, ...after].map(({ role, text }) => ({
    role,
    text: role === "separator" ? text.replace(/[()]/g, "") : text,
  }));
  return make("bdi", {}, [...spansView(make, words), code]);
}
