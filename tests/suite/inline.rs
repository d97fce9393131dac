//! What an inline host prints: final rows never change, and all of them together are the batch rows.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use toolfold::terminal::{Mode, Row, View};
use toolfold::{Call, Event, Level, Locale, Notice, Outcome, Status, Transcript};

use crate::live::{call, status};
use crate::{seeded, tool, turn};

fn texts(rows: Vec<Row>) -> Vec<String> {
    rows.into_iter().map(|row| row.line.to_string()).collect()
}

/// What a host does next. Calls are chosen among those that are unfinished.
#[derive(Clone, Debug)]
pub enum Step {
    Start(&'static str, String, Option<usize>),
    Wait(usize),
    Finish(usize, Status),
    Other(Box<Event>),
    NextTurn,
}

pub fn step() -> impl Strategy<Value = Step> {
    let pieces = select(
        &[
            "word ", "\n", "\n\n", "```\n", "- item\n", "| a |\n", "# ", " ",
        ][..],
    );
    let id = || (0..3).prop_map(|id| format!("{id}"));
    prop_oneof![
        4 => (call(), proptest::option::weighted(0.2, 0..9_usize)).prop_map(|((tool, input), under)| Step::Start(tool, input, under)),
        1 => (0..9_usize).prop_map(Step::Wait),
        5 => (0..9_usize, status()).prop_map(|(call, status)| Step::Finish(call, status)),
        8 => (id(), pieces, select(&[1, 1, 1, 150][..])).prop_map(|(id, piece, times)| Step::Other(Event::text(id, piece.repeat(times)).into())),
        1 => id().prop_map(|id| Step::Other(Event::thinking(id, "hm").into())),
        1 => id().prop_map(|id| Step::Other(Event::notice(id, Notice::new(Level::Info, "note")).into())),
        1 => id().prop_map(|id| Step::Other(Event::prompt(id, "more").into())),
        1 => Just(Step::NextTurn),
    ]
}

pub fn events(steps: Vec<Step>) -> Vec<Event> {
    let (mut turn, mut unfinished) = (0, Vec::<String>::new());
    let mut events = vec![Event::turn_started("go").in_turn("0")];
    for (id, step) in steps.into_iter().enumerate() {
        let pick = |index: usize| unfinished.get(index % unfinished.len().max(1)).cloned();
        let with_id = |id: String| Call::default().with_id(id);
        let next = match step {
            Step::Start(tool, input, under) => match under.and_then(pick) {
                Some(parent) => {
                    vec![Event::call_finished(Call::new(tool).with_input(input)).under(parent)]
                }
                None => {
                    unfinished.push(format!("c{id}"));
                    vec![
                        Event::call_started(Call::new(tool).with_id(format!("c{id}"))),
                        Event::arguments(format!("c{id}"), input),
                    ]
                }
            },
            Step::Wait(index) => pick(index)
                .into_iter()
                .flat_map(|id| {
                    [
                        Event::call_waiting(with_id(id.clone())),
                        Event::call_approved(id),
                    ]
                })
                .collect(),
            Step::Finish(index, status) => {
                let id = pick(index);
                unfinished.retain(|other| Some(other) != id.as_ref());
                id.into_iter()
                    .map(|id| Event::call_finished(with_id(id).with_status(status)))
                    .collect()
            }
            Step::Other(event) => vec![*event],
            Step::NextTurn => {
                unfinished.clear();
                turn += 1;
                vec![Event::turn_started("go")]
            }
        };
        events.extend(
            next.into_iter()
                .map(|event| event.in_turn(turn.to_string())),
        );
    }
    events.push(Event::turn_ended(Outcome::Done));
    events
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn final_rows_never_change_and_add_up_to_the_batch_rows(
        steps in vec(step(), 0..25),
        mode in select(&[Mode::Calls, Mode::Calls, Mode::Folded, Mode::Detail][..]),
    ) {
        let mut whole = View::new(Locale::En);
        whole.set_mode(mode);
        whole.appearance_mut().title_rows = Some(1);
        let (mut forgetful, mut printed) = (whole.clone(), Vec::new());
        for event in events(steps) {
            whole.apply(event.clone());
            forgetful.apply(event);
            printed.extend(texts(forgetful.take_final_rows(50)));
            let rows = whole.rows(50);
            prop_assert_eq!(rows.iter().take_while(|row| row.is_final).count(), printed.len());
            prop_assert_eq!([printed.clone(), texts(forgetful.live_rows(50))].concat(), texts(rows));
            forgetful.forget_turns();
        }
        let mut batch = View::new(Locale::En);
        batch.set_mode(mode);
        for turn in whole.transcript().turns() {
            batch.push_turn(turn.clone());
        }
        prop_assert_eq!(printed, texts(batch.rows(50)));
    }
}

fn view_after(events: impl IntoIterator<Item = Event>) -> View {
    let mut view = View::new(Locale::En);
    for event in events {
        view.apply(event);
    }
    view
}

#[test]
fn the_finished_paragraphs_of_a_streaming_reply_are_final() {
    let mut view = view_after([Event::text("m", "One.\n\nTw")]);
    assert_eq!(texts(view.take_final_rows(40)), ["● One.", ""]);
    assert_eq!(texts(view.live_rows(40)), ["  Tw", ""]);
}

#[test]
fn a_call_in_the_background_holds_nothing_back_and_outlives_its_turn() {
    let mut server = Call::new("serve").with_id("s");
    server.background = true;
    let mut view = view_after([
        Event::call_started(server),
        Event::text("m", "Up."),
        Event::turn_ended(Outcome::Done),
    ]);
    assert_eq!(texts(view.take_final_rows(40)), ["● Up.", ""]);
    view.forget_turns();
    assert_eq!(
        texts(view.live_rows(40)),
        ["● #1 serve", "  ⎿  Running in the background…", ""]
    );
    view.apply(Event::call_finished(
        Call::default().with_id("s").with_output("Bye"),
    ));
    assert_eq!(
        texts(view.take_final_rows(40)),
        ["● #1 serve", "  ⎿  Bye", ""]
    );
}

#[test]
fn printed_blocks_are_freed_in_the_middle_of_a_turn() {
    let mut view = view_after([Event::call_finished(
        Call::new("x").with_id("x").with_output("big"),
    )]);
    for _ in 0..40 {
        view.apply(Event::call_finished(Call::new("x")));
    }
    view.apply(Event::call_started(Call::new("y").with_id("y")));
    view.take_final_rows(40);
    view.forget_turns();
    assert_eq!(
        view.transcript().turns()[0].blocks[0]
            .as_call()
            .unwrap()
            .output,
        None
    );
    view.apply(Event::call_finished(Call::new("x").with_id("x")));
    view.apply(Event::call_finished(Call::default().with_id("y")));
    assert_eq!(texts(view.rows(40)), ["● #42 y", ""]);
}

#[test]
fn whole_turns_that_are_printed_and_forgotten_don_t_come_again() {
    let mut view = View::new(Locale::En);
    for number in ["● #1 x", "● #2 x"] {
        view.push_turn(turn(
            &json!({"active": true, "blocks": [tool("x", json!({}), json!({}))]}),
        ));
        assert_eq!(texts(view.rows(40)), [number, ""]);
        view.forget_turns();
    }
}

#[test]
fn a_saved_turn_s_text_and_output_stream_on() {
    let running = tool("x", json!({}), json!({"tool_call_id": "c", "result": "a"}));
    let mut view = View::new(Locale::En);
    view.push_turn(turn(&json!({"active": true, "runningIds": ["c"], "blocks": [running, {"type": "text", "text": "Hel"}]})));
    for event in [
        Event::text("m", "lo"),
        Event::output("c", "a").with_seq(0),
        Event::output("c", "b").with_seq(1),
    ] {
        view.apply(event);
    }
    assert_eq!(
        texts(view.rows(40)),
        ["● #1 x", "  ⎿  ab", "     Running…", "", "● Hello", ""]
    );
}

#[test]
fn a_saved_turn_that_waited_goes_on_once_it_is_answered() {
    let mut view = View::new(Locale::En);
    view.push_turn(turn(&json!({"blocks": [tool("x", json!({}), json!({"tool_call_id": "c", "outcome": "waiting"}))]})));
    assert_eq!(view.take_final_rows(40), []);
    view.apply(Event::call_approved("c"));
    assert_eq!(texts(view.live_rows(40)), ["● #1 x", "  ⎿  Running…", ""]);
}

#[test]
fn the_same_prompt_after_a_call_is_another_turn() {
    let start = || Event::turn_started("continue");
    let view = view_after([
        start(),
        start(),
        Event::call_finished(Call::new("x")),
        start(),
    ]);
    assert_eq!(view.transcript().turns().len(), 2);
}

#[test]
fn a_retracted_call_starts_afresh_under_its_id() {
    let call = || Call::new("bash").with_id("c");
    let events = [
        Event::call_finished(call().with_exit_code(2)),
        Event::retracted("c"),
        Event::call_started(call()),
        Event::call_finished(call()),
    ];
    let round_trip = events.map(|event| Event::from_json(&event.to_json()).unwrap());
    assert_eq!(texts(view_after(round_trip).rows(40)), ["● #1 bash", ""]);
}

#[test]
fn the_options_can_change_in_the_middle_of_a_turn() {
    let mut transcript = Transcript::new(Locale::En);
    let key = transcript
        .apply(Event::call_started(
            Call::new("bash").with_id("c").with_arg("command", "pytest"),
        ))
        .unwrap();
    transcript.set_options(toolfold::Options::new(Locale::Zh).with_style(toolfold::Style::Precise));
    assert_eq!(transcript.summary(key).unwrap().label(), "正在运行测试…");
    transcript.apply(Event::call_finished(Call::default().with_id("c")));
    assert_eq!(transcript.summary(key).unwrap().label(), "运行了测试");
}

#[test]
fn borrowed_calls_can_be_made_owned() {
    let path = String::from("a.rs");
    let borrowed = toolfold::Turn::new([Call::new("read")
        .with_arg("path", &*path)
        .with_output(&*path)]);
    let owned: toolfold::Turn<'static> = borrowed.clone().into_owned();
    assert_eq!(owned, borrowed);
}

#[test]
fn a_run_is_final_once_a_call_that_can_t_join_it_has_begun() {
    let read = |id: &'static str| {
        Event::call_finished(Call::new("Read").with_id(id).with_arg("file_path", id))
    };
    let bash = || Call::new("Bash").with_id("c");
    for (next, is_final) in [
        (bash().with_arg("command", "make"), true),
        (
            Call::new("Edit").with_id("c").with_arg("file_path", "a"),
            true,
        ),
        (bash().with_arg("command", "cat c"), false),
        (bash().with_input(r#"{"command": "ma"#), false),
    ] {
        let mut view = View::new(Locale::En);
        [read("a"), read("b"), Event::call_started(next)]
            .into_iter()
            .for_each(|event| view.apply(event));
        assert_eq!(
            texts(view.take_final_rows(40)) == ["  Read 2 files", ""],
            is_final
        );
    }
}

#[test]
fn an_item_of_a_streaming_list_is_final_once_the_next_has_begun() {
    let mut view = View::new(Locale::En);
    view.apply(Event::text("t", "1. one\n   - inner\n2"));
    assert!(view.take_final_rows(40).is_empty());
    view.apply(Event::text("t", ". two\n3. th"));
    assert_eq!(
        texts(view.take_final_rows(40)),
        ["● 1. one", "     - inner", "  2. two"]
    );
    assert_eq!(texts(view.live_rows(40)), ["  3. th", ""]);
}

#[test]
fn forgetting_changes_no_row_of_late_and_repeated_events_or_of_any_agent_s_records() {
    let call = |id: &'static str| Call::new("Bash").with_id(id).with_arg("command", "make");
    let finished = |id| Event::call_finished(call(id).with_output("ok"));
    let fillers = || vec![Event::call_finished(Call::new("x")); 40];
    let failed = Event::call_finished(call("a").with_status(Status::Failed));
    let ended = || Event::turn_ended(Outcome::Interrupted);
    let whole = |name: &str| {
        [Event::turn_started("go"), finished("a"), ended()].map(|event| event.in_turn(name))
    };
    let mut streams = vec![
        [
            vec![failed.clone()],
            fillers(),
            vec![Event::retracted("a"), finished("a")],
        ]
        .concat(),
        [
            vec![failed],
            fillers(),
            vec![Event::call_finished(
                call("a").with_status(Status::Cancelled),
            )],
        ]
        .concat(),
        vec![
            Event::call_started(call("a")),
            ended(),
            Event::turn_started("next"),
            finished("a"),
        ],
        vec![
            Event::call_finished(Call::default().with_id("a")),
            Event::call_started(call("a")),
        ],
        ["1", "2", "3", "4", "1"].map(whole).concat(),
        ["1", "2", "1"].map(whole).concat(),
        [
            vec![Event::text("t", "So.")],
            fillers(),
            vec![
                Event::from_json(
                    r#"{"type": "text", "id": "t", "text": "So. More.", "whole": true}"#,
                )
                .unwrap(),
            ],
        ]
        .concat(),
    ];
    for (_, bytes) in crate::readers::fixtures() {
        let mut reader = toolfold::read::EventReader::new();
        reader.feed(&bytes).and(reader.finish()).unwrap();
        streams.push(reader.take_events());
    }
    for events in streams {
        let printed = |forgets: bool| {
            let (mut view, mut rows) = (View::new(Locale::En), Vec::new());
            for event in events.clone() {
                view.apply(event);
                rows.extend(texts(view.take_final_rows(60)));
                if forgets {
                    view.forget_turns();
                }
            }
            [rows, texts(view.live_rows(60))].concat()
        };
        assert_eq!(printed(true), printed(false));
    }
}

#[test]
fn a_compaction_waits_for_its_summary() {
    let mut notice = Notice::new(Level::Info, "");
    notice.topic = Some(toolfold::Topic::Compaction);
    let mut view = view_after([Event::notice("n", notice)]);
    assert!(view.take_final_rows(40).is_empty());
    view.apply(Event::text("t", "So"));
    assert_eq!(
        texts(view.take_final_rows(40)),
        ["※ Conversation compacted", ""]
    );
}

#[test]
fn a_list_counts_up_however_it_is_numbered() {
    let view = view_after([Event::text("t", "1. a\n2. b\n2. c\n2. d\n5. e")]);
    assert_eq!(
        texts(view.rows(40)),
        ["● 1. a", "  2. b", "  3. c", "  4. d", "  5. e", ""]
    );
}

#[test]
fn a_checklist_shows_what_changed_even_after_the_last_was_freed() {
    let list = |id: &'static str, states: [&str; 3]| {
        let todos = ["mix", "knead", "bake"]
            .iter()
            .zip(states)
            .map(|(content, status)| json!({"content": content, "status": status}));
        let input = json!({"todos": Vec::from_iter(todos)}).to_string();
        Event::call_finished(Call::new("TodoWrite").with_id(id).with_input(input))
    };
    let mut view = View::new(Locale::En);
    view.apply(list("1", ["in_progress", "pending", "pending"]));
    assert_eq!(view.take_final_rows(40).len(), 5);
    view.forget_turns();
    view.apply(list("2", ["completed", "in_progress", "pending"]));
    assert_eq!(
        texts(view.take_final_rows(40))[1..4],
        ["  ⎿  [x] mix", "     [>] knead", "     … +1 line"]
    );
}

#[test]
fn a_secret_of_several_lines_hides_nothing_else_of_a_streaming_reply() {
    let mut view = view_after([Event::text("t", "Add:\n\n```yaml\n")]);
    let mut rows = texts(view.take_final_rows(40));
    view.apply(Event::text(
        "t",
        "- name: API_KEY\n  value: madeup12345\n```\n\nThen restart.",
    ));
    view.apply(Event::turn_ended(Outcome::Done));
    rows.extend(texts(view.take_final_rows(40)));
    assert_eq!(
        rows,
        [
            "● Add:",
            "",
            "  - name: API_KEY",
            "    value: ***",
            "",
            "  Then restart.",
            ""
        ]
    );
}

#[test]
fn the_changed_files_wait_for_a_sub_agent_in_the_background() {
    let mut agent = Call::new("Agent").with_id("a");
    agent.background = true;
    let mut view = view_after([Event::call_started(agent), Event::turn_ended(Outcome::Done)]);
    assert!(view.take_final_rows(40).is_empty());
    let write = Call::new("Write")
        .with_id("w")
        .with_arg("file_path", "k.rs")
        .with_arg("content", "a");
    view.apply(Event::call_finished(write).under("a"));
    view.apply(Event::call_finished(Call::default().with_id("a")));
    assert!(texts(view.take_final_rows(40)).contains(&"● Changed 1 file (+1 −0)".to_owned()));
}
