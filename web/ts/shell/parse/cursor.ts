// A script that is being read.

import type { Pipeline } from "../syntax.js";

/** Thrown for a script that is broken, or that can't be read with certainty. */
export class Unreadable extends Error {}

export function unreadable(): never {
  throw new Unreadable();
}

export interface Document {
  endMark: string;
  /** Its mark is quoted, so nothing in it is expanded. */
  isLiteral: boolean;
  stripsTabs: boolean;
}

export abstract class Cursor {
  at = 0;
  /** The here-documents that start on the next line. */
  documents: Document[] = [];

  /** `offset` is where it starts in the outermost script, if the sources of words are noted. */
  constructor(
    readonly script: string,
    readonly offset: number | undefined,
  ) {}

  /** Reads commands up to and past `end`, which is empty for the end of the script. */
  abstract list(end: string): Pipeline[];

  /** The commands of another script, whose closing backquote was just read. */
  abstract nested(script: string): Pipeline[];

  /** What a sticky pattern matches here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.script)?.[0];
  }

  eat(pattern: RegExp): string | undefined {
    const match = this.peek(pattern);
    this.at += match?.length ?? 0;
    return match;
  }

  /** Also skips a comment, and a line break after a backslash. */
  skipBlanks(): void {
    while (this.eat(/[ \t]+|\\\n/y));
    this.eat(/#[^\n]*/y);
  }
}
