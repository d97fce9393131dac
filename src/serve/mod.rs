//! The terminal view, driven by JSON messages. Needs the feature `serve`, and `read` for agents' own records.
//!
//! This is what `toolfold serve` and the npm package's `toolfold/terminal` run. `docs/serve.md` describes the messages.
//!
//! ```
//! use toolfold::serve::Server;
//! use toolfold::terminal::View;
//! use toolfold::{Language, Locale};
//!
//! let mut server = Server::new(View::new(Locale::En), |tags| Locale::find(tags).map(Language::from));
//! let event = r#"{"type": "call_started", "id": "1", "tool": "Bash", "input": {"command": "make"}}"#;
//! let answer = server.answer(&format!(r#"{{"events": [{event}], "get": ["line"]}}"#));
//! assert!(answer.contains(r#""text":"Running a command…""#));
//! assert!(server.answer("{").starts_with(r#"{"error":"#));
//! ```

mod answer;
mod message;
#[cfg(feature = "read")]
mod records;
mod server;
pub(crate) mod settings;

pub use server::Server;
