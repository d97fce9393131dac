//! What the Rust runtime makes of the cases of `parity.test.js`, one JSON value a line.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use serde::Deserialize;
use serde_json::{Value, json};
use toolfold::{Event, Language, Locale, Options, Phrasebook, Style, Transcript, Turn};

toolfold::grammar! { mod tracker { phrases: "tests/grammars/tracker", locales: ["en", "de", "sl"] } }

#[derive(Deserialize)]
struct Case {
    locale: String,
    is_tracker: bool,
    /// A phrase folder's files, which take the place of a compiled grammar from this case on.
    phrases: Option<BTreeMap<String, String>>,
    style: String,
    names: usize,
    /// Each is JSON text, since a `Value` would sort the keys.
    turns: Vec<String>,
    events: Vec<String>,
}

fn answer(case: &Case, book: Option<&Phrasebook>) -> Value {
    let language: Language = if let Some(book) = book {
        book.find(&case.locale).unwrap()
    } else if case.is_tracker {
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
    let mut book = None;
    for line in io::stdin().lines() {
        let case: Case = serde_json::from_str(&line?)?;
        if let Some(files) = &case.phrases {
            book = Some(Phrasebook::extended("phrases", files).unwrap());
        }
        writeln!(out, "{}", answer(&case, book.as_ref()))?;
    }
    out.flush()
}
