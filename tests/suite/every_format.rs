//! Each kind of fault, through all the formats. `formats.jsonl` has a call and its result in each, and `logs.jsonl`
//! what only some harnesses write.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use toolfold::read::{self, EventReader, Format, Reader};
use toolfold::terminal::{Mode, View};
use toolfold::{Event, Locale, Status, Transcript, Turn};

use crate::cases::table;
use crate::lines;
use crate::misreads::{claude_call, log, with};

/// What some harness says of a call that failed, was refused or goes on. A file may say the same.
const MARKERS: [&str; 14] = [
    "patch rejected",
    "Script failed",
    "command timed out after 5 seconds",
    "Exit code: 1\nOutput:\nkept",
    "Exit code 1",
    "Signal: 9",
    "Subagent 'a' failed",
    "Successfully created a user",
    "User denied the request",
    "Command was cancelled",
    "The user doesn't want to",
    "a\n<exited with exit code 1>",
    "a\n<system-reminder>kept</system-reminder>\nb",
    "a\n<shell_metadata>User aborted the command</shell_metadata>",
];

/// The records of a call that reads a file, or of its result.
fn filled(template: &Value, file: &str, text: &str) -> Vec<Value> {
    let arguments = json!({"path": file, "file_path": file});
    let values = [
        ("ID", json!("call_0")),
        ("TOOL", json!("read_file")),
        ("ARGUMENTS_TEXT", json!(arguments.to_string())),
        ("ARGUMENTS", arguments),
        ("TEXT", json!(text)),
    ];
    let mut records = template.to_string();
    for (name, value) in values {
        records = records.replace(&format!("\"${name}\""), &value.to_string());
    }
    serde_json::from_str(&records).unwrap()
}

fn format_of(row: &Value) -> Format {
    Format::from_name(row["format"].as_str().unwrap()).unwrap()
}

/// The turns and the warnings. The events, through their JSON, must give a host the same turns.
fn read(row: &Value, records: &[Value]) -> (Vec<Turn<'static>>, String) {
    let (mut reader, mut events) = (
        Reader::with_format(format_of(row)),
        EventReader::with_format(format_of(row)),
    );
    let bytes = log(records.to_vec()).into_bytes();
    reader.feed(&bytes).and(reader.finish()).unwrap();
    events.feed(&bytes).and(events.finish()).unwrap();
    let mut host = Transcript::new(Locale::En);
    for event in events.take_events() {
        host.apply(Event::from_json(&event.to_json()).unwrap());
    }
    let turns = reader.take_turns();
    let as_json = |turns: &[Turn<'_>]| Vec::from_iter(turns.iter().map(Turn::to_json));
    assert_eq!(as_json(host.turns()), as_json(&turns), "{row}");
    let warnings = reader
        .take_skipped()
        .into_iter()
        .map(|problem| problem.cause);
    (turns, warnings.collect())
}

#[test]
fn the_table_has_every_format_but_our_own() {
    let formats: Vec<_> = table("formats").iter().map(format_of).collect();
    let lacking = Format::ALL
        .iter()
        .filter(|format| !formats.contains(format));
    assert_eq!(Vec::from_iter(lacking), [&Format::Native, &Format::Events]);
}

#[test]
fn a_call_that_is_open_where_the_input_ends_runs_unless_the_host_says_that_all_has_stopped() {
    for row in table("formats") {
        let records = filled(&row["call"], "a.txt", "");
        assert_eq!(
            lines(&read(&row, &records).0, Locale::En),
            ["Reading a.txt…"],
            "{row}"
        );
        let stopped = read::messages(format_of(&row), &records).unwrap();
        assert_eq!(
            lines(&stopped, Locale::En),
            ["Tried to read a.txt · 1 cancelled"],
            "{row}"
        );
    }
}

#[test]
fn a_file_s_text_is_never_taken_for_a_marker() {
    for row in table("formats") {
        for text in MARKERS {
            let records = ["call", "result"].map(|part| filled(&row[part], "a.txt", text));
            let (turns, _) = read(&row, &records.concat());
            let call = turns[0].blocks[0].as_call().unwrap();
            let output = call.output.as_ref().unwrap().as_str().replace("\\n", "\n");
            assert!(output.contains(text), "{text}: {output} in {row}");
            assert_eq!(
                (call.status, call.exit_code, call.changes.len()),
                (Status::Succeeded, None, 0),
                "{text} in {row}"
            );
        }
    }
}

#[test]
fn an_id_that_comes_again_is_kept_as_the_file_has_it() {
    for row in table("formats") {
        let records = ["a.txt", "b.txt"].map(|file| {
            ["call", "result"]
                .map(|part| filled(&row[part], file, file))
                .concat()
        });
        let (turns, warnings) = read(&row, &records.concat());
        let ids = turns[0]
            .blocks
            .iter()
            .map(|block| block.as_call().unwrap().id.as_deref());
        assert_eq!(Vec::from_iter(ids), [Some("call_0"); 2], "{row}");
        assert_eq!(
            lines(&turns, Locale::En),
            ["Read 2 files"],
            "{row} {warnings}"
        );
    }
}

#[test]
fn a_call_that_runs_under_an_earlier_one_s_id_stays_apart_in_the_native_format() {
    for row in table("formats") {
        let records = [("call", "a.txt"), ("result", "a.txt"), ("call", "b.txt")];
        let records = records.map(|(part, file)| filled(&row[part], file, "ok"));
        let saved = Turn::from_json(&read(&row, &records.concat()).0[0].to_json()).unwrap();
        let statuses = saved
            .blocks
            .iter()
            .map(|block| block.as_call().unwrap().status);
        assert_eq!(
            Vec::from_iter(statuses),
            [Status::Succeeded, Status::Running],
            "{row}"
        );
    }
}

#[test]
fn each_log_is_told_truly() {
    let mut faults = Vec::new();
    for row in table("logs") {
        let (turns, warnings) = read(&row, row["records"].as_array().unwrap());
        let line = lines(&turns, Locale::En).into_iter().next();
        let mut view = View::new(Locale::En);
        view.set_mode(Mode::Detail);
        turns.into_iter().for_each(|turn| view.push_turn(turn));
        let rows: String = view
            .rows(200)
            .iter()
            .map(|row| format!("{}\n", row.line.as_str()))
            .collect();
        let shown = |key: &str| {
            row[key]
                .as_array()
                .into_iter()
                .flatten()
                .map(|text| rows.contains(text.as_str().unwrap()))
        };
        let is_right = shown("has").all(|is_shown| is_shown)
            && shown("lacks").all(|is_shown| !is_shown)
            && (row["line"].is_null() || row["line"] == json!(line))
            && row["warns"]
                .as_str()
                .map_or(warnings.is_empty(), |words| warnings.contains(words));
        if !is_right {
            faults.push(format!("{row}\n{line:?} {warnings}\n{rows}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_sub_agent_s_file_is_asked_for_once() {
    let file = |agents: [&str; 3]| {
        log(agents.into_iter().enumerate().flat_map(|(index, agent)| {
            let [call, result] = claude_call(
                &index.to_string(),
                "Task",
                json!({"prompt": agent}),
                json!("done"),
            );
            [
                call,
                with(result, "toolUseResult", json!({"agentId": agent})),
            ]
        }))
    };
    let asked = Arc::new(Mutex::new(Vec::new()));
    let noted = asked.clone();
    let mut reader = Reader::new().with_sub_agents(move |_, agent| {
        noted.lock().unwrap().push(agent.to_owned());
        (agent != "lost").then(|| file(["a", "b", "lost"]).into_bytes())
    });
    reader.feed(file(["a", "lost", "lost"]).as_bytes()).unwrap();
    reader.finish().unwrap();
    assert_eq!(*asked.lock().unwrap(), ["a", "b", "lost"]);
    assert_eq!(reader.take_skipped().len(), 1);
}

#[test]
fn a_compressed_file_is_refused_as_such() {
    for (start, kind) in [
        (&b"\x1f\x8b\x08\0"[..], "gzip"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
    ] {
        let cause = read::parse(start).unwrap_err().cause;
        assert!(
            cause.contains(&format!("compressed with {kind}")),
            "{cause}"
        );
    }
}
