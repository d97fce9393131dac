//! Lines on standard output, and messages on standard error.

use std::fmt;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;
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
        Self { out: BufWriter::new(AutoStream::always(io::stdout().lock())), is_coloured }
    }

    pub fn line(&mut self, line: &Line) -> io::Result<()> {
        for span in line.spans() {
            let style = if self.is_coloured { style(span.role) } else { Style::new() };
            write!(self.out, "{style}{}{style:#}", span.text)?;
        }
        writeln!(self.out)
    }
}

fn style(role: Role) -> Style {
    match role {
        Role::Failed | Role::Removed => AnsiColor::Red.on_default(),
        Role::Added | Role::Succeeded => AnsiColor::Green.on_default(),
        Role::Cancelled => AnsiColor::Yellow.on_default(),
        Role::Running => AnsiColor::Blue.on_default(),
        Role::Target => AnsiColor::Cyan.on_default(),
        Role::Title | Role::Prompt => Style::new().bold(),
        Role::Muted => Style::new().dimmed(),
        _ => Style::new(),
    }
}

/// Unlike `eprintln!`, this doesn't panic on a closed pipe.
pub fn tell(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "toolfold: {}", toolfold::sanitize(&message.to_string()));
}
