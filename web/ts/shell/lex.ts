// Splits a POSIX shell script into pipelines of simple commands, and notes whatever could hide an effect.

/** It has a variable, stands in a subshell, runs in the background, or takes a here-document. */
export const ARGUMENTS = 1;
/** A command runs inside one of its words. */
export const SUBSTITUTION = 2;
/** Its output goes to a file. */
export const REDIRECTION = 3;
/** It is part of a loop, a condition or a group, or does something else that its words don't tell. */
export const EFFECT = 4;

export interface Word {
  text: string;
  /** Where its first unquoted wildcard or brace is. */
  wildcard?: number;
  isQuoted?: boolean;
}

export interface Stage {
  words: Word[];
  /** How far its words fail to tell what it does; 0 where they do tell. */
  doubt: number;
  hasSubstitution?: boolean;
  /** What a subshell runs. */
  inner?: Pipeline[];
}

export interface Pipeline {
  /** What stands before it; nothing for `;` or a line break. */
  operator?: "&&" | "||";
  /** At least one. */
  stages: Stage[];
  /** A `&` follows it. */
  isBackground?: boolean;
  /** Where it runs, if a `cd` came before it. The lexer leaves this to its caller. */
  directory?: string;
}

export const firstStage = (pipeline: Pipeline) => pipeline.stages[0] as Stage;
export const programOf = (stage: Stage) => stage.words[0]?.text ?? "";
const isEmpty = (stage: Stage) => stage.words.length === 0 && stage.doubt === 0;

const DEEPEST = 16;

/** `undefined` for broken quoting. */
export function pipelines(script: string): Pipeline[] | undefined {
  let at = 0;
  let isBroken = false;

  /** Takes what a sticky pattern matches. */
  function eat(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const match = pattern.exec(script)?.[0];
    at += match?.length ?? 0;
    return match;
  }

  function breakOff(): "" {
    isBroken = true;
    at = script.length;
    return "";
  }

  /** Reads to the end of the script, or to its closing bracket. */
  function run(depth: number): Pipeline[] {
    const all: Pipeline[] = [];
    const documents: string[] = [];
    let pipeline: Pipeline = { stages: [] };
    let stage: Stage = { words: [], doubt: 0 };
    let compounds = 0;

    function raise(doubt: number): void {
      stage.doubt = Math.max(stage.doubt, doubt);
      stage.hasSubstitution ||= doubt === SUBSTITUTION;
    }

    function endStage(): void {
      const first = stage.words.find((word) => !/^(do|then|else|!)$/.test(word.text))?.text ?? "";
      if (/^(\{|if|for|while|until|case)$/.test(first)) compounds++;
      else if (/^(\}|fi|done|esac)$/.test(first) && compounds > 0) compounds--;
      if (isEmpty(stage)) return;
      if (compounds > 0) raise(EFFECT);
      if (depth > 0) raise(ARGUMENTS);
      pipeline.stages.push(stage);
      stage = { words: [], doubt: 0 };
    }

    function endPipeline(): void {
      endStage();
      if (pipeline.stages.length === 0) return;
      all.push(pipeline);
      pipeline = { stages: [] };
    }

    function bracketed(): Pipeline[] {
      if (depth < DEEPEST) return run(depth + 1);
      breakOff();
      return [];
    }

    function substitution(): void {
      bracketed();
      raise(SUBSTITUTION);
    }

    function subshell(): void {
      const inner = bracketed();
      // After a word, the brackets hold an array or declare a function.
      if (isEmpty(stage)) {
        if (inner.length > 0) stage.inner = inner;
        raise(ARGUMENTS);
      } else {
        raise(EFFECT);
        endPipeline();
      }
    }

    /** The word keeps the sign, so that it equals no word of the tables. */
    function expansion(sign: string): string {
      if (sign === "`") raise(eat(/[^`]*`/y) || breakOff() ? SUBSTITUTION : 0);
      else if (eat(/\(/y)) substitution();
      else if (script[at] === "'") breakOff();
      raise(ARGUMENTS);
      return sign;
    }

    function doubleQuoted(): string {
      let text = "";
      for (;;) {
        // Before these, `$` is the end of a regular expression and expands nothing.
        const piece = eat(/[^"$`\\]+|\$(?=["|) /])|\\(?![\n$`"\\])/y);
        const sign = piece ?? eat(/\\?./sy);
        if (!sign || sign === '"') return sign ? text : breakOff();
        text += piece ?? (sign[0] === "\\" ? sign.slice(1).trim() : expansion(sign));
      }
    }

    function word(): Word {
      const own: Word = { text: "" };
      for (;;) {
        const piece = eat(/[^ \t\n;|&<>()\\'"$`*?[{]+|\\.?|['"$`*?[{]/sy);
        if (!piece) return own;
        own.isQuoted ||= piece === "'" || piece === '"';
        if ("*?[{".includes(piece)) own.wildcard ??= own.text.length;
        if (piece === "'") own.text += eat(/[^']*'/y)?.slice(0, -1) ?? breakOff();
        else if (piece === '"') own.text += doubleQuoted();
        else if (piece === "$" || piece === "`") own.text += expansion(piece);
        else if (piece[0] === "\\") own.text += piece[1]?.replace("\n", "") ?? breakOff();
        else own.text += piece;
      }
    }

    function redirection(operator: string): number {
      eat(/[ \t]*/y);
      const target = word().text;
      if (!target) return EFFECT;
      if (/^<<-?$/.test(operator)) documents.push(target);
      if (/^<[<&]/.test(operator)) return ARGUMENTS;
      // In bash, reading `/dev/tcp/…` opens a connection.
      const isHarmless =
        target === "/dev/null" ||
        (operator === ">&" && /^[12]$/.test(target)) ||
        (operator === "<" && !target.startsWith("/dev/"));
      if (isHarmless) return 0;
      return /^>[>|]?$/.test(operator) && !/^(\/dev\/|\$)/.test(target) ? REDIRECTION : EFFECT;
    }

    function endLine(): void {
      // A pipe at the end of a line carries on.
      if (!isEmpty(stage) || pipeline.stages.length === 0) endPipeline();
      for (const mark of documents.splice(0))
        while (at < script.length && eat(/[^\n]*\n?/y)?.trim() !== mark);
    }

    for (;;) {
      eat(/[ \t]*(#[^\n]*)?/y);
      const token = eat(/&&|\|\||\|&?|[<>]\(|<<[<-]?|<[>&]?|&>>?|>[>&|]?|[\n;&()]/y);
      if (token ? token === ")" && depth > 0 : at >= script.length) {
        if (!token && depth > 0) breakOff();
        endPipeline();
        return all;
      }
      if (!token) {
        const next = word();
        const isDescriptor = /^\d$/.test(next.text) && /[<>]/.test(script[at] ?? "");
        if (next.isQuoted || (next.text && !isDescriptor)) stage.words.push(next);
      } else if (token === "\n") endLine();
      else if (/^\|&?$/.test(token)) endStage();
      else if (token[1] === "(") substitution();
      else if (/[<>]/.test(token)) raise(redirection(token));
      else if (token === "(") subshell();
      else {
        if (token === ")") raise(EFFECT);
        if (token === "&") {
          raise(ARGUMENTS);
          pipeline.isBackground = true;
        }
        endPipeline();
        if (token === "&&" || token === "||") pipeline.operator = token;
      }
    }
  }

  const all = run(0);
  return isBroken ? undefined : all;
}

/** Without its folder, `.exe` or `@version`. */
export function programName(word: string): string {
  const name = word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .split("@", 1)[0] as string;
  return name.endsWith(".exe") ? name.slice(0, -".exe".length) : name;
}
