import type { Badge, Cancellation, Change, Span, Status } from "../types.js";

/** A call as it was given, with nothing masked. */
export interface CardCall {
  tool?: string;
  input?: unknown;
  result?: unknown;
}

/** What stands for that with the card of any other block. */
export type NoCall = Partial<Record<keyof CardCall, undefined>>;

/** What there is to show of a block, before any width or colour. It is plain data, and its text is sanitised. */
export interface Card<Call extends CardCall = CardCall> {
  kind: "call" | "prompt" | "reply" | "thinking" | "notice";
  /** Its position in its turn; `null` for the turn's own prompt. */
  block: number | null;
  id: string | null;
  tool: string | null;
  /** A call's number in the conversation, from 1. */
  number: number | null;
  state: Status | null;
  /** A call's state in words, for a screen reader. Empty if it is in doubt. */
  state_label: string;
  /** A call has ended without a failure, but nothing shows that it did its work. */
  is_in_doubt: boolean;
  /** Why a call was cancelled, where that is known. */
  cancellation: Cancellation | null;
  /** What the note in a call's `body` says, for a host that has its own words for it. */
  note: CardNote | null;
  level: "info" | "warning" | "error" | null;
  title: Span[];
  /** Milliseconds since 1970. */
  started_at: number | null;
  duration_ms: number | null;
  body: Body[];
  /** The real result, where `body` only sums it up. */
  expanded: Body[];
  /** The arguments that the title leaves out. */
  arguments: string[];
  /** The target in its title is a shell script, which is best set as code. */
  has_script: boolean;
  /** It is left out when a card is copied or serialised. */
  readonly call?: Call;
}

/** `state` is the card's state in words, and `result` the result in the words of its bucket. */
export type CardNote =
  | { type: "state" | "background" | "no-output" | "result" }
  | { type: "exit-code"; code: number }
  | { type: "lines-read"; count: number };

/** One piece of what stands under a title. */
export type Body =
  /** Text of any length, such as a result. `preview` is the end that says most. */
  | { type: "text"; text: string; role: Span["role"]; preview: "start" | "end" }
  /** The source of a reply or a plan. */
  | { type: "markdown"; text: string }
  /** A few words that are always shown, such as `Exit code 1`. */
  | { type: "note"; line: Span[] }
  /** Lines that have their own spans, such as a listing or a table. */
  | { type: "list"; lines: Span[][] }
  | Diff
  /** A plan or a to-do list. */
  | { type: "checklist"; tasks: Task[] }
  | Question
  /** A sub-agent's calls as one folded line, and the cards of all its blocks. */
  | { type: "agent"; line: Span[]; cards: Card[] };

/** The change to one file. */
export interface Diff {
  type: "diff";
  /** Empty where the card's own title says it. */
  title: Span[];
  path: string;
  /** Where the file was before, if the call moves it. */
  moved_from: string | null;
  op: Change["op"];
  figures: Badge | null;
  lines: DiffLine[];
  /** Why there are no lines. */
  note: Span[];
}

export interface DiffLine {
  mark: "context" | "added" | "removed" | "gap";
  number: number | null;
  text: Span[];
}

export interface Task {
  text: string;
  state: "pending" | "active" | "done" | "cancelled";
  /** The state in words, for a screen reader. */
  state_label: string;
  /** It is new or has a new state, compared with the turn's previous list. */
  is_changed: boolean;
}

/** A question that the agent asks, while it has no answer. */
export interface Question {
  type: "question";
  header: string;
  text: string;
  choices: { label: string; description: string; preview: string }[];
  is_multiple: boolean;
}

export interface ChangedFile {
  path: string;
  /** `null` where they are unknown. */
  figures: Badge | null;
  /** The figures in words: `+3 −1`. */
  line: Span[];
}

/** What stands under a turn once it is over. */
export interface TurnEnding {
  status: "done" | "failed" | "interrupted";
  /** `Failed · overloaded`, or how long it took. Empty where there is nothing to say. */
  line: Span[];
  /** `Changed 2 files (+3 −1)`. Empty without `files`. */
  filesTitle: Span[];
  /** By path; its sub-agents' too. */
  files: ChangedFile[];
}
