//! The commands that print.

use std::fs;
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::process::{Child, Command, Stdio};

const EXAMPLE: &str = "examples/session.jsonl";

struct Ran {
    is_ok: bool,
    out: String,
    err: String,
}

fn spawn(args: &str, environment: &[(&str, &str)]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolfold"));
    command
        .args(shlex::split(args).unwrap())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .env_clear();
    command
        .envs([("LANG", "C"), ("TZ", "UTC")])
        .envs(environment.iter().copied());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run_with(args: &str, environment: &[(&str, &str)], input: &str) -> Ran {
    let mut child = spawn(args, environment);
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        is_ok: output.status.success(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(args: &str) -> Ran {
    run_with(args, &[], "")
}

fn reads(files: usize) -> String {
    let blocks: Vec<_> = (0..files).map(|file| serde_json::json!({"type": "tool", "tool": "read", "input": {"path": format!("{file}.rs")}})).collect();
    serde_json::json!({"blocks": blocks}).to_string()
}

#[test]
fn the_docs_show_what_the_commands_print() {
    for page in [
        "README.md",
        "docs/cli.md",
        "docs/export.md",
        "docs/your-tools.md",
    ] {
        let text = fs::read_to_string(format!("{}/../{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let sessions = text
            .split("```console\n")
            .skip(1)
            .map(|block| block.split("```").next().unwrap());
        let commands: Vec<_> = sessions
            .flat_map(|session| session.split("$ ").skip(1))
            .collect();
        assert!(!commands.is_empty());
        for (command, printed) in commands
            .iter()
            .map(|command| command.split_once('\n').unwrap())
        {
            let args = command
                .strip_prefix("toolfold ")
                .or(command.strip_prefix("cargo run --release -- "))
                .unwrap();
            assert_eq!(run(args).out, printed, "{page}: {command}");
        }
    }
}

#[test]
fn json_has_the_promised_fields_and_width_changes_only_the_line() {
    let ran = run(&format!("summary {EXAMPLE} --json --width 24"));
    let second = r#"{"turn":1,"label":"Created rounding.rs, ran a command","line":"Create… · 1 failed +7 −0","calls":2,"failed":1,"cancelled":0,"waiting":0,"allowed":0,"added":7,"removed":0,"estimate":false,"duration_ms":2900,"live":false,"phrases":[{"bucket":"create","tense":"past","count":1,"targets":["/shop/tests/rounding.rs"],"call_ids":["t9"]}"#;
    let line = ran.out.lines().nth(1).unwrap();
    assert!(line.starts_with(second), "{line}");
    assert!(
        ran.out
            .lines()
            .next()
            .unwrap()
            .contains(r#""added":null,"removed":null"#)
    );
}

#[test]
fn the_language_follows_the_flag_and_then_the_environment() {
    let label = |args, environment| run_with(args, environment, &reads(2));
    assert_eq!(
        label("summary", &[("LANG", "de_AT@euro")]).out,
        "2 Dateien gelesen\n"
    );
    assert_eq!(
        label(
            "summary",
            &[
                ("LANG", "de"),
                ("LC_MESSAGES", "fr"),
                ("LC_ALL", "zh_TW.UTF-8")
            ]
        )
        .out,
        "讀取了 2 個檔案\n"
    );
    assert_eq!(
        label("summary --lang es", &[("LC_ALL", "de")]).out,
        "Leyó 2 archivos\n"
    );
    assert_eq!(label("summary --lang en-XA", &[]).out, "Ŕééååđ 2 ƒîîļééš\n");
    let unknown = label("summary --lang tlh", &[]);
    assert!(
        unknown.is_ok
            && unknown.out == "Read 2 files\n"
            && unknown.err.contains("no locale matches `tlh`")
    );
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    assert!(!run(&format!("show {EXAMPLE}")).out.contains('\x1b'));
    assert!(
        run(&format!("summary {EXAMPLE} --color always"))
            .out
            .contains("\x1b[31m1 failed")
    );
}

#[test]
fn what_is_no_transcript_gets_one_message() {
    for (args, input, message) in [
        ("summary", "\n\nhello", "standard input: line 3: not JSON"),
        ("show", "", "standard input: line 1: the input is empty"),
        ("summary docs", "", "docs: this is a folder"),
        ("summary gone.jsonl", "", "gone.jsonl: "),
        (
            "summary --from acp",
            "{\"blocks\": []}",
            "not the format `acp`",
        ),
        (&format!("view {EXAMPLE}"), "", "needs a terminal"),
        ("phrases check src", "", "holds no phrases"),
    ] {
        let ran = run_with(args, &[], input);
        assert!(
            !ran.is_ok
                && ran.out.is_empty()
                && ran.err.lines().count() == 1
                && ran.err.contains(message),
            "{args}: {}",
            ran.err
        );
    }
}

#[test]
fn lines_are_printed_as_turns_end_and_a_closed_pipe_is_quiet() {
    let mut child = spawn("summary", &[]);
    let (mut input, mut output, mut line) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
        String::new(),
    );
    writeln!(input, "{}", reads(2)).unwrap();
    output.read_line(&mut line).unwrap();
    assert_eq!(line, "Read 2 files\n");
    drop(output);
    // Far more than the pipes hold, so a write fails if and only if it stops reading.
    let refusal = (0..100_000).find_map(|_| writeln!(input, "{}", reads(3)).err());
    assert_eq!(
        refusal.map(|error| error.kind()),
        Some(ErrorKind::BrokenPipe)
    );
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn a_rollback_keeps_the_calls_that_ran() {
    let event =
        |payload: &str| format!("{{\"type\": \"event_msg\", \"payload\": {{{payload}}}}}\n");
    let turn = |id: usize| {
        event(r#""type": "user_message", "message": "go""#)
            + &event(&format!(
                r#""type": "exec_command_end", "call_id": "{id}", "aggregated_output": "{}""#,
                "x".repeat(100_000)
            ))
    };
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(
        file,
        "{}{}",
        (0..4).map(turn).collect::<String>(),
        event(r#""type": "thread_rolled_back", "num_turns": 3"#)
    )
    .unwrap();
    assert_eq!(
        run(&format!("summary {:?}", file.path())).out,
        "Ran a command\n".repeat(4)
    );
}

#[test]
fn a_translator_goes_from_nothing_to_belarusian() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, file) = (folder.path(), folder.path().join("be/summary.ftl"));
    assert!(
        run(&format!("phrases new be --dir {dir:?}")).is_ok
            && run(&format!("phrases check {dir:?}")).is_ok
    );
    let translated = fs::read_to_string(&file)
        .unwrap()
        .replace(
            "[one] read { $count } files",
            "[one] прачытаны { $count } файл",
        )
        .replace("= read { $name }", "= прачытана { $name }")
        .replace(
            "[few] read { $count } files",
            "[few] прачытана { $count } файлы",
        )
        .replace(
            "[many] read { $count } files",
            "[many] прачытана { $count } файлаў",
        );
    fs::write(&file, &translated).unwrap();
    assert!(!run(&format!("phrases new be --dir {dir:?}")).is_ok);
    let summary = format!("summary --phrases {dir:?} --lang be");
    let input = [1, 2, 5, 22].map(reads).join("\n");
    assert_eq!(
        run_with(&summary, &[], &input).out,
        "Прачытана 0.rs\nПрачытана 2 файлы\nПрачытана 5 файлаў\nПрачытана 22 файлы\n"
    );
    assert!(
        run(&format!("locales --phrases {dir:?}"))
            .out
            .contains("\nbe\n")
    );
    let preview = run(&format!("phrases preview --phrases {dir:?} --lang en,be")).out;
    assert!(preview.lines().any(|row| {
        row.split_whitespace()
            .eq("read.past-count (5) read 5 files прачытана 5 файлаў".split(' '))
    }));

    fs::write(
        &file,
        translated.replace("[few] прачытана", "[fwe] прачытана"),
    )
    .unwrap();
    let line = translated
        .lines()
        .position(|line| line.contains("[few] прачытана"))
        .unwrap()
        + 1;
    for broken in [
        run(&format!("phrases check {dir:?}")),
        run_with(&summary, &[], &input),
    ] {
        assert!(
            !broken.is_ok
                && broken.out.is_empty()
                && broken.err.contains(&format!("be/summary.ftl:{line}:10")),
            "{}",
            broken.err
        );
    }
}

#[test]
fn a_list_of_tools_becomes_a_grammar_that_is_added_to_and_translated() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, list) = (
        folder.path().join("phrases"),
        folder.path().join("tools.json"),
    );
    let import = |tools: &str| {
        fs::write(&list, tools).unwrap();
        run(&format!("phrases import {list:?} --dir {dir:?}"))
    };
    let invoice = r#"{"name": "create_invoice", "inputSchema": {"properties": {"api_key": {"type": "string"}, "title": {"type": "string"}}, "required": ["api_key", "title"]}}"#;
    assert!(
        import(&format!(
            "\u{feff}{{\"tools\": [{invoice}, {{\"name\": \"read_file\"}}]}}"
        ))
        .out
        .contains("1 of 2")
    );
    let read = |name: &str| fs::read_to_string(dir.join(name)).unwrap();
    let edited = read("en/summary.ftl").replace("creating invoice", "billing");
    fs::write(dir.join("en/summary.ftl"), &edited).unwrap();
    let before = read("buckets.yaml");

    assert!(
        import(&format!(
            r#"[{invoice}, {{"type": "function", "function": {{"name": "ledgerSync"}}}}]"#
        ))
        .is_ok
    );
    assert!(
        read("buckets.yaml").starts_with(&before) && read("en/summary.ftl").starts_with(&edited)
    );
    let calls = r#"{"blocks": [{"type": "tool", "tool": "shop.create_invoice", "input": {"title": "ACME"}}, {"type": "tool", "tool": "ledgerSync"}]}"#;
    assert_eq!(
        run_with(&format!("summary --phrases {dir:?}"), &[], calls).out,
        "Created invoice ACME, used ledgerSync\n"
    );
    let tested = run(&format!(
        "phrases test {:?} --phrases {dir:?}",
        folder.path().join("goldens")
    ));
    assert_eq!(
        (
            tested.out.matches("actual:").count(),
            tested.out.contains("Billing A1…")
        ),
        (1, true),
        "{}",
        tested.out
    );
    assert!(import("[{]").err.contains("tools.json: this is not JSON"));

    assert!(run(&format!("phrases new de --dir {dir:?}")).is_ok);
    assert!(
        read("de/summary.ftl").contains("create-invoice =")
            && !read("de/summary.ftl").contains("\nread =")
    );
    assert_eq!(
        run_with(&format!("summary --phrases {dir:?} --lang de"), &[], calls).out,
        "shop.create_invoice und ledgerSync verwendet\n"
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sl/summary.ftl");
    let text = "read =\n    .past-single = prebral { $name }\n";
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" phrases sync \"$1\"";
    let mut sync = std::process::Command::new("sh");
    let output = sync
        .args(["-c", script, env!("CARGO_BIN_EXE_toolfold")])
        .arg(folder.path())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("too large") && !output.status.success()
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_locale_is_kept_up_with_sync_and_status() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path();
    fs::create_dir(dir.join("sl_SI")).unwrap();
    fs::write(dir.join("sl_SI/summary.ftl"), "line-empty = izvedba \n").unwrap();
    let phrases = |command: &str| run(&format!("phrases {command} {dir:?}"));
    assert!(!phrases("check").is_ok);
    assert!(phrases("status").out.ends_with(" missing\n"));
    assert!(phrases("sync").out.contains("added, to translate"));
    assert!(phrases("check").is_ok && !phrases("check --strict").is_ok);
    assert!(phrases("status").out.ends_with(" still in English\n"));
    assert_eq!(phrases("sync").out, "no locale lacks anything\n");
    assert!(!run(&format!("phrases new sl-si --dir {dir:?}")).is_ok);
}

#[cfg(unix)]
#[test]
fn a_phrase_file_that_would_never_end_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("buckets.yaml");
    assert!(Command::new("mkfifo").arg(fifo).status().unwrap().success());
    let refusal = run(&format!("phrases check {:?}", folder.path())).err;
    assert!(
        refusal.contains("buckets.yaml: this is not a regular file"),
        "{refusal}"
    );
}

#[test]
fn language_comes_first_unless_the_locale_is_c() {
    let summary = |lang| {
        run_with(
            "summary",
            &[("LANGUAGE", "xx:sv:de"), ("LANG", lang)],
            &reads(2),
        )
        .out
    };
    assert_eq!(summary("de_DE.UTF-8"), "Läste 2 filer\n");
    assert_eq!(summary("C"), "Read 2 files\n");
}

#[test]
fn show_can_isolate_names() {
    let rows = run_with("show --lang he --isolate --no-merge", &[], &reads(1)).out;
    assert!(rows.contains("\u{2068}0.rs\u{2069}"), "{rows}");
}

#[test]
fn every_template_passes_the_check_as_written() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path();
    for tag in [
        "cy", "lt", "lv", "vi", "is", "br", "kw", "ar", "en-GB", "sr_latn", "zh-TW",
    ] {
        assert!(
            run(&format!("phrases new {tag} --dir {dir:?}")).is_ok,
            "{tag}"
        );
    }
    let checked = run(&format!("phrases check {dir:?}"));
    let faults = checked
        .err
        .lines()
        .filter(|line| line.starts_with("warning") || line.starts_with("error"));
    assert!(
        checked.is_ok
            && faults
                .clone()
                .all(|fault| fault.contains("still in English")),
        "{}",
        checked.err
    );
    assert!(faults.count() > 0 && !run(&format!("phrases check {dir:?} --strict")).is_ok);
    assert!(
        run(&format!("phrases new common --dir {dir:?}"))
            .err
            .contains("no language tag")
    );
}

#[test]
fn every_command_has_an_example_and_completions() {
    for command in [
        "",
        "summary",
        "show",
        "view",
        "locales",
        "completions",
        "phrases",
        "phrases new",
        "phrases check",
        "phrases preview",
    ] {
        assert!(
            run(&format!("{command} --help")).out.contains("\nExample"),
            "{command}"
        );
    }
    assert!(run("completions zsh").out.contains("--no-merge"));
}

#[test]
fn cards_are_json_and_every_command_that_folds_takes_a_style() {
    let cards = run(&format!("show {EXAMPLE} --json --style precise")).out;
    let first: serde_json::Value = serde_json::from_str(cards.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["turn"], &first["kind"]),
        (&1.into(), &"prompt".into())
    );
    assert!(
        run(&format!("summary {EXAMPLE} --style precise --time"))
            .out
            .contains("Edited cart.rs, ran tests · ")
    );
}

#[test]
fn goldens_are_written_checked_and_told_what_they_miss() {
    let folder = tempfile::tempdir().unwrap();
    let golden = folder.path().join("a.yaml");
    std::fs::write(
        folder.path().join("a.json"),
        r#"{"blocks": [{"type": "tool", "tool": "get_order"}]}"#,
    )
    .unwrap();
    std::fs::write(
        &golden,
        "# Kept\ntext:\n  en: Wrong\nfile: a.json\nlocales: [en]\n",
    )
    .unwrap();
    let command = format!(
        "phrases test {} --phrases examples/orders/phrases",
        folder.path().display()
    );
    let out = run(&command).out;
    assert!(
        out.contains("a.yaml, in en")
            && out.contains("expected: Wrong")
            && out.contains("actual:   Looked up an order"),
        "{out}"
    );
    run(&format!("{command} --update"));
    assert_eq!(
        std::fs::read_to_string(&golden).unwrap(),
        "# Kept\ntext:\n  en: |2\n    Looked up an order\nfile: a.json\nlocales: [en]\n"
    );
    let out = run(&command).out;
    assert!(
        out.contains("no golden reaches: search.past-single, orders.past-single")
            && out.contains("0 differences"),
        "{out}"
    );
}

#[test]
fn the_built_in_folder_passes_the_check_that_a_translator_runs_on_it() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../phrases");
    let checked = run(&format!("phrases check --strict {folder:?}"));
    assert!(checked.is_ok, "{}", checked.err);
}

#[test]
fn serve_answers_each_line_at_once_and_outlives_a_bad_one() {
    let mut child = spawn("serve --lang de", &[]);
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
    );
    let mut ask = |message: &[u8]| {
        input.write_all(&[message, b"\r\n"].concat()).unwrap();
        let mut answer = String::new();
        output.read_line(&mut answer).unwrap();
        serde_json::from_str::<serde_json::Value>(&answer).unwrap()
    };
    assert!(ask(b"\xff{")["error"].is_string());
    let answer = ask(br#"{"events": [{"type": "call_finished", "id": "1", "tool": "Read", "input": {"path": "a.rs"}}]}"#);
    assert_eq!(answer["line"]["text"], "a.rs gelesen");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_export_refuses_flags_that_it_would_ignore_and_prints_nothing_of_refused_input() {
    for flags in [
        "--format html --max-bytes 900",
        "--format markdown --width 9",
        "--max-bytes 900",
    ] {
        let ran = run(&format!("show {EXAMPLE} {flags}"));
        assert!(
            !ran.is_ok && ran.err.contains("only for --format"),
            "{}",
            ran.err
        );
    }
    let ran = run_with(
        "show --format html",
        &[],
        &format!("{}\n{}", reads(1), "[".repeat(300)),
    );
    assert_eq!((ran.is_ok, ran.out.as_str()), (false, ""));
    let ran = run(&format!("show {EXAMPLE} --format markdown --max-bytes 900"));
    assert!(
        ran.out.len() <= 900 && ran.out.contains("Some details were left out"),
        "{}",
        ran.out
    );
}
