//! One run of a command: what its exit code and its output show of each of its members.

use toolfold_rules::{Reads, Rules, Text, WordList};

use super::command::Script;
use super::evidence::{Judge, shows_failed_check};
use super::flow::Flow;
use super::operands::Operands;
use super::output::lines;
use super::part::{Part, Source, Work, parts};
use super::paths::{Edge, Exit, Origin, Possible, keep_agreeing, possible};
use super::read_only::{all_only_read, program, reading};
use super::signs;
use super::step::Position;
use super::syntax::{Pipeline, Stage, total};
use crate::model::Evidence;

/// Each sign is held against each step and its words, so a longer script is not taken apart.
const MOST_STEPS: usize = 200;
const MOST_WORDS: usize = 2000;

#[derive(Debug)]
pub(crate) struct Member {
    pub work: Work,
    pub operands: Option<Operands>,
    /// Whether it did what its bucket's phrases say.
    pub evidence: Evidence,
}

#[derive(Default)]
pub(crate) struct Judgement {
    /// In order. Empty where no member says anything.
    pub members: Vec<Member>,
    /// The output shows that tests, a build or checks failed, and the exit code allows it.
    pub has_failed_check: bool,
}

pub(crate) struct Run<'s> {
    script: &'s [Pipeline],
    judge: Judge<'s>,
    flow: Flow<'s>,
    parts: Vec<Part<'s>>,
    /// The shell itself stopped at an error.
    gave_up: Source,
}

impl<'s> Run<'s> {
    /// `output` is `None` where the transcript has none.
    pub fn new(Script(script): &'s Script, output: Option<&'s str>, rules: &'s Rules) -> Self {
        let words = |stage: &Stage| stage.words.len() + stage.redirections.files.len();
        let script = if total(script, |_| 1) > MOST_STEPS || total(script, words) > MOST_WORDS {
            &[]
        } else {
            &script[..]
        };
        let flow = Flow::of(script, rules);
        let (lines, are_all) = lines(output.unwrap_or_default());
        let mut parts = parts(&flow.steps, &lines, rules);
        let has_bucket = parts
            .iter()
            .any(|part| matches!(part.work, Work::Bucket(_)));
        let shows = |list| {
            let has = |words: &Text| lines.iter().any(|line| line.text.contains(&**words));
            has_bucket && rules.words(list).iter().any(has)
        };
        Self {
            script,
            judge: Judge {
                rules,
                output,
                is_output_whole: output.is_some() && are_all,
                shows_trouble: shows(WordList::Trouble),
                shows_nothing_done: shows(WordList::NothingDone),
            },
            gave_up: signs::find(&mut parts, &lines, rules),
            flow,
            parts,
        }
    }

    /// Whether the output shows a failure that exit code 0 would rule out.
    pub fn contradicts_zero(&self) -> bool {
        let has_failed = |part: &&Part<'_>| {
            part.signs
                .error()
                .max(part.signs.inner_missing)
                .is_of_this_run()
                || shows_failed_check(part, self.judge.rules)
        };
        let failed: Vec<_> = self.parts.iter().filter(has_failed).collect();
        if self.gave_up.is_of_this_run() {
            return true;
        }
        if failed.is_empty() {
            return false;
        }
        let steps = possible(&self.edges_by_exit(Exit::Zero), self.flow.steps.len());
        failed
            .iter()
            .any(|part| steps[part.step].succeeded() == Evidence::Happened)
    }

    /// Whether exit code 1 says "no", and not "I failed".
    pub fn is_exit_one_an_answer(&self) -> bool {
        let (programs, steps) = (&self.judge.rules.programs, &self.flow.steps);
        let Some((last, _)) = steps
            .last()
            .and_then(|last| program(&last.stage.words, programs))
        else {
            return false;
        };
        // `grep -c` prints a 0.
        let is_blank = matches!(self.judge.output.unwrap_or_default().trim(), "" | "0");
        let answers = last.answers && all_only_read(self.script, programs)
            || last.reads == Reads::Pattern && is_blank;
        let has_error = |part: &Part<'_>| {
            part.signs.error()
                >= if part.work == Work::Silent {
                    Source::Quoted
                } else {
                    Source::Shared
                }
        };
        // Before `&&`, or under `set -e`, another step may be the one that exited.
        let is_other_exit = |edge: &Edge| match edge.from {
            Origin::Step { index, .. } if edge.to == steps.len() && index + 1 < steps.len() => {
                let stage = steps[index].stage;
                stage.program() != "cd" && reading(stage, programs, None).is_none()
            }
            _ => false,
        };
        answers
            && !self.gave_up.is_of_this_run()
            && !self.parts.iter().any(has_error)
            && !self.edges_by_exit(Exit::NonZero).iter().any(is_other_exit)
    }

    pub fn judge(&self, exit: Exit) -> Judgement {
        let steps = self.possible_steps(exit);
        let mut has_failed_check = false;
        let (mut told, mut operands) = (Vec::new(), Vec::new());
        for part in &self.parts {
            let mut step = match part.place.position {
                Position::Followed => steps[part.step],
                _ => Possible::ANYTHING,
            };
            // A later target is made only once the earlier ones have been.
            step.skip |= part.is_later_target && step.failure && !part.signs.done.is_own();
            has_failed_check |= step.failure && shows_failed_check(part, self.judge.rules);
            let was_not_needed = part.place.is_alternative && step.ran() == Evidence::DidNotHappen;
            if part.work == Work::Silent || was_not_needed || self.is_beside_its_bucket(part) {
                continue;
            }
            let evidence = match exit {
                Exit::Unfinished if part.is_followed => step.ran(),
                _ => self.judge.evidence(part, step, exit),
            };
            // A sign of success may be that of only one of its operands.
            let is_partly_shown =
                evidence == Evidence::Happened && step.failure && exit != Exit::Unfinished;
            operands.push(match &part.operands {
                Some(several) if several.all.len() > 1 && is_partly_shown => {
                    Some(Operands::unknown())
                }
                operands => operands.clone(),
            });
            told.push((part, evidence));
        }
        // A cancelled command did not get to its end, however far it got.
        if let (Exit::Cancelled, Some((last, evidence))) = (exit, told.last_mut())
            && last.is_followed
            && (*evidence == Evidence::Unknown || last.only_runs)
        {
            *evidence = Evidence::DidNotHappen;
        }
        let member = |(&(part, evidence), operands): (&(&Part<'_>, Evidence), _)| Member {
            work: part.work.clone(),
            operands,
            evidence: match evidence {
                Evidence::DidNotHappen if self.may_be_done_by_another(part, &told) => {
                    Evidence::Unknown
                }
                evidence => evidence,
            },
        };
        Judgement {
            members: told.iter().zip(operands).map(member).collect(),
            has_failed_check,
        }
    }

    fn is_beside_its_bucket(&self, part: &Part<'_>) -> bool {
        let is_main = |bucket| {
            self.parts
                .iter()
                .any(|other| other.work == Work::Bucket(bucket))
        };
        matches!(part.work, Work::Companion(bucket) if is_main(bucket))
    }

    /// An attempt would deny what another part may have done.
    fn may_be_done_by_another(&self, part: &Part<'_>, told: &[(&Part<'_>, Evidence)]) -> bool {
        let is_twin = |(other, evidence): &(&Part<'_>, Evidence)| {
            other.work == part.work && *evidence == Evidence::Unknown
        };
        matches!(part.work, Work::Bucket(_))
            && (self.flow.has_unfollowed || told.iter().any(is_twin))
    }

    fn edges_by_exit(&self, exit: Exit) -> Vec<Edge> {
        let mut edges = self.flow.edges(exit);
        keep_agreeing(&mut edges, &vec![Possible::ANYTHING; self.flow.steps.len()]);
        edges
    }

    fn possible_steps(&self, exit: Exit) -> Vec<Possible> {
        let mut seen = vec![Possible::ANYTHING; self.flow.steps.len()];
        for part in self.parts.iter().filter(|part| part.is_followed) {
            self.judge.narrow(&mut seen[part.step], part, exit);
        }
        let gave_up = self.gave_up
            >= if exit == Exit::Zero {
                Source::Shared
            } else {
                Source::Quoted
            };
        if gave_up || matches!(exit, Exit::MayNotHaveBegun | Exit::Cancelled) {
            return seen;
        }
        let mut edges = self.flow.edges(exit);
        keep_agreeing(&mut edges, &seen);
        // Where the signs contradict the exit code, that holds.
        if edges.is_empty() {
            edges = self.edges_by_exit(exit);
        }
        if edges.is_empty() {
            return vec![Possible::ANYTHING; seen.len()];
        }
        possible(&edges, seen.len())
    }
}
