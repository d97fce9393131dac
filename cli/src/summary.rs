//! `toolfold summary`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use toolfold::{Fit, Language, Line, Phrase, Span, Summarizer, Summary};

use crate::args::{self, Per};
use crate::output::{Printer, tell};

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

pub fn run(args: &args::Summary, language: Language) -> Result<()> {
    let mut summarizer = Summarizer::new(args.folding.options(language));
    let mut printer = Printer::new(args.color);
    let (mut number, mut has_printed) = (0, false);
    args.source.stream(|turns, _| {
        for turn in turns {
            number += 1;
            let summaries = match args.per {
                Per::Group => summarizer.groups(&turn),
                Per::Turn => vec![summarizer.whole(&turn)],
            };
            for summary in summaries.iter().filter(|summary| !summary.is_empty()) {
                print(summary, number, args, &mut printer)?;
                has_printed = true;
            }
        }
        Ok(printer.out.flush()?)
    })?;
    if !has_printed {
        tell(format_args!(
            "{}: the transcript has no tool calls",
            args.source.name()
        ));
    }
    Ok(())
}

fn print(
    summary: &Summary,
    turn: usize,
    args: &args::Summary,
    printer: &mut Printer,
) -> Result<()> {
    let fit = match args.fit {
        args::Fit::End => Fit::End,
        args::Fit::Smart => Fit::Smart,
    };
    let fitted = args.width.map(|width| summary.fit(width, fit));
    let line: &Line = fitted.as_ref().unwrap_or(summary.line());
    let isolated = args.isolate.then(|| line.to_isolated_string());
    match (args.json, &isolated) {
        (false, None) => printer.line(line)?,
        (false, Some(text)) => writeln!(printer.out, "{text}")?,
        (true, _) => {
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
            printer.json(&record)?;
        }
    }
    Ok(())
}
