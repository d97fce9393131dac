// The tool classifier.

import type { Condition, Kind, Rules } from "./grammar.js";

export interface ToolClass {
  kind: Kind;
  /** For a file writer, `edit`. */
  bucket: string;
  when?: readonly Condition[];
}

/** The spelling that all spellings of a tool's name share. */
export const toolKey = (name: string) =>
  name.replace(/[_-]/g, "").replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

/** Whether a name begins with the words that a key spells: `TodoWrite` with `todo`, but not `todoist`. */
function startsWithWords(name: string, key: string): boolean {
  if (!toolKey(name).startsWith(key)) return false;
  const start = new RegExp(`^([_-]*[^_-]){${key.length}}`).exec(name)?.[0] ?? "";
  const rest = name.slice(start.length);
  // In `LSPHover` the last capital of a run starts the next word.
  return /^($|[!-/:-@[-`{-~]|[A-Z][a-z])/.test(rest) || (/^[A-Z]/.test(rest) && !/[A-Z]$/.test(start));
}

/** What is looked up for every call, kept for each grammar. */
export interface Index {
  /** The entries whose name takes a tool, the highest in rank first. */
  entries(name: string): ToolClass[];
  /** The buckets that have `values`. */
  valued: string[];
}

const indices = new WeakMap<Rules, Index>();

export function indexOf(rules: Rules): Index {
  const index = indices.get(rules) ?? newIndex(rules);
  indices.set(rules, index);
  return index;
}

function newIndex(rules: Rules): Index {
  const byName = new Map<string, ToolClass[]>();
  function entries(name: string): ToolClass[] {
    let found = byName.get(name);
    if (!found) {
      // A server may see any number of names.
      if (byName.size > 1000) byName.clear();
      found = findEntries(rules, name);
      byName.set(name, found);
    }
    return found;
  }
  return { entries, valued: Object.keys(rules.buckets).filter((bucket) => rules.buckets[bucket]?.values) };
}

function findEntries(rules: Rules, name: string): ToolClass[] {
  // A server's own name may hold `__`.
  const parts = /^mcp__/i.test(name) ? name.slice(5).split("__") : [];
  const afterServer = parts.slice(1, 9).map((_, index) => parts.slice(index + 1).join("__"));
  const ownKey = toolKey(name);
  const found: [rank: number, entry: ToolClass][] = [];
  for (const [kind, bucket, layer, keys, when] of rules.tools) {
    for (const written of keys.split("\n")) {
      const [key, hasAnyServer, isPrefix] = [
        written.replace(/\*/g, ""),
        written[0] === "*",
        written.endsWith("*"),
      ];
      const takes = (own: string) =>
        isPrefix ? startsWithWords(own, key) : (own === name ? ownKey : toolKey(own)) === key;
      const rank =
        layer * 1e9 +
        (when?.length ?? 0) * 1e6 +
        (isPrefix ? 0 : 1e5) +
        (hasAnyServer ? 0 : 1e4) +
        key.length;
      // Of those that rank alike, the last has the call.
      if (hasAnyServer ? afterServer.some(takes) : takes(name)) found.unshift([rank, { kind, bucket, when }]);
    }
  }
  return found.sort((a, b) => b[0] - a[0]).map(([, entry]) => entry);
}
