//! The binary on a generated Claude Code log of 200 MB.

use std::fs::File;
use std::hint::black_box;
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::group::{call, code};
use crate::race::{race, rival};

const SIZE: u64 = 200_000_000;

/// Turns of a prompt, ten calls and a reply, with the fields that real records carry. Returns their number.
fn generate(path: &Path) -> std::io::Result<usize> {
    let mut out = BufWriter::new(File::create(path)?);
    let (mut serial, file) = (0u64, code(0).repeat(6));
    let mut write = |out: &mut BufWriter<File>, role: &str, content: Value, details: Value| {
        serial += 1;
        let usage = json!({"input_tokens": 3, "cache_read_input_tokens": 50_000, "output_tokens": 120, "service_tier": "standard"});
        let message = json!({"role": role, "id": format!("msg_{serial:024}"), "content": content, "usage": (role == "assistant").then_some(usage)});
        let record = json!({
            "type": role, "uuid": format!("{serial:036}"), "parentUuid": format!("{:036}", serial - 1), "sessionId": "0".repeat(36),
            "isSidechain": false, "cwd": "/home/dev/project", "version": "2.1.0", "gitBranch": "main",
            "timestamp": "2026-03-14T18:15:00.000Z", "message": message, "toolUseResult": details,
        });
        writeln!(out, "{record}")
    };
    let mut turns = 0;
    while out.stream_position()? < SIZE {
        write(
            &mut out,
            "user",
            json!(format!("Please do step {turns}.")),
            Value::Null,
        )?;
        for index in turns * 10..turns * 10 + 10 {
            let (id, (tool, input)) = (format!("toolu_{index:024}"), call(index % 5_000, false));
            let input: Value = serde_json::from_str(&input)?;
            let lines: Vec<_> = code(1)
                .lines()
                .zip(["-", "+", " ", " ", " "].iter().cycle())
                .map(|(line, sign)| format!("{sign}{line}"))
                .collect();
            let (result, details) = match tool {
                "Read" => (
                    file.clone(),
                    json!({"type": "text", "file": {"filePath": input["file_path"], "content": file}}),
                ),
                "Edit" => (
                    "Updated.".into(),
                    json!({"filePath": input["file_path"], "originalFile": file, "structuredPatch": [{"oldStart": 1, "newStart": 1, "lines": lines}]}),
                ),
                _ => (
                    code(0),
                    json!({"stdout": code(0), "stderr": "", "interrupted": false}),
                ),
            };
            write(
                &mut out,
                "assistant",
                json!([{"type": "tool_use", "id": id, "name": tool, "input": input}]),
                Value::Null,
            )?;
            write(
                &mut out,
                "user",
                json!([{"type": "tool_result", "tool_use_id": id, "content": result}]),
                details,
            )?;
        }
        write(
            &mut out,
            "assistant",
            json!([{"type": "text", "text": "That step is done."}]),
            Value::Null,
        )?;
        turns += 1;
    }
    Ok(turns)
}

pub fn run() {
    let target = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target");
    let (binary, log) = (
        target.join("release/toolfold"),
        target.join("bench-log.jsonl"),
    );
    let turns = generate(&log).unwrap();
    let measured = Command::new("time")
        .args(["-f", "%M"])
        .arg(&binary)
        .args(["summary", "--lang", "en"])
        .arg(&log)
        .output()
        .expect("GNU time");
    let line = "Read 4 files, ran 2 searches, ran 2 commands, edited 2 files +8 −8\n";
    assert!(measured.stdout == line.repeat(turns).as_bytes());
    let parse = || {
        let (mut reader, mut line) = (
            BufReader::with_capacity(1 << 16, File::open(&log).unwrap()),
            String::new(),
        );
        while reader.read_line(&mut line).unwrap() > 0 {
            black_box(serde_json::from_str::<Value>(&line).unwrap());
            line.clear();
        }
    };
    let summarize = || {
        assert!(
            Command::new(&binary)
                .arg("summary")
                .arg(&log)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        )
    };
    race(
        "a 200 MB log",
        vec![
            rival("lines into serde_json::Value", parse),
            rival("toolfold summary", summarize),
        ],
    );
    println!(
        "  peak memory of toolfold     {} KB",
        String::from_utf8_lossy(&measured.stderr).trim()
    );
}
