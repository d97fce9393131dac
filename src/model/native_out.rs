//! Writes the native JSON format.

use std::borrow::Cow;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::time::to_milliseconds;
use super::{
    Block, Call, Change, Ending, Input, Notice, Outcome, Output, Passage, Status, Turn, any_waiting,
};
use crate::json::Json;

/// Those that are null are left out.
pub(crate) type Fields<'a> = Vec<(&'static str, Json<'a>)>;

impl Turn<'_> {
    /// The turn in the native format, on one line, with times as milliseconds since 1970.
    pub fn to_json(&self) -> String {
        object(self.fields()).to_string()
    }

    pub(crate) fn fields(&self) -> Fields<'_> {
        let writer = BlockWriter {
            is_active: self.active,
            outcome: self.ending.outcome,
        };
        let blocks = writer.blocks(&self.blocks);
        let mut fields = header(self);
        fields.extend([("blocks", blocks), ("active", flag(self.active))]);
        // A status says that the turn is over, and would cancel what waits.
        let is_open =
            self.active || self.ending.outcome == Outcome::Done && any_waiting(&self.blocks);
        fields.extend(
            ending(&self.ending)
                .into_iter()
                .filter(|(key, _)| !is_open || *key != "status"),
        );
        fields
    }
}

#[derive(Default)]
struct BlockWriter {
    is_active: bool,
    outcome: Outcome,
}

impl BlockWriter {
    fn blocks<'a>(&self, blocks: &'a [Block<'a>]) -> Json<'a> {
        let mut written = Vec::new();
        for block in blocks {
            let (kind, mut fields) = match block {
                Block::Text(text) => ("text", passage(text)),
                Block::Thinking(thinking) => ("thinking", passage(thinking)),
                Block::Prompt(prompt) => ("prompt", passage(prompt)),
                Block::Notice(one) => ("notice", notice(one)),
                Block::Call(one) => ("tool", self.call(one)),
            };
            fields.insert(0, ("type", string(kind)));
            written.push(object(fields));
        }
        Json::list(written)
    }

    fn call<'a>(&self, one: &'a Call<'a>) -> Fields<'a> {
        let mut fields = own_fields(one);
        if !one.children.is_empty() {
            fields.push(("children", self.blocks(&one.children)));
        }
        match one.status {
            Status::Running if !self.is_active && !one.background => {
                fields.push(("outcome", string("cancelled")))
            }
            // `runningIds` would not do, since its id may be missing or another call's too.
            Status::Running => fields.push(("outcome", string("running"))),
            // Without a result, it would read as cancelled.
            _ if one.output.is_none() && self.outcome == Outcome::Interrupted => {
                fields.push(("result", string("")))
            }
            _ => {}
        }
        fields
    }
}

fn passage<'a>(passage: &'a Passage<'_>) -> Fields<'a> {
    vec![
        ("text", string(&passage.text)),
        ("started_at", instant(passage.started_at)),
        ("duration_ms", milliseconds(passage.duration)),
    ]
}

pub(crate) fn notice<'a>(notice: &'a Notice<'_>) -> Fields<'a> {
    let topic = notice
        .topic
        .map_or(Json::Null, |topic| string(topic.name()));
    vec![
        ("text", string(&notice.text)),
        ("level", string(notice.level.name())),
        ("topic", topic),
    ]
}

/// A call on its own, as an event has it.
pub(crate) fn call<'a>(call: &'a Call<'a>) -> Fields<'a> {
    let mut fields = own_fields(call);
    if !call.children.is_empty() {
        fields.push(("children", BlockWriter::default().blocks(&call.children)));
    }
    fields
}

pub(crate) fn header<'a>(turn: &'a Turn<'_>) -> Fields<'a> {
    let names = list(turn.spawn_names.iter().map(|name| string(name)).collect());
    vec![
        ("prompt", optional(&turn.prompt)),
        ("cwd", optional(&turn.cwd)),
        ("model", optional(&turn.model)),
        ("spawnNames", names),
    ]
}

pub(crate) fn ending<'a>(ending: &'a Ending<'_>) -> Fields<'a> {
    let status = match ending.outcome {
        Outcome::Done => "done",
        Outcome::Failed => "failed",
        Outcome::Interrupted => "interrupted",
    };
    vec![
        ("status", string(status)),
        ("error", optional(&ending.error)),
        ("ended_at", instant(ending.at)),
        ("duration_ms", milliseconds(ending.duration)),
        ("turnFiles", list(ending.files.iter().map(change).collect())),
    ]
}

fn own_fields<'a>(call: &'a Call<'_>) -> Fields<'a> {
    let parsed = |text| {
        Json::parse(text)
            .ok()
            .filter(|json| json.as_str().is_none())
            .unwrap_or(string(text))
    };
    let input = match &call.input {
        Input::None => Json::Null,
        Input::Text(text) => parsed(text),
        Input::Pairs(pairs) => Json::object(
            pairs
                .iter()
                .map(|(key, value)| (Cow::Borrowed(&**key), string(value)))
                .collect(),
        ),
    };
    let result = match &call.output {
        None => Json::Null,
        Some(Output::Text(text)) => string(text),
        Some(Output::Json(text)) => parsed(text),
    };
    let outcome = match call.status {
        Status::Cancelled | Status::Waiting | Status::Allowed => string(call.status.name()),
        _ => Json::Null,
    };
    vec![
        ("tool", string(&call.tool)),
        ("tool_call_id", optional(&call.id)),
        ("like", optional(&call.like)),
        ("title", optional(&call.title)),
        ("input", input),
        ("result", result),
        ("is_error", flag(call.status == Status::Failed)),
        ("outcome", outcome),
        (
            "cancellation",
            call.cancellation
                .map_or(Json::Null, |cause| string(cause.name())),
        ),
        ("exit_code", call.exit_code.map_or(Json::Null, Json::number)),
        ("unconfirmed", flag(call.unconfirmed)),
        ("changes", list(call.changes.iter().map(change).collect())),
        ("started_at", instant(call.started_at)),
        ("duration_ms", milliseconds(call.duration)),
        ("background", flag(call.background)),
    ]
}

fn change<'a>(change: &'a Change<'_>) -> Json<'a> {
    let mut fields = vec![
        ("path", string(&change.path)),
        ("op", string(change.op.name())),
    ];
    if let Some(figures) = change.figures {
        fields.extend([
            ("added", Json::number(figures.added)),
            ("removed", Json::number(figures.removed)),
            ("estimate", flag(figures.is_estimate)),
        ]);
    }
    fields.extend([
        ("diff", optional(&change.diff)),
        ("moved_from", optional(&change.moved_from)),
    ]);
    object(fields)
}

pub(crate) fn object(fields: Fields<'_>) -> Json<'_> {
    Json::object(
        fields
            .into_iter()
            .filter(|(_, value)| value.is_some())
            .map(|(key, value)| (key.into(), value))
            .collect(),
    )
}

pub(crate) fn string(text: &str) -> Json<'_> {
    Json::Str(text.into())
}

pub(crate) fn flag<'a>(is_set: bool) -> Json<'a> {
    if is_set { Json::Bool(true) } else { Json::Null }
}

pub(crate) fn instant<'a>(time: Option<SystemTime>) -> Json<'a> {
    milliseconds(time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()))
}

pub(crate) fn milliseconds<'a>(duration: Option<Duration>) -> Json<'a> {
    duration.map_or(Json::Null, |duration| {
        Json::number(to_milliseconds(duration))
    })
}

fn optional<'a>(text: &'a Option<Cow<'_, str>>) -> Json<'a> {
    text.as_deref().map_or(Json::Null, string)
}

fn list(items: Vec<Json<'_>>) -> Json<'_> {
    if items.is_empty() {
        Json::Null
    } else {
        Json::list(items)
    }
}
