//! Turns one item into rows.

mod call;
mod diff;
mod ending;
mod folding;
mod passage;

use super::layout::Layout;
use super::row::Slot;
use super::wrap::{Break, Seam, hang};
use super::{Glyphs, Mode, Part, Region, Row, View};
use crate::grammar::{Message, say};
use crate::text::{clean_line, one_line};
use crate::{Block, Language, Line, Role, Turn};

const INDENT: usize = 2;

pub(crate) struct Painter<'v> {
    view: &'v View,
    language: &'v Language,
    glyphs: &'v Glyphs,
    index: usize,
    turn: &'v Turn<'static>,
    layout: &'v Layout,
    mode: Mode,
    width: usize,
    rows: Vec<Row>,
    /// What the next rows belong to.
    part: Option<Part>,
}

impl<'v> Painter<'v> {
    pub fn new(view: &'v View, index: usize, mode: Mode, width: usize) -> Option<Self> {
        let (turn, layout) = view.transcript.turns().get(index).zip(view.layouts.get(index))?;
        let (language, glyphs) = (view.language(), &view.appearance.glyphs);
        Some(Self { view, language, glyphs, index, turn, layout, mode, width, rows: Vec::new(), part: None })
    }

    pub(super) fn item(mut self, slot: Slot) -> Vec<Row> {
        match slot {
            Slot::Prompt => self.prompt(),
            Slot::Block(position) => self.block(position),
            Slot::End => self.ending(),
        }
        self.end_paragraph();
        let is_final = !self.turn.active || slot < Slot::Block(self.first_open());
        self.rows.iter_mut().for_each(|row| row.is_final = is_final);
        self.rows
    }

    fn first_open(&self) -> usize {
        let first = self.layout.first_open();
        let last = self.turn.blocks.len().saturating_sub(1);
        let group =
            self.view.fold_at(self.index, first.min(last), self.mode).filter(|_| self.mode == Mode::Folded);
        group.map_or(first, |group| group.blocks.start)
    }

    fn block(&mut self, position: usize) {
        if let Some(folding) = self.view.fold_at(self.index, position, self.mode) {
            let is_open = self.view.is_expanded(&folding.part);
            if folding.blocks.start == position {
                self.folding(folding, is_open);
                self.end_paragraph();
            }
            if !is_open {
                return;
            }
        }
        match (self.turn.blocks.get(position), self.view.facts(self.index, position)) {
            (Some(Block::Call(call)), Some(facts)) => self.call(call, facts),
            (Some(Block::Text(text)), _) => self.reply(text),
            (Some(Block::Thinking(thinking)), _) => self.thinking(thinking, position),
            _ => {}
        }
    }

    pub(super) fn text_to_copy(&self, part: &Part) -> Option<String> {
        match *part {
            Part::Title { block, .. } => self.title_to_copy(block),
            Part::Result { block, .. } => self.result_to_copy(block),
            Part::Run { block, .. } => Some(self.run_line(self.layout.run_at(block)?).0.to_string()),
            Part::Group { turn, block } => {
                Some(self.view.transcript.summary(crate::GroupKey { turn, block })?.to_string())
            }
            Part::File { ref path, .. } => Some(path.clone()),
            Part::Status { .. } => {
                Some(self.status(self.turn.ending.error.as_deref().unwrap_or_default()).to_string())
            }
        }
    }

    fn row(&mut self, line: Line) {
        self.wrapped_row((line, None));
    }

    /// Every row passes here, so none is too wide.
    fn wrapped_row(&mut self, (line, seam): (Line, Option<Seam>)) {
        let line = if line.width() > self.width { line.cut(self.width, &Line::default()) } else { line };
        let regions =
            self.part.iter().map(|part| Region { columns: 0..self.width, part: part.clone() }).collect();
        self.rows.push(Row { line, regions, is_final: false, seam });
    }

    /// One row, which ends in an ellipsis if it is cut.
    fn cut_row(&mut self, line: &Line) {
        self.row(line.cut(self.width, &self.say(Role::Muted, say::line_ellipsis())));
    }

    fn hang(&mut self, lead: &Line, body: &Line, at: Break) {
        hang(lead, body, self.width, at).for_each(|row| self.wrapped_row(row));
    }

    /// Text from outside in full, under one lead.
    fn hang_text(&mut self, lead: &Line, text: &str, role: Role, at: Break) {
        let indent = Line::blank(lead.width());
        for (index, line) in text.split('\n').enumerate() {
            let line = Line::of(role, &clean_line(line, usize::MAX).0);
            let is_empty = index > 0 && line.len() == 0;
            self.hang(
                if is_empty {
                    &line
                } else if index == 0 {
                    lead
                } else {
                    &indent
                },
                &line,
                at,
            );
        }
    }

    fn end_paragraph(&mut self) {
        self.part = None;
        if self.rows.last().is_some_and(|row| row.line.len() > 0 || !row.regions.is_empty()) {
            self.row(Line::default());
        }
    }

    fn say(&self, role: Role, message: Message<'_>) -> Line {
        self.language.line(role, message)
    }

    /// `line`, a separator such as ` · `, and `more`; the separator only between two that have text.
    fn noted(&self, mut line: Line, more: &Line) -> Line {
        if more.len() > 0 {
            self.language.join(&mut line, say::line_note_separator());
        }
        line.then_line(more)
    }

    fn result_lead(&self) -> Line {
        Line::blank(INDENT).then_line(&lead(Role::Muted, &self.glyphs.result)).then(Role::Separator, " ")
    }
}

/// A glyph and the space after it.
pub(crate) fn lead(role: Role, glyph: &str) -> Line {
    Line::of(role, &one_line(glyph)).then(Role::Separator, if glyph.is_empty() { "" } else { " " })
}

fn hint(text: &str) -> Line {
    Line::of(Role::Muted, &one_line(text))
}

/// `line`, and a hint after it if there is room for all of it.
fn hinted(line: Line, text: &str, width: usize) -> Line {
    let hint = hint(text);
    if hint.len() == 0 || line.width() + 1 + hint.width() > width {
        line
    } else {
        line.then(Role::Separator, " ").then_line(&hint)
    }
}

/// The start of a text that is enough to fill `cells`, and whether that is all of it.
fn enough(text: &str, cells: usize) -> (&str, bool) {
    let end = (0..=bytes_for(cells).min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    (&text[..end], end == text.len())
}

/// Generous even for long emoji sequences; it only bounds the work on a huge line.
fn bytes_for(cells: usize) -> usize {
    cells.saturating_mul(16).saturating_add(256)
}
