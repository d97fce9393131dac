//! `codex exec --json`. Each event carries a whole item, and the last for an id holds.

use super::operation;
use crate::json::Json;
use crate::read::builder::Builder;
use crate::read::content;
use crate::read::problem::{Taken, unknown};
use crate::{Call, Outcome, Status};

pub(in crate::read) fn exec_record(record: &Json<'_>, out: &mut Builder) -> Taken {
    match record.get("type").str() {
        "thread.started" | "turn.started" => out.prompt(""),
        "turn.completed" => out.end(Outcome::Done, None, None),
        "turn.failed" => out.end(Outcome::Failed, record.get("error").get("message").owned(), None),
        "item.started" | "item.updated" => return item(record.get("item"), false, out),
        "item.completed" => return item(record.get("item"), true, out),
        "error" => {}
        _ => return unknown(record),
    }
    Ok(())
}

fn item(item: &Json<'_>, is_completed: bool, out: &mut Builder) -> Taken {
    let kind = item.any(&["type", "item_type"]).str();
    let plain = |tool: &str, key, value: &Json<'_>| Call {
        input: content::argument(key, value),
        status: operation::status(item).unwrap_or(if is_completed {
            Status::Succeeded
        } else {
            Status::Running
        }),
        ..content::call(item.get("id"), tool, &Json::Null)
    };
    match kind {
        "agent_message" | "assistant_message" if is_completed => out.text(item.get("text").str()),
        "reasoning" if is_completed => out.thinking(item.get("text").str(), None),
        "agent_message" | "assistant_message" | "reasoning" | "error" => {}
        // A plan stays open until the turn ends, but each update of it is done at once.
        "todo_list" => {
            out.restate(plain("update_plan", "plan", item.get("items")).with_status(Status::Succeeded))
        }
        "collab_tool_call" => {
            let tool = Some(item.get("tool").str()).filter(|&tool| tool != "wait").unwrap_or("wait_agent");
            out.restate(plain(tool, "prompt", item.get("prompt")));
        }
        "web_search" => {
            let url = item.get("action").get("url");
            // The item declares `id` twice; the first is the one that its other events share.
            let id = item.fields().iter().find(|(key, _)| key == "id").and_then(|(_, id)| id.owned());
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
