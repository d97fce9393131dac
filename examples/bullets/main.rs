//! Prints a transcript in a look of its own: `cargo run --example bullets -- FILE [LANGUAGE]`.

mod look;

use std::error::Error;
use std::io::Write;

use look::{Bullets, words};
use toolfold::terminal::View;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().unwrap_or("examples/session.jsonl".into());
    let locale = arguments
        .next()
        .and_then(|tag| words::Locale::find(&tag))
        .unwrap_or_default();

    let mut view = View::new(locale);
    view.set_painter(Bullets(locale));
    view.appearance_mut().title_rows = Some(3);
    for turn in toolfold::read::parse(&std::fs::read(file)?)?.turns {
        view.push_turn(turn);
    }
    let width = crossterm::terminal::size().map_or(100, |(columns, _)| columns.into());
    for row in view.rows(width) {
        writeln!(std::io::stdout(), "{}", row.line.to_ansi(false))?;
    }
    Ok(())
}
