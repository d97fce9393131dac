import type { Language } from "./grammar/rules.js";
import type { Span } from "./text/span.js";

/** What happened to one file, in a call or over a whole turn. */
export interface Change {
  path: string;
  op: "create" | "modify" | "delete";
  added?: number | null;
  removed?: number | null;
  /** A unified diff. */
  diff?: string;
  moved_from?: string;
  estimate?: boolean;
}

/** An RFC 3339 string, or milliseconds since 1970. */
export type Time = string | number;

export type Cancellation = "refused" | "interrupted";

export interface Call {
  tool?: string;
  tool_call_id?: string;
  /** A well-known tool to treat the call like, if the grammar doesn't know `tool`. */
  like?: string;
  /** What people call the tool. It stands for the name of one that no bucket claims. */
  title?: string;
  /** An object, or a string that holds its JSON, whole or still streaming. */
  input?: unknown;
  result?: unknown;
  is_error?: boolean;
  outcome?: "failed" | "cancelled" | "not_started" | "running" | "waiting" | "allowed" | (string & {});
  /** Why it was cancelled, where that is known. */
  cancellation?: Cancellation;
  exit_code?: number | null;
  /** Its source records no failures, so a call without `is_error` has only ended. */
  unconfirmed?: boolean;
  /** The exact file changes, where the host knows them. */
  changes?: readonly Change[];
  started_at?: Time;
  duration_ms?: number;
  /** A sub-agent's own blocks. */
  children?: readonly Block[];
  /** It may run on after its turn has ended. */
  background?: boolean;
}

export interface ToolBlock extends Call {
  type: "tool";
}

export interface TextBlock {
  type: "text" | "thinking";
  text?: string;
  started_at?: Time;
  duration_ms?: number;
}

/** A word from the host, such as of a retry. It ends a group. */
export interface NoticeBlock {
  type: "notice";
  text?: string;
  level?: "info" | "warning" | "error";
  topic?: "retry" | "compaction" | "rewind";
}

/** What the user said while the turn went on. It ends a group. */
export interface PromptBlock {
  type: "prompt";
  text?: string;
}

export type Block = ToolBlock | TextBlock | NoticeBlock | PromptBlock;

export interface Ending {
  status?: "done" | "failed" | "interrupted";
  error?: string;
  ended_at?: Time;
  duration_ms?: number;
  /** The turn's totals for each file. */
  turnFiles?: readonly Change[] | { files: readonly Change[] };
}

/** A prompt and all that the agent did in answer, in the native format. */
export interface Turn extends Ending {
  blocks: readonly Block[];
  prompt?: string;
  /** The turn is still streaming. */
  active?: boolean;
  /** The calls that are running, if the turn is active. */
  runningIds?: readonly string[] | ReadonlySet<string>;
  /** Names for the turn's sub-agent calls, in order. */
  spawnNames?: readonly string[];
  cwd?: string;
  model?: string;
}

export interface Options {
  /** A language tag, or several in order of preference, such as `navigator.languages`; or a language. English by default. */
  locale?: string | readonly string[] | Language;
  /** A file bucket with up to this many files lists them. 1 by default. */
  names?: number;
  /** `precise` also says what shell commands did, and what the tools of workplace servers did. */
  style?: "classic" | "precise";
  /** Notes how long the calls took: ` · 12s`. */
  time?: boolean;
  /** Shows passwords and tokens as they are, and not as `***`. */
  reveal?: boolean;
  /** Puts the names and figures in `line` between Unicode's isolation marks, for right-to-left plain text. */
  isolate?: boolean;
  /** Your own tools, each with the known tool or the bucket that it is like: `{ run_tests: "command" }`. */
  tools?: Readonly<Record<string, string>>;
}

/** The contents of a phrase folder's files, by their paths within it. */
export type PhraseFiles = Readonly<Record<string, string | Uint8Array>>;

/** The options of the entries that are the Rust code, as wasm. */
export interface EngineOptions extends Omit<Options, "locale" | "isolate"> {
  /** A language tag, or several in order of preference. English by default. */
  locale?: string | readonly string[];
  /** Your own phrase folder: its path, or its files. It is read once. */
  phrases?: string | PhraseFiles;
}

/** The options of the entries that hold no locale. */
export interface CoreOptions extends Options {
  /** From `toolfold/locales/TAG`, from `findLocale`, or of your own grammar. */
  locale: Language;
}

export type Status = "running" | "waiting" | "allowed" | "succeeded" | "failed" | "cancelled";

export type { Span };

export interface Note {
  role: "failed" | "cancelled" | "waiting" | "allowed";
  count: number;
  text: string;
}

export interface Badge {
  added: number;
  removed: number;
  /** It rests on a presumed create, a multiplied edit, or a diff past the cap. */
  estimate: boolean;
}

export interface Phrase {
  bucket: string;
  tense: "past" | "progressive" | "attempt";
  count: number;
  /** As the calls gave them: not sanitised. */
  targets: string[];
  call_ids: string[];
}

/** A folded line. It is plain data, so it can go from a server to a browser. */
export interface Line {
  /** `Edited a.rs` */
  label: string;
  /** `Edited a.rs · 1 failed +2 −1` */
  line: string;
  /** The whole line by role; the label's spans come first. */
  spans: Span[];
  notes: Note[];
  badge: Badge | null;
  /** It is the last group of a streaming turn. */
  live: boolean;
  calls: number;
  /** How long the calls took, where they say. */
  duration_ms?: number;
  /** The start and the end of the group's blocks in its turn, as for `slice`. */
  blocks: [number, number];
  lang: string;
  dir: "ltr" | "rtl";
}

export interface Summary extends Line {
  phrases: Phrase[];
}

/** Names a group for as long as its transcript lives. */
export interface GroupKey {
  turn: number;
  block: number;
}

/** Something that happened in a streaming turn. Events may be repeated, late or out of order. */
export type Event = {
  /** The id of its turn, so that it gets there even after a later one has begun. */
  turn?: string;
  /** The id of the call whose sub-agent it comes from. */
  under?: string;
  /** A reader's own names for the block and for that call, since a file's ids may be missing or come again. */
  handle?: number;
  under_handle?: number;
  at?: Time;
} & (
  | { type: "turn_started"; prompt?: string; cwd?: string; model?: string }
  | {
      type: "text" | "thinking" | "arguments" | "output";
      /** The id of the text block, or of the call. */
      id: string;
      /** The next piece. */
      text: string;
      /** Its number from 0, where pieces can be repeated or overtaken. */
      seq?: number;
      /** For text and thinking: this replaces all that came before. */
      whole?: boolean;
      /** For thinking: how long it took. */
      duration_ms?: number;
    }
  | ({ type: "call_started" | "call_waiting" | "call_approved" | "call_finished" } & Call &
      ({ id: string } | { tool_call_id: string } | { handle: number }))
  | ((NoticeBlock | PromptBlock) & { id: string })
  | { type: "retracted"; id: string }
  | ({ type: "turn" } & Turn)
  | { type: "turn_paused" }
  /** From a reader: the turn goes on after its end, or the call with this handle does, in the background. */
  | { type: "resumed" }
  | ({ type: "turn_ended" } & Ending)
);
