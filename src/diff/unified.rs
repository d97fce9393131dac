//! Unified diffs: writing one from two texts, and reading one line by line.

use std::fmt::Write;

use super::{CAP, differing, lcs, lines};
use crate::json::parse_count;

const CONTEXT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Context,
    Added,
    Removed,
    /// The start of a hunk.
    Hunk,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "terminal"), allow(dead_code))]
pub(crate) struct DiffLine<'a> {
    pub mark: Mark,
    /// In the old file for a removed line, else in the new one.
    pub number: Option<u64>,
    pub text: &'a str,
}

/// The diff of two texts, with as many `+` and `-` lines as `line_diff` counts.
/// Unless they are whole files, its hunks have no line numbers.
pub(crate) fn between(old: &str, new: &str, are_whole_files: bool) -> String {
    let script = script(&lines(old), &lines(new));
    let is_near_change = |at: usize| {
        script.iter().take(at + CONTEXT + 1).skip(at.saturating_sub(CONTEXT)).any(|step| step.0 != ' ')
    };
    let mut diff = String::new();
    let (mut in_old, mut in_new, mut in_hunk) = (1, 1, false);
    for (index, (sign, line)) in script.iter().enumerate() {
        let is_shown = is_near_change(index);
        if is_shown {
            let _ = match (in_hunk, are_whole_files) {
                (true, _) => Ok(()),
                (false, true) => writeln!(diff, "@@ -{in_old} +{in_new} @@"),
                (false, false) => writeln!(diff, "@@"),
            };
            let _ = writeln!(diff, "{sign}{line}");
        }
        in_hunk = is_shown;
        in_old += usize::from(*sign != '+');
        in_new += usize::from(*sign != '-');
    }
    diff
}

fn script<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(char, &'a str)> {
    let (first, old_rest, new_rest) = differing(old, new);
    let pairs =
        if old_rest.len().max(new_rest.len()) > CAP { Vec::new() } else { lcs::pairs(old_rest, new_rest) };
    let mut script = Vec::new();
    let mut add = |sign: char, lines: &[&'a str]| script.extend(lines.iter().map(|&line| (sign, line)));
    add(' ', &old[..first]);
    let (mut in_old, mut in_new) = (0, 0);
    for (i, j) in pairs {
        add('-', &old_rest[in_old..i]);
        add('+', &new_rest[in_new..j]);
        add(' ', &old_rest[i..=i]);
        (in_old, in_new) = (i + 1, j + 1);
    }
    add('-', &old_rest[in_old..]);
    add('+', &new_rest[in_new..]);
    add(' ', &old[first + old_rest.len()..]);
    script
}

/// The lines of one file's diff, without its headers.
pub(crate) fn read(diff: &str) -> impl Iterator<Item = DiffLine<'_>> {
    let mut opening = diff.lines();
    let has_headers = match opening.next() {
        Some(first) if first.starts_with("--- ") => {
            opening.next().is_some_and(|second| second.starts_with("+++ "))
        }
        Some(first) => ["diff ", "Index:", "===", "index "].iter().any(|header| first.starts_with(header)),
        None => false,
    };
    let (mut in_old, mut in_new) = (None, None);
    diff.lines().skip_while(move |line| has_headers && !line.starts_with("@@")).filter_map(move |line| {
        let step = |number: &mut Option<u64>| std::mem::replace(number, number.map(|n| n.saturating_add(1)));
        let (mark, number) = match line.bytes().next() {
            Some(b'+') => (Mark::Added, step(&mut in_new)),
            Some(b'-') => (Mark::Removed, step(&mut in_old)),
            Some(b' ') | None => (Mark::Context, step(&mut in_old).and(step(&mut in_new))),
            Some(b'@') => {
                let start = |word: usize, sign| {
                    parse_count(line.split(' ').nth(word)?.strip_prefix(sign)?.split(',').next()?)
                };
                (in_old, in_new) = (start(1, '-'), start(2, '+'));
                (Mark::Hunk, None)
            }
            Some(_) => return None,
        };
        Some(DiffLine { mark, number, text: line.get(1..).unwrap_or_default() })
    })
}

pub(crate) fn is_binary(diff: &str) -> bool {
    diff.contains('\0')
        || diff.lines().take(8).any(|line| line.starts_with("Binary files ") || line == "GIT binary patch")
}

#[cfg(feature = "read")]
pub(crate) fn figures(diff: &str) -> Option<crate::Figures> {
    let one = |line: DiffLine<'_>| {
        crate::Figures::new((line.mark == Mark::Added).into(), (line.mark == Mark::Removed).into())
    };
    (!is_binary(diff)).then(|| read(diff).map(one).fold(Default::default(), crate::Figures::plus))
}
