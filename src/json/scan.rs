//! Finds the structure of JSON text, and leaves its strings undecoded until they are asked for.
//!
//! Most of a transcript is string content that nothing reads. `serde_json` visits each of its escapes even to
//! skip it, and refuses the half surrogate pairs that agents write. A property test holds the two equal.

use std::borrow::Cow;

use super::Json;
use super::scalar::{Number, decode};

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
            // Python writes the other three for numbers that JSON has no word for.
            "null" | "NaN" | "Infinity" | "-Infinity" => Json::Null,
            "true" => Json::Bool(true),
            "false" => Json::Bool(false),
            _ if Number::parse(word).is_some() => Json::Number(word.into()),
            _ if length.is_none() => return Err(Fault::CutShort),
            _ => return Err(Fault::Unexpected(start)),
        })
    }
}

pub(super) fn unquoted(quoted: &str) -> &str {
    &quoted[1..quoted.len() - 1]
}

/// A word whose lowest set bit is in the first of these bytes that is `wanted`; or 0.
#[inline]
pub(super) fn marks(bytes: &[u8; 8], wanted: u8) -> u64 {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let differences = u64::from_le_bytes(*bytes) ^ (ONES * u64::from(wanted));
    differences.wrapping_sub(ONES) & !differences & (ONES << 7)
}

/// The first quotation mark, backslash or line break, eight bytes at a time: most strings are short.
fn next_special(bytes: &[u8]) -> Option<usize> {
    let (words, rest) = bytes.as_chunks();
    for (index, word) in words.iter().enumerate() {
        let found = marks(word, b'"') | marks(word, b'\\') | marks(word, b'\n');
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
}
