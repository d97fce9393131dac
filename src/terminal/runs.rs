//! Which calls only read, and what each adds to a merged run.

use std::time::Duration;

use toolfold_rules::{Argument, Class};

use crate::cards::title::outside_folder;
use crate::model::Evidence;
use crate::summary::act::{Act, ActKind, Weight};
use crate::summary::arguments::Arguments;
use crate::summary::facts::{BlockFacts, Facts};
use crate::summary::target::Target;
use crate::summary::verdict::has_read_all;
use crate::text::path;
use crate::{Block, Bucket, Call, Language, ReadOnly, Status, Turn, shell};

/// A block, as runs see it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Member {
    /// Its acts are searches, reads, listings or other commands.
    ReadOnly(Box<Facts>),
    /// Thinking or blank text, which doesn't end a run.
    Pause(Option<Duration>),
    /// Anything else, which does.
    End,
}

pub(super) fn member(
    block: &Block<'_>,
    facts: &BlockFacts,
    turn: &Turn<'_>,
    language: &Language,
) -> Member {
    match (block, facts) {
        (Block::Call(call), BlockFacts::Call(facts)) => {
            match read_only(call, facts, turn.cwd.as_deref(), language) {
                Some(acts) => Member::ReadOnly(Box::new(Facts {
                    status: facts.status,
                    ..Facts::of_acts(facts.position, acts)
                })),
                None => Member::End,
            }
        }
        (Block::Thinking(thinking), _) => Member::Pause(thinking.duration),
        (_, BlockFacts::Blank) => Member::Pause(None),
        _ => Member::End,
    }
}

/// Whether an unfinished call may be part of a run, now or once more is known of it.
pub(super) fn may_join(call: &Call<'_>, facts: &Facts, language: &Language) -> bool {
    let arguments = Arguments::new(call, language);
    // The arguments can decide what a tool does.
    if call.tool.is_empty() || arguments.all().fields().is_empty() {
        return true;
    }
    let Class::Bucket(bucket) = facts.class else {
        return false;
    };
    match Bucket::ALL.get(bucket) {
        Some(Bucket::Read | Bucket::List | Bucket::Search) => true,
        Some(Bucket::Command) => arguments
            .command()
            .is_none_or(|command| shell::read_only(&command, &language.rules().programs).is_some()),
        _ => false,
    }
}

fn read_only(
    call: &Call<'_>,
    facts: &Facts,
    cwd: Option<&str>,
    language: &Language,
) -> Option<Vec<Act>> {
    let is_plain = facts
        .acts
        .iter()
        .all(|act| matches!(act.kind, ActKind::Plain { .. }));
    if !is_plain || !matches!(facts.status, Status::Succeeded | Status::Running) || call.background
    {
        return None;
    }
    let Class::Bucket(bucket) = facts.class else {
        return None;
    };
    let arguments = Arguments::new(call, language);
    let has_ended = facts.status.is_finished();
    if has_ended && facts.evidence != Evidence::Happened {
        return None;
    }
    // A run's line would not say where it acted.
    if outside_folder(&arguments, facts.class, cwd).is_some() {
        return None;
    }
    let one = |bucket: Bucket| vec![Act::plain(bucket as usize, Weight::Fixed(1), None)];
    match Bucket::ALL.get(bucket)? {
        Bucket::Read | Bucket::List => Some(facts.acts.clone()),
        Bucket::Search => Some(one(Bucket::Search)),
        Bucket::Command => {
            let workdir = arguments.get(Argument::Workdir).as_str();
            let each = |bucket: Bucket, paths: Vec<String>| {
                let targets = paths
                    .iter()
                    .map(|one| Target::path(&path::join(workdir, one), cwd));
                targets
                    .map(|target| Act::plain(bucket as usize, Weight::IfNew, Some(target)))
                    .collect()
            };
            let command = arguments
                .command()
                .filter(|command| arguments.is_posix(command))?;
            let read_only = shell::read_only(&command, &language.rules().programs)?;
            if has_ended && !has_read_all(&arguments, facts.exit_code) {
                return None;
            }
            Some(match read_only {
                ReadOnly::Files(paths) => each(Bucket::Read, paths),
                ReadOnly::Directories(paths) => each(Bucket::List, paths),
                ReadOnly::Search => one(Bucket::Search),
                ReadOnly::Other => one(Bucket::Command),
            })
        }
        _ => None,
    }
}
