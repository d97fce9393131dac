//! Values that stand on the lines below their name, as formatters wrap a long string and as YAML has a block.

use std::ops::Range;

use toolfold_rules::Rules;

use super::named::{is_in_capitals, is_reference, is_secret};

const STRING_SIGNS: [&str; 2] = [" =", " = ("];
const BLOCK_SIGNS: [&str; 4] = [": |", ": |-", ": >", ": >-"];

/// Each line of such a value counts, so in a diff both the old and the new one do.
/// A waiting call keeps its blocks, whose lines may be commands or the next entries.
pub(super) fn values(text: &str, rules: &Rules, is_waiting: bool) -> Vec<Range<usize>> {
    let (mut found, mut at, mut is_block) = (Vec::new(), 0, None);
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_ascii_end();
        match is_block.and_then(|is_block| value(line, is_block)) {
            Some(own) if is_reference(&line[own.clone()]) => {}
            Some(own) => found.push(at + own.start..at + own.end),
            None => {
                is_block = opens_block(line, rules).filter(|&is_block| !(is_block && is_waiting))
            }
        }
        at += whole.len();
    }
    found
}

/// `None` unless the line ends with a secret's name and its sign.
fn opens_block(line: &str, rules: &Rules) -> Option<bool> {
    let mut signs = STRING_SIGNS.iter().chain(&BLOCK_SIGNS);
    let (before, sign) = signs.find_map(|sign| Some((line.strip_suffix(sign)?, sign)))?;
    let name = before
        .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .next()?;
    (is_in_capitals(name) && is_secret(name, rules)).then(|| BLOCK_SIGNS.contains(sign))
}

/// The one word or string that a line has after its indentation, and after any line number or sign of a diff.
fn value(line: &str, is_block: bool) -> Option<Range<usize>> {
    let (before, word) = line.rsplit_once([' ', '\t'])?;
    let start = before.len() + 1;
    if before.contains(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    if is_block {
        return (!word.contains([':', '#'])).then_some(start..line.len());
    }
    let word = word.trim_end_matches([';', ',']);
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| word.strip_prefix(quote)?.strip_suffix(quote))?;
    Some(start + 1..start + 1 + inside.len())
}
