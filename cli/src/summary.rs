//! `toolfold summary`

use anyhow::Result;
use serde::Serialize;
use toolfold::read::Format;
use toolfold::{Block, Fit, Language, Line, Phrase, Span, Summarizer, Summary, Turn};

use crate::args::{self, Per};
use crate::output::{Colours, json, tell};
use crate::printing::{Render, print};

/// One line of `--json`: a summary as it serialises, with its turn, and its line as the flags ask.
#[derive(Serialize)]
struct Record<'a> {
    turn: usize,
    label: &'a str,
    line: &'a str,
    calls: u64,
    failed: u64,
    cancelled: u64,
    waiting: u64,
    added: Option<u64>,
    removed: Option<u64>,
    estimate: bool,
    duration_ms: Option<u128>,
    live: bool,
    phrases: &'a [Phrase],
    spans: Vec<Span<'a>>,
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
            "{}: the transcript has no tool calls",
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

    fn part(
        &mut self,
        mut turn: Turn<'static>,
        finished: usize,
        format: Format,
    ) -> Result<Vec<String>> {
        let ends_group = |block: &Block<'_>| match block {
            Block::Text(passage) => !passage.text.trim().is_empty(),
            _ => matches!(block, Block::Notice(_) | Block::Prompt(_)),
        };
        let end = turn.blocks[..finished].iter().rposition(ends_group);
        turn.blocks.truncate(
            end.filter(|_| matches!(self.args.per, Per::Group))
                .unwrap_or(0),
        );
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
    let isolated = args.isolate.then(|| line.to_isolated_string());
    if !args.json {
        return Ok(isolated.unwrap_or_else(|| colours.paint(line)));
    }
    let badge = summary.badge();
    let record = Record {
        turn,
        label: summary.label(),
        line: isolated.as_deref().unwrap_or(line.as_str()),
        calls: summary.calls(),
        failed: summary.failed(),
        cancelled: summary.cancelled(),
        waiting: summary.waiting(),
        added: badge.map(|badge| badge.added),
        removed: badge.map(|badge| badge.removed),
        estimate: badge.is_some_and(|badge| badge.is_estimate),
        duration_ms: summary.duration().map(|duration| duration.as_millis()),
        live: summary.is_live(),
        phrases: summary.phrases(),
        spans: summary.line().spans().collect(),
    };
    Ok(json(&record)?)
}
