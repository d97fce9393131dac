// What a call was about: a file, a page, a pattern or a name.

import type { Bucket } from "../grammar/rules.js";
import { asciiLowerCase, toolKey } from "../grammar/tools.js";
import { each, name, toJson, word } from "../json.js";
import { isBlank } from "../text/line.js";
import { pathKey } from "../text/path.js";
import { withoutUrlSecrets } from "../text/secrets/index.js";
import { addressStart, host, pages } from "../text/url.js";
import type { Arguments } from "./arguments.js";

export interface Target {
  key: string;
  /** The key with its scope: equal for the same thing, however it is spelt. */
  identity: string;
  /** As the call gave it. For a page, only its host; for a file's URL, without its password and query. */
  spelling: string;
  /** How it names its thing. Two targets that differ are surely different things only if this is the same. */
  manner?: string;
}

const target = (key: string, spelling: string): Target => ({ key, identity: key, spelling });

export const textTarget = (text: string) => target(text, text);

/** An issue's or a page's id, which may be a number, a key such as `ENG-1`, an address or a name. One that ends in a UUID is that. */
function idTarget(id: string): Target {
  // Notion has the page that is open in a database as `p`.
  const own = id.split("&p=").pop() ?? id;
  const [uuid] = /[\da-f]{32}$/i.exec(own.replace(/[?#&].*|-/gs, "")) ?? [];
  if (uuid) return inManner(target(asciiLowerCase(uuid), id), "uuid");
  if (/^\d*$/.test(id)) return target(id, id);
  if (id.includes("/")) return inManner(target(asciiLowerCase(id), id), "address");
  return /-\d*$/.test(id)
    ? inManner(target(asciiLowerCase(id), id), "key")
    : inManner(target(id, id), "name");
}

export const pageTarget = (page: string) => target(page, host(page).toLowerCase());

/** The tool's name, or the call's own title for it. */
export function toolTarget({ call, tool }: Arguments): Target | undefined {
  const title = name(call.title) ?? "";
  const shown = isBlank(title) ? tool : title;
  return shown ? target(toolKey(shown), shown) : undefined;
}

export function pathTarget(path: string, cwd: string | undefined): Target {
  const spelling = path.includes(":") && addressStart(path) !== undefined ? withoutUrlSecrets(path) : path;
  return target(pathKey(spelling, cwd), spelling);
}

/** A bucket's targets, as the call wrote them. */
export function givenNames(args: Arguments, rule: Bucket): string[] {
  const given = args.target(rule) ?? rule.default;
  return typeof given === "string" ? [given] : each(given).flatMap((one) => name(one) ?? []);
}

export function targets(args: Arguments, rule: Bucket, cwd: string | undefined): Target[] {
  const { show, scope } = rule;
  if (!show || show === "command") return [];
  if (show === "tool") return [toolTarget(args) ?? []].flat();
  const names = givenNames(args, rule);
  const named = rule.isPreciseOnly ? idTarget : textTarget;
  const all =
    show === "host"
      ? names.flatMap(pages).map(pageTarget)
      : names.map((given) =>
          show === "basename" || show === "folder" ? pathTarget(given, cwd) : named(given),
        );
  const parts = scope?.map((place) => word(args.at(place)) ?? toJson(args.at(place)));
  // The workplace servers ignore the case of an owner or a repository.
  return parts
    ? all.map((one) => withScope(one, rule.isPreciseOnly ? parts.map(asciiLowerCase) : parts))
    : all;
}

/** Issue 7 of an unnamed repository may be that of a named one, so the length of a scope is part of the manner. */
export const withScope = (one: Target, scope: readonly string[]): Target =>
  scope.length > 0 ? inManner({ ...one, identity: toJson([one.key, scope]) }, String(scope.length)) : one;

export const inManner = (one: Target, manner = ""): Target =>
  manner ? { ...one, manner: (one.manner ?? "") + manner } : one;
