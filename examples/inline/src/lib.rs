//! What the example shows: a scripted agent, and a view that knows its own tool.

use std::collections::VecDeque;

use toolfold::cards::Body;
use toolfold::terminal::View;
use toolfold::{
    Block, Call, Change, Event, Level, Line, Locale, Notice, Op, Options, Outcome, Role, Style,
    Topic,
};

/// The id of the call that needs approval.
pub const GUARDED: &str = "edit";

const REPLY: &str = "## 结果\n\n总价现在**只四舍五入一次**，所以不会再少一分钱。\n\n\
    | check | before | after |\n|---|---|---|\n| `rounds_once` | 188 | 189 |\n\n\
    - The rounding moved out of the loop, so that the errors of single items no longer add up.\n- A test holds it.\n";

pub fn options(locale: Locale) -> Options {
    Options::new(locale).with_style(Style::Precise)
}

pub fn view(locale: Locale) -> View {
    let mut view = View::new(options(locale));
    view.set_hook(|card, block, language| {
        let Block::Call(call) = block else { return };
        if call.tool == "preview_site" {
            let title = if language.tag() == "zh" {
                "预览网站"
            } else {
                "Preview the site"
            };
            card.title = Line::of(Role::Title, title);
            if let Some(address) = &call.output {
                card.body = vec![Body::Note {
                    line: Line::of(Role::Target, address.as_str()),
                }];
            }
        }
    });
    view
}

/// One turn's events. The agent waits after the one that asks for approval.
pub fn script() -> VecDeque<Event> {
    let start =
        |id, tool, input| Event::call_started(Call::new(tool).with_id(id).with_input(input));
    let finish = |id, output| Event::call_finished(Call::default().with_id(id).with_output(output));
    let mut retry = Notice::new(Level::Warning, "1/5");
    retry.topic = Some(Topic::Retry);
    let created = Change::new("tests/rounding.rs", Op::Create)
        .with_figures(1, 0)
        .with_diff("@@ -0 +1 @@\n+#[test]\n");
    let mut events = VecDeque::from([
        Event::turn_started("购物车的总价少了一分钱，请修复。"),
        Event::thinking("t", "Probably the rounding."),
        start("grep", "Grep", r#"{"pattern": "fn total"}"#),
        finish("grep", "src/cart.rs"),
        start("read", "Read", r#"{"file_path": "src/cart.rs"}"#),
        finish("read", "pub fn total() {}\n"),
        Event::notice("n", retry),
        start(
            "agent",
            "Task",
            r#"{"subagent_type": "tester", "description": "Write a failing test"}"#,
        ),
        Event::call_finished(Call::new("Write").with_id("write").with_change(created))
            .under("agent"),
        start("test", "Bash", r#"{"command": "cargo test"}"#).under("agent"),
        Event::call_finished(Call::default().with_id("test").with_exit_code(101)),
        finish("agent", "The test fails, as it should."),
        start(
            GUARDED,
            "Edit",
            r#"{"file_path": "src/cart.rs", "old_string": "sum(round(prices))", "new_string": "round(sum(prices))"}"#,
        ),
        Event::call_waiting(Call::default().with_id(GUARDED)),
        finish(GUARDED, "ok"),
        start("site", "preview_site", "{}"),
        finish("site", "shop.example/preview/7"),
    ]);
    let characters: Vec<_> = REPLY.chars().collect();
    events.extend(
        characters
            .chunks(12)
            .map(|piece| Event::text("reply", String::from_iter(piece))),
    );
    events.push_back(Event::turn_ended(Outcome::Done));
    events
}
