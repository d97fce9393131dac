// What the engine asks about commands. A grammar brings this with it, so one without commands leaves it out of a bundle.

export { embeddedPatch } from "./command.js";
export { isPowerShell } from "./powershell.js";
export { mayReadFiles } from "./read-only.js";
export { Run } from "./run.js";
