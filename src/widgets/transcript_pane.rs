use std::time::Duration;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;

use super::action::{Action, Effect, Key};
use super::browser::Browser;
use super::scroll::Scroll;
use super::theme::{Theme, split_footer};
use crate::grammar::say;
use crate::terminal::{Mode, Part, View};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// The scrolling transcript. It starts at the end, and keeps there until the user scrolls up.
///
/// A click expands or collapses; a double click copies. By default ↑ ↓ j k, Ctrl+U, Ctrl+D, space, b, g and G
/// scroll; `{` and `}` go by prompt; `/`, n and N search, and open what they find; Tab and Shift+Tab select a call,
/// Enter expands it, and f goes to the next failure; `?` lists the keys; Alt+M switches to folded lines; Ctrl+O asks for the detail view, `r` for the review, `q` to close.
#[derive(Clone, Debug, Default)]
pub struct TranscriptPane {
    theme: Theme,
    pub(super) browser: Browser,
    /// The last click: where and when it was, what it toggled, and where the pane stood before.
    last_click: Option<((u16, u16), Duration, Part, Scroll)>,
}

impl TranscriptPane {
    /// A pane with the default theme.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action, view: &mut View) -> Option<Effect> {
        let mode = view.mode();
        match action.mapped(|key| self.browser.default_action(key, own_action))? {
            Action::Press { cell, at } => return self.click(cell, at, view),
            Action::ToggleFolded => view.set_mode(if mode == Mode::Folded {
                Mode::Calls
            } else {
                Mode::Folded
            }),
            Action::OpenDetail => return Some(Effect::OpenDetail),
            Action::OpenReview => {
                return Some(Effect::OpenReview {
                    turn: self.turn_to_review(view)?,
                    path: None,
                });
            }
            Action::Close if !self.browser.is_busy() => return Some(Effect::Close),
            other => self.browser.act(other, view, mode),
        }
        None
    }

    pub(super) fn draw(&mut self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        self.browser.scroll.area = area;
        let keys = [("?", say::keys_help()), ("q", say::keys_close())];
        self.browser
            .draw(view, view.mode(), &keys, &self.theme, buffer);
    }

    fn click(&mut self, cell: (u16, u16), at: Duration, view: &mut View) -> Option<Effect> {
        let is_second = |(first_cell, first_at, ..): &(_, Duration, _, _)| {
            *first_cell == cell && at.saturating_sub(*first_at) <= DOUBLE_CLICK
        };
        if let Some((.., part, scroll)) = self.last_click.take().filter(is_second) {
            if !matches!(part, Part::Reply { .. }) {
                view.toggle(&part);
            }
            self.browser.scroll = scroll;
            return view.text_to_copy(&part).map(Effect::Copy);
        }
        let (area, mode) = (self.browser.scroll.area, view.mode());
        if !area.contains(cell.into()) {
            return None;
        }
        let mut rows = self.browser.scroll.rows(view, mode);
        let (_, all, index) = self
            .browser
            .scroll
            .visible(&mut rows)
            .into_iter()
            .nth(usize::from(cell.1 - area.y))?;
        match all[index].part_at(usize::from(cell.0 - area.x))?.clone() {
            Part::File { turn, path } => Some(Effect::OpenReview {
                turn,
                path: Some(path),
            }),
            part @ Part::Status { .. } => view.text_to_copy(&part).map(Effect::Copy),
            // A reply has nothing to expand, but a second click copies it.
            part @ Part::Reply { .. } => {
                self.last_click = Some((cell, at, part, self.browser.scroll.clone()));
                None
            }
            part => {
                self.last_click = Some((cell, at, part.clone(), self.browser.scroll.clone()));
                // What was clicked stays in place, even at the end of the transcript.
                self.browser.scroll.top = self.browser.scroll.settle(&mut rows);
                let starts_above = index > usize::from(cell.1 - area.y);
                self.browser.scroll.top = self
                    .browser
                    .scroll
                    .top
                    .map(|(item, row)| (item, if starts_above { 0 } else { row }));
                view.toggle(&part);
                None
            }
        }
    }

    /// The first turn with changes from the top of the pane on, or else the last one above it.
    fn turn_to_review(&mut self, view: &mut View) -> Option<usize> {
        let (mode, turns) = (view.mode(), view.transcript().turns().len());
        let top = self
            .browser
            .scroll
            .settle(&mut self.browser.scroll.rows(view, mode))?
            .0
            .turn;
        let from = if self.browser.scroll.top.is_some() {
            top
        } else {
            turns
        };
        (from..turns)
            .chain((0..from).rev())
            .find(|&turn| !view.transcript().changed_files(turn).is_empty())
            .or(Some(top))
    }
}

fn own_action(key: Key) -> Option<Action> {
    match key {
        Key::Alt('m') => Some(Action::ToggleFolded),
        Key::Ctrl('o') => Some(Action::OpenDetail),
        Key::Char('r') => Some(Action::OpenReview),
        // One Esc too many, on the way out of the pager, should not quit.
        Key::Esc => None,
        _ => Action::of_scrolling_key(key),
    }
}

impl StatefulWidget for &mut TranscriptPane {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        self.draw(area, buffer, view);
        // The pane has no footer, so a search covers its last row.
        if let Some(search) = self.browser.search_line(&view.language().words) {
            self.theme.draw([&search], split_footer(area).1, buffer);
        }
    }
}
