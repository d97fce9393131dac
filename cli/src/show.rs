//! `toolfold show`

use std::io::{self, IsTerminal, Write};
use std::time::SystemTime;

use anyhow::Result;
use serde::Serialize;
use toolfold::cards::Card;
use toolfold::read::Format;
use toolfold::terminal::{Glyphs, Mode, View};
use toolfold::{Language, Options};

use crate::args::Show;
use crate::output::Printer;

const WIDTH_WITHOUT_TERMINAL: usize = 100;

/// One line of `--json`.
#[derive(Serialize)]
struct Record<'a> {
    turn: usize,
    #[serde(flatten)]
    card: Card<'a>,
}

pub fn run(args: &Show, language: Language) -> Result<()> {
    let terminal_width = || {
        crossterm::terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && io::stdout().is_terminal())
    };
    let width = args
        .width
        .or_else(|| Some(terminal_width()?.0.into()))
        .unwrap_or(WIDTH_WITHOUT_TERMINAL);
    let mut view = local_view(args.folding.options(language.clone()));
    view.set_mode(if args.full { Mode::Detail } else { Mode::Calls });
    view.appearance_mut().merges_reads = !args.no_merge;
    if args.plain {
        view.appearance_mut().glyphs = Glyphs::words(&language);
        view.appearance_mut().renders_markdown = false;
    }
    let mut printer = Printer::new(args.color);
    let mut number = 0;
    args.source.stream(|turns, format| {
        view.appearance_mut().agent = agent_name(format);
        for turn in turns {
            view.push_turn(turn);
            view.set_now(SystemTime::now());
            number += 1;
            if args.json {
                for card in view.transcript().cards(0) {
                    printer.json(&Record { turn: number, card })?;
                }
            } else {
                for row in view.items().flat_map(|item| view.item_rows(item, width)) {
                    printer.line(&row.line)?;
                }
            }
            view.forget_turns();
        }
        Ok(printer.out.flush()?)
    })
}

/// A view whose times of day are in the user's zone.
pub fn local_view(options: Options) -> View {
    let mut view = View::new(options);
    let zone = jiff::tz::TimeZone::system();
    let offset = move |time| {
        jiff::Timestamp::try_from(time).map_or(0, |time| zone.to_offset(time).seconds())
    };
    view.appearance_mut().set_time_zone(offset);
    view
}

pub fn agent_name(format: Format) -> Option<String> {
    format.agent().map(str::to_owned)
}
