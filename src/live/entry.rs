//! Where a block with an id is, and what its events have said so far.

use std::borrow::Cow;
use std::time::SystemTime;

use super::event::Stage;
use super::stream::Pieces;
use crate::json::Nesting;
use crate::model::time::between;
use crate::seen::hash;
use crate::{Block, Call, Cancellation, Input, Output, Status, Turn};

/// A list of blocks: a turn's own, or the children that these positions lead to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Owner {
    pub turn: usize,
    pub path: Vec<usize>,
}

impl Owner {
    pub fn of_turn(turn: usize) -> Self {
        Self {
            turn,
            path: Vec::new(),
        }
    }

    pub fn child(&self, position: usize) -> Self {
        Self {
            turn: self.turn,
            path: [&self.path[..], &[position]].concat(),
        }
    }

    /// As `child`, but a sub-agent below many others gets a place beside its parent, which bounds all recursion.
    pub fn nearest_child(&self, position: usize) -> Self {
        const DEEPEST: usize = 32;
        if self.path.len() < DEEPEST {
            self.child(position)
        } else {
            self.clone()
        }
    }

    /// `None` once a call on the way has been retracted.
    pub fn blocks<'t>(
        &self,
        turns: &'t mut [Turn<'static>],
    ) -> Option<&'t mut Vec<Block<'static>>> {
        let mut blocks = &mut turns.get_mut(self.turn)?.blocks;
        for &position in &self.path {
            let Block::Call(call) = blocks.get_mut(position)? else {
                return None;
            };
            blocks = &mut call.children;
        }
        Some(blocks)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub owner: Owner,
    pub position: usize,
    /// The earlier blocks of a passage that went on after other blocks.
    pub earlier_parts: Vec<usize>,
    /// The length and the hash of each part of a passage that has been freed.
    pub freed_parts: Vec<(usize, u64)>,
    /// A passage's text, or a call's arguments.
    pub first: Pieces,
    pub output: Pieces,
    pub stage: Stage,
    nesting: Nesting,
}

impl Entry {
    pub fn at(owner: Owner, position: usize) -> Self {
        Self {
            owner,
            position,
            ..Self::default()
        }
    }

    /// For a call that came whole, or with a saved turn.
    pub fn of_call(owner: Owner, position: usize, call: &Call<'_>) -> Self {
        let arguments = call.input_text();
        let mut first = Pieces::after(if is_given(&call.input) { arguments } else { "" });
        // A piece that is sent again must not spoil them.
        first.is_whole = call.status.is_finished() && is_given(&call.input);
        Self {
            first,
            output: Pieces::after(call.output_text()),
            stage: Stage::of(call.status),
            ..Self::at(owner, position)
        }
    }

    pub fn block<'t>(&self, turns: &'t mut [Turn<'static>]) -> Option<&'t mut Block<'static>> {
        self.owner.blocks(turns)?.get_mut(self.position)
    }

    /// What follows the freed parts in a passage's whole text, or all of it if it starts otherwise.
    pub fn after_freed_parts<'t>(&self, whole: &'t str) -> &'t str {
        let mut rest = whole;
        for &(length, own) in &self.freed_parts {
            match rest.split_at_checked(length) {
                Some((part, after)) if hash(part) == own => rest = after,
                _ => return whole,
            }
        }
        rest
    }

    /// Whether it stands for this one of a turn's own blocks.
    #[cfg(feature = "terminal")]
    pub fn is_of(&self, turn: usize, position: usize) -> bool {
        self.owner.turn == turn
            && self.owner.path.is_empty()
            && (self.position == position || self.earlier_parts.contains(&position))
    }

    /// The position in the turn of the block, or of the call that it is under.
    pub fn outermost(&self) -> usize {
        self.owner.path.first().copied().unwrap_or(self.position)
    }

    pub fn add_output(&mut self, call: &mut Call<'static>, piece: String, seq: Option<u64>) {
        if let Output::Text(text) = call.output.get_or_insert(Output::Text(Cow::default())) {
            text.to_mut().push_str(&self.output.add(piece, seq));
        }
    }

    /// Returns whether the arguments may be whole now.
    pub fn add_arguments(
        &mut self,
        call: &mut Call<'static>,
        piece: String,
        seq: Option<u64>,
    ) -> bool {
        if !self.first.is_whole && !is_given(&call.input) {
            (call.input, self.nesting) = (Input::Text(Cow::default()), Nesting::default());
        }
        let Input::Text(text) = &mut call.input else {
            return false;
        };
        let piece = self.first.add(piece, seq);
        if text.is_empty() {
            // Often it is all of them, which then need no scan.
            *text = piece.into();
            return true;
        }
        text.to_mut().push_str(&piece);
        !self.nesting.is_open(text)
    }

    /// Takes what an event says of the call.
    pub fn merge(
        &mut self,
        call: &mut Call<'static>,
        news: Call<'static>,
        stage: Stage,
        at: Option<SystemTime>,
    ) {
        let overrides = stage == Stage::Finished || self.stage < Stage::Finished;
        if !news.tool.is_empty() && (overrides || call.tool.is_empty()) {
            (call.tool, call.like) = (news.tool, news.like);
        }
        if news.title.is_some() && (overrides || call.title.is_none()) {
            call.title = news.title;
        }
        if is_given(&news.input) && !is_partial(&news.input) && (overrides || !self.first.is_whole)
        {
            (call.input, self.first.is_whole) = (news.input, true);
        } else if call.input == Input::None {
            call.input = news.input;
        }
        if !news.changes.is_empty() && (overrides || call.changes.is_empty()) {
            call.changes = news.changes;
        }
        // A sub-agent's own file has more than the few steps that its parent keeps.
        if news.children.len() > call.children.len() {
            call.children = news.children;
        }
        call.background |= news.background;
        if stage < Stage::Finished && self.stage < Stage::Finished && news.output.is_some() {
            call.output.clone_from(&news.output);
        }
        let is_further = stage > self.stage;
        match stage {
            Stage::Started if !(Stage::Waiting..=Stage::Approved).contains(&self.stage) => {
                call.started_at = news.started_at.or(call.started_at).or(at);
            }
            // The wait is no part of its time.
            Stage::Waiting if is_further && call.status == Status::Running => {
                call.status = Status::Waiting;
                call.started_at = None;
            }
            Stage::Approved if is_further && !call.status.is_finished() => {
                call.status = Status::Running;
                call.started_at = at;
            }
            Stage::Finished => {
                self.output.is_whole |= news.output.is_some();
                call.output = news.output.or(call.output.take());
                let is_refused = call.status == Status::Waiting && news.status == Status::Cancelled;
                call.cancellation = news.cancellation.or(call.cancellation);
                if is_refused && call.cancellation.is_none() {
                    call.cancellation = Some(Cancellation::Refused);
                }
                call.status = if news.status == Status::Running {
                    Status::Succeeded
                } else {
                    news.status
                };
                call.exit_code = news.exit_code.or(call.exit_code);
                // One record that has a flag is enough.
                call.unconfirmed = news.unconfirmed && (is_further || call.unconfirmed);
                call.started_at = news.started_at.or(call.started_at);
                call.duration = news
                    .duration
                    .or(call.duration)
                    .or(between(call.started_at, at));
            }
            _ => {}
        }
        if is_further {
            self.stage = stage;
        }
    }
}

/// Some APIs start a call with `{}` and then stream its real arguments.
fn is_given(input: &Input<'_>) -> bool {
    match input {
        Input::None => false,
        Input::Text(text) => !matches!(&**text, "" | "{}"),
        Input::Pairs(_) => true,
    }
}

fn is_partial(input: &Input<'_>) -> bool {
    matches!(input, Input::Text(text) if text.starts_with('{') && !text.trim_end().ends_with('}'))
}
