//! What an export holds, in order, whatever its format.

use crate::cards::clean::{Cleaning, clean};
use crate::cards::{Body, Card, Choice, Kind, Question};
use crate::grammar::say;
use crate::{Language, Line, Status, Transcript};

/// How much an export holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Whether it also holds the agent's thinking, and the content of the files that were read. It doesn't by default.
    pub is_full: bool,
    /// The most lines of one result or diff. 400 by default.
    pub lines: usize,
    /// The most bytes of Markdown. A page has no such limit. None by default.
    pub max_bytes: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_full: false,
            lines: 400,
            max_bytes: None,
        }
    }
}

pub(super) enum Section<'t> {
    /// A prompt, a reply, a notice, or the end of a turn.
    Card(Box<Card<'t>>),
    Group {
        line: Line,
        cards: Vec<Card<'t>>,
    },
}

pub(super) fn sections<'t>(transcript: &'t Transcript, settings: &Settings) -> Vec<Section<'t>> {
    let alone = |card| Section::Card(Box::new(card));
    let (mut sections, mut groups) = (Vec::new(), transcript.groups().peekable());
    for (index, turn) in transcript.turns().iter().enumerate() {
        let mut cards = shared(
            transcript.cleaned_cards(index, Cleaning::ForExport),
            settings,
        )
        .into_iter()
        .peekable();
        while let Some(key) = groups.next_if(|key| key.turn == index) {
            let Some(summary) = transcript.summary(key) else {
                continue;
            };
            let mut before = |end| {
                Vec::from_iter(std::iter::from_fn(|| {
                    cards.next_if(|card| card.block < Some(end))
                }))
            };
            sections.extend(before(summary.blocks().start).into_iter().map(alone));
            let cards = before(summary.blocks().end);
            if !cards.is_empty() || !summary.phrases().is_empty() {
                sections.push(Section::Group {
                    line: summary.line().clone(),
                    cards,
                });
            }
        }
        sections.extend(cards.map(alone));
        let ending = transcript.ending_card(index, None, None);
        if !turn.active && (!ending.title.is_empty() || !ending.body.is_empty()) {
            sections.push(alone(clean(
                ending,
                &transcript.options.language,
                Cleaning::ForExport,
            )));
        }
    }
    sections
}

/// The cards with all that is to be shared of each in its `body`.
fn shared<'t>(mut cards: Vec<Card<'t>>, settings: &Settings) -> Vec<Card<'t>> {
    cards.retain(|card| card.kind != Kind::Thinking || settings.is_full && !card.body.is_empty());
    for card in &mut cards {
        // The title has the path, and the rest of it only tells where the user's folder is.
        if let Some(file) = &card.file {
            let is_the_path = |argument: &str| {
                argument
                    .strip_suffix(file)
                    .is_some_and(|label| label.ends_with([' ', '：']))
            };
            card.arguments.retain(|argument| !is_the_path(argument));
        }
        let expanded = std::mem::take(&mut card.expanded);
        if settings.is_full {
            card.body.extend(expanded);
        } else if card.is_read
            && !card.is_in_doubt
            && matches!(card.state, Some(Status::Succeeded | Status::Running))
        {
            card.body.retain(|body| matches!(body, Body::Note { .. }));
        }
        for body in &mut card.body {
            if let Body::Agent { cards, .. } = body {
                *cards = shared(std::mem::take(cards), settings);
            }
        }
    }
    cards
}

/// The sign before a card's title.
pub(super) fn mark(card: &Card<'_>) -> &'static str {
    match card.state {
        _ if card.kind != Kind::Call => "",
        _ if card.is_in_doubt => "•",
        Some(Status::Succeeded) => "✓",
        Some(Status::Failed) => "✕",
        Some(Status::Cancelled) => "–",
        Some(Status::Waiting) => "?",
        Some(Status::Allowed) => "○",
        Some(Status::Running) | None => "◌",
    }
}

/// The few words that follow a card's title, such as `Exit code 1`.
pub(super) fn notes<'c>(card: &'c Card<'_>) -> impl Iterator<Item = &'c Line> {
    card.body.iter().filter_map(|body| match body {
        Body::Note { line } => Some(line),
        _ => None,
    })
}

pub(super) fn question_text(question: &Question, language: &Language) -> String {
    match &*question.header {
        "" => question.text.clone(),
        header => language
            .words
            .text(say::question_header(header, &*question.text)),
    }
}

pub(super) fn choice_text(choice: &Choice, language: &Language) -> String {
    match &*choice.description {
        "" => choice.label.clone(),
        description => {
            choice.label.clone() + &language.words.text(say::question_description(description))
        }
    }
}
