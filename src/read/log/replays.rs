//! A resumed session writes earlier calls and results again. This tells them from calls that ran again.

use super::FileLog;
use crate::json::Json;
use crate::live::Handle;
use crate::seen::Seen;
use crate::{Call, Map};

#[derive(Default)]
pub(super) struct Replays {
    calls: Seen,
    results: Seen,
    /// Calls that repeat earlier ones, until their results show whether they ran again.
    held: Map<String, Call<'static>>,
}

impl FileLog {
    /// Adds a call, unless it repeats an earlier one. `message` is the id of what holds it.
    pub fn call_once(&mut self, call: Call<'static>, message: &str) -> Option<Handle> {
        let Some(id) = call.id.as_deref() else {
            return self.call(call);
        };
        let message = if may_be_reused(id) { message } else { "" };
        let key = (id, &call.tool, call.input_text(), message);
        if self.replays.calls.is_new(key) {
            self.replays.held.swap_remove(id);
            return self.call(call);
        }
        self.replays.held.insert(id.to_owned(), call);
        None
    }

    /// Whether a result only repeats an earlier one, as its call did. If it is another, the call is added now.
    pub fn is_replayed(&mut self, id: &str, result: &Json<'_>) -> bool {
        let is_new = may_be_reused(id) && self.replays.results.is_new((id, result.to_text()));
        let Some(repeat) = self.replays.held.swap_remove(id) else {
            return false;
        };
        if self.find_open(id).is_some() {
            return false;
        }
        if is_new {
            self.call(repeat);
        }
        !is_new
    }
}

/// Some providers number their calls anew in every step. Others' ids are too random to come twice.
pub(super) fn may_be_reused(id: &str) -> bool {
    const RANDOM_RUN: usize = 12;
    let mut runs = id.split(|character: char| !character.is_ascii_alphanumeric());
    !runs.any(|run| {
        run.len() >= RANDOM_RUN && run.contains(|character: char| character.is_ascii_digit())
    })
}
