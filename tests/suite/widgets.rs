//! The widgets, drawn into a buffer. `cli/tests/` drives the real binary in a pseudo-terminal.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{StatefulWidget, Widget};
use toolfold::terminal::{Question, View};
use toolfold::widgets::{Action, Effect, FoldedLine, Key, QuestionMenu, Theme, Viewer};
use toolfold::{Block, Call, Event, Locale, Role, Turn};

use crate::rows::example;

fn text(buffer: &Buffer) -> Vec<String> {
    let row = |row: Rect| {
        row.positions()
            .map(|cell| buffer[cell].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    buffer.area.rows().map(row).collect()
}

struct App {
    view: View,
    viewer: Viewer,
    area: Rect,
    clock: Duration,
}

impl App {
    fn new(view: View, width: u16, height: u16) -> Self {
        let mut app = Self {
            view,
            viewer: Viewer::new(),
            area: Rect::new(0, 0, width, height),
            clock: Duration::ZERO,
        };
        app.act(Action::Top);
        app
    }

    fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.viewer.render(self.area, &mut buffer, &mut self.view);
        buffer
    }

    fn screen(&mut self) -> Vec<String> {
        text(&self.draw())
    }

    /// The text above the footer that is drawn as selected.
    fn selected(&mut self) -> String {
        let (buffer, body) = (
            self.draw(),
            Rect {
                height: self.area.height - 1,
                ..self.area
            },
        );
        let cells = body.positions().map(|cell| &buffer[cell]);
        cells
            .filter(|cell| cell.modifier.contains(Modifier::REVERSED))
            .map(|cell| cell.symbol())
            .collect()
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        self.screen();
        self.viewer.act(action, &mut self.view)
    }

    fn keys(&mut self, keys: &str) -> Option<Effect> {
        keys.chars().fold(None, |_, key| {
            self.act(Action::Key(if key == '\n' {
                Key::Enter
            } else {
                Key::Char(key)
            }))
        })
    }

    fn click(&mut self, on: &str, times: usize) -> Option<Effect> {
        let screen = self.screen();
        let row = screen
            .iter()
            .position(|row| row.contains(on))
            .unwrap_or_else(|| panic!("no {on} in {screen:#?}"));
        let cell = (
            screen[row].split(on).next().unwrap().chars().count() as u16,
            row as u16,
        );
        self.clock += Duration::from_secs(1);
        (0..times).fold(None, |_, _| {
            self.act(Action::Press {
                cell,
                at: self.clock,
            })
        })
    }

    fn shows(&mut self, text: &str) -> bool {
        self.screen().iter().any(|row| row.contains(text))
    }
}

#[test]
fn a_click_expands_and_a_double_click_only_copies() {
    let mut app = App::new(example(Locale::En), 100, 70);
    let before = app.screen();
    assert_eq!(
        app.click("Bash(cargo test r", 2),
        Some(Effect::Copy("cargo test rounds_once".into()))
    );
    assert!(
        matches!(app.click("failures:", 2), Some(Effect::Copy(text)) if text.ends_with("rounds_once"))
    );
    assert_eq!(app.screen()[..69], before[..69]);
    assert!(app.screen()[69].contains("Copied") && !before[69].contains("Copied"));
    app.click("searched for 1 pattern", 1);
    assert!(app.shows("#2 Read(src/cart.rs)"));
    app.click("(click to expand)", 1);
    assert!(app.shows("assert_eq!(total") && app.shows("(click to collapse)"));
    app.keys("G");
    assert_eq!(
        app.click("Churned", 1),
        Some(Effect::Copy("Churned for 15s · done 6:15 PM".into()))
    );
}

#[test]
fn folded_lines_keep_their_file_names_clickable() {
    let mut app = App::new(example(Locale::En), 100, 40);
    app.act(Action::Key(Key::Alt('m')));
    assert!(app.shows("▸ Edited cart.rs, ran a command +2 −1") && !app.shows("#6"));
    app.click("Edited", 1);
    assert!(app.shows("#6 Updated src/cart.rs"));
    app.click("rounding.rs", 1);
    assert!(app.shows("│ 1 +use shop::"));
}

#[test]
fn the_pager_searches_and_steps_by_prompt() {
    let mut app = App::new(example(Locale::En), 100, 8);
    assert!(app.shows("ctrl+o to expand tool calls"));
    app.act(Action::Key(Key::Ctrl('o')));
    let top_after = |app: &mut App, keys| {
        app.keys(keys);
        app.screen().remove(0)
    };
    assert_eq!(top_after(&mut app, "}"), "❯ Commit and push it.");
    assert!(top_after(&mut app, "{").starts_with("❯ The cart total"));
    assert!(top_after(&mut app, "/CARGO T\n").contains("#5 Bash(cargo test rounds_once)"));
    assert!(top_after(&mut app, "n").contains("#7 Bash(cargo test)"));
    assert!(top_after(&mut app, "n").contains("#5"));
    assert!(top_after(&mut app, "N").contains("#7"));
    app.keys("/zebra\n");
    assert!(app.shows("Not found: zebra"));
    assert!(matches!(app.keys("v"), Some(Effect::Edit(text)) if text.contains("∴ Probably")));
    assert!(matches!(app.keys("["), Some(Effect::Print(text)) if text.contains("Doc-tests")));
    assert!(!app.shows("ctrl+o") && app.shows("q to quit"));
}

#[test]
fn a_search_finds_and_marks_text_wherever_its_line_wraps() {
    let call = Call::new("bash").with_output("one\ntwo\n0123456789/src/Café.rs:12 failed");
    let turn = Turn::new([
        Block::text("The quick brown fox jumps over the lazy dog."),
        call.into(),
    ]);
    for width in 8..50 {
        for (query, expected) in [
            ("FOX jumps over", "foxjumpsover"),
            ("src/cafÉ.rs", "src/Café.rs"),
            ("one two", ""),
        ] {
            let mut view = View::new(Locale::En);
            view.push_turn(turn.clone());
            let mut app = App::new(view, width, 60);
            app.act(Action::Key(Key::Ctrl('o')));
            app.keys(&format!("/{query}\n"));
            assert_eq!(
                app.shows("Not f"),
                expected.is_empty(),
                "{query} at {width}"
            );
            assert_eq!(
                app.selected().replace(' ', ""),
                expected,
                "{query} at {width}"
            );
        }
    }
}

#[test]
fn the_review_cuts_long_edits_and_its_divider_drags() {
    let edit = |new: String| {
        Call::new("edit")
            .with_arg("path", "a.rs")
            .with_arg("old_string", "x")
            .with_arg("new_string", new)
    };
    let mut view = View::new(Locale::En);
    view.push_turn(Turn::new([
        edit("y".into()),
        edit("z\n".repeat(130)),
        edit("b".into()).with_arg("path", "b.rs"),
    ]));
    let mut app = App::new(view, 60, 8);
    app.keys("r");
    assert_eq!(
        app.screen()[..4],
        [
            "a.rs  +131 −2       │ -x",
            "b.rs  +1 −1         │ +y",
            "                    │",
            "                    │ Next edit"
        ]
    );
    app.act(Action::Key(Key::End));
    assert!(app.shows("… 11 more lines are not shown"));
    app.click("│", 1);
    app.act(Action::Drag(30, 0));
    app.act(Action::Key(Key::Tab));
    assert_eq!(app.screen()[1], format!("{:30}│ +b", "b.rs  +1 −1"));
    assert_eq!(app.act(Action::Key(Key::Esc)), None);
    assert!(app.shows("Changed") || app.shows("Updated"));
}

#[test]
fn the_transcript_keeps_to_the_end_until_the_user_scrolls() {
    let mut app = App::new(View::new(Locale::En), 40, 5);
    app.keys("G");
    let say = |app: &mut App, number: usize| {
        app.view
            .apply(Event::text(number.to_string(), format!("reply {number}")))
    };
    (0..9).for_each(|number| say(&mut app, number));
    assert!(app.shows("reply 8"));
    app.keys("kk");
    say(&mut app, 9);
    assert!(app.shows("reply 6") && !app.shows("reply 9"));
    app.view.apply(Event::text("9", " grew"));
    app.keys("G");
    assert!(app.shows("reply 9 grew"));
}

#[test]
fn the_pager_keeps_up_with_a_running_turn() {
    let mut app = App::new(View::new(Locale::En), 40, 8);
    app.act(Action::Key(Key::Ctrl('o')));
    app.view.apply(Event::thinking("t", ""));
    assert!(app.shows("∴ Thinking…"));
    app.view.apply(Event::output("c", "so far"));
    assert!(app.shows("∴ Thought") && app.shows("so far"));
}

#[test]
fn the_menu_asks_each_question_in_turn() {
    let input = r#"{"questions": [
        {"header": "Indent", "question": "Which?", "options": [{"label": "Tabs", "description": "as in the old Makefile"}, {"label": "Spaces", "preview": "a\n  b"}]},
        {"question": "And?", "multiSelect": true, "options": ["A", "B", "C"]}]}"#;
    let questions = Question::of_call(&Call::new("AskUserQuestion").with_input(input));
    let mut menu = QuestionMenu::new(questions.clone(), Locale::En);
    menu.act(Action::Key(Key::Char('2')));
    let mut buffer = Buffer::empty(Rect::new(0, 0, 28, 7));
    menu.render(buffer.area, &mut buffer);
    let expected = [
        "   a",
        "     b",
        " [Indent] Which?",
        "   1. Tabs — as in the old",
        "      Makefile",
        " ❯ 2. Spaces",
        "   3. Type something else",
    ];
    assert_eq!(text(&buffer), expected);

    assert_eq!(menu.clone().act(Action::Key(Key::Esc)), Some(Effect::Close));
    let keys = [
        Key::Enter,
        Key::Char(' '),
        Key::Char('3'),
        Key::Char('x'),
        Key::Char('2'),
        Key::Enter,
    ];
    let Some(Effect::Answered(answers)) = keys
        .into_iter()
        .fold(None, |_, key| menu.act(Action::Key(key)))
    else {
        panic!()
    };
    assert_eq!(answers[0].chosen, [1]);
    assert_eq!(answers[1].joined(&questions[1]), "A, C, x2");
}

#[test]
fn the_folded_line_takes_the_host_s_colours() {
    let summary = toolfold::summarize(&[Call::new("read").with_arg("path", "cart.rs")], Locale::En);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 9, 1));
    FoldedLine::new(&summary)
        .with_theme(Theme::default().with(Role::Target, Style::new().fg(Color::Magenta)))
        .render(buffer.area, &mut buffer);
    assert_eq!(text(&buffer), ["Read car…"]);
    assert_eq!(buffer[(5, 0)].fg, Color::Magenta);
}

fn any_action() -> impl Strategy<Value = Action> {
    let keys = "jkb gG{}/nNr?qe".chars().map(Key::Char).chain([
        Key::Ctrl('o'),
        Key::Alt('m'),
        Key::Enter,
        Key::Tab,
        Key::Esc,
    ]);
    prop_oneof![
        4 => select(keys.collect::<Vec<_>>()).prop_map(Action::Key),
        2 => (0..30u16, 0..12u16).prop_map(|cell| Action::Press { cell, at: Duration::ZERO }),
        1 => (0..90u16).prop_map(|column| Action::Drag(column, 0)),
        1 => any::<i32>().prop_map(Action::Scroll),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    /// Before any action, the same screen must come from a view that has laid nothing out yet.
    #[test]
    fn any_actions_at_any_size_draw_what_a_fresh_layout_would(steps in proptest::collection::vec((any_action(), 0..40u16, 0..12u16), 0..25)) {
        let mut app = App::new(example(Locale::Zh), 30, 10);
        for (action, width, height) in steps {
            app.act(action);
            if width % 4 == 0 {
                app.area = Rect::new(0, 0, width, height);
            }
            let cached = app.screen();
            app.view.appearance_mut();
            prop_assert_eq!(app.screen(), cached);
        }
    }
}

#[test]
fn the_main_view_searches_lists_its_keys_and_keeps_the_help_key() {
    for locale in [Locale::En, Locale::De, Locale::Ru] {
        let mut app = App::new(example(locale), 80, 14);
        assert!(app.screen()[13].contains("· ? "), "{:?}", app.screen()[13]);
        app.act(Action::Key(Key::Ctrl('o')));
        assert!(app.screen()[13].contains("· ? "), "{:?}", app.screen()[13]);
    }
    let mut app = App::new(example(Locale::En), 80, 14);
    app.keys("g/as reported");
    app.act(Action::Key(Key::Enter));
    assert!(app.screen()[0].contains("It fails as reported"));
    app.keys("{");
    assert!(app.screen()[0].starts_with("❯ The cart"));
    app.keys("?");
    assert!(app.shows("previous and next prompt"));
    assert_eq!(app.act(Action::Key(Key::Char('q'))), None);
    assert_eq!(app.act(Action::Key(Key::Char('q'))), Some(Effect::Close));
}

#[test]
fn an_approval_shows_the_call_and_gives_a_choice_or_a_reason() {
    use toolfold::terminal::Choice;
    let mut view = View::new(Locale::En);
    let edit = Call::new("Edit")
        .with_id("e")
        .with_input(r#"{"path": "a", "old_string": "x", "new_string": "y"}"#);
    view.apply(Event::call_waiting(edit).under("agent"));
    let mut approval =
        toolfold::widgets::Approval::new(&view, "e", ["Yes", "Always"].map(Choice::new));
    let mut buffer = Buffer::empty(Rect::new(0, 0, 50, approval.height(&view, 50)));
    StatefulWidget::render(&mut approval, buffer.area, &mut buffer, &mut view);
    let row = |y| {
        (0..50)
            .map(|x| buffer[(x, y)].symbol())
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    let expected = [
        "● Edit(a)",
        "  ⎿  Edit a",
        "     -x",
        "     +y",
        " Allow this?",
        " ❯ 1. Yes",
        "   2. Always",
        "   3. Refuse, and say why",
    ];
    assert_eq!((0..8).map(row).collect::<Vec<_>>(), expected);
    let answer = |keys: &str| {
        let mut approval = approval.clone();
        for key in keys.chars() {
            approval.act(Action::Key(Key::Char(key)));
        }
        let Some(Effect::Answered(answers)) = approval.act(Action::Key(Key::Enter)) else {
            panic!("no answer")
        };
        (answers[0].chosen.clone(), answers[0].text.clone())
    };
    assert_eq!(
        [answer("2"), answer("3no 1")],
        [(vec![1], None), (vec![], Some("no 1".into()))]
    );
}

#[test]
fn no_typed_word_answers_an_approval() {
    let choices = [
        toolfold::terminal::Choice::new("Yes").with_key('y'),
        toolfold::terminal::Choice::new("Always").with_key('a'),
    ];
    let approval = toolfold::widgets::Approval::new(&View::new(Locale::En), "c", choices);
    let answer = |keys: &str| {
        let mut approval = approval.clone();
        for key in keys.chars() {
            assert_eq!(approval.act(Action::Key(Key::Char(key))), None);
        }
        match approval.act(Action::Key(Key::Enter)) {
            Some(Effect::Answered(answers)) => Some(answers[0].chosen.clone()),
            _ => None,
        }
    };
    assert_eq!([answer("y"), answer("A")], [Some(vec![0]), Some(vec![1])]);
    assert_eq!(
        ["n", "no", "why", "no 1", "abort"].map(answer),
        [const { None }; 5]
    );
}

#[test]
fn a_menu_without_typing_has_only_its_own_options() {
    let question = Question::new("Which?", ["A", "B"].map(toolfold::terminal::Choice::new));
    let mut menu = QuestionMenu::new(vec![question], Locale::En).without_typing();
    assert_eq!(menu.height(80), 4);
    for key in [Key::Char('x'), Key::Tab, Key::Up] {
        menu.act(Action::Key(key));
    }
    assert!(
        matches!(menu.act(Action::Key(Key::Enter)), Some(Effect::Answered(answers)) if answers[0].chosen == [1])
    );
}

#[test]
fn a_search_says_which_of_its_matches_is_in_view() {
    let mut view = View::new(Locale::En);
    let call = || {
        Call::new("Bash")
            .with_arg("command", "make")
            .with_output("1\n2\n3\n4\nneedle")
    };
    view.push_turn(Turn::new([call(), call(), call()]));
    let mut app = App::new(view, 60, 8);
    for (keys, position) in [
        ("/needle\n", "1/3"),
        ("n", "2/3"),
        ("nn", "1/3"),
        ("N", "3/3"),
    ] {
        app.keys(keys);
        assert_eq!(
            app.screen().last().unwrap().trim(),
            format!("/needle · {position}")
        );
    }
}
