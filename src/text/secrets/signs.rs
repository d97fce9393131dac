//! What stands between a name and its value, and where that gives the name a literal value.

use toolfold_rules::Rules;

use super::names::{counts_anywhere, is_in_capitals, is_secret, is_secret_flag, scheme_length};
use super::{Scope, follows_escaped_space, up_to};

pub(super) const SED_DELIMITERS: &str = "/|#";
const QUOTES: [&str; 3] = ["\\\"", "\"", "'"];

enum Sign {
    /// `NAME=value`
    Equals,
    /// `NAME = value`, and the like in code
    Spaced,
    /// `"NAME", "value": "…"`
    Pair,
    /// `NAME: value`
    Colon {
        is_name_quoted: bool,
        has_space: bool,
    },
    /// `--name value`
    Space,
}

/// The rest of the text from where a name's value starts, if it is a secret's name and is given one.
pub(super) fn value_start<'t>(
    before: &str,
    name: &str,
    after: &'t str,
    scope: Scope,
    rules: &Rules,
) -> Option<&'t str> {
    let (sign, value) = sign(after).filter(|_| is_secret(name, rules))?;
    let counts = counts_anywhere(name, rules);
    let is_header = name.to_ascii_lowercase().ends_with("authorization");
    let starts_word = before.is_empty()
        || before.ends_with([' ', '\t', '\n', '"', '\'', '(', '{', ',', ';'])
        || follows_escaped_space(before.as_bytes())
        || name.starts_with("--") && before.ends_with('=')
        || counts && before.ends_with(|c| c == ':' || c == '.' || SED_DELIMITERS.contains(c));
    if scope == Scope::Word && !starts_word && !is_header {
        return None;
    }
    let quote = opening_quote(value).unwrap_or_default();
    let is_quoted = !quote.is_empty();
    let has_value = match sign {
        Sign::Equals => {
            let starts_line = before.is_empty() || before.ends_with('\n');
            (scope != Scope::Word || counts || is_quoted)
                && (starts_line || !value.starts_with(['=', '>']))
        }
        Sign::Spaced => is_quoted || counts && last_word(value).is_some_and(has_digit),
        Sign::Pair => counts && is_quoted,
        Sign::Colon {
            is_name_quoted,
            has_space,
        } => {
            let is_call = scope == Scope::Call
                && !is_name_quoted
                && (is_header || before.ends_with(['"', '\'']));
            let has_scheme = is_header && scheme_length(&value[quote.len()..]) > 0;
            let is_entry = is_quoted && (scope != Scope::Output || counts);
            let is_number = scope != Scope::Output
                && is_name_quoted
                && value.starts_with(|c: char| c.is_ascii_digit());
            // Otherwise, what follows a colon is as likely a type, a message or another operand.
            let is_literal = |word| is_in_capitals(name) || counts && has_digit(word);
            let is_yaml = || has_space && last_word(value).is_some_and(is_literal);
            let is_in_sentence =
                || has_space && scope == Scope::Output && counts && starts_with_key(value);
            is_call || has_scheme || is_entry || is_number || is_yaml() || is_in_sentence()
        }
        Sign::Space => {
            name.starts_with("--")
                && is_secret_flag(name, rules)
                && !value.starts_with('-')
                && (scope == Scope::Call || scope == Scope::Word && has_digit(up_to(value, "")))
        }
    };
    has_value.then_some(value)
}

/// A name from the code, or a word of a sentence, has none as a rule.
pub(super) fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Whether the first word is made like a key, and not like a type or a word of a message.
fn starts_with_key(text: &str) -> bool {
    const SHORTEST: usize = 6;
    let word = up_to(text, "").trim_end_matches([',', '.', ';', ')']);
    let is_of_key = |byte: u8| byte.is_ascii_alphanumeric() || b"_-+/=".contains(&byte);
    word.len() >= SHORTEST && has_digit(word) && word.bytes().all(is_of_key)
}

/// The sign after a name, and the text after that.
fn sign(after: &str) -> Option<(Sign, &str)> {
    if let Some(value) = after.strip_prefix('=') {
        return Some((Sign::Equals, after_prefix(value)));
    }
    let quote = opening_quote(after).unwrap_or_default();
    let unquoted = &after[quote.len()..];
    let indexed = unquoted
        .strip_prefix("]=")
        .filter(|value| opening_quote(value).is_some());
    if let Some(value) = indexed.or(after_spaced_sign(unquoted)) {
        return Some((Sign::Spaced, after_prefix(value)));
    }
    if let Some(value) = unquoted.strip_prefix(',').and_then(after_value_key) {
        return Some((Sign::Pair, value));
    }
    if let Some(rest) = unquoted.strip_prefix(':') {
        let sign = Sign::Colon {
            is_name_quoted: !quote.is_empty(),
            has_space: rest.starts_with(' '),
        };
        return Some((sign, rest.trim_start_matches(' ')));
    }
    Some((
        Sign::Space,
        after.strip_prefix(' ')?.trim_start_matches(' '),
    ))
}

/// What follows `value:` or `"value":`, if a text starts with that.
pub(super) fn after_value_key(text: &str) -> Option<&str> {
    let is_quoting = |c| matches!(c, '"' | '\'' | '\\');
    let key = text.trim_start_matches(' ').trim_start_matches(is_quoting);
    let key_end = key.strip_prefix(['v', 'V'])?.strip_prefix("alue")?;
    let value = key_end.trim_start_matches(is_quoting).strip_prefix(':')?;
    Some(value.trim_start_matches(' '))
}

/// What follows ` = `, ` := `, ` ?= `, ` => `, `] = ` or `: str = `.
fn after_spaced_sign(text: &str) -> Option<&str> {
    let is_of_type = |c: char| c.is_ascii_alphabetic() || "&[]".contains(c);
    let text = match text.strip_prefix(": ") {
        Some(typed) => typed.trim_start_matches(is_of_type),
        None => text.strip_prefix(']').unwrap_or(text),
    };
    let sign = text.strip_prefix(' ')?.trim_start_matches(' ');
    let value = ["=>", "=", ":=", "?="]
        .iter()
        .find_map(|own| sign.strip_prefix(own))?;
    Some(value.strip_prefix(' ')?.trim_start_matches(' '))
}

/// Without the letter of Python's `b'…'` or `r'…'`.
fn after_prefix(value: &str) -> &str {
    let unprefixed = value.strip_prefix(['b', 'r']);
    unprefixed
        .filter(|rest| rest.starts_with(['"', '\'']))
        .unwrap_or(value)
}

/// The word that a text starts with, if only a comment follows it on its line.
pub(super) fn last_word(text: &str) -> Option<&str> {
    let word = up_to(text, "");
    let rest = text[word.len()..].trim_start_matches(' ');
    let is_last = rest.is_empty() || rest.starts_with(['\n', '\r', '#']);
    (is_last && !word.ends_with([',', ';', ')'])).then_some(word)
}

pub(super) fn opening_quote(text: &str) -> Option<&'static str> {
    QUOTES.into_iter().find(|quote| text.starts_with(quote))
}
