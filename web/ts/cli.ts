#!/usr/bin/env node
// `npx toolfold`

import { runPhrases } from "./commands/phrases.js";
import { print } from "./commands/print.js";
import { USAGE, UsageError } from "./commands/usage.js";

// The reader has what it wanted, as `head` does.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

const args = process.argv.slice(2);
// The flags for the language may stand before the command.
let start = 0;
while (/^--(lang|phrases)(=|$)/.test(args[start] ?? "")) start += args[start]?.includes("=") ? 1 : 2;
const command = args[start];
try {
  if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else if (command === "summary" || command === "show") await print(command, args.toSpliced(start, 1));
  else if (!runPhrases(args)) throw new UsageError("this is no command");
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const isMisuse = error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS");
  console.error(`toolfold: ${message}${isMisuse ? `\n\n${USAGE}` : ""}`);
  process.exitCode = isMisuse ? 2 : 1;
}
