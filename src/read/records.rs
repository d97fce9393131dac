//! Hands each record to its format's reader, and keeps account of what was skipped.

use super::acp;
use super::builder::Builder;
use super::dialect::Dialect;
use super::format::Format;
use super::problem::{Problem, Skip, Taken};
use super::split::Piece;
use crate::Turn;
use crate::json::Json;

/// With this many lines or records and nothing recognised, the input is no transcript.
const PATIENCE: usize = 10_000;

/// The keys under which requests, responses and recorders keep their lists.
const CONTAINERS: [&str; 8] = [
    "messages", "input", "history", "events", "output", "choices", "items", "turns",
];

/// Plain messages fit every API, and are read as this one's.
const PLAIN_MESSAGES: Format = Format::OpenAiChat;

pub(super) struct Records {
    /// `None` while there have only been plain messages.
    format: Option<Format>,
    dialect: Box<dyn Dialect>,
    has_taken: bool,
    /// Lines and records seen before any was taken.
    strangers: usize,
    pub out: Builder,
    skipped: Vec<Problem>,
    /// The first record that said what was wrong with it.
    first_invalid: Option<Problem>,
    reported_kinds: foldhash::HashSet<String>,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            format: None,
            dialect: PLAIN_MESSAGES.dialect(),
            has_taken: false,
            strangers: 0,
            out: Builder::default(),
            skipped: Vec::new(),
            first_invalid: None,
            reported_kinds: foldhash::HashSet::default(),
        }
    }
}

impl Records {
    pub fn of_format(format: Format) -> Self {
        let mut records = Self::default();
        records.switch_to(format);
        records.out.is_format_given = true;
        records
    }

    /// The format, once a record has been taken.
    pub fn format(&self) -> Option<Format> {
        self.has_taken
            .then(|| self.format.unwrap_or(PLAIN_MESSAGES))
    }

    pub fn take_skipped(&mut self) -> Vec<Problem> {
        if self.has_taken {
            std::mem::take(&mut self.skipped)
        } else {
            Vec::new()
        }
    }

    pub fn pending_turns(&self) -> Vec<Turn<'static>> {
        [self.out.untaken(), self.dialect.withheld()].concat()
    }

    pub fn finish(&mut self) {
        self.switch_to(self.format.unwrap_or(PLAIN_MESSAGES));
        self.out.finish();
    }

    pub fn take(&mut self, piece: Piece<'_, '_>) -> Result<(), Problem> {
        match piece {
            Piece::Record { record, line } => self.unpack(record, line, 0),
            Piece::Junk(problem) => self.skip(problem),
        }
        self.strangers += usize::from(!self.has_taken);
        if !self.has_taken && self.strangers > PATIENCE {
            Err(self.refusal())
        } else {
            Ok(())
        }
    }

    fn unpack(&mut self, record: &Json<'_>, line: usize, depth: usize) {
        const DEEPEST_CONTAINER: usize = 3;
        let items = if depth < DEEPEST_CONTAINER {
            contents(record)
        } else {
            &[]
        };
        if items.is_empty() {
            return self.record(record, line);
        }
        for item in items.iter().filter(|item| item.is_some()) {
            // A chat completion's choice wraps its message.
            let is_choice = item.get("finish_reason").is_some() && item.get("message").is_object();
            self.unpack(
                if is_choice { item.get("message") } else { item },
                line,
                depth + 1,
            );
        }
    }

    fn record(&mut self, record: &Json<'_>, line: usize) {
        let is_detecting = !self.out.is_format_given;
        if is_detecting
            && self.format.is_none_or(Format::shares_messages)
            && let Some(format) = self.other_format(record)
        {
            self.switch_to(format);
        }
        let mut taken = self.read(record);
        // Files of two agents may have been joined.
        if is_detecting
            && matches!(taken, Err(Skip::Unknown(_)))
            && let Some(format) = self.other_format(record)
            && !format.shares_messages()
        {
            self.switch_to(format);
            self.out.close();
            taken = self.read(record);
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
        self.skipped.extend(
            self.out
                .notes
                .drain(..)
                .map(|note| Problem::new(line, note)),
        );
    }

    fn other_format(&self, record: &Json<'_>) -> Option<Format> {
        Format::of(record).filter(|&format| Some(format) != self.format)
    }

    fn read(&mut self, record: &Json<'_>) -> Taken {
        if !record.is_object() {
            return Err(Skip::Unknown("JSON that holds no record".to_owned()));
        }
        self.dialect.record(record, &mut self.out)
    }

    fn switch_to(&mut self, format: Format) {
        for turn in self.dialect.withheld() {
            self.out.push_built(turn);
        }
        (self.format, self.dialect) = (Some(format), format.dialect());
    }

    fn skip(&mut self, problem: Problem) {
        match self.skipped.last_mut() {
            Some(last) if last.cause == problem.cause && last.last_line + 1 >= problem.line => {
                last.last_line = problem.last_line
            }
            _ => self.skipped.push(problem),
        }
    }

    pub fn refusal(&self) -> Problem {
        let expected = match self.format.filter(|_| self.out.is_format_given) {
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

/// The records within a list or a wrapper; none for what is a record itself.
fn contents<'j, 'a>(record: &'j Json<'a>) -> &'j [Json<'a>] {
    if record.is_list() {
        return record.items();
    }
    let is_wrapper = record.any(&["type", "role"]).as_str().is_none()
        && matches!(Format::of(record), None | Some(Format::Acp))
        && !acp::is_message(record);
    if !is_wrapper {
        return &[];
    }
    let list = CONTAINERS
        .iter()
        .map(|key| record.get(key))
        .find(|value| value.is_list());
    list.map_or(&[], Json::items)
}
