//! Attempts, approvals, the precise style, durations and secrets.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use toolfold::terminal::{Mode, View};
use toolfold::{
    Call, Event, Fit, Locale, Options, Status, Style, Summary, Transcript, Turn, summarize,
};

use crate::{lines, tool, turn};

fn precise() -> Options {
    Options::new(Locale::En).with_style(Style::Precise)
}

fn bash(command: &str) -> Call<'_> {
    Call::new("bash").with_arg("command", command)
}

#[test]
fn the_precise_style_says_what_each_member_did() {
    for (command, label) in [
        ("head -n 3 src/a.rs && cat ./src/a.rs", "Read a.rs"),
        (
            "grep -rnA 3 --include '*.rs' tide . | sort",
            "Searched for \"tide\"",
        ),
        ("rg -e tide -e ebb", "Ran a search"),
        ("rg --files src", "Ran a search"),
        ("find . -name '*.md'", "Searched for \"*.md\""),
        ("pwd; ls a b", "Listed 2 folders"),
        ("(cd web && pnpm --filter ui run test:unit)", "Ran tests"),
        (
            "env -u X timeout 60s .venv/bin/python3.12 -m pytest $FILE",
            "Ran tests",
        ),
        ("cargo +nightly test; cargo test --doc", "Ran tests"),
        (
            "./gradlew :app:x; ./mvnw -q test",
            "Ran a command, ran tests",
        ),
        ("make -j 8 CC=clang", "Ran a build"),
        ("make deploy", "Ran a command"),
        ("npx -y tsc@5 --noEmit", "Ran checks"),
        ("npx eslint . --fix", "Ran a command"),
        ("uv pip install -r r.txt", "Installed packages"),
        (
            "git add . && git -C x commit -m \"$(cat <<'E'\nIt's ); done\nE\n)\"",
            "Committed changes",
        ),
        ("git add .", "Ran a command"),
        ("git push --dry-run", "Ran a command"),
        ("cargo test > log", "Ran a command"),
        ("cargo test | tee log", "Ran a command"),
        (
            "python3 - <<E\ncat a\nE\nls",
            "Ran a command, listed a folder",
        ),
        ("echo $(rm a)", "Ran a command"),
        ("cat 'a", "Ran a command"),
    ] {
        assert_eq!(
            summarize(&[bash(command)], precise()).label(),
            label,
            "{command}"
        );
    }
}

#[test]
fn a_write_is_never_worded_as_a_read() {
    for command in [
        "(cat a; cat b) > c",
        "{ ls; cat a; } > c",
        "for f in a; do\ncat a\ndone > c",
        "cat a | tee b",
        "cat a |\n tee b",
        "sed -n -e 1p -e 'w b' a",
        "git diff --output=x",
        "cat $(rm a)",
        "bash -c 'cat a' > b",
    ] {
        assert_eq!(
            summarize(&[bash(command)], precise()).label(),
            "Ran a command",
            "{command}"
        );
    }
    let foreign = Call::new("powershell").with_arg("command", "cat a");
    assert_eq!(summarize(&[foreign], precise()).label(), "Ran a command");
}

#[test]
fn the_classic_style_counts_a_failed_change_only_beside_one_that_worked() {
    let edit = |path, status| Call::new("edit").with_arg("path", path).with_status(status);
    let mut calls = vec![edit("a", Status::Failed), edit("b", Status::Cancelled)];
    assert_eq!(
        summarize(&calls, Locale::En).label(),
        "Tried to edit 2 files"
    );
    calls.push(edit("c", Status::Running));
    assert_eq!(
        summarize(&calls, Locale::En).label(),
        "Tried to edit b, editing c…"
    );
    calls[2] = edit("c", Status::Succeeded);
    assert_eq!(
        summarize(&calls, Locale::En).label(),
        "Edited 2 files, tried to edit b"
    );
    assert_eq!(
        summarize(&calls, precise()).label(),
        "Tried to edit 2 files, edited c"
    );
}

#[test]
fn a_waiting_call_is_in_no_phrase_and_its_note_goes_last() {
    let calls = [
        bash("x").with_status(Status::Failed),
        bash("y").with_status(Status::Waiting),
    ];
    let summary = summarize(&calls, Locale::En);
    assert_eq!((summary.calls(), summary.waiting()), (2, 1));
    assert_eq!(
        summary.to_string(),
        "Ran a command · 1 awaiting approval · 1 failed"
    );
    assert_eq!(
        summary.fit(26, Fit::End).as_str(),
        "Ran… · 1 awaiting approval"
    );
}

#[test]
fn waiting_lasts_until_the_turn_has_a_status_even_through_json() {
    let waiting = |more: Value| {
        let mut native = json!({"blocks": [tool("delete_file", json!({"path": "a"}), json!({"outcome": "waiting"}))]});
        native
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().cloned().unwrap());
        lines(
            &[Turn::from_json(&turn(&native).to_json()).unwrap()],
            Locale::En,
        )
    };
    assert_eq!(waiting(json!({})), ["Waiting for approval"]);
    assert_eq!(waiting(json!({"active": true})), ["Waiting for approval"]);
    assert_eq!(
        waiting(json!({"status": "done"})),
        ["Tried to delete a · 1 cancelled"]
    );
}

#[test]
fn a_wait_is_no_part_of_a_call_s_time_and_late_events_don_t_undo_an_approval() {
    let mut transcript = Transcript::new(Options::new(Locale::En).with_time());
    let call = || bash("make").with_id("c");
    let mut line_after = |event: Event, second| {
        let key = transcript
            .apply(event.at(UNIX_EPOCH + Duration::from_secs(second)))
            .unwrap();
        transcript.summary(key).unwrap().to_string()
    };
    assert_eq!(
        line_after(Event::call_started(call()), 1),
        "Running a command…"
    );
    assert_eq!(
        line_after(Event::call_waiting(call()), 2),
        "Waiting for approval"
    );
    assert_eq!(
        line_after(Event::call_approved("c"), 60),
        "Running a command…"
    );
    assert_eq!(
        line_after(Event::call_waiting(call()), 2),
        "Running a command…"
    );
    assert_eq!(
        line_after(Event::call_started(call()), 1),
        "Running a command…"
    );
    assert_eq!(
        line_after(Event::call_finished(call()), 63),
        "Ran a command · 3s"
    );
}

#[test]
fn calls_that_overlap_take_from_the_first_start_to_the_last_end() {
    let timed = |start: Option<u64>, seconds| {
        let mut call = bash("x");
        call.started_at = start.map(|start| UNIX_EPOCH + Duration::from_secs(start));
        call.duration = Some(Duration::from_secs(seconds));
        call
    };
    let seconds = |summary: Summary| summary.duration().map(|time| time.as_secs());
    assert_eq!(
        seconds(summarize(
            &[timed(Some(10), 9), timed(Some(12), 1)],
            Locale::En
        )),
        Some(9)
    );
    assert_eq!(
        seconds(summarize(&[timed(None, 9), timed(None, 1)], Locale::En)),
        Some(10)
    );
    assert_eq!(seconds(summarize(&[bash("x")], Locale::En)), None);
}

#[test]
fn exit_one_is_an_answer_only_from_a_command_that_only_asks() {
    let failed = |command, code| {
        summarize(
            &[bash(command).with_output("x").with_exit_code(code)],
            Locale::En,
        )
        .failed()
    };
    for command in [
        "diff a b",
        "cat a | cmp - b",
        "cd x && [ -f a ]",
        "test -d a",
        "git grep x",
    ] {
        assert_eq!(
            (failed(command, 1), failed(command, 2)),
            (0, 1),
            "{command}"
        );
    }
    assert_eq!(
        [failed("make && diff a b", 1), failed("diff a b; cat c", 1)],
        [1, 1]
    );
}

#[test]
fn a_replacement_count_is_the_result_s_own() {
    let added = |new: &'static str, result: &'static str| {
        let edit = Call::new("edit")
            .with_arg("old_string", "a")
            .with_arg("new_string", new)
            .with_output(result);
        summarize(&[edit], Locale::En).badge().unwrap().added
    };
    assert_eq!(added("b", "Edited f (3 replacements)\nb"), 3);
    assert_eq!(added("b", "Updated:\n 1 (40 replacements)"), 1);
    assert_eq!(
        added("(40 replacements)", "Now reads: (40 replacements)"),
        1
    );
}

#[test]
fn no_password_is_shown_anywhere_and_no_query_in_the_line() {
    for url in [
        "https://kim:SECRET@h.example/a?k=QUERY",
        "https://kim:SE/CRET@h.example/a?QUERY",
        "https:/kim:SECRET@h.example&k=QUERY",
        "postgres://:SECRET@h.example?k=QUERY",
        "https://kim@x.example:SECRET@h.example#k=QUERY",
    ] {
        let calls = [
            ("web_fetch", "url"),
            ("pdf", "path"),
            ("grep", "pattern"),
            ("task", "name"),
            ("x", "y"),
            ("bash", "command"),
        ];
        let calls = calls.map(|(tool, key)| {
            Call::new(tool)
                .with_arg(key, url)
                .with_output(format!("see {url}"))
        });
        let data = json!(summarize(&calls, precise())).to_string();
        assert!(!data.contains("CRET") && !data.contains("QUERY"), "{data}");
        let mut view = View::new(Locale::En);
        view.push_turn(Turn::new(calls));
        view.set_mode(Mode::Detail);
        let rows: String = view.rows(200).iter().map(|row| row.line.as_str()).collect();
        assert!(
            !rows.contains("CRET")
                && !json!(view.transcript().cards(0))
                    .to_string()
                    .contains("CRET"),
            "{rows}"
        );
    }
    for harmless in [
        "http://localhost:4873/@scope/pkg",
        "https://h.example:8080/?to=a@b.example",
        "git@h.example:a/b",
    ] {
        assert_eq!(toolfold::sanitize(harmless), harmless);
    }
}

#[test]
fn a_language_server_s_changes_are_no_searches() {
    let calls = ["lsp_hover", "lsp_rename", "LspFormatDocument"].map(Call::new);
    assert_eq!(
        summarize(&calls, Locale::En).label(),
        "Ran a search, used lsp_rename and LspFormatDocument"
    );
}
