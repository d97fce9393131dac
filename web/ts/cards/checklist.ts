// A to-do or plan tool's call, as the list that it leaves.

import { toolKey } from "../grammar/tools.js";
import { plain } from "../grammar/words.js";
import { isTrue, items, name, string, toText } from "../json.js";
import { Arguments } from "../summary/arguments.js";
import type { Facts } from "../summary/facts.js";
import type { Call } from "../types.js";
import type { CallView, Messages } from "./call-view.js";
import { whole } from "./result.js";
import type { Task } from "./types.js";

export function checklist(view: CallView): Task[] | undefined {
  const { args, messages } = view;
  if (items(args.get("tasks")).length > 0) return withChanges(wholeList(args, messages), view);
  const [text, id, state] = [name(args.get("task")), name(args.get("task-id")), args.get("task-state")];
  // An update that gives no state leaves it unknown.
  if (id && state == null) return undefined;
  return whole([task(text ?? (id && (createdAs(`#${id}`, view) ?? `#${id}`)), state, messages)]);
}

function task(text: string | undefined, given: unknown, messages: Messages): Task | undefined {
  const words = {
    pending: messages.plainTaskPending,
    active: messages.plainTaskActive,
    done: messages.plainTaskDone,
    cancelled: messages.callCancelled,
  };
  const state = stateOf(given);
  return text ? { text, state, state_label: plain(words[state]()), is_changed: true } : undefined;
}

/** Nothing if a task has no text. */
function wholeList(args: Arguments, messages: Messages): Task[] | undefined {
  const entries = items(args.get("tasks")).map((entry) => entry ?? {});
  return whole(
    entries.map((entry) =>
      task(name(entry) ?? name(args.get("task", entry)), args.get("task-state", entry), messages),
    ),
  );
}

/** Tasks are matched by their order, so a list that was reordered or has lost one stays changed as a whole. */
function withChanges(tasks: Task[] | undefined, view: CallView): Task[] | undefined {
  const before = previousList(view);
  if (!tasks || !before?.every(({ text }, index) => tasks[index]?.text === text)) return tasks;
  return tasks.map((now, index) => ({ ...now, is_changed: now.state !== before[index]?.state }));
}

function previousList(view: CallView): Task[] | undefined {
  for (const [call, facts] of earlierCalls(view)) {
    if (facts.evidence === "happened")
      return wholeList(new Arguments(call, view.args.settings, true), view.messages);
  }
  return undefined;
}

/** The turn's earlier calls of to-do tools, the latest first. */
function* earlierCalls({ facts, fold }: CallView): Generator<[Call, Facts]> {
  for (let position = facts.position - 1; position >= 0; position--) {
    const [block, earlier] = [fold.blocks[position], fold.facts[position]];
    if (block?.type === "tool" && typeof earlier === "object" && earlier.toolClass.bucket === "todo")
      yield [block, earlier];
  }
}

/** The text of the task whose creation was answered with this number. */
function createdAs(number: string, view: CallView): string | undefined {
  for (const [call] of earlierCalls(view)) {
    const words = toText(call.result).split(/[ :]/);
    const isIt = words.find((word) => word.startsWith("#")) === number;
    const text = isIt && name(new Arguments(call, view.args.settings, true).get("task"));
    if (text) return text;
  }
  return undefined;
}

function stateOf(given: unknown): Task["state"] {
  // Cursor writes an enum's full name, such as `TODO_STATUS_COMPLETED`.
  const key = toolKey(string(given) ?? "").replace(/^todostatus/, "");
  if (isTrue(given) || /^(completed?|done|closed)$/.test(key)) return "done";
  if (/^(inprogress|active|doing)$/.test(key)) return "active";
  return /^(cancell?ed|deleted)$/.test(key) ? "cancelled" : "pending";
}
