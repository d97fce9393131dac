// How targets are shown.

import type { Bucket, Language } from "../grammar/rules.js";
import type { Settings } from "../grammar/settings.js";
import { plain, separate, target, write } from "../grammar/words.js";
import { isBlank, push } from "../text/line.js";
import { shownName, withoutQueries } from "../text/secrets/index.js";
import type { Span } from "../types.js";
import type { Target } from "./target.js";

/** Paths that agree in this many last segments are shown whole. */
const MOST_SEGMENTS = 32;

/** `mcp__server__tool` as `server.tool`. Codex puts `___` between a connector and its tool. */
export const toolName = (name: string) =>
  name.replace(/^mcp__(.*?)__(.*)/s, (_, server, tool) => `${server}.${tool.replace(/___/g, ".")}`);

/** The names of a bucket's targets; none if one of them has nothing to show. */
export function namesOf(
  targets: readonly Target[],
  rule: Pick<Bucket, "show" | "max">,
  settings: Settings,
): string[] {
  const { show, max = show === "pattern" ? 24 : undefined } = rule;
  const spellings = targets.map(({ spelling }) => (show === "tool" ? toolName(spelling) : spelling));
  const names = show === "basename" ? distinctTails(targets.map(({ key }) => key)) : spellings;
  if (names.some(isBlank)) return [];
  return names.map((given) => {
    const text =
      show === "pattern"
        ? given
            .split(/\p{White_Space}+/u)
            .filter(Boolean)
            .join(" ")
        : given;
    const name = shownName(withoutQueries(text, settings), settings);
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
  const tail = (key: string, segments: number) =>
    (segments <= MOST_SEGMENTS && key.split("/").slice(-segments).join("/")) || key;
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
