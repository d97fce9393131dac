use std::fmt;
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::SystemTime;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::appearance::Appearance;
use super::item::{Place, Slot};
use super::layout::Layout;
use super::paint::Painter;
use super::printing::Printing;
use super::row::{Part, Row};
use crate::cards::clean::{Cleaning, clean};
use crate::cards::maker::{CardMaker, Hook};
use crate::cards::{Body, Card, Kind};
use crate::live::{Changed, Extent};
use crate::text::Colour;
use crate::{Block, Event, Language, Options, Transcript, Turn};

/// How much of a transcript the rows show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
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
#[derive(Clone)]
pub struct View {
    pub(crate) transcript: Transcript,
    pub(crate) appearance: Appearance,
    pub(super) layouts: Vec<Layout>,
    pub(super) printing: Printing,
    /// The host has asked to forget what is here, and has sent no event since.
    pub(super) is_spent: bool,
    /// The rows of items, by mode and width.
    pub(super) cache: HashMap<(Place, Mode, usize), Arc<[Row]>>,
    /// It grows with each change to the transcript, the options or what is expanded.
    revision: u64,
    now: Option<SystemTime>,
    mode: Mode,
    expanded: HashSet<Part>,
    hook: Option<HostCode<Hook>>,
    pub(super) painter: Option<HostCode<dyn Painter>>,
    pub(super) highlighter: Option<HostCode<Highlighter>>,
}

type HostCode<T> = Arc<AssertUnwindSafe<Box<T>>>;
type Highlighter = dyn Fn(&str, &str) -> Vec<(Range<usize>, Colour)> + Send + Sync;

impl View {
    /// A view of an empty transcript.
    pub fn new(options: impl Into<Options>) -> Self {
        Self {
            transcript: Transcript::new(options),
            appearance: Appearance::default(),
            layouts: Vec::new(),
            printing: Printing::default(),
            is_spent: false,
            cache: HashMap::default(),
            revision: 0,
            now: None,
            mode: Mode::default(),
            expanded: HashSet::default(),
            hook: None,
            painter: None,
            highlighter: None,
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

    /// Changes the language, the grammar or the style, even in the middle of a turn. Hints and glyphs that
    /// are words stay as the host set them.
    pub fn set_options(&mut self, options: impl Into<Options>) {
        self.transcript.set_options(options);
        self.layouts.clear();
        self.lay_out_new_turns();
    }

    /// Has every card passed to `hook` before it is laid out, to amend or to replace.
    ///
    /// The hook gets the card, its block and the language, and should give the same for the same. A run, a group
    /// and an ending have an empty text for a block. The card still has the transcript's own text, and is cleaned
    /// afterwards.
    ///
    /// ```
    /// use toolfold::terminal::View;
    /// use toolfold::{Call, Line, Locale, Role, Turn};
    ///
    /// let mut view = View::new(Locale::En);
    /// view.set_hook(|card, block, _| {
    ///     if block.as_call().is_some_and(|call| call.tool == "bake") {
    ///         card.title = Line::of(Role::Title, "Into the oven");
    ///     }
    /// });
    /// view.push_turn(Turn::new([Call::new("bake")]));
    /// assert_eq!(view.rows(40)[0].line.as_str(), "● #1 Into the oven");
    /// ```
    pub fn set_hook(
        &mut self,
        hook: impl Fn(&mut Card<'_>, &Block<'_>, &Language) + Send + Sync + 'static,
    ) {
        self.hook = Some(Arc::new(AssertUnwindSafe(Box::new(hook))));
        self.cache.clear();
    }

    /// Has every card laid out by `painter`, which can leave some to [`Standard`](super::Standard). Scrolling,
    /// searching, copying and final rows work as before.
    ///
    /// ```
    /// use toolfold::cards::Card;
    /// use toolfold::terminal::{Canvas, View};
    /// use toolfold::{Call, Line, Locale, Role, Turn};
    ///
    /// let mut view = View::new(Locale::En);
    /// view.set_painter(|card: &Card<'_>, canvas: &mut Canvas<'_>| {
    ///     if !card.title.as_str().is_empty() {
    ///         canvas.title(&Line::of(Role::Muted, "» "), card);
    ///     }
    /// });
    /// view.push_turn(Turn::new([Call::new("Bash").with_arg("command", "make")]));
    /// assert_eq!(view.rows(40)[0].line.as_str(), "» Bash(make)");
    /// ```
    pub fn set_painter(&mut self, painter: impl Painter + 'static) {
        self.painter = Some(Arc::new(AssertUnwindSafe(Box::new(painter))));
        self.cache.clear();
    }

    /// Has the code of diffs and of Markdown coloured by `highlighter`.
    ///
    /// It gets some lines of code, and their file's path or the language after their fence. It gives the bytes to
    /// colour, in order. A diff's signs and changed words keep their own colours.
    pub fn set_highlighter(
        &mut self,
        highlighter: impl Fn(&str, &str) -> Vec<(Range<usize>, Colour)> + Send + Sync + 'static,
    ) {
        self.highlighter = Some(Arc::new(AssertUnwindSafe(Box::new(highlighter))));
        self.cache.clear();
    }

    pub(super) fn has_host_code(&self) -> bool {
        self.hook.is_some() || self.painter.is_some()
    }

    /// Takes an event, as [`Transcript::apply`] does.
    pub fn apply(&mut self, event: Event) {
        let changed = self.transcript.log.apply(event);
        self.take_in(changed);
    }

    /// Follows a change to the transcript's log.
    pub(crate) fn take_in(&mut self, changed: Option<Changed>) {
        self.is_spent = false;
        self.revision += 1;
        let changed = self.transcript.take_in(changed);
        self.lay_out_new_turns();
        let Some(changed) = changed else { return };
        let (turn, folded) = (
            &self.transcript.turns()[changed.turn],
            &self.transcript.folded[changed.turn],
        );
        let (layout, language) = (
            &mut self.layouts[changed.turn],
            &self.transcript.options.language,
        );
        let Some(position) = changed.position.filter(|_| changed.extent != Extent::Turn) else {
            *layout = Layout::of(turn, folded, language);
            return self.cache.clear();
        };
        // A new block ends any thinking before it, which then has a duration.
        if position == layout.blocks && matches!(turn.blocks[..position], [.., Block::Thinking(_)])
        {
            layout.set(position - 1, turn, folded, language);
        }
        if changed.extent != Extent::Content || turn.blocks[position].as_call().is_none() {
            layout.set(position, turn, folded, language);
        }
        if changed.extent != Extent::Block {
            let is_touched = |slot| {
                matches!(slot, Slot::End)
                    || matches!(slot, Slot::Block { position: own, .. } if own == position)
            };
            return self
                .cache
                .retain(|(place, ..), _| place.turn != changed.turn || !is_touched(place.slot));
        }
        // A block bears on those after it, and on the duration of thinking just before it.
        let first_touched = Place::block(changed.turn, position.saturating_sub(1));
        self.cache.retain(|(place, ..), _| *place < first_touched);
        let place = Place::block(changed.turn, position);
        if place < self.printing.next {
            self.printing
                .passed_over
                .extend(self.place_around(place, self.mode));
        }
    }

    /// Appends a whole turn, as [`Transcript::push_turn`] does.
    pub fn push_turn(&mut self, turn: Turn<'static>) {
        // What was kept only for its events will get none now.
        if std::mem::take(&mut self.is_spent) {
            self.drop_turns(self.layouts.len());
        }
        self.transcript.push_turn(turn);
        self.lay_out_new_turns();
    }

    /// Keeps only the first `turns` turns. What was expanded in the others is so again if they come back.
    pub fn truncate(&mut self, turns: usize) {
        self.transcript.truncate(turns);
        self.layouts.truncate(turns);
        self.printing.truncate(turns);
        self.revision += 1;
        self.cache.clear();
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
        self.revision += 1;
        self.cache.clear();
    }

    #[cfg(feature = "ratatui")]
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Expands whatever hides matches in an item, as `count` finds them in rows.
    #[cfg(feature = "ratatui")]
    pub(crate) fn expand_matches(
        &mut self,
        place: Place,
        mode: Mode,
        width: usize,
        count: impl Fn(&[Row]) -> usize,
    ) {
        let (turn, Slot::Block { position, .. }) = (place.turn, place.slot) else {
            return;
        };
        for block in self.extent(turn, position, mode) {
            let own = [
                Part::Title { turn, block },
                Part::Result { turn, block },
                Part::Nested {
                    turn,
                    block,
                    path: Vec::new(),
                },
            ];
            let folding = self.fold_at(turn, block, mode).map(|folding| folding.part);
            let closed: Vec<_> = folding
                .into_iter()
                .chain(own)
                .filter(|part| !self.is_expanded(part))
                .collect();
            let matches = |view: &Self| count(&view.paint(Place::block(turn, block), mode, width));
            let before = matches(self);
            self.expanded.extend(closed.iter().cloned());
            if matches(self) > before {
                self.cache.clear();
            } else {
                for part in &closed {
                    self.expanded.remove(part);
                }
            }
        }
    }

    /// A block's card as the rows have it: with its timer, and after the hook.
    pub fn card(&self, turn: usize, block: usize) -> Option<Card<'_>> {
        Some(clean(
            self.raw_card(turn, block)?,
            self.language(),
            Cleaning::Whole,
        ))
    }

    pub(super) fn card_to_paint(&self, turn: usize, block: usize) -> Option<Card<'_>> {
        Some(self.clean_to_paint(self.raw_card(turn, block)?))
    }

    /// A host's painter may draw a text as it is, so it gets none that is still to be cleaned.
    pub(super) fn clean_to_paint<'c>(&self, card: Card<'c>) -> Card<'c> {
        let is_for_host = self.painter.is_some() && card.kind != Kind::Reply;
        clean(
            card,
            self.language(),
            if is_for_host {
                Cleaning::Whole
            } else {
                Cleaning::ButLongTexts
            },
        )
    }

    /// With the transcript's own text, which only copying may have.
    pub(super) fn raw_card(&self, turn: usize, block: usize) -> Option<Card<'_>> {
        self.card_maker(turn)?
            .card(block, self.transcript.call_number(turn, block))
    }

    pub(super) fn card_maker(&self, turn: usize) -> Option<CardMaker<'_, '_>> {
        let mut maker = self.transcript.card_maker(turn)?;
        (maker.now, maker.hook) = (self.now, self.hook.as_deref().map(|hook| &*hook.0));
        Some(maker)
    }

    /// A reply's text so far, if its raw card is just that, so that it can be laid out a paragraph at a time.
    pub(super) fn reply_source(&self, turn: usize, raw_card: &Card<'_>) -> Option<&str> {
        let Block::Text(reply) = self.transcript.turns()[turn].blocks.get(raw_card.block?)? else {
            return None;
        };
        let [Body::Markdown { text }] = &raw_card.body[..] else {
            return None;
        };
        let is_own = text.as_ptr() == reply.text.as_ptr() && raw_card.title.is_empty();
        reply.text.get(..text.len()).filter(|_| is_own)
    }

    /// Whether a turn that has ended had a call.
    #[cfg(feature = "ratatui")]
    pub(crate) fn has_used_tools(&self) -> bool {
        let is_active = self
            .transcript
            .turns()
            .last()
            .is_some_and(|turn| turn.active);
        self.transcript
            .calls_before(self.layouts.len() - usize::from(is_active))
            > 0
    }

    pub(super) fn drop_turns(&mut self, count: usize) {
        if count > 0 {
            self.transcript.forget_turns(count);
            self.layouts.drain(..count);
            self.printing.drop_turns(count);
            self.expanded.clear();
        }
        self.cache.clear();
    }

    fn lay_out_new_turns(&mut self) {
        let turns = self.transcript.turns();
        if self.layouts.len() == turns.len() {
            return;
        }
        self.revision += 1;
        self.cache.clear();
        // A new turn cancels what was unfinished in the one before.
        self.layouts.pop_if(|last| !last.unfinished.is_empty());
        for (turn, folded) in turns
            .iter()
            .zip(&self.transcript.folded)
            .skip(self.layouts.len())
        {
            self.layouts
                .push(Layout::of(turn, folded, &self.transcript.options.language));
        }
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("transcript", &self.transcript)
            .field("mode", &self.mode)
            .finish_non_exhaustive()
    }
}
