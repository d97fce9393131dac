//! The values of JSON strings and numbers.

use super::parse_count;
use super::scan::{marks, unquoted};

/// By the byte after a backslash, the byte that the two stand for; or 0.
const UNESCAPED: [u8; 256] = {
    let (escaped, meant) = (b"ntrbf\"\\/", b"\n\t\r\x08\x0c\"\\/");
    let (mut table, mut index) = ([0; 256], 0);
    while index < escaped.len() {
        table[escaped[index] as usize] = meant[index];
        index += 1;
    }
    table
};

/// A quoted string's text. A faulty escape, or half a surrogate pair, becomes U+FFFD.
pub(super) fn decode(quoted: &str) -> String {
    const WORD: usize = 8;
    let source = unquoted(quoted);
    let mut rest = source.as_bytes();
    let mut text = Vec::with_capacity(rest.len() + WORD);
    loop {
        // In source code, escapes are so close that a copy of a fixed size beats one of the right size.
        while let Some(word) = rest.first_chunk::<WORD>() {
            let backslashes = marks(word, b'\\');
            text.extend_from_slice(word);
            if backslashes != 0 {
                let plain = backslashes.trailing_zeros() as usize / 8;
                text.truncate(text.len() - WORD + plain);
                rest = &rest[plain..];
                break;
            }
            rest = &rest[WORD..];
        }
        let (byte, length) = match *rest {
            [] => return String::from_utf8(text).unwrap_or_default(),
            [b'\\', escaped, ..] if UNESCAPED[usize::from(escaped)] != 0 => {
                (UNESCAPED[usize::from(escaped)], 2)
            }
            [b'\\', ..] => {
                let escape = unicode_escape(&source[source.len() - rest.len()..]);
                let (character, length) = escape.unwrap_or((char::REPLACEMENT_CHARACTER, 1));
                text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
                rest = &rest[length..];
                continue;
            }
            [plain, ..] => (plain, 1),
        };
        text.push(byte);
        rest = &rest[length..];
    }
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
