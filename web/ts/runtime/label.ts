// Words a group.

import type { Badge, Line, Note, Span } from "../types.js";
import type { Language } from "./grammar.js";
import { durationOf, failuresOf, type Group } from "./group.js";
import { hasForm, ruleOf, type Settings } from "./settings.js";
import { type Counter, targetsOf } from "./tally.js";
import { textOf } from "./text.js";
import { capitalize, duration, list, namesOf, plain, separate, target, withRoles, write } from "./words.js";

/**
 * The counters that the label speaks of, in its order. A bucket with a running call speaks of those alone, and
 * a finished follow-up is not told beside its own bucket.
 */
export function shownCounters({ counters, hasCommand }: Group): Counter[] {
  const rank = (counter: Counter) => (counter.tense === "progressive" ? 1 : 0);
  const isRunning = (bucket: string) => counters.some((other) => other.bucket === bucket && rank(other));
  const hasCalls = (bucket: string | undefined) =>
    (bucket === "command" && hasCommand) ||
    counters.some((other) => other.bucket === bucket && !other.follows);
  return counters
    .filter((one) => one.tense !== "past" || !(isRunning(one.bucket) || hasCalls(one.follows)))
    .sort((a, b) => rank(a) - rank(b) || a.first - b.first);
}

function writePhrase(line: Span[], counter: Counter, settings: Settings): void {
  const { bucket, tense, acts, targets } = counter;
  const { show } = ruleOf(settings, bucket);
  const isPastTool = show === "tool" && tense === "past";
  const withoutList = isPastTool ? 2 : show && show !== "folder" && show !== "basename" ? 1 : 0;
  const most =
    show === "basename" || hasForm(settings, bucket, `${tense}List`)
      ? Math.max(settings.names, withoutList)
      : withoutList;
  const all =
    counter.count === targets && targets <= most ? namesOf(targetsOf(counter), bucket, settings) : [];
  // Two issues of the same number, in two repositories, are better counted.
  const names = new Set(all).size < all.length ? [] : all;
  const [first = "", second = ""] = names;
  let form = ["Count", "Single"][names.length] ?? "List";
  if (isPastTool && names.length === 1 && acts > 1) form = "Repeated";
  if (isPastTool && names.length === 2) form = "Pair";
  const forms = settings.language.forms[bucket] ?? {};
  const name = form === "List" ? list(names, settings.language) : target(first);
  // The compiler leaves out a file bucket's list where it reads as the single form.
  const words = forms[tense + form] ?? forms[`${tense}Single`];
  write(
    line,
    "phrase",
    words?.(form === "Repeated" ? acts : counter.count, name, withRoles(counter.values), target(second)),
  );
}

export function writeBadge(line: Span[], { added, removed }: Badge, { messages }: Language): Span[] {
  write(separate(line, messages.lineSpace()), "added", messages.lineAdded(added));
  return write(separate(line, messages.lineSpace()), "removed", messages.lineRemoved(removed));
}

export function lineOf(group: Group, badge: Badge | null, live: boolean, settings: Settings): Line {
  const { language } = settings;
  const { messages } = language;
  const counters = shownCounters(group);
  const spans: Span[] = [];
  for (const counter of counters) {
    const isLast = counter === counters[counters.length - 1];
    separate(spans, isLast ? messages.lineLastSeparator() : messages.lineSeparator());
    writePhrase(spans, counter, settings);
  }
  const isOnlyWaiting = counters.length === 0 && group.waiting > 0;
  const isThinking = counters.length === 0 && !isOnlyWaiting && group.hasThinking && live;
  if (counters.length === 0) {
    const words = isOnlyWaiting
      ? messages.lineWaitingAlone
      : isThinking
        ? messages.lineThinking
        : group.hasThinking
          ? messages.lineThought
          : messages.lineEmpty;
    write(spans, "phrase", words());
  }
  if (isThinking || counters.some((counter) => counter.tense === "progressive"))
    write(spans, "phrase", messages.lineEllipsis());
  const label = textOf(capitalize(spans, language));
  const note = (role: Span["role"], text: string) =>
    write(separate(spans, messages.lineNoteSeparator()), role, text);
  const notes: Note[] = [];
  for (const [role, words] of [
    ["waiting", messages.lineWaiting],
    ["failed", messages.lineFailed],
    ["cancelled", messages.lineCancelled],
  ] as const) {
    const count = role === "failed" ? failuresOf(group) : group[role];
    if (count === 0 || isOnlyWaiting) continue;
    const text = plain(words(count));
    note(role, text);
    notes.push({ role, count, text });
  }
  const time = durationOf(group);
  if (time !== undefined && settings.time) note("muted", duration(time, language));
  if (badge) writeBadge(spans, badge, language);
  const line: Line = {
    label,
    line: textOf(spans),
    spans,
    notes,
    badge,
    live,
    calls: group.calls,
    blocks: [group.start, group.end],
    lang: language.tag,
    dir: language.dir,
  };
  if (time !== undefined) line.duration_ms = time;
  return line;
}
