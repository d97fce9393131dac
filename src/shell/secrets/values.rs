//! The secret values among one program's words: those of assignments, flags, headers and query keys.

use std::ops::Range;

use toolfold_rules::WordList;

use super::Finder;
use super::programs::Program;
use crate::shell::flags::is_flag;
use crate::text::secrets::is_word_byte;
use crate::text::secrets::named::{is_secret, is_secret_flag, scheme_length};

/// What a flag, or a setting's name, says of its value.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    Secret,
    UserAndPassword,
}

/// For each word, the bytes to mask in its text.
pub(super) fn of_program(program: &Program<'_>, finder: Finder<'_>) -> Vec<Vec<Range<usize>>> {
    let rules = finder.rules;
    let joined = program.flags(WordList::PasswordFlags, rules);
    let valued = program.flags(WordList::ValueFlags, rules);
    let users = program.flags(WordList::UserFlags, rules);
    let is_setter = rules
        .words(WordList::Setters)
        .iter()
        .any(|setter| program.is(setter));
    let is_assigner = matches!(program.name, "" | "env" | "export");
    let (mut takes_flags, mut next) = (true, None);
    let mut found = Vec::new();
    for word in program.words {
        let text = word.text.as_str();
        let value = |takes, start: usize| match takes {
            Takes::Secret => finder.unless_needed("", text, start..text.len()),
            Takes::UserAndPassword => Some(start + text[start..].find(':')? + 1..text.len()),
        };
        let given = next.take().filter(|_| !text.starts_with('-'));
        takes_flags &= text != "--";
        let is_flag = takes_flags && is_flag(text);
        let own_flag = [(Takes::Secret, &valued), (Takes::UserAndPassword, &users)]
            .into_iter()
            .find_map(|(takes, flags)| {
                Some((
                    takes,
                    flags.iter().find_map(|flag| value_start(text, flag))?,
                ))
            });
        let password = joined.iter().find(|flag| text.starts_with(**flag));
        found.push(match (given, own_flag, password) {
            (Some(takes), ..) => Vec::from_iter(value(takes, 0)),
            (_, Some((takes, start)), _) if is_flag => {
                next = (start == text.len()).then_some(takes);
                Vec::from_iter(value(takes, start))
            }
            (.., Some(flag)) if is_flag => Vec::from_iter(value(Takes::Secret, flag.len())),
            _ if !takes_flags && text.starts_with('-') => Vec::new(),
            _ => {
                let is_name = !text.contains(['=', ' '])
                    && if is_flag {
                        is_secret_flag(text, rules)
                    } else {
                        is_setter && is_secret(text, rules)
                    };
                next = is_name.then_some(Takes::Secret);
                let mut own = keyed(text, is_assigner, finder);
                own.extend(header(text, finder));
                own
            }
        });
    }
    found
}

/// Where a flag's value starts in a word: after `--user=`, or after `u` in a cluster such as `-su`.
fn value_start(word: &str, flag: &str) -> Option<usize> {
    if word == flag
        || word
            .strip_prefix(flag)
            .is_some_and(|rest| rest.starts_with('='))
    {
        return Some(word.len().min(flag.len() + 1));
    }
    let letters = word.strip_prefix('-').filter(|_| flag.len() == 2)?;
    let at = letters.find(&flag[1..])?;
    // Any other letter before it may be a flag whose value this is.
    letters[..at]
        .bytes()
        .all(|letter| b"sSfLkviIq".contains(&letter))
        .then_some(at + 2)
}

/// The value of `Authorization: Bearer …`, also right after `-H` or `--header=`.
fn header(text: &str, finder: Finder<'_>) -> Option<Range<usize>> {
    let (before, rest) = text.split_once(':')?;
    let name = before
        .strip_prefix("--")
        .and_then(|flag| flag.split_once('='))
        .map_or(before, |(_, name)| name);
    // `secret:latest` is an image, and `token:/etc` a host's folder.
    let is_header = rest.starts_with(' ') || name.contains('-') || name.ends_with("ation");
    let value = rest.trim_start_matches(' ');
    let start = text.len() - value.len() + scheme_length(value);
    (is_header && is_key(name) && is_secret(name, finder.rules))
        .then(|| finder.unless_needed("", text, start..text.len()))?
}

/// The values in a word that is `key=value`, or a list of such, or an address with a query.
fn keyed(text: &str, is_assigner: bool, finder: Finder<'_>) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    let is_list = key_at(text, 0).is_some();
    let first_space = text.find(char::is_whitespace).unwrap_or(text.len());
    loop {
        // A flag's value may be an assignment, as in `--set=password=…`.
        while let Some(key) = key_at(text, at) {
            let start = at + key.len() + 1;
            let name = key.rsplit('.').next().unwrap_or(key);
            if !is_secret(key, finder.rules) && !is_secret(name, finder.rules) {
                at = start;
                continue;
            }
            let is_whole = at == 0
                && (key.starts_with('-')
                    || !key.bytes().any(|byte| byte.is_ascii_lowercase())
                    || is_assigner);
            at = if is_whole {
                text.len()
            } else {
                value_end(text, start, first_space < start)
            };
            found.extend(finder.unless_needed(key, text, start..at));
            break;
        }
        let separators: &[char] = if is_list {
            &['?', '&', ';', ',']
        } else {
            &['?', '&']
        };
        let Some(distance) = text[at..].find(separators) else {
            return found;
        };
        at += distance + 1;
    }
}

/// A value in a list ends where the next key begins, and one in a sentence also with its word.
fn value_end(text: &str, start: usize, is_in_sentence: bool) -> usize {
    let is_end = |&(distance, character): &(usize, char)| match character {
        '&' | ';' | ',' => key_at(text, start + distance + 1).is_some(),
        _ => is_in_sentence && character.is_whitespace(),
    };
    let end = text[start..].char_indices().find(is_end);
    end.map_or(text.len(), |(distance, _)| start + distance)
}

/// The key of a `key=` that starts at a place.
fn key_at(text: &str, at: usize) -> Option<&str> {
    let length = text[at..]
        .bytes()
        .take_while(|&byte| is_word_byte(byte) || byte == b'.')
        .count();
    (length > 0 && text[at + length..].starts_with('=')).then(|| &text[at..at + length])
}

fn is_key(name: &str) -> bool {
    name.bytes().all(is_word_byte)
}

impl Finder<'_> {
    fn unless_needed(self, name: &str, text: &str, value: Range<usize>) -> Option<Range<usize>> {
        let is_needed = self
            .needed
            .is_some_and(|needed| needed.has(name, &text[value.clone()]));
        (!is_needed).then_some(value)
    }
}
