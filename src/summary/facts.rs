//! All that a summary needs of one call, so that its arguments are looked at once.

use std::sync::Arc;

use toolfold_rules::{Argument, Class, Count, Show, tool_key};

use super::arguments::{Arguments, with_arguments};
use super::writes::{Write, writes};
use crate::json::Json;
use crate::text::{path, url};
use crate::{Bucket, Call, Figures, Language, Op, Status, Turn, shell};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Facts {
    /// The call's index among its turn's blocks.
    pub position: usize,
    pub id: Option<Arc<str>>,
    /// With the exit code and the end of the turn taken into account.
    pub status: Status,
    /// At least one.
    pub acts: Vec<Act>,
}

/// One thing that a call did.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Act {
    pub target: Option<Target>,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    /// Equal for the same thing, however it is spelt.
    pub key: Arc<str>,
    /// Where it is not the key itself.
    pub spelling: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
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

impl Target {
    pub fn new(key: &str, spelling: &str) -> Self {
        Self { key: key.into(), spelling: (key != spelling).then(|| spelling.into()) }
    }

    /// As the call gave it; for a page, only its host.
    #[cfg(feature = "terminal")]
    pub fn spelling(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.key)
    }

    pub fn path(spelling: &str, cwd: Option<&str>) -> Self {
        Self::new(&path::key(spelling, cwd), spelling)
    }
}

impl Facts {
    pub fn of(call: &Call<'_>, position: usize, turn: &Turn<'_>, language: &Language) -> Self {
        let cwd = turn.cwd.as_deref();
        with_arguments(call, language, |arguments| {
            let class = arguments.class();
            let mut acts: Vec<_> =
                writes(arguments, class, cwd).into_iter().map(|write| change(write, cwd)).collect();
            if acts.is_empty() {
                acts = plain(arguments, class, cwd);
            }
            Self {
                position,
                id: call.id.as_deref().map(Arc::from),
                status: status(arguments, class, turn.active),
                acts,
            }
        })
    }
}

fn change(write: Write<'_>, cwd: Option<&str>) -> Act {
    let vacated = write.moved_from.map(|from| path::key(&from, cwd).into());
    Act {
        target: write.path.map(|path| Target::path(&path, cwd)),
        deed: Deed::Change { op: write.op, figures: write.figures, vacated },
    }
}

fn plain(arguments: &Arguments<'_>, class: Class, cwd: Option<&str>) -> Vec<Act> {
    let act = |bucket, weight, target| Act { target, deed: Deed::Plain { bucket, weight } };
    let text = |name: &str| Target::new(name, name);
    let bucket = match class {
        Class::FollowUp(bucket) => return vec![act(bucket, Weight::Fixed(0), None)],
        Class::Message(bucket) => {
            return vec![act(
                bucket,
                Weight::IfNew,
                arguments.get(Argument::Recipient).name().as_deref().map(text),
            )];
        }
        Class::Bucket(bucket) => bucket,
        Class::Write | Class::Edit | Class::Patch | Class::Editor => Bucket::Edit as usize,
    };
    let rule = arguments.language.bucket(bucket);
    let weight = match rule.count {
        Count::Targets => Weight::IfNew,
        Count::Calls | Count::None => Weight::Fixed(1),
        Count::Entries => Weight::Fixed(arguments.target(bucket).items().len().max(1) as u64),
    };
    let mut acts = Vec::with_capacity(1);
    let mut add = |target| acts.push(act(bucket, weight, Some(target)));
    let (tool, to_lowercase) = (&arguments.call.tool, arguments.language.unicode.to_lowercase);
    match rule.show {
        Show::Nothing => {}
        Show::Tool if tool.is_empty() => {}
        Show::Tool => add(Target::new(&tool_key(tool), tool)),
        show => {
            let given = arguments.target(bucket);
            let default = Some(&*rule.default).filter(|default| !default.is_empty() && !given.is_some());
            for name in given.each().iter().filter_map(Json::name).chain(default.map(Into::into)) {
                match show {
                    Show::Basename | Show::Folder => add(Target::path(&name, cwd)),
                    Show::Host => url::pages(&name).for_each(|page| {
                        add(Target::new(page, &to_lowercase(url::host(page).unwrap_or_default())))
                    }),
                    _ => add(text(&name)),
                }
            }
        }
    }
    if acts.is_empty() {
        // A sub-agent that is called by its own name.
        let is_agent = bucket == Bucket::Agent as usize
            && arguments.call.like.is_some()
            && arguments.language.class(tool).is_none();
        acts.push(act(bucket, weight, is_agent.then(|| text(tool))));
    } else if weight != Weight::IfNew {
        acts.truncate(1);
    }
    acts
}

fn status(arguments: &Arguments<'_>, class: Class, is_active: bool) -> Status {
    let call = arguments.call;
    match (call.status, call.exit_code) {
        (Status::Running, _) if !is_active => Status::Cancelled,
        (status @ (Status::Running | Status::Cancelled), _) | (status, None | Some(0)) => status,
        (_, Some(1)) if call.output_text().trim_start().is_empty() && is_search(arguments, class) => {
            Status::Succeeded
        }
        (_, Some(_)) => Status::Failed,
    }
}

fn is_search(arguments: &Arguments<'_>, class: Class) -> bool {
    let programs = &arguments.language.rules().programs;
    class == Class::Bucket(Bucket::Search as usize)
        || class == Class::Bucket(Bucket::Command as usize)
            && arguments.command().is_some_and(|command| shell::ends_in_search(&command, programs))
}
