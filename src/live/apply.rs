//! What each event does to the log.

use std::borrow::Cow;
use std::time::SystemTime;

use super::entry::{Entry, Owner};
use super::event::{Address, Event, Kind, Parent, Piece, Stage, Stream};
use super::log::{Key, Log, Space, time_thinking};
use super::stream::Pieces;
use crate::{Block, Call, Passage, Status};

/// What an event may have changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changed {
    pub turn: usize,
    /// The block that it is about, or the call that this is under.
    pub position: Option<usize>,
    pub extent: Extent,
}

impl Changed {
    fn whole_turn(turn: usize) -> Self {
        Self {
            turn,
            position: None,
            extent: Extent::Turn,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    /// Only what no summary looks at.
    Content,
    /// A block, but none of its facts.
    Details,
    Block,
    Turn,
}

impl Log {
    /// `None` if the event is about nothing that is here.
    pub fn apply(&mut self, event: Event) -> Option<Changed> {
        let address = &event.address;
        if address
            .turn
            .as_deref()
            .is_some_and(|name| self.forgotten_turns.contains(name))
        {
            return None;
        }
        let turn = match event.kind {
            Kind::Piece(piece) if matches!(piece.of, Stream::Text | Stream::Thinking) => {
                return self.passage_piece(piece, address);
            }
            Kind::Piece(piece) => return self.call_piece(piece, address),
            Kind::Call { call, stage } => return self.call(call, stage, address),
            Kind::Notice(id, notice) => return self.aside(&id, Block::Notice(notice), address),
            Kind::Prompt(id, text) => {
                return self.aside(&id, Block::Prompt(passage_at(text, address.at)), address);
            }
            Kind::Retracted(id) => return self.retract(&id, address),
            Kind::Resumed if address.handle.is_some() => return self.resume_call(address),
            // A sub-agent's turns are its call's start and end.
            _ if address.parent.is_some() => return None,
            Kind::Turn(turn) => self.add_whole(turn, address),
            Kind::TurnStarted(header) => self.announce(header, address),
            Kind::TurnPaused => self.pause(address),
            Kind::Resumed => self.resume(address),
            Kind::TurnEnded(ending) => self.end(ending, address),
        };
        Some(Changed::whole_turn(turn))
    }

    fn changed(&self, entry: usize, extent: Extent) -> Option<Changed> {
        let entry = &self.entries[entry];
        let extent = if entry.owner.path.is_empty() || extent == Extent::Turn {
            extent
        } else {
            Extent::Content
        };
        Some(Changed {
            turn: entry.owner.turn,
            position: Some(entry.outermost()),
            extent,
        })
    }

    fn key(&self, space: Space, id: &str, address: &Address) -> Key {
        let parent = address.parent.clone().filter(|_| space != Space::Call);
        let in_turn = |turn| Key::Id {
            space,
            id: id.to_owned(),
            turn,
            parent: parent.clone(),
        };
        let key = match address.handle {
            Some(handle) => return Key::Handle(handle),
            None if space == Space::Call => self.call_key(id),
            None => in_turn(None),
        };
        let Some(turn) = &address.turn else {
            return key;
        };
        let own = in_turn(Some(turn.clone()));
        let is_taken = self
            .entries
            .get(&key)
            .is_some_and(|entry| self.is_another_turn(turn, entry.owner.turn));
        // The turn that had taken the id may have been forgotten since.
        if is_taken || self.entries.contains_key(&own) {
            own
        } else {
            key
        }
    }

    /// The list of blocks to which an event adds.
    fn owner(&mut self, address: &Address) -> Option<Owner> {
        let Some(parent) = &address.parent else {
            return Some(Owner::of_turn(self.route(address)));
        };
        let entry = match parent {
            Parent::Handle(handle) => self.entries.get_index_of(&Key::Handle(*handle))?,
            Parent::Id(id) => {
                let mut own = address.clone();
                (own.parent, own.handle) = (None, None);
                self.call_entry(Some(id.clone()), &own)?
            }
        };
        let Entry {
            owner, position, ..
        } = &self.entries[entry];
        Some(owner.nearest_child(*position))
    }

    fn append(
        &mut self,
        owner: &Owner,
        block: Block<'static>,
        at: Option<SystemTime>,
    ) -> Option<usize> {
        self.states[owner.turn].is_resumed = false;
        let blocks = owner.blocks(&mut self.turns)?;
        time_thinking(blocks, at);
        blocks.push(block);
        Some(blocks.len() - 1)
    }

    /// The index in `entries` of a call, which is added if it is new.
    fn call_entry(&mut self, id: Option<String>, address: &Address) -> Option<usize> {
        // No later event can be about a call without an id, so those take turns at one entry.
        let has_name = id.is_some() || address.handle.is_some();
        let key = self.key(Space::Call, id.as_deref().unwrap_or("\0"), address);
        if let Some(index) = self.entries.get_index_of(&key).filter(|_| has_name) {
            return Some(index);
        }
        if self.is_closed(id.as_deref(), address) {
            return None;
        }
        let owner = self.owner(address)?;
        let status = if self.turns[owner.turn].active || !owner.path.is_empty() {
            Status::Running
        } else {
            Status::Cancelled
        };
        if let Some((id, handle)) = id.clone().zip(address.handle) {
            self.handles.entry(id).or_default().push(handle);
        }
        let call = Call {
            id: id.map(Cow::Owned),
            status,
            ..Call::default()
        };
        let position = self.append(&owner, call.into(), address.at)?;
        Some(self.add_entry(key, Entry::at(owner, position)))
    }

    fn call(
        &mut self,
        mut news: Call<'static>,
        stage: Stage,
        address: &Address,
    ) -> Option<Changed> {
        let index = self.call_entry(news.id.take().map(Cow::into_owned), address)?;
        let entry = &mut self.entries[index];
        let Block::Call(call) = entry.block(&mut self.turns)? else {
            return None;
        };
        let was_waiting = call.status == Status::Waiting;
        entry.merge(call, news, stage, address.at);
        // A saved turn that stopped for an answer goes on with it.
        let is_answered =
            was_waiting && stage > Stage::Waiting && entry.owner.turn + 1 == self.turns.len();
        let turn = &mut self.turns[entry.owner.turn];
        if is_answered && !turn.active {
            turn.active = true;
            return self.changed(index, Extent::Turn);
        }
        self.changed(index, Extent::Block)
    }

    fn resume_call(&mut self, address: &Address) -> Option<Changed> {
        let index = self.entries.get_index_of(&Key::Handle(address.handle?))?;
        self.entries[index].stage = Stage::Started;
        if let Block::Call(call) = self.entries[index].block(&mut self.turns)? {
            (call.status, call.background, call.duration) = (Status::Running, true, None);
        }
        self.changed(index, Extent::Turn)
    }

    fn call_piece(&mut self, piece: Piece, address: &Address) -> Option<Changed> {
        let index = self.call_entry(Some(piece.id), address)?;
        let entry = &mut self.entries[index];
        let Block::Call(call) = entry.block(&mut self.turns)? else {
            return None;
        };
        let is_first_word =
            entry.stage == Stage::Started && call.started_at.is_none() && address.at.is_some();
        if is_first_word {
            call.started_at = address.at;
        }
        let matters = if piece.of == Stream::Arguments {
            entry.add_arguments(call, piece.text, address.seq)
        } else {
            entry.add_output(call, piece.text, address.seq);
            call.status.is_finished()
        };
        if matters || is_first_word {
            return self.changed(index, Extent::Block);
        }
        self.changed(index, Extent::Content)
    }

    /// The index in `entries` of a text or thinking block, which is added if it is new.
    fn passage_entry(&mut self, piece: &Piece, address: &Address) -> Option<usize> {
        let key = self.key(Space::Passage(piece.of), &piece.id, address);
        if let Some(index) = self.entries.get_index_of(&key) {
            return Some(index);
        }
        let owner = self.owner(address)?;
        // A saved turn has no ids for its passages, so the one that was streaming is known by being last.
        let may_carry_on = self.states[owner.turn].is_resumed && address.seq != Some(0);
        let blocks = owner.blocks(&mut self.turns)?;
        let entry = match (blocks.last(), piece.of) {
            (Some(Block::Text(last)), Stream::Text)
            | (Some(Block::Thinking(last)), Stream::Thinking)
                if may_carry_on =>
            {
                let mut entry = Entry::at(owner, blocks.len() - 1);
                entry.first = Pieces::after(&last.text);
                self.states[entry.owner.turn].is_resumed = false;
                entry
            }
            _ => {
                let block = blank_passage(piece.of == Stream::Text, address.at);
                let position = self.append(&owner, block, address.at)?;
                Entry::at(owner, position)
            }
        };
        Some(self.add_entry(key, entry))
    }

    fn passage_piece(&mut self, piece: Piece, address: &Address) -> Option<Changed> {
        let entry = self.passage_entry(&piece, address)?;
        if let Some(Block::Thinking(thinking)) = self.entries[entry].block(&mut self.turns) {
            thinking.duration = piece.duration.or(thinking.duration);
        }
        if piece.is_whole {
            return self.replace_passage(entry, piece.text, address.at);
        }
        let text = self.entries[entry].first.add(piece.text, address.seq);
        self.extend_passage(entry, &text, address.at)
    }

    /// Rows above a later block are final, so the text goes on in a new block.
    fn extend_passage(
        &mut self,
        index: usize,
        text: &str,
        at: Option<SystemTime>,
    ) -> Option<Changed> {
        let entry = &mut self.entries[index];
        let blocks = entry.owner.blocks(&mut self.turns)?;
        if entry.position + 1 < blocks.len() && !text.is_empty() {
            let is_text = matches!(blocks[entry.position], Block::Text(_));
            time_thinking(blocks, at);
            entry.earlier_parts.push(entry.position);
            entry.position = blocks.len();
            blocks.push(blank_passage(is_text, at));
        }
        passage(&mut blocks[entry.position])?
            .text
            .to_mut()
            .push_str(text);
        self.changed(index, Extent::Block)
    }

    fn replace_passage(
        &mut self,
        index: usize,
        whole: String,
        at: Option<SystemTime>,
    ) -> Option<Changed> {
        let entry = &self.entries[index];
        let blocks = entry.owner.blocks(&mut self.turns)?;
        let whole = entry.after_freed_parts(&whole).to_owned();
        let mut rest = Some(whole.as_str());
        for &position in entry.earlier_parts.iter().chain([&entry.position]) {
            rest = rest.and_then(|rest| rest.strip_prefix(&*passage(&mut blocks[position])?.text));
        }
        if let Some(rest) = rest {
            return self.extend_passage(index, rest, at);
        }
        for &position in &entry.earlier_parts {
            passage(&mut blocks[position])?.text = "".into();
        }
        passage(&mut blocks[entry.position])?.text = whole.into();
        self.changed(index, Extent::Turn)
    }

    fn aside(&mut self, id: &str, block: Block<'static>, address: &Address) -> Option<Changed> {
        let key = self.key(Space::Aside, id, address);
        if self.entries.contains_key(&key) {
            return None;
        }
        let owner = self.owner(address)?;
        let position = self.append(&owner, block, address.at)?;
        let index = self.add_entry(key, Entry::at(owner, position));
        self.changed(index, Extent::Block)
    }

    fn retract(&mut self, id: &str, address: &Address) -> Option<Changed> {
        let [text, thinking] = [Stream::Text, Stream::Thinking].map(Space::Passage);
        let keys =
            [Space::Call, text, thinking, Space::Aside].map(|space| self.key(space, id, address));
        let Some(entry) = keys.iter().find_map(|key| self.entries.swap_remove(key)) else {
            return self.retract_freed_call(id, address);
        };
        let blocks = entry.owner.blocks(&mut self.turns)?;
        let has_children = blocks
            .get(entry.position)?
            .as_call()
            .is_some_and(|call| !call.children.is_empty());
        for &position in entry.earlier_parts.iter().chain([&entry.position]) {
            blocks[position] = Block::text("");
        }
        if has_children {
            let inside = entry.owner.child(entry.position);
            self.entries.retain(|_, other| {
                other.owner.turn != inside.turn || !other.owner.path.starts_with(&inside.path)
            });
        }
        Some(Changed::whole_turn(entry.owner.turn))
    }

    fn retract_freed_call(&mut self, id: &str, address: &Address) -> Option<Changed> {
        let turn = self.turn_that_closed(Some(id), address)?;
        self.states[turn].closed_calls.remove(id);
        let is_it = |block: &&mut Block<'_>| {
            block
                .as_call()
                .is_some_and(|call| call.id.as_deref() == Some(id))
        };
        *self.turns[turn].blocks.iter_mut().rfind(is_it)? = Block::text("");
        Some(Changed::whole_turn(turn))
    }
}

fn passage_at(text: String, started_at: Option<SystemTime>) -> Passage<'static> {
    Passage {
        started_at,
        ..Passage::new(text)
    }
}

fn blank_passage(is_text: bool, at: Option<SystemTime>) -> Block<'static> {
    let block = if is_text {
        Block::Text
    } else {
        Block::Thinking
    };
    block(passage_at(String::new(), at))
}

fn passage<'b>(block: &'b mut Block<'static>) -> Option<&'b mut Passage<'static>> {
    match block {
        Block::Text(passage) | Block::Thinking(passage) => Some(passage),
        _ => None,
    }
}
