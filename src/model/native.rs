//! The native JSON format, as `docs/formats.md` describes it.

use std::borrow::Cow;
use std::fmt;

use super::time::{instant, milliseconds};
use super::{
    Block, Call, Cancellation, Change, Ending, Figures, Input, Level, Notice, Op, Outcome, Output,
    Passage, Status, Topic, Turn, each_call_mut,
};
use crate::json::Json;

/// Why some JSON is not what the native format expects. It displays the field and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

impl ParseError {
    pub(crate) fn new(cause: &str) -> Self {
        Self(cause.to_owned())
    }

    fn within(self, list: &str, index: usize) -> Self {
        Self(format!("{list}[{index}]: {}", self.0))
    }
}

impl Turn<'static> {
    /// Reads one turn of the native format.
    ///
    /// # Errors
    ///
    /// If the text is no JSON, or no turn.
    pub fn from_json(text: &str) -> Result<Self, ParseError> {
        from_text(text, turn)
    }
}

pub(crate) fn from_text<T>(
    text: &str,
    read: fn(&Json<'_>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let text = text.trim_start_matches('\u{feff}');
    read(&Json::parse(text).map_err(|fault| ParseError(fault.describe(text, 1)))?)
}

pub(crate) fn is_turn(record: &Json<'_>) -> bool {
    record.any(&["blocks", "calls", "spawnNames"]).is_some()
}

pub(crate) fn turn(record: &Json<'_>) -> Result<Turn<'static>, ParseError> {
    if !is_turn(record) {
        return Err(ParseError::new("a turn needs `blocks`, a list"));
    }
    let ending = ending(record)?;
    let active = record.get("active").is_true();
    let has_ended = !record
        .get("status")
        .one_of(&["done", "failed", "interrupted"])
        .is_empty();
    let running: foldhash::HashSet<_> = record
        .get("runningIds")
        .each()
        .iter()
        .filter_map(Json::name)
        .collect();
    let mut blocks = list(record.get("blocks"), "blocks", &block)?;
    each_call_mut(&mut blocks, &mut |call| {
        let is_listed = call.id.as_deref().is_some_and(|id| running.contains(id));
        let is_cut_off = ending.outcome == Outcome::Interrupted && call.output.is_none();
        call.status = match call.status {
            Status::Succeeded if is_listed && call.background => Status::Running,
            Status::Running if call.background => Status::Running,
            _ if is_cut_off => Status::Cancelled,
            Status::Succeeded if is_listed && active => Status::Running,
            Status::Running if !active => Status::Cancelled,
            Status::Waiting | Status::Allowed if has_ended => Status::Cancelled,
            status => status,
        };
    });
    let mut turn = Turn {
        blocks,
        active,
        ending,
        ..header(record)
    };
    if turn.blocks.is_empty() {
        turn.blocks = list(record.get("calls"), "calls", &|item| {
            Ok(Some(old_call(item).into()))
        })?;
        turn.active |= turn
            .blocks
            .iter()
            .filter_map(Block::as_call)
            .any(|call| call.status == Status::Running);
    }
    Ok(turn)
}

/// What is known of a turn when it starts.
pub(crate) fn header(record: &Json<'_>) -> Turn<'static> {
    Turn {
        prompt: record.get("prompt").owned(),
        cwd: record.get("cwd").owned(),
        model: record.get("model").owned(),
        spawn_names: record
            .get("spawnNames")
            .each()
            .iter()
            .map(|name| name.owned().unwrap_or_default())
            .collect(),
        ..Turn::default()
    }
}

pub(crate) fn ending(record: &Json<'_>) -> Result<Ending<'static>, ParseError> {
    let files = record.get("turnFiles");
    let error = record.get("error");
    Ok(Ending {
        outcome: match record.get("status").one_of(&["failed", "interrupted"]) {
            "failed" => Outcome::Failed,
            "interrupted" => Outcome::Interrupted,
            _ => Outcome::Done,
        },
        error: error.owned().or_else(|| error.get("message").owned()),
        at: instant(record.get("ended_at")),
        duration: milliseconds(record.get("duration_ms")),
        files: list(
            if files.is_object() {
                files.get("files")
            } else {
                files
            },
            "turnFiles",
            &change,
        )?,
    })
}

type ReadItem<'r, T> = &'r dyn Fn(&Json<'_>) -> Result<Option<T>, ParseError>;

fn list<T>(value: &Json<'_>, name: &str, read: ReadItem<'_, T>) -> Result<Vec<T>, ParseError> {
    if value.is_some() && !value.is_list() {
        return Err(ParseError(format!("`{name}` must be a list")));
    }
    let mut all = Vec::with_capacity(value.items().len());
    for (index, item) in value
        .items()
        .iter()
        .enumerate()
        .filter(|(_, item)| item.is_some())
    {
        let read = if item.is_object() {
            read(item)
        } else {
            Err(ParseError::new("expected an object"))
        };
        all.extend(read.map_err(|error| error.within(name, index))?);
    }
    Ok(all)
}

fn block(block: &Json<'_>) -> Result<Option<Block<'static>>, ParseError> {
    let passage = || Passage {
        text: block.get("text").owned().unwrap_or_default(),
        started_at: instant(block.get("started_at")),
        duration: milliseconds(block.get("duration_ms")),
    };
    block
        .get("type")
        .as_str()
        .ok_or_else(|| ParseError::new("a block needs a `type`, such as \"tool\""))?;
    Ok(match block_type(block) {
        "text" => Some(Block::Text(passage())),
        "thinking" => Some(Block::Thinking(passage())),
        "tool" => Some(Block::Call(call(block)?)),
        "notice" => Some(Block::Notice(notice(block))),
        "prompt" => Some(Block::Prompt(passage())),
        _ => None,
    })
}

/// Empty for a block that is skipped.
pub(crate) fn block_type(block: &Json<'_>) -> &'static str {
    block
        .get("type")
        .one_of(&["text", "thinking", "tool", "notice", "prompt"])
}

pub(crate) fn notice(block: &Json<'_>) -> Notice<'static> {
    let is = |key, name| !block.get(key).one_of(&[name]).is_empty();
    Notice {
        text: block.get("text").owned().unwrap_or_default(),
        level: Level::ALL
            .into_iter()
            .find(|level| is("level", level.name()))
            .unwrap_or_default(),
        topic: Topic::ALL
            .into_iter()
            .find(|topic| is("topic", topic.name())),
    }
}

/// Older files may use the key for data of their own, so only a list of objects with a `type` is read.
pub(crate) fn children<'j, 'a>(block: &'j Json<'a>) -> &'j Json<'a> {
    let children = block.get("children");
    let is_block = |child: &Json<'_>| child.get("type").as_str().is_some();
    if children.is_list() && children.items().iter().all(is_block) {
        children
    } else {
        &Json::Null
    }
}

/// The values of a call's `outcome`. Any other changes nothing, and a reader reports it.
pub(crate) const OUTCOMES: [&str; 11] = [
    "running",
    "cancelled",
    "not_started",
    "failed",
    "waiting",
    "allowed",
    "succeeded",
    "success",
    "completed",
    "done",
    "ok",
];

pub(crate) fn call(block: &Json<'_>) -> Result<Call<'static>, ParseError> {
    let text = |value: &Json<'_>| value.is_some().then(|| Cow::from(value.to_text()));
    let result = block.get("result");
    Ok(Call {
        id: block.get("tool_call_id").owned(),
        tool: block.get("tool").owned().unwrap_or_default(),
        like: block.get("like").owned(),
        title: block.get("title").owned(),
        input: text(block.get("input")).map_or(Input::None, Input::Text),
        output: text(result).map(if result.as_str().is_some() {
            Output::Text
        } else {
            Output::Json
        }),
        status: match block.get("outcome").one_of(&OUTCOMES) {
            "running" => Status::Running,
            "waiting" => Status::Waiting,
            "allowed" => Status::Allowed,
            "cancelled" | "not_started" => Status::Cancelled,
            outcome if outcome == "failed" || block.get("is_error").is_true() => Status::Failed,
            _ => Status::Succeeded,
        },
        cancellation: Cancellation::ALL
            .into_iter()
            .find(|cause| !block.get("cancellation").one_of(&[cause.name()]).is_empty()),
        exit_code: block.get("exit_code").integer(),
        unconfirmed: block.get("unconfirmed").is_true(),
        changes: list(block.get("changes"), "changes", &change)?,
        started_at: instant(block.get("started_at")),
        duration: milliseconds(block.get("duration_ms")),
        children: list(children(block), "children", &self::block)?,
        background: block.get("background").is_true(),
    })
}

fn old_call(call: &Json<'_>) -> Call<'static> {
    let status = match call
        .get("status")
        .one_of(&["running", "error", "cancelled"])
    {
        "running" => Status::Running,
        "error" => Status::Failed,
        "cancelled" => Status::Cancelled,
        _ => Status::Succeeded,
    };
    Call {
        id: call.get("id").owned(),
        tool: call.get("name").owned().unwrap_or_default(),
        status,
        ..Call::default()
    }
}

fn change(change: &Json<'_>) -> Result<Option<Change<'static>>, ParseError> {
    let op = change
        .get("op")
        .as_str()
        .map_or(Some(Op::Modify), Op::parse);
    Ok(Some(Change {
        path: change
            .get("path")
            .owned()
            .ok_or_else(|| ParseError::new("a change needs a `path`"))?,
        op: op
            .ok_or_else(|| ParseError::new("`op` must be \"create\", \"modify\" or \"delete\""))?,
        figures: change
            .get("added")
            .count()
            .zip(change.get("removed").count())
            .map(|(added, removed)| Figures {
                added,
                removed,
                is_estimate: change.get("estimate").is_true(),
            }),
        diff: change.get("diff").owned(),
        moved_from: change.get("moved_from").owned(),
    }))
}
