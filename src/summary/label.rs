//! Words a summary.

use super::folded::Summary;
use super::names::Name;
use super::phrase::Phrase;
use crate::grammar::{Words, say};
use crate::{Figures, Line, Role, Tense};

/// How much follows the label. Each has all before it too, and a narrow line gives up the last first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Tail {
    Nothing,
    Waiting,
    Failed,
    Cancelled,
    Time,
    Badge,
}

impl Summary {
    pub(super) fn write_line(&mut self) {
        let mut line = self.label_of(
            self.phrases
                .iter()
                .map(|phrase| (phrase, &phrase.names[..])),
            0,
        );
        self.label_length = line.len();
        self.write_tail(&mut line, Tail::Badge);
        self.line = line;
    }

    /// A label of these phrases with these names, and a word for those left out.
    pub(super) fn label_of<'p>(
        &self,
        phrases: impl Iterator<Item = (&'p Phrase, &'p [Name])>,
        left_out: u64,
    ) -> Line {
        let words = &self.language.words;
        let mut line = Line::with_room();
        let mut is_running = false;
        let mut said = foldhash::HashSet::default();
        let mut phrases = phrases
            .filter(|(phrase, names)| {
                phrase
                    .uncounted_text(names)
                    .is_none_or(|text| said.insert(text))
            })
            .peekable();
        while let Some((phrase, names)) = phrases.next() {
            let separator = match phrases.peek() {
                None if left_out == 0 => say::line_last_separator(),
                _ => say::line_separator(),
            };
            words.separate(&mut line, separator);
            phrase.write(&mut line, names);
            is_running |= phrase.tense == Tense::Progressive;
        }
        if left_out > 0 {
            words.separate(&mut line, say::line_separator());
            words.say(&mut line, Role::Phrase, say::line_more(left_out));
        }
        if self.is_only_waiting() {
            words.say(&mut line, Role::Phrase, say::line_waiting_alone());
        } else if self.is_only_allowed() {
            words.say(&mut line, Role::Phrase, say::line_allowed_alone());
        } else if self.phrases.is_empty() {
            is_running = self.has_thinking && self.is_live;
            let message = match (self.has_thinking, is_running) {
                (false, _) => say::line_empty(),
                (true, false) => say::line_thought(),
                (true, true) => say::line_thinking(),
            };
            words.say(&mut line, Role::Phrase, message);
        }
        if is_running {
            words.say(&mut line, Role::Phrase, say::line_ellipsis());
        }
        words.capitalize(&mut line);
        line
    }

    /// Appends the notes and the badge, each after its separator unless the line is empty so far.
    pub(super) fn write_tail(&self, line: &mut Line, tail: Tail) {
        let (words, counts) = (&self.language.words, self.counts);
        if tail >= Tail::Waiting && counts.waiting > 0 && !self.is_only_waiting() {
            words.note(
                line,
                &words.line(Role::Waiting, say::line_waiting(counts.waiting)),
            );
        }
        if tail >= Tail::Failed && counts.failed > 0 {
            words.note(
                line,
                &words.line(Role::Failed, say::line_failed(counts.failed)),
            );
        }
        if tail >= Tail::Cancelled && counts.cancelled > 0 {
            words.note(
                line,
                &words.line(Role::Cancelled, say::line_cancelled(counts.cancelled)),
            );
        }
        if tail >= Tail::Cancelled && counts.allowed > 0 && !self.is_only_allowed() {
            words.note(
                line,
                &words.line(Role::Allowed, say::line_allowed(counts.allowed)),
            );
        }
        if let Some(duration) = self
            .duration
            .filter(|_| tail >= Tail::Time && self.notes_time)
        {
            words.note(line, &Line::of(Role::Muted, &words.duration(duration)));
        }
        if let Some(badge) = self.badge.filter(|_| tail >= Tail::Badge) {
            write_badge(line, badge, words);
        }
    }

    fn is_only_allowed(&self) -> bool {
        self.phrases.is_empty() && self.counts.waiting == 0 && self.counts.allowed > 0
    }

    fn is_only_waiting(&self) -> bool {
        self.phrases.is_empty() && self.counts.waiting > 0
    }
}

pub(crate) fn write_badge(line: &mut Line, figures: Figures, words: &Words) {
    words.separate(line, say::line_space());
    words.say(line, Role::Added, say::line_added(figures.added));
    words.separate(line, say::line_space());
    words.say(line, Role::Removed, say::line_removed(figures.removed));
}
