// Makes every character of a command, an argument, a path or a diff visible.

export const INVISIBLE =
  "\\p{Cc}\\u{ad}\\u{34f}\\u{61c}\\u{115f}\\u{1160}\\u{180e}\\u{200b}\\u{200e}\\u{200f}\\u{2028}-\\u{202e}\\u{2060}-\\u{206f}\\u{3164}\\u{feff}\\u{ffa0}\\u{fff9}-\\u{fffb}\\u{e0000}-\\u{e0fff}";
const JOINERS = "\\u{200c}\\u{200d}\\u{fe00}-\\u{fe0f}";
const HIDDEN = new RegExp(`([${INVISIBLE}])|[${JOINERS}]`, "gu");

/** With a mark in place of each character that a screen would act on or leave out. Line breaks and tabs stay. */
export function marked(text: string): string {
  if (!/[^ -~\n\t]/.test(text)) return text;
  const shown = text.replace(HIDDEN, (character, isInvisible, at: number) => {
    const [code, previous] = [character.codePointAt(0) as number, text[at - 1] ?? " "];
    if (character === "\n" || character === "\t") return character;
    if (code < 0x20) return String.fromCharCode(0x2400 + code);
    if (code === 0x7f) return "␡";
    // Emoji and many scripts need joiners, but after ASCII they only hide.
    const hides = isInvisible || previous < "\x80" || previous === character;
    return hides ? `‹U+${code.toString(16).toUpperCase().padStart(4, "0")}›` : character;
  });
  return shown.replace(/\p{Cs}/gu, "\ufffd");
}

/** As `marked`, with a mark for each line break too, and a space for each tab. */
export const markedOnOneLine = (text: string) => marked(text).replace(/\n/g, " ⏎ ").replace(/\t/g, " ");
