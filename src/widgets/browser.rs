//! What the transcript pane and the pager share: scrolling, the search, and the list of keys.

use std::sync::Arc;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::action::{Action, Key};
use super::scroll::{Rows, Scroll, Spot};
use super::search::{highlighted, starts_match};
use super::selection::{nearest_call, next_failure, parts_at};
use super::theme::Theme;
use crate::grammar::{Message, Words, say};
use crate::terminal::{Mode, Place, Row, View};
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
    /// Each row in which a match starts. They are found again once the mode, the width or the view has changed.
    matches: Vec<Spot>,
    searched_layout: Option<(Mode, usize, u64)>,
    /// The call that the keys have moved to.
    selected: Option<Place>,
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
            Key::Tab => Action::NextCall,
            Key::BackTab => Action::PreviousCall,
            Key::Char('f') => Action::NextFailure,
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
            (Action::NextCall | Action::PreviousCall | Action::NextFailure, _) => {
                self.select(action, &mut rows)
            }
            (Action::Confirm, None) => self.toggle_selected(&mut rows),
            _ => {
                (self.last_match, self.selected) = (None, None);
                self.scroll.act(action, &mut rows);
            }
        }
    }

    fn select(&mut self, action: Action, rows: &mut Rows<'_>) {
        let (mode, top) = (rows.mode, self.scroll.settle(rows).map(|(place, _)| place));
        let from = |step: fn(&View, Place, Mode) -> Option<Place>| {
            self.selected
                .map_or(top, |place| step(rows.view, place, mode))
        };
        let found = match action {
            Action::NextCall => {
                nearest_call(rows.view, from(View::place_after), mode, View::place_after)
            }
            Action::PreviousCall => nearest_call(
                rows.view,
                from(View::place_before),
                mode,
                View::place_before,
            ),
            _ => {
                let first = from(View::place_after);
                next_failure(rows.view, first, mode)
            }
        };
        if let Some(place) = found {
            (self.selected, self.scroll.top) = (Some(place), Some((place, 0)));
        }
    }

    fn toggle_selected(&mut self, rows: &mut Rows<'_>) {
        let Some(place) = self.selected else { return };
        self.scroll.top = self.scroll.settle(rows);
        let parts = parts_at(rows.view, place, rows.mode);
        let was_expanded = parts
            .first()
            .is_some_and(|part| rows.view.is_expanded(part));
        for part in parts {
            if rows.view.is_expanded(&part) == was_expanded {
                rows.view.toggle(&part);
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
        let from = last.unwrap_or(top);
        let layout = (rows.mode, rows.width, rows.view.revision());
        if self.last_match.is_none() || self.searched_layout != Some(layout) {
            self.matches = all_matches(&self.query, rows);
            self.searched_layout = Some((rows.mode, rows.width, rows.view.revision()));
        }
        let mut all = self.matches.iter().copied();
        let is_ahead = |&spot: &Spot| spot > from || spot == from && last.is_none();
        let found = match direction {
            Direction::Forward => all.find(is_ahead).or(self.matches.first().copied()),
            Direction::Back => all
                .rfind(|&spot| spot < from)
                .or(self.matches.last().copied()),
        };
        self.found_nothing = found.is_none();
        (self.scroll.top, self.last_match) = (found.or(self.scroll.top), found);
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
        let line = |(place, rows, index): &(Place, Arc<[Row]>, usize)| {
            if self.selected == Some(*place) && *index == 0 {
                Line::of(Role::Selected, rows[0].line.as_str())
            } else {
                highlighted(rows, *index, &self.query)
            }
        };
        let lines: Vec<_> = visible.iter().map(line).collect();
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

    /// The search as it is typed, or which of its matches is in view, or that it found nothing.
    pub fn search_line(&self, words: &Words) -> Option<Line> {
        match &self.typing {
            Some(typed) => Some(
                Line::of(Role::Text, &format!("/{}", one_line(typed))).then(Role::Selected, " "),
            ),
            None if self.found_nothing => {
                Some(words.line(Role::Failed, say::footer_not_found(&*one_line(&self.query))))
            }
            None => {
                let index = self.matches.binary_search(&self.last_match?).ok()?;
                let [position, total] =
                    [index + 1, self.matches.len()].map(|number| number.to_string());
                let mut line = Line::of(Role::Text, &format!("/{}", one_line(&self.query)));
                words.note(
                    &mut line,
                    &words.line(Role::Muted, say::footer_match(&position, &total)),
                );
                Some(line)
            }
        }
    }
}

/// It expands whatever hides a match.
fn all_matches(query: &str, rows: &mut Rows<'_>) -> Vec<Spot> {
    let hits =
        |all: &[Row]| Vec::from_iter((0..all.len()).filter(|&row| starts_match(all, row, query)));
    let (mut matches, mut next) = (Vec::new(), rows.view.first_place());
    while let Some(place) = next {
        if rows.mode != Mode::Detail {
            rows.view
                .expand_matches(place, rows.mode, rows.width, |all| hits(all).len());
        }
        matches.extend(hits(&rows.of(place)).into_iter().map(|row| (place, row)));
        next = rows.view.place_after(place, rows.mode);
    }
    matches
}

fn help(own_keys: &[KeyHelp], words: &Words) -> Vec<Line> {
    let shared = [
        ("↑ ↓ j k", say::keys_row()),
        ("Ctrl+U Ctrl+D", say::keys_half_page()),
        ("Space b", say::keys_page()),
        ("g G", say::keys_ends()),
        ("{ }", say::keys_prompt()),
        ("Tab Shift+Tab", say::keys_call()),
        ("Enter", say::keys_expand()),
        ("f", say::keys_failure()),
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
