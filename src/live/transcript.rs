use std::borrow::Cow;

use super::Event;
use super::log::{Log, Touch};
use crate::summary::facts::Facts;
use crate::summary::fold::{Fold, Grouping};
use crate::summary::history::Known;
use crate::{Block, Options, Summary, Turn};

/// A conversation that is kept folded as it streams.
///
/// An event and the new line cost the same however long the transcript is. The lines always equal those
/// that a [`Summarizer`](crate::Summarizer) gives for [`turns`](Self::turns).
///
/// ```
/// use toolfold::{Call, Event, Locale, Transcript};
///
/// let mut transcript = Transcript::new(Locale::En);
/// transcript.apply(Event::call_started(Call::new("read").with_id("c1")));
/// let group = transcript.apply(Event::arguments("c1", r#"{"path": "a.rs"}"#)).unwrap();
/// assert_eq!(transcript.summary(group).unwrap().label(), "Reading a.rs…");
/// transcript.apply(Event::call_finished(Call::default().with_id("c1")));
/// assert_eq!(transcript.summary(group).unwrap().label(), "Read a.rs");
/// ```
#[derive(Clone, Debug)]
pub struct Transcript {
    log: Log,
    pub(crate) options: Options,
    /// For each turn.
    pub(crate) folded: Vec<Folded>,
    /// What the turns before the last have taught.
    known: Known,
    /// What turns that are no longer held have taught.
    inherited: Known,
    /// How often an event may have changed more than its own block.
    pub(crate) refolds: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Folded {
    pub fold: Fold,
    /// For each block.
    pub blocks: Vec<Seen>,
    was_active: bool,
}

/// What the fold was told of a block.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seen {
    Call(Facts),
    Thinking,
    Text { is_blank: bool },
}

/// Names a group for as long as the transcript lives, so it can key a view or what is expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupKey {
    /// The index of its turn.
    pub turn: usize,
    /// The index of its first block in that turn.
    pub block: usize,
}

impl Seen {
    pub fn facts(&self) -> Option<&Facts> {
        if let Self::Call(facts) = self { Some(facts) } else { None }
    }
}

impl Transcript {
    /// An empty transcript.
    pub fn new(options: impl Into<Options>) -> Self {
        Self {
            log: Log::default(),
            options: options.into(),
            folded: Vec::new(),
            known: Known::default(),
            inherited: Known::default(),
            refolds: 0,
        }
    }

    /// Takes an event, and returns the group of the call or thinking that it is about.
    ///
    /// Other groups can change too: text or the end of a turn stops one being live, and a late event can
    /// turn a later create into an edit.
    pub fn apply(&mut self, event: Event) -> Option<GroupKey> {
        let Touch { turn, position, .. } = self.touch(event);
        let fold = &self.folded[turn].fold;
        Some(GroupKey { turn, block: fold.group_blocks(fold.group_at(position?)?).start })
    }

    /// Appends a whole turn, such as one of a saved session, and ends the one before it. If the new turn is
    /// active, events carry it on.
    pub fn push_turn(&mut self, turn: Turn<'static>) {
        self.log.push(turn, None);
        self.catch_up();
    }

    /// Keeps only the first `turns` turns, as after a rewind.
    pub fn truncate(&mut self, turns: usize) {
        if turns < self.folded.len() {
            self.log.keep(0..turns);
            self.folded.truncate(turns);
            self.learn(turns.saturating_sub(1));
        }
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn<'static>] {
        &self.log.turns
    }

    /// Every group, in order. `.next_back()` is the latest.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = GroupKey> {
        self.folded.iter().enumerate().flat_map(|(turn, Folded { fold, .. })| {
            (0..fold.group_count()).map(move |group| GroupKey { turn, block: fold.group_blocks(group).start })
        })
    }

    /// A group's folded line as it stands; `None` if there is no such group.
    pub fn summary(&self, group: GroupKey) -> Option<Summary> {
        let (turn, Folded { fold, .. }) = self.log.turns.get(group.turn).zip(self.folded.get(group.turn))?;
        Some(fold.summary(fold.group_at(group.block)?, turn, &self.options))
    }

    /// Drops every turn, and keeps what they did to files.
    #[cfg(feature = "terminal")]
    pub(crate) fn forget_turns(&mut self) {
        for Folded { fold, .. } in self.folded.drain(..) {
            fold.history.teach(&mut self.inherited);
            fold.history.teach(&mut self.known);
        }
        self.log.keep(0..0);
    }

    pub(crate) fn touch(&mut self, event: Event) -> Touch {
        let touch = self.log.apply(event);
        self.catch_up();
        let is_current = match touch.position {
            None => {
                self.folded[touch.turn].blocks = self.see_all(touch.turn);
                false
            }
            Some(position) => self.update(touch, position),
        };
        if !is_current {
            self.refold(touch.turn);
        }
        touch
    }

    /// Brings the fold up to date with one block, if that can be done in place.
    fn update(&mut self, touch: Touch, position: usize) -> bool {
        let turn = &self.log.turns[touch.turn];
        let seen_blocks = self.folded[touch.turn].blocks.len();
        if touch.is_output_only && turn.active && position < seen_blocks {
            return true;
        }
        let now = self.see(turn, position);
        // Leftover sub-agent names were counted as if no block would follow.
        let is_simple = touch.turn + 1 == self.folded.len() && turn.spawn_names.is_empty();
        let Folded { fold, blocks, .. } = &mut self.folded[touch.turn];
        if blocks.get(position) == Some(&now) {
            return true;
        }
        let is_current = is_simple
            && match (&now, position < seen_blocks) {
                (Seen::Call(facts), true) => fold.update(facts, &self.known),
                (_, true) if position + 1 < seen_blocks => false,
                _ => {
                    fold.push_block(position, now.facts(), turn, &self.known);
                    true
                }
            };
        match blocks.get_mut(position) {
            Some(before) => *before = now,
            None => blocks.push(now),
        }
        is_current
    }

    /// Folds the turns that the log has gained.
    fn catch_up(&mut self) {
        for index in self.folded.len()..self.log.turns.len() {
            if let Some(last) = index.checked_sub(1) {
                if self.folded[last].was_active {
                    self.folded[last] = self.fold(last, self.see_all(last));
                }
                self.folded[last].fold.history.teach(&mut self.known);
            }
            self.folded.push(self.fold(index, self.see_all(index)));
        }
    }

    /// Folds a turn and all after it again, from the facts at hand.
    fn refold(&mut self, first: usize) {
        self.refolds += 1;
        if first + 1 < self.folded.len() {
            self.learn(first);
        }
        for index in first..self.folded.len() {
            if index > first {
                self.folded[index - 1].fold.history.teach(&mut self.known);
            }
            let blocks = std::mem::take(&mut self.folded[index].blocks);
            self.folded[index] = self.fold(index, blocks);
        }
    }

    fn learn(&mut self, turns: usize) {
        self.known.clone_from(&self.inherited);
        self.folded[..turns].iter().for_each(|folded| folded.fold.history.teach(&mut self.known));
    }

    fn fold(&self, index: usize, blocks: Vec<Seen>) -> Folded {
        let turn = &self.log.turns[index];
        let fold = Fold::of(turn, Grouping::ByText, &self.known, &|position| {
            blocks[position].facts().map(Cow::Borrowed)
        });
        Folded { fold, blocks, was_active: turn.active }
    }

    fn see_all(&self, index: usize) -> Vec<Seen> {
        let turn = &self.log.turns[index];
        (0..turn.blocks.len()).map(|position| self.see(turn, position)).collect()
    }

    fn see(&self, turn: &Turn<'_>, position: usize) -> Seen {
        match &turn.blocks[position] {
            Block::Call(call) => Seen::Call(Facts::of(call, position, turn, &self.options.language)),
            Block::Thinking(_) => Seen::Thinking,
            Block::Text(text) => Seen::Text { is_blank: text.is_blank() },
        }
    }
}
