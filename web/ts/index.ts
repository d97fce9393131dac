import init, { Engine, locales as localeTags } from "../wasm/fold/module.js";
import packed from "../wasm/fold/packed.js";
import { checked, requireArray, toJson, unpack } from "./boundary.js";
import type { Block, Event, GroupKey, Line, Note, Options, Phrase, Summary, Turn } from "./types.js";

export type * from "./types.js";

await init({ module_or_path: await unpack(packed) });

/** The tags of the locales in this build, the default first. */
export const locales: readonly string[] = localeTags().trim().split(" ");

type Folded = Omit<Summary, "notes"> & Record<Note["role"], number>;

function engine({ locale = "", names = 1, tools = {}, width, fit }: Options): Engine {
  const whole = (number: number) => Math.max(0, Math.min(Math.floor(number), 2 ** 32 - 1));
  const preferences = typeof locale === "string" ? locale : locale.join(",");
  const cells = width === undefined ? undefined : whole(width);
  return new Engine(preferences, whole(names), Object.entries(tools).flat().join("\n"), cells, fit === "smart");
}

function withNotes({ failed, cancelled, ...summary }: Folded): Summary {
  const notes = summary.spans.flatMap(({ role, text }) =>
    role === "failed" || role === "cancelled" ? [{ role, count: { failed, cancelled }[role], text }] : [],
  );
  return { ...summary, notes };
}

function fold(turns: readonly Turn[], options: Options, isWhole: boolean): Summary[][] {
  const folder = checked(() => engine(options));
  try {
    return turns.map((turn) => (JSON.parse(checked(() => folder.fold(toJson(turn), isWhole))) as Folded[]).map(withNotes));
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

function keys(flat: Uint32Array): GroupKey[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => {
    const [turn = 0, block = 0] = flat.subarray(2 * index);
    return { turn, block };
  });
}

/** A conversation that is kept folded as it streams. An event and its line cost the same at any length. */
export class Transcript {
  readonly #engine: Engine;

  constructor(options: Options = {}) {
    this.#engine = checked(() => engine(options));
  }

  /** Takes an event, and returns the group of the call or thinking that it is about. */
  apply(event: Event): GroupKey | undefined {
    return keys(checked(() => this.#engine.apply(toJson(event))))[0];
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
    return keys(this.#engine.groups());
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
    const json = this.#engine.summary(turn, block, withPhrases);
    return json === undefined ? undefined : withNotes(JSON.parse(json));
  }
}
