//! What every format's reader builds with: turns, passages and times. `pairing.rs` has the calls.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash};
use std::time::{Duration, SystemTime};

use super::journal::Journal;
use super::pairing::Pairing;
use super::problem::Problem;
use crate::json::Json;
use crate::live::log::Log;
use crate::live::{Owner, Reach, Stream};
use crate::model::time::{between, instant};
use crate::{Block, Ending, Event, Level, Notice, Outcome, Passage, Topic, Turn};

#[derive(Default)]
pub(super) struct Builder {
    /// The turns that later records may still change.
    pub log: Log,
    /// Those before them, until they are taken.
    pub ready: Vec<Turn<'static>>,
    /// How many turns have left the log.
    pub released: usize,
    /// The turns begun, and those that could have left, when it was last asked which of them may.
    pub settled_at: (usize, usize),
    pub pairing: Pairing,
    pub journal: Journal,
    /// Hashes of the ids seen, which outlive their turns at eight bytes each.
    seen: foldhash::HashSet<u64>,
    /// Those that came between two turns, and will start the next.
    pub notices: Vec<Notice<'static>>,
    /// The id of the last block, if that is a passage that comes in pieces.
    open_passage: Option<(Stream, String)>,
    /// The last turn failed or was interrupted, which a second record may say again.
    has_stopped: bool,
    /// The id of the call whose sub-agent the record being read is from.
    pub under: Option<String>,
    /// The line on which the record being read starts.
    pub line: usize,
    /// The time of the record being read.
    pub now: Option<SystemTime>,
    /// The time of the last record that was part of the conversation.
    pub last_active: Option<SystemTime>,
    pub cwd: Option<Cow<'static, str>>,
    /// How many of the latest turns may still be changed by what follows, even though they have ended.
    pub hold: usize,
    /// The user named the format, so a record that doesn't fit it is at fault, and no stranger.
    pub is_format_given: bool,
    /// Things to tell the user.
    pub notes: Vec<Problem>,
}

pub(super) fn hash(key: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(key)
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

    pub fn note(&mut self, cause: impl AsRef<str>) {
        self.notes.push(Problem::new(self.line, cause));
    }

    /// `false` for every sight of a key but the first.
    pub fn is_new(&mut self, key: impl Hash) -> bool {
        self.seen.insert(hash(key))
    }

    pub fn has_seen(&self, key: impl Hash) -> bool {
        self.seen.contains(&hash(key))
    }

    /// The turn that is under way, if any.
    pub fn current(&self) -> Option<&Turn<'static>> {
        self.log.turns.last().filter(|turn| turn.active)
    }

    /// A turn of the log, to change as a whole.
    pub fn turn_mut(&mut self, index: usize) -> &mut Turn<'static> {
        self.journal.note_turn(self.ready.len() + index);
        &mut self.log.turns[index]
    }

    /// A block, to change.
    pub fn block_mut(&mut self, owner: &Owner, position: usize) -> Option<&mut Block<'static>> {
        self.journal.note_block(self.ready.len(), owner, position);
        owner.blocks(&mut self.log.turns)?.get_mut(position)
    }

    /// The index in the log of the turn that is under way, which is begun if there is none.
    pub fn begin(&mut self) -> usize {
        if self.current().is_none() {
            let turn = Turn {
                active: true,
                ..Turn::default()
            };
            self.log.push(turn, self.now);
            (self.has_stopped, self.open_passage) = (false, None);
        }
        self.last_active = self.now.or(self.last_active);
        let last = self.log.turns.len() - 1;
        if self.log.turns[last].cwd.is_none() && self.cwd.is_some() {
            self.turn_mut(last).cwd = self.cwd.clone();
        }
        last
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
        self.set_prompt(text);
    }

    /// Gives the turn that is under way its prompt.
    pub fn set_prompt(&mut self, text: &str) {
        let index = self.begin();
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        self.turn_mut(index).prompt = text.map(|text| text.to_owned().into());
    }

    /// Names the current turn's model, unless it has one.
    pub fn set_model(&mut self, model: &Json<'_>) {
        let lacks_one = self.current().is_some_and(|turn| turn.model.is_none());
        if lacks_one && self.under.is_none() && model.name().is_some() {
            self.turn_mut(self.log.turns.len() - 1).model = model.owned();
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
        let since = self.last_active.filter(|_| self.current().is_some());
        self.append(Block::Thinking(Passage {
            text: text.to_owned().into(),
            started_at: since,
            duration: duration.or(between(since, self.now)),
        }));
    }

    /// Adds to the text or thinking with this id if that is the last block, and otherwise starts one.
    pub fn piece(&mut self, of: Stream, id: &str, piece: &str) {
        if self.is_open(of, id)
            && let Some(Block::Text(last) | Block::Thinking(last)) = self.last_block_mut()
        {
            return last.text.to_mut().push_str(piece);
        }
        match of {
            Stream::Thinking => self.thinking(piece, None),
            _ if piece.trim_start().is_empty() => return,
            _ => self.text(piece),
        }
        self.open_passage = Some((of, id.to_owned()));
    }

    /// Whether the last block came in pieces with this id.
    pub fn is_open(&self, of: Stream, id: &str) -> bool {
        let open = self
            .open_passage
            .as_ref()
            .filter(|_| self.current().is_some());
        open.is_some_and(|(kind, own)| *kind == of && own == id)
    }

    pub fn last_block_mut(&mut self) -> Option<&mut Block<'static>> {
        let owner = self.owner()?;
        let last = owner.blocks(&mut self.log.turns)?.len().checked_sub(1)?;
        self.block_mut(&owner, last)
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

    pub fn compaction(&mut self) {
        self.notice(Level::Info, Some(Topic::Compaction), "");
    }

    /// The list to which the record being read adds. `None` for a sub-agent whose call is not here.
    pub fn owner(&mut self) -> Option<Owner> {
        if let Some(parent) = &self.under {
            let (owner, position) = self.log.place_of(parent)?;
            return Some(owner.nearest_child(position));
        }
        let owner = Owner::of_turn(self.begin());
        for notice in std::mem::take(&mut self.notices) {
            self.append(Block::Notice(notice));
        }
        Some(owner)
    }

    /// Adds a block. From now on a call's id stands for it, and no longer for any earlier call.
    pub fn append(&mut self, block: Block<'static>) -> Option<()> {
        let owner = self.owner()?;
        let position = owner.blocks(&mut self.log.turns)?.len();
        self.note_call(&block);
        self.log.add_homes(&owner, position, &block);
        self.journal.note_block(self.ready.len(), &owner, position);
        owner.blocks(&mut self.log.turns)?.push(block);
        (self.last_active, self.open_passage) = (self.now.or(self.last_active), None);
        Some(())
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
        let is_news = self.current().is_some() || outcome == Outcome::Failed && !self.has_stopped;
        if is_news && let Some(Owner { turn, .. }) = self.owner() {
            let ending = Ending {
                outcome,
                error,
                at: self.last_active,
                duration,
                files: Vec::new(),
            };
            self.journal.note_turn(self.ready.len() + turn);
            self.log.end(turn, ending);
            self.has_stopped = outcome != Outcome::Done;
        }
    }

    pub fn fail(&mut self, error: &Json<'_>) {
        self.end(Outcome::Failed, error.owned(), None);
    }

    pub fn interrupt(&mut self) {
        self.end(Outcome::Interrupted, None, None);
    }

    /// Ends the current turn at its last activity.
    pub fn close(&mut self) {
        if self.current().is_some() {
            let last = self.log.turns.len() - 1;
            self.journal.note_turn(self.ready.len() + last);
            self.log.end(
                last,
                Ending {
                    at: self.last_active,
                    ..Ending::default()
                },
            );
        }
        self.last_active = None;
    }

    pub fn apply(&mut self, event: Event) {
        let Some(touch) = self.log.apply(event) else {
            return;
        };
        let (released, owner) = (self.ready.len(), Owner::of_turn(touch.turn));
        let Some(position) = touch.position.filter(|_| touch.reach != Reach::Turn) else {
            return self.journal.note_turn(released + touch.turn);
        };
        let blocks = &self.log.turns[touch.turn].blocks;
        // A new block gives the thinking before it a duration.
        if let [.., Block::Thinking(_)] = blocks[..position] {
            self.journal.note_block(released, &owner, position - 1);
        }
        self.pairing.has_calls |= blocks[position].as_call().is_some();
        self.journal.note_block(released, &owner, position);
    }
}
