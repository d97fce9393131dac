// What a call's title says: a name, and the arguments that tell the call from others.

import type { Piece } from "../grammar/rules.js";
import { ruleOf } from "../grammar/settings.js";
import { capitalize, plain, write } from "../grammar/words.js";
import { name, string } from "../json.js";
import { afterComments, afterIdleCd, typed } from "../shell/typed.js";
import { toolName } from "../summary/names.js";
import { givenNames, toolTarget } from "../summary/target.js";
import { push, textOf } from "../text/line.js";
import { isAbsolute, pathKey } from "../text/path.js";
import { pages, withoutPassword } from "../text/url.js";
import type { Span } from "../types.js";
import { allArguments, beside, leftOut } from "./arguments.js";
import { questionEntries } from "./asking.js";
import type { CallView } from "./call-view.js";
import { shownPath } from "./diff.js";
import type { Card } from "./types.js";
import { targetNames, typedCommand, wordedTitle } from "./worded-title.js";

/** With `hasDiff`, the arguments that a diff shows are not among those left out. */
export function titleOf(view: CallView, hasDiff: boolean): Pick<Card, "title" | "arguments" | "has_script"> {
  const worded = wordedTitle(view);
  if (worded) {
    const command = typedCommand(view);
    const isWhole = command !== undefined && textOf(worded).includes(command);
    return {
      title: withFolder(worded, view),
      has_script: command !== undefined,
      arguments: isWhole ? leftOut(view, command, hasDiff) : beside(view, worded, hasDiff),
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
  const { isOwn } = ruleOf(args.settings, bucket);
  const builtIn = isOwn || args.tool.startsWith("mcp__") ? undefined : bucket;
  const plan = planOf(view);
  const names = isOwn ? targetNames(view, bucket) : [];
  const own = plan ?? (builtIn ? subject(view, builtIn) : textOf(names) || undefined);
  const hasScript = builtIn === "command" && args.command() !== undefined;
  const isShortened = hasScript && facts.status !== "waiting";
  // A comment that the title leaves out stays among the arguments.
  const [all, others] =
    own === undefined
      ? allArguments(view)
      : [
          own,
          isOwn
            ? beside(view, names, hasDiff)
            : leftOut(view, isShortened ? afterComments(own) : own, hasDiff),
        ];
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
