// `toolfold/cards`: what there is to show of each block, as plain data.

import { endingOf } from "./cards/ending.js";
import { cardAt, promptCard } from "./cards/maker.js";
import type { Card, TurnEnding } from "./cards/types.js";
import { settingsOf } from "./grammar/settings.js";
import { name } from "./json.js";
import { type Fold, foldTurns } from "./summary/fold.js";
import type { CoreOptions, Line, Turn } from "./types.js";

export type * from "./cards/types.js";

export interface CardOptions extends CoreOptions {
  /** The turns before this one. They decide whether a write creates or edits, and the calls' numbers. */
  earlier?: readonly Turn[];
}

/** A card for a turn's prompt and for each block but a blank reply; or, given a line, for the blocks of its group. */
export function cards(turn: Turn, options: CardOptions, line?: Pick<Line, "blocks">): Card[] {
  const earlier = foldTurns([...(options?.earlier ?? []), turn], settingsOf(options ?? {}));
  const fold = earlier.pop() as Fold;
  const [start, end] = line?.blocks ?? [0, fold.blocks.length];
  let calls = earlier.flatMap(({ blocks }) => blocks).filter((block) => block.type === "tool").length;
  const own = fold.blocks.flatMap((block, position) => {
    const number = block.type === "tool" ? ++calls : null;
    return (position >= start && position < end && cardAt(fold, position, number)) || [];
  });
  const prompt = line ? undefined : name(turn.prompt);
  return prompt === undefined ? own : [promptCard(prompt, fold.settings), ...own];
}

/** Each turn's changed files and how it ended; nothing for one that is active. */
export function endings(turns: readonly Turn[], options: CoreOptions): (TurnEnding | undefined)[] {
  return foldTurns(turns, settingsOf(options ?? {})).map((fold, index) =>
    fold.scope.active ? undefined : endingOf(turns[index] as Turn, fold),
  );
}
