//! What each kind of call shows, the host's hook, and text.

use serde_json::{Value, json};
use toolfold::cards::Body;
use toolfold::terminal::{ItemKind, Mode, Part, View};
use toolfold::{Block, Call, Line, Locale, Role, Turn};

use crate::{tool, turn};

fn view(native: Value) -> View {
    let mut view = View::new(Locale::En);
    view.push_turn(turn(&native));
    view
}

fn text(view: &View, width: usize) -> String {
    let rows: String = view
        .rows(width)
        .iter()
        .flat_map(|row| [row.line.as_str().trim_end(), "\n"])
        .collect();
    rows.trim_end().to_owned()
}

#[track_caller]
fn check(blocks: Value, width: usize, expected: &[&str]) {
    let native = json!({"blocks": blocks, "active": true, "runningIds": ["r"], "cwd": "/p"});
    assert_eq!(
        text(&view(native), width).lines().collect::<Vec<_>>(),
        expected
    );
}

fn reply(text: &str) -> Value {
    json!([{"type": "text", "text": text}])
}

#[test]
fn a_call_that_has_not_succeeded_shows_what_matters() {
    let make = |more| json!([tool("Bash", json!({"command": "cd /p/. && make"}), more)]);
    let output = "1\n2\n3\n4\n5\n";
    let tail = [
        "● #1 Bash(make)",
        "  ⎿  … +2 lines",
        "     3",
        "     4",
        "     5",
    ];
    check(
        make(json!({"result": output, "exit_code": 2})),
        40,
        &[&tail[..], &["     Exit code 2"]].concat(),
    );
    check(
        make(json!({"result": output, "tool_call_id": "r"})),
        40,
        &[&tail[..], &["     Running…"]].concat(),
    );
    check(
        make(json!({"result": "Not now", "outcome": "cancelled"})),
        40,
        &["● #1 Bash(make)", "  ⎿  Not now", "     Cancelled"],
    );
    let edit = tool(
        "Edit",
        json!({"path": "a", "old_string": "x", "new_string": "y"}),
        json!({"outcome": "waiting"}),
    );
    check(
        json!([edit]),
        40,
        &[
            "● #1 Edit(a)",
            "  ⎿  Edit a",
            "     -x",
            "     +y",
            "     Waiting for approval",
        ],
    );
    let streaming =
        |input: &str| json!([tool("Write", json!(input), json!({"tool_call_id": "r"}))]);
    check(
        streaming(r#"{"path": "a.rs", "content": "fn"#),
        40,
        &["● #1 Write(a.rs)", "  ⎿  Running…"],
    );
    check(
        streaming(r#"{"path": "a.r"#),
        40,
        &["● #1 Write", "  ⎿  Running…"],
    );
}

#[test]
fn copying_a_title_gives_the_whole_command() {
    let view = view(
        json!({"cwd": "/p", "blocks": [tool("Bash", json!({"command": "cd /p; make"}), json!({}))]}),
    );
    assert_eq!(
        view.text_to_copy(&Part::Title { turn: 0, block: 0 })
            .unwrap(),
        "cd /p; make"
    );
}

#[test]
fn plans_and_tasks_are_checklists() {
    let plan = json!({"plan": [{"step": "Mix", "status": "completed"}, {"step": "Bake", "status": "in_progress"}, {"step": "Eat"}]});
    check(
        json!([tool("update_plan", plan, json!({"result": "ok"}))]),
        40,
        &[
            "● #1 update_plan",
            "  ⎿  [x] Mix",
            "     [>] Bake",
            "     [ ] Eat",
        ],
    );
    let create = tool(
        "TaskCreate",
        json!({"subject": "Mix"}),
        json!({"result": "Task #3 created: Mix"}),
    );
    let update = tool(
        "TaskUpdate",
        json!({"taskId": "3", "status": "completed"}),
        json!({"result": "Updated task #3"}),
    );
    check(
        json!([create, update]),
        40,
        &[
            "● #1 TaskCreate",
            "  ⎿  [ ] Mix",
            "",
            "● #2 TaskUpdate",
            "  ⎿  [x] Mix",
        ],
    );
}

#[test]
fn a_sub_agent_folds_at_any_depth_and_its_changes_are_the_turn_s() {
    let edit = tool(
        "Edit",
        json!({"path": "a", "old_string": "x", "new_string": "y"}),
        json!({}),
    );
    let inner = tool(
        "Task",
        json!({"name": "inner"}),
        json!({"children": [edit]}),
    );
    let mut view = view(
        json!({"blocks": [tool("Task", json!({"name": "outer"}), json!({"children": [inner], "result": "Fixed"})), tool("x", json!({}), json!({}))]}),
    );
    let end = "\n     Fixed\n\n● #2 x\n\n● Changed 1 file (+1 −1)\n    a  +1 −1";
    assert_eq!(
        text(&view, 50),
        format!("● #1 Task(outer)\n  ⎿  ▸ Ran sub-agent inner{end}")
    );
    view.toggle(&Part::Nested {
        turn: 0,
        block: 0,
        path: vec![],
    });
    view.toggle(&Part::Nested {
        turn: 0,
        block: 0,
        path: vec![0],
    });
    let open = [
        "● #1 Task(outer)",
        "  ⎿  ▾ Ran sub-agent inner",
        "     ● Task(inner)",
        "       ⎿  ▾ Edited a +1 −1",
        "          ● Updated a (+1 -1)",
        "            ⎿  -x",
        "               +y",
    ];
    assert_eq!(text(&view, 50), open.join("\n") + end);
}

#[test]
fn a_diff_s_preview_has_both_sides_and_the_words_that_differ() {
    let edit = |old: &str, new: &str| {
        json!([tool(
            "Edit",
            json!({"path": "a", "old_string": old, "new_string": new}),
            json!({})
        )])
    };
    check(
        edit("a\nb\nc\nd\ne", "A"),
        40,
        &[
            "● #1 Updated a (+1 -5)",
            "  ⎿  -a",
            "     -b",
            "     -c",
            "     +A",
            "     … +2 lines",
        ],
    );
    let long = edit(
        "let total = the sum of all(1)",
        "let total = the sum of all(2)",
    );
    check(
        long.clone(),
        24,
        &[
            "● #1 Updated a (+1 -1)",
            "  ⎿  -…m of all(1)",
            "     +…m of all(2)",
        ],
    );
    let rows = view(json!({"blocks": long})).rows(80);
    let marked: Vec<_> = rows
        .iter()
        .flat_map(|row| row.line.spans())
        .filter(|span| matches!(span.role, Role::AddedWord | Role::RemovedWord))
        .map(|span| span.text)
        .collect();
    assert_eq!(marked, ["1", "2"]);
}

#[test]
fn text_breaks_where_unicode_allows() {
    check(
        reply("a internationalization"),
        22,
        &["● a", "  internationalization"],
    );
    check(reply("一二三四，五"), 10, &["● 一二三", "  四，五"]);
    check(reply("abcdefgh, i"), 10, &["● abcdefg", "  h, i"]);
}

#[test]
fn replies_are_markdown_and_copy_as_their_source() {
    let source = "# Plan\nUse **this** [one](u).\n\n1. a long item here\n   - `b`\n\n> so\n\n```rs\nx\n\ny\n```\n\n| a | bb |\n|-|-|\n| ccc | d |\n\n[r]: v";
    let rows = [
        "● Plan",
        "",
        "  Use this one (u).",
        "",
        "  1. a long item",
        "     here",
        "     - b",
        "",
        "  │ so",
        "",
        "  x",
        "",
        "  y",
        "",
        "  a   │ bb",
        "  ────────",
        "  ccc │ d",
        "",
        "  [r]: v",
    ];
    check(reply(source), 19, &rows);
    let mut view = view(json!({"blocks": reply(source)}));
    assert_eq!(
        view.text_to_copy(&Part::Reply { turn: 0, block: 0 })
            .unwrap(),
        source
    );
    view.appearance_mut().renders_markdown = false;
    assert!(text(&view, 40).starts_with("● # Plan\n  Use **this**"));
    check(reply("42."), 19, &["● 42."]);
    check(reply("a&#27;[2Jb"), 19, &["● ab"]);
}

#[test]
fn thoughts_are_joined_and_those_that_say_nothing_are_left_out() {
    let think = |ms: Value| json!({"type": "thinking", "text": "hm", "duration_ms": ms});
    let (read, other) = (
        tool("Read", json!({}), json!({})),
        tool("x", json!({}), json!({})),
    );
    let blocks = json!([
        think(json!(1000)),
        think(json!(2000)),
        other,
        think(Value::Null),
        other,
        read,
        read,
        think(json!(4000)),
        other
    ]);
    check(
        blocks,
        40,
        &[
            "  Thought for 3s",
            "",
            "● #1 x",
            "",
            "● #2 x",
            "",
            "  Thought for 4s, read 2 files",
            "",
            "● #5 x",
        ],
    );
}

#[test]
fn a_notice_and_a_prompt_end_a_group_and_items_say_what_they_are() {
    let read = tool("Read", json!({}), json!({}));
    let notice = json!({"type": "notice", "level": "warning", "topic": "retry", "text": "2/5"});
    let mut view = view(
        json!({"blocks": [read, read, notice, read, {"type": "prompt", "text": "Faster"}, read]}),
    );
    let items: Vec<_> = view
        .items()
        .map(|item| (item.kind(), item.blocks()))
        .collect();
    let kinds = [
        ItemKind::Prompt,
        ItemKind::Run,
        ItemKind::Notice,
        ItemKind::Call,
        ItemKind::Prompt,
        ItemKind::Call,
        ItemKind::End,
    ];
    assert_eq!(
        items,
        kinds
            .into_iter()
            .zip([0..0, 0..2, 2..3, 3..4, 4..5, 5..6, 6..6])
            .collect::<Vec<_>>()
    );
    view.set_mode(Mode::Folded);
    assert_eq!(
        text(&view, 40),
        "▸ Read 2 files\n\n※ Retrying · 2/5\n\n▸ Read a file\n\n❯ Faster\n\n▸ Read a file"
    );
}

#[test]
fn what_the_hook_gives_is_cleaned_wrapped_cut_and_copied() {
    let mut view = View::new(Locale::En);
    view.set_hook(|card, block, _| match block {
        Block::Call(_) => {
            card.title =
                Line::of(Role::Title, "Bake\u{1b}[2J").then(Role::Target, " a very long loaf");
            card.body = vec![Body::text("one two three four")];
        }
        _ if card.kind == toolfold::cards::Kind::Ending => {}
        _ => card.body.push(Body::Note {
            line: Line::of(Role::Muted, "signed"),
        }),
    });
    view.appearance_mut().numbers_calls = false;
    view.appearance_mut().result_rows = 1;
    view.push_turn(Turn::new([Call::new("bake").into(), Block::text("a\n\nb")]));
    assert_eq!(
        text(&view, 16),
        "● Bake␛[2J a...\n  ⎿  one two\n     … +1 line\n\n● a\n\n  b\n  signed"
    );
    assert_eq!(
        view.text_to_copy(&Part::Result { turn: 0, block: 0 })
            .unwrap(),
        "one two three four"
    );
}

#[test]
fn a_card_serialises_as_plain_safe_data() {
    let view = view(
        json!({"blocks": [tool("Bash", json!({"command": "a\nb"}), json!({"result": "\u{1b}[31mred", "duration_ms": 5}))]}),
    );
    let card = json!(view.card(0, 0));
    assert_eq!(
        (&card["number"], &card["state"], &card["duration_ms"]),
        (&json!(1), &json!("succeeded"), &json!(5))
    );
    assert_eq!(card["title"][0], json!({"role": "title", "text": "Bash"}));
    assert_eq!(
        card["body"],
        json!([{"type": "text", "text": "red", "role": "text", "preview": "start"}])
    );
}

#[test]
fn a_time_zone_may_be_a_closure() {
    let mut view = view(json!({"blocks": [], "ended_at": "2026-01-01T12:00:00Z"}));
    let hours = std::hint::black_box(2);
    view.appearance_mut().set_time_zone(move |_| hours * 3600);
    assert_eq!(text(&view, 40), "✻ Done 2:00 PM");
}
