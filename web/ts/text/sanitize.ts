// Text as a terminal would show it.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what must go
const SEQUENCES =
  /(?:\x1b\[|\x9b)[^@-~\x1b\n]*[@-~]?|(?:\x1b\]|\x9d)[^\x07\x1b\x9c\n]*\x07?|(?:\x1b[PX^_]|[\x90\x98\x9e\x9f])[^\x1b\x9c\n]*|\x1b[^0-~\x1b\n]*[0-~]?/g;
const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** Without escape sequences and controls; tabs and line breaks pass. */
export const visible = (text: string) =>
  text
    .replace(SEQUENCES, "")
    .replace(CONTROLS, "")
    .replace(/\p{Cs}/gu, "\ufffd");

/** Prose from outside, on one line. */
export const oneLine = (text: string) => visible(text).replace(/\r\n|[\t\n\r\x85\u2028\u2029]/g, " ");
