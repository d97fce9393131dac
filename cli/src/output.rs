//! Lines on standard output, and messages on standard error.

use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;
use serde::Serialize;
use toolfold::{Line, Role};

pub struct Printer {
    pub out: BufWriter<AutoStream<StdoutLock<'static>>>,
    is_coloured: bool,
}

impl Printer {
    pub fn new(choice: ColorChoice) -> Self {
        let is_coloured = match choice {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            choice => choice == ColorChoice::Always,
        };
        // Without colour nothing is written that would need stripping.
        Self {
            out: BufWriter::new(AutoStream::always(io::stdout().lock())),
            is_coloured,
        }
    }

    pub fn line(&mut self, line: &Line) -> io::Result<()> {
        for span in line.spans() {
            let style = if self.is_coloured {
                style(span.role)
            } else {
                Style::new()
            };
            write!(self.out, "{style}{}{style:#}", span.text)?;
        }
        writeln!(self.out)
    }

    /// On one line, with nothing in it that a terminal would act on.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let json = serde_json::to_string(value)?;
        let is_unsafe = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let mut written = 0;
        for (at, character) in json
            .char_indices()
            .filter(|&(_, character)| is_unsafe(character))
        {
            write!(
                self.out,
                "{}\\u{:04x}",
                &json[written..at],
                u32::from(character)
            )?;
            written = at + character.len_utf8();
        }
        writeln!(self.out, "{}", &json[written..])
    }
}

fn style(role: Role) -> Style {
    match role {
        Role::Failed | Role::Removed => AnsiColor::Red.on_default(),
        Role::Added | Role::Succeeded => AnsiColor::Green.on_default(),
        Role::Cancelled | Role::Waiting => AnsiColor::Yellow.on_default(),
        Role::Running => AnsiColor::Blue.on_default(),
        Role::Target | Role::Code => AnsiColor::Cyan.on_default(),
        Role::AddedWord => AnsiColor::Green.on_default().bold().underline(),
        Role::RemovedWord => AnsiColor::Red.on_default().bold().underline(),
        Role::Title | Role::Prompt | Role::Strong => Style::new().bold(),
        Role::Emphasis => Style::new().italic(),
        Role::Muted => Style::new().dimmed(),
        _ => Style::new(),
    }
}

/// Unlike `eprintln!`, this doesn't panic on a closed pipe.
pub fn tell(message: fmt::Arguments<'_>) {
    let _ = writeln!(
        io::stderr(),
        "toolfold: {}",
        toolfold::sanitize(&message.to_string())
    );
}
