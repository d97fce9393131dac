//! Secrets that are known by what stands before them: a name, or a program's flag.

use std::ops::Range;

use toolfold_rules::{Rules, Text, WordList, tool_key};

use super::{is_word_byte, literal, runs};

const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn is_secret(name: &str, rules: &Rules) -> bool {
    let key = tool_key(name);
    let key = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_ending = |ending: &Text| key.ends_with(&tool_key(ending));
    rules.words(WordList::SecretNames).iter().any(is_ending)
        || rules
            .words(WordList::ExactSecretNames)
            .iter()
            .any(|exact| exact == name)
}

/// The values of variables, flags, headers and keys.
pub(super) fn values(text: &str, rules: &Rules) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, name) in runs(text, is_word_byte) {
        if found.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        if let Some(value) = value_start(before, name, after).filter(|_| is_secret(name, rules)) {
            let start = text.len() - value.len();
            found.push(start..start + literal(value).len());
        }
    }
    found
}

/// The rest of the text from where a name's value starts, if the name is given one.
fn value_start<'t>(before: &str, name: &str, after: &'t str) -> Option<&'t str> {
    let is_header = name.to_ascii_lowercase().ends_with("authorization");
    let value = if let Some(value) = after.strip_prefix('=') {
        value
    } else if let Some(value) = after.strip_prefix(" = ") {
        Some(value).filter(|value| value.starts_with(QUOTES))?
    } else if let Some(value) = unquoted(after).strip_prefix(':') {
        // Outside quotes, what follows a colon is as likely another operand.
        Some(value.trim_start_matches(' ')).filter(|_| is_header || before.ends_with(QUOTES))?
    } else if name.starts_with("--") && !name.starts_with("--no-") {
        Some(after.strip_prefix(' ')?.trim_start_matches(' '))
            .filter(|value| !value.starts_with('-'))?
    } else {
        return None;
    };
    let value = unquoted(value);
    let scheme = literal(value);
    let has_scheme =
        is_header && !scheme.is_empty() && scheme.bytes().all(|byte| byte.is_ascii_alphabetic());
    Some(
        value[scheme.len()..]
            .strip_prefix(' ')
            .filter(|_| has_scheme)
            .unwrap_or(value),
    )
}

/// Without a first quote, which may be escaped.
fn unquoted(text: &str) -> &str {
    text.strip_prefix("\\\"")
        .or(text.strip_prefix(QUOTES))
        .unwrap_or(text)
}

/// The passwords in `curl -u me:password` and `mysql -ppassword`.
pub(super) fn flag_passwords(text: &str, rules: &Rules) -> Vec<Range<usize>> {
    let entries = |list| {
        rules
            .words(list)
            .iter()
            .filter_map(|entry| entry.split_once(' '))
    };
    let (mut found, mut program, mut at) = (Vec::new(), "", 0);
    for word in text.split_inclusive([' ', '\t', '\n', ';', '|', '&']) {
        let rest = &text[at..];
        let after_flag = |list| {
            entries(list)
                .filter(|(own, _)| *own == program)
                .find_map(|(_, flag)| rest.strip_prefix(flag))
        };
        let password = after_flag(WordList::PasswordFlags)
            .map(unquoted)
            .or_else(|| {
                let given =
                    after_flag(WordList::UserFlags).filter(|given| !given.starts_with('-'))?;
                let user = unquoted(given.trim_start_matches([' ', '=']));
                let colon =
                    user.find(|c: char| c == ':' || c.is_whitespace() || ";|&".contains(c))?;
                user[colon..].strip_prefix(':')
            });
        if let Some(password) = password {
            let start = text.len() - password.len();
            found.push(start..start + literal(password).len());
        }
        let name = word
            .trim_end()
            .rsplit(['/', '(', '"', '\'', '`'])
            .next()
            .unwrap_or_default();
        at += word.len();
        if word.ends_with([';', '|', '&']) || word.ends_with('\n') && !word.ends_with("\\\n") {
            program = "";
        } else if entries(WordList::UserFlags)
            .chain(entries(WordList::PasswordFlags))
            .any(|(own, _)| own == name)
        {
            program = name;
        }
    }
    found
}
