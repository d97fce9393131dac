use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text;

use crate::grammar::{Words, say};
use crate::terminal::Colour;
use crate::{Line, Role, Span};

/// The style of each [`Role`]. The default uses the terminal's own palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    styles: Vec<(Role, Style)>,
    /// Whether it shows the colours that spans bring.
    has_colours: bool,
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
            (Role::Waiting, Color::Yellow),
            (Role::AddedWord, Color::Green),
            (Role::RemovedWord, Color::Red),
            (Role::Code, Color::Cyan),
            (Role::Keyword, Color::Magenta),
            (Role::Literal, Color::Yellow),
        ];
        let mut theme = Self {
            has_colours: true,
            ..Self::monochrome()
        };
        for (role, colour) in colours {
            let style = theme.style(role).fg(colour);
            theme = theme.with(role, style);
        }
        theme
    }
}

impl Theme {
    /// Bold, dim, italic, underlined and reversed text, and no colour: for `NO_COLOR`.
    pub fn monochrome() -> Self {
        let modifiers = [
            (Role::Title, Modifier::BOLD),
            (Role::Prompt, Modifier::BOLD),
            (Role::Muted, Modifier::DIM),
            (Role::Selected, Modifier::REVERSED),
            (Role::Strong, Modifier::BOLD),
            (Role::Emphasis, Modifier::ITALIC),
            (Role::AddedWord, Modifier::BOLD | Modifier::UNDERLINED),
            (Role::RemovedWord, Modifier::BOLD | Modifier::UNDERLINED),
        ];
        Self {
            styles: modifiers
                .map(|(role, modifier)| (role, Style::new().add_modifier(modifier)))
                .to_vec(),
            has_colours: false,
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
        self.styles
            .iter()
            .find(|(other, _)| *other == role)
            .map_or(Style::new(), |(_, style)| *style)
    }

    fn span_style(&self, span: Span<'_>) -> Style {
        match span.colour {
            Some(Colour::Indexed(index)) if self.has_colours => {
                self.style(span.role).fg(Color::Indexed(index))
            }
            Some(Colour::Rgb(red, green, blue)) if self.has_colours => {
                self.style(span.role).fg(Color::Rgb(red, green, blue))
            }
            _ => self.style(span.role),
        }
    }

    /// A line, such as a [`Row`](crate::terminal::Row)'s, as one of ratatui's.
    pub fn line<'l>(&self, line: &'l Line) -> text::Line<'l> {
        line.spans()
            .map(|span| text::Span::styled(span.text, self.span_style(span)))
            .collect()
    }

    /// Clears an area, and draws lines from its top.
    pub(super) fn draw<'l>(
        &self,
        lines: impl IntoIterator<Item = &'l Line>,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let area = area.intersection(buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let start = buffer.index_of(row.x, row.y);
            for cell in &mut buffer.content[start..][..usize::from(row.width)] {
                cell.reset();
            }
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            let mut column = row.x;
            for span in line.spans() {
                column = buffer
                    .set_stringn(
                        column,
                        row.y,
                        span.text,
                        usize::from(row.right() - column),
                        self.span_style(span),
                    )
                    .0;
            }
        }
    }

    /// A footer that is too wide gives up whole parts from its end, but for its first and the last `kept`.
    pub(super) fn draw_footer(
        &self,
        footer: &Line,
        kept: usize,
        words: &Words,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let (mut footer, separator) = (footer.clone(), words.text(say::line_note_separator()));
        while footer.width() > area.width.into() {
            let separators: Vec<_> = footer
                .as_str()
                .rmatch_indices(&separator)
                .map(|(at, _)| at)
                .take(kept + 1)
                .collect();
            let [.., end, start] = separators[..] else {
                break;
            };
            footer = footer
                .slice(0..start)
                .then_line(&footer.slice(end..footer.len()));
        }
        self.draw(
            [&footer.cut(
                area.width.into(),
                &words.line(Role::Muted, say::line_ellipsis()),
            )],
            area,
            buffer,
        );
    }
}

/// An area without its last row, and that row.
pub(super) fn split_footer(area: Rect) -> (Rect, Rect) {
    let height = area.height.saturating_sub(1);
    (
        Rect { height, ..area },
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        },
    )
}
