//! Streams that are hard on a live view, at one size and at ten times that. Each figure is for one event.

use std::hint::black_box;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;
use toolfold::terminal::View;
use toolfold::widgets::Viewer;
use toolfold::{Call, Event, Locale};

use crate::race::{Rival, race};

/// What a host asks for after each event.
#[derive(Clone, Copy)]
enum After {
    FirstLine,
    Frame,
}

fn rival(name: &'static str, events: Vec<Event>, after: After) -> Rival<'static> {
    let run = move |times: u32| {
        let area = Rect::new(0, 0, 120, 40);
        let (mut view, mut viewer, mut buffer) =
            (View::new(Locale::En), Viewer::new(), Buffer::empty(area));
        let (count, events) = (events.len() as f64, events.clone());
        let start = std::time::Instant::now();
        for event in events {
            view.apply(event);
            match after {
                After::FirstLine => {
                    _ = black_box(
                        view.transcript()
                            .groups()
                            .next()
                            .map(|key| view.transcript().summary(key)),
                    )
                }
                After::Frame => viewer.render(area, &mut buffer, &mut view),
            }
        }
        // One pass stands for any number.
        start.elapsed().mul_f64(f64::from(times) / count)
    };
    (name, Box::new(run))
}

fn started(tool: &'static str, id: impl ToString, path: &str) -> Event {
    let call = Call::new(tool)
        .with_id(id.to_string())
        .with_arg("path", path.to_owned());
    Event::call_started(call.with_arg("old_string", "a").with_arg("new_string", "b"))
}

fn finished(id: impl ToString) -> Event {
    Event::call_finished(Call::default().with_id(id.to_string()))
}

fn reversed_edits(calls: usize) -> Vec<Event> {
    let pair = |id: usize| {
        [
            started("edit", id, "a.rs"),
            started("write", id + 1, "a.rs"),
            finished(id + 1),
            finished(id),
        ]
    };
    (0..calls).step_by(2).flat_map(pair).collect()
}

fn running_before_text(calls: usize) -> Vec<Event> {
    let reads = (0..calls).flat_map(|id| [started("read", id, &format!("{id}.rs")), finished(id)]);
    let output = (0..calls).map(|_| Event::output("last", "more\n"));
    reads
        .chain([
            started("read", "last", "a.rs"),
            Event::text("m", "Meanwhile"),
        ])
        .chain(output)
        .collect()
}

fn reply(bytes: usize) -> Vec<Event> {
    let paragraph =
        "The **total** is now rounded once, and `cargo test` holds it so. ".repeat(5) + "\n\n";
    let text = paragraph.repeat(bytes / paragraph.len());
    text.as_bytes()
        .chunks(20)
        .map(|piece| Event::text("m", String::from_utf8_lossy(piece)))
        .collect()
}

fn late_results(turns: usize) -> Vec<Event> {
    let turn = |id: usize| {
        [
            Event::turn_started("go").in_turn(id.to_string()),
            started("read", id, "a.rs"),
        ]
    };
    (0..turns)
        .flat_map(turn)
        .chain((0..turns).map(finished))
        .collect()
}

fn braces(bytes: usize) -> Vec<Event> {
    let piece = format!("{}}}", "x".repeat(999));
    let start = [
        Event::call_started(Call::new("write").with_id("c")),
        Event::arguments("c", r#"{"content": ""#),
    ];
    start
        .into_iter()
        .chain((0..bytes / 1000).map(|_| Event::arguments("c", &piece)))
        .collect()
}

pub fn run() {
    let compare = |title, stream: fn(usize) -> Vec<Event>, size, after| {
        race(
            title,
            vec![
                rival("1×", stream(size), after),
                rival("10×", stream(size * 10), after),
            ],
        );
    };
    compare(
        "an edit and a write of one file that finish in reverse order (1,000 calls)",
        reversed_edits,
        1_000,
        After::FirstLine,
    );
    compare(
        "the line of a running call that has text after it (1,000 calls)",
        running_before_text,
        1_000,
        After::FirstLine,
    );
    compare(
        "a reply in 20-byte pieces, with a frame after each (5 KB)",
        reply,
        5_000,
        After::Frame,
    );
    compare(
        "a late result in every turn (200 turns)",
        late_results,
        200,
        After::FirstLine,
    );
    compare(
        "streamed arguments whose text holds } (0.5 MB)",
        braces,
        500_000,
        After::FirstLine,
    );
}
