// Run at the root by its `prepare` script: gives the package.json for an install from git the entry points of web/package.json.
// `bin` can't be among them, since npm reads it before it runs that script.

import { readFileSync, writeFileSync } from "node:fs";

const read = (path: string): Record<string, unknown> => JSON.parse(readFileSync(path, "utf8"));

const fromRoot = (_key: string, value: unknown) =>
  typeof value === "string" && value !== "./package.json" ? value.replace(/^\.\//, "./web/") : value;

const { sideEffects, types, main, exports } = read("web/package.json");
const entryPoints: object = JSON.parse(JSON.stringify({ sideEffects, types, main, exports }, fromRoot));
writeFileSync("package.json", `${JSON.stringify({ ...read("package.json"), ...entryPoints }, null, 2)}\n`);
