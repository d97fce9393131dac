// The shapes that the compiler writes. They are no API: compile a grammar with the version that runs it.

import type { Messages } from "../locales/types.js";
import type { Span } from "../text/span.js";

/** A key of the arguments; or whether it is in the result, and then the steps that lead to it. */
export type Place = string | readonly [isInResult: 0 | 1, ...path: string[]];

export type Condition = readonly [places: readonly Place[], values: readonly string[], isLoose: 0 | 1];

export type Kind = "bucket" | "followUp" | "message" | "write" | "edit" | "patch";

export interface ToolClass {
  kind: Kind;
  /** For a file writer, `edit`. */
  bucket: string;
  when?: readonly Condition[];
}

export interface Bucket {
  count: "calls" | "targets" | "entries" | "none";
  show?: "folder" | "id" | "basename" | "pattern" | "host" | "text" | "tool" | "command";
  from?: readonly Place[];
  scope?: readonly Place[];
  max?: number;
  default?: string;
  values?: readonly ValueRule[];
  isShort?: 1;
  isPreciseOnly?: 1;
  fallback?: string;
  fails?: readonly (readonly Condition[])[];
  alsoFails?: readonly (readonly Condition[])[];
  isOwn?: 1;
  onlyRuns?: 1;
  onlyReads?: 1;
  hasForeignText?: 1;
  signs?: Readonly<Record<"done" | "failed" | "unchanged" | "ignore", readonly string[]>>;
}

export interface ValueRule extends Pick<Bucket, "show" | "max"> {
  type: "number" | "text";
  from: readonly Place[];
  isRequired?: 1;
}

/** Each list of flags is separated by spaces. */
export interface Program {
  reads?: "file" | "directory" | "pattern";
  bucket?: string;
  deny?: string;
  allow?: string;
  needs?: string;
  values?: string;
  expressions?: string;
  noPattern?: string;
  maxOperands?: number;
  script?: 1;
  pattern?: 1;
  answers?: 1;
}

export interface Rules {
  /** The runtime's code for commands and for file changes. Each is absent where no call can reach it. */
  modules: { shell?: unknown; files?: unknown };
  classes: readonly ToolClass[];
  /**
   * A line for each entry, the highest in rank first: the index of its class, a space and its key. That may start with
   * `*` for any MCP server or `_` for a named one, and end in `*` for a prefix.
   */
  tools: string;
  buckets: Readonly<Record<string, Bucket>>;
  arguments: Readonly<Record<string, readonly Place[]>>;
  views: Readonly<Record<string, string>>;
  programs: Readonly<Record<string, Program>>;
  /** Commands are separated by `|`, as `buckets.yaml` writes each. */
  commands: readonly (readonly [bucket: string, layer: number, isCompanion: 0 | 1, commands: string])[];
  /** Each list of words, as `section.key`. */
  words: Readonly<Record<string, readonly string[]>>;
  silent: string;
  idle: string;
  wrappers: string;
  valuedFlags: Readonly<Record<string, string>>;
}

/** Words, or an argument that has its own role. */
export type Piece = string | Span | undefined | readonly Piece[];

export type Form = (count: number, name: Piece, values: readonly (Piece | number)[], second?: Piece) => Piece;

/** A grammar in one locale. Import one from `toolfold/locales/TAG`, or compile your own. */
export interface Language {
  readonly tag: string;
  readonly dir: "ltr" | "rtl";
  readonly rules: Rules;
  readonly capitals: readonly (readonly [small: string, capital: string])[];
  /** The buckets that read in English, if the language is written from right to left. */
  readonly english: readonly string[];
  readonly namedResults: readonly string[];
  readonly messages: Messages;
  /** By bucket and form. */
  readonly forms: Readonly<Record<string, Readonly<Record<string, Form>>>>;
  /** By `bucket.key`, with the argument's key as tools' names are compared. */
  readonly labels: Readonly<Record<string, Piece>>;
}

/** What tells which requests a locale suits. */
export type Match = readonly [
  language: Language,
  spellings: readonly string[],
  script: string,
  regions: readonly string[],
  likelyScripts: readonly (readonly [region: string, script: string])[],
  isOwn: 0 | 1,
];
