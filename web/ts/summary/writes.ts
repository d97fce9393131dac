// What a call did to files: its recorded changes, or else what its arguments say.

import { figures, lineDiff, lines, plus } from "../diff/lines.js";
import { parsePatch } from "../diff/patch.js";
import { ruleOf, wordsOf } from "../grammar/settings.js";
import type { ToolClass } from "../grammar/tools.js";
import { isTrue, name, string } from "../json.js";
import { changesOf } from "../model/native.js";
import { joinPath, pathKey } from "../text/path.js";
import type { Badge, Change } from "../types.js";
import type { Arguments } from "./arguments.js";

export type Pair = readonly [old: string, now: string];

/** What a diff can be shown from. */
export interface Content {
  file?: string;
  edits?: readonly Pair[];
  unified?: string;
  /** A part of a patch, which never has file headers. */
  section?: string;
}

export interface Write {
  path?: string;
  /** Absent for a whole-file write, which may create or edit. */
  op?: Change["op"];
  /** For a whole-file write, what they are if it creates. */
  figures?: Badge;
  movedFrom?: string;
  content?: Content;
}

/** In order; none if the call is no file writer. */
export function writes(args: Arguments, toolClass: ToolClass, cwd: string | undefined): Write[] | undefined {
  const { changes } = args.call;
  const recorded = changes?.length ? changesOf(changes) : undefined;
  if (!recorded?.length) return intended(args, toolClass);
  if (isTrue(args.get("dry-run"))) return undefined;
  const others = recorded.some((change) => !change.figures || !change.diff)
    ? (intended(args, toolClass) ?? [])
    : [];
  // A lone write is the same file however the two spell it.
  const key = (write: Write) =>
    recorded.length === 1 && others.length === 1 ? "" : pathKey(write.path ?? "", cwd);
  const byPath = new Map(others.map((write) => [key(write), write]));
  return recorded.map((change) => {
    const same = byPath.get(key(change));
    byPath.delete(key(change));
    const known =
      change.figures ??
      figuresOf(change.diff) ??
      (same?.op || change.op === "create" ? same?.figures : undefined);
    return { ...change, figures: known, content: change.diff ? { unified: change.diff } : same?.content };
  });
}

/** Those of a unified diff that has hunks. */
function figuresOf(diff = ""): Badge | undefined {
  const all = lines(diff);
  const start = all.findIndex((line) => line.startsWith("@@"));
  const count = (sign: string) => all.slice(start).filter((line) => line[0] === sign).length;
  return start < 0 ? undefined : figures(count("+"), count("-"));
}

const pathOf = (args: Arguments, bucket: string) => name(args.target(ruleOf(args.settings, bucket)));

function intended(args: Arguments, { kind, bucket }: ToolClass): Write[] | undefined {
  const { input } = args.call;
  if (kind === "patch") return sections(args, string(args.get("patch")) ?? string(input) ?? "");
  if (kind === "followUp" || kind === "message") return undefined;
  if (kind === "write" || bucket === "create") {
    const file = string(args.get("content"));
    const known: Write =
      file === undefined ? {} : { figures: figures(lines(file).length, 0), content: { file } };
    if (kind === "write" && saysUpdated(args))
      return [{ path: pathOf(args, "create"), op: "modify", content: known.content }];
    return [{ path: pathOf(args, "create"), op: kind === "write" ? undefined : "create", ...known }];
  }
  if (bucket === "edit") return [{ path: pathOf(args, bucket), op: "modify", ...edits(args) }];
  if (bucket === "delete") return [{ path: pathOf(args, bucket), op: bucket }];
  // Most commands need no parse at all.
  if (bucket !== "command" || (typeof input === "string" && !input.includes("*** "))) return undefined;
  const command = args.command();
  const patch = command && String(command).includes("*** ") && args.shell()?.embeddedPatch(command);
  return patch ? sections(args, ...patch) : undefined;
}

const firstLine = (text: string) => /\S[^\n]*/.exec(text)?.[0] ?? "";

function saysUpdated(args: Arguments): boolean {
  const statement = firstLine(args.resultText());
  return wordsOf(args.settings.rules, "results.updated").some((words) => statement.includes(words));
}

function edits(args: Arguments): Write {
  const list = args.get("edits");
  const all: unknown[] = Array.isArray(list) ? list.map((edit) => edit ?? {}) : [args.all() ?? {}];
  const content = { edits: [] as Pair[] };
  let once = figures(0, 0);
  for (const edit of all) {
    const [old, now] = [args.get("old", edit), args.get("new", edit)];
    if (typeof old !== "string" || typeof now !== "string") return {};
    content.edits.push([old, now]);
    once = plus(once, lineDiff(old, now));
  }
  const times = Array.isArray(list) ? undefined : replacements(args.resultText(), content.edits);
  if (times !== undefined)
    return {
      content,
      figures: figures(once.added * times, once.removed * times, once.estimate || times > 1),
    };
  return { content, figures: all.some((edit) => isTrue(args.get("replace-all", edit))) ? undefined : once };
}

/** The N of the result's own `(N replacements)`. Later lines quote the file, and so may the first. */
function replacements(result: string, pairs: readonly Pair[]): number | undefined {
  const statement = firstLine(result);
  const notes = statement.includes(" replacement") ? statement.match(/\(\d+ replacements?\)/g) : undefined;
  const own = notes?.find((note) => !pairs.flat().some((text) => text.includes(note)));
  return own === undefined ? undefined : Number.parseInt(own.slice(1), 10);
}

function sections(args: Arguments, patch: string, directory?: string): Write[] {
  const workdir = string(args.get("workdir"));
  const resolve = (path?: string) => (path ? joinPath(workdir, joinPath(directory, path)) : undefined);
  const all = parsePatch(patch)?.map((change) => ({
    ...change,
    path: resolve(change.path),
    movedFrom: resolve(change.movedFrom),
    content: change.diff === undefined ? undefined : { section: change.diff },
  }));
  return all ?? [{ op: "modify" }];
}
