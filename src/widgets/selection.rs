//! Moves from call to call by key.

use crate::terminal::{Mode, Part, Place, Slot, View};
use crate::{Block, Status};

/// What expands the item at a place, if it is a call, a merged run or a folded line.
pub(super) fn parts_at(view: &View, place: Place, mode: Mode) -> Vec<Part> {
    let (
        turn,
        Slot::Block {
            position: block, ..
        },
    ) = (place.turn, place.slot)
    else {
        return Vec::new();
    };
    let folding = view
        .fold_at(turn, block, mode)
        .filter(|folding| folding.blocks.start == block);
    let is_call = || {
        view.transcript()
            .turns()
            .get(turn)
            .is_some_and(|turn| matches!(turn.blocks.get(block), Some(Block::Call(_))))
    };
    match folding {
        Some(folding) => vec![folding.part],
        None if is_call() => vec![Part::Result { turn, block }, Part::Title { turn, block }],
        None => Vec::new(),
    }
}

/// The nearest of those items, from `first` on in the direction of `step`.
pub(super) fn nearest_call(
    view: &View,
    first: Option<Place>,
    mode: Mode,
    step: fn(&View, Place, Mode) -> Option<Place>,
) -> Option<Place> {
    std::iter::successors(first, |&place| step(view, place, mode))
        .find(|&place| !parts_at(view, place, mode).is_empty())
}

/// The first failed call from a place on, or else the first of all. Its folded line is opened.
pub(super) fn next_failure(view: &mut View, first: Option<Place>, mode: Mode) -> Option<Place> {
    let mut failures = Vec::new();
    for (turn, folded) in view.transcript.folded.iter().enumerate() {
        let calls = folded.blocks.iter().filter_map(|block| block.call());
        failures.extend(
            calls
                .filter(|call| call.status == Status::Failed)
                .map(|call| (turn, call.position)),
        );
    }
    let is_ahead = |&&(turn, block): &&(usize, usize)| {
        first.is_some_and(|first| Place::block(turn, block) >= first)
    };
    let &(turn, block) = failures.iter().find(is_ahead).or(failures.first())?;
    if let Some(folding) = view
        .fold_at(turn, block, mode)
        .filter(|folding| !view.is_expanded(&folding.part))
    {
        view.toggle(&folding.part);
    }
    Some(Place::block(turn, block))
}
