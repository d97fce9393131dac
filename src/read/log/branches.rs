//! Files whose lines each name the one before. A prompt that doesn't follow from the last one is a rewind.

use super::FileLog;
use crate::json::Json;
use crate::seen::hash;

#[derive(Default)]
pub(super) struct Branches {
    /// For the hash of each line's id, how many prompts had been answered on its branch.
    lines: foldhash::HashMap<u64, u32>,
    answered: u32,
    has_new_prompt: bool,
    /// The line being read, if it has an id.
    line: Option<u64>,
}

impl FileLog {
    /// Says which line is being read. `false` if it has been read before.
    /// The agent's own work is given no `parent`, since calls that are made together branch without a rewind.
    pub fn enter_line(&mut self, id: &Json<'_>, parent: Option<&str>) -> bool {
        let own = &mut self.branches;
        own.answered += u32::from(parent.is_none() && std::mem::take(&mut own.has_new_prompt));
        own.line = id.name().map(hash).filter(|id| !own.lines.contains_key(id));
        let answered = parent.and_then(|id| own.lines.get(&hash(id)).copied());
        let answered = answered.unwrap_or(own.answered);
        own.lines.extend(own.line.zip(Some(answered)));
        own.line.is_some() || id.name().is_none()
    }

    /// Makes an id stand for this point of the conversation.
    pub fn name_point(&mut self, id: &str) {
        self.branches.lines.insert(hash(id), self.branches.answered);
    }

    pub(super) fn follow_prompt(&mut self) {
        let own = &mut self.branches;
        own.has_new_prompt = true;
        let line = own.line.take();
        let before = line.and_then(|line| own.lines.insert(line, own.answered));
        if before.is_some_and(|before| before < own.answered) {
            self.rewind();
        }
    }
}
