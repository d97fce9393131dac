//! A group of mixed calls, from its arguments as JSON text to its line.

use std::hint::black_box;

use serde_json::{Value, json};
use toolfold::{Call, Locale, Options, Style, summarize};

use crate::race::{race, rival};

/// Twenty lines of code, of which every fifth depends on `version`.
pub fn code(version: u32) -> String {
    let line = |line: u32| {
        format!(
            "    let value_{line} = compute(\"item\", {});\n",
            if line.is_multiple_of(5) { version } else { 0 }
        )
    };
    (1..=20).map(line).collect()
}

/// In every ten: 4 reads, 2 searches, 2 commands, and 2 edits or else an edit and a write. No path repeats.
pub fn call(index: usize, has_writes: bool) -> (&'static str, String) {
    let path = format!("/home/dev/project/src/module_{index}.rs");
    let (tool, arguments) = match index % 10 {
        0..4 => ("Read", json!({"file_path": path})),
        4 | 5 => (
            "Grep",
            json!({"pattern": format!("fn parse_{index}"), "path": "src"}),
        ),
        6 | 7 => (
            "Bash",
            json!({"command": "cargo test --workspace", "description": "Run the tests"}),
        ),
        9 if has_writes => ("Write", json!({"file_path": path, "content": code(1)})),
        _ => (
            "Edit",
            json!({"file_path": path, "old_string": code(1), "new_string": code(2)}),
        ),
    };
    (tool, arguments.to_string())
}

fn calls(count: usize, has_writes: bool) -> Vec<Call<'static>> {
    (0..count)
        .map(|index| (index, call(index, has_writes)))
        .map(|(id, (tool, input))| {
            Call::new(tool)
                .with_id(format!("call_{id}"))
                .with_input(input)
        })
        .collect()
}

pub fn run() {
    let (inputs, calls): (Vec<_>, _) = (
        (0..10).map(|index| call(index, false).1).collect(),
        calls(10, false),
    );
    assert_eq!(
        summarize(&calls, Locale::En).to_string(),
        "Read 4 files, ran 2 searches, ran 2 commands, edited 2 files +8 −8"
    );
    race(
        "a group of 10 mixed calls",
        vec![
            rival("serde_json::Value", || {
                inputs.iter().for_each(|input| {
                    drop(black_box(serde_json::from_str::<Value>(black_box(input))))
                })
            }),
            rival("toolfold", || {
                drop(black_box(summarize(black_box(&calls), Locale::En)))
            }),
            rival("in the precise style", || {
                drop(black_box(summarize(
                    black_box(&calls),
                    Options::new(Locale::En).with_style(Style::Precise),
                )))
            }),
        ],
    );
}

pub fn scale() {
    let groups = [
        ("1,000 calls", 1_000),
        ("10,000 calls", 10_000),
        ("100,000 calls", 100_000),
    ]
    .map(|(name, count)| (name, calls(count, true)));
    assert!(
        summarize(&groups[2].1, Locale::En)
            .to_string()
            .ends_with("edited 10,000 files, created 10,000 files +240000 −40000")
    );
    // Not in turns: the allocator would tidy up after the largest group in the smallest one's time.
    for (name, calls) in &groups {
        let work = || drop(black_box(summarize(calls, Locale::En)));
        race("one large group", vec![rival(name, work)]);
    }
}
