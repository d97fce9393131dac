//! The calls of a file by the file's own ids. Those may be missing or come again, where an event's may not.

use std::collections::VecDeque;

use super::seen::hash;
use crate::{Call, Map, Status};

/// How many turns a result may come after its call's.
pub(super) const LATEST_RESULT: usize = 8;
/// How far a result may be from a call that its id doesn't lead to.
pub(super) const NEARBY: usize = 256;

/// Names one call, for as long as the table has it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CallRef(usize);

pub(super) struct Entry {
    /// Its id in the file, its tool, its input and its status. The result is not kept.
    pub call: Call<'static>,
    pub event_id: String,
    pub turn: usize,
    /// Calls that were made together have the same number.
    pub batch: usize,
    /// The hash of its result, once it has one.
    pub result: Option<u64>,
    /// The user has let it run.
    pub is_allowed: bool,
    pub has_children: bool,
}

impl Entry {
    pub fn is_open(&self) -> bool {
        !self.call.status.is_finished()
    }

    pub fn awaits_result(&self) -> bool {
        self.is_open() || self.result.is_none()
    }

    /// Takes what is now known of the call.
    pub fn update(&mut self, news: &Call<'static>) {
        if !news.tool.is_empty() {
            self.call.tool.clone_from(&news.tool);
            self.call.like.clone_from(&news.like);
        }
        if news.input != crate::Input::None && news.input != self.call.input {
            self.call.input.clone_from(&news.input);
        }
        if news.status.is_finished() || self.is_open() && news.status == Status::Waiting {
            self.call.status = news.status;
        }
        self.call.background |= news.background;
        self.call.started_at = news.started_at.or(self.call.started_at);
        self.result = result_hash(news).or(self.result);
    }
}

pub(super) fn result_hash(call: &Call<'_>) -> Option<u64> {
    call.output.as_ref().map(|output| hash(output.as_str()))
}

#[derive(Default)]
pub(super) struct CallTable {
    entries: VecDeque<Entry>,
    /// How many entries have left the front.
    forgotten: usize,
    /// The latest call with each id.
    by_id: Map<String, CallRef>,
}

impl CallTable {
    pub fn add(&mut self, entry: Entry) -> CallRef {
        let own = CallRef(self.forgotten + self.entries.len());
        if let Some(id) = &entry.call.id {
            self.by_id.insert(id.to_string(), own);
        }
        self.entries.push_back(entry);
        own
    }

    pub fn find(&self, id: &str) -> Option<CallRef> {
        self.by_id.get(id).copied()
    }

    pub fn get(&self, call: CallRef) -> Option<&Entry> {
        self.entries.get(call.0.checked_sub(self.forgotten)?)
    }

    pub fn get_mut(&mut self, call: CallRef) -> Option<&mut Entry> {
        self.entries.get_mut(call.0.checked_sub(self.forgotten)?)
    }

    /// The calls of the latest turn that has any, the last first.
    pub fn latest(&self) -> impl Iterator<Item = (CallRef, &Entry)> {
        let turn = self.entries.back().map(|entry| entry.turn);
        let all = self.entries.iter().enumerate().rev();
        all.take_while(move |(_, entry)| Some(entry.turn) == turn)
            .map(|(index, entry)| (CallRef(self.forgotten + index), entry))
    }

    /// Of the latest calls that suit and lack a result, the first of those that were made together.
    pub fn first_unanswered(&self, suits: impl Fn(&Call<'_>) -> bool) -> Option<CallRef> {
        let mut found: Option<(CallRef, usize)> = None;
        for (call, entry) in self
            .latest()
            .take(NEARBY)
            .filter(|(_, entry)| suits(&entry.call))
        {
            if found.is_some_and(|(_, batch)| batch != entry.batch || entry.result.is_some()) {
                break;
            }
            if entry.result.is_none() {
                found = Some((call, entry.batch));
            }
        }
        found.map(|(call, _)| call)
    }

    /// Takes out the oldest call, if no result may come for it once `turn` has begun.
    pub fn pop_expired(&mut self, turn: usize) -> Option<Entry> {
        self.entries
            .front()
            .filter(|entry| entry.turn + LATEST_RESULT < turn)?;
        let entry = self.entries.pop_front()?;
        if let Some(id) = entry
            .call
            .id
            .as_deref()
            .filter(|&id| self.find(id) == Some(CallRef(self.forgotten)))
        {
            self.by_id.swap_remove(id);
        }
        self.forgotten += 1;
        Some(entry)
    }
}

/// Some providers number their calls anew in every step. Others' ids are too random to come twice.
pub(super) fn may_be_reused(id: &str) -> bool {
    const RANDOM_RUN: usize = 12;
    let mut runs = id.split(|character: char| !character.is_ascii_alphanumeric());
    !runs.any(|run| {
        run.len() >= RANDOM_RUN && run.contains(|character: char| character.is_ascii_digit())
    })
}
