//! What every format's reader builds with: turns, pairing, de-duplication and times.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, SystemTime};

use crate::json::Json;
use crate::live::Owner;
use crate::live::log::Log;
use crate::model::any_waiting;
use crate::model::time::{between, instant};
use crate::{Block, Call, Ending, Event, Level, Notice, Outcome, Passage, Status, Topic, Turn};

/// How far a result may be from a call that its id doesn't lead to.
const NEARBY: usize = 256;

#[derive(Default)]
pub(super) struct Builder {
    log: Log,
    ready: Vec<Turn<'static>>,
    /// Hashes of the ids seen, which outlive their turns at eight bytes each.
    seen: foldhash::HashSet<u64>,
    /// Results that were written before their calls, as Claude Code does with quick ones.
    early: VecDeque<Call<'static>>,
    /// Those that came between two turns, and will start the next.
    notices: Vec<Notice<'static>>,
    /// The id of the call whose sub-agent the record being read is from.
    pub under: Option<String>,
    /// The time of the record being read.
    pub now: Option<SystemTime>,
    /// The time of the last record that was part of the conversation.
    last_active: Option<SystemTime>,
    pub cwd: Option<Cow<'static, str>>,
    /// How many of the latest turns may still be changed by what follows, even though they have ended.
    pub hold: usize,
    /// The user named the format, so a record that doesn't fit it is at fault, and no stranger.
    pub is_format_given: bool,
    /// Things to tell the user about the record being read.
    pub notes: Vec<String>,
}

impl Builder {
    pub fn set_time(&mut self, timestamp: &Json<'_>) {
        self.now = instant(timestamp);
    }

    pub fn set_cwd(&mut self, cwd: &Json<'_>) {
        if cwd
            .as_str()
            .is_some_and(|cwd| self.cwd.as_deref() != Some(cwd))
        {
            self.cwd = cwd.owned();
        }
    }

    /// `false` for every sight of a key but the first.
    pub fn is_new(&mut self, key: impl Hash) -> bool {
        self.seen
            .insert(foldhash::quality::FixedState::default().hash_one(key))
    }

    /// The turn that is under way, if any.
    pub fn current(&mut self) -> Option<&mut Turn<'static>> {
        self.log.turns.last_mut().filter(|turn| turn.active)
    }

    /// The last turn, ended or not.
    pub fn last(&mut self) -> Option<&mut Turn<'static>> {
        self.log.turns.last_mut()
    }

    /// The turn that is under way, which is begun if there is none.
    pub fn turn(&mut self) -> &mut Turn<'static> {
        if self.current().is_none() {
            self.log.push(
                Turn {
                    active: true,
                    ..Turn::default()
                },
                self.now,
            );
        }
        self.last_active = self.now.or(self.last_active);
        let last = self.log.turns.len() - 1;
        let turn = &mut self.log.turns[last];
        turn.cwd = turn.cwd.take().or_else(|| self.cwd.clone());
        turn
    }

    /// Begins a turn, unless the current one has only just begun.
    pub fn prompt(&mut self, text: &str) {
        // A sub-agent's prompt is among its call's arguments.
        if self.under.is_some() {
            return;
        }
        if self
            .current()
            .is_some_and(|turn| turn.prompt.is_some() || !turn.blocks.is_empty())
        {
            self.close();
        }
        self.turn().prompt = Some(text.trim())
            .filter(|text| !text.is_empty())
            .map(|text| text.to_owned().into());
    }

    pub fn set_model(&mut self, model: &Json<'_>) {
        if self.under.is_none()
            && let Some(turn) = self.current().filter(|turn| turn.model.is_none())
        {
            turn.model = model.owned();
        }
    }

    pub fn text(&mut self, text: &str) {
        if !text.trim_start().is_empty() {
            self.append(Block::Text(Passage {
                started_at: self.now,
                ..Passage::new(text.to_owned())
            }));
        }
    }

    /// Without a duration, thinking is taken to have lasted since the record before.
    pub fn thinking(&mut self, text: &str, duration: Option<Duration>) {
        let since = self
            .last_active
            .filter(|_| self.log.turns.last().is_some_and(|turn| turn.active));
        let duration = duration.or(between(since, self.now));
        self.append(Block::Thinking(Passage {
            text: text.to_owned().into(),
            started_at: since,
            duration,
        }));
    }

    pub fn notice(&mut self, level: Level, topic: Option<Topic>, text: &str) {
        let notice = Notice {
            topic,
            ..Notice::new(level, text.trim().to_owned())
        };
        if notice.text.is_empty() && topic.is_none() {
            return;
        }
        if self.under.is_some() || self.current().is_some_and(|turn| !turn.blocks.is_empty()) {
            self.append(Block::Notice(notice));
        } else {
            self.notices.push(notice);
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

    /// Adds a call. From now on its id stands for it, and no longer for any earlier call.
    pub fn call(&mut self, mut call: Call<'static>) {
        let id = call.id.clone();
        if let Some(result) = self
            .early
            .iter()
            .position(|result| result.id == id)
            .and_then(|at| self.early.remove(at))
        {
            let changes = if result.changes.is_empty() {
                call.changes
            } else {
                result.changes
            };
            call = Call {
                tool: call.tool,
                input: call.input,
                changes,
                ..result
            };
        }
        let place = self.append(Block::Call(Call {
            started_at: call.started_at.or(self.now),
            ..call
        }));
        if let Some((id, (owner, position))) = id.zip(place) {
            self.log.bind(&id, owner, position);
        }
    }

    /// Adds a call, or puts it in the place of the current turn's call with `replaced` as its id.
    pub fn call_in_place_of(&mut self, replaced: Option<&str>, call: Call<'static>) {
        let place = replaced
            .and_then(|id| self.log.place_of(id))
            .map(|(owner, position)| (owner.clone(), position));
        let is_current = |owner: &Owner| self.log.turns[owner.turn].active;
        let Some((owner, position)) = place.filter(|(owner, _)| is_current(owner)) else {
            return self.call(call);
        };
        if let Some(id) = &call.id {
            self.log.bind(id, owner.clone(), position);
        }
        if let Some(block) = owner
            .blocks(&mut self.log.turns)
            .and_then(|blocks| blocks.get_mut(position))
        {
            *block = Block::Call(call);
        }
    }

    /// Adds a call, or replaces the one of this turn with its id: for formats that repeat a call whole.
    pub fn restate(&mut self, call: Call<'static>) {
        self.call_in_place_of(call.id.clone().as_deref(), call);
    }

    /// `None` for a sub-agent whose call is not here.
    fn append(&mut self, block: Block<'static>) -> Option<(Owner, usize)> {
        let owner = match &self.under {
            Some(parent) => self
                .log
                .place_of(parent)
                .map(|(owner, position)| owner.nearest_child(position))?,
            None => {
                let notices = std::mem::take(&mut self.notices);
                self.turn()
                    .blocks
                    .extend(notices.into_iter().map(Block::Notice));
                Owner::of_turn(self.log.turns.len() - 1)
            }
        };
        self.last_active = self.now.or(self.last_active);
        let blocks = owner.blocks(&mut self.log.turns)?;
        blocks.push(block);
        let position = blocks.len() - 1;
        Some((owner, position))
    }

    pub fn find(&mut self, id: &str) -> Option<&mut Call<'static>> {
        self.log.call_mut(id)
    }

    /// The call that a result answers, which then counts as succeeded unless the caller knows better.
    /// Where ids repeat or are missing, that is the latest one without an answer.
    pub fn answer(&mut self, id: &Json<'_>) -> Option<&mut Call<'static>> {
        let (id, now) = (id.name(), self.now);
        if self.current().is_some() {
            self.last_active = now.or(self.last_active);
        }
        let is_unanswered = |call: &Call<'_>| call.output.is_none() && call.id.as_deref() == id;
        let call = match id.map(|id| (id, self.find(id).map(|call| is_unanswered(call)))) {
            Some((id, Some(true))) => self.find(id)?,
            Some((id, None)) => {
                self.early.truncate(NEARBY);
                self.early
                    .push_front(Call::default().with_id(id.to_owned()));
                self.early.front_mut()?
            }
            _ => self
                .log
                .turns
                .last_mut()?
                .blocks
                .iter_mut()
                .rev()
                .take(NEARBY)
                .find_map(|block| match block {
                    Block::Call(call) if is_unanswered(call) => Some(call),
                    _ => None,
                })?,
        };
        call.status = Status::Succeeded;
        call.duration = call.duration.or(between(call.started_at, now));
        Some(call)
    }

    /// Ends the current turn at the time of this record.
    pub fn end(
        &mut self,
        outcome: Outcome,
        error: Option<Cow<'static, str>>,
        duration: Option<Duration>,
    ) {
        if self.under.is_some() {
            return self.notice(Level::Error, None, error.as_deref().unwrap_or_default());
        }
        if self.current().is_some() || outcome == Outcome::Failed {
            let notices = std::mem::take(&mut self.notices);
            self.turn()
                .blocks
                .extend(notices.into_iter().map(Block::Notice));
            let ending = Ending {
                outcome,
                error,
                at: self.last_active,
                duration,
                files: Vec::new(),
            };
            self.log.end(self.log.turns.len() - 1, ending);
        }
    }

    /// Ends the current turn at its last activity.
    pub fn close(&mut self) {
        if self.current().is_some() {
            self.log.end(
                self.log.turns.len() - 1,
                Ending {
                    at: self.last_active,
                    ..Ending::default()
                },
            );
        }
        self.last_active = None;
    }

    pub fn apply(&mut self, event: Event) {
        self.log.apply(event);
    }

    /// Adds a turn that nothing will change, even if it says that it is active.
    pub fn push_whole(&mut self, turn: Turn<'static>) {
        self.finish();
        self.ready.push(turn);
    }

    /// Adds a turn that another builder made.
    pub fn push_built(&mut self, turn: Turn<'static>) {
        self.close();
        self.log.push(turn, None);
    }

    /// Drops the last `count` turns, and returns how many of them were no longer here.
    pub fn withdraw(&mut self, count: usize) -> usize {
        let held = self.log.turns.len();
        self.log.keep(0..held.saturating_sub(count));
        count.saturating_sub(held)
    }

    /// Drops the turns that have ended, and returns their number.
    pub fn drop_ended(&mut self) -> usize {
        let ended = self.log.turns.len() - usize::from(self.current().is_some());
        self.log.keep(ended..self.log.turns.len()).len()
    }

    pub fn finish(&mut self) {
        self.under = None;
        if let Some(last) = self.notices.pop() {
            self.append(Block::Notice(last));
        }
        if self.current().is_some_and(|turn| any_waiting(&turn.blocks)) {
            self.log.pause();
        }
        self.close();
        self.release(self.log.turns.len());
    }

    pub fn untaken(&self) -> Vec<Turn<'static>> {
        self.ready.iter().chain(&self.log.turns).cloned().collect()
    }

    pub fn take_ready(&mut self) -> Vec<Turn<'static>> {
        let turns = &self.log.turns;
        // A result can come after the next prompt, so a turn that lacks one waits for another turn to end.
        let is_unanswered = |turn: &Turn<'_>| {
            turn.active
                || turn
                    .blocks
                    .iter()
                    .filter_map(Block::as_call)
                    .any(|call| call.output.is_none() && call.status == Status::Cancelled)
        };
        let first_open = (turns.len().saturating_sub(2)..turns.len())
            .find(|&index| is_unanswered(&turns[index]));
        self.release(
            first_open
                .unwrap_or(turns.len())
                .min(turns.len().saturating_sub(self.hold)),
        );
        std::mem::take(&mut self.ready)
    }

    fn release(&mut self, count: usize) {
        if count > 0 {
            let is_blank = |turn: &Turn<'_>| {
                turn.prompt.is_none()
                    && turn.blocks.is_empty()
                    && turn.ending.outcome == Outcome::Done
            };
            self.ready.extend(
                self.log
                    .keep(count..self.log.turns.len())
                    .into_iter()
                    .filter(|turn| !is_blank(turn)),
            );
        }
    }
}
