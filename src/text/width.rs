//! Widths in terminal cells, a grapheme cluster at a time, of text without control characters.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub(crate) fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

/// The longest start of `text` that fits in `cells`.
pub(crate) fn prefix(text: &str, cells: usize) -> &str {
    // One byte more than is kept, in case a combining mark follows.
    if text
        .bytes()
        .take(cells.saturating_add(1))
        .all(|byte| byte.is_ascii())
    {
        return &text[..cells.min(text.len())];
    }
    &text[..fitting(text.graphemes(true), cells)]
}

/// The longest end of `text` that fits in `cells`.
pub(crate) fn suffix(text: &str, cells: usize) -> &str {
    &text[text.len() - fitting(text.graphemes(true).rev(), cells)..]
}

/// The bytes of as many clusters as fit.
fn fitting<'a>(clusters: impl Iterator<Item = &'a str>, cells: usize) -> usize {
    let (mut bytes, mut used) = (0, 0);
    for cluster in clusters {
        used += cluster.width();
        if used > cells {
            break;
        }
        bytes += cluster.len();
    }
    bytes
}

/// Rows with their cells lined up. A cell that is wider than `widest` pushes only its own row on.
#[cfg(any(feature = "cards", feature = "runtime-phrases"))]
pub(crate) fn columns(rows: &[Vec<String>], widest: usize) -> Vec<String> {
    const GAP: usize = 2;
    let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (column, cell) in widths.iter_mut().zip(row) {
            *column = width(cell).min(widest).max(*column);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (cell, column) in row.iter().zip(&widths) {
            line.extend([
                cell.as_str(),
                &" ".repeat(column.saturating_sub(width(cell)) + GAP),
            ]);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}
