// The markup of a question, and the fields that answer it.

import type { Card, Question } from "../cards/types.js";
import { plain } from "../grammar/words.js";
import {
  type Answer,
  type Approval,
  type Host,
  keyOf,
  type Make,
  questionsOf,
  type UiEvent,
} from "./markup.js";

export const questionTitle = <Node>(make: Make<Node>, { header, text }: Question) =>
  make("bdi", { part: "title" }, [...(header ? [make("bdi", { part: "muted" }, [header]), " "] : []), text]);

/** The first question is the card's heading. */
const laterTitle = <Node>(make: Make<Node>, question: Question, card: Card) =>
  questionsOf(card)[0] === question ? [] : [make("div", {}, [questionTitle(make, question)])];

const choiceView = <Node>(make: Make<Node>, { label, description, preview }: Question["choices"][number]) =>
  make("span", {}, [
    make("bdi", {}, [label]),
    " ",
    make("bdi", { part: "muted" }, [description]),
    ...(preview ? [make("code", { part: "script block preview", dir: "ltr" }, [preview])] : []),
  ]);

/** For a question that is not answered here. */
export const questionView = <Node>(make: Make<Node>, question: Question, card: Card): Node[] => [
  ...laterTitle(make, question, card),
  make(
    "ol",
    { part: "choices" },
    question.choices.map((choice) => make("li", {}, [choiceView(make, choice)])),
  ),
];

/** A field for each choice of each question, and one for other words. */
export function fieldsView<Node>(card: Card, { locale }: Approval, { make, memory }: Host<Node>): Node[] {
  return questionsOf(card).map((question, index) => {
    const { choices, is_multiple, header, text } = question;
    const onInput = is_multiple ? undefined : clearOthers;
    const [name, type] = [`${memory.id} ${keyOf(card)} ${index}`, is_multiple ? "checkbox" : "radio"];
    const fields = choices.map((choice) =>
      make("label", { part: "choice" }, [
        make("input", { type, name, onInput }, []),
        choiceView(make, choice),
      ]),
    );
    const other = choices.length > 0 ? plain(locale.messages.questionOther()) : undefined;
    const typed = make(
      "input",
      { type: "text", part: "answer", dir: "auto", placeholder: other, "aria-label": other ?? text, onInput },
      [],
    );
    const group = {
      // A choice must not carry over to another question in the same place.
      key: JSON.stringify([index, text, choices.map(({ label }) => label)]),
      part: "question",
      role: "group",
      "aria-label": `${header} ${text}`.trim(),
    };
    return make("div", group, [...laterTitle(make, question, card), ...fields, typed]);
  });
}

/** Where a question takes one answer, only the latest looks given. */
function clearOthers({ currentTarget }: UiEvent): void {
  for (const input of (currentTarget as Element).closest("[part=question]")?.querySelectorAll("input") ??
    []) {
    if (input === currentTarget) continue;
    if (input.type === "text") input.value = "";
    else input.checked = false;
  }
}

/** Nothing if the question has no answer yet. */
export function answerIn(group: Element): Answer | undefined {
  const inputs = [...group.querySelectorAll("input")];
  const typed = inputs.pop()?.value.trim() ?? "";
  const chosen = inputs.flatMap(({ checked }, position) => (checked ? position : []));
  return typed || chosen.length > 0 ? { chosen, typed } : undefined;
}
