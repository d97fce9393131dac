//! A shell command's members as acts, each worded only as far as it is known to have got.

use std::sync::Arc;

use toolfold_rules::Argument;

use super::act::{Act, Weight, bucket_acts};
use super::arguments::Arguments;
use super::target::Target;
use super::verdict::Verdict;
use crate::model::Evidence;
use crate::shell::{self, Member, Progress, Work};
use crate::text::path;
use crate::{Bucket, Language, Map, Status};

const COMMAND: usize = Bucket::Command as usize;

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Done,
    Attempt,
    /// Only that a command ran.
    Nothing,
}

/// At least one.
pub(super) fn command_acts(
    arguments: &Arguments<'_>,
    verdict: Verdict,
    cwd: Option<&str>,
) -> Vec<Act> {
    let mut members = members(arguments, verdict);
    if members.is_empty() {
        members.push(Member {
            work: Work::Unknown,
            progress: Progress::Ran,
            has_alternative: false,
        });
    }
    let mut acts: Vec<Act> = Vec::new();
    // Where the acts of each bucket are. It counts once for the call, and is done if any of its members is.
    let mut told = Map::default();
    for member in members {
        let claim = claim(&member, arguments, verdict.status);
        let start = acts.len();
        let on_paths = |bucket: Bucket, paths: Vec<String>| {
            paths.into_iter().map(move |path| {
                Act::plain(
                    bucket as usize,
                    Weight::IfNew,
                    Some(target(arguments, &path, cwd)),
                )
            })
        };
        match if claim == Claim::Nothing {
            Work::Unknown
        } else {
            member.work
        } {
            Work::Files(paths) => acts.extend(on_paths(Bucket::Read, paths)),
            Work::Directories(paths) => acts.extend(on_paths(Bucket::List, paths)),
            Work::Pages(pages) => acts.extend(pages.iter().map(|page| {
                Act::plain(
                    Bucket::Fetch as usize,
                    Weight::IfNew,
                    Some(Target::page(page)),
                )
            })),
            Work::Search(pattern) => acts.push(Act::plain(
                Bucket::Search as usize,
                Weight::Fixed(1),
                pattern.as_deref().map(Target::text),
            )),
            work => {
                let bucket = match work {
                    Work::Bucket(bucket) | Work::Inspection(bucket) => {
                        worded_bucket(arguments.language, bucket)
                    }
                    _ => COMMAND,
                };
                let own = told.entry(bucket).or_insert_with(|| {
                    acts.extend(bucket_acts(arguments, bucket, cwd));
                    start..acts.len()
                });
                if claim != Claim::Attempt {
                    acts[own.clone()]
                        .iter_mut()
                        .for_each(|act| act.evidence = Evidence::Happened);
                }
            }
        }
        for act in &mut acts[start..] {
            if claim == Claim::Attempt {
                act.evidence = Evidence::DidNotHappen;
            }
        }
    }
    acts
}

/// The keys of the files that a command shows to be there, by reading them.
pub(super) fn files_read(
    arguments: &Arguments<'_>,
    verdict: Verdict,
    cwd: Option<&str>,
) -> Vec<Arc<str>> {
    let mut keys = Vec::new();
    let rules = arguments.language.rules();
    let has_run = matches!(verdict.status, Status::Succeeded | Status::Failed);
    if !has_run
        || !arguments
            .command()
            .is_some_and(|command| shell::may_read_files(&command, rules))
    {
        return keys;
    }
    for member in members(arguments, verdict) {
        let was_read = match member.progress {
            Progress::Succeeded => true,
            Progress::Ran => !member.has_alternative,
            _ => false,
        };
        if let (Work::Files(paths), true) = (member.work, was_read) {
            keys.extend(
                paths
                    .iter()
                    .map(|path| target(arguments, path, cwd).key().clone()),
            );
        }
    }
    keys
}

/// A member whose bucket would fall back to `other` is still a command.
fn worded_bucket(language: &Language, bucket: usize) -> usize {
    match language.worded_bucket(bucket) {
        fallback if fallback == Bucket::Other as usize && fallback != bucket => COMMAND,
        worded => worded,
    }
}

fn members(arguments: &Arguments<'_>, verdict: Verdict) -> Vec<Member> {
    let Some(command) = arguments.posix_command() else {
        return Vec::new();
    };
    shell::members(
        &command,
        verdict.exit(),
        arguments.result_text(),
        arguments.language.rules(),
    )
}

fn target(arguments: &Arguments<'_>, path: &str, cwd: Option<&str>) -> Target {
    Target::path(
        &path::join(arguments.get(Argument::Workdir).as_str(), path),
        cwd,
    )
}

fn claim(member: &Member, arguments: &Arguments<'_>, status: Status) -> Claim {
    let language = arguments.language;
    let (only_runs, has_effect) = match member.work {
        Work::Bucket(bucket) => {
            let only_runs = language.bucket(worded_bucket(language, bucket)).only_runs;
            (only_runs, !only_runs)
        }
        Work::Unknown | Work::Companion(_) => (true, false),
        _ => (false, false),
    };
    match (status, member.progress) {
        (Status::Cancelled, _) | (_, Progress::NeverStarted) => Claim::Attempt,
        (Status::Running | Status::Waiting, Progress::Alternative) => Claim::Nothing,
        // In the background it is told in the past tense, and nothing is known yet.
        (Status::Running, _) if arguments.call.background => Claim::Nothing,
        (Status::Running | Status::Waiting, _) | (_, Progress::Succeeded) => Claim::Done,
        (_, Progress::Ran) if !has_effect => Claim::Done,
        (_, Progress::Failed) if only_runs => Claim::Done,
        (_, Progress::Failed) | (Status::Failed, _) => Claim::Attempt,
        _ => Claim::Nothing,
    }
}
