//! Finds the structure of JSON text, and leaves its strings undecoded until they are asked for.
//!
//! Most of a transcript is string content that nothing reads. `serde_json` visits each of its escapes even to
//! skip it, and refuses the half surrogate pairs that agents write. A property test holds the two equal.

use std::borrow::Cow;

use super::{Json, parse_count};

/// The deepest that arrays and objects may nest.
pub(crate) const DEEPEST: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    CutShort,
    TooDeep,
    /// The byte at this offset can't stand there.
    Unexpected(usize),
}

impl Fault {
    /// The cause, with its place in `text`, which starts on line `first_line`.
    pub fn describe(self, text: &str, first_line: usize) -> String {
        let [mut first, mut second] = [itoa::Buffer::new(); 2];
        match self {
            Self::CutShort => "JSON that is cut short".to_owned(),
            Self::TooDeep => {
                ["JSON that nests deeper than the limit of ", first.format(DEEPEST), " levels"].concat()
            }
            Self::Unexpected(at) => {
                let before = text.get(..at).unwrap_or(text);
                let line = first_line + before.bytes().filter(|&byte| byte == b'\n').count();
                let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                ["invalid JSON at line ", first.format(line), ", column ", second.format(column)].concat()
            }
        }
    }
}

/// Keys whose values are mostly kept as text, or never read.
fn is_deferred(key: &str) -> bool {
    matches!(key, "input" | "result" | "usage" | "snapshot")
}

/// The value at the start of `text`, and its length.
pub(crate) fn first_value(text: &str) -> Result<(Json<'_>, usize), Fault> {
    let mut scanner = Scanner { text, at: 0 };
    Ok((scanner.value(0, true)?, scanner.at))
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// The next byte that is no white space.
    fn peek(&mut self) -> Result<u8, Fault> {
        loop {
            match *self.text.as_bytes().get(self.at).ok_or(Fault::CutShort)? {
                b' ' | b'\n' | b'\r' | b'\t' => self.at += 1,
                byte => return Ok(byte),
            }
        }
    }

    fn eat(&mut self, wanted: u8) -> Result<bool, Fault> {
        let is_there = self.peek()? == wanted;
        self.at += usize::from(is_there);
        Ok(is_there)
    }

    fn expect(&mut self, wanted: u8) -> Result<(), Fault> {
        if self.eat(wanted)? { Ok(()) } else { Err(Fault::Unexpected(self.at)) }
    }

    /// Unless `is_kept`, the value is only checked.
    fn value(&mut self, depth: usize, is_kept: bool) -> Result<Json<'a>, Fault> {
        match self.peek()? {
            b'{' | b'[' if depth == DEEPEST => Err(Fault::TooDeep),
            b'{' => self.object(depth + 1, is_kept),
            b'[' => self.list(depth + 1, is_kept),
            b'"' => {
                let (quoted, has_escapes) = self.string()?;
                Ok(if has_escapes && is_kept {
                    Json::deferred(quoted)
                } else {
                    Json::Str(unquoted(quoted).into())
                })
            }
            _ => self.word(),
        }
    }

    fn list(&mut self, depth: usize, is_kept: bool) -> Result<Json<'a>, Fault> {
        self.at += 1;
        let mut items = Vec::new();
        let mut is_first = true;
        while !self.eat(b']')? {
            if !std::mem::take(&mut is_first) {
                self.expect(b',')?;
            }
            let item = self.value(depth, is_kept)?;
            if is_kept {
                items.push(item);
            }
        }
        Ok(Json::List(items))
    }

    fn object(&mut self, depth: usize, is_kept: bool) -> Result<Json<'a>, Fault> {
        self.at += 1;
        // Room for a record's fields, or for those of what is inside one.
        let mut fields = Vec::with_capacity(if !is_kept {
            0
        } else if depth == 1 {
            16
        } else {
            6
        });
        let mut is_first = true;
        while !self.eat(b'}')? {
            if !std::mem::take(&mut is_first) {
                self.expect(b',')?;
            }
            if self.peek()? != b'"' {
                return Err(Fault::Unexpected(self.at));
            }
            let (quoted, has_escapes) = self.string()?;
            let key = if has_escapes { Cow::Owned(decode(quoted)) } else { Cow::Borrowed(unquoted(quoted)) };
            self.expect(b':')?;
            let is_deferred = matches!(self.peek()?, b'{' | b'[') && is_deferred(&key);
            let start = self.at;
            let value = self.value(depth, is_kept && !is_deferred)?;
            if is_kept {
                fields.push((
                    key,
                    if is_deferred { Json::deferred(&self.text[start..self.at]) } else { value },
                ));
            }
        }
        Ok(Json::Object(fields))
    }

    /// The string with its quotation marks, and whether it has an escape.
    fn string(&mut self) -> Result<(&'a str, bool), Fault> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let mut end = start + 1 + next_special(&bytes[start + 1..]).ok_or(Fault::CutShort)?;
        let has_escapes = bytes[end] == b'\\';
        if has_escapes {
            end = end_of_escaped(bytes, end).ok_or(Fault::CutShort)?;
        }
        self.at = end + 1;
        if bytes[end] == b'"' {
            Ok((&self.text[start..=end], has_escapes))
        } else {
            Err(Fault::Unexpected(end))
        }
    }

    fn word(&mut self) -> Result<Json<'a>, Fault> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let length = rest
            .bytes()
            .position(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'+' | b'.'));
        let word = &rest[..length.unwrap_or(rest.len())];
        self.at += word.len();
        Ok(match word {
            "null" => Json::Null,
            "true" => Json::Bool(true),
            "false" => Json::Bool(false),
            _ if Number::parse(word).is_some() => Json::Number(word.into()),
            _ if length.is_none() => return Err(Fault::CutShort),
            _ => return Err(Fault::Unexpected(start)),
        })
    }
}

fn unquoted(quoted: &str) -> &str {
    &quoted[1..quoted.len() - 1]
}

/// The first quotation mark, backslash or line break, eight bytes at a time: most strings are short.
fn next_special(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        let zeros = |byte: u8| {
            let differences = u64::from_le_bytes(*word) ^ (ONES * u64::from(byte));
            differences.wrapping_sub(ONES) & !differences & (ONES << 7)
        };
        let found = zeros(b'"') | zeros(b'\\') | zeros(b'\n');
        if found != 0 {
            return Some(index * 8 + found.trailing_zeros() as usize / 8);
        }
    }
    rest.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'\n')).map(|at| bytes.len() - rest.len() + at)
}

/// The first line break or unescaped quotation mark from `at` on, which is at least 1.
fn end_of_escaped(bytes: &[u8], mut at: usize) -> Option<usize> {
    const BLOCK: usize = 32;
    let is_end = |at: usize| match bytes[at] {
        b'"' => bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count().is_multiple_of(2),
        byte => byte == b'\n',
    };
    at += 1;
    while at < bytes.len() {
        // Without branches, so that it compiles to vector instructions. `\"` alone ends nothing.
        let may_end = bytes[at - 2..].first_chunk::<{ BLOCK + 2 }>().is_none_or(|block| {
            let is_candidate = |i: usize| {
                (block[i + 2] == b'\n')
                    | (block[i + 2] == b'"') & ((block[i + 1] != b'\\') | (block[i] == b'\\'))
            };
            (0..BLOCK).fold(false, |any, i| any | is_candidate(i))
        });
        let end = may_end.then(|| (at..bytes.len().min(at + BLOCK)).find(|&at| is_end(at))).flatten();
        if end.is_some() {
            return end;
        }
        at += BLOCK;
    }
    None
}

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
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::Value;

    use super::*;

    fn any_value() -> impl Strategy<Value = Value> {
        let text = || "[a\"\\\\\n\t/é😀\u{1} ]{0,90}";
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            text().prop_map(Value::from)
        ];
        leaf.prop_recursive(3, 24, 4, move |inner| {
            let fields = proptest::collection::vec(
                (prop_oneof![Just("input".to_owned()), text()], inner.clone()),
                0..4,
            );
            prop_oneof![
                proptest::collection::vec(inner, 0..4).prop_map(Value::from),
                fields.prop_map(Value::from_iter)
            ]
        })
    }

    /// Through the accessors, so that nothing passes as its own source.
    fn value(json: &Json<'_>) -> Value {
        match json.resolved() {
            Json::Str(text) => Value::from(&**text),
            Json::List(items) => items.iter().map(value).collect(),
            Json::Object(fields) => {
                fields.iter().map(|(key, field)| (key.to_string(), value(field))).collect()
            }
            plain => serde_json::from_str(&plain.to_string()).unwrap(),
        }
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn it_reads_what_serde_json_reads_and_sees_every_cut(expected in any_value(), cut in any::<prop::sample::Index>()) {
            let expected = Value::from([expected]);
            for text in [format!("{expected}"), format!("{expected:#}").replace('😀', "\\ud83d\\uDE00").replace('/', "\\/")] {
                prop_assert_eq!(&value(&Json::parse(&text).unwrap()), &expected);
                let start = text.get(..cut.index(text.len()));
                prop_assert!(start.is_none_or(|start| Json::parse(start).err() == Some(Fault::CutShort)));
            }
        }
    }

    #[test]
    fn it_refuses_what_has_no_structure() {
        for text in [
            "[1,]",
            "[1 2]",
            "{\"a\" 1}",
            "{\"a\":1,}",
            "{1:1}",
            "[nul]",
            "[1.e]",
            "[\"a\nb\"]",
            "[\"\\\nb\"]",
            "[] x",
            "{\"input\":[}",
        ] {
            assert!(matches!(Json::parse(text), Err(Fault::Unexpected(_))), "{text}");
        }
    }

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
