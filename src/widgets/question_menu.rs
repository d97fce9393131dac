use std::collections::BTreeSet;
use std::ops::Range;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::Widget;

use super::{Action, Effect, Key, Theme};
use crate::grammar::say;
use crate::terminal::paint::lead;
use crate::terminal::question::number;
use crate::terminal::wrap::hang;
use crate::terminal::{Answer, Choice, Glyphs, Question};
use crate::text::{as_printed, one_line};
use crate::{Language, Line, Role};

/// Asks questions one after another, each as a menu with a last option to type something else.
///
/// By default ↑ ↓ or a digit move to an option and Enter confirms; where several may be chosen, space or a
/// digit ticks. Tab or any other character starts an answer of one's own. Esc declines.
#[derive(Clone, Debug)]
pub struct QuestionMenu {
    questions: Vec<Question>,
    language: Language,
    pub(super) theme: Theme,
    pub(super) own_answer: OwnAnswer,
    glyphs: Glyphs,
    answers: Vec<Answer>,
    /// An option's index; one past the last is the typed answer.
    cursor: usize,
    ticked: BTreeSet<usize>,
    typed: String,
    /// A letter was typed that means nothing here, so Enter must not confirm what the cursor happens to be on.
    has_stray_letter: bool,
}

/// What the option after the question's own is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OwnAnswer {
    Anything,
    Reason,
    None,
}

impl QuestionMenu {
    /// A menu for these questions. Agents ask up to four at a time.
    pub fn new(questions: Vec<Question>, language: impl Into<Language>) -> Self {
        let (theme, glyphs, answers, cursor, ticked, typed) = Default::default();
        Self {
            questions,
            language: language.into(),
            theme,
            own_answer: OwnAnswer::Anything,
            glyphs,
            answers,
            cursor,
            ticked,
            typed,
            has_stray_letter: false,
        }
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets the cursor and the check boxes.
    #[must_use]
    pub fn with_glyphs(self, glyphs: Glyphs) -> Self {
        Self { glyphs, ..self }
    }

    /// Leaves out the option to type something else, for each question that has options of its own.
    #[must_use]
    pub fn without_typing(self) -> Self {
        Self {
            own_answer: OwnAnswer::None,
            ..self
        }
    }

    /// The rows that the menu needs at a width. With fewer, it scrolls to its cursor.
    pub fn height(&self, width: u16) -> u16 {
        u16::try_from(self.lines(width.into()).0.len()).unwrap_or(u16::MAX)
    }

    /// Carries out an action. The last answer gives [`Effect::Answered`]; declining gives [`Effect::Close`].
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let Some(question) = self.questions.get(self.answers.len()) else {
            return Some(Effect::Answered(self.answers.clone()));
        };
        let (own, options) = (question.choices.len(), self.options(question));
        let action = action.mapped(|key| self.default_action(key, question))?;
        if matches!(
            action,
            Action::Next | Action::Previous | Action::Pick(_) | Action::StartTyping | Action::Erase
        ) {
            self.has_stray_letter = false;
        }
        match action {
            Action::Type(_) if self.own_answer == OwnAnswer::Reason && self.cursor != own => {
                self.has_stray_letter = true
            }
            Action::Confirm if self.has_stray_letter => {}
            Action::Next => self.cursor = (self.cursor + 1) % options,
            Action::Previous => self.cursor = (self.cursor + options - 1) % options,
            Action::Pick(index) if index < options => {
                self.cursor = index;
                return self.act(Action::Tick);
            }
            Action::Tick if question.is_multiple && self.cursor < own => {
                let was_ticked = self.ticked.remove(&self.cursor);
                self.ticked.extend((!was_ticked).then_some(self.cursor));
            }
            Action::StartTyping if own < options => self.cursor = own,
            Action::Type(character) if own < options => {
                self.cursor = own;
                self.typed.push(character);
            }
            Action::Erase if self.cursor == own => _ = self.typed.pop(),
            Action::Confirm => return self.confirm(self.answer(question)?),
            Action::Close => return Some(Effect::Close),
            _ => {}
        }
        None
    }

    /// With the one for a typed answer.
    fn options(&self, question: &Question) -> usize {
        (question.choices.len() + usize::from(self.own_answer != OwnAnswer::None)).max(1)
    }

    fn default_action(&self, key: Key, question: &Question) -> Option<Action> {
        Some(match key {
            Key::Char(character) if self.cursor == question.choices.len() => {
                Action::Type(character)
            }
            // In the middle of a word, no key picks an option.
            Key::Char(character) if self.has_stray_letter => Action::Type(character),
            Key::Char(' ') => Action::Tick,
            Key::Char(character) => self
                .option_for(character, question)
                .map_or(Action::Type(character), Action::Pick),
            Key::Up => Action::Previous,
            Key::Down => Action::Next,
            Key::Tab => Action::StartTyping,
            Key::Backspace => Action::Erase,
            Key::Enter => Action::Confirm,
            Key::Esc => Action::Close,
            _ => return None,
        })
    }

    /// The option that has this number or hot key.
    fn option_for(&self, character: char, question: &Question) -> Option<usize> {
        let numbered = character
            .to_digit(10)
            .and_then(|digit| (digit as usize).checked_sub(1));
        let has_key = |choice: &Choice| {
            choice
                .key
                .is_some_and(|key| key.eq_ignore_ascii_case(&character))
        };
        numbered
            .filter(|&index| index < self.options(question))
            .or_else(|| question.choices.iter().position(has_key))
    }

    /// `None` while the cursor is on an empty answer of one's own.
    fn answer(&self, question: &Question) -> Option<Answer> {
        let is_on_own = self.cursor == question.choices.len();
        let text = Some(self.typed.trim().to_owned())
            .filter(|text| !text.is_empty() && (question.is_multiple || is_on_own));
        if !self.ticked.is_empty() || text.is_some() {
            return Some(Answer {
                chosen: self.ticked.iter().copied().collect(),
                text,
            });
        }
        (!is_on_own).then(|| Answer {
            chosen: vec![self.cursor],
            text,
        })
    }

    fn confirm(&mut self, answer: Answer) -> Option<Effect> {
        self.answers.push(answer);
        (self.cursor, self.ticked, self.typed) = Default::default();
        (self.answers.len() == self.questions.len()).then(|| Effect::Answered(self.answers.clone()))
    }

    /// The rows, and those of the option under the cursor.
    fn lines(&self, width: usize) -> (Vec<Line>, Range<usize>) {
        let Some(question) = self.questions.get(self.answers.len()) else {
            return Default::default();
        };
        let mut lines = Vec::new();
        let mut add = |lead: &Line, body: &Line| {
            let start = lines.len();
            lines.extend(hang(lead, body, width).map(|(row, _)| row));
            start..lines.len()
        };
        let preview = question
            .choices
            .get(self.cursor)
            .map(|choice| as_printed(&choice.preview));
        for line in preview.unwrap_or_default().lines() {
            add(&Line::blank(3), &Line::of(Role::Muted, line));
        }
        let margin = Line::blank(1);
        add(&margin, &question.heading(&self.language));
        let mut under_cursor = 0..0;
        for index in 0..self.options(question) {
            let rows = add(
                &margin.clone().then_line(&self.head(index, question)),
                &self.label(index, question),
            );
            if index == self.cursor {
                under_cursor = rows;
            }
        }
        let keys = if question.is_multiple {
            say::question_keys_multiple()
        } else {
            say::question_keys()
        };
        add(&margin, &self.language.words.line(Role::Muted, keys));
        (lines, under_cursor)
    }

    /// An option's pointer, number and check box.
    fn head(&self, index: usize, question: &Question) -> Line {
        let pointer = lead(Role::Prompt, &self.glyphs.prompt);
        let mut head = if index == self.cursor && !self.has_stray_letter {
            pointer
        } else {
            Line::blank(pointer.width())
        };
        head.append(&number(index, &self.language));
        if question.is_multiple && index < question.choices.len() {
            head.append(&lead(
                Role::Text,
                &self.glyphs.check_box[usize::from(self.ticked.contains(&index))],
            ));
        }
        head
    }

    fn label(&self, index: usize, question: &Question) -> Line {
        let role = |usual| {
            if index == self.cursor && !self.has_stray_letter {
                Role::Prompt
            } else {
                usual
            }
        };
        let invitation = if self.own_answer == OwnAnswer::Reason {
            say::approval_reason()
        } else {
            say::question_other()
        };
        match question.choices.get(index) {
            Some(choice) => {
                let key = choice
                    .key
                    .map(|key| format!(" ({key})"))
                    .unwrap_or_default();
                choice
                    .line(role(Role::Text), &self.language)
                    .then(Role::Muted, &one_line(&key))
            }
            None if self.typed.is_empty() => {
                self.language.words.line(role(Role::Muted), invitation)
            }
            None if index == self.cursor => {
                Line::of(Role::Text, &one_line(&self.typed)).then(Role::Selected, " ")
            }
            None => Line::of(Role::Text, &one_line(&self.typed)),
        }
    }
}

impl Widget for &mut QuestionMenu {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (lines, under_cursor) = self.lines(area.width.into());
        let first = under_cursor
            .end
            .saturating_sub(area.height.into())
            .min(under_cursor.start);
        self.theme.draw(&lines[first..], area, buffer);
    }
}
