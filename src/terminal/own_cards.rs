//! The cards that stand for no one block: a merged run, a folded line, and the end of a turn.

use std::time::SystemTime;

use toolfold_rules::Class;

use super::stretches::Stretch;
use super::time;
use super::view::View;
use crate::cards::{Body, Card, Kind, Step};
use crate::grammar::{Message, say};
use crate::shell::{Exit, Run, Work};
use crate::summary::act::ActKind;
use crate::summary::arguments::Arguments;
use crate::summary::facts::Facts;
use crate::text::path;
use crate::{Block, Bucket, Line, Passage, Role, Status, Summary};

/// The calls whose steps a run's card lists. A frame must not pay for all of a long run.
const MOST_CALLS: usize = 100;

type Counted = fn(u64) -> Message<'static>;

/// What a run counts, in the order in which it names them, with the past and the progressive words.
const RUN_PHRASES: [(Bucket, Counted, Counted); 4] = [
    (
        Bucket::Search,
        say::run_patterns_past,
        say::run_patterns_progressive,
    ),
    (
        Bucket::Read,
        say::run_files_past,
        say::run_files_progressive,
    ),
    (
        Bucket::List,
        say::run_directories_past,
        say::run_directories_progressive,
    ),
    (
        Bucket::Command,
        say::run_commands_past,
        say::run_commands_progressive,
    ),
];

impl View {
    fn hooked<'v>(&'v self, turn: usize, card: Card<'v>) -> Card<'v> {
        match self.card_maker(turn) {
            Some(maker) => maker.hooked(card, &Block::Text(Passage::new(""))),
            None => card,
        }
    }

    pub(super) fn run_card(&self, turn: usize, run: &Stretch) -> Card<'_> {
        let own = &self.transcript.turns()[turn];
        let is_live = own.active && run.blocks.end == own.blocks.len();
        let card = Card {
            kind: Kind::Run,
            block: Some(run.blocks.start),
            state: Some(if is_live {
                Status::Running
            } else {
                Status::Succeeded
            }),
            title: self.run_line(turn, run, is_live),
            // The standard painter shows no steps.
            body: if self.has_host_code() {
                vec![self.steps(turn, run)]
            } else {
                Vec::new()
            },
            ..Card::default()
        };
        self.hooked(turn, card)
    }

    fn run_line(&self, turn: usize, run: &Stretch, is_live: bool) -> Line {
        let words = &self.language().words;
        let role = if is_live { Role::Phrase } else { Role::Muted };
        let mut line = Line::default();
        if let Some(thought) = run.thought.filter(|_| !is_live) {
            words.say(&mut line, role, say::thought_for(&words.duration(thought)));
        }
        let tally = self.layouts[turn].stretches.tally(run);
        let mut phrases = Vec::new();
        for (bucket, past, progressive) in RUN_PHRASES {
            if let Some(count) = tally.count(bucket as usize) {
                let phrase = if is_live { progressive } else { past };
                phrases.push(phrase(count));
            }
        }
        for (index, phrase) in phrases.iter().enumerate() {
            if !line.is_empty() {
                let is_last = index + 1 == phrases.len();
                let separator = if is_last {
                    say::line_last_separator()
                } else {
                    say::line_separator()
                };
                words.say(&mut line, role, separator);
            }
            words.say(&mut line, role, *phrase);
        }
        if is_live {
            words.say(&mut line, role, say::line_ellipsis());
        }
        words.capitalize(&mut line);
        line
    }

    fn steps(&self, turn: usize, run: &Stretch) -> Body<'static> {
        let own = &self.transcript.turns()[turn];
        let stretches = &self.layouts[turn].stretches;
        let latest: Vec<_> = run
            .blocks
            .clone()
            .rev()
            .filter_map(|position| stretches.call_at(position))
            .take(MOST_CALLS)
            .collect();
        let mut steps = Vec::new();
        for facts in latest.iter().rev() {
            for act in &facts.acts {
                let ActKind::Plain { bucket, .. } = act.kind else {
                    continue;
                };
                let kind = Bucket::ALL.get(bucket).copied().unwrap_or(Bucket::Other);
                let target = match &act.target {
                    Some(file) => path::shown(file.spelling(), own.cwd.as_deref()),
                    None => self.subject(turn, facts.position, kind).unwrap_or_default(),
                };
                steps.push(Step { kind, target });
            }
        }
        Body::Steps {
            steps,
            earlier_calls: run.calls() - latest.len(),
        }
    }

    /// A search's pattern, or else the command.
    fn subject(&self, turn: usize, position: usize, kind: Bucket) -> Option<String> {
        let facts: &Facts = self.transcript.folded[turn].blocks[position].call()?;
        if facts.class != Class::Bucket(Bucket::Command as usize) {
            return Some(facts.acts.first()?.target.as_ref()?.spelling().to_owned());
        }
        let arguments = Arguments::new(
            self.transcript.turns()[turn].blocks[position].as_call()?,
            self.language(),
        );
        let command = arguments.command()?;
        let script = command.script();
        let members = Run::new(&script, None, self.language().rules())
            .judge(Exit::Zero)
            .members;
        let pattern = members.into_iter().find_map(|member| match member.work {
            Work::Search(pattern) if kind == Bucket::Search => pattern,
            _ => None,
        });
        Some(pattern.unwrap_or_else(|| command.typed()))
    }

    pub(super) fn group_card(&self, turn: usize, summary: &Summary) -> Card<'_> {
        let card = Card {
            kind: Kind::Group,
            block: Some(summary.blocks().start),
            state: Some(if summary.is_live() {
                Status::Running
            } else {
                Status::Succeeded
            }),
            title: summary.line().clone(),
            ..Card::default()
        };
        self.hooked(turn, card)
    }

    pub(super) fn ending_card(&self, turn: usize) -> Card<'_> {
        let ended_at = self.transcript.turns()[turn].ending.at;
        let time = ended_at.map(|at| self.time_of_day(at));
        let mut card =
            self.transcript
                .ending_card(turn, self.appearance.agent.as_deref(), time.as_deref());
        if !self.appearance.shows_status {
            card.title.clear();
        }
        if !self.appearance.shows_changed_files {
            card.body.clear();
        }
        self.hooked(turn, card)
    }

    pub(super) fn time_of_day(&self, at: SystemTime) -> String {
        time::of_day(at, self.appearance.offset_at(at), &self.language().words)
    }
}
