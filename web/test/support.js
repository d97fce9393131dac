import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

export const tool = (name, input, more) => ({ type: "tool", tool: name, input, ...more });

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "toolfold-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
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
