// `npx toolfold compile` and `phrases`

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { disk } from "../compiler/disk.js";
import { compile, phraseFiles, withPhrases } from "../compiler/node.js";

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
} as const;

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`${warning}\n`);
}

const unlessEmpty = (dir: string) => (existsSync(dir) && phraseFiles(dir).length > 0 ? dir : undefined);

type Files = Record<string, string>;

const below = (folder: string, files: Files) =>
  Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));

function writeAll(files: readonly { path: string; text: string }[]): void {
  for (const { path, text } of files) {
    mkdirSync(dirname(path), { recursive: true });
    disk.write(path, text);
    console.log(`wrote ${path}`);
  }
}

function importTools(file: string, dir: string, goldens: string): void {
  const draft: { phrases: Files; goldens: Files; report: string } = JSON.parse(
    withPhrases(unlessEmpty(dir), (phrases) => phrases.draft(readFileSync(file), file)),
  );
  const newGoldens = below(goldens, draft.goldens).filter(({ path }) => !existsSync(path));
  writeAll([...below(dir, draft.phrases), ...newGoldens]);
  console.log(draft.report);
}

function apply(dir: string, changes: string): void {
  const { files, report }: { files: Files; report: string } = JSON.parse(changes);
  writeAll(below(dir, files));
  process.stdout.write(report);
}

/** False if the arguments are no command. */
export function runPhrases(args: string[]): boolean {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const command = positionals.splice(0, positionals[0] === "phrases" ? 2 : 1).join(" ");
  const [operand, surplus] = positionals;
  const dir = flags.dir ?? "phrases";
  if (command === "phrases preview")
    console.log(withPhrases(flags.phrases, (phrases) => phrases.preview(flags.lang ?? "en", positionals)));
  else if (command === "phrases confirm" && operand)
    apply(
      dir,
      withPhrases(dir, (phrases) => phrases.confirm(operand, positionals.slice(1))),
    );
  else if (surplus !== undefined) return false;
  else if (command === "compile" && operand && flags.out) {
    warn(compile(operand, flags));
    console.log(`wrote ${flags.out}`);
  } else if (command === "phrases new" && operand)
    apply(
      dir,
      withPhrases(unlessEmpty(dir), (phrases) => phrases.newLocale(operand, dir)),
    );
  else if (command === "phrases check") {
    warn(compile(operand ?? "phrases", { strict: flags.strict }));
    console.log(`${operand ?? "phrases"} has no errors`);
  } else if (command === "phrases sync")
    apply(
      operand ?? "phrases",
      withPhrases(operand ?? "phrases", (phrases) => phrases.sync()),
    );
  else if (command === "phrases status")
    process.stdout.write(withPhrases(operand ?? "phrases", (phrases) => phrases.status()));
  else if (command === "phrases import" && operand)
    importTools(operand, dir, flags.goldens ?? join(dir, "../goldens"));
  else if (command === "phrases test" && operand) {
    const { report, warnings, passed } = JSON.parse(
      withPhrases(flags.phrases, (phrases) => phrases.test(disk, operand, flags.update ?? false)),
    );
    warn(warnings);
    console.log(report);
    if (!passed) throw new Error("the goldens differ; if the new text is right, run again with --update");
  } else return false;
  return true;
}
