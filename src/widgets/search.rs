//! Finds text in rows, without regard to case or to where a line wraps.

use crate::terminal::Row;
use crate::{Line, Role};

/// A row's index, and a byte offset in it.
type Point = (usize, usize);

/// The characters from a point to the end of its line, each with the point after it.
fn characters(rows: &[Row], (first, offset): Point) -> impl Iterator<Item = (char, Point)> {
    let later = (first + 1..rows.len()).map_while(|index| {
        let seam = rows[index].seam?;
        Some((index, seam.margin, seam.spaces))
    });
    [(first, offset, 0)]
        .into_iter()
        .chain(later)
        .flat_map(|(index, start, spaces)| {
            let text = rows[index].line.as_str().get(start..).unwrap_or_default();
            let own = text
                .char_indices()
                .map(move |(at, c)| (c, (index, start + at + c.len_utf8())));
            std::iter::repeat_n((' ', (index, start)), spaces).chain(own)
        })
}

/// The start and the end of each match that starts in a row, or in the break after it. `query` is not empty.
fn matches(rows: &[Row], index: usize, query: &str) -> impl Iterator<Item = (Point, Point)> {
    let row = &rows[index];
    let starts = row
        .line
        .as_str()
        .char_indices()
        .map(|(at, _)| at)
        .chain([row.line.len()]);
    let has_break_after = rows
        .get(index + 1)
        .and_then(|next| next.seam)
        .is_some_and(|seam| seam.spaces > 0);
    starts
        .filter(move |&at| at >= margin(row) && (at < row.line.len() || has_break_after))
        .filter_map(move |at| {
            let mut rest = characters(rows, (index, at));
            let mut take = |wanted: char| {
                rest.next()
                    .filter(|(c, _)| c.to_lowercase().eq(wanted.to_lowercase()))
            };
            let end = query
                .chars()
                .try_fold((index, at), |_, wanted| Some(take(wanted)?.1))?;
            Some(((index, at), end))
        })
}

fn margin(row: &Row) -> usize {
    row.seam.map_or(0, |seam| seam.margin)
}

pub(super) fn starts_match(rows: &[Row], index: usize, query: &str) -> bool {
    matches(rows, index, query).next().is_some()
}

/// A row's line, with its share of each match selected.
pub(super) fn highlighted(rows: &[Row], index: usize, query: &str) -> Line {
    let line = &rows[index].line;
    if query.is_empty() {
        return line.clone();
    }
    // A line can have thousands of rows, so look back only as far as a match can reach.
    let (mut first, mut reach) = (index, query.chars().count() - 1);
    while reach > 0 && first > 0 && rows[first].seam.is_some() {
        first -= 1;
        let own = rows[first]
            .line
            .as_str()
            .get(margin(&rows[first])..)
            .unwrap_or_default();
        reach = reach.saturating_sub(own.chars().count().max(1));
    }
    let (mut marked, mut done) = (Line::default(), 0);
    for (start, end) in (first..=index).flat_map(|row| matches(rows, row, query)) {
        let from = done.max(if start.0 == index {
            start.1
        } else {
            margin(&rows[index])
        });
        let to = if end.0 == index { end.1 } else { line.len() };
        if end.0 >= index && from < to {
            marked = marked
                .then_line(&line.slice(done..from))
                .then(Role::Selected, &line.as_str()[from..to]);
            done = to;
        }
    }
    marked.then_line(&line.slice(done..line.len()))
}
