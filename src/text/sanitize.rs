use std::borrow::Cow;

use super::secrets::Scope;
use super::width::width;
use crate::{Language, Locale};

const TAB_STOP: usize = 4;

/// Makes text from outside safe to measure and to print.
///
/// Escape sequences, control characters and bidi overrides go; of a line redrawn with carriage returns,
/// the last frame stays; tabs become spaces, to stops every four cells. Line breaks stay, as `\n`.
/// A URL's password, a well-known token and a private key become `***`.
///
/// ```
/// assert_eq!(toolfold::sanitize("1/3\r3/3\r\n\x1b[32mok\x1b[0m\t!"), "3/3\nok  !");
/// ```
pub fn sanitize(text: &str) -> Cow<'_, str> {
    clean_output(text, &Language::from(Locale::En))
}

/// As `sanitize`, with a language's rules for secrets.
pub(crate) fn clean_output<'t>(text: &'t str, language: &Language) -> Cow<'t, str> {
    let secrets = language.secrets();
    match as_printed(text) {
        Cow::Borrowed(text) => secrets.mask(text, Scope::Output),
        Cow::Owned(text) => secrets.mask(&text, Scope::Output).into_owned().into(),
    }
}

/// The text as a terminal would show it.
pub(crate) fn as_printed(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| c != '\n' && is_unsafe(c)) {
        return text.into();
    }
    let lines: Vec<_> = text.split('\n').map(clean_line).collect();
    lines.join("\n").into()
}

fn clean_line(line: &str) -> String {
    let mut clean = String::with_capacity(line.len());
    push_clean(&mut clean, line, usize::MAX);
    clean
}

/// What is left of a line that was redrawn with carriage returns.
pub(crate) fn last_frame(line: &str) -> &str {
    line.rsplit('\r')
        .find(|frame| visible(frame).next().is_some())
        .unwrap_or_default()
}

/// Appends to what is clean already, and returns whether there was room for all.
pub(super) fn push_clean(clean: &mut String, text: &str, most_bytes: usize) -> bool {
    let mut last_stop = 0;
    for character in visible(last_frame(text)) {
        match character {
            _ if clean.len() >= most_bytes => return false,
            '\t' => {
                let cells = TAB_STOP - width(&clean[last_stop..]) % TAB_STOP;
                clean.push_str(&" ".repeat(cells));
                last_stop = clean.len();
            }
            _ if is_unsafe(character) => clean.push(' '),
            _ => clean.push(character),
        }
    }
    true
}

/// Prose from outside, on one line: each line break or tab becomes a space.
#[cfg(any(feature = "terminal", feature = "read", feature = "export"))]
pub(crate) fn one_line(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let mut line = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in visible(text) {
        if (previous, character) != ('\r', '\n') {
            line.push(if is_unsafe(character) { ' ' } else { character });
        }
        previous = character;
    }
    line.into()
}

fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The characters that are left without escape sequences and controls; tabs and line breaks pass.
fn visible(text: &str) -> impl Iterator<Item = char> {
    const ESCAPE: u8 = 0x1b;
    // Most text never needs one.
    let mut parser: Option<vte::Parser<0>> = None;
    text.chars().filter(move |&character| {
        let mut printed = Printed(false);
        match character {
            // A sequence that never ends stops with its line, so that it can't swallow all that follows.
            '\n' => {
                parser = None;
                return true;
            }
            '\x1b' => parser
                .get_or_insert_default()
                .advance(&mut printed, &[ESCAPE]),
            // The parser knows these by their seven-bit spellings.
            '\u{90}' | '\u{98}' | '\u{9b}'..='\u{9f}' => {
                parser
                    .get_or_insert_default()
                    .advance(&mut printed, &[ESCAPE, character as u8 - 0x40]);
            }
            _ => match &mut parser {
                Some(parser) => {
                    parser.advance(&mut printed, character.encode_utf8(&mut [0; 4]).as_bytes())
                }
                None => printed.0 = true,
            },
        }
        let is_space = matches!(character, '\t' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
        printed.0 && (is_space || !is_unsafe(character))
    })
}

/// Whether the parser took a character for itself, and not for part of a sequence.
struct Printed(bool);

impl vte::Perform for Printed {
    fn print(&mut self, _: char) {
        self.0 = true;
    }

    fn execute(&mut self, _: u8) {
        self.0 = true;
    }
}
