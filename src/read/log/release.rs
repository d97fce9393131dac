//! When a turn is released: no later record may change it then, and it can be taken out of the log.

use std::collections::VecDeque;
use std::hash::Hash;

use super::FileLog;
use crate::live::Handle;
use crate::live::log::Log;
use crate::live::questions::HeldCall;
use crate::read::problem::Problem;
use crate::seen::Seen;
use crate::{Block, Call, Event, Outcome, Status, Turn};

/// How many turns a result may come after its call's.
const LATEST_RESULT: usize = 8;
/// A call in the background may also end this many bytes of input after its turn began. Memory holds them all.
const LATEST_END: usize = 8 << 20;

#[derive(Default)]
pub(super) struct Release {
    bytes_read: usize,
    /// How many had been read when each of the other turns began.
    starts: VecDeque<usize>,
    /// The ids and handles of calls that were open when their turns were released.
    expired: Seen,
    /// The call that last held a turn back. It is asked first, so that a long turn is not searched again and again.
    holder: Handle,
    sub_agents: Vec<SubAgentFile>,
}

/// A sub-agent that may be recorded in a file of its own.
pub(in crate::read) struct SubAgentFile {
    pub agent: String,
    pub call: Handle,
    pub line: usize,
}

impl FileLog {
    pub fn count_bytes(&mut self, bytes: usize) {
        self.release.bytes_read += bytes;
    }

    pub(super) fn release_turns(&mut self) {
        let held = self.log.turns.len() - self.released;
        self.release.starts.resize(held, self.release.bytes_read);
        while !self.is_undecided
            && !self.release.starts.is_empty()
            && !self.may_change(self.released)
        {
            let calls = self.log.calls_in(self.released);
            for held in calls.filter(|held| held.is_open()) {
                let (id, expired) = (
                    held.call.id.as_deref().unwrap_or("\0"),
                    &mut self.release.expired,
                );
                expired.insert(held.handle);
                // Once a later call has taken its id, that stands for it no more.
                if self
                    .log
                    .calls_with_id(id)
                    .take(1)
                    .all(|latest| latest.handle == held.handle)
                {
                    expired.insert(id);
                    expired.insert((id, &held.call.tool, held.call.input_text()));
                }
            }
            self.released += 1;
            self.release.starts.pop_front();
        }
    }

    pub(super) fn release_all(&mut self) {
        self.released = self.log.turns.len();
        self.release.starts.clear();
    }

    /// For the first turn that is not released.
    fn may_change(&mut self, turn: usize) -> bool {
        let later_turns = self.log.turns.len() - 1 - turn;
        let later_bytes = self.release.bytes_read - self.release.starts[0];
        // After a stop the agent may still say a few words, or try again.
        let may_go_on = later_turns == 0 && self.log.turns[turn].ending.outcome != Outcome::Done;
        let may_get_result = |held: &HeldCall<'_>| {
            held.awaits_result() && later_turns <= LATEST_RESULT
                || held.is_open() && held.call.background && later_bytes <= LATEST_END
        };
        if !self.log.is_over(turn) || self.log.name_of(turn).is_some() && may_go_on {
            return true;
        }
        if self.has_own_events {
            let mut calls = self.log.turns[turn]
                .blocks
                .iter()
                .filter_map(Block::as_call);
            return later_turns <= LATEST_RESULT
                || later_bytes <= LATEST_END && calls.any(|call| !call.status.is_finished());
        }
        let last = self.get(self.release.holder);
        let holder = last
            .filter(|held| held.turn == turn && may_get_result(held))
            .or_else(|| self.log.calls_in(turn).find(may_get_result))
            .map(|held| held.handle);
        self.release.holder = holder.unwrap_or_default();
        holder.is_some()
    }

    pub(super) fn is_held(&self, block: Handle) -> bool {
        self.log
            .turn_of(block)
            .is_some_and(|turn| turn >= self.released)
    }

    /// `name` is a handle, an id, or an id with its tool and arguments. Returns whether its call had expired.
    pub fn report_if_expired(&mut self, name: impl Hash) -> bool {
        let has_expired = self.release.expired.contains(name);
        if has_expired {
            let cause = "a result for a call, too many turns after it";
            self.omissions
                .report(Problem::new(self.omissions.line, cause));
        }
        has_expired
    }

    /// All that has not been taken, unless that may be another session's.
    pub fn pending(&self) -> Option<&Log> {
        (!self.is_undecided).then_some(&self.log)
    }

    pub fn take_released(&mut self) -> Vec<Turn<'static>> {
        match std::mem::take(&mut self.released) {
            0 => Vec::new(),
            count => self.log.take_first(count),
        }
    }

    /// The events that have been recorded. Whoever takes them has no use for the released turns.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.take_released();
        let recorded = self.recorded.as_mut().filter(|_| !self.is_undecided);
        recorded.map(std::mem::take).unwrap_or_default()
    }

    /// Hands over the whole log, and goes on with a copy of the turns that are not released.
    #[cfg(feature = "terminal")]
    pub fn hand_over(&mut self) -> Log {
        let released = self.log.turns.iter_mut().take(self.released);
        let released: Vec<_> = released.map(std::mem::take).collect();
        let mut whole = self.log.clone();
        whole.turns.splice(..released.len(), released);
        self.take_released();
        whole
    }

    /// Drops the turns that have ended, since they are another session's. Returns how many those were.
    pub fn drop_ended_turns(&mut self) -> usize {
        let ended = self.turn_index().unwrap_or(self.log.turns.len());
        self.log.take_first(ended);
        (self.released, self.is_undecided) = (0, false);
        self.release.starts.clear();
        if let Some(events) = &mut self.recorded {
            events.retain(|event| match (event.address.handle, &event.address.turn) {
                (Some(block), _) => self.log.turn_of(block).is_some(),
                (None, name) => name.as_deref() == self.log.name_of(0),
            });
        }
        ended
    }

    /// Names the sub-agent that a call started, unless this file has its records.
    pub fn name_sub_agent(&mut self, id: &str, agent: &str) {
        let held = self.with_id(id).next().filter(|_| !agent.is_empty());
        if let Some(held) = held.filter(|held| held.call.children.is_empty()) {
            let (agent, call, line) = (agent.to_owned(), held.handle, self.omissions.line);
            let file = SubAgentFile { agent, call, line };
            self.release.sub_agents.push(file);
        }
    }

    /// Those whose files are whole, or that can wait no longer.
    pub(in crate::read) fn take_sub_agents(&mut self) -> Vec<SubAgentFile> {
        let mut files = std::mem::take(&mut self.release.sub_agents);
        files.retain(|file| self.log.call_of(file.call).is_some());
        let may_grow = |file: &SubAgentFile| {
            self.is_undecided || self.get(file.call).is_some_and(|held| held.is_open())
        };
        let (growing, whole) = files.into_iter().partition(may_grow);
        self.release.sub_agents = growing;
        whole
    }

    /// Gives a call the blocks of its sub-agent's file, even if its turn is released.
    pub fn set_children(&mut self, handle: Handle, children: Vec<Block<'static>>) {
        let mut call = Call::default().with_status(Status::Running);
        call.children = children;
        self.apply(Event::of_block(
            handle,
            Event::call_started(call).kind,
            None,
        ));
    }
}
