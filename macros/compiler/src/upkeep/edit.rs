//! Changes to a Fluent file that leave the rest of it as it is, byte for byte.

use std::collections::BTreeMap;
use std::ops::Range;

use super::template::DraftEntry;
use crate::declare::file_name;
use crate::source::File;

/// The new text of each file that has changed so far, by its path.
type Changed = BTreeMap<String, String>;

/// Adds a message to a locale's files, or forms to a message that they have.
pub(super) fn add(entry: &DraftEntry, files: &[&File], changed: &mut Changed) {
    let usual = files
        .iter()
        .find(|file| file_name(&file.path) == entry.file);
    let text = match file_with(&entry.id, files).or(usual.copied()) {
        Some(file) => text_of(file, changed),
        None => {
            let path = format!("{}/{}", files[0].folder().unwrap_or_default(), entry.file);
            changed.entry(path).or_default()
        }
    };
    let (at, addition) = match body(text, &entry.id) {
        Some(body) => (body.end, entry.body.clone()),
        None if text.trim_start_matches('\u{feff}').is_empty() => (text.len(), entry.whole()),
        None if text.ends_with('\n') => (text.len(), format!("\n{}", entry.whole())),
        None => (text.len(), format!("\n\n{}", entry.whole())),
    };
    write(text, at..at, &addition);
}

/// Replaces the message or form called `name` by a draft of it.
pub(super) fn replace(name: &str, entry: &DraftEntry, files: &[&File], changed: &mut Changed) {
    let Some(file) = file_with(&entry.id, files) else {
        return;
    };
    let text = text_of(file, changed);
    let range = body(text, &entry.id).and_then(|body| match name.split_once('.') {
        Some((_, form)) => attribute(text, body, form),
        None => Some(body),
    });
    if let Some(range) = range {
        write(text, range, &entry.body);
    }
}

fn file_with<'f>(id: &str, files: &[&'f File]) -> Option<&'f File> {
    files
        .iter()
        .copied()
        .find(|file| body(&file.text, id).is_some())
}

fn text_of<'c>(file: &File, changed: &'c mut Changed) -> &'c mut String {
    changed
        .entry(file.path.clone())
        .or_insert_with(|| String::from_utf8_lossy(&file.bytes).into_owned())
}

/// With the text's own line endings.
fn write(text: &mut String, range: Range<usize>, new: &str) {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    text.replace_range(range, &new.replace('\n', newline));
}

/// The lines that aren't blank, each with its range, without the line ending.
fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut at = range.start;
    text[range].split_inclusive('\n').filter_map(move |line| {
        let (start, content) = (at, line.trim_end_matches(['\r', '\n']));
        at += line.len();
        (!content.trim().is_empty()).then_some((start..start + content.len(), content))
    })
}

/// What follows `name =` at the start of a line.
fn after_name<'l>(line: &'l str, name: &str) -> Option<&'l str> {
    line.strip_prefix(name)?.trim_start().strip_prefix('=')
}

/// From a message's `=` to the end of its last line.
fn body(text: &str, id: &str) -> Option<Range<usize>> {
    let mut lines = lines(text, 0..text.len());
    let mut body = lines.find_map(|(range, line)| {
        let rest = after_name(line.trim_start_matches('\u{feff}'), id)?;
        Some(range.end - rest.len()..range.end)
    })?;
    let starts_another =
        |line: &str| line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '#' || c == '-');
    for (range, _) in lines.take_while(|(_, line)| !starts_another(line)) {
        body.end = range.end;
    }
    Some(body)
}

/// A form's lines in a message's body, with the line break before them.
fn attribute(text: &str, body: Range<usize>, form: &str) -> Option<Range<usize>> {
    let (mut start, mut found) = (body.start, None);
    for (range, line) in lines(text, body) {
        match line.trim_start().strip_prefix('.') {
            Some(_) if found.is_some() => break,
            Some(rest) if after_name(rest, form).is_some() => found = Some(start..range.end),
            _ if found.is_some() => found = Some(start..range.end),
            _ => start = range.end,
        }
    }
    found
}
