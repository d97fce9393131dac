//! A transcript call by call, as rows of spans for any terminal. Needs the feature `terminal`.
//!
//! A [`View`] holds the transcript and what is expanded. It draws nothing and reads no clock.
//!
//! ```
//! use toolfold::terminal::View;
//! use toolfold::{Call, Locale, Turn};
//!
//! let mut view = View::new(Locale::En);
//! view.push_turn(Turn::new([Call::new("Bash").with_arg("command", "seq 4").with_output("1\n2\n3\n4\n")]));
//! let rows: Vec<_> = view.rows(40).iter().map(|row| row.line.to_string()).collect();
//! assert_eq!(rows, ["● #1 Bash(seq 4)", "  ⎿  1", "     2", "     3", "     … +1 line", ""]);
//! ```

mod appearance;
pub(crate) mod files;
mod layout;
pub(crate) mod navigate;
pub(crate) mod paint;
pub(crate) mod question;
mod result;
mod row;
mod runs;
mod time;
mod title;
mod view;
pub(crate) mod wrap;

pub use appearance::{Appearance, Glyphs, Hints};
pub use question::{Answer, Choice, Question};
#[cfg(feature = "ratatui")]
pub(crate) use row::Slot;
pub use row::{Item, Part, Region, Row};
pub use view::{Mode, View};
