//! `english.lock`: which English each translation was made from.
//!
//! It stands beside the locale folders, since translation platforms rewrite what is in them.

use std::collections::BTreeMap;

use serde_yaml::Value;

use crate::checked::{Progress, State};
use crate::diagnostic::Report;
use crate::source::File;
use crate::tag::Tag;
use crate::wordings::Wordings;
use crate::yaml;

pub const RECORD_FILE: &str = "english.lock";

const HEAD: &str = "# Which English each translation was made from. `toolfold phrases new`, `sync` and `confirm` write this file.\n";

/// By locale, and then by the name of a message or form.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record(pub BTreeMap<String, BTreeMap<String, Wordings>>);

impl Record {
    pub fn parse(file: &File, report: &mut Report) -> Self {
        let mut record = Self::default();
        let Some(root) = yaml::parse(file, report) else {
            return record;
        };
        for (locales, node) in root.entries(report) {
            let mut entries = BTreeMap::new();
            for (name, node) in node.entries(report) {
                let wordings = node.words(report).into_iter().map(|word| word.text);
                entries.insert(name.text, Wordings::from_iter(wordings));
            }
            for name in locales.text.split_whitespace() {
                match Tag::parse(name) {
                    Ok(tag) => record
                        .0
                        .entry(tag.name)
                        .or_default()
                        .extend(entries.clone()),
                    Err(help) => {
                        report.error(locales.place, format!("`{name}` is no language tag"), help)
                    }
                }
            }
        }
        record
    }

    pub fn get(&self, tag: &str, name: &str) -> Option<&Wordings> {
        self.0.get(tag)?.get(name)
    }

    /// Takes today's English for a locale's entries in a state, keeps what it has of the stale ones, and drops the rest.
    pub fn set(&mut self, locale: &Progress, is_current: impl Fn(&State) -> bool) {
        let mut entries = BTreeMap::new();
        for entry in &locale.entries {
            let english = match &entry.state {
                state if is_current(state) => entry.english.as_ref(),
                State::Stale(earlier) => Some(earlier),
                _ => None,
            };
            entries.extend(english.map(|english| (entry.name.clone(), english.clone())));
        }
        self.0.insert(locale.tag.clone(), entries);
        self.0.retain(|_, entries| !entries.is_empty());
    }

    /// Each English text stands once, under all the locales that were made from it.
    pub fn text(&self) -> String {
        let mut locales: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for (tag, entries) in &self.0 {
            for entry in entries {
                locales.entry(entry).or_default().push(tag);
            }
        }
        let mut groups: BTreeMap<String, BTreeMap<&str, Value>> = BTreeMap::new();
        for ((name, wordings), tags) in locales {
            let value = match Vec::from_iter(wordings.iter().map(String::as_str)) {
                one if one.len() == 1 => one[0].into(),
                several => several.into(),
            };
            groups
                .entry(tags.join(" "))
                .or_default()
                .insert(name, value);
        }
        HEAD.to_owned() + &serde_yaml::to_string(&groups).unwrap_or_default()
    }
}
