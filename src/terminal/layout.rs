//! One turn's call numbers and read-only runs, kept up to date from the first block that changes.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::runs::{Kind, Noun};
use crate::Map;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The calls in all earlier turns.
    pub calls_before: u64,
    pub running: BTreeSet<usize>,
    kinds: Vec<Kind>,
    /// For each block, the totals up to and including it.
    totals: Vec<Totals>,
    stretches: Vec<Stretch>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    calls: u64,
    /// The index of the stretch that the block is in.
    stretch: Option<usize>,
    run: Run,
    /// Thinking since the run's last call, which is part of the run only if another call follows.
    pause: Option<Duration>,
}

/// Read-only calls and pauses, with nothing else between them.
#[derive(Clone, Debug)]
struct Stretch {
    blocks: Range<usize>,
    /// Each path, and the block that first read it.
    paths: Map<(Noun, Arc<str>), usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub start: usize,
    pub last_call: usize,
    calls: usize,
    /// By [`Noun`].
    pub counts: [u64; 4],
    pub thought: Option<Duration>,
}

fn sum(a: Option<Duration>, b: Option<Duration>) -> Option<Duration> {
    a.zip(b).map(|(a, b)| a.saturating_add(b)).or(a).or(b)
}

impl Layout {
    pub fn new(calls_before: u64) -> Self {
        Self { calls_before, ..Self::default() }
    }

    /// Notes what a block is now. It must be a known one, or the next.
    pub fn set(&mut self, position: usize, kind: Kind, is_running: bool) {
        let _ = if is_running { self.running.insert(position) } else { self.running.remove(&position) };
        match self.kinds.get_mut(position) {
            Some(before) if *before == kind => return,
            Some(before) => *before = kind,
            None => self.kinds.push(kind),
        }
        self.totals.truncate(position);
        while self.stretches.pop_if(|stretch| stretch.blocks.start >= position).is_some() {}
        if let Some(stretch) = self.stretches.last_mut() {
            stretch.blocks.end = stretch.blocks.end.min(position);
            stretch.paths.truncate(stretch.paths.partition_point(|_, &first| first < position));
        }
        (position..self.kinds.len()).for_each(|position| self.count(position));
    }

    fn count(&mut self, position: usize) {
        let kind = &self.kinds[position];
        let before = self.totals.last().copied().unwrap_or_default();
        let calls = before.calls + u64::from(matches!(kind, Kind::ReadOnly(..) | Kind::OtherCall));
        if matches!(kind, Kind::OtherCall | Kind::Text) {
            return self.totals.push(Totals { calls, ..Totals::default() });
        }
        if before.stretch.is_none() {
            self.stretches.push(Stretch { blocks: position..position, paths: Map::default() });
        }
        let index = self.stretches.len() - 1;
        let stretch = &mut self.stretches[index];
        stretch.blocks.end = position + 1;
        let mut totals = Totals {
            calls,
            stretch: Some(index),
            run: Run { start: stretch.blocks.start, ..before.run },
            ..before
        };
        match kind {
            Kind::ReadOnly(noun, paths) => {
                for path in paths {
                    let known = stretch.paths.len();
                    path.iter()
                        .for_each(|path| _ = stretch.paths.entry((*noun, path.clone())).or_insert(position));
                    totals.run.counts[*noun as usize] +=
                        u64::from(path.is_none() || stretch.paths.len() > known);
                }
                let run = &mut totals.run;
                (run.last_call, run.calls, run.thought) =
                    (position, run.calls + 1, sum(run.thought, totals.pause.take()));
            }
            Kind::Pause(duration) => totals.pause = sum(totals.pause, *duration),
            Kind::OtherCall | Kind::Text => {}
        }
        self.totals.push(totals);
    }

    /// The number of the call at `position`, counted through the transcript.
    pub fn number(&self, position: usize) -> u64 {
        self.calls_before + self.totals.get(position).map_or(0, |totals| totals.calls)
    }

    pub fn calls_so_far(&self) -> u64 {
        self.number(self.totals.len().saturating_sub(1))
    }

    pub fn stretch_at(&self, position: usize) -> Option<Range<usize>> {
        Some(self.stretches[self.totals.get(position)?.stretch?].blocks.clone())
    }

    /// The merged run that a block is part of.
    pub fn run_at(&self, position: usize) -> Option<Run> {
        let run = self.totals[self.stretch_at(position)?.end - 1].run;
        (run.calls >= 2 && position <= run.last_call).then_some(run)
    }

    /// In an active turn, the first block whose rows may still change.
    pub fn first_open(&self) -> usize {
        let growing = self.kinds.len() - usize::from(self.kinds.last() == Some(&Kind::Text));
        match self.running.first() {
            None if growing < self.kinds.len() => growing,
            // Whatever is running or comes next may join the stretch before it.
            running => {
                let first = running.copied().unwrap_or(growing);
                first
                    .checked_sub(1)
                    .and_then(|before| self.stretch_at(before))
                    .map_or(first, |stretch| stretch.start)
            }
        }
    }
}
