//! The painter: bullets over branches, with words from the folder `phrases`.

use toolfold::cards::{Body, Card, Diff, Kind, Step};
use toolfold::terminal::{Canvas, Keep, Painter, Standard};
use toolfold::{Bucket, Line, Role, Status};

toolfold::grammar! {
    pub mod words { phrases: "examples/bullets/phrases", locales: ["en", "zh"] }
}

use words::phrases;

const OUTPUT: Keep = Keep { head: 2, tail: 2 };

pub struct Bullets(pub words::Locale);

impl Painter for Bullets {
    fn paint(&self, card: &Card<'_>, canvas: &mut Canvas<'_>) {
        let diffs: Vec<_> = card.body.iter().filter_map(as_diff).collect();
        let is_done = card.state == Some(Status::Succeeded);
        match card.kind {
            Kind::Run => self.explored(card, canvas),
            Kind::Call if is_done && diffs.len() > 1 => self.patch(card, &diffs, canvas),
            Kind::Call => call(card, canvas),
            Kind::Prompt => passage(&Line::of(Role::Prompt, "› "), card, canvas),
            Kind::Reply if canvas.is_continuation() => passage(&plain("  "), card, canvas),
            Kind::Reply => passage(&bullet(card), card, canvas),
            _ => Standard.paint(card, canvas),
        }
    }
}

impl Bullets {
    fn explored(&self, card: &Card<'_>, canvas: &mut Canvas<'_>) {
        let mut title = String::new();
        match card.state {
            Some(Status::Running) => phrases::app_exploring(&mut title, self.0),
            _ => phrases::app_explored(&mut title, self.0),
        }
        canvas.wrap(&bullet(card), &Line::of(Role::Title, &title));
        for body in &card.body {
            if let Body::Steps { steps, .. } = body {
                for (index, step) in steps.iter().enumerate() {
                    canvas.wrap(&branch(index), &plain(&self.step(step)));
                }
            }
        }
    }

    fn step(&self, step: &Step) -> String {
        let mut text = String::new();
        match step.kind {
            Bucket::Read => phrases::read_title(&mut text, self.0, &step.target),
            Bucket::Search => phrases::search_title(&mut text, self.0, &step.target),
            Bucket::List => phrases::app_list(&mut text, self.0, &step.target),
            _ => phrases::command_title(&mut text, self.0, &step.target),
        }
        text
    }

    fn patch(&self, card: &Card<'_>, diffs: &[&Diff], canvas: &mut Canvas<'_>) {
        let mut title = String::new();
        phrases::app_edited(&mut title, self.0, diffs.len() as u64);
        canvas.wrap(&bullet(card), &Line::of(Role::Title, &title));
        for diff in diffs {
            let mut name = Line::of(Role::Target, &diff.path);
            if let Some(figures) = diff.figures {
                name = name
                    .then(Role::Added, &format!(" +{}", figures.added))
                    .then(Role::Removed, &format!(" −{}", figures.removed));
            }
            canvas.wrap(&branch(0), &name);
            canvas.mark_file(0..canvas.width(), &diff.path);
            canvas.whole_diff(&branch(1), diff);
        }
    }
}

fn call(card: &Card<'_>, canvas: &mut Canvas<'_>) {
    canvas.title(&bullet(card), card);
    let is_expanded = canvas.is_expanded() && !card.expanded.is_empty();
    let bodies = if is_expanded {
        &card.expanded
    } else {
        &card.body
    };
    for (index, body) in bodies.iter().enumerate() {
        match body {
            Body::Text { text, role, .. } => canvas.preview(&branch(index), text, *role, OUTPUT),
            other => canvas.body(&branch(index), other),
        }
    }
}

fn passage(lead: &Line, card: &Card<'_>, canvas: &mut Canvas<'_>) {
    let whole = Keep {
        head: usize::MAX,
        tail: 0,
    };
    for body in &card.body {
        match body {
            Body::Text { text, role, .. } => canvas.preview(lead, text, *role, whole),
            other => canvas.body(lead, other),
        }
    }
}

fn as_diff<'a>(body: &'a Body<'_>) -> Option<&'a Diff> {
    match body {
        Body::Diff(diff) => Some(diff),
        _ => None,
    }
}

fn bullet(card: &Card<'_>) -> Line {
    let role = match card.state {
        Some(Status::Succeeded) => Role::Succeeded,
        Some(Status::Failed) => Role::Failed,
        _ => Role::Muted,
    };
    Line::of(role, "• ")
}

/// What stands before a card's bodies. Only the first has the corner.
fn branch(index: usize) -> Line {
    Line::of(Role::Muted, if index == 0 { "  └ " } else { "    " })
}

fn plain(text: &str) -> Line {
    Line::of(Role::Text, text)
}
