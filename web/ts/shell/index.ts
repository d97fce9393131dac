// What the engine asks about commands. A grammar brings this with it, so one without commands leaves it out of a bundle.

export { embeddedPatch } from "./command.js";
export { isExitOneAnAnswer } from "./exit-one.js";
export { mayReadFiles, members } from "./members.js";
export { isPowerShell } from "./powershell.js";
