//! A resumed session writes earlier calls and results again. This tells them from calls that ran again.

use super::call_table::may_be_reused;
use super::outbox::Outbox;
use super::seen::Seen;
use crate::json::Json;
use crate::{Call, Input, Map};

#[derive(Default)]
pub(super) struct Replays {
    calls: Seen,
    results: Seen,
    /// Calls that repeat earlier ones, until their results show whether they ran again.
    held: Map<String, Call<'static>>,
}

impl Replays {
    /// The call, unless it repeats an earlier one. `message` is the id of what holds it.
    pub fn new_call(&mut self, call: Call<'static>, message: &str) -> Option<Call<'static>> {
        let Some(id) = call.id.as_deref() else {
            return Some(call);
        };
        let message = if may_be_reused(id) { message } else { "" };
        let arguments = if let Input::Text(text) = &call.input {
            &**text
        } else {
            ""
        };
        if self.calls.is_new((id, &call.tool, arguments, message)) {
            self.held.swap_remove(id);
            return Some(call);
        }
        self.held.insert(id.to_owned(), call);
        None
    }

    /// Whether a result only repeats an earlier one, as its call did. If it is another, the call is added now.
    pub fn is_repeated(&mut self, id: &str, result: &Json<'_>, out: &mut Outbox) -> bool {
        let is_new = may_be_reused(id) && self.results.is_new((id, result.to_text()));
        let Some(repeat) = self.held.swap_remove(id) else {
            return false;
        };
        if out.find_open(id).is_some() {
            return false;
        }
        if is_new {
            out.call(repeat);
        }
        !is_new
    }
}
