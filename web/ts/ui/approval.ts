// The buttons that answer a waiting call.

import type { Card } from "../cards/types.js";
import type { Piece } from "../grammar/rules.js";
import { plain } from "../grammar/words.js";
import { textOf } from "../text/line.js";
import { type Answer, type Approval, type Host, questionsOf, type UiEvent } from "./markup.js";
import { answerIn, fieldsView } from "./question.js";

/** The fields of any questions, the buttons, and what a screen reader is told. */
export function approvalView<Node>(card: Card, approval: Approval, host: Host<Node>): Node[] {
  const { make } = host;
  const { messages } = approval.locale;
  const questions = questionsOf(card);
  const button = (part: string, words: Piece) => {
    const onClick = ({ detail, currentTarget }: UiEvent) => {
      // The second click of a double click lands on whichever call has moved under the pointer.
      if (detail > 1) return;
      const pressed = currentTarget as Element;
      const groups = [...(pressed.closest("[part=approval]")?.querySelectorAll("[part=question]") ?? [])];
      const answers = part === "allow" ? groups.map(answerIn) : [];
      const unanswered = groups[answers.indexOf(undefined)];
      if (unanswered) return unanswered.querySelector("input")?.focus();
      // The button is about to go. On the next one, a key that is still held would answer that call too.
      pressed.closest<HTMLElement>("[part~=fold]")?.focus({ preventScroll: true });
      approval.onAnswer(card, part === "allow", answers.length > 0 ? (answers as Answer[]) : undefined);
    };
    // Its press would give that call's button the focus, and Space would then answer it.
    const onMouseDown = (event: UiEvent) => event.detail > 1 && event.preventDefault();
    return make("button", { type: "button", part, onClick, onMouseDown }, [plain(words)]);
  };
  const title = questions[0]?.text ?? textOf(card.title);
  return [
    ...fieldsView(card, approval, host),
    make("div", { key: "footer", part: "footer", role: "group", "aria-label": title }, [
      button("allow", questions.length > 0 ? messages.approvalAnswer() : messages.approvalAllow()),
      button("refuse", messages.approvalRefuse()),
    ]),
    make("span", { key: "announcement", part: "announcement", role: "alert" }, [
      `${card.state_label}: ${title}`,
    ]),
  ];
}
