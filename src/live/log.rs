//! Turns under construction, with their calls and blocks found by id. Events and readers both build here.

use std::ops::Range;
use std::time::SystemTime;

use super::home::{Home, Owner};
use crate::model::any_waiting;
use crate::model::time::between;
use crate::{Block, Call, Ending, Map, Status, Turn};

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub turns: Vec<Turn<'static>>,
    /// For each turn.
    pub(super) marks: Vec<Mark>,
    /// The turns that events have named.
    named: Map<String, usize>,
    pub(super) homes: Map<Key, Home>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mark {
    pub id: Option<String>,
    /// An event announced it, so what comes after its end is late, and no new turn.
    is_announced: bool,
    started_at: Option<SystemTime>,
    /// It came whole and active, and no event has added a block since.
    pub is_resumed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub space: Space,
    pub id: String,
    /// The turn, where an earlier one has used the id; and for a passage, the call that it is under.
    pub within: (Option<String>, Option<String>),
}

/// Each has its own ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Space {
    Call,
    Text,
    Thinking,
    /// Notices and prompts.
    Aside,
}

impl Key {
    pub fn of_call(id: &str) -> Self {
        Self {
            space: Space::Call,
            id: id.to_owned(),
            within: (None, None),
        }
    }
}

impl Log {
    /// Ends the last turn, and adds one as it is.
    pub fn push(&mut self, turn: Turn<'static>, started_at: Option<SystemTime>) -> usize {
        let index = self.turns.len();
        if let Some(last) = self.turns.last_mut().filter(|last| last.active) {
            last.active = false;
            cancel(&mut last.blocks, &[Status::Running, Status::Waiting]);
        }
        self.add_homes(&Owner::of_turn(index), &turn.blocks);
        self.marks.push(Mark {
            started_at,
            is_resumed: turn.active && !turn.blocks.is_empty(),
            ..Mark::default()
        });
        self.turns.push(turn);
        index
    }

    fn add_homes(&mut self, owner: &Owner, blocks: &[Block<'_>]) {
        for (position, block) in blocks.iter().enumerate() {
            let Block::Call(call) = block else { continue };
            if let Some(id) = &call.id {
                self.homes.insert(
                    Key::of_call(id),
                    Home::of_call(owner.clone(), position, call),
                );
            }
            if !call.children.is_empty() {
                self.add_homes(&owner.child(position), &call.children);
            }
        }
    }

    pub fn end(&mut self, index: usize, mut ending: Ending<'static>) {
        let Some((turn, mark)) = self.turns.get_mut(index).zip(self.marks.get(index)) else {
            return;
        };
        ending.duration = ending.duration.or(between(mark.started_at, ending.at));
        time_thinking(&mut turn.blocks, ending.at);
        (turn.ending, turn.active) = (ending, false);
        cancel(&mut turn.blocks, &[Status::Running, Status::Waiting]);
    }

    /// Stops the last turn without ending it, so that its calls go on waiting.
    #[cfg(feature = "read")]
    pub fn pause(&mut self) {
        if let Some(turn) = self.turns.last_mut() {
            turn.active = false;
            cancel(&mut turn.blocks, &[Status::Running]);
        }
    }

    /// Keeps only the turns in `kept`, and returns those before them.
    pub fn keep(&mut self, kept: Range<usize>) -> Vec<Turn<'static>> {
        self.turns.truncate(kept.end);
        self.marks.truncate(kept.end);
        self.homes.retain(|_, home| kept.contains(&home.owner.turn));
        self.named.retain(|_, turn| kept.contains(turn));
        for turn in self
            .homes
            .values_mut()
            .map(|home| &mut home.owner.turn)
            .chain(self.named.values_mut())
        {
            *turn -= kept.start;
        }
        self.marks.drain(..kept.start);
        self.turns.drain(..kept.start).collect()
    }

    /// Makes `id` stand for the call at a place.
    #[cfg(feature = "read")]
    pub fn bind(&mut self, id: &str, owner: Owner, position: usize) {
        self.homes
            .insert(Key::of_call(id), Home::at(owner, position));
    }

    #[cfg(any(feature = "read", feature = "ratatui"))]
    pub fn place_of(&self, id: &str) -> Option<(&Owner, usize)> {
        self.homes
            .get(&Key::of_call(id))
            .map(|home| (&home.owner, home.position))
    }

    #[cfg(feature = "read")]
    pub fn call_mut(&mut self, id: &str) -> Option<&mut Call<'static>> {
        match self.homes.get(&Key::of_call(id))?.block(&mut self.turns)? {
            Block::Call(call) if call.id.as_deref() == Some(id) => Some(call),
            _ => None,
        }
    }

    /// Whether the turn that events call `id` is known not to be the one at `index`.
    pub(super) fn is_another_turn(&self, id: &str, index: usize) -> bool {
        match self.named.get(id) {
            Some(&named) => named != index,
            None => self.marks[index].id.is_some(),
        }
    }

    /// The turn in which an event's new block belongs.
    pub(super) fn route(&mut self, id: Option<&str>, at: Option<SystemTime>) -> usize {
        let suits = |turn: &Turn<'_>, mark: &Mark| match id {
            Some(_) => turn.active && mark.id.is_none(),
            None => turn.active || mark.is_announced,
        };
        self.find_or_begin(id, at, suits)
    }

    pub(super) fn announce(
        &mut self,
        header: Turn<'static>,
        id: Option<&str>,
        at: Option<SystemTime>,
    ) -> usize {
        // The last turn is this one if its events came first, or if this is a repeat.
        let suits = |turn: &Turn<'_>, mark: &Mark| {
            let is_repeat = turn.prompt == header.prompt
                && (turn.blocks.is_empty() || at.is_some() && at == mark.started_at);
            turn.active
                && mark.id.is_none()
                && if mark.is_announced {
                    is_repeat
                } else {
                    turn.prompt.is_none()
                }
        };
        let index = self.find_or_begin(id, at, suits);
        let (turn, mark) = (&mut self.turns[index], &mut self.marks[index]);
        (mark.is_announced, mark.started_at) = (true, at.or(mark.started_at));
        (turn.prompt, turn.cwd, turn.model, turn.spawn_names) =
            (header.prompt, header.cwd, header.model, header.spawn_names);
        index
    }

    /// The turn with this id, or the last one if it suits, or else a new one.
    fn find_or_begin(
        &mut self,
        id: Option<&str>,
        at: Option<SystemTime>,
        suits: impl Fn(&Turn<'_>, &Mark) -> bool,
    ) -> usize {
        if let Some(&index) = id.and_then(|id| self.named.get(id)) {
            return index;
        }
        let index = match self.turns.last().zip(self.marks.last()) {
            Some((turn, mark)) if suits(turn, mark) => self.turns.len() - 1,
            _ => self.push(
                Turn {
                    active: true,
                    ..Turn::default()
                },
                at,
            ),
        };
        if let Some(id) = id {
            self.marks[index].id = Some(id.to_owned());
            self.named.insert(id.to_owned(), index);
        }
        index
    }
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
