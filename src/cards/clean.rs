//! Makes a card's text safe to show: output as a terminal would print it, all else with every character
//! visible, and no secret in either.

use std::borrow::Cow;
use std::ops::Range;

use super::card::{Body, Card, Diff, Kind};
use super::question::Question;
use crate::diff::script::Mark;
use crate::shell::secrets::{in_call_text, in_script};
use crate::text::marks::marked;
use crate::text::secrets::{Scope, Secrets, masked};
use crate::text::{as_printed, clean_output, last_frame};
use crate::{Language, Line, Role, Status};

/// What a card is cleaned for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cleaning {
    Whole,
    /// The canvas cleans long texts itself, so that a preview costs only the lines that it shows.
    #[cfg(feature = "terminal")]
    ButLongTexts,
    /// Code keeps its tabs, since it may be copied. Nobody approves a call there, so one that waits is masked like any other.
    #[cfg_attr(not(feature = "export"), allow(dead_code))]
    ForExport,
}

pub(crate) fn clean<'a>(mut card: Card<'a>, language: &Language, cleaning: Cleaning) -> Card<'a> {
    let secrets = Secrets {
        is_waiting: card.state == Some(Status::Waiting) && cleaning != Cleaning::ForExport,
        ..language.secrets()
    };
    card.tool = card.tool.map(|tool| exact_text(&tool, secrets).into());
    if card.is_posix {
        card.title = card.title.masked(in_title(&card.title, secrets));
        mark(&mut card.title);
    } else if card.kind == Kind::Call {
        exact(&mut card.title, secrets);
    } else {
        output(std::slice::from_mut(&mut card.title), secrets);
    }
    card.file.take_if(|file| exact_text(file, secrets) != *file);
    for argument in &mut card.arguments {
        *argument = exact_text(argument, secrets);
    }
    for body in card.body.iter_mut().chain(&mut card.expanded) {
        clean_body(body, language, secrets, cleaning);
    }
    card
}

fn clean_body(body: &mut Body<'_>, language: &Language, secrets: Secrets<'_>, cleaning: Cleaning) {
    let is_prose = matches!(
        body,
        Body::Markdown { .. }
            | Body::Text {
                role: Role::Prompt,
                ..
            }
    );
    match body {
        Body::Text { text, .. } | Body::Markdown { text } => {
            let cleaned = match cleaning {
                Cleaning::Whole => clean_output(text, language),
                Cleaning::ForExport => with_tabs(text, is_prose, secrets).into(),
                #[cfg(feature = "terminal")]
                Cleaning::ButLongTexts => secrets.mask_across_lines(text),
            };
            if let Cow::Owned(cleaned) = cleaned {
                *text = cleaned.into();
            }
        }
        Body::Note { line } => output(std::slice::from_mut(line), secrets),
        Body::List { lines } => output(lines, secrets),
        Body::Diff(diff) if cleaning == Cleaning::ForExport => mask_diff(diff, secrets),
        Body::Diff(diff) => clean_diff(diff, secrets),
        Body::Checklist { tasks } => {
            for task in tasks {
                task.text = exact_text(&task.text, secrets);
            }
        }
        Body::Question(question) => clean_question(question, secrets),
        Body::Steps { steps, .. } => {
            for step in steps {
                step.target = secrets.name(&step.target);
            }
        }
        Body::Files { title, files } => {
            output(std::slice::from_mut(title), secrets);
            for file in files {
                file.path = secrets.name(&file.path);
            }
        }
        Body::Agent { cards, .. } => {
            for card in cards {
                *card = clean(std::mem::take(card), language, cleaning);
            }
        }
    }
}

/// In prose, a carriage return is a line break, and no redrawn line.
fn with_tabs(text: &str, is_prose: bool, secrets: Secrets<'_>) -> String {
    let text = if is_prose {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    };
    let line = |line| Vec::from_iter(last_frame(line).split('\t').map(as_printed)).join("\t");
    let text = Vec::from_iter(text.split('\n').map(line)).join("\n");
    masked(&text, &find_in_output(&text, secrets)).into_owned()
}

/// The search knows only spaces, since most output has lost its tabs by then.
fn find_in_output(text: &str, secrets: Secrets<'_>) -> Vec<Range<usize>> {
    secrets.find(&text.replace('\t', " "), Scope::Output)
}

pub(crate) fn clean_diff(diff: &mut Diff, secrets: Secrets<'_>) {
    mask_diff(diff, secrets);
    for line in diff.lines.iter_mut().filter(|line| !is_plain(&line.text)) {
        line.text = printed(&line.text);
    }
}

/// It also makes every character but a tab visible.
fn mask_diff(diff: &mut Diff, secrets: Secrets<'_>) {
    exact(&mut diff.title, secrets);
    for path in diff.moved_from.iter_mut().chain([&mut diff.path]) {
        *path = exact_text(path, secrets);
    }
    // A secret may take several lines, so the old file's are searched apart from the new one's.
    for other_side in [Mark::Added, Mark::Removed] {
        let side = diff.lines.iter_mut().filter(|line| line.mark != other_side);
        mask(
            &mut Vec::from_iter(side.map(|line| &mut line.text)),
            Scope::Output,
            secrets,
        );
    }
    for line in diff.lines.iter_mut().filter(|line| !is_plain(&line.text)) {
        line.text = line.text.map(marked);
    }
}

pub(super) fn clean_question(question: &mut Question, secrets: Secrets<'_>) {
    let choices = question.choices.iter_mut();
    let texts = choices.flat_map(|choice| {
        [
            &mut choice.label,
            &mut choice.description,
            &mut choice.preview,
        ]
    });
    for text in texts.chain([&mut question.header, &mut question.text]) {
        *text = exact_text(text, secrets);
    }
}

pub(super) fn exact_text(text: &str, secrets: Secrets<'_>) -> String {
    // An argument may be a whole file, whose line endings are not marked.
    let text = text.replace("\r\n", "\n");
    as_printed(&marked(&masked(&text, &in_call_text(&text, secrets)))).into_owned()
}

fn exact(title: &mut Line, secrets: Secrets<'_>) {
    mask(&mut [title], Scope::Call, secrets);
    mark(title);
}

fn mark(line: &mut Line) {
    if !is_plain(line) {
        *line = printed(&line.map(marked));
    }
}

/// The secrets of a title whose target is a script.
fn in_title(title: &Line, secrets: Secrets<'_>) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    for span in title.spans() {
        let own = match span.role {
            Role::Target => in_script(span.text, secrets),
            _ => in_call_text(span.text, secrets),
        };
        found.extend(
            own.into_iter()
                .map(|range| at + range.start..at + range.end),
        );
        at += span.text.len();
    }
    found
}

fn output(lines: &mut [Line], secrets: Secrets<'_>) {
    // Colours may stand in the middle of a secret, so they go first.
    for line in lines.iter_mut().filter(|line| !is_plain(line)) {
        *line = printed(line);
    }
    mask(&mut Vec::from_iter(lines), Scope::Output, secrets);
}

fn is_plain(line: &Line) -> bool {
    line.as_str()
        .bytes()
        .all(|byte| matches!(byte, b' '..=b'~' | b'\n'))
}

fn printed(line: &Line) -> Line {
    let mut shown = Line::default();
    for (index, part) in line.lines().enumerate() {
        if index > 0 {
            shown = shown.then(Role::Separator, "\n");
        }
        shown.append(&part.cleaned(usize::MAX).0);
    }
    shown
}

/// The lines are searched as one text, since a private key takes several.
fn mask(lines: &mut [&mut Line], scope: Scope, secrets: Secrets<'_>) {
    let texts: Vec<_> = lines.iter().map(|line| line.as_str()).collect();
    let text = texts.join("\n");
    let found = match scope {
        Scope::Call => in_call_text(&text, secrets),
        _ => find_in_output(&text, secrets),
    };
    let mut found = found.into_iter().peekable();
    let mut start = 0;
    for line in lines {
        let end = start + line.len();
        let own = std::iter::from_fn(|| found.next_if(|secret| secret.start < end));
        let own: Vec<_> = own
            .map(|secret| secret.start - start..secret.end - start)
            .collect();
        if !own.is_empty() {
            **line = line.masked(own);
        }
        start = end + 1;
    }
}
