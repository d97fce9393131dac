//! Which cards an item shows.

use super::canvas::Painter;
use crate::cards::clean::{LongTexts, clean};
use crate::cards::{Body, Card, Kind};
use crate::summary::facts::BlockFacts;
use crate::terminal::item::Slot;
use crate::terminal::row::{Part, Row};
use crate::terminal::view::Mode;
use crate::{Block, GroupKey, Status};

impl Painter<'_> {
    pub(in crate::terminal) fn item(mut self, slot: Slot) -> Vec<Row> {
        let freed = self.view.transcript.folded[self.index].freed;
        match slot {
            Slot::Prompt if freed == 0 => {
                if let Some((prompt, maker)) = self
                    .turn
                    .prompt
                    .as_deref()
                    .zip(self.view.card_maker(self.index))
                {
                    self.card(
                        &clean(maker.prompt(prompt), self.view.language(), LongTexts::Later),
                        None,
                    );
                }
            }
            Slot::Block { position, piece } if position >= freed => {
                self.block(position, piece);
                return self.rows;
            }
            Slot::End => self.ending(),
            Slot::Prompt | Slot::Block { .. } => {}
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
        let Some(card) = self.view.card_to_paint(turn, block) else {
            return;
        };
        let paragraphs = self.view.layouts[turn].paragraphs.get(&position);
        match self.view.reply_source(turn, &card).zip(paragraphs) {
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
        self.part = None;
        match card.kind {
            Kind::Call => {
                let outer =
                    std::mem::replace(&mut self.is_asking, card.state == Some(Status::Waiting));
                self.call(card, part);
                self.is_asking = outer;
            }
            Kind::Thinking => self.thinking(card),
            Kind::Prompt | Kind::Reply | Kind::Notice => self.passage(card, part),
        }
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
            Part::Run { block, .. } => Some(
                self.run_line(self.view.layouts[self.index].stretches.at(block)?)
                    .to_string(),
            ),
            Part::Group { turn, block } => Some(
                self.view
                    .transcript
                    .summary(GroupKey { turn, block })?
                    .to_string(),
            ),
            Part::File { ref path, .. } => Some(path.clone()),
            Part::Status { .. } => Some(
                self.status(self.turn.ending.error.as_deref().unwrap_or_default())
                    .to_string(),
            ),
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
