// Matches what people and systems write for a language to the locales of a grammar.

import type { Language, Match } from "./rules.js";

const MODIFIERS: Record<string, string> = { latin: "latn", cyrillic: "cyrl", devanagari: "deva" };

function parse(given: string) {
  const [text = "", quality = "1"] = given.split(";");
  const [tag = "", modifier = ""] = text.trim().split("@");
  const [first = "", ...rest] = (tag.split(".")[0] as string).split(/[-_]/);
  // A single letter starts an extension, such as `-u-nu-latn`.
  const subtags = rest
    .slice(
      0,
      [...rest, ""].findIndex((subtag) => subtag.length < 2),
    )
    .map((subtag) => subtag.toLowerCase());
  return {
    language: /^(C|POSIX)$/.test(first) ? "en" : first.toLowerCase(),
    script: subtags.find((subtag) => /^\D...$/.test(subtag)) ?? MODIFIERS[modifier],
    region: subtags.find((subtag) => /^(\D.|\d..)$/.test(subtag))?.toUpperCase(),
    weight: Number(quality.replace(/[^\d.]/g, "")),
  };
}

/** Smaller for a locale that suits better; infinite for one that doesn't. */
function distance(
  wish: ReturnType<typeof parse>,
  [{ tag }, spellings, script, regions, likely, isOwn]: Match,
  needsScript: boolean,
): number {
  const spelling = spellings.indexOf(wish.language);
  const wanted =
    wish.script ?? likely.find(([region]) => !region || region === wish.region)?.[1].toLowerCase();
  if (spelling < 0 || !wanted || (needsScript && wanted !== script.toLowerCase())) return Infinity;
  const at = regions.indexOf(wish.region as string);
  const region = at >= 0 ? Math.min(at, 1) : regions.length === 0 ? 2 : 3;
  // Who asks by script, as for `zh-Hans`, is better served by an application's `zh-CN` than by no words of its.
  const lacksOwnWords = wish.script && region > 1 && !isOwn;
  // Of two locales that a region inherits from, the nearer serves fewer regions. `zh-Hans` has all that `zh` has.
  return (
    spelling * 1e6 +
    (lacksOwnWords ? 1e5 : 0) +
    region * 1e3 +
    regions.length +
    (tag.includes(script) ? 0 : 0.5)
  );
}

export function negotiate(
  matches: readonly Match[],
  preferences: string | readonly string[],
): Language | undefined {
  const wishes = String(preferences)
    .split(/[,:]/)
    .map(parse)
    .filter((wish) => wish.weight > 0);
  wishes.sort((a, b) => b.weight - a.weight);
  // Another script of a wanted language is a last resort, after every later preference.
  for (const needsScript of [true, false]) {
    for (const wish of wishes) {
      const distances = matches.map((match) => distance(wish, match, needsScript));
      const least = Math.min(...distances);
      if (Number.isFinite(least)) return matches[distances.indexOf(least)]?.[0];
    }
  }
  return undefined;
}
