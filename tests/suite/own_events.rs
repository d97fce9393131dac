//! toolfold's own events, read as a format.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;
use toolfold::read::{self, Format, Reader};
use toolfold::{Event, Locale, Outcome, Transcript, Turn};

use crate::inline::{events, step};
use crate::misreads::log;
use crate::{lines, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_file_of_events_gives_the_turns_that_a_transcript_makes_of_them(steps in vec(step(), 0..40)) {
        let (mut transcript, mut reader, mut turns) = (Transcript::new(Locale::En), Reader::new(), Vec::new());
        let all = events(steps).into_iter().chain([Event::turn_ended(Outcome::Done)]);
        // In JSON, every call needs an id.
        for event in all.filter_map(|event| Event::from_json(&event.to_json()).ok()) {
            reader.feed((event.to_json() + "\n").as_bytes()).unwrap();
            turns.extend(reader.take_turns());
            transcript.apply(event);
        }
        prop_assert_eq!(reader.finish().unwrap(), Format::Events);
        turns.extend(reader.take_turns());
        let as_json = |turns: &[Turn<'_>]| Vec::from_iter(turns.iter().map(Turn::to_json));
        prop_assert_eq!(as_json(&turns), as_json(transcript.turns()));
    }
}

#[test]
fn a_turn_without_an_end_goes_on_only_while_a_call_runs() {
    let text = json!({"type": "text", "id": "t", "text": "So."});
    let started =
        json!({"type": "call_started", "id": "1", "tool": "read", "input": {"path": "a.rs"}});
    let finished = json!({"type": "call_finished", "id": "1"});
    let turns = |records| read::parse(log(records).as_bytes()).unwrap().turns;
    assert_eq!(
        lines(&turns(vec![text.clone(), started.clone()]), Locale::En),
        ["Reading a.rs…"]
    );
    assert!(!turns(vec![text, started.clone(), finished])[0].active);
    let stopped = read::messages(Format::Events, &[started]).unwrap();
    assert_eq!(
        lines(&stopped, Locale::En),
        ["Tried to read a.rs · 1 cancelled"]
    );
}

#[test]
fn an_event_without_an_id_is_reported_with_its_line() {
    let file = log(vec![
        json!({"type": "call_started", "id": "1", "tool": "read"}),
        json!({"type": "call_finished"}),
    ]);
    let skipped = read::parse(file.as_bytes()).unwrap().skipped;
    assert_eq!(skipped[0].to_string(), "line 2: this event needs an `id`");
}
