//! What the transcript pane and the pager share: scrolling, the search, and the list of keys.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::action::{Action, Key};
use super::scroll::{Rows, Scroll, Spot};
use super::search::{highlighted, starts_match};
use super::theme::Theme;
use crate::grammar::{Message, Words, say};
use crate::terminal::{Mode, View};
use crate::text::one_line;
use crate::{Line, Role};

/// Some keys, and what they do.
pub(super) type KeyHelp = (&'static str, Message<'static>);

#[derive(Clone, Debug, Default)]
pub(super) struct Browser {
    pub scroll: Scroll,
    /// The search while it is being typed.
    typing: Option<String>,
    query: String,
    /// Kept apart from the top row, which can't follow a match into the last screenful.
    last_match: Option<Spot>,
    found_nothing: bool,
    shows_help: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forward,
    Back,
}

impl Browser {
    /// Whether a `Close` would only end the typing or hide the keys.
    pub fn is_busy(&self) -> bool {
        self.typing.is_some() || self.shows_help
    }

    /// `own` has the widget's keys.
    pub fn default_action(
        &self,
        key: Key,
        own: impl FnOnce(Key) -> Option<Action>,
    ) -> Option<Action> {
        Some(match key {
            Key::Char(character) if self.typing.is_some() => Action::Type(character),
            Key::Esc if self.is_busy() => Action::Close,
            Key::Backspace => Action::Erase,
            Key::Enter => Action::Confirm,
            Key::Char('{') => Action::Previous,
            Key::Char('}') => Action::Next,
            Key::Char('/') => Action::StartTyping,
            Key::Char('n') => Action::NextMatch,
            Key::Char('N') => Action::PreviousMatch,
            Key::Char('?') => Action::ToggleHelp,
            _ => return own(key),
        })
    }

    pub fn act(&mut self, action: Action, view: &mut View, mode: Mode) {
        let mut rows = self.scroll.rows(view, mode);
        self.found_nothing = false;
        match (action, &mut self.typing) {
            (Action::Type(character), Some(typed)) => typed.push(character),
            (Action::Erase, Some(typed)) if !typed.is_empty() => _ = typed.pop(),
            (Action::Close | Action::Erase, Some(_)) => self.typing = None,
            (Action::Confirm, Some(typed)) => {
                if !typed.is_empty() {
                    (self.query, self.last_match) = (std::mem::take(typed), None);
                }
                self.typing = None;
                self.search(Direction::Forward, &mut rows);
            }
            (Action::StartTyping, _) => self.typing = Some(String::new()),
            (Action::NextMatch, _) => self.search(Direction::Forward, &mut rows),
            (Action::PreviousMatch, _) => self.search(Direction::Back, &mut rows),
            (Action::Close, _) => self.shows_help = false,
            (Action::ToggleHelp, _) => self.shows_help = !self.shows_help,
            _ => {
                self.last_match = None;
                self.scroll.act(action, &mut rows);
            }
        }
    }

    fn search(&mut self, direction: Direction, rows: &mut Rows<'_>) {
        let Some(top) = self.scroll.settle(rows).filter(|_| !self.query.is_empty()) else {
            return;
        };
        let last = self
            .last_match
            .and_then(|(place, row)| Some((rows.view.place_around(place, rows.mode)?, row)));
        let found = self.nearest_match(last.unwrap_or(top), direction, rows);
        self.found_nothing = found.is_none();
        (self.scroll.top, self.last_match) = (found.or(self.scroll.top), found);
    }

    /// Around the end if need be.
    fn nearest_match(
        &self,
        (start, start_row): Spot,
        direction: Direction,
        rows: &mut Rows<'_>,
    ) -> Option<Spot> {
        let is_ahead = |row: usize| match direction {
            Direction::Forward => {
                row > start_row || (row == start_row && self.last_match.is_none())
            }
            Direction::Back => row < start_row,
        };
        let (mut place, mut is_first_visit) = (start, true);
        loop {
            let all = rows.of(place);
            let mut hits = (0..all.len()).filter(|&row| {
                (!is_first_visit || is_ahead(row)) && starts_match(&all, row, &self.query)
            });
            let (hit, next) = match direction {
                Direction::Forward => (
                    hits.next(),
                    rows.view
                        .place_after(place, rows.mode)
                        .or(rows.view.first_place()),
                ),
                Direction::Back => (
                    hits.next_back(),
                    rows.view
                        .place_before(place, rows.mode)
                        .or(rows.view.last_place()),
                ),
            };
            if hit.is_some() || (place == start && !is_first_visit) {
                return Some((place, hit?));
            }
            (place, is_first_visit) = (next?, false);
        }
    }

    /// `own_keys` end the list of keys.
    pub fn draw(
        &mut self,
        view: &mut View,
        mode: Mode,
        own_keys: &[KeyHelp],
        theme: &Theme,
        buffer: &mut Buffer,
    ) {
        let area = self.scroll.area;
        let visible = self.scroll.visible(&mut self.scroll.rows(view, mode));
        let lines: Vec<_> = visible
            .iter()
            .map(|(rows, index)| highlighted(rows, *index, &self.query))
            .collect();
        theme.draw(&lines, area, buffer);
        if self.shows_help {
            let help = help(own_keys, &view.language().words);
            let height = area.height.min(help.len() as u16);
            theme.draw(
                &help,
                Rect {
                    y: area.bottom() - height,
                    height,
                    ..area
                },
                buffer,
            );
        }
    }

    /// The search as it is typed, or that it found nothing.
    pub fn search_line(&self, words: &Words) -> Option<Line> {
        match &self.typing {
            Some(typed) => Some(
                Line::of(Role::Text, &format!("/{}", one_line(typed))).then(Role::Selected, " "),
            ),
            None if self.found_nothing => {
                Some(words.line(Role::Failed, say::footer_not_found(&*one_line(&self.query))))
            }
            None => None,
        }
    }
}

fn help(own_keys: &[KeyHelp], words: &Words) -> Vec<Line> {
    let shared = [
        ("↑ ↓ j k", say::keys_row()),
        ("Ctrl+U Ctrl+D", say::keys_half_page()),
        ("Space b", say::keys_page()),
        ("g G", say::keys_ends()),
        ("{ }", say::keys_prompt()),
        ("/ n N", say::keys_search()),
    ];
    let mut lines = vec![Line::default()];
    for &(keys, does) in shared.iter().chain(own_keys) {
        lines.push(
            Line::of(Role::Title, &format!("  {keys:<16}"))
                .then_line(&words.line(Role::Text, does)),
        );
    }
    lines
}
