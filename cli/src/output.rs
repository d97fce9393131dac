//! Lines for standard output, and messages on standard error.

use std::fmt;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;

use clap::ColorChoice;
use serde::Serialize;
use toolfold::Line;

#[derive(Clone, Copy)]
pub struct Colours {
    are_on: bool,
    /// A pager may show a link's escape sequence as junk.
    has_links: bool,
}

impl Colours {
    pub fn new(choice: ColorChoice) -> Self {
        let are_on = match choice {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            choice => choice == ColorChoice::Always,
        };
        Self {
            are_on,
            has_links: io::stdout().is_terminal(),
        }
    }

    pub fn paint(self, line: &Line) -> String {
        if !self.are_on {
            return line.as_str().to_owned();
        }
        line.to_ansi(self.has_links)
    }

    pub fn are_on(self) -> bool {
        self.are_on
    }
}

/// On one line, with nothing in it that a terminal would act on.
pub fn json(value: &impl Serialize) -> serde_json::Result<String> {
    let mut safe = String::new();
    for character in serde_json::to_string(value)?.chars() {
        if character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    Ok(safe)
}

/// Unlike `eprintln!`, this doesn't panic on a closed pipe.
pub fn tell(message: fmt::Arguments<'_>) {
    let _ = writeln!(
        io::stderr(),
        "toolfold: {}",
        toolfold::sanitize(&message.to_string())
    );
}
