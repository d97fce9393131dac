//! Breaks one sanitised line into rows, where Unicode's line breaking allows.

use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::Line;
use crate::text::start;
use crate::text::url::addresses;
use crate::text::width::prefix;

/// How a row carries on the line of the row above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seam {
    /// The bytes before the line's own text.
    pub margin: usize,
    /// The spaces that the break took the place of.
    pub spaces: usize,
}

/// A row, with its seam unless it starts a line.
pub(crate) type Wrapped = (Line, Option<Seam>);

/// At least one row. A cluster that is wider than any row is left out.
pub(crate) fn wrap(line: &Line, cells: usize) -> impl Iterator<Item = Wrapped> {
    wrap_unevenly(line, cells, cells)
}

/// As `wrap`, where the first row has another width than the later ones.
pub(crate) fn wrap_unevenly(
    line: &Line,
    first_cells: usize,
    later_cells: usize,
) -> impl Iterator<Item = Wrapped> {
    let text = line.as_str();
    let mut next = Some((0, None));
    std::iter::from_fn(move || {
        let (start, seam) = next.take()?;
        let cells = if start == 0 { first_cells } else { later_cells };
        let (shown, taken) = first_row(&text[start..], cells);
        if start + taken < text.len() && cells > 0 {
            next = Some((
                start + taken,
                Some(Seam {
                    margin: 0,
                    spaces: taken - shown,
                }),
            ));
        }
        Some((line.slice(start..start + shown), seam))
    })
}

/// How many bytes the first row shows, and how many it uses up.
fn first_row(text: &str, cells: usize) -> (usize, usize) {
    let fitting = prefix(text, cells).len();
    if fitting == 0 {
        return (0, text.graphemes(true).next().map_or(0, str::len));
    }
    // Spaces at a break take no room.
    let reach = text.len() - text[fitting..].trim_start_matches(' ').len();
    if reach == text.len() {
        return (fitting, reach);
    }
    let end = last_break(text, reach, cells).unwrap_or_else(|| forced_break(text, fitting, reach));
    (text[..end].trim_end_matches(' ').len(), end)
}

fn last_break(text: &str, reach: usize, cells: usize) -> Option<usize> {
    // A break depends on the character after it, and a long word is not to be scanned for each of its rows.
    const LOOKAHEAD: usize = 8;
    let breaks = linebreaks(start(text, reach + LOOKAHEAD)).map(|(at, _)| at);
    let mut end = breaks.take_while(|&at| at <= reach).last()?;
    // An address that fits a row of its own is not broken, so that it can be clicked and copied.
    let around = addresses(start(text, reach + cells + 1))
        .find(|address| address.start < end && end < address.end);
    if let Some(address) = around.filter(|address| address.len() <= cells) {
        end = linebreaks(text)
            .map(|(at, _)| at)
            .take_while(|&at| at <= address.start)
            .last()
            .unwrap_or(end);
    }
    // A row of nothing but an indent is worth it only if that keeps the next word whole.
    let fits_alone = || {
        let row = prefix(&text[end..], cells);
        end + row.len() == text.len()
            || linebreaks(start(&text[end..], row.len() + LOOKAHEAD))
                .any(|(at, _)| at <= row.len() + 1)
    };
    (!text[..end].trim_start().is_empty() || fits_alone()).then_some(end)
}

/// Inside a word that is longer than the row, but still not before closing punctuation.
fn forced_break(text: &str, fitting: usize, reach: usize) -> usize {
    let mut ends = [reach].into_iter().chain(
        text[..fitting]
            .grapheme_indices(true)
            .rev()
            .map(|(at, _)| at),
    );
    ends.find(|&end| end > 0 && !text[end..].trim_start_matches(' ').starts_with(is_closing))
        .unwrap_or(reach)
}

fn is_closing(character: char) -> bool {
    use BreakClass::{CloseParenthesis, ClosePunctuation, Exclamation, InfixSeparator};
    matches!(
        break_property(character.into()),
        ClosePunctuation | CloseParenthesis | Exclamation | InfixSeparator
    )
}

/// `body` wrapped, with `lead` before its first row and as much space before the others.
pub(crate) fn hang(lead: &Line, body: &Line, width: usize) -> impl Iterator<Item = Wrapped> {
    let room = room(lead, width);
    let mut margin = if room == width {
        Line::default()
    } else {
        lead.clone()
    };
    wrap(body, room).map(move |row| after(&next_margin(&mut margin), row))
}

/// `body` wrapped, with one lead before its first row and another before the others.
pub(crate) fn hang_with(first: &Line, later: &Line, body: &Line, width: usize) -> Vec<Wrapped> {
    let rows = wrap_unevenly(body, room(first, width), room(later, width));
    let lead = |(index, row)| {
        let lead = if index == 0 { first } else { later };
        if room(lead, width) == width {
            row
        } else {
            after(lead, row)
        }
    };
    rows.enumerate().map(lead).collect()
}

/// The cells beside a margin. Where that would leave too few, the margin is left out.
pub(crate) fn room(margin: &Line, width: usize) -> usize {
    width
        .checked_sub(margin.width())
        .filter(|&room| room >= 2)
        .unwrap_or(width)
}

/// Takes a margin for one row, and leaves as much space for the next.
pub(crate) fn next_margin(margin: &mut Line) -> Line {
    std::mem::replace(margin, Line::blank(margin.width()))
}

/// A row with a margin before it.
pub(crate) fn after(margin: &Line, (line, seam): Wrapped) -> Wrapped {
    let seam = seam.map(|seam| Seam {
        margin: seam.margin + margin.len(),
        ..seam
    });
    (margin.clone().then_line(&line), seam)
}
