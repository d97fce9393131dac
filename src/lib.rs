//! Folds an AI agent's tool calls into one line, such as `Read 2 files, running a command…`, in twelve
//! languages, with the counts, plurals, badge and widths right.
//!
//! ```
//! use toolfold::{Call, Locale, summarize};
//!
//! let read = Call::new("read").with_arg("file_path", "src/cart.rs");
//! let edit = Call::new("edit").with_input(r#"{"path": "tax.rs", "old_string": "a", "new_string": "b"}"#);
//! assert_eq!(summarize(&[read, edit], Locale::En).to_string(), "Read cart.rs, edited tax.rs +1 −1");
//! ```
//!
//! | to | use | feature |
//! |---|---|---|
//! | fold some calls | [`summarize`] | |
//! | fold whole turns | [`Summarizer`] | |
//! | follow a turn as it streams | [`Transcript`] and [`Event`] | |
//! | add your own tools, words or locales | [`grammar!`] | |
//! | read agents' own formats | the module `read` | `read` |
//! | show a transcript call by call | the module `terminal` | `terminal` |
//! | draw it with ratatui | the module `widgets` | `ratatui`, and `crossterm` for its events |
//! | load phrases without compiling | `Phrasebook` | `runtime-phrases` |
//!
//! The library does no I/O, reads no clock or environment, and keeps no global locale.

#![warn(missing_docs, missing_debug_implementations)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod diff;
mod grammar;
mod json;
mod live;
mod model;
#[cfg(feature = "read")]
pub mod read;
mod shell;
mod summary;
#[cfg(feature = "terminal")]
pub mod terminal;
mod text;
#[cfg(feature = "ratatui")]
pub mod widgets;

pub use diff::{line_diff, parse_patch};
pub use grammar::{Bucket, Language, Locale, phrases};
#[cfg(feature = "runtime-phrases")]
pub use grammar::{PhraseError, Phrasebook};
pub use live::{Event, GroupKey, Transcript};
pub use model::{
    Block, Call, Change, Ending, Figures, Input, Op, Outcome, Output, ParseError, Passage, Status, Turn,
};
pub use shell::ReadOnly;
pub use summary::{Fit, Options, Phrase, Summarizer, Summary, Tense, summarize};
pub use text::{Line, Role, Sink, Span, sanitize};

/// Ordered, so that nothing depends on a hash seed.
type Map<K, V> = indexmap::IndexMap<K, V, Hasher>;

#[cfg(not(target_family = "wasm"))]
type Hasher = foldhash::fast::RandomState;
/// Much less code, where there is no randomness to seed the other with anyway.
#[cfg(target_family = "wasm")]
type Hasher = fnv::FnvBuildHasher;

/// What generated code needs. No part of the API.
#[doc(hidden)]
pub mod __private {
    pub use toolfold_macros::extend;
    pub use toolfold_rules as rules;

    pub use crate::grammar::{
        Compiled, Writer, negotiate, push_count, push_phrase, push_target, write_packed,
    };
    #[cfg(feature = "runtime-phrases")]
    pub use crate::grammar::{built_in_folder, preview};
    pub use crate::text::unicode::Unicode;
}

/// Runs the Rust examples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/phrases.md")]
#[doc = include_str!("../docs/terminal.md")]
struct Manual;
