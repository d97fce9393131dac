//! Cline 4. One call may hold several operations, and its result reports on each.

use super::cancel_by_words;
use crate::json::Json;
use crate::read::content;
use crate::read::log::FileLog;
use crate::{Call, Cancellation};

/// How the tag around a prompt starts.
pub(super) const PROMPT: &str = "<user_input";

pub(super) fn is_session(record: &Json<'_>) -> bool {
    record.has("version")
        && record.has("sessionId")
        && record.get("messages").is_list()
        && !record.has("projectHash")
}

/// For messages that have been taken out of their session.
pub(super) fn has_marks(message: &Json<'_>) -> bool {
    message.get("modelInfo").has("provider")
        || content::texts(message.get("content")).any(|text| text.starts_with(PROMPT))
}

/// Gives the call arguments in their usual shape, where its own are lists of operations.
pub(super) fn translate(call: &mut Call<'static>, arguments: &Json<'_>) {
    let each = |key, inner| {
        let operations = arguments.get(key).or(arguments).each().iter();
        Json::list(
            operations
                .map(|one| one.get(inner).or(one).clone())
                .collect(),
        )
    };
    match &*call.tool {
        "read_files" => call.input = content::argument("paths", &each("files", "path")),
        "fetch_web_content" => call.input = content::argument("url", &each("requests", "url")),
        "run_commands" => {
            let commands = arguments
                .get("commands")
                .or(arguments)
                .each()
                .iter()
                .map(command_line);
            call.input = content::argument(
                "command",
                &Json::Str(commands.collect::<Vec<_>>().join("\n").into()),
            );
        }
        "editor" if arguments.any(&["old_text", "insert_line"]).is_some() => {
            call.like = Some("edit".into())
        }
        "editor" => {
            let fields = vec![
                ("path".into(), arguments.get("path").clone()),
                ("content".into(), arguments.get("new_text").clone()),
            ];
            call.input = content::input(&Json::object(fields));
        }
        _ => {}
    }
}

fn command_line(command: &Json<'_>) -> String {
    let words = [command.any(&["command", "cmd"]).or(command)]
        .into_iter()
        .chain(command.get("args").items());
    words.map(Json::to_text).collect::<Vec<_>>().join(" ")
}

pub(super) fn user(blocks: &[Json<'_>], log: &mut FileLog) {
    let (results, words): (Vec<_>, Vec<_>) =
        blocks.iter().partition(|block| block.has("tool_use_id"));
    for block in &results {
        log.answer(block.get("tool_use_id"), |call| conclude(call, block));
    }
    let text = content::lines(words.into_iter().flat_map(content::texts));
    let typed = text
        .split_once(PROMPT)
        .and_then(|(_, rest)| Some(rest.split_once('>')?.1.rsplit_once("</user_input>")?.0));
    match typed {
        _ if results.is_empty() => log.prompt(typed.unwrap_or(&text)),
        Some(typed) => log.interjection(typed),
        None => {}
    }
}

fn conclude(call: &mut Call<'static>, block: &Json<'_>) {
    let given = block.get("content");
    let parsed = Json::parse(given.str()).unwrap_or(Json::Null);
    let result = parsed.or(given);
    let reports = result.each();
    if block.get("is_error").is_true() {
        let reason = content::text(result.get("error").or(given));
        content::set_failure(call, &reason);
        cancel_by_words(call, &reason);
        if reason.starts_with("User denied")
            || ["rejected by the user and not", "is disabled by policy"]
                .iter()
                .any(|words| reason.contains(words))
        {
            call.cancel(Cancellation::Refused);
        }
    } else if !reports.is_empty()
        && reports
            .iter()
            .all(|report| report.has("query") && report.has("success"))
    {
        let texts = reports
            .iter()
            .flat_map(|report| [report.get("result"), report.get("error")])
            .flat_map(content::texts);
        content::set_text(call, content::lines(texts));
        if let Some(failed) = reports
            .iter()
            .find(|report| !report.get("success").is_true())
        {
            let error = failed.get("error").str();
            let is_aborted = error.ends_with("Command was aborted");
            content::cancel_or_fail(call, is_aborted.then_some(Cancellation::Interrupted));
            // With several commands, the code may not be the last one's.
            call.exit_code =
                content::number_after(error, "exited with code").filter(|_| reports.len() == 1);
        }
    } else {
        content::set_result(call, given);
    }
}
