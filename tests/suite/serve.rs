//! The view, driven by JSON messages.

use serde_json::{Value, json};
use toolfold::serve::Server;
use toolfold::terminal::View;
use toolfold::{Language, Locale};

use crate::readers::{fixture, turns};
use crate::tool;

struct Host(Server);

impl Host {
    fn new() -> Self {
        Self(Server::new(View::new(Locale::En), |tags| {
            Locale::find(tags).map(Language::from)
        }))
    }

    fn send(&mut self, message: Value) -> Value {
        serde_json::from_str(&self.0.answer(&message.to_string())).unwrap()
    }

    fn rows(&mut self) -> Vec<String> {
        texts(&self.send(json!({"get": ["rows"]}))["rows"])
    }
}

fn texts(rows: &Value) -> Vec<String> {
    let texts = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["text"].as_str().unwrap().to_owned());
    texts.filter(|text| !text.is_empty()).collect()
}

fn started(command: &str) -> Value {
    json!({"type": "call_started", "id": "1", "tool": "Bash", "input": {"command": command}})
}

#[test]
fn an_answer_has_the_line_and_each_final_row_once() {
    let mut host = Host::new();
    let answer = host.send(json!({"events": [started("make")], "width": 30}));
    assert_eq!(answer["line"]["text"], "Running a command…");
    assert_eq!(
        (texts(&answer["final"]).len(), texts(&answer["live"])),
        (0, vec!["● #1 Bash(make)".into(), "  ⎿  Running…".into()])
    );
    let answer = host
        .send(json!({"events": [{"type": "call_finished", "id": "1", "result": "\u{1b}[35mok"}]}));
    assert_eq!(
        answer["final"][1]["spans"]
            .as_array()
            .unwrap()
            .last()
            .unwrap(),
        &json!({"role": "text", "text": "ok", "colour": 5})
    );
    assert_eq!(
        answer["final"][1]["regions"],
        json!([{"columns": [0, 30], "part": {"type": "result", "turn": 0, "block": 0}}])
    );
    assert_eq!(host.send(json!({}))["final"], json!([]));
}

#[test]
fn a_region_s_part_toggles_and_copies() {
    let mut host = Host::new();
    let turn = json!({"blocks": [tool("Bash", json!({"command": "seq 5"}), json!({"result": "1\n2\n3\n4\n5"}))]});
    let part = host.send(json!({"turns": [turn]}))["final"][1]["regions"][0]["part"].clone();
    assert_eq!(host.rows().last().unwrap().trim(), "… +2 lines");
    assert_eq!(
        host.send(json!({"toggle": part, "copy": part}))["copy"],
        "1\n2\n3\n4\n5"
    );
    assert_eq!(host.rows().last().unwrap().trim(), "5");
    for kind in ["title", "result", "run", "group", "reply"] {
        for [turn, block] in [[0, 9], [9, 0]] {
            let nowhere = json!({"type": kind, "turn": turn, "block": block});
            assert_eq!(
                host.send(json!({"toggle": nowhere, "copy": nowhere, "get": []})),
                json!({"copy": null})
            );
        }
    }
}

#[test]
fn settings_change_only_the_keys_that_are_given() {
    let mut host = Host::new();
    host.send(json!({"options": {"style": "precise"}, "appearance": {"glyphs": {"call": "*"}}, "events": [started("cargo test")]}));
    let answer = host.send(json!({"options": {"locale": "de"}, "appearance": {"numbers_calls": false, "glyphs": {"result": ">"}}}));
    assert_eq!(answer["line"]["text"], "Tests werden ausgeführt…");
    assert_eq!(texts(&answer["live"])[0], "* Bash(cargo test)");
    assert!(texts(&answer["live"])[1].starts_with("  > "));
    let answer = host.send(json!({"options": {"locale": "tlh"}, "mode": "folded"}));
    assert_eq!(texts(&answer["live"]), ["▸ Running tests…"]);
    assert_eq!(
        answer["warnings"],
        json!(["no locale matches `tlh`, so the view is in English"])
    );
}

#[test]
fn a_bad_message_names_its_fault_and_changes_nothing() {
    let mut host = Host::new();
    for (fault, cause) in [
        (json!({"type": "text"}), "`type`: a message has no such key"),
        (
            json!({"events": [started("a"), {"type": "output"}]}),
            "`events`: item 1: this event needs an `id`",
        ),
        (json!({"events": {}}), "`events`: expected a list"),
        (json!({"width": -1}), "`width`: invalid value"),
        (json!({"mode": "wide"}), "`mode`: unknown variant `wide`"),
        (json!({"format": "x"}), "`format`: there is no format \"x\""),
        (
            json!({"options": {"style": "terse"}}),
            "`options.style`: unknown variant `terse`",
        ),
        (
            json!({"options": {"tools": {"a": "b"}}}),
            "`tools.a` is \"b\"",
        ),
        (
            json!({"options": {"locale": "de"}, "appearance": {"rows": 1}}),
            "`appearance.rows`: unknown field",
        ),
    ] {
        let mut message = json!({"turns": [{"prompt": "lost", "blocks": []}]});
        message
            .as_object_mut()
            .unwrap()
            .extend(fault.as_object().cloned().unwrap());
        let answer = host.send(message);
        assert!(
            answer["error"].as_str().unwrap().starts_with(cause),
            "{answer}"
        );
    }
    for text in ["", "[]", "{\"events\": ["] {
        assert!(host.0.answer(text).starts_with("{\"error\":"), "{text}");
    }
    assert_eq!(
        texts(&host.send(json!({"events": [started("make")]}))["live"]),
        ["● #1 Bash(make)", "  ⎿  Running…"]
    );
}

#[test]
fn records_give_the_rows_of_their_files_one_agent_after_another() {
    let (mut host, mut view) = (Host::new(), View::new(Locale::En));
    host.send(json!({"appearance": {"agent": "it"}}));
    view.appearance_mut().agent = Some("it".into());
    for name in [
        "codex-exec.jsonl",
        "claude-stream.jsonl",
        "codex-exec.jsonl",
    ] {
        for line in fixture(name).lines() {
            assert_eq!(host.send(json!({"records": [line], "get": []})), json!({}));
        }
        host.send(json!({"end": true}));
        turns(fixture(name))
            .into_iter()
            .for_each(|turn| view.push_turn(turn));
    }
    let rows = view.rows(80).into_iter().map(|row| row.line.to_string());
    assert_eq!(
        host.rows(),
        Vec::from_iter(rows.filter(|text| !text.is_empty()))
    );
}

#[test]
fn a_broken_record_is_reported_at_once_and_swallows_no_other() {
    let item = json!({"type": "item.started", "item": {"id": "1", "type": "command_execution", "command": "make"}});
    let answer = Host::new().send(json!({"records": ["{\"type\": ", {"type": "odd"}, item]}));
    assert_eq!(answer["line"]["text"], "Running a command…");
    let warnings = answer["warnings"].as_array().unwrap();
    assert!(
        warnings[0].as_str().unwrap().starts_with("record 1: "),
        "{answer}"
    );
    assert_eq!(
        warnings[1],
        "record 2: a record of unknown type \"odd\"; skipped"
    );
}

#[test]
fn after_the_end_of_a_run_its_ids_and_its_agent_s_name_no_longer_count() {
    let mut host = Host::new();
    for command in ["make a", "make b"] {
        let answer = host.send(json!({"records": [started(command), {"type": "call_finished", "id": "1"}], "end": true, "forget": true}));
        assert!(
            texts(&answer["final"])[0].ends_with(&format!("Bash({command})")),
            "{answer}"
        );
    }
    assert_eq!(host.send(json!({}))["line"]["text"], "Ran a command");
    for name in ["claude-stream.jsonl", "codex-exec.jsonl"] {
        host.send(json!({"records": Vec::from_iter(fixture(name).lines()), "end": true}));
    }
    let answer = host.send(json!({"turns": [{"blocks": [], "status": "interrupted"}]}));
    assert_eq!(
        texts(&answer["final"]),
        ["  Interrupted · What should Codex do instead?"]
    );
}

#[test]
fn a_host_that_forgets_may_use_its_ids_again_in_each_turn() {
    for names in [[Some("a"), Some("b"), Some("c"), Some("d")], [None; 4]] {
        let (mut host, mut rows) = (Host::new(), Vec::new());
        for (index, turn) in names.into_iter().enumerate() {
            let finished = json!({"type": "call_finished", "id": "1", "result": "ok"});
            for mut events in [
                vec![
                    json!({"type": "turn_started"}),
                    started(&format!("make {index}")),
                ],
                vec![finished],
                vec![json!({"type": "turn_ended"})],
            ] {
                events
                    .iter_mut()
                    .for_each(|event| event["turn"] = json!(turn));
                rows.extend(texts(
                    &host.send(json!({"events": events, "forget": true}))["final"],
                ));
            }
        }
        let expected = (0..4).flat_map(|index| {
            [
                format!("● #{} Bash(make {index})", index + 1),
                "  ⎿  ok".to_owned(),
            ]
        });
        assert_eq!(rows, Vec::from_iter(expected));
    }
}

#[test]
fn a_call_that_is_open_at_the_end_of_a_run_still_gets_its_result() {
    let mut host = Host::new();
    host.send(json!({"records": [started("make")], "end": true}));
    host.send(json!({"events": [{"type": "call_finished", "id": "1", "result": "ok"}]}));
    assert_eq!(host.rows(), ["● #1 Bash(make)", "  ⎿  ok"]);
}

#[test]
fn a_freed_call_that_is_retracted_leaves_the_line() {
    let mut host = Host::new();
    let calls =
        (0..41).map(|id| json!({"type": "call_finished", "id": id.to_string(), "tool": "Bash"}));
    host.send(json!({"events": Vec::from_iter(calls), "forget": true}));
    let answer = host.send(json!({"events": [{"type": "retracted", "id": "0"}]}));
    assert_eq!(answer["line"]["text"], "Ran 40 commands");
}

#[test]
fn ids_may_come_again_however_the_events_are_batched() {
    let mut host = Host::new();
    let finished = json!({"type": "call_finished", "id": "1"});
    host.send(
        json!({"events": [{"type": "turn_started"}, started("make a"), finished], "forget": true}),
    );
    let answer = host.send(
        json!({"events": [{"type": "turn_ended"}, {"type": "turn_started"}, started("make b")]}),
    );
    assert_eq!(texts(&answer["live"])[0], "● #2 Bash(make b)");
}

#[test]
fn a_freed_reply_that_is_replaced_is_shown_whole() {
    let mut host = Host::new();
    let calls =
        (0..40).map(|id| json!({"type": "call_finished", "id": id.to_string(), "tool": "Bash"}));
    let text = |text: &str| json!({"type": "text", "id": "t", "text": text, "whole": true});
    host.send(json!({"events": Vec::from_iter([text("Let me look.")].into_iter().chain(calls)), "forget": true}));
    let answer =
        host.send(json!({"events": [text("No test passes now.")], "get": ["final", "live"]}));
    assert_eq!(texts(&answer["live"]), ["● No test passes now."]);
}
