//! What each event does to the log.

use std::borrow::Cow;
use std::time::SystemTime;

use super::event::{Event, Kind, Stage, Stream};
use super::home::{Home, Owner};
use super::log::{Key, Log, Space, time_thinking};
use super::stream::Pieces;
use crate::{Block, Call, Ending, Passage, Status};

/// What an event may have changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub turn: usize,
    /// The block that it is about, or the call that this is under.
    pub position: Option<usize>,
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reach {
    /// Only what no summary looks at.
    Content,
    /// A block, but none of its facts.
    Details,
    Block,
    Turn,
}

/// What an event says of where and when it belongs.
struct Address {
    turn: Option<String>,
    parent: Option<String>,
    at: Option<SystemTime>,
}

impl Log {
    /// `None` if the event is about nothing that is here.
    pub fn apply(
        &mut self,
        Event {
            kind,
            turn,
            parent,
            seq,
            at,
        }: Event,
    ) -> Option<Touch> {
        let address = Address { turn, parent, at };
        let whole_turn = |turn| {
            Some(Touch {
                turn,
                position: None,
                reach: Reach::Turn,
            })
        };
        match kind {
            // A sub-agent's turns are its call's start and end.
            Kind::Turn(_) | Kind::TurnStarted(_) | Kind::TurnPaused | Kind::TurnEnded(_)
                if address.parent.is_some() =>
            {
                None
            }
            Kind::Turn(turn) => whole_turn(self.add_whole(turn)),
            Kind::TurnPaused => {
                let index = self.named_or_last(address.turn.as_deref(), at);
                self.pause(index);
                whole_turn(index)
            }
            Kind::TurnStarted(header) => {
                whole_turn(self.announce(header, address.turn.as_deref(), at))
            }
            Kind::TurnEnded(ending) => {
                let index = self.named_or_last(address.turn.as_deref(), at);
                self.end(
                    index,
                    Ending {
                        at: ending.at.or(at),
                        ..ending
                    },
                );
                whole_turn(index)
            }
            Kind::Piece {
                of: of @ (Stream::Arguments | Stream::Output),
                id,
                text,
                ..
            } => self.call_piece(of, id, text, seq, &address),
            Kind::Piece {
                of,
                id,
                text,
                is_whole,
                duration,
            } => {
                let home = self.passage_home(of, id, seq, &address)?;
                if let Some(Block::Thinking(thinking)) = self.homes[home].block(&mut self.turns) {
                    thinking.duration = duration.or(thinking.duration);
                }
                if is_whole {
                    self.replace_passage(home, text, at)
                } else {
                    self.passage_piece(home, text, seq, at)
                }
            }
            Kind::Call { call, stage } => self.call(call, stage, &address),
            Kind::Notice { id, notice } => self.aside(id, Block::Notice(notice), &address),
            Kind::Prompt { id, text } => self.aside(
                id,
                Block::Prompt(Passage {
                    started_at: at,
                    ..Passage::new(text)
                }),
                &address,
            ),
            Kind::Retracted { id } => self.retract(&id, &address),
        }
    }

    fn touch(&self, home: usize, reach: Reach) -> Option<Touch> {
        let home = &self.homes[home];
        let reach = if home.owner.path.is_empty() || reach == Reach::Turn {
            reach
        } else {
            Reach::Content
        };
        Some(Touch {
            turn: home.owner.turn,
            position: Some(home.outermost()),
            reach,
        })
    }

    fn key(&self, space: Space, id: String, address: &Address) -> Key {
        let parent = address.parent.clone().filter(|_| space != Space::Call);
        let mut key = Key {
            space,
            id,
            within: (None, parent),
        };
        if let Some(turn) = &address.turn
            && let Some(home) = self.homes.get(&key)
            && self.is_another_turn(turn, home.owner.turn)
        {
            key.within.0.clone_from(&address.turn);
        }
        key
    }

    /// The list of blocks to which an event adds.
    fn owner(&mut self, address: &Address) -> Option<Owner> {
        let Some(parent) = &address.parent else {
            return Some(Owner::of_turn(
                self.route(address.turn.as_deref(), address.at),
            ));
        };
        let home = self.call_home(
            Some(parent.clone()),
            &Address {
                turn: address.turn.clone(),
                parent: None,
                at: address.at,
            },
        )?;
        let Home {
            owner, position, ..
        } = &self.homes[home];
        Some(owner.nearest_child(*position))
    }

    fn append(
        &mut self,
        owner: &Owner,
        block: Block<'static>,
        at: Option<SystemTime>,
    ) -> Option<usize> {
        self.marks[owner.turn].is_resumed = false;
        let blocks = owner.blocks(&mut self.turns)?;
        time_thinking(blocks, at);
        blocks.push(block);
        Some(blocks.len() - 1)
    }

    /// The index in `homes` of a call, which is added if it is new.
    fn call_home(&mut self, id: Option<String>, address: &Address) -> Option<usize> {
        // No later event can be about a call without an id, so those take turns at one home.
        let has_id = id.is_some();
        let key = self.key(Space::Call, id.unwrap_or_else(|| "\0".to_owned()), address);
        if let Some(index) = self.homes.get_index_of(&key).filter(|_| has_id) {
            return Some(index);
        }
        let owner = self.owner(address)?;
        let status = if self.turns[owner.turn].active || !owner.path.is_empty() {
            Status::Running
        } else {
            Status::Cancelled
        };
        let call = Call {
            id: has_id.then(|| key.id.clone().into()),
            status,
            ..Call::default()
        };
        let position = self.append(&owner, call.into(), address.at)?;
        Some(self.add_home(key, Home::at(owner, position)))
    }

    fn call(&mut self, mut news: Call<'static>, stage: Stage, address: &Address) -> Option<Touch> {
        let index = self.call_home(news.id.take().map(Cow::into_owned), address)?;
        let home = &mut self.homes[index];
        let Block::Call(call) = home.block(&mut self.turns)? else {
            return None;
        };
        let was_waiting = call.status == Status::Waiting;
        home.merge(call, news, stage, address.at);
        // A saved turn that stopped for an answer goes on with it.
        let is_answered =
            was_waiting && stage > Stage::Waiting && home.owner.turn + 1 == self.turns.len();
        let turn = &mut self.turns[home.owner.turn];
        if is_answered && !turn.active {
            turn.active = true;
            return self.touch(index, Reach::Turn);
        }
        self.touch(index, Reach::Block)
    }

    fn call_piece(
        &mut self,
        of: Stream,
        id: String,
        piece: String,
        seq: Option<u64>,
        address: &Address,
    ) -> Option<Touch> {
        let index = self.call_home(Some(id), address)?;
        let home = &mut self.homes[index];
        let Block::Call(call) = home.block(&mut self.turns)? else {
            return None;
        };
        let is_first_word =
            home.stage == Stage::Started && call.started_at.is_none() && address.at.is_some();
        if is_first_word {
            call.started_at = address.at;
        }
        let matters = if of == Stream::Arguments {
            home.add_arguments(call, piece, seq)
        } else {
            home.add_output(call, piece, seq);
            call.status.is_finished()
        };
        self.touch(
            index,
            if matters || is_first_word {
                Reach::Block
            } else {
                Reach::Content
            },
        )
    }

    /// The index in `homes` of a text or thinking block, which is added if it is new.
    fn passage_home(
        &mut self,
        of: Stream,
        id: String,
        seq: Option<u64>,
        address: &Address,
    ) -> Option<usize> {
        let key = self.key(
            if of == Stream::Text {
                Space::Text
            } else {
                Space::Thinking
            },
            id,
            address,
        );
        if let Some(index) = self.homes.get_index_of(&key) {
            return Some(index);
        }
        let owner = self.owner(address)?;
        // A saved turn has no ids for its passages, so the one that was streaming is known by being last.
        let may_carry_on = self.marks[owner.turn].is_resumed && seq != Some(0);
        let blocks = owner.blocks(&mut self.turns)?;
        let home = match (blocks.last(), of) {
            (Some(Block::Text(last)), Stream::Text)
            | (Some(Block::Thinking(last)), Stream::Thinking)
                if may_carry_on =>
            {
                let mut home = Home::at(owner, blocks.len() - 1);
                home.first = Pieces::after(&last.text);
                self.marks[home.owner.turn].is_resumed = false;
                home
            }
            _ => {
                let passage = Passage {
                    started_at: address.at,
                    ..Passage::default()
                };
                let block = if of == Stream::Text {
                    Block::Text(passage)
                } else {
                    Block::Thinking(passage)
                };
                let position = self.append(&owner, block, address.at)?;
                Home::at(owner, position)
            }
        };
        Some(self.add_home(key, home))
    }

    fn passage_piece(
        &mut self,
        home: usize,
        piece: String,
        seq: Option<u64>,
        at: Option<SystemTime>,
    ) -> Option<Touch> {
        let text = self.homes[home].first.add(piece, seq);
        self.extend_passage(home, &text, at)
    }

    /// Rows above a later block are final, so the text goes on in a new block.
    fn extend_passage(
        &mut self,
        index: usize,
        text: &str,
        at: Option<SystemTime>,
    ) -> Option<Touch> {
        let home = &mut self.homes[index];
        let blocks = home.owner.blocks(&mut self.turns)?;
        if home.position + 1 < blocks.len() && !text.is_empty() {
            let passage = Passage {
                started_at: at,
                ..Passage::default()
            };
            let is_text = matches!(blocks[home.position], Block::Text(_));
            time_thinking(blocks, at);
            home.earlier_parts.push(home.position);
            home.position = blocks.len();
            blocks.push(if is_text {
                Block::Text(passage)
            } else {
                Block::Thinking(passage)
            });
        }
        passage(&mut blocks[home.position])?
            .text
            .to_mut()
            .push_str(text);
        self.touch(index, Reach::Block)
    }

    fn replace_passage(
        &mut self,
        index: usize,
        whole: String,
        at: Option<SystemTime>,
    ) -> Option<Touch> {
        let home = &self.homes[index];
        let blocks = home.owner.blocks(&mut self.turns)?;
        let mut rest = Some(whole.as_str());
        for &position in home.earlier_parts.iter().chain([&home.position]) {
            rest = rest.and_then(|rest| rest.strip_prefix(&*passage(&mut blocks[position])?.text));
        }
        if let Some(rest) = rest {
            return self.extend_passage(index, rest, at);
        }
        for &position in &home.earlier_parts {
            passage(&mut blocks[position])?.text = "".into();
        }
        passage(&mut blocks[home.position])?.text = whole.into();
        self.touch(index, Reach::Turn)
    }

    fn aside(&mut self, id: String, block: Block<'static>, address: &Address) -> Option<Touch> {
        let key = self.key(Space::Aside, id, address);
        if self.homes.contains_key(&key) {
            return None;
        }
        let owner = self.owner(address)?;
        let position = self.append(&owner, block, address.at)?;
        let index = self.add_home(key, Home::at(owner, position));
        self.touch(index, Reach::Block)
    }

    fn retract(&mut self, id: &str, address: &Address) -> Option<Touch> {
        let spaces = [Space::Call, Space::Text, Space::Thinking, Space::Aside];
        let keys = spaces.map(|space| self.key(space, id.to_owned(), address));
        let home = keys.iter().find_map(|key| self.homes.swap_remove(key))?;
        let blocks = home.owner.blocks(&mut self.turns)?;
        let has_children = blocks
            .get(home.position)?
            .as_call()
            .is_some_and(|call| !call.children.is_empty());
        for &position in home.earlier_parts.iter().chain([&home.position]) {
            blocks[position] = Block::text("");
        }
        if has_children {
            let inside = home.owner.child(home.position);
            self.homes.retain(|_, other| {
                other.owner.turn != inside.turn || !other.owner.path.starts_with(&inside.path)
            });
        }
        Some(Touch {
            turn: home.owner.turn,
            position: None,
            reach: Reach::Turn,
        })
    }
}

fn passage<'b>(block: &'b mut Block<'static>) -> Option<&'b mut Passage<'static>> {
    match block {
        Block::Text(passage) | Block::Thinking(passage) => Some(passage),
        _ => None,
    }
}
