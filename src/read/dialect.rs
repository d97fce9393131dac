//! What a format must provide.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::outbox::Outbox;
use super::problem::Taken;
use crate::json::Json;

/// How well a record fits a format.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Fit {
    No,
    /// Another format may have the same shape.
    Likely,
    Sure,
    /// It has this format's own marks, on a shape that is sure to fit another too.
    Marked,
}

impl Fit {
    pub fn sure_if(holds: bool) -> Self {
        if holds { Self::Sure } else { Self::No }
    }

    pub fn marked_if(holds: bool) -> Self {
        if holds { Self::Marked } else { Self::No }
    }
}

/// What is known of a format before any of it is read.
pub(super) trait Signature: Dialect + Default {
    /// The agent that writes it, where there is just one.
    const AGENT: Option<&'static str> = None;
    /// The APIs' message formats share their plain messages, so each record of theirs is detected anew.
    const SHARES_MESSAGES: bool = false;

    fn fit(record: &Json<'_>) -> Fit;
}

/// The reader of one format. It turns records into events.
pub(super) trait Dialect: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn record(&mut self, record: &Json<'_>, out: &mut Outbox) -> Taken;

    /// Whether the events so far may yet turn out to be another session's, and must not be passed on.
    fn is_undecided(&self) -> bool {
        false
    }

    /// Adds what it has kept back, since no more of its records will come.
    fn finish(&mut self, _out: &mut Outbox) {}
}
