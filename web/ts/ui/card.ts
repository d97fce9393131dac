// The markup of a card. It keeps one shape in every state, so that the focus and a selection outlast a change.

import type { Body, Card } from "../cards/types.js";
import { textOf } from "../text/line.js";
import type { Span } from "../types.js";
import { approvalView, questionsOf } from "./approval.js";
import { bodyView } from "./body.js";
import {
  box,
  chevron,
  type Host,
  isLongerThan,
  keyOf,
  type Make,
  spansView,
  stateView,
  titleView,
} from "./markup.js";

const STATES = { running: "◌", waiting: "?", allowed: "○", succeeded: "✓", failed: "✕", cancelled: "–" };
/** The bodies that show without being asked for. */
const AT_ONCE: readonly Body["type"][] = ["diff", "checklist", "question", "markdown"];
const MOST_TITLE_LINES = 2;

export function cardView<Node>(card: Card, host: Host<Node>): Node {
  const { make } = host;
  const approval = card.state === "waiting" ? host.approval : undefined;
  const usual = make(
    "div",
    { part: `card card-${card.kind} ${card.state ? `card-${card.state}` : ""}`.trim() },
    card.title.length > 0 ? titledView(card, host) : bodiesView(card, host),
  );
  const shown = host.replace ? host.replace(card, usual) : usual;
  // The buttons stand outside the card, so that one of the host's own can be answered too.
  return make("div", { key: keyOf(card), part: approval && "approval" }, [
    shown,
    ...(approval ? approvalView(make, card, approval) : []),
  ]);
}

function titledView<Node>(card: Card, host: Host<Node>): Node[] {
  const { make } = host;
  const [question] = questionsOf(card);
  // All of a call is in view before it is allowed.
  const isWaiting = card.state === "waiting";
  const isCut = !isWaiting && !question && isLongerThan(MOST_TITLE_LINES, textOf(card.title));
  const title = () => (card.has_script ? scriptView(make, card, isCut) : titleView(make, card.title));
  const heading = question ? make("bdi", { part: "title" }, [question.text]) : title();

  const body = (key: string, content: Node) => make("div", { key, part: "body" }, [content]);
  const content = bodiesView(card, host);
  if (card.arguments.length > 0 && !question) {
    const lines = card.arguments.map((argument) => make("div", { dir: "auto" }, [argument]));
    content.unshift(body("arguments", make("div", { part: "output arguments", tabIndex: 0 }, lines)));
  }
  if (isCut) content.unshift(body("title", box(make, "output", [title()])));

  const mark = host.icon?.(card) ?? (card.kind === "call" && card.state ? STATES[card.state] : undefined);
  const remark = remarkOf(card, isWaiting && host.approval !== undefined);
  const isEmpty = content.length === 0;
  const head = make(
    "summary",
    {
      key: "head",
      part: "head",
      tabIndex: isEmpty ? -1 : undefined,
      "aria-disabled": isEmpty ? "true" : undefined,
    },
    [
      stateView(make, mark ?? "", mark ? card.state_label : ""),
      make("span", { part: "heading" }, [
        make("span", { part: isCut ? "cut" : undefined }, [heading]),
        ...(remark.length > 0 ? [" ", make("bdi", { part: "note" }, spansView(make, remark))] : []),
      ]),
      ...(isEmpty ? [] : [chevron(make)]),
    ],
  );
  const isOpen =
    isWaiting ||
    (card.state === "failed" && card.body.some(({ type }) => type === "text")) ||
    card.body.some(({ type }) => AT_ONCE.includes(type));
  const action = host.action?.(card);
  return [
    make("details", { open: isOpen || undefined }, [head, ...content]),
    ...(action ? [make("span", { part: "action" }, [action])] : []),
  ];
}

/** The few words after a title: how the call stands, what its result comes to, or a sub-agent's line. */
function remarkOf({ state, body }: Card, hasButtons: boolean): readonly Span[] {
  const line =
    body.flatMap((one) => (one.type === "note" || one.type === "agent" ? [one.line] : []))[0] ?? [];
  // The buttons say that it waits, and a success without a result needs no word.
  return hasButtons || (state === "succeeded" && line[0]?.role === "muted") ? [] : line;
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
