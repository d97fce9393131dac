//! Folds an AI agent's tool calls into one line, such as `Read 2 files, running a command…`, in thirty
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
//! | test them against goldens | the module `goldens` | `goldens` |
//! | get what there is to show of each call, for any screen | the module `cards` | `cards` |
//! | show a transcript call by call | the module `terminal` | `terminal`, and `markdown` for replies |
//! | share it as Markdown or as a page | the module `export` | `export` |
//! | drive the terminal view by JSON messages | the module `serve` | `serve` |
//! | draw it with ratatui | the module `widgets` | `ratatui`, and `crossterm` for its events |
//! | load phrases without compiling | `Phrasebook` | `runtime-phrases` |
//!
//! But for `goldens`, which is for tests, the library does no I/O. It reads no clock or environment, and
//! keeps no global locale.

#![warn(missing_docs, missing_debug_implementations)]
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "cards")]
pub mod cards;
mod diff;
#[cfg(feature = "export")]
pub mod export;
#[cfg(feature = "goldens")]
pub mod goldens;
mod grammar;
mod json;
mod live;
mod model;
#[cfg(feature = "read")]
pub mod read;
mod seen;
#[cfg(feature = "serve")]
pub mod serve;
mod shell;
mod summary;
#[cfg(feature = "terminal")]
pub mod terminal;
mod text;
#[cfg(feature = "ratatui")]
pub mod widgets;

pub use diff::{line_diff, parse_patch};
pub use grammar::{Bucket, Language, Locale, Tense, phrases};
#[cfg(feature = "runtime-phrases")]
pub use grammar::{PhraseDiagnostic, PhraseError, Phrasebook};
pub use live::{Event, GroupKey, Transcript};
pub use model::{
    Block, Call, Cancellation, Change, Ending, Figures, Input, Level, Notice, Op, Outcome, Output,
    ParseError, Passage, Status, Topic, Turn,
};
pub use shell::ReadOnly;
pub use summary::{Fit, Options, Phrase, Style, Summarizer, Summary, summarize};
pub use text::{Line, Markup, Role, Sink, Span, sanitize};

/// Ordered, so that nothing depends on a hash seed.
type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

/// What generated code needs. No part of the API.
#[doc(hidden)]
pub mod __private {
    pub use toolfold_macros::extend;
    pub use toolfold_rules as rules;

    #[cfg(all(feature = "goldens", not(target_family = "wasm")))]
    pub use crate::goldens::file_system::write_files;
    #[cfg(all(feature = "goldens", feature = "runtime-phrases"))]
    pub use crate::goldens::import;
    pub use crate::grammar::{
        Compiled, Insert, Message, Out, Tense, ToSink, Values, Wording, Writer, negotiate,
    };
    #[cfg(feature = "runtime-phrases")]
    pub use crate::grammar::{built_in_folder, grammar_of, preview, preview_table, sample};
    #[cfg(feature = "serve")]
    pub use crate::serve::settings::{FindLanguage, options_from_json};
}

/// Runs the Rust examples of the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/phrases.md")]
#[doc = include_str!("../docs/terminal.md")]
struct Manual;
