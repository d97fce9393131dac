//! How a card's fields serialise.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Serialize, Serializer};

use crate::diff::script::Mark;
use crate::model::time::to_milliseconds;
use crate::{Bucket, Cancellation, Level, Line, Op, Role, Status};

type Written<S> = Result<<S as Serializer>::Ok, <S as Serializer>::Error>;

/// As its spans.
pub(super) fn line<S: Serializer>(line: &Line, out: S) -> Written<S> {
    out.collect_seq(line.spans())
}

pub(super) fn lines<S: Serializer>(lines: &[Line], out: S) -> Written<S> {
    #[derive(Serialize)]
    struct Spans<'a>(#[serde(serialize_with = "line")] &'a Line);
    out.collect_seq(lines.iter().map(Spans))
}

pub(super) fn instant<S: Serializer>(time: &Option<SystemTime>, out: S) -> Written<S> {
    duration(
        &time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()),
        out,
    )
}

pub(super) fn duration<S: Serializer>(duration: &Option<Duration>, out: S) -> Written<S> {
    duration.map(to_milliseconds).serialize(out)
}

pub(super) fn status<S: Serializer>(status: &Option<Status>, out: S) -> Written<S> {
    status.map(Status::name).serialize(out)
}

pub(super) fn cancellation<S: Serializer>(cause: &Option<Cancellation>, out: S) -> Written<S> {
    cause.map(Cancellation::name).serialize(out)
}

pub(super) fn level<S: Serializer>(level: &Option<Level>, out: S) -> Written<S> {
    level.map(Level::name).serialize(out)
}

pub(super) fn bucket<S: Serializer>(bucket: &Bucket, out: S) -> Written<S> {
    bucket.name().serialize(out)
}

pub(super) fn role<S: Serializer>(role: &Role, out: S) -> Written<S> {
    role.name().serialize(out)
}

pub(super) fn op<S: Serializer>(op: &Op, out: S) -> Written<S> {
    op.name().serialize(out)
}

pub(super) fn mark<S: Serializer>(mark: &Mark, out: S) -> Written<S> {
    out.serialize_str(match mark {
        Mark::Context => "context",
        Mark::Added => "added",
        Mark::Removed => "removed",
        Mark::Gap => "gap",
    })
}
