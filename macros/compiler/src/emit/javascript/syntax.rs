//! JavaScript's literals and names.

use crate::checked::Variable;

/// `past-count` as `pastCount`.
pub(super) fn camel_case(name: &str) -> String {
    let mut words = name.split('-').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default().to_owned();
    first
        + &words
            .map(|word| word[..1].to_uppercase() + &word[1..])
            .collect::<String>()
}

pub(super) fn parameter(variable: &Variable) -> String {
    camel_case(&variable.name) + if variable.is_own { "Value" } else { "" }
}

/// Safe inside a `<script>` too.
pub(super) fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '<' | '\0'..' ' | '\u{2028}' | '\u{2029}' => {
                literal += &format!("\\u{:04x}", u32::from(character))
            }
            _ => literal.push(character),
        }
    }
    literal + "\""
}

pub(super) fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    array(texts.into_iter().map(|text| string(text.as_ref())))
}

pub(super) fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

pub(super) fn object(fields: impl IntoIterator<Item = (impl AsRef<str>, String)>) -> String {
    let fields: Vec<_> = fields
        .into_iter()
        .map(|(key, value)| format!("{}: {value}", string(key.as_ref())))
        .collect();
    format!("{{\n{}\n}}", fields.join(",\n"))
}
