// The card of any block.

import type { Settings } from "../grammar/settings.js";
import { capitalize, duration, separate, write } from "../grammar/words.js";
import { count, keyword, name } from "../json.js";
import { adopt } from "../live/log.js";
import { cancellationOf, childrenOf, instant, isFinished, scopeOf } from "../model/native.js";
import { lazyField, once } from "../once.js";
import type { Facts } from "../summary/facts.js";
import { Fold } from "../summary/fold.js";
import { isBlank, push, trim } from "../text/line.js";
import { withoutUnfinished } from "../text/secrets/index.js";
import type { Block, Call, NoticeBlock, TextBlock } from "../types.js";
import { callCard, callHead } from "./call.js";
import { cleanCard, type Fields } from "./clean.js";
import type { Card } from "./types.js";

function card(kind: Card["kind"], settings: Settings, fields: Fields): Card {
  const unknown = {
    block: null,
    id: null,
    tool: null,
    number: null,
    state: null,
    state_label: "",
    is_in_doubt: false,
    cancellation: null,
    note: null,
    level: null,
    started_at: null,
    duration_ms: null,
  };
  return cleanCard(
    { kind, ...unknown, title: [], body: [], expanded: [], arguments: [], has_script: false, ...fields },
    settings,
  );
}

export const promptCard = (text: string, settings: Settings, fields?: Partial<Card>) =>
  card("prompt", settings, { ...fields, body: [{ type: "text", text, role: "prompt", preview: "start" }] });

/** Nothing for a blank reply. */
export function cardAt(fold: Fold, position: number, number: number | null): Card | undefined {
  const block = fold.blocks[position] as Block;
  if (block.type === "tool") {
    return lazyCallCard(block, fold.facts[position] as Facts, fold, number);
  }
  if (block.type === "notice")
    return card("notice", fold.settings, { ...notice(block, fold), block: position });
  const isStreaming = fold.scope.active && position === fold.blocks.length - 1 && block.type !== "prompt";
  const given = name(block.text) ?? "";
  const text = isStreaming ? withoutUnfinished(given, fold.settings) : given;
  const timed = { block: position, started_at: instant((block as TextBlock).started_at) ?? null };
  if (block.type === "prompt") return promptCard(text, fold.settings, timed);
  const fields = { ...timed, duration_ms: count(block.duration_ms) ?? null };
  if (block.type === "thinking")
    return card("thinking", fold.settings, { ...fields, ...thinking(text, position, fold) });
  return isBlank(given)
    ? undefined
    : card("reply", fold.settings, { ...fields, body: [{ type: "markdown", text }] });
}

/** The fields that take work are made when one is first read, which a closed fold never does. */
function lazyCallCard(call: Call, facts: Facts, fold: Fold, number: number | null): Card {
  // A live call goes on changing.
  const given = { ...call };
  const { settings } = fold;
  const head = card("call", settings, {
    ...callHead(given, facts, settings.language.messages),
    block: facts.position,
    number,
    cancellation: facts.status === "cancelled" ? whyCancelled(given, facts.position, fold, number) : null,
  });
  const whole = once(() => {
    const [own, agent] = [callCard(given, facts, fold), subAgent(given, facts, fold)];
    const cards = agent?.blocks.flatMap((_, child) => cardAt(agent, child, null) ?? []) ?? [];
    if (agent) own.body.unshift({ type: "agent", line: agent.line(0).spans, cards });
    return card("call", settings, { ...own, state: facts.status });
  });
  for (const key of ["title", "body", "expanded", "arguments", "has_script", "note"] as const)
    lazyField(head, key, () => whole()[key]);
  return Object.defineProperty(head, "call", {
    value: { tool: given.tool, input: given.input, result: given.result },
  });
}

/** A sub-agent's calls have no number, and no record of how their own turn ended. */
function whyCancelled(call: Call, position: number, { blocks, scope }: Fold, number: number | null) {
  const isAgents = (block: Block) =>
    (block.type === "text" || block.type === "thinking") && !isBlank(name(block.text) ?? "");
  const isInterrupted =
    number !== null && scope.status === "interrupted" && !blocks.slice(position).some(isAgents);
  return cancellationOf(call) ?? (isInterrupted ? "interrupted" : null);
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
  const [given, topic, text] = [keyword(block.level), keyword(block.topic), trim(name(block.text) ?? "")];
  const level = given === "warning" || given === "error" ? given : "info";
  const role = level === "info" ? "muted" : level === "warning" ? "cancelled" : "failed";
  const topics = new Map([
    ["retry", messages.noticeRetry],
    ["compaction", messages.noticeCompaction],
    ["rewind", messages.noticeRewind],
  ]);
  const title = write([], role, topics.get(topic)?.());
  // A longer text of a compaction is its summary, which only the detail view shows.
  if (topic === "compaction" && /\n|^.{81}/su.test(text))
    return { level, title, expanded: [{ type: "text", text, role, preview: "start" }] };
  return { level, title: text ? push(separate(title, messages.lineNoteSeparator()), role, text) : title };
}
