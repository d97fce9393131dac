//! Writes the native JSON format.

use std::borrow::Cow;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{Block, Call, Change, Ending, Input, Op, Outcome, Output, Status, Turn};
use crate::json::Json;

/// Those that are null are left out.
pub(crate) type Fields<'a> = Vec<(&'static str, Json<'a>)>;

impl Turn<'_> {
    /// The turn in the native format, on one line, with times as milliseconds since 1970.
    pub fn to_json(&self) -> String {
        let mut running = Vec::new();
        let mut blocks = Vec::new();
        for (position, block) in self.blocks.iter().enumerate() {
            let (kind, mut fields) = match block {
                Block::Text(passage) | Block::Thinking(passage) => {
                    let times = [
                        ("started_at", instant(passage.started_at)),
                        ("duration_ms", milliseconds(passage.duration)),
                    ];
                    let kind = if matches!(block, Block::Text(_)) { "text" } else { "thinking" };
                    (kind, [("text", string(&passage.text))].into_iter().chain(times).collect())
                }
                Block::Call(one) => ("tool", call(one)),
            };
            match block.as_call() {
                Some(one) if one.status == Status::Running && !self.active => {
                    fields.push(("outcome", string("cancelled")))
                }
                Some(one) if one.status == Status::Running => {
                    // The format knows a running call by its id.
                    let id =
                        one.id.as_deref().map_or_else(|| Cow::from(format!("#{position}")), Cow::Borrowed);
                    fields.extend(one.id.is_none().then(|| ("tool_call_id", Json::Str(id.clone()))));
                    running.push(Json::Str(id));
                }
                // Without a result, it would read as cancelled.
                Some(one) if one.output.is_none() && self.ending.outcome == Outcome::Interrupted => {
                    fields.push(("result", string("")))
                }
                _ => {}
            }
            fields.insert(0, ("type", string(kind)));
            blocks.push(object(fields));
        }
        let mut fields = header(self);
        fields.extend([
            ("blocks", Json::list(blocks)),
            ("active", flag(self.active)),
            ("runningIds", list(running)),
        ]);
        fields.extend(ending(&self.ending).into_iter().filter(|(key, _)| !self.active || *key != "status"));
        object(fields).to_string()
    }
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

pub(crate) fn call<'a>(call: &'a Call<'_>) -> Fields<'a> {
    let parsed = |text| Json::parse(text).ok().filter(|json| json.as_str().is_none()).unwrap_or(string(text));
    let input = match &call.input {
        Input::None => Json::Null,
        Input::Text(text) => parsed(text),
        Input::Pairs(pairs) => {
            Json::object(pairs.iter().map(|(key, value)| (Cow::Borrowed(&**key), string(value))).collect())
        }
    };
    let result = match &call.output {
        None => Json::Null,
        Some(Output::Text(text)) => string(text),
        Some(Output::Json(text)) => parsed(text),
    };
    vec![
        ("tool", string(&call.tool)),
        ("tool_call_id", optional(&call.id)),
        ("like", optional(&call.like)),
        ("input", input),
        ("result", result),
        ("is_error", flag(call.status == Status::Failed)),
        ("outcome", if call.status == Status::Cancelled { string("cancelled") } else { Json::Null }),
        ("exit_code", call.exit_code.map_or(Json::Null, Json::number)),
        ("changes", list(call.changes.iter().map(change).collect())),
        ("started_at", instant(call.started_at)),
        ("duration_ms", milliseconds(call.duration)),
    ]
}

fn change<'a>(change: &'a Change<'_>) -> Json<'a> {
    let op = match change.op {
        Op::Create => "create",
        Op::Modify => "modify",
        Op::Delete => "delete",
    };
    let mut fields = vec![("path", string(&change.path)), ("op", string(op))];
    if let Some(figures) = change.figures {
        fields.extend([
            ("added", Json::number(figures.added)),
            ("removed", Json::number(figures.removed)),
            ("estimate", flag(figures.is_estimate)),
        ]);
    }
    fields.extend([("diff", optional(&change.diff)), ("moved_from", optional(&change.moved_from))]);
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

fn milliseconds<'a>(duration: Option<Duration>) -> Json<'a> {
    duration
        .map_or(Json::Null, |duration| Json::number(u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)))
}

fn optional<'a>(text: &'a Option<Cow<'_, str>>) -> Json<'a> {
    text.as_deref().map_or(Json::Null, string)
}

fn list(items: Vec<Json<'_>>) -> Json<'_> {
    if items.is_empty() { Json::Null } else { Json::list(items) }
}
