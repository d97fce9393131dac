//! Breaks one sanitised line into rows.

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

/// How a row carries on the line of the row above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seam {
    /// The bytes before the line's own text.
    pub margin: usize,
    /// The spaces that the break took the place of.
    pub spaces: usize,
}

/// At least one row, and each but the first with its seam. A cluster that is wider than any row is left out.
pub(crate) fn wrap(line: &Line, cells: usize, at: Break) -> impl Iterator<Item = (Line, Option<Seam>)> {
    let text = line.as_str();
    let mut next = Some((0, None));
    std::iter::from_fn(move || {
        let (start, seam) = next?;
        let (shown, taken) = first_row(&text[start..], cells, at);
        next = Some((start + taken, Some(Seam { margin: 0, spaces: taken - shown })))
            .filter(|&(end, _)| end < text.len() && cells > 0);
        Some((line.slice(start..start + shown), seam))
    })
}

/// How many bytes the first row shows, and how many it uses up.
fn first_row(text: &str, cells: usize, at: Break) -> (usize, usize) {
    let fitting = prefix(text, cells);
    if fitting.is_empty() {
        return (0, text.graphemes(true).next().map_or(0, str::len));
    }
    let rest = &text[fitting.len()..];
    if at == Break::Anywhere || rest.is_empty() {
        return (fitting.len(), fitting.len());
    }
    // A break far back would waste the row, as in Chinese with one space in it.
    let space = fitting.rfind(' ').filter(|&space| !rest.starts_with(' ') && space >= fitting.len() / 2);
    let end = space.unwrap_or(fitting.len());
    (end, text.len() - text[end..].trim_start_matches(' ').len())
}

/// `body` wrapped, with `lead` before its first row and as much space before the others.
/// Where the lead would leave no room, it is left out.
pub(crate) fn hang(
    lead: &Line,
    body: &Line,
    width: usize,
    at: Break,
) -> impl Iterator<Item = (Line, Option<Seam>)> {
    let (mut margin, room) = match width.checked_sub(lead.width()).filter(|&room| room >= 2) {
        Some(room) => (lead.clone(), room),
        None => (Line::default(), width),
    };
    wrap(body, room, at).map(move |(row, seam)| {
        let (seam, indent) =
            (seam.map(|seam| Seam { margin: margin.len(), ..seam }), Line::blank(margin.width()));
        (std::mem::replace(&mut margin, indent).then_line(&row), seam)
    })
}
