// What each member of a command did, and how far the exit code and the output show that it got.

import type { Bucket, Program, Rules } from "../grammar/rules.js";
import { wordsOf } from "../grammar/settings.js";
import { get } from "../json.js";
import { type Command, pipelinesOf, texts } from "./command.js";
import { type Exit, type Link, settle } from "./flow.js";
import { fits, known } from "./known.js";
import {
  firstStage,
  type Pipeline,
  programName,
  programOf,
  REDIRECTION,
  type Stage,
  SUBSTITUTION,
} from "./lex.js";
import { Output } from "./output.js";
import { listOf, reading } from "./read-only.js";

/** An inspection only reads. A companion says nothing beside another member of its bucket, and alone it is unknown. */
export type Work =
  | { kind: "read" | "list"; paths: string[] }
  | { kind: "fetch"; pages: string[] }
  | { kind: "search"; pattern: string | undefined }
  | { kind: "inspection" | "bucket" | "companion"; bucket: string };

const UNKNOWN: Work = { kind: "bucket", bucket: "command" };

/** An `alternative` runs only if something before it fails. `ran` may have failed; `failed` may have had nothing to do. */
export type Progress = "alternative" | "mayHaveRun" | "neverStarted" | "ran" | "succeeded" | "failed";

export interface Member {
  work: Work;
  progress: Progress;
  /** A `||` follows it, so its author expected that it might fail. */
  hasAlternative: boolean;
}

/** What `set` has turned on. */
interface Settings {
  stopsAtError?: boolean;
  hasPipefail?: boolean;
}

type Maybe = boolean | undefined;

/** In order. Empty where no member says anything. */
export function members(command: Command, exit: Exit, output: string, rules: Rules): Member[] {
  const judge = new Judge(rules, new Output(output), exit);
  const status = exit === "unfinished" ? undefined : exit === "zero" || exit === "presumedZero";
  judge.list(pipelinesOf(command), true, status, {});
  const buckets = new Set(judge.members.map(({ work }) => (work.kind === "bucket" ? work.bucket : "")));
  return judge.members.filter(({ work }) => work.kind !== "companion" || !buckets.has(work.bucket));
}

/** A quick test, which spares most commands being taken apart in the classic style. */
export function mayReadFiles(command: Command, rules: Rules): boolean {
  const words = String(command).split(/[^\w-]+/);
  return words.some((word) => (get(rules.programs, word) as Program | undefined)?.reads === "file");
}

class Judge {
  readonly members: Member[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly output: Output,
    private readonly exit: Exit,
  ) {}

  /** Adds the members of a script or a subshell. `status` is whether that succeeded. */
  list(all: readonly Pipeline[], started: Maybe, status: Maybe, inherited: Settings): void {
    const chains: Pipeline[][] = [];
    for (const pipeline of all) {
      if (!pipeline.operator || chains.length === 0) chains.push([]);
      chains[chains.length - 1]?.push(pipeline);
    }
    const settings = { ...inherited };
    let ran = started;
    for (const [index, chain] of chains.entries()) {
      const exits = chain.map((pipeline) => mayExit(pipeline, status));
      const isProved = index === chains.length - 1 || (chain.length === 1 && settings.stopsAtError && status);
      // The code may be that of an `exit`, and then it speaks for nothing else.
      const ownStatus = ran && isProved && !exits.includes(true) ? status : undefined;
      const isBackground = chain[chain.length - 1]?.isBackground;
      const [links, ended] = this.chain(chain, isBackground ? undefined : ran, ownStatus, settings);
      const isStoppedByErrors = settings.stopsAtError || this.exit === "cutOff";
      if (
        links.some((link, at) => link.ran !== false && exits[at]) ||
        (isStoppedByErrors && !status && !ended)
      )
        ran = undefined;
      for (const pipeline of chain) takeSettings(firstStage(pipeline), settings);
    }
  }

  /** Adds the members of a chain of `&&` and `||`. Returns what is known of each pipeline, and of the whole. */
  private chain(chain: readonly Pipeline[], ran: Maybe, status: Maybe, settings: Settings): [Link[], Maybe] {
    const allWorks = chain.map((pipeline) => this.works(pipeline));
    const lastAlternative = chain.map(({ operator }) => operator).lastIndexOf("||");
    // With exit code 0, `&&` leaves nothing for the output to settle.
    const isSettled = status && lastAlternative < 0;
    const links = chain.map(
      (pipeline, at): Link =>
        isSettled ? { operator: pipeline.operator } : this.shown(pipeline, allWorks[at] ?? []),
    );
    (links[0] as Link).ran ??= ran;
    const ended = settle(links, status);
    for (const [index, pipeline] of chain.entries()) {
      const link = { ...(links[index] as Link) };
      const works = allWorks[index] ?? [];
      // A pipeline's status is its last stage's.
      if (pipeline.stages.length > 1) link.succeeded = (link.succeeded && settings.hasPipefail) || undefined;
      const first = firstStage(pipeline);
      if (works.length === 0 && first.inner)
        this.list(first.inner, link.ran, link.succeeded, first.words.length === 0 ? settings : {});
      if (works.length > 1) link.succeeded ||= undefined;
      for (const work of works) {
        this.members.push({
          work,
          progress: this.progress(work, link, first),
          hasAlternative: index < lastAlternative,
        });
        // A later target is made only once the earlier ones have been.
        if (!link.succeeded) link.ran = undefined;
      }
    }
    return [links, ended];
  }

  /** What the output shows of a pipeline. */
  private shown(pipeline: Pipeline, [work, ...others]: readonly Work[]): Link {
    const link: Link = { operator: pipeline.operator };
    const first = firstStage(pipeline);
    const isAlone = pipeline.stages.length === 1;
    if (!work && !first.inner && isAlone) link.succeeded = !this.output.hasErrorOf(programOf(first));
    if (work?.kind !== "bucket" || others.length > 0) return link;
    const { signs, onlyRuns } = this.rules.buckets[work.bucket] as Bucket;
    if (this.output.hasSign(signs?.done, signs?.ignore)) {
      link.ran = true;
      link.succeeded = (isAlone && !onlyRuns) || undefined;
    } else if (this.exit === "failure" && this.output.hasSign(signs?.failed, signs?.ignore)) link.ran = true;
    return link;
  }

  private byFlow({ operator, ran, succeeded }: Link): Progress {
    if (!ran) return operator === "||" ? "alternative" : "mayHaveRun";
    if (succeeded) return "succeeded";
    return succeeded === false && this.exit !== "answer" ? "failed" : "ran";
  }

  /** `link` is what control flow proves of the member itself. */
  private progress(work: Work, link: Link, stage: Stage): Progress {
    const byFlow = this.byFlow(link);
    if (this.exit === "unfinished") return byFlow;
    if (byFlow !== "succeeded" && this.isMissing(stage)) return "neverStarted";
    if (work.kind !== "bucket")
      return byFlow === "ran" && this.output.hasErrorOf(programName(programOf(stage))) ? "failed" : byFlow;
    const { signs, onlyRuns } = this.rules.buckets[work.bucket] as Bucket;
    const shows = (patterns?: readonly string[]) => this.output.hasSign(patterns, signs?.ignore);
    if (onlyRuns || byFlow === "failed") return byFlow;
    if (shows(signs?.done)) return "succeeded";
    const isProved = byFlow === "succeeded" && this.exit !== "presumedZero";
    return shows(signs?.unchanged) || (!isProved && shows(signs?.failed)) ? "failed" : byFlow;
  }

  private isMissing(stage: Stage): boolean {
    // The name may follow a wrapper, as in `python -m pytest`.
    return stage.words
      .slice(0, 3)
      .some(({ text }) => this.output.saysOf(text, wordsOf(this.rules, "commands.missing")));
  }

  /** Empty for a pipeline that says nothing, or whose first stage has pipelines of its own. */
  private works(pipeline: Pipeline): Work[] {
    const { rules } = this;
    const first = firstStage(pipeline);
    const onlyWrites =
      first.doubt === REDIRECTION && !first.hasSubstitution && /^(cat|echo|printf)$/.test(programOf(first));
    if (onlyWrites && pipeline.stages.length === 1 && rules.buckets["file-write"])
      return [{ kind: "bucket", bucket: "file-write" }];
    if (first.doubt >= REDIRECTION || !pipeline.stages.slice(1).every((stage) => reading(stage, rules)))
      return [UNKNOWN];
    if (first.inner) return [];
    const entries = known(texts(first), rules);
    // An application's own entry wins even for a program that only reads.
    const read = entries.some((entry) => entry?.layer)
      ? undefined
      : reading(first, rules, pipeline.directory);
    if (read) {
      const {
        program: { bucket, reads },
        paths,
        pattern,
      } = read;
      if (bucket) return [{ kind: "inspection", bucket }];
      if (reads === "pattern") return [{ kind: "search", pattern }];
      if (reads === "file" && paths.length > 0) return [{ kind: "read", paths }];
      if (reads === "directory" && paths.length > 0 && !paths.some((path) => this.output.lists(path)))
        return [{ kind: "list", paths }];
    }
    if (entries.length === 0)
      return first.doubt < SUBSTITUTION && listOf(rules.silent).includes(programOf(first)) ? [] : [UNKNOWN];
    return entries.map((entry) => {
      if (!entry) return UNKNOWN;
      if (entry.bucket === "fetch" && !entry.layer) return this.fetch(first);
      return { kind: entry.isCompanion ? "companion" : "bucket", bucket: entry.bucket };
    });
  }

  private fetch(stage: Stage): Work {
    const words = texts(stage);
    const gives = (word: string, flag: string) =>
      flag.length === 2
        ? /^-(?!-)/.test(word) && word.includes(flag.slice(1))
        : fits(flag, word.split("=")[0]);
    const sends = wordsOf(this.rules, "commands.sending").some((flag) =>
      words.some((word) => gives(word, flag)),
    );
    const pages = words.filter((word) => /^https?:\/\//.test(word));
    return pages.length === 0 || stage.hasSubstitution || sends ? UNKNOWN : { kind: "fetch", pages };
  }
}

function takeSettings(stage: Stage, settings: Settings): void {
  if (programOf(stage) !== "set") return;
  const words = texts(stage);
  for (const [index, word] of words.entries()) {
    const followsMinus = words[index - 1]?.startsWith("-");
    if (word === "pipefail") settings.hasPipefail = followsMinus;
    else if (word === "errexit") settings.stopsAtError = followsMinus;
    else if (/^[-+].*e/s.test(word)) settings.stopsAtError = word[0] === "-";
  }
}

/** Whether a pipeline may have ended its script, given whether that succeeded. */
function mayExit(pipeline: Pipeline, status: Maybe): boolean {
  const words = texts(firstStage(pipeline));
  const start = words.findIndex((word) => !/^(then|else|do|\{)$/.test(word));
  const isFailure = /^[1-9]/.test(words[start + 1] ?? "");
  return /^(exit|return|exec)$/.test(words[start] ?? "") && !(isFailure && status);
}
