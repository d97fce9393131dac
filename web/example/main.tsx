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

const BUTTON = "rounded-md border border-zinc-500/40 px-3 py-1.5 disabled:opacity-40";

function Chat(): ReactElement {
  const [locale, setLocale] = useState(en);
  const chat = useChat({
    transport,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = chat.status === "streaming" || chat.status === "submitted";
  // The SDK refuses a new message while a call has no answer.
  const isAsking = chat.messages
    .at(-1)
    ?.parts.some((part) => "state" in part && part.state === "approval-requested");
  const messages = chat.messages.map((message) => {
    const all = groups(message, { locale, streaming: isBusy && message === chat.messages.at(-1) });
    return message.parts.map((part, index) => {
      const [key, group] = [`${message.id} ${index}`, all.find(({ parts }) => parts[0] === index)];
      if (!group)
        return (
          part.type === "text" && (
            <p
              key={key}
              className={message.role === "user" ? "ms-auto w-fit rounded-xl bg-zinc-500/15 px-3 py-2" : ""}
            >
              {part.text}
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
      {chat.error && (
        <p role="alert" className="text-red-500">
          {chat.error.message}
        </p>
      )}
      <button
        type="button"
        className={BUTTON}
        disabled={isBusy || isAsking}
        onClick={() => chat.sendMessage({ text: "Plan my trip for the warmer city." })}
      >
        Plan my trip
      </button>{" "}
      <button type="button" className={BUTTON} onClick={() => setLocale(locale === en ? zh : en)}>
        English / 中文
      </button>
    </>
  );
}

createRoot(document.querySelector("main") as HTMLElement).render(<Chat />);
