//! The live path against the batch path.

use std::time::{Duration, UNIX_EPOCH};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use toolfold::terminal::{Row, View};
use toolfold::{
    Block, Call, Change, Ending, Event, GroupKey, Locale, Op, Options, Outcome, Status, Style,
    Summarizer, Summary, Transcript,
};

use crate::seeded;

fn data(summary: Summary) -> String {
    format!(
        "{summary} {:?} {} {:?} {}",
        summary.badge(),
        summary.is_live(),
        summary.blocks(),
        json!(summary.phrases())
    )
}

pub fn call() -> impl Strategy<Value = (&'static str, String)> {
    let tools = select(
        &[
            "read",
            "read",
            "write",
            "write",
            "edit",
            "apply_patch",
            "bash",
            "grep",
            "task",
            "send_message",
            "x",
        ][..],
    );
    (tools, select(&["a", "b", "d/a"][..])).prop_map(|(tool, path)| {
        let patch = format!("*** Begin Patch\n*** Delete File: {path}\n*** End Patch");
        let input = json!({"path": path, "content": "x", "old_string": "x", "new_string": "y", "patch": patch, "command": format!("cat {path}"), "name": path, "to": path});
        (tool, input.to_string())
    })
}

pub fn status() -> impl Strategy<Value = Status> {
    select(
        &[
            Status::Succeeded,
            Status::Succeeded,
            Status::Succeeded,
            Status::Failed,
            Status::Cancelled,
        ][..],
    )
}

fn any_event() -> impl Strategy<Value = Event> {
    let id = || (0..8).prop_map(|id| format!("c{id}"));
    let mut totals = Ending::default();
    totals.files = vec![Change::new("a", Op::Modify).with_figures(7, 7)];
    prop_oneof![
        6 => (id(), call()).prop_map(|(id, (tool, input))| Event::call_started(Call::new(tool).with_id(id).with_input(input))),
        1 => (id(), call()).prop_map(|(id, (tool, _))| Event::call_started(Call::new(tool).with_id(id))),
        1 => (id(), call()).prop_map(|(id, (_, input))| Event::arguments(id, input)),
        1 => id().prop_map(|id| Event::output(id, "out\n")),
        6 => (id(), status(), select(&[0, 0, 1][..])).prop_map(|(id, status, code)| Event::call_finished(Call::default().with_id(id).with_status(status).with_exit_code(code))),
        2 => (id(), select(&[" ", "text"][..])).prop_map(|(id, piece)| Event::text(id, piece)),
        1 => id().prop_map(|id| Event::thinking(id, "hm")),
        1 => id().prop_map(|id| Event::call_waiting(Call::default().with_id(id))),
        1 => id().prop_map(Event::call_approved),
        1 => id().prop_map(Event::retracted),
        1 => (id(), id(), call()).prop_map(|(id, parent, (tool, input))| Event::call_started(Call::new(tool).with_id(id).with_input(input)).under(parent)),
        1 => Just(Event::turn_started("go on")),
        1 => select(vec![Event::turn_started("go"), Event::turn_ended(Outcome::Interrupted), Event::turn_ended(totals)]),
    ]
}

fn shown(rows: Vec<Row>) -> Vec<(String, bool)> {
    rows.into_iter()
        .map(|row| (row.line.to_string(), row.is_final))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn live_equals_batch_after_every_event(events in vec(any_event(), 0..30), style in select(&[Style::Classic, Style::Precise][..])) {
        let options = || Options::new(Locale::En).with_names(2).with_style(style).with_time();
        let (mut view, mut keys) = (View::new(options()), Vec::new());
        for (second, event) in (0..).zip(events) {
            let is_retraction = event.to_json().contains("retracted");
            view.apply(event.at(UNIX_EPOCH + Duration::from_secs(second)));
            let transcript = view.transcript();
            let mut summarizer = Summarizer::new(options());
            let batch: Vec<_> = transcript.turns().iter().flat_map(|turn| summarizer.groups(turn)).map(data).collect();
            let live: Vec<_> = transcript.groups().map(|key| data(transcript.summary(key).unwrap())).collect();
            prop_assert_eq!(live, batch);

            let now: Vec<GroupKey> = transcript.groups().collect();
            prop_assert!(is_retraction || keys.iter().all(|key| now.contains(key)), "a key was lost");
            keys = now;

            let mut fresh = View::new(options());
            transcript.turns().iter().for_each(|turn| fresh.push_turn(turn.clone()));
            prop_assert_eq!(shown(view.rows(60)), shown(fresh.rows(60)));
        }
    }

    #[test]
    fn repeats_and_order_change_nothing(
        (calls, order) in vec((call(), status()), 1..5).prop_flat_map(|calls| {
            let twice: Vec<usize> = (0..calls.len() * 5).chain(0..calls.len() * 5).collect();
            (Just(calls), Just(twice).prop_shuffle())
        }),
    ) {
        let mut events = Vec::new();
        for (id, ((tool, input), status)) in calls.iter().enumerate() {
            let (id, (start, end)) = (id.to_string(), input.split_at(9));
            events.extend([
                Event::call_started(Call::new(*tool).with_id(id.clone()).with_input("{}")),
                Event::arguments(&id, start).with_seq(0),
                Event::arguments(&id, end).with_seq(1),
                Event::output(&id, "out").with_seq(0),
                Event::call_finished(Call::default().with_id(id).with_status(*status)),
            ]);
        }
        let sorted_calls = |order: &mut dyn Iterator<Item = usize>| {
            let mut transcript = Transcript::new(Locale::En);
            order.for_each(|index| _ = transcript.apply(events[index].clone()));
            let mut calls: Vec<_> = transcript.turns()[0].blocks.iter().filter_map(Block::as_call).cloned().collect();
            calls.sort_by_key(|call| call.id.clone());
            calls
        };
        prop_assert_eq!(sorted_calls(&mut order.into_iter()), sorted_calls(&mut (0..events.len())));
    }

}

#[test]
fn a_late_event_finds_its_turn_even_where_ids_repeat() {
    let mut transcript = Transcript::new(Locale::En);
    let start =
        |tool: &'static str, turn| Event::call_started(Call::new(tool).with_id("0")).in_turn(turn);
    let failure = Event::call_finished(Call::default().with_id("0").with_status(Status::Failed));
    for event in [
        start("bash", "t1"),
        Event::turn_started("one").in_turn("t1"),
        Event::turn_started("two").in_turn("t2"),
        start("read", "t2"),
        Event::turn_ended(Outcome::Done).in_turn("t1"),
        Event::turn_started("one").in_turn("t1"),
        failure.in_turn("t1"),
    ] {
        transcript.apply(event);
    }
    let lines: Vec<_> = transcript
        .groups()
        .map(|key| transcript.summary(key).unwrap().to_string())
        .collect();
    assert_eq!(lines, ["Ran a command · 1 failed", "Reading a file…"]);
}

#[test]
fn events_carry_on_a_saved_turn_and_a_rewind_forgets_files() {
    let mut transcript = Transcript::new(Locale::En);
    transcript.push_turn(toolfold::Turn::default());
    transcript.push_turn(crate::turn(&json!({"active": true, "runningIds": ["c"], "blocks": [crate::tool("read", json!({"path": "a"}), json!({"tool_call_id": "c"}))]})));
    let mut line_after = |event: &str, turns| {
        transcript.truncate(turns);
        let key = transcript.apply(Event::from_json(event).unwrap()).unwrap();
        transcript.summary(key).unwrap().to_string()
    };
    assert_eq!(
        line_after(r#"{"type": "call_finished", "id": "c"}"#, 2),
        "Read a"
    );
    let write = r#"{"type": "call_started", "id": "w", "tool": "write", "input": {"path": "a"}}"#;
    assert_eq!(line_after(write, 2), "Read a, editing a…");
    assert_eq!(line_after(write, 1), "Creating a…");
}

#[test]
fn a_kept_summary_lists_its_own_calls_whatever_comes_later() {
    let (ids, paths): (Vec<_>, Vec<_>) = (0..3000)
        .map(|n| (format!("c{n}"), format!("./é/{n}.rs")))
        .unzip();
    let (mut transcript, mut kept) = (Transcript::new(Locale::En), Vec::new());
    for (index, (id, path)) in ids.iter().zip(&paths).enumerate() {
        let call = Call::new("read")
            .with_id(id.clone())
            .with_arg("path", path.clone());
        let group = transcript.apply(Event::call_finished(call)).unwrap();
        if [0, 1, 20, 2999].contains(&index) {
            kept.push((index, transcript.summary(group).unwrap()));
        }
    }
    drop(transcript);
    for (index, summary) in kept {
        assert_eq!(summary.phrases()[0].call_ids(), ids[..=index]);
        assert_eq!(summary.phrases()[0].targets(), paths[..=index]);
    }
}
