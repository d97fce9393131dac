//! `codex exec --json`. Each event carries a whole item, and the last for an id holds.

use super::operation;
use crate::json::Json;
use crate::read::builder::Builder;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::problem::{Taken, unknown};
use crate::{Call, Level, Outcome, Status, Topic};

#[derive(Default)]
pub(in crate::read) struct Exec;

impl Signature for Exec {
    const AGENT: Option<&'static str> = Some("Codex");

    fn fit(record: &Json<'_>) -> Fit {
        let kind = record.get("type").str();
        let is_turn_event = matches!(
            kind,
            "thread.started" | "turn.started" | "turn.completed" | "turn.failed"
        );
        Fit::sure_if(is_turn_event || kind.starts_with("item."))
    }
}

impl Dialect for Exec {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        event(record, out)
    }
}

fn event(record: &Json<'_>, out: &mut Builder) -> Taken {
    match record.get("type").str() {
        "thread.started" | "turn.started" => out.prompt(""),
        "turn.completed" => out.end(Outcome::Done, None, None),
        "turn.failed" => out.end(
            Outcome::Failed,
            record.get("error").get("message").owned(),
            None,
        ),
        "item.started" | "item.updated" => return item(record.get("item"), Status::Running, out),
        "item.completed" => return item(record.get("item"), Status::Succeeded, out),
        // Any other error is told again by the turn's end.
        "error" if record.get("message").str().starts_with("Reconnecting") => out.notice(
            Level::Warning,
            Some(Topic::Retry),
            record.get("message").str(),
        ),
        "error" => {}
        _ => return unknown(record),
    }
    Ok(())
}

/// `status` is what the event implies, for an item that gives none.
fn item(item: &Json<'_>, status: Status, out: &mut Builder) -> Taken {
    let is_completed = status == Status::Succeeded;
    let kind = item.any(&["type", "item_type"]).str();
    let plain = |tool: &str, key, value: &Json<'_>| Call {
        input: content::argument(key, value),
        status: operation::status(item).unwrap_or(status),
        ..content::call(item.get("id"), tool, &Json::Null)
    };
    match kind {
        "agent_message" | "assistant_message" if is_completed => out.text(item.get("text").str()),
        "reasoning" if is_completed => out.thinking(item.get("text").str(), None),
        "error" if is_completed => out.notice(Level::Warning, None, item.get("message").str()),
        "agent_message" | "assistant_message" | "reasoning" | "error" => {}
        // A plan stays open until the turn ends, but each update of it is done at once.
        "todo_list" => out.restate(
            plain("update_plan", "plan", item.get("items")).with_status(Status::Succeeded),
        ),
        "collab_tool_call" => {
            let tool = Some(item.get("tool").str())
                .filter(|&tool| tool != "wait")
                .unwrap_or("wait_agent");
            out.restate(plain(tool, "prompt", item.get("prompt")));
        }
        "web_search" => {
            let url = item.get("action").get("url");
            // The item declares `id` twice; the first is the one that its other events share.
            let id = item
                .fields()
                .iter()
                .find(|(key, _)| key == "id")
                .and_then(|(_, id)| id.owned());
            let call = if url.is_some() {
                plain("web_fetch", "url", url)
            } else {
                plain(kind, "query", item.get("query"))
            };
            out.restate(Call { id, ..call });
        }
        _ => match operation::call(kind, item) {
            Some(call) => out.restate(call),
            None => return unknown(item),
        },
    }
    Ok(())
}
