//! The values of JSON strings and numbers.

use super::find::find_near;

/// The text of what stood between two quotation marks. A faulty escape, or half a surrogate pair, becomes U+FFFD.
pub(super) fn decode(source: &str) -> String {
    let mut text = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(distance) = find_near(rest.as_bytes(), [b'\\']) {
        let (before, escape) = rest.split_at(distance);
        text.push_str(before);
        let length = match escape.as_bytes().get(1) {
            // Nearly all escapes are these two, and a constant is pushed much sooner than a variable.
            Some(b'n') => push(&mut text, ('\n', 2)),
            Some(b'"') => push(&mut text, ('"', 2)),
            _ => push(&mut text, rare_escape(escape)),
        };
        rest = &escape[length..];
    }
    text + rest
}

#[inline]
fn push(text: &mut String, (character, length): (char, usize)) -> usize {
    text.push(character);
    length
}

/// The character of an escape, and its length.
#[cold]
fn rare_escape(text: &str) -> (char, usize) {
    match text.as_bytes().get(1) {
        Some(b't') => ('\t', 2),
        Some(b'r') => ('\r', 2),
        Some(b'b') => ('\x08', 2),
        Some(b'f') => ('\x0c', 2),
        Some(&same @ (b'\\' | b'/')) => (same.into(), 2),
        _ => unicode_escape(text).unwrap_or((char::REPLACEMENT_CHARACTER, 1)),
    }
}

/// The character of a `\u` escape or of a pair of them, and its length.
fn unicode_escape(text: &str) -> Option<(char, usize)> {
    const LENGTH: usize = 6;
    let unit = |at: usize| {
        let digits = text.get(at..at + LENGTH)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16).ok()
    };
    let units = [unit(0)?].into_iter().chain(unit(LENGTH));
    Some(match char::decode_utf16(units).next()? {
        Ok(character) => (character, character.len_utf16() * LENGTH),
        Err(_) => (char::REPLACEMENT_CHARACTER, LENGTH),
    })
}

/// Digits as a number, saturating.
pub(crate) fn parse_count(digits: &str) -> Option<u64> {
    let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| digits.parse().unwrap_or(u64::MAX))
}

/// A number's sign and whole part.
pub(super) struct Number {
    pub is_negative: bool,
    /// Saturating.
    pub magnitude: u64,
}

impl Number {
    pub fn parse(word: &str) -> Option<Self> {
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let magnitude = match parse_count(unsigned) {
            Some(whole) => whole,
            None => unsigned.parse::<f64>().ok()? as u64,
        };
        Some(Self {
            is_negative: word.starts_with('-'),
            magnitude,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faulty_escapes_are_replaced() {
        assert_eq!(
            decode(r"\uDE00 \ud83d\ud83d\ude00 \\ud83d \u00é \q"),
            "\u{fffd} \u{fffd}😀 \\ud83d \u{fffd}u00é \u{fffd}q"
        );
    }

    #[test]
    fn numbers_keep_their_whole_part() {
        for (word, magnitude) in [
            ("12.9", 12),
            ("1.25E+3", 1250),
            ("125e-2", 1),
            ("5e-9", 0),
            ("1e999", u64::MAX),
            ("-7", 7),
        ] {
            assert_eq!(Number::parse(word).unwrap().magnitude, magnitude, "{word}");
        }
    }
}
