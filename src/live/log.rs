//! Turns under construction, with their calls and blocks found by id. Events and readers both build here.

use std::borrow::Cow;
use std::time::SystemTime;

use super::event::{Event, Kind, Stream};
use super::stream::Pieces;
use crate::model::time::between;
use crate::{Block, Call, Ending, Input, Map, Output, Passage, Status, Turn};

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub turns: Vec<Turn<'static>>,
    /// For each turn.
    marks: Vec<Mark>,
    /// By [`key`].
    homes: Map<String, Home>,
}

#[derive(Clone, Debug, Default)]
struct Mark {
    id: Option<String>,
    /// An event announced it, so what comes after its end is late, and no new turn.
    is_announced: bool,
    started_at: Option<SystemTime>,
}

#[derive(Clone, Debug, Default)]
struct Home {
    turn: usize,
    position: usize,
    /// A passage's text, or a call's arguments.
    first: Pieces,
    output: Pieces,
    is_finished: bool,
}

/// What an event may have changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub turn: usize,
    /// `None` for the turn as a whole.
    pub position: Option<usize>,
    /// Only a running call's output grew, which no summary looks at.
    pub is_output_only: bool,
}

/// Calls, text and thinking each have their own ids.
fn key(of: Stream, id: &str) -> String {
    [["t", "k", "c", "c"][of as usize], id].concat()
}

impl Log {
    /// Ends the last turn, and adds one as it is.
    pub fn push(&mut self, turn: Turn<'static>, started_at: Option<SystemTime>) -> usize {
        let index = self.turns.len();
        self.turns.last_mut().into_iter().for_each(stop);
        for (position, call) in
            turn.blocks.iter().enumerate().filter_map(|(at, block)| Some((at, block.as_call()?)))
        {
            let home = Home {
                turn: index,
                position,
                is_finished: call.status != Status::Running,
                ..Home::default()
            };
            self.homes.extend(call.id.as_deref().map(|id| (key(Stream::Output, id), home)));
        }
        self.turns.push(turn);
        self.marks.push(Mark { started_at, ..Mark::default() });
        index
    }

    pub fn end(&mut self, index: usize, mut ending: Ending<'static>) {
        let Some((turn, mark)) = self.turns.get_mut(index).zip(self.marks.get(index)) else { return };
        ending.duration = ending.duration.or(between(mark.started_at, ending.at));
        time_thinking(turn, ending.at);
        turn.ending = ending;
        stop(turn);
    }

    /// Keeps only the turns in `kept`, and returns those before them.
    pub fn keep(&mut self, kept: std::ops::Range<usize>) -> Vec<Turn<'static>> {
        self.turns.truncate(kept.end);
        self.marks.truncate(kept.end);
        self.homes.retain(|_, home| kept.contains(&home.turn));
        self.homes.values_mut().for_each(|home| home.turn -= kept.start);
        self.marks.drain(..kept.start);
        self.turns.drain(..kept.start).collect()
    }

    /// Appends a block to a turn, and returns its position.
    pub fn append(&mut self, turn: usize, block: Block<'static>) -> usize {
        let blocks = &mut self.turns[turn].blocks;
        blocks.push(block);
        blocks.len() - 1
    }

    /// Makes `id` stand for the call at a place.
    #[cfg(feature = "read")]
    pub fn bind(&mut self, id: &str, turn: usize, position: usize) {
        self.homes.insert(key(Stream::Output, id), Home { turn, position, ..Home::default() });
    }

    #[cfg(feature = "read")]
    pub fn place_of(&self, id: &str) -> Option<(usize, usize)> {
        self.homes.get(&key(Stream::Output, id)).map(|home| (home.turn, home.position))
    }

    pub fn apply(&mut self, Event { kind, turn, seq, at }: Event) -> Touch {
        let whole_turn = |turn| Touch { turn, position: None, is_output_only: false };
        let (home, is_output_only) = match kind {
            Kind::TurnStarted(header) => return whole_turn(self.announce(header, turn, at)),
            Kind::TurnEnded(ending) => {
                let index = match self.turns.len().checked_sub(1).filter(|_| turn.is_none()) {
                    Some(last) => last,
                    None => self.route(turn, at),
                };
                self.end(index, Ending { at: ending.at.or(at), ..ending });
                return whole_turn(index);
            }
            Kind::Piece { of, id, text, is_whole } => {
                let home = self.home(of, Some(&id), turn, at);
                self.add_piece(home, of, text, seq, is_whole);
                (home, of == Stream::Output && !self.homes[home].is_finished)
            }
            Kind::Call { call, is_finished } => {
                let home = self.home(Stream::Output, call.id.as_deref(), turn, at.filter(|_| !is_finished));
                self.merge(home, call, is_finished, at);
                (home, false)
            }
        };
        Touch { turn: self.homes[home].turn, position: Some(self.homes[home].position), is_output_only }
    }

    fn named(&self, id: Option<&str>) -> Option<usize> {
        let id = id?;
        self.marks.iter().rposition(|mark| mark.id.as_deref() == Some(id))
    }

    /// The turn in which an event's new block belongs.
    fn route(&mut self, id: Option<String>, at: Option<SystemTime>) -> usize {
        let last = self.turns.last().zip(self.marks.last());
        let suits_last = last.is_some_and(|(turn, mark)| match id {
            Some(_) => turn.active && mark.id.is_none(),
            None => turn.active || mark.is_announced,
        });
        let index = self.named(id.as_deref()).or(suits_last.then(|| self.turns.len() - 1));
        self.settle_in(index, id, at)
    }

    fn settle_in(&mut self, index: Option<usize>, id: Option<String>, at: Option<SystemTime>) -> usize {
        let index = index.unwrap_or_else(|| self.push(Turn { active: true, ..Turn::default() }, at));
        let mark = &mut self.marks[index];
        mark.id = id.or(mark.id.take());
        index
    }

    fn announce(&mut self, header: Turn<'static>, id: Option<String>, at: Option<SystemTime>) -> usize {
        // The last turn is this one if its events came first, or if this is a repeat.
        let is_last = self.turns.last().zip(self.marks.last()).is_some_and(|(turn, mark)| {
            turn.active
                && mark.id.is_none()
                && if mark.is_announced { turn.prompt == header.prompt } else { turn.prompt.is_none() }
        });
        let index = self.named(id.as_deref()).or(is_last.then(|| self.turns.len() - 1));
        let index = self.settle_in(index, id, at);
        let (turn, mark) = (&mut self.turns[index], &mut self.marks[index]);
        (mark.is_announced, mark.started_at) = (true, at.or(mark.started_at));
        (turn.prompt, turn.cwd, turn.model, turn.spawn_names) =
            (header.prompt, header.cwd, header.model, header.spawn_names);
        index
    }

    /// The index in `homes` of a block, which is added if it is new.
    fn home(&mut self, of: Stream, id: Option<&str>, turn: Option<String>, at: Option<SystemTime>) -> usize {
        let mut name = match id {
            Some(id) => key(of, id),
            None => ["?", itoa::Buffer::new().format(self.homes.len())].concat(),
        };
        if let Some((index, _, home)) = self.homes.get_full(&name) {
            match turn
                .as_deref()
                .filter(|&turn| self.marks[home.turn].id.as_deref().is_some_and(|own| own != turn))
            {
                None => return index,
                // Another turn uses the same id.
                Some(turn) => name = ["@", turn, "\0", &name].concat(),
            }
        }
        if let Some(index) = self.homes.get_index_of(&name) {
            return index;
        }
        let turn = self.route(turn, at);
        time_thinking(&mut self.turns[turn], at);
        let passage = Passage { started_at: at, ..Passage::default() };
        let status = if self.turns[turn].active { Status::Running } else { Status::Cancelled };
        let block = match of {
            Stream::Text => Block::Text(passage),
            Stream::Thinking => Block::Thinking(passage),
            Stream::Arguments | Stream::Output => Block::Call(Call {
                id: id.map(|id| id.to_owned().into()),
                status,
                started_at: at,
                ..Call::default()
            }),
        };
        let position = self.append(turn, block);
        self.homes.insert_full(name, Home { turn, position, ..Home::default() }).0
    }

    fn add_piece(&mut self, home: usize, of: Stream, piece: String, seq: Option<u64>, is_whole: bool) {
        let home = &mut self.homes[home];
        match &mut self.turns[home.turn].blocks[home.position] {
            Block::Text(passage) | Block::Thinking(passage) if is_whole => passage.text = piece.into(),
            Block::Text(passage) | Block::Thinking(passage) => home.first.add(&mut passage.text, piece, seq),
            Block::Call(call) if of == Stream::Output => {
                if let Output::Text(text) = call.output.get_or_insert(Output::Text(Cow::default())) {
                    home.output.add(text, piece, seq);
                }
            }
            Block::Call(call) => {
                if !home.first.is_whole && !is_given(&call.input) {
                    call.input = Input::Text(Cow::default());
                }
                if let Input::Text(text) = &mut call.input {
                    home.first.add(text, piece, seq);
                }
            }
        }
    }

    fn merge(&mut self, home: usize, news: Call<'static>, is_finished: bool, at: Option<SystemTime>) {
        let home = &mut self.homes[home];
        let Block::Call(call) = &mut self.turns[home.turn].blocks[home.position] else { return };
        // A start that comes after the finish only fills gaps.
        let overrides = is_finished || !home.is_finished;
        if !news.tool.is_empty() && (overrides || call.tool.is_empty()) {
            (call.tool, call.like) = (news.tool, news.like);
        }
        let is_partial = matches!(&news.input, Input::Text(text) if text.starts_with('{') && !text.trim_end().ends_with('}'));
        if is_given(&news.input) && !is_partial && (overrides || !home.first.is_whole) {
            (call.input, home.first.is_whole) = (news.input, true);
        } else if call.input == Input::None {
            call.input = news.input;
        }
        if !news.changes.is_empty() && (overrides || call.changes.is_empty()) {
            call.changes = news.changes;
        }
        call.started_at = news.started_at.or(call.started_at).or(at.filter(|_| !is_finished));
        if is_finished {
            home.is_finished = true;
            home.output.is_whole |= news.output.is_some();
            call.output = news.output.or(call.output.take());
            call.status = if news.status == Status::Running { Status::Succeeded } else { news.status };
            call.exit_code = news.exit_code.or(call.exit_code);
            call.duration = news.duration.or(call.duration).or(between(call.started_at, at));
        }
    }
}

/// Some APIs start a call with `{}` and then stream its real arguments.
fn is_given(input: &Input<'_>) -> bool {
    !matches!(input, Input::None) && !matches!(input, Input::Text(text) if matches!(&**text, "" | "{}"))
}

fn stop(turn: &mut Turn<'_>) {
    if std::mem::take(&mut turn.active) {
        for block in &mut turn.blocks {
            if let Block::Call(call @ Call { status: Status::Running, .. }) = block {
                call.status = Status::Cancelled;
            }
        }
    }
}

/// Thinking lasts until whatever comes next.
fn time_thinking(turn: &mut Turn<'_>, now: Option<SystemTime>) {
    if let Some(Block::Thinking(thinking)) = turn.blocks.last_mut() {
        thinking.duration = thinking.duration.or(between(thinking.started_at, now));
    }
}
