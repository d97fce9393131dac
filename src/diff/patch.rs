//! The `apply_patch` envelope.

use crate::Map;
use crate::model::{Change, Figures, Op};
use crate::text::path;

/// The files that an `apply_patch` envelope changes, in order, each with its figures and its part of the text.
///
/// `None` if the text is no whole patch, as while it is still streaming. A deleted file's figures are
/// unknown, and so are those of one that is deleted and then added, which is one edit.
///
/// ```
/// let patch = "*** Begin Patch\n*** Update File: a.rs\n@@\n-old\n+new\n+newer\n*** End Patch";
/// let changes = toolfold::parse_patch(patch).unwrap();
/// assert_eq!((&*changes[0].path, changes[0].figures), ("a.rs", Some(toolfold::Figures::new(2, 1))));
/// ```
pub fn parse_patch(patch: &str) -> Option<Vec<Change<'_>>> {
    let body = without_here_document(patch.trim())
        .strip_suffix("*** End Patch")?
        .strip_prefix("*** Begin Patch")?;
    let mut changes: Vec<Change<'_>> = Vec::new();
    let (mut section_start, mut offset) = (0, 0);
    // An indented envelope indents its headers, which a chunk's context could otherwise not be told from.
    let mut in_chunk = false;
    for line in body.split_inclusive('\n') {
        offset += line.len();
        let is_content = in_chunk && line.starts_with(' ');
        let marker = line.trim().strip_prefix("*** ").filter(|_| !is_content);
        match (marker.and_then(header), changes.last_mut()) {
            (Some(change), _) => {
                (section_start, in_chunk) =
                    (offset, change.op == Op::Modify && line.starts_with('*'));
                changes.push(change);
            }
            (None, None)
                if line.trim().is_empty()
                    || marker.is_some_and(|marker| marker.starts_with("Environment ID:")) => {}
            (None, None) => return None,
            (None, Some(change)) => match marker.and_then(|marker| marker.strip_prefix("Move to:"))
            {
                Some(to) => {
                    change.moved_from = Some(std::mem::replace(&mut change.path, to.trim().into()));
                    section_start = offset;
                }
                None if marker.is_some() => in_chunk = false,
                None => {
                    in_chunk = change.op == Op::Modify;
                    if let Some(figures) = &mut change.figures {
                        figures.added += u64::from(line.starts_with('+'));
                        figures.removed += u64::from(line.starts_with('-'));
                        change.diff = Some(body[section_start..offset].into());
                    }
                }
            },
        }
    }
    (!changes.is_empty()).then(|| merge_replacements(changes))
}

fn header(marker: &str) -> Option<Change<'_>> {
    let (verb, path) = marker.split_once(':')?;
    let (op, figures) = match verb {
        "Add File" => (Op::Create, Some(Figures::default())),
        "Update File" => (Op::Modify, Some(Figures::default())),
        "Delete File" => (Op::Delete, None),
        _ => return None,
    };
    Some(Change {
        figures,
        ..Change::new(path.trim(), op)
    })
}

/// The text between a first line `<<'TAG'` and a last line `TAG`, if it has them.
fn without_here_document(text: &str) -> &str {
    let inner = text.strip_prefix("<<").and_then(|rest| {
        let (tag, rest) = rest.split_once('\n')?;
        rest.strip_suffix(
            tag.trim_start_matches('-')
                .trim()
                .trim_matches(['\'', '"', '\\']),
        )
    });
    inner.map_or(text, str::trim)
}

fn merge_replacements(changes: Vec<Change<'_>>) -> Vec<Change<'_>> {
    if changes.iter().all(|change| change.op != Op::Delete) {
        return changes;
    }
    let keys: Vec<_> = changes
        .iter()
        .map(|change| path::key(&change.path, None).into_owned())
        .collect();
    let mut deleted: Map<&str, usize> = Map::default();
    let mut merged: Vec<Change<'_>> = Vec::new();
    for (change, key) in changes.into_iter().zip(&keys) {
        match deleted.get(key.as_str()).map(|&index| &mut merged[index]) {
            Some(earlier) if (earlier.op, change.op) == (Op::Delete, Op::Create) => {
                (earlier.op, earlier.diff) = (Op::Modify, change.diff);
            }
            _ => {
                deleted.insert(key, merged.len());
                merged.push(change);
            }
        }
    }
    merged
}
