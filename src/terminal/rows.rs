//! A view's rows, and the text behind them.

use super::finality::Finality;
use super::item::{Item, Place};
use super::paint::Canvas;
use super::row::{Part, Row};
use super::view::{Mode, View};

impl View {
    /// All rows, at a width in cells. A blank row follows each block and each paragraph.
    pub fn rows(&self, width: usize) -> Vec<Row> {
        self.rows_in(self.mode(), width)
    }

    /// One item's rows. The cost doesn't depend on the rest of the transcript.
    pub fn item_rows(&self, item: Item, width: usize) -> Vec<Row> {
        self.paint(item.place, self.mode(), width)
    }

    /// The original text of a part: the full command, the full result, a reply's source, a path, or the line itself.
    pub fn text_to_copy(&self, part: &Part) -> Option<String> {
        Canvas::new(self, part.turn(), self.mode(), usize::MAX)?.text_to_copy(part)
    }

    pub(crate) fn rows_in(&self, mode: Mode, width: usize) -> Vec<Row> {
        self.places(self.first_place(), mode)
            .flat_map(|place| self.paint(place, mode, width))
            .collect()
    }

    pub(super) fn paint(&self, place: Place, mode: Mode, width: usize) -> Vec<Row> {
        if place < self.printing.forgotten {
            return Vec::new();
        }
        self.paint_with_titles(place, mode, width, 1)
    }

    /// `title_rows` holds unless the host has chosen.
    pub(super) fn paint_with_titles(
        &self,
        place: Place,
        mode: Mode,
        width: usize,
        title_rows: usize,
    ) -> Vec<Row> {
        let Some(mut canvas) = Canvas::new(self, place.turn, mode, width) else {
            return Vec::new();
        };
        canvas.title_rows = self.appearance.title_rows.unwrap_or(title_rows).max(1);
        let is_final = self.finality(place, mode) == Finality::Final;
        canvas
            .item(place.slot)
            .into_iter()
            .map(|row| Row { is_final, ..row })
            .collect()
    }

    /// As `paint`, but `is_final` may be out of date.
    #[cfg(feature = "ratatui")]
    pub(crate) fn cached_rows(
        &mut self,
        place: Place,
        mode: Mode,
        width: usize,
    ) -> std::sync::Arc<[Row]> {
        const MOST_CACHED: usize = 256;
        if !self.is_steady(place, mode) {
            return self.paint(place, mode, width).into();
        }
        if let Some(rows) = self.cache.get(&(place, mode, width)) {
            return rows.clone();
        }
        if self.cache.len() > MOST_CACHED {
            self.cache.clear();
        }
        let rows: std::sync::Arc<[Row]> = self.paint(place, mode, width).into();
        self.cache.insert((place, mode, width), rows.clone());
        rows
    }

    /// Timers, run lines and folded lines change without an event for their own block.
    #[cfg(feature = "ratatui")]
    fn is_steady(&self, place: Place, mode: Mode) -> bool {
        use crate::Block;
        let super::item::Slot::Block { position, .. } = place.slot else {
            return true;
        };
        let is_folding = self
            .fold_at(place.turn, position, mode)
            .is_some_and(|folding| folding.blocks.start == position);
        match self
            .transcript
            .turns()
            .get(place.turn)
            .and_then(|turn| turn.blocks.get(position))
        {
            Some(Block::Call(call)) => !is_folding && call.status.is_finished(),
            Some(Block::Thinking(thinking)) => mode == Mode::Detail && !thinking.is_blank(),
            _ => !is_folding,
        }
    }
}
