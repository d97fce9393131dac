//! Scrolling by an item and a row within it, so that nothing off screen is ever measured.

use std::sync::Arc;

use ratatui_core::layout::Rect;

use super::Action;
use crate::Block;
use crate::terminal::{Mode, Place, Row, View};

/// A row of the transcript: its item, and its index there.
pub(super) type Spot = (Place, usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Scroll {
    /// The first row in view. `None` keeps to the end.
    pub top: Option<Spot>,
    /// The start was asked for, which must hold even while there is nothing to show yet.
    wants_start: bool,
    /// Where the rows were last drawn.
    pub area: Rect,
}

/// The rows of a view in one mode and at one width.
pub(super) struct Rows<'v> {
    pub view: &'v mut View,
    pub mode: Mode,
    pub width: usize,
}

impl Rows<'_> {
    pub fn of(&mut self, item: Place) -> Arc<[Row]> {
        self.view.cached_rows(item, self.mode, self.width)
    }

    /// `distance` rows from a spot, or as far as there are rows.
    pub fn step(&mut self, (mut item, row): Spot, distance: i64) -> Spot {
        let mut row = row as i64 + distance;
        while row < 0 {
            let Some(previous) = self.view.place_before(item, self.mode) else {
                return (item, 0);
            };
            (item, row) = (previous, row + self.of(previous).len() as i64);
        }
        loop {
            let length = self.of(item).len() as i64;
            match self.view.place_after(item, self.mode) {
                Some(next) if row >= length => (item, row) = (next, row - length),
                _ => return (item, row.min(length) as usize),
            }
        }
    }
}

impl Scroll {
    pub fn rows<'v>(&self, view: &'v mut View, mode: Mode) -> Rows<'v> {
        Rows {
            view,
            mode,
            width: self.area.width.into(),
        }
    }

    /// The first row in view. Once that is as low as it can be, the pane keeps to the end.
    pub fn settle(&mut self, rows: &mut Rows<'_>) -> Option<Spot> {
        let last = rows.view.last_place()?;
        if std::mem::take(&mut self.wants_start) {
            self.top = rows.view.first_place().map(|first| (first, 0));
        }
        let end = (last, rows.of(last).len());
        let lowest = rows.step(end, -i64::from(self.area.height));
        let top = self.top.and_then(|(item, row)| {
            let around = rows.view.place_around(item, rows.mode)?;
            let row = if around == item {
                row.min(rows.of(item).len().saturating_sub(1))
            } else {
                0
            };
            Some(rows.step((around, row), 0))
        });
        self.top = top.filter(|&top| top < lowest);
        Some(self.top.unwrap_or(lowest))
    }

    /// The rows in view, each as its item, that item's rows, and its index among them.
    pub fn visible(&mut self, rows: &mut Rows<'_>) -> Vec<(Place, Arc<[Row]>, usize)> {
        let height = usize::from(self.area.height);
        let mut visible = Vec::with_capacity(height);
        let mut next = self.settle(rows);
        while let Some((item, first)) = next.filter(|_| visible.len() < height) {
            let all = rows.of(item);
            visible.extend(
                (first..all.len())
                    .take(height - visible.len())
                    .map(|index| (item, all.clone(), index)),
            );
            next = rows.view.place_after(item, rows.mode).map(|item| (item, 0));
        }
        visible
    }

    /// Carries out an action if it is one that scrolls, by rows or from prompt to prompt.
    pub fn act(&mut self, action: Action, rows: &mut Rows<'_>) {
        match (action, action.rows(self.area.height)) {
            (Action::Top, _) => self.wants_start = true,
            (Action::Bottom, _) => (self.top, self.wants_start) = (None, false),
            (Action::Next | Action::Previous, _) => {
                let Some(top) = self.settle(rows) else { return };
                let mut prompts = prompts(rows.view).map(|place| (place, 0));
                let found = match action {
                    Action::Next => prompts.find(|&spot| spot > top),
                    _ => prompts.rfind(|&spot| spot < top),
                };
                self.top = found.or(self.top);
            }
            (_, Some(distance)) => self.top = self.settle(rows).map(|top| rows.step(top, distance)),
            _ => {}
        }
    }
}

fn prompts(view: &View) -> impl DoubleEndedIterator<Item = Place> {
    view.transcript()
        .turns()
        .iter()
        .enumerate()
        .flat_map(|(index, turn)| {
            let within = turn
                .blocks
                .iter()
                .enumerate()
                .filter(|(_, block)| matches!(block, Block::Prompt(_)));
            let own = turn.prompt.as_ref().map(|_| Place::prompt(index));
            own.into_iter()
                .chain(within.map(move |(position, _)| Place::block(index, position)))
        })
}
