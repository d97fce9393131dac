//! The parts into which a translator's work falls.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::checked::Message;
use crate::diagnostic::quoted;

const MOST_LISTED: usize = 6;

/// In the order in which they are best translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    OwnTools,
    DefaultLine,
    PreciseStyle,
    Workplace,
    Terminal,
}

impl Area {
    pub fn name(self) -> &'static str {
        match self {
            Self::OwnTools => "your own tools",
            Self::DefaultLine => "the default line",
            Self::PreciseStyle => "the precise style",
            Self::Workplace => "the workplace words",
            Self::Terminal => "the terminal view",
        }
    }
}

/// A line for each area, with its first few messages.
pub(crate) fn still_to_translate<'m>(messages: impl IntoIterator<Item = &'m Message>) -> String {
    let mut areas: BTreeMap<Area, Vec<&Message>> = BTreeMap::new();
    for message in messages {
        areas.entry(message.area).or_default().push(message);
    }
    let mut text = "still to translate:".to_owned();
    for (area, mut messages) in areas {
        messages.sort_by_key(|message| message.form.is_none());
        let are_few = messages.len() <= MOST_LISTED;
        let mut names: Vec<_> = messages
            .iter()
            .map(|message| if are_few { &message.name } else { message.id() })
            .collect();
        names.dedup();
        let first = quoted(names.iter().take(MOST_LISTED));
        let _ = write!(text, "\n  {}: {first}", area.name());
        if names.len() > MOST_LISTED {
            let _ = write!(text, " and {} more", names.len() - MOST_LISTED);
        }
    }
    text
}
