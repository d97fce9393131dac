//! Prompts, replies, notices and thinking.

use super::canvas::{Canvas, INDENT, Piece, bytes_for, lead, on_one_line};
use crate::cards::{Body, Card, Kind};
use crate::terminal::paragraphs::Paragraphs;
use crate::terminal::row::Part;

use crate::terminal::view::Mode;
use crate::terminal::wrap::{next_margin, wrap};
use crate::text::{clean_output, one_line};
use crate::{Line, Role, Status};

const LIVE_THINKING_ROWS: usize = 2;

impl<'v> Canvas<'v> {
    /// A card whose text is shown whole.
    pub(super) fn passage(&mut self, card: &Card<'_>) {
        let mut margin = match card.kind {
            Kind::Prompt => lead(Role::Prompt, &self.glyphs.prompt),
            Kind::Notice => lead(
                card.title
                    .spans()
                    .next()
                    .map_or(Role::Muted, |span| span.role),
                &self.glyphs.notice,
            ),
            _ => lead(Role::Text, &self.glyphs.reply),
        };
        if self.is_continuation() {
            next_margin(&mut margin);
        } else if let Some(part) = self.part.take() {
            self.stamp(card);
            self.part = Some(part);
        }
        if !card.title.is_empty() {
            self.hang_spans(&mut margin, &card.title);
        }
        self.whole_bodies(&mut margin, card);
    }

    fn whole_bodies(&mut self, margin: &mut Line, card: &Card<'_>) {
        let is_expanded = self.mode == Mode::Detail && !card.expanded.is_empty();
        for body in if is_expanded {
            &card.expanded
        } else {
            &card.body
        } {
            match body {
                Body::Text { text, role, .. } => self.hang_text(margin, text.trim(), *role),
                Body::List { lines } => {
                    for line in lines {
                        self.hang_spans(margin, line);
                    }
                }
                _ => self.body_rows(margin, body),
            }
        }
    }

    pub(super) fn reply_piece(
        &mut self,
        card: &Card<'_>,
        paragraphs: &'v Paragraphs,
        index: usize,
        source: &'v str,
    ) {
        let Some(piece) = paragraphs.piece(index, source) else {
            return;
        };
        let mut text = match &card.body[..] {
            // It has masks for secrets that take several lines.
            [Body::Markdown { text }] if text.as_ptr() != source.as_ptr() => {
                piece.same_lines_of(text)
            }
            _ => piece.text,
        };
        if !piece.runs_on {
            text = text.trim_end();
        }
        if index == 0 {
            text = text.trim_start();
        }
        let body = vec![Body::Markdown {
            text: clean_output(text, self.view.language()),
        }];
        let part = card.block.map(|block| Part::Result {
            turn: self.index,
            block,
        });
        self.piece = Some(Piece {
            index,
            fence: piece.fence,
        });
        self.card(
            &Card {
                body,
                ..card.clone()
            },
            part,
        );
        if !piece.runs_on {
            self.end_paragraph();
        }
    }

    /// `fence` is the line that opened the code block in which the text starts.
    #[cfg_attr(not(feature = "markdown"), allow(unused_variables))]
    pub(super) fn markdown(&mut self, margin: &mut Line, text: &str, fence: Option<&str>) {
        #[cfg(feature = "markdown")]
        if self.view.appearance.renders_markdown {
            let source = fence.map_or(text.to_owned(), |fence| format!("{fence}\n{text}"));
            return self.beside(margin, |canvas| {
                let bar = one_line(&canvas.glyphs.divider);
                for row in crate::terminal::markdown::rows(
                    &clean_output(&source, canvas.view.language()),
                    canvas.width,
                    &bar,
                    &|lines, language| canvas.highlight(lines, language),
                ) {
                    canvas.wrapped_row(row);
                }
            });
        }
        self.hang_text(margin, text.strip_suffix('\n').unwrap_or(text), Role::Text);
    }

    /// In the detail view, the time and the model above a reply.
    fn stamp(&mut self, card: &Card<'_>) {
        const WIDEST_SCREEN: usize = u16::MAX as usize;
        if self.mode != Mode::Detail {
            return;
        }
        let is_last = card
            .block
            .is_some_and(|block| block + 1 == self.turn.blocks.len());
        let time = card
            .started_at
            .or(self.turn.ending.at.filter(|_| is_last))
            .map(|at| self.view.time_of_day(at));
        let model = self
            .turn
            .model
            .as_deref()
            .map(|model| one_line(model).into_owned());
        let stamp = Line::of(
            Role::Muted,
            &time.into_iter().chain(model).collect::<Vec<_>>().join(" "),
        );
        if !stamp.is_empty() {
            let padding = Line::blank(self.width.min(WIDEST_SCREEN).saturating_sub(stamp.width()));
            self.cut_row(&padding.then_line(&stamp));
        }
    }

    pub(super) fn thinking(&mut self, card: &Card<'_>) {
        let title = on_one_line(&card.title, self.width);
        let mut margin = lead(Role::Muted, &self.glyphs.thinking);
        match self.mode {
            Mode::Detail if card.body.is_empty() => self.cut_row(&margin.then_line(&title)),
            Mode::Detail => self.whole_bodies(&mut margin, card),
            _ if card.state == Some(Status::Running) => {
                self.cut_row(&lead(Role::Running, &self.glyphs.reply).then_line(&title));
                if let Some(Body::Text { text, .. }) = card.body.last() {
                    self.latest_thoughts(text);
                }
            }
            _ => self.cut_row(&Line::blank(INDENT).then_line(&title)),
        }
    }

    fn latest_thoughts(&mut self, text: &str) {
        let mut margin = self.result_lead();
        let room = self.width.saturating_sub(margin.width());
        // In steps, so that the rows' breaks hold still while the text grows.
        let step = bytes_for(room).saturating_mul(LIVE_THINKING_ROWS);
        let from = (text.len() / step).saturating_sub(1) * step;
        let tail = (from..=text.len())
            .find_map(|start| text.get(start..))
            .unwrap_or_default();
        let paragraph = Line::of(
            Role::Muted,
            &one_line(&clean_output(tail, self.view.language()))
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
        let rows: Vec<_> = wrap(&paragraph, room)
            .map(|(row, _)| row)
            .filter(|row| !row.is_empty())
            .collect();
        for row in &rows[rows.len().saturating_sub(LIVE_THINKING_ROWS)..] {
            self.row(next_margin(&mut margin).then_line(row));
        }
    }
}
