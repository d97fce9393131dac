//! The Gemini API's contents, and the events of an ADK session. Python writes their keys in snake case.

use crate::json::Json;
use crate::live::Stream;
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::Taken;
use crate::read::{chat, content};
use crate::{Call, Cancellation, Status};

pub(super) const CALL: [&str; 2] = ["functionCall", "function_call"];
pub(super) const RESPONSE: [&str; 2] = ["functionResponse", "function_response"];

/// Qwen Code calls the tools that it loads late through one of this name.
const BRIDGE: &str = "tool_call";
/// ADK asks for an approval by a call of this name.
const CONFIRMATION: &str = "adk_request_confirmation";

const WAITS: [&str; 2] = [
    "This tool call requires confirmation",
    "This tool call needs external confirmation",
];

#[derive(Default)]
pub(in crate::read) struct Api;

/// An event or a candidate wraps its content.
fn content_in<'j, 'a>(record: &'j Json<'a>) -> &'j Json<'a> {
    if record.get("content").has("parts") {
        record.get("content")
    } else {
        record
    }
}

fn is_event(record: &Json<'_>) -> bool {
    record.has("author") && record.any(&["invocationId", "invocation_id"]).is_some()
}

impl Dialect for Api {
    fn fit(record: &Json<'_>) -> Fit {
        let parts = content_in(record).get("parts").items();
        let is_untyped =
            |part: &Json<'_>| part.is_object() && !part.has("type") && !part.has("part_kind");
        Fit::sure_if(is_event(record) || !parts.is_empty() && parts.iter().all(is_untyped))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let message = content_in(record);
        if !message.has("parts") && !is_event(record) {
            return chat::message(record, log);
        }
        // The whole event follows its pieces.
        if record.get("partial").is_true() {
            log.omissions.recognise();
            return Ok(());
        }
        log.set_time(record.get("timestamp"));
        let (parts, is_reply) = (message.get("parts"), message.get("role").str() == "model");
        if !is_reply && responses(parts).next().is_none() {
            if parts.is_list() && message.get("role").str() != "system" {
                log.prompt(&content::text(parts));
            }
        } else {
            parts
                .items()
                .iter()
                .filter(|part| is_reply || !part.has("text"))
                .for_each(|part| add_part(part, log));
        }
        if let error @ (Json::Str(_) | Json::Escaped(_)) =
            record.any(&["errorMessage", "error_message"])
        {
            log.fail(error);
        }
        Ok(())
    }
}

fn add_part(part: &Json<'_>, log: &mut FileLog) {
    let (request, response) = (part.any(&CALL), part.any(&RESPONSE));
    let (code, outcome) = (
        part.any(&["executableCode", "executable_code"]),
        part.any(&["codeExecutionResult", "code_execution_result"]),
    );
    if request.get("name").str() == CONFIRMATION {
        let original = request.get("args").get("originalFunctionCall");
        let id = original.get("id").str();

        // A tool that asks by itself has given a result already, and runs again once it is allowed.
        if log.find_open(id).is_none() {
            log.call(call(original));
        }
        log.ask_by(request.get("id"), id);
    } else if response.get("name").str() == CONFIRMATION {
        let answer = response.get("response");
        // The web interface sends its answer as JSON text.
        let inner = Json::parse(answer.get("response").str()).unwrap_or(Json::Null);
        let is_allowed = answer.get("confirmed").or(inner.get("confirmed")).is_true();
        log.decide(response.get("id"), is_allowed, &Json::Null);
    } else if response.is_some() {
        let result = response.get("response");
        answer(response, log, |call| set_result(call, result));
    } else if code.is_some() {
        let (id, code) = (code.get("id"), code.get("code"));
        log.call(content::call_with(id, "code_execution", "command", code));
    } else if outcome.is_some() {
        let status = log.omissions.status(outcome.get("outcome"));
        log.answer_first(
            |call| call.tool == "code_execution",
            |call| {
                content::set_result(call, outcome.get("output"));
                call.status = status;
            },
        );
    } else {
        reply_part(part, log);
    }
}

pub(super) fn call(request: &Json<'_>) -> Call<'static> {
    let (name, arguments) = (request.get("name").str(), request.get("args"));
    match arguments.get("name").name().filter(|_| name == BRIDGE) {
        Some(inner) => content::call(request.get("id"), inner, arguments.get("arguments")),
        None => content::call(request.get("id"), name, arguments),
    }
}

/// Takes what the user of Gemini CLI or Qwen Code typed, if anything. The model also gets the files that it names.
pub(super) fn prompt(parts: &Json<'_>, log: &mut FileLog) {
    const ELEMENTS: [&str; 5] = [
        "session_context",
        "hook_context",
        "state_snapshot",
        "system-reminder",
        "qwen:user-prompt-submit-context",
    ];
    const STARTS: [&str; 4] = [
        "System: ",
        "[System: ",
        "Here is the user's editor",
        "Here is a summary of changes in the user's",
    ];
    let text = content::text(parts);
    let text = text.split("--- Content from referenced files ---").next();
    let text = content::without_elements(text.unwrap_or_default(), &ELEMENTS);
    if !text.trim().is_empty() && !content::starts_with_any(text, &STARTS) {
        log.prompt(text);
    }
}

/// Text, a thought or a call.
pub(super) fn reply_part(part: &Json<'_>, log: &mut FileLog) {
    match (part.any(&CALL), part.get("text").as_str()) {
        (request, _) if request.is_some() => _ = log.call(call(request)),
        (_, Some(text)) if part.get("thought").is_true() => _ = log.thinking(text, None),
        (_, Some(text)) => log.piece(Stream::Text, "", text),
        _ => _ = log.omissions.pass_over(part),
    }
}

/// The results among some parts.
pub(super) fn responses<'j, 'a>(parts: &'j Json<'a>) -> impl Iterator<Item = &'j Json<'a>> + Clone {
    let all = parts.each().iter().map(|part| part.any(&RESPONSE));
    all.filter(|response| response.is_some())
}

/// Ids are optional; without one, results come in the order of their calls.
pub(super) fn answer(
    response: &Json<'_>,
    log: &mut FileLog,
    fill: impl FnOnce(&mut Call<'static>),
) {
    let id = response.get("id");
    if id.name().is_some_and(|id| log.has_had(id)) {
        log.answer(id, fill);
    } else {
        log.answer_first(|call| call.tool == response.get("name").str(), fill);
    }
}

fn set_result(call: &mut Call<'static>, response: &Json<'_>) {
    let error = response.get("error");
    let is_error = error.name().is_some() || error.is_object() || error.is_true();
    match response.fields() {
        [(key, only)] if matches!(&**key, "output" | "result" | "error") => {
            content::set_result(call, only)
        }
        _ => content::set_result(call, response),
    }
    if content::starts_with_any(error.str(), &WAITS) {
        call.status = Status::Waiting;
        call.output = None;
    } else if error.str().starts_with("This tool call is rejected") {
        call.cancel(Cancellation::Refused);
    } else if is_error || response.get("status").str() == "error" {
        call.status = Status::Failed;
    }
}
