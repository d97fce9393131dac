// `toolfold/terminal`: widths and rows for a terminal, in Node or Bun. It is the Rust code, as wasm.

import type { Server } from "../wasm/terminal/module.js";
import { checked } from "./boundary.js";
import { count, grammarOf, wordingOf } from "./engine.js";
import { fail, requireArray, toJson } from "./json.js";
import type { Appearance, Mode, Part, Row } from "./rows.js";
import { asData } from "./turn-data.js";
import type { Block, EngineOptions, Event, Options, Summary, Turn } from "./types.js";

export type * from "./rows.js";

export type TerminalOptions = EngineOptions;

export interface FitOptions extends TerminalOptions, Pick<Options, "isolate">, Omit<Turn, "blocks"> {
  /** In terminal cells. */
  width: number;
  /** `end` cuts the label, and `smart` gives up the least useful words first. `end` by default. */
  fit?: "end" | "smart";
}

export interface ViewOptions extends TerminalOptions {
  appearance?: Appearance;
}

/** Folds blocks into one summary, whose `line` and `spans` are no wider than `width`. */
export function fitLine(blocks: readonly Block[], options: FitOptions): Omit<Summary, "blocks"> {
  requireArray(blocks, "blocks");
  const runningIds = [...(options.runningIds ?? [])];
  const {
    cwd,
    turnFiles,
    spawnNames,
    active = runningIds.length > 0,
    fit = "end",
    isolate = false,
  } = options;
  const turn = toJson({ blocks, cwd, turnFiles, spawnNames, runningIds, active });
  const [wording, width] = [toJson(wordingOf(options)), count(options.width, "width")];
  return JSON.parse(checked(() => grammarOf(options).fitLine(turn, wording, width, fit, isolate)));
}

interface Answer {
  error?: string;
  line: Row | null;
  final: Row[];
  live: Row[];
  rows: Row[];
  copy: string | null;
}

/** A conversation that takes events and gives rows. Each method is one of the messages of `toolfold serve`. */
export class View {
  readonly #server: Server;
  readonly #phrases: ViewOptions["phrases"];

  constructor(options: ViewOptions = {}) {
    this.#phrases = options.phrases;
    this.#server = checked(() => grammarOf(options).server());
    this.setOptions(options);
  }

  apply(event: Event): void {
    this.#send({ events: [event] });
  }

  pushTurn(turn: Turn): void {
    this.#send({ turns: [asData(turn)] });
  }

  /** Changes the language, the wording or the appearance, even in the middle of a turn. What you leave out stays as it is. */
  setOptions(options: ViewOptions): void {
    if (options.phrases !== undefined && options.phrases !== this.#phrases)
      fail("a view keeps its `phrases`; make a new one for others");
    this.#send({ options: wordingOf(options), appearance: options.appearance });
  }

  /** How much the rows show. It starts as `calls`. */
  setMode(mode: Mode): void {
    this.#send({ mode });
  }

  /** Sets the time from which running calls get their timers, in milliseconds since 1970. */
  setNow(milliseconds: number): void {
    this.#send({ now: new Date(milliseconds) });
  }

  /** Expands the part of one of a row's `regions`, or collapses it again. */
  toggle(part: Part): void {
    this.#send({ toggle: part });
  }

  /** The original text of a part, such as the full command. Its secrets are not masked. */
  textToCopy(part: Part): string | undefined {
    return this.#send({ copy: part }).copy ?? undefined;
  }

  /** The latest folded line, cut to the width. */
  line(width: number): Row | undefined {
    return this.#get("line", width) ?? undefined;
  }

  /** All the rows. */
  rows(width: number): Row[] {
    return this.#get("rows", width);
  }

  /** The rows that have become final since the last call, to print once. */
  takeFinalRows(width: number): Row[] {
    return this.#get("final", width);
  }

  /** The rows that may still change, to draw below the final ones. */
  liveRows(width: number): Row[] {
    return this.#get("live", width);
  }

  /** Frees what has been printed. */
  forgetTurns(): void {
    this.#send({ forget: true });
  }

  #get<Name extends "line" | "rows" | "final" | "live">(name: Name, width: number): Answer[Name] {
    return this.#send({ width: count(width, "width"), get: [name] })[name];
  }

  #send(message: object): Answer {
    const answer: Answer = JSON.parse(this.#server.answer(toJson({ get: [], ...message })));
    return answer.error === undefined ? answer : fail(answer.error);
  }
}
