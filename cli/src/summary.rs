//! `toolfold summary`

use anyhow::Result;
use serde::Serialize;
use toolfold::read::Format;
use toolfold::{Fit, Language, Line, Markup, Summarizer, Summary, Turn};

use crate::args::{self, LineFormat, Per};
use crate::output::{Colours, json, tell};
use crate::printing::{Render, print};

/// One line of `--json`: a summary as it serialises, with its turn, and its line as the flags ask.
#[derive(Serialize)]
struct Record<S> {
    turn: usize,
    #[serde(flatten)]
    summary: S,
}

#[derive(Clone)]
struct Lines<'a> {
    args: &'a args::Summary,
    summarizer: Summarizer,
    colours: Colours,
    turns: usize,
}

pub fn run(args: &args::Summary, language: Language) -> Result<()> {
    let summarizer = Summarizer::new(args.folding.options(language));
    let lines = Lines {
        args,
        summarizer,
        colours: Colours::new(args.color),
        turns: 0,
    };
    if !print(&args.source, lines)? {
        tell(format_args!(
            "{}: no tool calls were recognised in this transcript",
            args.source.name()
        ));
    }
    Ok(())
}

impl Render for Lines<'_> {
    fn turn(&mut self, turn: Turn<'static>, _: Format) -> Result<Vec<String>> {
        self.turns += 1;
        let summaries = match self.args.per {
            Per::Group => self.summarizer.groups(&turn),
            Per::Turn => vec![self.summarizer.whole(&turn)],
        };
        let shown = summaries.iter().filter(|summary| !summary.is_empty());
        shown
            .map(|summary| text(summary, self.turns, self.args, self.colours))
            .collect()
    }

    fn part(&mut self, mut turn: Turn<'static>, format: Format) -> Result<Vec<String>> {
        if matches!(self.args.per, Per::Turn) {
            return Ok(Vec::new());
        }
        if let Some(live) = self
            .summarizer
            .clone()
            .groups(&turn)
            .pop_if(|last| last.is_live())
        {
            turn.blocks.truncate(live.blocks().start);
        }
        // No reader gives a turn's totals later, so the badges are final too.
        turn.active = false;
        self.turn(turn, format)
    }
}

fn text(summary: &Summary, turn: usize, args: &args::Summary, colours: Colours) -> Result<String> {
    let fit = match args.fit {
        args::Fit::End => Fit::End,
        args::Fit::Smart => Fit::Smart,
    };
    let fitted = args.width.map(|width| summary.fit(width, fit));
    let line: &Line = fitted.as_ref().unwrap_or(summary.line());
    let shown = if args.isolate {
        line.isolated()
    } else {
        line.clone()
    };
    let text = match args.format {
        LineFormat::Text if args.isolate || args.json => shown.to_string(),
        LineFormat::Text => colours.paint(line),
        LineFormat::Markdown => shown.escaped(Markup::Markdown),
        LineFormat::Html => shown.escaped(Markup::Html),
        LineFormat::Slack => shown.escaped(Markup::Slack),
    };
    if !args.json {
        return Ok(text);
    }
    let summary = summary.with_line(line, &text);
    Ok(json(&Record { turn, summary })?)
}
