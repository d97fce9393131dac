//! Hands each record to its format's reader, and keeps account of what was skipped.

use std::fmt;

use super::builder::Builder;
use super::problem::{Skip, Taken, of_unknown_type, unknown};
use super::split::{Piece, Splitter};
use super::{Acp, Format, Problem, acp, ai_sdk, anthropic, chat, claude, codex, gemini, opencode, responses};
use crate::Turn;
use crate::json::Json;
use crate::model::native;

/// With this many lines or records and nothing recognised, the input is no transcript.
const PATIENCE: usize = 10_000;

/// The keys under which requests, responses and recorders keep their lists.
const CONTAINERS: [&str; 8] =
    ["messages", "input", "history", "events", "output", "choices", "items", "turns"];

/// Reads a transcript as its bytes arrive. Memory follows the largest turn, if turns are taken as they come.
///
/// ```
/// let mut reader = toolfold::read::Reader::new();
/// reader.feed(b"{\"prompt\": \"one\", \"blocks\": []}\n{\"prompt\": \"tw")?;
/// assert_eq!(reader.take_turns().len(), 1);
/// reader.feed(b"o\", \"blocks\": []}\n")?;
/// reader.finish()?;
/// assert_eq!(reader.take_turns()[0].prompt.as_deref(), Some("two"));
/// # Ok::<(), toolfold::read::Problem>(())
/// ```
#[derive(Default)]
pub struct Reader {
    splitter: Splitter,
    records: Records,
    is_finished: bool,
}

#[derive(Default)]
struct Records {
    is_forced: bool,
    format: Option<Format>,
    has_taken: bool,
    /// Lines and records seen before any was taken.
    strangers: usize,
    out: Builder,
    skipped: Vec<Problem>,
    /// The first record that said what was wrong with it.
    first_invalid: Option<Problem>,
    reported_kinds: foldhash::HashSet<String>,
    claude: claude::State,
    rollout: codex::Rollout,
    gemini: gemini::State,
    acp: Acp,
}

impl Reader {
    /// A reader that detects the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of one format.
    pub fn with_format(format: Format) -> Self {
        Self {
            records: Records { is_forced: true, format: Some(format), ..Records::default() },
            ..Self::default()
        }
    }

    /// Takes the next bytes, cut anywhere.
    ///
    /// # Errors
    ///
    /// If the input has turned out to be no transcript, or passes a limit: 256 MiB a record, and 256 levels
    /// of nesting. The turns before that point can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.split(bytes, false)
    }

    /// Says that the input has ended, which makes every turn ready to take. Returns the format.
    ///
    /// # Errors
    ///
    /// If the input was empty or no transcript, or had already been refused.
    pub fn finish(&mut self) -> Result<Format, Problem> {
        let last = self.split(&[], true);
        self.records.flush();
        self.records.out.finish();
        last?;
        self.format().ok_or_else(|| self.records.refusal())
    }

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.records.has_taken.then(|| self.records.format.unwrap_or(Format::OpenAiChat))
    }

    /// The turns that have been completed since the last call.
    ///
    /// Gemini's change log can rewrite any turn, so it gives none before [`finish`](Self::finish). A Codex
    /// rollback withdraws only turns that have not been taken yet, and is reported if it reaches further.
    pub fn take_turns(&mut self) -> Vec<Turn<'static>> {
        self.records.out.take_ready()
    }

    /// A copy of the turns that have not been taken, as they stand. The last is active unless it has ended.
    pub fn pending_turns(&self) -> Vec<Turn<'static>> {
        [self.records.out.untaken(), self.records.withheld()].concat()
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        if self.records.has_taken { std::mem::take(&mut self.records.skipped) } else { Vec::new() }
    }

    fn split(&mut self, bytes: &[u8], is_last: bool) -> Result<(), Problem> {
        if self.is_finished {
            return Ok(());
        }
        let result = self.splitter.feed(bytes, is_last, &mut |piece| self.records.take(piece));
        self.is_finished = is_last || result.is_err();
        result
    }

    pub(super) fn messages(
        format: Format,
        json: serde_json::Result<String>,
        is_streaming: bool,
    ) -> Result<Vec<Turn<'static>>, Problem> {
        let json = json.map_err(|error| Problem::new(1, error.to_string()))?;
        if json == "[]" {
            return Ok(Vec::new());
        }
        let mut reader = Self::with_format(format);
        reader.feed(json.as_bytes())?;
        if !is_streaming || reader.format().is_none() {
            reader.finish()?;
        }
        Ok(if is_streaming { reader.pending_turns() } else { reader.take_turns() })
    }
}

impl Records {
    fn take(&mut self, piece: Piece<'_, '_>) -> Result<(), Problem> {
        match piece {
            Piece::Record { record, line } => self.unpack(record, line, 0),
            Piece::Junk(problem) => self.skip(problem),
        }
        self.strangers += usize::from(!self.has_taken);
        if !self.has_taken && self.strangers > PATIENCE { Err(self.refusal()) } else { Ok(()) }
    }

    fn unpack(&mut self, record: &Json<'_>, line: usize, depth: usize) {
        const DEEPEST_CONTAINER: usize = 3;
        let is_wrapper = || {
            record.any(&["type", "role"]).as_str().is_none()
                && matches!(Format::of(record), None | Some(Format::Acp))
        };
        let lists = || CONTAINERS.iter().map(|key| record.get(key)).filter(|value| value.is_list());
        let items: Vec<_> = match depth < DEEPEST_CONTAINER {
            true if record.is_list() => record.items().iter().collect(),
            true if is_wrapper() && !acp::is_message(record) => {
                lists().next().into_iter().flat_map(Json::items).collect()
            }
            _ => Vec::new(),
        };
        if items.is_empty() {
            return self.record(record, line);
        }
        for item in items.into_iter().filter(|item| item.is_some()) {
            // A chat completion's choice wraps its message.
            let is_choice = item.get("finish_reason").is_some() && item.get("message").is_object();
            self.unpack(if is_choice { item.get("message") } else { item }, line, depth + 1);
        }
    }

    fn record(&mut self, record: &Json<'_>, line: usize) {
        if !self.is_forced && self.format.is_none_or(Format::is_messages) {
            self.format = Format::of(record).or(self.format);
        }
        let mut taken = self.read(record);
        // Files of two agents may have been joined.
        if matches!(taken, Err(Skip::Unknown(_))) && !self.is_forced {
            let other =
                Format::of(record).filter(|&other| Some(other) != self.format && !other.is_messages());
            if other.is_some() {
                self.flush();
                self.out.close();
                self.format = other;
                taken = self.read(record);
            }
        }
        match taken {
            Ok(()) => self.has_taken = true,
            Err(Skip::Invalid(cause)) => {
                let problem = Problem::new(line, cause);
                self.first_invalid.get_or_insert_with(|| problem.clone());
                self.skip(problem);
            }
            Err(Skip::Unknown(kind)) if self.reported_kinds.insert(kind.clone()) => {
                self.skip(Problem::new(line, kind))
            }
            Err(Skip::Unknown(_)) => {}
        }
        self.skipped.extend(self.out.notes.drain(..).map(|note| Problem::new(line, note)));
    }

    fn read(&mut self, record: &Json<'_>) -> Taken {
        let out = &mut self.out;
        match self.format {
            _ if !record.is_object() => Err(Skip::Unknown("JSON that holds no record".to_owned())),
            Some(Format::Native) if !native::is_turn(record) && !self.is_forced => unknown(record),
            Some(Format::Native) => self.native(record),
            Some(Format::Claude) => self.claude.record(record, out),
            Some(Format::CodexRollout) => self.rollout.record(record, out),
            Some(Format::CodexExec) => codex::exec_record(record, out),
            Some(Format::Gemini) => self.gemini.record(record, out),
            Some(Format::OpenCode) => opencode::record(record, out),
            Some(Format::Acp) => self.acp.record(record, out),
            Some(Format::AiSdk) => ai_sdk::message(record, out),
            Some(Format::Anthropic) => anthropic::message(record, out),
            Some(Format::OpenAiResponses) => responses::item(record, out),
            Some(Format::OpenAiChat) | None => chat::message(record, out),
        }
    }

    fn native(&mut self, record: &Json<'_>) -> Taken {
        self.out.push_whole(native::turn(record).map_err(|error| Skip::Invalid(error.0))?);
        let skipped = record
            .get("blocks")
            .items()
            .iter()
            .filter(|block| block.is_some() && native::block_type(block).is_empty());
        let notes = skipped.map(|block| of_unknown_type("a block", block.get("type").str()));
        self.out.notes.extend(notes.filter(|note| self.reported_kinds.insert(note.clone())));
        Ok(())
    }

    /// The turns that a format's reader keeps to itself until the end.
    fn withheld(&self) -> Vec<Turn<'static>> {
        [self.claude.withheld(), self.gemini.withheld()].concat()
    }

    fn flush(&mut self) {
        self.withheld().into_iter().for_each(|turn| self.out.push_built(turn));
        (self.claude, self.gemini) = Default::default();
    }

    fn skip(&mut self, problem: Problem) {
        match self.skipped.last_mut() {
            Some(last) if last.cause == problem.cause && last.last_line + 1 >= problem.line => {
                last.last_line = problem.last_line
            }
            _ => self.skipped.push(problem),
        }
    }

    fn refusal(&self) -> Problem {
        let expected = match self.format.filter(|_| self.is_forced) {
            Some(format) => format!("this is not the format `{format}`"),
            None => "this is no transcript that toolfold knows".to_owned(),
        };
        match (&self.first_invalid, self.skipped.first()) {
            (Some(invalid), _) => invalid.clone(),
            (None, Some(first)) => Problem::new(first.line, format!("{}; {expected}", first.cause)),
            (None, None) => Problem::new(1, "the input is empty"),
        }
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.format()).finish_non_exhaustive()
    }
}
