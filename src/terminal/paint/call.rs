//! A call's card: its title, and its body in place.

use std::ops::Range;

use super::canvas::{Canvas, hinted, lead, on_one_line};
use crate::cards::{Body, Card};
use crate::grammar::say;
use crate::terminal::row::Part;
use crate::terminal::time;
use crate::terminal::view::Mode;
use crate::text::one_line;
use crate::text::width::{suffix, width};
use crate::{Line, Role, Span, Status};

fn linked_title(card: &Card<'_>) -> Line {
    let names_file = |file: &&str| {
        let name = file.rsplit('/').next().unwrap_or_default();
        let mut targets = card.title.spans().filter(|span| span.role == Role::Target);
        targets.all(|span| span.text.ends_with(name))
    };
    match card.file.as_deref().filter(names_file) {
        Some(file) => card.title.with_file_link(file),
        None => card.title.clone(),
    }
}

impl Canvas<'_> {
    pub(super) fn call(&mut self, card: &Card<'_>) {
        let head = self.head(card);
        let is_change = card.state == Some(Status::Succeeded)
            && matches!(card.body.first(), Some(Body::Diff(_)));
        if is_change {
            self.change_title(&head, &linked_title(card));
        } else {
            let mut timing = Line::default();
            if let Some(duration) = card.duration {
                timing = self
                    .say(Role::Muted, say::line_note_separator())
                    .then(Role::Muted, &time::precise(duration, self.words));
            }
            self.call_title(&head, card, &timing);
        }
        let mut margin = self.result_lead();
        for body in if self.is_open() {
            card.open_body()
        } else {
            &card.body
        } {
            if let Body::Diff(diff) = body
                && !diff.title.is_empty()
            {
                if is_change {
                    self.change_title(&head, &diff.title);
                    margin = self.result_lead();
                } else {
                    self.hang_spans(&mut margin, &diff.title);
                }
            }
            match body {
                Body::Markdown { text } if !self.is_open() => self.plan_preview(&mut margin, text),
                _ => self.body_rows(&mut margin, body),
            }
        }
    }

    fn head(&self, card: &Card<'_>) -> Line {
        let role = match card.state {
            Some(Status::Running) => Role::Running,
            Some(Status::Waiting) => Role::Waiting,
            Some(Status::Allowed) => Role::Muted,
            Some(Status::Failed) => Role::Failed,
            Some(Status::Cancelled) => Role::Cancelled,
            Some(Status::Succeeded) | None => Role::Succeeded,
        };
        let head = lead(role, &self.glyphs.call);
        match card.number.filter(|_| self.view.appearance.numbers_calls) {
            Some(number) => head
                .then_line(&self.say(Role::Muted, say::call_number(number)))
                .then(Role::Separator, " "),
            None => head,
        }
    }

    pub(super) fn call_title(&mut self, head: &Line, card: &Card<'_>, timing: &Line) {
        let of_body = self.part.clone();
        if let Some(Part::Result { turn, block }) = of_body {
            self.part = Some(Part::Title { turn, block });
        }
        let title = linked_title(card);
        if self.is_open() || self.title_rows > 1 {
            let first = self.rows.len();
            self.hang_spans(&mut head.clone(), &title.then_line(timing));
            if !self.is_open() && self.rows.len() - first > self.title_rows {
                self.rows.truncate(first + self.title_rows);
                self.mark_last_row_as_cut();
            }
        } else {
            self.row(self.title_row(head, &title, timing));
        }
        let arguments = if self.mode == Mode::Detail || self.is_asking {
            &card.arguments[..]
        } else {
            &[]
        };
        for argument in arguments {
            self.hang_spans(
                &mut Line::blank(head.width()),
                &Line::of(Role::Muted, argument),
            );
        }
        self.part = of_body;
    }

    fn mark_last_row_as_cut(&mut self) {
        let cut = Line::of(Role::Separator, &one_line(&self.glyphs.cut));
        if let Some(row) = self.rows.last_mut() {
            row.line = row.line.clone().then_line(&cut).cut(self.width, &cut);
        }
    }

    /// A title on one row, which keeps its closing bracket and its folder. The time gives way before the subject gets too
    /// short to read.
    pub(super) fn title_row(&self, head: &Line, title: &Line, timing: &Line) -> Line {
        const SHORTEST_SUBJECT: usize = 12;
        let cut = Line::of(Role::Separator, &one_line(&self.glyphs.cut));
        let line = head
            .clone()
            .then_line(&on_one_line(title, self.width).with_links());
        let Some((_, subject)) = line.ranges().find(|(role, _)| *role == Role::Target) else {
            return line.then_line(timing).cut(self.width, &cut);
        };
        let is_bracket = |(role, bytes): &(Role, Range<usize>)| {
            *role == Role::Separator && line.as_str()[bytes.clone()].starts_with(')')
        };
        let open_end = line
            .ranges()
            .filter(is_bracket)
            .last()
            .map_or(line.len(), |(_, bytes)| bytes.start);
        let mut tail = line.slice(open_end..line.len());
        if line.width() > self.width {
            tail = tail.cut((self.width / 2).max(1), &cut);
        }
        let least = line.slice(0..subject.start).width()
            + line.slice(subject.clone()).width().min(SHORTEST_SUBJECT);
        if least + tail.width() + timing.width() <= self.width {
            tail.append(timing);
        }
        let room = self.width.saturating_sub(tail.width());
        let (before, path) = (
            line.slice(0..subject.start),
            &line.as_str()[subject.clone()],
        );
        // A path's end says most, so it loses its start.
        let is_path = subject.end == open_end
            && path.contains(['/', '\\'])
            && !path.contains([' ', '*'])
            && !path.contains("://");
        if is_path && before.width() + width(path) > room {
            let kept = suffix(path, room.saturating_sub(before.width() + cut.width()));
            let end = line.slice(subject.end - kept.len()..subject.end);
            return before
                .then_line(&cut)
                .then_line(&end)
                .cut(room, &cut)
                .then_line(&tail);
        }
        line.slice(0..open_end).cut(room, &cut).then_line(&tail)
    }

    /// On one row, the path loses its start.
    fn change_title(&mut self, head: &Line, title: &Line) {
        if self.is_open() {
            return self.hang_spans(&mut head.clone(), title);
        }
        let title = on_one_line(title, usize::MAX);
        let mut line = head.clone();
        for span in title.spans() {
            let others = (head.width() + title.width()).saturating_sub(width(span.text));
            match span.role {
                Role::Target => line.push(Span {
                    text: &self.shortened_path(span.text, self.width.saturating_sub(others)),
                    ..span
                }),
                _ => line.push(span),
            }
        }
        self.cut_row(&hinted(
            line,
            &self.view.appearance.hints.expand,
            self.width,
        ));
    }
}
