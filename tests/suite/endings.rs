//! For each format, the ways in which a call can end, and what each reads as. Then calls that are recorded elsewhere.

use serde_json::{Value, json};
use toolfold::Status::{self, Cancelled, Failed, Succeeded, Waiting};
use toolfold::read::{Format, Reader};
use toolfold::{Locale, summarize};

use crate::misreads::{acp, acp_call, claude, claude_call, codex_call, log, said};

/// `records` gives a transcript of one call of `make`, which ends as its argument says.
#[track_caller]
fn check<const N: usize>(
    format: &str,
    records: impl Fn(Value) -> Vec<Value>,
    endings: [(Value, Status); N],
) {
    for (ending, expected) in endings {
        let mut reader = Reader::with_format(Format::from_name(format).unwrap());
        reader
            .feed(log(records(ending.clone())).as_bytes())
            .unwrap();
        reader.finish().unwrap();
        assert_eq!(reader.take_skipped(), [], "{format}: {ending}");
        let turns = reader.take_turns();
        let line = match expected {
            Failed => "Ran a command · 1 failed",
            Cancelled => "Tried to run a command · 1 cancelled",
            Waiting => "Waiting for approval",
            _ => "Ran a command",
        };
        let said = crate::lines(&turns, Locale::En);
        assert!(
            said.len() == 1 && said[0].trim_end_matches('…') == line,
            "{format}: {ending} reads {said:?}"
        );
    }
}

fn make() -> Value {
    json!({"command": "make"})
}

/// An object with the fields of both.
fn plus(mut record: Value, more: Value) -> Value {
    record
        .as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    record
}

fn tool_use(tool: &str, input: Value, result: Value) -> Vec<Value> {
    let result = plus(json!({"type": "tool_result", "tool_use_id": "c"}), result);
    vec![
        json!({"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": tool, "input": input}]}),
        json!({"role": "user", "content": [result]}),
    ]
}

#[test]
fn anthropic_and_claude_code() {
    check(
        "anthropic",
        |result| tool_use("bash", make(), result),
        [
            (json!({"content": "ok"}), Succeeded),
            (json!({"content": "no", "is_error": true}), Failed),
        ],
    );
    let records = |more| {
        let [call, result] = claude_call("c", "Bash", make(), json!("no"));
        vec![call, plus(result, more)]
    };
    let error = |text: &str| {
        claude(
            "user",
            json!([{"type": "tool_result", "tool_use_id": "c", "is_error": true, "content": text}]),
        )
    };
    check(
        "claude",
        records,
        [
            (json!({}), Failed),
            (json!({"toolDenialKind": "permission-rule"}), Cancelled),
            (json!({"toolUseResult": {"interrupted": true}}), Cancelled),
            (
                error("The user doesn't want to proceed with this tool use."),
                Cancelled,
            ),
            (
                error("<tool_use_error>Sibling tool call errored</tool_use_error>"),
                Cancelled,
            ),
        ],
    );
}

#[test]
fn codex() {
    let records = |output: Value| {
        codex_call(
            "c",
            "exec_command",
            json!({"cmd": "make"}),
            output.as_str().unwrap(),
        )
        .into()
    };
    check(
        "codex-rollout",
        records,
        [
            (
                json!("Wall time: 1 seconds\nProcess exited with code 0\nOutput:\nok"),
                Succeeded,
            ),
            (
                json!("Wall time: 1 seconds\nProcess exited with code 2\nOutput:\nno"),
                Failed,
            ),
            (json!("exec command rejected by user"), Cancelled),
        ],
    );
    let endings = |code: &str| {
        [
            (json!({"status": "completed", code: 0}), Succeeded),
            (json!({"status": "completed", code: 2}), Failed),
            (json!({"status": "failed"}), Failed),
            (json!({"status": "declined"}), Cancelled),
        ]
    };
    let item =
        |kind: &str, ending| plus(json!({"type": kind, "id": "c", "command": "make"}), ending);
    check(
        "codex-exec",
        |ending| vec![json!({"type": "item.completed", "item": item("command_execution", ending)})],
        endings("exit_code"),
    );
    let records = |ending| {
        vec![
            json!({"method": "item/completed", "params": {"threadId": "t", "item": item("commandExecution", ending)}}),
        ]
    };
    check("codex-app-server", records, endings("exitCode"));
}

#[test]
fn cline_and_roo() {
    check(
        "cline",
        |text| tool_use("execute_command", make(), json!({"content": text})),
        [
            (json!("Command executed.\nOutput:\nok"), Succeeded),
            (
                json!("Command failed with exit code 2.\nOutput:\nno"),
                Failed,
            ),
            (
                json!("Command terminated by signal SIGTERM.\nOutput:\nno"),
                Failed,
            ),
            (
                json!("The tool execution failed with the following error:\n<error>no</error>"),
                Failed,
            ),
            (json!(r#"{"status": "error", "message": "no"}"#), Failed),
            (
                json!(r#"{"status": "denied", "feedback": "later"}"#),
                Cancelled,
            ),
            (json!("The user denied this operation."), Cancelled),
            (
                json!("Skipping tool due to user rejecting a previous tool."),
                Cancelled,
            ),
            (json!("Command was cancelled by the user."), Cancelled),
        ],
    );
    let records = |result| {
        vec![
            json!({"version": 1, "sessionId": "s", "messages": tool_use("run_commands", json!({"commands": ["make"]}), result)}),
        ]
    };
    let report =
        |more| json!({"content": [plus(json!({"query": "make", "success": false}), more)]});
    check(
        "cline",
        records,
        [
            (report(json!({"success": true, "result": "ok"})), Succeeded),
            (
                report(json!({"error": "Command exited with code 2"})),
                Failed,
            ),
            (report(json!({"error": "Command was aborted"})), Cancelled),
            (
                json!({"content": r#"{"error": "User denied it"}"#, "is_error": true}),
                Cancelled,
            ),
        ],
    );
}

#[test]
fn gemini_qwen_and_adk() {
    let response = |response| json!({"functionResponse": {"id": "c", "name": "run_shell_command", "response": response}});
    let request = json!({"functionCall": {"id": "c", "name": "run_shell_command", "args": make()}});
    let endings = || {
        [
            (json!(["success", "Output: ok"]), Succeeded),
            (json!(["success", "Output: no\nExit Code: 2"]), Failed),
            (json!(["success", "Output: no\nSignal: 9"]), Failed),
            (
                json!([
                    "success",
                    "Command was automatically cancelled because it exceeded the timeout"
                ]),
                Failed,
            ),
            (
                json!([
                    "success",
                    "Command was cancelled by user before it could complete."
                ]),
                Cancelled,
            ),
            (json!(["error", "no"]), Failed),
            (json!(["cancelled", ""]), Cancelled),
        ]
    };
    let records = |ending: Value| {
        let call = json!({"status": ending[0], "result": [response(json!({"output": ending[1]}))]});
        vec![
            json!({"id": "m", "type": "gemini", "content": "", "toolCalls": [plus(request["functionCall"].clone(), call)]}),
        ]
    };
    check("gemini", records, endings());
    let records = |ending: Value| {
        vec![
            json!({"uuid": "1", "type": "assistant", "message": {"role": "model", "parts": [request]}}),
            json!({"uuid": "2", "type": "tool_result", "toolCallResult": {"status": ending[0]},
               "message": {"role": "user", "parts": [response(json!({"output": ending[1]}))]}}),
        ]
    };
    check("qwen", records, endings());
    let records = |ending| {
        vec![
            json!({"role": "model", "parts": [request]}),
            json!({"role": "user", "parts": [response(ending)]}),
        ]
    };
    check(
        "gemini-api",
        records,
        [
            (json!({"output": "ok"}), Succeeded),
            (json!({"error": "no"}), Failed),
            (json!({"status": "error"}), Failed),
            (json!({"error": "This tool call is rejected."}), Cancelled),
        ],
    );
}

#[test]
fn opencode_copilot_cursor_pi_and_amp() {
    let records = |state| {
        let part = json!({"id": "p", "type": "tool", "callID": "c", "tool": "bash", "state": plus(json!({"input": make()}), state)});
        vec![json!({"info": {"id": "m", "sessionID": "s", "role": "assistant"}, "parts": [part]})]
    };
    let remark = |text: &str| json!({"status": "completed", "output": format!("<shell_metadata>\n{text}\n</shell_metadata>")});
    check(
        "opencode",
        records,
        [
            (
                json!({"status": "completed", "output": "ok", "metadata": {"exit": 0}}),
                Succeeded,
            ),
            (
                json!({"status": "completed", "output": "no", "metadata": {"exit": 2}}),
                Failed,
            ),
            (
                remark("terminated command after exceeding timeout 5 ms"),
                Failed,
            ),
            (remark("User aborted the command"), Cancelled),
            (json!({"status": "error", "error": "no"}), Failed),
            (
                json!({"status": "error", "error": "The user rejected permission to use this specific tool call."}),
                Cancelled,
            ),
        ],
    );
    let records = |data| {
        vec![
            json!({"type": "tool.execution_start", "data": {"toolCallId": "c", "toolName": "bash", "arguments": make()}}),
            json!({"type": "tool.execution_complete", "data": plus(json!({"toolCallId": "c", "success": false}), data)}),
        ]
    };
    check(
        "copilot",
        records,
        [
            (
                json!({"success": true, "result": {"content": "ok"}}),
                Succeeded,
            ),
            (json!({"error": {"message": "no"}}), Failed),
            (
                json!({"error": {"message": "no", "code": "rejected"}}),
                Cancelled,
            ),
            (
                json!({"error": {"message": "no", "code": "denied"}}),
                Cancelled,
            ),
        ],
    );
    let records = |result| {
        vec![
            json!({"type": "tool_call", "subtype": "completed", "call_id": "c", "session_id": "s",
        "tool_call": {"shellToolCall": {"args": make(), "result": result}}}),
        ]
    };
    check(
        "cursor",
        records,
        [
            (json!({"success": {"exitCode": 0}}), Succeeded),
            (json!({"failure": {"exitCode": 2}}), Failed),
            (json!({"failure": {"aborted": true}}), Cancelled),
            (json!({"success": {"signal": "SIGKILL"}}), Failed),
            (json!({"timeout": {}}), Failed),
            (json!({"spawnError": {}}), Failed),
            (json!({"rejected": {}}), Cancelled),
            (json!({"permissionDenied": {}}), Cancelled),
        ],
    );
    let records = |result| {
        vec![
            json!({"type": "message", "message": {"role": "assistant", "content": [{"type": "toolCall", "id": "c", "name": "bash", "arguments": make()}]}}),
            json!({"type": "message", "message": plus(json!({"role": "toolResult", "toolCallId": "c"}), result)}),
        ]
    };
    check(
        "pi",
        records,
        [
            (json!({"content": "ok", "isError": false}), Succeeded),
            (
                json!({"content": "no\n\nCommand exited with code 2", "isError": true}),
                Failed,
            ),
            (
                json!({"content": "Command aborted", "isError": true}),
                Cancelled,
            ),
        ],
    );
    let records = |status| {
        vec![
            json!({"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "Bash", "input": make()}]}),
            json!({"role": "user", "content": [{"type": "tool_result", "toolUseID": "c", "run": {"status": status}}]}),
        ]
    };
    check(
        "amp",
        records,
        [
            (json!("done"), Succeeded),
            (json!("error"), Failed),
            (json!("cancelled"), Cancelled),
            (json!("rejected-by-user"), Cancelled),
            (json!("blocked-on-user"), Waiting),
        ],
    );
}

#[test]
fn frameworks_and_protocols() {
    let records = |status| {
        vec![
            json!({"type": "function_call", "callId": "c", "name": "bash", "arguments": make().to_string()}),
            json!({"type": "function_call_result", "callId": "c", "status": status, "output": {"type": "text", "text": "x"}}),
        ]
    };
    check(
        "openai-agents",
        records,
        [
            (json!("completed"), Succeeded),
            (json!("incomplete"), Cancelled),
        ],
    );
    let records = |fields| {
        vec![
            json!({"type": "ai", "content": "", "tool_calls": [{"id": "c", "name": "bash", "args": make()}]}),
            plus(
                json!({"type": "tool", "tool_call_id": "c", "content": "x"}),
                fields,
            ),
        ]
    };
    check(
        "langchain",
        records,
        [
            (json!({"status": "success"}), Succeeded),
            (json!({"status": "error"}), Failed),
            (
                json!({"status": "error", "content": "User rejected the tool call for `bash`"}),
                Cancelled,
            ),
            (
                json!({"additional_kwargs": {"lc_data": {"decision": "respond"}}}),
                Cancelled,
            ),
        ],
    );
    let records = |events: Value| {
        let start = json!({"type": "TOOL_CALL_START", "toolCallId": "c", "toolCallName": "bash"});
        [&[start][..], events.as_array().unwrap()].concat()
    };
    let asked = json!({"type": "RUN_FINISHED", "outcome": {"type": "interrupt", "interrupts": [{"id": "i", "toolCallId": "c"}]}});
    let refused = json!({"type": "RUN_STARTED", "input": {"resume": [{"interruptId": "i", "payload": {"approved": false}}]}});
    check(
        "ag-ui",
        records,
        [
            (
                json!([{"type": "TOOL_CALL_RESULT", "toolCallId": "c", "content": "ok"}]),
                Succeeded,
            ),
            (
                json!([{"type": "TOOL_CALL_RESULT", "toolCallId": "c", "content": "", "error": "no"}]),
                Failed,
            ),
            (
                json!([{"type": "RUN_FINISHED", "outcome": {"type": "cancelled"}}]),
                Cancelled,
            ),
            (json!([asked]), Waiting),
            (json!([asked, refused]), Cancelled),
        ],
    );
    let records = |fields| {
        vec![
            json!({"role": "assistant", "parts": [plus(json!({"type": "tool-bash", "toolCallId": "c", "input": make()}), fields)]}),
        ]
    };
    check(
        "ai-sdk",
        records,
        [
            (
                json!({"state": "output-available", "output": "ok"}),
                Succeeded,
            ),
            (
                json!({"state": "output-available", "output": {"exitCode": 2}}),
                Failed,
            ),
            (json!({"state": "output-error", "errorText": "no"}), Failed),
            (json!({"state": "output-denied"}), Cancelled),
            (
                json!({"state": "approval-responded", "approval": {"id": "a", "approved": false}}),
                Cancelled,
            ),
            (
                json!({"state": "approval-requested", "approval": {"id": "a"}}),
                Waiting,
            ),
        ],
    );
    let records = |status: Value| vec![acp("s", acp_call("c", status.as_str().unwrap()))];
    check(
        "acp",
        records,
        [
            (json!("completed"), Succeeded),
            (json!("failed"), Failed),
            (json!("cancelled"), Cancelled),
        ],
    );
    let records = |status| {
        vec![
            json!({"role": "assistant", "content": [{"toolUse": {"toolUseId": "c", "name": "bash", "input": make()}}]}),
            json!({"role": "user", "content": [{"toolResult": {"toolUseId": "c", "status": status, "content": []}}]}),
        ]
    };
    check(
        "bedrock",
        records,
        [(json!("success"), Succeeded), (json!("error"), Failed)],
    );
}

#[test]
fn a_codex_script_stands_for_its_calls_whose_arguments_are_literals() {
    let script = "const a = await tools.exec_command({cmd: 'make'});\nawait tools.exec_command({cmd: \"make docs\"});";
    let records = [
        json!({"type": "custom_tool_call", "call_id": "c", "name": "exec", "input": script}),
        json!({"type": "custom_tool_call_output", "call_id": "c", "output": "Script completed\nOutput:\nok"}),
    ];
    assert_eq!(
        said(records.map(crate::misreads::codex)),
        ["Ran 2 commands"]
    );
}

#[test]
fn a_sub_agent_s_file_is_joined_to_its_call_and_a_missing_one_is_reported() {
    let [call, result] = claude_call(
        "t",
        "Task",
        json!({"subagent_type": "Plan", "prompt": "go"}),
        json!("done"),
    );
    let parent = log([
        call,
        plus(
            result,
            json!({"toolUseResult": {"status": "completed", "agentId": "a1"}}),
        ),
    ]);
    let own = claude_call(
        "w",
        "Write",
        json!({"file_path": "a.md", "content": "x\n"}),
        json!("ok"),
    );
    let own = log(own.map(|record| plus(record, json!({"isSidechain": true, "agentId": "a1"}))));
    for file in [Some(own), None] {
        let is_there = file.is_some();
        let mut reader = Reader::new()
            .with_sub_agents(move |_, id| file.clone().filter(|_| id == "a1").map(Into::into));
        reader.feed(parent.as_bytes()).unwrap();
        reader.finish().unwrap();
        let turns = reader.take_turns();
        let children = turns[0].blocks[0].as_call().unwrap().children.iter();
        let calls: Vec<_> = children
            .filter_map(|block| block.as_call().cloned())
            .collect();
        assert_eq!(
            summarize(&calls, Locale::En).label() == "Created a.md",
            is_there
        );
        assert_eq!(reader.take_skipped().len(), usize::from(!is_there));
    }
}
