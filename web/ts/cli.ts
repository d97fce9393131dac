#!/usr/bin/env node
// `npx toolfold`

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { disk } from "./compiler/disk.js";
import { compile, phraseFiles, withPhrases } from "./compiler/node.js";

const USAGE = `usage: toolfold compile DIR --out DIR [--locales en,zh] [--strict]
       toolfold phrases new TAG [--dir DIR]
       toolfold phrases import FILE [--dir DIR] [--goldens DIR]
       toolfold phrases check [DIR] [--strict]
       toolfold phrases sync [DIR]
       toolfold phrases status [DIR]
       toolfold phrases preview [BUCKET...] [--phrases DIR] [--lang en,zh]
       toolfold phrases test GOLDENS [--phrases DIR] [--update]`;

const text = { type: "string" } as const;
const FLAGS = {
  out: text,
  locales: text,
  dir: text,
  goldens: text,
  phrases: text,
  lang: text,
  strict: { type: "boolean" },
  update: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`${warning}\n`);
}

const unlessEmpty = (dir: string) => (existsSync(dir) && phraseFiles(dir).length > 0 ? dir : undefined);

type Files = Record<string, string>;

function importTools(file: string, dir: string, goldens: string): void {
  const draft: { phrases: Files; goldens: Files; report: string } = JSON.parse(
    withPhrases(unlessEmpty(dir), (phrases) => phrases.draft(readFileSync(file), file)),
  );
  const below = (folder: string, files: Files) =>
    Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  const newGoldens = below(goldens, draft.goldens).filter(({ path }) => !existsSync(path));
  for (const { path, text } of [...below(dir, draft.phrases), ...newGoldens]) {
    mkdirSync(dirname(path), { recursive: true });
    disk.write(path, text);
    console.log(`wrote ${path}`);
  }
  console.log(draft.report);
}

function newLocale(given: string, dir: string): void {
  const { tag, files, isTaken }: { tag: string; files: Record<string, string>; isTaken: boolean } =
    JSON.parse(withPhrases(unlessEmpty(dir), (phrases) => phrases.template(given)));
  const folder = join(dir, tag);
  if (isTaken) throw new Error(`${folder} already has phrases; nothing was written`);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    disk.write(join(folder, name), content);
    console.log(`wrote ${join(folder, name)}`);
  }
  console.log(`Translate them, then run: toolfold phrases check ${dir}`);
}

function sync(dir: string): void {
  const { files, report }: { files: Record<string, string>; report: string } = JSON.parse(
    withPhrases(dir, (phrases) => phrases.sync()),
  );
  for (const [path, text] of Object.entries(files)) disk.write(join(dir, path), text);
  process.stdout.write(report);
}

/** False if the arguments are no command. */
function run(): boolean {
  const { values: flags, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  const command = positionals.splice(0, positionals[0] === "phrases" ? 2 : 1).join(" ");
  const [operand, surplus] = positionals;
  if (flags.help) console.log(USAGE);
  else if (command === "phrases preview")
    console.log(withPhrases(flags.phrases, (phrases) => phrases.preview(flags.lang ?? "en", positionals)));
  else if (surplus !== undefined) return false;
  else if (command === "compile" && operand && flags.out) {
    warn(compile(operand, flags));
    console.log(`wrote ${flags.out}`);
  } else if (command === "phrases new" && operand) newLocale(operand, flags.dir ?? "phrases");
  else if (command === "phrases check") {
    warn(compile(operand ?? "phrases", { strict: flags.strict }));
    console.log(`${operand ?? "phrases"} has no errors`);
  } else if (command === "phrases sync") sync(operand ?? "phrases");
  else if (command === "phrases status")
    process.stdout.write(withPhrases(operand ?? "phrases", (phrases) => phrases.status()));
  else if (command === "phrases import" && operand)
    importTools(operand, flags.dir ?? "phrases", flags.goldens ?? join(flags.dir ?? "phrases", "../goldens"));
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
