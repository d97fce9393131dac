// `toolfold/terminal`: widths and rows for a terminal, in Node or Bun. It is the Rust code, as wasm.

import type * as wasm from "../wasm/compile/module.js";
import { checked } from "./boundary.js";
import { withPhrases } from "./compiler/node.js";
import { requireArray, toJson } from "./json.js";
import type { Block, Event, Options, Span, Summary, Turn } from "./types.js";

export interface TerminalOptions extends Omit<Options, "locale"> {
  /** A language tag, or several in order of preference. English by default. */
  locale?: string | readonly string[];
  /** The path of your own phrase folder. It is read once. */
  phrases?: string;
}

export interface FitOptions extends TerminalOptions, Omit<Turn, "blocks"> {
  /** In terminal cells. */
  width: number;
  /** `end` cuts the label, and `smart` gives up the least useful words first. `end` by default. */
  fit?: "end" | "smart";
}

export interface RowSpan extends Omit<Span, "role"> {
  /** Those of a card, and others such as `running` and `code`. */
  role: string;
  /** A command's own colour: an index of the terminal's palette, or red, green and blue. */
  colour?: number | [number, number, number];
  /** The address that the text stands for. */
  link?: string;
}

export interface Row {
  text: string;
  spans: RowSpan[];
  /** The text with the escape sequences of its colours. */
  ansi: string;
}

const grammars = new Map<string | undefined, wasm.Grammar>();

function grammarOf(folder: string | undefined): wasm.Grammar {
  const grammar = grammars.get(folder) ?? withPhrases(folder, (phrases) => phrases.grammar());
  grammars.set(folder, grammar);
  return grammar;
}

const settingsOf = ({ locale = "en", style, names, time, reveal, tools }: TerminalOptions) =>
  toJson({ locale: String(locale), style, names, time, reveal, tools });

function cells(width: number): number {
  if (!(width >= 0)) throw new TypeError(`toolfold: \`width\` is ${width}; give a number of cells`);
  return Math.min(width, 2 ** 16);
}

/** Folds blocks into one summary, whose `line` and `spans` are no wider than `width`. */
export function fitLine(blocks: readonly Block[], options: FitOptions): Omit<Summary, "blocks"> {
  requireArray(blocks, "blocks");
  const runningIds = [...(options.runningIds ?? [])];
  const { cwd, turnFiles, spawnNames, active = runningIds.length > 0 } = options;
  const turn = toJson({ blocks, cwd, turnFiles, spawnNames, runningIds, active });
  return JSON.parse(
    checked(() =>
      grammarOf(options.phrases).fit_line(
        turn,
        settingsOf(options),
        cells(options.width),
        options.fit ?? "end",
      ),
    ),
  );
}

/** A conversation that takes events and gives rows. */
export class View {
  readonly #view: wasm.Rows;

  constructor(options: TerminalOptions = {}) {
    this.#view = checked(() => grammarOf(options.phrases).view(settingsOf(options)));
  }

  apply(event: Event): void {
    checked(() => this.#view.apply(toJson(event)));
  }

  pushTurn(turn: Turn): void {
    checked(() => this.#view.push_turn(toJson({ ...turn, runningIds: [...(turn.runningIds ?? [])] })));
  }

  /** How much the rows show. It starts as `calls`. */
  setMode(mode: "calls" | "folded" | "detail"): void {
    checked(() => this.#view.set_mode(mode));
  }

  /** Sets the time from which running calls get their timers, in milliseconds since 1970. */
  setNow(milliseconds: number): void {
    this.#view.set_now(milliseconds);
  }

  /** All the rows. */
  rows(width: number): Row[] {
    return JSON.parse(this.#view.all(cells(width)));
  }

  /** The rows that have become final since the last call, to print once. */
  takeFinalRows(width: number): Row[] {
    return JSON.parse(this.#view.take_final(cells(width)));
  }

  /** The rows that may still change, to draw below the final ones. */
  liveRows(width: number): Row[] {
    return JSON.parse(this.#view.live(cells(width)));
  }

  /** Frees what has been printed. */
  forgetTurns(): void {
    this.#view.forget_turns();
  }
}
