//! Lines for standard output, and messages on standard error.

use std::fmt;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ColorChoice;
use serde::Serialize;
use toolfold::{Line, Role};

#[derive(Clone, Copy)]
pub struct Colours {
    are_on: bool,
}

impl Colours {
    pub fn new(choice: ColorChoice) -> Self {
        let are_on = match choice {
            ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            choice => choice == ColorChoice::Always,
        };
        Self { are_on }
    }

    pub fn paint(self, line: &Line) -> String {
        if !self.are_on {
            return line.as_str().to_owned();
        }
        line.spans()
            .map(|span| format!("{0}{1}{0:#}", style(span.role), span.text))
            .collect()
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
