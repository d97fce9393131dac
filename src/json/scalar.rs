//! The values of JSON strings and numbers.

use super::parse_count;
use super::scan::{next_special, unquoted};

/// A quoted string's text. A faulty escape, or half a surrogate pair, becomes U+FFFD.
pub(super) fn decode(quoted: &str) -> String {
    let mut rest = unquoted(quoted);
    let mut text = String::with_capacity(rest.len());
    while let Some(at) = next_special(rest.as_bytes()) {
        text.push_str(&rest[..at]);
        let (character, length) = match rest.as_bytes().get(at + 1) {
            Some(b'n') => ('\n', 2),
            Some(b't') => ('\t', 2),
            Some(b'r') => ('\r', 2),
            Some(b'b') => ('\u{8}', 2),
            Some(b'f') => ('\u{c}', 2),
            Some(&plain @ (b'"' | b'\\' | b'/')) => (plain.into(), 2),
            _ => unicode_escape(&rest[at..]).unwrap_or((char::REPLACEMENT_CHARACTER, 1)),
        };
        text.push(character);
        rest = &rest[at + length..];
    }
    text + rest
}

fn unicode_escape(text: &str) -> Option<(char, usize)> {
    const LENGTH: usize = 6;
    let unit = |at: usize| {
        let digits = text.get(at..at + LENGTH)?.strip_prefix("\\u")?;
        digits.chars().try_fold(0, |unit: u16, digit| Some(unit << 4 | digit.to_digit(16)? as u16))
    };
    let character = char::decode_utf16([unit(0)?].into_iter().chain(unit(LENGTH))).next()?;
    Some(character.map_or((char::REPLACEMENT_CHARACTER, LENGTH), |character| {
        (character, character.len_utf16() * LENGTH)
    }))
}

/// A number's sign and whole part. Nothing here needs a fraction, and parsing floats takes large tables.
pub(super) struct Number {
    pub is_negative: bool,
    /// Saturating.
    pub magnitude: u64,
}

impl Number {
    pub fn parse(word: &str) -> Option<Self> {
        let unsigned = word.strip_prefix('-').unwrap_or(word);
        let is_negative = unsigned.len() < word.len();
        if let Some(magnitude) = parse_count(unsigned) {
            return Some(Self { is_negative, magnitude });
        }
        let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        let shift = parse_count(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?.min(400) as usize;
        parse_count(whole).and(parse_count(fraction))?;
        let length =
            if exponent.starts_with('-') { whole.len().saturating_sub(shift) } else { whole.len() + shift };
        let digits: String = "0"
            .chars()
            .chain(whole.chars())
            .chain(fraction.chars())
            .chain(std::iter::repeat('0'))
            .take(length + 1)
            .collect();
        Some(Self { is_negative, magnitude: parse_count(&digits)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faulty_escapes_are_replaced() {
        assert_eq!(
            decode(r#""\uDE00 \ud83d\ud83d\ude00 \\ud83d \u00é \q""#),
            "\u{fffd} \u{fffd}😀 \\ud83d \u{fffd}u00é \u{fffd}q"
        );
    }

    #[test]
    fn numbers_keep_their_whole_part() {
        for (word, magnitude) in
            [("12.9", 12), ("1.25E+3", 1250), ("125e-2", 1), ("5e-9", 0), ("1e999", u64::MAX), ("-7", 7)]
        {
            assert_eq!(Number::parse(word).unwrap().magnitude, magnitude, "{word}");
        }
    }
}
