// `toolfold/ag-ui`

import type { Message } from "@ag-ui/core";
import { type AdapterOptions, Collector, type Group, refuseForeign } from "./adapters/collector.js";
import { items, requireArray } from "./runtime/json.js";

export type { AdapterOptions, Group };

/** The groups of a list of messages. A message's parts are its `toolCalls`. */
export function groups(messages: readonly Message[], options: AdapterOptions): Group[] {
  requireArray(messages, "messages");
  const all = new Collector();
  for (const [index, message] of messages.entries()) {
    for (const one of [message, ...items(message.content)])
      refuseForeign(one as object, [index, 0], "toolCalls");
    if (message.role === "user") all.add({ type: "prompt" }, [index, 0]);
    if (message.role === "reasoning") all.add({ type: "thinking", text: message.content }, [index, 0]);
    if (message.role === "tool")
      all.finish(message.toolCallId, {
        result: message.content || message.error,
        is_error: Boolean(message.error),
      });
    if (message.role !== "assistant") continue;
    if (message.content?.trim()) all.add({ type: "text", text: message.content }, [index, 0]);
    for (const [at, call] of (message.toolCalls ?? []).entries())
      all.start(call.id, call.function?.name, call.function?.arguments, [index, at]);
  }
  return all.groups(options);
}
