//! What has changed since a view was last brought up to date. Turns are numbered from the first untaken one.

use crate::live::Owner;

#[derive(Default)]
pub(super) struct Journal {
    /// The view's turns before this one are right, but for `blocks`. It stays 0 while there is no view.
    first_stale: usize,
    blocks: Vec<(Owner, usize)>,
}

impl Journal {
    /// Notes a change to a turn as a whole, or to which turn has that number.
    pub fn note_turn(&mut self, turn: usize) {
        self.first_stale = self.first_stale.min(turn);
    }

    /// `owner` counts its turn after `before` others.
    pub fn note_block(&mut self, before: usize, owner: &Owner, position: usize) {
        let turn = before + owner.turn;
        if turn < self.first_stale {
            self.blocks.push((
                Owner {
                    turn,
                    ..owner.clone()
                },
                position,
            ));
        }
    }
}

#[cfg(feature = "terminal")]
impl super::builder::Builder {
    pub fn update(&mut self, view: &mut crate::terminal::View) {
        let (ready, count) = (self.ready.len(), self.ready.len() + self.log.turns.len());
        let now = Journal {
            first_stale: count,
            blocks: Vec::new(),
        };
        let Journal {
            first_stale,
            blocks,
        } = std::mem::replace(&mut self.journal, now);
        let first_stale = first_stale.min(view.transcript().turns().len());
        view.truncate(first_stale);
        for (owner, position) in blocks
            .into_iter()
            .filter(|(owner, _)| owner.turn < first_stale)
        {
            let in_log = Owner {
                turn: owner.turn - ready,
                ..owner.clone()
            };
            if let Some(block) = in_log
                .blocks(&mut self.log.turns)
                .and_then(|blocks| blocks.get(position))
            {
                let touch = view.transcript.log.set_block(&owner, position, block);
                view.take_in(touch);
            }
        }
        for turn in self.untaken().skip(first_stale) {
            view.push_turn(turn.clone());
        }
    }
}
