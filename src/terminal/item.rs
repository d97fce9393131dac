use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::ops::Range;

/// A stretch of rows that is laid out on its own: a prompt, a block, a paragraph of a reply, a merged run, or
/// the end of a turn. Items compare by where they start, so one stays the same as it grows.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub(super) place: Place,
    pub(super) kind: ItemKind,
    pub(super) blocks: (usize, usize),
}

/// What an [`Item`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// What the user said, at the start of a turn or within it.
    Prompt,
    /// A reply, or one paragraph of it.
    Reply,
    /// Thinking.
    Thinking,
    /// One call.
    Call,
    /// A notice.
    Notice,
    /// A merged read-only run.
    Run,
    /// A group's folded line.
    Group,
    /// The changed files and the status.
    End,
}

/// Where an item starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub turn: usize,
    pub slot: Slot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    #[default]
    Prompt,
    /// Only a reply has more than one piece.
    Block {
        position: usize,
        piece: usize,
    },
    End,
}

impl Place {
    pub fn prompt(turn: usize) -> Self {
        Self {
            turn,
            slot: Slot::Prompt,
        }
    }

    pub fn block(turn: usize, position: usize) -> Self {
        Self {
            turn,
            slot: Slot::Block { position, piece: 0 },
        }
    }

    pub fn end(turn: usize) -> Self {
        Self {
            turn,
            slot: Slot::End,
        }
    }
}

impl Item {
    /// The index of its turn.
    pub fn turn(self) -> usize {
        self.place.turn
    }

    /// What it shows.
    pub fn kind(self) -> ItemKind {
        self.kind
    }

    /// The indices of the blocks that it covers. A turn's own prompt and its end cover none.
    pub fn blocks(self) -> Range<usize> {
        self.blocks.0..self.blocks.1
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for Item {}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place.cmp(&other.place)
    }
}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}
