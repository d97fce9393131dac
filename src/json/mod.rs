//! A forgiving, borrowed view of JSON. A missing or mistyped field reads as absent, never as an error.

mod scalar;
mod scan;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use self::scalar::Number;
pub(crate) use self::scan::{Fault, first_value};

pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    /// As it was written.
    Number(Cow<'a, str>),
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

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let (value, length) = first_value(text)?;
        let rest = text[length..].trim_start();
        if rest.is_empty() { Ok(value) } else { Err(Fault::Unexpected(text.len() - rest.len())) }
    }

    pub fn number(number: impl itoa::Integer) -> Self {
        Self::Number(itoa::Buffer::new().format(number).to_owned().into())
    }

    fn deferred(source: &'a str) -> Self {
        Self::Deferred(Box::new(Deferred { source, parsed: OnceCell::new() }))
    }

    pub fn resolved(&self) -> &Self {
        let Self::Deferred(deferred) = self else { return self };
        deferred.parsed.get_or_init(|| match deferred.source.starts_with('"') {
            true => Self::Str(scalar::decode(deferred.source).into()),
            false => Self::parse(deferred.source).unwrap_or(Self::Null),
        })
    }

    pub fn get(&self, key: &str) -> &Self {
        self.fields().iter().rfind(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    /// The first of `keys` that has a value.
    pub fn any<K: AsRef<str>>(&self, keys: &[K]) -> &Self {
        keys.iter().map(|key| self.get(key.as_ref())).find(|value| value.is_some()).unwrap_or(&Self::Null)
    }

    pub fn is_some(&self) -> bool {
        !matches!(self, Self::Null)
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

    /// The one of `words` that this is, but for case and surrounding space; or else `""`.
    pub fn one_of(&self, words: &[&'static str]) -> &'static str {
        words.iter().find(|word| word.eq_ignore_ascii_case(self.str().trim())).unwrap_or(&"")
    }

    /// A string that isn't empty, or a number's digits: what can serve as a name or an id.
    pub fn name(&self) -> Option<Cow<'_, str>> {
        self.scalar().filter(|text| !text.is_empty()).map(Cow::Borrowed)
    }

    /// A string or a number, as text.
    pub fn scalar(&self) -> Option<&str> {
        if let Self::Number(digits) = self { Some(digits) } else { self.as_str() }
    }

    pub fn owned(&self) -> Option<Cow<'static, str>> {
        self.name().map(|name| name.into_owned().into())
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
            || self.scalar().is_some_and(|text| text == "1" || text.eq_ignore_ascii_case("true"))
    }

    /// A number from zero up, saturating.
    pub fn count(&self) -> Option<u64> {
        Number::parse(self.scalar()?.trim())
            .filter(|number| !number.is_negative)
            .map(|number| number.magnitude)
    }

    pub fn integer(&self) -> Option<i64> {
        let Number { is_negative, magnitude } = Number::parse(self.scalar()?.trim())?;
        Some(i64::try_from(magnitude).unwrap_or(i64::MAX) * if is_negative { -1 } else { 1 })
    }

    /// The text of a deferred value, as it was written.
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

impl fmt::Display for Json<'_> {
    /// On one line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(digits) => f.write_str(digits),
            Self::Str(text) => f.write_str(&quoted(text)),
            Self::List(items) => {
                f.write_str("[")?;
                items.iter().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))?;
                f.write_str("]")
            }
            Self::Object(fields) => {
                f.write_str("{")?;
                fields.iter().enumerate().try_for_each(|(index, (key, value))| {
                    write!(f, "{}{}:{value}", comma(index), quoted(key))
                })?;
                f.write_str("}")
            }
            Self::Deferred(_) => self.resolved().fmt(f),
        }
    }
}
