//! Buckets of two forms, tensed titles, sets, and English in other locales, compiled and at run time.

use serde_json::{Value, json};
use toolfold::{Language, Phrasebook, Transcript};

use crate::{lines, phrasebook, tool, turn};

toolfold::grammar! { mod library { phrases: "tests/grammars/library", locales: ["en", "de", "ar"] } }

fn both(locale: library::Locale) -> [Language; 2] {
    [
        locale.into(),
        phrasebook("tests/grammars/library")
            .find(locale.tag())
            .unwrap(),
    ]
}

fn shelve(book: &str, to: &str) -> Value {
    tool(
        "lib.shelve_book",
        json!({"book": book, "to": to}),
        json!({}),
    )
}

#[test]
fn a_bucket_needs_only_its_single_forms() {
    let cases = [
        (
            json!([shelve("/in/dune.pdf", "/lib/fiction")]),
            "Shelved dune.pdf in fiction",
        ),
        (
            json!([shelve("a", "x"), shelve("b", "y"), shelve("c", "z")]),
            "Shelved a in x (+2 more)",
        ),
        (
            json!([shelve("a", "x"), shelve("a", "y")]),
            "Shelved a in x (+1 more)",
        ),
        (json!([shelve("a", "")]), "Used lib.shelve_book"),
        (json!([shelve("", "x")]), "Used lib.shelve_book"),
        (
            json!([tool("fine", json!({"euros": 19.99}), json!({}))]),
            "Charged a fine",
        ),
        (
            json!([tool(
                "fine",
                json!({"euros": 20}),
                json!({"result": {"state": "declined"}})
            )]),
            "Tried to use fine · 1 failed",
        ),
        (
            json!([tool(
                "fine",
                json!({"euros": 20}),
                json!({"result": {"ok": false}})
            )]),
            "Charged €20",
        ),
        (
            json!([
                tool("task", json!({}), json!({})),
                tool("write", json!({}), json!({}))
            ]),
            "Used task and write",
        ),
    ];
    for language in both(library::Locale::En) {
        for (blocks, line) in &cases {
            assert_eq!(
                lines(&[turn(&json!({"blocks": blocks}))], &language),
                [*line]
            );
        }
    }
}

#[test]
fn a_title_has_the_tense_of_its_call() {
    for language in both(library::Locale::En) {
        for (outcome, title) in [
            ("succeeded", "Ran make"),
            ("failed", "Ran make"),
            ("running", "Running make"),
            ("cancelled", "sh(make)"),
            ("waiting", "sh(make)"),
        ] {
            let mut transcript = Transcript::new(&language);
            let call = tool(
                "sh",
                json!({"command": "make"}),
                json!({"outcome": outcome, "tool_call_id": outcome}),
            );
            transcript.push_turn(turn(
                &json!({"blocks": [call], "active": true, "runningIds": ["running"]}),
            ));
            assert_eq!(
                transcript.card(0, 0).unwrap().title.as_str(),
                title,
                "{outcome}"
            );
        }
    }
}

#[test]
fn english_in_a_line_from_right_to_left_is_one_unit() {
    for language in both(library::Locale::Ar) {
        let summary = toolfold::Summarizer::new(language)
            .whole(&turn(&json!({"blocks": [shelve("a", "x")]})));
        assert_eq!(
            summary.line().to_isolated_string(),
            "\u{2068}shelved a in x\u{2069}"
        );
    }
}

#[test]
fn an_entry_that_is_still_english_falls_back_unless_it_is_marked() {
    let read = [turn(
        &json!({"blocks": [tool("read", json!({"path": "a"}), json!({}))]}),
    )];
    for (comment, line) in [("", "Odczytano a"), ("# (same as English)\n", "Read a")] {
        let text = format!("{comment}read =\n    .past-single = read {{ $name }}\n");
        let book = Phrasebook::extended("p", [("pl/summary.ftl", text)]).unwrap();
        assert_eq!(lines(&read, book.find("pl").unwrap()), [line]);
    }
}

#[test]
fn an_application_s_bucket_with_a_name_that_is_now_built_in_keeps_to_its_own_tools() {
    let english = "comment =\n    .past-count = noted\n    .progressive-count = noting\n";
    let files = [
        (
            "buckets.yaml",
            "buckets:\n  comment: { tools: [note], count: none }\n",
        ),
        ("en/a.ftl", english),
    ];
    let calls = ["note", "add_issue_comment"].map(|name| tool(name, json!({}), json!({})));
    let language = Phrasebook::extended("p", files)
        .unwrap()
        .find("en")
        .unwrap();
    assert_eq!(
        lines(&[turn(&json!({"blocks": calls}))], language),
        ["Noted, used add_issue_comment"]
    );
}
