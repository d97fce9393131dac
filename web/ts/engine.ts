// The Rust library as wasm, with a grammar. Only an application's own phrases need the compiler.

import { gunzipSync } from "node:zlib";
import { builtIn, type Grammar, initSync } from "../wasm/terminal/module.js";
import packed from "../wasm/terminal/packed.js";
import { withPhrases } from "./compiler/node.js";
import { fail } from "./json.js";
import { once } from "./once.js";
import type { EngineOptions, PhraseFiles } from "./types.js";

const compiledIn = once(() => {
  initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });
  return builtIn();
});

const ofFolders = new Map<string | undefined, Grammar>();
const ofFiles = new WeakMap<PhraseFiles, Grammar>();

export function grammarOf({ phrases, locale }: EngineOptions): Grammar {
  // Only the compiler makes the pseudo-locale.
  if (phrases === undefined && !/en[-_]xa/i.test(tagsOf(locale) ?? "")) return compiledIn();
  const known = typeof phrases === "object" ? ofFiles.get(phrases) : ofFolders.get(phrases);
  const grammar = known ?? withPhrases(phrases, (folder) => folder.grammar());
  if (typeof phrases === "object") ofFiles.set(phrases, grammar);
  else ofFolders.set(phrases, grammar);
  return grammar;
}

/** The options as the Rust code takes them. One that is not given is left out. */
export const wordingOf = ({ locale, style, names, time, reveal, tools }: EngineOptions) => ({
  locale: tagsOf(locale),
  style,
  names: names === undefined ? undefined : count(names, "names"),
  time,
  reveal,
  tools,
});

function tagsOf(locale: EngineOptions["locale"]): string | undefined {
  const tags = [locale ?? []].flat();
  if (tags.some((tag) => typeof tag !== "string"))
    fail(
      '`locale` must be a tag here, such as "de", and no compiled locale; pass your own phrase folder as `phrases`',
    );
  return locale == null ? undefined : tags.join();
}

/** A whole number that wasm can hold. */
export function count(value: number, name: string): number {
  if (!(value >= 0)) fail(`\`${name}\` is ${value}; give a number from 0`);
  return Math.min(Math.floor(value), 2 ** 32 - 1);
}
