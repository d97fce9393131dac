//! Breaks one sanitised line into rows.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::Line;
use crate::text::width::prefix;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Break {
    /// At the last cell: for output and code, where every space counts.
    Anywhere,
    /// After a word where there is one.
    Words,
}

/// At least one row. A cluster that is wider than any row is left out.
pub(crate) fn wrap(line: &Line, cells: usize, at: Break) -> impl Iterator<Item = Line> {
    let text = line.as_str();
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let (shown, taken) = first_row(&text[start..], cells, at);
        next = Some(start + taken).filter(|&end| end < text.len() && cells > 0);
        Some(line.slice(start + shown.start..start + shown.end))
    })
}

/// The bytes that the first row shows, and how many it uses up.
fn first_row(text: &str, cells: usize, at: Break) -> (Range<usize>, usize) {
    let fitting = prefix(text, cells);
    if fitting.is_empty() {
        return (0..0, text.graphemes(true).next().map_or(0, str::len));
    }
    let rest = &text[fitting.len()..];
    if at == Break::Anywhere || rest.is_empty() {
        return (0..fitting.len(), fitting.len());
    }
    // A break far back would waste the row, as in Chinese with one space in it.
    let space = fitting.rfind(' ').filter(|&space| !rest.starts_with(' ') && space >= fitting.len() / 2);
    let end = space.unwrap_or(fitting.len());
    (0..end, text.len() - text[end..].trim_start_matches(' ').len())
}

/// `body` wrapped, with `lead` before its first row and as much space before the others.
/// Where the lead would leave no room, it is left out.
pub(crate) fn hang(lead: &Line, body: &Line, width: usize, at: Break) -> impl Iterator<Item = Line> {
    let (mut margin, room) = match width.checked_sub(lead.width()).filter(|&room| room >= 2) {
        Some(room) => (lead.clone(), room),
        None => (Line::default(), width),
    };
    wrap(body, room, at).map(move |row| {
        let indent = Line::blank(margin.width());
        std::mem::replace(&mut margin, indent).then_line(&row)
    })
}
