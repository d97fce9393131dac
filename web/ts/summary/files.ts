// What the engine asks about file changes. A grammar brings this with it, so one without such tools leaves it out of a bundle.

export { History } from "./history.js";
export { writes } from "./writes.js";
