// `toolfold`: the functions with every locale.

import * as core from "./core.js";
import { negotiate } from "./grammar/negotiate.js";
import type { Language, Match } from "./grammar/rules.js";
import matches from "./locales/index.js";
import type { Block, CoreOptions, Options, Summary, Turn } from "./types.js";

export type { Language } from "./grammar/rules.js";
export { escapeLine, type Markup } from "./text/escape.js";
export type * from "./types.js";

/** The tags of the locales in this build, the default first. */
export const locales: readonly string[] = matches.map(([language]) => language.tag);

/** A page asks for the same language at every call. */
let last: { wishes: string; language: Language } | undefined;

/** The best language for a tag, or for several in order of preference; or else the default. */
export function findLocale(preferences: string | readonly string[] = ""): Language {
  const wishes = String(preferences);
  if (last?.wishes !== wishes)
    last = { wishes, language: negotiate(matches, wishes) ?? (matches[0] as Match)[0] };
  return last.language;
}

function withLanguage<T extends Options>(options: T): T & CoreOptions {
  const { locale } = options;
  return {
    ...options,
    locale: typeof locale === "object" && locale !== null && "rules" in locale ? locale : findLocale(locale),
  };
}

/**
 * Folds blocks into one line, as one group. Beside the wording, `options` takes what is known of their turn;
 * it is active by default if `runningIds` lists a call.
 *
 * Unknown tools and partial arguments are fine. It throws a `TypeError` on what is no list of blocks.
 */
export function summarize(blocks: readonly Block[], options: Options & Omit<Turn, "blocks"> = {}): Summary {
  return core.summarize(blocks, withLanguage(options));
}

/** Folds a conversation: for each turn, one summary for each run of thinking and calls. */
export function summarizeTurns(turns: readonly Turn[], options: Options = {}): Summary[][] {
  return core.summarizeTurns(turns, withLanguage(options));
}

/** A conversation that is kept folded as it streams. An event and its line cost the same at any length, unless a late result changes what a later write was. */
export class Transcript extends core.Transcript {
  constructor(options: Options = {}) {
    super(withLanguage(options));
  }

  override setOptions(options: Options): void {
    super.setOptions(withLanguage(options));
  }
}
