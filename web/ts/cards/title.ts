// What a call's title says: a name, and the arguments that tell the call from others.

import type { Form, Piece } from "../grammar/rules.js";
import { ruleOf } from "../grammar/settings.js";
import { capitalize, plain, withRoles, write } from "../grammar/words.js";
import { name, string } from "../json.js";
import { afterComments, afterIdleCd, typed } from "../shell/typed.js";
import { isCommand } from "../summary/facts.js";
import { list, namesOf, toolName } from "../summary/names.js";
import { givenNames, targets, toolTarget } from "../summary/target.js";
import { hasRequired, valuesOf } from "../summary/values.js";
import { push, textOf } from "../text/line.js";
import { isAbsolute, pathKey } from "../text/path.js";
import { pages, withoutPassword } from "../text/url.js";
import type { Span } from "../types.js";
import { allArguments, leftOut, questionEntries } from "./arguments.js";
import type { CallView } from "./call-view.js";
import { shownPath } from "./diff.js";
import type { Card } from "./types.js";

/** The buckets whose titles are not made from their targets' names. */
const BUILT_IN =
  /^(create|edit|delete|command|read|list|search|fetch|web-search|agent|skill|program|todo|ask|other)$/;

/** With `hasDiff`, the arguments that a diff shows are not among those left out. */
export function titleOf(view: CallView, hasDiff: boolean): Pick<Card, "title" | "arguments" | "has_script"> {
  const worded = wordedTitle(view);
  if (worded) {
    const command = typedCommand(view) ?? "";
    return {
      title: withFolder(worded, view),
      has_script: typedCommand(view) !== undefined,
      arguments: leftOut(view, textOf(worded).includes(command) ? command : "", hasDiff),
    };
  }
  const { args, facts, messages } = view;
  const poll = pollTitle(view);
  if (poll)
    return {
      title: poll,
      arguments: leftOut(view, name(args.get("handle")) ?? "", false),
      has_script: false,
    };
  const bucket = facts.acts.some((act) => act.change) ? "edit" : facts.toolClass.bucket;
  const isOwn = !BUILT_IN.test(bucket);
  const builtIn = isOwn || args.tool.startsWith("mcp__") ? undefined : bucket;
  const plan = planOf(view);
  const own =
    plan ?? (builtIn ? subject(view, builtIn) : (isOwn && textOf(targetNames(view, bucket))) || undefined);
  const hasScript = builtIn === "command" && args.command() !== undefined;
  const isShortened = hasScript && facts.status !== "waiting";
  // A comment that the title leaves out stays among the arguments.
  const [all, others] =
    own === undefined
      ? allArguments(view)
      : [own, leftOut(view, isShortened ? afterComments(own) : own, hasDiff)];
  let shown = plan === undefined ? all : "";
  if (isShortened) shown = shortened(shown, view);
  if (builtIn === "fetch" && !args.settings.reveal) shown = shown.replace(/[^ ]+/g, withoutPassword);
  let heading: Piece = toolName(bucket === "other" ? (toolTarget(args)?.spelling ?? "") : args.tool);
  if (builtIn === "fetch") heading = messages.titleFetch();
  if (builtIn === "web-search") heading = messages.titleWebSearch();
  const title = write([], "title", heading);
  if (shown) push(push(push(title, "separator", "("), "target", shown), "separator", ")");
  return { title: withFolder(title, view), arguments: others, has_script: hasScript };
}

/** The text of a plan that a call presents. */
export const planOf = ({ args, facts: { toolClass } }: CallView) =>
  toolClass.bucket === "plan-exit" ? string(args.get("plan")) : undefined;

/** For a call that only waits for a command, and has no description: what the line would say, and for which. */
function pollTitle({ args, facts: { acts, status }, messages }: CallView): Span[] | undefined {
  const forms = acts[0]?.bucket === "command-wait" ? args.settings.language.forms["command-wait"] : undefined;
  const form = status === "running" ? forms?.progressiveCount : forms?.pastCount;
  const handle = name(args.get("handle"));
  const isPlain =
    /running|succeeded|failed/.test(status) && !name(args.get("title")) && !name(args.get("keys"));
  if (!form || !handle || !isPlain) return undefined;
  const title = capitalize(write([], "title", form(1, "", [])), args.settings.language);
  return push(write(title, "separator", messages.lineNoteSeparator()), "target", handle);
}

function withFolder(title: Span[], view: CallView): Span[] {
  const folder = outsideFolder(view);
  return folder ? write(push(title, "separator", " "), "muted", view.messages.titleFolder(folder)) : title;
}

/** Where a search or a command acted, unless that is certain to lie inside the working directory. */
function outsideFolder({ args, facts: { toolClass }, cwd }: CallView): string | undefined {
  const isSearch = toolClass.bucket === "search";
  const folder =
    (isSearch || toolClass.bucket === "command") && name(args.get(isSearch ? "folder" : "workdir"));
  if (!folder) return undefined;
  const shown = shownPath(folder, cwd);
  const isOutside =
    shown.split(/[/\\]/).includes("..") || /^~(\/|$)/.test(folder) || (cwd && isAbsolute(shown));
  return isOutside ? shown : undefined;
}

function typedCommand({ args, facts }: CallView): string | undefined {
  const command = isCommand(facts.toolClass) ? args.command() : undefined;
  return command === undefined ? undefined : typed(command);
}

/** The bucket's title for a call, unless it has none that is true of it. */
function titleForm({
  args: { settings },
  facts: { status, evidence, toolClass },
}: CallView): Form | undefined {
  const { title, titleProgressive, titleAttempt } = settings.language.forms[toolClass.bucket] ?? {};
  if (!titleProgressive && !titleAttempt) return title;
  if (status === "running") return titleProgressive;
  return { happened: title, didNotHappen: titleAttempt, unknown: undefined }[evidence];
}

/** The title that the grammar gives the call's bucket, if any. */
export function wordedTitle(view: CallView): Span[] | undefined {
  const { args, facts } = view;
  const { kind, bucket } = facts.toolClass;
  const form = kind === "bucket" && titleForm(view);
  if (!form) return undefined;
  const [rule, command] = [ruleOf(args.settings, bucket), typedCommand(view)];
  const names =
    command === undefined
      ? targetNames(view, bucket)
      : push([], "target", facts.status === "waiting" ? command : afterComments(command));
  const needsName = (rule.show && rule.show !== "folder") || bucket === "command";
  const values = valuesOf(args, bucket);
  if ((names.length === 0 && needsName) || !hasRequired(rule, values)) return undefined;
  return capitalize(write([], "title", form(1, names, withRoles(values))), args.settings.language);
}

export function targetNames({ args, cwd }: CallView, bucket: string): Span[] {
  return list(
    namesOf(targets(args, ruleOf(args.settings, bucket), cwd), ruleOf(args.settings, bucket), args.settings),
    args.settings.language,
  );
}

/** Nothing where the title is to show all the arguments. */
function subject(view: CallView, bucket: string): string | undefined {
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
      return command === undefined ? about || undefined : typed(command);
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
      const who = kind === "followUp" ? undefined : name(args.target(ruleOf(args.settings, bucket)));
      return who && about ? plain(messages.titleArgument(who, about)) : who || about || undefined;
    }
    // The checklist says it.
    case "todo":
      return "";
    case "ask":
      return string(args.get("question", questionEntries(args)[0] ?? {})) ?? "";
    default:
      return undefined;
  }
}

/** Without the comments and the idle `cd` before its first real command. */
function shortened(given: string, { args, cwd }: CallView): string {
  const [script, workdir] = [afterComments(given), name(args.get("workdir"))];
  const startsInCwd = cwd && (workdir === undefined || pathKey(workdir, cwd) === pathKey(cwd));
  return afterComments((startsInCwd && afterIdleCd(script, cwd)) || script);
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

const joined = ({ messages }: CallView, parts: readonly string[]) =>
  parts.join(plain(messages.titleSeparator()));
