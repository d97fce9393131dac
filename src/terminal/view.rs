use std::sync::Arc;
use std::time::SystemTime;

use foldhash::{HashMap, HashSet};

use super::layout::Layout;
use super::paint::Painter;
use super::row::Slot;
use super::{Appearance, Item, Part, Row, runs};
use crate::{Event, Language, Options, Status, Transcript, Turn};

/// How much of a transcript the rows show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Each call with a preview of its result, and read-only runs merged.
    #[default]
    Calls,
    /// One folded line for each group.
    Folded,
    /// Everything: thinking, full arguments, output and diffs.
    Detail,
}

/// A transcript, what is expanded in it, and how it looks: all that its rows depend on, but for the width.
#[derive(Clone, Debug)]
pub struct View {
    pub(crate) transcript: Transcript,
    pub(crate) appearance: Appearance,
    pub(super) layouts: Vec<Layout>,
    pub(super) now: Option<SystemTime>,
    mode: Mode,
    expanded: HashSet<Part>,
    /// The calls of turns that have been forgotten.
    calls_forgotten: u64,
    /// Items that were costly to lay out, and the width that they are for.
    cache: HashMap<(Item, Mode), Arc<[Row]>>,
    #[cfg(feature = "ratatui")]
    cache_width: usize,
}

impl View {
    /// A view of an empty transcript.
    pub fn new(options: impl Into<Options>) -> Self {
        Self {
            transcript: Transcript::new(options),
            appearance: Appearance::default(),
            layouts: Vec::new(),
            now: None,
            mode: Mode::default(),
            expanded: HashSet::default(),
            calls_forgotten: 0,
            cache: HashMap::default(),
            #[cfg(feature = "ratatui")]
            cache_width: 0,
        }
    }

    /// The transcript, for its turns and folded lines.
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The language of the rows.
    pub fn language(&self) -> &Language {
        &self.transcript.options.language
    }

    /// Takes an event, as [`Transcript::apply`] does.
    pub fn apply(&mut self, event: Event) {
        let refolds = self.transcript.refolds;
        let touch = self.transcript.touch(event);
        let is_local =
            touch.turn + 1 == self.layouts.len() && self.layouts.len() == self.transcript.turns().len();
        let Some(position) = touch.position.filter(|_| is_local) else {
            return self.lay_out_from(touch.turn);
        };
        if refolds != self.transcript.refolds {
            self.cache.clear();
        }
        self.cache.retain(|(item, _), _| {
            item.turn != touch.turn || (item.slot != Slot::Block(position) && item.slot != Slot::End)
        });
        // A new block ends any thinking before it, which then has a duration.
        let is_new = position + 1 == self.transcript.turns()[touch.turn].blocks.len();
        let thinking = position
            .checked_sub(1)
            .filter(|&before| is_new && self.transcript.folded[touch.turn].blocks[before].facts().is_none());
        if !touch.is_output_only || !self.layouts[touch.turn].running.contains(&position) {
            thinking.into_iter().chain([position]).for_each(|position| self.lay_out(touch.turn, position));
        }
    }

    /// Appends a whole turn, as [`Transcript::push_turn`] does.
    pub fn push_turn(&mut self, turn: Turn<'static>) {
        self.transcript.push_turn(turn);
        self.lay_out_from(self.layouts.len());
    }

    /// Keeps only the first `turns` turns. What was expanded in the others is so again if they come back.
    pub fn truncate(&mut self, turns: usize) {
        self.transcript.truncate(turns);
        self.layouts.truncate(turns);
        self.cache.clear();
    }

    /// Frees the turns so far, once they are printed. Call numbers go on, and so does what is known of
    /// files; turn indices start again from 0.
    pub fn forget_turns(&mut self) {
        self.calls_forgotten = self.calls_before(self.layouts.len());
        self.transcript.forget_turns();
        self.truncate(0);
        self.expanded.clear();
    }

    /// The glyphs, hints and other choices, to change.
    pub fn appearance_mut(&mut self) -> &mut Appearance {
        self.cache.clear();
        &mut self.appearance
    }

    /// Sets the time, from which running calls and thinking get their timers.
    pub fn set_now(&mut self, now: SystemTime) {
        self.now = Some(now);
    }

    /// How much the rows show.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Sets how much the rows show.
    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    /// Whether a part is expanded.
    pub fn is_expanded(&self, part: &Part) -> bool {
        self.expanded.contains(part)
    }

    /// Expands a title, a result, a run or a group, or collapses it again.
    pub fn toggle(&mut self, part: &Part) {
        if !self.expanded.remove(part) {
            self.expanded.insert(part.clone());
        }
        self.cache.clear();
    }

    /// The original text of a part: the full command, the full result, a path, or the line itself.
    pub fn text_to_copy(&self, part: &Part) -> Option<String> {
        let (Part::Title { turn, .. }
        | Part::Result { turn, .. }
        | Part::Run { turn, .. }
        | Part::Group { turn, .. }
        | Part::File { turn, .. }
        | Part::Status { turn }) = *part;
        Painter::new(self, turn, self.mode, usize::MAX)?.text_to_copy(part)
    }

    /// All rows, at a width in cells. Each item ends with a blank row.
    pub fn rows(&self, width: usize) -> Vec<Row> {
        self.rows_in(self.mode, width)
    }

    pub(crate) fn rows_in(&self, mode: Mode, width: usize) -> Vec<Row> {
        self.items_in(mode).flat_map(|item| self.paint(item, mode, width)).collect()
    }

    /// The items in order, from either end, for a host that lays out only what is on screen.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = Item> {
        self.items_in(self.mode)
    }

    /// One item's rows. The cost doesn't depend on the rest of the transcript.
    pub fn item_rows(&self, item: Item, width: usize) -> Vec<Row> {
        self.paint(item, self.mode, width)
    }

    fn paint(&self, item: Item, mode: Mode, width: usize) -> Vec<Row> {
        Painter::new(self, item.turn, mode, width).map(|painter| painter.item(item.slot)).unwrap_or_default()
    }

    /// As `item_rows`, but `is_final` may be out of date.
    #[cfg(feature = "ratatui")]
    pub(crate) fn cached_rows(&mut self, item: Item, mode: Mode, width: usize) -> Arc<[Row]> {
        const MOST_CACHED: usize = 256;
        if std::mem::replace(&mut self.cache_width, width) != width || self.cache.len() > MOST_CACHED {
            self.cache.clear();
        }
        let is_stable = match item.slot {
            Slot::Prompt | Slot::End => true,
            // Timers, run lines and folded lines change without an event for this block.
            Slot::Block(position) => {
                self.fold_at(item.turn, position, mode).is_none_or(|fold| fold.blocks.start != position)
                    && self
                        .transcript
                        .turns()
                        .get(item.turn)
                        .and_then(|turn| turn.blocks.get(position))
                        .is_some_and(|block| match block {
                            crate::Block::Call(call) => call.status != Status::Running,
                            crate::Block::Thinking(thinking) => mode == Mode::Detail && !thinking.is_blank(),
                            crate::Block::Text(_) => true,
                        })
            }
        };
        if let Some(rows) = self.cache.get(&(item, mode)).filter(|_| is_stable) {
            return rows.clone();
        }
        let rows: Arc<[Row]> = self.paint(item, mode, width).into();
        self.cache.extend(is_stable.then(|| ((item, mode), rows.clone())));
        rows
    }

    /// Whether a turn that has ended had a call.
    #[cfg(feature = "ratatui")]
    pub(crate) fn has_used_tools(&self) -> bool {
        let is_active = self.transcript.turns().last().is_some_and(|turn| turn.active);
        self.calls_before(self.layouts.len() - usize::from(is_active)) > 0
    }

    fn calls_before(&self, turn: usize) -> u64 {
        self.layouts[..turn].last().map_or(self.calls_forgotten, Layout::calls_so_far)
    }

    fn lay_out_from(&mut self, first: usize) {
        self.cache.clear();
        // A new turn cancels what still ran in the one before.
        let was_cut_off = self.layouts.last().is_some_and(|layout| !layout.running.is_empty());
        self.layouts.truncate(first.min(self.layouts.len() - usize::from(was_cut_off)));
        for turn in self.layouts.len()..self.transcript.turns().len() {
            self.layouts.push(Layout::new(self.calls_before(turn)));
            (0..self.transcript.turns()[turn].blocks.len()).for_each(|position| self.lay_out(turn, position));
        }
    }

    fn lay_out(&mut self, index: usize, position: usize) {
        let (turn, seen) = (&self.transcript.turns()[index], &self.transcript.folded[index].blocks[position]);
        let kind = runs::kind(&turn.blocks[position], seen, turn, self.language());
        self.layouts[index].set(
            position,
            kind,
            seen.facts().is_some_and(|facts| facts.status == Status::Running),
        );
    }
}
