// A to-do or plan tool's call, as the list that it leaves.

import { toolKey } from "../grammar/tools.js";
import { plain } from "../grammar/words.js";
import { isTrue, items, name, string, toText } from "../json.js";
import { Arguments } from "../summary/arguments.js";
import type { CallView } from "./call-view.js";
import { whole } from "./result.js";
import type { Task } from "./types.js";

export function checklist(view: CallView): Task[] | undefined {
  const { args, messages } = view;
  const words = {
    pending: messages.plainTaskPending,
    active: messages.plainTaskActive,
    done: messages.plainTaskDone,
    cancelled: messages.callCancelled,
  };
  const task = (text: string | undefined, given: unknown) => {
    const state = stateOf(given);
    return text ? { text, state, state_label: plain(words[state]()) } : undefined;
  };
  const entries = items(args.get("tasks")).map((entry) => entry ?? {});
  if (entries.length > 0)
    return whole(
      entries.map((entry) =>
        task(name(entry) ?? name(args.get("task", entry)), args.get("task-state", entry)),
      ),
    );
  const [text, id, state] = [name(args.get("task")), name(args.get("task-id")), args.get("task-state")];
  // An update that gives no state leaves it unknown.
  if (id && state == null) return undefined;
  return whole([task(text ?? (id && (createdAs(`#${id}`, view) ?? `#${id}`)), state)]);
}

/** The text of the task whose creation was answered with this number. */
function createdAs(number: string, { args, facts, fold }: CallView): string | undefined {
  for (let position = facts.position - 1; position >= 0; position--) {
    const [block, earlier] = [fold.blocks[position], fold.facts[position]];
    if (block?.type !== "tool" || typeof earlier !== "object" || earlier.toolClass.bucket !== "todo")
      continue;
    const isIt =
      toText(block.result)
        .split(/[ :]/)
        .find((word) => word.startsWith("#")) === number;
    const text = isIt && name(new Arguments(block, args.settings, true).get("task"));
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
