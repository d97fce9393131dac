/**
 * What a transcript shows of something that a call was to do. The past tense needs `happened`, and an attempt needs
 * `didNotHappen`. `unknown` is never rounded to either.
 */
export type Evidence = "happened" | "didNotHappen" | "unknown";

export function evidenceOf(mayHave: boolean, mayNotHave: boolean): Evidence {
  if (mayHave === mayNotHave) return "unknown";
  return mayHave ? "happened" : "didNotHappen";
}
