//! A question that an agent asks the user, and its form as plain text.

use super::wrap::{Break, hang};
use crate::grammar::{SLOTS, say};
use crate::json::Json;
use crate::summary::arguments::with_arguments;
use crate::text::one_line;
use crate::{Bucket, Call, Language, Line, Locale, Role};

/// One question, with the options to choose from.
///
/// The widget `QuestionMenu` asks it on a terminal. Without one, print [`lines`](Self::lines) and pass what
/// the user types to [`answer`](Self::answer):
///
/// ```
/// use toolfold::Locale;
/// use toolfold::terminal::{Choice, Question};
///
/// let question = Question::new("Tabs or spaces?", [Choice::new("Tabs"), Choice::new("Spaces")]);
/// assert_eq!(question.lines(Locale::En, 80)[2].as_str(), "  2. Spaces");
/// assert_eq!(question.answer("2", Locale::En).unwrap().joined(&question), "Spaces");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What it is called.
    pub label: String,
    /// Shown after the label; may be empty.
    pub description: String,
    /// Shown above the question while the cursor is on this option; may be empty.
    pub preview: String,
}

/// The user's answer to one [`Question`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The indices of the chosen options, in order.
    pub chosen: Vec<usize>,
    /// What the user typed, in place of an option or beside them.
    pub text: Option<String>,
}

impl Choice {
    /// An option with only a label.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub(crate) fn line(&self, role: Role, language: &Language) -> Line {
        let mut line = Line::of(role, &one_line(&self.label));
        if !self.description.is_empty() {
            language.say(&mut line, Role::Muted, say::question_description(&one_line(&self.description)));
        }
        line
    }
}

impl Question {
    /// A question with one answer and no header.
    pub fn new(text: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { text: text.into(), choices: choices.into_iter().collect(), ..Self::default() }
    }

    /// The questions in a call of `AskUserQuestion` or its like:
    /// `{"questions": [{"header", "question", "multiSelect", "options": [{"label", "description", "preview"}]}]}`.
    pub fn of_call(call: &Call<'_>) -> Vec<Self> {
        let text = |object: &Json<'_>, key| object.get(key).str().to_owned();
        let choice = |option: &Json<'_>| Choice {
            label: option.as_str().map_or_else(|| text(option, "label"), str::to_owned),
            description: text(option, "description"),
            preview: text(option, "preview"),
        };
        let question = |question: &Json<'_>| Self {
            header: text(question, "header"),
            text: text(question, "question"),
            choices: question.get("options").items().iter().map(choice).collect(),
            is_multiple: question.any(&["multiSelect", "multiple"]).is_true(),
        };
        with_arguments(call, &Locale::En.into(), |arguments| {
            arguments.target(Bucket::Ask as usize).items().iter().map(question).collect()
        })
    }

    /// The question as numbered text within `width` cells, ending in a request to type an answer.
    pub fn lines(&self, language: impl Into<Language>, width: usize) -> Vec<Line> {
        let language = language.into();
        let request = language.line(
            Role::Text,
            if self.is_multiple { say::question_ask_multiple() } else { say::question_ask() },
        );
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            (Line::blank(2).then_line(&number(index, &language)), choice.line(Role::Text, &language))
        });
        let paragraphs = [(Line::default(), self.heading(&language))]
            .into_iter()
            .chain(choices)
            .chain([(Line::default(), request)]);
        paragraphs
            .flat_map(|(lead, body)| {
                hang(&lead, &body, width, Break::Words).map(|(row, _)| row).collect::<Vec<_>>()
            })
            .collect()
    }

    /// Reads what the user typed: options' numbers, or else an answer of their own.
    ///
    /// # Errors
    ///
    /// A line to show before asking again, if nothing was typed or a number is no option.
    pub fn answer(&self, typed: &str, language: impl Into<Language>) -> Result<Answer, Line> {
        let (typed, language) = (typed.trim(), language.into());
        let words: Vec<_> =
            typed.split([',', '，', '、', '،', ' ']).filter(|word| !word.is_empty()).collect();
        let Some(numbers) =
            words.iter().map(|word| crate::json::parse_count(word)).collect::<Option<Vec<_>>>()
        else {
            return Ok(Answer { chosen: Vec::new(), text: Some(typed.to_owned()) });
        };
        if numbers.is_empty() {
            return Err(language.line(Role::Failed, say::question_ask()));
        }
        let is_option = |number: &u64| (1..=self.choices.len() as u64).contains(number);
        if !numbers.iter().all(is_option) || (numbers.len() > 1 && !self.is_multiple) {
            return Err(language.line(Role::Failed, say::question_invalid(&one_line(typed))));
        }
        Ok(Answer {
            chosen: (0..self.choices.len()).filter(|&index| numbers.contains(&(index as u64 + 1))).collect(),
            text: None,
        })
    }

    pub(crate) fn heading(&self, language: &Language) -> Line {
        let question = Line::of(Role::Title, &one_line(&self.text));
        if self.header.is_empty() {
            return question;
        }
        let mut line = Line::default();
        language.compose(
            &mut line,
            Role::Muted,
            say::question_header(&one_line(&self.header), SLOTS[0]),
            &[&question],
        );
        line
    }
}

/// `1. `
pub(crate) fn number(index: usize, language: &Language) -> Line {
    language.line(Role::Muted, say::question_number(index as u64 + 1)).then(Role::Separator, " ")
}

impl Answer {
    /// The chosen labels and the typed text, joined with commas, as agents expect a tool's result.
    pub fn joined(&self, question: &Question) -> String {
        let labels = self
            .chosen
            .iter()
            .filter_map(|&index| question.choices.get(index))
            .map(|choice| choice.label.as_str());
        labels.chain(self.text.as_deref()).collect::<Vec<_>>().join(", ")
    }
}
