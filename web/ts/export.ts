// `toolfold/export`: a conversation as Markdown or as a page, in Node or Bun. It is the Rust code, as wasm.

import { checked } from "./boundary.js";
import { count, grammarOf, wordingOf } from "./engine.js";
import { requireArray, toJson } from "./json.js";
import { asData } from "./turn-data.js";
import type { EngineOptions, Turn } from "./types.js";

export interface ExportOptions extends EngineOptions {
  /** Also holds the agent's thinking, and the content of the files that were read. */
  full?: boolean;
  /** The most lines of one result or diff. 400 by default. */
  lines?: number;
}

export interface MarkdownOptions extends ExportOptions {
  /** The most bytes of UTF-8. Detail is left out to fit, and a note says so. */
  maxBytes?: number;
}

function write(turns: readonly Turn[], options: MarkdownOptions, isPage: boolean): string {
  requireArray(turns, "turns");
  const [lines, maxBytes] = (["lines", "maxBytes"] as const).map((name) => {
    const given = options[name];
    return given === undefined ? undefined : count(given, name);
  });
  const request = toJson({ isPage, full: Boolean(options.full), lines, maxBytes });
  const texts = turns.map((turn) => toJson(asData(turn)));
  return checked(() => grammarOf(options).export(texts, toJson(wordingOf(options)), request));
}

/** Markdown for GitHub, with each folded line as a `<details>` that holds its calls. Secrets are masked. */
export const toMarkdown = (turns: readonly Turn[], options: MarkdownOptions = {}) =>
  write(turns, options, false);

/** One page that has no script and makes no request. Secrets are masked. */
export const toHtml = (turns: readonly Turn[], options: ExportOptions = {}) => write(turns, options, true);
