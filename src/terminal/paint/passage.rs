//! Prompts, replies and thinking.

use super::{INDENT, Painter, bytes_for, lead};
use crate::grammar::say;
use crate::model::time::between;
use crate::terminal::wrap::{Break, wrap};
use crate::terminal::{Mode, time};
use crate::text::one_line;
use crate::{Line, Passage, Role};

const LIVE_THINKING_ROWS: usize = 2;

impl Painter<'_> {
    pub(super) fn prompt(&mut self) {
        if let Some(prompt) = &self.turn.prompt {
            self.hang_text(
                &lead(Role::Prompt, &self.glyphs.prompt),
                prompt.trim(),
                Role::Prompt,
                Break::Words,
            );
        }
    }

    pub(super) fn reply(&mut self, reply: &Passage<'_>) {
        if reply.is_blank() {
            return;
        }
        if self.mode == Mode::Detail {
            let time = reply.started_at.or(self.turn.ending.at).map(|at| self.time_of_day(at));
            let parts: Vec<_> = time
                .into_iter()
                .chain(self.turn.model.as_deref().map(|model| one_line(model).into_owned()))
                .collect();
            let stamp = Line::of(Role::Muted, &parts.join(" "));
            if !parts.is_empty() {
                const WIDEST_SCREEN: usize = u16::MAX as usize;
                self.cut_row(
                    &Line::blank(self.width.min(WIDEST_SCREEN).saturating_sub(stamp.width()))
                        .then_line(&stamp),
                );
            }
        }
        self.hang_text(&lead(Role::Text, &self.glyphs.reply), reply.text.trim(), Role::Text, Break::Words);
    }

    pub(super) fn time_of_day(&self, at: std::time::SystemTime) -> String {
        time::of_day(at, (self.view.appearance.utc_offset)(at), self.language)
    }

    pub(super) fn thinking(&mut self, thinking: &Passage<'_>, position: usize) {
        let is_live = self.turn.active && position + 1 == self.turn.blocks.len();
        let duration = if is_live {
            between(thinking.started_at, self.view.now).or(thinking.duration)
        } else {
            thinking.duration
        };
        let time = duration.map(|duration| time::whole(duration, self.language));
        let message = match (&time, is_live) {
            (Some(time), true) => say::thinking_for(time),
            (Some(time), false) => say::thought_for(time),
            (None, true) => say::line_thinking(),
            (None, false) => say::line_thought(),
        };
        let mut line = self.say(Role::Muted, message);
        if is_live {
            self.language.say(&mut line, Role::Muted, say::line_ellipsis());
        }
        self.language.capitalize(&mut line);
        match self.mode {
            Mode::Detail if !thinking.is_blank() => {
                self.hang_text(
                    &lead(Role::Muted, &self.glyphs.thinking),
                    thinking.text.trim(),
                    Role::Muted,
                    Break::Words,
                );
            }
            Mode::Detail => self.cut_row(&lead(Role::Muted, &self.glyphs.thinking).then_line(&line)),
            _ if !is_live => self.cut_row(&Line::blank(INDENT).then_line(&line)),
            _ => {
                self.cut_row(&lead(Role::Running, &self.glyphs.reply).then_line(&line));
                self.latest_thoughts(&thinking.text);
            }
        }
    }

    fn latest_thoughts(&mut self, text: &str) {
        let mut margin = self.result_lead();
        let room = self.width.saturating_sub(margin.width());
        // In steps, so that the rows' breaks hold still while the text grows.
        let step = bytes_for(room).saturating_mul(LIVE_THINKING_ROWS);
        let from = (text.len() / step).saturating_sub(1) * step;
        let tail = (from..=text.len()).find_map(|start| text.get(start..)).unwrap_or_default();
        let paragraph =
            Line::of(Role::Muted, &one_line(tail).split_whitespace().collect::<Vec<_>>().join(" "));
        let rows: Vec<_> =
            wrap(&paragraph, room, Break::Words).map(|(row, _)| row).filter(|row| row.len() > 0).collect();
        for row in &rows[rows.len().saturating_sub(LIVE_THINKING_ROWS)..] {
            let indent = Line::blank(margin.width());
            self.row(std::mem::replace(&mut margin, indent).then_line(row));
        }
    }
}
