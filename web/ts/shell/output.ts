// What a command's output shows of its members.

/** Only this many lines at each end are looked at, so that a long output costs no more than a short one. */
const LINES_AT_EACH_END = 100;
/** A longer line is no sign. */
const LONGEST_LINE = 400;

export class Output {
  private ends: string[] | undefined;

  constructor(private readonly text: string) {}

  private lines(): string[] {
    if (this.ends) return this.ends;
    const { text } = this;
    const lines = text.split("\n", LINES_AT_EACH_END);
    const seen = lines.reduce((sum, line) => sum + line.length + 1, 0);
    for (let end = text.length; end >= seen && lines.length < 2 * LINES_AT_EACH_END; ) {
      const start = text.lastIndexOf("\n", end - 1);
      lines.push(text.slice(start + 1, end));
      end = start;
    }
    this.ends = lines.filter((line) => line.length <= LONGEST_LINE).map((line) => line.trim());
    return this.ends;
  }

  /** Whether a line fits one of `signs`, and none of `ignored`. */
  hasSign(signs: readonly string[] = [], ignored: readonly string[] = []): boolean {
    const fitsAny = (patterns: readonly string[], line: string) =>
      patterns.some((pattern) => fits(pattern, line));
    return signs.length > 0 && this.lines().some((line) => fitsAny(signs, line) && !fitsAny(ignored, line));
  }

  /** As in `cat: a.rs: No such file`, `bash: cd: x: No such file` or `zsh:cd:1: no such file`. */
  hasErrorOf(program: string): boolean {
    const namesIt = (line: string) =>
      line
        .split(":", 4)
        .slice(0, -1)
        .some((field) => field.trim() === program);
    return program !== "" && this.lines().some(namesIt);
  }

  /** Whether a line has one of these phrases, and `name` as a word. */
  saysOf(name: string, phrases: readonly string[]): boolean {
    return this.lines().some(
      (line) => phrases.some((phrase) => line.includes(phrase)) && line.split(/[ :'"`]/).includes(name),
    );
  }

  /** Whether a line ends with a path, as `ls` prints a file that it was given. */
  lists(path: string): boolean {
    return this.lines().some((line) => {
      const last = line.slice(line.lastIndexOf(" ") + 1);
      return !/^\.{0,2}$/.test(last) && `/${path}`.endsWith(`/${last}`);
    });
  }
}

/** In a pattern, `*` is any text and `#` is a hexadecimal digit. */
function fits(pattern: string, line: string): boolean {
  const isAt = (part: string, at: number) =>
    part
      .split("")
      .every(
        (wanted, index) =>
          wanted === line[at + index] || (wanted === "#" && /[\da-f]/i.test(line[at + index] ?? "")),
      );
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return line.length === first.length && isAt(first, 0);
  const end = line.length - last.length;
  if (end < first.length || !isAt(first, 0) || !isAt(last, end)) return false;
  let at = first.length;
  for (const part of parts) {
    while (at + part.length <= end && !isAt(part, at)) at++;
    at += part.length;
  }
  return at <= end;
}
