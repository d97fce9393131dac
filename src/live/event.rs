use std::borrow::Cow;
use std::time::SystemTime;

use crate::json::Json;
use crate::model::native_out::{self, flag, string};
use crate::model::{native, time};
use crate::{Call, Ending, ParseError, Turn};

/// Something that happened in a streaming turn, to [`apply`](crate::Transcript::apply) to a transcript.
///
/// Events may be repeated, late or out of order. Calls and blocks are found by their ids, which must be
/// unique in the transcript, or in their turn if events name it with [`in_turn`](Self::in_turn). A piece of
/// text has no identity of its own: where pieces can be repeated or overtaken, number them with
/// [`with_seq`](Self::with_seq).
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub(crate) kind: Kind,
    pub(crate) turn: Option<String>,
    pub(crate) seq: Option<u64>,
    pub(crate) at: Option<SystemTime>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    TurnStarted(Turn<'static>),
    Piece { of: Stream, id: String, text: String, is_whole: bool },
    Call { call: Call<'static>, is_finished: bool },
    TurnEnded(Ending<'static>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stream {
    Text,
    Thinking,
    Arguments,
    Output,
}

impl From<Kind> for Event {
    fn from(kind: Kind) -> Self {
        Self { kind, turn: None, seq: None, at: None }
    }
}

impl Event {
    /// A turn begins, and any before it ends. Without this event, the first of any other kind begins one.
    pub fn turn_started(prompt: impl Into<String>) -> Self {
        let prompt = Some(prompt.into()).filter(|prompt| !prompt.is_empty()).map(Cow::Owned);
        Kind::TurnStarted(Turn { prompt, ..Turn::default() }).into()
    }

    /// The next piece of the text block `id`.
    pub fn text(id: impl Into<String>, piece: impl Into<String>) -> Self {
        Self::piece(Stream::Text, id.into(), piece.into())
    }

    /// The next piece of the thinking block `id`.
    pub fn thinking(id: impl Into<String>, piece: impl Into<String>) -> Self {
        Self::piece(Stream::Thinking, id.into(), piece.into())
    }

    /// A call is running. Give it an id, and its arguments unless they will stream.
    pub fn call_started(call: Call<'static>) -> Self {
        Kind::Call { call, is_finished: false }.into()
    }

    /// The next piece of the arguments of the call `id`.
    pub fn arguments(id: impl Into<String>, piece: impl Into<String>) -> Self {
        Self::piece(Stream::Arguments, id.into(), piece.into())
    }

    /// The next piece of the output of the call `id`.
    pub fn output(id: impl Into<String>, piece: impl Into<String>) -> Self {
        Self::piece(Stream::Output, id.into(), piece.into())
    }

    /// The call with this one's id has ended with its status. What this one leaves empty, even the tool's
    /// name, stays as earlier events gave it.
    pub fn call_finished(call: Call<'static>) -> Self {
        Kind::Call { call, is_finished: true }.into()
    }

    /// The turn is over; calls that still run are cancelled. Pass an [`Outcome`](crate::Outcome) or an [`Ending`].
    pub fn turn_ended(ending: impl Into<Ending<'static>>) -> Self {
        Kind::TurnEnded(ending.into()).into()
    }

    pub(crate) fn piece(of: Stream, id: String, text: String) -> Self {
        Kind::Piece { of, id, text, is_whole: false }.into()
    }

    /// Numbers a piece within its text, arguments or output, from 0. A repeat is then dropped, and an early
    /// piece waits for those before it.
    #[must_use]
    pub fn with_seq(self, seq: u64) -> Self {
        Self { seq: Some(seq), ..self }
    }

    /// Names the event's turn, so that it gets there even after a later turn has begun.
    #[must_use]
    pub fn in_turn(self, id: impl Into<String>) -> Self {
        Self { turn: Some(id.into()), ..self }
    }

    /// Says when it happened, from which the durations of calls, thinking and turns follow.
    #[must_use]
    pub fn at(self, time: SystemTime) -> Self {
        Self { at: Some(time), ..self }
    }

    /// On [`turn_started`](Self::turn_started), sets the turn's working directory.
    #[must_use]
    pub fn with_cwd(mut self, cwd: impl Into<String>) -> Self {
        if let Kind::TurnStarted(turn) = &mut self.kind {
            turn.cwd = Some(cwd.into().into());
        }
        self
    }

    /// On [`turn_started`](Self::turn_started), sets the model that answers.
    #[must_use]
    pub fn with_model(mut self, model: impl Into<String>) -> Self {
        if let Kind::TurnStarted(turn) = &mut self.kind {
            turn.model = Some(model.into().into());
        }
        self
    }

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
            Kind::TurnStarted(turn) => ("turn_started", native_out::header(turn)),
            Kind::Piece { of, id, text, is_whole } => {
                let fields = vec![("id", string(id)), ("text", string(text)), ("whole", flag(*is_whole))];
                (["text", "thinking", "arguments", "output"][*of as usize], fields)
            }
            Kind::Call { call, is_finished } => {
                (if *is_finished { "call_finished" } else { "call_started" }, native_out::call(call))
            }
            Kind::TurnEnded(ending) => ("turn_ended", native_out::ending(ending)),
        };
        fields.insert(0, ("type", string(kind)));
        let turn = self.turn.as_deref().map_or(Json::Null, string);
        fields.extend([
            ("turn", turn),
            ("seq", self.seq.map_or(Json::Null, Json::number)),
            ("at", native_out::instant(self.at)),
        ]);
        native_out::object(fields).to_string()
    }

    fn from_record(record: &Json<'_>) -> Result<Self, ParseError> {
        let id = record.any(&["tool_call_id", "id"]).owned();
        let id = || id.clone().ok_or_else(|| ParseError::new("this event needs an `id`"));
        let piece = |of| {
            Ok(Kind::Piece {
                of,
                id: id()?.into_owned(),
                text: record.get("text").str().to_owned(),
                is_whole: record.get("whole").is_true(),
            })
        };
        let call = |is_finished| {
            Ok(Kind::Call { call: Call { id: Some(id()?), ..native::call(record)? }, is_finished })
        };
        let kind = match record.get("type").str() {
            "turn_started" => Ok(Kind::TurnStarted(native::header(record))),
            "text" => piece(Stream::Text),
            "thinking" => piece(Stream::Thinking),
            "call_started" => call(false),
            "arguments" => piece(Stream::Arguments),
            "output" => piece(Stream::Output),
            "call_finished" => call(true),
            "turn_ended" => native::ending(record).map(Kind::TurnEnded),
            other => Err(ParseError(["unknown event `type` \"", other, "\""].concat())),
        }?;
        let turn = record.get("turn").name().map(str::to_owned);
        Ok(Self { kind, turn, seq: record.get("seq").count(), at: time::instant(record.get("at")) })
    }
}
