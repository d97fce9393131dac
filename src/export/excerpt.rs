//! The part of a long text that an export holds.

use std::borrow::Cow;

use crate::cards::{DiffLine, Mark, Preview};
use crate::grammar::{Words, say};
use crate::{Line, Role};

pub(super) struct Excerpt<T> {
    pub lines: Vec<T>,
    /// How many lines are left out, in words. It is empty if none is.
    pub note: Line,
}

impl<T> Excerpt<T> {
    /// At most `most` lines, from the end that says most.
    pub fn of(
        lines: impl IntoIterator<Item = T>,
        end: Preview,
        most: usize,
        words: &Words,
    ) -> Self {
        let mut lines = Vec::from_iter(lines);
        let left_out = lines.len().saturating_sub(most);
        match end {
            Preview::Start => lines.truncate(most),
            Preview::End => _ = lines.drain(..left_out),
        }
        Self {
            lines,
            note: note(left_out, words),
        }
    }
}

impl<'t> Excerpt<&'t str> {
    pub fn of_text(text: &'t str, end: Preview, most: usize, words: &Words) -> Self {
        let lines = text
            .trim_end()
            .lines()
            .skip_while(|line| line.trim().is_empty());
        Self::of(lines, end, most, words)
    }
}

impl<'d> Excerpt<&'d DiffLine> {
    pub fn of_diff(lines: &'d [DiffLine], most: usize, words: &Words) -> Self {
        let (shown, rest) = lines.split_at(most.min(lines.len()));
        let left_out = rest.iter().filter(|line| line.mark != Mark::Gap).count();
        Self {
            lines: shown.iter().collect(),
            note: note(left_out, words),
        }
    }
}

fn note(left_out: usize, words: &Words) -> Line {
    match left_out {
        0 => Line::default(),
        _ => words.line(Role::Muted, say::call_cut(left_out as u64)),
    }
}

/// At most `most` characters of a text, and an ellipsis if it has more.
pub(super) fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()).into(),
        None => text.into(),
    }
}

/// As `shortened`, but never within an address or a fence, whose start alone would mean something else.
pub(super) fn shortened_at_a_word(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!(
            "{}…",
            text[..end].trim_end_matches(|c: char| c.is_ascii_graphic())
        )
        .into(),
        None => text.into(),
    }
}
