// `toolfold/core`: the functions without any locale. Pass a language as `locale`.

import { settingsOf } from "./grammar/settings.js";
import { requireArray } from "./json.js";
import { blocksOf, scopeOf } from "./model/native.js";
import { Fold, foldTurns } from "./summary/fold.js";
import type { Block, CoreOptions, Summary, Turn } from "./types.js";

export type { Language, Match, Piece } from "./grammar/rules.js";
export { Transcript } from "./live/transcript.js";
export { escapeLine, type Markup } from "./text/escape.js";
export type * from "./types.js";

/**
 * Folds blocks into one line, as one group. Beside the wording, `options` takes what is known of their turn;
 * it is active by default if `runningIds` lists a call.
 *
 * Unknown tools and partial arguments are fine. It throws a `TypeError` on what is no list of blocks.
 */
export function summarize(blocks: readonly Block[], options: CoreOptions & Omit<Turn, "blocks">): Summary {
  requireArray(blocks, "blocks");
  const [settings, scope] = [settingsOf(options ?? {}), scopeOf(options)];
  if (options.active === undefined) scope.active = scope.running.size > 0;
  return new Fold(blocksOf(blocks), scope, settings, () => false, true).summary(0);
}

/** Folds a conversation: for each turn, one summary for each run of thinking and calls. */
export function summarizeTurns(turns: readonly Turn[], options: CoreOptions): Summary[][] {
  return foldTurns(turns, settingsOf(options ?? {})).map((fold) =>
    fold.groups.map((_, index) => fold.summary(index)),
  );
}
