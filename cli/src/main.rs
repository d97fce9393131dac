//! The `toolfold` command: arguments, files and the terminal around the library.

mod args;
mod chunks;
mod export;
mod feed;
mod follow;
mod highlight;
mod input;
mod language;
mod output;
mod phrases;
mod picker;
mod printing;
mod screen;
mod serve;
mod sessions;
mod show;
mod sub_agents;
mod summary;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use args::{Cli, Command};

fn main() -> ExitCode {
    let Err(error) = run(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    // The reader has what it wanted, as `head` does.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    output::tell(format_args!("{error:#}"));
    ExitCode::FAILURE
}

fn run(
    Cli {
        mut command,
        wording,
    }: Cli,
) -> Result<()> {
    if let Some(conflict) = command.conflict() {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, conflict)
            .exit();
    }
    if let Some(source) = command.source().filter(|source| source.last) {
        source.choose_last()?;
    }
    match command {
        Command::Summary(args) => summary::run(&args, language::choose(&wording)?),
        Command::Show(args) => show::run(&args, language::choose(&wording)?),
        Command::View(args) => view::run(&args, language::choose(&wording)?),
        Command::Serve(folding) => serve::run(&folding, &wording),
        Command::Locales => phrases::list_locales(&wording),
        Command::Phrases(command) => phrases::run(command, &wording),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "toolfold", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
