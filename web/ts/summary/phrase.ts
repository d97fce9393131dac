// One bucket's part of a label.

import type { Piece } from "../grammar/rules.js";
import { hasForm, ruleOf, type Settings } from "../grammar/settings.js";
import { serverOf } from "../grammar/tools.js";
import { plain, target, withRoles, write } from "../grammar/words.js";
import { push } from "../text/line.js";
import { shownName } from "../text/secrets/index.js";
import type { Span } from "../types.js";
import { list, namesOf } from "./names.js";
import { type Counter, targetsOf } from "./tally.js";
import { hasRequired } from "./values.js";

export function writePhrase(line: Span[], counter: Counter, settings: Settings): void {
  const words = wordsFor(counter, settings);
  // As a target, English stays one unit in a line that runs from right to left.
  if (settings.language.english.includes(counter.bucket)) push(line, "target", plain(words));
  else write(line, "phrase", words);
}

/** Without a phrase that has no number and has been said, since that would add nothing. */
export function withoutRepeats(counters: readonly Counter[], settings: Settings): Counter[] {
  const said = new Set<string>();
  return counters.filter((counter) => {
    if (ruleOf(settings, counter.bucket).count !== "none") return true;
    const text = plain(wordsFor(counter, settings));
    return !said.has(text) && said.add(text);
  });
}

function wordsFor(counter: Counter, settings: Settings): Piece {
  const { bucket, tense, acts, count } = counter;
  const rule = ruleOf(settings, bucket);
  const forms = settings.language.forms[bucket] ?? {};
  const values = withRoles(counter.values);
  const isPastTool = rule.show === "tool" && tense === "past";
  const isOneServer =
    settings.isPrecise && bucket === "other" && counter.targets > 1 && !counter.hasSeveralServers;
  const server = isOneServer && isPastTool && serverOf(counter.firstTarget?.spelling);
  if (server) return forms.pastRepeated?.(acts, target(shownName(server, settings)), values);

  const names = shownNames(counter, settings);
  const [first = "", second = ""] = names;
  if (names.length === 0) {
    const counted = (counter.isUncounted && forms[`${tense}Uncounted`]) || forms[`${tense}Count`];
    return rule.isShort ? firstOf(counter, settings) : counted?.(count, "", values);
  }
  if (isPastTool && names.length === 1 && acts > 1) return forms.pastRepeated?.(acts, target(first), values);
  if (isPastTool && names.length === 2) return forms.pastPair?.(count, target(first), values, target(second));
  // The compiler leaves out a file bucket's list where it reads as the single form.
  const form = (names.length > 1 && forms[`${tense}List`]) || forms[`${tense}Single`];
  return form?.(count, names.length > 1 ? list(names, settings.language) : target(first), values);
}

/** The targets that the label names: all of them, or none. */
function shownNames(counter: Counter, settings: Settings): string[] {
  const { bucket, tense, targets } = counter;
  const rule = ruleOf(settings, bucket);
  if (!hasForm(settings, bucket, `${tense}Single`)) return [];
  let most = rule.show === "basename" ? 0 : 1;
  if (rule.show === "tool" && tense === "past") most = 2;
  if (rule.show === "basename" || hasForm(settings, bucket, `${tense}List`))
    most = Math.max(settings.names, most);
  if (counter.count !== targets || targets > most || !hasRequired(rule, counter.values)) return [];
  const names = namesOf(targetsOf(counter), rule, settings);
  // Two issues of the same number, in two repositories, are better counted.
  return new Set(names).size < names.length ? [] : names;
}

/** For a bucket without count forms: the first call's phrase, and how many more there are. */
function firstOf(
  { bucket, tense, count, acts, firstTarget, firstValues }: Counter,
  settings: Settings,
): Piece {
  const { forms, messages } = settings.language;
  const [name = ""] = namesOf(firstTarget ? [firstTarget] : [], ruleOf(settings, bucket), settings);
  const phrase = forms[bucket]?.[`${tense}Single`]?.(1, target(name), withRoles(firstValues));
  // One target may have been given different values.
  const others = (count > 1 ? count : acts) - 1;
  return others > 0 ? messages.lineFirstOf(messages.lineMore(others), phrase) : phrase;
}
