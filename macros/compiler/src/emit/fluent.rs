//! Phrases printed back as Fluent: for people to read, and for `fluent-bundle` to run.

use std::fmt::Write;
use std::sync::Arc;

use crate::checked::{Case, Message, Part, Phrase, Sample, Select};

/// A sample for each of a message's variables, with `count` for each number.
pub(crate) fn samples(message: &Message, count: u64) -> Vec<Sample> {
    let sample = |is_number| {
        if is_number {
            Sample::Number(count)
        } else {
            Sample::Text
        }
    };
    message
        .variables
        .iter()
        .map(|variable| sample(variable.kind.is_number()))
        .collect()
}

/// One wording, as a translator would write it.
pub(crate) fn wording(phrase: &Phrase, message: &Message, samples: &[Sample]) -> String {
    let parts = phrase.at(samples);
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        match part {
            Part::Text(text) => {
                let (is_first, is_last) = (index == 0, index + 1 == parts.len());
                let needs_quotes = text.contains(['{', '}'])
                    || is_first && text.starts_with([' ', '[', '*', '.'])
                    || is_last && text.ends_with(' ');
                out += &if needs_quotes {
                    literal(text)
                } else {
                    text.clone()
                };
            }
            Part::Variable(index) => out += &format!("{{ ${} }}", message.variables[*index].name),
            Part::Select(_) => {}
        }
    }
    if out.is_empty() { literal("") } else { out }
}

fn literal(text: &str) -> String {
    format!("{{ {} }}", quote(text))
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A resource with message `mN` for the Nth phrase, which relies on none of `fluent-bundle`'s own plural
/// rules or term handling.
///
/// For the Nth variable it shows `$showN`. It selects on `$exactN` (`n` and the number) and on `$caseN` (a
/// plural category, `is-` and a text, or `unknown`). It calls the function `STARTS` with the latter.
pub fn resource(phrases: &[Arc<Phrase>]) -> String {
    let mut out = String::new();
    for (index, phrase) in phrases.iter().enumerate() {
        let _ = writeln!(out, "m{index} = {}", pattern(&phrase.parts));
    }
    out
}

fn pattern(parts: &[Part]) -> String {
    let print = |part: &Part| match part {
        Part::Text(text) => literal(text),
        Part::Variable(index) => format!("{{ $show{index} }}"),
        Part::Select(select) => selector(select),
    };
    if parts.is_empty() {
        literal("")
    } else {
        parts.iter().map(print).collect()
    }
}

/// The checks leave no exact variant below its category, so exact ones can be tried first.
fn selector(select: &Select) -> String {
    let (mut exact, mut named) = (String::new(), String::new());
    let on = select.on;
    let mut subject = format!("$case{on}");
    let (default_case, default) = &select.variants[select.default];
    for (case, parts) in select
        .variants
        .iter()
        .filter(|(case, _)| case != default_case)
    {
        let parts = pattern(parts);
        let _ = match case {
            Case::Exact(count) => writeln!(exact, " [n{count}] {parts}"),
            Case::Category(category) => writeln!(named, " [{category}] {parts}"),
            Case::Word(word) => writeln!(named, " [is-{word}] {parts}"),
            Case::Unknown => writeln!(named, " [unknown] {parts}"),
            Case::Starts { with, except } => {
                let (with, except) = (quote(with), quote(except));
                subject = format!("STARTS({subject}, with: {with}, except: {except})");
                writeln!(named, " [yes] {parts}")
            }
        };
    }
    let default = pattern(default);
    if let Case::Exact(count) = default_case {
        let _ = writeln!(exact, " [n{count}] {default}");
    }
    let by_name = format!("{{ {subject} ->\n{named} *[rest] {default}\n }}");
    if exact.is_empty() {
        by_name
    } else {
        format!("{{ $exact{on} ->\n{exact} *[rest] {by_name}\n }}")
    }
}
