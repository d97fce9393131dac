//! Which call a record is about, where a file's ids may be missing or come again.

use std::time::SystemTime;

use super::FileLog;
use super::replays::may_be_reused;
use crate::json::Json;
use crate::live::questions::HeldCall;
use crate::live::{Handle, Kind, Stage};
use crate::read::problem::quoted;
use crate::{Call, Cancellation, Event, Input, Status};

/// How many blocks a result may be from a call that its id doesn't lead to.
const NEARBY: usize = 256;

impl FileLog {
    /// Adds a call. From now on its id stands for it, and no longer for an earlier call.
    pub fn call(&mut self, mut call: Call<'static>) -> Option<Handle> {
        let early = self
            .early_results
            .iter()
            .position(|(_, result)| result.id == call.id);
        let early = early.and_then(|at| self.early_results.remove(at));
        if let Some(id) = call.id.as_deref() {
            self.call_ids.insert(id);
        }
        call.started_at = call
            .started_at
            .or(self.now)
            .filter(|_| call.status != Status::Waiting);
        let stage = Stage::of(call.status);
        let added = self.add(Kind::Call { call, stage }, None)?;
        if let Some((_, result)) = early {
            self.update(added, result);
        }
        Some(added)
    }

    /// Says more of a call. What `news` leaves empty stays as it was.
    pub fn update(&mut self, call: Handle, news: Call<'static>) {
        self.update_at(call, news, None);
    }

    /// As `update`, with the time from which the call's duration follows.
    pub fn update_at(&mut self, handle: Handle, mut call: Call<'static>, at: Option<SystemTime>) {
        call.id = self.get(handle).and_then(|held| held.call.id.clone());
        let stage = Stage::of(call.status);
        self.change(handle, Kind::Call { call, stage }, at);
    }

    /// For formats that give a call whole each time it changes. Once it has ended, its id may be another's.
    pub fn restate(&mut self, call: Call<'static>) -> Option<Handle> {
        let id = call.id.as_deref().unwrap_or_default();
        let is_same = |earlier: &HeldCall<'_>| {
            let is_alike = (&earlier.call.tool, &earlier.call.input) == (&call.tool, &call.input);
            if self.turn_index() != Some(earlier.turn) {
                return is_alike && earlier.is_open();
            }
            let is_repeat = is_alike
                && earlier.call.output == call.output
                && call
                    .started_at
                    .is_none_or(|start| earlier.call.started_at == Some(start));
            is_repeat || earlier.is_open() && earlier.call.tool == call.tool || !may_be_reused(id)
        };
        let latest = self.with_id(id).next();
        match latest.map(|held| (held.handle, is_same(&held))) {
            Some((earlier, true)) => {
                self.update(earlier, call);
                Some(earlier)
            }
            None if self.report_if_expired((id, &call.tool, call.input_text())) => None,
            _ => self.call(call),
        }
    }

    /// `None` once the call has been retracted, or its turn released.
    pub fn get(&self, call: Handle) -> Option<HeldCall<'_>> {
        self.log
            .call_of(call)
            .filter(|held| held.turn >= self.released)
    }

    /// The current thread's calls with an id, the latest first.
    pub fn with_id(&self, id: &str) -> impl Iterator<Item = HeldCall<'_>> + use<'_> {
        let calls = self.log.calls_with_id(id).take(NEARBY);
        calls.filter(|held| held.turn >= self.released && self.is_of_thread(held.turn))
    }

    /// The latest call with an id.
    pub fn find(&mut self, id: &str) -> Option<Handle> {
        let found = self.with_id(id).next().map(|held| held.handle);
        match found {
            Some(_) => self.omissions.recognise(),
            None => _ = self.report_if_expired(id),
        }
        found
    }

    /// The latest call with an id, unless it has finished.
    pub fn find_open(&mut self, id: &str) -> Option<Handle> {
        self.find(id)
            .filter(|&call| self.get(call).is_some_and(|held| held.is_open()))
    }

    /// Whether any call so far has had an id.
    pub fn has_had(&self, id: &str) -> bool {
        self.call_ids.contains(id)
    }

    /// Whether a history that is told again has news in the call with an id.
    pub fn is_news(&mut self, id: &str) -> bool {
        !self.has_had(id) || self.find_open(id).is_some()
    }

    /// The calls of the current turn that run or wait, the latest first.
    pub fn open_calls(&self) -> impl Iterator<Item = HeldCall<'_>> {
        let calls = self
            .turn_index()
            .into_iter()
            .flat_map(|turn| self.log.calls_in(turn));
        calls.filter(HeldCall::is_open)
    }

    /// Whether a call waits for approval, or has just got it. Its turn then goes on in a later run.
    pub fn has_approvals(&self) -> bool {
        self.open_calls().any(|held| held.stage > Stage::Started)
    }

    /// Says that the call with an id waits for approval.
    pub fn ask(&mut self, id: &str) {
        self.update_open(id, Call::default().with_status(Status::Waiting));
    }

    /// Says that the call with an id may run, if it waits.
    pub fn allow(&mut self, id: &str) {
        if let Some(held) = self.find(id).and_then(|call| self.get(call))
            && held.stage == Stage::Waiting
        {
            self.change(held.handle, Event::call_approved(id).kind, self.now);
        }
    }

    /// As `ask`, where the request has an id of its own, by which it is answered.
    pub fn ask_by(&mut self, request: &Json<'_>, id: &str) {
        self.requests.insert(request.to_text(), id.to_owned());
        self.ask(id);
    }

    /// Takes the answer to a request, or for a call. Any result after a denial only tells the model of it.
    pub fn decide(&mut self, request: &Json<'_>, is_allowed: bool, reason: &Json<'_>) {
        let request = request.to_text();
        let id = self.requests.swap_remove(&request).unwrap_or(request);
        if is_allowed {
            self.allow(&id);
        } else {
            self.overrule(
                &id,
                Call::default().cancelled(Cancellation::Refused),
                reason,
            );
        }
    }

    /// Gives the call with an id this ending, whatever its result says.
    pub fn overrule(&mut self, id: &str, ending: Call<'static>, reason: &Json<'_>) {
        if let Some(call) = self.find(id) {
            self.update(call, ending.with_output(reason.str().to_owned()));
        }
    }

    /// Says that the call with an id goes on in the background, although it may have had a result.
    pub fn resume(&mut self, id: &str) {
        if let Some(call) = self.find(id) {
            self.change(call, Kind::Resumed, None);
        }
    }

    /// Says more of the call with an id, unless it has finished.
    pub fn update_open(&mut self, id: &str, news: Call<'static>) {
        if let Some(call) = self.find_open(id) {
            self.update(call, news);
        }
    }

    /// Takes a result. `fill` gets the call that it answers, which has succeeded unless `fill` says otherwise.
    /// Where ids repeat or are missing, that is the latest call without a result.
    pub fn answer(&mut self, id: &Json<'_>, fill: impl FnOnce(&mut Call<'static>)) -> Option<()> {
        let Some(id) = id.name() else {
            return self.answer_first(|call| call.id.is_none(), fill);
        };
        self.omissions.recognise();
        let call = match self.find(id) {
            Some(call) if self.get(call)?.awaits_result() => call,
            Some(_) => self.first_unanswered(|call| call.id.as_deref() == Some(id))?,
            None if self.has_had(id) => return None,
            None => {
                let mut result = Call::default().with_id(id.to_owned());
                fill(&mut result);
                self.miss_early_results(NEARBY);
                self.early_results.push_front((self.omissions.line, result));
                return None;
            }
        };
        self.answer_call(call, fill)
    }

    /// As `answer`, for a result without an id: the first call that suits it, of those made together.
    pub fn answer_first(
        &mut self,
        suits: impl Fn(&Call<'_>) -> bool,
        fill: impl FnOnce(&mut Call<'static>),
    ) -> Option<()> {
        self.omissions.recognise();
        let Some(call) = self.first_unanswered(suits) else {
            self.omissions
                .miss(self.omissions.line, "a result that answers no call");
            return None;
        };
        self.answer_call(call, fill)
    }

    fn answer_call(&mut self, handle: Handle, fill: impl FnOnce(&mut Call<'static>)) -> Option<()> {
        if self.has_turn() {
            self.thread.last_active = self.now.or(self.thread.last_active);
        }
        let call = self.get(handle)?.call;
        let mut answer = Call {
            like: call.like.clone(),
            input: call.input.clone(),
            background: call.background && call.output.is_none(),
            ..Call::new(call.tool.clone())
        };
        fill(&mut answer);
        answer.input = Input::None;
        self.update_at(handle, answer, self.now);
        Some(())
    }

    /// Of the latest calls that suit and lack a result, the first of those that were made together.
    fn first_unanswered(&self, suits: impl Fn(&Call<'_>) -> bool) -> Option<Handle> {
        let mut turns = (self.released..self.log.turns.len()).rev().take(NEARBY);
        let turn = turns
            .find(|&turn| self.is_of_thread(turn) && self.log.calls_in(turn).next().is_some())?;
        let mut found = None;
        for handle in self.log.handles_in(turn).take(NEARBY) {
            match self.get(handle) {
                Some(held) if !suits(held.call) => {}
                Some(held) if held.call.output.is_none() => found = Some(handle),
                _ if found.is_some() => break,
                _ => {}
            }
        }
        found
    }

    /// Gives up on all but the latest `kept` results whose calls have not come.
    pub fn miss_early_results(&mut self, kept: usize) {
        while self.early_results.len() > kept
            && let Some((line, result)) = self.early_results.pop_back()
        {
            let id = quoted(&result.id.unwrap_or_default());
            self.omissions.miss(
                line,
                &format!("a result for the call {id}, which is not in the input"),
            );
        }
    }
}
