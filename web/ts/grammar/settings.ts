import { fail, get } from "../json.js";
import type { CoreOptions } from "../types.js";
import type { Bucket, Language, Rules } from "./rules.js";
import { type Index, indexOf, type ToolClass, toolKey } from "./tools.js";

/** The options, checked and completed. */
export interface Settings {
  language: Language;
  rules: Rules;
  index: Index;
  names: number;
  isPrecise: boolean;
  time: boolean;
  reveal: boolean;
  isolate: boolean;
  aliases: Map<string, ToolClass[]>;
}

export function settingsOf({
  locale,
  names = 1,
  style = "classic",
  time = false,
  reveal = false,
  isolate = false,
  tools = {},
}: CoreOptions): Settings {
  const rules =
    locale?.rules ?? fail('`locale` must be a language, such as the default export of "toolfold/locales/en"');
  if (style !== "classic" && style !== "precise") fail(`\`style\` is "${style}"; use "classic" or "precise"`);
  const index = indexOf(rules);
  const aliases = new Map<string, ToolClass[]>();
  for (const [tool, like] of Object.entries(tools)) {
    const entries = index.entries(like);
    if (entries.length === 0 && !get(rules.buckets, like))
      fail(`\`tools.${tool}\` is "${like}", which is no known tool or bucket`);
    aliases.set(toolKey(tool), entries.length > 0 ? entries : [{ kind: "bucket", bucket: like }]);
  }
  return {
    language: locale,
    rules,
    index,
    names,
    isPrecise: style === "precise",
    time,
    reveal,
    isolate,
    aliases,
  };
}

export const wordsOf = (rules: Rules, list: string) => rules.words[list] ?? [];

export const ruleOf = (settings: Settings, bucket: string) => settings.rules.buckets[bucket] as Bucket;

/** The bucket, or its fallback in a locale that has no words for it. */
export function wordedBucket(settings: Settings, bucket: string): string {
  const rule = settings.rules.buckets[bucket];
  // A helper of a set that is left out has no rule.
  return rule && settings.language.forms[bucket] ? bucket : (rule?.fallback ?? "other");
}

export const hasAttempts = (settings: Settings, bucket: string) =>
  hasForm(settings, bucket, "attemptCount") || hasForm(settings, bucket, "attemptSingle");

export const hasForm = (settings: Settings, bucket: string, form: string) =>
  settings.language.forms[bucket]?.[form] !== undefined;
