// Whether a command's exit code 1 says "no", and not "I failed".

import type { Rules } from "../grammar/rules.js";
import { isBlank } from "../text/line.js";
import { type Command, pipelinesOf } from "./command.js";
import { firstStage, type Pipeline, programOf } from "./lex.js";
import { Output } from "./output.js";
import { allOnlyRead, entry } from "./read-only.js";

export const isExitOneAnAnswer = (command: Command, output: string, rules: Rules) =>
  endsInAnswer(pipelinesOf(command), output, rules);

function endsInAnswer(all: readonly Pipeline[], output: string, rules: Rules): boolean {
  const earlier = all.slice(0, -1);
  const last = all[earlier.length];
  const stage = last?.stages[last.stages.length - 1];
  // Before `&&`, any other command may be the one that exited.
  if (!stage || (last.operator === "&&" && !allOnlyRead(earlier, rules))) return false;
  const shown = new Output(output);
  if (earlier.some((pipeline) => shown.hasErrorOf(programOf(firstStage(pipeline))))) return false;
  if (stage.inner) return endsInAnswer(stage.inner, output, rules);
  const [program] = entry(stage.words, rules);
  if (program?.answers && allOnlyRead(all, rules)) return true;
  return program?.reads === "pattern" && isBlank(output);
}
