//! One event with its new line, and one frame, at two lengths of one turn.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::widgets::StatefulWidget;
use toolfold::terminal::View;
use toolfold::widgets::Viewer;
use toolfold::{Call, Event, Locale, Transcript};

use crate::race::{Rival, race};

const SIZES: [(&str, usize); 2] = [("at 100 calls", 100), ("at 10,000 calls", 10_000)];

/// The four events of each of these calls. With `is_read_only`, all merge into one run.
fn events(calls: std::ops::Range<usize>, is_read_only: bool) -> Vec<Event> {
    let of_call = |index: usize| {
        let ((tool, input), id) = (
            crate::group::call(if is_read_only { index * 10 } else { index }, true),
            index.to_string(),
        );
        [
            Event::call_started(Call::new(tool).with_id(id.clone())),
            Event::arguments(&id, input),
            Event::output(&id, "one\ntwo\nthree\nfour\n"),
            Event::call_finished(Call::default().with_id(id)),
        ]
    };
    calls.flat_map(of_call).collect()
}

/// Times `step` on the events of the 50 calls that follow `size` others. `feed` brings a new state there, untimed.
fn stepping<'a, S>(
    (name, size): (&'a str, usize),
    is_read_only: bool,
    new: impl Fn() -> S + 'a,
    feed: impl Fn(&mut S, Event) + 'a,
    step: impl Fn(&mut S, Event) + 'a,
) -> Rival<'a> {
    let (before, timed) = (
        events(0..size, is_read_only),
        events(size..size + 50, is_read_only),
    );
    let run = move |times: u32| {
        let (mut state, timed) = (new(), timed.clone());
        before
            .iter()
            .for_each(|event| feed(&mut state, event.clone()));
        let (count, start) = (timed.len() as u32, Instant::now());
        timed.into_iter().for_each(|event| step(&mut state, event));
        // Building the state is slow, so one pass stands for any number.
        Duration::from_secs_f64(start.elapsed().as_secs_f64() / f64::from(count) * f64::from(times))
    };
    (name, Box::new(run))
}

pub fn run() {
    let line = |transcript: &mut Transcript, event| {
        drop(black_box(
            transcript
                .apply(event)
                .and_then(|key| transcript.summary(key))
                .unwrap(),
        ))
    };
    let feed = |transcript: &mut Transcript, event| _ = transcript.apply(event);
    race(
        "one event and the new line",
        SIZES
            .map(|size| stepping(size, false, || Transcript::new(Locale::En), feed, line))
            .into(),
    );

    let area = Rect::new(0, 0, 120, 40);
    let new = || (View::new(Locale::En), Viewer::new(), Buffer::empty(area));
    let frame = |(view, viewer, buffer): &mut (View, Viewer, Buffer), event| {
        view.apply(event);
        viewer.render(area, buffer, view);
        black_box(buffer);
    };
    for (title, is_read_only) in [
        ("one event and a 120×40 frame", false),
        ("the same, with all calls in one merged run", true),
    ] {
        race(
            title,
            SIZES
                .map(|size| {
                    stepping(
                        size,
                        is_read_only,
                        new,
                        |state, event| state.0.apply(event),
                        frame,
                    )
                })
                .into(),
        );
    }
}
