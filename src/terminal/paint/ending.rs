//! The end of a turn: the changed files, and the status.

use super::canvas::{INDENT, Painter, hint, lead};
use crate::grammar::say;
use crate::summary::label::write_badge;
use crate::terminal::files::ChangedFile;
use crate::terminal::row::Part;
use crate::terminal::view::Mode;
use crate::text::one_line;
use crate::text::width::{suffix, width};
use crate::{Figures, Line, Outcome, Role};

impl Painter<'_> {
    pub(super) fn ending(&mut self) {
        if self.turn.active {
            return;
        }
        let files = self.view.changed_files(self.index);
        if !files.is_empty() {
            self.changed_files(&files);
            self.end_paragraph();
        }
        let ending = &self.turn.ending;
        let error = one_line(ending.error.as_deref().unwrap_or_default());
        let status = self.status(&self.output_line(&error, usize::MAX).0);
        let lead = match ending.outcome {
            Outcome::Interrupted => Line::blank(INDENT),
            Outcome::Failed => lead(Role::Failed, &self.glyphs.status),
            Outcome::Done => lead(Role::Muted, &self.glyphs.status),
        };
        if !status.is_empty() {
            self.part = Some(Part::Status { turn: self.index });
            self.hang(&lead, &status);
        }
    }

    pub(super) fn status(&self, error: &str) -> Line {
        let ending = &self.turn.ending;
        match ending.outcome {
            Outcome::Failed => {
                let mut line = self.say(Role::Failed, say::turn_failed());
                self.words.note(&mut line, &Line::of(Role::Failed, error));
                line
            }
            Outcome::Interrupted => {
                let unnamed = self.say(Role::Phrase, say::turn_agent());
                let name = one_line(
                    self.view
                        .appearance
                        .agent
                        .as_deref()
                        .unwrap_or(unnamed.as_str()),
                );
                self.say(Role::Cancelled, say::turn_interrupted(&*name))
            }
            Outcome::Done => {
                let took = ending.duration.map(|duration| {
                    self.say(Role::Muted, say::turn_took(&self.words.duration(duration)))
                });
                let at = ending
                    .at
                    .map(|at| self.say(Role::Muted, say::turn_done_at(&self.time_of_day(at))));
                let mut line = took.unwrap_or_default();
                self.words.note(&mut line, &at.unwrap_or_default());
                self.words.capitalize(&mut line);
                line
            }
        }
    }

    fn changed_files(&mut self, files: &[ChangedFile]) {
        let mut title = self.say(Role::Title, say::turn_changed(files.len() as u64));
        if let Some(total) = files.iter().try_fold(Figures::default(), |total, file| {
            Some(total.plus(file.figures?))
        }) {
            let mut badge = Line::default();
            write_badge(&mut badge, total, self.words);
            title = title.then(Role::Separator, " ");
            self.words
                .say(&mut title, Role::Separator, say::file_figures(&badge));
        }
        let hints = &self.view.appearance.hints;
        for text in [&hints.review, &hints.diffs]
            .into_iter()
            .filter(|_| self.mode != Mode::Detail)
        {
            self.words.note(&mut title, &hint(text));
        }
        self.hang(&lead(Role::Text, &self.glyphs.reply), &title);
        let lines = self.file_table(files, self.width.saturating_sub(2 * INDENT));
        for (file, line) in files.iter().zip(lines) {
            self.part = Some(Part::File {
                turn: self.index,
                path: file.key.to_string(),
            });
            self.row(Line::blank(2 * INDENT).then_line(&line));
        }
    }

    /// Each file's path and figures, aligned within `cells`.
    pub fn file_table(&self, files: &[ChangedFile], cells: usize) -> Vec<Line> {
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
            .map(|file| width(&file.shown))
            .max()
            .unwrap_or(0)
            .min(room);
        let row = |(file, figures): (&ChangedFile, Line)| {
            let path = Line::of(Role::Target, &self.shortened_path(&file.shown, column));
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
