// What the adapters share: blocks that remember where they came from.

import { cardAt } from "../cards/block.js";
import type { Card } from "../cards/types.js";
import { Fold } from "../runtime/fold.js";
import { fail, get, name } from "../runtime/json.js";
import { scopeOf } from "../runtime/native.js";
import { settingsOf } from "../runtime/settings.js";
import type { Block, Call, Change, CoreOptions, Summary, ToolBlock } from "../types.js";

export interface AdapterOptions extends CoreOptions {
  /** The answer is still coming. Once it is not, a call without a result was cancelled. By default, whether there is such a call. */
  streaming?: boolean;
  cwd?: string;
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

function patchFigures(diff: string | undefined): Partial<Change> {
  const lines = (sign: RegExp) => diff?.match(sign)?.length ?? 0;
  return diff ? { added: lines(/^\+/gm), removed: lines(/^-/gm) } : {};
}

export class Collector {
  private readonly blocks: Block[] = [];
  private readonly sources: Source[] = [];
  private readonly calls = new Map<string, ToolBlock>();
  private readonly unfinished = new Set<string>();
  private readonly approvals = new Map<string, string>();

  add(block: Block, source: Source): void {
    this.blocks.push(block);
    this.sources.push(source);
  }

  start(id: string | undefined, tool: string | undefined, input: unknown, source: Source): string {
    if (!name(tool))
      fail(
        `message ${source[0]}, part ${source[1]}: a tool call has no name; is this the adapter for these messages?`,
      );
    // OpenAI's own patch tool describes its change, and has no envelope.
    const { type: op, path, diff } = (get(input, "operation") ?? {}) as Record<string, string | undefined>;
    const changes =
      tool === "apply_patch" && path ? [{ op, path, diff, ...patchFigures(diff) } as Change] : undefined;
    const call = { type: "tool", tool, tool_call_id: id || source.join("."), input, changes } as const;
    this.add(call, source);
    this.calls.set(call.tool_call_id, call);
    this.unfinished.add(call.tool_call_id);
    return call.tool_call_id;
  }

  /** News of a call that goes on. */
  update(id: string, fields: Call): void {
    Object.assign(this.calls.get(id) ?? {}, fields);
  }

  wait(id: string, approval: string): void {
    this.update(id, { outcome: "waiting" });
    this.approvals.set(id, approval);
  }

  answer(approval: string, isApproved: boolean, reason?: string): void {
    for (const [id, asked] of this.approvals) {
      if (asked !== approval) continue;
      if (isApproved) this.update(id, { outcome: undefined });
      else this.finish(id, { outcome: "not_started", result: reason });
      this.approvals.delete(id);
    }
  }

  finish(id: string, fields: Call): void {
    // The model is told of a refusal as of an error.
    const isRefused = this.calls.get(id)?.outcome === "not_started";
    this.update(id, isRefused ? { result: fields.result } : { outcome: undefined, ...fields });
    this.unfinished.delete(id);
    this.approvals.delete(id);
  }

  groups(options: AdapterOptions, streaming = options?.streaming): Group[] {
    const settings = settingsOf(options ?? {});
    const running = [...this.unfinished].filter((id) => !this.approvals.has(id));
    const active = streaming ?? running.length > 0;
    if (!active) for (const id of running) this.update(id, { outcome: "cancelled" });
    const fold = new Fold(
      this.blocks,
      scopeOf({ active, runningIds: running, cwd: options.cwd }),
      settings,
      () => false,
    );
    let calls = 0;
    return fold.groups.map(({ start, end }, index) => {
      const cards = this.blocks
        .slice(start, end)
        .flatMap((block, at) => cardAt(fold, start + at, block.type === "tool" ? ++calls : null) ?? []);
      const sources = this.sources.slice(start, end);
      const approvals = Object.fromEntries(
        [...this.approvals].filter(([id]) => cards.some((card) => card.id === id)),
      );
      return {
        summary: fold.summary(index),
        cards,
        parts: sources.map(([, part]) => part),
        messages: sources.map(([message]) => message),
        approvals,
      };
    });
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
