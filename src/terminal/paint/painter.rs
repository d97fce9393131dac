//! The interface for a host's own look, and what it can draw with.

use super::canvas::Canvas;
use crate::cards::{Body, Card, Diff, Kind};
use crate::terminal::row::{Part, Region, Row};
use crate::terminal::wrap::{hang, hang_with, next_margin};
use crate::{Language, Line, Role};

/// Lays cards out as rows. A closure with the arguments of `paint` is one too.
pub trait Painter: Send + Sync {
    /// Adds the rows of one card, which should be the same for the same card. A blank row is added after them.
    fn paint(&self, card: &Card<'_>, canvas: &mut Canvas<'_>);
}

impl<F: Fn(&Card<'_>, &mut Canvas<'_>) + Send + Sync> Painter for F {
    fn paint(&self, card: &Card<'_>, canvas: &mut Canvas<'_>) {
        self(card, canvas);
    }
}

/// The default look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standard;

impl Painter for Standard {
    fn paint(&self, card: &Card<'_>, canvas: &mut Canvas<'_>) {
        match card.kind {
            Kind::Call => canvas.call(card),
            Kind::Thinking => canvas.thinking(card),
            Kind::Prompt | Kind::Reply | Kind::Notice => canvas.passage(card),
            Kind::Run => canvas.run(card),
            Kind::Group => canvas.group(card),
            Kind::Ending => canvas.ending(card),
        }
    }
}

/// The rows that a preview keeps of a long text, from its start and from its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Keep {
    pub head: usize,
    pub tail: usize,
}

/// Each method that adds rows takes a `lead`, which stands before the first row; the others are indented as far.
/// Rows are cleaned and cut to the width. A click on one expands its card, and a double click copies it.
impl Canvas<'_> {
    /// The width in cells.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The language of the view.
    pub fn language(&self) -> &Language {
        self.view.language()
    }

    /// Whether all of the card is to be shown: it is expanded, it waits for approval, or this is the detail view.
    pub fn is_expanded(&self) -> bool {
        self.is_open()
    }

    /// Whether the card is a later paragraph of a reply, which needs no mark of its own.
    pub fn is_continuation(&self) -> bool {
        self.piece.is_some_and(|piece| piece.index > 0)
    }

    /// Adds a line, wrapped with a hanging indent.
    pub fn wrap(&mut self, lead: &Line, line: &Line) {
        self.hang_spans(&mut lead.cleaned(usize::MAX).0, line);
    }

    /// Adds a line, wrapped, with `later_lead` before each row but the first. The leads may differ in width.
    pub fn wrap_with(&mut self, lead: &Line, later_lead: &Line, line: &Line) {
        for row in self.wrapped(lead, later_lead, line) {
            self.push(row);
        }
    }

    /// The rows that [`wrap_with`](Self::wrap_with) would add, so that a painter can [`push`](Self::push) only some.
    ///
    /// ```
    /// use toolfold::cards::Card;
    /// use toolfold::terminal::{Canvas, View};
    /// use toolfold::{Call, Line, Locale, Role, Turn};
    ///
    /// let mut view = View::new(Locale::En);
    /// view.set_painter(|card: &Card<'_>, canvas: &mut Canvas<'_>| {
    ///     let Some(command) = card.input.and_then(|input| input.command()) else { return };
    ///     let [lead, later_lead, command] = ["• Ran ", "  │ ", &command].map(|text| Line::of(Role::Text, text));
    ///     for row in canvas.wrapped(&lead, &later_lead, &command).into_iter().take(2) {
    ///         canvas.push(row);
    ///     }
    /// });
    /// view.push_turn(Turn::new([Call::new("Bash").with_arg("command", "make clean all install check dist")]));
    /// let rows: Vec<_> = view.rows(16).iter().map(|row| row.line.to_string()).collect();
    /// assert_eq!(rows, ["• Ran make clean", "  │ all install", ""]);
    /// ```
    pub fn wrapped(&self, lead: &Line, later_lead: &Line, line: &Line) -> Vec<Row> {
        let [lead, later_lead] = [lead, later_lead].map(|lead| lead.cleaned(usize::MAX).0);
        let mut rows = Vec::new();
        for part in line.lines() {
            let first = if rows.is_empty() { &lead } else { &later_lead };
            let part = part.cleaned(usize::MAX).0.with_links();
            rows.extend(hang_with(first, &later_lead, &part, self.width));
        }
        let row = |(line, seam)| Row {
            line,
            regions: Vec::new(),
            is_final: false,
            seam,
        };
        rows.into_iter().map(row).collect()
    }

    /// Adds one of the rows from [`wrapped`](Self::wrapped), whose line the painter may have changed.
    pub fn push(&mut self, row: Row) {
        self.wrapped_row((row.line.cleaned(usize::MAX).0, row.seam));
    }

    /// Adds a card's title on as many rows as the appearance allows, and in the detail view its other arguments.
    pub fn title(&mut self, lead: &Line, card: &Card<'_>) {
        self.call_title(&lead.cleaned(usize::MAX).0, card, &Line::default());
    }

    /// Adds a text whole if the card is expanded, and otherwise its first and last rows and how many lines are left out.
    pub fn preview(&mut self, lead: &Line, text: &str, role: Role, keep: Keep) {
        let (mut margin, text) = (lead.cleaned(usize::MAX).0, text.trim_end());
        if self.is_open() {
            return self.hang_text(&mut margin, text, role);
        }
        let lines: Vec<_> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        let (indent, most) = (
            Line::blank(margin.width()),
            keep.head.saturating_add(keep.tail),
        );
        let height = |line: &&str| {
            hang(
                &indent,
                &self.output_line(line, role, usize::MAX).0,
                self.width,
            )
            .count()
        };
        let fitting = |lines: &mut dyn Iterator<Item = &&str>, rows: usize| {
            let sums = lines.scan(0, |sum, line| {
                *sum += height(line);
                Some(*sum)
            });
            sums.take_while(|&sum| sum <= rows).count()
        };
        if fitting(&mut lines.iter(), most) == lines.len() {
            return self.hang_text(&mut margin, &lines.join("\n"), role);
        }
        let (head, tail) = (
            fitting(&mut lines.iter(), keep.head),
            fitting(&mut lines.iter().rev(), keep.tail),
        );
        for line in &lines[..head] {
            self.hang_text(&mut margin, line, role);
        }
        self.remainder(&mut margin, (lines.len() - head - tail) as u64);
        for line in &lines[lines.len() - tail..] {
            self.hang_text(&mut next_margin(&mut margin), line, role);
        }
    }

    /// Adds a diff with its numbers, signs and highlighting: whole if the card is expanded, and otherwise its first change.
    pub fn diff(&mut self, lead: &Line, diff: &Diff) {
        self.diff_rows(&mut lead.cleaned(usize::MAX).0, diff);
    }

    /// Adds all of a diff, whether or not the card is expanded. Long lines are wrapped, and not cut.
    pub fn whole_diff(&mut self, lead: &Line, diff: &Diff) {
        let mut margin = lead.cleaned(usize::MAX).0;
        if !diff.note.is_empty() {
            self.hang_spans(&mut margin, &diff.note);
        }
        self.whole_lines(&mut margin, &diff.lines, &diff.path);
    }

    /// The text of each of a diff's lines, coloured by the view's highlighter, for a painter that draws its own numbers
    /// and signs.
    pub fn highlighted(&self, diff: &Diff) -> Vec<Line> {
        self.texts(diff.lines.iter(), &diff.path, usize::MAX)
    }

    /// Adds any body as the standard painter does.
    pub fn body(&mut self, lead: &Line, body: &Body<'_>) {
        self.body_rows(&mut lead.cleaned(usize::MAX).0, body);
    }

    /// Makes some cells of the last row stand for a changed file, so that a click on them opens its review.
    pub fn mark_file(&mut self, columns: std::ops::Range<usize>, path: &str) {
        let path = crate::text::path::key(path, self.turn.cwd.as_deref()).into_owned();
        let part = Part::File {
            turn: self.index,
            path,
        };
        if let Some(row) = self.rows.last_mut() {
            row.regions.insert(0, Region { columns, part });
        }
    }
}
