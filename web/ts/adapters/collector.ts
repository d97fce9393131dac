// What the adapters share: turns whose blocks remember where they came from. It follows the rules of the Rust readers.

import { cardAt } from "../cards/maker.js";
import type { Card } from "../cards/types.js";
import { settingsOf } from "../grammar/settings.js";
import { each, fail, get, name, string } from "../json.js";
import { isFinished, type LiveCall, STATUS } from "../model/native.js";
import { foldTurns } from "../summary/fold.js";
import type { Block, Call, CoreOptions, Status, Summary } from "../types.js";

export interface AdapterOptions extends CoreOptions {
  /** The answer is still coming. Once it is not, a call without a result was cancelled, or is only allowed. By default, whether there is such a call. */
  streaming?: boolean;
  /** The ids of the calls that the page is running itself. They still run while the chat is idle. */
  running?: Iterable<string>;
  cwd?: string;
  /** The names of tools that have a widget of their own. No group covers their calls, which end a group as text does. */
  except?: readonly string[];
}

/** A run of thinking and calls. Show it in place of its first part, and skip its other parts. */
export interface Group {
  summary: Summary;
  cards: Card[];
  /** The positions of the parts that it covers, in their messages. */
  parts: number[];
  /** For each of `parts`, the position of its message in the list. */
  messages: number[];
  /** For each call that waits, by its id, the id of the request for approval. */
  approvals: Record<string, string>;
}

export type Source = readonly [message: number, part: number];

export interface Entry {
  call: LiveCall & { type: "tool" };
  turn: number;
  /** The id of its open request for approval. */
  approval?: string;
  isAllowed?: boolean;
  /** The position of the last message that told of it. */
  message?: number;
}

const statusOf = ({ call }: Entry) => call[STATUS] as Status;
export const isOpen = (entry: Entry) => !isFinished(statusOf(entry));

/** Blocks that are all text become one text. */
export function flattened(result: unknown): unknown {
  const texts = each(result).map((part) =>
    string(get(part, "type"))?.endsWith("text") ? string(get(part, "text")) : undefined,
  );
  return texts.includes(undefined) || (Array.isArray(result) && texts.length === 0)
    ? result
    : texts.join("\n");
}

export class Collector {
  private turn = { blocks: [] as Block[], sources: [] as Source[] };
  private readonly turns = [this.turn];
  private readonly entries: Entry[] = [];
  private readonly byId = new Map<string | undefined, Entry>();
  private readonly byApproval = new Map<string, Entry>();

  /** The user's message begins a turn. */
  prompt(): void {
    this.turn = { blocks: [], sources: [] };
    this.turns.push(this.turn);
  }

  add(block: Block, source: Source): void {
    this.turn.blocks.push(block);
    this.turn.sources.push(source);
  }

  text(text: string | undefined, source: Source): void {
    if (text?.trim()) this.add({ type: "text", text }, source);
  }

  start(id: string | undefined, fields: Call, source: Source): Entry {
    if (!name(fields.tool))
      fail(
        `message ${source[0]}, part ${source[1]}: a tool call has no name; is this the adapter for these messages?`,
      );
    const call = {
      ...fields,
      type: "tool",
      tool_call_id: id || source.join("."),
      [STATUS]: "running",
    } as const;
    const entry = { call, turn: this.turns.length - 1 };
    this.add(call, source);
    this.entries.push(entry);
    this.byId.set(id, entry);
    return entry;
  }

  /** The latest call with an id. */
  find(id: string | undefined): Entry | undefined {
    return this.byId.get(id);
  }

  /** The call that a result answers. One that has ended, as by a refusal, takes no result. */
  findOpen(id: string | undefined): Entry | undefined {
    const latest = this.find(id);
    if (!latest || isOpen(latest)) return latest;
    return this.entries.find(
      (entry) => entry.call.tool_call_id === id && isOpen(entry) && this.isCurrent(entry),
    );
  }

  isCurrent(entry: Entry): boolean {
    return entry.turn === this.turns.length - 1;
  }

  ask(entry: Entry | undefined, approval?: string): void {
    if (!entry || !isOpen(entry) || entry.isAllowed) return;
    entry.call[STATUS] = "waiting";
    entry.approval = approval;
    if (approval) this.byApproval.set(approval, entry);
  }

  answer(approval: string, isApproved: boolean, reason?: string): void {
    const entry = this.byApproval.get(approval);
    if (!entry || statusOf(entry) !== "waiting") return;
    entry.isAllowed = isApproved;
    this.finish(entry, isApproved ? "running" : "cancelled", isApproved ? {} : { result: reason ?? "" });
  }

  /** With the status `running`, it gives a result so far. */
  finish(entry: Entry | undefined, status: Status, fields: Call): void {
    if (!entry) return;
    Object.assign(entry.call, fields, { [STATUS]: status });
    if ("result" in fields) entry.call.result = flattened(fields.result);
  }

  /** Whether some call waits for approval, and every other open one has been allowed. */
  isBetweenAnswers(): boolean {
    const open = this.entries.filter(isOpen);
    const waiting = open.filter((entry) => statusOf(entry) === "waiting");
    return (
      waiting.length > 0 &&
      waiting.length < open.length &&
      open.every((entry) => entry.isAllowed || statusOf(entry) === "waiting")
    );
  }

  /** The blocks of a sub-agent. */
  blocks(): Block[] {
    return this.turns.flatMap(({ blocks }) => blocks);
  }

  groups(options: AdapterOptions, streaming = options?.streaming): Group[] {
    const settings = settingsOf(options ?? {});
    const isActive = this.settle(new Set(options.running), streaming);
    const kept = (block: Block): Block =>
      block.type === "tool" && options.except?.includes(block.tool ?? "")
        ? { type: "notice", text: "" }
        : block;
    const turns = this.turns.map(({ blocks }, index) => ({
      blocks: blocks.map(kept),
      cwd: options.cwd,
      active: isActive && index === this.turns.length - 1,
    }));
    const approvals = new Map<unknown, string | undefined>(
      this.entries.map((entry) => [entry.call, statusOf(entry) === "waiting" ? entry.approval : undefined]),
    );
    let calls = 0;
    return foldTurns(turns, settings).flatMap((fold, turn) =>
      fold.groups.map(({ start, end }, index) => {
        const blocks = fold.blocks.slice(start, end);
        const sources = this.turns[turn]?.sources.slice(start, end) ?? [];
        const asked = blocks.flatMap((block) =>
          approvals.get(block) ? [[(block as Call).tool_call_id, approvals.get(block)]] : [],
        );
        return {
          summary: fold.summary(index),
          cards: blocks.flatMap(
            (block, at) => cardAt(fold, start + at, block.type === "tool" ? ++calls : null) ?? [],
          ),
          parts: sources.map(([, part]) => part),
          messages: sources.map(([message]) => message),
          approvals: Object.fromEntries(asked),
        };
      }),
    );
  }

  /** Cancels the calls that will get no result, marks those that are only allowed, and returns whether the last turn goes on. */
  private settle(runByHost: ReadonlySet<string | undefined>, streaming: boolean | undefined): boolean {
    const open = this.entries.filter(isOpen);
    const running = open.filter((entry) => this.isCurrent(entry) && statusOf(entry) === "running");
    const goesOn = streaming ?? running.length > 0;
    const isRunByHost = ({ call }: Entry) => runByHost.has(call.tool_call_id);
    for (const entry of open) {
      if (this.isCurrent(entry) && (goesOn || statusOf(entry) === "waiting" || isRunByHost(entry))) continue;
      const mayYetStart = this.isCurrent(entry) && entry.isAllowed && entry.call.result == null;
      entry.call[STATUS] = mayYetStart ? "allowed" : "cancelled";
    }
    return goesOn || running.some(isRunByHost);
  }
}

/** Calls in another library's shape would otherwise be left out without a word. */
export function refuseForeign(value: object, source: Source, ownKey = ""): void {
  const type = String((value as { type?: unknown }).type);
  const key = ["tool_calls", "toolCalls", "toolInvocations", "parts"].find(
    (one) => one !== ownKey && (value as Record<string, unknown[]>)[one]?.length,
  );
  const found =
    key ?? (/^(tool|function|dynamic-tool)([-_]|$)/.test(type) && type !== "tool" ? type : undefined);
  if (found)
    fail(`message ${source[0]}: this adapter cannot read \`${found}\`; is it the one for these messages?`);
}

export function unknownStatus(word: unknown, source: Source): never {
  return fail(`message ${source[0]}: a call has the unknown status "${word}"`);
}
