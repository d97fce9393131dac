//! What stands under a title, as a preview or in full.

use super::canvas::{Canvas, bytes_for, hint, hinted, lead};
use crate::cards::{Body, Card, Preview, Question, Task, TaskState};
use crate::diff::line_count;
use crate::grammar::say;
use crate::terminal::question::number;
use crate::terminal::row::Part;
use crate::terminal::view::Mode;
use crate::terminal::wrap::{hang, next_margin};

use crate::{Line, Role, Status};

impl Canvas<'_> {
    /// `margin` leads the first row, and is left as the indent for what follows.
    pub(super) fn body_rows(&mut self, margin: &mut Line, body: &Body<'_>) {
        match body {
            Body::Text {
                text,
                role,
                preview: Preview::End,
            } if !self.is_open() => self.last_rows(margin, text.trim_end(), *role),
            Body::Text { text, role, .. } => {
                let text = text.trim_end();
                let is_open = self.is_open();
                let lines = text
                    .split_terminator('\n')
                    .filter(|line| is_open || !line.trim().is_empty());
                let count = if is_open {
                    line_count(text)
                } else {
                    lines.clone().count() as u64
                };
                self.first_rows(margin, lines, count, |canvas, line, most_bytes| {
                    canvas.output_line(line, *role, most_bytes)
                });
            }
            Body::List { lines } => self.first_rows(
                margin,
                lines.iter(),
                lines.len() as u64,
                |_, line, most_bytes| line.cleaned(most_bytes),
            ),
            Body::Markdown { text } => match self.piece {
                Some(piece) => self.markdown(margin, text, piece.fence),
                None => self.markdown(margin, text.trim(), None),
            },
            Body::Note { line } => self.hang_spans(margin, line),
            Body::Diff(diff) => self.diff_rows(margin, diff),
            Body::Checklist { tasks } => self.checklist(margin, tasks),
            Body::Question(question) => self.question(margin, question),
            Body::Agent { line, cards } => self.sub_agent(margin, line, cards),
            Body::Steps { steps, .. } => {
                for step in steps {
                    self.hang_spans(margin, &Line::of(Role::Target, &step.target));
                }
            }
            Body::Files { title, files } => self.changed_files(margin, title, files),
        }
    }

    /// `clean` sanitises a line up to about so many bytes, and says whether that was all of it.
    fn first_rows<L>(
        &mut self,
        margin: &mut Line,
        lines: impl Iterator<Item = L>,
        count: u64,
        clean: impl Fn(&Self, L, usize) -> (Line, bool),
    ) {
        let preview_rows = self.view.appearance.result_rows;
        let most_rows = if self.is_open() {
            usize::MAX
        } else {
            preview_rows
        };
        let most_lines = if self.mode == Mode::Detail {
            self.view.appearance.detail_lines
        } else {
            usize::MAX
        };
        let (mut rows_shown, mut lines_shown) = (0, 0);
        'lines: for line in lines.take(most_lines) {
            let (line, is_whole) = clean(
                self,
                line,
                bytes_for(self.width).saturating_mul(most_rows - rows_shown),
            );
            let lead = margin.clone();
            for row in hang(&lead, &line, self.width) {
                if rows_shown == most_rows {
                    break 'lines;
                }
                self.wrapped_row(row);
                next_margin(margin);
                rows_shown += 1;
            }
            if !is_whole {
                break;
            }
            lines_shown += 1;
        }
        if lines_shown < count || rows_shown > preview_rows {
            self.remainder(margin, count - lines_shown);
        }
    }

    /// The first rows of a plan. Markdown has no lines of its own once it is laid out, so the rest is counted in rows.
    pub(super) fn plan_preview(&mut self, margin: &mut Line, text: &str) {
        let first = self.rows.len();
        self.markdown(margin, text.trim(), None);
        let mut rows = self.rows.split_off(first);
        let most_rows = self.view.appearance.result_rows;
        if rows.len() > most_rows {
            rows.retain(|row| !row.line.as_str().trim().is_empty());
        }
        let hidden = rows.split_off(most_rows.min(rows.len()));
        self.rows.extend(rows);
        self.remainder(margin, hidden.len() as u64);
    }

    /// The last rows, under the number of lines that they don't show in full.
    fn last_rows(&mut self, margin: &mut Line, text: &str, role: Role) {
        let most_rows = self.view.appearance.result_rows;
        let indent = Line::blank(margin.width());
        let (mut rows, mut lines_shown) = (Vec::new(), 0);
        let lines = text.rsplit('\n').filter(|line| !line.trim().is_empty());
        for source in lines.clone().take(most_rows) {
            let (clean, _) = self.output_line(source, role, usize::MAX);
            let start = clean
                .len()
                .saturating_sub(bytes_for(self.width).saturating_mul(most_rows));
            let start = (start..=clean.len())
                .find(|&at| clean.as_str().is_char_boundary(at))
                .unwrap_or(0);
            rows.splice(
                ..0,
                hang(&indent, &clean.slice(start..clean.len()), self.width),
            );
            if rows.len() > most_rows || start > 0 {
                break;
            }
            lines_shown += 1;
        }
        let lines_left = (lines.count() as u64).saturating_sub(lines_shown);
        if lines_left > 0 {
            self.remainder(margin, lines_left);
        }
        for (index, (line, seam)) in rows
            .split_off(rows.len().saturating_sub(most_rows))
            .into_iter()
            .enumerate()
        {
            if index > 0 {
                self.wrapped_row((line, seam));
            } else if line.as_str().starts_with(indent.as_str()) {
                self.row(next_margin(margin).then_line(&line.slice(indent.len()..line.len())));
            } else {
                self.row(line);
            }
        }
    }

    /// The row beside a preview that says how many lines are not shown; or below all, how to collapse them.
    pub(super) fn remainder(&mut self, margin: &mut Line, lines_left: u64) {
        let hints = &self.view.appearance.hints;
        let room = self.width.saturating_sub(margin.width());
        let line = match (lines_left, self.mode) {
            (0, Mode::Detail) => return,
            (0, _) if !self.is_open() || self.is_asking || hints.collapse.is_empty() => return,
            (0, _) => hint(&hints.collapse),
            (_, Mode::Detail) => self.say(Role::Muted, say::call_cut(lines_left)),
            _ => hinted(
                self.say(Role::Muted, say::call_more_lines(lines_left)),
                &hints.more,
                room,
            ),
        };
        self.hang(&next_margin(margin), &line);
    }

    /// Until it is expanded, only the tasks that changed, if any did.
    fn checklist(&mut self, margin: &mut Line, tasks: &[Task]) {
        let [pending, active, done, cancelled] = &self.glyphs.tasks;
        let shows_all = self.is_open() || !tasks.iter().any(|task| task.is_changed);
        let (shown, hidden): (Vec<_>, Vec<_>) =
            tasks.iter().partition(|task| shows_all || task.is_changed);
        for task in shown {
            let (mark, role) = match task.state {
                TaskState::Pending => (lead(Role::Text, pending), Role::Text),
                TaskState::Active => (lead(Role::Running, active), Role::Strong),
                TaskState::Done => (lead(Role::Succeeded, done), Role::Muted),
                TaskState::Cancelled => (lead(Role::Cancelled, cancelled), Role::Muted),
            };
            self.hang_text(
                &mut next_margin(margin).then_line(&mark),
                task.text.trim(),
                role,
            );
        }
        if !hidden.is_empty() {
            self.remainder(margin, hidden.len() as u64);
        }
    }

    fn question(&mut self, margin: &mut Line, question: &Question) {
        let language = self.view.language();
        self.hang(&next_margin(margin), &question.heading(language));
        for (index, choice) in question.choices.iter().enumerate() {
            self.hang(
                &margin.clone().then_line(&number(index, language)),
                &choice.line(Role::Text, language),
            );
        }
    }

    fn sub_agent(&mut self, margin: &mut Line, line: &Line, cards: &[Card<'_>]) {
        let own_part = self.part.clone();
        let (turn, block, path) = match own_part.clone() {
            Some(Part::Nested { turn, block, path }) => (turn, block, path),
            Some(Part::Result { turn, block } | Part::Reply { turn, block }) => {
                (turn, block, Vec::new())
            }
            _ => return self.hang_spans(margin, line),
        };
        self.part = Some(Part::Nested {
            turn,
            block,
            path: path.clone(),
        });
        let marker = lead(
            Role::Muted,
            &self.glyphs.folded[usize::from(self.is_open())],
        );
        self.hang_spans(&mut next_margin(margin).then_line(&marker), line);
        let is_open = self.is_open();
        self.beside(margin, |canvas| {
            for (index, card) in cards.iter().enumerate() {
                if is_open || needs_approval(card) {
                    let path = [&path[..], &[index]].concat();
                    canvas.card(card, Some(Part::Nested { turn, block, path }));
                }
            }
        });
        self.part = own_part;
    }
}

/// Whether the call waits, or one of its sub-agent's does.
fn needs_approval(card: &Card<'_>) -> bool {
    card.state == Some(Status::Waiting)
        || card.body.iter().any(
            |body| matches!(body, Body::Agent { cards, .. } if cards.iter().any(needs_approval)),
        )
}
