//! `toolfold show --format markdown` and `html`

use std::io::{self, Write};

use anyhow::Result;
use toolfold::export::Settings;
use toolfold::{Event, Language, Transcript};

use crate::args::Show;

/// Nothing is printed of a transcript that is refused, since half an export would be taken for all of it.
pub fn run(
    args: &Show,
    language: Language,
    write: fn(&Transcript, &Settings) -> String,
) -> Result<()> {
    let mut transcript = Transcript::new(args.folding.options(language));
    args.source.stream(|reader, _| {
        for turn in reader.take_turns() {
            transcript.apply(Event::turn(turn));
        }
        Ok(())
    })?;
    let mut settings = Settings::default();
    settings.is_full = args.full;
    settings.lines = args.lines.unwrap_or(settings.lines);
    settings.max_bytes = args.max_bytes;
    Ok(io::stdout().write_all(write(&transcript, &settings).as_bytes())?)
}
