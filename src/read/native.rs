//! toolfold's own turns, which the model reads.

use super::builder::Builder;
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Skip, Taken, of_unknown_type, unknown};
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
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        if !native::is_turn(record) && !out.is_format_given {
            return unknown(record);
        }
        out.push_whole(native::turn(record).map_err(|error| Skip::Invalid(error.0))?);
        report_skipped(record.get("blocks"), out);
        Ok(())
    }
}

fn report_skipped(blocks: &Json<'_>, out: &mut Builder) {
    for block in blocks.items() {
        let kind = block.get("type").str();
        if block.is_some()
            && native::block_type(block).is_empty()
            && out.is_new(("block type", kind))
        {
            out.note(of_unknown_type("a block", kind));
        }
        report_skipped(native::children(block), out);
    }
}
