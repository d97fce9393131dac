//! Line diffs, and the two ways in which transcripts write them down.

mod lcs;
mod patch;
#[cfg(any(feature = "read", feature = "cards"))]
pub(crate) mod script;
#[cfg(any(feature = "read", feature = "cards"))]
pub(crate) mod unified;

pub use patch::parse_patch;

use crate::model::Figures;

/// Past this many lines on either side, once the common ends are dropped, no exact diff is made.
const CAP: usize = 2_000;

/// The lines added and removed between two texts.
///
/// Lines end at LF or CRLF, and the ending is no part of the line. The result is exact, unless more than
/// 2,000 lines on one side differ from first to last: then it is those lines' numbers, as an estimate.
///
/// ```
/// let figures = toolfold::line_diff("a\nb\nc\n", "a\nx\ny\nc");
/// assert_eq!((figures.added, figures.removed), (2, 1));
/// ```
pub fn line_diff(old: &str, new: &str) -> Figures {
    capped_diff(old, new, CAP)
}

fn capped_diff(old: &str, new: &str, cap: usize) -> Figures {
    let (old, new) = (lines(old), lines(new));
    let (_, old, new) = differing(&old, &new);
    let is_estimate = old.len().max(new.len()) > cap;
    let common = if is_estimate {
        0
    } else {
        lcs::length(old, new)
    };
    Figures {
        added: (new.len() - common) as u64,
        removed: (old.len() - common) as u64,
        is_estimate,
    }
}

/// The lines that a unified diff adds and removes, or `None` if it has no hunk.
pub(crate) fn hunk_figures(diff: &str) -> Option<Figures> {
    let body = || diff.lines().skip_while(|line| !line.starts_with("@@"));
    let count = |sign| body().filter(|line| line.starts_with(sign)).count() as u64;
    body().next().map(|_| Figures {
        added: count('+'),
        removed: count('-'),
        is_estimate: false,
    })
}

pub(crate) fn line_count(text: &str) -> u64 {
    let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).count();
    (breaks + usize::from(!text.is_empty() && !text.ends_with('\n'))) as u64
}

/// As `str::lines`, which is slower at finding the breaks.
fn lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::with_capacity(text.len() / 24 + 1);
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
        let line = &text[start..end];
        lines.push(line.strip_suffix('\r').unwrap_or(line));
        start = end + 1;
    }
    lines.extend(text.get(start..).filter(|last| !last.is_empty()));
    lines
}

/// The number of common first lines, and each side without its common first and last lines.
fn differing<'s, 'a>(
    old: &'s [&'a str],
    new: &'s [&'a str],
) -> (usize, &'s [&'a str], &'s [&'a str]) {
    let first = old
        .iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count();
    let (old, new) = (&old[first..], &new[first..]);
    let last = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    (first, &old[..old.len() - last], &new[..new.len() - last])
}
