//! Logs that are hard on a reader, at one size and at ten times that. Each figure is for one unit of the log.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use toolfold::Locale;
use toolfold::read::Reader;
use toolfold::terminal::View;

use crate::race::{Rival, race};

const UNITS: usize = 2_000;

type Log = fn(usize) -> Vec<Value>;

/// With a view, it is brought up to date after each line, as `view --follow` does.
fn rival(name: &'static str, log: Log, units: usize, view: Option<View>) -> Rival<'static> {
    let lines: Vec<_> = log(units)
        .iter()
        .map(|record| format!("{record}\n"))
        .collect();
    let run = move |times: u32| {
        let (mut reader, mut view, start) = (Reader::new(), view.clone(), Instant::now());
        for line in &lines {
            reader.feed(line.as_bytes()).unwrap();
            view.iter_mut().for_each(|view| reader.update(view));
        }
        reader.finish().unwrap();
        assert!(!black_box(reader.take_turns()).is_empty());
        // One pass stands for any number.
        start.elapsed().mul_f64(f64::from(times) / units as f64)
    };
    (name, Box::new(run))
}

fn update(session: usize, update: Value) -> Value {
    json!({"method": "session/update", "params": {"sessionId": session.to_string(), "update": update}})
}

fn prompt(id: usize, session: usize) -> Value {
    json!({"id": id, "method": "session/prompt", "params": {"sessionId": session.to_string(), "prompt": [{"text": "go"}]}})
}

fn call(session: usize, id: usize) -> Value {
    update(
        session,
        json!({"sessionUpdate": "tool_call", "toolCallId": id.to_string(), "kind": "execute"}),
    )
}

fn patch_files(count: usize) -> Vec<Value> {
    let changes: Vec<_> = (0..count)
        .map(|file| json!({"operation": "modify", "path": format!("/p/{file}")}))
        .collect();
    let text: String = (0..count)
        .map(|file| format!("diff --git a/{file} b/{file}\n@@ -1 +1 @@\n-a\n+b\n"))
        .collect();
    let content = json!([{"type": "diff", "changes": changes, "patch": {"text": text}}]);
    vec![update(
        0,
        json!({"sessionUpdate": "tool_call_update", "toolCallId": "c", "content": content}),
    )]
}

fn content_chunks(count: usize) -> Vec<Value> {
    let content = json!({"type": "content", "content": {"text": "a line of output\n".repeat(5)}});
    vec![
        update(
            0,
            json!({"sessionUpdate": "tool_call_content_chunk", "toolCallId": "c", "content": content})
        );
        count
    ]
}

fn sessions(count: usize) -> Vec<Value> {
    let answers = (0..count).map(|id| json!({"id": id, "result": {"stopReason": "end_turn"}}));
    (0..count)
        .flat_map(|id| [prompt(id, id), call(id, 0)])
        .chain(answers)
        .collect()
}

fn unanswered_prompt(count: usize) -> Vec<Value> {
    let chunk = update(
        0,
        json!({"sessionUpdate": "user_message_chunk", "content": {"text": "more words ".repeat(9)}}),
    );
    (0..count)
        .flat_map(|id| [chunk.clone(), prompt(id, 1), call(1, id)])
        .collect()
}

fn rollbacks(count: usize) -> Vec<Value> {
    let event = |payload| json!({"type": "event_msg", "payload": payload});
    let turn = |id: usize| {
        let call = json!({"type": "function_call", "call_id": id.to_string(), "name": "shell"});
        [
            event(json!({"type": "user_message", "message": "go"})),
            json!({"type": "response_item", "payload": call}),
        ]
    };
    let rollback = event(json!({"type": "thread_rolled_back", "num_turns": 1}));
    let pair = |id| {
        turn(2 * id)
            .into_iter()
            .chain(turn(2 * id + 1))
            .chain([rollback.clone()])
    };
    (0..count).flat_map(pair).collect()
}

fn gemini(count: usize) -> Vec<Value> {
    let message = |id: usize| {
        let call = json!({"id": id.to_string(), "name": "read_file", "args": {"path": id.to_string()}, "status": "success"});
        [json!([]), json!([call])].map(|calls| json!({"id": id.to_string(), "type": "gemini", "content": "Next.", "toolCalls": calls}))
    };
    (0..count).flat_map(message).collect()
}

pub fn run() {
    let compare = |title, log: Log, view: Option<View>| {
        race(
            title,
            vec![
                rival("1×", log, UNITS, view.clone()),
                rival("10×", log, UNITS * 10, view),
            ],
        );
    };
    compare("the files of an ACP patch", patch_files, None);
    compare("the content chunks of an ACP call", content_chunks, None);
    compare("ACP sessions", sessions, None);
    compare(
        "ACP prompts that are never answered",
        unanswered_prompt,
        None,
    );
    compare("Codex rollbacks", rollbacks, None);
    compare(
        "following a Gemini log of one turn",
        gemini,
        Some(View::new(Locale::En)),
    );
    compare(
        "following Codex rollbacks",
        rollbacks,
        Some(View::new(Locale::En)),
    );
}
