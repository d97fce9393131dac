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
