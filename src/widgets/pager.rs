use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;

use super::action::{Action, Effect, Key};
use super::browser::Browser;
use super::theme::{Theme, split_footer};
use crate::Role;
use crate::grammar::say;
use crate::terminal::{Mode, View};

/// The detail view: the whole transcript with nothing merged, a search, and a footer that names its keys.
#[derive(Clone, Debug, Default)]
pub struct Pager {
    theme: Theme,
    pub(super) browser: Browser,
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
        match action.mapped(|key| self.browser.default_action(key, own_action))? {
            Action::Print => return Some(Effect::Print(self.text(view))),
            Action::Edit => return Some(Effect::Edit(self.text(view))),
            Action::Close if !self.browser.is_busy() => return Some(Effect::Close),
            other => self.browser.act(other, view, Mode::Detail),
        }
        None
    }

    fn text(&self, view: &View) -> String {
        let rows = view.rows_in(Mode::Detail, self.browser.scroll.area.width.into());
        rows.iter()
            .flat_map(|row| [row.line.as_str().trim_end(), "\n"])
            .collect()
    }
}

fn own_action(key: Key) -> Option<Action> {
    match key {
        Key::Char('[') => Some(Action::Print),
        Key::Char('v') => Some(Action::Edit),
        Key::Ctrl('o') => Some(Action::Close),
        _ => Action::of_scrolling_key(key),
    }
}

impl StatefulWidget for &mut Pager {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        let (body, footer_area) = split_footer(area);
        let keys = [
            ("[", say::keys_print()),
            ("v", say::keys_edit()),
            ("?", say::keys_help()),
            ("q Esc Ctrl+O", say::keys_close()),
        ];
        self.browser.scroll.area = body;
        self.browser
            .draw(view, Mode::Detail, &keys, &self.theme, buffer);
        let words = &view.language().words;
        let footer = self
            .browser
            .search_line(words)
            .unwrap_or_else(|| words.line(Role::Muted, say::footer_detail()));
        self.theme
            .draw_footer(&footer, 1, words, footer_area, buffer);
    }
}
