//! Lays a table's cells out in columns.

use super::wrap::wrap;
use crate::{Line, Role};

/// A column is not narrowed below this many cells.
const NARROWEST: usize = 6;

/// The first row is the heading. Lines are wider than `width` only where not even narrow columns fit.
pub(super) fn table(rows: &[Vec<Line>], width: usize, bar: &str) -> Vec<Line> {
    let divider = Line::of(Role::Muted, &format!(" {bar} "));
    let Some(widths) = column_widths(rows, width, divider.width()) else {
        return rows
            .iter()
            .map(|row| joined(row.iter().cloned(), &divider))
            .collect();
    };
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let wrapped = |(cell, &cells): (&Line, &usize)| {
            wrap(cell, cells).map(|(line, _)| line).collect::<Vec<_>>()
        };
        let cells: Vec<_> = row.iter().zip(&widths).map(wrapped).collect();
        for at in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cells.iter().zip(&widths).map(|(cell, &cells)| {
                let part = cell.get(at).cloned().unwrap_or_default();
                let padding = Line::blank(cells.saturating_sub(part.width()));
                part.then_line(&padding)
            });
            let line = joined(parts, &divider);
            lines.push(line.slice(0..line.as_str().trim_end().len()));
        }
        if index == 0 {
            let total = widths.iter().sum::<usize>() + divider.width() * (widths.len() - 1);
            lines.push(Line::of(Role::Muted, &"─".repeat(total)));
        }
    }
    lines
}

/// The widest columns give way first.
fn column_widths(rows: &[Vec<Line>], width: usize, divider: usize) -> Option<Vec<usize>> {
    let columns = rows.first()?.len();
    let room = width.checked_sub(divider * columns.checked_sub(1)?)?;
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(Line::width)
            .max()
            .unwrap_or(0)
    };
    let wanted: Vec<_> = (0..columns).map(widest).collect();
    let longest = wanted.iter().copied().max()?.min(room).max(NARROWEST);
    let most = (NARROWEST..=longest)
        .rev()
        .find(|&most| wanted.iter().map(|&cells| cells.min(most)).sum::<usize>() <= room)?;
    Some(wanted.into_iter().map(|cells| cells.min(most)).collect())
}

fn joined(parts: impl Iterator<Item = Line>, divider: &Line) -> Line {
    let mut line = Line::default();
    for (index, part) in parts.enumerate() {
        if index > 0 {
            line.append(divider);
        }
        line.append(&part);
    }
    line
}
