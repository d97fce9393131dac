//! Each format's traps, and files as people really have them.

use serde_json::json;
use toolfold::read::{self, Format, Reader};
use toolfold::{Block, Locale, Outcome, Turn};

use crate::{in_repo, lines};

const GEMINI: &[&str] = &[
    "Edited a.py, ran a command, tried to edit b.py, ran sub-agent cli_help, fetched example.org · 1 failed · 1 cancelled +2 −1",
];

const FAILED: &[&str] = &["Read rye.md, ran a command · 1 failed"];
const DENIED: &[&str] =
    &["Read rye.md, ran a command, tried to run a command · 1 failed · 1 cancelled"];

/// Each file of `tests/formats/`, its format, and its lines.
const EXPECTED: &[(&str, Format, &[&str])] = &[
    (
        "claude-log.jsonl",
        Format::Claude,
        &[
            "Created new.md, edited old.md, ran sub-agent Explore +4 −1",
            "Ran 2 commands, analyzed an image, read a.md · 1 failed",
            "Tried to create no.md, tried to fetch example.org · 2 cancelled",
        ],
    ),
    (
        "claude-stream.jsonl",
        Format::Claude,
        &["Ran sub-agent Plan, tried to run a command · 1 cancelled"],
    ),
    (
        "codex-rollout.jsonl",
        Format::CodexRollout,
        &[
            "Ran 2 commands · 1 failed",
            "Edited b.rs, deleted a.rs, tried to run a command · 1 failed · 1 cancelled +1 −4",
            "Ran a command",
            "Ran a command, used wiki.get, ran a program, ran sub-agent worker, tried to check on a sub-agent · 2 failed · 1 cancelled",
        ],
    ),
    (
        "codex-oldest.jsonl",
        Format::CodexRollout,
        &["Created n.rs, edited n.rs, ran a command · 1 failed +2 −0"],
    ),
    (
        "codex-fork.jsonl",
        Format::CodexRollout,
        &["Analyzed an image"],
    ),
    (
        "codex-exec.jsonl",
        Format::CodexExec,
        &[
            "Ran a command, created a.rs · 1 failed",
            "Tried to run a command, searched the web · 1 cancelled",
        ],
    ),
    ("gemini-chat.json", Format::Gemini, GEMINI),
    (
        "gemini-log.jsonl",
        Format::Gemini,
        &[GEMINI[0], "Searched for \"*\""],
    ),
    (
        "gemini-stream.jsonl",
        Format::Gemini,
        &["Read a.py · 1 failed"],
    ),
    (
        "opencode-export.json",
        Format::OpenCode,
        &[
            "Created n.ts, edited e.ts, ran a command, listed a folder · 1 failed +3 −1",
            "Edited o.ts, tried to run a command · 1 cancelled",
        ],
    ),
    (
        "opencode-run.jsonl",
        Format::OpenCode,
        &["Deleted gone.ts +0 −1"],
    ),
    (
        "opencode-v2.json",
        Format::OpenCode,
        &["Read a.ts, ran a command · 1 failed"],
    ),
    (
        "acp-v1.jsonl",
        Format::Acp,
        &[
            "Edited a.rs, tried to create n.rs · 1 cancelled +2 −1",
            "Read o.rs, edited o.rs, tried to run a command, tried to run a search · 2 cancelled",
            "Ran a command · 1 failed",
        ],
    ),
    (
        "acp-v2.jsonl",
        Format::Acp,
        &["Edited a.rs, created b.rs, tried to run a command · 1 cancelled +2 −1"],
    ),
    (
        "ai-sdk.json",
        Format::AiSdk,
        &[
            "Read a.ts, ran a command, tried to use deploy, searched for \"x\" · 1 failed · 1 cancelled",
        ],
    ),
    (
        "anthropic.json",
        Format::Anthropic,
        &["Searched the web, read a.py, edited a.py, used wiki.get · 1 failed +1 −1"],
    ),
    (
        "openai-chat.json",
        Format::OpenAiChat,
        &["Read a.py, ran a command, created n.py, searching… +1 −0"],
    ),
    (
        "openai-responses.json",
        Format::OpenAiResponses,
        &["Ran 2 commands, edited a.py, fetched example.org, used wiki.get · 2 failed +2 −1"],
    ),
    ("ai-sdk-model.jsonl", Format::AiSdkModel, DENIED),
    ("ai-sdk-stream.jsonl", Format::AiSdkStream, DENIED),
    ("ag-ui.jsonl", Format::AgUi, FAILED),
    ("langchain.jsonl", Format::LangChain, FAILED),
    (
        "openai-agents.jsonl",
        Format::OpenAiAgents,
        &[
            "Read rye.md, searched the web, ran a command, tried to run a command · 1 failed · 1 cancelled",
        ],
    ),
    ("gemini-api.json", Format::GeminiApi, FAILED),
    ("bedrock.jsonl", Format::Bedrock, FAILED),
    (
        "codex-app-server.jsonl",
        Format::CodexAppServer,
        &[
            "Edited rye.md, ran a command, ran a sub-agent, tried to run a command · 1 failed · 1 cancelled +1 −1",
        ],
    ),
    ("copilot.jsonl", Format::Copilot, DENIED),
    ("qwen.jsonl", Format::Qwen, FAILED),
    (
        "cline.jsonl",
        Format::Cline,
        &["Edited rye.md, ran a command, tried to run a command · 1 failed · 1 cancelled +1 −1"],
    ),
    (
        "cursor.jsonl",
        Format::Cursor,
        &["Read rye.md, deleted old.md"],
    ),
    ("cursor-stream.jsonl", Format::Cursor, FAILED),
    ("amp.json", Format::Amp, DENIED),
    ("pi.jsonl", Format::Pi, FAILED),
    (
        "events.jsonl",
        Format::Events,
        &["Ran a command, tried to edit rye.md · 1 failed · 1 cancelled"],
    ),
];

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(in_repo("tests/formats").join(name)).unwrap()
}

pub fn fixtures() -> Vec<(&'static str, Vec<u8>)> {
    EXPECTED
        .iter()
        .map(|(name, ..)| (*name, fixture(name).into_bytes()))
        .collect()
}

pub fn turns(bytes: impl AsRef<[u8]>) -> Vec<Turn<'static>> {
    read::parse(bytes.as_ref()).unwrap().turns
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read::parse(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn every_format_is_detected_and_read() {
    for &(name, format, expected) in EXPECTED {
        let parsed = read::parse(fixture(name).as_bytes()).unwrap();
        assert_eq!(parsed.format, format, "{name}");
        assert_eq!(lines(&parsed.turns, Locale::En), expected, "{name}");
        assert_eq!(
            parsed.skipped.len(),
            usize::from(name == "codex-fork.jsonl"),
            "{name}: {:?}",
            parsed.skipped
        );
        let goes_on = parsed.turns.iter().any(|turn| turn.active);
        assert_eq!(
            goes_on,
            expected.iter().any(|line| line.contains('…')),
            "{name}"
        );
    }
}

#[test]
fn every_format_has_a_fixture() {
    for format in &Format::ALL[1..] {
        assert!(EXPECTED.iter().any(|(_, own, _)| own == format), "{format}");
    }
}

#[test]
fn one_story_has_its_prompt_its_failure_and_its_reply_in_every_format() {
    for (name, bytes) in fixtures()
        .into_iter()
        .filter(|(name, _)| fixture(name).contains("no yeast"))
    {
        let turns = turns(bytes);
        let [turn] = &turns[..] else { panic!("{name}") };
        // A stream of the reply alone has no prompt.
        assert_eq!(
            turn.prompt.as_deref(),
            Some("Bake").filter(|_| name != "ai-sdk-stream.jsonl"),
            "{name}"
        );
        assert!(
            matches!(turn.blocks.last(), Some(Block::Text(reply)) if reply.text == "No loaf."),
            "{name}"
        );
        let mut outputs = turn
            .blocks
            .iter()
            .filter_map(|block| block.as_call()?.output.as_ref());
        assert!(
            outputs.any(|output| output.as_str().contains("no yeast")),
            "{name}"
        );
    }
}

#[test]
fn only_what_a_user_typed_is_a_prompt_and_turns_keep_their_outcome() {
    use Outcome::{Done, Failed, Interrupted};
    let cases: [(&str, &[(&str, Outcome)]); 7] = [
        (
            "claude-log.jsonl",
            &[("/tidy notes", Done), ("and then?", Interrupted)],
        ),
        ("claude-stream.jsonl", &[("", Failed)]),
        (
            "codex-rollout.jsonl",
            &[
                ("Fix it", Done),
                ("Withdrawn", Done),
                ("Script it", Interrupted),
            ],
        ),
        ("codex-oldest.jsonl", &[("Add a file", Done)]),
        (
            "gemini-log.jsonl",
            &[("Go", Interrupted), ("Rewound", Done)],
        ),
        ("acp-v1.jsonl", &[("First", Interrupted), ("Second", Done)]),
        ("anthropic.json", &[("Go", Done)]),
    ];
    for (name, expected) in cases {
        let turns = turns(fixture(name));
        let found: Vec<_> = turns
            .iter()
            .map(|turn| {
                (
                    turn.prompt.as_deref().unwrap_or_default(),
                    turn.ending.outcome,
                )
            })
            .collect();
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn repeated_text_is_kept_once_and_chunks_are_joined() {
    let passages = |name| {
        let blocks = turns(fixture(name)).remove(0).blocks.into_iter();
        blocks
            .filter_map(|block| {
                if let Block::Text(it) | Block::Thinking(it) = block {
                    Some(it.text)
                } else {
                    None
                }
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(passages("codex-rollout.jsonl"), ["Plan", "Patching."]);
    assert_eq!(passages("acp-v1.jsonl"), ["Hm", "Next step."]);
    assert_eq!(passages("gemini-stream.jsonl"), ["Not there."]);
}

#[test]
fn turns_keep_their_meaning_through_the_native_format() {
    for &(name, _, expected) in EXPECTED {
        let native: Vec<_> = turns(fixture(name)).iter().map(Turn::to_json).collect();
        assert_eq!(
            lines(&turns(native.join("\n")), Locale::En),
            expected,
            "{name}"
        );
    }
}

#[test]
fn a_sub_agent_s_own_file_is_read() {
    let sidechain: Vec<_> = fixture("claude-log.jsonl")
        .lines()
        .filter(|line| line.contains("isSidechain"))
        .map(str::to_owned)
        .collect();
    assert_eq!(
        lines(&turns(sidechain.join("\n")), Locale::En),
        ["Running a command…"]
    );
}

#[test]
fn however_a_file_was_saved_it_reads_the_same() {
    for &(name, _, expected) in EXPECTED {
        let text = fixture(name);
        let values: Vec<serde_json::Value> = serde_json::Deserializer::from_str(&text)
            .into_iter()
            .map(Result::unwrap)
            .collect();
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{text}")
                .encode_utf16()
                .flat_map(bytes)
                .collect::<Vec<_>>()
        };
        let variants: [Vec<u8>; 10] = [
            values
                .iter()
                .map(|value| format!("event: message\ndata: {value}\n\n"))
                .chain(["data: [DONE]\n".to_owned()])
                .collect::<String>()
                .into(),
            format!("\u{feff}{text}").into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            text.replace('\n', "\r\n\r\n").into(),
            values
                .iter()
                .map(|value| format!("{value:#}\n"))
                .collect::<String>()
                .into(),
            values
                .iter()
                .map(ToString::to_string)
                .collect::<String>()
                .into(),
            format!("{:#}", json!(values)).into(),
            format!("[INFO] starting\nnull\n{text}{{\"type\": \"brand-new\"}}\n").into(),
            format!("{text}{{\"type\": \"user\", \"mess").into(),
        ];
        for (index, bytes) in variants.iter().enumerate() {
            let mut reader = Reader::new();
            bytes
                .chunks(7)
                .try_for_each(|chunk| reader.feed(chunk))
                .and_then(|()| reader.finish())
                .unwrap();
            assert_eq!(
                lines(&reader.take_turns(), Locale::En),
                expected,
                "{name}, variant {index}"
            );
        }
    }
}

#[test]
fn the_rest_of_a_broken_value_is_skipped_wherever_the_bytes_are_cut() {
    let mut reader = Reader::new();
    [&b"{\"a\"{\n"[..], b" {\"blocks\": []}\n{\"blocks\": []}"]
        .into_iter()
        .try_for_each(|bytes| reader.feed(bytes))
        .unwrap();
    assert_eq!(reader.take_turns().len(), 1);
}

#[test]
fn a_native_file_may_be_typed_by_hand_or_written_by_python() {
    let text = r#"{"duration_ms": NaN, "blocks": [{"type": " Tool", "tool": "bash", "outcome": "FAILED", "exit_code": "2"}]}"#;
    assert_eq!(
        lines(&turns(text), Locale::En),
        ["Ran a command · 1 failed"]
    );
}

#[test]
fn equal_prompts_and_replies_are_no_repeats_unless_their_uuids_say_so() {
    let line = |role: &str, uuid: usize| {
        json!({"type": role, "uuid": uuid.to_string(), "timestamp": "2026-01-01T00:00:00Z", "message": {"id": "m", "content": "go"}}).to_string()
    };
    let text = [
        line("user", 1),
        line("assistant", 2),
        line("assistant", 2),
        line("user", 3),
        line("assistant", 4),
    ]
    .join("\n");
    assert_eq!(
        turns(text)
            .iter()
            .map(|turn| turn.blocks.len())
            .collect::<Vec<_>>(),
        [1, 1]
    );
}

#[test]
fn broken_text_within_a_string_is_replaced() {
    let bytes = b"{\"blocks\": [{\"type\": \"tool\", \"tool\": \"read\", \"input\": \"{\\\"path\\\": \\\"\\\\ud83d.rs\\\"}\", \"result\": \"\xff \\udc00\"}]}";
    let turns = turns(bytes);
    assert_eq!(lines(&turns, Locale::En), ["Read \u{fffd}.rs"]);
    assert_eq!(
        turns[0].blocks[0]
            .as_call()
            .unwrap()
            .output
            .as_ref()
            .unwrap()
            .as_str(),
        "\u{fffd} \u{fffd}"
    );
}

#[test]
fn what_is_skipped_is_reported_once_with_its_line() {
    let turn = r#"{"blocks": []}"#;
    let text = format!(
        "log one\nlog two\n{turn}\n{{\"type\": \"x\"}}\n{{\"type\": \"x\"}}\n{{\"blocks\":\n{turn}\n{{\"blocks\": 5}}\n{{\n  \"a\": oops\n}}\n{turn}\n{{\"blo"
    );
    let parsed = read::parse(text.as_bytes()).unwrap();
    assert_eq!(parsed.turns.len(), 3);
    assert_eq!(
        parsed
            .skipped
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
        [
            "lines 1-2: not JSON",
            "line 4: a record of unknown type \"x\"",
            "line 6: JSON that is cut short",
            "line 8: `blocks` must be a list",
            "lines 9-11: invalid JSON at line 10, column 8",
            "line 13: JSON that is cut short",
        ]
    );
}

#[test]
fn what_is_no_transcript_is_refused_with_its_cause() {
    let unknown = "; this is no transcript that toolfold knows";
    assert_eq!(refusal(" \n"), "line 1: the input is empty");
    assert_eq!(
        refusal("\nDear diary"),
        format!("line 2: not JSON{unknown}")
    );
    assert_eq!(
        refusal(r#"{"name": "app", "version": "1"}"#),
        format!("line 1: a record of no known shape{unknown}")
    );
    assert_eq!(
        refusal("[1, 2]"),
        format!("line 1: JSON that holds no record{unknown}")
    );
    assert_eq!(
        refusal("{\n \"blocks\": [\n  {\"blocks\": []},"),
        format!("line 1: JSON that is cut short{unknown}")
    );
    assert_eq!(
        refusal(r#"{"blocks": {}}"#),
        "line 1: `blocks` must be a list"
    );
    assert_eq!(
        refusal("[".repeat(100_000)),
        "line 1: JSON that nests deeper than the limit of 256 levels"
    );
    assert!(
        Reader::new()
            .feed("log\n".repeat(20_000).as_bytes())
            .is_err()
    );

    let mut reader = Reader::with_format(Format::Gemini);
    reader.feed(fixture("codex-exec.jsonl").as_bytes()).unwrap();
    assert!(
        reader
            .finish()
            .unwrap_err()
            .to_string()
            .ends_with("this is not the format `gemini`")
    );
}

#[test]
fn turns_come_out_as_they_end() {
    let mut reader = Reader::new();
    let text = std::fs::read_to_string(in_repo("examples/session.jsonl")).unwrap();
    let (first, rest) = text.split_at(text.find("git push").unwrap());
    reader.feed(first.as_bytes()).unwrap();
    assert_eq!(reader.take_turns().len(), 1);
    assert!(reader.pending_turns()[0].active);
    reader.feed(rest.as_bytes()).unwrap();
    reader.finish().unwrap();
    assert_eq!(reader.take_turns()[0].ending.outcome, Outcome::Interrupted);
}

#[test]
fn files_of_two_agents_can_be_joined() {
    assert_eq!(
        turns(fixture("codex-exec.jsonl") + &fixture("claude-log.jsonl")).len(),
        4
    );
}

#[test]
fn messages_in_memory_may_still_be_streaming() {
    let messages = json!([{"role": "assistant", "parts": [{"type": "tool-bash", "toolCallId": "1", "state": "input-streaming"}]}]);
    assert_eq!(
        lines(
            &read::streaming_messages(Format::AiSdk, &messages).unwrap(),
            Locale::En
        ),
        ["Running a command…"]
    );
    assert_eq!(
        lines(
            &read::messages(Format::AiSdk, &messages).unwrap(),
            Locale::En
        ),
        ["Tried to run a command · 1 cancelled"]
    );
    assert_eq!(read::messages(Format::Anthropic, &json!([])).unwrap(), []);
    assert!(read::messages(Format::Anthropic, &json!([{"x": 1}])).is_err());
}

#[test]
fn acp_events_give_a_live_transcript_the_same_turns() {
    let (mut acp, mut transcript) = (
        read::EventReader::new(),
        toolfold::Transcript::new(Locale::En),
    );
    let text = fixture("acp-v1.jsonl");
    for line in text.split_inclusive('\n') {
        acp.feed(line.as_bytes()).unwrap();
        for event in acp.take_events() {
            transcript.apply(event);
        }
    }
    assert_eq!(transcript.turns(), turns(&text));
}

#[test]
fn a_pending_approval_is_kept_in_the_last_turn_only() {
    let prompt = |text| json!({"role": "user", "parts": [{"type": "text", "text": text}]});
    let asked = |id| json!({"role": "assistant", "parts": [{"type": "tool-bash", "toolCallId": id, "state": "approval-requested"}]});
    let messages = json!([prompt("a"), asked("1"), prompt("b"), asked("2")]).to_string();
    assert_eq!(
        lines(&turns(messages), Locale::En),
        [
            "Tried to run a command · 1 cancelled",
            "Waiting for approval"
        ]
    );
    for pending in [
        r#"{"type": "reasoning"} {"type": "mcp_approval_request", "id": "r", "server_label": "s", "name": "x"}"#,
        r#"{"jsonrpc": "2.0", "id": 1, "method": "session/request_permission", "params": {"sessionId": "s", "toolCall": {"toolCallId": "c", "kind": "execute"}}}"#,
        r#"{"type": "gemini", "id": "m", "content": "", "toolCalls": [{"id": "c", "name": "x", "status": "awaiting_approval"}]}"#,
        r#"{"type": "response_item", "payload": {"type": "function_call", "call_id": "c", "name": "shell"}}
           {"type": "event_msg", "payload": {"type": "exec_approval_request", "call_id": "c"}}"#,
        r#"{"type": "assistant", "message": {"content": [{"type": "tool_use", "id": "c", "name": "Bash"}]}}
           {"type": "control_request", "request": {"subtype": "can_use_tool", "tool_use_id": "c"}}"#,
    ] {
        assert_eq!(
            lines(&turns(pending), Locale::En),
            ["Waiting for approval"],
            "{pending}"
        );
    }
}

#[test]
fn sub_agents_that_run_side_by_side_get_their_own_calls() {
    let uses = |id: &str, tool: &str| json!({"content": [{"type": "tool_use", "id": id, "name": tool, "input": {"prompt": id}}]});
    let side = |kind, uuid: &str, parent: &str, message| json!({"type": kind, "isSidechain": true, "uuid": uuid, "parentUuid": parent, "message": message});
    let log = json!([
        {"type": "assistant", "message": uses("a", "Task")},
        {"type": "assistant", "message": uses("b", "Task")},
        side("user", "1", "", json!({"content": "a"})),
        side("user", "2", "", json!({"content": "b"})),
        side("assistant", "3", "1", uses("x", "Read")),
        side("assistant", "4", "2", uses("y", "Grep")),
        {"type": "assistant", "parent_tool_use_id": "a", "message": uses("z", "Bash")},
    ]);
    let turns = turns(log.to_string());
    let tools = |parent: usize| {
        let children = turns[0].blocks[parent].as_call().unwrap().children.iter();
        children
            .map(|child| &*child.as_call().unwrap().tool)
            .collect::<Vec<_>>()
    };
    assert_eq!((tools(0), tools(1)), (vec!["Read", "Bash"], vec!["Grep"]));
}

#[test]
fn retries_compaction_plans_and_the_end_of_a_background_command_are_shown() {
    let claude = |record: &str| {
        format!(r#"{{"type": "assistant", "message": {{"content": "Hi"}}}} {record}"#)
    };
    for (input, expected) in [
        (claude(r#"{"type": "system", "subtype": "api_error", "retryAttempt": 2, "maxRetries": 9}"#), "Retrying · 2/9"),
        (claude(r#"{"type": "system", "subtype": "compact_boundary"}"#), "Conversation compacted"),
        (claude(r#"{"type": "user", "message": {"content": "<task-notification><summary>It ended</summary></task-notification>"}}"#), "It ended"),
        (r#"{"type": "event_msg", "payload": {"type": "stream_error", "message": "1/5"}}"#.to_owned(), "Retrying · 1/5"),
        (r#"{"sessionID": "s", "part": {"type": "retry"}}"#.to_owned(), "Retrying"),
        (r#"{"method": "session/update", "params": {"sessionId": "s", "update": {"sessionUpdate": "plan", "entries": [{"content": "Mix"}]}}}"#.to_owned(), "[ ] Mix"),
    ] {
        let mut view = toolfold::terminal::View::new(Locale::En);
        view.push_turn(turns(&input).remove(0));
        assert!(view.rows(80).iter().any(|row| row.line.as_str().ends_with(expected)), "{input}");
    }
}

#[test]
fn two_recorded_texts_are_diffed_exactly_past_the_cap_for_arguments() {
    let old: String = (0..5000).map(|line| format!("{line}\n")).collect();
    let content = json!([{"type": "diff", "path": "/a", "oldText": old, "newText": format!("first\n{old}last\n")}]);
    let update = json!({"sessionUpdate": "tool_call", "toolCallId": "c", "kind": "edit", "status": "completed", "content": content});
    let message =
        json!({"method": "session/update", "params": {"sessionId": "s", "update": update}});
    assert_eq!(
        lines(&turns(message.to_string()), Locale::En),
        ["Edited a +2 −0"]
    );
}
