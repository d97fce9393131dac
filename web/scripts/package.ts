// The part of `build.sh` that follows the wasm: the locales, the package and the playground.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { disk } from "../ts/compiler/disk.js";
import { compile } from "../ts/compiler/node.js";
import { SCOPED } from "../ts/ui/style.js";

const [out = ".", locales, phrases, modulesFolder] = process.argv.slice(2);
/** An install from git has only the tools that build the package, and none of the libraries that its types name. */
const isInstall = modulesFolder !== "node_modules";
const dist = join(out, "dist");
const read = (path: string) => readFileSync(path, "utf8");

for (const folder of ["ts/locales", "wasm/types", dist]) rmSync(folder, { recursive: true, force: true });
try {
  for (const warning of compile(phrases || undefined, { out: "ts/locales", locales })) console.error(warning);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

writeFileSync("ts/locales/shell.js", 'export * from "../shell/index.js";\n');
writeFileSync("ts/locales/files.js", 'export * from "../summary/files.js";\n');

// File by file, so that an application's bundler takes only what it uses, and each module once.
const holdsWasm = (path: string) =>
  /^((read|boundary|cli|vite|terminal|export|engine|turn-data)\.|(compiler|commands)\/)/.test(path);
const modules = disk.files("ts").filter((path) => !holdsWasm(path) && !path.endsWith(".d.ts"));
const common = {
  target: "es2020",
  charset: "utf8",
  logLevel: "warning",
  format: "esm",
  outdir: dist,
} as const;
buildSync({ ...common, entryPoints: modules.map((path) => `ts/${path}`) });
// An application's minifier won't look inside a string.
const style = join(dist, "ui/style.js");
const minified = (css: string) => transformSync(css, { loader: "css", minifyWhitespace: true }).code.trim();
writeFileSync(style, read(style).replace(/(?<=`)[^`]+(?=`)/, minified));
writeFileSync(join(dist, "style.css"), transformSync(SCOPED, { loader: "css", minifyWhitespace: true }).code);
// A build would see `"type": "module"`, and take a whole CommonJS module for its default export.
for (const path of modules.map((source) => source.replace(/\.ts$/, ".js"))) {
  const { code } = transformSync(read(join(dist, path)), { format: "cjs", charset: "utf8" });
  mkdirSync(dirname(join(dist, "cjs", path)), { recursive: true });
  writeFileSync(join(dist, "cjs", path), code);
}
writeFileSync(join(dist, "cjs/package.json"), '{ "type": "commonjs", "sideEffects": ["./element.js"] }\n');
// These also work alone, in a `<script>`.
buildSync({ ...common, entryPoints: ["ts/element.ts"], bundle: true });
buildSync({ ...common, entryPoints: ["ts/read.ts"], bundle: true, target: "es2022" });
buildSync({
  ...common,
  entryPoints: ["ts/cli.ts", "ts/vite.ts", "ts/terminal.ts", "ts/export.ts"],
  bundle: true,
  splitting: true,
  platform: "node",
  target: "node20",
  chunkNames: "chunks/[hash]",
});

execFileSync(
  "tsc",
  ["-p", "tsconfig.types.json", "--outDir", "wasm/types", ...(isInstall ? ["--noCheck"] : [])],
  { stdio: "inherit" },
);
for (const folder of [dist, join(dist, "cjs")]) {
  cpSync("wasm/types/ts", folder, {
    recursive: true,
    filter: (path) => !/(compiler|commands|engine\.d\.ts)$/.test(path),
  });
  cpSync("ts/locales", join(folder, "locales"), { recursive: true, filter: (path) => !path.endsWith(".js") });
}
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(`../${licence}`, join(dist, licence));
cpSync("../macros/compiler/cldr/LICENSE", join(dist, "LICENSE-CLDR"));
// The command and the Vite plugin hold these.
for (const name of ["atomically", "stubborn-fs", "stubborn-utils", "when-exit"])
  cpSync(`${modulesFolder}/${name}/license`, join(dist, `LICENSE-${name}`));
if (resolve(out) !== resolve("."))
  for (const file of ["package.json", "README.md"]) cpSync(file, join(out, file));

if (isInstall) process.exit(0);

// One file, so that it opens straight from the disk.
const ownFiles = phrases ? disk.files(phrases).filter((path) => /\.(ftl|yaml)$/.test(path)) : [];
const data = {
  manual: process.env.TOOLFOLD_MANUAL_URL ?? relative(join(out, "site"), "../README.md"),
  transcript: read("../examples/session.jsonl"),
  phrases: Object.fromEntries(ownFiles.map((path) => [path, read(join(phrases ?? "", path))])),
};
const script = buildSync({
  entryPoints: ["playground/main.tsx"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
  define: { BUILT_WITH: JSON.stringify(data) },
});
const page = read("playground/index.html")
  .replace("<!-- style -->", () => read("playground/style.css"))
  .replace("<!-- script -->", () => script.outputFiles[0]?.text.replaceAll("<!--", "\\x3c!--") ?? "");
mkdirSync(join(out, "site"), { recursive: true });
writeFileSync(join(out, "site/index.html"), page);
