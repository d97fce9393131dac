use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;

use super::scroll::{Rows, Scroll, Spot};
use super::search::{highlighted, starts_match};
use super::theme::split_footer;
use super::{Action, Effect, Key, Theme};
use crate::grammar::say;
use crate::terminal::{Item, Mode, Slot, View};
use crate::text::one_line;
use crate::{Language, Line, Role};

/// The detail view: the whole transcript with nothing merged, a search, and a footer that names its keys.
#[derive(Clone, Debug, Default)]
pub struct Pager {
    theme: Theme,
    pub(super) scroll: Scroll,
    /// The search while it is being typed.
    typing: Option<String>,
    query: String,
    /// Kept apart from the top row, which can't follow a match into the last screenful.
    last_match: Option<Spot>,
    found_nothing: bool,
    shows_help: bool,
}

impl Pager {
    /// A pager at the end of the transcript, with the default theme.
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
        let action = action.mapped(|key| self.default_action(key))?;
        let mut rows = self.scroll.rows(view, Mode::Detail);
        self.found_nothing = false;
        match (action, &mut self.typing) {
            (Action::Type(character), Some(typed)) => typed.push(character),
            (Action::Erase, Some(typed)) if !typed.is_empty() => drop(typed.pop()),
            (Action::Close | Action::Erase, Some(_)) => self.typing = None,
            (Action::Confirm, Some(typed)) => {
                if !typed.is_empty() {
                    (self.query, self.last_match) = (std::mem::take(typed), None);
                }
                self.typing = None;
                self.search(true, &mut rows);
            }
            (Action::StartTyping, _) => self.typing = Some(String::new()),
            (Action::NextMatch | Action::PreviousMatch, _) => {
                self.search(action == Action::NextMatch, &mut rows)
            }
            (Action::Next | Action::Previous, _) => self.go_to_prompt(action == Action::Next, &mut rows),
            (Action::Close, _) if self.shows_help => self.shows_help = false,
            (Action::ToggleHelp, _) => self.shows_help = !self.shows_help,
            (Action::Print, _) => return Some(Effect::Print(text(&rows))),
            (Action::Edit, _) => return Some(Effect::Edit(text(&rows))),
            (Action::Close, _) => return Some(Effect::Close),
            _ => {
                self.last_match = None;
                self.scroll.act(action, &mut rows);
            }
        }
        None
    }

    fn default_action(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Char(character) if self.typing.is_some() => Action::Type(character),
            Key::Backspace => Action::Erase,
            Key::Enter => Action::Confirm,
            Key::Char('{') => Action::Previous,
            Key::Char('}') => Action::Next,
            Key::Char('/') => Action::StartTyping,
            Key::Char('n') => Action::NextMatch,
            Key::Char('N') => Action::PreviousMatch,
            Key::Char('[') => Action::Print,
            Key::Char('v') => Action::Edit,
            Key::Char('?') => Action::ToggleHelp,
            Key::Ctrl('o') => Action::Close,
            _ => return Action::of_scrolling_key(key),
        })
    }

    fn go_to_prompt(&mut self, is_forward: bool, rows: &mut Rows<'_>) {
        let Some(top) = self.scroll.settle(rows) else { return };
        let turns = rows.view.transcript().turns().iter().enumerate();
        let mut prompts = turns
            .filter(|(_, turn)| turn.prompt.is_some())
            .map(|(turn, _)| (Item { turn, slot: Slot::Prompt }, 0));
        let prompt =
            if is_forward { prompts.find(|&spot| spot > top) } else { prompts.rfind(|&spot| spot < top) };
        (self.scroll.top, self.last_match) = (prompt.or(self.scroll.top), None);
    }

    /// Goes to the nearest match in one direction, around the end if need be.
    fn search(&mut self, is_forward: bool, rows: &mut Rows<'_>) {
        let Some(top) = self.scroll.settle(rows).filter(|_| !self.query.is_empty()) else { return };
        let from = self
            .last_match
            .and_then(|(item, row)| Some((rows.view.item_around(item, rows.mode)?, row)))
            .unwrap_or(top);
        let is_ahead = |row: usize| {
            if is_forward {
                row > from.1 || (row == from.1 && self.last_match.is_none())
            } else {
                row < from.1
            }
        };
        let (mut item, mut is_first_visit) = (from.0, true);
        let found = loop {
            let all = rows.of(item);
            let mut hits = (0..all.len())
                .filter(|&row| (!is_first_visit || is_ahead(row)) && starts_match(&all, row, &self.query));
            let hit = if is_forward { hits.next() } else { hits.next_back() };
            if hit.is_some() || (item == from.0 && !is_first_visit) {
                break hit.map(|row| (item, row));
            }
            let view = &*rows.view;
            let next = if is_forward {
                view.item_after(item, rows.mode).or(view.first_item())
            } else {
                view.item_before(item, rows.mode).or(view.last_item())
            };
            (item, is_first_visit) = (next.unwrap_or(from.0), false);
        };
        self.found_nothing = found.is_none();
        (self.scroll.top, self.last_match) = (found.or(self.scroll.top), found);
    }
}

fn text(rows: &Rows<'_>) -> String {
    rows.view
        .rows_in(rows.mode, rows.width)
        .iter()
        .flat_map(|row| [row.line.as_str().trim_end(), "\n"])
        .collect()
}

fn help(language: &Language) -> Vec<Line> {
    let keys = [
        ("↑ ↓ j k", say::keys_row()),
        ("Ctrl+U Ctrl+D", say::keys_half_page()),
        ("Space b", say::keys_page()),
        ("g G", say::keys_ends()),
        ("{ }", say::keys_prompt()),
        ("/ n N", say::keys_search()),
        ("[", say::keys_print()),
        ("v", say::keys_edit()),
        ("?", say::keys_help()),
        ("q Esc Ctrl+O", say::keys_close()),
    ];
    let rows = keys.map(|(keys, does)| {
        Line::of(Role::Title, &format!("  {keys:<16}")).then_line(&language.line(Role::Text, does))
    });
    [Line::default()].into_iter().chain(rows).collect()
}

impl StatefulWidget for &mut Pager {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        let (body, footer_area) = split_footer(area);
        self.scroll.area = body;
        let visible = self.scroll.visible(&mut self.scroll.rows(view, Mode::Detail));
        let lines: Vec<_> =
            visible.iter().map(|(rows, index)| highlighted(rows, *index, &self.query)).collect();
        self.theme.draw(&lines, body, buffer);
        let language = view.language();
        if self.shows_help {
            let help = help(language);
            let height = body.height.min(help.len() as u16);
            self.theme.draw(&help, Rect { y: body.bottom() - height, height, ..body }, buffer);
        }
        let footer = match &self.typing {
            Some(typed) => Line::of(Role::Text, &format!("/{}", one_line(typed))).then(Role::Selected, " "),
            None if self.found_nothing => {
                language.line(Role::Failed, say::footer_not_found(&one_line(&self.query)))
            }
            None => language.line(Role::Muted, say::footer_detail()),
        };
        self.theme.draw_footer(&footer, language, footer_area, buffer);
    }
}
