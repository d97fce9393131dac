//! Which items can no longer change.

use toolfold_rules::Class;

use super::item::{Place, Slot};
use super::view::{Mode, View};
use crate::Bucket;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finality {
    Final,
    /// It may change, and so the items after it wait too.
    Open,
    /// It may change, but holds back no other.
    InBackground,
}

impl View {
    pub(super) fn finality(&self, place: Place, mode: Mode) -> Finality {
        let Some(layout) = self.layouts.get(place.turn) else {
            return Finality::Open;
        };
        if self.goes_on(place.turn) && place >= self.first_open(place.turn, mode) {
            return Finality::Open;
        }
        let position = match place.slot {
            Slot::Block { position, .. } => position,
            // A sub-agent's changes are among the turn's.
            Slot::End if self.has_agent_in_background(place.turn) => return Finality::InBackground,
            Slot::Prompt | Slot::End => return Finality::Final,
        };
        let folding = self
            .fold_at(place.turn, position, mode)
            .filter(|folding| folding.blocks.start == position);
        let blocks = folding.map_or(position..position + 1, |folding| folding.blocks);
        if layout.background.range(blocks).next().is_some() {
            Finality::InBackground
        } else {
            Finality::Final
        }
    }

    /// The turn is active, or it is the last and has a call that is unfinished.
    pub(super) fn goes_on(&self, turn: usize) -> bool {
        let is_waiting =
            turn + 1 == self.layouts.len() && !self.layouts[turn].unfinished.is_empty();
        self.transcript.turns()[turn].active || is_waiting
    }

    fn has_agent_in_background(&self, turn: usize) -> bool {
        let blocks = &self.transcript.folded[turn].blocks;
        let mut calls = self.layouts[turn]
            .background
            .iter()
            .filter_map(|&position| blocks[position].call());
        calls.any(|facts| facts.class == Class::Bucket(Bucket::Agent as usize))
    }

    fn first_open(&self, turn: usize, mode: Mode) -> Place {
        let layout = &self.layouts[turn];
        let mut position = layout.first_open();
        if mode == Mode::Folded {
            position = position.min(layout.first_presumed.unwrap_or(position));
            let fold = &self.transcript.folded[turn].fold;
            // The last group goes on unless words have ended it.
            let group = fold.group_at(position).or(fold.open_group());
            position = group.map_or(position, |group| {
                fold.group_blocks(group).start.min(position)
            });
        }
        let piece = if self.has_final_pieces(turn, position, mode) {
            layout.pieces(position) - 1
        } else {
            0
        };
        Place {
            turn,
            slot: Slot::Block { position, piece },
        }
    }

    /// Whether the finished paragraphs of a streaming reply stay as they are.
    fn has_final_pieces(&self, turn: usize, position: usize, mode: Mode) -> bool {
        if self.layouts[turn].pieces(position) == 1 {
            return false;
        }
        let card = self.raw_card(turn, position);
        // Without a time of its own, the last reply gets the turn's above it.
        card.is_some_and(|card| {
            self.reply_source(turn, &card).is_some()
                && (mode != Mode::Detail || card.started_at.is_some())
        })
    }
}
