//! Steps from item to item, without passing the blocks that a run or a folded line hides.

use std::ops::Range;

use super::item::{Item, ItemKind, Place, Slot};
use super::row::Part;
use super::view::{Mode, View};
use crate::Block;

/// Blocks that one line stands for: a merged run, or a group.
pub(crate) struct Folding {
    pub blocks: Range<usize>,
    pub part: Part,
}

impl View {
    /// The items in order, from either end, for a host that lays out only what is on screen.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = Item> {
        self.places(self.first_place(), self.mode())
            .map(|place| self.item_at(place))
    }

    fn item_at(&self, place: Place) -> Item {
        let (kind, blocks) = match place.slot {
            Slot::Prompt => (ItemKind::Prompt, 0..0),
            Slot::End => (
                ItemKind::End,
                self.block_count(place.turn)..self.block_count(place.turn),
            ),
            Slot::Block { position, .. } => {
                let folding = self
                    .fold_at(place.turn, position, self.mode())
                    .filter(|folding| folding.blocks.start == position);
                let kind = match (
                    folding.map(|folding| folding.part),
                    &self.transcript.turns()[place.turn].blocks[position],
                ) {
                    (Some(Part::Run { .. }), _) => ItemKind::Run,
                    (Some(_), _) => ItemKind::Group,
                    (None, Block::Text(_)) => ItemKind::Reply,
                    (None, Block::Thinking(_)) => ItemKind::Thinking,
                    (None, Block::Call(_)) => ItemKind::Call,
                    (None, Block::Notice(_)) => ItemKind::Notice,
                    (None, Block::Prompt(_)) => ItemKind::Prompt,
                };
                (kind, self.extent(place.turn, position, self.mode()))
            }
        };
        Item {
            place,
            kind,
            blocks: (blocks.start, blocks.end),
        }
    }

    pub(crate) fn fold_at(&self, turn: usize, position: usize, mode: Mode) -> Option<Folding> {
        let (blocks, part) = match mode {
            Mode::Calls if self.appearance.merges_reads => {
                let run = self
                    .layouts
                    .get(turn)?
                    .stretches
                    .at(position)
                    .filter(|stretch| stretch.is_run())?;
                // Thinking that is still going on has its own rows.
                let end =
                    run.blocks.end - usize::from(self.is_live_thinking(turn, run.blocks.end - 1));
                (
                    run.blocks.start..end,
                    Part::Run {
                        turn,
                        block: run.blocks.start,
                    },
                )
            }
            Mode::Folded => {
                let fold = &self.transcript.folded.get(turn)?.fold;
                let blocks = fold.group_blocks(fold.group_at(position)?);
                (
                    blocks.clone(),
                    Part::Group {
                        turn,
                        block: blocks.start,
                    },
                )
            }
            _ => return None,
        };
        blocks
            .contains(&position)
            .then_some(Folding { blocks, part })
    }

    fn is_live_thinking(&self, turn: usize, position: usize) -> bool {
        let turn = &self.transcript.turns()[turn];
        turn.active && matches!(turn.blocks[position..], [Block::Thinking(_)])
    }

    /// The blocks of the item that shows this one.
    pub(super) fn extent(&self, turn: usize, position: usize, mode: Mode) -> Range<usize> {
        let closed = self
            .fold_at(turn, position, mode)
            .filter(|folding| !self.is_expanded(&folding.part));
        closed.map_or(position..position + 1, |folding| folding.blocks)
    }

    fn block_count(&self, turn: usize) -> usize {
        self.layouts.get(turn).map_or(0, |layout| layout.blocks)
    }

    pub(crate) fn first_place(&self) -> Option<Place> {
        self.last_place().map(|_| Place::prompt(0))
    }

    pub(crate) fn last_place(&self) -> Option<Place> {
        Some(Place::end(self.layouts.len().checked_sub(1)?))
    }

    /// Where the item starts that now shows what `place` did, after a change of mode or of the transcript.
    pub(crate) fn place_around(&self, place: Place, mode: Mode) -> Option<Place> {
        let slot = match place.slot {
            Slot::Block { position, .. } if position >= self.block_count(place.turn) => Slot::End,
            Slot::Block { position, piece } => {
                let position = self.extent(place.turn, position, mode).start;
                Slot::Block {
                    position,
                    piece: piece.min(self.layouts[place.turn].pieces(position) - 1),
                }
            }
            slot => slot,
        };
        Some(Place { slot, ..place }.min(self.last_place()?))
    }

    /// Where the next item will start, whether or not it is there yet.
    pub(super) fn next_start(&self, Place { turn, slot }: Place, mode: Mode) -> Place {
        match slot {
            Slot::Prompt => Place::block(turn, 0),
            Slot::Block { position, piece } if piece + 1 < self.layouts[turn].pieces(position) => {
                Place {
                    turn,
                    slot: Slot::Block {
                        position,
                        piece: piece + 1,
                    },
                }
            }
            Slot::Block { position, .. } => {
                Place::block(turn, self.extent(turn, position, mode).end)
            }
            Slot::End => Place::prompt(turn + 1),
        }
    }

    pub(crate) fn place_after(&self, place: Place, mode: Mode) -> Option<Place> {
        let next = self.next_start(place, mode);
        self.place_around(next, mode)
            .filter(|_| next.turn < self.layouts.len())
    }

    pub(crate) fn place_before(&self, Place { turn, slot }: Place, mode: Mode) -> Option<Place> {
        let position = match slot {
            Slot::Prompt => return Some(Place::end(turn.checked_sub(1)?)),
            Slot::Block {
                position,
                piece: piece @ 1..,
            } => {
                return Some(Place {
                    turn,
                    slot: Slot::Block {
                        position,
                        piece: piece - 1,
                    },
                });
            }
            Slot::Block { position, .. } => position,
            Slot::End => self.block_count(turn),
        };
        let slot = position
            .checked_sub(1)
            .map_or(Slot::Prompt, |position| Slot::Block {
                position,
                piece: usize::MAX,
            });
        self.place_around(Place { turn, slot }, mode)
    }

    /// From `first` to the end.
    pub(super) fn places(&self, first: Option<Place>, mode: Mode) -> Places<'_> {
        Places {
            view: self,
            mode,
            ends: first.zip(self.last_place()),
        }
    }
}

pub(super) struct Places<'v> {
    view: &'v View,
    mode: Mode,
    /// The first and the last that are left.
    ends: Option<(Place, Place)>,
}

impl Iterator for Places<'_> {
    type Item = Place;

    fn next(&mut self) -> Option<Place> {
        let (first, last) = self.ends?;
        self.ends = self
            .view
            .place_after(first, self.mode)
            .filter(|_| first < last)
            .map(|next| (next, last));
        Some(first)
    }
}

impl DoubleEndedIterator for Places<'_> {
    fn next_back(&mut self) -> Option<Place> {
        let (first, last) = self.ends?;
        self.ends = self
            .view
            .place_before(last, self.mode)
            .filter(|_| first < last)
            .map(|previous| (first, previous));
        Some(last)
    }
}
