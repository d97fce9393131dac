//! The lines that stand for several blocks: a merged read-only run, and a group's folded line.

use super::{INDENT, Painter, lead};
use crate::grammar::{Message, say};
use crate::terminal::layout::Run;
use crate::terminal::navigate::Folding;
use crate::terminal::wrap::Break;
use crate::terminal::{Part, Region, time};
use crate::text::width::width;
use crate::{Bucket, Fit, GroupKey, Line, Role};

type Wording = fn(u64) -> Message<'static>;

/// Past and progressive, by `Noun`.
const WORDINGS: [[Wording; 2]; 4] = [
    [say::run_patterns_past, say::run_patterns_progressive],
    [say::run_files_past, say::run_files_progressive],
    [say::run_directories_past, say::run_directories_progressive],
    [say::run_commands_past, say::run_commands_progressive],
];

impl Painter<'_> {
    pub(super) fn folding(&mut self, Folding { blocks, part }: Folding, is_open: bool) {
        let run = self.layout.run_at(blocks.start).filter(|_| matches!(part, Part::Run { .. }));
        self.part = Some(part);
        let Some(run) = run else { return self.group(blocks.start, is_open) };
        let (line, is_live) = self.run_line(run);
        self.hang(&Line::blank(INDENT), &line, Break::Words);
        if let Some(title) = self.title_at(run.last_call).filter(|_| is_live && !is_open) {
            self.row(self.title_row(self.result_lead(), &title, &Line::default()));
        }
    }

    /// A run's line, and whether the run is the live end of its turn.
    pub(super) fn run_line(&self, run: Run) -> (Line, bool) {
        let language = self.language;
        let is_live = self.turn.active
            && self.layout.stretch_at(run.start).is_some_and(|stretch| stretch.end == self.turn.blocks.len());
        let role = if is_live { Role::Phrase } else { Role::Muted };
        let mut line = Line::default();
        if let Some(thought) = run.thought.filter(|_| !is_live) {
            language.say(&mut line, role, say::thought_for(&time::whole(thought, language)));
        }
        for (count, wordings) in run.counts.into_iter().zip(WORDINGS).filter(|&(count, _)| count > 0) {
            if line.len() > 0 {
                language.say(&mut line, role, say::line_separator());
            }
            language.say(&mut line, role, wordings[usize::from(is_live)](count));
        }
        if is_live {
            language.say(&mut line, role, say::line_ellipsis());
        }
        language.capitalize(&mut line);
        (line, is_live)
    }

    fn group(&mut self, block: usize, is_open: bool) {
        let turn = self.index;
        let Some(summary) = self.view.transcript.summary(GroupKey { turn, block }) else { return };
        let lead = lead(
            if summary.is_live() { Role::Running } else { Role::Muted },
            &self.glyphs.folded[usize::from(is_open)],
        );
        let line = lead.clone().then_line(&summary.fit(self.width.saturating_sub(lead.width()), Fit::End));
        let changes = [Bucket::Create, Bucket::Edit, Bucket::Delete].map(Bucket::name);
        let mut names: Vec<_> = summary
            .phrases()
            .iter()
            .flat_map(|phrase| phrase.names.iter().map(move |name| (phrase, name)))
            .collect();
        let mut regions = Vec::new();
        for (_, bytes) in line.ranges().filter(|(role, _)| *role == Role::Target) {
            let (before, text) = (&line.as_str()[..bytes.start], &line.as_str()[bytes]);
            // The last name may be cut short.
            let Some(at) = names.iter().position(|(_, name)| name.shown.starts_with(text)) else { continue };
            let (phrase, name) = names.remove(at);
            let path = name.file.as_deref().filter(|_| changes.contains(&phrase.bucket())).map(str::to_owned);
            let columns = width(before)..width(before) + width(text);
            regions.extend(path.map(|path| Region { columns, part: Part::File { turn, path } }));
        }
        self.row(line);
        self.rows.last_mut().into_iter().for_each(|row| drop(row.regions.splice(..0, regions.drain(..))));
    }
}
