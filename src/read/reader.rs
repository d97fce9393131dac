//! The streaming reader: bytes in, turns out.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::call_table::LATEST_RESULT;
use super::events::EventReader;
use super::format::Format;
use super::outbox::SubAgentFile;
use super::problem::{Problem, quoted};
use crate::live::Kind;
use crate::live::log::Log;
use crate::{Block, Call, Event, Outcome, Status, Turn};

/// How deep sub-agents' files are followed. It also ends a circle of files that name each other.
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
    events: EventReader,
    log: Log,
    /// How many of the log's turns no later record may change.
    ready: usize,
    /// The events since a view last asked, if one has.
    news: Option<Vec<Event>>,
    /// What gives sub-agents' files, and how many files led to this one.
    sub_agents: Option<(AssertUnwindSafe<Arc<Load>>, usize)>,
    missing_files: Vec<Problem>,
}

impl Reader {
    /// A reader that detects the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of one format.
    pub fn with_format(format: Format) -> Self {
        Self {
            events: EventReader::with_format(format),
            ..Self::default()
        }
    }

    /// Joins the sub-agents that Claude Code and Codex record in files of their own to their calls.
    ///
    /// `load` gets the format and a sub-agent's id, and gives the bytes of its file. `None` is reported as skipped.
    #[must_use]
    pub fn with_sub_agents(
        self,
        load: impl Fn(Format, &str) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self {
            sub_agents: Some((AssertUnwindSafe(Arc::new(load)), 0)),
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
        let fed = self.events.feed(bytes);
        self.apply_events();
        fed
    }

    /// Says that the input has ended, which makes every turn ready to take. Returns the format.
    ///
    /// # Errors
    ///
    /// If the input was empty or no transcript, has calls of which none could be read, or had already been
    /// refused.
    pub fn finish(&mut self) -> Result<Format, Problem> {
        let finished = self.events.finish();
        self.apply_events();
        self.ready = self.log.turns.len();
        finished
    }

    pub(super) fn has_only_missed_calls(&self) -> bool {
        self.events.has_only_missed_calls()
    }

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.events.format()
    }

    /// The turns that have been completed since the last call.
    ///
    /// A turn that lacks a result waits for it while eight more begin.
    pub fn take_turns(&mut self) -> Vec<Turn<'static>> {
        if self.ready == 0 {
            return Vec::new();
        }
        self.news = None;
        self.log.take_first(std::mem::take(&mut self.ready))
    }

    /// A copy of the turns that have not been taken, as they stand. The last is active unless it has ended.
    pub fn pending_turns(&self) -> Vec<Turn<'static>> {
        self.log.turns.clone()
    }

    /// As [`pending_turns`](Self::pending_turns), up to the first call that still awaits its result. What is
    /// shown of these can be printed for good. If the last one is not whole, it is active.
    pub fn settled_turns(&self) -> Vec<Turn<'static>> {
        let mut settled = Vec::new();
        for (index, turn) in self.log.turns.iter().enumerate() {
            // A call in the background holds nothing up, and a stopped turn's calls get no result.
            let is_open = |call: &Call<'_>| {
                awaits_result(call) && !call.background && turn.ending.outcome == Outcome::Done
            };
            let open = turn
                .blocks
                .iter()
                .position(|block| block.as_call().is_some_and(is_open))
                .filter(|_| index >= self.ready);
            let mut copy = turn.clone();
            copy.blocks.truncate(open.unwrap_or(usize::MAX));
            copy.active |= open.is_some() || !self.log.is_over(index);
            let is_last = copy.active && index >= self.ready;
            settled.push(copy);
            if is_last {
                break;
            }
        }
        settled
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        let mut skipped = self.events.take_skipped();
        skipped.append(&mut self.missing_files);
        skipped
    }

    /// The events since the last call, or the whole log where that came before turns were taken, or never.
    #[cfg(feature = "terminal")]
    pub(crate) fn take_news(&mut self) -> Result<Vec<Event>, &Log> {
        self.news.replace(Vec::new()).ok_or(&self.log)
    }

    fn apply_events(&mut self) {
        for event in self.events.take_events() {
            let turn = event.turn.as_deref().map(|id| self.log.turn_named(id));
            let is_for_finished_turn = match turn {
                Some(Some(index)) => index < self.ready,
                Some(None) => !matches!(event.kind, Kind::TurnStarted(_)),
                None => false,
            };
            if !is_for_finished_turn {
                self.apply(event);
            }
        }
        for file in self.events.take_sub_agents() {
            self.join(file);
        }
    }

    fn apply(&mut self, event: Event) {
        let turns_before = self.log.turns.len();
        let is_ending = matches!(event.kind, Kind::TurnEnded(_));
        if let Some(news) = &mut self.news {
            news.push(event.clone());
        }
        self.log.apply(event);
        // The records alone decide this, and never where the input was cut.
        while (is_ending || self.log.turns.len() > turns_before) && self.is_ready(self.ready) {
            self.ready += 1;
        }
    }

    fn is_ready(&self, index: usize) -> bool {
        let Some(turn) = self
            .log
            .turns
            .get(index)
            .filter(|_| self.log.is_over(index))
        else {
            return false;
        };
        let later_turns = self.log.turns.len() - 1 - index;

        // An agent that is told to stop may still say a few words.
        let may_go_on = later_turns == 0 && turn.ending.outcome == Outcome::Interrupted
            || later_turns <= LATEST_RESULT
                && turn
                    .blocks
                    .iter()
                    .filter_map(Block::as_call)
                    .any(awaits_result);
        !may_go_on || !self.log.is_named(index)
    }

    fn join(&mut self, file: SubAgentFile) {
        let Some(((load, depth), format)) = self.sub_agents.as_ref().zip(self.format()) else {
            return;
        };
        if *depth == DEEPEST_SUB_AGENT || self.log.turn_named(&file.turn).is_none() {
            return;
        }
        let mut inner = Self {
            sub_agents: Some((AssertUnwindSafe(load.0.clone()), depth + 1)),
            ..Self::with_format(format)
        };
        let mut report = |cause: &str| {
            self.missing_files.push(Problem::new(
                file.line,
                format!("the file of sub-agent {}: {cause}", quoted(&file.agent)),
            ))
        };
        let Some(bytes) = load(format, &file.agent) else {
            return report("it was not found");
        };
        let refusal = inner.feed(&bytes).and(inner.finish()).err();
        for problem in refusal.into_iter().chain(inner.take_skipped()) {
            report(&problem.to_string());
        }
        let children = inner
            .take_turns()
            .into_iter()
            .flat_map(|turn| turn.blocks)
            .collect();
        self.apply(
            Event::call_started(Call {
                children,
                ..Call::default().with_id(file.call)
            })
            .in_turn(file.turn),
        );
    }
}

/// It runs or waits, or its turn ended while it did.
fn awaits_result(call: &Call<'_>) -> bool {
    !call.status.is_finished() || call.status == Status::Cancelled && call.output.is_none()
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format())
            .finish_non_exhaustive()
    }
}
