//! How much a locale has translated.

use crate::area::Area;
use crate::wordings::Wordings;

#[derive(Clone, Debug)]
pub struct Progress {
    pub tag: String,
    /// The messages and forms that the folder has, and those that nothing built in supplies.
    pub(crate) entries: Vec<EntryProgress>,
    /// Another folder of the extension supplies what it lacks.
    pub has_own_parent: bool,
    /// All its files could be parsed. If not, the figures say little.
    pub is_readable: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct EntryProgress {
    pub name: String,
    pub area: Area,
    pub state: State,
    /// Today's, if English has the entry.
    pub english: Option<Wordings>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum State {
    Translated,
    /// It was translated from this English, which has changed since.
    Stale(Wordings),
    /// It is empty, or the English text.
    Untranslated,
    /// It is what English said earlier.
    OldEnglish,
    /// Punctuation that is left as it was, which says nothing of progress.
    Sign,
    Missing,
}

impl State {
    pub fn is_stale(&self) -> bool {
        matches!(self, Self::Stale(_))
    }

    pub fn is_in_english(&self) -> bool {
        matches!(self, Self::Untranslated | Self::OldEnglish)
    }
}

impl Progress {
    /// The names of the entries in a state.
    pub(crate) fn names(&self, is_wanted: impl Fn(&State) -> bool) -> Vec<&str> {
        let entries = self.entries.iter().filter(|entry| is_wanted(&entry.state));
        entries.map(|entry| entry.name.as_str()).collect()
    }
}
