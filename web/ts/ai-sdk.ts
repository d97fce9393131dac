// `toolfold/ai-sdk`

import type { DynamicToolUIPart, ModelMessage, ToolResultPart, ToolUIPart, UIMessage } from "ai";
import {
  type AdapterOptions,
  Collector,
  type Group,
  refuseForeign,
  type Source,
} from "./adapters/collector.js";
import { each, requireArray } from "./runtime/json.js";
import type { Call } from "./types.js";

export type { AdapterOptions, Group };

type Message = UIMessage | ModelMessage;
type Part = UIMessage["parts"][number] | Exclude<ModelMessage["content"], string>[number];

/** The groups of a `UIMessage`, or of a list of them or of `ModelMessage`s. */
export function groups(messages: Message | readonly Message[], options: AdapterOptions): Group[] {
  const all = new Collector();
  for (const [index, message] of (each(messages) as Message[]).entries()) {
    refuseForeign(message, [index, 0], "parts");
    const content = "parts" in message ? message.parts : message.content;
    const parts: readonly Part[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
    requireArray(parts, `parts in message ${index}`);
    if (message.role === "user") all.add({ type: "prompt" }, [index, 0]);
    else if (message.role !== "system")
      for (const [at, part] of parts.entries()) addPart(all, part, [index, at]);
  }
  return all.groups(options);
}

function addPart(all: Collector, part: Part, source: Source): void {
  if (part.type === "text" || part.type === "reasoning")
    all.add({ type: part.type === "text" ? "text" : "thinking", text: part.text }, source);
  else if ("state" in part && "toolCallId" in part) addUiCall(all, part, source);
  else if (part.type === "tool-call") all.start(part.toolCallId, part.toolName, part.input, source);
  else if (part.type === "tool-result") all.finish(part.toolCallId, resultOf(part.output));
  else if (part.type === "tool-approval-request") all.wait(part.toolCallId, part.approvalId);
  else if (part.type === "tool-approval-response") all.answer(part.approvalId, part.approved, part.reason);
  else refuseForeign(part, source);
}

function addUiCall(all: Collector, part: ToolUIPart | DynamicToolUIPart, source: Source): void {
  const tool = part.type === "dynamic-tool" ? part.toolName : part.type.slice("tool-".length);
  // Half a path would name the wrong file.
  const id = all.start(
    part.toolCallId,
    tool,
    part.state === "input-streaming" ? undefined : part.input,
    source,
  );
  if (part.approval) all.wait(id, part.approval.id);
  if (part.approval?.approved !== undefined)
    all.answer(part.approval.id, part.approval.approved, part.approval.reason);
  if (part.state === "output-available" && part.preliminary) all.update(id, { result: part.output });
  else if (part.state === "output-available") all.finish(id, { result: part.output });
  else if (part.state === "output-error") all.finish(id, { result: part.errorText, is_error: true });
  else if (part.state === "output-denied")
    all.finish(id, { result: part.approval?.reason, outcome: "not_started" });
}

function resultOf(output: ToolResultPart["output"]): Call {
  if (output.type === "execution-denied") return { outcome: "not_started", result: output.reason };
  return { result: output.value, is_error: output.type.startsWith("error") };
}
