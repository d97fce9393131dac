import type { GroupKey, Note, Phrase, Span, Summary } from "./types.js";

/** Collects what the wasm module gives, a piece at a time. Each piece belongs to the latest summary. */
export class Builder {
  readonly summaries: Summary[] = [];
  readonly keys: GroupKey[] = [];
  #counts: Record<Note["role"], number> = { failed: 0, cancelled: 0, waiting: 0 };

  get #latest(): Summary {
    return this.summaries.at(-1) as Summary;
  }

  summary(label: string, lang: string, isRtl: boolean, live: boolean, start: number, end: number): void {
    const dir = isRtl ? "rtl" : "ltr";
    const empty = { line: "", spans: [], notes: [], badge: null, calls: 0, phrases: [] };
    this.summaries.push({ label, ...empty, live, blocks: [start, end], lang, dir });
  }

  counts(calls: number, failed: number, cancelled: number, waiting: number, durationMs: number | undefined): void {
    this.#latest.calls = calls;
    this.#counts = { failed, cancelled, waiting };
    if (durationMs !== undefined) this.#latest.duration_ms = durationMs;
  }

  badge(added: number, removed: number, estimate: boolean): void {
    this.#latest.badge = { added, removed, estimate };
  }

  span(role: Span["role"], text: string): void {
    this.#latest.line += text;
    this.#latest.spans.push({ role, text });
    if (role === "failed" || role === "cancelled" || role === "waiting")
      this.#latest.notes.push({ role, count: this.#counts[role], text });
  }

  phrase(bucket: string, tense: Phrase["tense"], count: number): void {
    this.#latest.phrases.push({
      bucket,
      tense,
      count,
      targets: [],
      call_ids: [],
    });
  }

  target(target: string): void {
    this.#latest.phrases.at(-1)?.targets.push(target);
  }

  call(id: string): void {
    this.#latest.phrases.at(-1)?.call_ids.push(id);
  }

  key(turn: number, block: number): void {
    this.keys.push({ turn, block });
  }
}
