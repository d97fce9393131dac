use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};

use crate::grammar::say;
use crate::{Language, Line, Role};

/// The style of each [`Role`]. The default uses the terminal's own palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    styles: Vec<(Role, Style)>,
}

impl Default for Theme {
    fn default() -> Self {
        let colours = [
            (Role::Failed, Color::Red),
            (Role::Removed, Color::Red),
            (Role::Added, Color::Green),
            (Role::Succeeded, Color::Green),
            (Role::Cancelled, Color::Yellow),
            (Role::Running, Color::Blue),
            (Role::Target, Color::Cyan),
        ];
        colours
            .into_iter()
            .fold(Self::monochrome(), |theme, (role, colour)| theme.with(role, Style::new().fg(colour)))
    }
}

impl Theme {
    /// Bold, dim and reversed text, and no colour: for `NO_COLOR`.
    pub fn monochrome() -> Self {
        let modifiers = [
            (Role::Title, Modifier::BOLD),
            (Role::Prompt, Modifier::BOLD),
            (Role::Muted, Modifier::DIM),
            (Role::Selected, Modifier::REVERSED),
        ];
        Self {
            styles: modifiers.map(|(role, modifier)| (role, Style::new().add_modifier(modifier))).to_vec(),
        }
    }

    /// Sets one role's style.
    #[must_use]
    pub fn with(mut self, role: Role, style: Style) -> Self {
        self.styles.retain(|(other, _)| *other != role);
        self.styles.push((role, style));
        self
    }

    /// A role's style.
    pub fn style(&self, role: Role) -> Style {
        self.styles.iter().find(|(other, _)| *other == role).map_or(Style::new(), |(_, style)| *style)
    }

    /// Clears an area, and draws lines from its top.
    pub(super) fn draw<'l>(
        &self,
        lines: impl IntoIterator<Item = &'l Line>,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let area = area.intersection(buffer.area);
        area.positions().for_each(|position| buffer[position].reset());
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let mut column = row.x;
            for span in line.spans() {
                column = buffer
                    .set_stringn(
                        column,
                        row.y,
                        span.text,
                        usize::from(row.right() - column),
                        self.style(span.role),
                    )
                    .0;
            }
        }
    }

    pub(super) fn draw_footer(&self, footer: &Line, language: &Language, area: Rect, buffer: &mut Buffer) {
        self.draw(
            [&footer.cut(area.width.into(), &language.line(Role::Muted, say::line_ellipsis()))],
            area,
            buffer,
        );
    }
}

/// An area without its last row, and that row.
pub(super) fn split_footer(area: Rect) -> (Rect, Rect) {
    let height = area.height.saturating_sub(1);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}
