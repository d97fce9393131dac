//! Cards in an application's words, compiled and at run time.

use serde_json::{Value, json};
use toolfold::{Language, Locale, Options, Phrasebook, Style, Transcript};

use crate::{phrasebook, tool, turn};

toolfold::grammar! { mod travel { phrases: "web/example/phrases", locales: ["en", "zh", "de"], strict: true } }

/// A call's title, and then the arguments that it leaves out.
fn shown(options: Options, call: &Value) -> String {
    let mut transcript = Transcript::new(options);
    transcript.push_turn(turn(&json!({"blocks": [call], "active": true})));
    let card = transcript.card(0, 0).unwrap();
    [vec![card.title.to_string()], card.arguments]
        .concat()
        .join(" | ")
}

fn flight(more: Value) -> Value {
    tool(
        "book_flight",
        json!({"flight": "2", "Passenger": "Ada", "seats": 2}),
        more,
    )
}

#[test]
fn a_card_says_what_the_line_would_and_labels_its_arguments() {
    let book = phrasebook("web/example/phrases");
    let outcome = |outcome| flight(json!({"outcome": outcome}));
    for (tag, call, title) in [
        (
            "en",
            flight(json!({})),
            "Booked flight 2 | Traveller: Ada | seats: 2",
        ),
        (
            "en",
            outcome("running"),
            "Booking flight 2 | Traveller: Ada | seats: 2",
        ),
        (
            "en",
            outcome("cancelled"),
            "Tried to book flight 2 | Traveller: Ada | seats: 2",
        ),
        (
            "en",
            outcome("waiting"),
            "Book flight 2? | Traveller: Ada | seats: 2",
        ),
        (
            "zh",
            outcome("waiting"),
            "预订航班 2？ | 旅客: Ada | seats: 2",
        ),
        (
            "en",
            tool("book_flight", json!({"flight": ["A", "B"]}), json!({})),
            "book_flight(A and B) | flight: [\"A\",\"B\"]",
        ),
        (
            "en",
            tool("book_flight", json!("to Lima"), json!({})),
            "Booked a flight | to Lima",
        ),
        // Nothing shows whether it was booked.
        (
            "en",
            flight(json!({"result": {"status": "declined"}})),
            "book_flight(2) | Traveller: Ada | seats: 2",
        ),
        (
            "de",
            flight(json!({})),
            "book_flight(2) | Traveller: Ada | seats: 2",
        ),
        (
            "en",
            tool(
                "get_weather",
                json!({"city": "Oslo"}),
                json!({"outcome": "waiting"}),
            ),
            "get_weather(Oslo)",
        ),
        (
            "en",
            tool("get_weather", json!({"city": ["Oslo", "Lima"]}), json!({})),
            "Checked the weather in 2 cities | city: [\"Oslo\",\"Lima\"]",
        ),
    ] {
        let compiled: Language = travel::Locale::find(tag).unwrap().into();
        for language in [compiled, book.find(tag).unwrap()] {
            assert_eq!(shown(Options::new(language), &call), title);
        }
    }
}

#[test]
fn a_workplace_call_has_its_phrase_where_the_line_has_and_a_coding_tool_never() {
    let issue = tool("get_issue", json!({"issue_number": 4}), json!({}));
    let precise = || Options::new(Locale::En).with_style(Style::Precise);
    assert_eq!(shown(precise(), &issue), "Read issue 4");
    assert_eq!(
        shown(Options::new(Locale::En), &issue),
        "get_issue(issue_number: 4)"
    );
    assert_eq!(
        shown(precise(), &tool("Read", json!({"path": "a.rs"}), json!({}))),
        "Read(a.rs)"
    );
}

#[test]
fn the_compiler_checks_a_waiting_title_and_a_label() {
    const BOOK: &str =
        "book =\n .past-single = booked { $name }\n .progressive-single = booking { $name }\n";
    for (english, german, fault) in [
        (" .title-waiting = Book { $seat }?", "", "$seat"),
        (" .arg-seat = Seat of { $name }", "", "$name"),
        (
            " .arg-seat-row = Row\n .arg-seatRow = Row",
            "",
            "has a label already",
        ),
        (
            " .arg-seat = Seat",
            " .arg-sitz = Sitz",
            "English has no `book.arg-sitz`",
        ),
    ] {
        let files = [
            (
                "buckets.yaml",
                "buckets: { book: { tools: [book], target: { from: [id] } } }".to_owned(),
            ),
            ("en/a.ftl", format!("{BOOK}{english}")),
            (
                "de/a.ftl",
                format!("{}{german}", BOOK.replace(" book", " gebucht")),
            ),
        ];
        let faults = Phrasebook::extended("d", files).err().unwrap().to_string();
        assert!(
            faults
                .lines()
                .any(|line| line.starts_with("error") && line.contains(fault)),
            "{faults}"
        );
    }
}
