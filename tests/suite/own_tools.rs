//! A grammar for an application's own tools, compiled and at run time.

use serde_json::{Value, json};
use toolfold::terminal::{Mode, View};
use toolfold::{Language, Locale, Options, Phrasebook, Style, phrases};

use crate::{lines, phrasebook, tool, turn};

toolfold::grammar! { pub mod tracker { phrases: "tests/grammars/tracker", locales: ["en", "de"] } }

fn both() -> [Language; 2] {
    [
        tracker::Locale::En.into(),
        phrasebook("tests/grammars/tracker").find("en").unwrap(),
    ]
}

#[track_caller]
fn check(blocks: &[Value], expected: &str) {
    for language in both() {
        let options = Options::new(language)
            .with_names(2)
            .with_style(Style::Precise);
        assert_eq!(
            lines(&[turn(&json!({"blocks": blocks}))], options),
            [expected]
        );
    }
}

fn close(id: Value, board: &str, more: Value) -> Value {
    tool(
        "mcp__my__desk__ticket_write",
        json!({"action": "update", "fields": {"state": "done"}, "id": id, "board": board}),
        more,
    )
}

#[test]
fn arguments_choose_the_bucket_under_any_server() {
    check(&[close(json!(1204), "a", json!({}))], "Closed ticket 1204");
    check(
        &[tool(
            "mcp__d__ticket_write",
            json!({"action": "update"}),
            json!({}),
        )],
        "Used d.ticket_write",
    );
    check(
        &[tool(
            "mcp__d__ticket_write",
            json!("{\"action\": \"open\""),
            json!({}),
        )],
        "Used d.ticket_write",
    );
    check(
        &[tool("new_ticket", json!({}), json!({}))],
        "Opened a ticket",
    );
    check(
        &[tool("export", json!({"dry": true}), json!({}))],
        "Used export",
    );
}

#[test]
fn a_target_may_be_in_a_result_of_any_shape() {
    let ticket = json!({"ticket": {"id": 7}});
    let in_text = json!([{"type": "text", "text": ticket.to_string()}]);
    for result in [
        ticket.clone(),
        json!(ticket.to_string()),
        json!({"content": in_text}),
        in_text,
        json!({"content": [], "structuredContent": ticket}),
    ] {
        check(
            &[tool(
                "mcp__d__new_ticket",
                json!({}),
                json!({"result": result}),
            )],
            "Opened ticket 7",
        );
    }
    check(
        &[tool(
            "mcp__d__new_ticket",
            json!({}),
            json!({"result": "Done"}),
        )],
        "Opened a ticket",
    );
}

#[test]
fn targets_are_scoped_cut_listed_and_attempted() {
    let done = |id: &str, board| close(json!(id), board, json!({}));
    check(&[done("7", "a"), done("7", "a")], "Closed ticket 7");
    check(&[done("7", "a"), done("7", "b")], "Closed 2 tickets");
    check(
        &[done("7", "a"), done("KITCHEN-12", "a")],
        "Closed 2 tickets: 7 and KITCHEN-…",
    );
    check(
        &[close(json!("7"), "a", json!({"is_error": true}))],
        "Tried to close ticket 7 · 1 failed",
    );
}

#[test]
fn numbers_are_summed_texts_must_agree_and_one_absence_is_unknown() {
    let export = |rows: Value, format: &str| {
        tool(
            "export",
            json!({"dry": false, "options": [{"format": format}]}),
            json!({"result": {"rows": rows}}),
        )
    };
    check(
        &[export(json!(1200), "xml"), export(json!(4), "xml")],
        "Exported 1,204 rows in 2 tries as xml",
    );
    check(
        &[export(json!(0), "csv"), export(json!(0), "csv")],
        "Exported nothing in 2 tries as a spreadsheet",
    );
    check(
        &[export(json!(1), "csv"), export(Value::Null, "xml")],
        "Exported 2 times",
    );
    let mut text = String::new();
    tracker::phrases::export_past_count(&mut text, tracker::Locale::En, 3, Some(1), None);
    assert_eq!(text, "exported one row in 3 tries");
}

#[test]
fn an_application_adds_programs_which_other_locales_call_commands() {
    let ship = [tool(
        "bash",
        json!({"command": "CI=1 ./bin/ship release v2 && ship status"}),
        json!({}),
    )];
    check(&ship, "Deployed, ran a command");
    let german = Options::new(tracker::Locale::De).with_style(Style::Precise);
    assert_eq!(
        lines(&[turn(&json!({"blocks": ship}))], german),
        ["Einen Befehl ausgeführt"]
    );
}

#[test]
fn titles_and_results_are_worded_and_the_real_result_stays() {
    let opened = tool(
        "mcp__d__new_ticket",
        json!({"board": "a"}),
        json!({"result": {"ticket": {"id": 7}}}),
    );
    let blocks = [
        opened,
        close(json!(7), "a", json!({})),
        close(Value::Null, "a", json!({})),
    ];
    for language in both() {
        let mut view = View::new(language);
        view.push_turn(turn(&json!({"blocks": blocks})));
        let titles: Vec<_> = view
            .transcript()
            .cards(0)
            .iter()
            .map(|card| card.title.to_string())
            .collect();
        assert_eq!(titles, ["Opened ticket 7", "Close 7", "Closed a ticket"]);
        assert_eq!(view.rows(60)[1].line.as_str(), "  ⎿  Opened as 7");
        view.set_mode(Mode::Detail);
        assert!(
            view.rows(60)
                .iter()
                .any(|row| row.line.as_str().contains(r#"{"id":7}"#))
        );
    }
}

#[test]
fn counts_have_their_locale_s_digits_and_the_badge_has_not() {
    let more = |tag: &str, count| {
        let files = [
            ("buckets.yaml", format!("partial: [{tag}]")),
            (&format!("{tag}/a.ftl"), "line-more = { $count }".to_owned()),
        ];
        let book = Phrasebook::extended("d", files).unwrap();
        let grammar = toolfold_compiler::compile(&toolfold::__private::built_in_folder(), None);
        let message = grammar
            .messages
            .iter()
            .find(|message| message.name == "line-more")
            .unwrap();
        toolfold::__private::sample(&book.find(tag).unwrap(), message, count).to_string()
    };
    assert_eq!(
        [more("de", 1204), more("es", 1204), more("es", 12_040)],
        ["1.204", "1204", "12.040"]
    );
    assert_eq!(
        [more("fa", 1204), more("hi", 1_234_567)],
        ["۱٬۲۰۴", "12,34,567"]
    );
    let mut badge = String::new();
    phrases::line_added(&mut badge, Locale::De, 1204);
    assert_eq!(badge, "+1204");
}

#[test]
fn a_refused_folder_gives_its_diagnostics_as_data() {
    let error = Phrasebook::extended(
        "d",
        [(
            "buckets.yaml",
            "buckets:\n  read:\n    target: { from: [a.b], max: 0 }",
        )],
    )
    .unwrap_err();
    let found: Vec<_> = error
        .diagnostics()
        .iter()
        .map(|fault| (fault.is_error, fault.path.as_str(), fault.line))
        .collect();
    assert_eq!(
        found,
        [(true, "d/buckets.yaml", 3), (false, "d/buckets.yaml", 3)]
    );
    assert_eq!(error.diagnostics()[1].help, "write the pointer `/a/b`");
}

#[test]
fn a_bucket_is_found_by_its_name() {
    assert_eq!(
        tracker::Bucket::from_name("open-ticket"),
        Some(tracker::Bucket::OpenTicket)
    );
    assert_eq!(toolfold::Bucket::from_name("open-ticket"), None);
}
