//! `toolfold show`

use std::io::{self, IsTerminal};
use std::time::SystemTime;

use anyhow::Result;
use serde::Serialize;
use toolfold::cards::{Card, Kind};
use toolfold::read::Format;
use toolfold::terminal::{Glyphs, Mode, Row, View};
use toolfold::{Language, Options, Turn};

use crate::args::{Show, ShowFormat};
use crate::output::{Colours, json};
use crate::printing::{Render, print};
use crate::{export, highlight};

const WIDTH_WITHOUT_TERMINAL: usize = 100;

/// One line of `--json`.
#[derive(Serialize)]
struct Record<'a> {
    turn: usize,
    #[serde(flatten)]
    card: Card<'a>,
}

pub fn run(args: &Show, language: Language) -> Result<()> {
    match args.format {
        ShowFormat::Text => print_rows(args, language),
        ShowFormat::Markdown => export::run(args, language, toolfold::export::markdown),
        ShowFormat::Html => export::run(args, language, toolfold::export::html),
    }
}

fn print_rows(args: &Show, language: Language) -> Result<()> {
    let terminal_width = || {
        crossterm::terminal::size()
            .ok()
            .filter(|size| size.0 > 0 && io::stdout().is_terminal())
    };
    let width = args
        .width
        .or_else(|| Some(terminal_width()?.0.into()))
        .unwrap_or(WIDTH_WITHOUT_TERMINAL);
    let mut view = local_view(args.folding.options(language.clone()), args.lines);
    // A pipe gives the same rows as a file.
    view.appearance_mut().title_rows = Some(1);
    let colours = Colours::new(args.color);
    if colours.are_on() {
        view.set_highlighter(highlight::colours);
    }
    view.set_mode(if args.full { Mode::Detail } else { Mode::Calls });
    view.appearance_mut().merges_reads = !args.no_merge;
    if args.plain {
        view.appearance_mut().glyphs = Glyphs::words(&language);
        view.appearance_mut().renders_markdown = false;
    }
    let rows = Rows {
        args,
        view,
        width,
        colours,
        turns: 0,
    };
    print(&args.source, rows).map(drop)
}

#[derive(Clone)]
struct Rows<'a> {
    args: &'a Show,
    view: View,
    width: usize,
    colours: Colours,
    turns: usize,
}

impl Rows<'_> {
    fn push(&mut self, turn: Turn<'static>, format: Format) {
        self.view.appearance_mut().agent = agent_name(format);
        self.view.push_turn(turn);
        self.view.set_now(SystemTime::now());
        self.turns += 1;
    }

    fn cards(&self, is_shown: impl Fn(&Card<'_>) -> bool) -> Result<Vec<String>> {
        let cards = self
            .view
            .transcript()
            .cards(0)
            .into_iter()
            .take_while(is_shown);
        cards
            .map(|card| {
                Ok(json(&Record {
                    turn: self.turns,
                    card,
                })?)
            })
            .collect()
    }

    fn text(&self, row: &Row) -> String {
        if self.args.isolate {
            row.line.to_isolated_string()
        } else {
            self.colours.paint(&row.line)
        }
    }
}

impl Render for Rows<'_> {
    fn turn(&mut self, turn: Turn<'static>, format: Format) -> Result<Vec<String>> {
        self.push(turn, format);
        let lines = if self.args.json {
            self.cards(|_| true)?
        } else {
            let rows = self
                .view
                .items()
                .flat_map(|item| self.view.item_rows(item, self.width));
            rows.map(|row| self.text(&row)).collect()
        };
        self.view.forget_turns();
        Ok(lines)
    }

    fn part(&mut self, turn: Turn<'static>, format: Format) -> Result<Vec<String>> {
        let blocks = turn.blocks.len();
        self.push(turn, format);
        if self.args.json {
            // The last words may go on.
            return self.cards(|card| {
                card.kind == Kind::Call || card.block.is_none_or(|block| block + 1 < blocks)
            });
        }
        let rows = self.view.take_final_rows(self.width);
        Ok(rows.iter().map(|row| self.text(row)).collect())
    }
}

/// A view whose times of day are in the user's zone.
pub fn local_view(options: Options, lines: Option<usize>) -> View {
    let mut view = View::new(options);
    if let Some(lines) = lines {
        view.appearance_mut().set_lines(lines);
    }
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
