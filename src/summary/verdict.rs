//! Whether a call worked. Readers pass on what their formats record, and only this judges a call.

use toolfold_rules::Class;

use super::arguments::Arguments;
use super::report::{Says, report};
use crate::grammar::bucket_of;
use crate::model::Evidence;
use crate::shell::{self, Exit};
use crate::{Bucket, Outcome, Status, Turn};

/// Exit codes from here up come from `timeout`, the shell or a signal.
const FIRST_IMPOSED_CODE: i64 = 124;

#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub status: Status,
    /// The format's, or else the result's.
    pub exit_code: Option<i64>,
    /// Whether the call did what its bucket's phrases say.
    pub evidence: Evidence,
}

impl Verdict {
    pub fn of(
        arguments: &Arguments<'_>,
        class: Class,
        changes_files: bool,
        turn: &Turn<'_>,
    ) -> Self {
        let call = arguments.call;
        let mut status = match call.status {
            Status::Running if !turn.active && !call.background => Status::Cancelled,
            Status::Waiting if turn.ending.outcome != Outcome::Done => Status::Cancelled,
            status => status,
        };
        let mut exit_code = call.exit_code;
        let mut says = Says::Nothing;
        if matches!(status, Status::Succeeded | Status::Failed) {
            let report = report(arguments, class, changes_files);
            exit_code = exit_code.or(report.exit_code);
            says = report.says;
            status = match exit_code {
                Some(1) if is_answer(arguments, class) => Status::Succeeded,
                None | Some(0) if says != Says::Failure => status,
                _ => Status::Failed,
            };
        }
        let rule = arguments.language.bucket(bucket_of(class));
        let is_unconfirmed = call.unconfirmed && exit_code.is_none() && says != Says::Success;
        let evidence = match status {
            Status::Cancelled => Evidence::DidNotHappen,
            Status::Waiting => Evidence::Unknown,
            _ if rule.only_runs && !changes_files => Evidence::Happened,
            Status::Failed => Evidence::DidNotHappen,
            Status::Running => Evidence::Unknown,
            _ if says == Says::Doubt || is_unconfirmed && rule.is_precise_only => Evidence::Unknown,
            Status::Succeeded => Evidence::Happened,
        };
        Self {
            status,
            exit_code,
            evidence,
        }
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
