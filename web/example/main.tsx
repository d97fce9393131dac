import { useChat } from "@ai-sdk/react";
import { DirectChatTransport, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { type ReactElement, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { agent, type TravelMessage } from "./agent.js";
import ar from "./grammar/ar.js";
import en from "./grammar/en.js";
import zh from "./grammar/zh.js";
import { Message } from "./message.js";

const transport = new DirectChatTransport({ agent });

const ENGLISH = { locale: en, name: "English", request: "Plan my trip to the warmer city" };
const LANGUAGES = [
  ENGLISH,
  { locale: zh, name: "中文", request: "帮我安排去更暖和的城市" },
  { locale: ar, name: "العربية", request: "خطّط رحلتي إلى المدينة الأدفأ" },
];

const BUTTON =
  "rounded-md border border-zinc-500/40 px-3 py-1.5 disabled:opacity-40 aria-pressed:bg-zinc-500/20";

function Chat(): ReactElement {
  const [{ locale, request }, setLanguage] = useState(ENGLISH);
  const chat = useChat<TravelMessage>({
    transport,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  useEffect(() => {
    Object.assign(document.documentElement, { lang: locale.tag, dir: locale.dir });
  }, [locale]);
  const last = chat.messages.at(-1);
  const isBusy = chat.status === "streaming" || chat.status === "submitted";
  // The SDK refuses a new message while a call has no answer.
  const isAsking = last?.parts.some((part) => "state" in part && part.state === "approval-requested");
  return (
    <>
      <div className="flex gap-2">
        {LANGUAGES.map((one) => (
          <button
            key={one.name}
            type="button"
            lang={one.locale.tag}
            className={BUTTON}
            aria-pressed={one.locale === locale}
            onClick={() => setLanguage(one)}
          >
            {one.name}
          </button>
        ))}
      </div>
      {chat.messages.map((message) => (
        <Message
          key={message.id}
          message={message}
          locale={locale}
          streaming={isBusy && message === last}
          onAnswer={chat.addToolApprovalResponse}
        />
      ))}
      {chat.error && (
        <p role="alert" className="text-red-500">
          {chat.error.message}
        </p>
      )}
      <button
        type="button"
        className={BUTTON}
        disabled={isBusy || isAsking}
        onClick={() => chat.sendMessage({ text: request })}
      >
        {request}
      </button>
    </>
  );
}

createRoot(document.querySelector("main") as HTMLElement).render(<Chat />);
