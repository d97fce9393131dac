// A call's arguments and result, each parsed when first asked for, and the class that its tool is in.

import type { Bucket, Condition, Place } from "../grammar/rules.js";
import type { Settings } from "../grammar/settings.js";
import { type ToolClass, toolKey } from "../grammar/tools.js";
import { get, integer, isObject, isTrue, items, name, parse, string, word } from "../json.js";
import type { Command } from "../shell/command.js";
import type * as Shell from "../shell/index.js";
import type { Call } from "../types.js";
import { isEnvelope, layersOf, type Opened, open, printed, resultValue, resultWords } from "./result.js";

const OTHER: ToolClass = { kind: "bucket", bucket: "other" };

const changesFiles = ({ bucket }: ToolClass) =>
  bucket === "edit" || bucket === "create" || bucket === "delete";

export class Arguments {
  readonly tool: string;
  /** `null` where the input is none or still streams. */
  private parsed: unknown;
  private opened: Opened | undefined;
  private text: string | undefined;

  constructor(
    readonly call: Call,
    readonly settings: Settings,
    readonly isFinished: boolean,
    parsed?: unknown,
  ) {
    this.tool = name(call.tool) ?? "";
    this.parsed = parsed;
  }

  all(): unknown {
    if (this.parsed === undefined) {
      const { input } = this.call;
      // The test spares a parse for nearly every piece of streaming arguments.
      const value = typeof input === "string" && input.trimEnd().endsWith("}") ? parse(input) : input;
      this.parsed = isObject(value) ? value : null;
    }
    return this.parsed;
  }

  /** `within` is an entry of a list, in place of all the arguments. */
  at(place: Place, within?: unknown): unknown {
    if (typeof place === "string") return get(within ?? this.all(), place);
    const [isInResult, ...path] = place;
    if (!isInResult) return path.reduce(get, within ?? this.all());
    if (within || !this.isFinished) return undefined;
    const values = layersOf(this.result()).map((layer) => path.reduce(get, layer.value));
    return values.find((value) => value != null);
  }

  result(): Opened {
    this.opened ??= open(this.call.result);
    return this.opened;
  }

  /** The result's words, out of any envelope. Empty for a structured result that has none. */
  resultText(): string {
    const { result, exit_code } = this.call;
    const { rules } = this.settings;
    if (typeof result !== "string") this.text ??= result == null ? "" : resultWords(this.result(), rules);
    else if (integer(exit_code) !== undefined) this.text = result;
    else if (isEnvelope(this.result())) this.text ??= resultWords(this.result(), rules);
    else this.text ??= printed(resultValue(this.result()), rules) ?? result;
    return this.text;
  }

  /** What is at the first of these places that the call has. */
  first(places: readonly Place[] = [], within?: unknown): unknown {
    for (const place of places) {
      const value = this.at(place, within);
      if (value != null) return value;
    }
    return undefined;
  }

  get(argument: string, within?: unknown): unknown {
    return this.first(this.settings.rules.arguments[argument], within);
  }

  /** The first of a bucket's places that has something in it. */
  targetPlace({ from }: Bucket): Place | undefined {
    return from?.find((place) => {
      const value = this.at(place);
      return name(value) || items(value).length > 0;
    });
  }

  target(rule: Bucket): unknown {
    const place = this.targetPlace(rule);
    return place === undefined ? undefined : this.at(place);
  }

  command(): Command | undefined {
    const given = this.get("command");
    return Array.isArray(given) && given.every((part) => typeof part === "string") ? given : string(given);
  }

  view(): unknown {
    return get(this.settings.rules.views, toolKey(this.tool));
  }

  /** Whether the command's shell quotes as a POSIX one does, or it is PowerShell that can be read so. */
  isPosix(command: Command): boolean {
    return this.view() !== "foreign-shell" || this.shell()?.isPowerShell(command) === true;
  }

  /** Nothing where the grammar has no commands. */
  shell(): typeof Shell | undefined {
    return this.settings.rules.modules.shell as typeof Shell | undefined;
  }

  toolClass(): ToolClass {
    const found = this.classByName();
    const isDryRun = changesFiles(found) && isTrue(this.get("dry-run"));
    return isDryRun || this.isForPeople(found) ? OTHER : found;
  }

  /** Chat tools have the same names as the tools that agents write to each other with. */
  private isForPeople({ kind, bucket }: ToolClass): boolean {
    if (kind !== "message" || bucket !== "agent") return false;
    return this.get("channel") !== undefined || !/^[^#+]/.test(name(this.get("recipient")) ?? "");
  }

  private classByName(): ToolClass {
    const own = this.classOf(this.tool);
    const like = name(this.call.like) ? this.classOf(String(this.call.like)) : undefined;
    if (!own || !like) return own ?? like ?? OTHER;
    // A read may turn out to be of a folder or an image, and `wait` waits for all manner of things.
    const isRead = own.kind === "bucket" && own.bucket === "read";
    const isOtherRead = like.kind === "bucket" && (like.bucket === "list" || like.bucket === "image-analyze");
    const isWait = own.kind === "followUp" && own.bucket === "program";
    return (isRead && isOtherRead) || isWait ? like : own;
  }

  classOf(tool: string): ToolClass | undefined {
    const { aliases, index } = this.settings;
    for (const entry of (aliases.size > 0 && aliases.get(toolKey(tool))) || index.entries(tool)) {
      if (!entry.when || entry.when.every((condition) => this.meets(condition))) return entry;
    }
    return undefined;
  }

  meets([places, values, isLoose]: Condition): boolean {
    const given = word(this.first(places));
    return given !== undefined && (values.length === 0 || values.includes(isLoose ? toolKey(given) : given));
  }
}
