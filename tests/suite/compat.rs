//! `tests/compat/` holds data as each release has it. Those files are never edited.

use toolfold::{Call, Language, Options, Phrasebook, ReadOnly, Status, Style, summarize};

use crate::{in_repo, lines};

pub fn version_1() -> Phrasebook {
    crate::phrasebook("tests/compat/v1/phrases")
}

#[test]
fn a_whole_locale_of_version_1_still_opens() {
    let polish = version_1().find("pl").unwrap();
    for (files, label) in [
        (1, "Odczytano 0.rs"),
        (2, "Odczytano 2 pliki"),
        (5, "Odczytano 5 plików"),
        (22, "Odczytano 22 pliki"),
    ] {
        let calls: Vec<_> = (0..files)
            .map(|file| Call::new("read").with_arg("path", format!("{file}.rs")))
            .collect();
        assert_eq!(summarize(&calls, &polish).label(), label);
    }
}

#[test]
fn buckets_of_version_1_still_mean_the_same() {
    let english: Language = version_1().find("en").unwrap();
    let save = Call::new("save_note")
        .with_arg("note", "a.md")
        .with_arg("body_text", "x\n");
    assert_eq!(
        summarize(&[save], &english).to_string(),
        "Created a.md +1 −0"
    );
    assert_eq!(
        english.read_only("bat -l rs a.rs"),
        Some(ReadOnly::Files(vec!["a.rs".into()]))
    );
    assert_eq!(english.read_only("bat --pager x a.rs"), None);
}

#[test]
fn a_native_transcript_of_version_1_still_reads_the_same() {
    let parsed =
        toolfold::read::parse(&std::fs::read(in_repo("tests/compat/v1/native.jsonl")).unwrap())
            .unwrap();
    assert_eq!(
        parsed
            .skipped
            .iter()
            .map(|problem| &problem.cause)
            .collect::<Vec<_>>(),
        ["a block of unknown type \"image\""]
    );
    let expected = [
        "Edited 2 files, ran a command · 1 failed +4 −2",
        "Ran sub-agent Tester, running a command…",
        "Tried to use split · 1 cancelled",
    ];
    assert_eq!(lines(&parsed.turns, toolfold::Locale::En), expected);
}

toolfold::grammar! { mod whole { phrases: "tests/compat/v1/whole-locale", locales: ["en", "lb"] } }

#[test]
fn a_folder_of_version_1_keeps_its_own_words_but_for_an_attempt_that_it_lacks() {
    let book = crate::phrasebook("tests/compat/v1/whole-locale");
    let calls = [
        Call::new("delete_file")
            .with_arg("path", "a")
            .with_status(Status::Cancelled),
        Call::new("bash").with_arg("command", "cargo build"),
        Call::new("lsp_rename"),
    ];
    let expected = [
        (
            whole::Locale::Lb,
            "Tried to delete a, einen Befehl ausgeführt, geprüft",
        ),
        (whole::Locale::En, "Tried to delete a, ran a build, probed"),
    ];
    for (locale, label) in expected {
        for language in [locale.into(), book.find(locale.tag()).unwrap()] {
            assert_eq!(
                summarize(&calls, Options::new(language).with_style(Style::Precise)).label(),
                label
            );
        }
    }
}

toolfold::grammar! { mod outside { phrases: "tests/compat/d0ddce6/whole-locale", locales: ["be"] } }

#[test]
fn a_whole_locale_of_d0ddce6_speaks_its_own_language_with_the_forms_that_it_has() {
    let book = crate::phrasebook("tests/compat/d0ddce6/whole-locale");
    let run = |command| {
        Call::new("bash")
            .with_arg("command", command)
            .with_status(Status::Succeeded)
    };
    let issue = Call::new("get_issue").with_arg("issue_number", "42");
    for (calls, label) in [
        (
            vec![run("rm a.txt"), run("mv *.c old"), issue.clone()],
            "Удалены файлы, перемещены файлы, просмотрены тикеты",
        ),
        (
            vec![issue.with_status(Status::Cancelled)],
            "Попытка просмотреть тикеты",
        ),
        (
            vec![run("git switch a"), run("git branch -D b")],
            "Выполнена работа с ветками, выполнена команда",
        ),
        (
            vec![run("git log"), Call::new("github.get_commit")],
            "Просмотрен репозиторий",
        ),
    ] {
        for language in [outside::Locale::Be.into(), book.find("be").unwrap()] {
            assert_eq!(language.name(), None);
            let options = Options::new(language).with_style(Style::Precise);
            assert_eq!(summarize(&calls, options).label(), label);
        }
    }
}

#[test]
fn the_data_of_release_d12d3fc_still_opens() {
    assert_release_opens("d12d3fc");
}

#[test]
fn the_data_of_release_d0ddce6_still_opens() {
    assert_release_opens("d0ddce6");
    crate::phrasebook("tests/compat/d0ddce6/examples/bullets/phrases");
}

fn assert_release_opens(release: &str) {
    let path = |name: &str| format!("tests/compat/{release}/{name}");
    let session = std::fs::read(in_repo(&path("examples/session.jsonl"))).unwrap();
    let parsed = toolfold::read::parse(&session).unwrap();
    let built_in = crate::phrasebook(&path("phrases"));
    assert_eq!(
        (built_in.languages().count(), parsed.skipped.len()),
        (31, 0)
    );
    assert_eq!(
        lines(&parsed.turns, built_in.find("de").unwrap())[2],
        "cart.rs bearbeitet, einen Befehl ausgeführt +2 −1"
    );
    for example in ["examples/issues", "examples/orders"] {
        let book = crate::phrasebook(&path(&format!("{example}/phrases")));
        let goldens = in_repo(&path(&format!("{example}/goldens")));
        let report =
            toolfold::goldens::test(goldens, book.languages(), toolfold::goldens::Mode::Check)
                .unwrap();
        assert!(report.passed(), "{report}");
    }
}
