// A parsed POSIX shell script.

export interface Word {
  /** Without its quotes. An expansion keeps its sign, so that the word equals none in the tables. */
  text: string;
  /** Where its first unquoted wildcard, brace or expansion is: the shell may turn it into other words. */
  wildcard?: number;
  isQuoted?: boolean;
  /** Where in its text the first quotation mark opens. */
  firstQuote?: number;
  /** The parts of its text that are no expansion, in order. Only `withSources` notes them. */
  literals?: Literal[];
}

export interface Literal {
  text: [start: number, end: number];
  /** Where the script has it. That is longer if it starts with a backslash. */
  source: [start: number, end: number];
}

export interface Pipeline {
  /** What stands before it; nothing for `;` or a line break. */
  operator?: "&&" | "||";
  /** A `!` stands before it. */
  isNegated?: boolean;
  /** At least one. */
  stages: Stage[];
  /** A `&` follows it, which puts its whole chain of `&&` and `||` in the background. */
  isBackground?: boolean;
  /** Where it runs, if a `cd` came before it. The parser leaves this to its caller. */
  directory?: string;
}

/** `shell` is `bash -lc '…'`. A `compound` is an `if`, a `case` or a loop, whose commands stand in one list. */
export type Kind = "simple" | "group" | "subshell" | "shell" | "compound" | "function";

/** One command of a pipeline. */
export interface Stage {
  words: Word[];
  /** One of its words has a variable or a substitution, and so may be any text. */
  hasExpansion?: boolean;
  /** The commands that run inside its words. */
  substituted: Pipeline[];
  redirections: Redirections;
  kind: Kind;
  /** The commands in it, unless it is simple. */
  inner: Pipeline[];
}

// What a redirection may do, from least to most.
export const NOTHING = 0;
/** It gives the command text, as a here-document does. */
export const INPUT = 1;
export const WRITES_FILE = 2;
export const ANYTHING = 3;

export interface Redirections {
  /** That of its redirections which may do most. */
  reach: number;
  /** The files that the shell opens for it. */
  files: string[];
  /** Those of them that it writes. */
  written: string[];
  hidesOutput?: boolean;
  /** Where standard error goes, if that is changed. */
  errors?: "withOutput" | "hidden";
}

/** Words that no shell has to split. */
export const literalStage = (words: readonly string[] = []): Stage => ({
  words: words.map((text) => ({ text })),
  substituted: [],
  redirections: { reach: NOTHING, files: [], written: [] },
  kind: "simple",
  inner: [],
});

export const firstStage = (pipeline: Pipeline) => pipeline.stages[0] as Stage;

export const texts = (words: readonly Word[]) => words.map((word) => word.text);

/** Whether its words tell all that it does. */
export const isPlain = ({ kind, hasExpansion, redirections }: Stage) =>
  (kind === "simple" || kind === "shell") && !hasExpansion && redirections.reach === NOTHING;

export const isAssignment = (word: string) => /^\w+=/.test(word);

/** Its first word that is no assignment, or nothing. */
export const programOf = (stage: Stage) => stage.words.find(({ text }) => !isAssignment(text))?.text ?? "";

/** Without its folder, `.exe` or `@version`. */
export function programName(word: string): string {
  const name = word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .split("@", 1)[0] as string;
  return name.endsWith(".exe") ? name.slice(0, -".exe".length) : name;
}

/** The sum of what `size` gives for each command, at any depth. */
export const total = (pipelines: readonly Pipeline[], size: (stage: Stage) => number): number =>
  pipelines
    .flatMap(({ stages }) => stages)
    .reduce((sum, stage) => sum + size(stage) + total(stage.inner, size) + total(stage.substituted, size), 0);
