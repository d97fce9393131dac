//! What a reader could get wrong without a word: lost calls, phantom ones, and failures that pass for success.

use serde_json::{Value, json};
use toolfold::read::{self, Reader};
use toolfold::terminal::{Mode, View};
use toolfold::{Locale, Outcome};

use crate::lines;
use crate::readers::{refusal, turns};

pub fn log(records: impl IntoIterator<Item = Value>) -> String {
    records
        .into_iter()
        .map(|record| format!("{record}\n"))
        .collect()
}

pub fn said(records: impl IntoIterator<Item = Value>) -> Vec<String> {
    let parsed = read::parse(log(records).as_bytes()).unwrap();
    assert_eq!(parsed.skipped, []);
    lines(&parsed.turns, Locale::En)
}

fn shown(records: impl IntoIterator<Item = Value>) -> String {
    let mut view = View::new(Locale::En);
    view.set_mode(Mode::Detail);
    turns(log(records))
        .into_iter()
        .for_each(|turn| view.push_turn(turn));
    view.rows(200)
        .iter()
        .map(|row| format!("{}\n", row.line.as_str()))
        .collect()
}

pub fn claude(kind: &str, content: Value) -> Value {
    json!({"type": kind, "message": {"content": content}})
}

pub fn claude_call(id: &str, tool: &str, input: Value, result: Value) -> [Value; 2] {
    [
        claude(
            "assistant",
            json!([{"type": "tool_use", "id": id, "name": tool, "input": input}]),
        ),
        claude(
            "user",
            json!([{"type": "tool_result", "tool_use_id": id, "is_error": result == "no", "content": result}]),
        ),
    ]
}

pub fn with(mut record: Value, key: &str, value: Value) -> Value {
    record[key] = value;
    record
}

pub fn codex(payload: Value) -> Value {
    json!({"type": "response_item", "payload": payload})
}

pub fn codex_call(id: &str, tool: &str, arguments: Value, output: &str) -> [Value; 2] {
    [
        codex(
            json!({"type": "function_call", "call_id": id, "name": tool, "arguments": arguments.to_string()}),
        ),
        codex(json!({"type": "function_call_output", "call_id": id, "output": output})),
    ]
}

pub fn gemini_shell(message: &str, id: &str, output: &str) -> Value {
    let result = json!([{"functionResponse": {"response": {"output": output}}}]);
    let call = json!({"id": id, "name": "run_shell_command", "args": {"command": id}, "status": "success", "result": result});
    json!({"id": message, "type": "gemini", "content": "", "toolCalls": [call]})
}

pub fn acp(session: &str, update: Value) -> Value {
    json!({"method": "session/update", "params": {"sessionId": session, "update": update}})
}

pub fn acp_call(id: &str, status: &str) -> Value {
    json!({"sessionUpdate": "tool_call", "toolCallId": id, "kind": "execute", "title": "make", "status": status})
}

#[test]
fn an_id_that_has_its_result_may_come_again() {
    let make = || json!({"command": "make"});
    let acp_run = |status| {
        [
            acp("s", acp_call("call_0", "pending")),
            acp(
                "s",
                json!({"sessionUpdate": "tool_call_update", "toolCallId": "call_0", "status": status}),
            ),
        ]
    };
    let opencode = |state| json!({"sessionID": "s", "part": {"type": "tool", "callID": "call_0", "tool": "bash", "state": state}});
    let ui = |state| json!({"type": "tool-bash", "toolCallId": "call_0", "input": make(), "state": state});
    let logs = [
        ["no", "ok"]
            .map(|result| claude_call("call_0", "Bash", make(), json!(result)))
            .concat(),
        ["execution error", "ok"]
            .map(|output| codex_call("call_0", "shell", make(), output))
            .concat(),
        vec![
            gemini_shell("a", "call_0", "Exit Code: 2"),
            gemini_shell("b", "call_0", "ok"),
        ],
        ["failed", "completed"].map(acp_run).concat(),
        vec![
            opencode(json!({"status": "error", "error": "no"})),
            opencode(json!({"status": "completed", "output": "ok"})),
        ],
        vec![json!({"role": "assistant", "parts": [ui("output-error"), ui("output-available")]})],
    ];
    for records in logs {
        assert_eq!(
            said(records.clone()),
            ["Ran 2 commands · 1 failed"],
            "{records:?}"
        );
    }
}

#[test]
fn a_replayed_call_counts_once() {
    let twice = |records: [Value; 2]| [records.clone(), records].concat();
    let saved = json!({"id": "m", "role": "assistant", "parts": [{"type": "tool-bash", "toolCallId": "call_0", "state": "output-available"}]});
    for records in [
        twice(claude_call("call_0", "Bash", json!({}), json!("ok"))),
        twice(codex_call("call_0", "shell", json!({}), "ok")),
        vec![acp("s", acp_call("call_0", "completed")); 2],
        vec![saved; 2],
    ] {
        assert_eq!(said(records), ["Ran a command"]);
    }
}

#[test]
fn calls_that_no_reader_takes_are_reported_and_alone_are_refused() {
    let odd = json!({"role": "assistant", "content": [{"type": "toolThing", "toolName": "bash"}]});
    let known =
        json!({"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "bash"}}]});
    let prompt = json!({"role": "user", "content": "Go"});
    let cause = "what looks like a tool call or its result (\"toolThing\"), in a shape that toolfold doesn't know";
    assert_eq!(
        refusal(log([prompt.clone(), odd.clone()])),
        format!("line 2: {cause}")
    );
    let parsed = read::parse(format!("[{prompt},\n{known},\n{odd}]").as_bytes()).unwrap();
    assert_eq!(parsed.skipped[0].to_string(), format!("line 3: {cause}"));
    assert!(
        refusal(json!({"messages": [prompt], "steps": [{"toolCalls": [1]}]}).to_string())
            .contains("toolCalls")
    );
    assert_eq!(
        refusal(log([
            prompt.clone(),
            json!({"role": "tool", "tool_call_id": "9", "content": "x"})
        ])),
        "line 2: a result for the call \"9\", which is not in the input"
    );
    let request = json!({"messages": [prompt], "tools": [{"type": "function", "function": {"name": "bash", "input": {}}}]});
    assert_eq!(said([request]), [""; 0]);
}

#[test]
fn a_late_result_is_taken_or_reported_wherever_the_input_is_cut() {
    for (prompts, line, reports) in [
        (8, "Ran a command", 0),
        (9, "Tried to run a command · 1 cancelled", 1),
    ] {
        let [call, result] = claude_call("c", "Bash", json!({}), json!("ok"));
        let text = log([
            vec![call],
            vec![claude("user", json!("more")); prompts],
            vec![result],
        ]
        .concat());
        for size in [1, 50, text.len()] {
            let (mut reader, mut turns) = (Reader::new(), Vec::new());
            for bytes in text.as_bytes().chunks(size) {
                reader.feed(bytes).unwrap();
                turns.extend(reader.take_turns());
            }
            reader.finish().unwrap();
            turns.extend(reader.take_turns());
            assert_eq!(
                (lines(&turns, Locale::En), reader.take_skipped().len()),
                (vec![line.to_owned()], reports)
            );
        }
    }
}

#[test]
fn a_failure_or_a_refusal_is_found_in_its_text() {
    let wrapped = |text| {
        vec![gemini_shell(
            "m",
            "c",
            &format!("<untrusted_context>\n{text}\n</untrusted_context>"),
        )]
    };
    let command = |output| codex_call("c", "exec_command", json!({"cmd": "make"}), output).to_vec();
    for (records, note) in [
        (wrapped("Output: no\nExit Code: 2"), "failed"),
        (
            wrapped("Command was automatically cancelled because of a timeout"),
            "failed",
        ),
        (
            wrapped("Command was cancelled by user before it could complete."),
            "cancelled",
        ),
        (
            command("exec_command failed for `make`: no such folder"),
            "failed",
        ),
        (
            command("exec_command failed for `make`: Rejected(\"rejected by user\")"),
            "cancelled",
        ),
    ] {
        let label = if note == "cancelled" {
            "Tried to run"
        } else {
            "Ran"
        };
        assert_eq!(said(records), [format!("{label} a command · 1 {note}")]);
    }
}

#[test]
fn gemini_s_compression_and_rollback_keep_the_calls_that_ran() {
    let user =
        |id: &str, text: &str| json!({"id": id, "type": "user", "content": [{"text": text}]});
    let copy = json!({"id": "d", "type": "gemini", "content": [{"functionCall": {"id": "c2", "name": "run_shell_command"}}]});
    let history = [
        json!({"sessionId": "s", "projectHash": "h"}),
        user("1", "One"),
        gemini_shell("2", "c1", "ok"),
        user("3", "Two"),
        gemini_shell("4", "c2", "Exit Code: 2"),
    ];
    let compressed = json!([user("a", "<state_snapshot>x</state_snapshot>"), {"id": "b", "type": "gemini", "content": "Noted."}, user("c", "Two"), copy]);
    for list in [
        compressed.clone(),
        json!([user("1", "One")]),
        json!([gemini_shell("4", "c2", "masked")]),
    ] {
        let records = [&history[..], &[json!({"$set": {"messages": list}})]].concat();
        assert_eq!(said(records), ["Ran a command", "Ran a command · 1 failed"]);
    }
    let rewound = [
        json!({"$set": {"messages": compressed}}),
        json!({"$rewindTo": "c"}),
    ];
    assert_eq!(
        said([&history[..], &rewound].concat()),
        ["Ran a command", "Ran a command · 1 failed"]
    );
}

#[test]
fn calls_that_gemini_adds_to_an_earlier_message_are_kept() {
    let reply = |id: &str, text: &str| json!({"id": id, "type": "gemini", "content": text});
    let records = [
        reply("1", ""),
        reply("2", "Between"),
        gemini_shell("1", "c1", "ok"),
        with(
            gemini_shell("2", "c2", "Exit Code: 2"),
            "content",
            json!("Between"),
        ),
    ];
    assert_eq!(said(records), ["Ran 2 commands · 1 failed"]);
}

#[test]
fn claude_s_withdrawn_staged_and_undiffed_work_is_no_success() {
    let [first, _] = claude_call("a", "Bash", json!({}), Value::Null);
    let [second, result] = claude_call("b", "Bash", json!({}), json!("ok"));
    assert_eq!(
        said([
            with(first, "uuid", json!("1")),
            with(second, "supersedes", json!(["1"])),
            result
        ]),
        ["Ran a command"]
    );
    for (details, line) in [
        (
            json!({"type": "create", "staged": true}),
            "Tried to create a · 1 cancelled",
        ),
        (json!({"type": "update", "originalFile": null}), "Edited a"),
    ] {
        let [call, result] = claude_call(
            "w",
            "Write",
            json!({"file_path": "a", "content": "x"}),
            json!("ok"),
        );
        let details = [
            ("filePath", json!("a")),
            ("content", json!("x")),
            ("structuredPatch", json!([])),
        ]
        .into_iter()
        .fold(details, |all, (key, value)| with(all, key, value));
        assert_eq!(
            said([call, with(result, "tool_use_result", details)]),
            [line]
        );
    }
}

#[test]
fn an_ending_that_is_told_twice_is_one_turn() {
    let result = json!({"type": "result", "is_error": true, "errors": ["full"], "session_id": "s"});
    let stopped = turns(log([
        claude("assistant", json!("Hm")),
        claude("user", json!("[Request interrupted by user]")),
        result.clone(),
    ]));
    assert_eq!(
        stopped
            .iter()
            .map(|turn| turn.ending.outcome)
            .collect::<Vec<_>>(),
        [Outcome::Interrupted]
    );
    assert_eq!(
        turns(log([result]))[0].ending.error.as_deref(),
        Some("full")
    );
}

#[test]
fn a_script_is_shown_beside_its_operations_only_if_it_failed_by_itself() {
    for (output, line) in [
        ("Script completed", "Analyzed an image"),
        (
            "Script failed",
            "Analyzed an image, ran a program · 1 failed",
        ),
    ] {
        let [call, result] = codex_call("c", "exec", json!({}), output);
        let inner = json!({"type": "event_msg", "payload": {"type": "item_completed", "item": {"type": "ImageView", "id": "exec-1"}}});
        assert_eq!(said([call, inner, result]), [line]);
    }
}

#[test]
fn a_call_keeps_its_name_and_counts_as_what_it_turned_out_to_be() {
    let [call, result] = claude_call("c", "Read", json!({"file_path": "a.png"}), json!(""));
    let records = [
        call,
        with(result, "toolUseResult", json!({"type": "image"})),
    ];
    assert_eq!(
        turns(log(records.clone()))[0].blocks[0]
            .as_call()
            .unwrap()
            .tool,
        "Read"
    );
    assert_eq!(said(records), ["Analyzed an image"]);
    assert_eq!(
        said(codex_call("c", "wait", json!({"ids": []}), "")),
        ["Waited for a sub-agent"]
    );
    assert_eq!(
        said(codex_call(
            "c",
            "mcp__codex_apps__git___pull",
            json!({}),
            ""
        )),
        ["Used codex_apps.git.pull"]
    );
}

#[test]
fn acp_s_terminals_sub_agents_and_late_updates_stay_with_their_turn() {
    let terminal = [
        with(acp_call("c", "in_progress"), "content", json!([{"type": "terminal", "terminalId": "t"}])),
        json!({"sessionUpdate": "terminal_output_chunk", "terminalId": "t", "data": "bm8geWVhc3Q="}),
        json!({"sessionUpdate": "tool_call_update", "toolCallId": "c", "status": "completed"}),
        json!({"sessionUpdate": "terminal_update", "terminalId": "t", "exitStatus": {"exitCode": 2}}),
    ]
    .map(|update| acp("s", update));
    assert_eq!(said(terminal.clone()), ["Ran a command · 1 failed"]);
    assert!(shown(terminal).contains("no yeast"));

    let agent = |state| {
        acp(
            "s",
            json!({"sessionUpdate": "subagent_update", "sessionId": "kid", "title": "scout", "state": {"state": state}}),
        )
    };
    assert_eq!(
        said([
            agent("running"),
            acp("kid", acp_call("c", "completed")),
            agent("idle")
        ]),
        ["Ran sub-agent scout"]
    );

    let cancel = json!({"method": "session/cancel", "params": {"sessionId": "s"}});
    assert_eq!(
        said([
            acp("s", acp_call("a", "completed")),
            cancel,
            acp("s", acp_call("b", "completed"))
        ]),
        ["Ran 2 commands"]
    );
}

#[test]
fn acp_s_last_chunks_are_not_lost() {
    let text = |index| json!({"type": "text", "text": format!("{index};")});
    let prompt = (0..100)
        .map(|index| json!({"sessionUpdate": "user_message_chunk", "content": text(index)}));
    let output = (100..200).map(|index| json!({"sessionUpdate": "tool_call_content_chunk", "toolCallId": "c", "content": {"content": text(index)}}));
    let turns = turns(log(prompt
        .chain([acp_call("c", "completed")])
        .chain(output)
        .map(|update| acp("s", update))));
    assert!(turns[0].prompt.as_ref().unwrap().ends_with(";99;"));
    assert!(
        turns[0].blocks[0]
            .as_call()
            .unwrap()
            .output
            .as_ref()
            .unwrap()
            .as_str()
            .ends_with(";199;")
    );
}

#[test]
fn refusals_and_the_results_of_hosted_tools_are_shown() {
    let page =
        json!({"type": "web_fetch_result", "content": {"source": {"type": "text", "data": "rye"}}});
    for record in [
        json!({"role": "assistant", "refusal": "rye"}),
        json!({"role": "assistant", "content": [{"type": "refusal", "refusal": "rye"}]}),
        json!({"type": "code_interpreter_call", "id": "c", "outputs": [{"logs": "rye"}]}),
        json!({"type": "file_search_call", "id": "c", "results": [{"text": "rye"}]}),
        json!({"object": "response", "status": "failed", "error": {"message": "rye"}, "output": []}),
        json!({"role": "assistant", "content": [{"type": "server_tool_use", "id": "c", "name": "web_fetch"}, {"type": "web_fetch_tool_result", "tool_use_id": "c", "content": page}]}),
    ] {
        let rows = shown([record]);
        assert!(rows.lines().any(|row| row.ends_with(" rye")), "{rows}");
    }
}

#[test]
fn a_patch_is_read_as_codex_applies_it() {
    let patch = "*** Begin Patch\n*** Environment ID: box\n*** Update File: a.md\n *** Add File: b\n-x\n+y\n*** End Patch";
    let command = json!([
        "/nix/store/x/bin/bash",
        "-lc",
        format!("apply_patch <<'E'\n{patch}\nE")
    ]);
    assert_eq!(
        said(codex_call("c", "shell", json!({"command": command}), "")),
        ["Edited a.md +1 −1"]
    );
}

#[test]
fn a_call_or_a_result_with_an_odd_field_still_counts() {
    let nameless = [
        json!({"type": "TOOL_CALL_START", "toolCallId": "c"}),
        json!({"type": "TOOL_CALL_RESULT", "toolCallId": "c", "content": "ok"}),
        json!({"type": "RUN_FINISHED"}),
    ];
    assert_eq!(said(nameless), ["Used a tool"]);
    let failed = json!({"shellToolCall": {"args": {"command": "make"}, "result": {"failure": {"exitCode": 2}}}});
    let record =
        json!({"type": "tool_call", "subtype": "failed", "call_id": "c", "tool_call": failed});
    assert_eq!(said([record]), ["Ran a command · 1 failed"]);
}
