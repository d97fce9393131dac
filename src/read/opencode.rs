//! OpenCode: an export of either version, the server's messages, and `opencode run --format json`.

use super::content;
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::model::time::{between, instant};
use crate::{Call, Cancellation, Change, Figures, Op, Status};

const REFUSALS: [&str; 3] = [
    "The user has specified a rule which prevents",
    "The user rejected permission",
    "The user dismissed",
];
const INTERRUPTIONS: [&str; 2] = ["Tool execution interrupted", "Tool execution aborted"];

const REMARKS: [&str; 2] = ["shell_metadata", "bash_metadata"];

#[derive(Default)]
pub(super) struct OpenCode;

/// A message of version 2, as its server gives it.
fn is_flat_message(record: &Json<'_>) -> bool {
    record.has("type") && record.has("id") && record.get("time").has("created")
}

impl Dialect for OpenCode {
    fn fit(record: &Json<'_>) -> Fit {
        let has = |key| record.get(key).is_some();
        let is_export = has("info") && (has("parts") || has("messages"));
        Fit::sure_if(is_export || has("sessionID") && has("part") || is_flat_message(record))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        if record.get("messages").is_list() {
            log.set_cwd(record.get("info").get("directory").str());
            for one in record.get("messages").items() {
                message(one, log);
            }
        } else if record.get("part").is_object() {
            log.set_time(record.get("timestamp"));
            part(record.get("part"), log);
        } else if record.get("info").is_object() || is_flat_message(record) {
            message(record, log);
        } else if record.get("sessionID").is_some() && record.get("error").is_some() {
            stop(record.get("error"), log);
        } else {
            return unknown(record);
        }
        Ok(())
    }
}

fn message(message: &Json<'_>, log: &mut FileLog) {
    // Version 2 has no `info` around its fields.
    let info = message.get("info").or(message);
    let parts = message.any(&["parts", "content"]).items();
    log.set_time(info.get("time").get("created"));
    log.set_cwd(info.get("path").get("cwd").str());
    match info.any(&["role", "type"]).str() {
        "user" => {
            let typed = parts
                .iter()
                .filter(|part| part.get("type").str() == "text" && !is_hidden(part));
            let typed: Vec<_> = typed
                .chain([message])
                .filter_map(|part| part.get("text").as_str())
                .collect();
            if !typed.is_empty() {
                log.prompt(&typed.join("\n"));
            }
        }
        // A user's part only asks for a compaction, and this is its answer.
        "assistant" if info.get("summary").is_true() && info.get("error").is_some() => {
            log.warn(error_words(info.get("error")).str())
        }
        "assistant" if info.get("summary").is_true() => {
            let texts = parts.iter().filter(|part| part.get("type").str() == "text");
            log.compaction(&texts.map(|part| part.get("text").str()).collect::<String>());
        }
        "assistant" => {
            parts.iter().for_each(|one| part(one, log));
            log.set_time(info.get("time").get("completed"));
            log.begin();
            log.set_model(info.get("modelID").or(info.get("model").get("id")));
            stop(info.get("error"), log);
        }
        "shell" => {
            let mut call =
                content::call_with(info.get("callID"), "shell", "command", info.get("command"));
            content::set_result(&mut call, info.get("output"));
            log.call(call.with_status(Status::Succeeded));
        }
        "compaction" => log.compaction_with_status(info),
        _ => {}
    }
}

fn stop(error: &Json<'_>, log: &mut FileLog) {
    if error.get("name").str() == "MessageAbortedError" {
        log.interrupt();
    } else if error.is_some() {
        log.fail(error_words(error));
    }
}

fn error_words<'j, 'a>(error: &'j Json<'a>) -> &'j Json<'a> {
    error
        .get("data")
        .or(error)
        .get("message")
        .or(error.get("name"))
}

fn is_hidden(part: &Json<'_>) -> bool {
    part.get("synthetic").is_true() || part.get("ignored").is_true()
}

fn part(part: &Json<'_>, log: &mut FileLog) {
    let time = part.get("state").get("time").or(part.get("time"));
    let started_at = instant(time.any(&["start", "ran", "created"]));
    let duration = between(started_at, instant(time.any(&["end", "completed"])));
    match part.get("type").str() {
        "text" if !is_hidden(part) => _ = log.text(part.get("text").str()),
        "reasoning" => _ = log.thinking(part.get("text").str(), duration),
        "retry" => log.retry(part.get("error").get("data").get("message").str()),
        "tool" => {
            let call = Call {
                started_at,
                duration,
                ..call(part, log)
            };
            log.restate(call);
        }
        _ => {}
    }
}

fn call(part: &Json<'_>, log: &mut FileLog) -> Call<'static> {
    let state = part.get("state");
    let mut call = content::call(
        part.any(&["callID", "id"]),
        part.any(&["tool", "name"]).str(),
        state.get("input"),
    );
    // A task lists the parts of its sub-agent's calls.
    let steps = state
        .get("metadata")
        .get("summary")
        .items()
        .iter()
        .filter(|step| step.get("tool").is_some());
    call.children = steps.map(|step| self::call(step, log).into()).collect();
    match state.get("status").str() {
        "completed" => complete(&mut call, state, state.get("input")),
        "error" => {
            let error = content::error_in(state).str();
            let reason = error.trim_start_matches("Error: ");
            content::cancel_or_fail(
                &mut call,
                content::cancellation(reason, &REFUSALS, &INTERRUPTIONS),
            );
            content::set_text(&mut call, error);
        }
        "pending" | "running" | "streaming" => {}
        unknown => call.status = log.omissions.unknown_status(unknown),
    }
    call
}

/// Takes the state of a call that says `completed`. Over ACP, that is its raw output.
pub(super) fn complete(call: &mut Call<'static>, state: &Json<'_>, input: &Json<'_>) {
    call.status = Status::Succeeded;
    content::set_result(call, state.any(&["output", "content"]));
    let metadata = state.any(&["metadata", "structured"]);
    call.exit_code = metadata
        .get("exit")
        .integer()
        .or(content::exit_code(metadata));
    let recorded = changes(metadata, input);
    if !recorded.is_empty() {
        call.changes = recorded;
    }
    // A command that was stopped still says `completed`.
    let (whole, is_shell) = (
        call.output_text(),
        matches!(&*call.tool, "bash" | "Bash" | "shell"),
    );
    let printed = content::without_elements(whole, &REMARKS);
    let remark = whole
        .strip_prefix(printed)
        .filter(|_| is_shell)
        .unwrap_or_default();
    if remark.contains("aborted the command") {
        call.cancel(Cancellation::Interrupted);
    } else if remark.contains("exceeding timeout")
        || metadata.get("timeout").is_true()
        || metadata.has("exit") && call.exit_code.is_none()
    {
        call.status = Status::Failed;
    }
    match &*call.tool {
        "skill" => content::set_text(call, ""),
        "read" | "Read" => unwrap_read(call),
        _ if call.tool == "task" || input.has("subagent_type") => {
            content::trim_output(call, |text| {
                content::tagged(text, "task_result")
                    .or(Some(content::without_elements(text, &["task_metadata"])))
                    .map(str::trim)
            })
        }
        _ if is_shell => {
            content::trim_output(call, |text| Some(content::without_elements(text, &REMARKS)))
        }
        _ => {}
    }
}

/// `read` wraps what it read in tags and a closing remark, and lists directories too.
fn unwrap_read(call: &mut Call<'static>) {
    if content::without_elements(call.output_text(), &["path"]).starts_with("<type>directory") {
        call.like = Some("list".into());
    }
    content::trim_output(call, |text| {
        let text = content::without_elements(text, &["path", "type", "system-reminder"]);
        let mut tags = ["content", "entries", "file"].into_iter();
        let inner = tags.find_map(|tag| content::inside(text, tag))?;
        Some(inner.rsplit_once("\n\n(").map_or(inner, |(lines, _)| lines))
    });
}

fn changes(metadata: &Json<'_>, input: &Json<'_>) -> Vec<Change<'static>> {
    let counted = |change: Change<'static>, counts: &Json<'_>| {
        let figures = counts
            .get("additions")
            .count()
            .zip(counts.get("deletions").count());
        let counted = figures.map(|(added, removed)| Figures::new(added, removed));
        // OpenCode counts a deleted file's last line break as one more line.
        let from_diff = change
            .figures
            .filter(|figures| change.op == Op::Delete && figures.removed > 0);
        Change {
            figures: from_diff.or(counted).or(change.figures),
            ..change
        }
    };
    let file = |file: &Json<'_>| {
        let (path, diff) = (
            file.any(&["filePath", "file"]),
            file.any(&["diff", "patch"]),
        );
        let op = Op::parse(file.get("type").str()).unwrap_or(Op::Modify);
        let to = file.get("movePath").as_str();
        Some(counted(
            content::moved(path.as_str()?, to, op, diff.as_str()),
            file,
        ))
    };
    match (
        input.any(&["filePath", "path"]).as_str(),
        metadata.get("diff").as_str(),
        metadata.get("exists"),
    ) {
        _ if metadata.get("files").is_list() => metadata
            .get("files")
            .items()
            .iter()
            .filter_map(file)
            .collect(),
        (Some(path), _, Json::Bool(exists)) => vec![content::written(path, !exists, None)],
        (Some(path), diff, _) if diff.is_some() || metadata.get("filediff").is_some() => {
            vec![counted(
                content::diffed(path, Op::Modify, diff),
                metadata.get("filediff"),
            )]
        }
        _ => Vec::new(),
    }
}
