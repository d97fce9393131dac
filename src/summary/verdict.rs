//! Whether a call worked. Readers pass on what their formats record, and only this judges a result.

use toolfold_rules::{Class, Rules, Text, WordList};

use super::arguments::{Arguments, changes_files};
use super::result::{self, exit_code};
use crate::grammar::bucket_of;
use crate::json::Json;
use crate::shell::{self, Exit};
use crate::{Bucket, Outcome, Output, Status, Turn};

/// Exit codes from here up come from `timeout`, the shell or a signal.
const FIRST_IMPOSED_CODE: i64 = 124;

#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub status: Status,
    /// The format's, or else the result's.
    pub exit_code: Option<i64>,
}

/// What a result says by itself.
#[derive(Clone, Copy, Default)]
struct Finding {
    has_failed: bool,
    exit_code: Option<i64>,
}

impl Verdict {
    pub fn of(arguments: &Arguments<'_>, class: Class, turn: &Turn<'_>) -> Self {
        let call = arguments.call;
        let status = match call.status {
            Status::Running if !turn.active && !call.background => Status::Cancelled,
            Status::Waiting if turn.ending.outcome != Outcome::Done => Status::Cancelled,
            status => status,
        };
        if !matches!(status, Status::Succeeded | Status::Failed) {
            return Self {
                status,
                exit_code: call.exit_code,
            };
        }
        let finding = finding(arguments, class);
        let exit_code = call.exit_code.or(finding.exit_code);
        let status = match exit_code {
            Some(1) if is_answer(arguments, class) => Status::Succeeded,
            None | Some(0) if !finding.has_failed => status,
            _ => Status::Failed,
        };
        Self { status, exit_code }
    }

    /// How the call ended, as a shell command.
    pub fn exit(self) -> Exit {
        match (self.status, self.exit_code) {
            (Status::Succeeded, None) => Exit::PresumedZero,
            (Status::Succeeded, Some(0)) => Exit::Zero,
            (Status::Succeeded, Some(_)) => Exit::Answer,
            (Status::Failed, Some(1..FIRST_IMPOSED_CODE | 128)) => Exit::Failure,
            (Status::Failed, _) => Exit::CutOff,
            _ => Exit::Unfinished,
        }
    }
}

fn finding(arguments: &Arguments<'_>, class: Class) -> Finding {
    let rule = arguments.language.bucket(bucket_of(class));
    if let Some(fails) = &rule.fails {
        let has_failed = fails
            .iter()
            .any(|all| all.iter().all(|condition| arguments.meets(condition)));
        return Finding {
            has_failed,
            exit_code: None,
        };
    }
    let judge = Judge {
        rules: arguments.language.rules(),
        has_exit_code: arguments.call.exit_code.is_some(),
        changes_files: changes_files(class),
        has_foreign_text: rule.has_foreign_text,
    };
    match &arguments.call.output {
        None => Finding::default(),
        Some(Output::Text(text)) => judge.text(text, arguments.structured()),
        Some(Output::Json(_)) => judge.value(arguments.structured()),
    }
}

struct Judge<'a> {
    rules: &'a Rules,
    has_exit_code: bool,
    changes_files: bool,
    has_foreign_text: bool,
}

impl Judge<'_> {
    /// A structured result, and then what it holds if it is an MCP envelope or a list of content blocks.
    fn value(&self, result: &Json<'_>) -> Finding {
        let own = self.fields(result);
        if own.has_failed || own.exit_code.is_some() {
            return own;
        }
        let structured = result.any(&["structuredContent", "structured_content"]);
        if structured.is_object() {
            return self.fields(structured);
        }
        match result.as_str().or(result::texts(result).next()) {
            Some(text) => self.text(text, &result::object_in(text)),
            None => own,
        }
    }

    /// `object` is the text as JSON, if it is one object.
    fn text(&self, text: &str, object: &Json<'_>) -> Finding {
        let rules = self.rules;
        if !object.is_object() {
            let is_error = |words: &Text| text.trim_start().starts_with(&**words);
            let has_failed =
                self.changes_files && rules.words(WordList::ErrorWords).iter().any(is_error);
            return Finding {
                has_failed,
                exit_code: None,
            };
        }
        if !self.has_foreign_text {
            return self.fields(object);
        }
        // With the format's own exit code, the text is all output.
        if self.has_exit_code {
            return Finding::default();
        }
        let has_output = [WordList::Streams, WordList::Output]
            .iter()
            .any(|&keys| object.any(rules.words(keys)).is_some());
        Finding {
            has_failed: object.get("content").is_list()
                && object.any(rules.words(WordList::ErrorFlag)).is_true(),
            exit_code: exit_code(object, rules).filter(|_| has_output),
        }
    }

    fn fields(&self, result: &Json<'_>) -> Finding {
        let rules = self.rules;
        let lists = |list, word: &str| rules.words(list).iter().any(|listed| listed == word);
        let is_only_an_error = || {
            let mut filled = result.fields().iter().filter(|(_, value)| value.is_some());
            filled.all(|(key, _)| lists(WordList::Error, key) || lists(WordList::BesideError, key))
        };
        let has_failed = result.any(rules.words(WordList::ErrorFlag)).is_true()
            || matches!(
                result.any(rules.words(WordList::SuccessFlag)),
                Json::Bool(false)
            )
            || has_content(result.any(rules.words(WordList::Error))) && is_only_an_error()
            || self.changes_files && lists(WordList::FailedStatus, result.get("status").str());
        Finding {
            has_failed,
            exit_code: exit_code(result, rules),
        }
    }
}

fn has_content(value: &Json<'_>) -> bool {
    match value {
        Json::Bool(is_set) => *is_set,
        Json::Number(_) => value.integer() != Some(0),
        _ => !value.str().is_empty() || !value.fields().is_empty() || !value.items().is_empty(),
    }
}

/// Whether exit code 1 says "no", and not "I failed".
fn is_answer(arguments: &Arguments<'_>, class: Class) -> bool {
    let output = arguments.result_text();
    if class == Class::Bucket(Bucket::Search as usize) {
        return output.trim_start().is_empty();
    }
    let programs = &arguments.language.rules().programs;
    class == Class::Bucket(Bucket::Command as usize)
        && arguments
            .command()
            .is_some_and(|command| shell::is_exit_one_an_answer(&command, output, programs))
}
