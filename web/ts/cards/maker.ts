// The card of any block.

import { adopt } from "../live/log.js";
import type { Facts } from "../runtime/facts.js";
import { Fold } from "../runtime/fold.js";
import { count, keyword, name } from "../runtime/json.js";
import { childrenOf, instant, isFinished, scopeOf } from "../runtime/native.js";
import { isBlank, push } from "../runtime/text.js";
import { capitalize, duration, separate, write } from "../runtime/words.js";
import type { Block, Call, NoticeBlock, TextBlock } from "../types.js";
import { callCard } from "./call.js";
import { cleanCard } from "./clean.js";
import type { Card } from "./types.js";

function card(kind: Card["kind"], fields: Partial<Card>): Card {
  const unknown = {
    block: null,
    id: null,
    tool: null,
    number: null,
    state: null,
    level: null,
    started_at: null,
    duration_ms: null,
  };
  return cleanCard({ kind, ...unknown, title: [], body: [], expanded: [], arguments: [], ...fields });
}

export const promptCard = (text: string, fields?: Partial<Card>) =>
  card("prompt", { ...fields, body: [{ type: "text", text, role: "prompt", preview: "start" }] });

/** Nothing for a blank reply. */
export function cardAt(fold: Fold, position: number, number: number | null): Card | undefined {
  const block = fold.blocks[position] as Block;
  if (block.type === "tool") {
    const facts = fold.facts[position] as Facts;
    const [own, agent] = [callCard(block, facts, fold), subAgent(block, facts, fold)];
    if (agent)
      own.body.unshift({
        type: "agent",
        line: agent.line(0).spans,
        cards: agent.blocks.flatMap((_, child) => cardAt(agent, child, null) ?? []),
      });
    return card("call", { ...own, block: position, number });
  }
  if (block.type === "notice") return card("notice", { ...notice(block, fold), block: position });
  const text = name(block.text) ?? "";
  const timed = { block: position, started_at: instant((block as TextBlock).started_at) ?? null };
  if (block.type === "prompt") return promptCard(text, timed);
  const fields = { ...timed, duration_ms: count(block.duration_ms) ?? null };
  if (block.type === "thinking") return card("thinking", { ...fields, ...thinking(text, position, fold) });
  return isBlank(text) ? undefined : card("reply", { ...fields, body: [{ type: "markdown", text }] });
}

/** A call's children, folded as a turn of their own. */
export function subAgent(call: Call, { status }: Facts, { scope, settings }: Fold): Fold | undefined {
  const children = adopt(childrenOf(call), scope);
  if (children.length === 0) return undefined;
  // What still runs or waits under a finished call never will finish.
  const own = scopeOf({
    cwd: scope.cwd,
    ...(isFinished(status) ? { status: "interrupted" } : { active: true }),
  });
  return new Fold(children, own, settings, () => false, true);
}

function thinking(text: string, position: number, { blocks, facts, scope, settings }: Fold): Partial<Card> {
  const { language } = settings;
  const { messages } = language;
  const isLive = scope.active && position === blocks.length - 1;
  // The title also speaks for the thinking right before.
  let total: number | undefined;
  for (let at = position; facts[at] === "thinking" || facts[at] === "blank"; at--) {
    const own = facts[at] === "thinking" ? count((blocks[at] as TextBlock).duration_ms) : undefined;
    if (own !== undefined) total = (total ?? 0) + own;
  }
  const time = total === undefined ? undefined : duration(total, language);
  const words = isLive
    ? [time ? messages.thinkingFor(time) : messages.lineThinking(), messages.lineEllipsis()]
    : time
      ? messages.thoughtFor(time)
      : messages.lineThought();
  return {
    state: isLive ? "running" : "succeeded",
    title: capitalize(write([], "muted", words), language),
    body: isBlank(text) ? [] : [{ type: "text", text, role: "muted", preview: "end" }],
  };
}

function notice(block: NoticeBlock, { settings }: Fold): Partial<Card> {
  const { messages } = settings.language;
  const [given, topic, text] = [keyword(block.level), keyword(block.topic), name(block.text)?.trim()];
  const level = given === "warning" || given === "error" ? given : "info";
  const role = level === "info" ? "muted" : level === "warning" ? "cancelled" : "failed";
  const topics = new Map([["retry", messages.noticeRetry], ["compaction", messages.noticeCompaction], ["rewind", messages.noticeRewind]]);
const title = write([], role, topics.get(topic)?.());
  return { level, title: text ? push(separate(title, messages.lineNoteSeparator()), role, text) : title };
}
