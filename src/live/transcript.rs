use std::collections::BTreeSet;

use super::apply::{Changed, Extent};
use super::event::Event;
use super::folded_turn::{FoldedTurn, facts_from};
use super::log::Log;
use super::timeline::Timeline;
use crate::summary::act::ActKind;
use crate::summary::facts::BlockFacts;
use crate::summary::fold::{Context, Fold};
use crate::{Bucket, Language, Map, Options, Summary, Turn};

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
    pub(crate) log: Log,
    pub(crate) options: Options,
    /// For each turn.
    pub(crate) folded: Vec<FoldedTurn>,
    /// Of every turn but the last.
    pub(super) timeline: Timeline,
    pub(super) calls_forgotten: u64,
}

/// Names a group for as long as the transcript lives, so it can key a view or what is expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupKey {
    /// The index of its turn.
    pub turn: usize,
    /// The index of its first block in that turn.
    pub block: usize,
}

impl Transcript {
    /// An empty transcript.
    pub fn new(options: impl Into<Options>) -> Self {
        Self {
            log: Log::default(),
            options: options.into(),
            folded: Vec::new(),
            timeline: Timeline::default(),
            calls_forgotten: 0,
        }
    }

    /// Changes the language, the grammar or the style, even in the middle of a turn.
    pub fn set_options(&mut self, options: impl Into<Options>) {
        let before = std::mem::replace(&mut self.options, options.into());
        for index in 0..self.folded.len() {
            let folded = &mut self.folded[index];
            change_grammar(
                &mut folded.blocks[..folded.freed_before],
                &before.language,
                &self.options.language,
            );
            folded.review(&self.log.turns[index], &self.options);
            self.refold(index);
        }
    }

    /// Takes an event, and returns the group of the call or thinking that it is about.
    ///
    /// Other groups can change too: text or the end of a turn stops one being live, and a late event can
    /// turn a later create into an edit.
    pub fn apply(&mut self, event: Event) -> Option<GroupKey> {
        let changed = self.log.apply(event);
        let Changed { turn, position, .. } = self.take_in(changed)?;
        let fold = &self.folded[turn].fold;
        Some(GroupKey {
            turn,
            block: fold.group_blocks(fold.group_at(position?)?).start,
        })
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
            for (index, folded) in self.folded.iter().enumerate().skip(turns.saturating_sub(1)) {
                self.timeline.remove(index, &folded.fold.history);
            }
            self.log.truncate(turns);
            self.folded.truncate(turns);
        }
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn<'static>] {
        &self.log.turns
    }

    /// Every group, in order. `.next_back()` is the latest.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = GroupKey> {
        self.folded
            .iter()
            .enumerate()
            .flat_map(|(turn, FoldedTurn { fold, .. })| {
                (0..fold.group_count()).map(move |group| GroupKey {
                    turn,
                    block: fold.group_blocks(group).start,
                })
            })
    }

    /// A group's folded line as it stands; `None` if there is no such group.
    pub fn summary(&self, group: GroupKey) -> Option<Summary> {
        let (turn, FoldedTurn { fold, .. }) = self
            .log
            .turns
            .get(group.turn)
            .zip(self.folded.get(group.turn))?;
        Some(fold.summary(fold.group_at(group.block)?, turn, &self.options))
    }

    /// Follows a change to the log. Its extent is less than `Block` unless it has changed a fact.
    pub(crate) fn take_in(&mut self, changed: Option<Changed>) -> Option<Changed> {
        let has_new_turn = self.log.turns.len() > self.folded.len();
        self.catch_up();
        let mut changed = changed?;
        match changed.position {
            _ if has_new_turn && changed.turn + 1 == self.folded.len() => {
                changed.extent = Extent::Turn
            }
            Some(position) if changed.extent != Extent::Turn => {
                changed.extent = self.update(changed, position)
            }
            _ => {
                self.folded[changed.turn].review(&self.log.turns[changed.turn], &self.options);
                self.refold(changed.turn);
            }
        }
        Some(changed)
    }

    /// Brings a turn's fold up to date with one block.
    fn update(&mut self, changed: Changed, position: usize) -> Extent {
        let is_last_turn = changed.turn + 1 == self.folded.len();
        let (turn, folded) = (
            &self.log.turns[changed.turn],
            &mut self.folded[changed.turn],
        );
        if folded.is_freed(position)
            || changed.extent == Extent::Content && position < folded.blocks.len()
        {
            return Extent::Content;
        }
        let now = BlockFacts::of(&turn.blocks[position], position, turn, &self.options);
        if folded.blocks.get(position) == Some(&now) {
            return Extent::Details;
        }
        if is_last_turn {
            let existed = |key: &str| self.timeline.existed_before(key, changed.turn);
            if folded.set(position, now, Context::new(turn, &self.options, &existed)) {
                return Extent::Block;
            }
        } else if let Some(before) = folded.blocks.get_mut(position) {
            *before = now;
        } else {
            folded.blocks.push(now);
        }
        self.refold(changed.turn);
        Extent::Block
    }

    /// Folds the turns that the log has gained.
    fn catch_up(&mut self) {
        for index in self.folded.len()..self.log.turns.len() {
            if let Some(last) = index.checked_sub(1) {
                if self.folded[last].was_active {
                    self.folded[last].review(&self.log.turns[last], &self.options);
                    self.refold(last);
                }
                self.timeline.add(last, &self.folded[last].fold.history);
            }
            let (turn, options) = (&self.log.turns[index], &self.options);
            let existed = |key: &str| self.timeline.existed_before(key, index);
            let mut folded = FoldedTurn::new(
                facts_from(0, &turn.blocks, turn, options),
                Context::new(turn, options, &existed),
            );
            folded.calls_before = self.calls_before(index);
            self.folded.push(folded);
        }
    }

    /// Folds a turn again from the facts at hand, and the later ones that it bears on.
    fn refold(&mut self, index: usize) {
        let before = self.refold_alone(index).history;
        let last = self.folded.len() - 1;
        if index == last {
            return;
        }
        let after = &self.folded[index].fold.history;
        self.timeline.remove(index, &before);
        self.timeline.add(index, after);
        let outcomes: [Map<_, _>; 2] = [before.outcomes().collect(), after.outcomes().collect()];
        let mut affected_turns = BTreeSet::new();
        for key in outcomes
            .iter()
            .flat_map(Map::keys)
            .filter(|&key| outcomes[0].get(key) != outcomes[1].get(key))
        {
            affected_turns.extend(self.timeline.affected_turns(key, index));
            affected_turns.extend(
                self.folded[last]
                    .fold
                    .history
                    .asks_about(key)
                    .then_some(last),
            );
        }
        // How an affected call leaves its own paths doesn't depend on how it found them.
        for affected in affected_turns {
            self.refold_alone(affected);
        }
        if self.folded[index + 1].calls_before != self.calls_before(index + 1) {
            for later in index + 1..=last {
                self.folded[later].calls_before = self.calls_before(later);
            }
        }
    }

    fn refold_alone(&mut self, index: usize) -> Fold {
        let existed = |key: &str| self.timeline.existed_before(key, index);
        self.folded[index].refold(Context::new(
            &self.log.turns[index],
            &self.options,
            &existed,
        ))
    }

    pub(crate) fn calls_before(&self, turn: usize) -> u64 {
        self.folded[..turn]
            .last()
            .map_or(self.calls_forgotten, FoldedTurn::calls_so_far)
    }
}

/// Facts that can't be found again keep their buckets by name.
fn change_grammar(blocks: &mut [BlockFacts], old: &Language, new: &Language) {
    for block in blocks {
        let BlockFacts::Call(facts) = block else {
            continue;
        };
        for act in &mut facts.acts {
            if let ActKind::Plain { bucket, .. } = &mut act.kind {
                let same = new
                    .rules()
                    .buckets
                    .iter()
                    .position(|rule| rule.name == old.bucket(*bucket).name);
                *bucket = new.worded_bucket(same.unwrap_or(Bucket::Other as usize));
            }
        }
    }
}
