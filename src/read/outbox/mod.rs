//! Where a format's reader says what its records mean. It turns that into events, and gives them the ids and
//! turns that records leave out. This file has the turns and the words, and `calls` the rest.

mod calls;

use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use self::calls::Results;
pub(super) use self::calls::SubAgentFile;
use super::call_table::CallTable;
use super::omissions::Omissions;
use crate::json::Json;
use crate::live::{Kind, Stream};
use crate::model::time::{between, instant};
use crate::{Ending, Event, Level, Map, Notice, Outcome, Status, Topic, Turn};

#[derive(Default)]
pub(super) struct Outbox {
    pub omissions: Omissions,
    /// The time of the record being read.
    pub now: Option<SystemTime>,
    /// The id of the call whose sub-agent the record being read is from.
    pub under: Option<String>,
    events: Vec<Event>,
    ids: Ids,
    results: Results,
    thread: Thread,
    other_threads: Map<String, Thread>,
}

/// How many turns and blocks have been given an id.
#[derive(Default)]
struct Ids {
    turns: usize,
    blocks: usize,
}

/// One conversation. Few formats have several in a file.
#[derive(Default)]
struct Thread {
    id: String,
    cwd: Option<Cow<'static, str>>,
    turn: Option<OpenTurn>,
    calls: CallTable,
    /// Those that came between two turns, and will start the next.
    notices: Vec<Notice<'static>>,
    /// The time of the last record that was part of the conversation.
    last_active: Option<SystemTime>,
    /// The last turn failed or was interrupted, which a second record may say again.
    has_stopped: bool,
}

#[derive(Default)]
struct OpenTurn {
    /// `None` until it has a prompt or a block, since a turn with neither is no turn.
    number: Option<usize>,
    header: Turn<'static>,
    started_at: Option<SystemTime>,
    /// The event ids of its blocks.
    blocks: Vec<String>,
    /// How many of them are not calls.
    passages: usize,
    /// The last block, if that comes in pieces: its kind, the file's id for it, and its event id.
    open_passage: Option<(Stream, String, String)>,
}

/// A turn's number, and the event id of the call that a block is under.
type Owner = (usize, Option<String>);

/// A block that a later record may rewrite or take back.
#[derive(Clone)]
pub(super) struct BlockRef {
    owner: Owner,
    id: String,
}

impl Outbox {
    pub fn take_events(&mut self) -> Vec<Event> {
        self.send_answer();
        std::mem::take(&mut self.events)
    }

    /// For a format that makes its own events.
    pub fn send(&mut self, event: Event) {
        self.send_answer();
        if matches!(event.kind, Kind::Call { .. } | Kind::Turn(_)) {
            self.omissions.note_call();
        }
        self.events.push(event);
    }

    fn emit(&mut self, kind: Kind, (turn, parent): Owner, at: Option<SystemTime>) {
        self.send(Event {
            kind,
            turn: Some(turn_id(turn)),
            parent,
            seq: None,
            at,
        });
    }

    pub fn set_time(&mut self, timestamp: &Json<'_>) {
        self.now = instant(timestamp);
    }

    pub fn set_cwd(&mut self, cwd: &str) {
        if !cwd.is_empty() && self.thread.cwd.as_deref() != Some(cwd) {
            self.thread.cwd = Some(cwd.to_owned().into());
        }
    }

    /// Says which conversation the next records belong to.
    pub fn set_thread(&mut self, id: &str) {
        if self.thread.id.is_empty() {
            id.clone_into(&mut self.thread.id);
        }
        if !id.is_empty() && id != self.thread.id {
            self.send_answer();
            let mut next = self.other_threads.swap_remove(id).unwrap_or_default();
            id.clone_into(&mut next.id);
            let last = std::mem::replace(&mut self.thread, next);
            self.other_threads.insert(last.id.clone(), last);
        }
    }

    pub fn has_turn(&self) -> bool {
        self.thread.turn.is_some()
    }

    pub fn has_prompt(&self) -> bool {
        self.thread
            .turn
            .as_ref()
            .is_some_and(|turn| turn.header.prompt.is_some())
    }

    /// How many blocks the turn that is under way has.
    pub fn block_count(&self) -> usize {
        self.thread
            .turn
            .as_ref()
            .map_or(0, |turn| turn.blocks.len())
    }

    /// The blocks of that turn, from the `start`th on.
    pub fn blocks_from(&self, start: usize) -> Vec<BlockRef> {
        let Some(OpenTurn {
            number: Some(number),
            blocks,
            ..
        }) = &self.thread.turn
        else {
            return Vec::new();
        };
        let block = |id: &String| BlockRef {
            owner: (*number, None),
            id: id.clone(),
        };
        blocks
            .get(start..)
            .unwrap_or_default()
            .iter()
            .map(block)
            .collect()
    }

    /// Notes that the conversation goes on at the time of this record, which begins a turn if there is none.
    pub fn begin(&mut self) {
        let thread = &mut self.thread;
        thread.last_active = self.now.or(thread.last_active);
        thread.has_stopped = false;
        let turn = thread.turn.get_or_insert_with(|| OpenTurn {
            started_at: self.now,
            ..OpenTurn::default()
        });
        if turn.header.cwd.is_none() && thread.cwd.is_some() {
            turn.header.cwd.clone_from(&thread.cwd);
            self.send_header();
        }
    }

    fn send_header(&mut self) {
        if let Some(OpenTurn {
            number: Some(number),
            header,
            started_at,
            ..
        }) = &self.thread.turn
        {
            self.emit(
                Kind::TurnStarted(header.clone()),
                (*number, None),
                *started_at,
            );
        }
    }

    /// The number of the turn that is under way, which events now tell of.
    fn announce(&mut self) -> usize {
        self.begin();
        let turn = self.thread.turn.get_or_insert_default();
        if let Some(number) = turn.number {
            return number;
        }
        self.ids.turns += 1;
        turn.number = Some(self.ids.turns);
        self.send_header();
        self.forget_old_calls();
        self.ids.turns
    }

    /// Begins a turn, unless the current one has only just begun.
    pub fn prompt(&mut self, text: &str) {
        // A sub-agent's prompt is among its call's arguments.
        if self.under.is_some() {
            return;
        }
        if self.has_prompt() || self.block_count() > 0 {
            self.close();
        }
        self.set_prompt(text);
    }

    /// Gives the turn that is under way its prompt.
    pub fn set_prompt(&mut self, text: &str) {
        self.begin();
        if let Some(turn) = self
            .thread
            .turn
            .as_mut()
            .filter(|_| !text.trim().is_empty())
        {
            turn.header.prompt = Some(text.trim().to_owned().into());
            self.send_header();
            self.announce();
        }
    }

    /// Names the current turn's model, unless it has one.
    pub fn set_model(&mut self, model: &Json<'_>) {
        let turn = self
            .thread
            .turn
            .as_mut()
            .filter(|turn| turn.header.model.is_none());
        if let Some(turn) = turn.filter(|_| self.under.is_none() && model.name().is_some()) {
            turn.header.model = model.owned();
            self.send_header();
        }
    }

    /// Makes room for a block, with `id` as its event id. `None` for a sub-agent whose call is not here.
    fn add_block(&mut self, id: String, is_call: bool) -> Option<BlockRef> {
        let owner = self.owner()?;
        if let Some(turn) = &mut self.thread.turn {
            turn.open_passage = None;
            if owner.1.is_none() {
                turn.blocks.push(id.clone());
                turn.passages += usize::from(!is_call);
            }
        }
        self.thread.last_active = self.now.or(self.thread.last_active);
        Some(BlockRef { owner, id })
    }

    fn owner(&mut self) -> Option<Owner> {
        if let Some(parent) = &self.under {
            let calls = &mut self.thread.calls;
            let parent = calls.get_mut(calls.find(parent)?)?;
            parent.has_children = true;
            return Some((parent.turn, Some(parent.event_id.clone())));
        }
        let number = self.announce();
        for notice in std::mem::take(&mut self.thread.notices) {
            self.aside(|id| Kind::Notice { id, notice });
        }
        Some((number, None))
    }

    fn new_id(&mut self) -> String {
        self.ids.blocks += 1;
        format!("#{}", self.ids.blocks)
    }

    fn aside(&mut self, kind: impl FnOnce(String) -> Kind) {
        let id = self.new_id();
        if let Some(BlockRef { owner, id }) = self.add_block(id, false) {
            self.emit(kind(id), owner, self.now);
        }
    }

    /// What the user says while the turn goes on.
    pub fn interjection(&mut self, text: &str) {
        self.aside(|id| Kind::Prompt {
            id,
            text: text.trim().to_owned(),
        });
    }

    pub fn text(&mut self, text: &str) -> Option<BlockRef> {
        if text.trim_start().is_empty() {
            return None;
        }
        self.passage(Stream::Text, text, self.now, None)
    }

    /// Without a duration, thinking is taken to have lasted since the record before.
    pub fn thinking(&mut self, text: &str, duration: Option<Duration>) -> Option<BlockRef> {
        let since = self.thread.last_active.filter(|_| self.has_turn());
        self.passage(
            Stream::Thinking,
            text,
            since,
            duration.or(between(since, self.now)),
        )
    }

    fn passage(
        &mut self,
        of: Stream,
        text: &str,
        at: Option<SystemTime>,
        duration: Option<Duration>,
    ) -> Option<BlockRef> {
        let id = self.new_id();
        let block = self.add_block(id.clone(), false)?;
        self.emit(
            Kind::Piece {
                of,
                id,
                text: text.to_owned(),
                is_whole: false,
                duration,
            },
            block.owner.clone(),
            at,
        );
        Some(block)
    }

    /// Adds to the text or thinking with this id if that is the last block, and otherwise starts one.
    pub fn piece(&mut self, of: Stream, id: &str, piece: &str) {
        let open = self
            .thread
            .turn
            .as_ref()
            .and_then(|turn| turn.open_passage.as_ref());
        let open = open
            .filter(|(kind, own, _)| *kind == of && own == id)
            .map(|(.., event_id)| event_id.clone());
        if let Some(id) = open
            && let Some(owner) = self.owner()
        {
            return self.emit(
                Kind::Piece {
                    of,
                    id,
                    text: piece.to_owned(),
                    is_whole: false,
                    duration: None,
                },
                owner,
                None,
            );
        }
        let block = if of == Stream::Thinking {
            self.thinking(piece, None)
        } else {
            self.text(piece)
        };
        if let Some((turn, block)) = self.thread.turn.as_mut().zip(block) {
            turn.open_passage = Some((of, id.to_owned(), block.id));
        }
    }

    /// Gives a text or thinking block all its words anew.
    pub fn rewrite(
        &mut self,
        block: &BlockRef,
        of: Stream,
        text: &str,
        duration: Option<Duration>,
    ) {
        let kind = Kind::Piece {
            of,
            id: block.id.clone(),
            text: text.to_owned(),
            is_whole: true,
            duration,
        };
        self.emit(kind, block.owner.clone(), None);
    }

    pub fn notice(&mut self, level: Level, topic: Option<Topic>, text: &str) {
        let notice = Notice {
            topic,
            ..Notice::new(level, text.trim().to_owned())
        };
        if notice.text.is_empty() && topic.is_none() {
            return;
        }
        if self.under.is_some() || self.block_count() > 0 {
            self.aside(|id| Kind::Notice { id, notice });
        } else {
            self.thread.notices.push(notice);
        }
    }

    pub fn compaction(&mut self) {
        self.notice(Level::Info, Some(Topic::Compaction), "");
    }

    /// The agent has forgotten some of the conversation. Its calls did run, so they stay.
    pub fn rewind(&mut self) {
        self.notice(Level::Warning, Some(Topic::Rewind), "");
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
        if !self.has_turn() && (outcome != Outcome::Failed || self.thread.has_stopped) {
            return;
        }
        self.begin();
        if outcome != Outcome::Done || !self.thread.notices.is_empty() {
            self.owner();
        }
        self.end_turn(Ending {
            outcome,
            error,
            duration,
            ..Ending::default()
        });
        self.thread.has_stopped = outcome != Outcome::Done;
    }

    pub fn fail(&mut self, error: &Json<'_>) {
        self.end(Outcome::Failed, error.owned(), None);
    }

    pub fn interrupt(&mut self) {
        self.end(Outcome::Interrupted, None, None);
    }

    /// Ends the current turn at its last activity.
    pub fn close(&mut self) {
        self.end_turn(Ending::default());
        self.thread.last_active = None;
    }

    fn end_turn(&mut self, ending: Ending<'static>) {
        if let Some(number) = self.thread.turn.take().and_then(|turn| turn.number) {
            self.emit(
                Kind::TurnEnded(Ending {
                    at: self.thread.last_active,
                    ..ending
                }),
                (number, None),
                None,
            );
        }
    }

    /// Ends every thread's turn, since no record will follow. A call that waits, or was allowed, stays so.
    pub fn finish(&mut self) {
        self.under = None;
        self.finish_thread();
        for (_, thread) in std::mem::take(&mut self.other_threads) {
            self.thread = thread;
            self.finish_thread();
        }
        self.miss_early_results(0);
    }

    fn finish_thread(&mut self) {
        self.send_answer();
        if !self.thread.notices.is_empty() {
            self.owner();
        }
        if self.open_calls().any(|entry| entry.is_allowed) {
            return;
        }
        let waiting = self
            .open_calls()
            .find(|entry| entry.call.status == Status::Waiting);
        match waiting.map(|entry| entry.turn) {
            Some(turn) => {
                self.emit(Kind::TurnPaused, (turn, None), None);
                self.thread.turn = None;
            }
            None => self.close(),
        }
    }

    /// Drops the events of the turns that have ended, and returns how many turns those were.
    pub fn drop_ended_turns(&mut self) -> usize {
        self.send_answer();
        let ended = self
            .events
            .iter()
            .filter(|event| matches!(event.kind, Kind::TurnEnded(_)))
            .count();
        let current = self
            .thread
            .turn
            .as_ref()
            .and_then(|turn| turn.number)
            .map(turn_id);
        self.events.retain(|event| event.turn == current);
        ended
    }
}

fn turn_id(number: usize) -> String {
    format!("turn-{number}")
}
