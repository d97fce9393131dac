//! [ratatui](https://ratatui.rs) widgets over a [`View`](crate::terminal::View). Needs the feature `ratatui`.
//!
//! Each widget is a value that keeps its own state: render `&mut` it, and pass it [`Action`]s. The host owns
//! the terminal, the clock and the event loop, and carries out the [`Effect`]s that come back.
//!
//! [`Viewer`] puts the transcript, the detail pager and the review together. All draw only what is in view.
//!
//! ```
//! use ratatui_core::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
//! use toolfold::widgets::{Action, Effect, Key, Viewer};
//! use toolfold::{Call, Locale, Turn, terminal::View};
//!
//! let (mut view, mut viewer) = (View::new(Locale::En), Viewer::new());
//! view.push_turn(Turn::new([Call::new("Bash").with_arg("command", "make")]));
//! let mut screen = Buffer::empty(Rect::new(0, 0, 60, 10));
//! viewer.render(screen.area, &mut screen, &mut view);
//! assert_eq!(screen[(0, 0)].symbol(), "●");
//! assert_eq!(viewer.act(Action::Key(Key::Char('q')), &mut view), Some(Effect::Close));
//! ```

mod action;
mod approval;
mod browser;
#[cfg(feature = "crossterm")]
mod crossterm;
mod folded_line;
mod pager;
mod question_menu;
mod review;
mod scroll;
mod scrollback;
mod search;
mod selection;
mod theme;
mod transcript_pane;
mod viewer;

pub use action::{Action, Effect, Key};
pub use approval::Approval;
pub use folded_line::FoldedLine;
pub use pager::Pager;
pub use question_menu::QuestionMenu;
pub use review::Review;
pub use scrollback::insert_rows;
pub use theme::Theme;
pub use transcript_pane::TranscriptPane;
pub use viewer::Viewer;
