// The data of `toolfold/terminal`.

import type { Span } from "./types.js";

export type Mode = "calls" | "folded" | "detail";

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
  /** What its cells belong to, for clicks. Where regions overlap, the first holds. */
  regions: Region[];
}

export interface Region {
  /** The first cell, from 0, and the one after the last. */
  columns: [number, number];
  part: Part;
}

/** Something that can be expanded, copied or opened. */
export type Part =
  | { type: "title" | "result" | "run" | "group" | "reply"; turn: number; block: number }
  | { type: "nested"; turn: number; block: number; path: number[] }
  | { type: "file"; turn: number; path: string }
  | { type: "status"; turn: number };

export interface Appearance {
  /** The marks in the margin, or `words` in their place for screen readers. */
  glyphs?: "words" | Partial<Glyphs>;
  /** What the rows say can be clicked or pressed. There are none by default. */
  hints?: Partial<Record<"more" | "expand" | "collapse" | "review" | "diffs", string>>;
  /** The agent's name. */
  agent?: string | null;
  /** The rows of a result's preview, 3 by default, and of a diff's, 4. */
  result_rows?: number;
  diff_rows?: number;
  /** The rows of a title. By default one in `rows`, and all that it needs in the final and the live rows. */
  title_rows?: number | null;
  /** The lines of a result in the mode `detail`. 400 by default. */
  detail_lines?: number;
  /** These five are true by default. */
  merges_reads?: boolean;
  shows_changed_files?: boolean;
  shows_status?: boolean;
  numbers_calls?: boolean;
  renders_markdown?: boolean;
  /** The seconds by which the user's clock is ahead of UTC. 0 by default. */
  utc_offset?: number;
}

export interface Glyphs
  extends Record<
    "prompt" | "reply" | "call" | "result" | "thinking" | "status" | "gap" | "cut" | "divider" | "notice",
    string
  > {
  folded: [closed: string, open: string];
  tasks: [pending: string, active: string, done: string, cancelled: string];
}
