//! The log that readers write to and ask. What a reader says becomes an event, which is applied at once.

mod branches;
mod calls;
mod release;
mod replays;
mod turns;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, SystemTime};

use self::branches::Branches;
use self::release::Release;
pub(super) use self::release::SubAgentFile;
use self::replays::Replays;
use super::content;
use super::omissions::Omissions;
use super::status::status_of;
use crate::json::Json;
use crate::live::log::Log;
use crate::live::{Handle, Kind, Parent, Piece, Stream};
use crate::model::time::{between, instant};
use crate::seen::Seen;
use crate::{Block, Call, Event, Level, Map, Notice, Status, Topic};

#[derive(Default)]
pub(crate) struct FileLog {
    pub(super) omissions: Omissions,
    /// The time of the record being read.
    pub now: Option<SystemTime>,
    /// The call whose sub-agent the record being read is from.
    pub under: Option<Handle>,
    /// The events that a host has yet to take, if one wants them.
    pub recorded: Option<Vec<Event>>,
    /// The turns so far may yet turn out to be another session's, so none is passed on.
    pub is_undecided: bool,
    /// The file has toolfold's own events, any of which may come late.
    has_own_events: bool,
    log: Log,
    /// How many of its turns are released. The records alone decide this, and never where the input was cut.
    released: usize,
    last_handle: u64,
    thread: Thread,
    other_threads: Map<String, Thread>,
    /// Those of all calls so far, also of released turns.
    call_ids: Seen,
    /// Results that were written before their calls, as Claude Code does with quick ones; each with its line.
    early_results: VecDeque<(usize, Call<'static>)>,
    /// The id of the call that each open request for approval is about.
    requests: Map<String, String>,
    /// The id of the call that started each sub-agent.
    agents: Map<String, String>,
    replays: Replays,
    branches: Branches,
    release: Release,
}

/// One conversation. Few formats have several in a file.
#[derive(Default)]
struct Thread {
    id: String,
    /// The names of its turns end with this.
    suffix: String,
    cwd: Option<Cow<'static, str>>,
    turn: Option<OpenTurn>,
    /// Those that came between two turns, and will start the next.
    notices: Vec<Notice<'static>>,
    /// The time of the last record that was part of the conversation.
    last_active: Option<SystemTime>,
    /// The last turn failed or was interrupted, which a second record may say again.
    has_stopped: bool,
    /// The name of the last turn, if an error ended it and a retry may carry it on.
    may_recover: Option<String>,
}

#[derive(Default)]
struct OpenTurn {
    /// `None` until it has a prompt or a block, since a turn with neither is no turn.
    name: Option<String>,
    started_at: Option<SystemTime>,
    /// The last block, if that comes in pieces, with its kind and the file's id for it.
    passage: Option<(Handle, Stream, String)>,
}

impl FileLog {
    pub fn apply(&mut self, event: Event) {
        if matches!(event.kind, Kind::Call { .. }) {
            self.omissions.note_call();
        }
        let may_release = matches!(
            event.kind,
            Kind::Turn(_) | Kind::TurnStarted(_) | Kind::TurnEnded(_)
        );
        if let Some(recorded) = &mut self.recorded {
            recorded.push(event.clone());
        }
        self.log.apply(event);
        if may_release {
            self.release_turns();
        }
    }

    /// Takes one of toolfold's own events from the file.
    pub fn apply_own(&mut self, event: Event) {
        if !std::mem::replace(&mut self.has_own_events, true) {
            self.close();
        }
        self.apply(event);
    }

    /// As for any format, a last turn that no event has ended goes on only if a call of it still runs.
    pub fn finish_own_events(&mut self) {
        let Some(turn) = self.log.turns.last().filter(|turn| turn.active) else {
            return;
        };
        let mut calls = turn.blocks.iter().filter_map(Block::as_call);
        if !calls.any(|call| call.status == Status::Running && !call.background) {
            self.apply(Event::turn_paused());
        }
    }

    /// A log whose handles follow this one's, so that the events of both can go to one transcript.
    #[cfg(feature = "serve")]
    pub fn successor(&self) -> Self {
        Self {
            last_handle: self.last_handle,
            ..Self::default()
        }
    }

    pub fn set_time(&mut self, timestamp: &Json<'_>) {
        self.now = instant(timestamp);
    }

    /// Says that the next records are from the sub-agent of the call with this id, or from none.
    pub fn set_parent(&mut self, id: Option<String>) {
        self.under = id.map(|id| self.find(&id).unwrap_or_default());
    }

    /// Notes which call started a sub-agent.
    pub fn add_agent(&mut self, agent: &Json<'_>, call: &Json<'_>) {
        if let Some((agent, call)) = agent.name().zip(call.name()) {
            self.agents.insert(agent.to_owned(), call.to_owned());
        }
    }

    /// The id of that call.
    pub fn call_of_agent(&self, agent: &str) -> Option<String> {
        self.agents.get(agent).cloned()
    }

    /// Adds a block. `None` for a sub-agent whose call is not here.
    fn add(&mut self, kind: Kind, at: Option<SystemTime>) -> Option<Handle> {
        let turn = match self.under {
            Some(parent) if self.is_held(parent) => {
                self.log.name_of(self.get(parent)?.turn)?.to_owned()
            }
            Some(_) => {
                self.omissions
                    .report_once("the work of a sub-agent whose call is not in the latest turns");
                return None;
            }
            None => self.turn_with_notices(),
        };
        if let Some(turn) = &mut self.thread.turn {
            turn.passage = None;
        }
        self.thread.last_active = self.now.or(self.thread.last_active);
        self.last_handle += 1;
        let handle = Handle(self.last_handle);
        let mut event = Event::of_block(handle, kind, at).in_turn(turn);
        event.address.parent = self.under.map(Parent::Handle);
        self.apply(event);
        Some(handle)
    }

    /// Says more of a block, unless it has been retracted or released.
    fn change(&mut self, handle: Handle, kind: Kind, at: Option<SystemTime>) {
        if self.is_held(handle) {
            self.apply(Event::of_block(handle, kind, at));
        } else {
            self.report_if_expired(handle);
        }
    }

    /// The number that the next block's handle will have, or a lower one.
    pub fn mark(&self) -> u64 {
        self.last_handle + 1
    }

    /// Takes back the blocks between two marks, as of a step that is tried again. A call that has ended did run, and stays.
    pub fn retract(&mut self, marks: Range<u64>) {
        for handle in marks.map(Handle) {
            if self.get(handle).is_none_or(|held| held.is_open()) {
                self.change(handle, Event::retracted("").kind, None);
            }
        }
        if let Some(turn) = &mut self.thread.turn {
            turn.passage = None;
        }
    }

    /// What the user says while the turn goes on.
    pub fn interjection(&mut self, text: &str) {
        self.add(Event::prompt("", text.trim()).kind, self.now);
    }

    pub fn text(&mut self, text: &str) -> Option<Handle> {
        if text.trim_start().is_empty() {
            return None;
        }
        self.passage(Stream::Text, text)
    }

    /// Text or thinking that starts now.
    pub fn passage(&mut self, of: Stream, text: &str) -> Option<Handle> {
        self.add(Kind::Piece(Piece::new(of, text)), self.now)
    }

    /// Without a duration, thinking is taken to have lasted since the record before.
    pub fn thinking(&mut self, text: &str, duration: Option<Duration>) -> Option<Handle> {
        let since = self.thread.last_active.filter(|_| self.has_turn());
        let mut piece = Piece::new(Stream::Thinking, text);
        piece.duration = duration.or(between(since, self.now));
        self.add(Kind::Piece(piece), since)
    }

    /// Adds to the text or thinking with this id if that is the last block, and otherwise starts one.
    pub fn piece(&mut self, of: Stream, id: &str, text: &str) {
        let open = self
            .thread
            .turn
            .as_ref()
            .and_then(|turn| turn.passage.as_ref());
        if let Some(&(block, ..)) = open.filter(|(_, kind, own)| *kind == of && own == id) {
            self.thread.last_active = self.now.or(self.thread.last_active);
            return self.append(block, of, text);
        }
        let block = match of {
            Stream::Thinking => self.thinking(text, None),
            _ => self.text(text),
        };
        if let Some((turn, block)) = self.thread.turn.as_mut().zip(block) {
            turn.passage = Some((block, of, id.to_owned()));
        }
    }

    /// Adds to a passage, or to a call's arguments or output.
    pub fn append(&mut self, block: Handle, of: Stream, text: &str) {
        let at = self
            .now
            .filter(|_| matches!(of, Stream::Text | Stream::Thinking));
        self.change(block, Kind::Piece(Piece::new(of, text)), at);
    }

    /// Gives a text or thinking block all its words anew.
    pub fn rewrite(&mut self, block: Handle, of: Stream, text: &str, duration: Option<Duration>) {
        let piece = Piece {
            is_whole: true,
            duration,
            ..Piece::new(of, text)
        };
        self.change(block, Kind::Piece(piece), None);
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
            self.add(Event::notice("", notice).kind, self.now);
        } else {
            self.thread.notices.push(notice);
        }
    }

    pub fn warn(&mut self, text: &str) {
        self.notice(Level::Warning, None, text);
    }

    /// The agent tries again, even if an error has ended its turn.
    pub fn retry(&mut self, text: &str) {
        self.recover();
        self.notice(Level::Warning, Some(Topic::Retry), text);
    }

    /// It takes the place of a notice right before it that had no summary yet.
    pub fn compaction(&mut self, summary: &str) {
        let is_bare =
            |notice: &Notice<'_>| notice.topic == Some(Topic::Compaction) && notice.text.is_empty();
        self.thread.notices.pop_if(|notice| is_bare(notice));
        if matches!(self.turn().and_then(|turn| turn.blocks.last()), Some(Block::Notice(last)) if is_bare(last))
        {
            self.retract(self.last_handle..self.mark());
        }
        self.notice(Level::Info, Some(Topic::Compaction), summary);
    }

    /// As `compaction`, unless it has a `status` that is no success.
    pub fn compaction_with_status(&mut self, record: &Json<'_>) {
        match status_of(record.get("status").str()) {
            None | Some(Status::Succeeded) => {
                self.compaction(&content::text(record.get("summary")))
            }
            Some(_) => self.warn(content::error_in(record).str()),
        }
    }

    /// The agent has forgotten some of the conversation. Its calls did run, so they stay.
    pub fn rewind(&mut self) {
        self.notice(Level::Warning, Some(Topic::Rewind), "");
    }
}
