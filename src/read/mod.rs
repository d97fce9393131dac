//! Reads agents' own transcripts into [`Turn`]s. Needs the feature `read`.
//!
//! The format is detected from the content. Use [`parse`] for a file in memory, a [`Reader`] for a stream,
//! [`messages`] for what an application holds, and an [`EventReader`] to feed a live transcript.
//!
//! ```
//! let file = br#"{"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": {}}]}
//!                {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "is_error": true}]}"#;
//! let parsed = toolfold::read::parse(file)?;
//! let lines = toolfold::Summarizer::new(toolfold::Locale::En).groups(&parsed.turns[0]);
//! assert_eq!(lines[0].to_string(), "Ran a command · 1 failed");
//! # Ok::<(), toolfold::read::Problem>(())
//! ```

mod acp;
mod ag_ui;
mod agents;
mod ai_sdk;
mod amp;
mod anthropic;
mod bedrock;
mod chat;
mod claude;
mod cline;
mod codex;
mod content;
mod copilot;
mod cursor;
mod dialect;
mod events;
mod format;
mod gemini;
mod langchain;
mod log;
mod native;
mod omissions;
mod opencode;
mod output_headers;
mod own_events;
mod pi;
mod problem;
mod reader;
mod records;
mod responses;
mod split;
mod status;

pub use events::EventReader;
pub use format::Format;
pub use problem::Problem;
pub use reader::Reader;

use serde::Serialize;

use crate::Turn;

/// All that [`parse`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// The format that it was in.
    pub format: Format,
    /// The turns, in order.
    pub turns: Vec<Turn<'static>>,
    /// What had to be left out.
    pub skipped: Vec<Problem>,
}

/// Reads a whole transcript of any format. A last turn with no recorded end is active if a call still runs.
///
/// # Errors
///
/// If the bytes are no transcript, have calls of which none could be read, or pass a limit on size or nesting.
pub fn parse(bytes: &[u8]) -> Result<Parsed, Problem> {
    let mut reader = Reader::new();
    reader.feed(bytes)?;
    let format = reader.finish()?;
    Ok(Parsed {
        format,
        turns: reader.take_turns(),
        skipped: reader.take_skipped(),
    })
}

/// Reads a finished conversation that an application holds as a list of messages, in any type that
/// serialises as `format` has them. Messages of unknown kinds are passed over.
///
/// ```
/// use toolfold::read::{Format, messages};
///
/// let call = serde_json::json!({"id": "1", "function": {"name": "read", "arguments": r#"{"path": "a.rs"}"#}});
/// let chat = serde_json::json!([
///     {"role": "assistant", "tool_calls": [call]},
///     {"role": "tool", "tool_call_id": "1", "content": "fn main() {}"},
/// ]);
/// let turns = messages(Format::OpenAiChat, &chat)?;
/// assert_eq!(toolfold::Summarizer::new(toolfold::Locale::En).whole(&turns[0]).label(), "Read a.rs");
/// # Ok::<(), toolfold::read::Problem>(())
/// ```
///
/// # Errors
///
/// If there are messages, and none is of that format.
pub fn messages<M: Serialize + ?Sized>(
    format: Format,
    messages: &M,
) -> Result<Vec<Turn<'static>>, Problem> {
    let mut reader = reader_of(format, messages)?;
    reader.log().finish(true);
    Ok(reader.take_turns())
}

/// As [`messages`], while the agent is still answering: the last turn is active, and its unanswered calls
/// are running, not cancelled.
///
/// # Errors
///
/// If there are messages, and none is of that format.
pub fn streaming_messages<M: Serialize + ?Sized>(
    format: Format,
    messages: &M,
) -> Result<Vec<Turn<'static>>, Problem> {
    Ok(reader_of(format, messages)?.pending_turns())
}

/// A reader that has been fed the messages.
fn reader_of<M: Serialize + ?Sized>(format: Format, messages: &M) -> Result<Reader, Problem> {
    let json =
        serde_json::to_string(messages).map_err(|error| Problem::new(1, error.to_string()))?;
    let mut reader = Reader::with_format(format);
    if json != "[]" {
        reader.feed(json.as_bytes())?;
        reader.end_input()?;
    }
    Ok(reader)
}
