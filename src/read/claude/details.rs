//! What Claude Code records of a call beside its result.

use std::fmt::Write;

use crate::json::Json;
use crate::read::content;
use crate::{Call, Cancellation, Change, Op, Status};

pub(super) fn add_details(call: &mut Call<'static>, details: &Json<'_>) {
    if call.tool == "Read" && details.get("type").str() == "image" {
        call.like = Some("view_image".into());
    }
    if details.get("interrupted").is_true() {
        call.cancel(Cancellation::Interrupted);
    }
    // A staged write was held for review, and the file is as it was.
    if details.get("staged").is_true() {
        call.status = Status::Cancelled;
    }
    let is_launch = matches!(
        details.get("status").str(),
        "async_launched" | "remote_launched"
    );
    let goes_on = is_launch
        || call.background
        || details.get("detachedToolCall").is_true()
        || details.get("backgroundTaskId").name().is_some()
        || call.tool == "Monitor" && details.has("taskId");
    if call.status == Status::Succeeded && goes_on {
        content::leave_running(call);
        // Its result only tells the model how to wait.
        content::set_text(call, "");
    }
    if let Some(output) = details.get("task").get("output").as_str() {
        content::set_text(call, output);
    }
    call.changes.extend(recorded_change(details));
}

/// The exact change in the details of an Edit, MultiEdit or Write.
pub(in crate::read) fn recorded_change(details: &Json<'_>) -> Option<Change<'static>> {
    let (path, hunks) = (
        details.get("filePath").as_str()?,
        details.get("structuredPatch"),
    );
    match details.get("type").str() {
        "create" => {
            return Some(content::whole_file(
                path,
                Op::Create,
                details.get("content").as_str()?,
            ));
        }
        // No hunks may also mean that the old text was too large to compare, or took too long.
        "update"
            if hunks.items().is_empty()
                && details.has("originalFile")
                && details.get("originalFile").as_str() != details.get("content").as_str() =>
        {
            return Some(Change::new(path.to_owned(), Op::Modify));
        }
        "update" if hunks.is_list() => {}
        _ if hunks.items().is_empty() => return None,
        _ => {}
    }
    let mut diff = String::new();
    for hunk in hunks.items() {
        let start = |key| hunk.get(key).count().unwrap_or(1);
        let _ = writeln!(diff, "@@ -{} +{} @@", start("oldStart"), start("newStart"));
        for line in hunk.get("lines").items() {
            diff.extend([line.str(), "\n"]);
        }
    }
    Some(content::diffed(path, Op::Modify, Some(&diff)))
}
