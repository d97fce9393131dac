//! File changes: their titles, their diffs, and the review of one file.

use super::{Painter, bytes_for, hinted};
use crate::diff::unified::{self, DiffLine, Mark};
use crate::grammar::{SLOTS, say};
use crate::terminal::files::FileDiff;
use crate::terminal::wrap::Break;
use crate::text::{clean_line, one_line, path};
use crate::{Line, Op, Role};

const PREVIEW_ROWS: usize = 4;

impl Painter<'_> {
    pub(super) fn changes(&mut self, head: &Line, changes: &[FileDiff]) {
        for change in changes {
            self.change_title(head, change);
            let mut margin = self.result_lead();
            let Some(lines) = self.lines_of(change, &margin) else { continue };
            // A preview starts just above the first change.
            let first_change = lines.iter().position(|line| line.mark != Mark::Context).unwrap_or(0);
            let first = first_change.saturating_sub(1).min(lines.len().saturating_sub(PREVIEW_ROWS));
            let shown = if self.is_open() {
                &lines[..]
            } else {
                &lines[first..lines.len().min(first + PREVIEW_ROWS)]
            };
            self.diff(&mut margin, shown, self.is_open());
            self.remainder(&margin, source_lines(&lines) - source_lines(shown), true);
        }
    }

    fn change_title(&mut self, head: &Line, change: &FileDiff) {
        let mut tail = Line::default();
        if let Some(figures) = change.figures {
            let added = self.say(Role::Added, say::line_added(figures.added)).then(Role::Separator, " ");
            let both = added.then_line(&self.say(Role::Removed, say::file_removed(figures.removed)));
            tail = Line::blank(1);
            self.language.compose(&mut tail, Role::Separator, say::file_figures(SLOTS[0]), &[&both]);
        }
        let title = |path: &str| {
            let message = match change.op {
                Op::Create => say::file_created,
                Op::Modify => say::file_updated,
                Op::Delete => say::file_deleted,
            };
            let mut line = Line::default();
            self.language.compose(
                &mut line,
                Role::Title,
                message(SLOTS[0]),
                &[&Line::of(Role::Target, path)],
            );
            line.then_line(&tail)
        };
        let path = change
            .target
            .as_ref()
            .map(|target| path::shown(target.spelling(), self.turn.cwd.as_deref()))
            .unwrap_or_default();
        if self.is_open() {
            return self.hang(head, &title(&path), Break::Anywhere);
        }
        let room = self.width.saturating_sub(head.width() + title("").width());
        let line = head.clone().then_line(&title(&self.shortened_path(&path, room)));
        self.cut_row(&hinted(line, &self.view.appearance.hints.expand, self.width));
    }

    /// A diff's lines without a first hunk mark; or `None`, after a note on why there are none to show.
    fn lines_of<'d>(&mut self, change: &'d FileDiff, margin: &Line) -> Option<Vec<DiffLine<'d>>> {
        let note = match change.diff.as_deref() {
            Some(diff) if unified::is_binary(diff) => say::file_binary(),
            Some(diff) => {
                let mut lines: Vec<_> =
                    unified::read(diff).skip_while(|line| line.mark == Mark::Hunk).collect();
                lines.dedup_by(|a, b| a.mark == Mark::Hunk && b.mark == Mark::Hunk);
                return Some(lines);
            }
            None if change.figures.is_some_and(|figures| figures.added == 0 && figures.removed == 0) => {
                return None;
            }
            None => say::file_unavailable(),
        };
        self.hang(margin, &self.say(Role::Muted, note), Break::Words);
        None
    }

    fn diff(&mut self, margin: &mut Line, lines: &[DiffLine<'_>], wraps: bool) {
        let digits = lines
            .iter()
            .filter_map(|line| line.number)
            .max()
            .map_or(0, |number| number.to_string().len() + 1);
        for line in lines {
            let (sign, role) = match line.mark {
                Mark::Added => ("+", Role::Added),
                Mark::Removed => ("-", Role::Removed),
                Mark::Context | Mark::Hunk => (" ", Role::Text),
            };
            let number =
                format!("{:>digits$}", line.number.map(|number| format!("{number} ")).unwrap_or_default());
            let indent = Line::blank(margin.width());
            let gutter = std::mem::replace(margin, indent).then(Role::Muted, &number).then(role, sign);
            let text = match line.mark {
                Mark::Hunk => Line::of(Role::Muted, &one_line(&self.glyphs.gap)),
                _ => Line::of(
                    role,
                    &clean_line(line.text, if wraps { usize::MAX } else { bytes_for(self.width) }).0,
                ),
            };
            if wraps {
                self.hang(&gutter, &text, Break::Anywhere)
            } else {
                self.cut_row(&gutter.then_line(&text))
            }
        }
    }

    /// Every recorded change to one file in this turn, in order.
    #[cfg(feature = "ratatui")]
    pub fn review(mut self, key: &str) -> Vec<crate::terminal::Row> {
        const MOST_LINES: usize = 120;
        const MOST_BYTES: usize = 32 * 1024;
        self.mode = crate::terminal::Mode::Detail;
        let is_file = |target: &Option<crate::summary::facts::Target>| {
            target.as_ref().is_some_and(|target| &*target.key == key)
        };
        let calls = self
            .view
            .successful_calls(self.index)
            .filter(|facts| facts.acts.iter().any(|act| is_file(&act.target)));
        let mut changes: Vec<_> = calls
            .flat_map(|facts| self.view.diffs(self.index, facts))
            .filter(|change| is_file(&change.target))
            .collect();
        if changes.is_empty() {
            let cwd = self.turn.cwd.as_deref();
            let total = self.turn.ending.files.iter().find(|file| path::key(&file.path, cwd) == key);
            changes.push(FileDiff {
                target: None,
                op: Op::Modify,
                figures: None,
                diff: total.and_then(|file| file.diff.as_deref()).map(str::to_owned),
            });
        }
        for (index, change) in changes.iter().enumerate() {
            if index > 0 {
                self.row(Line::default());
                self.cut_row(&self.say(Role::Title, say::review_next_edit()));
            }
            let mut margin = Line::default();
            let Some(lines) = self.lines_of(change, &margin) else { continue };
            let sizes = lines.iter().take(MOST_LINES).scan(0, |bytes, line| {
                *bytes += line.text.len();
                (*bytes <= MOST_BYTES).then_some(())
            });
            let shown = &lines[..sizes.count()];
            self.diff(&mut margin, shown, true);
            self.remainder(&margin, source_lines(&lines) - source_lines(shown), false);
        }
        self.rows
    }
}

fn source_lines(lines: &[DiffLine<'_>]) -> u64 {
    lines.iter().filter(|line| line.mark != Mark::Hunk).count() as u64
}
