//! What a painter adds rows to.

use crate::grammar::{Message, Words, say};
use crate::terminal::appearance::Glyphs;
use crate::terminal::colours::coloured;
use crate::terminal::row::{Part, Region, Row};
use crate::terminal::view::{Mode, View};
use crate::terminal::wrap::{Wrapped, after, hang, next_margin, room};
use crate::text::marks::marked_on_one_line;
use crate::text::one_line;
use crate::text::secrets::Scope;
use crate::{Line, Role, Span, Turn};

pub(super) const INDENT: usize = 2;

/// What a [`Painter`](super::Painter) adds a card's rows to.
pub struct Canvas<'v> {
    pub(super) view: &'v View,
    pub(super) words: &'v Words,
    pub(super) glyphs: &'v Glyphs,
    pub(super) index: usize,
    pub(super) turn: &'v Turn<'static>,
    pub(super) mode: Mode,
    pub(super) width: usize,
    pub(super) rows: Vec<Row>,
    /// What the next rows belong to.
    pub(super) part: Option<Part>,
    /// The call waits for approval, so none of it may be cut.
    pub(super) is_asking: bool,
    /// The paragraph of a reply that is being painted.
    pub(super) piece: Option<Piece<'v>>,
    pub(crate) title_rows: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'v> {
    pub index: usize,
    /// The line that opened the code block in which it starts.
    pub fence: Option<&'v str>,
}

impl std::fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Canvas")
            .field("width", &self.width)
            .finish_non_exhaustive()
    }
}

impl<'v> Canvas<'v> {
    pub(crate) fn new(view: &'v View, index: usize, mode: Mode, width: usize) -> Option<Self> {
        let turn = view.transcript.turns().get(index)?;
        let (words, glyphs) = (&view.language().words, &view.appearance.glyphs);
        Some(Self {
            view,
            words,
            glyphs,
            index,
            turn,
            mode,
            width,
            rows: Vec::new(),
            part: None,
            is_asking: false,
            piece: None,
            title_rows: 1,
        })
    }

    pub(super) fn is_open(&self) -> bool {
        self.mode == Mode::Detail
            || self.is_asking
            || self
                .part
                .as_ref()
                .is_some_and(|part| self.view.is_expanded(part))
    }

    pub(super) fn row(&mut self, line: Line) {
        self.wrapped_row((line, None));
    }

    /// Every row passes here, so none is too wide.
    pub(super) fn wrapped_row(&mut self, (line, seam): Wrapped) {
        let line = if line.width() > self.width {
            line.cut(self.width, &Line::default())
        } else {
            line
        };
        let regions = self
            .part
            .iter()
            .map(|part| Region {
                columns: 0..self.width,
                part: part.clone(),
            })
            .collect();
        self.rows.push(Row {
            line,
            regions,
            is_final: false,
            seam,
        });
    }

    /// One row, which ends in an ellipsis if it is cut.
    pub(super) fn cut_row(&mut self, line: &Line) {
        self.row(line.cut(self.width, &self.say(Role::Muted, say::line_ellipsis())));
    }

    /// A line that is safe already.
    pub(super) fn hang(&mut self, lead: &Line, body: &Line) {
        for row in hang(lead, &body.with_links(), self.width) {
            self.wrapped_row(row);
        }
    }

    /// Spans from a card, in full. `margin` leads the first row, and is left as the indent for what follows.
    pub(super) fn hang_spans(&mut self, margin: &mut Line, spans: &Line) {
        for line in spans.lines() {
            self.hang(&next_margin(margin), &line.cleaned(usize::MAX).0);
        }
    }

    /// As `hang_spans`, for a long text in one role.
    pub(super) fn hang_text(&mut self, margin: &mut Line, text: &str, role: Role) {
        for (index, line) in text.split('\n').enumerate() {
            let (line, _) = self.output_line(line, role, usize::MAX);
            if index > 0 && line.is_empty() {
                self.row(line);
            } else {
                self.hang(&next_margin(margin), &line);
            }
        }
    }

    /// A line of a long text, cleaned up to about `most_bytes`, and whether that was all of it.
    pub(super) fn output_line(&self, line: &str, role: Role, most_bytes: usize) -> (Line, bool) {
        let (clean, is_whole) = coloured(line, role).cleaned(most_bytes);
        let secrets = self
            .view
            .language()
            .secrets()
            .find(clean.as_str(), Scope::Output);
        (clean.masked(secrets).with_links(), is_whole)
    }

    /// Colours lines of code, but for the words that a diff has marked as changed.
    pub(super) fn highlight(&self, lines: &mut [Line], path_or_language: &str) {
        let Some(highlighter) = &self.view.highlighter else {
            return;
        };
        let code = lines
            .iter()
            .map(Line::as_str)
            .collect::<Vec<_>>()
            .join("\n");
        let all = (highlighter.0)(&code, path_or_language);
        let mut start = 0;
        for line in lines {
            let end = start + line.len();
            let later = &all[all.partition_point(|(bytes, _)| bytes.end <= start)..];
            let own = later.iter().take_while(|(bytes, _)| bytes.start < end);
            let own = own.map(|(bytes, colour)| {
                (
                    bytes.start.saturating_sub(start)..bytes.end.min(end).saturating_sub(start),
                    *colour,
                )
            });
            *line = line.restyled(own, |span, colour| match span.role {
                Role::AddedWord | Role::RemovedWord => span,
                _ => Span {
                    colour: Some(*colour),
                    ..span
                },
            });
            start = end + 1;
        }
    }

    /// Paints in the room beside a margin.
    pub(super) fn beside(&mut self, margin: &mut Line, paint: impl FnOnce(&mut Self)) {
        let width = room(margin, self.width);
        let mut inner = Self {
            width,
            rows: Vec::new(),
            part: self.part.clone(),
            ..*self
        };
        paint(&mut inner);
        let own_part = self.part.take();
        for row in inner.rows {
            self.part = row
                .regions
                .into_iter()
                .next_back()
                .map(|region| region.part);
            if row.line.is_empty() || width == self.width {
                self.wrapped_row((row.line, row.seam));
            } else {
                self.wrapped_row(after(&next_margin(margin), (row.line, row.seam)));
            }
        }
        self.part = own_part;
    }

    pub(super) fn end_paragraph(&mut self) {
        self.part = None;
        if self
            .rows
            .last()
            .is_some_and(|row| !row.line.is_empty() || !row.regions.is_empty())
        {
            self.row(Line::default());
        }
    }

    pub(super) fn say(&self, role: Role, message: Message<'_>) -> Line {
        self.words.line(role, message)
    }

    pub(super) fn result_lead(&self) -> Line {
        Line::blank(INDENT)
            .then_line(&lead(Role::Muted, &self.glyphs.result))
            .then(Role::Separator, " ")
    }
}

/// A glyph and the space after it.
pub(crate) fn lead(role: Role, glyph: &str) -> Line {
    Line::of(role, &one_line(glyph)).then(Role::Separator, if glyph.is_empty() { "" } else { " " })
}

pub(super) fn hint(text: &str) -> Line {
    Line::of(Role::Muted, &one_line(text))
}

/// `line`, and a hint after it if there is room for all of it.
pub(super) fn hinted(line: Line, text: &str, width: usize) -> Line {
    let hint = hint(text);
    if hint.is_empty() || line.width() + 1 + hint.width() > width {
        return line;
    }
    line.then(Role::Separator, " ").then_line(&hint)
}

/// As much of a card's spans as can fill `cells`, safe and on one line.
pub(super) fn on_one_line(spans: &Line, cells: usize) -> Line {
    let mut line = Line::default();
    for span in spans.spans() {
        let text = marked_on_one_line(crate::text::start(span.text, bytes_for(cells)));
        line.push(Span {
            text: &text,
            ..span
        });
    }
    line.cleaned(usize::MAX).0
}

/// Generous even for long emoji sequences; it only bounds the work on a huge line.
pub(super) fn bytes_for(cells: usize) -> usize {
    cells.saturating_mul(16).saturating_add(256)
}
