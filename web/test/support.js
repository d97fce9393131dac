import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

export const tool = (name, input, more) => ({ type: "tool", tool: name, input, ...more });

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
  after(() => browser.close());
  return browser;
}
