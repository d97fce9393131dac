// The patterns of signs: `*` is any text, `#` a hexadecimal digit, `{n}` a number above zero, and `{hash}` a commit's.

const WILDCARDS: Readonly<Record<string, string>> = {
  "#": "[\\da-fA-F#]",
  "{n}": "[1-9]\\d{0,}(?!\\d)",
  // A longer run of decimal digits is more likely a date or a time.
  "{hash}": "(?!\\d{8,}(?![\\da-fA-F]))[\\da-fA-F]{7,}(?![\\da-fA-F])",
};

const compiled = new Map<string, RegExp[]>();

/** One expression for each part between stars, since a single one would backtrack. */
function partsOf(pattern: string): RegExp[] {
  const source = pattern.replace(
    /\{n\}|\{hash\}|[#.+?^${}()|[\]\\]/g,
    (sign) => WILDCARDS[sign] ?? `\\${sign}`,
  );
  const parts = `^${source}$`.split("*").map((part) => new RegExp(part, "g"));
  compiled.set(pattern, parts);
  return parts;
}

export function fitsPattern(pattern: string, text: string): boolean {
  let at = 0;
  for (const part of compiled.get(pattern) ?? partsOf(pattern)) {
    part.lastIndex = at;
    if (!part.test(text)) return false;
    at = part.lastIndex;
  }
  return true;
}
