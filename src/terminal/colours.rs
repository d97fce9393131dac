//! Colours and links in spans: taken from a command's output, found in text, and written for a terminal.

use std::fmt::Write;
use std::ops::Range;

use crate::text::url::addresses;
use crate::text::{Colour, last_frame};
use crate::{Line, Role, Span};

/// Terminals take no longer link, and each row of a wrapped one holds all of it.
const LONGEST_LINK: usize = 2_000;

/// A line of output with the colours that it set. Its other escape sequences are still to be cleaned away.
pub(super) fn coloured(line: &str, role: Role) -> Line {
    let (mut spans, mut colour) = (Line::default(), None);
    let (frame, mut done) = (last_frame(line), 0);
    for (at, start) in frame.match_indices("\x1b[") {
        let rest = &frame[at + start.len()..];
        let length = rest
            .bytes()
            .take_while(|byte| matches!(byte, b'0'..=b';'))
            .count();
        if rest[length..].starts_with('m') {
            spans.push(Span {
                colour,
                ..Span::new(role, &frame[done..at])
            });
            colour = foreground(&rest[..length], colour);
            done = at + start.len() + length + 1;
        }
    }
    spans.push(Span {
        colour,
        ..Span::new(role, &frame[done..])
    });
    spans
}

/// The colour of text after an SGR sequence with these parameters.
fn foreground(parameters: &str, mut colour: Option<Colour>) -> Option<Colour> {
    let mut numbers = parameters
        .replace("2::", "2:")
        .split([';', ':'])
        .map(|number| number.parse().unwrap_or(0_u8))
        .collect::<Vec<_>>()
        .into_iter();
    while let Some(number) = numbers.next() {
        let mut extended = || match numbers.next()? {
            5 => numbers.next().map(Colour::Indexed),
            _ => Some(Colour::Rgb(
                numbers.next()?,
                numbers.next()?,
                numbers.next()?,
            )),
        };
        match number {
            0 | 39 => colour = None,
            30..=37 => colour = Some(Colour::Indexed(number - 30)),
            90..=97 => colour = Some(Colour::Indexed(number - 82)),
            38 => colour = extended(),
            48 | 58 => _ = extended(),
            _ => {}
        }
    }
    // These are meant for a background that is not kept, and would vanish on the terminal's own.
    colour.filter(|colour| !matches!(colour, Colour::Indexed(0 | 7 | 15 | 16 | 231)))
}

impl Line {
    /// The line with a change to the spans of each of these ranges, which are in order.
    pub(crate) fn restyled<T>(
        &self,
        ranges: impl IntoIterator<Item = (Range<usize>, T)>,
        change: impl for<'s> Fn(Span<'s>, &'s T) -> Span<'s>,
    ) -> Self {
        let (mut line, mut done) = (Self::default(), 0);
        for (range, given) in ranges {
            if range.start < done || self.as_str().get(range.clone()).is_none() {
                continue;
            }
            line.append(&self.slice(done..range.start));
            for span in self.slice(range.clone()).spans() {
                line.push(change(span, &given));
            }
            done = range.end;
        }
        line.then_line(&self.slice(done..self.len()))
    }

    /// The line with each web address as a link to itself. One with a mask in it leads nowhere.
    pub(super) fn with_links(&self) -> Self {
        let text = self.as_str();
        let links = addresses(text)
            .filter(|range| range.len() <= LONGEST_LINK)
            .map(|range| (range.clone(), &text[range]));
        let whole = links
            .filter(|(range, link)| !link.contains("***") && !text[range.end..].starts_with("***"));
        self.restyled(whole, |span, link| Span {
            link: Some(link),
            ..span
        })
    }

    /// The line with its targets as links to a file.
    pub(crate) fn with_file_link(&self, path: &str) -> Self {
        let mut link = String::from(if path.starts_with('/') {
            "file://"
        } else {
            "file:///"
        });
        for byte in path.bytes() {
            let is_plain = byte.is_ascii_alphanumeric() || b"/:._~-".contains(&byte);
            let _ = if is_plain {
                link.write_char(byte.into())
            } else {
                write!(link, "%{byte:02X}")
            };
        }
        let targets = self
            .ranges()
            .filter(|(role, _)| *role == Role::Target && link.len() <= LONGEST_LINK);
        self.restyled(
            targets.map(|(_, range)| (range, link.as_str())),
            |span, link| Span {
                link: Some(link),
                ..span
            },
        )
    }

    /// The text with the escape sequences for its colours, and with `links` for its links too (OSC 8). Needs the
    /// feature `terminal`.
    ///
    /// ```
    /// use toolfold::{Line, Role};
    ///
    /// assert_eq!(Line::of(Role::Added, "+1").to_ansi(false), "\x1b[32m+1\x1b[0m");
    /// ```
    pub fn to_ansi(&self, links: bool) -> String {
        let mut text = String::new();
        for span in self.spans() {
            let mut codes: Vec<_> = role_codes(span.role).iter().map(u8::to_string).collect();
            codes.extend(span.colour.map(colour_code));
            let start: String = codes.iter().map(|code| format!("\x1b[{code}m")).collect();
            let styled = [
                start.as_str(),
                span.text,
                if codes.is_empty() { "" } else { "\x1b[0m" },
            ]
            .concat();
            match span
                .link
                .filter(|link| links && link.bytes().all(|byte| byte.is_ascii_graphic()))
            {
                Some(link) => text.extend(["\x1b]8;;", link, "\x1b\\", &styled, "\x1b]8;;\x1b\\"]),
                None => text += &styled,
            }
        }
        text
    }
}

fn role_codes(role: Role) -> &'static [u8] {
    match role {
        Role::Failed | Role::Removed => &[31],
        Role::Added | Role::Succeeded => &[32],
        Role::Cancelled | Role::Waiting | Role::Literal => &[33],
        Role::Running => &[34],
        Role::Keyword => &[35],
        Role::Target | Role::Code => &[36],
        Role::AddedWord => &[1, 4, 32],
        Role::RemovedWord => &[1, 4, 31],
        Role::Title | Role::Prompt | Role::Strong => &[1],
        Role::Muted => &[2],
        Role::Emphasis => &[3],
        Role::Selected => &[7],
        Role::Phrase | Role::Separator | Role::Text | Role::Allowed => &[],
    }
}

fn colour_code(colour: Colour) -> String {
    match colour {
        Colour::Indexed(index @ ..8) => (30 + index).to_string(),
        Colour::Indexed(index @ 8..16) => (82 + index).to_string(),
        Colour::Indexed(index) => format!("38;5;{index}"),
        Colour::Rgb(red, green, blue) => format!("38;2;{red};{green};{blue}"),
    }
}
