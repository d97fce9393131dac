//! Folders as translators and their platforms write them, and keeping those up to date.

use std::time::Duration;

use toolfold::__private::{built_in_folder, preview};
use toolfold::{Call, Language, Locale, Options, Phrasebook, Status, summarize};
use toolfold_compiler::{Folder, Grammar, Severity, compile, compile_for, upkeep};

toolfold::grammar! { mod tracker { phrases: "tests/grammars/tracker", locales: ["sl"] } }

type Files<'a> = &'a [(&'a str, &'a str)];

fn checked(files: Files<'_>) -> (Grammar, Folder) {
    let folder = Folder::new("d", files.iter().copied());
    let grammar = compile_for(&built_in_folder(), Some(&folder), &["en"]).unwrap();
    (grammar, folder)
}

/// Each diagnostic of this severity, after its line.
fn said(files: Files<'_>, severity: Severity) -> Vec<String> {
    let mut diagnostics = checked(files).0.diagnostics;
    diagnostics.retain(|fault| fault.severity == severity);
    let describe = |fault: &toolfold_compiler::Diagnostic| {
        format!("{}: {}; {}", fault.line, fault.message, fault.help)
    };
    diagnostics.iter().map(describe).collect()
}

fn label(files: Files<'_>, wish: &str, tool: &str, calls: usize) -> String {
    let book = Phrasebook::extended("d", files.iter().copied()).unwrap();
    summarize(&vec![Call::new(tool); calls], book.find(wish).unwrap()).to_string()
}

#[test]
fn doubtful_phrases_are_warnings_that_a_strict_build_refuses() {
    for (path, text, start) in [
        (
            "ru/a.ftl",
            "read =\n .past-count = прочитано { $count } файлов",
            "2: `read.past-count` has one wording",
        ),
        (
            "fr/a.ftl",
            "call-read-lines = { $count ->\n [one] Une ligne\n *[other] { $count } lignes\n}",
            "2: this variant of `call-read-lines` hides",
        ),
        (
            "de/a.ftl",
            "browser =\n .past-count = { \"\" }",
            "2: `browser.past-count` can be empty",
        ),
        (
            "de/a.ftl",
            "line-separator = , \n",
            "1: Fluent drops the space",
        ),
        (
            "de/a.ftl",
            "read =\n .past-count = { $count ->\n [one] eine Datei gelesen\n *[other] read { $count } files\n }",
            "4: this variant of `read.past-count` is still in English",
        ),
        (
            "es/a.ftl",
            "delete =\n .past-single = borró { $name }\n .attempt-single = borró { $name }",
            "3: `delete.attempt-single` reads as the past form",
        ),
        (
            "es/a.ftl",
            "todo =\n .progressive-count = actualizando...",
            "2: `todo.progressive-count` ends in `...`",
        ),
        (
            "ja/a.ftl",
            "line-thinking = 考え中。",
            "1: `line-thinking` ends in `。`",
        ),
        (
            "fr/a.ftl",
            "line-separator = \", \"",
            "1: these quotation marks would be shown",
        ),
        (
            "de/a.ftl",
            "duration-hours = { $hours }h { $minutes }m",
            "1: `de` has entries that are empty or still in English",
        ),
    ] {
        let warnings = said(&[(path, text)], Severity::Warning);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(start),
            "{warnings:?}"
        );
        let (mut grammar, _) = checked(&[(path, text)]);
        assert_eq!(grammar.errors().count(), 0);
        grammar.make_strict();
        assert_eq!(grammar.errors().count(), 1);
    }
}

#[test]
fn phrases_that_are_right_as_they_are_get_no_warning() {
    for (path, text) in [
        (
            "ru/a.ftl",
            "# (invariant)\nread =\n .past-count = файлов: { $count }",
        ),
        (
            "tr/a.ftl",
            "### (invariant)\n\nread =\n .past-count = { $count } dosya",
        ),
        ("ja/a.ftl", "read =\n .past-count = { $count } 件"),
        ("ru/a.ftl", "line-more = +{ $count }"),
        (
            "de/a.ftl",
            "call-read-lines = { $count ->\n [one] Eine Zeile\n *[other] { $count } Zeilen\n}",
        ),
        (
            "fr/a.ftl",
            "call-read-lines = { $count ->\n [0] Rien\n [one] Une ligne\n *[other] { $count } lignes\n}",
        ),
        ("th/a.ftl", "line-separator = { \" \" }"),
        (
            "ru/a.ftl",
            "# (invariant)\nread =\n .past-count = файлов: { $count } шт{ \".\" }",
        ),
    ] {
        assert_eq!(checked(&[(path, text)]).0.diagnostics, [], "{text}");
    }
}

#[test]
fn a_syntax_error_names_its_real_cause() {
    for (text, cause) in [
        (
            "read =\n .past-single = { $náme } gelesen",
            "U+00E1; write `$name`",
        ),
        (
            "read =\n .past-single = { $имя }",
            "this message has `$count`, `$name`",
        ),
        (
            "read =\n .past-single = { \u{200f}$name }",
            "invisible character U+200F",
        ),
        (
            "read =\n \u{200f}.past-single = { $name }",
            "invisible character U+200F",
        ),
        (
            "read =\n\u{a0}.past-single = { $name }",
            "invisible character U+00A0",
        ),
        ("line-empty ＝ Ablauf", "U+FF1D, which only looks like `=`"),
        (
            "file-created = ｛ $path } erstellt",
            "U+FF5B, which only looks like `{`",
        ),
        ("line-separator = { “, ” }", "U+201C"),
        (
            "line-more = { $count ->\n [один] a\n *[other] b\n}",
            "U+043E",
        ),
    ] {
        let errors = said(&[("de/a.ftl", text)], Severity::Error);
        assert!(
            errors.len() == 1 && errors[0].contains(cause),
            "{text}: {errors:?}"
        );
    }
}

#[test]
fn a_folder_is_chosen_however_a_platform_names_it() {
    const MINE: &str = "todo =\n .past-count = MINE";
    for (folder, wish) in [
        ("pt_BR", "pt-BR"),
        ("pt-br", "pt_BR.UTF-8"),
        ("zh_Hans", "zh-Hans"),
        ("zh-Hans", "zh_CN"),
        ("en-GB", "en-AU"),
        ("iw", "he"),
        ("pt", "pt-PT"),
    ] {
        let files = [
            (&*format!("{folder}/a.ftl"), MINE),
            ("crowdin.yml", "files: []"),
        ];
        assert_eq!(label(&files, wish, "todo_write", 1), "MINE", "{folder}");
    }
    assert_eq!(
        label(&[("zh-Hans/a.ftl", MINE)], "zh", "bash", 1),
        "运行了 1 条命令"
    );
    assert_eq!(
        label(&[("en-GB/a.ftl", MINE)], "en-US", "todo_write", 1),
        "Updated todos"
    );
    assert_eq!(Locale::find("pt-AO"), Some(Locale::PtPt));
}

#[test]
fn under_partial_what_nobody_has_translated_falls_back() {
    let english = "command =\n .past-count = { $count ->\n  [one] ran a command\n *[other] ran { $count } commands\n }";
    let files = [
        ("buckets.yaml", "partial: all"),
        ("ru/a.ftl", english),
        ("sl/a.ftl", english),
        (
            "sl/b.ftl",
            "gone = Odšlo\ntodo =\n .past-count = { \"\" }\n .old-form = x",
        ),
        (
            "sl/c.ftl",
            "delete =\n .past-count = { \"\" }\n .attempt-single = poskus: { $name }",
        ),
        ("lt/a.ftl", "\n"),
    ];
    assert_eq!(label(&files, "ru", "bash", 2), "Выполнено 2 команды");
    assert_eq!(label(&files, "sl", "bash", 2), "Ran 2 commands");
    assert_eq!(label(&files, "sl", "todo_write", 1), "Updated todos");
    assert_eq!(label(&files, "lt", "bash", 1), "Ran a command");
    let (obsolete, progress) = (
        said(&files, Severity::Warning),
        said(&files, Severity::Progress),
    );
    assert!(
        obsolete.len() == 2 && obsolete[0].contains("`gone`"),
        "{obsolete:?}"
    );
    for part in [
        "this file is empty",
        "`ru` has entries that are empty or still in English",
    ] {
        assert!(
            progress.iter().any(|line| line.contains(part)),
            "{progress:?}"
        );
    }
}

#[test]
fn sync_adds_what_is_missing_and_keeps_every_byte() {
    let english = "pack =\n .past-count = { $count ->\n  [one] packed a box\n *[other] packed { $count } boxes\n }\n .progressive-count = packing\nship =\n .past-count = shipped\n .progressive-count = shipping";
    let before =
        "\u{feff}pack =\r\n  .progressive-count = pakowanie\r\n\r\n# Mine.\r\nline-empty = nic";
    let mut files = vec![
        (
            "buckets.yaml",
            "buckets:\n  pack: { tools: [pack] }\n  ship: { tools: [ship], count: none }",
        ),
        ("en/shop.ftl", english),
        ("pl/shop.ftl", before),
        ("pl_PL/shop.ftl", ""),
    ];
    let (grammar, folder) = checked(&files);
    let status = upkeep::status(&grammar, &folder).unwrap();
    assert!(
        status.starts_with("pl     40%  2 of 5 translated, 3 missing\n"),
        "{status}"
    );
    let synced = upkeep::sync(&grammar, &folder).unwrap().files;
    assert_eq!(
        Vec::from_iter(synced.keys()),
        ["english.lock", "pl/shop.ftl"]
    );
    let after = &synced["pl/shop.ftl"];
    let added = "\n    .past-count = { $count ->\n        [one] packed a box\n        [few] packed { $count } boxes\n       *[many] packed { $count } boxes\n    }";
    let appended = "\n\nship =\n    .past-count = shipped\n    .progressive-count = shipping\n";
    let [added, appended] = [added, appended].map(|text| text.replace('\n', "\r\n"));
    assert_eq!(
        *after,
        before.replace("pakowanie", &format!("pakowanie{added}")) + &appended
    );

    files[2].1 = after;
    files.push(("english.lock", &synced["english.lock"]));
    let (grammar, folder) = checked(&files);
    assert_eq!(grammar.errors().count(), 0);
    assert!(upkeep::sync(&grammar, &folder).unwrap().files.is_empty());
    assert!(
        upkeep::status(&grammar, &folder)
            .unwrap()
            .contains("2 of 5 translated, 3 still in English\n")
    );

    files[2].1 = "pack =\n .past-count = { $count";
    let (grammar, folder) = checked(&files);
    assert!(upkeep::sync(&grammar, &folder).is_err_and(|cause| cause.contains("pl/shop.ftl:2")));
}

const FINNISH_PAST: &str = "delete =\n .past-single = poisti tiedoston { $name }\n .past-count = { $count ->\n [one] poisti tiedoston\n *[other] poisti { $count } tiedostoa\n }\n";
const FINNISH_TOOLS: &str = "other =\n .attempt-single = yritti käyttää työkalua { $name }\n";

#[test]
fn a_missing_attempt_never_reads_as_done_and_the_preview_shows_what_it_reads_as() {
    let copied = format!("{FINNISH_PAST} .attempt-single = poisti tiedoston {{ $name }}");
    for (locale, text, line, previewed) in [
        (
            "fi",
            FINNISH_PAST,
            "Tried to delete prod.db",
            "tried to delete ‹name›",
        ),
        (
            "fi",
            &copied,
            "Tried to delete prod.db",
            "tried to delete ‹name›",
        ),
        (
            "fi",
            &format!("{FINNISH_PAST}{FINNISH_TOOLS}"),
            "Yritti käyttää työkalua delete_file",
            "yritti käyttää työkalua ‹tool›",
        ),
        (
            "en",
            "delete =\n .past-single = binned { $name }",
            "Tried to delete prod.db",
            "tried to delete ‹name›",
        ),
    ] {
        let files = [
            ("buckets.yaml", "partial: all"),
            (&format!("{locale}/a.ftl"), text),
        ];
        let book = Phrasebook::extended("d", files).unwrap();
        let language = book.find(locale).unwrap();
        let refused = Call::new("delete_file")
            .with_arg("path", "prod.db")
            .with_status(Status::Cancelled);
        assert_eq!(summarize(&[refused], &language).label(), line);
        let rows = preview(&book, &[language]);
        let row = rows
            .iter()
            .find(|(name, _)| name == "delete.attempt-single");
        assert_eq!(row.unwrap().1, [previewed]);
    }
}

#[test]
fn what_is_left_is_a_short_list_for_each_area() {
    let text = format!(
        "{FINNISH_PAST} .past-list = poisti tiedostot {{ $name }}\n .attempt-single = yritti poistaa {{ $name }}"
    );
    let left = said(
        &[("buckets.yaml", "partial: all"), ("fi/a.ftl", &text)],
        Severity::Progress,
    )
    .join("\n");
    for part in [
        "\n  the default line: `command`, `create`, ",
        "\n  the precise style: `shell-test`, ",
        "\n  the workplace words: `issue-read`, ",
        "\n  the terminal view: `call-running`, ",
        "`fi` lacks `delete.attempt-list`",
    ] {
        assert!(left.contains(part), "{part} in {left}");
    }
    assert!(left.lines().all(|line| line.len() < 160), "{left}");
}

#[test]
fn a_syntax_error_causes_no_error_in_another_locale() {
    let german = "pack =\n .past-single = { $name } gepackt\n .past-count = gepackt\n .progressive-single = packt { $name }\n .progressive-count = packt";
    for (path, broken) in [
        (
            "en/a.ftl",
            "pack =\n .past-single = packed { $name }\n .past-count = packed { $count\n .progressive-single = packing { $name }",
        ),
        ("en/a.ftl", "pack\n .past-single = packed { $name }"),
    ] {
        let files = [
            (
                "buckets.yaml",
                "buckets:\n  pack: { tools: [pack], count: none, target: { from: [box] } }",
            ),
            (path, broken),
            ("de/a.ftl", german),
        ];
        let (grammar, _) = checked(&files);
        let paths: Vec<_> = grammar
            .diagnostics
            .iter()
            .map(|fault| &fault.path)
            .collect();
        assert_eq!(paths, ["d/en/a.ftl"], "{broken}");
    }
}

#[test]
fn only_locales_that_the_application_chose_are_said_to_read_in_english() {
    let files = [
        (
            "buckets.yaml",
            "buckets:\n  pack: { tools: [pack], count: none }",
        ),
        (
            "en/a.ftl",
            "pack =\n .past-count = packed\n .progressive-count = packing",
        ),
    ];
    let folder = Folder::new("d", files);
    assert_eq!(compile(&built_in_folder(), Some(&folder)).diagnostics, []);
    let chosen = compile_for(&built_in_folder(), Some(&folder), &["en", "ja"]).unwrap();
    assert_eq!(
        chosen.diagnostics[0].message,
        "`pack` reads in English in `ja`"
    );
}

#[test]
fn no_two_built_in_buckets_read_alike() {
    let book = Phrasebook::built_in();
    let languages: Vec<_> = book.languages().collect();
    let mut first_with = std::collections::BTreeMap::new();
    for (name, texts) in preview(&book, &languages) {
        let Some((bucket, _)) = name.split_once('.') else {
            continue;
        };
        for (language, text) in languages.iter().zip(texts) {
            let first = first_with
                .entry((language.tag(), text.clone()))
                .or_insert(bucket.to_owned());
            // With a name in it, a phrase differs by that.
            let has_name = text.contains("‹") || name.contains("-list");
            assert!(
                has_name || first == bucket,
                "{}: `{first}` and `{name}` read {text}",
                language.tag()
            );
        }
    }
}

#[test]
fn a_count_that_shows_its_number_never_stands_for_an_unknown_one() {
    let finnish = "file-move =\n .past-count = { $count ->\n [one] siirsi tiedoston\n *[other] siirsi { $count } tiedostoa\n }";
    let files = [("buckets.yaml", "partial: all"), ("fi/a.ftl", finnish)];
    assert_eq!(label(&files, "fi", "move_file", 2), "Moved files");
}

#[test]
fn a_language_can_say_what_english_never_needs() {
    let loaded = crate::phrasebook("tests/grammars/tracker")
        .find("sl")
        .unwrap();
    for language in [Language::from(tracker::Locale::Sl), loaded] {
        let mut options = Options::from(language);
        (options.names, options.time) = (3, true);
        let line = |calls: &[Call<'_>]| summarize(calls, options.clone()).to_string();
        let read = |path| Call::new("read").with_arg("path", path);
        assert_eq!(line(&[read("a"), read("b")]), "Prebrani datoteki a and b");
        assert_eq!(
            line(&[read("a"), Call::new("todo_write"), Call::new("Kubectl")]),
            "Prebrana datoteka a, updated todos in delo s Kubectl"
        );
        assert_eq!(line(&[Call::new("sync")]), "Delo z sync");
        for (seconds, text) in [
            (2, "2 sekundi"),
            (5, "5 sekund"),
            (120, "2 min"),
            (121, "2 min 1 s"),
        ] {
            let mut call = Call::new("awk");
            call.duration = Some(Duration::from_secs(seconds));
            assert_eq!(line(&[call]), format!("Delo z awk · {text}"));
        }
    }
    for (hour, text) in [("9", "9.05"), ("0", "0.05"), ("21", "21.05")] {
        let mut clock = String::new();
        tracker::phrases::clock(&mut clock, tracker::Locale::Sl, hour, "", "", "05", "");
        assert_eq!(clock, text);
    }
}

#[test]
fn built_in_words_follow_the_name_after_them() {
    let mut options = Options::from(Locale::Es);
    options.names = 2;
    for (name, text) in [
        ("Index.ts", "e"),
        ("hilo.rs", "e"),
        ("hielo.rs", "y"),
        ("b.rs", "y"),
    ] {
        let calls = ["a.rs", name].map(|path| Call::new("read").with_arg("path", path));
        assert_eq!(
            summarize(&calls, options.clone()).label(),
            format!("Leyó a.rs {text} {name}")
        );
    }
    let skill = [Call::new("skill").with_arg("skill", "excel")];
    assert_eq!(
        summarize(&skill, Locale::Hu).label(),
        "Az excel képesség használva"
    );
}

#[test]
fn a_reworded_single_form_serves_for_lists_too() {
    let book = Phrasebook::extended(
        "d",
        [("en/a.ftl", "read =\n .past-single = skimmed { $name }")],
    )
    .unwrap();
    let mut options = Options::from(book.find("en").unwrap());
    options.names = 2;
    let calls = ["a", "b"].map(|path| Call::new("read").with_arg("path", path));
    assert_eq!(summarize(&calls, options).label(), "Skimmed a and b");
}

#[test]
fn chosen_locales_read_as_they_do_among_all() {
    let all = compile(&built_in_folder(), None);
    let few = compile_for(&built_in_folder(), None, &["pt_pt", "zh"]).unwrap();
    assert_eq!(few.translations.len(), 2);
    for (locale, phrases) in few.rules.locales.iter().zip(&few.translations) {
        let index = all
            .rules
            .locales
            .iter()
            .position(|other| other.tag == locale.tag);
        assert_eq!(*phrases, all.translations[index.unwrap()]);
    }
}
