// The little of PowerShell that can be read with certainty.

import { programName } from "./syntax.js";

/** The script of `powershell -NoProfile -Command SCRIPT`. */
export function launchedScript(words: readonly string[]): string | undefined {
  const isLauncher =
    /^(powershell|pwsh)$/i.test(programName(words[0] ?? "")) &&
    words.slice(1, -2).every((flag) => /^-(NoProfile|NoLogo|NonInteractive)$/i.test(flag)) &&
    /^-(Command|c)$/i.test(words[words.length - 2] ?? "");
  return isLauncher ? words[words.length - 1] : undefined;
}

/** The script itself, or the one that a command gives to PowerShell. */
export const ownScript = (command: string | readonly string[]) =>
  (typeof command === "string" ? command : launchedScript(command)) ?? "";

/** Whether a command starts with a name such as `Get-Content`. */
export const isPowerShell = (command: string | readonly string[]) =>
  /^\s*[A-Z][a-zA-Z]*-[A-Z][a-zA-Z]*(\s|$)/.test(ownScript(command));

/** The script as a POSIX shell would need it, unless it has syntax that only PowerShell has. */
export function asPosix(script: string): string | undefined {
  let [posix, quote] = ["", ""];
  for (const character of script) {
    if (character === quote) quote = "";
    else if (quote === "'") {
      // All is literal here.
    } else if (!quote && /["']/.test(character)) quote = character;
    else if (character === "\\") posix += "\\";
    else if (/[`$‘-„]/.test(character) || (!quote && /[({@,&<]/.test(character))) return undefined;
    posix += character;
  }
  // In PowerShell a doubled quote stands for one.
  return /''|""|[‘’]/.test(script) ? undefined : posix;
}
