//! How targets are shown.

use std::borrow::Cow;
use std::sync::Arc;

use toolfold_rules::Show;
use unicode_segmentation::UnicodeSegmentation;

use super::target::Target;
use crate::grammar::{Words, say};
use crate::text::path;
use crate::{Language, Line, Map, Role, Sink};

const PATTERN_CLUSTERS: usize = 24;
/// Paths that agree in this many last segments are shown whole.
const MOST_SEGMENTS: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub shown: String,
    /// The path's key, where the name is a file's.
    pub file: Option<Arc<str>>,
}

/// The names of a bucket's targets; none if one of them has nothing to show.
pub(crate) fn names(targets: &[Target], bucket: usize, language: &Language) -> Vec<Name> {
    let rule = language.bucket(bucket);
    shown(targets, rule.show, rule.max, language)
}

pub(super) fn shown(
    targets: &[Target],
    show: Show,
    max: Option<usize>,
    language: &Language,
) -> Vec<Name> {
    let texts: Vec<Cow<'_, str>> = match show {
        Show::Basename => distinct_tails(targets)
            .into_iter()
            .map(Cow::Borrowed)
            .collect(),
        Show::Tool => targets
            .iter()
            .map(|target| tool(target.spelling()))
            .collect(),
        _ => targets
            .iter()
            .map(|target| target.spelling().into())
            .collect(),
    };
    let mut names = Vec::with_capacity(targets.len());
    for (text, target) in texts.iter().zip(targets) {
        if text.trim().is_empty() {
            return Vec::new();
        }
        let text = match show {
            Show::Pattern => text.split_whitespace().collect::<Vec<_>>().join(" ").into(),
            _ => Cow::Borrowed(&**text),
        };
        let secrets = language.secrets();
        let mut shown = secrets.name(&secrets.without_queries(&text));
        if let Some(most) = max.or((show == Show::Pattern).then_some(PATTERN_CLUSTERS)) {
            cut(&mut shown, most, &language.words);
        }
        names.push(Name {
            shown,
            file: (show == Show::Basename).then(|| target.key().clone()),
        });
    }
    names
}

/// `a`, `a and b`, or `a, b, and c`.
pub(crate) fn list(names: &[Name], words: &Words) -> Line {
    let Some((last, others)) = names.split_last() else {
        return Line::default();
    };
    let mut first = Line::default();
    for name in others {
        words.separate(&mut first, say::names_separator());
        first.push_span(Role::Target, &name.shown);
    }
    match others.len() {
        0 => Line::of(Role::Target, &last.shown),
        1 => words.line(Role::Phrase, say::names_pair(&first, &last.shown)),
        _ => words.line(Role::Phrase, say::names_end(&first, &last.shown)),
    }
}

/// Each path's base name, with as many parent folders as tell it from the others.
fn distinct_tails(targets: &[Target]) -> Vec<&str> {
    let mut tails: Vec<_> = targets
        .iter()
        .map(|target| path::tail(target.key(), 1))
        .collect();
    let mut unsettled: Vec<usize> = if targets.len() > 1 {
        (0..targets.len()).collect()
    } else {
        Vec::new()
    };
    let mut segments = 1;
    while !unsettled.is_empty() {
        let mut uses: Map<&str, usize> = Map::default();
        for &index in &unsettled {
            *uses.entry(tails[index]).or_default() += 1;
        }
        unsettled
            .retain(|&index| uses[tails[index]] > 1 && tails[index] != &**targets[index].key());
        segments += 1;
        for &index in &unsettled {
            let key = targets[index].key();
            tails[index] = if segments > MOST_SEGMENTS {
                key
            } else {
                path::tail(key, segments)
            };
        }
    }
    tails
}

fn cut(text: &mut String, most_clusters: usize, words: &Words) {
    if text.len() > most_clusters
        && let Some((end, _)) = text.grapheme_indices(true).nth(most_clusters)
    {
        text.truncate(end);
        *text += &words.text(say::line_ellipsis());
    }
}

/// `mcp__server__tool` as `server.tool`. Codex puts `___` between a connector and its tool.
pub(crate) fn tool(name: &str) -> Cow<'_, str> {
    match name
        .strip_prefix("mcp__")
        .and_then(|rest| rest.split_once("__"))
    {
        Some((server, tool)) => [server, ".", &tool.replace("___", ".")].concat().into(),
        None => name.into(),
    }
}
