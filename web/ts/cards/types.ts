import type { Badge, Call, Change, Span, Status } from "../types.js";

/** What there is to show of a block, before any width or colour. It is plain data, and its text is sanitised. */
export interface Card {
  kind: "call" | "prompt" | "reply" | "thinking" | "notice";
  /** Its position in its turn; `null` for the turn's own prompt. */
  block: number | null;
  id: string | null;
  tool: string | null;
  /** A call's number in the conversation, from 1. */
  number: number | null;
  state: Status | null;
  /** A call's state in words, for a screen reader. */
  state_label: string;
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
  /** The call's own input and result, with nothing masked. It is left out when a card is copied or serialised. */
  readonly call?: Pick<Call, "input" | "result">;
}

export type Body =
  | { type: "text"; text: string; role: Span["role"]; preview: "start" | "end" }
  | { type: "markdown"; text: string }
  | { type: "note"; line: Span[] }
  | { type: "list"; lines: Span[][] }
  | Diff
  | { type: "checklist"; tasks: Task[] }
  | Question
  | { type: "agent"; line: Span[]; cards: Card[] };

export interface Diff {
  type: "diff";
  /** Empty where the card's own title says it. */
  title: Span[];
  path: string;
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
}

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
