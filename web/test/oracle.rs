//! What the Rust runtime makes of the cases of `parity.test.js`, one JSON value a line.

use std::io::{self, BufWriter, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use toolfold::{Event, Language, Locale, Options, Style, Transcript, Turn};

toolfold::grammar! { mod tracker { phrases: "tests/grammars/tracker", locales: ["en", "de", "sl"] } }

#[derive(Deserialize)]
struct Case {
    locale: String,
    is_tracker: bool,
    style: String,
    names: usize,
    /// Each is JSON text, since a `Value` would sort the keys.
    turns: Vec<String>,
    events: Vec<String>,
}

fn answer(case: &Case) -> Value {
    let language: Language = if case.is_tracker {
        tracker::Locale::find(&case.locale)
            .unwrap_or_default()
            .into()
    } else {
        Locale::find(&case.locale).unwrap_or_default().into()
    };
    let style = if case.style == "precise" {
        Style::Precise
    } else {
        Style::Classic
    };
    let mut transcript = Transcript::new(
        Options::new(language)
            .with_names(case.names)
            .with_style(style)
            .with_time(),
    );
    for turn in &case.turns {
        transcript.push_turn(Turn::from_json(turn).unwrap());
    }
    let mut steps = Vec::new();
    for event in &case.events {
        let key = transcript.apply(Event::from_json(event).unwrap());
        steps.push(key.map(|key| {
            json!([
                key.turn,
                key.block,
                transcript.summary(key).unwrap().to_string()
            ])
        }));
    }
    let summaries: Vec<_> = transcript
        .groups()
        .map(|key| transcript.summary(key))
        .collect();
    let cards: Vec<_> = (0..transcript.turns().len())
        .map(|turn| transcript.cards(turn))
        .collect();
    json!({"steps": steps, "summaries": summaries, "cards": cards})
}

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        writeln!(out, "{}", answer(&serde_json::from_str(&line?)?))?;
    }
    out.flush()
}
