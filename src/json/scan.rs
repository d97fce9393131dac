//! Finds the structure of JSON text, and leaves its strings undecoded until they are asked for.
//!
//! Transcripts hold `NaN` and halves of surrogate pairs, and neither `serde_json` nor `jiter` takes both.
//! A property test holds this scanner equal to `serde_json` on valid JSON.

use std::borrow::Cow;

use super::find::find_near;
use super::scalar::{Number, decode};
use super::value::Json;

/// The bytes of a string that are tested at once.
const BLOCK: usize = 32;

/// The deepest that arrays and objects may nest.
const DEEPEST: usize = 256;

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
        match self {
            Self::CutShort => "JSON that is cut short".to_owned(),
            Self::TooDeep => format!("JSON that nests deeper than the limit of {DEEPEST} levels"),
            Self::Unexpected(at) => {
                let before = text.get(..at).unwrap_or(text);
                let line = first_line + before.matches('\n').count();
                let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                format!("invalid JSON at line {line}, column {column}")
            }
        }
    }
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let (value, length) = first_value(text)?;
        let rest = text[length..].trim_start();
        if rest.is_empty() {
            Ok(value)
        } else {
            Err(Fault::Unexpected(text.len() - rest.len()))
        }
    }

    /// The fields that are whole at the start of an object that is cut short.
    #[cfg(feature = "cards")]
    pub fn parse_start(text: &'a str) -> Self {
        let mut scanner = Scanner { text, at: 0 };
        let mut fields = Vec::new();
        let mut separator = b'{';
        while let Ok(field) = scanner.expect(separator).and_then(|()| scanner.field(1)) {
            // A number at the very end may have more digits to come.
            if scanner.at < text.len() || field.1.as_str().is_some() {
                fields.push(field);
            }
            separator = b',';
        }
        Self::object(fields)
    }
}

/// The value at the start of `text`, and its length.
pub(crate) fn first_value(text: &str) -> Result<(Json<'_>, usize), Fault> {
    let mut scanner = Scanner { text, at: 0 };
    Ok((scanner.value(0)?, scanner.at))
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
        if self.eat(wanted)? {
            Ok(())
        } else {
            Err(Fault::Unexpected(self.at))
        }
    }

    fn value(&mut self, depth: usize) -> Result<Json<'a>, Fault> {
        match self.peek()? {
            b'{' | b'[' if depth == DEEPEST => Err(Fault::TooDeep),
            b'{' => self.object(depth + 1),
            b'[' => self.list(depth + 1),
            b'"' => Ok(match self.string()? {
                Quoted::Plain(text) => Json::Str(text.into()),
                Quoted::Escaped(source) => Json::escaped(source),
            }),
            _ => self.word(),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Json<'a>, Fault> {
        let start = self.at;
        self.expect(b'[')?;
        let mut items = Vec::new();
        while !self.eat(b']')? {
            if !items.is_empty() {
                self.expect(b',')?;
            }
            items.push(self.value(depth)?);
        }
        Ok(Json::List {
            items,
            source: Some(&self.text[start..self.at]),
        })
    }

    fn object(&mut self, depth: usize) -> Result<Json<'a>, Fault> {
        const USUAL_FIELDS: usize = 12;
        let start = self.at;
        self.expect(b'{')?;
        let mut fields = Vec::with_capacity(USUAL_FIELDS);
        while !self.eat(b'}')? {
            if !fields.is_empty() {
                self.expect(b',')?;
            }
            fields.push(self.field(depth)?);
        }
        Ok(Json::Object {
            fields,
            source: Some(&self.text[start..self.at]),
        })
    }

    fn field(&mut self, depth: usize) -> Result<(Cow<'a, str>, Json<'a>), Fault> {
        let key = match self.string()? {
            Quoted::Plain(key) => Cow::Borrowed(key),
            Quoted::Escaped(source) => Cow::Owned(decode(source)),
        };
        self.expect(b':')?;
        Ok((key, self.value(depth)?))
    }

    fn string(&mut self) -> Result<Quoted<'a>, Fault> {
        self.expect(b'"')?;
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let first = find_near(&bytes[start..], [b'"', b'\\', b'\n']).ok_or(Fault::CutShort)?;
        let mut end = start + first;
        let has_escapes = bytes[end] == b'\\';
        if has_escapes {
            end = end_of_escaped(bytes, end + 1).ok_or(Fault::CutShort)?;
        }
        if bytes[end] == b'\n' {
            return Err(Fault::Unexpected(end));
        }
        self.at = end + 1;
        let text = &self.text[start..end];
        Ok(if has_escapes {
            Quoted::Escaped(text)
        } else {
            Quoted::Plain(text)
        })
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

/// What stands between two quotation marks.
enum Quoted<'a> {
    Plain(&'a str),
    Escaped(&'a str),
}

/// The first line break, or quotation mark that is not escaped, from `at` on. That is past a backslash.
fn end_of_escaped(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        while bytes[at - 2..].first_chunk().is_some_and(is_all_text) {
            at += BLOCK;
        }
        at += find_near(&bytes[at..], [b'"', b'\n'])?;
        let backslashes = bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\');
        if bytes[at] == b'\n' || backslashes.count().is_multiple_of(2) {
            return Some(at);
        }
        at += 1;
    }
}

/// Whether a string surely goes on through a block, given the two bytes before it too. Code is full of
/// escaped quotation marks, and without branches the compiler tests all the bytes at once.
fn is_all_text(bytes: &[u8; BLOCK + 2]) -> bool {
    let mut may_end = false;
    for at in 2..bytes.len() {
        let is_escaped = (bytes[at - 1] == b'\\') & (bytes[at - 2] != b'\\');
        may_end |= (bytes[at] == b'\n') | (bytes[at] == b'"') & !is_escaped;
    }
    !may_end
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
            let fields = proptest::collection::vec((text(), inner.clone()), 0..4);
            prop_oneof![
                proptest::collection::vec(inner, 0..4).prop_map(Value::from),
                fields.prop_map(Value::from_iter)
            ]
        })
    }

    /// Through the accessors, so that nothing passes as its own source.
    fn value(json: &Json<'_>) -> Value {
        match json {
            Json::Str(_) | Json::Escaped(_) => Value::from(json.str()),
            Json::List { items, .. } => items.iter().map(value).collect(),
            Json::Object { fields, .. } => fields
                .iter()
                .map(|(key, field)| (key.to_string(), value(field)))
                .collect(),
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
            assert!(
                matches!(Json::parse(text), Err(Fault::Unexpected(_))),
                "{text}"
            );
        }
    }
}
