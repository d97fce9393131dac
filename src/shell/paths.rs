//! The ways through a script's steps, and what is true on all of those that agree with what was seen.

use crate::model::Evidence;

/// How a whole command ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Zero,
    NonZero,
    /// It failed without an exit code of its own, so any step may have been its last.
    CutOff,
    /// As `CutOff`, with the code that a shell gives when it can't start a program.
    NotStarted,
    /// As `CutOff`, and that step may have done its work by then.
    Killed,
    /// It began, and nothing says how it ended.
    Unknown,
    /// It may not even have begun.
    MayNotHaveBegun,
    /// It was refused or interrupted.
    Cancelled,
    /// It runs or waits, and is taken to do what it will if all goes well.
    Unfinished,
}

impl Exit {
    pub(super) fn is_cut_off(self) -> bool {
        matches!(self, Self::CutOff | Self::NotStarted | Self::Killed)
    }
}

/// What a step may have done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Possible {
    pub skip: bool,
    pub success: bool,
    pub failure: bool,
}

impl Possible {
    pub const ANYTHING: Self = Self {
        skip: true,
        success: true,
        failure: true,
    };

    pub fn ran(self) -> Evidence {
        Evidence::of(self.success || self.failure, self.skip)
    }

    pub fn succeeded(self) -> Evidence {
        Evidence::of(self.success, self.failure || self.skip)
    }

    fn allows(self, has_succeeded: bool) -> bool {
        if has_succeeded {
            self.success
        } else {
            self.failure
        }
    }
}

/// Where the shell comes from when it goes on to a step or ends.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Start,
    Step { index: usize, has_succeeded: bool },
}

/// The origins from which the shell reaches some point, by the status that it has there.
#[derive(Clone, Default)]
pub(super) struct Ends {
    pub zero: Vec<Origin>,
    pub non_zero: Vec<Origin>,
}

impl Ends {
    pub fn add(&mut self, other: Self) {
        self.zero.extend(other.zero);
        self.non_zero.extend(other.non_zero);
    }

    pub fn all(mut self) -> Vec<Origin> {
        self.zero.extend(self.non_zero);
        self.zero
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: Origin,
    /// A step's index, or the number of steps for the script's end.
    pub to: usize,
}

impl Edge {
    /// Every edge leads forward, so a step is skipped by the edges that pass over it.
    fn skipped(self) -> std::ops::Range<usize> {
        match self.from {
            Origin::Start => 0..self.to,
            Origin::Step { index, .. } => index + 1..self.to,
        }
    }
}

/// Keeps the edges that lie on a path from start to end on which each step did only what `seen` allows.
/// They must be in the order of the steps that they lead to.
pub(super) fn keep_agreeing(edges: &mut Vec<Edge>, seen: &[Possible]) {
    let mut is_reached = vec![false; seen.len() + 1];
    edges.retain(|edge| {
        let can_leave = match edge.from {
            Origin::Start => true,
            Origin::Step {
                index,
                has_succeeded,
            } => is_reached[index] && seen[index].allows(has_succeeded),
        };
        let is_open = can_leave && seen[edge.skipped()].iter().all(|step| step.skip);
        is_reached[edge.to] |= is_open;
        is_open
    });
    let mut leads_to_end = vec![false; seen.len() + 1];
    leads_to_end[seen.len()] = true;
    for edge in edges.iter().rev() {
        if let Origin::Step { index, .. } = edge.from {
            leads_to_end[index] |= leads_to_end[edge.to];
        }
    }
    edges.retain(|edge| leads_to_end[edge.to]);
}

/// What each of `count` steps does on any of these edges.
pub(super) fn possible(edges: &[Edge], count: usize) -> Vec<Possible> {
    let mut steps = vec![Possible::default(); count];
    for edge in edges {
        if let Origin::Step {
            index,
            has_succeeded,
        } = edge.from
        {
            steps[index].success |= has_succeeded;
            steps[index].failure |= !has_succeeded;
        }
        for step in &mut steps[edge.skipped()] {
            step.skip = true;
        }
    }
    steps
}
