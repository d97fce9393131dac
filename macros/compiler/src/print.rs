//! Phrases printed back as Fluent: for people to read, and for `fluent-bundle` to run.

use std::fmt::Write;

use crate::messages::Message;
use crate::phrase::{Case, Part, Phrase, Select};

/// The wording for one count, as a translator would write it.
pub(crate) fn wording(phrase: &Phrase, message: &Message, count: u64) -> String {
    let parts = phrase.at(count);
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        match part {
            Part::Text(text) => {
                let loses_space = (index == 0 && text.starts_with(' '))
                    || (index + 1 == parts.len() && text.ends_with(' '));
                let is_syntax =
                    text.contains(['{', '}']) || (index == 0 && text.starts_with(['[', '*', '.']));
                out += &if loses_space || is_syntax { literal(text) } else { text.clone() };
            }
            Part::Count => out += "{ $count }",
            Part::Variable(index) => out += &format!("{{ ${} }}", message.variables[*index]),
            Part::Select(_) => {}
        }
    }
    if out.is_empty() { literal("") } else { out }
}

fn literal(text: &str) -> String {
    format!("{{ \"{}\" }}", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A resource with message `mN` for the Nth phrase, which relies on none of `fluent-bundle`'s own plural
/// rules or term handling.
///
/// It selects on `$exact` (`n` and the count), `$category` and `$textN` (`is-` and the text), and shows `$count` and `$showN`.
pub fn resource<'p>(phrases: impl IntoIterator<Item = &'p Phrase>) -> String {
    let mut out = String::new();
    for (index, phrase) in phrases.into_iter().enumerate() {
        let _ = writeln!(out, "m{index} = {}", pattern(&phrase.parts));
    }
    out
}

fn pattern(parts: &[Part]) -> String {
    let print = |part: &Part| match part {
        Part::Text(text) => literal(text),
        Part::Count => "{ $count }".to_owned(),
        Part::Variable(index) => format!("{{ $show{index} }}"),
        Part::Select(select) => selector(select),
    };
    if parts.is_empty() { literal("") } else { parts.iter().map(print).collect() }
}

/// The checks leave no exact variant below its category, so exact ones can be tried first.
fn selector(select: &Select) -> String {
    let (mut exact, mut named) = (String::new(), String::new());
    let (default_case, default) = &select.variants[select.default];
    for (case, parts) in select.variants.iter().filter(|(case, _)| case != default_case) {
        let parts = pattern(parts);
        let _ = match case {
            Case::Exact(count) => writeln!(exact, " [n{count}] {parts}"),
            Case::Category(category) => writeln!(named, " [{category}] {parts}"),
            Case::Word(word) => writeln!(named, " [is-{word}] {parts}"),
        };
    }
    let default = pattern(default);
    if let Case::Exact(count) = default_case {
        let _ = writeln!(exact, " [n{count}] {default}");
    }
    let on = select.on.map_or("category".to_owned(), |index| format!("text{index}"));
    let by_name = format!("{{ ${on} ->\n{named} *[rest] {default}\n }}");
    if exact.is_empty() { by_name } else { format!("{{ $exact ->\n{exact} *[rest] {by_name}\n }}") }
}
