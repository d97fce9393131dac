//! Turns under construction, with their calls and blocks found by id. Events and readers both build here.

use std::ops::Range;
use std::time::SystemTime;

use super::entry::{Entry, Owner};
use super::event::{Address, Handle, Parent, Stage, Stream};
use crate::model::any_waiting;
use crate::model::time::between;
use crate::seen::Seen;
use crate::{Block, Call, Ending, Map, Status, Turn};

/// How many turns a view keeps for late events when it is told to forget.
pub(crate) const LATEST_TURNS: usize = 2;

const UNFINISHED: &[Status] = &[Status::Running, Status::Waiting, Status::Allowed];

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub turns: Vec<Turn<'static>>,
    /// For each turn.
    pub(super) states: Vec<TurnState>,
    /// The turns that events have named.
    pub(super) named: Map<String, usize>,
    /// The names of the turns that a view has dropped.
    pub(super) forgotten_turns: Seen,
    /// A view forgets its turns, so the ids of one that has no name may come again in the next.
    pub(super) forgets: bool,
    pub(super) entries: Map<Key, Entry>,
    /// For each id, the calls with a handle that have it, in order.
    pub(super) handles: Map<String, Vec<Handle>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TurnState {
    pub id: Option<String>,
    /// An event announced it, so what comes after its end is late, and no new turn.
    pub is_announced: bool,
    started_at: Option<SystemTime>,
    /// It came whole and active, and no event has added a block since.
    pub is_resumed: bool,
    /// It has been ended, or came whole. One that a later turn has only overtaken may still get events.
    pub is_over: bool,
    /// Those that have had their entries in it, in order.
    pub keys: Vec<Key>,
    /// The ids and handles of the calls that were freed, and have no entries any more.
    pub closed_calls: Seen,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Handle(Handle),
    Id {
        space: Space,
        id: String,
        /// Given where an earlier turn has used the id.
        turn: Option<String>,
        /// For a passage, the call that it is under.
        parent: Option<Parent>,
    },
}

/// Each has its own ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Space {
    Call,
    Passage(Stream),
    /// Notices and prompts.
    Aside,
}

impl Log {
    /// Ends the last turn, and adds one as it is.
    pub fn push(&mut self, turn: Turn<'static>, started_at: Option<SystemTime>) -> usize {
        if let Some(last) = self.turns.last_mut().filter(|last| last.active) {
            stop(last, UNFINISHED);
        }
        if let Some(last) = self
            .states
            .len()
            .checked_sub(1)
            .filter(|&last| self.forgets && self.states[last].id.is_none())
        {
            self.release_ids_of(last);
        }
        self.add(turn, started_at)
    }

    /// Leaves the last turn as it is. If the new one is active and has an id, events carry it on.
    pub(super) fn add_whole(&mut self, turn: Turn<'static>, address: &Address) -> usize {
        let id = address.turn.as_deref().filter(|_| turn.active);
        let index = self.add(turn, address.at);
        self.states[index].is_over = id.is_none();
        self.name(index, id);
        index
    }

    fn name(&mut self, index: usize, id: Option<&str>) {
        if let Some(id) = id {
            self.states[index].id = Some(id.to_owned());
            self.named.insert(id.to_owned(), index);
        }
    }

    /// The key of the latest call with an id.
    pub(super) fn call_key(&self, id: &str) -> Key {
        match self.handles.get(id).and_then(|handles| handles.last()) {
            Some(&handle) => Key::Handle(handle),
            None => Key::Id {
                space: Space::Call,
                id: id.to_owned(),
                turn: None,
                parent: None,
            },
        }
    }

    fn add(&mut self, turn: Turn<'static>, started_at: Option<SystemTime>) -> usize {
        let index = self.turns.len();
        self.states.push(TurnState {
            started_at,
            is_resumed: turn.active && !turn.blocks.is_empty(),
            ..TurnState::default()
        });
        for (position, block) in turn.blocks.iter().enumerate() {
            self.add_homes(&Owner::of_turn(index), position, block);
        }
        self.turns.push(turn);
        index
    }

    /// Makes a block's id stand for it, if it is a call, and so for the calls under it.
    fn add_homes(&mut self, owner: &Owner, position: usize, block: &Block<'_>) {
        let Block::Call(call) = block else { return };
        if let Some(id) = &call.id {
            self.handles.swap_remove(&**id);
            self.add_entry(
                self.call_key(id),
                Entry::of_call(owner.clone(), position, call),
            );
        }
        for (index, child) in call.children.iter().enumerate() {
            self.add_homes(&owner.child(position), index, child);
        }
    }

    /// Returns its index in `entries`.
    pub(super) fn add_entry(&mut self, key: Key, entry: Entry) -> usize {
        self.states[entry.owner.turn].keys.push(key.clone());
        self.entries.insert_full(key, entry).0
    }

    /// Returns the turn's index, as do the other changes to a turn.
    pub(super) fn end(&mut self, mut ending: Ending<'static>, address: &Address) -> usize {
        let index = self.named_or_last(address);
        let (turn, state) = (&mut self.turns[index], &mut self.states[index]);
        ending.at = ending.at.or(address.at);
        state.is_over = true;
        ending.duration = ending.duration.or(between(state.started_at, ending.at));
        time_thinking(&mut turn.blocks, ending.at);
        turn.ending = ending;
        stop(turn, UNFINISHED);
        index
    }

    /// Stops a turn without ending it, so that its calls go on waiting, or stay allowed.
    pub(super) fn pause(&mut self, address: &Address) -> usize {
        let index = self.named_or_last(address);
        let entries = self.states[index]
            .keys
            .iter()
            .filter_map(|key| self.entries.get(key));
        for entry in entries.filter(|entry| entry.stage == Stage::Approved) {
            if let Some(Block::Call(call)) = entry.block(&mut self.turns)
                && call.status == Status::Running
                && call.output.is_none()
                && !call.background
            {
                call.status = Status::Allowed;
            }
        }
        stop(&mut self.turns[index], &[Status::Running]);
        index
    }

    pub(super) fn resume(&mut self, address: &Address) -> usize {
        let index = self.named_or_last(address);
        self.states[index].is_over = false;
        self.turns[index].active = true;
        self.turns[index].ending = Ending::default();
        index
    }

    /// Keeps only the first `count` turns.
    pub fn truncate(&mut self, count: usize) {
        self.forget(count.min(self.turns.len())..self.turns.len());
        self.turns.truncate(count);
    }

    /// Takes out the first `count` turns.
    #[cfg(any(feature = "read", feature = "terminal"))]
    pub fn take_first(&mut self, count: usize) -> Vec<Turn<'static>> {
        self.forget(0..count);
        let owners = self.entries.values_mut().map(|entry| &mut entry.owner.turn);
        owners
            .chain(self.named.values_mut())
            .for_each(|turn| *turn -= count);
        self.turns.drain(..count).collect()
    }

    /// Drops all that leads to some turns.
    fn forget(&mut self, turns: Range<usize>) {
        self.entries
            .retain(|_, entry| !turns.contains(&entry.owner.turn));
        self.named.retain(|_, turn| !turns.contains(turn));
        self.handles.retain(|_, handles| {
            handles.retain(|&handle| self.entries.contains_key(&Key::Handle(handle)));
            !handles.is_empty()
        });
        self.states.drain(turns);
    }

    fn named_or_last(&mut self, address: &Address) -> usize {
        let last = self.turns.len().checked_sub(1);
        let last = last.filter(|_| address.turn.is_none());
        last.unwrap_or_else(|| self.route(address))
    }

    #[cfg(feature = "ratatui")]
    pub fn place_of(&self, id: &str) -> Option<(&Owner, usize)> {
        self.entries
            .get(&self.call_key(id))
            .map(|entry| (&entry.owner, entry.position))
    }

    /// Whether the turn that events call `id` is known not to be the one at `index`.
    pub(super) fn is_another_turn(&self, id: &str, index: usize) -> bool {
        match self.named.get(id) {
            Some(&named) => named != index,
            None => self.states[index].id.is_some(),
        }
    }

    /// Whether an event is about a call that was freed, and so must not start a new one.
    pub(super) fn is_closed(&self, id: Option<&str>, address: &Address) -> bool {
        // A reader names the turn of each new block.
        let is_of_dropped_turn =
            address.handle.is_some() && address.turn.is_none() && !self.forgotten_turns.is_empty();
        is_of_dropped_turn || self.turn_that_closed(id, address).is_some()
    }

    pub(super) fn turn_that_closed(&self, id: Option<&str>, address: &Address) -> Option<usize> {
        let mut states = self.states.iter().enumerate().rev().take(LATEST_TURNS);
        let found = states.find(|&(index, state)| match (address.handle, id) {
            (Some(handle), _) => state.closed_calls.contains(handle),
            (None, Some(id)) => {
                let is_of_other_turn = address
                    .turn
                    .as_deref()
                    .is_some_and(|name| self.is_another_turn(name, index));
                state.closed_calls.contains(id) && !is_of_other_turn
            }
            (None, None) => false,
        });
        found.map(|(index, _)| index)
    }

    /// Lets a turn's ids come again for new blocks, but for those of calls that may still get a result.
    pub(super) fn release_ids_of(&mut self, turn: usize) {
        self.states[turn].closed_calls = Seen::default();
        for key in &self.states[turn].keys {
            let is_done = |entry: &Entry| match key {
                Key::Handle(_) => false,
                Key::Id { space, .. } => {
                    entry.owner.turn == turn
                        && (*space != Space::Call || entry.stage == Stage::Finished)
                }
            };
            if self.entries.get(key).is_some_and(is_done) {
                self.entries.swap_remove(key);
            }
        }
    }

    /// The turn in which an event's new block belongs.
    pub(super) fn route(&mut self, address: &Address) -> usize {
        let suits = |turn: &Turn<'_>, state: &TurnState| match address.turn {
            Some(_) => turn.active && state.id.is_none(),
            None => turn.active || state.is_announced,
        };
        self.find_or_begin(address, suits)
    }

    pub(super) fn announce(&mut self, header: Turn<'static>, address: &Address) -> usize {
        let at = address.at;
        // The last turn is this one if its events came first, or if this is a repeat.
        let suits = |turn: &Turn<'_>, state: &TurnState| {
            let is_repeat = turn.prompt == header.prompt
                && (turn.blocks.is_empty() || at.is_some() && at == state.started_at);
            turn.active
                && state.id.is_none()
                && if state.is_announced {
                    is_repeat
                } else {
                    turn.prompt.is_none()
                }
        };
        let index = self.find_or_begin(address, suits);
        let (turn, state) = (&mut self.turns[index], &mut self.states[index]);
        state.is_announced = true;
        state.started_at = at.or(state.started_at);
        turn.prompt = header.prompt;
        turn.cwd = header.cwd;
        turn.model = header.model;
        turn.spawn_names = header.spawn_names;
        index
    }

    /// The turn with this id, or the last one if it suits, or else a new one.
    fn find_or_begin(
        &mut self,
        address: &Address,
        suits: impl Fn(&Turn<'_>, &TurnState) -> bool,
    ) -> usize {
        let (id, at) = (address.turn.as_deref(), address.at);
        if let Some(&index) = id.and_then(|id| self.named.get(id)) {
            return index;
        }
        let index = match self.turns.last().zip(self.states.last()) {
            Some((turn, state)) if suits(turn, state) => self.turns.len() - 1,
            _ => self.push(
                Turn {
                    active: true,
                    ..Turn::default()
                },
                at,
            ),
        };
        self.name(index, id);
        index
    }
}

fn stop(turn: &mut Turn<'_>, cancelled: &[Status]) {
    turn.active = false;
    cancel(&mut turn.blocks, cancelled);
}

/// Cancels the calls that stand so, but for those that run in the background.
fn cancel(blocks: &mut [Block<'_>], statuses: &[Status]) {
    for block in blocks {
        match block {
            Block::Call(Call {
                status: Status::Running,
                background: true,
                ..
            }) => {}
            Block::Call(call) => {
                cancel(&mut call.children, statuses);
                if statuses.contains(&call.status) {
                    call.status = if any_waiting(&call.children) {
                        Status::Waiting
                    } else {
                        Status::Cancelled
                    };
                }
            }
            _ => {}
        }
    }
}

/// Thinking lasts until whatever comes next.
pub(super) fn time_thinking(blocks: &mut [Block<'_>], now: Option<SystemTime>) {
    if let Some(Block::Thinking(thinking)) = blocks.last_mut() {
        thinking.duration = thinking.duration.or(between(thinking.started_at, now));
    }
}
