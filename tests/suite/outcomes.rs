//! What is claimed of a call where its format records no failure, or only its result shows one.

use serde_json::{Value, json};
use toolfold::{Locale, Options, Phrasebook, Status, Style, Transcript, read};

use crate::{lines, tool, turn};

fn precise(transcript: &Value) -> String {
    let parsed = read::parse(transcript.to_string().as_bytes()).unwrap();
    let options = Options::new(Locale::En).with_style(Style::Precise);
    lines(&parsed.turns, options).join("\n")
}

#[test]
fn a_push_without_an_exit_code_needs_a_sign_unless_its_format_has_a_failure_flag() {
    let input = json!({"command": "git push"});
    let chat = |output: &str| {
        let function = json!({"name": "bash", "arguments": input.to_string()});
        json!([
            {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": function}]},
            {"role": "tool", "tool_call_id": "1", "content": output}])
    };
    let responses = |output: &str| {
        json!([
            {"type": "function_call", "call_id": "1", "name": "bash", "arguments": input.to_string()},
            {"type": "function_call_output", "call_id": "1", "output": output}])
    };
    let anthropic = |output: &str| {
        json!([
            {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "bash", "input": input}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": output}]}])
    };
    let (unknown, pushed) = ("Ran a command", "Pushed changes");
    for (output, without_flag, with_flag) in [
        ("", unknown, pushed),
        ("   1a2b3c4..5d6e7f8  main -> main", pushed, pushed),
        ("fatal: not a git repository", unknown, unknown),
    ] {
        assert_eq!(precise(&chat(output)), without_flag, "{output}");
        assert_eq!(precise(&responses(output)), without_flag, "{output}");
        assert_eq!(precise(&anthropic(output)), with_flag, "{output}");
    }
}

#[test]
fn an_ag_ui_result_event_confirms_nothing() {
    let events = json!([
        {"type": "TOOL_CALL_START", "toolCallId": "1", "toolCallName": "bash"},
        {"type": "TOOL_CALL_ARGS", "toolCallId": "1", "delta": r#"{"command": "git push"}"#},
        {"type": "TOOL_CALL_RESULT", "toolCallId": "1", "content": "ssh: Connection refused"}]);
    assert_eq!(precise(&events), "Ran a command");
}

#[test]
fn a_codex_command_is_judged_by_what_its_polls_print() {
    let exchange = |id: &str, name: &str, arguments: Value, state: &str, output: &str| {
        let output =
            format!("Chunk ID: a\nWall time: 1.0 seconds\nProcess {state}\nOutput:\n{output}");
        [
            json!({"type": "function_call", "call_id": id, "name": name, "arguments": arguments.to_string()}),
            json!({"type": "function_call_output", "call_id": id, "output": output}),
        ]
        .map(|item| json!({"type": "response_item", "payload": item}))
    };
    let (running, poll) = (
        "running with session ID 7",
        json!({"session_id": 7, "chars": ""}),
    );
    let records = [
        exchange("1", "exec_command", json!({"cmd": "git push"}), running, ""),
        exchange(
            "2",
            "write_stdin",
            poll.clone(),
            running,
            "Everything up-to-date\n",
        ),
        exchange("3", "write_stdin", poll, "exited with code 0", ""),
    ];
    assert_eq!(precise(&json!(records.concat())), "Tried to push changes");
}

#[test]
fn a_failed_call_in_an_application_s_bucket_is_an_attempt_unless_that_only_runs() {
    let buckets = r#"
buckets:
  book: { tools: [book], target: { from: [flight] }, also-fails: [{ "result:/seats": none }] }
  audit: { tools: [audit], target: { from: [flight] }, only-runs: true }
"#;
    let words = "
book =
    .past-single = booked { $name }
    .progressive-single = booking { $name }
    .attempt-single = tried to book { $name }
audit =
    .past-single = audited { $name }
    .progressive-single = auditing { $name }
";
    let files = [("buckets.yaml", buckets), ("en/own.ftl", words)];
    let language = Phrasebook::extended("own", files)
        .unwrap()
        .find("en")
        .unwrap();
    let tried = "Tried to book XY 12 · 1 failed";
    for (name, ending, line) in [
        ("book", json!({"result": {"seats": "two"}}), "Booked XY 12"),
        ("book", json!({"result": {"seats": "none"}}), tried),
        ("book", json!({"result": "Error: Card declined"}), tried),
        ("book", json!({"is_error": true}), tried),
        (
            "audit",
            json!({"is_error": true}),
            "Audited XY 12 · 1 failed",
        ),
    ] {
        let turns = [turn(
            &json!({"blocks": [tool(name, json!({"flight": "XY 12"}), ending)]}),
        )];
        for style in [Style::Classic, Style::Precise] {
            let options = Options::new(language.clone()).with_style(style);
            assert_eq!(lines(&turns, options), [line]);
        }
    }
}

#[test]
fn a_read_that_is_not_shown_to_have_worked_is_in_no_run_and_keeps_its_error_in_view() {
    let error = json!({"result": "Error: ENOENT", "unconfirmed": true});
    let piped = json!({"result": "cat: a.ts: ENOENT", "exit_code": 0});
    for call in [
        tool("read_file", json!({"path": "a.ts"}), error),
        tool("bash", json!({"command": "cat a.ts | head"}), piped),
    ] {
        let shown = crate::safety::rows(json!([call, call]), 80);
        assert_eq!(shown.matches("ENOENT").count(), 2, "{shown}");
    }
}

#[test]
fn a_card_has_failed_where_its_line_says_so() {
    let text = json!({"content": [{"type": "text", "text": "Error: Invalid To header"}]});
    let tests = json!({"result": "1 failed in 0.02s", "exit_code": 0});
    for call in [
        tool("mcp__gmail__send_email", json!({}), json!({"result": text})),
        tool(
            "send_message",
            json!({"to": "a"}),
            json!({"result": {"delivered": false}}),
        ),
        tool("bash", json!({"command": "pytest | tail"}), tests),
    ] {
        let mut transcript = Transcript::new(Options::new(Locale::En).with_style(Style::Precise));
        transcript.push_turn(turn(&json!({"blocks": [call]})));
        assert_eq!(
            transcript.card(0, 0).unwrap().state,
            Some(Status::Failed),
            "{call}"
        );
    }
}
