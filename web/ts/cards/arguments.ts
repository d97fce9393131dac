// A call's arguments as a card shows them, with masks for those whose names say that they are secrets.

import type { Place } from "../grammar/rules.js";
import { ruleOf } from "../grammar/settings.js";
import { toolKey } from "../grammar/tools.js";
import { plain } from "../grammar/words.js";
import { any, isObject, isTrue, items, name, parse, string, toJson, toText } from "../json.js";
import { inCallText, inScript, maskedWords } from "../shell/secrets/index.js";
import { trim } from "../text/line.js";
import { MASK, masked, type Secrets } from "../text/secrets/index.js";
import { isReference, isSecretName, stays } from "../text/secrets/named.js";
import { neededIn } from "../text/secrets/needed.js";
import type { Span } from "../types.js";
import { fieldsOf, isShown } from "./asking.js";
import type { CallView } from "./call-view.js";

type Field = [key: string, value: unknown];

/** Each as `key: value`, but for the title's subject, and with `hasDiff` for those that a diff shows. */
export const leftOut = (view: CallView, subject: string, hasDiff: boolean) =>
  without(view, ([, value]) => name(value) === subject, hasDiff);

/** As `leftOut`, for a title that may name the target. Another argument of the same value stays. */
export function beside(view: CallView, title: readonly Span[], hasDiff: boolean): string[] {
  const place = view.args.targetPlace(ruleOf(view.args.settings, view.facts.toolClass.bucket));
  const isNamed = (value: unknown) =>
    title.some(({ role, text }) => role === "target" && text === name(value));
  return without(view, ([key, value]) => key === place && isNamed(value), hasDiff).concat(
    freeForm(view) || [],
  );
}

/** An input that is no object of arguments. */
function freeForm({
  args: {
    call: { input },
  },
}: CallView): string | undefined {
  if (input == null || isObject(input)) return undefined;
  const text = toText(input);
  return trim(text).startsWith("{") ? undefined : text;
}

/** Those that the questions don't show whole. */
export function besideQuestions(view: CallView): string[] {
  const { args } = view;
  const rule = ruleOf(args.settings, "ask");
  const list = items(args.target(rule));
  if (list.length === 0) return listed(view, (field) => !isShown(args, args.all(), field));
  const isWhole = list.every((entry) => fieldsOf(entry).every((field) => isShown(args, entry, field)));
  return listed(view, ([key]) => !(isWhole && key === args.targetPlace(rule)));
}

function without(view: CallView, isInTitle: (field: Field) => boolean, hasDiff: boolean): string[] {
  const inDiff = ["content", "old", "new", "edits", "patch"].map((argument) => firstGiven(view, argument));
  const shownKeys = hasDiff ? [...inDiff, view.args.targetPlace(ruleOf(view.args.settings, "edit"))] : [];
  // A diff can't show that an edit applies to every match.
  const edits = hasDiff && view.facts.status === "waiting" ? items(view.args.get("edits")) : [];
  const everywhere = edits.flatMap((edit, index) =>
    isTrue(view.args.get("replace-all", edit ?? {})) ? pair(view, `edits[${index}].replace_all`, "true") : [],
  );
  return listed(view, (field) => !shownKeys.includes(field[0]) && !isInTitle(field)).concat(everywhere);
}

/** All of them, for a title. Where the call waits, those of several lines come apart, as `leftOut` gives them. */
export function allArguments(view: CallView): [string, string[]] {
  const input = freeForm(view);
  if (input !== undefined) return [input, []];
  const isApart = ([, value]: Field) =>
    view.facts.status === "waiting" && string(value)?.includes("\n") === true;
  const pairs = fields(view)
    .filter((field) => !isApart(field))
    .map((field) => pair(view, field[0], toJson(maskedField(view, field))));
  return [pairs.join(plain(view.messages.titleSeparator())), listed(view, isApart)];
}

/** The texts that come with a list of tasks, such as a plan's explanation. */
export const besideTasks = (view: CallView) =>
  Array.isArray(view.args.get("tasks")) ? listed(view, ([, value]) => Boolean(string(value))) : [];

const firstGiven = ({ args }: CallView, argument: string): Place | undefined =>
  args.settings.rules.arguments[argument]?.find((place) => args.at(place) != null);

const fields = ({ args }: CallView): Field[] => fieldsOf(args.all());

const listed = (view: CallView, isWanted: (field: Field) => boolean) =>
  fields(view)
    .filter(isWanted)
    .map((field) => pair(view, field[0], field[1] === null ? "null" : toText(maskedField(view, field))));

function pair({ args, facts, messages }: CallView, key: string, value: string): string {
  const label = plain(args.settings.language.labels[`${facts.toolClass.bucket}.${toolKey(key)}`]);
  return plain(messages.titleArgument(label || key, value));
}

function maskedField(view: CallView, [key, value]: Field): unknown {
  const { rules, reveal } = view.args.settings;
  const secrets = { rules, reveal, isWaiting: view.facts.status === "waiting" };
  if (reveal) return value;
  if (typeof value === "string" && key === firstGiven(view, "command"))
    return masked(value, inScript(value, secrets));
  // Its JSON has no cycles, and a bounded depth.
  return maskedValue(
    nameOf(key, view.args.all()),
    typeof value === "object" ? parse(toJson(value)) : value,
    secrets,
  );
}

function maskedValue(key: string, value: unknown, secrets: Secrets): unknown {
  const [isSecret, text] = [isSecretName(key, secrets.rules), name(value)];
  const needed = isSecret && secrets.isWaiting ? neededIn("") : undefined;
  if (text !== undefined && isSecret && !isReference(text) && !stays("", text, secrets.rules, needed))
    return MASK;
  // Once it is written as JSON, its quotes and line breaks would be misread.
  if (typeof value === "string") return masked(value, inCallText(value, secrets));
  if (Array.isArray(value))
    return !isSecret && value.every((word) => typeof word === "string")
      ? maskedWords(value, secrets)
      : value.map((item) => maskedValue(key, item, secrets));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([own, one]) => [own, maskedValue(nameOf(own, value), one, secrets)]),
  );
}

/** A variable or a header may be given as its `name` and its `value`. */
const nameOf = (key: string, object: unknown) =>
  key === "value" ? (string(any(object, ["key", "name"])) ?? key) : key;
