//! What a transcript keeps beside each turn.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::summary::facts::BlockFacts;
use crate::summary::fold::{Context, Fold, Grouping};
use crate::{Block, Options, Turn};

#[derive(Clone, Debug)]
pub(crate) struct FoldedTurn {
    pub fold: Fold,
    pub blocks: Vec<BlockFacts>,
    /// The calls in all earlier turns.
    pub calls_before: u64,
    /// The positions of its calls.
    calls: Vec<usize>,
    /// The blocks before this one have given up their content, so only their facts tell of them.
    pub freed_before: usize,
    /// Those among them that still have it.
    pub kept: BTreeSet<usize>,
    pub was_active: bool,
}

impl FoldedTurn {
    pub fn new(blocks: Vec<BlockFacts>, context: Context<'_>) -> Self {
        let fold = Fold::of(blocks.iter().map(Cow::Borrowed), Grouping::ByText, context);
        let calls = blocks
            .iter()
            .filter_map(BlockFacts::call)
            .map(|facts| facts.position)
            .collect();
        Self {
            fold,
            blocks,
            calls_before: 0,
            calls,
            freed_before: 0,
            kept: BTreeSet::new(),
            was_active: context.turn.active,
        }
    }

    /// Folds the facts at hand again, and returns the fold as it was.
    pub fn refold(&mut self, context: Context<'_>) -> Fold {
        let new = Self::new(std::mem::take(&mut self.blocks), context);
        let kept = std::mem::take(&mut self.kept);
        std::mem::replace(
            self,
            Self {
                calls_before: self.calls_before,
                freed_before: self.freed_before,
                kept,
                ..new
            },
        )
        .fold
    }

    /// Looks at every block again.
    pub fn review(&mut self, turn: &Turn<'_>, options: &Options) {
        self.blocks.truncate(self.freed_before);
        for (facts, block) in self.blocks.iter_mut().zip(&turn.blocks) {
            // A freed call may have been retracted.
            if facts.call().is_some() && block.as_call().is_none() {
                *facts = BlockFacts::Blank;
            }
        }
        for &position in &self.kept {
            self.blocks[position] = BlockFacts::of(&turn.blocks[position], position, turn, options);
        }
        self.blocks
            .extend(facts_from(self.freed_before, &turn.blocks, turn, options));
    }

    pub fn is_freed(&self, position: usize) -> bool {
        position < self.freed_before && !self.kept.contains(&position)
    }

    /// Takes what a known block or the next is now. `false` if it must be refolded for that.
    pub fn set(&mut self, position: usize, now: BlockFacts, context: Context<'_>) -> bool {
        let is_last = position + 1 >= self.blocks.len();
        let is_current = match (self.blocks.get(position), &now) {
            // Leftover sub-agent names were counted as if no block would follow.
            _ if !context.turn.spawn_names.is_empty() => false,
            (Some(BlockFacts::Call(_)), BlockFacts::Call(facts)) => {
                self.fold.update(facts, context)
            }
            (None | Some(BlockFacts::Blank), _) if is_last => {
                self.calls.extend(now.call().map(|facts| facts.position));
                self.fold.push(position, &now, context);
                true
            }
            _ => false,
        };
        match self.blocks.get_mut(position) {
            Some(before) => *before = now,
            None => self.blocks.push(now),
        }
        is_current
    }

    /// The calls up to the end of this turn.
    pub fn calls_so_far(&self) -> u64 {
        self.calls_before + self.calls.len() as u64
    }

    /// The number of the call at `position`, counted through the transcript.
    #[cfg(feature = "cards")]
    pub fn number(&self, position: usize) -> u64 {
        self.calls_before + self.calls.partition_point(|&call| call <= position) as u64
    }
}

/// The facts of blocks from `first` on. They may be a sub-agent's, and not the turn's own.
pub(crate) fn facts_from(
    first: usize,
    blocks: &[Block<'_>],
    turn: &Turn<'_>,
    options: &Options,
) -> Vec<BlockFacts> {
    let blocks = blocks.iter().enumerate().skip(first);
    blocks
        .map(|(position, block)| BlockFacts::of(block, position, turn, options))
        .collect()
}
