//! A transcript as Markdown, or as one HTML page, to share. Needs the feature `export`.
//!
//! Both are made of [cards](crate::cards), so secrets are masked. Each folded line is a `<details>` that holds its
//! calls. Text from the transcript stays text. A reply keeps its Markdown, but its raw HTML is shown as text, its
//! images are not loaded, and only its web and mail addresses are links.
//!
//! ```
//! use toolfold::export::{self, Settings};
//! use toolfold::{Call, Locale, Transcript, Turn};
//!
//! let mut transcript = Transcript::new(Locale::En);
//! transcript.push_turn(Turn::new([Call::new("Bash").with_arg("command", "make").with_output("ok")]));
//! let markdown = export::markdown(&transcript, &Settings::default());
//! assert!(markdown.starts_with("<details>\n<summary>Ran a command</summary>\n\n✓ Bash(`make`)\n\n```\nok\n```"));
//! assert!(export::html(&transcript, &Settings::default()).starts_with("<!doctype html>"));
//! ```

mod excerpt;
mod fit;
mod markdown;
mod page;
mod reply;
mod reply_markdown;
mod sections;

pub use fit::markdown;
pub use page::html;
pub use sections::Settings;
