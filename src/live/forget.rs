//! Frees what has been printed.

use toolfold_rules::Class;

use super::log::{Key, Log};
use super::transcript::Transcript;
use crate::seen::hash;
use crate::summary::facts::{BlockFacts, Facts};
use crate::{Block, Bucket, Call, Status};

/// A late event is nearly always about one of the latest blocks.
const RECENT_BLOCKS: usize = 32;

impl Transcript {
    /// Drops the first `turns` turns, and keeps what they did to files and how many calls they had.
    pub(crate) fn forget_turns(&mut self, turns: usize) {
        self.calls_forgotten = self.calls_before(turns);
        // The timeline has every turn but the last.
        for (index, folded) in self.folded.iter().enumerate() {
            if index < turns {
                self.timeline.add(index, &folded.fold.history);
            } else {
                self.timeline.remove(index, &folded.fold.history);
            }
        }
        self.timeline.forget_turns();
        self.folded.drain(..turns);
        for name in self.log.states[..turns]
            .iter()
            .filter_map(|state| state.id.as_deref())
        {
            self.log.forgotten_turns.insert(name);
        }
        self.log.take_first(turns);
        for (index, folded) in self.folded.iter().enumerate().rev().skip(1) {
            self.timeline.add(index, &folded.fold.history);
        }
    }

    /// Says that the host forgets turns, and so may use their ids again.
    pub(crate) fn begin_forgetting(&mut self) {
        self.log.forgets = true;
    }

    /// Frees the content of a turn's blocks before `end`, but for those that a later event or card may need. Their facts
    /// stay, and so the lines do.
    pub(crate) fn free_blocks(&mut self, turn: usize, end: usize) {
        let folded = &mut self.folded[turn];
        let end = end.min(folded.blocks.len()).saturating_sub(RECENT_BLOCKS);
        for position in folded.freed_before..end {
            let block = &self.log.turns[turn].blocks[position];
            if let (Block::Call(call), BlockFacts::Call(facts)) =
                (block, &mut folded.blocks[position])
            {
                if is_still_needed(call, facts) {
                    folded.kept.insert(position);
                    continue;
                }
                facts.acts.shrink_to_fit();
                self.log.close_call(turn, position);
            } else if let Block::Text(passage) | Block::Thinking(passage) = block {
                let part = (passage.text.len(), hash(&*passage.text));
                self.log.shorten_passage(turn, position, part);
            }
            free(&mut self.log.turns[turn].blocks[position]);
        }
        folded.freed_before = folded.freed_before.max(end);
    }
}

/// A failure may turn out to be a refusal, or be retried. A sub-agent's events may come after its call has ended. A
/// checklist refers to the earlier ones.
fn is_still_needed(call: &Call<'_>, facts: &Facts) -> bool {
    let is_in = |bucket: Bucket| facts.class == Class::Bucket(bucket as usize);
    facts.status != Status::Succeeded
        || !call.children.is_empty()
        || is_in(Bucket::Agent)
        || is_in(Bucket::Todo)
}

fn free(block: &mut Block<'_>) {
    match block {
        Block::Text(passage) | Block::Thinking(passage) | Block::Prompt(passage) => {
            passage.text = "".into()
        }
        Block::Notice(notice) => notice.text = "".into(),
        // A retraction finds it by its id.
        Block::Call(call) => {
            *call = Call {
                id: call.id.take(),
                ..Call::default()
            }
        }
    }
}

impl Log {
    /// Lets the ids of all that has ended come again, for new turns and blocks.
    #[cfg(all(feature = "serve", feature = "read"))]
    pub(crate) fn release_ids(&mut self) {
        let goes_on =
            |turn: &crate::Turn<'_>| turn.active || crate::model::any_waiting(&turn.blocks);
        self.named.retain(|_, turn| goes_on(&self.turns[*turn]));
        self.forgotten_turns = Default::default();
        for turn in 0..self.turns.len() {
            self.release_ids_of(turn);
            self.states[turn].is_announced &= goes_on(&self.turns[turn]);
        }
    }

    /// Notes that a passage has lost the start of its text, which an event may give again.
    fn shorten_passage(&mut self, turn: usize, position: usize, part: (usize, u64)) {
        for key in self.states[turn].keys.iter().rev() {
            if let Some(entry) = self
                .entries
                .get_mut(key)
                .filter(|entry| entry.is_of(turn, position))
            {
                entry.freed_parts.push(part);
                return;
            }
        }
    }

    /// Drops what leads events to a finished call, and keeps only enough to ignore those that come again.
    fn close_call(&mut self, turn: usize, position: usize) {
        let Block::Call(call) = &self.turns[turn].blocks[position] else {
            return;
        };
        let Some(id) = call.id.as_deref() else {
            return;
        };
        let keys = &mut self.states[turn].keys;
        let is_own = |key: &Key| {
            self.entries
                .get(key)
                .is_some_and(|entry| entry.is_of(turn, position))
        };
        let Some(key) = keys
            .iter()
            .rposition(is_own)
            .map(|index| keys.remove(index))
        else {
            return;
        };
        self.entries.swap_remove(&key);
        let closed = &mut self.states[turn].closed_calls;
        closed.insert(id);
        if let Key::Handle(own) = key {
            closed.insert(own);
            if let Some(handles) = self.handles.get_mut(id) {
                handles.retain(|&handle| handle != own);
                if handles.is_empty() {
                    self.handles.swap_remove(id);
                }
            }
        }
    }
}
