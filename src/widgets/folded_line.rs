use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::Widget;

use super::Theme;
use crate::{Fit, Summary};

/// One folded line, fitted to its area.
#[derive(Clone, Debug)]
pub struct FoldedLine<'a> {
    summary: &'a Summary,
    fit: Fit,
    theme: Theme,
}

impl<'a> FoldedLine<'a> {
    /// A summary's line, cut at its end where it must be.
    pub fn new(summary: &'a Summary) -> Self {
        Self {
            summary,
            fit: Fit::End,
            theme: Theme::default(),
        }
    }

    /// Sets how the line gives way.
    #[must_use]
    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }
}

impl Widget for FoldedLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.theme.draw(
            [&self.summary.fit(area.width.into(), self.fit)],
            Rect {
                height: area.height.min(1),
                ..area
            },
            buffer,
        );
    }
}
