// `toolfold/assistant-ui`

import type { ThreadMessage } from "@assistant-ui/react";
import {
  type AdapterOptions,
  Collector,
  type Group,
  isOpen,
  refuseForeign,
  type Source,
} from "./adapters/collector.js";
import { requireArray } from "./json.js";

export type { AdapterOptions, Group };

type Message = Pick<ThreadMessage, "content" | "status">;
type CallPart = Extract<Message["content"][number], { type: "tool-call" }>;

/** A sub-agent below many others is not opened, which bounds all recursion. */
const DEEPEST = 32;

/** The groups of a message. Its status says whether it still streams. */
export function groups(message: Message, options: AdapterOptions): Group[] {
  const all = new Collector();
  addMessage(all, message, 0);
  const status = message.status?.type;
  // `requires-action` is the status of any message with a call that lacks its result, so it says nothing.
  const isStreaming = status && status !== "requires-action" ? status === "running" : undefined;
  // Nothing is sent on until every request for approval has its answer.
  return all.groups(
    options,
    options?.streaming ?? isStreaming ?? (all.isBetweenAnswers() ? false : undefined),
  );
}

function addMessage(all: Collector, message: Message, depth: number): void {
  requireArray(message?.content, "parts as the message's `content`");
  for (const [index, part] of message.content.entries()) {
    if (part.type === "text") all.text(part.text, [0, index]);
    else if (part.type === "reasoning") all.add({ type: "thinking", text: part.text }, [0, index]);
    else if (part.type === "tool-call") addCall(all, part, [0, index], depth);
    else refuseForeign(part, [0, index]);
  }
}

function addCall(all: Collector, part: CallPart, source: Source, depth: number): void {
  const agent = new Collector();
  for (const inner of depth < DEEPEST ? (part.messages ?? []) : [])
    if (inner.role === "assistant") addMessage(agent, inner, depth + 1);
  // `args` is parsed from half-streamed text, and half a path would name the wrong file.
  const call = { tool: part.toolName, input: part.argsText || part.args, children: agent.blocks() };
  const entry = all.start(part.toolCallId, call, source);
  const { approval, result } = part;
  if (approval || part.interrupt) all.ask(entry, approval?.id);
  if (approval?.approved !== undefined || approval?.resolution)
    all.answer(approval.id, approval.approved === true, approval.reason);
  if (result === undefined || !isOpen(entry)) return;
  if (part.isPreliminary) all.finish(entry, "running", { result });
  else all.finish(entry, part.isError ? "failed" : "succeeded", { result });
}
