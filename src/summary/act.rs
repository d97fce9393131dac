//! The things that one call did, each for one bucket.

use std::sync::Arc;

use toolfold_rules::{Argument, Class, Count};

use super::arguments::Arguments;
use super::options::Style;
use super::target::{Target, each_target};
use super::writes::{Write, writes};
use crate::shell::{self, Work};
use crate::text::path;
use crate::{Bucket, Figures, Op};

const COMMAND: usize = Bucket::Command as usize;

/// An act's place in its turn: its call's position, then its own within the call.
pub(super) type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Act {
    pub target: Option<Target>,
    pub kind: ActKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ActKind {
    Plain {
        bucket: usize,
        weight: Weight,
    },
    /// As in [`Write`], with the key of a path that a move left behind.
    Change {
        op: Option<Op>,
        figures: Option<Figures>,
        vacated: Option<Arc<str>>,
    },
}

/// What an act adds to its bucket's count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Weight {
    Fixed(u64),
    /// One, unless the bucket already has its target.
    IfNew,
}

impl Act {
    pub fn plain(bucket: usize, weight: Weight, target: Option<Target>) -> Self {
        Self {
            target,
            kind: ActKind::Plain { bucket, weight },
        }
    }

    fn change(write: Write<'_>, cwd: Option<&str>) -> Self {
        let vacated = write.moved_from.map(|from| path::key(&from, cwd).into());
        let kind = ActKind::Change {
            op: write.op,
            figures: write.figures,
            vacated,
        };
        Self {
            target: write.path.map(|path| Target::path(&path, cwd)),
            kind,
        }
    }

    /// A whole-file write, which creates or edits by what came before it.
    pub fn is_undecided(&self) -> bool {
        matches!(self.kind, ActKind::Change { op: None, .. })
    }
}

/// At least one.
pub(super) fn acts(
    arguments: &Arguments<'_>,
    class: Class,
    cwd: Option<&str>,
    style: Style,
) -> Vec<Act> {
    let writes = writes(arguments, class, cwd);
    if !writes.is_empty() {
        return writes
            .into_iter()
            .map(|write| Act::change(write, cwd))
            .collect();
    }
    match class {
        Class::FollowUp(bucket) => vec![Act::plain(bucket, Weight::Fixed(0), None)],
        Class::Message(bucket) => {
            let recipient = arguments.get(Argument::Recipient).name();
            vec![Act::plain(
                bucket,
                Weight::IfNew,
                recipient.map(Target::text),
            )]
        }
        Class::Bucket(COMMAND) if style == Style::Precise => command_acts(arguments, cwd),
        Class::Bucket(bucket) => {
            bucket_acts(arguments, arguments.language.worded_bucket(bucket), cwd)
        }
        Class::Write | Class::Edit | Class::Patch => {
            bucket_acts(arguments, Bucket::Edit as usize, cwd)
        }
    }
}

fn bucket_acts(arguments: &Arguments<'_>, bucket: usize, cwd: Option<&str>) -> Vec<Act> {
    let weight = match arguments.language.bucket(bucket).count {
        Count::Targets => Weight::IfNew,
        Count::Calls | Count::None => Weight::Fixed(1),
        Count::Entries => Weight::Fixed(arguments.target(bucket).items().len().max(1) as u64),
    };
    let mut acts = Vec::with_capacity(1);
    each_target(arguments, bucket, cwd, |target| {
        if acts.is_empty() || weight == Weight::IfNew {
            acts.push(Act::plain(bucket, weight, Some(target)));
        }
    });
    if acts.is_empty() {
        let call = arguments.call;
        let is_agent_by_own_name = bucket == Bucket::Agent as usize
            && call.like.is_some()
            && arguments.class_of(&call.tool).is_none();
        let target = is_agent_by_own_name.then(|| Target::text(&call.tool));
        acts.push(Act::plain(bucket, weight, target));
    }
    acts
}

/// What the members of a shell command did.
fn command_acts(arguments: &Arguments<'_>, cwd: Option<&str>) -> Vec<Act> {
    let language = arguments.language;
    let work = arguments
        .posix_command()
        .map(|command| shell::work(&command, language.rules()));
    let workdir = arguments.get(Argument::Workdir).as_str();
    let on_path = |bucket: Bucket, path: &str| {
        Act::plain(
            bucket as usize,
            Weight::IfNew,
            Some(Target::path(&path::join(workdir, path), cwd)),
        )
    };
    let (mut acts, mut buckets_used) = (Vec::new(), Vec::new());
    for work in work
        .filter(|work| !work.is_empty())
        .unwrap_or(vec![Work::Unknown])
    {
        let mut once = |bucket: usize| {
            if !buckets_used.contains(&bucket) {
                buckets_used.push(bucket);
                acts.extend(bucket_acts(arguments, bucket, cwd));
            }
        };
        match work {
            Work::Unknown => once(COMMAND),
            Work::Bucket(bucket) => once(language.worded_bucket(bucket)),
            Work::Files(paths) => acts.extend(paths.iter().map(|path| on_path(Bucket::Read, path))),
            Work::Directories(paths) => {
                acts.extend(paths.iter().map(|path| on_path(Bucket::List, path)))
            }
            Work::Search(pattern) => {
                acts.push(Act::plain(
                    Bucket::Search as usize,
                    Weight::Fixed(1),
                    pattern.as_deref().map(Target::text),
                ));
            }
        }
    }
    acts
}
