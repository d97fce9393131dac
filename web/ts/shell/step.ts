// One command of a script, in its place.

import type { Stage } from "./syntax.js";

// How much the flow can say of a step, from most to least.
export const FOLLOWED = 0;
/** It may have run any number of times, or in the background. */
export const UNFOLLOWED = 1;
/** A later stage of a pipeline. */
export const FILTER = 2;
export const SUBSTITUTION = 3;

/** How much of what a step prints is certain to reach the transcript. `part` is as behind `| tail`. */
export type Shown = "nothing" | "part" | "all";

export interface Step {
  stage: Stage;
  place: Place;
}

/** What a step takes from the syntax around it. */
export interface Place {
  position: number;
  directory?: string;
  /** The stages that its output goes through. */
  filters: readonly Stage[];
  /** It runs only if something before it fails. */
  isAlternative?: boolean;
  output: Shown;
  errors: Shown;
  /** It stands after `&&` or `||`. */
  isConditional?: boolean;
  /** Something asks for its status, so `set -e` doesn't apply. */
  isTested?: boolean;
}

export const at = (place: Place, position: number): Place => ({
  ...place,
  position: Math.max(place.position, position),
});

export function redirected(place: Place, { redirections: { hidesOutput, errors } }: Stage): Place {
  return {
    ...place,
    output: hidesOutput ? "nothing" : place.output,
    errors: errors === "withOutput" ? place.output : errors ? "nothing" : place.errors,
  };
}
