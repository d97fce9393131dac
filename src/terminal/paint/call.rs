//! A call: its title, and its result in place.

use std::time::Duration;

use toolfold_rules::{Class, View as ResultView};

use super::{Painter, bytes_for, enough, hint, hinted, lead};
use crate::diff::line_count;
use crate::grammar::say;
use crate::model::time::between;
use crate::summary::arguments::{Arguments, with_arguments};
use crate::summary::facts::Facts;
use crate::terminal::runs::view_of;
use crate::terminal::title::{Title, each_argument, title};
use crate::terminal::wrap::{Break, hang};
use crate::terminal::{Mode, Part, result, time};
use crate::text::{clean_line, one_line};
use crate::{Bucket, Call, Line, Output, Role, Status};

const PREVIEW_ROWS: usize = 3;
const DETAIL_LINES: usize = 400;
const TIMER_AFTER: Duration = Duration::from_secs(2);

/// Gives each line of a result its role.
type Colouring = fn(&str) -> Role;

impl Painter<'_> {
    pub(super) fn call(&mut self, call: &Call<'_>, facts: &Facts) {
        let (turn, block) = (self.index, facts.position);
        let role = match facts.status {
            Status::Running => Role::Running,
            Status::Succeeded => Role::Succeeded,
            Status::Failed => Role::Failed,
            Status::Cancelled => Role::Cancelled,
        };
        let number = self.say(Role::Muted, say::call_number(self.layout.number(block)));
        let head = lead(role, &self.glyphs.call).then_line(&number).then(Role::Separator, " ");
        let diffs = if facts.status == Status::Succeeded { self.view.diffs(turn, facts) } else { Vec::new() };
        if !diffs.is_empty() {
            self.part = Some(Part::Result { turn, block });
            return self.changes(&head, &diffs);
        }
        with_arguments(call, self.language, |arguments| {
            self.part = Some(Part::Title { turn, block });
            self.title(head, arguments, facts);
            self.part = Some(Part::Result { turn, block });
            self.result(arguments, facts.status);
        });
    }

    pub(super) fn is_open(&self) -> bool {
        self.mode == Mode::Detail || self.part.as_ref().is_some_and(|part| self.view.is_expanded(part))
    }

    fn title(&mut self, head: Line, arguments: &Arguments<'_>, facts: &Facts) {
        let title = title(arguments, facts, self.turn.cwd.as_deref());
        let duration = arguments.call.duration.filter(|_| facts.status != Status::Running);
        let timing = duration.map_or_else(Line::default, |duration| {
            self.say(Role::Muted, say::line_note_separator())
                .then(Role::Muted, &time::precise(duration, self.language))
        });
        if !self.is_open() || title.subject.is_empty() {
            self.row(self.title_row(head.clone(), &title, &timing));
        } else {
            let (mut margin, last) = (head.clone(), title.subject.matches('\n').count());
            for (index, text) in title.subject.split('\n').enumerate() {
                let start = if index == 0 {
                    Line::of(Role::Title, &title.name).then(Role::Separator, "(")
                } else {
                    Line::default()
                };
                let line = start.then(Role::Target, &clean_line(text, usize::MAX).0);
                let line =
                    if index == last { line.then(Role::Separator, ")").then_line(&timing) } else { line };
                self.hang(&std::mem::replace(&mut margin, Line::blank(head.width())), &line, Break::Anywhere);
            }
        }
        if self.mode == Mode::Detail {
            let all = each_argument(arguments, |value| {
                value.as_str().map_or_else(|| value.to_string(), str::to_owned)
            });
            let values = arguments.all().fields().iter().map(|(_, value)| value);
            let is_in_title = |value: &crate::json::Json<'_>| {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                title.subject == text || title.subject.contains(&format!(" {value}"))
            };
            for (text, _) in all.iter().zip(values).filter(|(_, value)| !is_in_title(value)) {
                self.hang_text(&Line::blank(head.width()), text, Role::Muted, Break::Anywhere);
            }
        }
    }

    pub(super) fn title_at(&self, block: usize) -> Option<Title> {
        let (call, facts) = self.turn.blocks.get(block)?.as_call().zip(self.view.facts(self.index, block))?;
        Some(with_arguments(call, self.language, |arguments| {
            title(arguments, facts, self.turn.cwd.as_deref())
        }))
    }

    /// A title on one row. The time gives way before the subject gets too short to read.
    pub(super) fn title_row(&self, head: Line, title: &Title, timing: &Line) -> Line {
        const SHORTEST_SUBJECT: usize = 12;
        let mut line = head.then(Role::Title, &title.name);
        let (start, is_whole) = enough(&title.subject, self.width);
        let cut = Line::of(Role::Separator, &one_line(&self.glyphs.cut));
        if start.is_empty() {
            return line.then_line(timing).cut(self.width, &cut);
        }
        let subject = Line::of(Role::Target, &one_line(start));
        line = line.then(Role::Separator, "(");
        let is_timed =
            line.width() + subject.width().min(SHORTEST_SUBJECT) + 1 + timing.width() <= self.width;
        let timing = if is_timed { timing.clone() } else { Line::default() };
        line = line.then_line(&subject).then(Role::Separator, if is_whole { "" } else { cut.as_str() });
        let room = self.width.saturating_sub(1 + timing.width());
        line.cut(room, &cut).then(Role::Separator, ")").then_line(&timing)
    }

    fn result(&mut self, arguments: &Arguments<'_>, status: Status) {
        let call = arguments.call;
        let mut margin = self.result_lead();
        let verdict = match status {
            Status::Succeeded => return self.success(arguments, margin),
            Status::Running => match between(call.started_at, self.view.now)
                .filter(|&time| time > TIMER_AFTER)
            {
                Some(time) => self.say(Role::Muted, say::call_running_for(&time::whole(time, self.language))),
                None => self.say(Role::Muted, say::call_running()),
            },
            Status::Cancelled => self.say(Role::Cancelled, say::call_cancelled()),
            Status::Failed => match call.exit_code.filter(|&code| code != 0) {
                Some(code) => self.say(Role::Failed, say::call_exit_code(&code.to_string())),
                None => self.say(Role::Failed, say::call_failed()),
            },
        };
        if status == Status::Failed || self.is_open() {
            let text = result::plain(arguments);
            // Some hosts end the output with the same words.
            let text = text
                .trim_end()
                .strip_suffix(verdict.as_str())
                .filter(|rest| rest.is_empty() || rest.ends_with('\n'))
                .unwrap_or(&text);
            self.output(
                &mut margin,
                text,
                if status == Status::Failed { |_| Role::Failed } else { |_| Role::Text },
            );
        }
        self.hang(&margin, &verdict, Break::Words);
    }

    fn success(&mut self, arguments: &Arguments<'_>, mut margin: Line) {
        let Some(output) = &arguments.call.output else { return };
        let text = result::laid_out(arguments);
        let is_read =
            arguments.class() == Class::Bucket(Bucket::Read as usize) && matches!(output, Output::Text(_));
        if is_read && (!self.is_open() || text.trim().is_empty()) {
            self.hang(&margin, &self.say(Role::Text, say::call_read_lines(line_count(&text))), Break::Words);
        } else if text.trim_start().is_empty() {
            self.hang(&margin, &self.say(Role::Muted, say::call_no_output()), Break::Words);
        } else {
            let is_diff = view_of(arguments.call, self.language) == Some(ResultView::GitDiff);
            self.output(&mut margin, &text, if is_diff { diff_role } else { |_| Role::Text });
        }
    }

    /// A result's rows. `margin` leads the first, and is left as the indent for what follows.
    fn output(&mut self, margin: &mut Line, text: &str, colouring: Colouring) {
        let text = text.trim_end();
        let is_open = self.is_open();
        let (most_rows, most_bytes) = if is_open {
            (usize::MAX, usize::MAX)
        } else {
            (PREVIEW_ROWS, bytes_for(self.width).saturating_mul(PREVIEW_ROWS))
        };
        let most_lines = if self.mode == Mode::Detail { DETAIL_LINES } else { usize::MAX };
        let (first_row, mut lines_shown) = (self.rows.len(), 0);
        for source in text.split_terminator('\n').take(most_lines) {
            let rows_left = most_rows - (self.rows.len() - first_row);
            let (clean, is_whole) = clean_line(source, if rows_left == 0 { 0 } else { most_bytes });
            let (lead, line) = (margin.clone(), Line::of(colouring(&clean), &clean));
            let mut rows = hang(&lead, &line, self.width, Break::Anywhere);
            rows.by_ref().take(rows_left).for_each(|row| self.wrapped_row(row));
            *margin = Line::blank(margin.width());
            if rows.next().is_some() || !is_whole {
                break;
            }
            lines_shown += 1;
        }
        self.remainder(margin, line_count(text) - lines_shown, self.rows.len() - first_row > PREVIEW_ROWS);
    }

    /// The row below a result or a diff: how many lines are not shown, or how to collapse it.
    pub(super) fn remainder(&mut self, margin: &Line, lines_left: u64, is_collapsible: bool) {
        let hints = &self.view.appearance.hints;
        let room = self.width.saturating_sub(margin.width());
        let line = match (lines_left, self.mode) {
            (0, Mode::Detail) => return,
            (0, _) if !is_collapsible || !self.is_open() || hints.collapse.is_empty() => return,
            (0, _) => hint(&hints.collapse),
            (_, Mode::Detail) => self.say(Role::Muted, say::call_cut(lines_left)),
            _ => hinted(self.say(Role::Muted, say::call_more_lines(lines_left)), &hints.more, room),
        };
        self.hang(margin, &line, Break::Words);
    }

    pub(super) fn title_to_copy(&self, block: usize) -> Option<String> {
        self.title_at(block).map(|title| if title.subject.is_empty() { title.name } else { title.subject })
    }

    pub(super) fn result_to_copy(&self, block: usize) -> Option<String> {
        let (call, facts) = self.turn.blocks.get(block)?.as_call().zip(self.view.facts(self.index, block))?;
        let diffs =
            self.view.diffs(self.index, facts).into_iter().filter(|_| facts.status == Status::Succeeded);
        let diffs: String = diffs.filter_map(|change| change.diff).collect();
        Some(if diffs.is_empty() {
            with_arguments(call, self.language, |arguments| result::plain(arguments).into_owned())
        } else {
            diffs
        })
    }
}

fn diff_role(line: &str) -> Role {
    match line.as_bytes() {
        [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] | [b'@', ..] => Role::Muted,
        [b'+', ..] => Role::Added,
        [b'-', ..] => Role::Removed,
        _ => Role::Text,
    }
}
