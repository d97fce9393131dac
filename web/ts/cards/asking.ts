// The questions in a call's arguments.

import { ruleOf } from "../grammar/settings.js";
import { any, get, isObject, isTrue, items, name, parse, string } from "../json.js";
import type { Arguments } from "../summary/arguments.js";
import type { Question } from "./types.js";

/** A list of questions, or the arguments themselves if they are one. */
export function questionEntries(args: Arguments): readonly unknown[] {
  const listed = items(args.target(ruleOf(args.settings, "ask")));
  return listed.length === 0 && string(args.get("question")) !== undefined ? [args.all()] : listed;
}

/** Cline has the options as JSON text. */
const parsed = (options: unknown) => (typeof options === "string" ? parse(options) : options);

export function questions(args: Arguments): Question[] {
  const field = (value: unknown, key: string) => string(get(value, key)) ?? "";
  return questionEntries(args).map((entry) => ({
    type: "question",
    header: field(entry, "header"),
    text: string(entry) ?? string(args.get("question", entry ?? {})) ?? "",
    choices: items(parsed(get(entry, "options"))).map((option) => ({
      label: name(option) ?? name(get(option, "label")) ?? "",
      description: field(option, "description"),
      preview: field(option, "preview"),
    })),
    is_multiple: isTrue(any(entry, ["multiSelect", "multiple"])),
  }));
}

export const fieldsOf = (value: unknown) =>
  isObject(value) ? Object.entries(value).filter(([, own]) => own !== undefined) : [];

/** Whether a question shows all that one of its entry's fields holds. */
export function isShown(args: Arguments, entry: unknown, [key, value]: [string, unknown]): boolean {
  if (/^(id|header|multiSelect|multiple)$/.test(key)) return true;
  if (key !== "options") return typeof value === "string" && value === args.get("question", entry ?? {});
  const options = parsed(value);
  const isKnown = ([own, text]: [string, unknown]) =>
    own === "label" || (/^(description|preview)$/.test(own) && typeof text === "string");
  return value === null || (Array.isArray(options) && options.flatMap(fieldsOf).every(isKnown));
}
