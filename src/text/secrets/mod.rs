//! Finds secrets, and shows `***` in their place.

mod named;
mod shaped;

use std::borrow::Cow;
use std::ops::Range;

use toolfold_rules::{Rules, WordList};

use super::marks::{is_invisible, marked_on_one_line};
use super::url;

pub(crate) const MASK: &str = "***";

/// What a text is, which decides what counts as a secret in it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    /// Output and prose: secrets that are known by their shape.
    Output,
    /// A diff: the same, but no mask reaches over shell syntax, since the text may be run.
    #[cfg_attr(not(feature = "cards"), expect(dead_code))]
    Code,
    /// A line, a title or an argument: as a diff, and also values that are known by their names.
    Call,
}

/// A grammar's rules for secrets, or none where they are to be revealed.
#[derive(Clone, Copy)]
pub(crate) struct Secrets<'r>(pub Option<&'r Rules>);

impl Secrets<'_> {
    /// The bytes to mask, in order and apart.
    pub fn find(self, text: &str, scope: Scope) -> Vec<Range<usize>> {
        let Some(rules) = self.0 else {
            return Vec::new();
        };
        let mut found = url::passwords(text);
        if scope != Scope::Output {
            for password in &mut found {
                password.end = password.start + literal(&text[password.clone()]).len();
            }
        }
        found.extend(shaped::tokens(text, rules.words(WordList::SecretPrefixes)));
        found.extend(shaped::private_keys(text));
        if scope == Scope::Call && text.contains(['=', ':', '-']) {
            found.extend(named::values(text, rules));
            found.extend(named::flag_passwords(text, rules));
        }
        merged(found)
    }

    pub fn mask(self, text: &str, scope: Scope) -> Cow<'_, str> {
        masked(text, &self.find(text, scope))
    }

    /// A name from outside, as a line shows it.
    pub fn name(self, text: &str) -> String {
        marked_on_one_line(&self.mask(text, Scope::Call)).into_owned()
    }

    /// The text without the passwords and the queries of its URLs, which a folded line never needs.
    pub fn without_queries(self, text: &str) -> Cow<'_, str> {
        match self.0 {
            Some(_) => url::without_secrets(text),
            None => text.into(),
        }
    }
}

#[cfg(feature = "cards")]
impl Secrets<'_> {
    /// Whether an argument of this name holds a secret.
    pub fn is_name(self, name: &str) -> bool {
        self.0.is_some_and(|rules| named::is_secret(name, rules))
    }

    /// For a text that is known to be a URL, and so needs no scheme.
    pub fn mask_address(self, address: &str) -> Cow<'_, str> {
        masked(address, self.0.and(url::password_of(address)).as_slice())
    }

    /// Masks the one kind of secret that can't be found a line at a time.
    #[cfg(feature = "terminal")]
    pub fn mask_private_keys(self, text: &str) -> Cow<'_, str> {
        masked(
            text,
            &self
                .0
                .map(|_| shaped::private_keys(text))
                .unwrap_or_default(),
        )
    }
}

pub(super) fn masked<'t>(text: &'t str, secrets: &[Range<usize>]) -> Cow<'t, str> {
    if secrets.is_empty() {
        return text.into();
    }
    let (mut shown, mut done) = (String::with_capacity(text.len()), 0);
    for secret in secrets {
        shown.extend([&text[done..secret.start], MASK]);
        done = secret.end;
    }
    (shown + &text[done..]).into()
}

fn merged(mut found: Vec<Range<usize>>) -> Vec<Range<usize>> {
    found.retain(|secret| !secret.is_empty());
    found.sort_by_key(|secret| secret.start);
    let mut apart: Vec<Range<usize>> = Vec::new();
    for secret in found {
        match apart.last_mut() {
            Some(last) if secret.start <= last.end => last.end = last.end.max(secret.end),
            _ => apart.push(secret),
        }
    }
    apart
}

/// The start of a text, up to white space, a quote or any shell syntax.
fn literal(text: &str) -> &str {
    let ends = |c: char| c.is_whitespace() || is_invisible(c) || "\"'`;&|<>(){}$\\".contains(c);
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// Each longest run of ASCII characters that pass a test, and where it starts.
fn runs(text: &str, belongs: fn(u8) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let mut start = end + bytes[end..].iter().position(|&byte| belongs(byte))?;
        end = start
            + bytes[start..]
                .iter()
                .take_while(|&&byte| belongs(byte))
                .count();
        // In JSON text, the letter of an escape such as `\n` stands right before a word.
        if text[..start].ends_with('\\') && matches!(bytes[start], b'n' | b'r' | b't') {
            start += 1;
        }
        Some((start, &text[start..end]))
    })
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}
