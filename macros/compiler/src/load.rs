//! Reads the built-in folder and an extension into one schema, and a catalog for each locale.

use std::collections::{BTreeMap, BTreeSet};

use toolfold_rules::Rules;

use crate::catalog::{Catalog, Key};
use crate::check::syntax;
use crate::declare::REFERENCE;
use crate::diagnostic::Report;
use crate::record::{RECORD_FILE, Record};
use crate::schema::Schema;
use crate::source::File;
use crate::tag::Tag;
use crate::translate::Translator;
use crate::wordings::wordings;

/// Translation platforms, whose own YAML file may stand beside the locale folders.
const PLATFORMS: &[&str] = &[
    "crowdin",
    "weblate",
    "pontoon",
    "l10n",
    "i18n",
    "transifex",
    "lokalise",
    "phrase",
    "phraseapp",
    "localazy",
    "poeditor",
    "tolgee",
    "smartling",
    "lingohub",
];

#[derive(Default)]
pub(crate) struct Loaded<'a> {
    pub schema: Schema<'a>,
    pub catalogs: BTreeMap<Tag, Catalog<'a>>,
    pub record: Record,
    /// 0 for the built-in folder alone, and 1 with an extension.
    pub top_layer: u8,
}

impl<'a> Loaded<'a> {
    pub fn reference(&self) -> Option<&Catalog<'a>> {
        self.catalogs
            .iter()
            .find(|(tag, _)| tag.name == REFERENCE)
            .map(|(_, catalog)| catalog)
    }

    /// A syntax error in English leaves it in doubt what the other locales should hold.
    pub fn is_english_in_doubt(&self) -> bool {
        self.reference()
            .is_some_and(|reference| !reference.is_readable())
    }

    pub fn add(&mut self, files: impl Iterator<Item = &'a File>, layer: u8, report: &mut Report) {
        self.top_layer = layer;
        let mut tags: BTreeMap<&str, Option<Tag>> = BTreeMap::new();
        let mut buckets = None;
        for file in files {
            match file.folder() {
                None if file.path == "buckets.yaml" => buckets = Some(file),
                None if file.path == RECORD_FILE => {
                    if syntax::is_readable(file, report) {
                        self.record = Record::parse(file, report);
                    }
                }
                Some(name) if file.path.ends_with(".ftl") => {
                    let tag = tags
                        .entry(name)
                        .or_insert_with(|| folder_tag(name, file, report));
                    if let Some(tag) = tag {
                        let catalog = self.catalogs.entry(tag.clone()).or_default();
                        catalog.add(file, layer, report);
                    }
                }
                None if file.path.ends_with(".ftl") => {
                    let help = "move it into a folder named after its language, such as `pl/`, and give the folder above";
                    report.error(file.start(), "this file is in no locale's folder", help);
                }
                None if is_a_platforms(file) => {}
                _ => {
                    let help = "the only YAML file is `buckets.yaml`, beside the locale folders";
                    report.error(file.start(), "this file would not be read", help);
                    self.schema.in_doubt = true;
                }
            }
        }
        match buckets {
            Some(file) if syntax::is_readable(file, report) => self.add_buckets(file, report),
            Some(_) => self.schema.in_doubt = true,
            None => {}
        }
        for catalog in self.catalogs.values_mut() {
            drop_idle_lists(catalog, layer);
        }
    }

    fn add_buckets(&mut self, file: &'a File, report: &mut Report) {
        let layer = self.top_layer;
        let heads = self
            .reference()
            .into_iter()
            .flat_map(|reference| &reference.heads);
        let worded: BTreeSet<_> = heads
            .filter(|(_, head)| head.layer == layer)
            .map(|(id, _)| id.clone())
            .collect();
        self.schema.extend(file, layer, worded, report);
        let is_replaced = |key: &Key| self.schema.replaced.contains(&key.id);
        for catalog in self.catalogs.values_mut() {
            catalog
                .entries
                .retain(|key, entry| entry.layer == layer || !is_replaced(key));
            catalog.shadowed.retain(|key, _| !is_replaced(key));
        }
    }

    /// A locale's catalog, then those it inherits from.
    pub fn lineage(&self, tag: &Tag) -> Vec<&Catalog<'a>> {
        let all: Vec<_> = self.catalogs.keys().cloned().collect();
        let tags = [tag].into_iter().chain(tag.parents(&all));
        tags.filter_map(|tag| self.catalogs.get(tag)).collect()
    }

    /// One for each locale, the reference first.
    pub fn translators<'c>(&'c self, rules: &'c Rules) -> Vec<(&'c Tag, Translator<'c, 'a>)> {
        let mut tags: Vec<_> = self.catalogs.keys().collect();
        tags.sort_by_key(|tag| tag.name != REFERENCE);
        let mut translators: Vec<(&Tag, Translator<'_, '_>)> = Vec::new();
        for tag in tags {
            let reference = translators.first().map(|(_, first)| first);
            let translator =
                Translator::new(&tag.name, self.lineage(tag), &rules.buckets, reference);
            translators.push((tag, translator));
        }
        translators
    }
}

/// Translation tools want every built-in locale to spell out its list forms. Those that only repeat the
/// single form must not stand in the way of an extension's, and an extension's whole locale needs none.
fn drop_idle_lists(catalog: &mut Catalog<'_>, layer: u8) {
    let own_empty_line = catalog.entries.get(&Key::new("line-empty", None));
    let is_rewritten = layer > 0 && own_empty_line.is_some_and(|entry| entry.layer == layer);
    let mut idle = Vec::new();
    for (key, entry) in &catalog.entries {
        let Some(single) = key.single_of_list() else {
            continue;
        };
        let repeats_single = catalog.entries.get(&single).is_some_and(|single| {
            single.layer == 0
                && wordings(&single.pattern, catalog) == wordings(&entry.pattern, catalog)
        });
        if entry.layer == 0 && (repeats_single || is_rewritten) {
            idle.push(key.clone());
        }
    }
    for key in idle {
        catalog.entries.remove(&key);
    }
}

fn is_a_platforms(file: &File) -> bool {
    let name = file.path.to_lowercase();
    name.split(['.', '-', '_'])
        .next()
        .is_some_and(|first| PLATFORMS.contains(&first))
}

fn folder_tag(name: &str, file: &File, report: &mut Report) -> Option<Tag> {
    let message = format!("the folder `{name}` is no language tag");
    Tag::parse(name)
        .map_err(|help| report.error(file.start(), message, help))
        .ok()
}
