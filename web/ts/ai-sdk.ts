// `toolfold/ai-sdk`

import type { DynamicToolUIPart, ModelMessage, ToolResultPart, ToolUIPart, UIMessage } from "ai";
import {
  type AdapterOptions,
  Collector,
  type Entry,
  flattened,
  type Group,
  isOpen,
  refuseForeign,
  type Source,
  unknownStatus,
} from "./adapters/collector.js";
import { providerCall, providerResult } from "./adapters/provider-tools.js";
import type { CardCall } from "./cards/types.js";
import { each, requireArray, toText } from "./json.js";
import type { Call, Status } from "./types.js";

export type { AdapterOptions, Group };

type Message = UIMessage | ModelMessage;
type Part = UIMessage["parts"][number] | Exclude<ModelMessage["content"], string>[number];

type UiCall = ToolUIPart | DynamicToolUIPart;

/** The calls that a message or a list of them can hold, told apart by their `tool`. An input is absent while it streams. */
export type CallOf<M> = CallOfOne<M extends readonly (infer One)[] ? One : M>;

type CallOfOne<M> =
  M extends UIMessage<infer _Metadata, infer _Data, infer Tools>
    ? {
        [Name in keyof Tools & string]: { tool: Name; input?: Tools[Name]["input"]; result?: unknown };
      }[keyof Tools & string]
    : CardCall;

type ToolOf<M> = NonNullable<CallOf<M>["tool"]>;

/** The groups of a `UIMessage`, or of a list of them or of `ModelMessage`s. It takes versions 6 and 7 of the SDK. */
export function groups<M extends Message | readonly Message[]>(
  messages: M,
  options: AdapterOptions<NoInfer<ToolOf<M>>>,
): Group<CallOf<M>>[] {
  const all = new Collector();
  for (const [index, message] of (each(messages) as Message[]).entries()) {
    refuseForeign(message, [index, 0], "parts");
    const content = "parts" in message ? message.parts : message.content;
    const parts: readonly Part[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
    requireArray(parts, `parts in message ${index}`);
    const told = new Set<Entry>();
    if (message.role === "user") all.prompt();
    else if (message.role !== "system")
      for (const [at, part] of parts.entries()) addPart(all, part, [index, at], told);
  }
  return all.groups(options) as Group<CallOf<M>>[];
}

function addPart(all: Collector, part: Part, source: Source, told: Set<Entry>): void {
  // Version 6 has no such part.
  if ((part.type as string) === "steering-message") all.add({ type: "prompt" }, source);
  else if (part.type === "text") all.text(part.text, source);
  else if (part.type === "reasoning") all.add({ type: "thinking", text: part.text }, source);
  else if ("state" in part && "toolCallId" in part) addUiCall(all, part, source, told);
  else if (part.type === "tool-call")
    all.start(part.toolCallId, providerCall(part.toolName, part.input), source);
  else if (part.type === "tool-result") addResult(all, part, source);
  else if (part.type === "tool-approval-request") all.ask(all.find(part.toolCallId), part.approvalId);
  else if (part.type === "tool-approval-response") all.answer(part.approvalId, part.approved, part.reason);
  else refuseForeign(part, source);
}

/** `told` has the calls of this message so far. */
function addUiCall(all: Collector, part: UiCall, source: Source, told: Set<Entry>): void {
  const tool = part.type === "dynamic-tool" ? part.toolName : part.type.slice("tool-".length);
  const input = part.input ?? ("rawInput" in part ? part.rawInput : undefined);
  // Half a path would name the wrong file.
  const call: Call =
    part.state === "input-streaming" ? { tool: providerCall(tool, input).tool } : providerCall(tool, input);
  if (part.title) call.title = part.title;
  const earlier = all.find(part.toolCallId);
  const isKnown = earlier && isRestated(all, earlier, call, part, told.has(earlier));
  const entry = isKnown ? earlier : all.start(part.toolCallId, call, source);
  if (isKnown) all.finish(entry, "running", call);
  told.add(entry);
  switch (part.state) {
    case "input-streaming":
    case "input-available":
      break;
    case "approval-requested":
    case "approval-responded":
      all.ask(entry, part.approval.id);
      if (part.state === "approval-responded")
        all.answer(part.approval.id, part.approval.approved, part.approval.reason);
      break;
    case "output-available":
      finish(all, entry, part.preliminary ? "running" : "succeeded", part.output);
      break;
    case "output-error":
      finish(all, entry, "failed", part.errorText);
      break;
    case "output-denied":
      finish(all, entry, "cancelled", part.approval?.reason);
      break;
    default:
      unknownStatus((part as UiCall).state, source);
  }
}

/** A later message may repeat a call, in the same state or a newer one. Once it has ended, its id may be another's. */
function isRestated(
  all: Collector,
  earlier: Entry,
  call: Call,
  part: UiCall,
  isOfSameMessage: boolean,
): boolean {
  if (earlier.call.tool !== call.tool) return false;
  const isAlike = () => toText(earlier.call.input) === toText(call.input);
  if (isOpen(earlier))
    return all.isCurrent(earlier) || earlier.call.input == null || call.input == null || isAlike();
  const given = part.output ?? part.errorText ?? part.approval?.reason;
  const result = flattened(providerResult(call, given)[0].result);
  return (
    !isOfSameMessage && all.isCurrent(earlier) && isAlike() && toText(earlier.call.result) === toText(result)
  );
}

function addResult(all: Collector, { toolCallId, output }: ToolResultPart, source: Source): void {
  const entry = all.findOpen(toolCallId);
  if (!entry) return;
  if (output.type === "execution-denied") finish(all, entry, "cancelled", output.reason);
  else if (/^error-(text|json)$/.test(output.type)) finish(all, entry, "failed", output.value);
  else if (/^(text|json|content)$/.test(output.type)) finish(all, entry, "succeeded", output.value);
  else unknownStatus(output.type, source);
}

function finish(all: Collector, entry: Entry, status: Status, result: unknown): void {
  const [fields, hasFailed] = providerResult(entry.call, result);
  all.finish(entry, hasFailed ? "failed" : status, fields);
}
