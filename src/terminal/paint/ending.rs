//! The end of a turn: the changed files, and the status.

use super::canvas::{Canvas, INDENT, hint, lead};
use crate::cards::{Card, ChangedFile};
use crate::grammar::say;
use crate::terminal::row::Part;
use crate::terminal::view::Mode;
use crate::terminal::wrap::next_margin;
use crate::text::width::{suffix, width};
use crate::text::{one_line, path};
use crate::{Figures, Line, Role, Status};

impl Canvas<'_> {
    pub(super) fn ending(&mut self, card: &Card<'_>) {
        let of_status = self.part.take();
        for body in &card.body {
            self.body_rows(&mut lead(Role::Text, &self.glyphs.reply), body);
            self.end_paragraph();
        }
        let lead = match card.state {
            Some(Status::Cancelled) => Line::blank(INDENT),
            Some(Status::Failed) => lead(Role::Failed, &self.glyphs.status),
            _ => lead(Role::Muted, &self.glyphs.status),
        };
        if !card.title.is_empty() {
            self.part = of_status;
            self.hang(&lead, &card.title.map(one_line));
        }
    }

    pub(super) fn changed_files(&mut self, margin: &mut Line, title: &Line, files: &[ChangedFile]) {
        let (mut title, own_part) = (title.clone(), self.part.take());
        let hints = &self.view.appearance.hints;
        for text in [&hints.review, &hints.diffs]
            .into_iter()
            .filter(|_| self.mode != Mode::Detail)
        {
            self.words.note(&mut title, &hint(text));
        }
        self.hang(&next_margin(margin), &title);
        let lines = self.file_table(files, self.width.saturating_sub(2 * INDENT));
        for (file, line) in files.iter().zip(lines) {
            self.part = Some(Part::File {
                turn: self.index,
                path: file.key.clone(),
            });
            let is_shown_as_it_is = file.path == path::shown(&file.key, self.turn.cwd.as_deref());
            let line = if is_shown_as_it_is && path::is_on_disk(&file.key) {
                line.with_file_link(&file.key)
            } else {
                line
            };
            self.row(Line::blank(2 * INDENT).then_line(&line));
        }
        self.part = own_part;
    }

    /// Each file's path and figures, aligned within `cells`.
    pub(crate) fn file_table(&self, files: &[ChangedFile], cells: usize) -> Vec<Line> {
        const GAP: usize = 2;
        let sides = |file: &ChangedFile| {
            let Figures { added, removed, .. } = file.figures.unwrap_or_default();
            let mut line = Line::default();
            for (count, role, message) in [
                (added, Role::Added, say::line_added(added)),
                (removed, Role::Removed, say::line_removed(removed)),
            ] {
                if count > 0 {
                    self.words.separate(&mut line, say::line_space());
                    self.words.say(&mut line, role, message);
                }
            }
            line
        };
        let figures: Vec<_> = files.iter().map(sides).collect();
        let room = cells
            .saturating_sub(
                figures
                    .iter()
                    .map(|line| line.width() + GAP)
                    .max()
                    .unwrap_or(0),
            )
            .max(cells / 2);
        let column = files
            .iter()
            .map(|file| width(&file.path))
            .max()
            .unwrap_or(0)
            .min(room);
        let row = |(file, figures): (&ChangedFile, Line)| {
            let path = Line::of(Role::Target, &self.shortened_path(&file.path, column));
            let padding = if figures.is_empty() {
                0
            } else {
                column.saturating_sub(path.width()) + GAP
            };
            path.then_line(&Line::blank(padding)).then_line(&figures)
        };
        files.iter().zip(figures).map(row).collect()
    }

    /// A path's end says most, so it loses its start.
    pub(super) fn shortened_path(&self, path: &str, cells: usize) -> String {
        let ellipsis = self.say(Role::Target, say::line_ellipsis());
        if width(path) <= cells {
            path.to_owned()
        } else {
            format!(
                "{ellipsis}{}",
                suffix(path, cells.saturating_sub(ellipsis.width()))
            )
        }
    }
}
