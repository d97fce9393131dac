use std::borrow::Cow;
use std::str::Chars;

use super::width::width;

const TAB_STOP: usize = 4;

/// Makes text from outside safe to measure and to print.
///
/// Escape sequences, control characters and bidi overrides go; of a line redrawn with carriage returns,
/// the last frame stays; tabs become spaces, to stops every four cells. Line breaks stay, as `\n`.
///
/// ```
/// assert_eq!(toolfold::sanitize("1/3\r3/3\r\n\x1b[32mok\x1b[0m\t!"), "3/3\nok  !");
/// ```
pub fn sanitize(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| c != '\n' && is_unsafe(c)) {
        return text.into();
    }
    text.split('\n').map(|line| clean_line(line, usize::MAX).0).collect::<Vec<_>>().join("\n").into()
}

/// One line, sanitised up to about `most_bytes`, and whether that was all of it.
pub(crate) fn clean_line(line: &str, most_bytes: usize) -> (String, bool) {
    let frame = line.rsplit('\r').find(|frame| Visible(frame.chars()).next().is_some()).unwrap_or_default();
    let mut clean = String::with_capacity(frame.len().min(most_bytes));
    let mut last_stop = 0;
    for character in Visible(frame.chars()) {
        match character {
            _ if clean.len() >= most_bytes => return (clean, false),
            '\t' => {
                clean.extend(std::iter::repeat_n(' ', TAB_STOP - width(&clean[last_stop..]) % TAB_STOP));
                last_stop = clean.len();
            }
            _ if is_unsafe(character) => clean.push(' '),
            _ => clean.push(character),
        }
    }
    (clean, true)
}

/// A name from outside, on one line: each line break or tab becomes a space.
pub(crate) fn one_line(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let mut line = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in Visible(text.chars()) {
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
struct Visible<'a>(Chars<'a>);

impl Iterator for Visible<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        loop {
            match self.0.next()? {
                '\x1b' => self.skip_escape(),
                '\u{9b}' => self.skip_control_sequence(),
                '\u{90}' | '\u{98}' | '\u{9d}'..='\u{9f}' => self.skip_string(),
                space @ ('\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => return Some(space),
                character if is_unsafe(character) => {}
                character => return Some(character),
            }
        }
    }
}

impl Visible<'_> {
    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.0.clone().next().is_some_and(wanted) && self.0.next().is_some()
    }

    fn skip_escape(&mut self) {
        if self.take_if(|c| c == '[') {
            self.skip_control_sequence();
        } else if self.take_if(|c| matches!(c, ']' | 'P' | 'X' | '^' | '_')) {
            self.skip_string();
        } else {
            while self.take_if(|c| (' '..='/').contains(&c)) {}
            self.take_if(|c| ('0'..='~').contains(&c));
        }
    }

    fn skip_control_sequence(&mut self) {
        while self.take_if(|c| (' '..='?').contains(&c)) {}
        self.take_if(|c| ('@'..='~').contains(&c));
    }

    /// A string that is never terminated ends with its line, so that it can't swallow all that follows.
    fn skip_string(&mut self) {
        while self.take_if(|c| !matches!(c, '\x07' | '\x1b' | '\u{9c}' | '\n')) {}
    }
}
