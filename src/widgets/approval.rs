use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::{StatefulWidget, Widget};

use super::action::{Action, Effect, Key};
use super::question_menu::{OwnAnswer, QuestionMenu};
use super::theme::Theme;
use crate::Role;
use crate::grammar::say;
use crate::terminal::paint::Canvas;
use crate::terminal::{Choice, Mode, Question, Row, View};

/// Asks whether a call may run: its whole command or diff, the host's choices, and a last one to refuse
/// with a reason.
///
/// The keys are those of a [`QuestionMenu`], but only Tab, the arrows or its number start the reason. After a
/// letter that is no [hot key](Choice::with_key), Enter does nothing until an arrow, Tab or Backspace. PageUp and PageDown scroll a call that is too long for the area.
#[derive(Clone, Debug)]
pub struct Approval {
    call_id: String,
    menu: QuestionMenu,
    first_row: usize,
    /// The rows that the call had room for when it was last drawn.
    page: u16,
}

impl Approval {
    /// For the call with this id, which may be a sub-agent's. It speaks the view's language, with its glyphs.
    pub fn new(
        view: &View,
        call_id: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        let question = Question::new(
            view.language().words.text(say::approval_question()),
            choices,
        );
        let mut menu = QuestionMenu::new(vec![question], view.language())
            .with_glyphs(view.appearance.glyphs.clone());
        menu.own_answer = OwnAnswer::Reason;
        Self {
            call_id: call_id.into(),
            menu,
            first_row: 0,
            page: 0,
        }
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self {
            menu: self.menu.with_theme(theme),
            ..self
        }
    }

    /// The rows that it needs at a width, to show all of the call.
    pub fn height(&self, view: &View, width: u16) -> u16 {
        let call = u16::try_from(self.call_rows(view, width).len()).unwrap_or(u16::MAX);
        call.saturating_add(self.menu.height(width))
    }

    /// Carries out an action.
    ///
    /// [`Effect::Answered`] has one answer: the index of the host's choice, or else the reason for refusing as
    /// its text. [`Effect::Close`] refuses without a reason.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let scroll = match action {
            Action::Key(key @ (Key::PageUp | Key::PageDown)) => Action::of_scrolling_key(key)?,
            other => other,
        };
        let Some(rows) = scroll.rows(self.page) else {
            return self.menu.act(action);
        };
        self.first_row = self.first_row.saturating_add_signed(rows as isize);
        None
    }

    fn call_rows(&self, view: &View, width: u16) -> Vec<Row> {
        let rows = view
            .transcript
            .log
            .place_of(&self.call_id)
            .and_then(|(owner, position)| {
                Canvas::new(view, owner.turn, Mode::Detail, width.into())?
                    .for_approval(&owner.child(position).path)
            });
        rows.unwrap_or_default()
    }
}

impl StatefulWidget for &mut Approval {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        let mut lines: Vec<_> = self
            .call_rows(view, area.width)
            .into_iter()
            .map(|row| row.line)
            .collect();
        // The call keeps a row even where the menu must scroll for that.
        let room = area
            .height
            .saturating_sub(self.menu.height(area.width))
            .max(area.height.min(2));
        let height = lines.len().min(room.into());
        self.first_row = self.first_row.min(lines.len() - height);
        lines.drain(..self.first_row);
        if lines.len() > height && height > 0 {
            let hidden = (lines.len() - height + 1) as u64;
            lines[height - 1] = view
                .language()
                .words
                .line(Role::Muted, say::call_more_lines(hidden))
                .then(Role::Muted, " (PgDn)");
        }
        let height = height as u16;
        self.page = height.saturating_sub(1);
        self.menu
            .theme
            .draw(&lines, Rect { height, ..area }, buffer);
        self.menu.render(
            Rect {
                y: area.y + height,
                height: area.height - height,
                ..area
            },
            buffer,
        );
    }
}
