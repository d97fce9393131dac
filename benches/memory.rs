//! What a view keeps of the calls that it was told to forget.

use toolfold::terminal::View;
use toolfold::{Call, Event, Locale, Outcome};

/// A power of two, at which the lists have no spare room.
const CALLS: usize = 1 << 14;

fn main() {
    for (name, calls_in_turn) in [("one turn", CALLS + 1), ("turns of 16 calls", 16)] {
        let mut view = View::new(Locale::En);
        let kept = allocation_counter::measure(|| {
            for index in 1..=CALLS {
                let call = Call::new("Bash").with_id(format!("call_{index}"));
                let call = call.with_arg("command", format!("make part{index}"));
                view.apply(Event::call_finished(call.with_output("ok")));
                if index % calls_in_turn == 0 {
                    view.apply(Event::turn_ended(Outcome::Done));
                }
                view.take_final_rows(80);
                view.forget_turns();
            }
        });
        println!(
            "kept after forget_turns, in {name}: {} bytes a call",
            kept.bytes_current / CALLS as i64
        );
    }
}
