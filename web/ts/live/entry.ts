// Where a block with an id is, and what its events have said so far.

import { count, integer, isTrue, name, string, toText } from "../json.js";
import { cancellationOf, instant, isFinished, type LiveCall, ownStatus, STATUS } from "../model/native.js";
import type { Block, Call, Status } from "../types.js";
import { Nesting, Pieces } from "./stream.js";

// How far a call has come. An event of an earlier stage is late, and only fills gaps.
export const STARTED = 0;
export const WAITING = 1;
export const APPROVED = 2;
export const FINISHED = 3;

/** A list of blocks: a turn's own, or the children that these positions lead to. */
export interface Owner {
  turn: number;
  path: readonly number[];
  blocks: Block[];
}

export const between = (start: unknown, end: number | undefined) => {
  const time = (end ?? NaN) - (instant(start) ?? NaN);
  return time >= 0 ? time : undefined;
};

/** As text, since a small number would be read as seconds. */
export const timeText = (time: number | undefined) =>
  time === undefined ? undefined : new Date(time).toJSON();

/** Keeps the native fields true too. */
export function setStatus(call: LiveCall, status: Status): void {
  call[STATUS] = status;
  call.outcome = status === "running" || status === "succeeded" ? undefined : status;
  call.is_error = undefined;
}

/** Some APIs start a call with `{}` and then stream its real arguments. */
function isGiven(input: unknown): boolean {
  if (typeof input === "object" && input !== null)
    return Array.isArray(input) || Object.keys(input).length > 0;
  return input != null && input !== "" && input !== "{}";
}

export class Entry {
  /** The earlier blocks of a passage that went on after other blocks. */
  readonly earlierParts: number[] = [];
  /** A passage's text, or a call's arguments. */
  first = new Pieces();
  stage = STARTED;
  private output = new Pieces();
  private nesting = new Nesting();

  constructor(
    readonly owner: Owner,
    public position: number,
  ) {}

  get call(): LiveCall {
    return this.owner.blocks[this.position] as LiveCall;
  }

  /** For a call that came with a saved turn. */
  resume(): this {
    const { input, result, [STATUS]: status } = this.call;
    const text = isGiven(input) ? toText(input) : "";
    this.first = new Pieces(text);
    this.output = new Pieces(result ? "…" : "");
    this.stage =
      status === "running" ? STARTED : status === "waiting" || status === "allowed" ? WAITING : FINISHED;
    // A piece that is sent again must not spoil them.
    this.first.isWhole = this.stage === FINISHED && text !== "";
    if (!this.first.isWhole) this.nesting.isOpenAfter(text);
    return this;
  }

  addOutput(piece: string, seq: number | undefined): void {
    const text = string(this.call.result ?? "");
    if (text !== undefined) this.call.result = text + this.output.add(piece, seq);
  }

  /** Returns whether the arguments may be whole now. */
  addArguments(piece: string, seq: number | undefined): boolean {
    const { call } = this;
    if (!this.first.isWhole && !isGiven(call.input)) {
      call.input = "";
      this.nesting = new Nesting();
    }
    const text = this.first.add(piece, seq);
    if (text) call.input = toText(call.input) + text;
    return !this.nesting.isOpenAfter(text);
  }

  /** Takes what an event says of the call. */
  merge(news: Call, stage: number, at?: number): void {
    const { call } = this;
    const overrides = stage === FINISHED || this.stage < FINISHED;
    if (name(news.tool) && (overrides || !call.tool)) {
      call.tool = news.tool;
      call.like = news.like;
    }
    if (name(news.title) && (overrides || !call.title)) call.title = news.title;
    const isPartial =
      typeof news.input === "string" && news.input[0] === "{" && !news.input.trimEnd().endsWith("}");
    if (isGiven(news.input) && !isPartial && (overrides || !this.first.isWhole)) {
      call.input = news.input;
      this.first.isWhole = true;
    } else if (call.input == null) {
      call.input = news.input;
      if (isPartial) this.nesting.isOpenAfter(news.input as string);
    }
    if (news.changes?.length && (overrides || !call.changes?.length)) call.changes = news.changes;
    // A sub-agent's own file has more than the few steps that its parent keeps.
    if ((news.children?.length ?? 0) > (call.children?.length ?? 0)) call.children = news.children;
    if (stage < FINISHED && this.stage < FINISHED && news.result != null) call.result = news.result;
    call.background ||= isTrue(news.background);
    this.advance(news, stage, at);
    this.stage = Math.max(this.stage, stage);
  }

  private advance(news: Call, stage: number, at: number | undefined): void {
    const { call } = this;
    const start = timeText(instant(news.started_at)) ?? call.started_at;
    if (stage === FINISHED) {
      this.output.isWhole ||= news.result != null;
      call.result = news.result ?? call.result;
      call.exit_code = integer(news.exit_code) ?? call.exit_code;
      // One record that has a flag is enough.
      if (isTrue(news.unconfirmed) && this.stage < FINISHED) call.unconfirmed = true;
      else if (!isTrue(news.unconfirmed) && call.unconfirmed) call.unconfirmed = false;
      call.started_at = start;
      call.duration_ms = count(news.duration_ms) ?? call.duration_ms ?? between(start, at);
      const isRefused = call[STATUS] === "waiting" && ownStatus(news) === "cancelled";
      const cause = cancellationOf(news) ?? cancellationOf(call) ?? (isRefused ? "refused" : undefined);
      if (cause) call.cancellation = cause;
      setStatus(call, ownStatus(news));
    } else if (stage === STARTED) {
      if (this.stage !== WAITING && this.stage !== APPROVED) call.started_at = start ?? timeText(at);
    } else if (stage > this.stage && !isFinished(call[STATUS] as Status)) {
      // The wait is no part of its time.
      call.started_at = stage === APPROVED ? timeText(at) : undefined;
      setStatus(call, stage === APPROVED ? "running" : "waiting");
    }
  }
}
