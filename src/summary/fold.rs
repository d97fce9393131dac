//! One turn, folded a block at a time. The batch path and the live path both drive this.

use std::borrow::Cow;
use std::ops::Range;

use super::badge::Badge;
use super::facts::{Act, Deed, Facts, Target, Weight};
use super::history::{History, Known};
use super::phrase::{Phrase, Tense};
use super::tally::Tally;
use super::{Options, Summary};
use crate::{Block, Bucket, Line, Status, Turn};

const SPAWN: Deed = Deed::Plain { bucket: Bucket::Agent as usize, weight: Weight::Fixed(1) };

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grouping {
    ByText,
    Whole,
}

#[derive(Clone, Debug)]
pub(crate) struct Fold {
    pub history: History,
    grouping: Grouping,
    groups: Vec<Group>,
    /// No text has come since the last group.
    is_open: bool,
    spawns: usize,
}

#[derive(Clone, Debug, Default)]
struct Group {
    blocks: Range<usize>,
    has_thinking: bool,
    /// The finished calls. A running one stays out until it ends, so nothing is ever taken back.
    tally: Tally,
    running: Vec<Facts>,
    badge: Badge,
    calls: u64,
    failed: u64,
    cancelled: u64,
}

impl Fold {
    pub fn new(turn: &Turn<'_>, grouping: Grouping) -> Self {
        Self { history: History::new(turn), grouping, groups: Vec::new(), is_open: false, spawns: 0 }
    }

    /// Folds a whole turn, given the facts of each call by its position.
    pub fn of<'f>(
        turn: &Turn<'_>,
        grouping: Grouping,
        known: &Known,
        facts: &dyn Fn(usize) -> Option<Cow<'f, Facts>>,
    ) -> Self {
        let mut fold = Self::new(turn, grouping);
        for position in 0..turn.blocks.len() {
            fold.push_block(position, facts(position).as_deref(), turn, known);
        }
        fold.add_unspawned(turn);
        fold
    }

    pub fn push_block(&mut self, position: usize, facts: Option<&Facts>, turn: &Turn<'_>, known: &Known) {
        match (turn.blocks.get(position), facts) {
            (_, Some(facts)) => self.push_call(facts, turn, known),
            (Some(Block::Thinking(_)), _) => self.extend(position).has_thinking = true,
            (Some(Block::Text(text)), _) if !text.is_blank() && self.grouping == Grouping::ByText => {
                self.is_open = false
            }
            _ => {}
        }
    }

    pub fn push_call(&mut self, facts: &Facts, turn: &Turn<'_>, known: &Known) {
        let mut facts = Cow::Borrowed(facts);
        if facts.acts.first().is_some_and(|act| act.deed == SPAWN) {
            if let Some(name) = turn.spawn_names.get(self.spawns).filter(|name| !name.is_empty()) {
                facts.to_mut().acts = vec![spawn(name)];
            }
            self.spawns += 1;
        }
        self.extend(facts.position).calls += 1;
        self.take(&facts, self.groups.len() - 1, known);
    }

    /// Takes new facts about a running call. `false` if that can't be done in place, and nothing changed.
    pub fn update(&mut self, facts: &Facts, known: &Known) -> bool {
        let Some(group) = self.group_at(facts.position) else { return false };
        let running = &mut self.groups[group].running;
        match running.iter().rposition(|call| call.position == facts.position) {
            Some(at) if !self.history.is_upset_by(facts) => drop(running.swap_remove(at)),
            _ => return false,
        }
        self.take(facts, group, known);
        true
    }

    /// The open group, stretched over `position`.
    fn extend(&mut self, position: usize) -> &mut Group {
        if !std::mem::replace(&mut self.is_open, true) {
            self.groups.push(Group { blocks: position..position, ..Group::default() });
        }
        let last = self.groups.len() - 1;
        self.groups[last].blocks.end = position + 1;
        &mut self.groups[last]
    }

    fn take(&mut self, facts: &Facts, index: usize, known: &Known) {
        self.history.record(facts, index, known);
        let group = &mut self.groups[index];
        match facts.status {
            Status::Running => return group.running.push(facts.clone()),
            Status::Failed => group.failed += 1,
            Status::Cancelled => group.cancelled += 1,
            Status::Succeeded => {
                for act in &facts.acts {
                    if let Some(change) = self.history.decide(act, facts.position) {
                        group.badge.add(
                            act.target.as_ref().map(|target| &*target.key),
                            change,
                            &self.history,
                        );
                    }
                }
            }
        }
        group.tally.add(facts, &self.history);
    }

    /// Old records have sub-agents' names and no calls for them.
    fn add_unspawned(&mut self, turn: &Turn<'_>) {
        let acts: Vec<_> = turn.spawn_names.iter().skip(self.spawns).map(|name| spawn(name)).collect();
        let position = turn.blocks.len();
        if !acts.is_empty() && self.groups.is_empty() {
            self.groups.push(Group { blocks: position..position, ..Group::default() });
        }
        if let Some(last) = self.groups.last_mut() {
            last.tally.add(&Facts { position, id: None, status: Status::Succeeded, acts }, &self.history);
        }
    }

    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    pub fn group_blocks(&self, group: usize) -> Range<usize> {
        self.groups.get(group).map(|group| group.blocks.clone()).unwrap_or_default()
    }

    /// The group that holds a block, or that starts there without any.
    pub fn group_at(&self, position: usize) -> Option<usize> {
        let group = self.groups.partition_point(|group| group.blocks.start <= position).checked_sub(1)?;
        let blocks = &self.groups[group].blocks;
        (blocks.contains(&position) || blocks.start == position).then_some(group)
    }

    /// The summary of a group; past the last, that of an empty one.
    pub fn summary(&self, index: usize, turn: &Turn<'_>, options: &Options) -> Summary {
        let empty = Group::default();
        let group = self.groups.get(index).unwrap_or(&empty);
        let is_live = turn.active && self.is_open && index + 1 == self.groups.len();
        let (mut past, mut progressive) = (Cow::Borrowed(&group.tally), Tally::default());
        for facts in &group.running {
            if is_live { &mut progressive } else { past.to_mut() }.add(facts, &self.history);
        }
        let is_at_rest = |bucket| progressive.buckets.iter().all(|running| running.bucket != bucket);
        let past = past
            .buckets
            .iter()
            .filter(|counter| is_at_rest(counter.bucket))
            .map(|counter| (counter, Tense::Past));
        let running = progressive.buckets.iter().map(|counter| (counter, Tense::Progressive));
        let mut summary = Summary {
            language: options.language.clone(),
            phrases: past
                .chain(running)
                .map(|(counter, tense)| Phrase::new(counter, tense, options))
                .collect(),
            has_thinking: group.has_thinking,
            calls: group.calls,
            failed: group.failed,
            cancelled: group.cancelled,
            badge: group.badge.figures(&self.history, turn.active),
            is_live,
            blocks: group.blocks.clone(),
            line: Line::default(),
            label_length: 0,
        };
        summary.write_line();
        summary
    }
}

fn spawn(name: &str) -> Act {
    Act { target: (!name.is_empty()).then(|| Target::new(name, name)), deed: SPAWN }
}
