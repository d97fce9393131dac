//! A call as Codex's events and items report it, in all their spellings.

use std::time::Duration;

use toolfold_rules::tool_key;

use crate::json::Json;
use crate::live::Stage;
use crate::model::time::milliseconds;
use crate::read::content;
use crate::read::log::FileLog;
use crate::read::problem::{Taken, unknown};
use crate::read::status::cancellation_of;
use crate::{Call, Change, Op, Status};

/// The call that an event or item of this type describes. Without a status of its own it has succeeded.
pub(super) fn call(kind: &str, item: &Json<'_>, log: &mut FileLog) -> Option<Call<'static>> {
    let mut call = Call {
        // A web search declares `id` twice; the first is the one that its other events share.
        id: item
            .get("call_id")
            .owned()
            .or_else(|| item.fields().iter().find(|(key, _)| key == "id")?.1.owned()),
        duration: duration(item.get("duration")).or(milliseconds(item.get("durationMs"))),
        ..Call::default()
    };
    let mut name = |tool: &str, key, value: &Json<'_>| {
        (call.tool, call.input) = (tool.to_owned().into(), content::argument(key, value));
    };
    let url = item.get("action").get("url");
    match &*tool_key(kind) {
        "execcommandend" | "commandexecution" => {
            name("shell", "command", item.get("command"));
            call.exit_code = content::exit_code(item);
            let output = item.any(&["aggregated_output", "aggregatedOutput"]).name();
            content::set_text(
                &mut call,
                output.map_or_else(|| content::streams(item), Into::into),
            );
        }
        "patchapplyend" | "filechange" => {
            (call.tool, call.changes) = ("apply_patch".into(), changes(item.get("changes")));
            content::set_text(&mut call, content::streams(item));
        }
        "mcptoolcallend" | "mcptoolcall" => mcp(&mut call, item),
        "dynamictoolcall" => {
            (call.tool, call.input) = (
                item.get("tool").owned()?,
                content::input(item.get("arguments")),
            );
            content::set_text(
                &mut call,
                content::text(item.any(&["content_items", "contentItems", "error"])),
            );
        }
        "collabtoolcall" | "collabagenttoolcall" => {
            name(item.get("tool").str(), "prompt", item.get("prompt"));
            call.like = Some("wait_agent".into());
        }
        "websearch" if url.is_some() => name("web_fetch", "url", url),
        "websearch" => name("web_search", "query", item.get("query")),
        "sleep" => name("sleep", "duration_ms", item.get("durationMs")),
        "imageview" => name("view_image", "path", item.get("path")),
        "imagegeneration" => name(
            "image_generation",
            "prompt",
            item.any(&["revised_prompt", "revisedPrompt"]),
        ),
        _ => return None,
    }
    let has_failed = call.status == Status::Failed
        || matches!(item.get("success"), Json::Bool(false))
        || item.get("failure").is_some();
    call.status = match log.omissions.status(item.get("status")) {
        Status::Succeeded if has_failed => Status::Failed,
        // An image may come whole under `generating`.
        Status::Running if item.get("result").name().is_some() => Status::Succeeded,
        status => status,
    };
    call.cancellation = cancellation_of(item.get("status").str());
    Some(call)
}

/// As `call`, for a stream that tells of an item when it starts, and again when it ends.
pub(super) fn restate(kind: &str, item: &Json<'_>, stage: Stage, log: &mut FileLog) -> Taken {
    let Some(mut call) = call(kind, item, log) else {
        return unknown(item);
    };
    if stage == Stage::Started && !item.has("status") {
        call.status = Status::Running;
    }
    // What comes with its start is no result yet.
    call.output
        .take_if(|output| !call.status.is_finished() && output.as_str().is_empty());
    log.restate(call);
    Ok(())
}

pub(super) fn plan(id: &Json<'_>, steps: &Json<'_>) -> Call<'static> {
    content::call_with(id, "update_plan", "plan", steps).with_status(Status::Succeeded)
}

fn duration(duration: &Json<'_>) -> Option<Duration> {
    Some(
        Duration::from_secs(duration.get("secs").count()?)
            .saturating_add(Duration::from_nanos(duration.get("nanos").count()?)),
    )
}

fn mcp(call: &mut Call<'static>, item: &Json<'_>) {
    let invocation = item.get("invocation").or(item);
    call.tool =
        content::mcp_name(invocation.get("server").str(), invocation.get("tool").str()).into();
    call.input = content::input(invocation.get("arguments"));
    let result = item.get("result");
    let error = result.get("Err").or(content::error_in(item));
    if error.is_some() {
        call.status = Status::Failed;
    }
    content::set_result(call, error.or(result.get("Ok")).or(result));
}

/// From a map by path, or from a list.
fn changes(changes: &Json<'_>) -> Vec<Change<'static>> {
    let by_path = changes
        .fields()
        .iter()
        .map(|(path, change)| (&**path, change));
    let listed = changes
        .items()
        .iter()
        .map(|change| (change.get("path").str(), change));
    by_path
        .chain(listed)
        .filter(|(path, _)| !path.is_empty())
        .map(|(path, one)| change(path, one))
        .collect()
}

fn change(path: &str, change: &Json<'_>) -> Change<'static> {
    let kind = if change.get("kind").is_object() {
        change.get("kind")
    } else {
        change
    };
    let op = Op::parse(kind.any(&["type", "kind"]).str()).unwrap_or(Op::Modify);
    let diff = change.any(&["unified_diff", "diff"]).as_str();
    // For an added or deleted file, the app server and some other versions put its content under `diff`.
    let is_content = |diff: &&str| {
        change.get("kind").is_object() || !content::starts_with_any(diff, &["@@", "--- ", "diff "])
    };
    let whole = change.get("content").as_str().or(diff.filter(is_content));
    match whole.filter(|_| op != Op::Modify) {
        Some(whole) => content::whole_file(path, op, whole),
        None => content::moved(
            path,
            kind.any(&["move_path", "movePath"]).as_str(),
            op,
            diff,
        ),
    }
}
