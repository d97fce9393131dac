//! Secrets that are known by their own shape: tokens and private keys.

use std::ops::Range;

use memchr::memmem;
use toolfold_rules::Text;

use super::{is_word_byte, runs};

/// The fewest characters of a token after its prefix, and of a full line of a key.
const SHORTEST: usize = 16;

pub(super) fn tokens(text: &str, prefixes: &[Text]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, word) in runs(text, is_word_byte).filter(|(_, word)| word.len() >= SHORTEST) {
        let is_token = |prefix: &Text| {
            word.strip_prefix(&**prefix)
                .is_some_and(|rest| rest.len() >= SHORTEST)
        };
        if prefixes.iter().any(is_token) {
            found.push(start..start + word.len());
        } else if let Some(length) = web_token(&text[start..]) {
            found.push(start..start + length);
        }
    }
    found
}

/// The length of the JWT that a text starts with. Its first two parts are JSON objects in base64.
fn web_token(text: &str) -> Option<usize> {
    fn after_word(text: &str) -> &str {
        &text[text.bytes().take_while(|&byte| is_word_byte(byte)).count()..]
    }
    let payload = after_word(text.strip_prefix("eyJ")?).strip_prefix(".ey")?;
    let signature = after_word(payload).strip_prefix('.')?;
    Some(text.len() - after_word(signature).len())
}

/// The base64 lines of PEM keys. Other words between the markers stay, so that markers can hide no command.
pub(super) fn private_keys(text: &str) -> Vec<Range<usize>> {
    const BEGIN: &str = "-----BEGIN ";
    let mut found = Vec::new();
    if text.len() < BEGIN.len() + SHORTEST {
        return found;
    }
    for at in memmem::find_iter(text.as_bytes(), BEGIN) {
        let Some((label, rest)) = text[at + BEGIN.len()..].split_once("-----") else {
            break;
        };
        if !label.contains("PRIVATE KEY") || label.contains('\n') {
            continue;
        }
        let (offset, before) = (text.len() - rest.len(), found.len());
        let body = rest.split("-----").next().unwrap_or_default();
        for (start, run) in runs(body, |byte| {
            byte.is_ascii_alphanumeric() || b"+/=".contains(&byte)
        }) {
            let end = start + run.len();
            let ends_line = body[end..].starts_with(['\n', '\r', '\\']);
            let is_last_line = found.len() > before && ends_line;
            if run.contains(|c: char| c.is_ascii_uppercase())
                && (run.len() >= SHORTEST || is_last_line)
            {
                found.push(offset + start..offset + end);
            }
        }
    }
    found
}
