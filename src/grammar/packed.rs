//! Writes a message from the packed form that wasm builds use in place of the typed functions.

use toolfold_rules::packed::{COUNT, FIRST_RULE, FIRST_TEXT, NEXT, THEN};

use super::{Writer, push_count, push_phrase, push_target};
use crate::json::parse_count;

/// `category` takes a plural rule's index and a count.
pub fn write_packed(
    out: &mut Writer<'_>,
    line: &str,
    category: fn(u32, u64) -> u8,
    count: u64,
    texts: &[&str],
) {
    let holds = |condition: &str| {
        let mut characters = condition.chars().map(u32::from);
        match characters.next().and_then(|rule| rule.checked_sub(FIRST_RULE)) {
            Some(rule) => characters.next() == Some(u32::from(b'0' + category(rule, count))),
            None => parse_count(condition) == Some(count),
        }
    };
    let wording = line.split(NEXT).find_map(|wording| match wording.split_once(THEN) {
        Some((condition, text)) => holds(condition).then_some(text),
        None => Some(wording),
    });
    write_marked(out, wording.unwrap_or_default(), count, texts);
}

/// Writes text in which control characters stand for the count and the texts.
pub(super) fn write_marked(out: &mut Writer<'_>, mut text: &str, count: u64, texts: &[&str]) {
    while let Some((words, rest)) =
        text.bytes().position(|byte| byte.is_ascii_control()).and_then(|at| text.split_at_checked(at))
    {
        push_phrase(out, words);
        match rest.as_bytes()[0] {
            COUNT => push_count(out, count),
            mark => push_target(
                out,
                texts.get(usize::from(mark.wrapping_sub(FIRST_TEXT))).copied().unwrap_or_default(),
            ),
        }
        text = &rest[1..];
    }
    push_phrase(out, text);
}
