// `toolfold/langchain`

import type { AIMessageChunk, BaseMessage, ToolMessage } from "@langchain/core/messages";
import {
  type AdapterOptions,
  Collector,
  type Group,
  type Source,
  unknownStatus,
} from "./adapters/collector.js";
import { any, fail, get, items, requireArray, string } from "./json.js";

export type { AdapterOptions, Group };

/** The groups of a list of messages, as objects or as LangGraph's JSON. A message's parts are its `tool_calls`. */
export function groups(messages: readonly BaseMessage[], options: AdapterOptions): Group[] {
  requireArray(messages, "messages");
  const all = new Collector();
  for (const [index, message] of messages.entries()) {
    const type =
      string(message.type) ??
      fail(`message ${index} has no \`type\`, such as "ai"; is it a LangChain message?`);
    if (type === "human") all.prompt();
    else if (type === "ai" || type === "AIMessageChunk") addAnswer(all, message as AIMessageChunk, index);
    else if (type === "tool") {
      addResult(all, (message as ToolMessage).tool_call_id, message, message.content, [index, 0]);
    } else if (!/^(system|developer|remove)$/.test(type))
      fail(`message ${index}: this adapter cannot read the type \`${type}\``);
  }
  return all.groups(options);
}

function addResult(all: Collector, id: unknown, fields: unknown, result: unknown, source: Source): void {
  const given = get(fields, "status") ?? "success";
  if (given !== "success" && given !== "error") unknownStatus(given, source);
  const decision = ["additional_kwargs", "lc_data", "decision"].reduce(get, fields);
  // A reviewer's own words stand in for a call that never ran.
  const isRefused =
    decision === "reject" ||
    decision === "respond" ||
    string(result)?.startsWith("User rejected the tool call");
  const status = given === "error" ? "failed" : "succeeded";
  all.finish(all.findOpen(string(id)), isRefused ? "cancelled" : status, { result });
}

function addAnswer(all: Collector, message: AIMessageChunk, index: number): void {
  const { content, tool_calls = [], tool_call_chunks = [], invalid_tool_calls = [] } = message;
  const source = [index, 0] as const;
  const reasoning = string(get(message.additional_kwargs, "reasoning_content"));
  if (reasoning) all.add({ type: "thinking", text: reasoning }, source);
  const listed = new Set<unknown>(
    [...tool_calls, ...tool_call_chunks, ...invalid_tool_calls].map(({ id }) => id),
  );
  for (const block of typeof content === "string" ? [{ text: content }] : items(content)) {
    const type = string(get(block, "type")) ?? "text";
    const id = string(any(block, ["call_id", "id"]));
    if (type === "thinking" || type === "reasoning")
      all.add({ type: "thinking", text: string(any(block, ["thinking", "reasoning", "text"])) }, source);
    else if (type === "text") all.text(string(get(block, "text") ?? block), source);
    else if (/^(server_)?tool_(call|use)$/.test(type) && !listed.has(id))
      all.start(id, { tool: string(get(block, "name")), input: any(block, ["args", "input"]) }, source);
    else if (/^server_tool_(call_)?result$/.test(type))
      addResult(all, any(block, ["tool_call_id", "toolCallId"]), block, get(block, "output"), source);
    else if (type.endsWith("_tool_result")) {
      // Anthropic's own block, where the message keeps the provider's form.
      const result = get(block, "content");
      const hasFailed = string(get(result, "type"))?.endsWith("_error");
      all.finish(all.findOpen(string(get(block, "tool_use_id"))), hasFailed ? "failed" : "succeeded", {
        result,
      });
    }
  }
  // `tool_calls` are parsed from half-streamed chunks, and half a path would name the wrong file.
  const isChunk = tool_call_chunks.length > 0;
  for (const [at, call] of (isChunk ? tool_call_chunks : tool_calls).entries())
    all.start(call.id, { tool: call.name, input: call.args }, [index, at]);
  for (const [at, call] of (isChunk ? [] : invalid_tool_calls).entries()) {
    const entry = all.start(call.id, { tool: call.name, input: call.args }, [index, tool_calls.length + at]);
    all.finish(entry, "failed", { result: call.error });
  }
}
