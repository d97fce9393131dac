//! All that a summary needs of one block, so that a call's arguments are looked at once.

use std::time::{Duration, SystemTime};

use toolfold_rules::Class;

use super::act::{Act, ActKind, acts};
use super::arguments::Arguments;
use super::options::Options;
use crate::grammar::Value;
use crate::shell::{self, ExitOne};
use crate::{Block, Bucket, Call, Outcome, Status, Turn};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BlockFacts {
    Call(Facts),
    Thinking,
    /// Text with nothing in it.
    Blank,
    /// Words that end a group.
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Facts {
    /// The call's index among its turn's blocks.
    pub position: usize,
    pub id: Option<Box<str>>,
    pub class: Class,
    /// With the exit code and the end of the turn taken into account.
    pub status: Status,
    pub acts: Vec<Act>,
    /// For each bucket that has any, and that an act can go to.
    pub values: Vec<(usize, Vec<Value>)>,
    pub started_at: Option<SystemTime>,
    pub duration: Option<Duration>,
}

impl BlockFacts {
    pub fn of(block: &Block<'_>, position: usize, turn: &Turn<'_>, options: &Options) -> Self {
        match block {
            Block::Call(call) => Self::Call(Facts::of(call, position, turn, options)),
            Block::Thinking(_) => Self::Thinking,
            Block::Text(text) if text.is_blank() => Self::Blank,
            Block::Text(_) | Block::Notice(_) | Block::Prompt(_) => Self::Words,
        }
    }

    pub fn call(&self) -> Option<&Facts> {
        if let Self::Call(facts) = self {
            Some(facts)
        } else {
            None
        }
    }
}

impl Facts {
    pub fn of(call: &Call<'_>, position: usize, turn: &Turn<'_>, options: &Options) -> Self {
        let arguments = Arguments::new(call, &options.language);
        let class = arguments.class();
        let acts = acts(&arguments, class, turn.cwd.as_deref(), options.style);
        Self {
            position,
            id: call.id.as_deref().map(Box::from),
            class,
            status: status(&arguments, class, turn),
            values: values(&arguments, &acts),
            acts,
            started_at: call.started_at,
            duration: call.duration,
        }
    }

    /// Acts that stand for no call of their own.
    pub fn of_acts(position: usize, acts: Vec<Act>) -> Self {
        let class = Class::Bucket(Bucket::Other as usize);
        Self {
            position,
            id: None,
            class,
            status: Status::Succeeded,
            acts,
            values: Vec::new(),
            started_at: None,
            duration: None,
        }
    }
}

fn values(arguments: &Arguments<'_>, acts: &[Act]) -> Vec<(usize, Vec<Value>)> {
    const CHANGES: [usize; 3] = [
        Bucket::Create as usize,
        Bucket::Edit as usize,
        Bucket::Delete as usize,
    ];
    let mut values: Vec<(usize, Vec<Value>)> = Vec::new();
    for act in acts {
        let buckets = match &act.kind {
            ActKind::Plain { bucket, .. } => std::slice::from_ref(bucket),
            ActKind::Change { .. } => &CHANGES,
        };
        for &bucket in buckets {
            if !arguments.language.bucket(bucket).values.is_empty()
                && values.iter().all(|(known, _)| *known != bucket)
            {
                values.push((bucket, arguments.values(bucket)));
            }
        }
    }
    values
}

fn status(arguments: &Arguments<'_>, class: Class, turn: &Turn<'_>) -> Status {
    let call = arguments.call;
    match (call.status, call.exit_code) {
        (Status::Running, _) if !turn.active && !call.background => Status::Cancelled,
        (Status::Waiting, _) if turn.ending.outcome != Outcome::Done => Status::Cancelled,
        (Status::Running | Status::Waiting | Status::Cancelled, _) | (_, None | Some(0)) => {
            call.status
        }
        (_, Some(1)) if is_answer(arguments, class) => Status::Succeeded,
        (_, Some(_)) => Status::Failed,
    }
}

/// Whether exit code 1 says "no", and not "I failed".
fn is_answer(arguments: &Arguments<'_>, class: Class) -> bool {
    let meaning = match arguments.command() {
        _ if class == Class::Bucket(Bucket::Search as usize) => ExitOne::NoMatch,
        Some(command) if class == Class::Bucket(Bucket::Command as usize) => {
            shell::exit_one(&command, &arguments.language.rules().programs)
        }
        _ => ExitOne::Failure,
    };
    meaning == ExitOne::Answer
        || meaning == ExitOne::NoMatch && arguments.call.output_text().trim_start().is_empty()
}
