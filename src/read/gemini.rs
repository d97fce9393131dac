//! Gemini CLI: a saved chat, its change log, and `--output-format stream-json`.

use super::builder::Builder;
use super::content::{self, starts_with_any};
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::{Block, Call, Change, Figures, Level, Map, Op, Outcome, Status, Turn};

const INJECTED: [&str; 2] = ["<session_context>", "<hook_context>"];

#[derive(Default)]
pub(super) struct Gemini {
    /// Each message's JSON by its id. Any of them can be replaced or rewound, so they are read last.
    messages: Map<String, String>,
    session: String,
}

impl Signature for Gemini {
    const AGENT: Option<&'static str> = Some("Gemini");

    fn fit(record: &Json<'_>) -> Fit {
        let has_own_key = record.any(&["projectHash", "tool_id", "$set"]).is_some();
        Fit::sure_if(has_own_key || matches!(record.get("type").str(), "gemini" | "init"))
    }
}

impl Gemini {
    fn store(&mut self, message: &Json<'_>) {
        let id = message
            .get("id")
            .name()
            .map_or_else(|| format!("\0{}", self.messages.len()), Into::into);
        self.messages.insert(id, message.to_string());
    }
}

impl Dialect for Gemini {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        let update = record.get("$set");
        if let Some(id) = record.get("$rewindTo").as_str() {
            self.messages
                .truncate(self.messages.get_index_of(id).unwrap_or(0));
        } else if update.get("messages").is_list() {
            self.messages.clear();
            update
                .get("messages")
                .items()
                .iter()
                .for_each(|message| self.store(message));
        } else if record.any(&["projectHash", "sessionId"]).is_some()
            && !record.get("type").is_some()
        {
            if std::mem::replace(&mut self.session, record.get("sessionId").str().to_owned())
                != self.session
            {
                self.withheld()
                    .into_iter()
                    .for_each(|turn| out.push_built(turn));
                self.messages.clear();
            }
            record
                .get("messages")
                .items()
                .iter()
                .for_each(|message| self.store(message));
        } else if matches!(
            record.get("type").str(),
            "user" | "gemini" | "info" | "warning" | "error"
        ) && record.any(&["content", "id"]).is_some()
        {
            self.store(record);
        } else if !update.is_some() {
            return stream_record(record, out);
        }
        Ok(())
    }

    fn withheld(&self) -> Vec<Turn<'static>> {
        let mut out = Builder::default();
        self.messages
            .values()
            .filter_map(|text| Json::parse(text).ok())
            .for_each(|one| message(&one, &mut out));
        out.untaken()
    }
}

fn message(message: &Json<'_>, out: &mut Builder) {
    let text = content::text(message.get("content"));
    out.set_time(message.get("timestamp"));
    match message.get("type").str() {
        "user" => {
            let typed: Vec<_> = content::texts(message.get("content"))
                .filter(|text| !starts_with_any(text, &INJECTED))
                .collect();
            if !typed.is_empty() {
                out.prompt(&typed.join("\n"));
            }
        }
        "info" if text.trim() == "Request cancelled." => out.end(Outcome::Interrupted, None, None),
        "error" if out.current().is_some() => {
            out.end(Outcome::Failed, Some(text.into_owned().into()), None)
        }
        "warning" => out.notice(Level::Warning, None, &text),
        "gemini" => {
            let thoughts = message.get("thoughts").items();
            if !thoughts.is_empty() {
                let parts = thoughts.iter().flat_map(|thought| {
                    [
                        thought.get("subject").str(),
                        thought.get("description").str(),
                    ]
                });
                out.thinking(
                    &parts
                        .filter(|part| !part.is_empty())
                        .collect::<Vec<_>>()
                        .join("\n"),
                    None,
                );
            }
            out.text(&text);
            for call in message.get("toolCalls").items() {
                out.set_time(call.get("timestamp"));
                out.restate(recorded_call(call));
            }
            out.set_model(message.get("model"));
        }
        _ => {}
    }
}

fn recorded_call(record: &Json<'_>) -> Call<'static> {
    let mut call = content::call(
        record.get("id"),
        record.get("name").str(),
        record.get("args"),
    );
    let mut responses = record
        .get("result")
        .each()
        .iter()
        .map(|part| part.get("functionResponse").get("response"));
    let response = responses
        .find(|response| response.is_some())
        .unwrap_or(&Json::Null);
    let display = record.get("resultDisplay");
    let result = [response.get("error"), response.get("output"), display]
        .into_iter()
        .find_map(Json::as_str);
    conclude(
        &mut call,
        record.get("status").str(),
        result.unwrap_or_default(),
    );
    call.changes
        .extend(change(display, record.get("args"), call.output_text()));
    call.children = display
        .get("recentActivity")
        .items()
        .iter()
        .map(activity)
        .collect();
    call
}

/// One step of a sub-agent. Only its last few are kept, without their results.
fn activity(step: &Json<'_>) -> Block<'static> {
    let text = step.get("content").str();
    if step.get("type").str() != "tool_call" {
        return Block::thinking(text.to_owned());
    }
    let status = match step.get("status").str() {
        "completed" => Status::Succeeded,
        "error" => Status::Failed,
        "cancelled" => Status::Cancelled,
        _ => Status::Running,
    };
    content::call(step.get("id"), text, step.get("args"))
        .with_status(status)
        .into()
}

fn conclude(call: &mut Call<'static>, status: &str, result: &str) {
    call.status = match status {
        _ if status != "success" && result.contains("User denied execution") => Status::Cancelled,
        "success" => Status::Succeeded,
        "error" => Status::Failed,
        "cancelled" => Status::Cancelled,
        "awaiting_approval" => return call.status = Status::Waiting,
        _ => return,
    };
    // A sub-agent may be called by its own name.
    call.like = result.starts_with("Subagent '").then(|| "agent".into());
    let shell = (call.tool == "run_shell_command").then(|| shell_output(result));
    let (output, exit_code) = shell.unwrap_or((result, None));
    call.exit_code = exit_code;
    content::set_text(call, output);
}

/// A failed command still says `success`; its exit code is among the last lines.
fn shell_output(result: &str) -> (&str, Option<i64>) {
    const TRAILERS: [&str; 5] = [
        "Exit Code: ",
        "Signal: ",
        "Background PIDs: ",
        "Process Group PGID: ",
        "Error: (none)",
    ];
    let (mut body, mut exit_code) = (result.trim_end(), None);
    loop {
        let (before, last) = body.rsplit_once('\n').unwrap_or(("", body));
        if !starts_with_any(last, &TRAILERS) {
            break;
        }
        exit_code = exit_code.or(last
            .strip_prefix(TRAILERS[0])
            .and_then(|code| code.trim().parse().ok()));
        body = before;
    }
    let body = body
        .strip_prefix("Output: ")
        .or_else(|| Some(body.strip_prefix("Command: ")?.split_once("\nOutput: ")?.1))
        .unwrap_or(body);
    (if body == "(empty)" { "" } else { body }, exit_code)
}

fn change(display: &Json<'_>, arguments: &Json<'_>, output: &str) -> Option<Change<'static>> {
    // Reads know a file by the spelling in their arguments, so changes keep that too.
    let path = arguments
        .get("file_path")
        .as_str()
        .or(display.get("filePath").as_str())?;
    let is_new = display.get("isNewFile").is_true()
        || output.starts_with("Successfully created")
        || output.starts_with("Created new file");
    let diff = display.get("fileDiff").as_str();
    if diff.is_none() && !is_new && !output.starts_with("Successfully overwrote") {
        return None;
    }
    let change = content::diffed(path, if is_new { Op::Create } else { Op::Modify }, diff);
    let stat = |key| display.get("diffStat").get(key).count();
    let proposed = stat("model_added_lines")
        .zip(stat("model_removed_lines"))
        .map(|(added, removed)| Figures::new(added, removed));
    Some(Change {
        figures: change.figures.or(proposed),
        ..change
    })
}

fn stream_record(record: &Json<'_>, out: &mut Builder) -> Taken {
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
        ("message", _) => match out
            .turn()
            .blocks
            .last_mut()
            .filter(|_| record.get("delta").is_true())
        {
            Some(Block::Text(passage)) => passage.text.to_mut().push_str(text),
            _ => out.text(text),
        },
        ("tool_use", _) => out.call(content::call(
            record.get("tool_id"),
            record.get("tool_name").str(),
            record.get("parameters"),
        )),
        ("tool_result", _) => {
            if let Some(call) = out.answer(record.get("tool_id")) {
                conclude(
                    call,
                    record.get("status").str(),
                    error.as_str().unwrap_or(record.get("output").str()),
                );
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
