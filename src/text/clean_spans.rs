//! Cleaning for spans that hold text from outside.

use std::borrow::Cow;
use std::ops::Range;

use super::sanitize::push_clean;
use super::secrets::MASK;
use super::{Line, Role, Span};

impl Line {
    /// The parts between its line breaks.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.as_str().split('\n').map(move |part| {
            let line = self.slice(start..start + part.len());
            start += part.len() + 1;
            line
        })
    }

    /// A line without breaks as a terminal would show it, up to about `most_bytes`, and whether that was all.
    pub(crate) fn cleaned(&self, most_bytes: usize) -> (Self, bool) {
        let (mut clean, mut line, mut is_whole) = (String::new(), Self::default(), true);
        for span in self.spans() {
            is_whole &= push_clean(&mut clean, span.text, most_bytes);
            line.push(Span {
                text: &clean[line.len()..],
                ..span
            });
        }
        (line, is_whole)
    }

    /// The line with each span's text changed.
    pub(crate) fn map(&self, change: impl Fn(&str) -> Cow<'_, str>) -> Self {
        let mut line = Self::default();
        for span in self.spans() {
            line.push(Span {
                text: &change(span.text),
                ..span
            });
        }
        line
    }

    /// The line with a mask over each of these ranges, which are in order.
    pub(crate) fn masked(&self, secrets: Vec<Range<usize>>) -> Self {
        let (mut line, mut done) = (Self::default(), 0);
        // A mask must not split a target in two.
        let mut append = |part: &Self| part.spans().for_each(|span| line.push_joining(span, true));
        for secret in secrets {
            let role = self
                .slice(secret.clone())
                .spans()
                .next()
                .map_or(Role::Text, |span| span.role);
            append(&self.slice(done..secret.start));
            append(&Self::of(role, MASK));
            done = secret.end;
        }
        append(&self.slice(done..self.len()));
        line
    }
}
