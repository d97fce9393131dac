//! Calls and their results: which result answers which call, and which record only repeats another.

use std::collections::VecDeque;

use super::builder::Builder;
use super::content;
use super::problem::{Problem, quoted};
use crate::json::Json;
use crate::live::Owner;
use crate::model::time::between;
use crate::{Block, Call, Input, Map, Status};

/// How far a result may be from a call that its id doesn't lead to.
const NEARBY: usize = 256;

#[derive(Default)]
pub(super) struct Pairing {
    /// Results that were written before their calls, as Claude Code does with quick ones; each with its line.
    early: VecDeque<(usize, Call<'static>)>,
    /// Calls that repeat earlier ones, until their results show whether they ran again.
    repeats: Map<String, Call<'static>>,
    pub has_calls: bool,
    /// Counts what readers have taken for calls or results, be it repeats.
    pub recognised: usize,
    /// The first thing that looked like a call or a result, and was not taken.
    pub first_missed: Option<Problem>,
}

/// Some providers number their calls anew in every step. Others' ids are too random to come twice.
fn may_be_reused(id: &str) -> bool {
    const RANDOM_RUN: usize = 12;
    let mut runs = id.split(|character: char| !character.is_ascii_alphanumeric());
    !runs.any(|run| {
        run.len() >= RANDOM_RUN && run.contains(|character: char| character.is_ascii_digit())
    })
}

/// It runs or waits, or its turn ended while it did.
pub(super) fn is_unanswered(call: &Call<'_>) -> bool {
    !call.status.is_finished() || call.status == Status::Cancelled && call.output.is_none()
}

fn arguments<'c>(call: &'c Call<'_>) -> &'c str {
    if let Input::Text(text) = &call.input {
        text
    } else {
        ""
    }
}

impl Builder {
    /// Reports, once for each kind, a call or a result that is left out.
    pub fn miss(&mut self, line: usize, kind: &str, cause: String) {
        if self.is_new(("missed", kind)) {
            let problem = Problem::new(line, cause);
            self.pairing
                .first_missed
                .get_or_insert_with(|| problem.clone());
            self.notes.push(problem);
        }
    }

    pub fn note_call(&mut self, block: &Block<'_>) {
        if let Block::Call(call) = block {
            (self.pairing.has_calls, self.pairing.recognised) = (true, self.pairing.recognised + 1);
            self.is_new(("call", call.id.as_deref()));
        }
    }

    /// Adds a call.
    pub fn call(&mut self, mut call: Call<'static>) {
        let early = &mut self.pairing.early;
        if let Some(at) = early.iter().position(|(_, result)| result.id == call.id)
            && let Some((_, result)) = early.remove(at)
        {
            let changes = if result.changes.is_empty() {
                call.changes
            } else {
                result.changes
            };
            call = Call {
                tool: call.tool,
                like: call.like,
                input: call.input,
                changes,
                ..result
            };
        }
        call.started_at = call.started_at.or(self.now);
        self.append(Block::Call(call));
    }

    /// Adds a call, in a format that can write its records again. `message` is the id of what holds it.
    pub fn call_unless_repeated(&mut self, call: Call<'static>, message: &str) {
        let Some(id) = call.id.as_deref() else {
            return self.call(call);
        };
        let message = if may_be_reused(id) { message } else { "" };
        if self.is_new((id, &call.tool, arguments(&call), message)) {
            self.pairing.repeats.swap_remove(id);
            self.call(call);
        } else {
            self.pairing.recognised += 1;
            self.pairing.repeats.insert(id.to_owned(), call);
        }
    }

    /// Whether a result only repeats an earlier one, as its call did. If it is another, the call ran again.
    pub fn is_repeated_result(&mut self, id: &Json<'_>, result: &Json<'_>) -> bool {
        let is_new = may_be_reused(id.str()) && self.is_new(("result", id.str(), result.to_text()));
        let Some(repeat) = self.pairing.repeats.swap_remove(id.str()) else {
            return false;
        };
        if self.find(id.str()).is_some_and(|call| is_unanswered(call)) {
            return false;
        }
        if is_new {
            self.call(repeat);
        }
        !is_new
    }

    /// Adds a call, or puts it in the place of the current turn's call with `replaced` as its id.
    pub fn call_in_place_of(&mut self, replaced: Option<&str>, call: Call<'static>) {
        let place = replaced.and_then(|id| self.place_of(id));
        let Some((owner, position)) = place.filter(|(owner, _)| self.log.turns[owner.turn].active)
        else {
            return self.call(call);
        };
        let mut block = Block::Call(call);
        self.note_call(&block);
        self.log.add_homes(&owner, position, &block);
        if let (Some(Block::Call(before)), Block::Call(now)) =
            (self.block_mut(&owner, position), &mut block)
        {
            if now.children.is_empty() {
                now.children = std::mem::take(&mut before.children);
            }
            now.started_at = now.started_at.or(before.started_at);
            std::mem::swap(before, now);
        }
    }

    /// For formats that give a call whole each time it changes. Once it has ended, its id may be another's.
    pub fn restate(&mut self, call: Call<'static>) {
        let id = call.id.clone();
        let earlier = id.as_deref().and_then(|id| self.find(id));
        let is_same = earlier.is_some_and(|earlier| {
            let is_repeat = (&earlier.tool, &earlier.input, &earlier.output)
                == (&call.tool, &call.input, &call.output)
                && call
                    .started_at
                    .is_none_or(|start| earlier.started_at == Some(start));
            is_repeat
                || !may_be_reused(id.as_deref().unwrap_or_default())
                || is_unanswered(earlier) && earlier.tool == call.tool
        });
        self.call_in_place_of(id.as_deref().filter(|_| is_same), call);
    }

    fn place_of(&self, id: &str) -> Option<(Owner, usize)> {
        let (owner, position) = self.log.place_of(id)?;
        Some((owner.clone(), position))
    }

    /// The latest call with an id, to change.
    pub fn find(&mut self, id: &str) -> Option<&mut Call<'static>> {
        let (owner, position) = self.place_of(id)?;
        self.pairing.recognised += 1;
        match self.block_mut(&owner, position)? {
            Block::Call(call) if call.id.as_deref() == Some(id) => Some(call),
            _ => None,
        }
    }

    /// Says of a call that it waits for approval, or that it runs again.
    pub fn set_unfinished(&mut self, id: &Json<'_>, status: Status) {
        let now = self.now;
        if let Some(call) = self
            .find(id.str())
            .filter(|call| !call.status.is_finished() && call.status != status)
        {
            (call.status, call.started_at) = (status, now.filter(|_| status == Status::Running));
        }
    }

    /// Says of a call that it was denied. Any result that follows only tells the model so.
    pub fn deny(&mut self, id: &Json<'_>, reason: &str) {
        if let Some(call) = self.find(id.str()) {
            call.status = Status::Cancelled;
            content::set_text(call, reason);
        }
    }

    /// Takes the next piece of a call's arguments.
    pub fn add_arguments(&mut self, id: &Json<'_>, piece: &str) {
        match self.find(id.str()).map(|call| &mut call.input) {
            Some(Input::Text(text)) => text.to_mut().push_str(piece),
            Some(input) => *input = Input::Text(piece.to_owned().into()),
            None => {}
        }
    }

    /// The call that a result answers, which then counts as succeeded unless the caller knows better.
    /// Where ids repeat or are missing, that is the latest one without an answer.
    pub fn answer(&mut self, id: &Json<'_>) -> Option<&mut Call<'static>> {
        let Some(id) = id.name() else {
            return self.answer_first(|call| call.id.is_none());
        };
        self.pairing.recognised += 1;
        let place = match self
            .find(id)
            .map(|call| call.output.is_none() || !call.status.is_finished())
        {
            Some(true) => self.place_of(id)?,
            Some(false) => self.open_call(|call| call.id.as_deref() == Some(id))?,
            None => return self.answer_absent(id),
        };
        self.answered(place)
    }

    /// The call that a result without an id answers: the first that suits it, of those made together.
    pub fn answer_first(
        &mut self,
        suits: impl Fn(&Call<'_>) -> bool,
    ) -> Option<&mut Call<'static>> {
        self.pairing.recognised += 1;
        let Some(place) = self.open_call(suits) else {
            self.miss(self.line, "", "a result that answers no call".to_owned());
            return None;
        };
        self.answered(place)
    }

    /// The first of the latest run of unanswered calls that suit.
    fn open_call(&self, suits: impl Fn(&Call<'_>) -> bool) -> Option<(Owner, usize)> {
        let blocks = self
            .log
            .turns
            .last()?
            .blocks
            .iter()
            .enumerate()
            .rev()
            .take(NEARBY);
        let mut found = None;
        for (position, block) in blocks {
            match block {
                Block::Call(call) if suits(call) && call.output.is_none() => found = Some(position),
                Block::Call(call) if !suits(call) => {}
                _ if found.is_some() => break,
                _ => {}
            }
        }
        Some((Owner::of_turn(self.log.turns.len() - 1), found?))
    }

    fn answered(&mut self, (owner, position): (Owner, usize)) -> Option<&mut Call<'static>> {
        let now = self.now;
        if self.current().is_some() {
            self.last_active = now.or(self.last_active);
        }
        let Block::Call(call) = self.block_mut(&owner, position)? else {
            return None;
        };
        call.status = Status::Succeeded;
        call.duration = call.duration.or(between(call.started_at, now));
        Some(call)
    }

    /// Keeps a result for a call that may yet come.
    fn answer_absent(&mut self, id: &str) -> Option<&mut Call<'static>> {
        if self.has_seen(("unanswered", id)) {
            self.miss(
                self.line,
                id,
                format!(
                    "a result for the call {}, too many turns after it",
                    quoted(id)
                ),
            );
        }
        if self.has_seen(("call", Some(id))) {
            return None;
        }
        self.miss_early_results(NEARBY);
        self.pairing
            .early
            .push_front((self.line, Call::default().with_id(id.to_owned())));
        self.pairing.early.front_mut().map(|(_, result)| result)
    }

    /// Gives up on all but the latest `kept` results whose calls have not come.
    pub fn miss_early_results(&mut self, kept: usize) {
        while self.pairing.early.len() > kept
            && let Some((line, result)) = self.pairing.early.pop_back()
        {
            let id = result.id.unwrap_or_default();
            self.miss(
                line,
                &id,
                format!(
                    "a result for the call {}, which is not in the input",
                    quoted(&id)
                ),
            );
        }
    }
}
