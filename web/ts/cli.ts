#!/usr/bin/env node
// `npx toolfold`

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { disk } from "./compiler/disk.js";
import { compile, phraseFiles, withPhrases } from "./compiler/node.js";

const USAGE = `usage: toolfold compile DIR --out DIR [--locales en,zh]
       toolfold phrases new TAG [--dir DIR]
       toolfold phrases check [DIR]
       toolfold phrases preview [--phrases DIR] [--lang en,zh]
       toolfold phrases test GOLDENS [--phrases DIR] [--update]`;

const text = { type: "string" } as const;
const FLAGS = {
  out: text,
  locales: text,
  dir: text,
  phrases: text,
  lang: text,
  update: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`${warning}\n`);
}

function newLocale(given: string, dir: string): void {
  const own = existsSync(dir) ? phraseFiles(dir) : [];
  const { tag, files }: { tag: string; files: Record<string, string> } = JSON.parse(
    withPhrases(own.length > 0 ? dir : undefined, (phrases) => phrases.template(given)),
  );
  const folder = join(dir, tag);
  if (own.some((path) => path.startsWith(`${tag}/`)))
    throw new Error(`${folder} already has phrases; nothing was written`);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content, { flag: "wx" });
    console.log(`wrote ${join(folder, name)}`);
  }
  console.log(`Translate them, then run: toolfold phrases check ${dir}`);
}

/** False if the arguments are no command. */
function run(): boolean {
  const { values: flags, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  const command = positionals.splice(0, positionals[0] === "phrases" ? 2 : 1).join(" ");
  const [operand, surplus] = positionals;
  if (flags.help) console.log(USAGE);
  else if (surplus !== undefined) return false;
  else if (command === "compile" && operand && flags.out) {
    warn(compile(operand, flags.out, flags.locales));
    console.log(`wrote ${flags.out}`);
  } else if (command === "phrases new" && operand) newLocale(operand, flags.dir ?? "phrases");
  else if (command === "phrases check") {
    warn(compile(operand ?? "phrases"));
    console.log(`${operand ?? "phrases"} has no errors`);
  } else if (command === "phrases preview" && !operand)
    console.log(withPhrases(flags.phrases, (phrases) => phrases.preview(flags.lang ?? "en")));
  else if (command === "phrases test" && operand) {
    const { report, passed } = JSON.parse(
      withPhrases(flags.phrases, (phrases) => phrases.test(disk, operand, flags.update ?? false)),
    );
    console.log(report);
    if (!passed) throw new Error("the goldens differ; if the new text is right, run again with --update");
  } else return false;
  return true;
}

try {
  if (!run()) {
    console.error(USAGE);
    process.exitCode = 2;
  }
} catch (error) {
  console.error(`toolfold: ${(error as Error).message}`);
  process.exitCode = 1;
}
