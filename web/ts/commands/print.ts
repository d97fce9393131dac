// `npx toolfold summary` and `show`

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { withPhrases } from "../compiler/node.js";
import { count, wordingOf } from "../engine.js";
import { machineFor } from "./machine.js";
import { UsageError } from "./usage.js";

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const FLAGS = {
  from: text,
  lang: text,
  phrases: text,
  style: text,
  names: text,
  time: flag,
  reveal: flag,
  color: text,
  format: text,
  width: text,
  isolate: flag,
  json: flag,
  per: text,
  fit: text,
  full: flag,
  lines: text,
  "max-bytes": text,
  "no-merge": flag,
  plain: flag,
};

type Command = "summary" | "show";
type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

/** The first choice is the default. */
function choice<const T extends string>(flags: Flags, name: keyof Flags, choices: readonly T[]): T {
  const found = choices.find((one) => one === (flags[name] ?? choices[0]));
  if (!found) throw new UsageError(`--${name} takes one of ${choices.join(", ")}`);
  return found;
}

function wholeNumber(flags: Flags, name: keyof Flags): number | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (name === "lines" && given === "all") return count(Infinity, name);
  if (!/^\d+$/.test(String(given))) throw new UsageError(`--${name} takes a whole number`);
  return count(Number(given), name);
}

function refuseIdleFlags(command: Command, format: string, flags: Flags): void {
  const idle: (keyof Flags)[] =
    command === "summary" ? ["full", "lines", "no-merge", "plain"] : ["json", "per", "fit"];
  if (command === "show" && format !== "text") idle.push("width", "no-merge", "plain", "isolate");
  if (command === "summary" || format !== "markdown") idle.push("max-bytes");
  const given = idle.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(`--${given} is not for \`${command} --format ${format}\``);
}

/** As gettext has them, and then the system's. */
function usualLanguages(): string[] {
  const { LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGE && locale !== "C" && locale !== "POSIX" ? [...LANGUAGE.split(":"), locale] : [locale];
}

function flagsForWasm(command: Command, flags: Flags) {
  const format = choice(flags, "format", [
    "text",
    "markdown",
    "html",
    ...(command === "summary" ? ["slack"] : []),
  ]);
  refuseIdleFlags(command, format, flags);
  const { isTTY = false, columns } = process.stdout;
  const when = choice(flags, "color", ["auto", "always", "never"]);
  return {
    from: flags.from,
    format,
    width: wholeNumber(flags, "width") ?? (command === "show" && isTTY && columns > 0 ? columns : undefined),
    fit: choice(flags, "fit", ["end", "smart"]),
    perTurn: choice(flags, "per", ["group", "turn"]) === "turn",
    json: Boolean(flags.json),
    isolate: Boolean(flags.isolate),
    colour: when === "always" || (when === "auto" && isTTY && !process.env.NO_COLOR),
    full: Boolean(flags.full),
    lines: wholeNumber(flags, "lines"),
    maxBytes: wholeNumber(flags, "max-bytes"),
    plain: Boolean(flags.plain),
    noMerge: Boolean(flags["no-merge"]),
  };
}

export async function print(command: Command, args: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [file = "-", surplus] = positionals;
  if (surplus !== undefined) throw new UsageError("give one transcript");
  const request = JSON.stringify(flagsForWasm(command, flags));
  const options = {
    ...flags,
    locale: [...(flags.lang ? [flags.lang] : []), ...usualLanguages()],
    style: choice(flags, "style", ["classic", "precise"]),
    names: wholeNumber(flags, "names"),
  };
  const grammar = withPhrases(flags.phrases, (phrases) => phrases.grammar());
  if (flags.lang && !grammar.hasLocale(flags.lang))
    console.error(`toolfold: warning: no locale matches \`${flags.lang}\``);

  const isPipe = file === "-";
  if (isPipe && process.stdin.isTTY) throw new UsageError("give a transcript file, or pipe one in");
  const name = isPipe ? "standard input" : file;
  const machine = machineFor(isPipe ? undefined : file, name);
  let output: string;
  try {
    const bytes = isPipe ? await buffer(process.stdin) : readFileSync(file);
    output = grammar[command](bytes, JSON.stringify(wordingOf(options)), request, machine);
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
  if (!output && command === "summary") machine.warn("no tool calls were recognised in this transcript");
  process.stdout.write(flags.json ? withoutControls(output) : output);
}

/** JSON lines with nothing in them that a terminal would act on. */
const withoutControls = (json: string) =>
  json.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
