use std::collections::BTreeSet;
use std::ops::Range;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::Widget;

use super::{Action, Effect, Key, Theme};
use crate::grammar::say;
use crate::terminal::paint::lead;
use crate::terminal::question::number;
use crate::terminal::wrap::{Break, hang};
use crate::terminal::{Answer, Glyphs, Question};
use crate::text::one_line;
use crate::{Language, Line, Role, sanitize};

/// Asks questions one after another, each as a menu with a last option to type something else.
///
/// By default ↑ ↓ or a digit move to an option and Enter confirms; where several may be chosen, space or a
/// digit ticks. Tab or any other character starts an answer of one's own. Esc declines.
#[derive(Clone, Debug)]
pub struct QuestionMenu {
    questions: Vec<Question>,
    language: Language,
    theme: Theme,
    glyphs: Glyphs,
    answers: Vec<Answer>,
    /// An option's index; one past the last is the typed answer.
    cursor: usize,
    ticked: BTreeSet<usize>,
    typed: String,
}

impl QuestionMenu {
    /// A menu for these questions. Agents ask up to four at a time.
    pub fn new(questions: Vec<Question>, language: impl Into<Language>) -> Self {
        let (theme, glyphs, answers, cursor, ticked, typed) = Default::default();
        Self { questions, language: language.into(), theme, glyphs, answers, cursor, ticked, typed }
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

    /// The rows that the menu needs at a width. With fewer, it scrolls to its cursor.
    pub fn height(&self, width: u16) -> u16 {
        u16::try_from(self.lines(width.into()).0.len()).unwrap_or(u16::MAX)
    }

    /// Carries out an action. The last answer gives [`Effect::Answered`]; declining gives [`Effect::Close`].
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let Some(question) = self.questions.get(self.answers.len()) else {
            return Some(Effect::Answered(self.answers.clone()));
        };
        let (other, is_multiple) = (question.choices.len(), question.is_multiple);
        match action.mapped(|key| default_action(key, self.cursor == other, other))? {
            Action::Next => self.cursor = (self.cursor + 1) % (other + 1),
            Action::Previous => self.cursor = (self.cursor + other) % (other + 1),
            Action::Pick(index) if index <= other => {
                self.cursor = index;
                return self.act(Action::Tick);
            }
            Action::Tick if is_multiple && self.cursor < other && !self.ticked.remove(&self.cursor) => {
                self.ticked.insert(self.cursor);
            }
            Action::StartTyping => self.cursor = other,
            Action::Type(character) => {
                self.cursor = other;
                self.typed.push(character);
            }
            Action::Erase if self.cursor == other => drop(self.typed.pop()),
            Action::Confirm => return self.confirm(other, is_multiple),
            Action::Close => return Some(Effect::Close),
            _ => {}
        }
        None
    }

    fn confirm(&mut self, other: usize, is_multiple: bool) -> Option<Effect> {
        let text = Some(self.typed.trim().to_owned())
            .filter(|text| !text.is_empty() && (is_multiple || self.cursor == other));
        let mut chosen: Vec<_> = self.ticked.iter().copied().collect();
        if chosen.is_empty() && text.is_none() {
            chosen.push(Some(self.cursor).filter(|&cursor| cursor < other)?);
        }
        self.answers.push(Answer { chosen, text });
        (self.cursor, self.ticked, self.typed) = Default::default();
        (self.answers.len() == self.questions.len()).then(|| Effect::Answered(self.answers.clone()))
    }

    /// The rows, and those of the option under the cursor.
    fn lines(&self, width: usize) -> (Vec<Line>, Range<usize>) {
        let Some(question) = self.questions.get(self.answers.len()) else { return Default::default() };
        let language = &self.language;
        let mut lines = Vec::new();
        let mut add = |lead: &Line, body: &Line, at| {
            let start = lines.len();
            lines.extend(hang(lead, body, width, at).map(|(row, _)| row));
            start..lines.len()
        };
        let margin = Line::blank(1);
        for line in question
            .choices
            .get(self.cursor)
            .map(|choice| sanitize(&choice.preview))
            .unwrap_or_default()
            .lines()
        {
            add(&Line::blank(3), &Line::of(Role::Muted, line), Break::Anywhere);
        }
        add(&margin, &question.heading(language), Break::Words);
        let pointer = lead(Role::Prompt, &self.glyphs.prompt);
        let mut under_cursor = 0..0;
        for index in 0..=question.choices.len() {
            let is_current = index == self.cursor;
            let mut head = margin.clone().then_line(&if is_current {
                pointer.clone()
            } else {
                Line::blank(pointer.width())
            });
            head.append(&number(index, language));
            let body = match question.choices.get(index) {
                Some(choice) => {
                    let check_box = &self.glyphs.check_box[usize::from(self.ticked.contains(&index))];
                    head.append(&lead(Role::Text, if question.is_multiple { check_box } else { "" }));
                    choice.line(if is_current { Role::Prompt } else { Role::Text }, language)
                }
                None if self.typed.is_empty() => {
                    language.line(if is_current { Role::Prompt } else { Role::Muted }, say::question_other())
                }
                None => Line::of(Role::Text, &one_line(&self.typed))
                    .then(Role::Selected, if is_current { " " } else { "" }),
            };
            let rows = add(&head, &body, Break::Words);
            under_cursor = if is_current { rows } else { under_cursor };
        }
        let keys = if question.is_multiple { say::question_keys_multiple() } else { say::question_keys() };
        add(&margin, &language.line(Role::Muted, keys), Break::Words);
        (lines, under_cursor)
    }
}

fn default_action(key: Key, is_typing: bool, options: usize) -> Option<Action> {
    Some(match key {
        Key::Char(character) if is_typing => Action::Type(character),
        Key::Char(' ') => Action::Tick,
        Key::Char(character) => {
            match character.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1)) {
                Some(index) if index <= options => Action::Pick(index),
                _ => Action::Type(character),
            }
        }
        Key::Up => Action::Previous,
        Key::Down => Action::Next,
        Key::Tab => Action::StartTyping,
        Key::Backspace => Action::Erase,
        Key::Enter => Action::Confirm,
        Key::Esc => Action::Close,
        _ => return None,
    })
}

impl Widget for &mut QuestionMenu {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (lines, under_cursor) = self.lines(area.width.into());
        let first = under_cursor.end.saturating_sub(area.height.into()).min(under_cursor.start);
        self.theme.draw(&lines[first..], area, buffer);
    }
}
