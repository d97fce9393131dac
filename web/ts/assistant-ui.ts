// `toolfold/assistant-ui`

import type { ThreadMessage } from "@assistant-ui/react";
import { type AdapterOptions, Collector, type Group, refuseForeign } from "./adapters/collector.js";
import { requireArray } from "./runtime/json.js";

export type { AdapterOptions, Group };

/** The groups of a message. Its status says whether it still streams. */
export function groups(message: Pick<ThreadMessage, "content" | "status">, options: AdapterOptions): Group[] {
  const all = new Collector();
  requireArray(message?.content, "parts as the message's `content`");
  const status = message.status?.type;
  for (const [index, part] of message.content.entries()) {
    if (part.type === "text" || part.type === "reasoning")
      all.add({ type: part.type === "text" ? "text" : "thinking", text: part.text }, [0, index]);
    else if (part.type !== "tool-call") refuseForeign(part, [0, index]);
    else {
      // `args` is parsed from half-streamed text, and half a path would name the wrong file.
      const id = all.start(part.toolCallId, part.toolName, part.argsText || part.args, [0, index]);
      const { approval } = part;
      if (approval || status === "requires-action") all.wait(id, approval?.id ?? id);
      if (approval?.approved !== undefined) all.answer(approval.id, approval.approved, approval.reason);
      if (part.result !== undefined && approval?.approved !== false)
        all.finish(id, { result: part.result, is_error: part.isError });
    }
  }
  return all.groups(
    options,
    options?.streaming ?? (status && status !== "requires-action" ? status === "running" : undefined),
  );
}
