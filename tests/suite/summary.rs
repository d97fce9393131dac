//! The rules of the folded line, in English. The goldens have the wording of every locale.

use serde_json::{Value, json};
use toolfold::{
    Call, Fit, Language, Locale, Options, Role, Status, Summarizer, Tense, Turn, summarize,
};

use crate::{lines, tool, turn};

#[track_caller]
fn check(turns: Value, expected: &[&str]) {
    let turns: Vec<_> = turns
        .as_array()
        .map_or_else(|| vec![turn(&turns)], |all| all.iter().map(turn).collect());
    assert_eq!(lines(&turns, Locale::En), expected);
}

fn call(name: &str, input: Value) -> Value {
    tool(name, input, Value::Null)
}

fn read(path: &str) -> Value {
    call("read", json!({"path": path}))
}

fn write(path: &str) -> Value {
    call("write", json!({"path": path, "content": "1\n2\n"}))
}

fn edit(path: &str, more: Value) -> Value {
    tool(
        "edit",
        json!({"path": path, "old_string": "a", "new_string": "b\nc"}),
        more,
    )
}

fn patch(body: &str) -> Value {
    call(
        "apply_patch",
        json!(format!("*** Begin Patch\n{body}\n*** End Patch")),
    )
}

fn text() -> Value {
    json!({"type": "text", "text": "Next."})
}

#[test]
fn spellings_of_one_path_are_one_file() {
    check(
        json!({"cwd": "/w", "blocks": [read("a/b.rs"), read("/w//a/./b.rs"), read(".\\a\\b.rs")]}),
        &["Read b.rs"],
    );
    check(
        json!({"blocks": [read(r"\\?\UNC\host\s\b.rs"), read(r"\\host\s\b.rs")]}),
        &["Read b.rs"],
    );
    check(
        json!({"cwd": r"\\?\C:\w", "blocks": [read("b.rs"), read("C:/w/b.rs")]}),
        &["Read b.rs"],
    );
    check(
        json!({"blocks": [read("/a/b.rs"), read("a/b.rs"), call("read", json!(null))]}),
        &["Read 3 files"],
    );
}

#[test]
fn targets_are_made_safe() {
    check(
        json!({"blocks": [read("a\r\nb\u{202e}\u{1b}[31m.rs")]}),
        &["Read a␍ ⏎ b‹U+202E›␛[31m.rs"],
    );
    check(json!({"blocks": [read("\u{7}")]}), &["Read ␇"]);
    for (url, line) in [
        (
            "HTTPS://u:p@Example.ORG:8080/x?k=1",
            "Fetched example.org:8080",
        ),
        ("docs.rs/serde#top", "Fetched docs.rs"),
        ("http://[::1]:3000\\@evil", "Fetched [::1]:3000"),
        ("https://user:pa/ss@example.org", "Fetched example.org"),
        ("file:///etc/passwd", "Fetched a page"),
    ] {
        check(
            json!({"blocks": [call("web_fetch", json!({"url": url}))]}),
            &[line],
        );
    }
    let family = "👩‍👩‍👧";
    check(
        json!({"blocks": [call("grep", json!({"pattern": family.repeat(25)}))]}),
        &[&format!("Searched for \"{}…\"", family.repeat(24))],
    );
}

#[test]
fn a_write_creates_or_edits_by_what_came_before() {
    let delete = patch("*** Delete File: a");
    check(
        json!({"blocks": [write("a"), text(), write("a")]}),
        &["Created a +2 −0", "Edited a"],
    );
    check(
        json!({"blocks": [delete, text(), write("a")], "active": true}),
        &["Deleted a", "Created a +2 −0"],
    );
    check(
        json!([{"blocks": [read("a"), delete]}, {"blocks": [write("a")]}]),
        &["Read a, deleted a", "Created a +2 −0"],
    );
    check(
        json!({"blocks": [read("a"), write("a")], "turnFiles": [{"path": "a", "op": "create"}]}),
        &["Read a, created a +2 −0"],
    );
    let moved = patch("*** Update File: a\n*** Move to: b\n-x");
    check(
        json!({"blocks": [read("a"), moved, text(), write("a")]}),
        &["Read a, edited b +0 −1", "Created a +2 −0"],
    );
    let created = tool(
        "write",
        json!({"path": "a", "content": "x"}),
        json!({"changes": [{"path": "/w/a", "op": "create"}]}),
    );
    check(
        json!({"blocks": [created], "active": true}),
        &["Created a +1 −0"],
    );
}

#[test]
fn turn_totals_stand_for_all_of_a_group_s_changes_to_a_path() {
    let totals = json!([{"path": "a", "op": "modify", "added": 5, "removed": 6}]);
    check(
        json!({"blocks": [edit("a", json!({})), write("a"), edit("b", json!({}))], "turnFiles": totals}),
        &["Edited 2 files +7 −7"],
    );
    let failed = edit("a", json!({"is_error": true}));
    check(
        json!({"blocks": [failed, text(), write("a")], "turnFiles": totals}),
        &["Tried to edit a · 1 failed", "Edited a +5 −6"],
    );
}

#[test]
fn huge_figures_saturate() {
    let many = edit(
        "a",
        json!({"result": "(99999999999999999999999 replacements)"}),
    );
    let most = format!("Edited a +{0} −{0}", u64::MAX);
    check(json!({"blocks": [many, many]}), &[&most]);
    check(
        json!({"blocks": [write("a")], "turnFiles": [{"path": "a", "op": "modify", "added": 1e30, "removed": u64::MAX}]}),
        &[&most],
    );
}

#[test]
fn estimates_are_marked() {
    let is_estimate = |block: Value| {
        Summarizer::new(Locale::En)
            .whole(&turn(&json!({"blocks": [block]})))
            .badge()
            .unwrap()
            .is_estimate
    };
    let numbered = |step: usize| {
        (0..2001)
            .map(|line| format!("{}\n", line * step + step))
            .collect::<String>()
    };
    assert!(is_estimate(write("a")));
    assert!(is_estimate(edit(
        "a",
        json!({"result": "(2 replacements)"})
    )));
    assert!(is_estimate(call(
        "edit",
        json!({"old_string": numbered(1), "new_string": numbered(2)})
    )));
    assert!(!is_estimate(edit(
        "a",
        json!({"result": "(1 replacement)"})
    )));
}

#[test]
fn exit_codes_fail_a_call_unless_a_search_found_nothing() {
    let exit = |command: &str, code: i64, result: &str| {
        tool(
            "bash",
            json!({"command": command}),
            json!({"exit_code": code, "result": result}),
        )
    };
    check(
        json!({"blocks": [exit("cd src && rg x", 1, ""), exit("cat a | grep x", 1, "\n")]}),
        &["Ran 2 commands"],
    );
    check(
        json!({"blocks": [exit("rg x", 2, ""), exit("rg x", 1, "denied"), exit("false", 1, "")]}),
        &["Ran 3 commands · 3 failed"],
    );
    check(
        json!({"status": "interrupted", "blocks": [exit("make", 0, "ok"), read("a")]}),
        &["Ran a command, tried to read a · 1 cancelled"],
    );
}

#[test]
fn a_patch_through_the_shell_is_a_change_only_if_it_is_all_that_runs() {
    let script = "apply_patch <<'X'\n*** Begin Patch\n*** Add File: n\n+x\n*** End Patch\nX";
    check(
        json!({"blocks": [call("bash", json!({"command": script}))]}),
        &["Created n +1 −0"],
    );
    check(
        json!({"blocks": [call("shell", json!({"command": ["pwsh", "-Command", script]}))]}),
        &["Created n +1 −0"],
    );
    check(
        json!({"blocks": [call("bash", json!({"command": format!("{script}\nmake")}))]}),
        &["Ran a command"],
    );
}

#[test]
fn a_patch_s_context_may_quote_a_marker() {
    check(
        json!({"blocks": [patch("*** Update File: a\n@@\n *** Add File: b\n+++x\n\n-y\n*** End of File\n  *** Add File: c\n+z")]}),
        &["Edited a, created c +2 −1"],
    );
    check(
        json!({"blocks": [call("apply_patch", json!("*** Begin Patch\n*** Add File: a\n+x"))]}),
        &["Edited a file"],
    );
}

#[test]
fn sub_agents_count_spawns_and_new_recipients() {
    let (spawn, message) = (call("task", json!({"name": "A"})), |to: &str| {
        call("send_message", json!({"to": to}))
    });
    check(
        json!({"blocks": [spawn, message("A"), message("B"), message("B"), call("wait_agent", json!({}))]}),
        &["Ran 2 sub-agents"],
    );
    check(
        json!({"blocks": [spawn, text(), read("a")], "spawnNames": ["X", "Y"]}),
        &["Ran sub-agent X", "Read a, ran sub-agent Y"],
    );
}

#[test]
fn a_call_that_still_runs_before_text_is_not_said_to_have_ended() {
    let running = tool("read", json!({"path": "a"}), json!({"tool_call_id": "c"}));
    check(
        json!({"blocks": [running, call("bash", json!({})), text()], "active": true, "runningIds": ["c"]}),
        &["Ran a command, reading a…"],
    );
}

#[test]
fn equal_base_names_take_parent_folders() {
    let paths = ["/w/a/x/mod.rs", "/w/b/x/mod.rs", "/w/c/mod.rs", "/w/lib.rs"];
    let calls = paths.map(|path| Call::new("read").with_arg("path", path));
    let label = |names| summarize(&calls, Options::new(Locale::En).with_names(names)).to_string();
    assert_eq!(
        label(4),
        "Read a/x/mod.rs, b/x/mod.rs, c/mod.rs, and lib.rs"
    );
    assert_eq!(label(3), "Read 4 files");
}

#[test]
fn a_narrow_line_gives_way_in_order() {
    let failed = tool("bash", json!({}), json!({"is_error": true}));
    let cancelled = tool("bash", json!({}), json!({"outcome": "cancelled"}));
    let blocks = [
        read("a.rs"),
        read("b.rs"),
        edit("a_very_long_component_name.tsx", json!({})),
        failed,
        cancelled,
    ];
    let summary = Summarizer::new(Options::new(Locale::En).with_names(2))
        .whole(&turn(&json!({"blocks": blocks})));
    let commands = "ran a command, tried to run a command";
    let tail = " · 1 failed · 1 cancelled +2 −1";
    for (width, fit, expected) in [
        (41, Fit::End, format!("Read a.rs…{tail}")),
        (32, Fit::End, format!("…{tail}")),
        (28, Fit::End, "1 failed · 1 cancelled +2 −1".to_owned()),
        (27, Fit::End, "R… · 1 failed · 1 cancelled".to_owned()),
        (21, Fit::End, "Read a.rs… · 1 failed".to_owned()),
        (7, Fit::End, "Read a…".to_owned()),
        (0, Fit::End, String::new()),
        (
            121,
            Fit::Smart,
            format!("Read 2 files, edited a_very_long_component_name.tsx, {commands}{tail}"),
        ),
        (
            108,
            Fit::Smart,
            format!("Read 2 files, edited a_very_l…name.tsx, {commands}{tail}"),
        ),
        (
            98,
            Fit::Smart,
            format!("Edited a_very…e.tsx, {commands}, +1 more{tail}"),
        ),
        (
            60,
            Fit::Smart,
            format!("Edited a_very…me.tsx, +3 more{tail}"),
        ),
    ] {
        assert_eq!(summary.fit(width, fit).as_str(), expected, "{width}");
    }
    let live = [
        Call::new("edit").with_arg("path", "a.rs"),
        Call::new("read").with_status(Status::Running),
    ];
    assert_eq!(
        summarize(&live, Locale::En).fit(25, Fit::Smart).as_str(),
        "Reading a file, +1 more…"
    );
}

#[test]
fn a_summary_is_data_first() {
    let calls = [
        Call::new("read").with_id("1").with_arg("path", "./a.rs"),
        Call::new("web_fetch")
            .with_id("2")
            .with_arg("url", "https://me:secret@example.org/x")
            .with_status(Status::Running),
        Call::new("read")
            .with_id("3")
            .with_arg("path", "a.rs")
            .with_status(Status::Failed),
    ];
    let summary = summarize(&calls, Locale::En);
    let phrases: Vec<_> = summary
        .phrases()
        .iter()
        .map(|p| (p.bucket(), p.tense(), p.count(), p.targets(), p.call_ids()))
        .collect();
    assert_eq!(
        phrases,
        [
            ("read", Tense::Past, 1, vec!["./a.rs"], vec!["1", "3"]),
            (
                "fetch",
                Tense::Progressive,
                1,
                vec!["example.org"],
                vec!["2"]
            )
        ]
    );
    let roles: Vec<_> = summary.line().spans().map(|span| span.role).collect();
    use Role::{Failed, Phrase, Separator, Target};
    assert_eq!(
        roles,
        [
            Phrase, Target, Separator, Phrase, Target, Phrase, Separator, Failed
        ]
    );
    assert!(summary.is_live());
    assert!(
        summary
            .line()
            .to_isolated_string()
            .starts_with("Read \u{2068}a.rs\u{2069}, ")
    );
    assert_eq!(summarize(&[], Locale::En).label(), "Execution");
}

#[test]
fn a_long_group_is_dropped_without_recursion() {
    let calls = vec![Call::new("bash").with_id("c"); 60_000];
    assert_eq!(summarize(&calls, Locale::En).label(), "Ran 60,000 commands");
}

#[test]
fn tools_can_be_named_at_run_time() {
    let language = Language::from(Locale::En)
        .with_tool("save", "write")
        .unwrap();
    let save = Call::new("Save")
        .with_arg("path", "a")
        .with_arg("content", "x");
    assert_eq!(summarize(&[save], &language).to_string(), "Created a +1 −0");
    assert!(language.with_tool("x", "no-such-bucket").is_none());
}

#[test]
fn a_faulty_turn_names_the_field() {
    let fault = |text: &str| Turn::from_json(text).unwrap_err().to_string();
    assert_eq!(fault("{}"), "a turn needs `blocks`, a list");
    assert_eq!(fault(r#"{"blocks": 5}"#), "`blocks` must be a list");
    assert_eq!(
        fault(r#"{"blocks": [{"type": "x"}, 5]}"#),
        "blocks[1]: expected an object"
    );
    assert_eq!(
        fault(r#"{"blocks": [{"type": "tool", "changes": [{}]}]}"#),
        "blocks[0]: changes[0]: a change needs a `path`"
    );
}
