// What the output says of each part of a command, and whether another part could have printed that.

import type { Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { isListed } from "./known.js";
import { fieldsOf, fitsAny, type Line, mayBePrefixed, names, speakersOf } from "./output.js";
import { ABSENT, OWN, type Part, QUOTED, SHARED, type Signs } from "./part.js";
import { fitsPattern } from "./pattern.js";
import { entry, isFlag } from "./read-only.js";
import { programName, programOf, texts } from "./syntax.js";

/** A missing program's name may follow wrappers, and a missing script's name its runner. */
const WORDS_THAT_MAY_BE_MISSING = 4;
const BUCKET_SIGNS = ["done", "failed", "unchanged"] as const;

/** What a part may print beside its own errors. `signs` are those of its bucket, or for an unknown program of any. */
type Prints = "noSigns" | "words" | "quotations" | "prefixedLines" | "signs";

interface Printer extends Part {
  prints: Prints;
}

/** Gives each part its signs. Returns whether the shell itself stopped at an error. */
export function findSigns(parts: readonly Part[], lines: readonly Line[], rules: Rules): number {
  if (lines.length === 0) return ABSENT;
  const finder = new Finder(
    parts.map((part) => ({ ...part, prints: printsOf(part, rules) })),
    rules,
  );
  const buckets = [...new Set(parts.flatMap(({ work }) => work.bucket ?? []))];
  for (const line of lines) {
    for (const bucket of buckets) finder.takeSign(bucket, line);
    if (!line.mayBeError) continue;
    finder.takeRefusal(line);
    finder.takeError(line);
  }
  for (const bucket of buckets) finder.takeOneSignEach(bucket, lines);
  return finder.gaveUp;
}

function printsOf(part: Part, rules: Rules): Prints {
  const { hidesOutput, errors } = part.stage.redirections;
  const prints = printsIfShown(part, rules);
  return hidesOutput && (prints !== "signs" || errors === "hidden") ? "noSigns" : prints;
}

function printsIfShown({ stage, words, work, place }: Part, rules: Rules): Prints {
  if (isListed("plain", words, rules) || programOf(stage) === "") return "noSigns";
  if (work.kind === "silent")
    return stage.hasExpansion || programOf(stage) === "printf" ? "quotations" : "words";
  if ((work.kind === "targets" && work.bucket === "fetch") || isListed("quoting", words, rules))
    return "quotations";
  const onlyDropsLines = place.filters.every((filter) => isListed("passing", filter.words, rules));
  if (onlyDropsLines && isListed("prefixing", words, rules)) return "prefixedLines";
  if (work.kind === "bucket" && !stage.redirections.hidesOutput) return "signs";
  return entry(words, rules)[0] ? "quotations" : "signs";
}

function raise(owners: readonly Printer[], sign: keyof Signs, source: number): void {
  for (const { signs } of owners) signs[sign] = Math.max(signs[sign], source);
}

class Finder {
  gaveUp = ABSENT;

  constructor(
    private readonly parts: readonly Printer[],
    private readonly rules: Rules,
  ) {}

  takeSign(bucket: string, line: Line): void {
    const shown = this.signsIn(bucket, line);
    if (shown.length === 0) return;
    const owners = this.owners(line, ({ work }) => work.bucket === bucket);
    const source = this.sourceAmongRivals(owners, line);
    for (const sign of shown) raise(owners, sign, source);
  }

  private signsIn(bucket: string, line: Line): (keyof Signs)[] {
    return BUCKET_SIGNS.filter((sign) => fitsAny(line, this.rules.buckets[bucket]?.signs?.[sign]));
  }

  /** Where a bucket counts its members, as many different signs as there are members show each of them. */
  takeOneSignEach(bucket: string, lines: readonly Line[]): void {
    const rule = this.rules.buckets[bucket];
    const members = this.parts.filter(({ work }) => work.kind === "bucket" && work.bucket === bucket);
    if (rule?.count !== "calls" || members.length < 2 || members.some((part) => !part.isFollowed)) return;
    const isTheirs = (line: Line) =>
      fitsAny(line, rule.signs?.done) &&
      this.source(members, line) >= SHARED &&
      !this.hasRival(members, line);
    const signs = new Set(lines.filter(isTheirs).map(({ text }) => text));
    if (signs.size === members.length) raise(members, "done", OWN);
  }

  private sourceAmongRivals(owners: readonly Printer[], line: Line): number {
    const source = this.source(owners, line);
    return source === OWN && this.hasRival(owners, line) ? SHARED : source;
  }

  /** Whether another part may have printed a sign for `owners` in the course of its own work. */
  private hasRival(owners: readonly Printer[], line: Line): boolean {
    return this.parts.some((other) => {
      if (owners.includes(other) || other.prints !== "signs") return false;
      const { bucket } = other.work;
      // Tests and builds run a project's own code, and a fetch prints a push's lines.
      return !bucket || (other.onlyRuns && !owners[0]?.onlyRuns) || this.signsIn(bucket, line).length > 0;
    });
  }

  /** Takes a line which says that the shell gave up, or that something could not be started. */
  takeRefusal(line: Line): void {
    const words = (list: string) => wordsOf(this.rules, `commands.${list}`);
    const [speaker = "", ...fields] = fieldsOf(line);
    const isShells = words("shells").some((name) => fitsPattern(name, speaker));
    if (isShells && fitsAny(line, words("gave-up")))
      this.gaveUp = Math.max(this.gaveUp, this.source([], line));
    const saysMissing = words("missing").some((phrase) => line.text.includes(phrase));
    const missing = this.owners(
      line,
      (part) => (saysMissing && namesProgram(line, part)) || (isShells && namesUnopened(fields, part)),
    );
    if (missing.length > 0) raise(missing, "missing", this.source(missing, line));
    else if (isShells && saysMissing) {
      const owners = this.owners(line, (part) => part.onlyRuns);
      raise(owners, "innerMissing", this.sourceAmongRivals(owners, line));
    }
  }

  /** Takes a line such as `rm: cannot remove 'a'` or `fatal: …`. */
  takeError(line: Line): void {
    const speakers = speakersOf(line);
    // What a test or a build prints may look like any program's error.
    const own = this.owners(
      line,
      ({ onlyRuns, words }) => !onlyRuns && speakers.includes(programName(words[0]?.text ?? "")),
    );
    const named = own.filter((part) => namesOperand(line, part));
    const [first] = named;
    if (first) {
      // An unknown program may put its name before any message.
      const isUnknown = first.work.kind === "unknown" && first.prints === "signs";
      const most = isUnknown || this.hasRival(named, line) ? SHARED : OWN;
      raise(named, "failed", Math.min(this.source(named, line), most));
    } else if (own.length > 0) raise(own, "failed", this.source([], line));
    else if (fitsAny(line, wordsOf(this.rules, "commands.errors"))) {
      const owners = this.owners(
        line,
        ({ work, onlyRuns }) =>
          work.bucket === "fetch" || (/bucket|inspection|companion/.test(work.kind) && !onlyRuns),
      );
      raise(owners, "failed", Math.min(this.source(owners, line), SHARED));
    }
  }

  /** Where a line came from, which is a sign for each of `owners`. */
  private source(owners: readonly Printer[], line: Line): number {
    const mayQuote = (part: Printer) =>
      part.prints === "words"
        ? texts(part.words).join(" ").includes(line.text)
        : (part.prints === "quotations" || (part.prints === "prefixedLines" && mayBePrefixed(line))) &&
          !(owners.length === 1 && owners[0] === part);
    if (this.parts.some((part) => this.ignores(part, line) || mayQuote(part))) return QUOTED;
    return owners.length === 1 ? OWN : SHARED;
  }

  /** The parts for which a line is a sign. */
  private owners(line: Line, suits: (part: Printer) => boolean): Printer[] {
    return this.parts.filter((part) => suits(part) && !this.ignores(part, line));
  }

  private ignores({ work }: Part, line: Line): boolean {
    return fitsAny(line, this.rules.buckets[work.bucket ?? ""]?.signs?.ignore);
  }
}

function namesProgram(line: Line, { stage, words, onlyRuns }: Part): boolean {
  const wrappers = stage.words.length - words.length;
  const own = onlyRuns ? WORDS_THAT_MAY_BE_MISSING : 1;
  return stage.words.slice(0, wrappers + own).some(({ text }) => names(line, text));
}

/** Whether an error of the shell's is about a part's program, or about a file that it is redirected to. */
const namesUnopened = (fields: readonly string[], { stage, onlyRuns }: Part) =>
  // Without a path, it may be a builtin, whose own errors have this shape.
  ((programOf(stage).includes("/") || onlyRuns) &&
    fields
      .filter((field) => !field.includes(" "))
      .map(programName)
      .includes(programName(programOf(stage)))) ||
  stage.redirections.files.some((file) => fields.includes(file));

const namesOperand = (line: Line, { words }: Part) =>
  words.slice(1).some(({ text }) => !isFlag(text) && names(line, text));
