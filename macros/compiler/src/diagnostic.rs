//! Faults, with their place and their mend.

use std::collections::BTreeSet;
use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::source::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// The grammar builds, but a translator should know.
    Warning,
    /// Work that is still to do. It shows as a warning, and even a strict build allows it.
    Progress,
}

/// One fault. It displays as rustc's diagnostics do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    pub severity: Severity,
    pub path: String,
    pub line: usize,
    /// The marked bytes of `source_line`.
    marked: (usize, usize),
    pub message: String,
    pub help: String,
    source_line: String,
}

impl Diagnostic {
    /// In characters, from 1.
    pub fn column(&self) -> usize {
        self.source_line
            .char_indices()
            .take_while(|(at, _)| *at < self.marked.0)
            .count()
            + 1
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning | Severity::Progress => Level::WARNING,
        };
        let snippet = Snippet::source(&self.source_line)
            .path(&self.path)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(self.marked.0..self.marked.1));
        let group = level
            .primary_title(&self.message)
            .element(snippet)
            .element(Level::HELP.message(&self.help));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// The faults of one run, each once and in the order of the files.
#[derive(Default)]
pub(crate) struct Report {
    found: BTreeSet<Diagnostic>,
    /// Counts repeats too, so that a caller can tell whether its own step failed.
    pub errors_raised: usize,
}

impl Report {
    pub fn error(&mut self, place: Place<'_>, message: impl Into<String>, help: impl Into<String>) {
        self.errors_raised += 1;
        self.add(Severity::Error, place, message.into(), help.into());
    }

    pub fn warning(
        &mut self,
        place: Place<'_>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.add(Severity::Warning, place, message.into(), help.into());
    }

    pub fn progress(
        &mut self,
        place: Place<'_>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.add(Severity::Progress, place, message.into(), help.into());
    }

    /// Takes over another report's faults, as warnings.
    pub fn tolerate(&mut self, faults: Self) {
        for fault in faults.found {
            self.found.insert(Diagnostic {
                severity: Severity::Warning,
                ..fault
            });
        }
    }

    /// Reports a word that is none of `known`, and returns the one that was probably meant.
    pub fn unknown<'k>(
        &mut self,
        place: Place<'_>,
        what: &str,
        word: &str,
        known: &[&'k str],
    ) -> Option<&'k str> {
        let meant = closest(word, known.iter().copied());
        let help = match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if known.is_empty() || known.len() > 14 => {
                "correct the name, or remove it".to_owned()
            }
            None => format!("use one of {}", quoted(known)),
        };
        self.error(place, format!("unknown {what} `{word}`"), help);
        meant
    }

    fn add(&mut self, severity: Severity, place: Place<'_>, message: String, help: String) {
        let source_line = place.source_line().to_owned();
        let start = place.start - place.line_start();
        let marked = (
            start,
            (start + place.end - place.start).min(source_line.len()),
        );
        let (path, line) = (place.file.shown.clone(), place.line());
        self.found.insert(Diagnostic {
            severity,
            path,
            line,
            marked,
            message,
            help,
            source_line,
        });
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        self.found.into_iter().collect()
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = word.to_lowercase();
    let tolerated = (word.chars().count() / 3).clamp(1, 3);
    let distance = |candidate: &str| strsim::osa_distance(&word, &candidate.to_lowercase());
    candidates
        .into_iter()
        .min_by_key(|candidate| distance(candidate))
        .filter(|best| distance(best) <= tolerated)
}

pub(crate) fn quoted(words: impl IntoIterator<Item = impl fmt::Display>) -> String {
    words
        .into_iter()
        .map(|word| format!("`{word}`"))
        .collect::<Vec<_>>()
        .join(", ")
}
