//! For records that rewrite or withdraw what earlier ones said.

use std::ops::Range;

use super::builder::Builder;
use crate::Block;
use crate::live::Owner;

/// The blocks that one record gave.
#[derive(Clone)]
pub(super) struct Extent {
    /// Counted from the start of the input.
    pub turn: usize,
    pub blocks: Range<usize>,
}

impl Builder {
    /// The turns begun so far.
    pub fn turn_count(&self) -> usize {
        self.released + self.log.turns.len()
    }

    /// The empty extent at which the next block would go.
    pub fn next_place(&self) -> Extent {
        let (turn, position) = match self.current() {
            Some(turn) => (self.turn_count() - 1, turn.blocks.len()),
            None => (self.turn_count(), 0),
        };
        Extent {
            turn,
            blocks: position..position,
        }
    }

    /// Adds blocks to the current turn.
    pub fn append_all(&mut self, blocks: Vec<Block<'static>>) -> Extent {
        // Notices that wait for a turn go first.
        self.owner();
        let mut extent = self.next_place();
        extent.blocks.end += blocks.len();
        for block in blocks {
            self.append(block);
        }
        extent
    }

    fn index_of(&self, extent: &Extent) -> Option<usize> {
        let index = extent.turn.checked_sub(self.released)?;
        self.log
            .turns
            .get(index)?
            .blocks
            .get(extent.blocks.clone())?;
        Some(index)
    }

    pub fn blocks_of(&self, extent: &Extent) -> &[Block<'static>] {
        self.index_of(extent).map_or(&[], |index| {
            &self.log.turns[index].blocks[extent.blocks.clone()]
        })
    }

    /// Puts blocks in the place of others. Nothing happens once their turn is ready.
    pub fn splice(&mut self, extent: &Extent, blocks: Vec<Block<'static>>) {
        let Some(index) = self.index_of(extent) else {
            return;
        };
        let (owner, start) = (Owner::of_turn(index), extent.blocks.start);
        let mut own = std::mem::take(&mut self.log.turns[index].blocks);
        let grows_at_end = extent.blocks.end == own.len() && blocks.len() > extent.blocks.len();
        let mut end = start + blocks.len();
        let moves_others = end != extent.blocks.end && !grows_at_end;
        own.splice(extent.blocks.clone(), blocks);
        if moves_others {
            self.journal.note_turn(self.ready.len() + index);
            end = own.len();
        }
        for (position, block) in own.iter().enumerate().take(end).skip(start) {
            self.note_call(block);
            self.log.add_homes(&owner, position, block);
            self.journal.note_block(self.ready.len(), &owner, position);
        }
        self.log.turns[index].blocks = own;
    }

    /// Drops every block from a place on, and lets its turn go on.
    pub fn rewind(&mut self, to: &Extent) {
        self.withdraw(self.turn_count().saturating_sub(to.turn + 1));
        if let Some(index) = self.index_of(to) {
            let turn = self.turn_mut(index);
            turn.blocks.truncate(to.blocks.start);
            (turn.active, turn.ending) = (true, crate::Ending::default());
        }
    }
}
