//! A shell command's members as acts.

use std::sync::Arc;

use toolfold_rules::{Argument, Count, Show};

use super::act::{Act, Weight, bucket_acts};
use super::arguments::Arguments;
use super::target::Target;
use super::values::{has_required, values};
use super::verdict::Verdict;
use crate::model::Evidence;
use crate::shell::{Member, Operand, Operands, Work};
use crate::text::path;
use crate::{Bucket, Language, Status};

const COMMAND: usize = Bucket::Command as usize;

/// At least one.
pub(super) fn command_acts(
    arguments: &Arguments<'_>,
    verdict: &Verdict,
    cwd: Option<&str>,
) -> Vec<Act> {
    let language = arguments.language;
    let is_done = |work: &Work| {
        let mut members = verdict.members.iter();
        members.any(|other| other.work == *work && other.evidence == Evidence::Happened)
    };
    let mut acts = Vec::new();
    // The buckets that count once for the call, however many of its members they have.
    let mut told = Vec::new();
    for member in &verdict.members {
        let own = worded_bucket(&member.work, language);
        let counts_each = |bucket: usize| match language.bucket(bucket).count {
            Count::Calls => bucket != COMMAND,
            Count::Targets => member.operands.is_some(),
            _ => false,
        };
        if member.evidence != Evidence::Happened && !counts_each(own) && is_done(&member.work) {
            continue;
        }
        let bucket = if member.evidence == Evidence::Unknown {
            COMMAND
        } else {
            own
        };
        let has_targets = matches!(
            member.work,
            Work::Files(_) | Work::Directories(_) | Work::Pages(_)
        );
        if told.contains(&bucket) && !counts_each(bucket) && (bucket == COMMAND || !has_targets) {
            continue;
        }
        told.push(bucket);
        if bucket == COMMAND {
            acts.push(plain_command(verdict, language));
        } else {
            acts.extend(member_acts(arguments, member, bucket, cwd));
        }
    }
    if acts.is_empty() {
        acts.push(plain_command(verdict, language));
    }
    acts
}

fn member_acts(
    arguments: &Arguments<'_>,
    member: &Member,
    bucket: usize,
    cwd: Option<&str>,
) -> Vec<Act> {
    let on = |target| Act::plain(bucket, Weight::IfNew, Some(target));
    let mut acts = match &member.work {
        Work::Files(paths) | Work::Directories(paths) => paths
            .iter()
            .map(|path| on(target(arguments, path, cwd)))
            .collect(),
        Work::Pages(pages) => pages.iter().map(|page| on(Target::page(page))).collect(),
        Work::Search(pattern) => {
            vec![Act::plain(
                bucket,
                Weight::Fixed(1),
                pattern.as_deref().map(Target::text),
            )]
        }
        _ => match &member.operands {
            Some(operands)
                if member.work.bucket() == Some(bucket)
                    && are_targets(operands, arguments, bucket) =>
            {
                operand_acts(arguments, operands, bucket, cwd)
            }
            _ => bucket_acts(arguments, bucket, cwd),
        },
    };
    for act in &mut acts {
        act.evidence = member.evidence;
    }
    acts
}

/// An application's bucket prefers the call's own target, and may have no words for an operand without a name.
fn are_targets(operands: &Operands, arguments: &Arguments<'_>, bucket: usize) -> bool {
    let rule = arguments.language.bucket(bucket);
    !rule.is_own
        || !arguments.target(bucket).is_some()
            && operands.all.iter().all(|operand| operand.name.is_some())
            && has_required(rule, &values(arguments, bucket))
}

/// At least one.
fn operand_acts(
    arguments: &Arguments<'_>,
    operands: &Operands,
    bucket: usize,
    cwd: Option<&str>,
) -> Vec<Act> {
    let rule = arguments.language.bucket(bucket);
    let act = |operand: &Operand| {
        let target = operand.name.as_deref().map(|name| match rule.show {
            Show::Basename | Show::Folder => path_operand(arguments, operands, name, cwd),
            show => named_operand(arguments, operands, Target::of(name, show), bucket, cwd),
        });
        let weight = match rule.count {
            Count::Targets if !operand.is_one => Weight::Unknown,
            Count::Targets if target.is_some() => Weight::IfNew,
            _ => Weight::Fixed(1),
        };
        Act::plain(bucket, weight, target)
    };
    operands.all.iter().map(act).collect()
}

/// A path may be another's in other words if it starts from elsewhere: after a `cd`, which a shell may keep, at `~`, or above `..`.
fn path_operand(
    arguments: &Arguments<'_>,
    operands: &Operands,
    name: &str,
    cwd: Option<&str>,
) -> Target {
    let file = target(
        arguments,
        &path::join(operands.directory.as_deref(), name),
        cwd,
    );
    let directory = operands
        .directory
        .as_deref()
        .filter(|_| !path::is_absolute(name));
    let start = match file.key() {
        key if key.split('/').any(|segment| segment == "..") => key.to_string(),
        key => format!(
            "{}{}",
            directory.unwrap_or_default(),
            if key.starts_with('~') {
                "~"
            } else if key.starts_with('/') {
                "/"
            } else {
                "."
            }
        ),
    };
    file.in_manner(&start)
        .in_manner(&operands.destination)
        .in_scope(&operands.scope)
}

/// An issue or a branch. Another folder or setting may or may not mean another repository, unless `gh` is told which.
fn named_operand(
    arguments: &Arguments<'_>,
    operands: &Operands,
    named: Target,
    bucket: usize,
    cwd: Option<&str>,
) -> Target {
    let (mut place, mut repository) = (operands.settings.clone(), Vec::new());
    match operands.scope.last() {
        Some(given) if arguments.language.bucket(bucket).is_precise_only => {
            let given = given.to_ascii_lowercase();
            let short = given.rsplit("github.com/").next().unwrap_or(&given);
            repository.push(short.strip_suffix(".git").unwrap_or(short).to_owned());
        }
        _ => {
            let folder = operands
                .scope
                .iter()
                .fold(operands.directory.clone(), |base, inner| {
                    Some(path::join(base.as_deref(), inner).into_owned())
                });
            if folder.is_some() || arguments.get(Argument::Workdir).as_str().is_some() {
                place.push(
                    target(arguments, folder.as_deref().unwrap_or("."), cwd)
                        .key()
                        .to_string(),
                );
            }
        }
    }
    named
        .in_manner(&place.join("\0"))
        .in_scope(&[place, repository].concat())
}

/// What stands for all the members that have no true words of their own.
fn plain_command(verdict: &Verdict, language: &Language) -> Act {
    let mut plain = verdict.members.iter().filter(|member| {
        member.evidence == Evidence::Unknown || worded_bucket(&member.work, language) == COMMAND
    });
    let never_began =
        |member: &Member| member.work == Work::Unknown && member.evidence == Evidence::DidNotHappen;
    let is_attempt = verdict.status == Status::Cancelled
        || !verdict.members.is_empty() && plain.all(never_began);
    Act {
        evidence: if is_attempt {
            Evidence::DidNotHappen
        } else {
            Evidence::Happened
        },
        ..Act::plain(COMMAND, Weight::Fixed(1), None)
    }
}

/// The keys of the files that a command shows to be there, by reading them.
pub(super) fn files_read(
    arguments: &Arguments<'_>,
    verdict: &Verdict,
    cwd: Option<&str>,
) -> Vec<Arc<str>> {
    let mut keys = Vec::new();
    for member in verdict
        .members
        .iter()
        .filter(|_| verdict.status.is_finished())
    {
        if let (Work::Files(paths), Evidence::Happened) = (&member.work, member.evidence) {
            let targets = paths.iter().map(|path| target(arguments, path, cwd));
            keys.extend(targets.map(|target| target.key().clone()));
        }
    }
    keys
}

/// A member whose bucket would fall back to `other` is still a command.
fn worded_bucket(work: &Work, language: &Language) -> usize {
    let bucket = work.bucket().unwrap_or(COMMAND);
    match language.worded_bucket(bucket) {
        fallback if fallback == Bucket::Other as usize && fallback != bucket => COMMAND,
        worded => worded,
    }
}

fn target(arguments: &Arguments<'_>, path: &str, cwd: Option<&str>) -> Target {
    Target::path(
        &path::join(arguments.get(Argument::Workdir).as_str(), path),
        cwd,
    )
}
