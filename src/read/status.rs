//! The formats' words for how a call stands, or a turn ended. No word means one thing in one format and another in the next.

use crate::{Cancellation, Outcome, Status};

pub(super) fn status_of(word: &str) -> Option<Status> {
    Some(match word {
        "completed" | "success" | "done" | "ok" | "OUTCOME_OK" => Status::Succeeded,
        "failed" | "failure" | "error" | "errored" | "timeout" | "spawnError" | "fileNotFound"
        | "notFile" | "fileBusy" => Status::Failed,
        "readPermissionDenied" | "writePermissionDenied" => Status::Failed,
        "OUTCOME_FAILED" | "OUTCOME_DEADLINE_EXCEEDED" => Status::Failed,
        "cancelled" | "declined" | "rejected" | "interrupted" | "incomplete" | "unfinished"
        | "stopped" | "killed" | "shutdown" => Status::Cancelled,
        "permissionDenied" | "rejected-by-user" | "cancellation-requested" => Status::Cancelled,
        "awaiting_approval" | "blocked-on-user" => Status::Waiting,
        "running" | "pending" | "in_progress" | "inProgress" | "in-progress" | "queued"
        | "generating" | "searching" | "calling" | "interpreting" | "validating" | "scheduled"
        | "executing" | "streaming" => Status::Running,
        _ => return None,
    })
}

/// Why a call was cancelled, where its status word says so.
pub(super) fn cancellation_of(word: &str) -> Option<Cancellation> {
    match word {
        "declined" | "rejected" | "permissionDenied" | "rejected-by-user" => {
            Some(Cancellation::Refused)
        }
        "interrupted" => Some(Cancellation::Interrupted),
        _ => None,
    }
}

pub(super) fn outcome_of(word: &str) -> Outcome {
    match word {
        "failed" | "error" | "refusal" | "max_tokens" | "max_turn_requests" => Outcome::Failed,
        "interrupted" | "aborted" | "cancelled" => Outcome::Interrupted,
        _ => Outcome::Done,
    }
}
