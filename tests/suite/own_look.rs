//! A host's painter and highlighter, and the colours and links of spans.

use serde_json::json;
use toolfold::cards::Kind;
use toolfold::terminal::{Colour, View};
use toolfold::{Call, Event, Line, Locale, Outcome, Role, Turn};

use crate::{tool, turn};

#[path = "../../examples/bullets/look.rs"]
mod look;

fn session() -> Turn<'static> {
    let patch =
        "*** Begin Patch\n*** Add File: a.txt\n+one\n*** Add File: b.txt\n+two\n*** End Patch";
    turn(&json!({"prompt": "Build it", "blocks": [
        tool("Read", json!({"file_path": "cart.rs"}), json!({"result": "x"})),
        tool("Grep", json!({"pattern": "total"}), json!({"result": "x"})),
        tool("Bash", json!({"command": "make"}), json!({"result": "1\n2\n3\n4\n5\n6\n7"})),
        tool("apply_patch", json!(patch), json!({"result": "ok"})),
    ]}))
}

fn bullets(locale: look::words::Locale) -> View {
    let mut view = View::new(locale);
    view.set_painter(look::Bullets(locale));
    view.appearance_mut().shows_changed_files = false;
    view
}

fn texts(view: &mut View, width: usize) -> Vec<String> {
    let rows = view.rows(width);
    rows.iter()
        .map(|row| row.line.to_string())
        .filter(|text| !text.is_empty())
        .collect()
}

#[test]
fn a_painter_gives_its_own_look_in_its_own_words() {
    let mut view = bullets(look::words::Locale::En);
    view.push_turn(session());
    let rows = texts(&mut view, 60);
    let start = [
        "› Build it",
        "• Explored",
        "  └ Read cart.rs",
        "    Search total",
        "• Ran make",
        "  └ 1",
        "    2",
        "    … +3 lines",
        "    6",
        "    7",
        "• Edited 2 files",
        "  └ a.txt +1 −0",
    ];
    assert_eq!(rows[..start.len()], start);

    let mut view = bullets(look::words::Locale::Zh);
    view.push_turn(session());
    assert_eq!(texts(&mut view, 60)[1..3], ["• 已浏览", "  └ 读取 cart.rs"]);
}

#[test]
fn a_painter_keeps_the_width_clicks_and_copying() {
    let mut view = bullets(look::words::Locale::En);
    view.push_turn(session());
    for width in 0..30 {
        assert!(
            view.rows(width).iter().all(|row| row.line.width() <= width),
            "{width}"
        );
    }
    let rows = view.rows(60);
    let find = |text: &str| {
        rows.iter()
            .find(|row| row.line.as_str().contains(text))
            .unwrap()
    };
    let (title, rest) = (
        find("Ran make").part_at(3).unwrap().clone(),
        find("+3 lines").part_at(5).unwrap().clone(),
    );
    assert_eq!(view.text_to_copy(&title).unwrap(), "make");
    view.toggle(&rest);
    assert!(texts(&mut view, 60).contains(&"    4".to_owned()));
}

#[test]
fn a_painter_s_rows_become_final_for_an_inline_host() {
    let mut view = bullets(look::words::Locale::En);
    view.apply(Event::turn_started("Go"));
    view.apply(Event::call_started(
        Call::new("Bash").with_id("c").with_arg("command", "make"),
    ));
    assert_eq!(view.take_final_rows(40)[0].line.as_str(), "› Go");
    assert_eq!(view.live_rows(40)[0].line.as_str(), "• Running make");
    view.apply(Event::call_finished(Call::default().with_id("c")));
    view.apply(Event::turn_ended(Outcome::Done));
    assert_eq!(view.take_final_rows(40)[0].line.as_str(), "• Ran make");
}

#[test]
fn merged_runs_and_endings_pass_through_the_hook() {
    let mut view = View::new(Locale::En);
    view.set_hook(|card, _, _| {
        if matches!(card.kind, Kind::Run | Kind::Ending) {
            card.title = Line::of(Role::Text, &format!("own {:?}", card.kind));
        }
    });
    view.push_turn(session());
    let text = texts(&mut view, 60).join("\n");
    assert!(
        text.contains("own Run") && text.contains("own Ending"),
        "{text}"
    );
}

#[test]
fn a_command_keeps_its_colours_and_nothing_else_of_its_escapes() {
    let mut view = View::new(Locale::En);
    let output = "\x1b]0;title\x07\x1b[2J\x1b[31mred\x1b[0m plain";
    view.push_turn(Turn::new([Call::new("Bash")
        .with_arg("command", "make")
        .with_output(output)]));
    let rows = view.rows(40);
    assert_eq!(rows[1].line.as_str(), "  ⎿  red plain");
    let coloured: Vec<_> = rows[1]
        .line
        .spans()
        .filter_map(|span| Some((span.text, span.colour?)))
        .collect();
    assert_eq!(coloured, [("red", Colour::Indexed(1))]);
}

#[test]
fn a_highlighter_colours_a_diff_and_leaves_its_marks() {
    let edit = json!({"file_path": "a.rs", "old_string": "let a", "new_string": "let b"});
    let mut view = View::new(Locale::En);
    view.push_turn(turn(
        &json!({"blocks": [tool("Edit", edit, json!({"result": "ok"}))]}),
    ));
    let before = texts(&mut view, 40);
    view.set_highlighter(|code, path| {
        assert_eq!(path, "a.rs");
        code.match_indices("let")
            .map(|(at, _)| (at..at + 3, Colour::Indexed(5)))
            .collect()
    });
    assert_eq!(texts(&mut view, 40), before);
    let rows = view.rows(40);
    let added = rows
        .iter()
        .find(|row| row.line.as_str().ends_with("let b"))
        .unwrap();
    assert!(
        added
            .line
            .spans()
            .any(|span| span.role == Role::Added && span.text.contains('+'))
    );
    assert!(
        added
            .line
            .spans()
            .any(|span| span.text == "let" && span.colour == Some(Colour::Indexed(5)))
    );
}

#[test]
fn a_link_s_text_is_its_target() {
    let mut view = View::new(Locale::En);
    let reply =
        json!({"type": "text", "text": "See [https://good.example](https://other.example/a)."});
    view.push_turn(turn(&json!({"blocks": [reply]})));
    let rows = view.rows(100);
    let links: Vec<_> = rows[0]
        .line
        .spans()
        .filter_map(|span| Some((span.text, span.link?)))
        .collect();
    assert!(
        links
            .iter()
            .any(|(_, link)| *link == "https://other.example/a")
    );
    assert!(links.iter().all(|(text, link)| text == link), "{links:?}");
    assert!(
        rows[0]
            .line
            .to_ansi(true)
            .contains("\x1b]8;;https://other.example/a")
    );
    assert!(!rows[0].line.to_ansi(false).contains("\x1b]"));
}

#[test]
fn an_address_that_is_too_long_for_a_terminal_is_no_link() {
    let mut view = View::new(Locale::En);
    view.push_turn(Turn::new([toolfold::Block::text(format!(
        "https://a.example/{}",
        "b".repeat(3000)
    ))]));
    assert!(
        view.rows(80)
            .iter()
            .all(|row| row.line.spans().all(|span| span.link.is_none()))
    );
}

#[test]
fn a_card_has_what_a_look_needs_for_words_of_its_own() {
    use toolfold::cards::{Body, Note};
    let patch =
        "*** Begin Patch\n*** Update File: a.rs\n*** Move to: b.rs\n@@\n-a\n+b\n*** End Patch";
    let mut view = View::new(toolfold::Locale::En);
    view.push_turn(turn(&json!({"blocks": [
        tool("Bash", json!({"command": "make"}), json!({"exit_code": 2})),
        tool("Read", json!({"file_path": "a.rs"}), json!({"result": "1\n2"})),
        tool("Bash", json!({"command": "true"}), json!({"result": ""})),
        tool("apply_patch", json!(patch), json!({"result": "ok"})),
    ]})));
    let cards = view.transcript().cards(0);
    let notes = [
        Some(Note::ExitCode { code: 2 }),
        Some(Note::LinesRead { count: 2 }),
        Some(Note::NoOutput),
        None,
    ];
    assert_eq!(Vec::from_iter(cards.iter().map(|card| card.note)), notes);
    assert!(
        matches!(&cards[3].body[0], Body::Diff(diff) if diff.moved_from.as_deref() == Some("a.rs") && diff.path == "b.rs")
    );
    assert_eq!(cards[3].input.unwrap().text().as_deref(), Some(patch));
}

#[test]
fn a_card_says_why_its_call_was_cancelled_only_where_that_is_known() {
    use toolfold::{Cancellation, Status};
    let call = |id| Call::new("Bash").with_id(id);
    let cancelled = |id| Event::call_finished(call(id).with_status(Status::Cancelled));
    let mut view = View::new(toolfold::Locale::En);
    for event in [
        cancelled("unknown"),
        Event::text("t", "Again."),
        Event::call_waiting(call("asked")),
        cancelled("asked"),
        Event::call_started(call("running")),
        Event::turn_ended(Outcome::Interrupted),
    ] {
        view.apply(event);
    }
    let causes = |view: &View| {
        Vec::from_iter(
            view.transcript()
                .cards(0)
                .iter()
                .filter(|card| card.state == Some(Status::Cancelled))
                .map(|card| card.cancellation),
        )
    };
    assert_eq!(
        causes(&view),
        [
            None,
            Some(Cancellation::Refused),
            Some(Cancellation::Interrupted)
        ]
    );

    for (result, cause) in [
        (
            "The user doesn't want to proceed",
            Some(Cancellation::Refused),
        ),
        (
            "[Request interrupted by user for tool use]",
            Some(Cancellation::Interrupted),
        ),
        ("Sibling tool call errored", None),
    ] {
        let messages = json!([
            {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "Bash", "input": {}}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "is_error": true, "content": result}]},
        ]);
        let read = crate::readers::turns(messages.to_string()).remove(0);
        let mut view = View::new(toolfold::Locale::En);
        view.push_turn(Turn::from_json(&read.to_json()).unwrap());
        assert_eq!(causes(&view), [cause], "{result}");
    }
}

#[test]
fn a_painter_can_wrap_a_highlighted_diff_under_its_own_signs() {
    use toolfold::cards::{Body, Card};
    use toolfold::terminal::{Canvas, Colour};
    use toolfold::{Line, Role};
    let mut view = View::new(toolfold::Locale::En);
    view.set_highlighter(|code, _| vec![(0..code.len(), Colour::Indexed(5))]);
    view.set_painter(|card: &Card<'_>, canvas: &mut Canvas<'_>| {
        if let Some(Body::Diff(diff)) = card.body.first() {
            for text in canvas.highlighted(diff) {
                canvas.wrap_with(
                    &Line::of(Role::Added, "add: "),
                    &Line::of(Role::Muted, "↳"),
                    &text,
                );
            }
        }
    });
    view.push_turn(turn(&json!({"blocks": [tool("Write", json!({"file_path": "a.rs", "content": "one two three four"}), json!({}))]})));
    assert_eq!(texts(&mut view, 12), ["add: one two", "↳three four"]);
    assert_eq!(
        view.rows(12)[1].line.spans().last().unwrap().colour,
        Some(Colour::Indexed(5))
    );
}

#[test]
fn a_folder_s_own_messages_are_checked_and_previewed_like_any_other() {
    let english = (
        "en/look.ftl",
        "app-seen = { $count ->\n [one] saw { $count } { $type }\n *[other] saw { $count } of { $type }\n}\n",
    );
    let book = toolfold::Phrasebook::extended("p", [english]).unwrap();
    let table = toolfold::__private::preview_table(&book, "en", &[]).unwrap();
    assert!(table.contains("saw 2 of ‹type›"), "{table}");
    for (russian, cause) in [
        (
            "app-seen = { $count ->\n *[other] { $count } { $type }\n}\n",
            "few",
        ),
        ("app-sen = x\n", "app-seen"),
    ] {
        let fault =
            toolfold::Phrasebook::extended("p", [english, ("ru/look.ftl", russian)]).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

#[test]
fn a_long_plan_is_collapsed_unless_it_waits() {
    for (outcome, last) in [("done", "… +3 lines"), ("waiting", "Waiting for approval")] {
        let plan = json!({"plan": "# Plan\n\n- a\n- b\n- c\n- d\n- e"});
        let mut view = View::new(toolfold::Locale::En);
        view.push_turn(turn(
            &json!({"blocks": [tool("ExitPlanMode", plan, json!({"outcome": outcome}))]}),
        ));
        let rows = texts(&mut view, 40);
        assert_eq!(rows.last().unwrap().trim(), last);
        assert_eq!(
            rows.iter().any(|row| row.ends_with("- e")),
            outcome == "waiting"
        );
    }
}
