//! Unified diffs, as transcripts record them.

use super::script::{Mark, Step};
use crate::json::parse_count;

/// For a reader, since the model keeps a change's diff as text.
#[cfg(feature = "read")]
pub(crate) fn write(steps: &[Step<'_>]) -> String {
    let mut diff = String::new();
    for step in steps {
        let sign = match (step.mark, step.numbers) {
            (Mark::Gap, Some((old, new))) => &format!("@@ -{old} +{new} @@"),
            (Mark::Gap, None) => "@@",
            (Mark::Context, _) => " ",
            (Mark::Added, _) => "+",
            (Mark::Removed, _) => "-",
        };
        diff.extend([sign, step.text, "\n"]);
    }
    diff
}

/// The lines of one file's diff, without its headers.
pub(crate) fn read(diff: &str) -> Vec<Step<'_>> {
    let has_headers = has_headers(diff);
    steps(
        diff.lines()
            .skip_while(|line| has_headers && !line.starts_with("@@")),
        None,
    )
}

/// Lines that have their signs. `numbers` are those of the first, unless a hunk's header gives others.
pub(crate) fn steps<'a>(
    lines: impl Iterator<Item = &'a str>,
    mut numbers: Option<(u64, u64)>,
) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for line in lines {
        let (mark, text) = match line.bytes().next() {
            Some(b'+') => (Mark::Added, &line[1..]),
            Some(b'-') => (Mark::Removed, &line[1..]),
            Some(b' ') => (Mark::Context, &line[1..]),
            None => (Mark::Context, ""),
            Some(b'@') => {
                numbers = hunk_start(line, 1, '-').zip(hunk_start(line, 2, '+'));
                (Mark::Gap, "")
            }
            Some(_) => continue,
        };
        steps.push(Step {
            mark,
            numbers,
            text,
        });
        numbers = numbers.map(|numbers| mark.advance(numbers));
    }
    steps
}

fn has_headers(diff: &str) -> bool {
    let mut opening = diff.lines();
    match opening.next() {
        Some(first) if first.starts_with("--- ") => opening
            .next()
            .is_some_and(|second| second.starts_with("+++ ")),
        Some(first) => ["diff ", "Index:", "===", "index "]
            .iter()
            .any(|header| first.starts_with(header)),
        None => false,
    }
}

fn hunk_start(header: &str, word: usize, sign: char) -> Option<u64> {
    parse_count(
        header
            .split(' ')
            .nth(word)?
            .strip_prefix(sign)?
            .split(',')
            .next()?,
    )
}

pub(crate) fn is_binary(diff: &str) -> bool {
    diff.contains('\0')
        || diff
            .lines()
            .take(8)
            .any(|line| line.starts_with("Binary files ") || line == "GIT binary patch")
}

#[cfg(feature = "read")]
pub(crate) fn figures(diff: &str) -> Option<crate::Figures> {
    (!is_binary(diff)).then(|| super::script::figures(&read(diff)))
}
