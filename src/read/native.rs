//! toolfold's own turns, which the model reads.

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Skip, Taken, of_unknown_type, unknown};
use crate::Event;
use crate::json::Json;
use crate::model::native;

#[derive(Default)]
pub(super) struct Native;

impl Dialect for Native {
    fn fit(record: &Json<'_>) -> Fit {
        let is_untyped = !record.any(&["type", "role"]).is_some();
        Fit::sure_if(record.get("blocks").is_some() || native::is_turn(record) && is_untyped)
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        if native::is_turn(record) {
            turn(record, log)
        } else {
            unknown(record)
        }
    }
}

pub(super) fn turn(record: &Json<'_>, log: &mut FileLog) -> Taken {
    let turn = native::turn(record).map_err(|error| Skip::Invalid(error.0))?;
    log.close();
    log.omissions.note_call();
    log.apply(Event::turn(turn));
    report_unknown(record.get("blocks"), log);
    Ok(())
}

fn report_unknown(blocks: &Json<'_>, log: &mut FileLog) {
    for block in blocks.items().iter().filter(|block| block.is_some()) {
        if native::block_type(block).is_empty() {
            log.omissions
                .report_once(&of_unknown_type("a block", block.get("type").str()));
        }
        if native::block_type(block) == "tool" {
            report_unknown_outcome(block, log);
        }
        report_unknown(native::children(block), log);
    }
}

pub(super) fn report_unknown_outcome(call: &Json<'_>, log: &mut FileLog) {
    let outcome = call.get("outcome");
    if outcome.name().is_some() && outcome.one_of(&native::OUTCOMES).is_empty() {
        log.omissions.unknown_status(outcome.str());
    }
}
