//! The sections that hold plain lists of words. An extension adds to each list.

use std::collections::BTreeMap;

use toolfold_rules::{List, Named, Shape, Text, WordList};

use crate::diagnostic::Report;
use crate::yaml::Node;

#[derive(Default)]
pub(super) struct WordLists(BTreeMap<WordList, Vec<Text>>);

impl WordLists {
    pub fn keys(section: &str) -> impl Iterator<Item = &'static str> {
        WordList::ALL
            .iter()
            .filter_map(move |&list| key_in(section, list))
    }

    pub fn add_section(&mut self, section: &str, node: Node<'_>, report: &mut Report) {
        for (key, node) in node.fields(&Vec::from_iter(Self::keys(section)), report) {
            self.add(section, key, node, report);
        }
    }

    pub fn add(&mut self, section: &str, key: &str, node: Node<'_>, report: &mut Report) {
        let Some(&list) = WordList::ALL
            .iter()
            .find(|&&list| key_in(section, list) == Some(key))
        else {
            return;
        };
        for word in node.words(report) {
            if word.text.is_empty() {
                report.error(
                    word.place,
                    "an empty word would match any text",
                    "remove it",
                );
            } else if list == WordList::SecretShapes && Shape::parse(&word.text).is_none() {
                report.error(
                    word.place,
                    "a shape is a prefix, an alphabet and a length",
                    "write it as `acme_ alphanumeric 32`; the other alphabets are capitals, hex, url, mixed, dotted and base64",
                );
            } else {
                self.0.entry(list).or_default().push(word.text.into());
            }
        }
    }

    pub fn table(&self) -> List<List<Text>> {
        let words = |list| self.0.get(list).cloned().unwrap_or_default().into();
        WordList::ALL.iter().map(words).collect()
    }
}

fn key_in(section: &str, list: WordList) -> Option<&'static str> {
    list.name().strip_prefix(section)?.strip_prefix('.')
}
