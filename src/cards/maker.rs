//! Makes the card of any block.

use std::time::{Duration, SystemTime};

use super::call::CallCard;
use super::card::{Body, Card, Kind, Preview};
use super::clean::{Cleaning, clean};
use super::sub_agent::SubAgent;
use crate::grammar::say;
use crate::model::time::{between, sum};
use crate::summary::arguments::Arguments;
use crate::summary::facts::{BlockFacts, Facts};
use crate::summary::history::History;
use crate::{
    Block, Call, Cancellation, Language, Level, Line, Notice, Options, Outcome, Passage, Role,
    Status, Topic, Transcript, Turn,
};

/// A longer text of a compaction is its summary, which only the detail view shows.
const LONGEST_REMARK: usize = 80;

pub(crate) type Hook = dyn Fn(&mut Card<'_>, &Block<'_>, &Language) + Send + Sync;

/// For the blocks of one turn, or of one sub-agent. Its cards have the transcript's own text, not yet cleaned.
#[derive(Clone, Copy)]
pub(crate) struct CardMaker<'a, 'm> {
    blocks: &'a [Block<'a>],
    options: &'a Options,
    turn: &'m Turn<'m>,
    facts: &'m [BlockFacts],
    history: &'m History,
    pub now: Option<SystemTime>,
    pub hook: Option<&'m Hook>,
}

impl Transcript {
    /// The card of a block; `None` if there is no such block, or it is blank text. Needs the feature `cards`.
    pub fn card(&self, turn: usize, block: usize) -> Option<Card<'_>> {
        let card = self.raw_card(turn, block)?;
        Some(clean(card, &self.options.language, Cleaning::Whole))
    }

    /// The cards of a turn: its prompt's, and then its blocks'. Needs the feature `cards`.
    pub fn cards(&self, turn: usize) -> Vec<Card<'_>> {
        self.cleaned_cards(turn, Cleaning::Whole)
    }

    pub(crate) fn cleaned_cards(&self, turn: usize, cleaning: Cleaning) -> Vec<Card<'_>> {
        let Some(own) = self.turns().get(turn) else {
            return Vec::new();
        };
        let blocks = (0..own.blocks.len()).filter_map(|block| self.raw_card(turn, block));
        let cards = own.prompt.as_deref().map(prompt).into_iter().chain(blocks);
        cards
            .map(|card| clean(card, &self.options.language, cleaning))
            .collect()
    }

    fn raw_card(&self, turn: usize, block: usize) -> Option<Card<'_>> {
        self.card_maker(turn)?
            .card(block, self.call_number(turn, block))
    }

    pub(crate) fn call_number(&self, turn: usize, block: usize) -> Option<u64> {
        let folded = self.folded.get(turn)?;
        folded
            .blocks
            .get(block)?
            .call()
            .map(|_| folded.number(block))
    }

    pub(crate) fn card_maker(&self, turn: usize) -> Option<CardMaker<'_, '_>> {
        let (turn, folded) = self.turns().get(turn).zip(self.folded.get(turn))?;
        let (facts, history) = (&folded.blocks[..], &folded.fold.history);
        Some(CardMaker {
            blocks: &turn.blocks,
            options: &self.options,
            turn,
            facts,
            history,
            now: None,
            hook: None,
        })
    }
}

impl<'a> CardMaker<'a, '_> {
    pub fn card(self, position: usize, number: Option<u64>) -> Option<Card<'a>> {
        let block = self.blocks.get(position)?;
        let card = match block {
            Block::Call(call) => {
                let mut card = self.call(call, self.facts.get(position)?.call()?);
                // A sub-agent's calls have no number, and no record of how their own turn ended.
                if number.is_some()
                    && card.state == Some(Status::Cancelled)
                    && self.is_interrupted_at(position)
                {
                    card.cancellation.get_or_insert(Cancellation::Interrupted);
                }
                card
            }
            Block::Text(text) if text.is_blank() => return None,
            Block::Text(text) => {
                let body = vec![Body::Markdown {
                    text: self.text_so_far(text, position).into(),
                }];
                Card {
                    kind: Kind::Reply,
                    body,
                    started_at: text.started_at,
                    duration: text.duration,
                    ..Card::default()
                }
            }
            Block::Thinking(thinking) => {
                self.thinking(thinking, position, self.earlier_thinking(position))
            }
            Block::Prompt(text) => Card {
                started_at: text.started_at,
                ..prompt(&text.text)
            },
            Block::Notice(one) => self.notice(one),
        };
        Some(self.hooked(
            Card {
                block: Some(position),
                number,
                ..card
            },
            block,
        ))
    }

    /// The card of the turn's own prompt.
    #[cfg(feature = "terminal")]
    pub fn prompt(self, text: &'a str) -> Card<'a> {
        self.hooked(prompt(text), &Block::Prompt(Passage::new(text)))
    }

    pub fn hooked(self, mut card: Card<'a>, block: &Block<'_>) -> Card<'a> {
        if let Some(hook) = self.hook {
            hook(&mut card, block, &self.options.language);
        }
        card
    }

    fn call(self, call: &'a Call<'a>, facts: &Facts) -> Card<'a> {
        let cwd = self.turn.cwd.as_deref();
        let arguments = Arguments::so_far(call, &self.options.language);
        let earlier = self.blocks[..facts.position].iter().zip(self.facts);
        let mut card = CallCard {
            arguments: &arguments,
            facts,
            cwd,
            history: self.history,
            now: self.now,
        }
        .card(earlier);
        if let Some(agent) = SubAgent::of(call, facts.status, cwd, self.options) {
            let maker = CardMaker {
                blocks: &call.children,
                turn: &agent.turn,
                facts: &agent.facts,
                history: &agent.fold.history,
                ..self
            };
            let cards = (0..call.children.len())
                .filter_map(|position| maker.card(position, None))
                .collect();
            let line = agent
                .fold
                .summary(0, &agent.turn, self.options)
                .line()
                .clone();
            card.body.insert(0, Body::Agent { line, cards });
        }
        card
    }

    /// Whether the user stopped the turn before the agent could say more.
    fn is_interrupted_at(self, position: usize) -> bool {
        let is_agents = |block: &Block<'_>| matches!(block, Block::Text(text) | Block::Thinking(text) if !text.is_blank());
        self.turn.ending.outcome == Outcome::Interrupted
            && !self.blocks[position..].iter().any(is_agents)
    }

    fn is_streaming(self, position: usize) -> bool {
        self.turn.active && position + 1 == self.blocks.len()
    }

    fn text_so_far(self, passage: &'a Passage<'a>, position: usize) -> &'a str {
        if self.is_streaming(position) {
            self.options
                .language
                .secrets()
                .without_unfinished(&passage.text)
        } else {
            &passage.text
        }
    }

    /// The time of the thinking right before a block, for which its title speaks too.
    fn earlier_thinking(self, position: usize) -> Option<Duration> {
        let mut total = None;
        for block in self.blocks[..position].iter().rev() {
            match block {
                Block::Thinking(earlier) => total = sum(total, earlier.duration),
                Block::Text(text) if text.is_blank() => {}
                _ => break,
            }
        }
        total
    }

    fn thinking(
        self,
        thinking: &'a Passage<'a>,
        position: usize,
        earlier: Option<Duration>,
    ) -> Card<'a> {
        let words = &self.options.language.words;
        let is_live = self.is_streaming(position);
        let so_far = between(thinking.started_at, self.now).filter(|_| is_live);
        let time = sum(earlier, so_far.or(thinking.duration)).map(|time| words.duration(time));
        let message = match (&time, is_live) {
            (Some(time), true) => say::thinking_for(time),
            (Some(time), false) => say::thought_for(time),
            (None, true) => say::line_thinking(),
            (None, false) => say::line_thought(),
        };
        let mut title = words.line(Role::Muted, message);
        if is_live {
            words.say(&mut title, Role::Muted, say::line_ellipsis());
        }
        words.capitalize(&mut title);
        let text = Body::Text {
            text: self.text_so_far(thinking, position).into(),
            role: Role::Muted,
            preview: Preview::End,
        };
        Card {
            kind: Kind::Thinking,
            state: Some(if is_live {
                Status::Running
            } else {
                Status::Succeeded
            }),
            title,
            started_at: thinking.started_at,
            duration: thinking.duration,
            body: if thinking.is_blank() {
                Vec::new()
            } else {
                vec![text]
            },
            ..Card::default()
        }
    }

    fn notice(self, notice: &Notice<'_>) -> Card<'a> {
        let words = &self.options.language.words;
        let role = match notice.level {
            Level::Info => Role::Muted,
            Level::Warning => Role::Cancelled,
            Level::Error => Role::Failed,
        };
        let mut title = match notice.topic {
            Some(Topic::Rewind) => words.line(role, say::notice_rewind()),
            Some(Topic::Retry) => words.line(role, say::notice_retry()),
            Some(Topic::Compaction) => words.line(role, say::notice_compaction()),
            None => Line::default(),
        };
        let (text, mut expanded) = (notice.text.trim(), Vec::new());
        let is_long = text.contains('\n') || text.chars().nth(LONGEST_REMARK).is_some();
        if notice.topic == Some(Topic::Compaction) && is_long {
            let (text, preview) = (text.to_owned().into(), Preview::Start);
            expanded.push(Body::Text {
                text,
                role,
                preview,
            });
        } else {
            words.note(&mut title, &Line::of(role, text));
        }
        Card {
            kind: Kind::Notice,
            level: Some(notice.level),
            title,
            expanded,
            ..Card::default()
        }
    }
}

fn prompt(text: &str) -> Card<'_> {
    let body = vec![Body::Text {
        text: text.into(),
        role: Role::Prompt,
        preview: Preview::Start,
    }];
    Card {
        kind: Kind::Prompt,
        body,
        ..Card::default()
    }
}
