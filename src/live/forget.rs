//! Frees what has been printed.

use super::transcript::Transcript;
use crate::{Block, Input};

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
        let folded = &mut self.folded[turn];
        for block in self.log.turns[turn]
            .blocks
            .iter_mut()
            .take(end)
            .skip(folded.freed)
        {
            match block {
                Block::Text(passage) | Block::Thinking(passage) | Block::Prompt(passage) => {
                    passage.text = "".into()
                }
                Block::Notice(notice) => notice.text = "".into(),
                // Its children stay, since their changes are among the turn's.
                Block::Call(call) => {
                    (call.input, call.output, call.changes) = (Input::None, None, Vec::new())
                }
            }
        }
        folded.freed = folded.freed.max(end);
    }
}
