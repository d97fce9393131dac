//! How targets are shown in a label.

use std::borrow::Cow;
use std::collections::BinaryHeap;
use std::sync::Arc;

use toolfold_rules::Show;

use super::tally::{Counter, Place};
use crate::grammar::say;
use crate::text::{one_line, path};
use crate::{Language, Map, Role};

const PATTERN_CLUSTERS: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub shown: String,
    /// The path's key, where the name is a file's.
    pub file: Option<Arc<str>>,
}

/// The names of all of a bucket's targets; none if one of them has nothing to show.
pub(super) fn of(counter: &Counter, show: Show, language: &Language) -> Vec<Name> {
    let targets = in_order(
        counter
            .targets
            .iter()
            .map(|(key, seen)| (seen.first, (key, seen.spelling.as_deref().unwrap_or(key))))
            .collect(),
    );
    let shown: Vec<Cow<'_, str>> = match show {
        Show::Basename => distinct_tails(&targets.iter().map(|(key, _)| *key).collect::<Vec<_>>()),
        Show::Pattern => targets.iter().map(|(_, text)| pattern(text, language).into()).collect(),
        Show::Tool => targets.iter().map(|(_, name)| tool(name)).collect(),
        _ => targets.iter().map(|&(_, text)| text.into()).collect(),
    };
    let name = |(shown, (key, _)): (Cow<'_, str>, (&str, _))| {
        let shown = one_line(&shown).into_owned();
        (!shown.trim().is_empty()).then(|| Name { shown, file: (show == Show::Basename).then(|| key.into()) })
    };
    shown.into_iter().zip(targets).map(name).collect::<Option<_>>().unwrap_or_default()
}

/// The items by their places. A heap is a tenth of the code of the standard sorts, which the web build feels.
pub(super) fn in_order<T: Copy>(items: Vec<(Place, T)>) -> Vec<T> {
    let places: BinaryHeap<(Place, usize)> = items.iter().map(|item| item.0).zip(0..).collect();
    places.into_sorted_vec().into_iter().map(|(_, index)| items[index].1).collect()
}

/// Each path's base name, with as many parent folders as tell it from the others.
fn distinct_tails<'a>(keys: &[&'a str]) -> Vec<Cow<'a, str>> {
    let mut tails: Vec<_> = keys.iter().map(|key| path::tail(key, 1)).collect();
    let mut unsettled: Vec<usize> = if keys.len() > 1 { (0..keys.len()).collect() } else { Vec::new() };
    let mut segments = 1;
    while !unsettled.is_empty() {
        let mut uses: Map<&str, usize> = Map::default();
        unsettled.iter().for_each(|&index| *uses.entry(tails[index]).or_default() += 1);
        unsettled.retain(|&index| uses.get(tails[index]) > Some(&1) && tails[index] != keys[index]);
        segments += 1;
        unsettled.iter().for_each(|&index| tails[index] = path::tail(keys[index], segments));
    }
    tails.into_iter().map(Cow::Borrowed).collect()
}

fn pattern(text: &str, language: &Language) -> String {
    let mut pattern = one_line(text).split_whitespace().collect::<Vec<_>>().join(" ");
    let end = if pattern.is_ascii() {
        PATTERN_CLUSTERS
    } else {
        (language.unicode.clusters_length)(&pattern, PATTERN_CLUSTERS)
    };
    if end < pattern.len() {
        pattern.truncate(end);
        pattern += language.line(Role::Phrase, say::line_ellipsis()).as_str();
    }
    pattern
}

/// `mcp__server__tool` as `server.tool`.
pub(crate) fn tool(name: &str) -> Cow<'_, str> {
    let parts = name.strip_prefix("mcp__").and_then(|rest| {
        let at = rest.as_bytes().windows(2).position(|pair| pair == b"__")?;
        Some([&rest[..at], ".", &rest[at + 2..]])
    });
    parts.map_or(name.into(), |parts| parts.concat().into())
}
