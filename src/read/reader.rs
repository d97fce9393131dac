//! The streaming reader: bytes in, turns out.

use std::fmt;
use std::panic::AssertUnwindSafe;

use super::format::Format;
use super::log::{FileLog, SubAgentFile};
use super::problem::{Problem, quoted};
use super::records::Records;
use super::split::Splitter;
use crate::Turn;
use crate::seen::Seen;

/// How deep sub-agents' files are followed.
const DEEPEST_SUB_AGENT: usize = 4;

type Load = dyn Fn(Format, &str) -> Option<Vec<u8>> + Send + Sync;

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
    sub_agents: Option<SubAgents>,
}

struct SubAgents {
    load: AssertUnwindSafe<Box<Load>>,
    /// How many files led to this one.
    depth: usize,
    /// Those whose files have been asked for.
    asked: Seen,
}

impl Reader {
    /// A reader that detects the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of one format.
    pub fn with_format(format: Format) -> Self {
        Self {
            records: Records::of_format(format),
            ..Self::default()
        }
    }

    /// Joins the sub-agents that Claude Code and Codex record in files of their own to their calls.
    ///
    /// `load` gets the format and a sub-agent's id, and gives the bytes of its file. `None` is reported as skipped.
    /// It is asked once for each, when that sub-agent or the input has ended.
    #[must_use]
    pub fn with_sub_agents(
        self,
        load: impl Fn(Format, &str) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        let load = AssertUnwindSafe(Box::new(load) as Box<Load>);
        Self {
            sub_agents: Some(SubAgents {
                load,
                depth: 0,
                asked: Seen::default(),
            }),
            ..self
        }
    }

    /// Takes the next bytes, cut anywhere.
    ///
    /// # Errors
    ///
    /// If the input has turned out to be no transcript, or passes a limit: 256 MiB a record, and 256 levels
    /// of nesting. The turns before that point can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        if self.is_finished {
            return Ok(());
        }
        let fed = self
            .splitter
            .feed(bytes, &mut |piece| self.records.take(piece));
        self.is_finished = fed.is_err();
        self.join_sub_agents();
        fed
    }

    /// Takes the text of one whole record. Unlike `feed`, it never waits for the rest of a broken one, and never gives up.
    #[cfg(feature = "serve")]
    pub(super) fn feed_record(&mut self, text: &str) {
        let mut splitter = Splitter::after_lines(self.log().omissions.line);
        self.log().omissions.line += 1;
        let mut take = |piece: super::split::Piece<'_, '_>| self.records.take(piece).or(Ok(()));
        let fed = splitter
            .feed(text.as_bytes(), &mut take)
            .and_then(|()| splitter.finish(&mut take));
        if let Err(problem) = fed {
            self.log().omissions.report(problem);
        }
    }

    /// Says that the input has ended, which makes every turn ready to take. Returns the format.
    ///
    /// # Errors
    ///
    /// If the input was empty or no transcript, has calls of which none could be read, or had already been
    /// refused.
    pub fn finish(&mut self) -> Result<Format, Problem> {
        let format = self.end_input();
        self.log().finish(false);
        self.join_sub_agents();
        format
    }

    /// Reads what is left, and leaves the last turn as it stands.
    pub(super) fn end_input(&mut self) -> Result<Format, Problem> {
        let mut last = Ok(());
        if !self.is_finished {
            last = self.splitter.finish(&mut |piece| self.records.take(piece));
        }
        self.is_finished = true;
        last.and(self.records.finish())
    }

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.records.format()
    }

    /// The turns that have been completed since the last call.
    ///
    /// A turn that lacks a result waits for it while eight more begin, and longer for a call in the background.
    pub fn take_turns(&mut self) -> Vec<Turn<'static>> {
        self.log().take_released()
    }

    /// A copy of the turns that have not been taken, as they stand. The last is active unless it has ended.
    pub fn pending_turns(&self) -> Vec<Turn<'static>> {
        self.records
            .log
            .pending()
            .map(|log| log.turns.clone())
            .unwrap_or_default()
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        self.records.take_skipped()
    }

    pub(crate) fn log(&mut self) -> &mut FileLog {
        &mut self.records.log
    }

    fn join_sub_agents(&mut self) {
        for file in self.log().take_sub_agents() {
            for cause in self.join(&file) {
                let cause = format!("the file of sub-agent {}: {cause}", quoted(&file.agent));
                self.log().omissions.report(Problem::new(file.line, cause));
            }
        }
    }

    /// Returns what was wrong with the file.
    fn join(&mut self, file: &SubAgentFile) -> Vec<String> {
        let (Some(format), Some(own)) = (self.format(), &mut self.sub_agents) else {
            return Vec::new();
        };
        if !own.asked.is_new(&file.agent) {
            return Vec::new();
        }
        if own.depth == DEEPEST_SUB_AGENT {
            return vec![format!("it is below {DEEPEST_SUB_AGENT} others")];
        }
        let Some(bytes) = (own.load)(format, &file.agent) else {
            return vec!["it was not found".to_owned()];
        };
        let mut inner = Self::with_format(format);
        own.depth += 1;
        inner.sub_agents = self.sub_agents.take();
        let refusal = inner.feed(&bytes).and(inner.finish()).err();
        self.sub_agents = inner.sub_agents.take();
        self.sub_agents.iter_mut().for_each(|own| own.depth -= 1);
        let children = inner.take_turns().into_iter().flat_map(|turn| turn.blocks);
        self.log().set_children(file.call, children.collect());
        let problems = refusal.into_iter().chain(inner.take_skipped());
        problems.map(|problem| problem.to_string()).collect()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format())
            .finish_non_exhaustive()
    }
}
