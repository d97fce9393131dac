// A bucket's `values`: the other variables of its forms.

import type { Bucket, ValueRule } from "../grammar/rules.js";
import { ruleOf } from "../grammar/settings.js";
import { count, word } from "../json.js";
import type { Arguments } from "./arguments.js";
import { namesOf } from "./names.js";
import { pageTarget, pathTarget, textTarget } from "./target.js";

/** `undefined` where it is unknown. */
export type Value = number | string | undefined;

/** What one call gives them. */
export const valuesOf = (args: Arguments, bucket: string): Value[] =>
  (ruleOf(args.settings, bucket).values ?? []).map((rule) => valueFor(rule, args));

function valueFor(rule: ValueRule, args: Arguments): Value {
  const text = word(args.first(rule.from));
  if (text === undefined) return undefined;
  if (rule.type === "number") return Number.isInteger(Number(text)) ? count(text) : undefined;
  const targetOf = rule.show === "host" ? pageTarget : textTarget;
  return namesOf(
    [rule.show === "basename" ? pathTarget(text, undefined) : targetOf(text)],
    rule,
    args.settings,
  )[0];
}

export const hasRequired = (rule: Bucket, values: readonly Value[] = []) =>
  !rule.values?.some(({ isRequired }, index) => isRequired && values[index] === undefined);
