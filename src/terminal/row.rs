use std::ops::Range;

use super::wrap::Seam;
use crate::Line;

/// One screen row. It is never wider than the width that it was made for, and holds no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its spans.
    pub line: Line,
    /// What its cells belong to, for clicks. Where regions overlap, the first holds.
    pub regions: Vec<Region>,
    /// Neither it nor any row above will change as the turn goes on, so it can be printed to scrollback.
    pub is_final: bool,
    pub(crate) seam: Option<Seam>,
}

/// Cells of a row that belong to one part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// The cells, from 0.
    pub columns: Range<usize>,
    /// What they show.
    pub part: Part,
}

/// Something that can be expanded, copied or opened. `turn` and `block` index the transcript's turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Part {
    /// A call's title.
    Title { turn: usize, block: usize },
    /// A call's result, or its diff.
    Result { turn: usize, block: usize },
    /// A merged read-only run, by its first block.
    Run { turn: usize, block: usize },
    /// A folded line, by its group's first block.
    Group { turn: usize, block: usize },
    /// A changed file, by its path with `/` and resolved against the working directory.
    File { turn: usize, path: String },
    /// The status at the end of a turn.
    Status { turn: usize },
}

impl Row {
    /// The part at a cell.
    pub fn part_at(&self, column: usize) -> Option<&Part> {
        self.regions.iter().find(|region| region.columns.contains(&column)).map(|region| &region.part)
    }
}

/// A stretch of rows that is laid out on its own: a prompt, a block, a merged run, or the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    pub(crate) turn: usize,
    pub(crate) slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    Prompt,
    Block(usize),
    End,
}

impl Item {
    /// The index of its turn.
    pub fn turn(self) -> usize {
        self.turn
    }
}
