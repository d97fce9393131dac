import type { Language } from "../grammar/rules.js";
import type { Arguments } from "../summary/arguments.js";
import type { Facts } from "../summary/facts.js";
import type { Fold } from "../summary/fold.js";
import type { History } from "../summary/history.js";

export type Messages = Language["messages"];

/** A call, and all that its card depends on. */
export interface CallView {
  args: Arguments;
  facts: Facts;
  fold: Fold;
  cwd: string | undefined;
  history: History | undefined;
  messages: Messages;
}
