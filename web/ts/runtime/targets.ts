// What a call was about: a file, a page, a pattern or a name.

import type { Arguments } from "./arguments.js";
import type { Bucket } from "./grammar.js";
import { each, name, toJson, word } from "./json.js";
import { pathKey } from "./text.js";
import { toolKey } from "./tools.js";
import { host, pages, withoutSecrets } from "./url.js";

export interface Target {
  key: string;
  /** The key with its scope: equal for the same thing, however it is spelt. */
  identity: string;
  /** As the call gave it, but for a URL's secrets. For a page, only its host. */
  spelling: string;
}

const target = (key: string, spelling: string): Target => ({ key, identity: key, spelling });

export const textTarget = (text: string) => target(text, withoutSecrets(text));

export const toolTarget = (tool: string) => (tool ? target(toolKey(tool), tool) : undefined);

export function pathTarget(path: string, cwd: string | undefined): Target {
  const spelling = withoutSecrets(path);
  return target(pathKey(spelling, cwd), spelling);
}

/** A bucket's targets, as the call wrote them. */
export function givenNames(args: Arguments, rule: Bucket): string[] {
  const given = args.target(rule) ?? rule.default;
  return typeof given === "string" ? [given] : each(given).flatMap((one) => name(one) ?? []);
}

export function targets(args: Arguments, rule: Bucket, cwd: string | undefined): Target[] {
  const { show, scope } = rule;
  if (!show) return [];
  if (show === "tool") return args.tool ? [toolTarget(args.tool) as Target] : [];
  const names = givenNames(args, rule);
  const all =
    show === "host"
      ? names.flatMap(pages).map((page) => target(page, host(page).toLowerCase()))
      : names.map((given) =>
          show === "basename" || show === "folder" ? pathTarget(given, cwd) : textTarget(given),
        );
  const parts = scope?.map((place) => word(args.at(place)) ?? toJson(args.at(place)));
  if (parts) for (const one of all) one.identity = toJson([one.key, parts]);
  return all;
}
