//! What there is to show of each block, before any width, glyph or colour. Needs the feature `cards`.
//!
//! The terminal's rows are painted from these, and so can any other screen be.
//!
//! ```
//! use toolfold::cards::Body;
//! use toolfold::{Call, Locale, Transcript, Turn};
//!
//! let mut transcript = Transcript::new(Locale::En);
//! transcript.push_turn(Turn::new([Call::new("Bash").with_arg("command", "make").with_output("ok")]));
//! let card = transcript.card(0, 0).unwrap();
//! assert_eq!(card.title.as_str(), "Bash(make)");
//! assert!(matches!(&card.body[0], Body::Text { text, .. } if text == "ok"));
//! ```

mod arguments;
mod asking;
mod call;
mod card;
mod checklist;
pub(crate) mod clean;
#[cfg(feature = "terminal")]
mod copy;
pub(crate) mod diff;
mod encoded;
#[cfg(any(feature = "terminal", feature = "export"))]
mod ending;
mod input;
mod json;
pub(crate) mod maker;
mod question;
mod result;
pub(crate) mod sub_agent;
pub(crate) mod title;
mod worded_title;

pub use card::{
    Body, Card, ChangedFile, Diff, DiffLine, Kind, Note, Preview, Step, Task, TaskState,
};
pub use input::CallInput;
pub use question::{Choice, Question};

pub use crate::diff::script::Mark;
