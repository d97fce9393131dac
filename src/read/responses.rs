//! OpenAI Responses items. A Codex rollout holds the same items.

use super::builder::Builder;
use super::content;
use super::dialect::{Dialect, Fit, Signature};
use super::output_headers;
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Call, Input, Level, Op, Status, Topic};

#[derive(Default)]
pub(super) struct Responses;

impl Signature for Responses {
    const SHARES_MESSAGES: bool = true;

    fn fit(record: &Json<'_>) -> Fit {
        let kind = record.get("type").str();
        if kind == "reasoning" || kind.ends_with("_call") || kind.ends_with("_output") {
            Fit::Sure
        } else if content::block_types(record)
            .any(|kind| matches!(kind, "input_text" | "output_text"))
        {
            Fit::Likely
        } else {
            Fit::No
        }
    }
}

impl Dialect for Responses {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        item(record, out)
    }
}

pub(super) fn item(item: &Json<'_>, out: &mut Builder) -> Taken {
    let kind = item.get("type").str();
    match (kind, item.get("role").str()) {
        ("message" | "", "user") => out.prompt(&content::text(item.get("content"))),
        ("message" | "", "assistant") => out.text(&content::text(item.get("content"))),
        ("message" | "", "system" | "developer") => {}
        ("reasoning", _) => out.thinking(&reasoning(item), None),
        ("mcp_list_tools" | "item_reference", _) => {}
        ("compaction", _) => out.notice(Level::Info, Some(Topic::Compaction), ""),
        ("mcp_approval_request", _) => {
            let tool = content::mcp_name(item.get("server_label").str(), item.get("name").str());
            out.call(
                content::call(item.get("id"), tool, item.get("arguments"))
                    .with_status(Status::Waiting),
            );
        }
        ("mcp_approval_response", _) => {
            let request = item.get("approval_request_id");
            if item.get("approve").is_true() {
                out.set_unfinished(request, Status::Running);
            } else if let Some(call) = out.find(request.str()) {
                call.status = Status::Cancelled;
                content::set_text(call, item.get("reason").str());
            }
        }
        _ if kind.ends_with("_output") => {
            if let Some(call) = out.answer(item.any(&["call_id", "id"])) {
                result(call, item);
            }
        }
        _ => match call(item) {
            Some(call) => out.call_in_place_of(item.get("approval_request_id").as_str(), call),
            None => return unknown(item),
        },
    }
    Ok(())
}

pub(super) fn reasoning(item: &Json<'_>) -> String {
    content::texts(item.get("summary"))
        .chain(content::texts(item.get("content")))
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub(super) fn call(item: &Json<'_>) -> Option<Call<'static>> {
    let kind = item.get("type").str();
    let tool = kind
        .strip_suffix("_call")
        .or((kind == "program").then_some(kind))?;
    let action = item.get("action");
    let mut call = content::call(
        item.any(&["call_id", "id"]),
        tool,
        item.any(&["arguments", "input", "action"]),
    );
    match tool {
        "function" | "custom_tool" | "mcp" => {
            let server = Some(item.get("namespace").str())
                .filter(|namespace| namespace.starts_with("mcp__"));
            call.tool = content::mcp_name(
                server.unwrap_or(item.get("server_label").str()),
                item.get("name").str(),
            )
            .into();
        }
        "shell" => {
            call = call.with_arg(
                "command",
                content::text(action.get("commands")).into_owned(),
            )
        }
        "apply_patch" => patch(&mut call, item.get("operation")),
        "web_search" if action.get("url").is_some() => call.tool = "web_fetch".into(),
        "code_interpreter" => call.input = content::argument("command", item.get("code")),
        _ => {}
    }
    // These have no output item.
    if matches!(
        tool,
        "web_search" | "image_generation" | "mcp" | "file_search" | "code_interpreter"
    ) {
        let error = item.get("error");
        call.status = match item.get("status").str() {
            status if status == "failed" || error.is_some() => Status::Failed,
            "in_progress" | "searching" | "generating" | "calling" | "incomplete"
                if !item.get("result").is_some() =>
            {
                return Some(call);
            }
            _ => Status::Succeeded,
        };
        content::set_result(
            &mut call,
            if error.is_some() {
                error
            } else {
                item.get("output")
            },
        );
    }
    Some(call)
}

fn patch(call: &mut Call<'static>, operation: &Json<'_>) {
    if let Some((op, path)) =
        Op::parse(operation.get("type").str()).zip(operation.get("path").as_str())
    {
        call.changes
            .push(content::diffed(path, op, operation.get("diff").as_str()));
        call.input = Input::None;
    }
}

fn result(call: &mut Call<'static>, item: &Json<'_>) {
    let result = item.get("output");
    if item.get("type").str() == "shell_call_output" {
        content::set_text(
            call,
            result
                .items()
                .iter()
                .map(content::streams)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        let outcomes = || result.items().iter().map(|part| part.get("outcome"));
        call.exit_code = outcomes()
            .filter_map(content::exit_code)
            .find(|&code| code != 0);
        if outcomes().any(|outcome| outcome.get("type").str() == "timeout") {
            call.status = Status::Failed;
        }
    } else {
        content::set_result(call, result);
        output_headers::interpret(call);
    }
    if item.get("status").str() == "failed" {
        call.status = Status::Failed;
    }
}
