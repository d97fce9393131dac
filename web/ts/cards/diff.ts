// A call's file changes as diffs, with the changed words of each line marked.

import { CAP, lines } from "../diff/lines.js";
import { hunks, isBinary, readUnified, type Step, script, stepsOf } from "../diff/script.js";
import type { Rules } from "../grammar/rules.js";
import { write } from "../grammar/words.js";
import { filesOf } from "../summary/facts.js";
import type { Content } from "../summary/writes.js";
import { push, trimAscii } from "../text/line.js";
import { pathKey, plainPath } from "../text/path.js";
import { MASK, masked } from "../text/secrets/index.js";
import { matchAt } from "../text/secrets/named.js";
import { isFullKeyLine, keyBodies } from "../text/secrets/private-key.js";
import { wrappedValues } from "../text/secrets/wrapped.js";
import type { Span } from "../types.js";
import type { CallView } from "./call-view.js";
import type { Diff, DiffLine } from "./types.js";

const MOST_WORDS = 400;
const WORDS = /[\w\x80-\u2e7f\ua000-\ufeff\ufff0-\u{10ffff}]+|./gsu;

/** Relative to `cwd`, if it is inside. */
export function shownPath(path: string, cwd: string | undefined): string {
  if (!cwd) return plainPath(path);
  const [base, key] = [pathKey(cwd).replace(/\/$/, ""), pathKey(path, cwd)];
  if (key === base) return ".";
  return (key.startsWith(`${base}/`) && key.slice(base.length + 1)) || plainPath(path);
}

export function diffsOf({ args, facts, cwd, history, messages }: CallView): Diff[] {
  const isWaiting = facts.status === "waiting";
  const changes = facts.acts.some((act) => act.change)
    ? (filesOf(args.settings)?.writes(args, facts.toolClass, cwd) ?? [])
    : [];
  return facts.acts.flatMap((act, index) => {
    const change = history?.decide(act, facts.position);
    if (!change) return [];
    const { op, figures = null } = change;
    const given = changes[index]?.content;
    // What an overwritten file held is not known. Before approval, what it would hold still matters.
    const content = given?.file !== undefined && op !== "create" && !isWaiting ? undefined : given;
    const steps = content ? stepsFor(content, op === "create") : [];
    const hasNoText = isBinary(content?.unified ?? "") || steps.some((step) => step.text.includes("\0"));
    const needsNoDiff = isWaiting || (figures?.added === 0 && figures.removed === 0);
    const note = write(
      [],
      "muted",
      hasNoText ? messages.fileBinary() : content || needsNoDiff ? undefined : messages.fileUnavailable(),
    );
    const path = act.target?.spelling ?? "";
    const from = changes[index]?.movedFrom;
    const [to, source] = [shownPath(path, cwd), from && shownPath(from, cwd)];
    const target = (text: string) => push([], "target", text);
    const done = { create: messages.fileCreated, modify: messages.fileUpdated, delete: messages.fileDeleted }[
      op
    ];
    const asked = {
      create: messages.fileToCreate,
      modify: messages.fileToEdit,
      delete: messages.fileToDelete,
    }[op];
    const mayReplace = change.isPresumed || (op === "modify" && content?.file !== undefined);
    let words = done(target(source ? `${source} → ${to}` : to));
    if (isWaiting)
      words = source
        ? messages.fileToMove(target(source), target(to))
        : (mayReplace ? messages.fileToWrite : asked)(target(to));
    const title = write([], "title", words);
    if (figures && !isWaiting) {
      const both = write(
        push(write([], "added", messages.lineAdded(figures.added)), "separator", " "),
        "removed",
        messages.fileRemoved(figures.removed),
      );
      write(push(title, "separator", " "), "separator", messages.fileFigures(both));
    }
    return {
      type: "diff",
      title,
      path,
      moved_from: from ?? null,
      op,
      figures,
      lines: hasNoText
        ? []
        : linesOf(
            args.settings.reveal
              ? steps
              : withoutValuesBelowNames(withoutKeyLines(steps, content), content, args.settings.rules),
          ),
      note,
    };
  });
}

function stepsFor({ file, edits, unified, section = "" }: Content, isCreated: boolean): Step[] {
  if (file !== undefined) return hunks("", file, CAP, [1, 1]);
  if (edits) return edits.flatMap(([old, now]) => hunks(old, now, CAP));
  return unified === undefined
    ? stepsOf(lines(section), isCreated ? [0, 1] : undefined)
    : readUnified(unified);
}

/** A hunk from the middle of a private key has no marker, so its lines are known by the whole texts, or by their width. */
function withoutKeyLines(steps: readonly Step[], content: Content | undefined): Step[] {
  const texts = [steps.map((step) => step.text).join("\n"), ...(content?.edits?.flat() ?? [])];
  const known = new Set(texts.flatMap((text) => keyBodies(text).map((line) => text.slice(...line))));
  const hasSeveral = steps.filter((step) => isFullKeyLine(step.text)).length > 1;
  return steps.map((step) =>
    known.has(trimAscii(step.text)) || (hasSeveral && isFullKeyLine(step.text))
      ? { ...step, text: MASK }
      : step,
  );
}

/** A hunk may start between a name and its value, so an unchanged line is known by the whole old text. */
function withoutValuesBelowNames(steps: readonly Step[], content: Content | undefined, rules: Rules): Step[] {
  const known = new Map<string, string>();
  for (const [text] of content?.edits ?? []) {
    for (const [from, to] of wrappedValues(text, rules, undefined)) {
      const start = text.lastIndexOf("\n", from) + 1;
      const line = matchAt(/[^\n]*/y, text, start).replace(/\r$/, "");
      known.set(line, masked(line, [[from - start, to - start]]));
    }
  }
  return steps.map((step) =>
    step.mark === "context" ? { ...step, text: known.get(step.text) ?? step.text } : step,
  );
}

function linesOf(steps: readonly Step[]): DiffLine[] {
  const all: DiffLine[] = [];
  /** The removed lines of this run that no added one has been paired with, the first last. */
  let removed: DiffLine[] = [];
  for (const { mark, numbers, text } of steps) {
    const before = all[all.length - 1]?.mark ?? "gap";
    if (mark === "gap" && before === "gap") continue;
    const number = mark === "gap" ? null : (numbers?.[mark === "removed" ? 0 : 1] ?? null);
    const line = {
      mark,
      number,
      text: push([], mark === "added" || mark === "removed" ? mark : "text", text),
    };
    all.push(line);
    if (mark !== "added" && (mark !== "removed" || before !== "removed")) removed = [];
    if (mark === "removed") removed.push(line);
    if (mark === "added" && before === "removed") removed.reverse();
    const old = mark === "added" && removed.pop();
    if (old) [old.text, line.text] = withChangedWords(old.text[0]?.text ?? "", text) ?? [old.text, line.text];
  }
  return all;
}

/** Nothing where the lines have too little in common for marks to help. */
function withChangedWords(old: string, now: string): [Span[], Span[]] | undefined {
  // A mark must not split an escape sequence.
  if (/[^\P{Cc}\t]/u.test(old + now)) return undefined;
  const size = (text: string) => [...text.trim()].length;
  const marked: [Span[], Span[]] = [[], []];
  let common = 0;
  for (const [mark, word] of script(old.match(WORDS) ?? [], now.match(WORDS) ?? [], MOST_WORDS)) {
    if (mark !== "added") push(marked[0], mark === "removed" ? "removed-word" : "removed", word);
    if (mark !== "removed") push(marked[1], mark === "added" ? "added-word" : "added", word);
    if (mark === "context") common += size(word);
  }
  return common * 3 >= Math.max(1, Math.min(size(old), size(now))) ? marked : undefined;
}
