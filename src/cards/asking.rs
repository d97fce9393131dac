//! The questions in a call's arguments.

use toolfold_rules::Argument;

use super::clean::clean_question;
use super::question::{Choice, Question};
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::{Bucket, Call, Language, Locale};

impl Question {
    /// The questions in a call of `AskUserQuestion` or its like:
    /// `{"questions": [{"header", "question", "multiSelect", "options": [{"label", "description", "preview"}]}]}`.
    pub fn of_call(call: &Call<'_>) -> Vec<Self> {
        Self::of_call_in(call, Locale::En)
    }

    /// As [`of_call`](Self::of_call), with the arguments where a grammar of your own says that they are.
    pub fn of_call_in(call: &Call<'_>, language: impl Into<Language>) -> Vec<Self> {
        let language = language.into();
        let mut questions = questions(&Arguments::new(call, &language));
        for question in &mut questions {
            clean_question(question, language.secrets());
        }
        questions
    }
}

/// A list of questions, or the arguments themselves if they are one.
pub(super) fn entries<'j, 'a>(arguments: &'j Arguments<'a>) -> &'j [Json<'a>] {
    match arguments.target(Bucket::Ask as usize).items() {
        [] if arguments.get(Argument::Question).as_str().is_some() => {
            std::slice::from_ref(arguments.all())
        }
        listed => listed,
    }
}

pub(super) fn questions(arguments: &Arguments<'_>) -> Vec<Question> {
    let mut questions = Vec::new();
    for entry in entries(arguments) {
        let options = parsed(entry.get("options"));
        questions.push(Question {
            header: entry.get("header").str().to_owned(),
            text: entry
                .as_str()
                .unwrap_or(arguments.of_entry(entry, Argument::Question).str())
                .to_owned(),
            choices: options.items().iter().map(choice).collect(),
            is_multiple: entry.any(&["multiSelect", "multiple"]).is_true(),
        });
    }
    questions
}

/// Cline has the options as JSON text.
fn parsed<'j>(options: &'j Json<'j>) -> Json<'j> {
    Json::parse(options.str()).unwrap_or_else(|_| options.clone())
}

/// Whether a question shows all that one of its entry's fields holds.
pub(super) fn is_shown<'a>(
    arguments: &Arguments<'a>,
    entry: &Json<'a>,
    key: &str,
    value: &Json<'_>,
) -> bool {
    match key {
        "id" | "header" | "multiSelect" | "multiple" => true,
        "options" => {
            let options = parsed(value);
            let mut fields = options.items().iter().flat_map(Json::fields);
            let is_known = |key: &str, value: &Json<'_>| {
                key == "label"
                    || matches!(key, "description" | "preview") && value.as_str().is_some()
            };
            !value.is_some() || options.is_list() && fields.all(|(key, value)| is_known(key, value))
        }
        _ => {
            value.as_str().is_some()
                && value.as_str() == arguments.of_entry(entry, Argument::Question).as_str()
        }
    }
}

fn choice(option: &Json<'_>) -> Choice {
    Choice {
        label: option
            .name()
            .or(option.get("label").name())
            .unwrap_or_default()
            .to_owned(),
        description: option.get("description").str().to_owned(),
        preview: option.get("preview").str().to_owned(),
        key: None,
    }
}
