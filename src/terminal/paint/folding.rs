//! The lines that stand for several blocks: a merged read-only run, and a group's folded line.

use super::canvas::{INDENT, Painter, lead};
use crate::grammar::{Message, say};
use crate::terminal::navigate::Folding;
use crate::terminal::row::{Part, Region};
use crate::terminal::stretches::Stretch;
use crate::text::width::width;
use crate::{Bucket, Fit, GroupKey, Line, Role, Summary};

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

impl Painter<'_> {
    pub(super) fn folding(&mut self, Folding { blocks, part }: &Folding) {
        self.part = Some(part.clone());
        let stretch = self.view.layouts[self.index].stretches.at(blocks.start);
        let Some(run) = stretch.filter(|_| matches!(part, Part::Run { .. })) else {
            return self.group(blocks.start);
        };
        self.hang(&Line::blank(INDENT), &self.run_line(run));
        if self.is_live(run)
            && !self.is_open()
            && let Some(latest) = self.view.card_to_paint(self.index, run.last_call)
        {
            self.row(self.title_row(&self.result_lead(), &latest.title, &Line::default()));
        }
    }

    fn is_live(&self, run: &Stretch) -> bool {
        self.turn.active && run.blocks.end == self.turn.blocks.len()
    }

    pub(super) fn run_line(&self, run: &Stretch) -> Line {
        let (words, is_live) = (self.words, self.is_live(run));
        let role = if is_live { Role::Phrase } else { Role::Muted };
        let mut line = Line::default();
        if let Some(thought) = run.thought.filter(|_| !is_live) {
            words.say(&mut line, role, say::thought_for(&words.duration(thought)));
        }
        let tally = self.view.layouts[self.index].stretches.tally(run);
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

    fn group(&mut self, block: usize) {
        let Some(summary) = self.view.transcript.summary(GroupKey {
            turn: self.index,
            block,
        }) else {
            return;
        };
        let role = if summary.is_live() {
            Role::Running
        } else {
            Role::Muted
        };
        let lead = lead(role, &self.glyphs.folded[usize::from(self.is_open())]);
        let line = lead
            .clone()
            .then_line(&summary.fit(self.width.saturating_sub(lead.width()), Fit::End));
        let files = self.file_regions(&summary, &line);
        self.row(line);
        if let Some(row) = self.rows.last_mut() {
            row.regions.splice(..0, files);
        }
    }

    /// Where a line names the files that its group changed.
    fn file_regions(&self, summary: &Summary, line: &Line) -> Vec<Region> {
        let changes = [Bucket::Create, Bucket::Edit, Bucket::Delete].map(Bucket::name);
        let mut names = Vec::new();
        for phrase in summary.phrases() {
            let is_change =
                changes.contains(&phrase.bucket()) && phrase.tense() != crate::Tense::Attempt;
            names.extend(
                phrase
                    .names
                    .iter()
                    .map(|name| (&name.shown, name.file.as_deref().filter(|_| is_change))),
            );
        }
        let mut regions = Vec::new();
        for (_, bytes) in line.ranges().filter(|(role, _)| *role == Role::Target) {
            let (before, text) = (&line.as_str()[..bytes.start], &line.as_str()[bytes]);
            // The last name may be cut short.
            let Some(at) = names.iter().position(|(shown, _)| shown.starts_with(text)) else {
                continue;
            };
            if let (_, Some(path)) = names.remove(at) {
                let part = Part::File {
                    turn: self.index,
                    path: path.to_owned(),
                };
                regions.push(Region {
                    columns: width(before)..width(before) + width(text),
                    part,
                });
            }
        }
        regions
    }
}
