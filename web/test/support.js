import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

export const tool = (name, input, more) => ({ type: "tool", tool: name, input, ...more });

/** Every choice of built-in sets. */
export const SETS = ["coding", "shell", "workplace"].reduce(
  (all, set) => all.flatMap((sets) => [sets, [...sets, set]]),
  [[]],
);

/** Compiles a phrase folder into a new folder, and gives that. */
export function compiled(phrases, locales) {
  const out = scratch();
  writeFileSync(join(out, "package.json"), '{"type": "module"}');
  const command = ["web/dist/cli.js", "compile", phrases, "--out", out, "--locales", locales];
  execFileSync("node", command, { cwd: inRepo(""), stdio: "pipe" });
  return out;
}

/** The example chat's phrases with these built-in sets: their `files`, and the `folder` that they compile to. */
export function travelGrammar(sets, locales = "en") {
  const phrases = scratch();
  cpSync(inRepo("web/example/phrases"), phrases, { recursive: true });
  const read = (path) => readFileSync(join(phrases, path), "utf8");
  writeFileSync(
    join(phrases, "buckets.yaml"),
    read("buckets.yaml").replace("builtin: []", `builtin: [${sets}]`),
  );
  const paths = ["buckets.yaml", ...["en", "zh", "ar"].map((tag) => `${tag}/summary.ftl`)];
  return {
    files: Object.fromEntries(paths.map((path) => [path, read(path)])),
    folder: compiled(phrases, locales),
  };
}

export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "toolfold-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty project with the package in `folder` installed from its tarball. One below `web` also finds the tools. */
export function install(folder, parent) {
  const project = scratch(parent);
  const tarball = run(folder, "npm", "pack", "--silent", "--pack-destination", project).trim();
  const write = (name, text) => {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  };
  write("package.json", '{"type": "module"}');
  run(project, "npm", "install", "--silent", "--offline", `./${tarball}`);
  return { project, write };
}

/** Chromium from $CHROMIUM or PATH. */
export async function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to its path");
  const browser = await chromium.launch({ executablePath });
  // A live line shimmers, and a page that is left open slows the later tests.
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => browser.close());
  return browser;
}
