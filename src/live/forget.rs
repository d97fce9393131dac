//! Frees what has been printed.

use toolfold_rules::Class;

use super::log::{Key, Log};
use super::transcript::Transcript;
use crate::{Block, Bucket, Call};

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
        self.log.take_first(turns);
        for (index, folded) in self.folded.iter().enumerate().rev().skip(1) {
            self.timeline.add(index, &folded.fold.history);
        }
    }

    /// Frees the content of a turn's blocks before `end`. Their facts stay, and so the lines do.
    pub(crate) fn free_blocks(&mut self, turn: usize, end: usize) {
        let end = end.min(self.folded[turn].blocks.len());
        for position in self.folded[turn].freed..end {
            let class = self.folded[turn].blocks[position]
                .call()
                .map(|facts| facts.class);
            // A sub-agent's events may come after its call has ended, and its changes are among the turn's.
            if class.is_some_and(|class| class != Class::Bucket(Bucket::Agent as usize)) {
                self.log.close_call(turn, position);
            }
            let freed = match class {
                // The next checklist is compared with the latest.
                Some(class) if class == Class::Bucket(Bucket::Todo as usize) => {
                    self.folded[turn].kept_checklist.replace(position)
                }
                _ => Some(position),
            };
            if let Some(position) = freed {
                free(&mut self.log.turns[turn].blocks[position]);
            }
        }
        self.folded[turn].freed = self.folded[turn].freed.max(end);
    }
}

fn free(block: &mut Block<'_>) {
    match block {
        Block::Text(passage) | Block::Thinking(passage) | Block::Prompt(passage) => {
            passage.text = "".into()
        }
        Block::Notice(notice) => notice.text = "".into(),
        Block::Call(call) => {
            *call = Call {
                status: call.status,
                children: std::mem::take(&mut call.children),
                ..Call::default()
            }
        }
    }
}

impl Log {
    /// Drops what leads events to a finished call, and keeps only enough to ignore those that come again.
    fn close_call(&mut self, turn: usize, position: usize) {
        let Block::Call(call) = &self.turns[turn].blocks[position] else {
            return;
        };
        let Some(id) = call.id.as_deref().filter(|_| call.children.is_empty()) else {
            return;
        };
        let keys = &mut self.states[turn].keys;
        let is_own = |key: &Key| {
            self.entries.get(key).is_some_and(|entry| {
                entry.owner.turn == turn
                    && entry.owner.path.is_empty()
                    && entry.position == position
            })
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
