//! The lines that stand for several blocks: a merged read-only run, and a group's folded line.

use super::canvas::{Canvas, INDENT, lead};
use crate::cards::Card;
use crate::terminal::navigate::Folding;
use crate::terminal::row::{Part, Region};
use crate::text::width::width;
use crate::{Bucket, Fit, GroupKey, Line, Role, Status, Summary};

impl<'v> Canvas<'v> {
    pub(super) fn folding_card(&self, part: &Part) -> Option<Card<'v>> {
        match *part {
            Part::Run { turn, block } => Some(
                self.view
                    .run_card(turn, self.view.layouts[turn].stretches.at(block)?),
            ),
            Part::Group { turn, block } => Some(self.view.group_card(
                turn,
                &self.view.transcript.summary(GroupKey { turn, block })?,
            )),
            _ => None,
        }
    }

    pub(super) fn folding(&mut self, Folding { part, .. }: &Folding) {
        if let Some(card) = self.folding_card(part) {
            self.card(&self.view.clean_to_paint(card), Some(part.clone()));
        }
    }

    pub(super) fn run(&mut self, card: &Card<'_>) {
        self.hang_spans(&mut Line::blank(INDENT), &card.title);
        let run = card
            .block
            .and_then(|block| self.view.layouts[self.index].stretches.at(block));
        if card.state == Some(Status::Running)
            && !self.is_open()
            && let Some(latest) =
                run.and_then(|run| self.view.card_to_paint(self.index, run.last_call))
        {
            self.row(self.title_row(&self.result_lead(), &latest.title, &Line::default()));
        }
    }

    pub(super) fn group(&mut self, card: &Card<'_>) {
        let role = if card.state == Some(Status::Running) {
            Role::Running
        } else {
            Role::Muted
        };
        let lead = lead(role, &self.glyphs.folded[usize::from(self.is_open())]);
        let summary = card.block.and_then(|block| {
            self.view.transcript.summary(GroupKey {
                turn: self.index,
                block,
            })
        });
        // A title that the hook has changed has no notes or badge to keep.
        let Some(summary) =
            summary.filter(|summary| summary.line().as_str() == card.title.as_str())
        else {
            return self.hang_spans(&mut lead.clone(), &card.title);
        };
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
