// A grammar's words, as spans.

import type { Span } from "../types.js";
import type { Value } from "./arguments.js";
import type { Language, Piece } from "./grammar.js";
import { ruleOf, type Settings } from "./settings.js";
import type { Target } from "./targets.js";
import { isBlank, oneLine, push, textOf } from "./text.js";

export const target = (text: string): Span => ({ role: "target", text });

/** Appends a message. Its words take `role`, and so do the arguments that have none of their own. */
export function write(line: Span[], role: Span["role"], piece: Piece): Span[] {
  if (typeof piece === "string") push(line, role, piece);
  else if (Array.isArray(piece)) for (const part of piece) write(line, role, part);
  else if (piece) push(line, (piece as Span).role, (piece as Span).text);
  return line;
}

export const plain = (piece: Piece) => textOf(write([], "phrase", piece));

/** Appends a separator, unless there is nothing yet to separate. */
export const separate = (line: Span[], separator: Piece) =>
  line.length > 0 ? write(line, "separator", separator) : line;

export const withRoles = (values: readonly Value[] = []) =>
  values.map((value) => (typeof value === "string" ? target(value) : value));

/** Capitalises the first letter, if a phrase file wrote it. */
export function capitalize(line: Span[], { capitals }: Language): Span[] {
  const [first] = line;
  if (first && first.role !== "target") {
    const own = capitals.find(([small]) => first.text.startsWith(small));
    first.text = own
      ? first.text.replace(...own)
      : first.text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  }
  return line;
}

/** In whole seconds, at least one: `5s`, `4m 13s`, `1h 2m`. */
export function duration(milliseconds: number, { messages }: Language): string {
  const total = Math.max(1, Math.floor(milliseconds / 1000));
  const [minutes, seconds] = [`${Math.floor(total / 60) % 60}`, `${total % 60}`];
  if (total < 60) return plain(messages.durationSeconds(seconds));
  return plain(
    total < 3600
      ? messages.durationMinutes(minutes, seconds)
      : messages.durationHours(`${Math.floor(total / 3600)}`, minutes),
  );
}

/** `mcp__server__tool` as `server.tool`. Codex puts `___` between a connector and its tool. */
export const toolName = (name: string) =>
  name.replace(/^mcp__(.*?)__(.*)/s, (_, server, tool) => `${server}.${tool.replace(/___/g, ".")}`);

/** The names of a bucket's targets; none if one of them has nothing to show. */
export function namesOf(targets: readonly Target[], bucket: string, settings: Settings): string[] {
  const { show, max = show === "pattern" ? 24 : undefined } = ruleOf(settings, bucket);
  const spellings = targets.map(({ spelling }) => (show === "tool" ? toolName(spelling) : spelling));
  const names = (show === "basename" ? distinctTails(targets.map(({ key }) => key)) : spellings).map(oneLine);
  if (names.some(isBlank)) return [];
  return names.map((given) => {
    const name = show === "pattern" ? given.trim().replace(/\s+/g, " ") : given;
    const kept = max && name.length > max ? firstClusters(name, max) : name;
    return kept === name ? name : kept + plain(settings.language.messages.lineEllipsis());
  });
}

/** Without `Intl.Segmenter`, a cut may fall between code points. */
function firstClusters(text: string, count: number): string {
  const Segmenter = typeof Intl === "object" && /[^ -~]/.test(text) ? Intl.Segmenter : undefined;
  const kept: string[] = [];
  for (const cluster of Segmenter ? new Segmenter().segment(text) : text) {
    if (kept.push(typeof cluster === "string" ? cluster : cluster.segment) === count) break;
  }
  return kept.join("");
}

/** Each path's base name, with as many parent folders as tell it from the others. */
function distinctTails(keys: readonly string[]): string[] {
  const tail = (key: string, segments: number) => key.split("/").slice(-segments).join("/") || key;
  const tails = keys.map((key) => tail(key, 1));
  let unsettled = [...keys.keys()];
  for (let segments = 2; unsettled.length > 1; segments++) {
    const uses = new Map<string | undefined, number>();
    for (const index of unsettled) uses.set(tails[index], (uses.get(tails[index]) ?? 0) + 1);
    unsettled = unsettled.filter((index) => uses.get(tails[index]) !== 1 && tails[index] !== keys[index]);
    for (const index of unsettled) tails[index] = tail(keys[index] as string, segments);
  }
  return tails;
}

/** `a`, `a and b`, or `a, b, and c`. */
export function list(names: readonly string[], { messages }: Language): Span[] {
  const [first, last] = [[] as Span[], target(names[names.length - 1] ?? "")];
  for (const name of names.slice(0, -1)) push(separate(first, messages.namesSeparator()), "target", name);
  return write(
    [],
    "phrase",
    names.length < 2 ? last : (names.length === 2 ? messages.namesPair : messages.namesEnd)(first, last),
  );
}
