// Parses a POSIX shell script.

import { firstStage, type Kind, literalStage, type Pipeline, type Stage } from "../syntax.js";
import { Cursor, Unreadable, unreadable } from "./cursor.js";
import { isAtRedirection, redirection, skipDocuments } from "./redirection.js";
import { word } from "./word.js";

/** Substitutions, subshells and compound commands may nest this deep. */
const DEEPEST = 16;
/** The keywords that begin a compound command, each with the one that ends it. */
const COMPOUNDS = Object.entries({
  if: "fi",
  case: "esac",
  for: "done",
  select: "done",
  while: "done",
  until: "done",
});
/** What follows these, as in `for name in a b`, is no command. */
const HEAD = /for|select|case/y;
const INNER_KEYWORDS = ["then", "elif", "else", "do"];
const END_OF_WORD = /[ \t\n;|&<>()]|$/y;

/** `undefined` for a script that is broken, or that can't be read with certainty. */
export const pipelines = (script: string) => attempt(new Parser(script, undefined, 0));

/** As `pipelines`, with each word's `literals`. It also takes a script of which only the words are certain. */
export const withSources = (script: string) => attempt(new Parser(script, 0, 0));

function attempt(parser: Parser): Pipeline[] | undefined {
  try {
    return parser.list("");
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

class Parser extends Cursor {
  constructor(
    script: string,
    offset: number | undefined,
    private depth: number,
  ) {
    super(script, offset);
  }

  nested(script: string): Pipeline[] {
    const offset = this.offset === undefined ? undefined : this.offset + this.at - 1 - script.length;
    return new Parser(script, offset, this.depth).list("");
  }

  list(end: string): Pipeline[] {
    if (++this.depth > DEEPEST) unreadable();
    const all: Pipeline[] = [];
    let operator: Pipeline["operator"];
    for (;;) {
      this.skipLineBreaks();
      if (!operator && this.eatEnd(end)) {
        this.depth--;
        return all;
      }
      if (!operator && this.eatInnerKeyword(end)) continue;
      const pipeline = this.pipeline(operator);
      operator = this.eat(/&&|\|\|/y) as Pipeline["operator"];
      pipeline.isBackground = !operator && this.eat(/[;&]/y) === "&";
      all.push(pipeline);
    }
  }

  private eatEnd(end: string): boolean {
    if (end === "") return this.at >= this.script.length;
    return end === ")" ? this.eat(/\)/y) !== undefined : this.eatKeyword(end);
  }

  /** The patterns of a `case` are left to pass for commands. */
  private eatInnerKeyword(end: string): boolean {
    if (end === "esac") return this.eat(/[);&]/y) !== undefined;
    return (end === "fi" || end === "done") && INNER_KEYWORDS.some((keyword) => this.eatKeyword(keyword));
  }

  private pipeline(operator: Pipeline["operator"]): Pipeline {
    const pipeline: Pipeline = { operator, stages: [] };
    for (;;) {
      if (this.eatKeyword("!")) pipeline.isNegated = !pipeline.isNegated;
      else if (this.eatKeyword("time")) this.eatKeyword("-p");
      else break;
    }
    for (;;) {
      const stage = this.stage();
      const pipe = this.eat(/\|(?!\|)&?/y);
      if (pipe === "|&") stage.redirections.errors = "withOutput";
      pipeline.stages.push(stage);
      if (!pipe) return pipeline;
      this.skipLineBreaks();
    }
  }

  private stage(): Stage {
    const stage = literalStage();
    const start = this.at;
    const hasHead = this.peek(HEAD);
    const opening = this.eatOpening();
    if (opening) {
      stage.kind = opening.kind;
      stage.inner = this.list(opening.end);
      if (hasHead) firstStage(stage.inner[0] ?? unreadable()).words = [];
    } else if (this.eatKeyword("[[")) this.condition(stage);
    for (;;) {
      this.skipBlanks();
      if (isAtRedirection(this)) redirection(this, stage);
      else if (stage.kind !== "simple") break;
      else if (this.startsFunction(stage)) return this.function();
      else if (this.peek(END_OF_WORD) !== undefined) break;
      else stage.words.push(word(this, stage));
    }
    return this.at > start && !this.peek(/\(/y) ? stage : unreadable();
  }

  /** The start of a command that holds others: its kind, and what will end it. */
  private eatOpening(): { kind: Kind; end: string } | undefined {
    if (this.eat(/\(/y)) return { kind: "subshell", end: ")" };
    if (this.eatKeyword("{")) return { kind: "group", end: "}" };
    const compound = COMPOUNDS.find(([keyword]) => this.eatKeyword(keyword));
    return compound && { kind: "compound", end: compound[1] };
  }

  /** Between `[[` and `]]`, operators are operands. */
  private condition(stage: Stage): void {
    stage.words.push({ text: "[[" });
    for (;;) {
      this.eat(/[ \t\n;|&<>()]+/y);
      if (this.eatKeyword("]]")) return;
      if (this.at >= this.script.length) unreadable();
      word(this, stage);
    }
  }

  /** After `name` or `function name`. */
  private startsFunction({ words }: Stage): boolean {
    const hasKeyword = words.length === 2 && words[0]?.text === "function";
    const hasBrackets = (words.length === 1 || hasKeyword) && this.eat(/\(\)/y) !== undefined;
    return hasKeyword || hasBrackets;
  }

  private function(): Stage {
    this.skipLineBreaks();
    const { end } = this.eatOpening() ?? unreadable();
    return { ...literalStage(), kind: "function", inner: this.list(end) };
  }

  /** Takes a whole word, and the blanks after it. */
  private eatKeyword(keyword: string): boolean {
    if (!this.script.startsWith(keyword, this.at)) return false;
    END_OF_WORD.lastIndex = this.at + keyword.length;
    if (!END_OF_WORD.test(this.script)) return false;
    this.at += keyword.length;
    this.skipBlanks();
    return true;
  }

  private skipLineBreaks(): void {
    this.skipBlanks();
    while (this.eat(/\n/y)) {
      skipDocuments(this);
      this.skipBlanks();
    }
  }
}
