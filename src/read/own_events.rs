//! toolfold's own events, which the log takes as they are.

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::native::report_unknown_outcome;
use super::problem::{Skip, Taken, unknown};
use crate::Event;
use crate::json::Json;

const OWN_TYPES: [&str; 8] = [
    "turn_started",
    "turn_paused",
    "turn_ended",
    "call_started",
    "call_waiting",
    "call_approved",
    "call_finished",
    "retracted",
];
/// Other formats use these words too.
const COMMON_TYPES: [&str; 8] = [
    "text",
    "thinking",
    "arguments",
    "output",
    "notice",
    "prompt",
    "turn",
    "resumed",
];

#[derive(Default)]
pub(super) struct OwnEvents;

impl Dialect for OwnEvents {
    fn fit(record: &Json<'_>) -> Fit {
        let kind = record.get("type").str();
        let has_name = record.any(&["id", "handle"]).is_some();
        Fit::sure_if(OWN_TYPES.contains(&kind))
            .or_likely_if(COMMON_TYPES.contains(&kind) && has_name && record.has("text"))
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let kind = record.get("type").str();
        if !OWN_TYPES.contains(&kind) && !COMMON_TYPES.contains(&kind) {
            return unknown(record);
        }
        let event = Event::from_record(record).map_err(|error| Skip::Invalid(error.0))?;
        report_unknown_outcome(record, log);
        log.apply_own(event);
        Ok(())
    }

    fn finish(&mut self, log: &mut FileLog) {
        log.finish_own_events();
    }
}
