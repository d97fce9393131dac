//! A call's arguments, parsed when first asked for, and the class that its tool is in.

use std::borrow::Cow;
use std::cell::OnceCell;

use toolfold_rules::{Argument, Class};

use crate::json::Json;
use crate::shell::Command;
use crate::{Bucket, Call, Input, Language};

pub(crate) struct Arguments<'a> {
    pub language: &'a Language,
    pub call: &'a Call<'a>,
    parsed: OnceCell<Json<'a>>,
}

/// Lends a call's arguments to `look`.
pub(crate) fn with_arguments<R>(
    call: &Call<'_>,
    language: &Language,
    look: impl FnOnce(&Arguments<'_>) -> R,
) -> R {
    look(&Arguments { language, call, parsed: OnceCell::new() })
}

impl<'a> Arguments<'a> {
    /// An object, or null where the input is none or is still streaming.
    pub fn all(&self) -> &Json<'a> {
        self.parsed.get_or_init(|| match &self.call.input {
            // The test spares a parse for nearly every piece of streaming arguments.
            Input::Text(text) if text.trim_end().ends_with('}') => Json::parse(text).unwrap_or(Json::Null),
            Input::Pairs(pairs) => Json::object(
                pairs
                    .iter()
                    .map(|(key, value)| (Cow::Borrowed(&**key), Json::Str(Cow::Borrowed(value))))
                    .collect(),
            ),
            Input::Text(_) | Input::None => Json::Null,
        })
    }

    pub fn get(&self, argument: Argument) -> &Json<'a> {
        self.all().any(self.language.keys(argument))
    }

    /// The first of a bucket's target keys that has something in it.
    pub fn target(&self, bucket: usize) -> &Json<'a> {
        let values = self.language.bucket(bucket).from.iter().map(|key| self.all().get(key));
        values
            .into_iter()
            .find(|value| value.name().is_some() || !value.items().is_empty())
            .unwrap_or(&Json::Null)
    }

    /// The input as it was given, if as one text.
    pub fn bare(&self) -> Option<&'a str> {
        if let Input::Text(text) = &self.call.input { Some(text) } else { None }
    }

    pub fn command(&self) -> Option<Command<'_>> {
        Command::from_argument(self.get(Argument::Command))
    }

    pub fn class(&self) -> Class {
        let Self { language, call, .. } = self;
        let class = match language.class(&call.tool).or_else(|| language.class(call.like.as_deref()?)) {
            Some(Class::Editor) => {
                language.class(&["editor:", self.get(Argument::Command).str()].concat()).or(Some(Class::Edit))
            }
            class => class,
        };
        class.unwrap_or(Class::Bucket(Bucket::Other as usize))
    }
}
