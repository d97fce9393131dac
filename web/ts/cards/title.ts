// What a call's title says: a name, and the arguments that tell the call from others.

import { isObject, items, name, string, toJson, toText } from "../runtime/json.js";
import { ruleOf } from "../runtime/settings.js";
import { type Command, plainCommands, unwrapped, wrappedScript } from "../runtime/shell/command.js";
import { givenNames, targets } from "../runtime/targets.js";
import { pathKey, push, textOf } from "../runtime/text.js";
import { pages, withoutPassword } from "../runtime/url.js";
import { capitalize, list, namesOf, plain, toolName, withRoles, write } from "../runtime/words.js";
import type { Span } from "../types.js";
import type { CallView } from "./call.js";
import { shownPath } from "./diff.js";

/** The buckets whose titles are not made from their targets' names. */
const BUILT_IN = /^(edit|command|read|list|search|fetch|web-search|agent|skill|program|todo|ask|other)$/;

export function titleOf(view: CallView): { title: Span[]; arguments: string[] } {
  const worded = wordedTitle(view);
  if (worded) return { title: worded, arguments: leftOut(view, "") };
  const { args, facts, cwd, messages } = view;
  const bucket = facts.acts.some((act) => act.change) ? "edit" : facts.toolClass.bucket;
  const isOwn = !BUILT_IN.test(bucket);
  const builtIn = isOwn || args.tool.startsWith("mcp__") ? undefined : bucket;
  const full = builtIn ? subject(view, builtIn) : (isOwn && textOf(targetNames(view, bucket))) || pairs(view);
  const shown =
    builtIn === "command"
      ? afterCd(full, cwd)
      : builtIn === "fetch"
        ? full.replace(/[^ ]+/g, withoutPassword)
        : full;
  const title = write(
    [],
    "title",
    builtIn === "fetch"
      ? messages.titleFetch()
      : builtIn === "web-search"
        ? messages.titleWebSearch()
        : toolName(args.tool),
  );
  if (shown) push(push(push(title, "separator", "("), "target", shown), "separator", ")");
  return { title, arguments: leftOut(view, full) };
}

/** The title that the grammar gives the call's bucket, if any. */
export function wordedTitle(view: CallView): Span[] | undefined {
  const { args, facts } = view;
  const { kind, bucket } = facts.toolClass;
  const form = kind === "bucket" && args.settings.language.forms[bucket]?.title;
  if (!form) return undefined;
  const names = targetNames(view, bucket);
  if (names.length === 0 && ruleOf(args.settings, bucket).show) return undefined;
  return capitalize(
    write([], "title", form(1, names, withRoles(args.values(bucket)), undefined)),
    args.settings.language,
  );
}

export function targetNames({ args, cwd }: CallView, bucket: string): Span[] {
  return list(
    namesOf(targets(args, ruleOf(args.settings, bucket), cwd), bucket, args.settings),
    args.settings.language,
  );
}

function subject(view: CallView, bucket: string): string {
  const { args, facts, cwd, messages } = view;
  const { kind } = facts.toolClass;
  const about = name(args.get("title")) ?? "";
  switch (bucket) {
    case "edit": {
      const paths = facts.acts.flatMap((act) => (act.target ? shownPath(act.target.spelling, cwd) : []));
      // The facts know nothing of arguments that still stream.
      return paths.length > 0 ? joined(view, paths) : givenTargets(view, bucket);
    }
    case "command": {
      const command = args.command();
      return command === undefined ? about || pairs(view) : typed(command);
    }
    case "read":
    case "list":
    case "search":
    case "fetch":
      return givenTargets(view, bucket);
    case "web-search": {
      const query = name(args.get("query")) ?? about;
      return query && plain(messages.titleQuoted(query));
    }
    case "agent":
    case "skill":
    case "program": {
      if (kind === "message") return string(args.get("recipient")) ?? "";
      const target = kind === "followUp" ? undefined : name(args.target(ruleOf(args.settings, bucket)));
      return target && about ? plain(messages.titleArgument(target, about)) : target || about || pairs(view);
    }
    // The checklist says it.
    case "todo":
      return "";
    case "ask":
      return string(args.get("question", items(args.target(ruleOf(args.settings, bucket)))[0] ?? {})) ?? "";
    default:
      return pairs(view);
  }
}

/** As a person would have typed it. */
function typed(command: Command): string {
  if (typeof command === "string") return unwrapped(command);
  const quoted = (word: string) =>
    /^[\w+=:,./@%-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
  return wrappedScript(command) ?? command.map(quoted).join(" ");
}

/** Without a first `cd` to where it runs anyway. */
function afterCd(script: string, cwd: string | undefined): string {
  const [, first, rest] = /^([ \t]*cd [^\n;&]*)(?:&&|[\n;])\s*(.*)/s.exec(script) ?? [];
  const words = (cwd && first && plainCommands(first)[0]) || [];
  return rest && words.length === 2 && pathKey(words[1] as string, cwd) === pathKey(cwd as string)
    ? rest
    : script;
}

function givenTargets(view: CallView, bucket: string): string {
  const { show } = ruleOf(view.args.settings, bucket);
  const shown = (given: string) =>
    show === "basename" || show === "folder"
      ? shownPath(given, view.cwd)
      : show === "host"
        ? pages(given)
        : given;
  return joined(view, givenNames(view.args, ruleOf(view.args.settings, bucket)).flatMap(shown));
}

function fields({ args }: CallView): [string, unknown][] {
  const all = args.all();
  return isObject(all) ? Object.entries(all).filter(([, value]) => value !== undefined) : [];
}

function leftOut(view: CallView, subject: string): string[] {
  return fields(view).flatMap(([key, value]) => {
    const text = value === null ? "null" : toText(value);
    const isInSubject =
      subject === text || (text.length < subject.length && subject.includes(` ${toJson(value)}`));
    return isInSubject ? [] : plain(view.messages.titleArgument(key, text));
  });
}

function pairs(view: CallView): string {
  const { input } = view.args.call;
  if (typeof input === "string" && !input.trimStart().startsWith("{")) return input;
  return joined(
    view,
    fields(view).map(([key, value]) => plain(view.messages.titleArgument(key, toJson(value)))),
  );
}

const joined = ({ messages }: CallView, parts: readonly string[]) =>
  parts.join(plain(messages.namesSeparator()));
