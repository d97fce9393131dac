//! A call's card: its title, and its body in place.

use std::ops::Range;

use super::canvas::{Painter, hinted, lead, on_one_line};
use crate::cards::{Body, Card};
use crate::grammar::say;
use crate::terminal::row::Part;
use crate::terminal::time;
use crate::terminal::view::Mode;
use crate::text::one_line;
use crate::{Line, Role, Status};

impl Painter<'_> {
    /// `part` is what its body belongs to.
    pub(super) fn call(&mut self, card: &Card<'_>, part: Option<Part>) {
        let head = self.head(card);
        let is_change = card.state == Some(Status::Succeeded)
            && matches!(card.body.first(), Some(Body::Diff(_)));
        self.part = match part {
            Some(Part::Result { turn, block }) if !is_change => Some(Part::Title { turn, block }),
            _ => part.clone(),
        };
        if is_change {
            self.change_title(&head, &card.title);
        } else {
            self.title(&head, card);
        }
        self.part = part;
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
            self.body(&mut margin, body);
        }
    }

    fn head(&self, card: &Card<'_>) -> Line {
        let role = match card.state {
            Some(Status::Running) => Role::Running,
            Some(Status::Waiting) => Role::Waiting,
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

    fn title(&mut self, head: &Line, card: &Card<'_>) {
        let mut timing = Line::default();
        if let Some(duration) = card.duration {
            timing = self
                .say(Role::Muted, say::line_note_separator())
                .then(Role::Muted, &time::precise(duration, self.words));
        }
        if self.is_open() {
            self.hang_spans(&mut head.clone(), &card.title.clone().then_line(&timing));
        } else {
            self.row(self.title_row(head, &card.title, &timing));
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
    }

    /// A title on one row, which keeps its closing bracket and its folder. The time gives way before the subject gets too
    /// short to read.
    pub(super) fn title_row(&self, head: &Line, title: &Line, timing: &Line) -> Line {
        const SHORTEST_SUBJECT: usize = 12;
        let cut = Line::of(Role::Separator, &one_line(&self.glyphs.cut));
        let line = head.clone().then_line(&on_one_line(title, self.width));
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
            + line.slice(subject).width().min(SHORTEST_SUBJECT);
        if least + tail.width() + timing.width() <= self.width {
            tail.append(timing);
        }
        line.slice(0..open_end)
            .cut(self.width.saturating_sub(tail.width()), &cut)
            .then_line(&tail)
    }

    /// On one row, the path loses its start.
    fn change_title(&mut self, head: &Line, title: &Line) {
        if self.is_open() {
            return self.hang_spans(&mut head.clone(), title);
        }
        let title = on_one_line(title, usize::MAX);
        let mut line = head.clone();
        for span in title.spans() {
            line = match span.role {
                Role::Target => {
                    let others = (head.width() + title.width())
                        .saturating_sub(crate::text::width::width(span.text));
                    line.then(
                        Role::Target,
                        &self.shortened_path(span.text, self.width.saturating_sub(others)),
                    )
                }
                role => line.then(role, span.text),
            };
        }
        self.cut_row(&hinted(
            line,
            &self.view.appearance.hints.expand,
            self.width,
        ));
    }
}
