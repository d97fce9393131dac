//! An Amp thread. Its messages are Anthropic's, but a result is the state of a run.

use percent_encoding::percent_decode_str;

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, each, unknown};
use super::status::cancellation_of;
use super::{anthropic, content};
use crate::json::Json;
use crate::{Call, Op, Status};

#[derive(Default)]
pub(super) struct Amp;

impl Dialect for Amp {
    fn fit(record: &Json<'_>) -> Fit {
        let is_thread =
            record.get("id").str().starts_with("T-") && record.get("messages").is_list();
        Fit::marked_if(
            is_thread
                || record
                    .get("content")
                    .items()
                    .iter()
                    .any(|block| block.has("toolUseID")),
        )
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        if !record.get("messages").is_list() {
            return message(record, log);
        }
        let root = record.at(&["env", "initial", "trees", "0", "uri"]).str();
        let path = percent_decode_str(root.strip_prefix("file://").unwrap_or_default())
            .decode_utf8_lossy();
        // On Windows, a slash stands before the drive.
        log.set_cwd(&path[usize::from(path.starts_with('/') && path.get(2..3) == Some(":"))..]);
        each(record.get("messages").items(), |one| message(one, log))
    }
}

fn message(message: &Json<'_>, log: &mut FileLog) -> Taken {
    let (blocks, state) = (message.get("content"), message.get("state"));
    log.set_time(
        message
            .get("meta")
            .get("sentAt")
            .or(message.get("usage").get("timestamp")),
    );
    match message.get("role").str() {
        "user" if anthropic::results(blocks).next().is_some() => {
            anthropic::results(blocks).for_each(|block| result(block, log))
        }
        "user" => log.prompt(&content::text(blocks)),
        "assistant" => {
            for block in blocks.items() {
                anthropic::assistant_block(block, log);
            }
            log.set_model(message.get("usage").get("model"));
            match state.get("type").str() {
                "cancelled" => log.interrupt(),
                "error" => log.fail(state.get("error").get("message")),
                _ => {}
            }
        }
        "info" if content::block_types(message).any(|kind| kind == "summary") => {
            log.compaction(message.at(&["content", "0", "summary", "summary"]).str())
        }
        "info" => {}
        _ => return unknown(message),
    }
    Ok(())
}

fn result(block: &Json<'_>, log: &mut FileLog) {
    let run = block.get("run");
    let status = log
        .omissions
        .status(run.get("status").or(&Json::Str("unknown".into())));
    log.answer(block.get("toolUseID"), |call| conclude(call, status, run));
}

fn conclude(call: &mut Call<'static>, status: Status, run: &Json<'_>) {
    call.cancellation = cancellation_of(run.get("status").str());
    let result = run.get("result");
    call.status = status;
    match status {
        Status::Failed => return content::set_text(call, content::error_in(run).str()),
        Status::Running | Status::Waiting | Status::Allowed => return,
        _ => {}
    }
    content::set_result(
        call,
        result
            .any(&["content", "output", "diff"])
            .or(result)
            .or(run.get("reason")),
    );
    call.exit_code = content::exit_code(result);
    if result.get("isDirectory").is_true() {
        call.like = Some("list".into());
    }
    if let Some(diff) = result
        .get("diff")
        .as_str()
        .filter(|_| call.tool == "edit_file")
        && let Some(path) = content::arguments(call).get("path").owned()
    {
        let bare = diff
            .trim()
            .trim_start_matches("```diff\n")
            .trim_end_matches("```");
        call.changes
            .push(content::diffed(&path, Op::Modify, Some(bare)));
    }
}
