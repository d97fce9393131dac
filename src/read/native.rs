//! toolfold's own turns, which the model reads.

use super::dialect::{Dialect, Fit, Signature};
use super::outbox::Outbox;
use super::problem::{Skip, Taken, of_unknown_type, unknown};
use crate::Event;
use crate::json::Json;
use crate::model::native;

#[derive(Default)]
pub(super) struct Native;

impl Signature for Native {
    fn fit(record: &Json<'_>) -> Fit {
        let is_untyped = !record.any(&["type", "role"]).is_some();
        Fit::sure_if(record.get("blocks").is_some() || native::is_turn(record) && is_untyped)
    }
}

impl Dialect for Native {
    fn record(&mut self, record: &Json<'_>, out: &mut Outbox) -> Taken {
        if native::is_turn(record) {
            turn(record, out)
        } else {
            unknown(record)
        }
    }
}

pub(super) fn turn(record: &Json<'_>, out: &mut Outbox) -> Taken {
    let turn = native::turn(record).map_err(|error| Skip::Invalid(error.0))?;
    out.close();
    out.send(Event::turn(turn));
    report_unknown(record.get("blocks"), out);
    Ok(())
}

fn report_unknown(blocks: &Json<'_>, out: &mut Outbox) {
    for block in blocks.items().iter().filter(|block| block.is_some()) {
        if native::block_type(block).is_empty() {
            out.omissions
                .report_once(&of_unknown_type("a block", block.get("type").str()));
        }
        let outcome = block.get("outcome");
        if native::block_type(block) == "tool"
            && outcome.name().is_some()
            && outcome.one_of(&native::OUTCOMES).is_empty()
        {
            out.omissions.status(outcome.str(), &[]);
        }
        report_unknown(native::children(block), out);
    }
}
