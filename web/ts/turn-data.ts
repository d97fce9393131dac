import type { Turn } from "./types.js";

/** A turn that JSON can hold whole: a `Set` would be written as an empty object. */
export const asData = (turn: Turn): Turn => ({ ...turn, runningIds: [...(turn?.runningIds ?? [])] });
