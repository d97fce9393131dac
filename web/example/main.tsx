import { useChat } from "@ai-sdk/react";
import { DirectChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { type ReactElement, useState } from "react";
import { createRoot } from "react-dom/client";
import { groups } from "toolfold/ai-sdk";
import { ToolFold } from "toolfold/react";
import { agent } from "./agent.js";
import en from "./grammar/en.js";
import zh from "./grammar/zh.js";

const transport = new DirectChatTransport({ agent });

function Chat(): ReactElement {
  const [locale, setLocale] = useState(en);
  const chat = useChat({
    transport,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = chat.status === "streaming" || chat.status === "submitted";
  const messages = chat.messages.map((message) => {
    const all = groups(message, { locale, streaming: isBusy && message === chat.messages.at(-1) });
    return message.parts.map((part, index) => {
      const [key, group] = [`${message.id} ${index}`, all.find(({ parts }) => parts[0] === index)];
      if (!group) return part.type === "text" && <p key={key}>{part.text}</p>;
      return (
        <ToolFold
          key={key}
          summary={group.summary}
          cards={group.cards}
          approval={{
            locale,
            onAnswer: ({ id }, approved) =>
              chat.addToolApprovalResponse({ id: group.approvals[id ?? ""] ?? "", approved }),
          }}
        />
      );
    });
  });
  return (
    <>
      {messages}
      <button
        type="button"
        disabled={isBusy}
        onClick={() => chat.sendMessage({ text: "Plan my trip for the warmer city." })}
      >
        Plan my trip
      </button>{" "}
      <button type="button" onClick={() => setLocale(locale === en ? zh : en)}>
        English / 中文
      </button>
    </>
  );
}

createRoot(document.querySelector("main") as HTMLElement).render(<Chat />);
