//! Which calls only read, and what each adds to a merged run.

use std::sync::Arc;
use std::time::Duration;

use toolfold_rules::{View, tool_key};

use crate::live::Seen;
use crate::summary::arguments::with_arguments;
use crate::summary::facts::{Deed, Facts};
use crate::text::path;
use crate::{Block, Bucket, Call, Language, ReadOnly, Status, Turn, shell};

/// The things that a run counts, in the order in which it names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Noun {
    Pattern,
    File,
    Directory,
    Command,
}

/// A block, as runs see it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// One entry for each thing read: its path's key, or `None` to count one regardless.
    ReadOnly(Noun, Vec<Option<Arc<str>>>),
    /// Thinking or blank text, which doesn't end a run.
    Pause(Option<Duration>),
    OtherCall,
    Text,
}

pub(super) fn kind(block: &Block<'_>, seen: &Seen, turn: &Turn<'_>, language: &Language) -> Kind {
    match (block, seen) {
        (Block::Call(call), Seen::Call(facts)) => {
            read_only(call, facts, turn, language).unwrap_or(Kind::OtherCall)
        }
        (Block::Thinking(thinking), _) => Kind::Pause(thinking.duration),
        (_, Seen::Text { is_blank: true }) => Kind::Pause(None),
        _ => Kind::Text,
    }
}

fn read_only(call: &Call<'_>, facts: &Facts, turn: &Turn<'_>, language: &Language) -> Option<Kind> {
    let Deed::Plain { bucket, .. } = facts.acts.first()?.deed else { return None };
    if !matches!(facts.status, Status::Succeeded | Status::Running) {
        return None;
    }
    let targets =
        || facts.acts.iter().map(|act| act.target.as_ref().map(|target| target.key.clone())).collect();
    let keys = |paths: Vec<String>| {
        paths.iter().map(|one| Some(path::key(one, turn.cwd.as_deref()).into())).collect()
    };
    Some(match Bucket::ALL.get(bucket)? {
        Bucket::Read => Kind::ReadOnly(Noun::File, targets()),
        Bucket::List => Kind::ReadOnly(Noun::Directory, targets()),
        Bucket::Search => Kind::ReadOnly(Noun::Pattern, vec![None]),
        Bucket::Command if view_of(call, language) != Some(View::ForeignShell) => {
            match with_arguments(call, language, |arguments| {
                shell::classify(&arguments.command()?, &language.rules().programs)
            })? {
                ReadOnly::Files(paths) => Kind::ReadOnly(Noun::File, keys(paths)),
                ReadOnly::Directories(paths) => Kind::ReadOnly(Noun::Directory, keys(paths)),
                ReadOnly::Search => Kind::ReadOnly(Noun::Pattern, vec![None]),
                ReadOnly::Other => Kind::ReadOnly(Noun::Command, vec![None]),
            }
        }
        _ => return None,
    })
}

pub(super) fn view_of(call: &Call<'_>, language: &Language) -> Option<View> {
    let key = tool_key(&call.tool);
    language.rules().views.iter().find(|(tool, _)| *tool == key).map(|(_, view)| *view)
}
