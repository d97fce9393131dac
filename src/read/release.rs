//! When a turn is ready to be taken. The records alone decide that, and never where the input was cut.

use super::builder::Builder;
use super::pairing::is_unanswered;
use crate::model::any_waiting;
use crate::{Block, Outcome, Turn};

/// How many turns a result may come after its call's.
const LATEST_RESULT: usize = 8;

fn is_blank(turn: &Turn<'_>) -> bool {
    turn.prompt.is_none() && turn.blocks.is_empty() && turn.ending.outcome == Outcome::Done
}

fn unanswered<'t>(turn: &'t Turn<'_>) -> impl Iterator<Item = Option<&'t str>> {
    let calls = turn.blocks.iter().filter_map(Block::as_call);
    calls
        .filter(|call| is_unanswered(call))
        .map(|call| call.id.as_deref())
}

impl Builder {
    /// Makes ready the turns that no later record is expected to change.
    pub fn settle(&mut self) {
        let turns = &self.log.turns;
        let most = (turns.len() - usize::from(self.current().is_some()))
            .min(turns.len().saturating_sub(self.hold));
        // Looking through an ended turn for every later record would be quadratic.
        let state = (self.released + turns.len(), self.released + most);
        if std::mem::replace(&mut self.settled_at, state) == state {
            return;
        }
        let awaits_result = |index: &usize| unanswered(&turns[*index]).next().is_some();
        let count = (turns.len().saturating_sub(LATEST_RESULT + 1)..most)
            .find(awaits_result)
            .unwrap_or(most);
        // A release renumbers the turns that stay, so it waits while those are many more.
        if turns.len() <= 2 * (count + LATEST_RESULT) {
            self.release(count);
        }
    }

    pub fn finish(&mut self) {
        self.under = None;
        if !self.notices.is_empty() {
            self.owner();
        }
        if self.current().is_some_and(|turn| any_waiting(&turn.blocks)) {
            self.log.pause();
        }
        self.close();
        self.release(self.log.turns.len());
        self.miss_early_results(0);
    }

    fn release(&mut self, count: usize) {
        if count == 0 {
            return;
        }
        self.journal.note_turn(self.ready.len());
        self.released += count;
        for turn in self.log.take_first(count) {
            for id in unanswered(&turn).flatten() {
                self.is_new(("unanswered", id));
            }
            if !is_blank(&turn) {
                self.ready.push(turn);
            }
        }
    }

    /// Adds a turn that nothing will change, even if it says that it is active.
    pub fn push_whole(&mut self, turn: Turn<'static>) {
        self.finish();
        self.pairing.has_calls = true;
        self.ready.push(turn);
    }

    /// Drops the last `count` turns, and returns how many of them had been taken, or never were.
    pub fn withdraw(&mut self, count: usize) -> usize {
        let from_ready = count.saturating_sub(self.log.turns.len());
        let gone = from_ready.saturating_sub(self.ready.len());
        self.log
            .truncate(self.log.turns.len().saturating_sub(count));
        self.ready
            .truncate(self.ready.len().saturating_sub(from_ready));
        self.journal
            .note_turn(self.ready.len() + self.log.turns.len());
        gone
    }

    /// Drops the turns of the log that have ended, and returns their number.
    pub fn drop_ended(&mut self) -> usize {
        let ended = self.log.turns.len() - usize::from(self.current().is_some());
        self.journal.note_turn(self.ready.len());
        self.released += ended;
        self.log.take_first(ended).len()
    }

    pub fn untaken(&self) -> impl Iterator<Item = &Turn<'static>> {
        self.ready.iter().chain(&self.log.turns)
    }

    pub fn take_ready(&mut self) -> Vec<Turn<'static>> {
        if !self.ready.is_empty() {
            self.journal.note_turn(0);
        }
        std::mem::take(&mut self.ready)
    }
}
