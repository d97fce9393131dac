//! Places in a call: a key, a JSON Pointer, or `result:` and a pointer.

use toolfold_rules::{List, Place, Text};

use crate::diagnostic::Report;
use crate::yaml::{Node, Word};

pub(super) fn list(node: Node<'_>, report: &mut Report) -> List<Place> {
    node.words(report)
        .iter()
        .map(|word| place(word, report))
        .collect()
}

pub(super) fn place(word: &Word<'_>, report: &mut Report) -> Place {
    parse(word, report).unwrap_or_else(|help| {
        report.error(word.place, format!("`{}` is no place", word.text), help);
        key(word)
    })
}

/// Puts an extension's places before the built-in ones. These fields have always taken any word as a key.
pub(super) fn prepend(places: &mut List<Place>, node: Node<'_>, report: &mut Report) {
    let mut all = Vec::new();
    for word in node.words(report) {
        all.push(parse(&word, report).unwrap_or_else(|help| {
            report.warning(
                word.place,
                format!("`{}` is no pointer, so it is taken as one key", word.text),
                help,
            );
            key(&word)
        }));
    }
    let kept: Vec<_> = places
        .iter()
        .filter(|place| !all.contains(place))
        .cloned()
        .collect();
    all.extend(kept);
    *places = all.into();
}

fn key(word: &Word<'_>) -> Place {
    Place {
        is_in_result: false,
        path: vec![word.text.clone().into()].into(),
    }
}

/// The error is the mend.
fn parse(word: &Word<'_>, report: &mut Report) -> Result<Place, String> {
    let text = word.text.as_str();
    if let Some(pointer) = text.strip_prefix("result:") {
        if !pointer.is_empty() && !pointer.starts_with('/') {
            return Err(format!("write `result:{}`", as_pointer(pointer)));
        }
        return Ok(Place {
            is_in_result: true,
            path: path(pointer)?,
        });
    }
    if text.starts_with('/') {
        return Ok(Place {
            is_in_result: false,
            path: path(text)?,
        });
    }
    if text.contains(['.', '/', '[']) {
        let message = format!("`{text}` is one key, and finds nothing nested");
        report.warning(
            word.place,
            message,
            format!("write the pointer `{}`", as_pointer(text)),
        );
    }
    Ok(key(word))
}

fn path(pointer: &str) -> Result<List<Text>, String> {
    if pointer
        .split('~')
        .skip(1)
        .any(|after| !after.starts_with(['0', '1']))
    {
        return Err("in a pointer, write `~0` for `~` and `~1` for `/`".to_owned());
    }
    let steps = pointer.split('/').skip(1);
    Ok(steps
        .map(|step| step.replace("~1", "/").replace("~0", "~").into())
        .collect())
}

/// `a.b[0]` as `/a/b/0`.
fn as_pointer(text: &str) -> String {
    let steps = text
        .split(['.', '/', '[', ']'])
        .map(str::trim)
        .filter(|step| !matches!(*step, "" | "$"));
    steps.flat_map(|step| ["/", step]).collect()
}
