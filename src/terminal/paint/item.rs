//! Which cards an item shows.

use super::canvas::Canvas;
use super::painter::{Painter, Standard};
use crate::cards::{Body, Card, Kind};
use crate::summary::facts::BlockFacts;
use crate::terminal::item::Slot;
use crate::terminal::row::{Part, Row};
use crate::terminal::view::Mode;
use crate::{Block, Status};

impl Canvas<'_> {
    pub(in crate::terminal) fn item(mut self, slot: Slot) -> Vec<Row> {
        let folded = &self.view.transcript.folded[self.index];
        match slot {
            Slot::Prompt => {
                if let Some((prompt, maker)) = self
                    .turn
                    .prompt
                    .as_deref()
                    .zip(self.view.card_maker(self.index))
                {
                    self.card(&self.view.clean_to_paint(maker.prompt(prompt)), None);
                }
            }
            Slot::Block { position, piece } if !folded.is_freed(position) => {
                self.block(position, piece);
                return self.rows;
            }
            Slot::End if !self.turn.active => {
                let card = self.view.clean_to_paint(self.view.ending_card(self.index));
                self.card(&card, Some(Part::Status { turn: self.index }));
            }
            Slot::Block { .. } | Slot::End => {}
        }
        self.end_paragraph();
        self.rows
    }

    fn block(&mut self, position: usize, piece: usize) {
        let (turn, block) = (self.index, position);
        let mut is_in_run = false;
        if let Some(folding) = self.view.fold_at(turn, position, self.mode) {
            if folding.blocks.start == position {
                self.folding(&folding);
                self.end_paragraph();
            }
            if !self.view.is_expanded(&folding.part) {
                return;
            }
            is_in_run = matches!(folding.part, Part::Run { .. });
        }
        // A run's line has the time of its thinking.
        if matches!(self.turn.blocks.get(position), Some(Block::Thinking(_)))
            && (is_in_run || self.is_needless_thought(position))
        {
            return;
        }
        let Some(raw_card) = self.view.raw_card(turn, block) else {
            return;
        };
        let source = self.view.reply_source(turn, &raw_card);
        let card = self.view.clean_to_paint(raw_card);
        let paragraphs = self.view.layouts[turn].paragraphs.get(&position);
        match source.zip(paragraphs) {
            Some((source, paragraphs)) => self.reply_piece(&card, paragraphs, piece, source),
            None if piece == 0 => {
                self.card(&card, Some(Part::Result { turn, block }));
                self.end_paragraph();
            }
            None => {}
        }
    }

    /// `part` is what its body belongs to.
    pub(super) fn card(&mut self, card: &Card<'_>, part: Option<Part>) {
        self.part = match (card.kind, part) {
            (Kind::Reply, Some(Part::Result { turn, block })) => Some(Part::Reply { turn, block }),
            (Kind::Prompt | Kind::Reply | Kind::Notice | Kind::Thinking, _) => None,
            (_, part) => part,
        };
        let outer = std::mem::replace(&mut self.is_asking, card.state == Some(Status::Waiting));
        match &self.view.painter {
            Some(painter) => painter.0.paint(card, self),
            None => Standard.paint(card, self),
        }
        self.is_asking = outer;
    }

    /// Whether a later title speaks for this thinking too, or its own would say nothing.
    fn is_needless_thought(&self, position: usize) -> bool {
        let facts = &self.view.transcript.folded[self.index].blocks;
        let next = (position + 1..facts.len()).find(|&later| facts[later] != BlockFacts::Blank);
        let is_blank =
            |block: &Block<'_>| matches!(block, Block::Thinking(thinking) if thinking.is_blank());
        match next.map(|next| &self.turn.blocks[next]) {
            Some(next) if self.mode == Mode::Detail => {
                is_blank(&self.turn.blocks[position]) && is_blank(next)
            }
            Some(Block::Thinking(_)) => true,
            Some(Block::Call(_)) => {
                let mut pause = (0..=position).rev().take_while(|&at| {
                    matches!(facts[at], BlockFacts::Thinking | BlockFacts::Blank)
                });
                pause.all(|at| !matches!(&self.turn.blocks[at], Block::Thinking(thinking) if thinking.duration.is_some()))
            }
            _ => false,
        }
    }

    pub(in crate::terminal) fn text_to_copy(&self, part: &Part) -> Option<String> {
        let card = |block| self.view.raw_card(self.index, block);
        match *part {
            Part::Title { block, .. } => Some(card(block)?.title_to_copy()),
            Part::Result { block, .. } | Part::Reply { block, .. } => {
                Some(card(block)?.body_to_copy())
            }
            Part::Nested {
                block, ref path, ..
            } => Some(nested(&card(block)?, path)?.body_to_copy()),
            Part::Run { .. } | Part::Group { .. } => {
                Some(self.folding_card(part)?.title.to_string())
            }
            Part::File { ref path, .. } => Some(path.clone()),
            Part::Status { turn } => Some(self.view.ending_card(turn).title.to_string()),
        }
    }
}

fn nested<'c>(card: &'c Card<'c>, path: &[usize]) -> Option<&'c Card<'c>> {
    let Some((&first, rest)) = path.split_first() else {
        return Some(card);
    };
    card.body.iter().find_map(|body| match body {
        Body::Agent { cards, .. } => nested(cards.get(first)?, rest),
        _ => None,
    })
}
