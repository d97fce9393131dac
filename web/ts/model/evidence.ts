/**
 * What a transcript shows of something that a call was to do. The past tense needs `happened`, and an attempt needs
 * `didNotHappen`. `unknown` is never rounded to either.
 */
export type Evidence = "happened" | "didNotHappen" | "unknown";
