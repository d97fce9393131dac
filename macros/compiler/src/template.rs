//! The files that a new locale starts from.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::grammar::Grammar;
use crate::messages::{Absent, Message, file_name};
use crate::phrase::{Part, Phrase};
use crate::plural::{Category, Plurals};
use crate::print::wording;
use crate::source::Folder;
use crate::tag::Tag;

/// A count that shows the reference text's general plural.
const SEVERAL: u64 = 7;

pub struct Template {
    /// The canonical tag, which names the folder.
    pub tag: String,
    /// Each file's text, by its name.
    pub files: BTreeMap<String, String>,
}

/// The files for `tag`, from the grammar that `folders` compiled to. The error says what is wrong with the tag.
pub fn template(tag: &str, grammar: &Grammar, folders: &[&Folder]) -> Result<Template, String> {
    let tag = Tag::parse(tag)?;
    let all: Vec<_> = grammar.translations.iter().map(|translation| translation.tag.clone()).collect();
    let files = match tag.parents(&all).last() {
        Some(parent) => from_parent(parent, folders),
        None => from_reference(&tag, grammar),
    };
    Ok(Template { tag: tag.name, files })
}

/// A regional folder holds only what differs, so it starts as its parent's text in comments.
fn from_parent(parent: &Tag, folders: &[&Folder]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let prefix = format!("{}/", parent.name);
    for file in folders.iter().flat_map(|folder| &folder.files).filter(|file| file.path.starts_with(&prefix))
    {
        let head =
            format!("### What is not written here comes from `{}`. Uncomment what differs.\n\n", parent.name);
        let out = files.entry(file_name(&file.path)).or_insert(head);
        for line in file.text.lines().filter(|line| !line.starts_with("###")) {
            let _ = writeln!(out, "{}{line}", if line.is_empty() { "" } else { "# " });
        }
    }
    files
}

fn from_reference(tag: &Tag, grammar: &Grammar) -> BTreeMap<String, String> {
    let categories = Plurals::of(&tag.name).reached();
    let samples = categories.iter().map(|(category, counts)| {
        let shown: Vec<_> = counts.iter().take(5).map(u64::to_string).collect();
        format!("[{category}] {}{}", shown.join(", "), if counts.len() > shown.len() { ", …" } else { "" })
    });
    let samples = samples.collect::<Vec<_>>().join("   ");
    let head = format!(
        "### Translate the text after each `=` and `]`. Keep every {{ $variable }}; move it where it belongs.\n\
         ### Counts in `{}`:  {samples}\n\
         ### A wording for exactly one goes in a variant `[1]`, above the others.\n",
        tag.name
    );
    let mut pairs: Vec<_> = grammar.messages.iter().zip(&grammar.reference).collect();
    pairs.retain(|(message, _)| !matches!(message.absent, Absent::Uses(_)));
    pairs.sort_by_key(|(message, _)| !message.is_form());
    let mut files = BTreeMap::new();
    for entry in pairs.chunk_by(|a, b| a.0.key.id == b.0.key.id) {
        let first = entry[0].0;
        let out = files.entry(first.file.clone()).or_insert(head.clone());
        let values: Vec<_> =
            entry.iter().map(|(message, phrase)| value(message, phrase, &categories)).collect();
        let has_variants = values.iter().any(|value| value.contains('\n'));
        out.push('\n');
        for line in first.comment.iter().chain(has_variants.then_some(&samples)) {
            let _ = writeln!(out, "# {line}");
        }
        let _ = write!(out, "{} =", first.key.id);
        for ((message, _), value) in entry.iter().zip(values) {
            let _ = match &message.key.attribute {
                Some(form) => write!(out, "\n    .{form} = {}", value.replace('\n', "\n    ")),
                None => write!(out, " {value}"),
            };
        }
        out.push('\n');
    }
    files
}

fn value(message: &Message, phrase: &Phrase, categories: &[(Category, Vec<u64>)]) -> String {
    let general = wording(phrase, message, SEVERAL);
    let shows_count = phrase.at(SEVERAL).contains(&&Part::Count);
    if !shows_count || categories.len() < 2 || message.absent != Absent::IsAFault {
        return general;
    }
    let mut out = "{ $count ->\n".to_owned();
    for (index, (category, counts)) in categories.iter().enumerate() {
        let text = if counts == &[1] { wording(phrase, message, 1) } else { general.clone() };
        let _ =
            writeln!(out, "   {}[{category}] {text}", if index + 1 == categories.len() { '*' } else { ' ' });
    }
    out + "}"
}
