//! An event's JSON form.

use super::event::{Address, Event, Handle, Kind, Parent, Piece, Stage, Stream};
use crate::ParseError;
use crate::json::Json;
use crate::model::native_out::{self, flag, string};
use crate::model::{native, time};

/// In the order of their variants, as are the stages.
const STREAMS: [(&str, Stream); 4] = [
    ("text", Stream::Text),
    ("thinking", Stream::Thinking),
    ("arguments", Stream::Arguments),
    ("output", Stream::Output),
];
const STAGES: [(&str, Stage); 4] = [
    ("call_started", Stage::Started),
    ("call_waiting", Stage::Waiting),
    ("call_approved", Stage::Approved),
    ("call_finished", Stage::Finished),
];

impl Event {
    /// Reads an event's JSON form, such as `{"type": "output", "id": "c1", "text": "ok"}`.
    ///
    /// # Errors
    ///
    /// If the text is no JSON, or no event.
    pub fn from_json(text: &str) -> Result<Self, ParseError> {
        native::from_text(text, Self::from_record)
    }

    /// The event's JSON form, which [`from_json`](Self::from_json) reads.
    pub fn to_json(&self) -> String {
        let (kind, mut fields) = match &self.kind {
            Kind::Turn(turn) => ("turn", turn.fields()),
            Kind::TurnPaused => ("turn_paused", Vec::new()),
            Kind::Resumed => ("resumed", Vec::new()),
            Kind::TurnStarted(turn) => ("turn_started", native_out::header(turn)),
            Kind::Piece(piece) => {
                let fields = vec![
                    ("id", string(&piece.id)),
                    ("text", string(&piece.text)),
                    ("whole", flag(piece.is_whole)),
                    ("duration_ms", native_out::milliseconds(piece.duration)),
                ];
                (STREAMS[piece.of as usize].0, fields)
            }
            Kind::Call { call, stage } => (STAGES[*stage as usize].0, native_out::call(call)),
            Kind::Notice(id, notice) => (
                "notice",
                [vec![("id", string(id))], native_out::notice(notice)].concat(),
            ),
            Kind::Prompt(id, text) => ("prompt", vec![("id", string(id)), ("text", string(text))]),
            Kind::Retracted(id) => ("retracted", vec![("id", string(id))]),
            Kind::TurnEnded(ending) => ("turn_ended", native_out::ending(ending)),
        };
        fields.insert(0, ("type", string(kind)));
        let address = &self.address;
        let handle = address.handle.map(|handle| handle.0);
        fields.extend([
            ("turn", address.turn.as_deref().map_or(Json::Null, string)),
            match &address.parent {
                Some(Parent::Id(id)) => ("under", string(id)),
                Some(Parent::Handle(handle)) => ("under_handle", Json::number(handle.0)),
                None => ("under", Json::Null),
            },
            ("handle", handle.map_or(Json::Null, Json::number)),
            ("seq", address.seq.map_or(Json::Null, Json::number)),
            ("at", native_out::instant(address.at)),
        ]);
        native_out::object(fields).to_string()
    }

    pub(crate) fn from_record(record: &Json<'_>) -> Result<Self, ParseError> {
        let name = |key| record.get(key).name().map(str::to_owned);
        let handle = |key| record.get(key).count().map(Handle);
        let own_id = name("tool_call_id").or(name("id"));
        let id = || {
            (own_id.clone())
                .or(handle("handle").map(|_| String::new()))
                .ok_or_else(|| ParseError::new("this event needs an `id`"))
        };
        let text = || record.get("text").str().to_owned();
        let kind = record.get("type").str();
        let stream = STREAMS.iter().find(|(name, _)| *name == kind);
        let stage = STAGES.iter().find(|(name, _)| *name == kind);
        let kind = match (kind, stream, stage) {
            (_, Some(_), _) if !record.any(&["text", "duration_ms"]).is_some() => {
                return id().and(Err(ParseError::new("this event needs a `text`")));
            }
            (_, Some(&(_, of)), _) => Kind::Piece(Piece {
                id: id()?,
                is_whole: record.get("whole").is_true(),
                duration: time::milliseconds(record.get("duration_ms")),
                ..Piece::new(of, text())
            }),
            (.., Some(&(_, stage))) => {
                let mut call = native::call(record)?;
                call.id = id().map(|_| own_id.clone().map(Into::into))?;
                Self::call(call, stage).kind
            }
            ("turn_started", ..) => Kind::TurnStarted(native::header(record)),
            ("turn", ..) => Kind::Turn(native::turn(record)?),
            ("turn_paused", ..) => Kind::TurnPaused,
            ("resumed", ..) => Kind::Resumed,
            ("notice", ..) => Self::notice(id()?, native::notice(record)).kind,
            ("prompt", ..) => Self::prompt(id()?, text()).kind,
            ("retracted", ..) => Kind::Retracted(id()?),
            ("turn_ended", ..) => Kind::TurnEnded(native::ending(record)?),
            (other, ..) => return Err(ParseError(format!("unknown event `type` \"{other}\""))),
        };
        let address = Address {
            turn: name("turn"),
            parent: handle("under_handle")
                .map(Parent::Handle)
                .or(name("under").map(Parent::Id)),
            handle: handle("handle"),
            seq: record.get("seq").count(),
            at: time::instant(record.get("at")),
        };
        Ok(Self { kind, address })
    }
}
