//! A call's arguments as a card shows them, with masks for those whose names say that they are secrets.

use std::borrow::Cow;

use toolfold_rules::{Argument, tool_key};

use super::asking::is_shown;
use crate::grammar::{Wording, bucket_of, say};
use crate::json::Json;
use crate::shell::secrets::{in_call_text, in_script, masked_words};
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::text::secrets::{self, MASK, Secrets};
use crate::{Bucket, Line, Role, Status};

const IN_A_DIFF: [Argument; 5] = [
    Argument::Content,
    Argument::Old,
    Argument::New,
    Argument::Edits,
    Argument::Patch,
];

#[derive(Clone, Copy)]
pub(super) struct Shown<'a, 'c> {
    arguments: &'c Arguments<'a>,
    bucket: usize,
    is_waiting: bool,
}

impl<'a, 'c> Shown<'a, 'c> {
    pub fn of(arguments: &'c Arguments<'a>, facts: &Facts) -> Self {
        Self {
            arguments,
            bucket: bucket_of(facts.class),
            is_waiting: facts.status == Status::Waiting,
        }
    }

    /// As `left_out`, for a title that may name the target. Another argument of the same value stays.
    pub fn beside(self, title: &Line, has_diff: bool) -> Vec<String> {
        let target = self.arguments.target(self.bucket);
        let is_named = title
            .spans()
            .any(|span| span.role == Role::Target && Some(span.text) == target.name());
        let mut listed = self.without(|value| is_named && std::ptr::eq(value, target), has_diff);
        listed.extend(
            free_form(self.arguments)
                .filter(|text| !text.is_empty())
                .map(str::to_owned),
        );
        listed
    }

    /// Those that the questions don't show whole.
    pub fn beside_questions(self) -> Vec<String> {
        let arguments = self.arguments;
        let list = arguments.target(Bucket::Ask as usize);
        if list.items().is_empty() {
            let fields = arguments.all().fields().iter();
            let shown: Vec<_> = fields
                .filter(|(key, value)| is_shown(arguments, arguments.all(), key, value))
                .collect();
            return self.listed(|value| !shown.iter().any(|(_, one)| std::ptr::eq(one, value)));
        }
        let is_whole = list.items().iter().all(|entry| {
            entry
                .fields()
                .iter()
                .all(|(key, value)| is_shown(arguments, entry, key, value))
        });
        self.listed(|value| !(is_whole && std::ptr::eq(value, list)))
    }

    /// Each as `key: value`, but for the title's subject, and with `has_diff` for those that a diff shows.
    pub fn left_out(self, subject: &str, has_diff: bool) -> Vec<String> {
        self.without(|value| value.name() == Some(subject), has_diff)
    }

    fn without(self, is_in_title: impl Fn(&Json<'a>) -> bool, has_diff: bool) -> Vec<String> {
        let in_diff = IN_A_DIFF.map(|argument| self.arguments.get(argument));
        let file = self.arguments.target(Bucket::Edit as usize);
        let mut listed = self.listed(|value| {
            let is_in_diff = has_diff
                && in_diff
                    .iter()
                    .chain([&file])
                    .any(|shown| std::ptr::eq(*shown, value));
            !is_in_diff && !is_in_title(value)
        });
        // A diff can't show that an edit applies to every match.
        let edits = self.arguments.get(Argument::Edits).items().iter();
        for (index, edit) in edits.enumerate().filter(|_| has_diff && self.is_waiting) {
            if self
                .arguments
                .of_entry(edit, Argument::ReplaceAll)
                .is_true()
            {
                listed.push(self.pair(&format!("edits[{index}].replace_all"), "true"));
            }
        }
        listed
    }

    /// All of them, for a title. Where the call waits, those of several lines come apart, as `left_out` gives them.
    pub fn all(self) -> (String, Vec<String>) {
        let arguments = self.arguments;
        if let Some(text) = free_form(arguments) {
            return (text.to_owned(), Vec::new());
        }
        let is_apart = |value: &Json<'_>| self.is_waiting && value.str().contains('\n');
        let fields = arguments
            .all()
            .fields()
            .iter()
            .filter(|(_, value)| !is_apart(value));
        let pairs: Vec<_> = fields
            .map(|(key, value)| self.pair(key, &self.masked(key, value).to_string()))
            .collect();
        let separator = arguments.language.words.text(say::title_separator());
        (pairs.join(&separator), self.listed(is_apart))
    }

    /// The texts that come with a list of tasks, such as a plan's explanation.
    pub fn beside_tasks(self) -> Vec<String> {
        let has_list = self.arguments.get(Argument::Tasks).is_list();
        self.listed(|value| has_list && !value.str().is_empty())
    }

    fn listed(self, is_wanted: impl Fn(&Json<'a>) -> bool) -> Vec<String> {
        let fields = self.arguments.all().fields().iter();
        let listed = |(key, value): &(Cow<'a, str>, Json<'a>)| {
            let value = self.masked(key, value);
            self.pair(
                key,
                &value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned),
            )
        };
        fields
            .filter(|(_, value)| is_wanted(value))
            .map(listed)
            .collect()
    }

    fn pair(self, key: &str, value: &str) -> String {
        let (words, mut label) = (&self.arguments.language.words, Line::default());
        words.word(
            &mut label,
            Role::Phrase,
            self.bucket,
            Wording::Label {
                key: &tool_key(key),
            },
            &[],
        );
        let label = if label.is_empty() {
            key
        } else {
            label.as_str()
        };
        words.text(say::title_argument(label, value))
    }

    fn masked(self, key: &str, value: &Json<'a>) -> Json<'a> {
        let secrets = Secrets {
            is_waiting: self.is_waiting,
            ..self.arguments.language.secrets()
        };
        masked(self.arguments, key, value, secrets)
    }
}

/// The value of one of a call's arguments, without its secrets.
pub(super) fn masked<'a>(
    arguments: &Arguments<'a>,
    key: &str,
    value: &Json<'a>,
    secrets: Secrets<'_>,
) -> Json<'a> {
    masked_as(arguments, name_of(key, arguments.all()), value, secrets)
}

fn masked_as<'a>(
    arguments: &Arguments<'a>,
    key: &str,
    value: &Json<'a>,
    secrets: Secrets<'_>,
) -> Json<'a> {
    let is_secret = secrets.is_name(key);
    let words: Option<Vec<_>> = value.items().iter().map(Json::as_str).collect();
    match (value.name(), words) {
        (Some(text), _) if is_secret && secrets.hides(text) => Json::Str(MASK.into()),
        // Once it is written as JSON, its quotes and line breaks would be misread.
        (Some(text), _) if value.as_str().is_some() => {
            let is_command = std::ptr::eq(value, arguments.get(Argument::Command));
            let find = if is_command { in_script } else { in_call_text };
            Json::Str(
                secrets::masked(text, &find(text, secrets))
                    .into_owned()
                    .into(),
            )
        }
        (_, Some(words)) if value.is_list() && !is_secret => {
            let words = masked_words(&words, secrets).into_iter();
            Json::list(words.map(|word| Json::Str(word.into())).collect())
        }
        _ if value.is_list() => Json::list(
            value
                .items()
                .iter()
                .map(|item| masked_as(arguments, key, item, secrets))
                .collect(),
        ),
        _ if value.is_object() => {
            let fields = value.fields().iter().map(|(key, own)| {
                (
                    key.clone(),
                    masked_as(arguments, name_of(key, value), own, secrets),
                )
            });
            Json::object(fields.collect())
        }
        _ => value.clone(),
    }
}

/// A variable or a header may be given as its `name` and its `value`.
fn name_of<'k>(key: &'k str, object: &'k Json<'_>) -> &'k str {
    let named = object.any(&["key", "name"]).as_str();
    named.filter(|_| key == "value").unwrap_or(key)
}

/// An input that is no object of arguments.
pub(super) fn free_form<'a>(arguments: &Arguments<'a>) -> Option<&'a str> {
    arguments
        .bare()
        .filter(|text| !text.trim_start().starts_with('{'))
}
