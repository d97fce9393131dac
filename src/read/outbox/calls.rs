//! Calls and their results, as events.

use std::collections::VecDeque;

use super::{BlockRef, Outbox, turn_id};
use crate::json::Json;
use crate::live::{Kind, Stage, Stream};
use crate::read::call_table::{CallRef, Entry, NEARBY, may_be_reused, result_hash};

use crate::read::problem::quoted;
use crate::read::seen::Seen;
use crate::{Call, Status};

/// What pairs results with calls, beside each thread's table.
#[derive(Default)]
pub(super) struct Results {
    /// The result that the reader is filling in. It is sent before anything else is.
    answer: Option<(CallRef, Call<'static>)>,
    /// Results that were written before their calls, as Claude Code does with quick ones; each with its line.
    early: VecDeque<(usize, Call<'static>)>,
    ids: Seen,
    /// The ids of calls that left the table without a result.
    expired: Seen,
    sub_agents: Vec<SubAgentFile>,
}

/// A sub-agent that may be recorded in a file of its own, and the ids that events give its call.
pub(in crate::read) struct SubAgentFile {
    pub agent: String,
    pub turn: String,
    pub call: String,
    pub line: usize,
}

impl Outbox {
    /// Adds a call. From now on its id stands for it, and no longer for an earlier call.
    pub fn call(&mut self, mut call: Call<'static>) -> Option<CallRef> {
        self.send_answer();
        let early = &mut self.results.early;
        let result = early
            .iter()
            .position(|(_, result)| result.id == call.id)
            .and_then(|at| early.remove(at));
        let event_id = match call.id.as_deref() {
            Some(id) if self.results.ids.is_new(id) => id.to_owned(),
            id => id.unwrap_or_default().to_owned() + &self.new_id(),
        };
        let BlockRef {
            owner,
            id: event_id,
        } = self.add_block(event_id, true)?;
        call.started_at = call
            .started_at
            .or(self.now)
            .filter(|_| call.status != Status::Waiting);
        let mut entry = Entry {
            call: Call {
                id: call.id.replace(event_id.clone().into()),
                status: Status::Running,
                ..Call::default()
            },
            event_id,
            turn: owner.0,
            batch: self.thread.turn.as_ref().map_or(0, |turn| turn.passages),
            result: None,
            is_allowed: false,
            has_children: false,
        };
        entry.update(&call);
        let added = self.thread.calls.add(entry);
        self.emit(
            Kind::Call {
                stage: Stage::of(call.status),
                call,
            },
            owner,
            None,
        );
        if let Some((_, result)) = result {
            self.update(added, result);
        }
        Some(added)
    }

    /// Says more of a call. What `news` leaves empty stays as it was.
    pub fn update(&mut self, call: CallRef, mut news: Call<'static>) {
        self.send_answer();
        let Some(entry) = self.thread.calls.get_mut(call) else {
            return;
        };
        entry.update(&news);
        news.id = Some(entry.event_id.clone().into());
        let owner = (entry.turn, None);
        self.emit(
            Kind::Call {
                stage: Stage::of(news.status),
                call: news,
            },
            owner,
            None,
        );
    }

    /// For formats that give a call whole each time it changes. Once it has ended, its id may be another's.
    pub fn restate(&mut self, call: Call<'static>) -> Option<CallRef> {
        self.send_answer();
        let turn = self.thread.turn.as_ref().and_then(|turn| turn.number);
        let is_same = |earlier: &Entry| {
            let is_alike = (&earlier.call.tool, &earlier.call.input) == (&call.tool, &call.input);
            if turn != Some(earlier.turn) {
                return is_alike && earlier.is_open();
            }
            let is_repeat = is_alike
                && earlier.result == result_hash(&call)
                && call
                    .started_at
                    .is_none_or(|start| earlier.call.started_at == Some(start));
            is_repeat
                || earlier.is_open() && earlier.call.tool == call.tool
                || !may_be_reused(&earlier.event_id)
        };
        let earlier = call.id.as_deref().and_then(|id| self.thread.calls.find(id));
        let Some(earlier) = earlier.filter(|&earlier| self.entry(earlier).is_some_and(is_same))
        else {
            return self.call(call);
        };
        self.update(earlier, call);
        Some(earlier)
    }

    /// The latest call with an id.
    pub fn find(&mut self, id: &str) -> Option<CallRef> {
        self.send_answer();
        let found = self.thread.calls.find(id)?;
        self.omissions.recognise();
        Some(found)
    }

    /// The same, if it runs or waits.
    pub fn find_open(&mut self, id: &str) -> Option<CallRef> {
        self.find(id)
            .filter(|&call| self.entry(call).is_some_and(Entry::is_open))
    }

    pub fn entry(&self, call: CallRef) -> Option<&Entry> {
        self.thread.calls.get(call)
    }

    /// Whether any call so far has had an id.
    pub fn has_had(&self, id: &str) -> bool {
        self.results.ids.contains(id)
    }

    /// The calls of the current turn that run or wait, the last first.
    pub fn open_calls(&self) -> impl Iterator<Item = &Entry> {
        let turn = self.thread.turn.as_ref().and_then(|turn| turn.number);
        let entries = self.thread.calls.latest().map(|(_, entry)| entry);
        entries
            .take_while(move |entry| Some(entry.turn) == turn)
            .filter(|entry| entry.is_open())
    }

    /// Whether a call waits for approval, or has just got it. Its turn then goes on in a later run.
    pub fn has_approvals(&self) -> bool {
        self.open_calls()
            .any(|entry| entry.is_allowed || entry.call.status == Status::Waiting)
    }

    /// Says that a call waits for approval.
    pub fn ask(&mut self, id: &str) {
        if let Some(call) = self.find_open(id) {
            self.update(call, Call::default().with_status(Status::Waiting));
        }
    }

    /// Says that a call that waits may run.
    pub fn allow(&mut self, id: &str) {
        let entry = self
            .find(id)
            .and_then(|call| self.thread.calls.get_mut(call));
        let Some(entry) = entry.filter(|entry| entry.call.status == Status::Waiting) else {
            return;
        };
        entry.call.status = Status::Running;
        entry.is_allowed = true;
        let (call, owner) = (
            Call::default().with_id(entry.event_id.clone()),
            (entry.turn, None),
        );
        self.emit(
            Kind::Call {
                call,
                stage: Stage::Approved,
            },
            owner,
            self.now,
        );
    }

    /// Says that a call was denied. Any result that follows only tells the model so.
    pub fn deny(&mut self, id: &str, reason: &str) {
        if let Some(call) = self.find(id) {
            self.update(
                call,
                Call::default()
                    .with_status(Status::Cancelled)
                    .with_output(reason.to_owned()),
            );
        }
    }

    /// Takes the next piece of a call's arguments.
    pub fn add_arguments(&mut self, id: &str, piece: &str) {
        if let Some(entry) = self.find(id).and_then(|call| self.entry(call)) {
            let kind = Kind::Piece {
                of: Stream::Arguments,
                id: entry.event_id.clone(),
                text: piece.to_owned(),
                is_whole: false,
                duration: None,
            };
            self.emit(kind, (entry.turn, None), None);
        }
    }

    /// Takes back a block of a step that is tried again. A call that has ended did run, and stays.
    pub fn retract(&mut self, block: BlockRef) {
        self.send_answer();
        let own = self
            .thread
            .calls
            .latest()
            .take(NEARBY)
            .find(|(_, entry)| entry.event_id == block.id)
            .map(|(call, _)| call);
        if let Some(entry) = own.and_then(|call| self.thread.calls.get_mut(call)) {
            if !entry.is_open() {
                return;
            }
            entry.update(
                &Call::default()
                    .with_status(Status::Cancelled)
                    .with_output(""),
            );
        }
        if let Some(turn) = &mut self.thread.turn {
            turn.open_passage = None;
        }
        self.emit(Kind::Retracted { id: block.id }, block.owner, None);
    }

    /// The call that a result answers, for the reader to fill in. It has succeeded unless the reader says
    /// otherwise. Where ids repeat or are missing, it is the latest call without a result.
    pub fn answer(&mut self, id: &Json<'_>) -> Option<&mut Call<'static>> {
        let Some(id) = id.name() else {
            return self.answer_first(|call| call.id.is_none());
        };
        self.omissions.recognise();
        let call = match self.find(id) {
            Some(call) if self.entry(call)?.awaits_result() => call,
            Some(_) => self
                .thread
                .calls
                .first_unanswered(|call| call.id.as_deref() == Some(id))?,
            None => return self.keep_early_result(id),
        };
        self.answer_call(call)
    }

    /// As `answer`, for a result without an id: the first call that suits it, of those made together.
    pub fn answer_first(
        &mut self,
        suits: impl Fn(&Call<'_>) -> bool,
    ) -> Option<&mut Call<'static>> {
        self.send_answer();
        self.omissions.recognise();
        let Some(call) = self.thread.calls.first_unanswered(suits) else {
            self.omissions
                .miss(self.omissions.line(), "a result that answers no call");
            return None;
        };
        self.answer_call(call)
    }

    fn answer_call(&mut self, call: CallRef) -> Option<&mut Call<'static>> {
        if self.has_turn() {
            self.thread.last_active = self.now.or(self.thread.last_active);
        }
        let known = &self.entry(call)?.call;
        let answer = Call {
            status: Status::Succeeded,
            started_at: None,
            ..known.clone()
        };
        Some(&mut self.results.answer.insert((call, answer)).1)
    }

    /// Sends the result that the reader has filled in.
    pub fn send_answer(&mut self) {
        if let Some((call, answer)) = self.results.answer.take()
            && self.entry(call).is_some()
        {
            self.update(call, answer);
            if let Some(event) = self.events.last_mut() {
                event.at = self.now;
            }
        }
    }

    fn keep_early_result(&mut self, id: &str) -> Option<&mut Call<'static>> {
        if self.results.expired.contains(id) {
            let cause = format!(
                "a result for the call {}, too many turns after it",
                quoted(id)
            );
            self.omissions.miss(self.omissions.line(), &cause);
        }
        if self.has_had(id) {
            return None;
        }
        self.miss_early_results(NEARBY);
        let early = &mut self.results.early;
        early.push_front((
            self.omissions.line(),
            Call::default().with_id(id.to_owned()),
        ));
        early.front_mut().map(|(_, result)| result)
    }

    /// Gives up on all but the latest `kept` results whose calls have not come.
    pub(super) fn miss_early_results(&mut self, kept: usize) {
        while self.results.early.len() > kept
            && let Some((line, result)) = self.results.early.pop_back()
        {
            let id = result.id.unwrap_or_default();
            self.omissions.miss(
                line,
                &format!(
                    "a result for the call {}, which is not in the input",
                    quoted(&id)
                ),
            );
        }
    }

    pub(super) fn forget_old_calls(&mut self) {
        while let Some(entry) = self.thread.calls.pop_expired(self.ids.turns) {
            if let Some(id) = entry.call.id.as_deref().filter(|_| entry.is_open()) {
                self.results.expired.is_new(id);
            }
        }
    }

    /// Names the sub-agent that a call started, unless this file has its records.
    pub fn name_sub_agent(&mut self, id: &str, agent: &str) {
        let entry = self.find(id).and_then(|call| self.thread.calls.get(call));
        if let Some(entry) = entry.filter(|entry| !entry.has_children && !agent.is_empty()) {
            self.results.sub_agents.push(SubAgentFile {
                agent: agent.to_owned(),
                turn: turn_id(entry.turn),
                call: entry.event_id.clone(),
                line: self.omissions.line(),
            });
        }
    }

    pub fn take_sub_agents(&mut self) -> Vec<SubAgentFile> {
        std::mem::take(&mut self.results.sub_agents)
    }
}
