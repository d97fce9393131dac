//! The terminal view's rows.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use toolfold::terminal::{Choice, Glyphs, Hints, Mode, Part, Question, View};
use toolfold::{Call, Event, Locale};

use crate::{in_repo, tool, turn};

pub fn example(locale: Locale) -> View {
    let mut view = View::new(locale);
    view.appearance_mut().hints = Hints::standard(locale);
    let parsed =
        toolfold::read::parse(&std::fs::read(in_repo("examples/session.jsonl")).unwrap()).unwrap();
    parsed
        .turns
        .into_iter()
        .for_each(|turn| view.push_turn(turn));
    view
}

fn text(view: &View, width: usize) -> String {
    view.rows(width)
        .iter()
        .map(|row| row.line.as_str().trim_end())
        .collect::<Vec<_>>()
        .join("\n")
        .trim_end()
        .to_owned()
}

fn view_of(block: Value) -> View {
    let mut view = View::new(Locale::En);
    view.push_turn(turn(&json!({"cwd": "/w", "blocks": [block]})));
    view
}

#[test]
fn snapshots() {
    for locale in [Locale::En, Locale::Zh, Locale::Ar] {
        for width in [32, 100] {
            let mut view = example(locale);
            let modes = [Mode::Calls, Mode::Folded, Mode::Detail].map(|mode| {
                view.set_mode(mode);
                format!("=== {mode:?}\n{}", text(&view, width))
            });
            insta::assert_snapshot!(format!("{locale}-{width}"), modes.join("\n"));
        }
    }
}

#[test]
fn results_are_laid_out_by_kind() {
    let blocks = json!([
        {"type": "image", "data": "AA", "mimeType": "image/png"},
        {"type": "resource_link", "name": "Guide", "uri": "wiki://guide"},
        {"type": "resource", "resource": {"uri": "wiki://a", "text": "{\"content\": []}"}},
    ]);
    let entries = json!({"entries": [{"name": "src", "is_dir": true}, {"name": "a.rs"}]});
    let agents = json!({"agents": [{"name": "Tester", "type": "worker", "state": "idle"}]});
    for (name, input, result, expected) in [
        (
            "mcp__wiki__get",
            json!({"id": 7}),
            json!({"content": blocks}),
            "wiki.get(id: 7)\n  ⎿  (Image) image/png\n     Guide wiki://guide\n     {\"content\": []}",
        ),
        (
            "mcp__wiki__get",
            json!({}),
            json!({"content": [], "structuredContent": {"n": 1}}),
            "wiki.get\n  ⎿  {\"n\":1}",
        ),
        (
            "ListDir",
            json!({"path": "/w"}),
            entries,
            "ListDir(.)\n  ⎿  src/\n     a.rs",
        ),
        (
            "ListDir",
            json!({"path": r"\\?\UNC\host\share"}),
            json!({"entries": []}),
            "ListDir(\\\\host\\share)\n  ⎿  (Empty directory)",
        ),
        (
            "ListDir",
            json!({"path": "/work"}),
            json!({"other": 1}),
            "ListDir(/work)\n  ⎿  {\"other\":1}",
        ),
        (
            "git_status",
            json!({}),
            json!(" M a.rs\n?? b.rs\n"),
            "git_status\n  ⎿  Modified   a.rs\n     Untracked  b.rs",
        ),
        (
            "SendMessage",
            json!({"to": "Tester", "message": "Go"}),
            json!({"delivered": true}),
            "SendMessage(Tester)\n  ⎿  To Tester · Delivered\n     Go",
        ),
        (
            "ListAgents",
            json!({}),
            agents,
            "ListAgents\n  ⎿  Tester  worker  idle",
        ),
        (
            "Skill",
            json!({"skill": "pdf"}),
            json!("Use it so."),
            "Skill(pdf)\n  ⎿  Use it so.",
        ),
        (
            "shell",
            json!({"command": ["git", "commit", "-m", "a b"]}),
            json!(""),
            "shell(git commit -m 'a b')\n  ⎿  (No output)",
        ),
    ] {
        assert_eq!(
            text(&view_of(tool(name, input, json!({"result": result}))), 80),
            format!("● #1 {expected}")
        );
    }
}

#[test]
fn changes_without_a_diff_get_a_note() {
    let change = |diff: Value| {
        view_of(tool(
            "write",
            json!({}),
            json!({"changes": [{"path": "/w/a.png", "op": "modify", "diff": diff}]}),
        ))
    };
    let ending = "\n\n● Changed 1 file\n    a.png";
    assert_eq!(
        text(&change(json!(null)), 80),
        format!("● #1 Updated a.png\n  ⎿  No diff was recorded{ending}")
    );
    assert_eq!(
        text(&change(json!("Binary files a and b differ")), 80),
        format!("● #1 Updated a.png\n  ⎿  Binary content is not shown{ending}")
    );
}

#[test]
fn a_huge_line_previews_in_three_rows_and_is_copied_whole() {
    let output = "x".repeat(5_000_000);
    let mut view = View::new(Locale::En);
    view.push_turn(toolfold::Turn::new([Call::new("Bash")
        .with_arg("command", output.clone())
        .with_output(output.clone())]));
    let allocated = allocation_counter::measure(|| assert_eq!(view.rows(12).len(), 7));
    assert!(allocated.count_total < 1000, "the line was wrapped in full");
    assert_eq!(
        text(&view, 20),
        format!(
            "● #1 Bash(xxxxxx...)\n  ⎿  {0}\n     {0}\n     {0}\n     … +1 line",
            "x".repeat(15)
        )
    );
    assert_eq!(
        view.text_to_copy(&Part::Result { turn: 0, block: 0 }),
        Some(output)
    );
}

#[test]
fn a_title_and_a_result_expand_each_on_its_own() {
    let mut view = view_of(tool(
        "Bash",
        json!({"command": "make  all\nmake test"}),
        json!({"result": "1\n2\n3\n\x1b[1m4"}),
    ));
    let (title, result) = (
        view.rows(22)[0].part_at(3).cloned().unwrap(),
        view.rows(22)[1].part_at(3).cloned().unwrap(),
    );
    assert_eq!(
        text(&view, 22),
        "● #1 Bash(make  al...)\n  ⎿  1\n     2\n     3\n     … +1 line"
    );
    view.toggle(&title);
    assert_eq!(
        text(&view, 22),
        "● #1 Bash(make  all\n     make test)\n  ⎿  1\n     2\n     3\n     … +1 line"
    );
    view.toggle(&title);
    view.toggle(&result);
    assert_eq!(
        text(&view, 22),
        "● #1 Bash(make  al...)\n  ⎿  1\n     2\n     3\n     4"
    );
    assert_eq!(view.text_to_copy(&title).unwrap(), "make  all\nmake test");
    assert_eq!(view.text_to_copy(&result).unwrap(), "1\n2\n3\n\x1b[1m4");
}

#[test]
fn the_detail_view_cuts_output_at_400_lines() {
    let mut view = view_of(tool(
        "Bash",
        json!({"command": "yes"}),
        json!({"result": "y\n".repeat(402)}),
    ));
    view.set_mode(Mode::Detail);
    assert_eq!(
        text(&view, 80).lines().skip(400).collect::<Vec<_>>(),
        ["     y", "     … 2 more lines are not shown"]
    );
}

#[test]
fn timers_follow_the_host_s_clock() {
    let at = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
    let mut view = View::new(Locale::En);
    let mut after = |event: Option<Event>, now| {
        event
            .into_iter()
            .for_each(|event| view.apply(event.at(at(now))));
        view.set_now(at(now));
        text(&view, 24)
    };
    after(
        Some(Event::thinking(
            "t",
            "one two three four five six\nseven eight nine",
        )),
        0,
    );
    assert_eq!(
        after(None, 4),
        "● Thinking for 4s…\n  ⎿  five six seven\n     eight nine"
    );
    let start = Event::call_started(Call::new("Bash").with_id("c").with_arg("command", "make"));
    assert_eq!(
        after(Some(start), 5),
        "  Thought for 5s\n\n● #1 Bash(make)\n  ⎿  Running…"
    );
    assert!(after(None, 258).ends_with("Running… (4m 13s)"));
    assert!(after(None, 3725).ends_with("Running… (1h 2m)"));
    let end = after(
        Some(Event::turn_ended(toolfold::Outcome::Interrupted)),
        4000,
    );
    assert!(
        end.ends_with("  ⎿  Cancelled\n\n  Interrupted · What\n  should the agent do\n  instead?"),
        "{end}"
    );
}

#[test]
fn the_host_sets_glyphs_and_the_zone_and_can_forget_turns() {
    let mut view = View::new(Locale::En);
    view.appearance_mut().glyphs = Glyphs::words(Locale::En);
    view.appearance_mut().set_time_zone(|_| -5 * 3600);
    view.push_turn(turn(
        &json!({"blocks": [tool("read", json!({"path": "a"}), json!({}))]}),
    ));
    view.forget_turns();
    let write = tool("write", json!({"path": "a"}), json!({}));
    view.push_turn(turn(&json!({"prompt": "Go", "blocks": [write], "ended_at": "2026-01-01T05:07:00Z", "turnFiles": [{"path": "a", "added": 0, "removed": 3}]})));
    let expected = "You: Go\n\nCall #2 Updated a\n  Result:  No diff was recorded\n\nAgent: Changed 1 file (+0 −3)\n    a  −3\n\nDone 12:07 AM";
    assert_eq!(text(&view, 80), expected);
}

#[test]
fn a_question_is_answered_by_typed_numbers() {
    let mut question = Question::new("Which?", ["A", "B", "C"].map(Choice::new));
    assert_eq!(
        question.answer("4", Locale::En).unwrap_err().as_str(),
        "There is no option 4."
    );
    assert!(
        question.answer("1 2", Locale::En).is_err() && question.answer(" ", Locale::En).is_err()
    );
    assert_eq!(
        question
            .answer("2 of them", Locale::En)
            .unwrap()
            .text
            .as_deref(),
        Some("2 of them")
    );
    question.is_multiple = true;
    assert_eq!(
        question
            .answer("3, 1", Locale::En)
            .unwrap()
            .joined(&question),
        "A, C"
    );
}
