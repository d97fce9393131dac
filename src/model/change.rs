use std::borrow::Cow;

/// What happened to one file, in a call or over a whole turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change<'a> {
    /// The file; after a move, its new path.
    pub path: Cow<'a, str>,
    /// What was done to it.
    pub op: Op,
    /// Lines added and removed, where known.
    pub figures: Option<Figures>,
    /// A unified diff, with or without its file headers and line numbers.
    pub diff: Option<Cow<'a, str>>,
    /// The path that it had before a move.
    pub moved_from: Option<Cow<'a, str>>,
}

/// What was done to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Op {
    /// It is new.
    Create,
    /// It was there before.
    Modify,
    /// It is gone.
    Delete,
}

/// Lines added and removed: the `+16 −2` of a badge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Lines added.
    pub added: u64,
    /// Lines removed.
    pub removed: u64,
    /// They rest on a presumed create, a multiplied edit, or a diff past the cap.
    #[serde(rename = "estimate")]
    pub is_estimate: bool,
}

impl<'a> Change<'a> {
    /// A change with unknown figures.
    pub fn new(path: impl Into<Cow<'a, str>>, op: Op) -> Self {
        Self {
            path: path.into(),
            op,
            figures: None,
            diff: None,
            moved_from: None,
        }
    }

    /// Sets the exact figures.
    #[must_use]
    pub fn with_figures(self, added: u64, removed: u64) -> Self {
        Self {
            figures: Some(Figures::new(added, removed)),
            ..self
        }
    }

    /// Sets the unified diff that the terminal view shows.
    #[must_use]
    pub fn with_diff(self, diff: impl Into<Cow<'a, str>>) -> Self {
        Self {
            diff: Some(diff.into()),
            ..self
        }
    }
}

impl Op {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Modify => "modify",
            Self::Delete => "delete",
        }
    }

    /// The native word, or one that agents use for the same.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        match word {
            "create" | "add" | "copy" | "create_file" => Some(Self::Create),
            "modify" | "update" | "move" | "update_file" => Some(Self::Modify),
            "delete" | "delete_file" => Some(Self::Delete),
            _ => None,
        }
    }
}

impl Figures {
    /// Exact figures.
    pub fn new(added: u64, removed: u64) -> Self {
        Self {
            added,
            removed,
            is_estimate: false,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            added: self.added.saturating_add(other.added),
            removed: self.removed.saturating_add(other.removed),
            is_estimate: self.is_estimate || other.is_estimate,
        }
    }
}
