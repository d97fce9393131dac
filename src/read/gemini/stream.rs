//! Gemini CLI's `--output-format stream-json`.

use super::call::{conclude, status};
use crate::json::Json;
use crate::live::Stream;
use crate::model::time::milliseconds;
use crate::read::content;
use crate::read::outbox::Outbox;
use crate::read::problem::{Taken, unknown};
use crate::{Level, Outcome};

pub(super) fn record(record: &Json<'_>, out: &mut Outbox) -> Taken {
    out.set_time(record.get("timestamp"));
    let text = record.get("content").str();
    let error = record.get("error").get("message");
    match (record.get("type").str(), record.get("role").str()) {
        ("init", _) => {}
        ("error", _) => {
            let level = if record.get("severity").str() == "warning" {
                Level::Warning
            } else {
                Level::Error
            };
            out.notice(level, None, record.get("message").str());
        }
        ("message", "user") => out.prompt(text),
        ("message", _) if record.get("delta").is_true() => out.piece(Stream::Text, "", text),
        ("message", _) => _ = out.text(text),
        ("tool_use", _) => {
            _ = out.call(content::call(
                record.get("tool_id"),
                record.get("tool_name").str(),
                record.get("parameters"),
            ))
        }
        ("tool_result", _) => {
            let status = status(record, &Json::Null, out);
            if let Some(call) = out.answer(record.get("tool_id")) {
                call.status = status;
                conclude(call, error.as_str().unwrap_or(record.get("output").str()));
            }
        }
        ("result", _) => {
            let outcome = if record.get("status").str() == "error" {
                Outcome::Failed
            } else {
                Outcome::Done
            };
            out.end(
                outcome,
                error.owned(),
                milliseconds(record.get("stats").get("duration_ms")),
            );
        }
        _ => return unknown(record),
    }
    Ok(())
}
