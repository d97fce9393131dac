//! Words a summary.

use toolfold_rules::{Form, Show};

use super::names::Name;
use super::{Phrase, Summary, Tense};
use crate::grammar::{Message, SLOTS, say};
use crate::{Figures, Language, Line, Role, Sink};

/// What follows the label, in the order in which a narrow line keeps it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Tail {
    Nothing,
    Failed,
    Notes,
    All,
}

impl Summary {
    pub(super) fn write_line(&mut self) {
        let mut line = self.word(&mut self.phrases.iter().map(|phrase| (phrase, &phrase.names[..])), 0);
        self.label_length = line.len();
        self.write_tail(&mut line, Tail::All);
        self.line = line;
    }

    /// A label of these phrases with these names, and a word for those left out.
    pub(super) fn word(&self, phrases: &mut dyn Iterator<Item = (&Phrase, &[Name])>, left_out: u64) -> Line {
        let language = &self.language;
        let mut line = Line::with_room();
        let mut is_running = false;
        for (phrase, names) in phrases {
            language.separate(&mut line);
            write_phrase(&mut line, phrase, names, language);
            is_running |= phrase.tense == Tense::Progressive;
        }
        if left_out > 0 {
            language.separate(&mut line);
            language.say(&mut line, Role::Phrase, say::line_more(left_out));
        }
        if self.phrases.is_empty() {
            is_running = self.has_thinking && self.is_live;
            let message = match (self.has_thinking, is_running) {
                (false, _) => say::line_empty(),
                (true, false) => say::line_thought(),
                (true, true) => say::line_thinking(),
            };
            language.say(&mut line, Role::Phrase, message);
        }
        if is_running {
            language.say(&mut line, Role::Phrase, say::line_ellipsis());
        }
        language.capitalize(&mut line);
        line
    }

    /// Appends the notes and the badge, each after its separator unless the line is empty so far.
    pub(super) fn write_tail(&self, line: &mut Line, tail: Tail) {
        let language = &self.language;
        let notes = [
            (Tail::Failed, self.failed, Role::Failed, say::line_failed(self.failed)),
            (Tail::Notes, self.cancelled, Role::Cancelled, say::line_cancelled(self.cancelled)),
        ];
        for (_, _, role, note) in notes.into_iter().filter(|&(needs, count, ..)| tail >= needs && count > 0) {
            language.join(line, say::line_note_separator());
            language.say(line, role, note);
        }
        if let Some(badge) = self.badge.filter(|_| tail == Tail::All) {
            language.write_badge(line, badge);
        }
    }
}

impl Language {
    /// Appends a separator, unless there is nothing yet to separate.
    pub(crate) fn join(&self, line: &mut Line, separator: Message<'_>) {
        if line.len() > 0 {
            self.say(line, Role::Separator, separator);
        }
    }

    fn separate(&self, line: &mut Line) {
        self.join(line, say::line_separator());
    }

    pub(crate) fn write_badge(&self, line: &mut Line, figures: Figures) {
        for (role, figure) in [
            (Role::Added, say::line_added(figures.added)),
            (Role::Removed, say::line_removed(figures.removed)),
        ] {
            self.join(line, say::line_space());
            self.say(line, role, figure);
        }
    }
}

fn write_phrase(line: &mut Line, phrase: &Phrase, names: &[Name], language: &Language) {
    let rule = language.bucket(phrase.bucket);
    let is_past = phrase.tense == Tense::Past;
    let tensed = |past, progressive| if is_past { past } else { progressive };
    let mut list = Line::default();
    let (form, count, texts) = match names {
        [] => (tensed(Form::PastCount, Form::ProgressiveCount), phrase.count, ["", ""]),
        [tool] if rule.show == Show::Tool && is_past && phrase.acts > 1 => {
            (Form::PastRepeated, phrase.acts, [&*tool.shown, ""])
        }
        [name] => (tensed(Form::PastSingle, Form::ProgressiveSingle), 1, [&*name.shown, ""]),
        [first, second] if rule.show == Show::Tool => (Form::PastPair, 2, [&*first.shown, &*second.shown]),
        [others @ .., last] => {
            list = list_names(others, last, language);
            (tensed(Form::PastList, Form::ProgressiveList), phrase.count, SLOTS)
        }
    };
    if let Some(index) = rule.forms[form as usize] {
        language.compose(line, Role::Phrase, Message::new(index.into(), count, texts), &[&list]);
    }
}

fn list_names(others: &[Name], last: &Name, language: &Language) -> Line {
    let mut first = Line::default();
    for name in others {
        language.join(&mut first, say::names_separator());
        first.push_span(Role::Target, &name.shown);
    }
    let pattern = if others.len() == 1 { say::names_pair } else { say::names_end };
    let mut list = Line::default();
    language.compose(&mut list, Role::Phrase, pattern(SLOTS[0], &last.shown), &[&first]);
    list
}
