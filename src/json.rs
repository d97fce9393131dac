//! A forgiving, borrowed view of JSON. A missing or mistyped field reads as absent, never as an error.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    Whole(u64),
    Negative(i64),
    Float(f64),
    Str(Cow<'a, str>),
    List(Vec<Json<'a>>),
    /// In source order. Of two equal keys, the last holds.
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
    Deferred(Box<Deferred<'a>>),
}

/// A value that is parsed only if someone looks inside it.
pub(crate) struct Deferred<'a> {
    source: &'a str,
    parsed: OnceCell<Json<'a>>,
}

/// Keys whose values are mostly large, and mostly kept as text or never read.
fn is_deferred(key: &str) -> bool {
    matches!(
        key,
        "input" | "result" | "file" | "stdout" | "originalFile" | "usage" | "signature" | "snapshot"
    )
}

impl<'a> Json<'a> {
    /// Parses text that [`mend_surrogates`] has seen.
    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn resolved(&self) -> &Self {
        match self {
            Self::Deferred(deferred) => {
                deferred.parsed.get_or_init(|| Self::parse(deferred.source).unwrap_or(Self::Null))
            }
            other => other,
        }
    }

    pub fn get(&self, key: &str) -> &Self {
        self.fields().iter().rfind(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    /// The first of `keys` that has a value.
    pub fn any<K: AsRef<str>>(&self, keys: &[K]) -> &Self {
        keys.iter().map(|key| self.get(key.as_ref())).find(|value| value.is_some()).unwrap_or(&Self::Null)
    }

    pub fn is_some(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Deferred(deferred) => deferred.source != "null",
            _ => true,
        }
    }

    pub fn is_object(&self) -> bool {
        matches!(self.resolved(), Self::Object(_))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.resolved(), Self::List(_))
    }

    pub fn fields(&self) -> &[(Cow<'a, str>, Self)] {
        if let Self::Object(fields) = self.resolved() { fields } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self.resolved() { items } else { &[] }
    }

    /// A list's items, or any other value as a list of one.
    pub fn each(&self) -> &[Self] {
        match self.resolved() {
            Self::List(items) => items,
            Self::Null => &[],
            one => std::slice::from_ref(one),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Deferred(deferred) if !deferred.source.starts_with('"') => None,
            _ => {
                if let Self::Str(text) = self.resolved() {
                    Some(text)
                } else {
                    None
                }
            }
        }
    }

    /// The string, or `""`.
    pub fn str(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// A string that isn't empty, or a whole number's digits: what can serve as a name or an id.
    pub fn name(&self) -> Option<Cow<'_, str>> {
        match self.resolved() {
            Self::Str(text) if !text.is_empty() => Some(Cow::Borrowed(text)),
            Self::Whole(number) => Some(itoa::Buffer::new().format(*number).to_owned().into()),
            _ => None,
        }
    }

    pub fn owned(&self) -> Option<Cow<'static, str>> {
        self.name().map(|name| name.into_owned().into())
    }

    pub fn is_true(&self) -> bool {
        matches!(self.resolved(), Self::Bool(true) | Self::Whole(1))
            || self.str().eq_ignore_ascii_case("true")
    }

    /// A number from zero up, saturating.
    pub fn count(&self) -> Option<u64> {
        match self.resolved() {
            Self::Whole(number) => Some(*number),
            Self::Float(number) if *number >= 0.0 => Some(*number as u64),
            Self::Str(text) => parse_count(text.trim()),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i64> {
        match self.resolved() {
            Self::Negative(number) => Some(*number),
            Self::Float(number) => Some(*number as i64),
            Self::Str(text) => text.trim().parse().ok(),
            _ => self.count().map(|count| i64::try_from(count).unwrap_or(i64::MAX)),
        }
    }

    /// The text of a value under a deferred key, as it was written.
    pub fn source(&self) -> Option<&'a str> {
        if let Self::Deferred(deferred) = self { Some(deferred.source) } else { None }
    }
}

/// Digits as a number, saturating.
pub(crate) fn parse_count(digits: &str) -> Option<u64> {
    let add =
        |total: u64, digit: char| Some(total.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty())
}

/// Replaces each escaped half of a surrogate pair that stands alone, which `serde_json` refuses, by
/// `\ufffd`. Text that is cut within a possible pair is left for when the rest has come.
pub(crate) fn mend_surrogates(text: Cow<'_, str>) -> Cow<'_, str> {
    const ESCAPE: usize = 6;
    // Such escapes are rare, and this search is faster than a walk over all the others.
    if cfg!(not(target_family = "wasm")) && !text.contains("\\u") {
        return text;
    }
    let bytes = text.as_bytes();
    // For the escape of a surrogate, whether it is the first of a pair.
    let half_at = |at: usize| match bytes.get(at..at + ESCAPE)? {
        [b'\\', b'u', b'd' | b'D', digits @ ..]
            if digits.iter().all(u8::is_ascii_hexdigit) && digits[0] >= b'8' =>
        {
            Some(digits[0].to_ascii_lowercase() < b'c')
        }
        _ => None,
    };
    let (mut mended, mut copied, mut next) = (String::new(), 0, 0);
    for at in memchr::memchr_iter(b'\\', bytes) {
        if at < next {
            continue;
        }
        next = at + 2;
        let rest = bytes.get(at + ESCAPE..).unwrap_or_default();
        match half_at(at) {
            Some(true) if half_at(at + ESCAPE) == Some(false) => next = at + 2 * ESCAPE,
            Some(true) if rest.len() < ESCAPE && !rest.contains(&b'"') => {}
            Some(_) => {
                mended.extend([&text[copied..at], "\\ufffd"]);
                copied = at + ESCAPE;
            }
            None => {}
        }
    }
    if copied == 0 { text } else { (mended + &text[copied..]).into() }
}

struct JsonVisitor;

macro_rules! visit {
    ($($method:ident($value:ident: $type:ty) => $json:expr;)+) => {$(
        fn $method<E>(self, $value: $type) -> Result<Self::Value, E> {
            Ok($json)
        }
    )+};
}

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit! {
        visit_bool(value: bool) => Json::Bool(value);
        visit_u64(value: u64) => Json::Whole(value);
        visit_i64(value: i64) => Json::Negative(value);
        visit_f64(value: f64) => Json::Float(value);
        visit_str(value: &str) => Json::Str(Cow::Owned(value.to_owned()));
        visit_borrowed_str(value: &'de str) => Json::Str(Cow::Borrowed(value));
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Json::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(Json::Str(key)) = source.next_key()? {
            let value = if is_deferred(&key) {
                let source = source.next_value::<&RawValue>()?.get();
                Json::Deferred(Box::new(Deferred { source, parsed: OnceCell::new() }))
            } else {
                source.next_value()?
            };
            fields.push((key, value));
        }
        Ok(Json::Object(fields))
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

impl serde::Serialize for Json<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(value) => value.serialize(out),
            Self::Whole(value) => value.serialize(out),
            Self::Negative(value) => value.serialize(out),
            Self::Float(value) => value.serialize(out),
            Self::Str(value) => value.serialize(out),
            Self::List(items) => out.collect_seq(items),
            Self::Object(fields) => out.collect_map(fields.iter().map(|(key, value)| (key, value))),
            // As written: each deferred value may nest to the parser's limit again.
            Self::Deferred(deferred) => {
                serde_json::from_str::<&RawValue>(deferred.source).ok().serialize(out)
            }
        }
    }
}

impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.source() {
            Some(source) => f.write_str(source),
            None => f.write_str(&serde_json::to_string(self).unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced() {
        for (text, mended) in [
            (r#""\ud83d""#, r#""\ufffd""#),
            (r#""\uDE00 \ud83d\ud83d\ude00""#, r#""\ufffd \ufffd\ud83d\ude00""#),
            (r#""\\ud83d \u00e9""#, r#""\\ud83d \u00e9""#),
            (r#""\ud83d\ud"#, r#""\ud83d\ud"#),
        ] {
            assert_eq!(mend_surrogates(text.into()), mended);
        }
    }
}
