//! GitHub Copilot CLI's session events.

use super::content::{self, starts_with_any};
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Call, Cancellation, Outcome, Status};

#[derive(Default)]
pub(super) struct Copilot;

fn is_event(record: &Json<'_>) -> bool {
    let kind = record.get("type").str();
    record.get("data").is_object() && (kind.contains('.') || kind == "abort")
}

impl Dialect for Copilot {
    fn fit(record: &Json<'_>) -> Fit {
        let starts = ["session.", "user.message", "assistant.", "tool.execution_"];
        Fit::sure_if(is_event(record) && starts_with_any(record.get("type").str(), &starts))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let (kind, data) = (record.get("type").str(), record.get("data"));
        if !is_event(record) && kind != "result" {
            return unknown(record);
        }
        log.set_time(record.get("timestamp"));
        if kind == "subagent.started" {
            log.add_agent(record.get("agentId"), data.get("toolCallId"));
        }
        let parent = data.get("parentToolCallId").name().map(str::to_owned);
        log.set_parent(parent.or(log.call_of_agent(record.get("agentId").str())));
        event(kind, data, log);
        Ok(())
    }
}

fn event(kind: &str, data: &Json<'_>, log: &mut FileLog) {
    let id = data.get("toolCallId");
    match kind {
        "session.start" | "session.resume" | "session.context_changed" => {
            log.set_cwd(data.get("context").or(data).get("cwd").str())
        }
        "user.message"
            if !data.get("isAutopilotContinuation").is_true()
                && !starts_with_any(data.get("source").str(), &["skill", "agent-"]) =>
        {
            log.prompt(data.get("content").str())
        }
        "assistant.message" => {
            if let Some(reasoning) = data.get("reasoningText").name() {
                log.thinking(reasoning, None);
            }
            log.text(data.get("content").str());
            for request in data.get("toolRequests").items() {
                log.call(call(request));
            }
            log.set_model(data.get("model"));
        }
        "tool.execution_start" => {
            let earlier = log.find(id.str()).and_then(|call| log.get(call));
            if earlier
                .is_none_or(|held| !held.awaits_result() && held.call.status != Status::Cancelled)
            {
                log.call(call(data));
            }
        }
        "permission.requested" => log.ask(data.get("permissionRequest").get("toolCallId").str()),
        "permission.completed" => {
            let result = data.get("result");
            log.decide(
                id,
                result.get("kind").str().starts_with("approved"),
                result.get("feedback"),
            );
        }
        "subagent.completed" if data.get("cancelled").is_true() => {
            log.decide(id, false, &Json::Null)
        }
        "tool.user_requested" => {
            log.interjection(&format!("! {}", data.at(&["arguments", "command"]).str()))
        }
        "tool.execution_complete" if data.get("isUserRequested").is_true() => {}
        "tool.execution_complete" => _ = log.answer(id, |call| conclude(call, data)),
        "subagent.failed" => {
            log.overrule(id.str(), content::ended(Status::Failed), data.get("error"))
        }
        "session.compaction_complete" if matches!(data.get("success"), Json::Bool(false)) => {
            log.warn(data.get("error").str())
        }
        "session.compaction_complete" => log.compaction(data.get("summaryContent").str()),
        "session.warning" => log.warn(data.get("message").str()),
        "model.call_failure" => log.retry(data.get("errorMessage").str()),
        "session.error" => log.fail(data.get("message")),
        "abort" => log.interrupt(),
        "session.shutdown" => log.close(),
        "session.idle" | "result" => log.end(Outcome::Done, None, None),
        _ => {}
    }
}

fn call(request: &Json<'_>) -> Call<'static> {
    let name = request.any(&["mcpToolName", "toolName", "name"]).str();
    let tool = content::mcp_name(request.get("mcpServerName").str(), name);
    let call = content::call(request.get("toolCallId"), tool, request.get("arguments"));
    content::of_format("copilot", call)
}

fn conclude(call: &mut Call<'static>, data: &Json<'_>) {
    let (result, error) = (data.get("result"), data.get("error"));
    content::set_text(call, result.get("content").str());
    if call.tool.ends_with("bash") || call.tool.ends_with("powershell") {
        read_ending(call);
    }
    let mut details = [data.get("shellExecution")]
        .into_iter()
        .chain(result.get("contents").items());
    call.exit_code = details.find_map(content::exit_code).or(call.exit_code);
    if matches!(data.get("success"), Json::Bool(false)) {
        content::set_failure(call, error.get("message").str());
    }
    if matches!(error.get("code").str(), "rejected" | "denied") {
        call.cancel(Cancellation::Refused);
    }
}

/// A failed command still says `success`, and ends with a line such as `<exited with exit code 1>`.
fn read_ending(call: &mut Call<'static>) {
    let text = call.output_text().trim_end().to_owned();
    let (output, last) = text.rsplit_once('\n').unwrap_or(("", &text));
    if last.ends_with('>')
        && starts_with_any(
            last,
            &["<exited ", "<shellId: ", "<command ", "<detached command "],
        )
    {
        content::set_text(call, output);
        call.exit_code = content::number_after(last, " exit code");
        if !call.tool.contains('_')
            && (last.contains("still running") || last.contains("background"))
        {
            content::leave_running(call);
        }
    }
}
