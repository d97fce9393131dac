// What the adapters share: a log that they write to and ask, as the Rust readers do, and where each block came from.

import { cardAt } from "../cards/maker.js";
import type { Card, CardCall } from "../cards/types.js";
import { settingsOf } from "../grammar/settings.js";
import { each, fail, get, name, string } from "../json.js";
import { APPROVED, type Entry, FINISHED, STARTED, setStatus, WAITING } from "../live/entry.js";
import { type LiveTurn, Log } from "../live/log.js";
import { foldTurns } from "../summary/fold.js";
import type { Block, Call, CoreOptions, Status, Summary } from "../types.js";

export interface AdapterOptions<Tool extends string = string> extends CoreOptions {
  /** The answer is still coming. Once it is not, a call without a result was cancelled, or is only allowed. By default, whether there is such a call. */
  streaming?: boolean;
  /** The ids of the calls that the page is running itself. They still run while the chat is idle. */
  running?: Iterable<string>;
  cwd?: string;
  /** The names of tools that have a widget of their own. No group covers their calls, which end a group as text does. */
  except?: readonly Tool[];
}

/** A run of thinking and calls. Show it in place of its first part, and skip its other parts. */
export interface Group<Call extends CardCall = CardCall> {
  summary: Summary;
  cards: Card<Call>[];
  /** The positions of the parts that it covers, in their messages. */
  parts: number[];
  /** For each of `parts`, the position of its message in the list. */
  messages: number[];
  /** For each call that waits, by its id, the id of the request for approval. */
  approvals: Record<string, string>;
}

export type Source = readonly [message: number, part: number];

export type { Entry };

/** No result has ended it, although the end of its turn may have cancelled it. */
export const isOpen = (entry: Entry) => entry.stage < FINISHED;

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
  private readonly log = new Log();
  /** For each block of each turn. */
  private readonly sources: Source[][] = [];
  /** The call that each request for approval is about. */
  private readonly approvals = new Map<string, Entry>();

  constructor() {
    this.prompt();
  }

  /** The user's message begins a turn. */
  prompt(): void {
    this.log.push({ blocks: [], active: true });
    this.sources.push([]);
  }

  private get turn(): number {
    return this.sources.length - 1;
  }

  /** Notes where the next block comes from, and gives its handle and its place. */
  private next(source: Source) {
    this.sources[this.turn]?.push(source);
    const { blocks } = this.log.turns[this.turn] as LiveTurn;
    return [this.log.entries.size, { turn: this.turn, path: [], blocks }] as const;
  }

  add(block: Block, source: Source): void {
    this.log.append(...this.next(source), block);
  }

  text(text: string | undefined, source: Source): void {
    if (text?.trim()) this.add({ type: "text", text }, source);
  }

  start(id: string | undefined, fields: Call, source: Source): Entry {
    if (!name(fields.tool))
      fail(
        `message ${source[0]}, part ${source[1]}: a tool call has no name; is this the adapter for these messages?`,
      );
    const entry = this.log.appendCall(...this.next(source), id);
    entry.call.tool_call_id ||= source.join(".");
    entry.merge(fields, STARTED);
    return entry;
  }

  /** The latest call with an id. */
  find(id: string | undefined): Entry | undefined {
    return this.log.entries.get(this.log.handles.get(id)?.slice(-1)[0] ?? "");
  }

  /** The call that a result answers. One that has ended, as by a refusal, takes no result. */
  findOpen(id: string | undefined): Entry | undefined {
    const latest = this.find(id);
    if (!latest || isOpen(latest)) return latest;
    return this.openCalls().find(({ call }) => call.tool_call_id === id);
  }

  /** Those of the last turn. */
  openCalls(): Entry[] {
    const { entries = [] } = this.log.states[this.turn] ?? {};
    return entries.filter((entry) => (entry.call as Block).type === "tool" && isOpen(entry));
  }

  isCurrent(entry: Entry): boolean {
    return entry.owner.turn === this.turn;
  }

  ask(entry: Entry | undefined, approval?: string): void {
    entry?.merge({}, WAITING);
    if (entry && approval) this.approvals.set(approval, entry);
  }

  answer(approval: string, isApproved: boolean, reason = ""): void {
    const entry = this.approvals.get(approval);
    if (entry?.stage !== WAITING) return;
    if (isApproved) entry.merge({}, APPROVED);
    else this.finish(entry, "cancelled", { result: reason });
  }

  /** With the status `running`, it gives a result so far. These libraries cancel a call only by refusing it. */
  finish(entry: Entry | undefined, status: Status, fields: Call): void {
    const outcome = status === "failed" || status === "cancelled" ? status : undefined;
    const cancellation = status === "cancelled" ? "refused" : undefined;
    entry?.merge(
      { ...fields, result: flattened(fields.result), outcome, cancellation },
      status === "running" ? STARTED : FINISHED,
    );
  }

  /** Whether some call waits for approval, and every other open one has been allowed. */
  isBetweenAnswers(): boolean {
    const stages = new Set(this.openCalls().map(({ stage }) => stage));
    return stages.has(WAITING) && stages.has(APPROVED) && !stages.has(STARTED);
  }

  /** The blocks of a sub-agent. */
  blocks(): Block[] {
    return this.log.turns.flatMap(({ blocks }) => blocks);
  }

  groups(options: AdapterOptions, streaming = options?.streaming): Group[] {
    const settings = settingsOf(options ?? {});
    this.settle(new Set(options.running), streaming);
    const kept = (block: Block): Block =>
      block.type === "tool" && options.except?.includes(block.tool ?? "")
        ? { type: "notice", text: "" }
        : block;
    const turns = this.log.turns.map(({ blocks, active }) => ({
      blocks: blocks.map(kept),
      cwd: options.cwd,
      active,
    }));
    const asked = [...this.approvals].filter(([, entry]) => entry.stage === WAITING && this.isCurrent(entry));
    let calls = 0;
    return foldTurns(turns, settings).flatMap((fold, turn) =>
      fold.groups.map(({ start, end }, index) => {
        const blocks = fold.blocks.slice(start, end);
        const sources = this.sources[turn]?.slice(start, end) ?? [];
        const own = asked.filter(([, { call }]) => blocks.includes(call as Block));
        return {
          summary: fold.summary(index),
          cards: blocks.flatMap(
            (block, at) => cardAt(fold, start + at, block.type === "tool" ? ++calls : null) ?? [],
          ),
          parts: sources.map(([, part]) => part),
          messages: sources.map(([message]) => message),
          approvals: Object.fromEntries(own.map(([id, { call }]) => [call.tool_call_id, id])),
        };
      }),
    );
  }

  /** Pauses the last turn unless it goes on, but for the calls that the page runs itself. */
  private settle(runByHost: ReadonlySet<string | undefined>, streaming: boolean | undefined): void {
    const running = this.openCalls().filter(({ stage }) => stage !== WAITING);
    if (streaming ?? running.length > 0) return;
    this.log.pause(this.turn);
    for (const { call } of running.filter(({ call }) => runByHost.has(call.tool_call_id))) {
      setStatus(call, "running");
      (this.log.turns[this.turn] as LiveTurn).active = true;
    }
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
