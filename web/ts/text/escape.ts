// Writes text so that a chat or a code host shows it as it is.

import { fail } from "../json.js";

export type Markup = "markdown" | "html" | "slack";

/** A run of ASCII. None holds a backtick or a bar, so each is safe as code, even in a table. */
const RUN = /[!-_a-{}~]+/g;
/** Such as `:tada:` or `:+1:`. */
const EMOJI = /(^|[^a-zA-Z0-9]):[a-z0-9_+-]+:/;
/** Slack links `main.rs` as an address, and `#name` as a channel. */
const ACTS_IN_SLACK = /[*_~]|#[a-zA-Z0-9]|\.[a-zA-Z]/;
/** GitHub links `#1` and `GH-1`, and reads `$x$` as mathematics. */
const ACTS_IN_GITHUB = /(#|gh-)\d|\$(?![a-z0-9{(])/i;

const angles = (text: string) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

/** It may stand at the start of a line, or right before a link. */
const markdownText = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&|~#]|!$/g, "\\$&")
    .replace(/^( *)([-+=:])(?![a-zA-Z0-9])/, "$1\\$2")
    .replace(/^([ \d]*\d)([.)])/, "$1\\$2");

function plain(text: string, markup: Markup): string {
  if (markup === "markdown") return markdownText(text);
  return markup === "html" ? angles(text).replace(/"/g, "&quot;") : angles(text).replace(/`/g, "ˋ");
}

function needsCode(word: string, markup: Markup): boolean {
  const hasEmoji = !word.includes("::") && EMOJI.test(word);
  return (
    /@|:\/\/|www\./i.test(word) ||
    hasEmoji ||
    (markup === "slack" ? ACTS_IN_SLACK : ACTS_IN_GITHUB).test(word)
  );
}

/** Slack sees code only between words, which a space of no width can part. */
const slackBoundary = (neighbour = " ") => (neighbour < "\x80" && neighbour !== "`" ? "" : "\u200b");

/**
 * Writes a line so that it makes no markup, link or mention.
 *
 * No escape stops GitHub from reading `@name` or `#1`, so such words are set as code. Slack has no escapes for
 * its signs at all, so there the words with one are code too, and a backtick becomes `ˋ`.
 */
export function escapeLine(line: string, markup: Markup): string {
  if (typeof line !== "string") fail("expected a text, such as a summary's `line`");
  if (!["markdown", "html", "slack"].includes(markup))
    fail(`the markup is "${markup}"; use "markdown", "html" or "slack"`);
  const text = line.replace(/\n/g, " ");
  let [out, done] = ["", 0];
  for (const { 0: run, index } of text.matchAll(RUN)) {
    let [start, end] = [index, index + run.length];
    while (start < end && "\"'(".includes(text.charAt(start))) start++;
    while (start < end && "\"'),.;".includes(text.charAt(end - 1))) end--;
    const word = text.slice(start, end);
    if (!needsCode(word, markup)) continue;
    out += plain(text.slice(done, start), markup);
    if (markup === "markdown") out += `\`${word}\``;
    else if (markup === "html") out += `<code>${plain(word, markup)}</code>`;
    else out += `${slackBoundary(text[start - 1])}\`${plain(word, markup)}\`${slackBoundary(text[end])}`;
    done = end;
  }
  return out + plain(text.slice(done), markup);
}
