//! What the widgets show of cards apart from their items: a file's changes, and a call to approve.

use super::canvas::Canvas;
use super::diff::source_lines;
use crate::cards::clean::clean_diff;
use crate::cards::diff::of_content;
use crate::cards::{Body, Card, Diff};
use crate::grammar::say;
use crate::summary::writes::Content;
use crate::terminal::row::Row;
use crate::text::path;
use crate::{Line, Op, Role, Status};

const MOST_LINES: usize = 120;
const MOST_BYTES: usize = 32 * 1024;

impl Canvas<'_> {
    /// Every recorded change to one file in this turn, in order.
    pub(crate) fn review(mut self, key: &str) -> Vec<Row> {
        let is_file = |path: &str| path::key(path, self.turn.cwd.as_deref()) == key;
        let mut diffs = Vec::new();
        for position in 0..self.turn.blocks.len() {
            if let Some(card) = self.view.raw_card(self.index, position) {
                add_diffs(card, &mut diffs);
            }
            diffs.retain(|diff| is_file(&diff.path));
        }
        if diffs.is_empty() {
            let total = self
                .turn
                .ending
                .files
                .iter()
                .find(|file| is_file(&file.path));
            let content = total
                .and_then(|file| file.diff.as_deref())
                .map_or(Content::Unknown, |diff| Content::Unified(diff.into()));
            diffs.push(of_content(&content, Op::Modify, self.view.language()));
        }
        for (index, diff) in diffs.iter_mut().enumerate() {
            clean_diff(diff, self.view.language().secrets());
            if index > 0 {
                self.row(Line::default());
                self.cut_row(&self.say(Role::Title, say::review_next_edit()));
            }
            self.reviewed_diff(diff);
        }
        self.rows
    }

    fn reviewed_diff(&mut self, diff: &Diff) {
        let (mut count, mut bytes) = (0, 0);
        for line in diff.lines.iter().take(MOST_LINES) {
            bytes += line.text.len();
            count += usize::from(bytes <= MOST_BYTES);
        }
        let (shown, left_out) = diff.lines.split_at(count);
        let margin = &mut Line::default();
        if !diff.note.is_empty() {
            self.hang_spans(margin, &diff.note);
        }
        self.whole_lines(margin, shown, &diff.path);
        self.remainder(margin, source_lines(left_out));
    }

    /// A call in full, with none of it cut. `path` leads to it through the blocks of sub-agents.
    pub(crate) fn for_approval(mut self, path: &[usize]) -> Option<Vec<Row>> {
        let (&first, inner) = path.split_first()?;
        let mut card = self.view.card_to_paint(self.index, first)?;
        for &position in inner {
            card = children(card)
                .into_iter()
                .find(|child| child.block == Some(position))?;
        }
        // The question below says that it waits.
        card.body.pop_if(|last| {
            matches!(last, Body::Note { .. }) && card.state == Some(Status::Waiting)
        });

        self.card(&card, None);
        Some(self.rows)
    }
}

fn children(card: Card<'_>) -> Vec<Card<'_>> {
    let mut children = Vec::new();
    for body in card.body {
        if let Body::Agent { cards, .. } = body {
            children.extend(cards);
        }
    }
    children
}

fn add_diffs(card: Card<'_>, diffs: &mut Vec<Diff>) {
    for body in card.body {
        match body {
            Body::Diff(diff) if card.state == Some(Status::Succeeded) => diffs.push(diff),
            Body::Agent { cards, .. } => {
                for child in cards {
                    add_diffs(child, diffs);
                }
            }
            _ => {}
        }
    }
}
