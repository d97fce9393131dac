// The line diff.

import type { Badge } from "../types.js";

/** Past this many lines on either side, once the common ends are dropped, no exact diff is made. */
export const CAP = 2000;

export function lines(text: string): string[] {
  // As `split`, which is slower.
  const all: string[] = [];
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
    all.push(text.slice(start, text[end - 1] === "\r" ? end - 1 : end));
    start = end + 1;
  }
  if (start < text.length) all.push(text.slice(start));
  return all;
}

export const figures = (added: number, removed: number, estimate = false): Badge => ({
  added,
  removed,
  estimate,
});

export const plus = (a: Badge, b: Badge) =>
  figures(a.added + b.added, a.removed + b.removed, a.estimate || b.estimate);

/** The number of common first items, and each side without its common first and last ones. */
export function differing(old: readonly string[], now: readonly string[]): [number, string[], string[]] {
  const shorter = Math.min(old.length, now.length);
  let [first, last] = [0, 0];
  while (first < shorter && old[first] === now[first]) first++;
  while (first + last < shorter && old[old.length - 1 - last] === now[now.length - 1 - last]) last++;
  return [first, old.slice(first, old.length - last), now.slice(first, now.length - last)];
}

/**
 * The longest common subsequence, by Hunt and Szymanski's method. It takes `now` an item at a time, and a row
 * holds the places in `old` at which the length grows.
 */
export function sweep(
  old: readonly string[],
  now: readonly string[],
  eachRow?: (row: number[]) => void,
): number {
  const places = new Map<string, number[]>();
  for (let place = old.length - 1; place >= 0; place--) {
    const known = places.get(old[place] as string);
    if (known) known.push(place);
    else places.set(old[place] as string, [place]);
  }
  const row: number[] = [];
  for (const item of now) {
    // The places fall, so the search goes on from where it stopped.
    let at = row.length;
    for (const place of places.get(item) ?? []) {
      while (at > 0 && (row[at - 1] as number) >= place) at--;
      row[at] = place;
    }
    eachRow?.(row);
  }
  return row.length;
}

export function lineDiff(oldText: string, newText: string): Badge {
  const [, old, now] = differing(lines(oldText), lines(newText));
  const isEstimate = Math.max(old.length, now.length) > CAP;
  const common = isEstimate ? 0 : sweep(old, now);
  return figures(now.length - common, old.length - common, isEstimate);
}
