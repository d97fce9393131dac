// A command as a title shows it.

import { pathKey } from "../text/path.js";
import { type Command, cdTarget, plainCommands, wrappedScript } from "./command.js";
import { pipelines } from "./parse/index.js";
import { launchedScript } from "./powershell.js";

/** As a person would have typed it. */
export function typed(command: Command): string {
  if (typeof command === "string") return unwrapped(command);
  const quoted = (word: string) =>
    /^[\w+=:,./@%-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;
  return wrappedScript(command) ?? launchedScript(command) ?? command.map(quoted).join(" ");
}

/** The inner script of one that is just `bash -lc '…'`, or else itself. */
function unwrapped(script: string): string {
  const commands = /^\S*sh /.test(script) ? plainCommands(script) : [];
  return (commands.length === 1 ? wrappedScript(commands[0] as string[]) : undefined) ?? script;
}

/** A script from its first command on. A script of comments alone stays. */
export function afterComments(script: string): string {
  const comment = /[ \t\n]*#[^\n]*[ \t\n]*/y;
  let start = 0;
  while (comment.test(script)) start = comment.lastIndex;
  return script.slice(start) || script;
}

/** What follows a first `cd` that is certain to change nothing, in a script that starts in `directory`. */
export function afterIdleCd(script: string, directory: string): string | undefined {
  const [, first = "", rest = ""] = /^([^\n;&|#]*)(?:&&|[\n;])[ \t\n\f\r]*(.*)/s.exec(script) ?? [];
  const [pipeline] = (first.includes("cd") && pipelines(first)) || [];
  const to = pipeline && cdTarget(pipeline);
  // A link may stand before `..`, and `cd -` goes back to where the first `cd` came from.
  const isCertain = to !== undefined && !to.includes("..") && !/cd -|OLDPWD/.test(rest);
  return isCertain && rest && pathKey(to, directory) === pathKey(directory) ? rest : undefined;
}
