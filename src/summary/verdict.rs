//! Whether a call worked. Readers pass on what their formats record, and only this judges a call.

use toolfold_rules::{Argument, Class, WordList};

use super::arguments::Arguments;
use super::options::Style;
use super::report::{Says, reads_as_error, report};
use crate::grammar::bucket_of;
use crate::model::Evidence;
use crate::shell::{Command, Exit, Judgement, Member, Run, may_read_files};
use crate::{Bucket, Outcome, Status, Turn};

#[derive(Debug)]
pub(super) struct Verdict {
    pub status: Status,
    /// The format's, or else the result's.
    pub exit_code: Option<i64>,
    /// Whether the call did what its bucket's phrases say.
    pub evidence: Evidence,
    /// Those of a shell command. In the classic style, only of one that may read files.
    pub members: Vec<Member>,
}

impl Verdict {
    pub fn of(
        arguments: &Arguments<'_>,
        class: Class,
        changes_files: bool,
        turn: &Turn<'_>,
        style: Style,
    ) -> Self {
        let call = arguments.call;
        let mut verdict = Self {
            status: match call.status {
                Status::Running if !turn.active && !call.background => Status::Cancelled,
                Status::Waiting | Status::Allowed if turn.ending.outcome != Outcome::Done => {
                    Status::Cancelled
                }
                status => status,
            },
            exit_code: call.exit_code,
            evidence: Evidence::Unknown,
            members: Vec::new(),
        };
        let mut says = Says::Nothing;
        if verdict.has_ended() {
            let report = report(arguments, class, changes_files);
            says = report.says;
            verdict.exit_code = call.exit_code.or(report.exit_code);
            if says == Says::Failure || verdict.exit_code.is_some_and(|code| code != 0) {
                verdict.status = Status::Failed;
            }
        }
        if class == Class::Bucket(Bucket::Command as usize) && !changes_files {
            verdict.judge_command(arguments, style);
        } else if class == Class::Bucket(Bucket::Search as usize)
            && verdict.may_be_answer()
            && arguments.result_text().trim_start().is_empty()
        {
            verdict.status = Status::Succeeded;
        }
        let rule = arguments.language.bucket(bucket_of(class));
        let is_unconfirmed =
            call.unconfirmed && verdict.exit_code.is_none() && says != Says::Success;
        let is_in_doubt = says == Says::Doubt && call.changes.is_empty()
            || is_unconfirmed && rule.has_foreign_text && is_one_line_of_error(arguments);
        verdict.evidence = match verdict.status {
            Status::Cancelled => Evidence::DidNotHappen,
            Status::Waiting | Status::Allowed => Evidence::Unknown,
            _ if rule.only_runs && !changes_files => Evidence::Happened,
            Status::Failed => Evidence::DidNotHappen,
            Status::Running => Evidence::Unknown,
            _ if is_in_doubt || is_unconfirmed && rule.is_precise_only => Evidence::Unknown,
            Status::Succeeded => Evidence::Happened,
        };
        verdict
    }

    fn has_ended(&self) -> bool {
        matches!(self.status, Status::Succeeded | Status::Failed)
    }

    /// Exit code 1 may say "no", and not "I failed".
    fn may_be_answer(&self) -> bool {
        self.has_ended() && self.exit_code == Some(1)
    }

    fn judge_command(&mut self, arguments: &Arguments<'_>, style: Style) {
        let (call, rules) = (arguments.call, arguments.language.rules());
        let is_needed = |command: &Command<'_>| {
            style == Style::Precise
                || self.may_be_answer()
                || self.has_ended() && may_read_files(command, rules)
        };
        let Some(command) = arguments.command().filter(is_needed) else {
            return;
        };
        let script = command.script();
        // While a command runs, its output changes without its facts being made again.
        let has_output = call.output.is_some() && call.status.is_finished();
        let run = Run::new(&script, has_output.then(|| arguments.result_text()), rules);
        if self.may_be_answer() && run.is_exit_one_an_answer() {
            self.status = Status::Succeeded;
        }
        if !arguments.is_posix(&command) {
            return;
        }
        let Judgement {
            members,
            has_failed_check,
        } = run.judge(self.exit(arguments, &run));
        self.members = members;
        if style == Style::Precise && self.status == Status::Succeeded && has_failed_check {
            self.status = Status::Failed;
        }
    }

    fn exit(&self, arguments: &Arguments<'_>, run: &Run<'_>) -> Exit {
        let call = arguments.call;
        // A reader that sees such a command end says `background`. Others have only its start.
        let is_only_started = !call.background && arguments.get(Argument::Background).is_true();
        match (self.status, self.exit_code) {
            (Status::Succeeded, _) if is_only_started => Exit::MayNotHaveBegun,
            (Status::Succeeded, None) if may_be_from_harness(arguments) => Exit::MayNotHaveBegun,
            // A flag that isn't set stands for 0, unless the output says otherwise.
            (Status::Succeeded, None) if call.unconfirmed || run.contradicts_zero() => {
                Exit::Unknown
            }
            (Status::Succeeded, None | Some(0)) => Exit::Zero,
            (Status::Failed, None) if harness_says(WordList::Stopped, arguments) => Exit::Killed,
            (Status::Failed, None) => Exit::CutOff,
            (Status::Succeeded | Status::Failed, Some(code)) => match code {
                0 => Exit::Unknown,
                // Programs use these. The shell has the next two, and `timeout` and signals the rest.
                1..=123 | 128 => Exit::NonZero,
                126 | 127 => Exit::NotStarted,
                _ => Exit::Killed,
            },
            (Status::Cancelled, _) => Exit::Cancelled,
            // In the background it is told in the past tense.
            (Status::Running, _) if call.background => Exit::Unknown,
            (Status::Running | Status::Waiting | Status::Allowed, _) => Exit::Unfinished,
        }
    }
}

/// Whether a command that only reads is shown to have read all that it names, which the classic style doesn't ask.
#[cfg(feature = "terminal")]
pub(crate) fn has_read_all(arguments: &Arguments<'_>, exit_code: Option<i64>) -> bool {
    let mut verdict = Verdict {
        status: Status::Succeeded,
        exit_code,
        evidence: Evidence::Unknown,
        members: Vec::new(),
    };
    verdict.judge_command(arguments, Style::Precise);
    verdict.members.iter().all(|member| match member.work {
        crate::shell::Work::Files(_) | crate::shell::Work::Directories(_) => {
            member.evidence == Evidence::Happened
        }
        _ => member.evidence != Evidence::DidNotHappen,
    })
}

/// Other people's text may start like an error, but is seldom one line.
fn is_one_line_of_error(arguments: &Arguments<'_>) -> bool {
    let text = arguments.result_text();
    !text.trim_ascii().contains('\n') && reads_as_error(text, arguments.language.rules())
}

/// Whether the result may be the harness's own words, in place of the command's output.
fn may_be_from_harness(arguments: &Arguments<'_>) -> bool {
    let text = arguments.result_text();
    (arguments.call.unconfirmed || !text.trim_ascii().contains('\n'))
        && (reads_as_error(text, arguments.language.rules())
            || harness_says(WordList::Refused, arguments)
            || harness_says(WordList::Stopped, arguments))
}

fn harness_says(list: WordList, arguments: &Arguments<'_>) -> bool {
    let mut lines = arguments.result_text().trim_ascii().split('\n');
    let phrases = arguments.language.rules().words(list);
    [lines.next(), lines.next_back()]
        .into_iter()
        .flatten()
        .any(|line| {
            let line = line.to_ascii_lowercase();
            phrases.iter().any(|phrase| line.contains(&**phrase))
        })
}
