// Splits a POSIX shell script into pipelines of simple commands, and notes whatever could hide an effect.

/** It has a variable, stands in a subshell, runs in the background, or takes a here-document. */
export const ARGUMENTS = 1;
/** A command runs inside one of its words. */
export const SUBSTITUTION = 2;
/** It writes to a file, or is part of a loop, a condition or a group that may. */
export const EFFECT = 3;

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
}

const DEEPEST = 16;

/** `undefined` for broken quoting. */
export function pipelines(script: string): Stage[][] | undefined {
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
    [isBroken, at] = [true, script.length];
    return "";
  }

  /** Reads to the end of the script, or of its substitution. */
  function run(depth: number): Stage[][] {
    const all: Stage[][] = [];
    const documents: string[] = [];
    let [pipeline, stage]: [Stage[], Stage] = [[], { words: [], doubt: 0 }];
    let [subshells, compounds] = [0, 0];

    function raise(doubt: number, of = stage): void {
      of.doubt = Math.max(of.doubt, doubt);
    }

    function endStage(): void {
      const first = stage.words.find((word) => !/^(do|then|else|!)$/.test(word.text))?.text ?? "";
      if (/^(\{|if|for|while|until|case)$/.test(first)) compounds++;
      else if (/^(\}|fi|done|esac)$/.test(first) && compounds > 0) compounds--;
      if (stage.words.length > 0 || stage.doubt >= SUBSTITUTION) {
        raise(compounds > 0 ? EFFECT : subshells > 0 ? ARGUMENTS : 0);
        pipeline.push(stage);
      } else {
        // A stray mark, such as the `&` after a subshell, still leaves the script in doubt.
        raise(stage.doubt, all[all.length - 1]?.slice(-1)[0]);
      }
      stage = { words: [], doubt: 0 };
    }

    function endPipeline(): void {
      endStage();
      if (pipeline.length > 0) all.push(pipeline);
      pipeline = [];
    }

    function substitution(): void {
      if (depth === DEEPEST) breakOff();
      else run(depth + 1);
      raise(SUBSTITUTION);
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
      return isHarmless ? 0 : EFFECT;
    }

    function endLine(): void {
      // A pipe at the end of a line carries on.
      if (stage.words.length > 0 || pipeline.length === 0) endPipeline();
      for (const mark of documents.splice(0))
        while (at < script.length && eat(/[^\n]*\n?/y)?.trim() !== mark);
    }

    for (;;) {
      eat(/[ \t]*(#[^\n]*)?/y);
      const token = eat(/&&|\|\||\|&?|[<>]\(|<<[<-]?|<[>&]?|&>>?|>[>&|]?|[\n;&()]/y);
      if (token ? token === ")" && depth > 0 && subshells === 0 : at >= script.length) {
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
      else {
        if (token === "(") subshells++;
        if (token === "&" || token === ")") raise(ARGUMENTS);
        endPipeline();
        if (token === ")" && subshells > 0) subshells--;
      }
    }
  }

  const all = run(0);
  return isBroken ? undefined : all;
}
