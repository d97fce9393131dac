//! Tokens, which are known by their own shape.

use std::ops::Range;

use toolfold_rules::{Alphabet, Rules, Shape, WordList};

use super::{follows_escaped_space, is_word_byte};

/// The fewest characters after one of an application's `prefixes`.
const SHORTEST: usize = 16;
/// A long run of words is no token, and is not read to its end from each prefix in it.
const LONGEST_MIXED: usize = 64;
/// The first two parts of a JWT are JSON objects in base64.
const JWT: Shape<'static> = Shape {
    prefix: "eyJ",
    alphabet: Alphabet::Dotted,
    least: SHORTEST,
};

/// A shape's prefix, and all that follows it in its alphabet.
struct Candidate {
    range: Range<usize>,
    is_token: bool,
}

pub(crate) fn find(text: &str, rules: &Rules) -> Vec<Range<usize>> {
    if text.len() < SHORTEST {
        return Vec::new();
    }
    let tokens = candidates(text, rules)
        .into_iter()
        .filter(|candidate| candidate.is_token);
    tokens.map(|token| token.range).collect()
}

/// Where a token may start, of which a word has only the beginning so far.
#[cfg(feature = "cards")]
pub(super) fn unfinished(word: &str, rules: &Rules) -> Option<usize> {
    let end = word.trim_end_matches(['.', '\\']).len();
    let mut all = candidates(word, rules).into_iter();
    let first = all.find(|candidate| candidate.range.end >= end)?;
    (!first.is_token).then_some(first.range.start)
}

fn candidates(text: &str, rules: &Rules) -> Vec<Candidate> {
    let (bytes, mut found) = (text.as_bytes(), Vec::new());
    let (mut token_end, mut jwt_end) = (0, 0);
    for at in 0..bytes.len() {
        if at < token_end || !bytes[at].is_ascii_graphic() || !may_start(&bytes[..at]) {
            continue;
        }
        let own = |list| {
            let entries = rules.words(list).iter();
            entries.filter(|entry| entry.as_bytes().first() == Some(&bytes[at]))
        };
        let prefixes = own(WordList::SecretPrefixes).map(|prefix| Shape {
            prefix,
            alphabet: Alphabet::Url,
            least: SHORTEST,
        });
        let shapes = own(WordList::SecretShapes).filter_map(|entry| Shape::parse(entry));
        for shape in shapes.chain(prefixes).chain((at >= jwt_end).then_some(JWT)) {
            let Some(mut candidate) = candidate(bytes, at, shape) else {
                continue;
            };
            if shape == JWT {
                jwt_end = candidate.range.end;
                let mut parts = text[candidate.range.clone()].split('.').skip(1);
                candidate.is_token &= parts.next().is_some_and(|part| part.starts_with("ey"))
                    && parts.next().is_some();
            }
            if candidate.is_token {
                token_end = token_end.max(candidate.range.end);
            }
            found.push(candidate);
        }
    }
    found
}

/// No word is this long and has both cases and a digit.
fn is_random(part: &[u8]) -> bool {
    let kinds = [
        u8::is_ascii_uppercase,
        u8::is_ascii_lowercase,
        u8::is_ascii_digit,
    ];
    part.len() >= 10 && kinds.iter().all(|kind| part.iter().any(kind))
}

/// A token starts no further into a word than after `%20`, `\n`, a short flag or a colour.
fn may_start(before: &[u8]) -> bool {
    match before {
        [.., last] if !last.is_ascii_alphanumeric() => true,
        [] | [.., b'%', b'0'..=b'9', _] | [b'-', _] | [.., b' ' | b'"' | b'\'', b'-', _] => true,
        [colour @ .., b'm' | b'K'] => {
            let mut earlier = colour.iter().rev();
            earlier.find(|byte| !byte.is_ascii_digit() && **byte != b';') == Some(&b'[')
        }
        _ => follows_escaped_space(before),
    }
}

fn candidate(bytes: &[u8], start: usize, shape: Shape<'_>) -> Option<Candidate> {
    // Markdown may have a backslash before any sign.
    let after = |at: usize, suits: &mut dyn FnMut(u8) -> bool| match bytes[at..] {
        [b'\\', sign @ (b'_' | b'-' | b'.' | b'+'), ..] if suits(sign) => Some(at + 2),
        [byte, ..] if suits(byte) => Some(at + 1),
        _ => None,
    };
    let run = |mut at: usize, suits: &mut dyn FnMut(u8) -> bool| {
        let mut count = 0;
        while let Some(next) = after(at, suits) {
            (at, count) = (next, count + 1);
        }
        (at, count)
    };
    let body = shape
        .prefix
        .bytes()
        .try_fold(start, |at, wanted| after(at, &mut |byte| byte == wanted))?;
    let mut looked_at = 0..LONGEST_MIXED;
    let is_mixed = shape.alphabet == Alphabet::Mixed;
    let (mut end, count) = run(body, &mut |byte| {
        shape.alphabet.has(byte) && (!is_mixed || looked_at.next().is_some())
    });
    let mut parts = bytes[body..end].split(|byte| b"_-".contains(byte));
    let mut is_token = count >= shape.least && (!is_mixed || parts.any(is_random));
    if shape.alphabet == Alphabet::Capitals {
        is_token &= count == shape.least
            && !bytes
                .get(end)
                .is_some_and(|&next| next.is_ascii_alphanumeric());
    } else if is_token {
        end = run(end, &mut is_word_byte).0;
    }
    // A full stop may end the sentence.
    while end > body && matches!(bytes[end - 1], b'.' | b'\\') {
        end -= 1;
    }
    Some(Candidate {
        // The address of a webhook says where a call goes.
        range: if shape.prefix.ends_with('/') {
            body
        } else {
            start
        }..end,
        is_token,
    })
}
