//! A question that an agent asks the user.

use serde::Serialize;
use toolfold_rules::Argument;

use super::clean::clean_question;
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::{Bucket, Call, Language, Locale};

/// One question, with the options to choose from.
///
/// The widget `QuestionMenu` asks it on a terminal. Without one, print its `lines` and pass what the user
/// types to `answer`; those need the feature `terminal`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// A short tag shown before it; may be empty.
    pub header: String,
    /// The question itself.
    pub text: String,
    /// The options.
    pub choices: Vec<Choice>,
    /// Whether several may be chosen.
    pub is_multiple: bool,
}

/// One option of a [`Question`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What it is called.
    pub label: String,
    /// Shown after the label; may be empty.
    pub description: String,
    /// Shown above the question while the cursor is on this option; may be empty.
    pub preview: String,
    /// The letter that moves the cursor to it.
    #[serde(skip)]
    pub key: Option<char>,
}

impl Choice {
    /// An option with only a label.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            ..Self::default()
        }
    }

    /// Gives the option a hot key, which moves the cursor to it. Enter still confirms.
    #[must_use]
    pub fn with_key(self, key: char) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }
}

impl Question {
    /// A question with one answer and no header.
    pub fn new(text: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            text: text.into(),
            choices: choices.into_iter().collect(),
            ..Self::default()
        }
    }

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

pub(super) fn questions(arguments: &Arguments<'_>) -> Vec<Question> {
    let mut questions = Vec::new();
    for entry in arguments.target(Bucket::Ask as usize).items() {
        questions.push(Question {
            header: entry.get("header").str().to_owned(),
            text: entry
                .as_str()
                .unwrap_or(arguments.of_entry(entry, Argument::Question).str())
                .to_owned(),
            choices: entry.get("options").items().iter().map(choice).collect(),
            is_multiple: entry.any(&["multiSelect", "multiple"]).is_true(),
        });
    }
    questions
}

fn choice(option: &Json<'_>) -> Choice {
    Choice {
        label: option
            .as_str()
            .unwrap_or(option.get("label").str())
            .to_owned(),
        description: option.get("description").str().to_owned(),
        preview: option.get("preview").str().to_owned(),
        key: None,
    }
}
