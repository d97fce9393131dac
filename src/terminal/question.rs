//! A question as plain text, and the user's answer to it.

use super::wrap::hang;
use crate::cards::{Choice, Question};
use crate::grammar::say;
use crate::text::one_line;
use crate::{Language, Line, Role};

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
    pub(crate) fn line(&self, role: Role, language: &Language) -> Line {
        let mut line = Line::of(role, &one_line(&self.label));
        if !self.description.is_empty() {
            language.words.say(
                &mut line,
                Role::Muted,
                say::question_description(&*one_line(&self.description)),
            );
        }
        line
    }
}

impl Question {
    /// The question as numbered text within `width` cells, ending in a request to type an answer.
    ///
    /// ```
    /// use toolfold::Locale;
    /// use toolfold::terminal::{Choice, Question};
    ///
    /// let question = Question::new("Tabs or spaces?", [Choice::new("Tabs"), Choice::new("Spaces")]);
    /// assert_eq!(question.lines(Locale::En, 80)[2].as_str(), "  2. Spaces");
    /// assert_eq!(question.answer("2", Locale::En).unwrap().joined(&question), "Spaces");
    /// ```
    pub fn lines(&self, language: impl Into<Language>, width: usize) -> Vec<Line> {
        let language = language.into();
        let request = language.words.line(
            Role::Text,
            if self.is_multiple {
                say::question_ask_multiple()
            } else {
                say::question_ask()
            },
        );
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            (
                Line::blank(2).then_line(&number(index, &language)),
                choice.line(Role::Text, &language),
            )
        });
        let paragraphs = [(Line::default(), self.heading(&language))]
            .into_iter()
            .chain(choices)
            .chain([(Line::default(), request)]);
        paragraphs
            .flat_map(|(lead, body)| {
                hang(&lead, &body, width)
                    .map(|(row, _)| row)
                    .collect::<Vec<_>>()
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
        let words: Vec<_> = typed
            .split([',', '，', '、', '،', ' '])
            .filter(|word| !word.is_empty())
            .collect();
        let Some(numbers) = words
            .iter()
            .map(|word| crate::json::parse_count(word))
            .collect::<Option<Vec<_>>>()
        else {
            return Ok(Answer {
                chosen: Vec::new(),
                text: Some(typed.to_owned()),
            });
        };
        if numbers.is_empty() {
            return Err(language.words.line(Role::Failed, say::question_ask()));
        }
        let is_option = |number: &u64| (1..=self.choices.len() as u64).contains(number);
        if !numbers.iter().all(is_option) || (numbers.len() > 1 && !self.is_multiple) {
            return Err(language
                .words
                .line(Role::Failed, say::question_invalid(&*one_line(typed))));
        }
        Ok(Answer {
            chosen: (0..self.choices.len())
                .filter(|&index| numbers.contains(&(index as u64 + 1)))
                .collect(),
            text: None,
        })
    }

    pub(crate) fn heading(&self, language: &Language) -> Line {
        let question = Line::of(Role::Title, &one_line(&self.text));
        if self.header.is_empty() {
            return question;
        }
        language.words.line(
            Role::Muted,
            say::question_header(&*one_line(&self.header), &question),
        )
    }
}

/// `1. `
pub(crate) fn number(index: usize, language: &Language) -> Line {
    language
        .words
        .line(Role::Muted, say::question_number(index as u64 + 1))
        .then(Role::Separator, " ")
}

impl Answer {
    /// The chosen labels and the typed text, joined with commas, as agents expect a tool's result.
    pub fn joined(&self, question: &Question) -> String {
        let labels = self
            .chosen
            .iter()
            .filter_map(|&index| question.choices.get(index))
            .map(|choice| choice.label.as_str());
        labels
            .chain(self.text.as_deref())
            .collect::<Vec<_>>()
            .join(", ")
    }
}
