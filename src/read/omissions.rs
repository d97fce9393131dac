//! What the readers left out, so that no call or result is lost without a word.

use toolfold_rules::tool_key;

use super::problem::{Problem, quoted};
use super::status::status_of;
use crate::Status;
use crate::json::Json;
use crate::seen::Seen;

const DEEPEST: usize = 6;

/// Keys that only a call or a result has, or what holds one.
const KEYS: [&str; 15] = [
    "toolcall",
    "toolcalls",
    "toolcallid",
    "tooluse",
    "tooluses",
    "tooluseid",
    "toolresult",
    "toolresults",
    "toolinvocation",
    "toolinvocations",
    "toolname",
    "functioncall",
    "functioncalls",
    "functionresponse",
    "callid",
];

#[derive(Default)]
pub(super) struct Omissions {
    /// The line on which the record being read starts.
    pub line: usize,
    pub problems: Vec<Problem>,
    reported: Seen,
    /// Counts what readers have taken for calls or results, repeats included.
    pub recognised: usize,
    pub has_calls: bool,
    /// The first thing that looked like a call or a result, and was not taken.
    first_missed: Option<Problem>,
}

impl Omissions {
    /// Notes that what looks like a call in this record has been understood.
    pub fn recognise(&mut self) {
        self.recognised += 1;
    }

    pub fn note_call(&mut self) {
        self.has_calls = true;
        self.recognise();
    }

    /// What looked like a call and was not taken, if no call at all was.
    pub fn missed_call(&self) -> Option<&Problem> {
        self.first_missed.as_ref().filter(|_| !self.has_calls)
    }

    /// Lines in a row with the same cause become one problem.
    pub fn report(&mut self, problem: Problem) {
        match self.problems.last_mut() {
            Some(last) if last.cause == problem.cause && last.last_line + 1 >= problem.line => {
                last.last_line = problem.last_line
            }
            _ => self.problems.push(problem),
        }
    }

    pub fn report_once(&mut self, cause: &str) {
        if self.reported.is_new(cause) {
            self.report(Problem::new(self.line, cause));
        }
    }

    /// Reports a call or a result that is left out.
    pub fn miss(&mut self, line: usize, cause: &str) {
        if self.reported.is_new(cause) {
            self.first_missed.get_or_insert(Problem::new(line, cause));
            self.report(Problem::new(line, cause));
        }
    }

    /// What a record's word for a call's status means. Without one, the call has succeeded.
    pub fn status(&mut self, word: &Json<'_>) -> Status {
        match word.name() {
            Some(word) => status_of(word).unwrap_or_else(|| self.unknown_status(word)),
            None => Status::Succeeded,
        }
    }

    /// Reports the word, which leaves its call unfinished.
    pub fn unknown_status(&mut self, word: &str) -> Status {
        self.report_once(&format!("a call's unknown status {}", quoted(word)));
        Status::Running
    }

    /// Reports a record or a block that is left out, if there seems to be a call or a result in it.
    pub fn pass_over(&mut self, value: &Json<'_>) -> bool {
        let Some(sign) = sign_of_call(value, 0) else {
            return false;
        };
        let cause = format!(
            "what looks like a tool call or its result ({}), in a shape that toolfold doesn't know",
            quoted(sign)
        );
        self.miss(self.line, &cause);
        true
    }
}

/// The type or the key that gives it away.
fn sign_of_call<'j>(value: &'j Json<'_>, depth: usize) -> Option<&'j str> {
    let kind = value.any(&["type", "role"]).str();
    if is_call_type(kind) {
        return Some(kind);
    }
    let is_filled = |value: &Json<'_>| {
        value.name().is_some() || !value.fields().is_empty() || !value.items().is_empty()
    };
    let has_arguments = value
        .any(&["arguments", "args", "input", "tool_input"])
        .is_some();
    for (key, field) in value.fields() {
        let names_a_tool = has_arguments && matches!(&**key, "name" | "tool" | "function");
        if is_filled(field) && (names_a_tool || KEYS.contains(&&*tool_key(key))) {
            return Some(if kind.is_empty() { key } else { kind });
        }
    }
    if depth == DEEPEST {
        return None;
    }
    // A request's list of tools describes calls, and holds none.
    let is_content = |key: &str| {
        !matches!(
            key,
            "tools" | "toolConfig" | "functions" | "config" | "metadata"
        )
    };
    let fields = value
        .fields()
        .iter()
        .filter(|(key, _)| is_content(key))
        .map(|(_, field)| field);
    fields
        .chain(value.items())
        .find_map(|inner| sign_of_call(inner, depth + 1))
}

fn is_call_type(kind: &str) -> bool {
    let key = tool_key(kind);
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    has(&["tool", "function"]) && has(&["call", "use", "invo", "result", "response"])
}
