use std::ops::Range;

use serde::{Deserialize, Serialize};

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
    /// It won't change as the turn goes on, so it can be printed to scrollback. Nor will any row above, but
    /// for those of a call that runs in the background.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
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
    /// A card below a call, by its index among each sub-agent's cards on the way. With an empty path, the
    /// folded line of the call's own sub-agent.
    Nested {
        turn: usize,
        block: usize,
        path: Vec<usize>,
    },
    /// A reply.
    Reply { turn: usize, block: usize },
}

impl Row {
    /// The part at a cell.
    pub fn part_at(&self, column: usize) -> Option<&Part> {
        self.regions
            .iter()
            .find(|region| region.columns.contains(&column))
            .map(|region| &region.part)
    }
}

impl Part {
    pub(super) fn turn(&self) -> usize {
        match *self {
            Self::Title { turn, .. }
            | Self::Result { turn, .. }
            | Self::Run { turn, .. }
            | Self::Group { turn, .. }
            | Self::File { turn, .. }
            | Self::Status { turn }
            | Self::Nested { turn, .. }
            | Self::Reply { turn, .. } => turn,
        }
    }
}
