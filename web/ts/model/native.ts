// The native format, checked and completed.

import { count, each, fail, get, isObject, isTrue, items, keyword, name, string } from "../json.js";
import type { Badge, Block, Call, Cancellation, Change, Status, Turn } from "../types.js";

/** Where a live transcript keeps a call's status, which it knows better than the fields can say. */
export const STATUS = Symbol.for("toolfold.status");

export type LiveCall = Call & { [STATUS]?: Status };

/** What a turn says of all its blocks. */
export interface Scope {
  cwd: string | undefined;
  active: boolean;
  /** Empty while it has none. */
  status: string;
  running: ReadonlySet<string | undefined>;
  spawnNames: readonly unknown[];
  files: readonly Recorded[];
}

export interface Recorded {
  path: string;
  op: Change["op"];
  figures: Badge | undefined;
  diff: string | undefined;
  movedFrom: string | undefined;
}

const TYPES = /^(tool|text|thinking|notice|prompt)$/;

/** The items of a list of objects. `path` names the list in an error. */
function list<T>(
  value: unknown,
  path: string,
  read: (item: object, path: () => string) => T | undefined,
): T[] {
  if (value != null && !Array.isArray(value)) fail(`${path.replace(/\w+$/, "`$&`")} must be a list`);
  const all: T[] = [];
  let index = -1;
  const place = () => `${path}[${index}]: `;
  for (const item of items(value)) {
    index++;
    if (item == null) continue;
    const one = isObject(item) ? read(item, place) : fail(`${place()}expected an object`);
    if (one) all.push(one);
  }
  return all;
}

/** Without those of unknown types. */
export function blocksOf(value: unknown, path = "blocks"): Block[] {
  return list(value, path, (item, place) => {
    const given = (item as Block).type;
    const block =
      given === "tool"
        ? (item as Block)
        : typed(item, string(given) ?? fail(`${place()}a block needs a \`type\`, such as "tool"`));
    if (block?.type === "tool" && block.changes != null) changesOf(block.changes, `${place()}changes`);
    return block;
  });
}

function typed(block: object, given: string): Block | undefined {
  const type = keyword(given);
  return TYPES.test(type) ? ((type === given ? block : { ...block, type }) as Block) : undefined;
}

/** Older records may use the key for data of their own. */
export function childrenOf(call: Call): Block[] {
  const children = items(call.children);
  return children.every((child) => string(get(child, "type"))) ? blocksOf(children, "children") : [];
}

export function changesOf(value: unknown, path = "changes"): Recorded[] {
  return list(value, path, (item, place) => {
    const change = item as Change;
    const [added, removed] = [count(change.added), count(change.removed)];
    return {
      path: name(change.path) ?? fail(`${place()}a change needs a \`path\``),
      op:
        operation(string(change.op) ?? "modify") ??
        fail(`${place()}\`op\` must be "create", "modify" or "delete"`),
      figures:
        added === undefined || removed === undefined
          ? undefined
          : { added, removed, estimate: isTrue(change.estimate) },
      diff: name(change.diff),
      movedFrom: name(change.moved_from),
    };
  });
}

function operation(word: string): Change["op"] | undefined {
  if (/^(create(_file)?|add|copy)$/.test(word)) return "create";
  if (/^(modify|update(_file)?|move)$/.test(word)) return "modify";
  return /^delete(_file)?$/.test(word) ? "delete" : undefined;
}

export function scopeOf(turn: Omit<Turn, "blocks">): Scope {
  const { runningIds, turnFiles } = turn;
  const running = Array.from(runningIds instanceof Set ? runningIds : each(runningIds), name);
  return {
    cwd: name(turn.cwd),
    active: isTrue(turn.active),
    status: keyword(turn.status).match(/^(done|failed|interrupted)$/)?.[0] ?? "",
    running: new Set(running.filter(Boolean)),
    spawnNames: each(turn.spawnNames),
    files: changesOf(isObject(turnFiles) ? get(turnFiles, "files") : turnFiles, "turnFiles"),
  };
}

export function readTurn(turn: Turn): [Block[], Scope] {
  const calls = get(turn, "calls");
  if ((get(turn, "blocks") ?? calls ?? get(turn, "spawnNames")) == null)
    fail("a turn needs `blocks`, a list");
  const [blocks, scope] = [blocksOf(turn.blocks), scopeOf(turn)];
  if (blocks.length > 0) return [blocks, scope];
  // Old records have only each call's name and status.
  const oldCall = (call: object) => {
    const given = keyword(get(call, "status"));
    scope.active ||= given === "running";
    const status = given === "error" ? "failed" : /^(running|cancelled)$/.test(given) ? given : "succeeded";
    return {
      type: "tool",
      tool: get(call, "name"),
      tool_call_id: get(call, "id"),
      [STATUS]: status,
    } as Block;
  };
  return [list(calls, "calls", oldCall), scope];
}

/** What a call's own fields say. */
export function ownStatus(call: Call): Status {
  const outcome = keyword(call.outcome);
  if (outcome === "cancelled" || outcome === "not_started") return "cancelled";
  if (outcome === "waiting" || outcome === "allowed") return outcome;
  return outcome === "failed" || (outcome !== "running" && isTrue(call.is_error)) ? "failed" : "succeeded";
}

export function cancellationOf(call: Call): Cancellation | undefined {
  const cause = keyword(call.cancellation);
  return cause === "refused" || cause === "interrupted" ? cause : undefined;
}

/** As its turn's fields amend that; the exit code is not looked at yet. */
export function givenStatus(call: LiveCall, scope: Scope): Status {
  if (call[STATUS]) return call[STATUS];
  const status = ownStatus(call);
  const saysRunning = keyword(call.outcome) === "running";
  const isListed =
    saysRunning ||
    (status === "succeeded" && scope.running.size > 0 && scope.running.has(name(call.tool_call_id)));
  if (isListed && isTrue(call.background)) return "running";
  if (scope.status === "interrupted" && call.result == null) return "cancelled";
  if (isListed && scope.active) return "running";
  return saysRunning || (!isFinished(status) && scope.status) ? "cancelled" : status;
}

export const isFinished = (status: Status) =>
  status !== "running" && status !== "waiting" && status !== "allowed";

/** Milliseconds since 1970, from an RFC 3339 string, a date, or seconds or milliseconds. */
export function instant(value: unknown): number | undefined {
  if (value == null) return undefined;
  const text = value instanceof Date ? value.toJSON() : string(value);
  if (text == null) {
    const number = count(value);
    // As seconds this is the year 5138; as milliseconds, 1973.
    return number ? number * (number < 1e11 ? 1000 : 1) : undefined;
  }
  const [, date, time, zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)(Z|[+-][\d:]+)?(?:\[[^\]]+\])*$/.exec(text.toUpperCase()) ?? [];
  const milliseconds = Date.parse(`${date}T${time}${zone.length === 3 ? `${zone}:00` : zone}`);
  // Some engines take the 31st of February.
  return milliseconds >= 0 && new Date(date as string).toJSON().startsWith(date as string)
    ? milliseconds
    : undefined;
}
