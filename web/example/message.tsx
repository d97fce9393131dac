import { memo } from "react";
import { groups } from "toolfold/ai-sdk";
import type { Language } from "toolfold/core";
import { ToolFold } from "toolfold/react";
import type { TravelMessage } from "./agent.js";

interface MessageProps {
  message: TravelMessage;
  locale: Language;
  streaming: boolean;
  onAnswer: (answer: { id: string; approved: boolean }) => void;
}

/** With `memo`, a token costs only the message that it belongs to. */
export const Message = memo(function Message({ message, locale, streaming, onAnswer }: MessageProps) {
  const all = groups(message, { locale, streaming });
  const bubble = message.role === "user" ? "ms-auto w-fit rounded-xl bg-zinc-500/15 px-3 py-2" : "";
  return message.parts.map((part, index) => {
    const [key, group] = [`${message.id} ${index}`, all.find(({ parts }) => parts[0] === index)];
    if (!group)
      return (
        part.type === "text" && (
          <p key={key} className={bubble}>
            <bdi>{part.text}</bdi>
          </p>
        )
      );
    return (
      <ToolFold
        key={key}
        summary={group.summary}
        cards={group.cards}
        approval={{
          locale,
          onAnswer: ({ id }, approved) => onAnswer({ id: group.approvals[id ?? ""] ?? "", approved }),
        }}
      />
    );
  });
});
