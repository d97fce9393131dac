// A title in the grammar's own words: a bucket's `title` forms, or else its phrase.

import type { Form } from "../grammar/rules.js";
import { hasAttempts, ruleOf } from "../grammar/settings.js";
import { capitalize, withRoles, write } from "../grammar/words.js";
import { afterComments, typed } from "../shell/typed.js";
import { type Facts, isCommand } from "../summary/facts.js";
import { list, namesOf } from "../summary/names.js";
import { writePhrase } from "../summary/phrase.js";
import { addAct, type Counter } from "../summary/tally.js";
import { targets } from "../summary/target.js";
import { hasRequired, valuesOf } from "../summary/values.js";
import { push } from "../text/line.js";
import type { Phrase, Span } from "../types.js";
import type { CallView } from "./call-view.js";

/** Nothing where the grammar has no words that are true of the call. */
export function wordedTitle(view: CallView): Span[] | undefined {
  const { kind, bucket } = view.facts.toolClass;
  const title = kind === "bucket" ? (byForm(view, bucket) ?? byPhrase(view, bucket)) : undefined;
  return title && capitalize(title, view.args.settings.language);
}

function byForm(view: CallView, bucket: string): Span[] | undefined {
  const { args, facts } = view;
  const form = titleForm(view, bucket);
  if (!form) return undefined;
  const [rule, command] = [ruleOf(args.settings, bucket), typedCommand(view)];
  const names =
    command === undefined
      ? targetNames(view, bucket)
      : push([], "target", facts.status === "waiting" ? command : afterComments(command));
  const needsName = (rule.show && rule.show !== "folder" && rule.show !== "id") || bucket === "command";
  const values = valuesOf(args, bucket);
  if ((names.length === 0 && needsName) || !hasRequired(rule, values)) return undefined;
  return write([], "title", form(1, names, withRoles(values)));
}

/** What a line would say of this call alone. The coding tools keep their own titles. */
function byPhrase({ args: { settings }, facts }: CallView, bucket: string): Span[] | undefined {
  const [{ isOwn, isPreciseOnly }, tense] = [ruleOf(settings, bucket), tenseOf(facts)];
  const hasPhrase =
    (isOwn || isPreciseOnly) && facts.acts.every((act) => act.bucket === bucket && !act.change);
  if (!hasPhrase || !tense || (tense === "attempt" && !hasAttempts(settings, bucket))) return undefined;
  const [counters, phrase]: [Counter[], Span[]] = [[], []];
  for (const [index, act] of facts.acts.entries()) addAct(counters, facts, index, act, tense);
  for (const counter of counters) writePhrase(phrase, counter, { ...settings, names: 1 });
  return phrase.map(({ role, text }) => ({ role: role === "phrase" ? "title" : role, text }));
}

/** Nothing for a call that waits, or whose outcome is unknown. */
function tenseOf({ status, evidence }: Facts): Phrase["tense"] | undefined {
  if (status === "running") return "progressive";
  return ({ happened: "past", didNotHappen: "attempt", unknown: undefined } as const)[evidence];
}

/** The bucket's title for a call, unless it has none that is true of it. */
function titleForm({ args, facts }: CallView, bucket: string): Form | undefined {
  const { title, titleProgressive, titleAttempt, titleWaiting } = args.settings.language.forms[bucket] ?? {};
  if (titleWaiting && (facts.status === "waiting" || facts.status === "allowed")) return titleWaiting;
  if (!titleProgressive && !titleAttempt) return title;
  const tense = tenseOf(facts);
  return tense && { past: title, progressive: titleProgressive, attempt: titleAttempt }[tense];
}

export function typedCommand({ args, facts }: CallView): string | undefined {
  const command = isCommand(facts.toolClass) ? args.command() : undefined;
  return command === undefined ? undefined : typed(command);
}

/** The call's targets, as the folded line would name them. */
export function targetNames({ args, cwd }: CallView, bucket: string): Span[] {
  const rule = ruleOf(args.settings, bucket);
  return list(namesOf(targets(args, rule, cwd), rule, args.settings), args.settings.language);
}
