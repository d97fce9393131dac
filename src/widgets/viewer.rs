use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;

use super::theme::split_footer;
use super::{Action, Effect, Pager, Review, Theme, TranscriptPane};
use crate::grammar::say;
use crate::terminal::View;
use crate::{Line, Role};

/// The transcript with a footer, and the detail pager and the review that open from it.
#[derive(Clone, Debug, Default)]
pub struct Viewer {
    theme: Theme,
    transcript: TranscriptPane,
    overlay: Option<Overlay>,
    has_opened_detail: bool,
    has_just_copied: bool,
}

#[derive(Clone, Debug)]
enum Overlay {
    Pager(Pager),
    Review(Review),
}

impl Viewer {
    /// A viewer at the end of the transcript, with the default theme.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the styles.
    #[must_use]
    pub fn with_theme(self, theme: Theme) -> Self {
        Self {
            transcript: self.transcript.with_theme(theme.clone()),
            theme,
            ..self
        }
    }

    /// Carries out an action. What comes back is to copy, print, edit, or close the viewer.
    pub fn act(&mut self, action: Action, view: &mut View) -> Option<Effect> {
        let effect = match &mut self.overlay {
            Some(Overlay::Pager(pager)) => pager.act(action, view),
            Some(Overlay::Review(review)) => review.act(action),
            None => self.transcript.act(action, view),
        };
        self.has_just_copied = matches!(effect, Some(Effect::Copy(_)));
        match effect? {
            Effect::OpenDetail => {
                let mut pager = Pager::new().with_theme(self.theme.clone());
                pager.browser.scroll = self.transcript.browser.scroll.clone();
                pager.browser.scroll.top = pager.browser.scroll.top.map(|(item, _)| (item, 0));
                (self.overlay, self.has_opened_detail) = (Some(Overlay::Pager(pager)), true);
            }
            Effect::OpenReview { turn, path } => {
                self.overlay = Some(Overlay::Review(
                    Review::new(view, turn, path.as_deref()).with_theme(self.theme.clone()),
                ));
            }
            Effect::Close if self.overlay.is_some() => self.overlay = None,
            print @ Effect::Print(_) => {
                self.overlay = None;
                return Some(print);
            }
            other => return Some(other),
        }
        None
    }

    fn footer(&self, view: &View) -> Line {
        let words = &view.language().words;
        if let Some(search) = self
            .transcript
            .browser
            .search_line(words)
            .filter(|_| !self.has_just_copied)
        {
            return search;
        }
        let mut line = Line::default();
        if self.has_just_copied {
            words.say(&mut line, Role::Succeeded, say::footer_copied());
        } else if !self.has_opened_detail && view.has_used_tools() {
            words.say(&mut line, Role::Muted, say::footer_tools());
        }
        words.note(
            &mut line,
            &words.line(Role::Muted, say::footer_transcript()),
        );
        words.note(&mut line, &words.line(Role::Muted, say::footer_help()));
        line
    }
}

impl StatefulWidget for &mut Viewer {
    type State = View;

    fn render(self, area: Rect, buffer: &mut Buffer, view: &mut View) {
        match &mut self.overlay {
            Some(Overlay::Pager(pager)) => pager.render(area, buffer, view),
            Some(Overlay::Review(review)) => review.render(area, buffer, view),
            None => {
                let (body, footer) = split_footer(area);
                self.transcript.draw(body, buffer, view);
                // The keys to quit and for help stay.
                self.theme.draw_footer(
                    &self.footer(view),
                    2,
                    &view.language().words,
                    footer,
                    buffer,
                );
            }
        }
    }
}
