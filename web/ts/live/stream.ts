/** Puts the pieces of one streaming text in order. */
export class Pieces {
  /** The whole text has been given, and pieces add nothing. */
  isWhole = false;
  private next: number;
  /** Its start came with a saved turn, so the next piece says how far the numbers have come. */
  private isResumed: boolean;
  private readonly early = new Map<number, string>();

  constructor(textSoFar = "") {
    this.isResumed = textSoFar !== "";
    this.next = Number(this.isResumed);
  }

  /** The text that a piece lets through: none, itself, or itself and those that waited for it. */
  add(piece: string, seq = this.next): string {
    if (this.isWhole || seq < this.next) return "";
    if (this.isResumed) this.next = seq;
    this.isResumed = false;
    if (!this.early.has(seq)) this.early.set(seq, piece);
    let text = "";
    for (; this.early.has(this.next); this.early.delete(this.next++)) text += this.early.get(this.next);
    return text;
  }
}

/** Tells whether a JSON object that arrives in pieces is still open, looking at each character once. */
export class Nesting {
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  /** The object has closed, or the text is no object. */
  private isOver = false;

  isOpenAfter(piece: string): boolean {
    for (const character of piece) {
      if (this.isOver) break;
      if (this.isEscaped) this.isEscaped = false;
      else if (character === '"' && this.depth > 0) this.inString = !this.inString;
      else if (this.inString) this.isEscaped = character === "\\";
      else if (character === "{") this.depth++;
      else if (character === "}") this.isOver = --this.depth <= 0;
      else this.isOver = this.depth === 0 && character.trim() !== "";
    }
    return !this.isOver;
  }
}
