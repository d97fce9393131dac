//! Where turns begin and end, which most formats leave unsaid.

use std::borrow::Cow;
use std::time::Duration;

use super::{FileLog, OpenTurn, Thread};
use crate::json::Json;
use crate::live::{Kind, Stage};
use crate::read::content;
use crate::read::status::outcome_of;
use crate::{Ending, Event, Level, Outcome, Turn};

impl FileLog {
    pub fn set_cwd(&mut self, cwd: &str) {
        if cwd.is_empty() || self.thread.cwd.as_deref() == Some(cwd) {
            return;
        }
        self.thread.cwd = Some(cwd.to_owned().into());
        if self
            .turn()
            .is_some_and(|turn| turn.cwd.is_none() || turn.blocks.is_empty())
        {
            self.change_header(|header| header.cwd = Some(cwd.to_owned().into()));
        }
    }

    /// Names the current turn's model, unless it has one.
    pub fn set_model(&mut self, model: &Json<'_>) {
        if self.under.is_none()
            && model.name().is_some()
            && self.turn().is_some_and(|turn| turn.model.is_none())
        {
            self.change_header(|header| header.model = model.owned());
        }
    }

    fn change_header(&mut self, change: impl FnOnce(&mut Turn<'static>)) {
        let Some((turn, name)) = self.turn().zip(self.turn_name()) else {
            return;
        };
        let (prompt, cwd, model) = (turn.prompt.clone(), turn.cwd.clone(), turn.model.clone());
        let mut header = Turn {
            prompt,
            cwd,
            model,
            ..Turn::default()
        };
        change(&mut header);
        self.apply(Event::from(Kind::TurnStarted(header)).in_turn(name));
    }

    /// Says which conversation the next records belong to.
    pub fn set_thread(&mut self, id: &str) {
        if self.thread.id.is_empty() {
            id.clone_into(&mut self.thread.id);
        }
        if !id.is_empty() && id != self.thread.id {
            let next = self
                .other_threads
                .swap_remove(id)
                .unwrap_or_else(|| Thread {
                    id: id.to_owned(),
                    suffix: id.to_owned(),
                    ..Thread::default()
                });
            let last = std::mem::replace(&mut self.thread, next);
            self.other_threads.insert(last.id.clone(), last);
        }
    }

    /// Whether the turn at an index is of the current thread.
    pub(super) fn is_of_thread(&self, turn: usize) -> bool {
        let name = self.log.name_of(turn).and_then(|name| name.split_once('/'));
        name.is_some_and(|(_, suffix)| suffix == self.thread.suffix)
    }

    fn turn_name(&self) -> Option<&str> {
        self.thread.turn.as_ref()?.name.as_deref()
    }

    /// The index of the turn that is under way.
    pub fn turn_index(&self) -> Option<usize> {
        self.log.turn_named(self.turn_name()?)
    }

    pub(super) fn turn(&self) -> Option<&Turn<'static>> {
        Some(&self.log.turns[self.turn_index()?])
    }

    pub fn has_turn(&self) -> bool {
        self.thread.turn.is_some()
    }

    /// That of the turn that is under way.
    pub fn current_prompt(&self) -> Option<&str> {
        self.turn()?.prompt.as_deref()
    }

    /// How many blocks the turn that is under way has.
    pub fn block_count(&self) -> usize {
        self.turn().map_or(0, |turn| turn.blocks.len())
    }

    /// Notes that the conversation goes on at the time of this record, which begins a turn if there is none.
    pub fn begin(&mut self) {
        if let Some(error) = self.recover() {
            self.retry(&error);
        }
        self.thread.last_active = self.now.or(self.thread.last_active);
        self.thread.has_stopped = false;
        let started_at = self.now;
        self.thread.turn.get_or_insert(OpenTurn {
            started_at,
            ..OpenTurn::default()
        });
    }

    /// Puts the turn that has begun into the log, and returns its name.
    fn announce(&mut self, prompt: Option<Cow<'static, str>>) -> String {
        self.last_handle += 1;
        let name = format!("{}/{}", self.last_handle, self.thread.suffix);
        let turn = self.thread.turn.get_or_insert_default();
        turn.name = Some(name.clone());
        let at = turn.started_at;
        let header = Turn {
            prompt,
            cwd: self.thread.cwd.clone(),
            ..Turn::default()
        };
        // The start of a turn would end that of another thread.
        let kind = match self.log.turns.last() {
            Some(last) if last.active => Kind::Turn(Turn {
                active: true,
                ..header
            }),
            _ => Kind::TurnStarted(header),
        };
        let mut event = Event::from(kind).in_turn(&name);
        event.address.at = at;
        self.apply(event);
        name
    }

    /// The name of the turn to which a new block goes, after the notices that waited for it.
    pub(super) fn turn_with_notices(&mut self) -> String {
        self.begin();
        let name = self.turn_name().map(str::to_owned);
        let name = name.unwrap_or_else(|| self.announce(None));
        for notice in std::mem::take(&mut self.thread.notices) {
            self.add(Event::notice("", notice).kind, self.now);
        }
        name
    }

    /// Begins a turn, unless the current one has only just begun.
    pub fn prompt(&mut self, text: &str) {
        // A sub-agent's prompt is among its call's arguments.
        if self.under.is_some() {
            return;
        }
        self.thread.may_recover = None;
        self.follow_prompt();
        if self.current_prompt().is_some() || self.block_count() > 0 {
            self.close();
        }
        self.set_prompt(text);
    }

    /// Gives the turn that is under way its prompt.
    pub fn set_prompt(&mut self, text: &str) {
        self.begin();
        let prompt = Some(text.trim().to_owned().into());
        match self.turn_name() {
            _ if text.trim().is_empty() => {}
            Some(_) => self.change_header(|header| header.prompt = prompt),
            None => _ = self.announce(prompt),
        }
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
        self.thread.may_recover = None;
        if !self.has_turn() && (outcome != Outcome::Failed || self.thread.has_stopped) {
            return;
        }
        self.begin();
        if outcome != Outcome::Done || !self.thread.notices.is_empty() {
            self.turn_with_notices();
        }
        self.end_turn(Ending {
            outcome,
            error,
            duration,
            ..Ending::default()
        });
        self.thread.has_stopped = outcome != Outcome::Done;
    }

    /// As `end`, by a format's word for the outcome. The record may have an `error`.
    pub fn end_as(&mut self, word: &str, record: &Json<'_>, duration: Option<Duration>) {
        let outcome = outcome_of(word);
        let error = content::error_in(record).or(record.get("stopReason"));
        let error = error.owned().filter(|_| outcome == Outcome::Failed);
        self.end(outcome, error, duration);
    }

    /// Ends the turn with an error, unless the agent then goes on without a new prompt.
    pub fn fail(&mut self, error: &Json<'_>) {
        // A second error takes the place of the first.
        if self.under.is_none() {
            self.recover();
        }
        let name = self.turn_name().map(str::to_owned);
        self.end(Outcome::Failed, error.owned(), None);
        self.thread.may_recover = name.filter(|_| self.under.is_none());
    }

    /// Takes back the last turn's failure, if it may recover, and returns its error.
    pub(super) fn recover(&mut self) -> Option<Cow<'static, str>> {
        let name = self.thread.may_recover.take()?;
        let turn = self
            .log
            .turn_named(&name)
            .filter(|&turn| turn >= self.released)?;
        let error = self.log.turns[turn].ending.error.clone();
        self.apply(Event::from(Kind::Resumed).in_turn(&name));
        self.thread.turn.get_or_insert_default().name = Some(name);
        error
    }

    pub fn interrupt(&mut self) {
        self.end(Outcome::Interrupted, None, None);
    }

    /// Ends the current turn at its last activity.
    pub fn close(&mut self) {
        self.end_turn(Ending::default());
        (self.thread.last_active, self.thread.may_recover) = (None, None);
    }

    fn end_turn(&mut self, ending: Ending<'static>) {
        if let Some(name) = self.thread.turn.take().and_then(|turn| turn.name) {
            let at = self.thread.last_active;
            self.apply(Event::turn_ended(Ending { at, ..ending }).in_turn(name));
        }
    }

    /// Ends every thread's turn, since no record will follow. One with a call that runs goes on, unless `is_idle`.
    pub fn finish(&mut self, is_idle: bool) {
        self.under = None;
        if self.has_own_events && is_idle && self.log.turns.last().is_some_and(|turn| turn.active) {
            self.apply(Event::turn_paused());
        }
        self.finish_thread(is_idle);
        for (_, thread) in std::mem::take(&mut self.other_threads) {
            self.thread = thread;
            self.finish_thread(is_idle);
        }
        self.release_all();
    }

    fn finish_thread(&mut self, is_idle: bool) {
        self.thread.may_recover = None;
        if !self.thread.notices.is_empty() {
            self.turn_with_notices();
        }
        let runs = self
            .open_calls()
            .any(|held| held.stage != Stage::Waiting && !held.call.background);
        match self.turn_name() {
            _ if runs && !is_idle => {}
            Some(name) if self.has_approvals() => self.apply(Event::turn_paused().in_turn(name)),
            _ => self.close(),
        }
    }
}
