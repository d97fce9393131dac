// The tool classifier.

import type { Rules, ToolClass } from "./rules.js";

export type { ToolClass };

export const asciiLowerCase = (text: string) => text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

/** The spelling that all spellings of a tool's name share. */
export const toolKey = (name: string) => asciiLowerCase(name.replace(/[_-]/g, ""));

/** Whether the key that a name begins with is whole words of it: `todo` in `TodoWrite`, but not in `todoist`. */
function endsAtWord(name: string, key: string): boolean {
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

/** What hosts put between a server's name and its tool's. */
const SEPARATORS = ["__", ".", "/", ":"];
/** A server's own name may hold a separator, but not many. */
const MOST_SEPARATORS = 8;

/** What follows each separator. */
function after(name: string, separator: string): string[] {
  const parts = name.split(separator);
  return parts.slice(1, MOST_SEPARATORS + 1).map((_, index) => parts.slice(index + 1).join(separator));
}

/** The server of an MCP tool, in any of its spellings that sets the server apart. */
export function serverOf(name = ""): string | undefined {
  const rest = name.replace(/^mcp__/i, "");
  const separator = SEPARATORS.find((one) => rest.includes(one));
  const server = separator && rest.slice(0, rest.indexOf(separator));
  return server && !server.includes(" ") ? server : undefined;
}

/** `server__tool` in full, without what hosts and their set-up guides put around a server's name. */
function withPlainServer(name: string): string {
  const rest = name.replace(
    /^(plugin_[^_]*_(?!_))?(claude_ai_|codex_apps__|user-|mcp-server-|mcp_server_|mcp-)?/,
    "",
  );
  const end = rest.indexOf("__");
  if (end < 0) return `mcp__${name}`;
  return `mcp__${rest.slice(0, end).replace(/-mcp-server$|_mcp_server$|[-_](mcp|server)$/, "")}${rest.slice(end)}`;
}

/** Those that take the name as it is written, and then those that take it as another spelling of an MCP tool's. */
function findEntries(rules: Rules, name: string): ToolClass[] {
  if (/^mcp__/i.test(name))
    return taking(rules, {
      "": [name],
      _: [name, withPlainServer(name.slice(5))],
      "*": after(name.slice(5), "__"),
    });
  const tools = SEPARATORS.flatMap((separator) => after(name, separator));
  const rest = name.replace(/[./:]/, "__");
  return [
    ...taking(rules, { "": [name], _: [name] }),
    ...taking(rules, { _: [`mcp__${rest}`, withPlainServer(rest)], "*": [...tools, name] }),
  ];
}

/** `names` has what to try for each kind of entry, by the mark that its key starts with. */
function taking(rules: Rules, names: Partial<Record<string, string[]>>): ToolClass[] {
  const keyOf = new Map(Object.values(names).flatMap((all = []) => all.map((one) => [one, toolKey(one)])));
  const found: ToolClass[] = [];
  for (const [, index, mark = "", key = "", isPrefix] of rules.tools.matchAll(
    /(\d+) ([*_]?)([^*\n]*)(\*?)/g,
  )) {
    const takes = (own: string) =>
      isPrefix ? keyOf.get(own)?.startsWith(key) && endsAtWord(own, key) : keyOf.get(own) === key;
    if (names[mark]?.some(takes)) found.push(rules.classes[Number(index)] as ToolClass);
  }
  return found;
}
