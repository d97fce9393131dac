//! `toolfold show`

use std::io::{self, IsTerminal, Write};
use std::time::SystemTime;

use anyhow::Result;
use toolfold::Language;
use toolfold::read::Format;
use toolfold::terminal::{Glyphs, Mode, View};

use crate::args::Show;
use crate::output::Printer;

const WIDTH_WITHOUT_TERMINAL: usize = 100;

pub fn run(args: &Show, language: Language) -> Result<()> {
    let terminal_width =
        || crossterm::terminal::size().ok().filter(|size| size.0 > 0 && io::stdout().is_terminal());
    let width = args.width.or_else(|| Some(terminal_width()?.0.into())).unwrap_or(WIDTH_WITHOUT_TERMINAL);
    let mut view = local_view(&language);
    view.set_mode(if args.full { Mode::Detail } else { Mode::Calls });
    view.appearance_mut().merges_reads = !args.no_merge;
    if args.plain {
        view.appearance_mut().glyphs = Glyphs::words(&language);
    }
    let mut printer = Printer::new(args.color);
    args.source.stream(|turns, format| {
        view.appearance_mut().agent = agent_name(format);
        for turn in turns {
            view.push_turn(turn);
            view.set_now(SystemTime::now());
            for item in view.items() {
                view.item_rows(item, width).iter().try_for_each(|row| printer.line(&row.line))?;
            }
            view.forget_turns();
        }
        Ok(printer.out.flush()?)
    })
}

/// A view whose times of day are in the user's zone.
pub fn local_view(language: &Language) -> View {
    let mut view = View::new(language);
    view.appearance_mut().utc_offset = |time| {
        jiff::Timestamp::try_from(time)
            .map_or(0, |time| jiff::tz::TimeZone::system().to_offset(time).seconds())
    };
    view
}

pub fn agent_name(format: Format) -> Option<String> {
    format.agent().map(str::to_owned)
}
