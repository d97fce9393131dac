//! What the rows of one turn need to know across its blocks.

use std::collections::{BTreeMap, BTreeSet};

use super::paragraphs::Paragraphs;
use super::runs;
use super::stretches::Stretches;
use crate::live::folded_turn::FoldedTurn;
use crate::summary::facts::BlockFacts;
use crate::{Block, Language, Status, Topic, Turn};

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub stretches: Stretches,
    /// The calls that wait, or run in the foreground, each with whether it may join a run.
    pub unfinished: BTreeMap<usize, bool>,
    /// The calls that run in the background.
    pub background: BTreeSet<usize>,
    /// For each reply.
    pub paragraphs: BTreeMap<usize, Paragraphs>,
    /// The first write whose figures wait for the end of the turn.
    pub first_presumed: Option<usize>,
    /// The latest notice of a compaction, if its summary may still take its place.
    bare_compaction: Option<usize>,
    pub blocks: usize,
}

impl Layout {
    pub fn of(turn: &Turn<'_>, folded: &FoldedTurn, language: &Language) -> Self {
        let mut layout = Self::default();
        for position in 0..turn.blocks.len() {
            layout.set(position, turn, folded, language);
        }
        layout
    }

    /// Notes what a block is now. It must be a known one, or the next.
    pub fn set(
        &mut self,
        position: usize,
        turn: &Turn<'_>,
        folded: &FoldedTurn,
        language: &Language,
    ) {
        let (block, facts) = (&turn.blocks[position], &folded.blocks[position]);
        self.blocks = self.blocks.max(position + 1);
        self.stretches
            .set(position, runs::member(block, facts, turn, language));
        match (block, facts) {
            (Block::Text(text), BlockFacts::Words) => self
                .paragraphs
                .entry(position)
                .or_default()
                .extend(&text.text),
            (Block::Notice(notice), _)
                if notice.topic == Some(Topic::Compaction) && notice.text.is_empty() =>
            {
                self.bare_compaction = Some(position)
            }
            (Block::Call(call), BlockFacts::Call(facts)) => {
                self.unfinished.remove(&position);
                self.background.remove(&position);
                match facts.status {
                    Status::Running if call.background => _ = self.background.insert(position),
                    Status::Running | Status::Waiting | Status::Allowed => {
                        _ = self
                            .unfinished
                            .insert(position, runs::may_join(call, facts, language))
                    }
                    _ => {}
                }
                let mut changes = facts
                    .acts
                    .iter()
                    .filter_map(|act| folded.fold.history.decide(act, position));
                if facts.status == Status::Succeeded && changes.any(|change| change.is_presumed) {
                    self.first_presumed = Some(
                        self.first_presumed
                            .map_or(position, |first| first.min(position)),
                    );
                }
            }
            _ => {}
        }
    }

    /// Drops what it knows of the blocks before `end`, which will not be shown again.
    pub fn free(&mut self, end: usize) {
        self.stretches.free(end);
        self.paragraphs = self.paragraphs.split_off(&end);
    }

    pub fn pieces(&self, position: usize) -> usize {
        self.paragraphs.get(&position).map_or(1, Paragraphs::count)
    }

    /// In a turn that goes on, the first block whose rows may still change.
    pub fn first_open(&self) -> usize {
        let growing = self.blocks.checked_sub(1).filter(|&last| {
            self.paragraphs.contains_key(&last) || self.bare_compaction == Some(last)
        });
        let first = match (self.unfinished.first_key_value(), growing) {
            (Some((&call, false)), _) => return call,
            (Some((&call, true)), _) => call,
            (None, Some(reply)) => return reply,
            (None, None) => self.blocks,
        };
        // That call, or whatever comes next, may join the stretch before it.
        let before = first
            .checked_sub(1)
            .and_then(|before| self.stretches.at(before));
        before.map_or(first, |stretch| stretch.blocks.start)
    }
}
