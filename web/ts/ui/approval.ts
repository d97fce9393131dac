// The buttons that answer a waiting call.

import type { Card, Question } from "../cards/types.js";
import type { Piece } from "../grammar/rules.js";
import { plain } from "../grammar/words.js";
import { textOf } from "../text/line.js";
import type { Approval, Click, Make } from "./markup.js";

export const questionsOf = ({ body }: Card) => body.filter((one): one is Question => one.type === "question");

/** The buttons, and what a screen reader is told. */
export function approvalView<Node>(make: Make<Node>, card: Card, approval: Approval): Node[] {
  const { messages } = approval.locale;
  const questions = questionsOf(card);
  const button = (part: string, words: Piece) => {
    const onClick = ({ detail, currentTarget }: Click) => {
      // The second click of a double click lands on whichever call has moved under the pointer.
      if (detail > 1) return;
      const pressed = currentTarget as Element;
      const groups = [...(pressed.closest("[part=approval]")?.querySelectorAll("[part=question]") ?? [])];
      const answers = part === "allow" ? groups.map((group, at) => answersIn(group, questions[at])) : [];
      const unanswered = groups[answers.findIndex((own) => own.length === 0)];
      if (unanswered) return unanswered.querySelector("input")?.focus();
      // The button is about to go. On the next one, a key that is still held would answer that call too.
      pressed.closest<HTMLElement>("[part~=fold]")?.focus({ preventScroll: true });
      const byQuestion = Object.fromEntries(answers.map((own, at) => [questions[at]?.text, own]));
      approval.onAnswer(card, part === "allow", answers.length > 0 ? byQuestion : undefined);
    };
    // Its press would give that call's button the focus, and Space would then answer it.
    const onMouseDown = (event: Click) => event.detail > 1 && event.preventDefault();
    return make("button", { type: "button", part, onClick, onMouseDown }, [plain(words)]);
  };
  const title = questions[0]?.text ?? textOf(card.title);
  return [
    make("div", { key: "footer", part: "footer", role: "group", "aria-label": title }, [
      button("allow", questions.length > 0 ? messages.approvalAnswer() : messages.approvalAllow()),
      button("refuse", messages.approvalRefuse()),
    ]),
    make("span", { key: "announcement", part: "announcement", role: "alert" }, [
      `${card.state_label}: ${title}`,
    ]),
  ];
}

/** Where a question takes one answer, typed words win over a choice, which can't be taken back. */
function answersIn(group: Element, question: Question | undefined): string[] {
  const given = [...group.querySelectorAll("input")].filter((input) =>
    input.type === "text" ? input.value.trim() : input.checked,
  );
  return given.slice(question?.is_multiple ? 0 : -1).map(({ value }) => value.trim());
}
