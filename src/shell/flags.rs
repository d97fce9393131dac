//! A program's arguments, told apart by what the grammar says of its flags.

use toolfold_rules::{Program, Text};

use super::syntax::Word;

#[derive(Default)]
pub(super) struct Parsed<'w> {
    /// The indices of the words that are neither flags nor flags' values.
    pub operands: Vec<usize>,
    /// The values of the flags that give a script or a pattern, each with the word that it is in.
    pub expressions: Vec<(&'w str, &'w Word)>,
}

pub(super) fn is_flag(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

pub(super) fn parse<'w>(arguments: &'w [Word], program: &Program) -> Parsed<'w> {
    let mut parsed = Parsed::default();
    let mut words = arguments.iter().enumerate();
    while let Some((index, word)) = words.next() {
        if word.text == "--" {
            parsed
                .operands
                .extend(words.by_ref().map(|(index, _)| index));
        } else if !is_flag(&word.text) {
            parsed.operands.push(index);
        } else if let Some((flag, attached)) = valued_flag(&word.text, program) {
            let value = match attached {
                Some(value) => Some((value, word)),
                None => words.next().map(|(_, next)| (next.text.as_str(), next)),
            };
            if program.expressions.contains(flag) {
                parsed.expressions.extend(value);
            }
        }
    }
    parsed
}

/// The flag of this word that takes a value, and the value if that is in the word too.
fn valued_flag<'w, 'p>(word: &'w str, program: &'p Program) -> Option<(&'p Text, Option<&'w str>)> {
    let valued = || program.values.iter().chain(program.expressions.iter());
    if let Some(flag) = valued().find(|flag| *flag == word) {
        return Some((flag, None));
    }
    if word.starts_with("--") {
        let (name, value) = word.split_once('=')?;
        return Some((valued().find(|flag| *flag == name)?, Some(value)));
    }
    for (at, letter) in word.bytes().enumerate().skip(1) {
        if let Some(flag) = valued().find(|flag| flag.as_bytes() == [b'-', letter]) {
            return Some((flag, word.get(at + 1..).filter(|value| !value.is_empty())));
        }
    }
    None
}

/// Looks at every word, values too, since programs differ in what they take for a value.
pub(super) fn are_harmless(arguments: &[Word], program: &Program) -> bool {
    for word in arguments {
        let is_unlisted = program
            .allow
            .as_deref()
            .is_some_and(|allowed| !is_allowed(&word.text, allowed));
        if may_expand_badly(word, program)
            || gives(&word.text, &program.deny, program)
            || is_unlisted
        {
            return false;
        }
    }
    true
}

/// A wildcard can expand to a flag, or to more words than were written.
fn may_expand_badly(word: &Word, program: &Program) -> bool {
    let Some(at) = word.wildcard else {
        return false;
    };
    let is_guarded = !program.deny.is_empty() || program.allow.is_some();
    program.max_operands.is_some()
        || !program.script && program.allow.is_some()
        || is_guarded && (at == 0 || is_flag(&word.text))
}

fn is_allowed(word: &str, allowed: &[Text]) -> bool {
    let is_listed = |letter| allowed.iter().any(|flag| flag.as_bytes() == [b'-', letter]);
    !is_flag(word) || allowed.iter().any(|flag| flag == word) || word.bytes().skip(1).all(is_listed)
}

/// Whether a word could give one of `flags`: whole, abbreviated, or in a cluster such as `-no`.
pub(super) fn gives(word: &str, flags: &[Text], program: &Program) -> bool {
    flags
        .iter()
        .any(|flag| match (word.as_bytes(), flag.as_bytes()) {
            ([b'-', b'-', _, ..], _) => word
                .split('=')
                .next()
                .is_some_and(|name| flag.starts_with(name)),
            ([b'-', ..], [b'-', letter]) => cluster(word, program).contains(letter),
            _ => word == flag,
        })
}

/// The letters of a cluster. Some programs read on after a flag that takes a value, so only what can't be
/// more flags is left out, as in `-g*.zip`.
fn cluster<'w>(word: &'w str, program: &Program) -> &'w [u8] {
    let value = valued_flag(word, program)
        .and_then(|(_, value)| value)
        .unwrap_or_default();
    let is_surely_value = !value.bytes().all(|byte| byte.is_ascii_alphanumeric());
    &word.as_bytes()[1..word.len() - if is_surely_value { value.len() } else { 0 }]
}
