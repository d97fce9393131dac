use std::fmt;
use std::ops::Range;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::width;

/// What a span is, so that a host can style, link or isolate it without parsing.
///
/// A folded line has the first seven, `Waiting`, `Allowed`, and `Muted` for its time. The rest occur only in cards
/// and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Words from the phrase files, and counts.
    Phrase,
    /// Text from outside: a file name, a pattern, a host, a tool's name.
    Target,
    /// What stands between phrases, notes and figures.
    Separator,
    /// The failed note; a failed call's dot and reason.
    Failed,
    /// The cancelled note; a cancelled call's dot.
    Cancelled,
    /// The `+16` of a badge; an added line.
    Added,
    /// The `−2` of a badge; a removed line.
    Removed,
    /// A reply or a result.
    Text,
    /// What matters least: times, hints, thinking, merged runs.
    Muted,
    /// A tool's name in a title.
    Title,
    /// The user's prompt.
    Prompt,
    /// A successful call's dot.
    Succeeded,
    /// A running call's dot.
    Running,
    /// The chosen option or file, or a search's match.
    Selected,
    /// The note on calls that wait for approval; such a call's dot.
    Waiting,
    /// The words of an added line that are new.
    AddedWord,
    /// The words of a removed line that are gone.
    RemovedWord,
    /// A heading or strong emphasis in Markdown.
    Strong,
    /// Emphasis in Markdown.
    Emphasis,
    /// Code in Markdown.
    Code,
    /// For a host that colours code: a keyword.
    Keyword,
    /// For a host that colours code: a string or a number.
    Literal,
    /// The note on calls that were allowed and have not started.
    Allowed,
}

impl Role {
    /// The role in small letters, as JSON output has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Phrase => "phrase",
            Self::Target => "target",
            Self::Separator => "separator",
            Self::Failed => "failed",
            Self::Cancelled => "cancelled",
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Text => "text",
            Self::Muted => "muted",
            Self::Title => "title",
            Self::Prompt => "prompt",
            Self::Succeeded => "succeeded",
            Self::Running => "running",
            Self::Selected => "selected",
            Self::Waiting => "waiting",
            Self::Allowed => "allowed",
            Self::AddedWord => "added-word",
            Self::RemovedWord => "removed-word",
            Self::Strong => "strong",
            Self::Emphasis => "emphasis",
            Self::Code => "code",
            Self::Keyword => "keyword",
            Self::Literal => "literal",
        }
    }
}

/// Where the generated [`phrases`](crate::phrases) write. A [`String`] keeps the text; a [`Line`] the roles too.
pub trait Sink {
    /// Takes the next piece of text.
    fn push_span(&mut self, role: Role, text: &str);
}

impl Sink for String {
    #[inline]
    fn push_span(&mut self, _: Role, text: &str) {
        self.push_str(text);
    }
}

/// A colour that a command printed, or that a highlighter chose. Needs the feature `terminal`.
#[cfg(feature = "terminal")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(untagged)]
pub enum Colour {
    /// One of the terminal's 256, of which the first 16 are the user's own palette.
    Indexed(u8),
    /// Red, green and blue.
    Rgb(u8, u8, u8),
}

/// A piece of a [`Line`]. It serialises as `{"role", "text"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// What it is.
    pub role: Role,
    /// Its text, never empty.
    pub text: &'a str,
    /// It takes the place of the role's colour. Needs the feature `terminal`.
    #[cfg(feature = "terminal")]
    pub colour: Option<Colour>,
    /// The address that the text stands for: the text's own, or its file's. Needs the feature `terminal`.
    #[cfg(feature = "terminal")]
    pub link: Option<&'a str>,
}

impl<'a> Span<'a> {
    /// A span with no colour or link.
    pub fn new(role: Role, text: &'a str) -> Self {
        Self {
            role,
            text,
            #[cfg(feature = "terminal")]
            colour: None,
            #[cfg(feature = "terminal")]
            link: None,
        }
    }
}

/// All that a line keeps of a span, but for its text.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Style {
    role: Role,
    #[cfg(feature = "terminal")]
    colour: Option<Colour>,
    #[cfg(feature = "terminal")]
    link: Option<Box<str>>,
}

impl Style {
    fn of(span: Span<'_>) -> Self {
        Self {
            role: span.role,
            #[cfg(feature = "terminal")]
            colour: span.colour,
            #[cfg(feature = "terminal")]
            link: span.link.map(Box::from),
        }
    }

    fn span<'a>(&'a self, text: &'a str) -> Span<'a> {
        Span {
            role: self.role,
            text,
            #[cfg(feature = "terminal")]
            colour: self.colour,
            #[cfg(feature = "terminal")]
            link: self.link.as_deref(),
        }
    }
}

/// One row of text, cut into spans by role. It displays as its plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    /// Each span's style, and the byte at which it ends.
    ends: Vec<(Style, usize)>,
}

impl Sink for Line {
    fn push_span(&mut self, role: Role, text: &str) {
        self.push(Span::new(role, text));
    }
}

impl Line {
    /// Appends a span. It joins the last one if that looks the same, unless they are targets.
    pub fn push(&mut self, span: Span<'_>) {
        self.push_joining(span, span.role != Role::Target);
    }

    pub(super) fn push_joining(&mut self, span: Span<'_>, may_join: bool) {
        if span.text.is_empty() {
            return;
        }
        self.text.push_str(span.text);
        match self.ends.last_mut() {
            Some((last, end)) if may_join && last.span(span.text) == span => *end = self.text.len(),
            _ => self.ends.push((Style::of(span), self.text.len())),
        }
    }
    /// The plain text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The spans, in order.
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        self.ends
            .iter()
            .zip(self.ranges())
            .map(|((style, _), (_, range))| style.span(&self.text[range]))
    }

    /// The width in terminal cells.
    pub fn width(&self) -> usize {
        width::width(&self.text)
    }

    /// The plain text with each target and each figure between Unicode's isolation marks, which keep a
    /// name in one direction from reordering words in the other. Many terminals show the marks as junk.
    pub fn to_isolated_string(&self) -> String {
        self.isolated().text
    }

    /// The line with the marks of [`to_isolated_string`](Self::to_isolated_string) in it, to be [escaped](Self::escaped).
    #[must_use]
    pub fn isolated(&self) -> Self {
        let mut line = Self::default();
        for span in self.spans() {
            let text = match span.role {
                Role::Target => ["\u{2068}", span.text, "\u{2069}"].concat(),
                Role::Added | Role::Removed => ["\u{2066}", span.text, "\u{2069}"].concat(),
                _ => span.text.to_owned(),
            };
            line.push(Span {
                text: &text,
                ..span
            });
        }
        line
    }

    /// Empties the line and keeps its memory.
    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub(crate) fn with_room() -> Self {
        Self {
            text: String::with_capacity(128),
            ends: Vec::with_capacity(16),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn ranges(&self) -> impl Iterator<Item = (Role, Range<usize>)> {
        let starts = [0].into_iter().chain(self.ends.iter().map(|(_, end)| *end));
        self.ends
            .iter()
            .zip(starts)
            .map(|((style, end), start)| (style.role, start..*end))
    }

    /// Appends the spans of another line.
    pub fn append(&mut self, other: &Self) {
        for span in other.spans() {
            self.push(span);
        }
    }

    pub(crate) fn slice(&self, bytes: Range<usize>) -> Self {
        let mut line = Self::default();
        let first = self.ends.partition_point(|(_, end)| *end <= bytes.start);
        let mut start = bytes.start;
        for (style, end) in &self.ends[first..] {
            let end = bytes.end.min(*end);
            if start >= end {
                break;
            }
            line.push(style.span(self.text.get(start..end).unwrap_or_default()));
            start = end;
        }
        line
    }

    /// The line with other text in place of its first `length` bytes, which lie within the first span.
    pub(crate) fn with_start(&self, length: usize, text: &str) -> Self {
        let ends = self
            .ends
            .iter()
            .map(|(style, end)| (style.clone(), end + text.len() - length))
            .collect();
        Self {
            text: [text, &self.text[length..]].concat(),
            ends,
        }
    }

    pub(crate) fn capitalize_ascii(&mut self) {
        if let Some(first) = self.text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
    }

    /// As much of the line as fits in `cells`. If that is not all, it ends in `mark`, room permitting.
    pub(crate) fn cut(&self, cells: usize, mark: &Self) -> Self {
        if width::prefix(&self.text, cells).len() == self.len() {
            return self.clone();
        }
        let kept = width::prefix(&self.text, cells.saturating_sub(mark.width()));
        let mut line = self.slice(
            0..if mark.is_empty() {
                kept.len()
            } else {
                kept.trim_end().len()
            },
        );
        line.append(mark);
        // The mark may not fit, or may join the last cluster and widen it.
        line.slice(0..width::prefix(&line.text, cells).len())
    }
}

impl Line {
    /// A line of one span.
    pub fn of(role: Role, text: &str) -> Self {
        Self::default().then(role, text)
    }

    /// The line with one more span.
    #[must_use]
    pub fn then(mut self, role: Role, text: &str) -> Self {
        self.push_span(role, text);
        self
    }

    /// The line with the spans of another after it.
    #[must_use]
    pub fn then_line(mut self, other: &Self) -> Self {
        self.append(other);
        self
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn blank(cells: usize) -> Self {
        Self::of(Role::Separator, &" ".repeat(cells))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Serialize for Span<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut span = out.serialize_struct("Span", 2)?;
        span.serialize_field("role", self.role.name())?;
        span.serialize_field("text", self.text)?;
        span.end()
    }
}
