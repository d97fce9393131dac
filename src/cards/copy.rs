//! What copying a card gives: its text as it was given, and all of it.

use super::card::{Body, Card, Diff};
use crate::{Line, Role};

impl Card<'_> {
    /// A call's subject, such as its command; or else the whole title.
    pub(crate) fn title_to_copy(&self) -> String {
        if let Some((_, full)) = self
            .shortened
            .as_ref()
            .filter(|(title, _)| *title == self.title)
        {
            return full.clone();
        }
        let subject = self.title.spans().find(|span| span.role == Role::Target);
        let is_in_brackets = self
            .title
            .spans()
            .any(|span| span.role == Role::Separator && span.text.starts_with(')'));
        subject
            .filter(|_| is_in_brackets)
            .map_or(self.title.as_str(), |subject| subject.text)
            .to_owned()
    }

    pub(crate) fn body_to_copy(&self) -> String {
        let is_content = |body: &&Body<'_>| !matches!(body, Body::Note { .. } | Body::Agent { .. });
        let mut bodies: Vec<_> = self.open_body().iter().filter(is_content).collect();
        if bodies.is_empty() {
            bodies = self.body.iter().collect();
        }
        bodies.into_iter().map(text).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn open_body(&self) -> &[Body<'_>] {
        if self.expanded.is_empty() {
            &self.body
        } else {
            &self.expanded
        }
    }
}

fn text(body: &Body<'_>) -> String {
    match body {
        Body::Text { text, .. } | Body::Markdown { text } => text.to_string(),
        Body::Note { line } | Body::Agent { line, .. } => line.to_string(),
        Body::List { lines } => lines
            .iter()
            .map(Line::as_str)
            .collect::<Vec<_>>()
            .join("\n"),
        Body::Diff(diff) => unified(diff),
        Body::Checklist { tasks } => tasks
            .iter()
            .map(|task| task.text.as_str())
            .collect::<Vec<_>>()
            .join("\n"),
        Body::Question(question) => question.text.clone(),
        Body::Steps { steps, .. } => steps
            .iter()
            .map(|step| step.target.as_str())
            .collect::<Vec<_>>()
            .join("\n"),
        Body::Files { files, .. } => files
            .iter()
            .map(|file| file.path.as_str())
            .collect::<Vec<_>>()
            .join("\n"),
    }
}

fn unified(diff: &Diff) -> String {
    let mut text = String::from("@@\n");
    for line in &diff.lines {
        text += &(line.signed() + "\n");
    }
    text
}
