import init, { Engine, locales as localeTags } from "../wasm/fold/module.js";
import packed from "../wasm/fold/packed.js";
import { checked, requireArray, toJson, unpack } from "./boundary.js";
import { Builder } from "./builder.js";
import type { Block, Event, GroupKey, Line, Options, Phrase, Summary, Turn } from "./types.js";

export type * from "./types.js";

await init({ module_or_path: await unpack(packed) });

/** The tags of the locales in this build, the default first. */
export const locales: readonly string[] = localeTags().trim().split(" ");

function engine({ locale = "", names = 1, style = "classic", time = false, tools = {} }: Options): Engine {
  const preferences = typeof locale === "string" ? locale : locale.join(",");
  return new Engine(
    preferences,
    Math.max(0, Math.min(names, 2 ** 32 - 1)),
    style,
    time,
    Object.entries(tools).flat().join("\n"),
  );
}

function build(fill: (out: Builder) => void): Builder {
  const out = new Builder();
  checked(() => fill(out));
  return out;
}

function fold(turns: readonly Turn[], options: Options, isWhole: boolean): Summary[][] {
  const folder = checked(() => engine(options));
  try {
    return turns.map((turn) => build((out) => folder.fold(toJson(turn), isWhole, out)).summaries);
  } finally {
    folder.free();
  }
}

/**
 * Folds blocks into one line, as one group. Beside the wording, `options` takes what is known of their turn;
 * it is active by default if `runningIds` lists a call.
 *
 * Unknown tools and partial arguments are fine. It throws a `TypeError` on what is no list of blocks.
 */
export function summarize(blocks: readonly Block[], options: Options & Omit<Turn, "blocks"> = {}): Summary {
  requireArray(blocks, "blocks");
  const turn = { ...options, active: options.active ?? Boolean(options.runningIds?.length), blocks };
  return fold([turn], options, true).flat()[0] as Summary;
}

/** Folds a conversation: for each turn, one summary for each run of thinking and calls. */
export function summarizeTurns(turns: readonly Turn[], options: Options = {}): Summary[][] {
  requireArray(turns, "turns");
  return fold(turns, options, false);
}

/** A conversation that is kept folded as it streams. An event and its line cost the same at any length. */
export class Transcript {
  readonly #engine: Engine;

  constructor(options: Options = {}) {
    this.#engine = checked(() => engine(options));
  }

  /** Takes an event, and returns the group of the call or thinking that it is about. */
  apply(event: Event): GroupKey | undefined {
    return build((out) => this.#engine.apply(toJson(event), out)).keys[0];
  }

  /** Appends a whole turn, such as one of a saved session. If it is active, events carry it on. */
  pushTurn(turn: Turn): void {
    checked(() => this.#engine.push_turn(toJson(turn)));
  }

  /** Keeps only the first `turns` turns, as after a rewind. */
  truncate(turns: number): void {
    this.#engine.truncate(turns);
  }

  /** Every group, in order. */
  groups(): GroupKey[] {
    return build((out) => this.#engine.groups(out)).keys;
  }

  /** A group's line as it stands. */
  line(group: GroupKey): Line | undefined {
    const summary = this.#summary(group, false);
    if (!summary) return undefined;
    const { phrases: _, ...line } = summary;
    return line;
  }

  /** A group's phrases. They list every target and call, so they cost more than its line. */
  phrases(group: GroupKey): Phrase[] {
    return this.#summary(group, true)?.phrases ?? [];
  }

  /** Frees the transcript's memory now, and not when it is collected. It can't be used afterwards. */
  free(): void {
    this.#engine.free();
  }

  #summary({ turn, block }: GroupKey, withPhrases: boolean): Summary | undefined {
    return build((out) => this.#engine.summary(turn, block, withPhrases, out)).summaries[0];
  }
}
