use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;

use super::theme::split_footer;
use super::{Action, Effect, Key, Theme};
use crate::cards::ChangedFile;
use crate::grammar::say;
use crate::terminal::paint::Canvas;
use crate::terminal::{Mode, Row, View};
use crate::text::one_line;
use crate::{Line, Role};

const NARROWEST_PANE: u16 = 8;

/// One turn's changes, as they stood when it was opened: files on the left, the recorded diffs on the right.
///
/// By default a click, ↑ ↓ ← →, Tab and Shift+Tab change the file; the wheel, j, k, PageUp, PageDown, Home
/// and End scroll; the divider drags; Esc and q close.
#[derive(Clone, Debug)]
pub struct Review {
    theme: Theme,
    turn: usize,
    files: Vec<ChangedFile>,
    chosen: usize,
    first_file: usize,
    first_row: usize,
    /// The width of the list, once the user has set it.
    dragged_to: Option<u16>,
    is_dragging: bool,
    /// Where the list and the divider were last drawn.
    list: Rect,
    /// The rows last drawn, and the file and width that they are for.
    diff: Option<((usize, u16), Vec<Row>)>,
}

impl Review {
    /// A review of a turn, at the file with this [`path`](crate::terminal::Part::File), or else the first.
    pub fn new(view: &View, turn: usize, path: Option<&str>) -> Self {
        let files = view.transcript().changed_files(turn);
        Self {
            theme: Theme::default(),
            turn,
            chosen: files
                .iter()
                .position(|file| Some(&*file.key) == path)
                .unwrap_or(0),
            files,
            first_file: 0,
            first_row: 0,
            dragged_to: None,
            is_dragging: false,
            list: Rect::default(),
            diff: None,
        }
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Carries out an action.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let count = self.files.len().max(1);
        match action.mapped(default_action)? {
            Action::Next => self.choose((self.chosen + 1) % count),
            Action::Previous => self.choose((self.chosen + count - 1) % count),
            Action::Press { cell, .. } => {
                self.is_dragging = cell.0 == self.list.right();
                let file = self.first_file + usize::from(cell.1.saturating_sub(self.list.y));
                if self.list.contains(cell.into()) && file < count {
                    self.choose(file);
                }
            }
            Action::Drag(column, _) if self.is_dragging => {
                self.dragged_to = Some(column.saturating_sub(self.list.x))
            }
            Action::Top => self.first_row = 0,
            Action::Bottom => self.first_row = usize::MAX,
            Action::Close => return Some(Effect::Close),
            other => {
                self.first_row = self
                    .first_row
                    .saturating_add_signed(other.rows(self.list.height)? as isize)
            }
        }
        None
    }

    fn choose(&mut self, file: usize) {
        (self.chosen, self.first_row) = (file, 0);
    }

    fn draw_list(&mut self, view: &View, buffer: &mut Buffer) {
        let height = usize::from(self.list.height).max(1);
        self.first_file = self
            .first_file
            .clamp(self.chosen.saturating_sub(height - 1), self.chosen);
        let in_view = &self.files[self.first_file..self.files.len().min(self.first_file + height)];
        let cells = usize::from(self.list.width).saturating_sub(1);
        let mut lines = Canvas::new(view, self.turn, Mode::Detail, cells)
            .map(|canvas| canvas.file_table(in_view, cells))
            .unwrap_or_default();
        if let Some(line) = lines.get_mut(self.chosen - self.first_file) {
            let path = line.spans().next().map_or("", |span| span.text);
            *line = Line::of(Role::Selected, path).then_line(&line.slice(path.len()..line.len()));
        }
        self.theme.draw(&lines, self.list, buffer);
    }

    fn draw_diff(&mut self, view: &View, area: Rect, buffer: &mut Buffer) {
        let Some(file) = self.files.get(self.chosen) else {
            return self.theme.draw(
                [&view
                    .language()
                    .words
                    .line(Role::Muted, say::review_nothing())],
                area,
                buffer,
            );
        };
        let stamp = (self.chosen, area.width);
        self.diff.take_if(|(made_for, _)| *made_for != stamp);
        let paint = || {
            Canvas::new(view, self.turn, Mode::Detail, area.width.into())
                .map(|canvas| canvas.review(&file.key))
        };
        let (_, rows) = self
            .diff
            .get_or_insert_with(|| (stamp, paint().unwrap_or_default()));
        self.first_row = self
            .first_row
            .min(rows.len().saturating_sub(area.height.into()));
        self.theme.draw(
            rows[self.first_row..].iter().map(|row| &row.line),
            area,
            buffer,
        );
    }
}

fn default_action(key: Key) -> Option<Action> {
    match key {
        Key::Up | Key::Left | Key::BackTab => Some(Action::Previous),
        Key::Down | Key::Right | Key::Tab => Some(Action::Next),
        _ => Action::of_scrolling_key(key),
    }
}

impl StatefulWidget for &mut Review {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        let (body, footer) = split_footer(area);
        let list_width = self
            .dragged_to
            .unwrap_or(body.width / 3)
            .min(body.width.saturating_sub(NARROWEST_PANE))
            .max(NARROWEST_PANE);
        self.list = Rect {
            width: list_width,
            ..body
        }
        .intersection(body);
        let divider = Rect {
            x: self.list.right(),
            width: 2,
            ..body
        }
        .intersection(body);
        let bar = Line::of(Role::Muted, &one_line(&view.appearance.glyphs.divider));
        self.draw_list(view, buffer);
        self.theme.draw(std::iter::repeat(&bar), divider, buffer);
        self.draw_diff(
            view,
            Rect {
                x: divider.right(),
                width: body.right().saturating_sub(divider.right()),
                ..body
            },
            buffer,
        );
        self.theme.draw_footer(
            &view
                .language()
                .words
                .line(Role::Muted, say::footer_review()),
            1,
            &view.language().words,
            footer,
            buffer,
        );
    }
}
