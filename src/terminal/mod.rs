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
mod colours;
mod finality;
mod inline;
mod item;
mod layout;
#[cfg(feature = "markdown")]
mod markdown;
mod navigate;
mod own_cards;
pub(crate) mod paint;
mod paragraphs;
mod printing;
pub(crate) mod question;
#[cfg(feature = "read")]
mod reading;
mod row;
mod rows;
mod runs;
#[doc(hidden)]
pub mod session_words;
mod stretches;
#[cfg(feature = "markdown")]
mod table;
mod time;
mod view;
pub(crate) mod wrap;

pub use appearance::{Appearance, Glyphs, Hints};
pub use item::{Item, ItemKind};
#[cfg(feature = "ratatui")]
pub(crate) use item::{Place, Slot};
pub use paint::{Canvas, Keep, Painter, Standard};
pub use question::Answer;
pub use row::{Part, Region, Row};
pub use view::{Mode, View};

pub use crate::cards::{Choice, Question};
pub use crate::text::Colour;
