//! YAML as a tree that keeps each word's place and every duplicate key. The only user of `serde_yaml`.

use std::fmt;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use toolfold_rules::{List, Named, Text};

use crate::diagnostic::Report;
use crate::source::{File, Place};

/// What a field that is on or off takes.
pub(crate) const FLAG: &str = "`true` or `false`";

enum Value<'a> {
    Null,
    /// The text, and the slice of the source that it came from, where the parser lends one.
    Scalar(String, Option<&'a str>),
    List(Vec<Value<'a>>),
    Map(Vec<(Value<'a>, Value<'a>)>),
}

struct ValueVisitor;

macro_rules! scalars {
    ($($method:ident($type:ty))+) => {$(
        fn $method<E>(self, value: $type) -> Result<Self::Value, E> {
            Ok(Value::Scalar(value.to_string(), None))
        }
    )+};
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word, a list or a map")
    }

    scalars!(visit_bool(bool) visit_u64(u64) visit_i64(i64) visit_f64(f64) visit_str(&str));

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Value::Scalar(text.to_owned(), Some(text)))
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Map)
    }
}

impl<'de> Deserialize<'de> for Value<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

/// A value and its place: its own where known, else that of its key.
pub(crate) struct Node<'a> {
    value: Value<'a>,
    pub place: Place<'a>,
}

pub(crate) struct Word<'a> {
    pub text: String,
    pub place: Place<'a>,
}

/// A whole document as a type. The error gives the cause and its place.
pub fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_yaml::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| error.to_string())
}

pub(crate) fn parse<'a>(file: &'a File, report: &mut Report) -> Option<Node<'a>> {
    let error = match serde_yaml::from_str(&file.text) {
        Ok(value) => {
            return Some(Node {
                value,
                place: file.start(),
            });
        }
        Err(error) => error,
    };
    let place = error
        .location()
        .map_or(file.start(), |at| file.place(at.index(), 1));
    let line = place.source_line();
    let help = if file.text.lines().any(|line| line.starts_with("<<<<<<< ")) {
        "the file holds a merge conflict: resolve it, and remove the `<<<<<<<`, `=======` and `>>>>>>>` lines"
    } else if line.starts_with('\t') || line.trim_start_matches(' ').starts_with('\t') {
        "indent with spaces, not tabs"
    } else if line.contains('*') && !line.contains(['"', '\'']) {
        "YAML reads a leading `*` as an alias: quote the name. A `*` can only end a tool name, as in `todo_*`"
    } else {
        "check the indentation, and that every `[`, `{` and quotation mark is closed"
    };
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    report.error(place, format!("invalid YAML: {cause}"), help);
    None
}

impl<'a> Node<'a> {
    fn within(value: Value<'a>, outer: Place<'a>) -> Self {
        let own = match &value {
            Value::Scalar(_, Some(slice)) => outer.file.find(slice),
            _ => None,
        };
        Self {
            value,
            place: own.unwrap_or(outer),
        }
    }

    /// The entries of a map, without repeats.
    pub fn entries(self, report: &mut Report) -> Vec<(Word<'a>, Node<'a>)> {
        let pairs = match self.value {
            Value::Map(pairs) => pairs,
            Value::Null => Vec::new(),
            _ => {
                report.error(
                    self.place,
                    "expected a map",
                    "write `key: value` entries below it, indented",
                );
                Vec::new()
            }
        };
        let mut entries: Vec<(Word<'a>, Node<'a>)> = Vec::new();
        for (key, value) in pairs {
            let Some(key) = Self::within(key, self.place).word(report) else {
                continue;
            };
            if let Some((first, _)) = entries.iter().find(|(first, _)| first.text == key.text) {
                let help = format!("it is also at {}; merge the two", first.place);
                report.error(key.place, format!("duplicate key `{}`", key.text), help);
            } else {
                let value = Self::within(value, key.place);
                entries.push((key, value));
            }
        }
        entries
    }

    /// The entries of a map whose keys must be among `known`. A misspelt key is read as what it meant.
    pub fn fields(
        self,
        known: &[&'static str],
        report: &mut Report,
    ) -> Vec<(&'static str, Node<'a>)> {
        let entries = self.entries(report).into_iter();
        entries
            .filter_map(|(key, value)| Some((key.one_of("field", known, report)?, value)))
            .collect()
    }

    pub fn word(self, report: &mut Report) -> Option<Word<'a>> {
        if let Value::Scalar(text, _) = self.value {
            return Some(Word {
                text,
                place: self.place,
            });
        }
        report.error(
            self.place,
            "expected a single word",
            "write one value here, without `[` or `{`",
        );
        None
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    /// A list's items; any other value is a list of one.
    pub fn items(self) -> Vec<Self> {
        let values = match self.value {
            Value::List(items) => items,
            Value::Null => Vec::new(),
            other => vec![other],
        };
        let mut items = Vec::new();
        for value in values {
            // A map in a list has no key to stand for it, but its own first one.
            let first_key = match &value {
                Value::Map(pairs) => pairs.first().map(|(key, _)| key),
                _ => None,
            };
            let place = match first_key {
                Some(Value::Scalar(_, Some(slice))) => self.place.file.at(slice),
                _ => self.place,
            };
            items.push(Self::within(value, place));
        }
        items
    }

    pub fn words(self, report: &mut Report) -> Vec<Word<'a>> {
        self.items()
            .into_iter()
            .filter_map(|item| item.word(report))
            .collect()
    }

    pub fn texts(self, report: &mut Report) -> List<Text> {
        self.words(report)
            .into_iter()
            .map(|word| word.text.into())
            .collect()
    }

    pub fn choice<T: Named>(self, report: &mut Report) -> Option<T> {
        self.word(report)?.named("value", report)
    }

    pub fn parsed<T: std::str::FromStr>(self, expected: &str, report: &mut Report) -> Option<T> {
        let word = self.word(report)?;
        let parsed = word.text.parse().ok();
        if parsed.is_none() {
            report.error(
                word.place,
                format!("unexpected value `{}`", word.text),
                format!("write {expected}"),
            );
        }
        parsed
    }
}

impl Word<'_> {
    /// Its index among `known`.
    pub fn position(&self, what: &str, known: &[&str], report: &mut Report) -> Option<usize> {
        let position = known.iter().position(|name| *name == self.text);
        if position.is_none() {
            report.unknown(self.place, what, &self.text, known);
        }
        position
    }

    pub fn one_of(
        &self,
        what: &str,
        known: &[&'static str],
        report: &mut Report,
    ) -> Option<&'static str> {
        let exact = known.iter().copied().find(|name| *name == self.text);
        exact.or_else(|| report.unknown(self.place, what, &self.text, known))
    }

    pub fn named<T: Named>(&self, what: &str, report: &mut Report) -> Option<T> {
        let names: Vec<_> = T::ALL.iter().map(|value| value.name()).collect();
        let name = self.one_of(what, &names, report)?;
        T::ALL.iter().copied().find(|value| value.name() == name)
    }
}
