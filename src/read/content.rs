//! Shapes that many formats share: content blocks, arguments, results and diffs.

use std::borrow::Cow;

use crate::diff::script::{Texts, hunks};
use crate::diff::{line_count, unified};
use crate::json::Json;
use crate::{Call, Cancellation, Change, Input, Op, Output, Status};

/// The texts in a string, a block or a list of blocks.
pub(super) fn texts<'j>(content: &'j Json<'_>) -> impl Iterator<Item = &'j str> {
    content
        .each()
        .iter()
        .filter_map(|part| part.as_str().or(part.any(&["text", "refusal"]).as_str()))
}

pub(super) fn text<'j>(content: &'j Json<'_>) -> Cow<'j, str> {
    content
        .as_str()
        .map_or_else(|| lines(texts(content)).into(), Cow::Borrowed)
}

/// Those that are not empty, a line each.
pub(super) fn lines<'t>(texts: impl IntoIterator<Item = &'t str>) -> String {
    Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join("\n")
}

/// The `type` of each block of a message.
pub(super) fn block_types<'j>(message: &'j Json<'_>) -> impl Iterator<Item = &'j str> {
    message
        .get("content")
        .items()
        .iter()
        .map(|block| block.get("type").str())
}

/// A running call. Its arguments are an object, or a string that holds one or is free-form.
pub(super) fn call(id: &Json<'_>, tool: impl Into<String>, arguments: &Json<'_>) -> Call<'static> {
    Call {
        id: id.owned(),
        input: input(arguments),
        ..Call::new(tool.into()).with_status(Status::Running)
    }
}

/// The call in a record that names its parts in one of the usual ways.
pub(super) fn call_in(record: &Json<'_>) -> Call<'static> {
    let function = record.any(&["function", "custom"]).or(record);
    let id = record.any(&["toolUseId", "tool_id", "id"]);
    let arguments = function.any(&["arguments", "input", "args", "parameters"]);
    call(id, function.any(&["name", "tool_name"]).str(), arguments)
}

/// A running call with one argument.
pub(super) fn call_with(
    id: &Json<'_>,
    tool: &str,
    key: &'static str,
    value: &Json<'_>,
) -> Call<'static> {
    call(id, tool, &Json::object(vec![(key.into(), value.clone())]))
}

pub(super) fn input(arguments: &Json<'_>) -> Input<'static> {
    if arguments.is_some() {
        Input::Text(arguments.to_text().into())
    } else {
        Input::None
    }
}

/// A name such as `view` is too common for the grammar to claim, so it lists `copilot/view`.
pub(super) fn of_format(format: &str, mut call: Call<'static>) -> Call<'static> {
    call.like = Some(format!("{format}/{}", call.tool).into());
    call
}

/// News that a call has ended so.
pub(super) fn ended(status: Status) -> Call<'static> {
    Call::default().with_status(status)
}

pub(super) fn arguments<'c>(call: &'c Call<'_>) -> Json<'c> {
    Json::parse(call.input_text()).unwrap_or(Json::Null)
}

/// Arguments of one key.
pub(super) fn argument(key: &'static str, value: &Json<'_>) -> Input<'static> {
    input(&Json::object(vec![(key.into(), value.clone())]))
}

pub(super) fn mcp_name(server: &str, tool: &str) -> String {
    if server.is_empty() {
        tool.to_owned()
    } else {
        format!(
            "mcp__{}__{tool}",
            server.trim_start_matches("mcp__").trim_end_matches("__")
        )
    }
}

pub(super) fn set_text(call: &mut Call<'static>, text: impl Into<String>) {
    call.output = Some(Output::Text(text.into().into()));
}

/// Says that a call goes on in the background, and its result only says so.
pub(super) fn leave_running(call: &mut Call<'static>) {
    call.status = Status::Running;
    call.background = true;
}

/// Ends a call that did not succeed: as cancelled if there is such a cause, and otherwise as failed.
pub(super) fn cancel_or_fail(call: &mut Call<'static>, cause: Option<Cancellation>) {
    match cause {
        Some(cause) => call.cancel(cause),
        None => call.status = Status::Failed,
    }
}

/// Why a call was cancelled, by the words that its result starts with.
pub(super) fn cancellation(
    text: &str,
    refusals: &[&str],
    interruptions: &[&str],
) -> Option<Cancellation> {
    if starts_with_any(text, refusals) {
        Some(Cancellation::Refused)
    } else {
        starts_with_any(text, interruptions).then_some(Cancellation::Interrupted)
    }
}

/// Sets the status, in a format that cancels a call only by refusing it.
pub(super) fn set_status_or_refusal(call: &mut Call<'static>, status: Status) {
    match status {
        Status::Cancelled => call.cancel(Cancellation::Refused),
        _ => call.status = status,
    }
}

pub(super) fn set_failure(call: &mut Call<'static>, reason: &str) {
    call.status = Status::Failed;
    set_text(call, reason);
}

/// Sets a call's result, which the engine will judge. Blocks that are all text become one text.
pub(super) fn set_result(call: &mut Call<'static>, result: &Json<'_>) {
    let is_text = |part: &Json<'_>| {
        part.get("type").str().ends_with("text") && part.get("text").as_str().is_some()
    };
    if result.as_str().is_some()
        || !result.is_some()
        || (!result.each().is_empty() && result.each().iter().all(is_text))
    {
        set_text(call, text(result));
    } else {
        call.output = Some(Output::Json(result.to_string().into()));
    }
}

/// A record's `error`, which is a text or has one as its `message`.
pub(super) fn error_in<'j, 'a>(record: &'j Json<'a>) -> &'j Json<'a> {
    record.get("error").get("message").or(record.get("error"))
}

pub(super) fn exit_code(result: &Json<'_>) -> Option<i64> {
    result
        .any(&["exit_code", "exitCode", "return_code", "returncode"])
        .integer()
}

/// Standard output, then standard error.
pub(super) fn streams(result: &Json<'_>) -> String {
    lines(["stdout", "stderr"].map(|key| result.get(key).str().trim_end_matches('\n')))
}

/// The text between `<tag>` and `</tag>`.
pub(super) fn tagged<'t>(text: &'t str, tag: &str) -> Option<&'t str> {
    Some(
        text.split_once(&format!("<{tag}>"))?
            .1
            .split_once(&format!("</{tag}>"))?
            .0,
    )
}

/// A text without the elements that a harness has put before and after it. One in its middle is part of it.
pub(super) fn without_elements<'t>(mut text: &'t str, tags: &[&str]) -> &'t str {
    while let Some(inside) = text.trim_start().strip_prefix('<')
        && let Some(tag) = tags.iter().find(|tag| inside.starts_with(**tag))
        && let Some((_, after)) = inside.split_once(&format!("</{tag}>"))
    {
        text = after.trim_start_matches('\n');
    }
    while let Some(inside) = text.trim_end().strip_suffix('>')
        && let Some(tag) = tags.iter().find(|tag| inside.ends_with(**tag))
        && let Some((before, _)) = inside.rsplit_once(&format!("<{tag}>"))
    {
        text = before.trim_end();
    }
    text
}

/// What an element holds, if the text is only that.
pub(super) fn inside<'t>(text: &'t str, tag: &str) -> Option<&'t str> {
    let rest = text.trim().strip_prefix('<')?.strip_prefix(tag)?;
    let inner = rest.strip_prefix('>')?.strip_suffix(&format!("</{tag}>"))?;
    Some(inner.trim_matches('\n'))
}

/// The number after the last `words` in a text.
pub(super) fn number_after(text: &str, words: &str) -> Option<i64> {
    let rest = text.rsplit_once(words)?.1.trim_start_matches([':', ' ']);
    rest.split(|c: char| !c.is_ascii_digit() && c != '-')
        .next()?
        .parse()
        .ok()
}

/// Keeps a part of a call's text.
pub(super) fn trim_output(call: &mut Call<'static>, part: impl FnOnce(&str) -> Option<&str>) {
    if let Some(Output::Text(text)) = &mut call.output
        && let Some(kept) = part(text).filter(|kept| kept.len() < text.len())
    {
        *text = kept.to_owned().into();
    }
}

pub(super) fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts
        .iter()
        .any(|start| text.trim_start().starts_with(start))
}

/// A change with a recorded unified diff, which gives its figures. Without a diff they are unknown.
pub(super) fn diffed(path: &str, op: Op, diff: Option<&str>) -> Change<'static> {
    Change {
        figures: diff.and_then(unified::figures),
        diff: diff.map(|diff| diff.to_owned().into()),
        ..Change::new(path.to_owned(), op)
    }
}

/// As `diffed`, for a file that was created or else changed.
pub(super) fn written(path: &str, is_new: bool, diff: Option<&str>) -> Change<'static> {
    diffed(path, if is_new { Op::Create } else { Op::Modify }, diff)
}

/// As `diffed`, for a file that may have moved `to` another path.
pub(super) fn moved(path: &str, to: Option<&str>, op: Op, diff: Option<&str>) -> Change<'static> {
    Change {
        moved_from: to.map(|_| path.to_owned().into()),
        ..diffed(to.unwrap_or(path), op, diff)
    }
}

/// The unified diff of two texts that a transcript records.
pub(super) fn compared(old: &str, new: &str) -> String {
    unified::write(&hunks(old, new, Texts::Recorded))
}

/// The creation or deletion of a file with this content.
pub(super) fn whole_file(path: &str, op: Op, content: &str) -> Change<'static> {
    let (old, new) = if op == Op::Delete {
        (content, "")
    } else {
        ("", content)
    };
    Change::new(path.to_owned(), op)
        .with_figures(line_count(new), line_count(old))
        .with_diff(unified::write(&hunks(old, new, Texts::WholeFiles)))
}
