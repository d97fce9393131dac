//! A turn's read-only runs, kept up to date as its blocks change.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::Duration;

use super::runs::Member;
use crate::model::time::sum;
use crate::summary::act::{Act, ActKind, Weight};
use crate::summary::facts::Facts;
use crate::summary::tally::{Entry, Tally};
use crate::{Bucket, Tense};

#[derive(Clone, Debug, Default)]
pub(super) struct Stretches {
    /// For each block.
    members: Vec<Member>,
    /// By their first blocks.
    stretches: BTreeMap<usize, Stretch>,
}

/// Read-only calls and pauses, with nothing else between them. With two calls or more, it is a run.
#[derive(Clone, Debug, Default)]
pub(super) struct Stretch {
    pub blocks: Range<usize>,
    pub last_call: usize,
    pub thought: Option<Duration>,
    /// The finished calls.
    tally: Tally,
    finished: usize,
    running: BTreeSet<usize>,
}

impl Stretch {
    pub fn is_run(&self) -> bool {
        self.calls() >= 2
    }

    pub fn calls(&self) -> usize {
        self.finished + self.running.len()
    }

    fn add(&mut self, position: usize, member: &Member) {
        self.blocks.end = self.blocks.end.max(position + 1);
        match member {
            Member::ReadOnly(facts) if facts.status.is_finished() => {
                self.finished += 1;
                count(&mut self.tally, facts);
            }
            Member::ReadOnly(_) => _ = self.running.insert(position),
            Member::Pause(duration) => self.thought = sum(self.thought, *duration),
            Member::End => {}
        }
        if matches!(member, Member::ReadOnly(_)) {
            self.last_call = self.last_call.max(position);
        }
    }
}

fn count(tally: &mut Tally, facts: &Facts) {
    tally.add(facts, |act: &Act| match act.kind {
        ActKind::Plain { bucket, weight } => Entry {
            target: act.target.as_ref(),
            bucket,
            tense: Tense::Past,
            weight,
        },
        ActKind::Change { .. } => Entry {
            target: act.target.as_ref(),
            bucket: Bucket::Edit as usize,
            tense: Tense::Past,
            weight: Weight::IfNew,
        },
    });
}

impl Stretches {
    /// Notes what a block is now. It must be a known one, or the next.
    pub fn set(&mut self, position: usize, member: Member) {
        if position == self.members.len() {
            self.members.push(Member::End);
        }
        if self.members[position] == member {
            return;
        }
        let before = std::mem::replace(&mut self.members[position], member);
        let Some(Range { start, end }) = self.at(position).map(|stretch| stretch.blocks.clone())
        else {
            // It joins the stretches on either side.
            let after = self.stretches.remove(&(position + 1));
            return self.add(position..after.map_or(position + 1, |after| after.blocks.end));
        };
        let is_uncounted = match &before {
            Member::ReadOnly(facts) => !facts.status.is_finished(),
            _ => before == Member::Pause(None),
        };
        let member = &self.members[position];
        match self.stretches.get_mut(&start) {
            Some(stretch) if is_uncounted && *member != Member::End => {
                stretch.running.remove(&position);
                stretch.add(position, member);
            }
            // A tally can't take anything back.
            _ => {
                self.stretches.remove(&start);
                self.add(start..end);
            }
        }
    }

    /// Takes blocks that are in no stretch.
    fn add(&mut self, positions: Range<usize>) {
        for position in positions.filter(|&position| self.members[position] != Member::End) {
            let before = self
                .stretches
                .range(..position)
                .next_back()
                .filter(|(_, stretch)| stretch.blocks.end == position);
            let start = before.map_or(position, |(&start, _)| start);
            let stretch = self.stretches.entry(start).or_insert_with(|| Stretch {
                blocks: start..start,
                ..Stretch::default()
            });
            stretch.add(position, &self.members[position]);
        }
    }

    /// Drops the stretches that lie wholly before `end`.
    pub fn free(&mut self, end: usize) {
        while let Some(first) = self
            .stretches
            .first_entry()
            .filter(|first| first.get().blocks.end <= end)
        {
            self.members[first.remove().blocks].fill(Member::End);
        }
    }

    /// What a read-only call adds to its run.
    pub fn call_at(&self, position: usize) -> Option<&Facts> {
        match self.members.get(position)? {
            Member::ReadOnly(facts) => Some(facts),
            _ => None,
        }
    }

    pub fn at(&self, position: usize) -> Option<&Stretch> {
        let (_, stretch) = self.stretches.range(..=position).next_back()?;
        stretch.blocks.contains(&position).then_some(stretch)
    }

    /// All the calls of a stretch, running or not.
    pub fn tally(&self, stretch: &Stretch) -> Tally {
        let mut running = Vec::new();
        for &position in &stretch.running {
            if let Member::ReadOnly(facts) = &self.members[position] {
                running.push(&**facts);
            }
        }
        let mut tally = stretch.tally.excerpt(&running, 0);
        for facts in running {
            count(&mut tally, facts);
        }
        tally
    }
}
