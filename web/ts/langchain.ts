// `toolfold/langchain`

import type { AIMessageChunk, BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type AdapterOptions, Collector, type Group } from "./adapters/collector.js";
import { fail, get, items, requireArray, string } from "./runtime/json.js";

export type { AdapterOptions, Group };

/** The groups of a list of messages, as objects or as LangGraph's JSON. A message's parts are its `tool_calls`. */
export function groups(messages: readonly BaseMessage[], options: AdapterOptions): Group[] {
  requireArray(messages, "messages");
  const all = new Collector();
  for (const [index, message] of messages.entries()) {
    const type =
      string(message.type) ??
      fail(`message ${index} has no \`type\`, such as "ai"; is it a LangChain message?`);
    if (type === "human") all.add({ type: "prompt" }, [index, 0]);
    else if (type === "ai" || type === "AIMessageChunk") addAnswer(all, message as AIMessageChunk, index);
    else if (type === "tool") {
      const { tool_call_id, content, status } = message as ToolMessage;
      all.finish(tool_call_id, { result: content, is_error: status === "error" });
    } else if (!/^(system|developer|remove)$/.test(type))
      fail(`message ${index}: this adapter cannot read the type \`${type}\``);
  }
  return all.groups(options);
}

function addAnswer(all: Collector, message: AIMessageChunk, index: number): void {
  const { content, tool_calls = [], tool_call_chunks = [], invalid_tool_calls = [] } = message;
  for (const block of typeof content === "string" ? [{ text: content }] : items(content)) {
    const [thought, text] = [
      string(get(block, "reasoning") ?? get(block, "thinking")),
      string(get(block, "text")),
    ];
    if (thought !== undefined) all.add({ type: "thinking", text: thought }, [index, 0]);
    else if (text?.trim()) all.add({ type: "text", text }, [index, 0]);
  }
  // `tool_calls` are parsed from half-streamed chunks, and half a path would name the wrong file.
  const isChunk = tool_call_chunks.length > 0;
  for (const [at, call] of (isChunk ? tool_call_chunks : tool_calls).entries())
    all.start(call.id, call.name, call.args, [index, at]);
  for (const [at, call] of (isChunk ? [] : invalid_tool_calls).entries()) {
    all.finish(all.start(call.id, call.name, call.args, [index, tool_calls.length + at]), {
      result: call.error,
      is_error: true,
    });
  }
}
