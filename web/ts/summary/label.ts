// Words a group.

import type { Language } from "../grammar/rules.js";
import type { Settings } from "../grammar/settings.js";
import { capitalize, duration, plain, separate, write } from "../grammar/words.js";
import { isolated, textOf } from "../text/line.js";
import type { Badge, Line, Note, Span } from "../types.js";
import { durationOf, failuresOf, type Group } from "./group.js";
import { withoutRepeats, writePhrase } from "./phrase.js";
import type { Counter } from "./tally.js";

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
  const needsStandIn = (bucket: string) =>
    counters.some((other) => other.bucket === bucket && other.isStandIn) &&
    !counters.some((other) => other.bucket === bucket && other.hasWorked);
  return counters
    .filter((one) => one.isStandIn === needsStandIn(one.bucket))
    .filter((one) => one.tense !== "past" || !(isRunning(one.bucket) || hasCalls(one.follows)))
    .sort((a, b) => rank(a) - rank(b) || a.first - b.first);
}

export function writeBadge(line: Span[], { added, removed }: Badge, { messages }: Language): Span[] {
  write(separate(line, messages.lineSpace()), "added", messages.lineAdded(added));
  return write(separate(line, messages.lineSpace()), "removed", messages.lineRemoved(removed));
}

export function lineOf(group: Group, badge: Badge | null, live: boolean, settings: Settings): Line {
  const { language } = settings;
  const { messages } = language;
  const counters = withoutRepeats(shownCounters(group), settings);
  const spans: Span[] = [];
  for (const counter of counters) {
    const isLast = counter === counters[counters.length - 1];
    separate(spans, isLast ? messages.lineLastSeparator() : messages.lineSeparator());
    writePhrase(spans, counter, settings);
  }
  const isOnlyWaiting = counters.length === 0 && group.waiting > 0;
  const isOnlyAllowed = counters.length === 0 && !isOnlyWaiting && group.allowed > 0;
  const isThinking = counters.length === 0 && !isOnlyWaiting && !isOnlyAllowed && group.hasThinking && live;
  if (isOnlyAllowed) write(spans, "phrase", messages.lineAllowedAlone());
  else if (counters.length === 0) {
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
    ["allowed", messages.lineAllowed],
  ] as const) {
    const count = role === "failed" ? failuresOf(group) : group[role];
    if (count === 0 || (role === "allowed" ? isOnlyAllowed : isOnlyWaiting)) continue;
    const text = plain(words(count));
    note(role, text);
    notes.push({ role, count, text });
  }
  const time = durationOf(group);
  if (time !== undefined && settings.time) note("muted", duration(time, language));
  if (badge) writeBadge(spans, badge, language);
  const line: Line = {
    label,
    line: settings.isolate ? isolated(spans) : textOf(spans),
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
