//! Steps from item to item, without passing the blocks that a run or a folded line hides.

use std::ops::Range;

use super::row::Slot;
use super::{Item, Mode, Part, View};

/// Blocks that one line stands for: a merged run, or a group.
pub(crate) struct Folding {
    pub blocks: Range<usize>,
    pub part: Part,
}

impl View {
    pub(super) fn fold_at(&self, turn: usize, position: usize, mode: Mode) -> Option<Folding> {
        match mode {
            Mode::Calls if self.appearance.merges_reads => {
                let run = self.layouts.get(turn)?.run_at(position)?;
                Some(Folding {
                    blocks: run.start..run.last_call + 1,
                    part: Part::Run { turn, block: run.start },
                })
            }
            Mode::Folded => {
                let fold = &self.transcript.folded.get(turn)?.fold;
                let blocks = fold.group_blocks(fold.group_at(position)?);
                Some(Folding { part: Part::Group { turn, block: blocks.start }, blocks })
                    .filter(|group| !group.blocks.is_empty())
            }
            _ => None,
        }
    }

    /// The blocks of the item that shows this one.
    fn extent(&self, turn: usize, position: usize, mode: Mode) -> Range<usize> {
        let closed = self.fold_at(turn, position, mode).filter(|folding| !self.is_expanded(&folding.part));
        closed.map_or(position..position + 1, |folding| folding.blocks)
    }

    fn block_count(&self, turn: usize) -> usize {
        self.transcript.turns().get(turn).map_or(0, |turn| turn.blocks.len())
    }

    pub(crate) fn first_item(&self) -> Option<Item> {
        self.last_item().map(|_| Item { turn: 0, slot: Slot::Prompt })
    }

    pub(crate) fn last_item(&self) -> Option<Item> {
        Some(Item { turn: self.layouts.len().checked_sub(1)?, slot: Slot::End })
    }

    /// The item that now shows what `item` showed, after a change of mode or of the transcript.
    pub(crate) fn item_around(&self, item: Item, mode: Mode) -> Option<Item> {
        let slot = match item.slot {
            Slot::Block(position) if position >= self.block_count(item.turn) => Slot::End,
            Slot::Block(position) => Slot::Block(self.extent(item.turn, position, mode).start),
            slot => slot,
        };
        Some(Item { slot, ..item }.min(self.last_item()?))
    }

    pub(crate) fn item_after(&self, Item { turn, slot }: Item, mode: Mode) -> Option<Item> {
        let position = match slot {
            Slot::Prompt => 0,
            Slot::Block(position) => self.extent(turn, position, mode).end,
            Slot::End => {
                return (turn + 1 < self.layouts.len())
                    .then_some(Item { turn: turn + 1, slot: Slot::Prompt });
            }
        };
        Some(Item {
            turn,
            slot: if position < self.block_count(turn) { Slot::Block(position) } else { Slot::End },
        })
    }

    pub(crate) fn item_before(&self, Item { turn, slot }: Item, mode: Mode) -> Option<Item> {
        let position = match slot {
            Slot::Prompt => return Some(Item { turn: turn.checked_sub(1)?, slot: Slot::End }),
            Slot::Block(position) => position,
            Slot::End => self.block_count(turn),
        };
        self.item_around(Item { turn, slot: position.checked_sub(1).map_or(Slot::Prompt, Slot::Block) }, mode)
    }

    pub(super) fn items_in(&self, mode: Mode) -> Items<'_> {
        Items { view: self, mode, ends: self.first_item().zip(self.last_item()) }
    }
}

pub(super) struct Items<'v> {
    view: &'v View,
    mode: Mode,
    /// The first and the last item that are left.
    ends: Option<(Item, Item)>,
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let (first, last) = self.ends?;
        self.ends = self.view.item_after(first, self.mode).filter(|_| first < last).map(|next| (next, last));
        Some(first)
    }
}

impl DoubleEndedIterator for Items<'_> {
    fn next_back(&mut self) -> Option<Item> {
        let (first, last) = self.ends?;
        self.ends =
            self.view.item_before(last, self.mode).filter(|_| first < last).map(|previous| (first, previous));
        Some(last)
    }
}
