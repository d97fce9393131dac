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
