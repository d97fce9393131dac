//! The tree, and its forgiving accessors.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use super::scalar::{Number, decode};

pub(crate) type Fields<'a> = Vec<(Cow<'a, str>, Json<'a>)>;

#[derive(Clone)]
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    /// As it was written.
    Number(Cow<'a, str>),
    Str(Cow<'a, str>),
    /// A string with escapes, which is decoded only if someone reads it.
    Escaped(Box<Escaped<'a>>),
    List {
        items: Vec<Json<'a>>,
        source: Option<&'a str>,
    },
    /// In source order. Of two equal keys, the last holds.
    Object {
        fields: Fields<'a>,
        source: Option<&'a str>,
    },
}

#[derive(Clone)]
pub(crate) struct Escaped<'a> {
    source: &'a str,
    decoded: OnceCell<String>,
}

impl<'a> Json<'a> {
    pub fn number(number: impl itoa::Integer) -> Self {
        Self::Number(itoa::Buffer::new().format(number).to_owned().into())
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::List {
            items,
            source: None,
        }
    }

    pub fn object(fields: Fields<'a>) -> Self {
        Self::Object {
            fields,
            source: None,
        }
    }

    pub(super) fn escaped(source: &'a str) -> Self {
        Self::Escaped(Box::new(Escaped {
            source,
            decoded: OnceCell::new(),
        }))
    }

    pub fn to_static(&self) -> Json<'static> {
        match self {
            Self::Null => Json::Null,
            Self::Bool(value) => Json::Bool(*value),
            Self::Number(digits) => Json::Number(digits.to_string().into()),
            Self::Str(_) | Self::Escaped(_) => Json::Str(self.str().to_owned().into()),
            Self::List { items, .. } => Json::list(items.iter().map(Self::to_static).collect()),
            Self::Object { fields, .. } => Json::object(
                fields
                    .iter()
                    .map(|(key, value)| (key.to_string().into(), value.to_static()))
                    .collect(),
            ),
        }
    }

    /// What these keys or indices lead to.
    pub fn at(&self, path: &[impl AsRef<str>]) -> &Self {
        let mut value = self;
        for step in path {
            value = match value {
                Self::List { items, .. } => {
                    let index = step.as_ref().parse::<usize>().ok();
                    index
                        .and_then(|index| items.get(index))
                        .unwrap_or(&Self::Null)
                }
                _ => value.get(step.as_ref()),
            };
        }
        value
    }

    pub fn get(&self, key: &str) -> &Self {
        match self.fields().iter().rfind(|(name, _)| name == key) {
            Some((_, value)) => value,
            None => &Self::Null,
        }
    }

    /// The first of `keys` that has a value.
    pub fn any<K: AsRef<str>>(&self, keys: &[K]) -> &Self {
        for key in keys {
            let value = self.get(key.as_ref());
            if value.is_some() {
                return value;
            }
        }
        &Self::Null
    }

    /// Whether it has a key, even one whose value is null.
    #[cfg(feature = "read")]
    pub fn has(&self, key: &str) -> bool {
        self.fields().iter().any(|(name, _)| name == key)
    }

    /// The text that a list or an object was read from.
    pub fn source(&self) -> Option<&'a str> {
        match self {
            Self::List { source, .. } | Self::Object { source, .. } => *source,
            _ => None,
        }
    }

    /// This value, or `other` in place of null.
    #[cfg(any(feature = "read", feature = "cards"))]
    pub fn or<'j>(&'j self, other: &'j Self) -> &'j Self {
        if self.is_some() { self } else { other }
    }

    pub fn is_some(&self) -> bool {
        !matches!(self, Self::Null)
    }

    pub fn is_object(&self) -> bool {
        matches!(self, Self::Object { .. })
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List { .. })
    }

    pub fn fields(&self) -> &[(Cow<'a, str>, Self)] {
        match self {
            Self::Object { fields, .. } => fields,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List { items, .. } => items,
            _ => &[],
        }
    }

    /// A list's items, or any other value as a list of one.
    pub fn each(&self) -> &[Self] {
        match self {
            Self::List { items, .. } => items,
            Self::Null => &[],
            one => std::slice::from_ref(one),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            Self::Escaped(text) => Some(text.decoded.get_or_init(|| decode(text.source))),
            _ => None,
        }
    }

    /// The string, or `""`.
    pub fn str(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// The one of `words` that this is, but for case and surrounding space; or else `""`.
    pub fn one_of(&self, words: &[&'static str]) -> &'static str {
        let text = self.str().trim();
        words
            .iter()
            .find(|word| word.eq_ignore_ascii_case(text))
            .unwrap_or(&"")
    }

    /// A string that isn't empty, or a number's digits: what can serve as a name or an id.
    pub fn name(&self) -> Option<&str> {
        self.scalar().filter(|text| !text.is_empty())
    }

    /// A string or a number, as text.
    pub fn scalar(&self) -> Option<&str> {
        match self {
            Self::Number(digits) => Some(digits),
            _ => self.as_str(),
        }
    }

    pub fn owned(&self) -> Option<Cow<'static, str>> {
        Some(self.name()?.to_owned().into())
    }

    /// A string's own text, or any other value's JSON as it was written.
    pub fn to_text(&self) -> String {
        self.source()
            .or(self.as_str())
            .map_or_else(|| self.to_string(), str::to_owned)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
            || self
                .scalar()
                .is_some_and(|text| text == "1" || text.eq_ignore_ascii_case("true"))
    }

    /// The whole part of a number from zero up, saturating.
    pub fn count(&self) -> Option<u64> {
        let number = Number::parse(self.scalar()?.trim())?;
        (!number.is_negative).then_some(number.magnitude)
    }

    pub fn integer(&self) -> Option<i64> {
        let number = Number::parse(self.scalar()?.trim())?;
        let magnitude = i64::try_from(number.magnitude).unwrap_or(i64::MAX);
        Some(if number.is_negative {
            -magnitude
        } else {
            magnitude
        })
    }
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
            Self::Str(_) | Self::Escaped(_) => f.write_str(&quoted(self.str())),
            Self::List { items, .. } => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_str("]")
            }
            Self::Object { fields, .. } => {
                f.write_str("{")?;
                for (index, (key, value)) in fields.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), quoted(key))?;
                }
                f.write_str("}")
            }
        }
    }
}
