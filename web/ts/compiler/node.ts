// The Rust compiler as wasm, over folders on the disk.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { initSync, Phrases } from "../../wasm/compile/module.js";
import packed from "../../wasm/compile/packed.js";
import copies from "../../wasm/copies.js";
import { once } from "../once.js";
import type { PhraseFiles } from "../types.js";
import type { Compiled } from "./compiled.js";
import { disk } from "./disk.js";

const DEEPEST = 3;
const IS_PHRASE_FILE = /\.(ftl|ya?ml)$|^english\.lock$/;

export const phraseFiles = (folder: string) =>
  disk.files(folder, DEEPEST).filter((path) => IS_PHRASE_FILE.test(path));

const load = once(() => initSync({ module: gunzipSync(Buffer.from(packed, "base64")) }));

function contentsOf(source: string | PhraseFiles): [string, Uint8Array][] {
  if (typeof source === "string")
    return phraseFiles(source).map((path) => [path, disk.read(join(source, path))]);
  return Object.entries(source).map(([path, content]) => {
    if (!IS_PHRASE_FILE.test(path) || (typeof content !== "string" && !(content instanceof Uint8Array)))
      throw new Error(
        `\`phrases["${path}"]\`: expected the text of \`buckets.yaml\`, or of a file such as \`pl/summary.ftl\``,
      );
    return [path, Buffer.from(content)];
  });
}

/** Runs something on a phrase folder, on disk or in memory; or without one on the built-in phrases alone. */
export function withPhrases<T>(source: string | PhraseFiles | undefined, use: (phrases: Phrases) => T): T {
  const name = typeof source === "object" ? "phrases" : (source ?? "");
  const contents = source ? contentsOf(source) : [];
  if (source && contents.length === 0)
    throw new Error(
      `${name} holds no phrases: expected \`buckets.yaml\`, or folders such as \`pl/\` with .ftl files`,
    );
  load();
  const phrases = new Phrases(name);
  try {
    for (const [path, content] of contents) phrases.add(path, content);
    return use(phrases);
  } finally {
    phrases.free();
  }
}

interface Request {
  out?: string | undefined;
  /** Separated by commas. */
  locales?: string | undefined;
  strict?: boolean | undefined;
}

/** Writes the modules to `out`, if given, and returns the warnings. It throws all the diagnostics if one is an error. */
export function compile(
  folder: string | undefined,
  { out, locales = "", strict = false }: Request,
): string[] {
  const { diagnostics, files }: Compiled = JSON.parse(
    withPhrases(folder, (phrases) => phrases.compile(locales, strict)),
  );
  const texts = diagnostics.map(({ text }) => text);
  const errors = diagnostics.filter(({ isError }) => isError).length;
  if (!files)
    throw new Error(`${folder} has ${errors} error${errors === 1 ? "" : "s"}\n\n${texts.join("\n\n")}`);
  if (out !== undefined) writeModules(out, { ...files, ...copies });
  return texts;
}

function writeModules(out: string, files: Record<string, string>): void {
  const planned = Object.entries(files).map(([name, text]) => {
    const path = join(out, name);
    return { path, text, before: existsSync(path) ? readFileSync(path, "utf8") : undefined };
  });
  // Each begins with the same comment.
  const foreign = planned.find(
    ({ text, before }) => before && !before.startsWith(text.slice(0, text.indexOf("\n"))),
  );
  if (foreign) throw new Error(`${foreign.path} is not the compiler's own file; nothing was written`);
  mkdirSync(out, { recursive: true });
  // A file that stays as it is wakes no watcher.
  for (const { path, text, before } of planned) if (text !== before) disk.write(path, text);
}
