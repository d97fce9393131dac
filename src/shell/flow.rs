//! A script as steps, and the ways in which the shell can get from one to the next.
//!
//! It follows `&&`, `||`, `!`, pipes, groups, subshells, `set -e`, `pipefail` and a plain `exit`. Of any other
//! construct it lists the commands, and claims nothing.

use std::mem::take;

use toolfold_rules::{Rules, WordList};

use super::known::is_listed;
use super::paths::{Edge, Ends, Exit, Origin};
use super::state::Shell;
use super::step::{Place, Position, Shown, Step};
use super::syntax::{Kind, Operator, Pipeline, Reach, Stage};
use crate::model::Evidence;

pub(super) struct Flow<'s> {
    /// In the order of the script.
    pub steps: Vec<Step<'s>>,
    /// It has a command, such as `eval`, that may do anything to the shell.
    pub has_unfollowed: bool,
    has_background: bool,
    edges: Vec<Edge>,
    ends: Ends,
    rules: &'s Rules,
}

impl<'s> Flow<'s> {
    pub fn of(script: &'s [Pipeline], rules: &'s Rules) -> Self {
        let mut flow = Self {
            steps: Vec::new(),
            has_unfollowed: false,
            has_background: false,
            edges: Vec::new(),
            ends: Ends::default(),
            rules,
        };
        let mut shell = Shell::new();
        let last = flow.list(script, vec![Origin::Start], &mut shell, Place::OUTERMOST);
        flow.ends = shell.end(last);
        flow
    }

    /// Its edges, with only those to its end that agree with `exit`.
    pub fn edges(&self, exit: Exit) -> Vec<Edge> {
        let count = self.steps.len();
        let to_end = |from| Edge { from, to: count };
        let mut edges = self.edges.clone();
        // A job in the background can make a harness time out after the script has ended well.
        if exit != Exit::NonZero && (!exit.is_cut_off() || self.has_background) {
            edges.extend(self.ends.zero.iter().copied().map(to_end));
        }
        if !matches!(exit, Exit::Zero | Exit::Unfinished) {
            edges.extend(self.ends.non_zero.iter().copied().map(to_end));
        }
        if exit.is_cut_off() || exit == Exit::Unknown {
            edges.extend((0..count).map(|index| to_end(origin(index, false))));
        }
        edges
    }

    fn list(
        &mut self,
        pipelines: &'s [Pipeline],
        entries: Vec<Origin>,
        shell: &mut Shell,
        place: Place<'s>,
    ) -> Ends {
        let mut ends = Ends {
            zero: entries,
            non_zero: Vec::new(),
        };
        for chain in pipelines.chunk_by(|_, next| next.operator != Operator::Next) {
            let entries = ends.all();
            ends = if chain.last().is_some_and(|last| last.is_background) {
                self.has_background = true;
                let place = place.at(Position::Unfollowed);
                self.chain(chain, Vec::new(), &mut Shell::new(), place);
                Ends {
                    zero: entries,
                    non_zero: Vec::new(),
                }
            } else {
                self.chain(chain, entries, shell, place)
            };
        }
        ends
    }

    /// Pipelines that are joined by `&&` and `||`.
    fn chain(
        &mut self,
        chain: &'s [Pipeline],
        entries: Vec<Origin>,
        shell: &mut Shell,
        outer: Place<'s>,
    ) -> Ends {
        let mut ends = Ends {
            zero: entries,
            non_zero: Vec::new(),
        };
        for (index, pipeline) in chain.iter().enumerate() {
            let is_alternative = pipeline.operator == Operator::Or;
            let entries = take(if is_alternative {
                &mut ends.non_zero
            } else {
                &mut ends.zero
            });
            let place = Place {
                directory: pipeline.directory.as_deref(),
                is_alternative: outer.is_alternative || is_alternative,
                is_conditional: outer.is_conditional || index > 0,
                is_tested: outer.is_tested || pipeline.is_negated || index + 1 < chain.len(),
                ..outer
            };
            let mut own = self.pipeline(&pipeline.stages, entries, shell, place);
            if pipeline.is_negated {
                std::mem::swap(&mut own.zero, &mut own.non_zero);
            }
            if !place.is_tested && shell.stops_at_error != Evidence::DidNotHappen {
                shell.exits.non_zero.extend(&own.non_zero);
                // The status of a group or a compound may come from a tested command, and then the shell goes on.
                let may_go_on = matches!(&pipeline.stages[..], [only] if matches!(only.kind, Kind::Group | Kind::Compound));
                if shell.stops_at_error == Evidence::Happened && !may_go_on {
                    own.non_zero.clear();
                }
            }
            ends.add(own);
        }
        ends
    }

    fn pipeline(
        &mut self,
        stages: &'s [Stage],
        mut entries: Vec<Origin>,
        shell: &mut Shell,
        outer: Place<'s>,
    ) -> Ends {
        if let [only] = stages {
            return self.stage(only, entries, shell, outer);
        }
        let mut ends = Ends::default();
        for (index, stage) in stages.iter().enumerate() {
            let filters = &stages[index + 1..];
            let is_passing =
                |filter: &Stage| is_listed(WordList::Passing, &filter.words, self.rules);
            let shown = match filters {
                [] => Shown::All,
                _ if filters.iter().all(is_passing) => Shown::Part,
                _ => Shown::Nothing,
            };
            let mut place = Place {
                filters,
                output: outer.output.min(shown),
                ..outer
            };
            if index > 0 {
                place = place.at(Position::Filter);
            }
            let mut subshell = shell.subshell();
            let last = self.stage(stage, take(&mut entries), &mut subshell, place);
            let mut own = subshell.end(last);
            if filters.is_empty() {
                ends.add(own);
                break;
            }
            if shell.has_pipefail != Evidence::DidNotHappen {
                ends.non_zero.extend(&own.non_zero);
            }
            if shell.has_pipefail == Evidence::Happened {
                own.non_zero.clear();
            }
            entries = own.all();
        }
        ends
    }

    fn stage(
        &mut self,
        stage: &'s Stage,
        entries: Vec<Origin>,
        shell: &mut Shell,
        outer: Place<'s>,
    ) -> Ends {
        self.only_list(&stage.substituted, outer.at(Position::Substitution));
        let mut place = outer.redirected(stage);
        if !shell.is_followed {
            place = place.at(Position::Unfollowed);
        }
        match stage.kind {
            Kind::Simple => self.simple(stage, entries, shell, place),
            Kind::Function => {
                self.only_list(&stage.inner, place.at(Position::Unfollowed));
                let ends = self.add_step(stage, entries, place);
                self.stop_following(ends, shell)
            }
            _ if stage.kind == Kind::Compound || stage.redirections.reach >= Reach::WritesFile => {
                let first = self.steps.len();
                self.only_list(&stage.inner, place.at(Position::Unfollowed));
                let mut inner = self.steps[first..].iter().map(|step| step.stage);
                let acts_on_shell = inner.any(|stage| {
                    matches!(stage.program(), "exit" | "set") || self.is_unfollowed(stage)
                });
                let ends = self.add_step(stage, entries, place);
                if acts_on_shell {
                    self.stop_following(ends, shell)
                } else {
                    ends
                }
            }
            Kind::Subshell => {
                let mut subshell = shell.subshell();
                let last = self.list(&stage.inner, entries, &mut subshell, place);
                subshell.end(last)
            }
            Kind::Shell => {
                place.is_tested = false;
                let mut own = Shell::new();
                let last = self.list(
                    &stage.inner,
                    entries,
                    &mut own,
                    Place {
                        is_conditional: false,
                        ..place
                    },
                );
                own.end(last)
            }
            _ => self.list(&stage.inner, entries, shell, place),
        }
    }

    fn simple(
        &mut self,
        stage: &'s Stage,
        entries: Vec<Origin>,
        shell: &mut Shell,
        place: Place<'s>,
    ) -> Ends {
        let ends = self.add_step(stage, entries, place);
        let code = || {
            let word = &stage.words.get(1)?.text;
            word.parse::<u8>().ok().filter(|_| !word.starts_with('+'))
        };
        match stage.program() {
            "set" if shell.set(stage, place.is_conditional) => ends,
            "exit" if stage.words.len() == 2 && code().is_some() => {
                let exits = &mut shell.exits;
                let origins = if code() == Some(0) {
                    &mut exits.zero
                } else {
                    &mut exits.non_zero
                };
                origins.extend(ends.all());
                Ends::default()
            }
            "set" | "exit" => self.stop_following(ends, shell),
            _ if self.is_unfollowed(stage) => self.stop_following(ends, shell),
            _ => ends,
        }
    }

    fn is_unfollowed(&self, stage: &Stage) -> bool {
        let program = stage.program();
        let mut unfollowed = self.rules.words(WordList::Unfollowed).iter();
        stage.kind == Kind::Function
            || program.starts_with(['$', '`']) && !program.contains('/')
            || unfollowed.any(|name| name == program)
                && !is_listed(WordList::Plain, &stage.words, self.rules)
    }

    /// After a step that may end the shell with any status, or change how it runs the rest.
    fn stop_following(&mut self, ends: Ends, shell: &mut Shell) -> Ends {
        self.has_unfollowed = true;
        shell.is_followed = false;
        let origins = ends.clone().all();
        shell.exits.zero.extend(&origins);
        shell.exits.non_zero.extend(origins);
        ends
    }

    /// Adds steps to which no edge leads.
    fn only_list(&mut self, pipelines: &'s [Pipeline], place: Place<'s>) {
        self.list(pipelines, Vec::new(), &mut Shell::new(), place);
    }

    fn add_step(&mut self, stage: &'s Stage, entries: Vec<Origin>, place: Place<'s>) -> Ends {
        let to = self.steps.len();
        self.steps.push(Step { stage, place });
        self.edges
            .extend(entries.into_iter().map(|from| Edge { from, to }));
        Ends {
            zero: vec![origin(to, true)],
            non_zero: vec![origin(to, false)],
        }
    }
}

fn origin(index: usize, has_succeeded: bool) -> Origin {
    Origin::Step {
        index,
        has_succeeded,
    }
}
