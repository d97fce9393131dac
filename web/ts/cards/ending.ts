// What stands under a turn once it is over.

import { figures, plus } from "../diff/lines.js";
import { capitalize, duration, separate, write } from "../grammar/words.js";
import { count, name } from "../json.js";
import { type Fold, totalsOf } from "../summary/fold.js";
import { writeBadge } from "../summary/label.js";
import { push } from "../text/line.js";
import { oneLine } from "../text/sanitize.js";
import { mask, shownName } from "../text/secrets/index.js";
import type { Badge, Call, Span, Turn } from "../types.js";
import { shownPath } from "./diff.js";
import { subAgent } from "./maker.js";
import type { ChangedFile, TurnEnding } from "./types.js";

const sum = (a: Badge | null, b: Badge | null) => a && b && plus(a, b);

export function endingOf(turn: Turn, fold: Fold): TurnEnding {
  const { language } = fold.settings;
  const { messages } = language;
  const status = (fold.scope.status || "done") as TurnEnding["status"];
  const [error, took] = [
    mask(oneLine(name(turn.error) ?? ""), "output", fold.settings),
    count(turn.duration_ms),
  ];
  const line: Span[] = [];
  if (status === "failed") write(line, "failed", messages.turnFailed());
  if (status === "failed" && error) push(separate(line, messages.lineNoteSeparator()), "failed", error);
  if (status === "interrupted") write(line, "cancelled", messages.turnInterrupted(messages.turnAgent()));
  if (status === "done" && took !== undefined)
    capitalize(write(line, "muted", messages.turnTook(duration(took, language))), language);
  const files = changedFiles(fold).map((file) => ({
    ...file,
    path: shownName(file.path, fold.settings),
    line: file.figures ? writeBadge([], file.figures, language) : [],
  }));
  const filesTitle = files.length > 0 ? write([], "title", messages.turnChanged(files.length)) : [];
  const total = files.length > 0 && files.map((file) => file.figures).reduce(sum, figures(0, 0));
  if (total)
    write(
      push(filesTitle, "separator", " "),
      "separator",
      messages.fileFigures(writeBadge([], total, language)),
    );
  return { status, line, filesTitle, files };
}

/** The turn's own totals win over the sums of its calls. */
function changedFiles(turn: Fold): Omit<ChangedFile, "line">[] {
  const files = new Map<string, Omit<ChangedFile, "line">>();
  /** The turn's first and last change to each file. */
  const ops = new Map<string, readonly [first: string, last: string]>();
  const visit = (fold: Fold) => {
    for (const facts of fold.facts) {
      if (typeof facts !== "object") continue;
      for (const act of facts.status === "succeeded" ? facts.acts : []) {
        const change = fold.history?.decide(act, facts.position);
        if (!change || !act.target) continue;
        ops.set(act.target.key, [ops.get(act.target.key)?.[0] ?? change.op, change.op]);
        const before = files.get(act.target.key);
        files.set(act.target.key, {
          path: shownPath(act.target.spelling, fold.scope.cwd),
          figures: sum(before ? before.figures : figures(0, 0), change.figures ?? null),
        });
      }
      const agent = subAgent(fold.blocks[facts.position] as Call, facts, fold);
      if (agent) visit(agent);
    }
  };
  visit(turn);
  for (const [key, total] of totalsOf(turn.scope)) {
    if (total.op !== "delete") ops.delete(key);
    files.set(key, {
      path: shownPath(total.path, turn.scope.cwd),
      figures: total.figures ?? files.get(key)?.figures ?? null,
    });
  }
  for (const [key, [first, last]] of ops) if (first === "create" && last === "delete") files.delete(key);
  return [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
