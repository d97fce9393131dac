//! The tables in `tests/cases/`, which the TypeScript runtime passes too.

use std::time::UNIX_EPOCH;

use serde_json::{Value, json};
use toolfold::{Locale, Options, Style, Transcript};

use crate::safety::rows;
use crate::{in_repo, lines, tool, turn};

pub fn table(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(in_repo(&format!("tests/cases/{name}.jsonl"))).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Reports every case that differs, and not only the first.
fn check(name: &str, key: &str, answer: impl Fn(&Value) -> Value) {
    let differing = table(name)
        .into_iter()
        .filter(|case| answer(case) != case[key]);
    let faults: Vec<_> = differing
        .map(|case| format!("{} for {case}", answer(&case)))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_turn_has_its_lines() {
    check("lines", "line", |case| {
        let style = if case["style"] == "precise" {
            Style::Precise
        } else {
            Style::Classic
        };
        json!(
            lines(
                &[turn(&case["turn"])],
                Options::new(Locale::En).with_style(style)
            )
            .join("\n")
        )
    });
}

#[test]
fn each_output_is_shown_with_its_masks() {
    check("outputs", "shown", |case| {
        let mut transcript = Transcript::new(Locale::En);
        let call = tool(
            "bash",
            json!({}),
            json!({"result": case["output"], "tool_call_id": "1"}),
        );
        transcript.push_turn(turn(
            &json!({"active": case["streams"], "runningIds": ["1"], "blocks": [call]}),
        ));
        json!(transcript.card(0, 0).unwrap())["body"][0]["text"].clone()
    });
}

/// Rows are cleaned a line at a time, and so take another way to their masks.
#[test]
fn rows_show_no_secret_that_a_card_masks() {
    for case in table("outputs")
        .iter()
        .filter(|case| case["streams"].is_null())
    {
        let call = tool("bash", json!({}), json!({"result": case["output"]}));
        let count = |text: &str| text.to_lowercase().matches("madeup").count();
        let shown = rows(json!([call]), 2000);
        assert_eq!(
            count(&shown),
            count(case["shown"].as_str().unwrap()),
            "{shown}"
        );
    }
}

/// What a call's title has between its brackets.
fn target_of(call: Value) -> Value {
    let start = call["tool"].as_str().unwrap().len() + "(".len();
    let mut transcript = Transcript::new(Locale::En);
    transcript.push_turn(turn(&json!({"cwd": "/w", "blocks": [call]})));
    let title = transcript.card(0, 0).unwrap().title.to_string();
    json!(title[start..title.len() - 1])
}

#[test]
fn each_command_is_shown_with_its_marks_and_masks() {
    check("commands", "shown", |case| {
        let more = json!({"like": "bash", "outcome": case["outcome"]});
        target_of(tool("sh", json!({"command": case["command"]}), more))
    });
}

#[test]
fn each_unknown_tool_s_arguments_are_shown_with_their_masks() {
    check("arguments", "shown", |case| {
        let more = json!({"outcome": case["outcome"]});
        target_of(tool("own", case["input"].clone(), more))
    });
}

#[test]
fn each_time_is_read_or_left_out() {
    check("times", "milliseconds", |case| {
        let turn =
            turn(&json!({"blocks": [tool("a", json!({}), json!({"started_at": case["given"]}))]}));
        let time = turn.blocks[0].as_call().unwrap().started_at;
        json!(time.map(|time| time.duration_since(UNIX_EPOCH).unwrap().as_millis()))
    });
}

#[test]
fn each_list_of_wishes_finds_its_locale() {
    check("languages", "tag", |case| {
        json!(Locale::find(case["wishes"].as_str().unwrap()).map(Locale::tag))
    });
}

#[test]
fn each_line_is_escaped_for_its_markup() {
    use toolfold::{Line, Markup, Role};
    check("escapes", "escaped", |case| {
        let markup = match case["markup"].as_str().unwrap() {
            "markdown" => Markup::Markdown,
            "html" => Markup::Html,
            _ => Markup::Slack,
        };
        json!(Line::of(Role::Text, case["text"].as_str().unwrap()).escaped(markup))
    });
}
